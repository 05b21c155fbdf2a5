# Playtests of the rulings and their edge cases; model-written, without a look at the grammar.
game: dvorak
rules: {draw_per_turn: 0}
counters: [gold, mana]
cards:
  # Props. Each playtest defines the cards it is about.
  - {title: Apple, type: Thing}
  - {title: Bell, type: Thing}
  - {title: Chair, type: Thing}
  - {title: Desk, type: Thing}
  - {title: Egg, type: Thing}
  - {title: Fork, type: Thing}
  - {title: Cat, type: Thing - Animal, value: 1}
  - {title: Ox, type: Thing - Animal, value: 3}
  - {title: Hut, type: Thing - Building, value: 2}
  - {title: Castle, type: Thing - Building, corner: 6}
  - {title: Horn, type: Thing, text: "Action: Gain 2 points."}
  - {title: Clap, type: Action, text: "Gain 1 point."}
  - {title: Wreck, type: Action, text: "Destroy a Thing."}
  - {title: Nab, type: Action, text: "Gain control of a Thing."}
  - {title: Nudge, type: Action, text: "Target opponent discards a card."}
  - {title: Penalty, type: Action, text: "Target player loses 3 points."}
  - {title: Nope, type: Action, text: "Cancel an Action."}

playtests:
  # --- Things, Actions and abilities ---
  - name: An Action prefix on an Action card means nothing
    cards:
      - {title: Labelled, type: Action, text: "Action: Score four points."}
    players:
      Ann: {hand: [Labelled, Clap]}
      Bob: {}
    steps:
      - Ann plays Labelled
      - illegal: Ann plays Clap
      - expect: {Ann: {score: 4, table: [], hand: [Clap]}, discard_pile: [Labelled]}

  - name: A bare command happens again when its Thing is returned and replayed
    cards:
      - {title: Yo-Yo, type: Thing, text: "Gain 3 gold.\nAction: Return this card to your hand."}
    players:
      Ann: {hand: [Yo-Yo]}
      Bob: {}
    steps:
      - Ann plays Yo-Yo
      - Ann uses Yo-Yo
      - illegal: Ann plays Yo-Yo
      - expect: {Ann: {hand: [Yo-Yo], counters: {gold: 3}}}
      - Ann ends turn
      - Bob ends turn
      - Ann plays Yo-Yo
      - expect: {Ann: {table: [Yo-Yo], counters: {gold: 6}}}

  - name: A Thing placed by the position never arrived
    cards:
      - {title: Doormat, type: Thing, text: "When Doormat enters play, score 5 points."}
    players:
      Ann: {hand: [Doormat], table: [Doormat]}
      Bob: {}
    steps:
      - expect: {Ann: {score: 0}}
      - Ann plays Doormat
      - expect: {Ann: {score: 5, table: [Doormat, Doormat]}}

  - name: An ability is not available after an Action card or on another player's turn
    cards:
      - {title: Mint, type: Thing, text: "Action: Take 2 gold."}
    players:
      Ann: {hand: [Clap], table: [Mint]}
      Bob: {}
    steps:
      - Ann plays Clap
      - illegal: Ann uses Mint
      - Ann ends turn
      - illegal: Ann uses Mint
      - illegal: Bob uses Mint
      - Bob ends turn
      - Ann uses Mint
      - expect: {Ann: {counters: {gold: 2}}}

  - name: An extra Action can be spent on the same ability again
    cards:
      - {title: Second Cup, type: Thing, text: "You are allowed to play one additional Action on each of your turns."}
    players:
      Ann: {hand: [Clap], table: [Second Cup, Horn]}
      Bob: {hand: [Clap, Clap]}
    steps:
      - Ann uses Horn
      - Ann uses Horn
      - illegal: Ann plays Clap
      - Ann ends turn
      - Bob plays Clap
      - illegal: Bob plays Clap
      - expect: {Ann: {score: 4}, Bob: {score: 1}}

  - name: A player includes you, and a Thing includes your own
    cards:
      - {title: Mixed Bag, type: Action, text: "A player of your choice gains 4 points. Then destroy a Thing."}
    players:
      Ann: {hand: [Mixed Bag], table: [Apple]}
      Bob: {table: [Bell]}
    steps:
      - Ann plays Mixed Bag
      - Ann chooses Ann
      - Ann chooses Apple
      - expect: {Ann: {score: 4, table: []}, Bob: {score: 0, table: [Bell]}}

  - name: The player told to destroy picks the victim, from anybody's Things
    cards:
      - {title: Delegate, type: Action, text: "Choose an opponent. That player destroys a Thing of their choice."}
    players:
      Ann: {hand: [Delegate], table: [Apple]}
      Bob: {table: [Bell]}
      Cal: {table: [Chair]}
    steps:
      - Ann plays Delegate
      - Ann chooses Bob
      - illegal: Ann chooses Chair
      - Bob chooses Apple
      - expect: {Ann: {table: []}, Bob: {table: [Bell]}, Cal: {table: [Chair]}}

  - name: An opponent's Thing is one choice and that player is its controller
    cards:
      - {title: Buyout, type: Action, text: "Destroy an opponent's Thing. That player gets 3 gold."}
    players:
      Ann: {hand: [Buyout], table: [Apple]}
      Bob: {table: [Apple, Bell]}
      Cal: {table: [Apple, Chair]}
    steps:
      - Ann plays Buyout
      - illegal: Ann chooses Bob
      - illegal: Ann chooses Ann's Apple
      - Ann chooses Cal's Apple
      - expect: {Ann: {table: [Apple]}, Bob: {table: [Apple, Bell], counters: {gold: 0}}, Cal: {table: [Chair], counters: {gold: 3}}}

  - name: Taking more unseen cards than a hand holds takes what there is
    cards:
      - {title: Snatch, type: Action, text: "Steal three cards from an opponent's hand."}
    players:
      Ann: {hand: [Snatch]}
      Bob: {hand: [Apple, Bell]}
      Cal: {hand: [Chair]}
    steps:
      - Ann plays Snatch
      - illegal: Ann chooses Apple
      - Ann chooses Bob
      - expect: {Ann: {hand: [Apple, Bell]}, Bob: {hand: []}, Cal: {hand: [Chair]}}

  - name: A later clause can choose what an earlier clause put there
    cards:
      - {title: Smash and Sweep, type: Action, text: "Destroy a Thing. Then take a Thing from the discard pile into your hand."}
    players:
      Ann: {hand: [Smash and Sweep]}
      Bob: {table: [Apple, Bell]}
    discard_pile: [Chair]
    steps:
      - Ann plays Smash and Sweep
      - illegal: Ann chooses Chair
      - Ann chooses Bell
      - Ann chooses Bell
      - expect: {Ann: {hand: [Bell]}, Bob: {table: [Apple]}, discard_pile: [Chair, Smash and Sweep]}

  - name: Several players choose in turn order starting with the player of the card
    cards:
      - {title: Austerity, type: Action, text: "Everybody must sacrifice one Thing."}
    players:
      Ann: {table: [Apple, Bell]}
      Bob: {hand: [Austerity], table: [Chair, Desk]}
      Cal: {table: [Egg, Fork]}
    steps:
      - Ann ends turn
      - Bob plays Austerity
      - illegal: Ann chooses Apple
      - Bob chooses Chair
      - illegal: Ann chooses Apple
      - Cal chooses Fork
      - Ann chooses Apple
      - expect: {Ann: {table: [Bell]}, Bob: {table: [Desk]}, Cal: {table: [Egg]}}

  - name: A card with nothing to target is played and spends the allowance
    cards:
      - {title: Poacher, type: Action, text: "Take control of an Animal that an opponent controls."}
    players:
      Ann: {hand: [Poacher, Clap], table: [Cat]}
      Bob: {table: [Hut]}
    steps:
      - Ann plays Poacher
      - illegal: Ann plays Clap
      - Ann ends turn
      - expect: {Ann: {table: [Cat]}, Bob: {table: [Hut]}, discard_pile: [Poacher], turn: Bob}

  - name: A discard that is not a cost does as much as it can
    cards:
      - {title: Purge, type: Action, text: "Discard three cards. Gain 4 points."}
    players:
      Ann: {hand: [Purge, Apple]}
      Bob: {}
    steps:
      - Ann plays Purge
      - expect: {Ann: {hand: [], score: 4}, discard_pile: [Apple, Purge]}

  # --- Costs ---
  - name: A card cannot be discarded to pay for itself
    cards:
      - {title: Dear Bargain, type: Action, text: "As an additional cost to play this card, discard two cards. Gain 7 points."}
    players:
      Ann: {hand: [Dear Bargain, Apple]}
      Bob: {hand: [Dear Bargain, Bell, Bell]}
    steps:
      - illegal: Ann plays Dear Bargain
      - Ann ends turn
      - Bob plays Dear Bargain
      - expect: {Ann: {score: 0, hand_size: 2}, Bob: {score: 7, hand: []}, discard_pile: [Bell, Bell, Dear Bargain]}

  - name: A cost in two parts needs both
    cards:
      - {title: Cauldron, type: Thing, text: "Action: Pay 1 gold and 2 mana to gain 6 points."}
    players:
      Ann: {table: [Cauldron], counters: {gold: 4, mana: 1}}
      Bob: {table: [Cauldron], counters: {gold: 1, mana: 2}}
    steps:
      - illegal: Ann uses Cauldron
      - Ann ends turn
      - Bob uses Cauldron
      - expect: {Ann: {score: 0, counters: {gold: 4, mana: 1}}, Bob: {score: 6, counters: {gold: 0, mana: 0}}}

  - name: A sacrifice cost cannot be met with another player's Thing, and it counts as destroying
    cards:
      - {title: Altar, type: Thing, text: "Action: Sacrifice an Animal to gain 5 points."}
      - {title: Goose, type: Thing - Animal, text: "When Goose is destroyed, gain 2 gold."}
    players:
      Ann: {hand: [Goose], table: [Altar]}
      Bob: {table: [Ox]}
    steps:
      - illegal: Ann uses Altar
      - Ann plays Goose
      - Ann uses Altar
      - expect: {Ann: {score: 5, table: [Altar], counters: {gold: 2}}, Bob: {table: [Ox]}, discard_pile: [Goose]}

  - name: A Thing that cannot be destroyed cannot pay a sacrifice cost
    cards:
      - {title: Pyre, type: Thing, text: "Action: Sacrifice an Animal to draw a card."}
      - {title: Sacred Cow, type: Thing - Animal, text: "This Thing can never be destroyed."}
    players:
      Ann: {table: [Pyre, Sacred Cow]}
      Bob: {}
    draw_pile: [Apple]
    steps:
      - illegal: Ann uses Pyre
      - expect: {Ann: {hand: [], table: [Pyre, Sacred Cow]}}

  - name: Counters on a card are a cost that runs out
    cards:
      - {title: Battery, type: Thing, text: "Battery enters play with one charge counter on it.\nAction: Remove a charge counter from Battery to gain 4 points."}
    players:
      Ann: {hand: [Battery]}
      Bob: {}
    steps:
      - Ann plays Battery
      - expect: {counters_on: {Battery: 1}}
      - Ann uses Battery
      - Ann ends turn
      - Bob ends turn
      - illegal: Ann uses Battery
      - expect: {Ann: {score: 4, table: [Battery]}, counters_on: {Battery: 0}}

  - name: An ability is cancelled before the choice of its discard
    cards:
      - {title: Kiln, type: Thing, text: "Action: Discard a card to score 5 points."}
    players:
      Ann: {hand: [Apple, Clap], table: [Kiln]}
      Bob: {hand: [Nope]}
    steps:
      - Ann uses Kiln
      - Bob plays Nope
      - expect: {Ann: {score: 0, hand: [Apple, Clap], table: [Kiln]}, discard_pile: [Nope]}
      - illegal: Ann uses Kiln
      - illegal: Ann plays Clap

  - name: A cancelled ability that would destroy its own Thing leaves it in play
    cards:
      - {title: Firework, type: Thing, text: "Action: Destroy Firework and gain 6 points."}
    players:
      Ann: {table: [Firework]}
      Bob: {hand: [Nope]}
    steps:
      - Ann uses Firework
      - Bob plays Nope
      - expect: {Ann: {score: 0, table: [Firework]}}
      - Ann ends turn
      - Bob ends turn
      - Ann uses Firework
      - expect: {Ann: {score: 6, table: []}, discard_pile: [Nope, Firework]}

  # --- Responses ---
  - name: You cannot respond to your own card
    cards:
      - {title: Applause, type: Action, text: "Play when any player plays an Action. Gain 3 points."}
    players:
      Ann: {hand: [Clap, Applause]}
      Bob: {hand: [Clap]}
    steps:
      - Ann plays Clap
      - illegal: Ann plays Applause
      - Ann ends turn
      - Bob plays Clap
      - Ann plays Applause
      - expect: {Ann: {score: 4}, Bob: {score: 1}}

  - name: The active player can cancel a cancel with her Action already spent
    cards:
      - {title: Overruled, type: Action, text: "Negate an Action as it is played."}
    players:
      Ann: {hand: [Wreck, Overruled]}
      Bob: {hand: [Nope], table: [Apple, Bell]}
    steps:
      - Ann plays Wreck
      - Bob plays Nope
      - Ann plays Overruled
      - Ann chooses Bell
      - expect: {Bob: {table: [Apple]}, discard_pile: [Wreck, Nope, Overruled, Bell]}

  - name: Three cancels in a row leave the first card cancelled
    cards:
      - {title: Denied, type: Action, text: "Play when another player plays an Action. It has no effect."}
    players:
      Ann: {hand: [Clap, Denied]}
      Bob: {hand: [Denied, Denied]}
    steps:
      - Ann plays Clap
      - Bob plays Denied
      - Ann plays Denied
      - Bob plays Denied
      - expect: {Ann: {score: 0, hand: []}, Bob: {hand: []}, discard_pile: [Clap, Denied, Denied, Denied]}

  - name: The chance to cancel is gone once a choice has been made
    cards:
      - {title: Double Tap, type: Action, text: "Destroy a Thing, and then destroy another Thing."}
    players:
      Ann: {hand: [Double Tap]}
      Bob: {hand: [Nope], table: [Apple, Bell, Chair]}
    steps:
      - Ann plays Double Tap
      - Ann chooses Apple
      - illegal: Bob plays Nope
      - Ann chooses Bell
      - expect: {Bob: {hand: [Nope], table: [Chair]}}

  - name: A response resolves before the card it answers
    cards:
      - {title: Head Start, type: Action, text: "Play when an opponent plays an Action. Draw a card."}
      - {title: Dip, type: Action, text: "Take the top card of the deck into your hand."}
    players:
      Ann: {hand: [Dip]}
      Bob: {hand: [Head Start]}
    draw_pile: [Apple, Bell]
    steps:
      - Ann plays Dip
      - Bob plays Head Start
      - expect: {Ann: {hand: [Bell]}, Bob: {hand: [Apple]}}

  - name: A response can take away the only target
    cards:
      - {title: Duck and Cover, type: Action, text: "Play in response to an opponent's Action. Return one of your Things to your hand."}
    players:
      Ann: {hand: [Wreck]}
      Bob: {hand: [Duck and Cover], table: [Apple]}
    steps:
      - Ann plays Wreck
      - Bob plays Duck and Cover
      - expect: {Bob: {hand: [Apple], table: []}, discard_pile: [Wreck, Duck and Cover]}

  - name: A later player may respond when an earlier one passes the chance up
    cards:
      - {title: Hush, type: Action, text: "Cancel an Action, then gain 1 gold."}
    players:
      Ann: {hand: [Clap]}
      Bob: {hand: [Hush]}
      Cal: {hand: [Hush]}
    steps:
      - Ann plays Clap
      - Cal plays Hush
      - expect: {Ann: {score: 0}, Bob: {hand: [Hush], counters: {gold: 0}}, Cal: {hand: [], counters: {gold: 1}}}

  - name: A cancel answers neither a Thing nor an unlabelled ability
    cards:
      - {title: Tip Jar, type: Thing, text: "Gain 2 points.\nOnce per turn, you may pay 1 gold to gain 3 points."}
    players:
      Ann: {hand: [Tip Jar], counters: {gold: 2}}
      Bob: {hand: [Nope]}
    steps:
      - Ann plays Tip Jar
      - illegal: Bob plays Nope
      - Ann uses Tip Jar
      - illegal: Bob plays Nope
      - expect: {Ann: {score: 5, counters: {gold: 1}}, Bob: {hand: [Nope]}}

  - name: A response keeps to the subtype it names
    cards:
      - {title: Dispel, type: Action, text: "Play when an opponent plays a Spell. Cancel it."}
      - {title: Charm, type: Action - Spell, text: "You score 5 points."}
    players:
      Ann: {hand: [Clap, Charm]}
      Bob: {hand: [Dispel]}
    steps:
      - Ann plays Clap
      - illegal: Bob plays Dispel
      - Ann ends turn
      - illegal: Bob plays Dispel
      - Bob ends turn
      - Ann plays Charm
      - Bob plays Dispel
      - expect: {Ann: {score: 1}, discard_pile: [Clap, Charm, Dispel]}

  - name: A response to being targeted waits for that choice
    cards:
      - {title: Not Me, type: Action, text: "Play when an opponent's Action targets you. Cancel that Action."}
    players:
      Ann: {hand: [Penalty]}
      Bob: {hand: [Not Me]}
      Cal: {hand: [Not Me]}
    steps:
      - Ann plays Penalty
      - illegal: Bob plays Not Me
      - Ann chooses Bob
      - illegal: Cal plays Not Me
      - Bob plays Not Me
      - expect: {Bob: {score: 0, hand: []}, Cal: {hand: [Not Me]}, discard_pile: [Penalty, Not Me]}

  - name: A responding ability is an Action and can itself be cancelled
    cards:
      - {title: Censor, type: Thing, text: "Action: When another player plays an Action, cancel it."}
    players:
      Ann: {hand: [Clap, Nope]}
      Bob: {hand: [Clap], table: [Censor]}
    steps:
      - Ann plays Clap
      - Bob uses Censor
      - Ann plays Nope
      - expect: {Ann: {score: 1}, Bob: {table: [Censor]}}
      - Ann ends turn
      - illegal: Bob uses Censor
      - Bob plays Clap
      - expect: {Bob: {score: 1}}

  - name: A ban on Actions stops responses but not an unlabelled ability
    cards:
      - {title: Library Rules, type: Thing, text: "Other players may not play Actions."}
      - {title: Loom, type: Thing, text: "Once a turn, you may discard a card to gain 2 gold."}
    players:
      Ann: {hand: [Clap], table: [Library Rules]}
      Bob: {hand: [Nope], table: [Loom]}
    steps:
      - Ann plays Clap
      - illegal: Bob plays Nope
      - Ann ends turn
      - Bob uses Loom
      - expect: {Ann: {score: 1}, Bob: {hand: [], counters: {gold: 2}}}

  - name: A response is an Action for triggers, and an unlabelled ability is not
    cards:
      - {title: Stenographer, type: Thing, text: "Each time another player plays an Action, you get 1 gold."}
      - {title: Crank, type: Thing, text: "Once during your turn, you may gain 1 point."}
    players:
      Ann: {hand: [Clap], table: [Stenographer]}
      Bob: {hand: [Nope], table: [Crank]}
    steps:
      - Ann plays Clap
      - Bob plays Nope
      - Ann ends turn
      - Bob uses Crank
      - expect: {Ann: {score: 0, counters: {gold: 1}}, Bob: {score: 1}}

  # --- Would ... instead ---
  - name: A substitute event cannot be replaced
    cards:
      - {title: Stunt Double, type: Thing, text: "If one of your Animals would be destroyed, destroy Stunt Double instead."}
      - {title: Safety Net, type: Thing, text: "If a Stunt Double would be destroyed, return it to its controller's hand instead."}
    players:
      Ann: {hand: [Wreck]}
      Bob: {table: [Stunt Double, Safety Net, Ox]}
    steps:
      - Ann plays Wreck
      - Ann chooses Ox
      - expect: {Bob: {table: [Safety Net, Ox], hand: []}, discard_pile: [Stunt Double, Wreck]}

  - name: Two copies of a replacement do not both apply
    cards:
      - {title: Bonus Scheme, type: Thing, text: "If you would gain points, gain that many plus 2 instead."}
    players:
      Ann: {hand: [Clap], table: [Bonus Scheme, Bonus Scheme]}
      Bob: {}
    steps:
      - Ann plays Clap
      - expect: {Ann: {score: 3}}

  - name: An optional replacement is offered only after the target is chosen
    cards:
      - {title: Sandbag, type: Thing, text: "When a Building you control would be destroyed, you may pay 2 gold instead."}
    players:
      Ann: {hand: [Wreck, Wreck]}
      Bob: {table: [Sandbag, Hut, Castle], counters: {gold: 3}}
    steps:
      - Ann plays Wreck
      - illegal: Bob uses Sandbag
      - Ann chooses Hut
      - Bob uses Sandbag
      - Ann ends turn
      - Bob ends turn
      - Ann plays Wreck
      - Ann chooses Castle
      - illegal: Bob uses Sandbag
      - expect: {Bob: {table: [Sandbag, Hut], counters: {gold: 1}}}

  - name: When using a replacement is cancelled the original event happens
    cards:
      - {title: Martyr, type: Thing, text: "Action: When another Thing you control would be destroyed, you may destroy Martyr instead."}
    players:
      Ann: {hand: [Wreck, Nope]}
      Bob: {table: [Martyr, Apple]}
    steps:
      - Ann plays Wreck
      - Ann chooses Apple
      - Bob uses Martyr
      - Ann plays Nope
      - expect: {Bob: {table: [Martyr]}, discard_pile: [Apple, Wreck, Nope]}

  - name: A replaced destruction fires no destroyed trigger
    cards:
      - {title: Bouncy Ball, type: Thing, text: "If Bouncy Ball would be destroyed, put it on top of the draw pile instead."}
      - {title: Undertaker, type: Thing, text: "Whenever a Thing is destroyed, gain 2 gold."}
    players:
      Ann: {hand: [Wreck], table: [Undertaker]}
      Bob: {table: [Bouncy Ball]}
    draw_pile: [Apple]
    steps:
      - Ann plays Wreck
      - Ann chooses Bouncy Ball
      - expect: {Ann: {counters: {gold: 0}}, Bob: {table: []}, draw_pile: [Bouncy Ball, Apple], discard_pile: [Wreck]}

  - name: A replaced loss saves the player once
    cards:
      - {title: Spare Soul, type: Thing, text: "If you would lose the game, destroy Spare Soul instead."}
      - {title: Doom, type: Action, text: "Target opponent loses the game."}
    players:
      Ann: {hand: [Doom, Doom]}
      Bob: {hand: [Apple], table: [Spare Soul]}
    steps:
      - Ann plays Doom
      - expect: {Bob: {out_of_game: false, hand: [Apple], table: []}, winners: []}
      - Ann ends turn
      - Bob ends turn
      - Ann plays Doom
      - expect: {winners: [Ann]}

  - name: A replaced draw does not loop
    cards:
      - {title: Big Scoop, type: Thing, text: "Whenever you would draw a card, draw two cards instead."}
      - {title: Sip, type: Action, text: "Draw one card."}
    players:
      Ann: {hand: [Sip], table: [Big Scoop]}
      Bob: {}
    draw_pile: [Apple, Bell, Chair, Desk]
    steps:
      - Ann plays Sip
      - expect: {Ann: {hand: [Apple, Bell]}, draw_pile: [Chair, Desk]}

  # --- Triggers ---
  - name: A trigger waits, so the rest of the effect does not see its result
    cards:
      - {title: Meter, type: Thing, text: "Whenever you draw a card, you get 1 gold."}
      - {title: Cash In, type: Action, text: "Draw two cards, then gain 1 point for each gold you have."}
    players:
      Ann: {hand: [Cash In], table: [Meter], counters: {gold: 1}}
      Bob: {}
    draw_pile: [Apple, Bell]
    steps:
      - Ann plays Cash In
      - expect: {Ann: {score: 1, counters: {gold: 3}}}

  - name: Triggers run in turn order from the active player
    cards:
      - {title: Crow, type: Thing, text: "Every time an Animal is destroyed, draw a card."}
    players:
      Ann: {table: [Crow, Ox]}
      Bob: {hand: [Wreck], table: [Crow]}
      Cal: {table: [Crow]}
    draw_pile: [Apple, Bell, Chair]
    steps:
      - Ann ends turn
      - Bob plays Wreck
      - Bob chooses Ox
      - expect: {Bob: {hand: [Apple]}, Cal: {hand: [Bell]}, Ann: {hand: [Chair]}}

  - name: One player's triggers run in the order their Things arrived
    cards:
      - {title: Adder, type: Thing, text: "At the end of your turn, score 3 points."}
      - {title: Doubler, type: Thing, text: "At the end of your turn, double your score."}
    players:
      Ann: {hand: [Doubler], table: [Adder], score: 1}
      Bob: {hand: [Adder], table: [Doubler], score: 1}
    steps:
      - Ann plays Doubler
      - Ann ends turn
      - Bob plays Adder
      - Bob ends turn
      - expect: {Ann: {score: 8}, Bob: {score: 5}}

  - name: Start-of-turn triggers come before the draw
    rules: {draw_per_turn: 1}
    cards:
      - {title: Abacus, type: Thing, text: "At the beginning of your turn, gain a point for each card in your hand."}
    players:
      Ann: {hand: [Apple, Bell], table: [Abacus]}
      Bob: {}
    draw_pile: [Chair, Desk]
    steps:
      - expect: {Ann: {score: 2, hand: [Apple, Bell, Chair]}}

  - name: End-of-turn triggers come before the hand limit
    cards:
      - {title: Night Mail, type: Thing, text: "When your turn ends, draw two cards."}
    players:
      Ann: {hand: [Apple, Apple, Apple, Apple], table: [Night Mail]}
      Bob: {}
    draw_pile: [Bell, Chair]
    steps:
      - Ann ends turn
      - Ann chooses Chair
      - expect: {Ann: {hand: [Apple, Apple, Apple, Apple, Bell]}, discard_pile: [Chair], turn: Bob}

  - name: Draw triggers count only cards really drawn
    cards:
      - {title: Turnstile, type: Thing, text: "Whenever an opponent draws a card, they lose 1 point."}
      - {title: Gulp, type: Action, text: "Draw five cards from the deck."}
    players:
      Ann: {hand: [Gulp]}
      Bob: {table: [Turnstile]}
    draw_pile: [Apple, Bell]
    steps:
      - Ann plays Gulp
      - expect: {Ann: {score: -2, hand: [Apple, Bell]}, Bob: {score: 0}, discard_pile: [Gulp]}

  - name: The turn's own draw fires a draw trigger
    rules: {draw_per_turn: 1}
    cards:
      - {title: Reading Lamp, type: Thing, text: "Every time you draw a card, gain 1 mana."}
    players:
      Ann: {table: [Reading Lamp]}
      Bob: {}
    draw_pile: [Apple, Bell, Chair]
    steps:
      - Ann ends turn
      - Bob ends turn
      - expect: {Ann: {hand: [Apple, Chair], counters: {mana: 2}}, Bob: {counters: {mana: 0}}}

  - name: Playing an Action is not discarding, but the hand limit is
    cards:
      - {title: Bin Man, type: Thing, text: "Whenever you discard a card, gain 2 gold."}
    players:
      Ann: {hand: [Clap, Apple, Apple, Apple, Apple, Bell, Chair], table: [Bin Man]}
      Bob: {}
    steps:
      - Ann plays Clap
      - expect: {Ann: {counters: {gold: 0}}}
      - Ann ends turn
      - Ann chooses Bell
      - expect: {Ann: {hand_size: 5, counters: {gold: 2}}, turn: Bob}

  - name: One trigger can set off another
    cards:
      - {title: Domino, type: Thing, text: "When Domino is destroyed, draw a card."}
      - {title: Scorekeeper, type: Thing, text: "Whenever another player draws a card, you gain 2 points."}
    players:
      Ann: {hand: [Wreck], table: [Scorekeeper]}
      Bob: {table: [Domino]}
    draw_pile: [Apple]
    steps:
      - Ann plays Wreck
      - Ann chooses Domino
      - expect: {Ann: {score: 2}, Bob: {hand: [Apple]}}

  - name: Leaving play covers being returned, but not being stolen
    cards:
      - {title: Deposit, type: Thing, text: "When Deposit leaves play, gain 4 gold."}
      - {title: Send Back, type: Action, text: "Put any Thing back into its controller's hand."}
    players:
      Ann: {hand: [Nab]}
      Bob: {hand: [Send Back], table: [Deposit, Apple]}
    steps:
      - Ann plays Nab
      - Ann chooses Deposit
      - expect: {Ann: {counters: {gold: 0}}, Bob: {counters: {gold: 0}}}
      - Ann ends turn
      - Bob plays Send Back
      - Bob chooses Deposit
      - expect: {Ann: {hand: [Deposit], counters: {gold: 4}}, Bob: {hand: [], counters: {gold: 0}}}

  - name: An arrival trigger sees a Thing put into play but not one stolen
    cards:
      - {title: Zookeeper, type: Thing, text: "Whenever an Animal enters play under your control, gain 3 points."}
      - {title: Reanimate, type: Action, text: "Return an Animal from the discard pile to play under your control."}
    players:
      Ann: {hand: [Nab, Reanimate], table: [Zookeeper]}
      Bob: {table: [Ox]}
    discard_pile: [Cat, Hut]
    steps:
      - Ann plays Nab
      - Ann chooses Ox
      - expect: {Ann: {score: 0}}
      - Ann ends turn
      - Bob ends turn
      - Ann plays Reanimate
      - expect: {Ann: {score: 3, table: [Zookeeper, Ox, Cat]}}

  # --- Can't beats can and must ---
  - name: A ban on drawing beats the turn's draw and a command
    rules: {draw_per_turn: 1}
    cards:
      - {title: Drought, type: Thing, text: "Your opponents cannot draw cards."}
      - {title: Free Samples, type: Action, text: "Each player must draw a card."}
    players:
      Ann: {hand: [Free Samples]}
      Bob: {table: [Drought]}
    draw_pile: [Apple, Bell, Chair]
    steps:
      - Ann plays Free Samples
      - expect: {Ann: {hand: []}, Bob: {hand: [Apple]}, draw_pile: [Bell, Chair]}

  - name: A Thing that cannot be destroyed cannot be chosen, but can be removed
    cards:
      - {title: Monolith, type: Thing, text: "Monolith may not be destroyed."}
      - {title: Vanish, type: Action, text: "Choose a Thing and remove it from the game."}
    players:
      Ann: {hand: [Wreck, Vanish]}
      Bob: {table: [Monolith, Apple, Bell]}
    steps:
      - Ann plays Wreck
      - illegal: Ann chooses Monolith
      - Ann chooses Apple
      - Ann ends turn
      - Bob ends turn
      - Ann plays Vanish
      - Ann chooses Monolith
      - expect: {Bob: {table: [Bell]}, discard_pile: [Apple, Wreck, Vanish]}

  - name: Destroy all is simultaneous, so a dying protector still protects
    cards:
      - {title: Cowshed, type: Thing, text: "Your Animals can't be destroyed."}
      - {title: Meteor, type: Action, text: "Destroy every Thing on the table."}
    players:
      Ann: {hand: [Meteor], table: [Cat]}
      Bob: {table: [Cowshed, Ox]}
    steps:
      - Ann plays Meteor
      - expect: {Ann: {table: []}, Bob: {table: [Ox]}, discard_pile: [Cat, Cowshed, Meteor]}

  - name: Destroy all includes its source, and the ability still finishes
    cards:
      - {title: Red Button, type: Thing, text: "Action: Destroy all Things. Gain 1 point for each Thing destroyed this way."}
      - {title: Bedrock, type: Thing, text: "This card cannot be destroyed."}
    players:
      Ann: {table: [Red Button, Apple]}
      Bob: {table: [Bedrock, Bell]}
    steps:
      - Ann uses Red Button
      - expect: {Ann: {table: [], score: 3}, Bob: {table: [Bedrock]}, discard_pile: [Red Button, Apple, Bell]}

  - name: A ban on a subtype beats a permission to play any number
    cards:
      - {title: No Pets, type: Thing, text: "No player may play Animals."}
      - {title: Open House, type: Thing, text: "You may play as many Things as you like on your turn."}
    players:
      Ann: {hand: [Cat, Apple, Bell, Hut], table: [Open House]}
      Bob: {table: [No Pets]}
    steps:
      - illegal: Ann plays Cat
      - Ann plays Apple
      - Ann plays Bell
      - Ann plays Hut
      - expect: {Ann: {hand: [Cat], table: [Open House, Apple, Bell, Hut]}}

  - name: A ban lifts the moment its Thing is destroyed
    cards:
      - {title: Green Belt, type: Thing, text: "Buildings cannot be played."}
    players:
      Ann: {hand: [Hut, Wreck]}
      Bob: {table: [Green Belt, Apple]}
    steps:
      - illegal: Ann plays Hut
      - Ann plays Wreck
      - Ann chooses Green Belt
      - Ann plays Hut
      - expect: {Ann: {table: [Hut]}}

  - name: A ban on losing beats a standing loss until it is gone
    cards:
      - {title: Amulet, type: Thing, text: "You can't lose the game while you control this."}
      - {title: Debtors Prison, type: Thing, text: "Any player with fewer than 0 points loses the game."}
    players:
      Ann: {hand: [Penalty, Wreck], table: [Debtors Prison]}
      Bob: {table: [Amulet]}
    steps:
      - Ann plays Penalty
      - Ann chooses Bob
      - expect: {Bob: {score: -3, out_of_game: false}, winners: []}
      - Ann ends turn
      - Bob ends turn
      - Ann plays Wreck
      - Ann chooses Amulet
      - expect: {winners: [Ann]}

  # --- Piles ---
  - name: The card being resolved is not counted in the discard pile or the hand
    cards:
      - {title: Inventory, type: Action, text: "Gain 1 point for each card in the discard pile. Gain 1 gold for each card in your hand."}
    players:
      Ann: {hand: [Inventory, Apple]}
      Bob: {}
    discard_pile: [Bell, Chair, Clap]
    steps:
      - Ann plays Inventory
      - expect: {Ann: {score: 3, counters: {gold: 1}}}

  - name: An empty draw pile is rebuilt only when a card is needed
    cards:
      - {title: Last Drop, type: Action, text: "Pick up a card from the draw pile."}
    players:
      Ann: {hand: [Last Drop]}
      Bob: {hand: [Last Drop]}
    draw_pile: [Apple]
    discard_pile: [Bell]
    steps:
      - Ann plays Last Drop
      - Ann ends turn
      - expect: {Ann: {hand: [Apple]}, draw_pile: [], discard_pile: [Bell, Last Drop]}
      - Bob plays Last Drop
      - expect: {Bob: {hand_size: 1}, discard_pile: [Last Drop]}

  - name: Cards just discarded can be drawn straight back
    cards:
      - {title: Rinse, type: Action, text: "Throw away your whole hand, then draw four cards."}
    players:
      Ann: {hand: [Rinse, Apple, Bell]}
      Bob: {}
    steps:
      - Ann plays Rinse
      - expect: {Ann: {hand: [Apple, Bell]}, draw_pile: [], discard_pile: [Rinse]}

  - name: Drawing up to a number stops when both piles are empty
    cards:
      - {title: Stock Up, type: Action, text: "Draw cards until you are holding six. Gain 1 point."}
    players:
      Ann: {hand: [Stock Up]}
      Bob: {}
    draw_pile: [Apple]
    steps:
      - Ann plays Stock Up
      - expect: {Ann: {hand: [Apple], score: 1}, draw_pile: [], discard_pile: [Stock Up]}

  - name: A short pile serves the players in turn order
    cards:
      - {title: Rations, type: Action, text: "All players draw two cards each."}
    players:
      Ann: {hand: [Rations]}
      Bob: {}
      Cal: {}
    draw_pile: [Apple, Bell, Chair]
    steps:
      - Ann plays Rations
      - expect: {Ann: {hand: [Apple, Bell]}, Bob: {hand: [Chair]}, Cal: {hand: []}}

  - name: An Action lands on the discard pile after the Thing it destroyed
    cards:
      - {title: Litter Picker, type: Thing, text: "Action: Take the top card of the discard pile into your hand."}
    players:
      Ann: {hand: [Wreck]}
      Bob: {table: [Litter Picker, Apple]}
    discard_pile: [Bell]
    steps:
      - Ann plays Wreck
      - Ann chooses Apple
      - Ann ends turn
      - Bob uses Litter Picker
      - expect: {Bob: {hand: [Wreck]}, discard_pile: [Apple, Bell]}

  - name: A fruitless search and an empty discard pile do not stop the rest
    cards:
      - {title: Wild Goose Chase, type: Action, text: "Search the deck for a Building and put it into your hand. Return a card from the discard pile to your hand. Gain 2 points."}
    players:
      Ann: {hand: [Wild Goose Chase]}
      Bob: {}
    draw_pile: [Cat, Cat]
    steps:
      - Ann plays Wild Goose Chase
      - expect: {Ann: {hand: [], score: 2}, draw_pile: [Cat, Cat], discard_pile: [Wild Goose Chase]}

  - name: Digging stops at the first match
    cards:
      - {title: Safari, type: Action, text: "Reveal cards from the top of the deck until you reveal an Animal. Put it into play and discard the rest."}
    players:
      Ann: {hand: [Safari, Fork]}
      Bob: {}
    draw_pile: [Apple, Clap, Ox, Cat]
    steps:
      - Ann plays Safari
      - Ann plays Fork
      - expect: {Ann: {table: [Ox, Fork], score: 0}, draw_pile: [Cat], discard_pile: [Apple, Clap, Safari]}

  # --- Winning, losing and players who are out ---
  - name: A standing win can come on another player's turn
    cards:
      - {title: Ark, type: Thing, text: "If you control two or more Animals, you win."}
      - {title: Donation, type: Action, text: "Give a Thing you control to another player."}
    players:
      Ann: {hand: [Donation], table: [Cat, Apple]}
      Bob: {table: [Ark, Ox]}
    steps:
      - Ann plays Donation
      - Ann chooses Cat
      - expect: {winners: [Bob]}

  - name: Stealing a goal wins for the thief
    cards:
      - {title: Skyline, type: Thing, text: "You win the game if you control at least two Buildings."}
    players:
      Ann: {hand: [Nab], table: [Hut, Castle]}
      Bob: {table: [Skyline, Hut]}
    steps:
      - expect: {winners: []}
      - Ann plays Nab
      - Ann chooses Skyline
      - expect: {winners: [Ann]}

  - name: Reaching the target score exactly wins
    rules: {target_score: 10}
    cards:
      - {title: Sprint, type: Action, text: "Add 4 points to your score."}
    players:
      Ann: {hand: [Sprint], score: 5}
      Bob: {hand: [Sprint], score: 6}
    steps:
      - Ann plays Sprint
      - expect: {winners: []}
      - Ann ends turn
      - Bob plays Sprint
      - expect: {winners: [Bob]}

  - name: A ban on winning holds back the target score
    rules: {target_score: 10}
    cards:
      - {title: Stalemate, type: Thing, text: "Nobody can win the game."}
    players:
      Ann: {hand: [Clap], score: 9}
      Bob: {hand: [Wreck], table: [Stalemate, Apple]}
    steps:
      - Ann plays Clap
      - Ann ends turn
      - expect: {winners: [], turn: Bob}
      - Bob plays Wreck
      - Bob chooses Stalemate
      - expect: {winners: [Ann]}

  - name: A player who is out cannot be chosen and is left out of each player
    cards:
      - {title: Trapdoor, type: Action, text: "The player on your left is eliminated."}
      - {title: Dividend, type: Action, text: "Every player draws a card. Then target player gains 2 points."}
    players:
      Ann: {hand: [Trapdoor]}
      Bob: {}
      Cal: {hand: [Dividend]}
    draw_pile: [Apple, Bell, Chair]
    steps:
      - Ann plays Trapdoor
      - Ann ends turn
      - Cal plays Dividend
      - illegal: Cal chooses Bob
      - Cal chooses Ann
      - expect: {Cal: {hand: [Apple]}, Ann: {hand: [Bell], score: 2}, Bob: {hand: [], out_of_game: true}, draw_pile: [Chair]}

  - name: Left passes over a player who is out
    cards:
      - {title: Exile, type: Action, text: "An opponent of your choice loses the game."}
      - {title: Tithe, type: Thing, text: "At the end of your turn, the player to your left loses 2 points."}
    players:
      Ann: {hand: [Exile], table: [Tithe]}
      Bob: {}
      Cal: {}
      Dee: {}
    steps:
      - Ann plays Exile
      - Ann chooses Bob
      - Ann ends turn
      - expect: {Cal: {score: -2}, Dee: {score: 0}, turn: Cal}

  - name: A loser's Things go to the discard pile and their bans end
    cards:
      - {title: Curfew, type: Thing, text: "Your opponents can't play Things."}
      - {title: Foreclose, type: Action, text: "Each player who has no gold is out of the game."}
    players:
      Ann: {hand: [Foreclose, Apple], counters: {gold: 1}}
      Bob: {hand: [Bell], table: [Curfew]}
      Cal: {counters: {gold: 2}}
    steps:
      - illegal: Ann plays Apple
      - Ann plays Foreclose
      - Ann plays Apple
      - expect: {Ann: {table: [Apple]}, Bob: {out_of_game: true}, discard_pile: [Bell, Curfew, Foreclose], winners: []}

  - name: Losing on your own turn can hand the game to the last player left
    cards:
      - {title: Tightrope, type: Action, text: "Flip a coin. If it lands heads, gain 10 points. If it lands tails, you lose the game."}
    players:
      Ann: {hand: [Tightrope]}
      Bob: {hand: [Tightrope]}
    coins: [heads, tails]
    steps:
      - Ann plays Tightrope
      - Ann ends turn
      - Bob plays Tightrope
      - expect: {Ann: {score: 10}, Bob: {out_of_game: true}, winners: [Ann]}

  # --- Turns ---
  - name: A skipped turn has no draw and no end-of-turn trigger
    rules: {draw_per_turn: 1}
    cards:
      - {title: Lie In, type: Action, text: "The next player skips their next turn."}
      - {title: Pension, type: Thing, text: "At the end of your turn, you receive 2 gold."}
    players:
      Ann: {hand: [Lie In]}
      Bob: {table: [Pension]}
    draw_pile: [Apple, Bell, Chair]
    steps:
      - Ann plays Lie In
      - Ann ends turn
      - expect: {turn: Ann, Ann: {hand: [Apple, Bell]}, Bob: {hand: [], counters: {gold: 0}}}

  - name: Left is the next player after the order is reversed
    cards:
      - {title: Backdraft, type: Action, text: "Reverse the turn order. Then the player to your left gains 3 points."}
    players:
      Ann: {hand: [Backdraft]}
      Bob: {}
      Cal: {}
    steps:
      - Ann plays Backdraft
      - Ann ends turn
      - expect: {Bob: {score: 0}, Cal: {score: 3}, turn: Cal}

  - name: An extra turn is your next turn for a duration
    cards:
      - {title: Time Slip, type: Action, text: "Until your next turn, nobody can play Things. Take an extra turn after this one."}
    players:
      Ann: {hand: [Time Slip, Apple]}
      Bob: {hand: [Bell]}
    steps:
      - Ann plays Time Slip
      - illegal: Ann plays Apple
      - Ann ends turn
      - Ann plays Apple
      - Ann ends turn
      - Bob plays Bell
      - expect: {Ann: {table: [Apple]}, Bob: {table: [Bell]}}

  - name: A hand limit bites only at the end of that player's own turn
    cards:
      - {title: Small Pockets, type: Thing, text: "Each opponent's hand limit is 2."}
    players:
      Ann: {hand: [Small Pockets, Apple, Apple, Apple]}
      Bob: {hand: [Bell, Chair, Desk]}
    steps:
      - Ann plays Small Pockets
      - Ann ends turn
      - expect: {Ann: {hand_size: 3}, Bob: {hand_size: 3}, turn: Bob}
      - Bob ends turn
      - Bob chooses Desk
      - expect: {Bob: {hand: [Bell, Chair]}, turn: Ann}

  # --- Control and durations ---
  - name: A borrowed Thing's ability works for the borrower
    cards:
      - {title: Joyride, type: Action, text: "Gain control of an opponent's Thing until the end of this turn. You may play one more Action this turn."}
    players:
      Ann: {hand: [Joyride]}
      Bob: {table: [Horn, Apple]}
    steps:
      - Ann plays Joyride
      - Ann chooses Horn
      - Ann uses Horn
      - Ann ends turn
      - Bob uses Horn
      - expect: {Ann: {score: 2, table: []}, Bob: {score: 2, table: [Horn, Apple]}}

  - name: A borrowed Thing that is destroyed does not come home
    cards:
      - {title: Short Loan, type: Action, text: "Steal a Thing until end of turn."}
      - {title: Mincer, type: Thing, text: "Once per turn, you may sacrifice an Animal to gain 4 points."}
    players:
      Ann: {hand: [Short Loan], table: [Mincer]}
      Bob: {table: [Ox, Apple]}
    steps:
      - Ann plays Short Loan
      - Ann chooses Ox
      - Ann uses Mincer
      - Ann ends turn
      - expect: {Ann: {score: 4, table: [Mincer]}, Bob: {table: [Apple]}, discard_pile: [Ox, Short Loan]}

  - name: A Thing borrowed until your next turn goes home without arriving
    cards:
      - {title: Sleepover, type: Action, text: "Take control of target Thing until the start of your next turn."}
      - {title: Rosette, type: Thing, text: "When this comes into play, gain 7 points."}
    players:
      Ann: {hand: [Sleepover]}
      Bob: {table: [Rosette, Apple]}
    steps:
      - Ann plays Sleepover
      - Ann chooses Rosette
      - Ann ends turn
      - expect: {Ann: {table: [Rosette]}}
      - Bob ends turn
      - expect: {Ann: {table: [], score: 0}, Bob: {table: [Rosette, Apple], score: 0}}

  - name: Control that lasts while a Thing is in play ends when it is destroyed
    cards:
      - {title: Snake Charmer, type: Thing, text: "When Snake Charmer enters play, gain control of an Animal for as long as Snake Charmer remains in play."}
    players:
      Ann: {hand: [Snake Charmer]}
      Bob: {hand: [Wreck], table: [Ox, Cat]}
    steps:
      - Ann plays Snake Charmer
      - Ann chooses Ox
      - Ann ends turn
      - expect: {Ann: {table: [Snake Charmer, Ox]}}
      - Bob plays Wreck
      - Bob chooses Snake Charmer
      - expect: {Ann: {table: []}, Bob: {table: [Ox, Cat]}}

  - name: Counters stay on a stolen Thing and pay its new controller
    cards:
      - {title: Money Box, type: Thing, text: "This comes into play with three counters on it. At the end of your turn, gain 1 gold for each counter on Money Box."}
    players:
      Ann: {hand: [Money Box], table: [Apple]}
      Bob: {hand: [Nab]}
    steps:
      - Ann plays Money Box
      - Ann ends turn
      - Bob plays Nab
      - Bob chooses Money Box
      - Bob ends turn
      - expect: {Ann: {counters: {gold: 3}}, Bob: {counters: {gold: 3}}, counters_on: {Money Box: 3}}

  - name: A ban on a player's next turn lasts that one turn
    cards:
      - {title: Red Tape, type: Action, text: "Target opponent cannot play Things during their next turn."}
    players:
      Ann: {hand: [Red Tape]}
      Bob: {hand: [Apple]}
      Cal: {hand: [Bell]}
    steps:
      - Ann plays Red Tape
      - Ann chooses Cal
      - Ann ends turn
      - Bob plays Apple
      - Bob ends turn
      - illegal: Cal plays Bell
      - Cal ends turn
      - Ann ends turn
      - Bob ends turn
      - Cal plays Bell
      - expect: {Cal: {table: [Bell]}}

  # --- Copies ---
  - name: A copied Action's opponent is the copier's opponent
    cards:
      - {title: Rerun, type: Action, text: "Choose an Action card in the discard pile and carry out its effect."}
      - {title: Mugging, type: Action, text: "Steal 2 points from an opponent."}
    players:
      Ann: {hand: [Mugging], score: 5}
      Bob: {hand: [Rerun], score: 5}
      Cal: {score: 5}
    discard_pile: [Clap]
    steps:
      - Ann plays Mugging
      - Ann chooses Bob
      - Ann ends turn
      - Bob plays Rerun
      - Bob chooses Mugging
      - illegal: Bob chooses Bob
      - Bob chooses Cal
      - expect: {Ann: {score: 7}, Bob: {score: 5}, Cal: {score: 3}}

  - name: A copy made in response goes first and rolls its own die
    cards:
      - {title: Ditto, type: Action, text: "Play when an opponent plays an Action. Copy that Action."}
      - {title: Gamble, type: Action, text: "Roll a die and score points equal to the result."}
    players:
      Ann: {hand: [Gamble]}
      Bob: {hand: [Ditto]}
    dice: [2, 5]
    steps:
      - Ann plays Gamble
      - Bob plays Ditto
      - expect: {Ann: {score: 5}, Bob: {score: 2}}

  # --- Ties, numbers and values ---
  - name: You break a tie for the most, among the tied players only
    cards:
      - {title: Envy, type: Action, text: "The player with the most Things loses 5 points."}
    players:
      Ann: {hand: [Envy], table: [Apple]}
      Bob: {table: [Bell, Chair]}
      Cal: {table: [Desk, Egg]}
    steps:
      - Ann plays Envy
      - illegal: Ann chooses Ann
      - illegal: Bob chooses Cal
      - Ann chooses Cal
      - expect: {Ann: {score: 0}, Bob: {score: 0}, Cal: {score: -5}}

  - name: More than every other player is not met by a tie
    cards:
      - {title: Rich List, type: Action, text: "If you have more gold than every other player, gain 6 points. Otherwise, gain 1 gold."}
    players:
      Ann: {hand: [Rich List, Rich List], counters: {gold: 3}}
      Bob: {counters: {gold: 3}}
      Cal: {}
    steps:
      - Ann plays Rich List
      - expect: {Ann: {score: 0, counters: {gold: 4}}}
      - Ann ends turn
      - Bob ends turn
      - Cal ends turn
      - Ann plays Rich List
      - expect: {Ann: {score: 6, counters: {gold: 4}}}

  - name: Counters stop at zero and scores do not
    cards:
      - {title: Recession, type: Action, text: "Each player loses 4 gold and 4 points. Then each player gains 1 gold."}
    players:
      Ann: {hand: [Recession], score: 1, counters: {gold: 1}}
      Bob: {score: 6, counters: {gold: 6}}
    steps:
      - Ann plays Recession
      - expect: {Ann: {score: -3, counters: {gold: 1}}, Bob: {score: 2, counters: {gold: 3}}}

  - name: Only the gold a player has can be stolen
    cards:
      - {title: Cutpurse, type: Action, text: "Take 5 gold from target opponent."}
    players:
      Ann: {hand: [Cutpurse]}
      Bob: {counters: {gold: 2}}
    steps:
      - Ann plays Cutpurse
      - expect: {Ann: {counters: {gold: 2}}, Bob: {counters: {gold: 0}}}

  - name: A value beats a corner, a word corner is nothing, and a changed value counts
    cards:
      - {title: Appraisal, type: Action, text: "Gain points equal to the total value of your Things."}
      - {title: Vet, type: Thing, text: "Animals you control are worth 2 more."}
      - {title: Painting, type: Thing, value: 4, corner: 9}
      - {title: Sketch, type: Thing, corner: X}
    players:
      Ann: {hand: [Appraisal], table: [Vet, Painting, Sketch, Castle, Cat]}
      Bob: {table: [Ox]}
    steps:
      - Ann plays Appraisal
      - expect: {Ann: {score: 13}}

  - name: Titles match whatever their case and trailing punctuation
    cards:
      - {title: "Big Bang!", type: Thing}
      - {title: Cosmologist, type: Action, text: "If you control BIG BANG, gain 5 points. Destroy big bang."}
    players:
      Ann: {hand: [Cosmologist], table: ["Big Bang!", Apple]}
      Bob: {}
    steps:
      - Ann plays Cosmologist
      - expect: {Ann: {score: 5, table: [Apple]}}

  # --- How sentences join ---
  - name: If covers one sentence
    cards:
      - {title: Landlord, type: Action, text: "If you control a Building, gain 3 gold. Draw a card."}
    players:
      Ann: {hand: [Landlord]}
      Bob: {hand: [Landlord], table: [Hut]}
    draw_pile: [Apple, Bell]
    steps:
      - Ann plays Landlord
      - Ann ends turn
      - Bob plays Landlord
      - expect: {Ann: {hand: [Apple], counters: {gold: 0}}, Bob: {hand: [Bell], counters: {gold: 3}}}

  - name: A sentence continues a trigger or ability unless it opens a new one
    cards:
      - {title: Windmill, type: Thing, text: "At the end of your turn, gain 1 gold. Gain 1 mana. Action: Gain 2 points. Draw a card. Your hand limit is 9."}
    players:
      Ann: {hand: [Windmill, Apple, Apple, Apple, Apple, Apple, Apple]}
      Bob: {}
    draw_pile: [Bell, Chair]
    steps:
      - Ann plays Windmill
      - expect: {Ann: {score: 0, hand_size: 6, counters: {gold: 0, mana: 0}}}
      - Ann ends turn
      - expect: {Ann: {score: 0, hand_size: 6, counters: {gold: 1, mana: 1}}, turn: Bob}
      - Bob ends turn
      - Ann uses Windmill
      - expect: {Ann: {score: 2, hand_size: 7}, draw_pile: [Chair]}

  - name: They continues an each player
    cards:
      - {title: Amnesty, type: Action, text: "Each opponent discards their hand. They then gain 1 point for each card they discarded."}
    players:
      Ann: {hand: [Amnesty, Fork]}
      Bob: {hand: [Apple, Apple, Apple]}
      Cal: {hand: [Bell]}
    steps:
      - Ann plays Amnesty
      - expect: {Ann: {score: 0, hand: [Fork]}, Bob: {score: 3, hand: []}, Cal: {score: 1, hand: []}}

  # --- May, unless, up to ---
  - name: A player who cannot take a may is not asked and takes the other branch
    cards:
      - {title: Bribe, type: Action, text: "You may pay 3 gold. If you do, gain 8 points. If you don't, lose 1 point."}
    players:
      Ann: {hand: [Bribe], counters: {gold: 2}}
      Bob: {hand: [Bribe], counters: {gold: 3}}
    steps:
      - Ann plays Bribe
      - illegal: Ann accepts
      - Ann ends turn
      - Bob plays Bribe
      - Bob accepts
      - expect: {Ann: {score: -1, counters: {gold: 2}}, Bob: {score: 8, counters: {gold: 0}}}

  - name: Up to stops by itself at its bound, and a number out of range is refused
    cards:
      - {title: Clearance, type: Action, text: "Discard up to two cards and gain 2 gold for each card discarded this way."}
      - {title: Skim Off, type: Action, text: "Steal up to 3 gold from an opponent."}
    players:
      Ann: {hand: [Clearance, Apple, Bell, Chair]}
      Bob: {hand: [Skim Off]}
    steps:
      - Ann plays Clearance
      - Ann chooses Apple
      - Ann chooses Chair
      - illegal: Ann chooses Bell
      - Ann ends turn
      - Bob plays Skim Off
      - Bob chooses Ann
      - illegal: Bob chooses 4
      - Bob chooses 2
      - expect: {Ann: {hand: [Bell], counters: {gold: 2}}, Bob: {counters: {gold: 2}}}

  # --- The real world, flavour and endless chains ---
  - name: A fact left unlisted is false, and a dare is a decision
    cards:
      - {title: Talent Night, type: Action, text: "Each player who is not wearing a watch loses 1 point. Dare an opponent to sing a song. If they accept, they gain 4 points. If they decline, you gain 2 points."}
    players:
      Ann: {hand: [Talent Night], facts: [wearing a watch]}
      Bob: {hand: [Talent Night]}
    steps:
      - Ann plays Talent Night
      - Bob accepts
      - expect: {Ann: {score: 0}, Bob: {score: 3}}
      - Ann ends turn
      - Bob plays Talent Night
      - Ann declines
      - expect: {Ann: {score: 0}, Bob: {score: 4}}

  - name: Flavour asks nothing and changes nothing
    cards:
      - {title: Curtain Call, type: Action, text: "Each opponent (e.g. the one who is winning) loses 2 points. Feel free to bow."}
    players:
      Ann: {hand: [Curtain Call]}
      Bob: {}
      Cal: {}
    steps:
      - Ann plays Curtain Call
      - illegal: Ann accepts
      - Ann ends turn
      - expect: {Ann: {score: 0}, Bob: {score: -2}, Cal: {score: -2}, turn: Bob}

  - name: An endless chain stops the game with no winner
    cards:
      - {title: Ping, type: Thing, text: "Whenever you gain points, gain 1 gold."}
      - {title: Pong, type: Thing, text: "Whenever you gain gold, gain 1 point."}
    players:
      Ann: {hand: [Clap, Apple], table: [Ping, Pong]}
      Bob: {}
    steps:
      - Ann plays Clap
      - illegal: Ann plays Apple
      - illegal: Ann ends turn
      - expect: {winners: []}
