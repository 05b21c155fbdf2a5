# What the cards of wiki-style.yaml do, by their "means" notes. Model-written.
# A playtest's name begins with the title of the card that it tests.
deck: wiki-style.yaml
rules: {draw_per_turn: 0}
cards:
  - {title: Rock, type: Thing}
  - {title: Cog, type: Thing - Gadget}
  - {title: Lever, type: Thing - Gadget, text: "Action: Gain 1 point."}
  - {title: Wolf, type: Thing - Beast}
  - {title: Boar, type: Thing - Beast}
  - {title: Baker, type: Thing - Villager}
  - {title: Nap, type: Action}
  - {title: Smash, type: Action, text: Destroy a Thing.}
  - {title: Cannon, type: Thing, text: "Action: Destroy a Thing."}
  - {title: Crane, type: Thing, text: "Action: Steal a Thing."}
  - {title: Steam Crane, type: Thing - Steam Vehicle, text: "Action: Steal a Thing."}
  - {title: Clockwork Ram, type: Thing - Clockwork Vehicle, text: "Action: Destroy a Thing."}
  - {title: Sail Ram, type: Thing - Wind-powered Vehicle, text: "Action: Destroy a Thing."}
playtests:
  - name: "Stylite: wins when it is the only Thing and you hold one card"
    players: {Ann: {hand: [Stylite, Nap, Rock]}, Bob: {}}
    steps:
      - Ann plays Stylite
      - expect: {winners: []}
      - Ann plays Nap
      - expect: {winners: [Ann]}
  - name: "Stylite: does not win beside another Thing, and only an Action card can target it"
    players: {Ann: {hand: [Nap], table: [Stylite]}, Bob: {hand: [Smash], table: [Cannon, Rock, Cog]}}
    steps:
      - Ann ends turn
      - Bob uses Cannon
      - illegal: Bob chooses Stylite
      - Bob chooses Rock
      - expect: {winners: []}
      - Bob ends turn
      - Ann ends turn
      - Bob plays Smash
      - Bob chooses Stylite
      - expect: {Ann: {table: []}}
  - name: "All In: a won toss steals a Gadget"
    players: {Ann: {hand: [All In]}, Bob: {table: [Cog, Rock]}}
    coins: [heads]
    steps:
      - Ann plays All In
      - Ann ends turn
      - Bob ends turn
      - expect: {Ann: {table: [Cog]}, turn: Ann}
  - name: "All In: a lost toss skips your next turn"
    players: {Ann: {hand: [All In]}, Bob: {table: [Cog]}}
    coins: [tails]
    steps:
      - Ann plays All In
      - Ann ends turn
      - Bob ends turn
      - expect: {Ann: {table: []}, turn: Bob}
  - name: "Sandcastle: an opponent gives up both plays to destroy it"
    players: {Ann: {table: [Sandcastle]}, Bob: {hand: [Rock, Nap]}}
    steps:
      - Ann ends turn
      - Bob uses Sandcastle
      - expect: {Ann: {table: []}, discard_pile: [Sandcastle]}
      - illegal: Bob plays Rock
      - illegal: Bob plays Nap
  - name: "Sandcastle: not once a Thing has been played"
    players: {Ann: {table: [Sandcastle]}, Bob: {hand: [Rock]}}
    steps:
      - Ann ends turn
      - Bob plays Rock
      - illegal: Bob uses Sandcastle
  - name: "Tromso, Norway: anything but a Steam Vehicle can steal it"
    players: {Ann: {table: [Steam Crane, Crane]}, Bob: {table: ["Tromso, Norway", Rock]}}
    steps:
      - Ann uses Steam Crane
      - illegal: Ann chooses Tromso, Norway
      - Ann chooses Rock
      - Ann ends turn
      - Bob ends turn
      - Ann uses Crane
      - Ann chooses Tromso, Norway
      - expect: {Bob: {table: []}}
  - name: "Gull Point, Wales: anything but a Clockwork Vehicle can target it"
    players: {Ann: {table: [Clockwork Ram, Cannon]}, Bob: {table: ["Gull Point, Wales", Rock]}}
    steps:
      - Ann uses Clockwork Ram
      - illegal: Ann chooses Gull Point, Wales
      - Ann chooses Rock
      - Ann ends turn
      - Bob ends turn
      - Ann uses Cannon
      - Ann chooses Gull Point, Wales
      - expect: {Bob: {table: []}}
  - name: "Pier Nine, Chile: anything but a Wind-powered Vehicle can destroy it"
    players: {Ann: {table: [Sail Ram, Cannon]}, Bob: {table: ["Pier Nine, Chile", Rock]}}
    steps:
      - Ann uses Sail Ram
      - illegal: Ann chooses Pier Nine, Chile
      - Ann chooses Rock
      - Ann ends turn
      - Bob ends turn
      - Ann uses Cannon
      - Ann chooses Pier Nine, Chile
      - expect: {Bob: {table: []}}
  - name: "Censor's Pen: Gadgets with the vowel in their titles go back to hand"
    players: {Ann: {hand: [Censor's Pen], table: [Cog]}, Bob: {table: [Cog, Lever, Rock]}}
    steps:
      - Ann plays Censor's Pen
      - Ann chooses o
      - expect: {Ann: {hand: [Cog], table: []}, Bob: {hand: [Cog], table: [Lever, Rock]}}
  - name: "Lucky Dip: takes an Action from the discard pile, with no choice"
    players: {Ann: {hand: [Lucky Dip]}, Bob: {}}
    discard_pile: [Rock, Nap, Cog, Nap]
    steps:
      - Ann plays Lucky Dip
      - expect: {Ann: {hand: [Nap]}, discard_pile: [Rock, Cog, Nap, Lucky Dip]}
  - name: "Worn Out: steals a Gadget whose ability has been used twice"
    players: {Ann: {hand: [Lever]}, Bob: {hand: [Worn Out, Worn Out]}}
    steps:
      - Ann plays Lever
      - Ann uses Lever
      - Ann ends turn
      - Bob plays Worn Out
      - expect: {Bob: {table: []}}
      - Bob ends turn
      - Ann uses Lever
      - Ann ends turn
      - Bob plays Worn Out
      - expect: {Bob: {table: [Lever]}}
  - name: "Worn Out: steals a Gadget after three rounds, and not after three turns"
    players: {Ann: {hand: [Cog]}, Bob: {hand: [Worn Out, Worn Out]}}
    steps:
      - Ann plays Cog
      - Ann ends turn
      - Bob ends turn
      - Ann ends turn
      - Bob plays Worn Out
      - expect: {Bob: {table: []}}
      - Bob ends turn
      - Ann ends turn
      - Bob ends turn
      - Ann ends turn
      - Bob plays Worn Out
      - expect: {Bob: {table: [Cog]}}
  - name: "Landslide: the top twelve cards are discarded"
    players: {Ann: {hand: [Landslide]}, Bob: {}}
    draw_pile: [Nap, Nap, Nap, Nap, Nap, Nap, Nap, Nap, Nap, Nap, Nap, Nap, Rock]
    steps:
      - Ann plays Landslide
      - expect: {draw_pile: [Rock], Ann: {hand: []}}
  - name: "Damp Cellar: a used Gadget rusts until anyone spends an Action on it"
    players: {Ann: {table: [Damp Cellar]}, Bob: {hand: [Nap], table: [Lever]}}
    steps:
      - Ann ends turn
      - Bob uses Lever
      - expect: {Bob: {score: 1}, counters_on: {Lever: 1}}
      - Bob ends turn
      - Ann ends turn
      - illegal: Bob uses Lever
      - Bob uses Damp Cellar
      - expect: {counters_on: {Lever: 0}}
      - illegal: Bob plays Nap
      - Bob ends turn
      - Ann ends turn
      - Bob uses Lever
      - expect: {Bob: {score: 2}}
  - name: "Musical Chairs: you and a chosen player exchange all your Gadgets"
    players:
      Ann: {hand: [Musical Chairs], table: [Cog, Rock]}
      Bob: {table: [Lever, Lever, Wolf]}
      Cat: {table: [Cog]}
    steps:
      - Ann plays Musical Chairs
      - Ann chooses Bob
      - expect: {Ann: {table: [Lever, Lever, Rock]}, Bob: {table: [Cog, Wolf]}, Cat: {table: [Cog]}}
  - name: "Small Pockets: your hand limit is three, and nobody else's"
    players: {Ann: {hand: [Nap, Nap, Nap, Nap, Nap], table: [Small Pockets]}, Bob: {hand: [Nap, Nap, Nap, Nap, Nap]}}
    steps:
      - Ann ends turn
      - Bob ends turn
      - expect: {Ann: {hand_size: 3}, Bob: {hand_size: 5}}
  - name: "Early Night: three points, and the turn ends with no discard"
    players: {Ann: {hand: [Early Night, Nap, Nap, Nap, Nap, Nap, Nap, Nap]}, Bob: {}}
    steps:
      - Ann plays Early Night
      - expect: {Ann: {score: 3, hand_size: 7}, turn: Bob}
      - Bob ends turn
      - Ann ends turn
      - expect: {Ann: {hand_size: 5}}
  - name: "Spanner: destroys a Gadget of your choice"
    players: {Ann: {hand: [Spanner]}, Bob: {table: [Cog, Lever, Rock]}}
    steps:
      - Ann plays Spanner
      - illegal: Ann chooses Rock
      - Ann chooses Lever
      - expect: {Bob: {table: [Cog, Rock]}}
  - name: "Old Man Perkins: he and your Beasts keep each other out"
    players: {Ann: {hand: [Old Man Perkins, Boar], table: [Wolf]}, Bob: {hand: [Old Man Perkins, Boar]}}
    steps:
      - illegal: Ann plays Old Man Perkins
      - Ann ends turn
      - Bob plays Old Man Perkins
      - Bob ends turn
      - Ann plays Boar
      - Ann ends turn
      - illegal: Bob plays Boar
  - name: "Hungry Pike: with three Beasts it eats another of yours at the end of your turn"
    players: {Ann: {hand: [Boar], table: [Hungry Pike, Wolf]}, Bob: {table: [Wolf]}}
    steps:
      - Ann ends turn
      - Bob ends turn
      - Ann plays Boar
      - Ann ends turn
      - illegal: Ann chooses Hungry Pike
      - Ann chooses Boar
      - expect: {Ann: {table: [Hungry Pike, Wolf]}, Bob: {table: [Wolf]}}
  - name: "Rat Catcher: needs one opponent with two Beasts"
    players:
      Ann: {hand: [Rat Catcher], table: [Wolf, Boar]}
      Bob: {hand: [Rat Catcher], table: [Wolf]}
      Cat: {table: [Boar]}
    steps:
      - illegal: Ann plays Rat Catcher
      - Ann ends turn
      - Bob plays Rat Catcher
  - name: "Nervous Postman.: playable only while you control no Gadget"
    players: {Ann: {hand: [Nervous Postman.], table: [Cog]}, Bob: {hand: [Nervous Postman.]}}
    steps:
      - illegal: Ann plays Nervous Postman.
      - Ann ends turn
      - Bob plays Nervous Postman.
  - name: "Luddite: its controller cannot play Gadgets"
    players: {Ann: {hand: [Cog, Rock], table: [Luddite]}, Bob: {hand: [Cog]}}
    steps:
      - illegal: Ann plays Cog
      - Ann plays Rock
      - Ann ends turn
      - Bob plays Cog
  - name: "Town Gossip: when it leaves play, you pick an opponent to show your Things to"
    players: {Ann: {hand: [Smash]}, Bob: {hand: [Rock, Nap], table: [Town Gossip]}, Cat: {}}
    steps:
      - Ann plays Smash
      - Bob chooses Cat
      - expect: {Bob: {hand: [Rock, Nap], table: []}}
  - name: "Marsh Wyrm: costs 4 morale after each of your discards"
    players:
      Ann: {hand: [Nap, Nap, Nap, Nap, Nap, Rock], table: [Marsh Wyrm], counters: {morale points: 10}}
      Bob: {counters: {morale points: 10}}
    steps:
      - Ann ends turn
      - expect: {Ann: {counters: {morale points: 10}}}
      - Ann chooses Rock
      - Bob ends turn
      - expect: {Ann: {counters: {morale points: 6}}, Bob: {counters: {morale points: 10}}}
      - Ann ends turn
      - expect: {Ann: {counters: {morale points: 2}}}
  - name: "Black Shuck: after your draw, destroy a Gadget or Villager of your own"
    rules: {draw_per_turn: 1}
    players: {Ann: {table: [Black Shuck, Cog, Baker, Rock]}, Bob: {table: [Lever]}}
    draw_pile: [Nap, Nap, Nap]
    steps:
      - expect: {Ann: {hand: [Nap]}}
      - illegal: Ann chooses Rock
      - illegal: Ann chooses Lever
      - Ann chooses Baker
      - Ann ends turn
      - expect: {Ann: {table: [Black Shuck, Cog, Rock]}, Bob: {table: [Lever]}}
  - name: "Magpie King: 2 morale and two cards for an opponent's Gadget"
    players:
      Ann: {hand: [Nap, Nap, Nap], table: [Magpie King], counters: {morale points: 5}}
      Bob: {table: [Cog, Rock]}
    steps:
      - Ann uses Magpie King
      - expect: {Ann: {hand: [Nap], table: [Magpie King, Cog], counters: {morale points: 3}}}
  - name: "Bull In The Lane: 3 morale and a Thing from hand for a Gadget or Villager"
    players:
      Ann: {hand: [Nap, Wolf], table: [Bull In The Lane], counters: {morale points: 5}}
      Bob: {table: [Cog, Baker, Rock]}
    steps:
      - Ann uses Bull In The Lane
      - illegal: Ann chooses Rock
      - Ann chooses Baker
      - expect: {Ann: {hand: [Nap], table: [Bull In The Lane, Baker], counters: {morale points: 2}}}
  - name: "Jumble Sale: an opponent takes two cards, then you take three"
    players: {Ann: {hand: [Jumble Sale, Rock, Cog]}, Bob: {hand: [Nap]}, Cat: {hand: [Wolf]}}
    steps:
      - Ann plays Jumble Sale
      - Ann chooses Bob
      - expect: {Ann: {hand: [Rock, Cog, Nap]}, Bob: {hand: []}, Cat: {hand: [Wolf]}}
  - name: "Hot Potato: two points, and it goes to an opponent you choose"
    players: {Ann: {table: [Hot Potato]}, Bob: {}, Cat: {}}
    steps:
      - Ann uses Hot Potato
      - Ann chooses Cat
      - expect: {Ann: {score: 2, table: []}, Cat: {score: 0, table: [Hot Potato]}}
  - name: "Beehive: brings back a Bee, twice in a game"
    players: {Ann: {table: [Beehive]}, Bob: {}}
    discard_pile: [Rock, Bee, Bee, Bee]
    steps:
      - Ann uses Beehive
      - Ann ends turn
      - Bob ends turn
      - Ann uses Beehive
      - Ann ends turn
      - Bob ends turn
      - illegal: Ann uses Beehive
      - expect: {Ann: {table: [Beehive, Bee, Bee]}, discard_pile: [Rock, Bee]}
  - name: "Periscope: the bottom card may go on top"
    players: {Ann: {table: [Periscope]}, Bob: {}}
    draw_pile: [Nap, Cog, Rock]
    steps:
      - Ann uses Periscope
      - Ann declines
      - expect: {draw_pile: [Nap, Cog, Rock]}
      - Ann ends turn
      - Bob ends turn
      - Ann uses Periscope
      - Ann accepts
      - expect: {draw_pile: [Rock, Nap, Cog]}
  - name: "Tithe Barn: every opponent discards two cards of their choice"
    players: {Ann: {hand: [Nap], table: [Tithe Barn]}, Bob: {hand: [Rock, Cog, Wolf]}, Cat: {hand: [Nap]}}
    steps:
      - Ann uses Tithe Barn
      - Bob chooses Rock
      - Bob chooses Wolf
      - expect: {Ann: {hand: [Nap]}, Bob: {hand: [Cog]}, Cat: {hand: []}}
  - name: "Copycat Cousin: every Thing in a chosen hand comes into play as yours"
    players: {Ann: {table: [Copycat Cousin]}, Bob: {hand: [Rock, Nap, Cog]}}
    steps:
      - Ann uses Copycat Cousin
      - Ann chooses Bob
      - expect: {Ann: {table: [Copycat Cousin, Rock, Cog]}, Bob: {hand: [Nap], table: []}}
