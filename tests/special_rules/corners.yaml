# Playtests of corners, where two families of special rules meet; model-written.
game: dvorak
rules: {draw_per_turn: 0}
cards:
  - {title: Anvil, type: Thing}
  - {title: Barrel, type: Thing}
  - {title: Yak, type: Thing - Beast}
  - {title: Mole, type: Thing - Beast}
  - {title: Rustle, type: Action, text: "Steal a Beast."}
  - {title: Shoo, type: Action, text: "Return a Beast to its controller's hand."}
  - {title: Cull, type: Action, text: "Destroy a Beast."}
playtests:
  - name: "attachments: one is destroyed, with its trigger, when its host is removed from the game"
    special_rules: [Gear is played onto one of your Beasts.]
    cards:
      - {title: Bell, type: Thing - Gear, text: "When this is destroyed, gain 2 points."}
      - {title: Exile, type: Action, text: "Remove a Beast from the game."}
    players:
      Ann: {hand: [Exile]}
      Bob: {table: [Yak, Bell]}
    attached: {Bell: Yak}
    steps:
      - Ann plays Exile
      - expect: {Bob: {table: [], score: 2}, discard_pile: [Bell, Exile]}

  - name: "attachments: one goes on helping a stolen host, and dies with it"
    special_rules: [Gear is played onto one of your Beasts., Beasts have vigour.]
    cards:
      - {title: Ox, type: Thing - Beast, stats: {vigour: 2}}
      - {title: Yoke, type: Thing - Gear, text: "The equipped Beast gets +3 vigour."}
    players:
      Ann: {hand: [Rustle]}
      Bob: {hand: [Cull], table: [Ox, Yoke]}
    attached: {Yoke: Ox}
    steps:
      - Ann plays Rustle
      - expect: {Ann: {table: [Ox]}, Bob: {table: [Yoke]}, stats: {Ox: {vigour: 5}}}
      - Ann ends turn
      - Bob plays Cull
      - expect: {Ann: {table: []}, Bob: {table: []}, discard_pile: [Rustle, Ox, Yoke, Cull]}

  - name: "attachments: a wounded host dies when it loses the one that kept it alive"
    special_rules:
      - Gear is played onto one of your Beasts.
      - Beasts have vigour. Damage to a Beast reduces its vigour.
      - A Beast with no vigour is destroyed.
    cards:
      - {title: Ox, type: Thing - Beast, stats: {vigour: 2}}
      - {title: Yoke, type: Thing - Gear, text: "The equipped Beast gets +3 vigour."}
      - {title: Rust, type: Action, text: "Destroy a Gear."}
    players:
      Ann: {hand: [Rust]}
      Bob: {table: [Ox, Yoke]}
    attached: {Yoke: Ox}
    damage: {Ox: 4}
    steps:
      - expect: {stats: {Ox: {vigour: 1}}}
      - Ann plays Rust
      - expect: {Bob: {table: []}, discard_pile: [Yoke, Rust, Ox]}

  - name: "attachments: a host that leaves and returns in one effect comes back bare"
    special_rules: [Gear is played onto one of your Beasts.]
    cards:
      - {title: Bell, type: Thing - Gear}
      - {title: Blink, type: Action, text: "Return a Beast to your hand, then put it into play."}
    players:
      Ann: {hand: [Blink], table: [Yak, Bell]}
      Bob: {}
    attached: {Bell: Yak}
    steps:
      - Ann plays Blink
      - expect: {Ann: {table: [Yak]}, discard_pile: [Bell, Blink]}

  - name: "tokens: one that is destroyed sets off triggers, and takes its attachment with it"
    special_rules: [A Frog token is a Beast., Gear is played onto one of your Beasts.]
    cards:
      - {title: Pond, type: Thing, text: "Action: Create a Frog token. Whenever a Beast is destroyed, gain 1 point."}
      - {title: Bell, type: Thing - Gear}
    players:
      Ann: {hand: [Bell], table: [Pond]}
      Bob: {hand: [Cull]}
    steps:
      - Ann uses Pond
      - Ann plays Bell
      - expect: {attached: {Bell: Frog}}
      - Ann ends turn
      - Bob plays Cull
      - expect: {Ann: {table: [Pond], score: 1}, discard_pile: [Bell, Cull]}

  - name: "tokens: one can be stolen, but vanishes on its way to the draw pile or under a card"
    special_rules: [A Frog token is a Beast., You may play any number of cards each turn.]
    cards:
      - {title: Spawn, type: Action, text: "Create two Frog tokens."}
      - {title: Bury, type: Action, text: "Put an opponent's Beast on top of the draw pile."}
      - {title: Jar, type: Thing, text: "When this comes into play, put a Beast you control under this card."}
      - {title: Smash, type: Action, text: "Destroy Jar."}
    players:
      Ann: {hand: [Spawn]}
      Bob: {hand: [Rustle, Bury, Jar, Smash]}
    draw_pile: [Anvil]
    steps:
      - Ann plays Spawn
      - Ann ends turn
      - Bob plays Rustle
      - expect: {Ann: {table: [Frog]}, Bob: {table: [Frog]}}
      - Bob plays Bury
      - Bob plays Jar
      - Bob plays Smash
      - expect: {Ann: {table: []}, Bob: {table: []}, draw_pile: [Anvil], discard_pile: [Spawn, Rustle, Bury, Jar, Smash]}

  - name: "limits: tokens stop at a limit, and a theft that would pass it does not happen"
    special_rules:
      - A Frog token is a Beast.
      - You can't control more than two Beasts.
      - You may play any number of cards each turn.
    cards:
      - {title: Spawn, type: Action, text: "Create three Frog tokens."}
    players:
      Ann: {hand: [Spawn, Rustle], table: [Mole]}
      Bob: {table: [Yak]}
    steps:
      - Ann plays Spawn
      - Ann plays Rustle
      - expect: {Ann: {table: [Mole, Frog]}, Bob: {table: [Yak]}}

  - name: "elimination: two of four go out together, and the turn passes over them"
    special_rules: [Each player starts with 5 life., A player with no life loses.]
    cards:
      - {title: Plague, type: Action, text: "Each player loses 2 life."}
    players:
      Ann: {hand: [Plague]}
      Bob: {counters: {life: 2}, hand: [Anvil]}
      Cat: {counters: {life: 1}, table: [Yak]}
      Dan: {}
    steps:
      - Ann plays Plague
      - expect: {Bob: {out_of_game: true}, Cat: {out_of_game: true}, winners: [], discard_pile: [Plague, Anvil, Yak]}
      - Ann ends turn
      - expect: {turn: Dan, Dan: {counters: {life: 3}}}

  - name: "elimination: a player who goes out on their own turn hands it on, and can't be attacked"
    special_rules:
      - Each player starts with 5 life. A player with no life loses.
      - Damage to a player reduces their life.
      - Once per turn, each of your Beasts may attack an opponent.
      - In an attack, the attacker deals 1 damage to the defender.
    cards:
      - {title: Folly, type: Action, text: "Lose 5 life."}
    players:
      Ann: {hand: [Folly]}
      Bob: {table: [Yak]}
      Cat: {}
      Dan: {}
    steps:
      - Ann plays Folly
      - expect: {turn: Bob, Ann: {out_of_game: true}}
      - illegal: Bob attacks Ann with Yak
      - Bob attacks Dan with Yak
      - expect: {Dan: {counters: {life: 4}}}

  - name: "elimination: a loser's attachments and tokens go, and so do others' on the loser's hosts"
    special_rules:
      - Each player starts with 5 life. A player with no life loses.
      - Gear is played onto one of your Beasts.
      - A Frog token is a Beast.
    cards:
      - {title: Bell, type: Thing - Gear}
      - {title: Yoke, type: Thing - Gear}
      - {title: Last Gasp, type: Action, text: "Create a Frog token and lose 5 life."}
    players:
      Ann: {hand: [Last Gasp], table: [Yak, Yoke]}
      Bob: {table: [Bell]}
      Cat: {table: [Mole]}
      Dan: {}
    attached: {Bell: Yak, Yoke: Mole}
    steps:
      - Ann plays Last Gasp
      - expect: {Bob: {table: []}, Cat: {table: [Mole]}, discard_pile: [Last Gasp, Yak, Yoke, Bell]}

  - name: "winning: wins at the same time are shared, but not with a player who has just lost"
    special_rules:
      - Each player starts with 5 life and 9 gold.
      - A player with no life loses. The first player to have 10 gold wins.
    cards:
      - {title: Gold Rush, type: Action, text: "Each player gains 1 gold and loses 1 life."}
    players:
      Ann: {hand: [Gold Rush], counters: {life: 1}}
      Bob: {}
      Cat: {counters: {gold: 3}}
      Dan: {}
    steps:
      - Ann plays Gold Rush
      - expect: {winners: [Bob, Dan]}

  - name: "winning: two collections that are completed at the same time share the win"
    special_rules: ["If you control two Beasts, you win.", A Frog token is a Beast.]
    cards:
      - {title: Rain, type: Action, text: "Each player creates a Frog token."}
    players:
      Ann: {hand: [Rain], table: [Yak]}
      Bob: {}
      Cat: {table: [Mole]}
    steps:
      - Ann plays Rain
      - expect: {winners: [Ann, Cat]}

  - name: "winning: a loss by a condition comes before a win by a collection"
    special_rules:
      - Each player starts with 1 life. A player with no life loses.
      - If you control two Beasts, you win.
    cards:
      - {title: Pact, type: Action, text: "Steal an opponent's Beast and lose 1 life."}
    players:
      Ann: {hand: [Pact], table: [Yak]}
      Bob: {table: [Mole]}
    steps:
      - Ann plays Pact
      - expect: {winners: [Bob]}

  - name: "costs: one reduced below zero pays nothing back, and a rise is counted before it stops"
    special_rules:
      - Each player starts with 3 gold.
      - To play a card, pay gold equal to its cost.
      - You may play any number of cards each turn.
    cards:
      - {title: Coupon, type: Thing, text: "Your Beasts cost 3 less gold to play."}
      - {title: Tariff, type: Thing, text: "Beasts cost 1 more gold to play."}
      - {title: Flea, type: Thing - Beast, stats: {cost: 1}}
      - {title: Ox, type: Thing - Beast, stats: {cost: 4}}
    players:
      Ann: {hand: [Flea, Ox], table: [Coupon]}
      Bob: {table: [Tariff]}
    steps:
      - Ann plays Flea
      - expect: {Ann: {counters: {gold: 3}}}
      - Ann plays Ox
      - expect: {Ann: {counters: {gold: 1}}}

  - name: "costs: a response that can't be paid for can't be made"
    special_rules: [Each player starts with 1 gold., "To play a card, pay gold equal to its cost."]
    cards:
      - {title: Veto, type: Action, stats: {cost: 2}, text: "Cancel an Action."}
    players:
      Ann: {hand: [Cull]}
      Bob: {hand: [Veto], table: [Yak]}
    steps:
      - Ann plays Cull
      - illegal: Bob plays Veto
      - expect: {Bob: {hand: [Veto], table: [], counters: {gold: 1}}}

  - name: "piles: one that runs out gives what it has, and its discards do not come back to it"
    special_rules:
      - Treasures form a separate face-down pile called the hoard.
      - You may play any number of cards each turn.
    cards:
      - {title: Gem, type: Action - Treasure, text: "Draw a card from the hoard."}
      - {title: Dig, type: Action, text: "Draw three cards from the hoard."}
    players:
      Ann: {hand: [Dig]}
      Bob: {}
    draw_pile: [Anvil]
    piles: {hoard: [Gem]}
    steps:
      - Ann plays Dig
      - expect: {Ann: {hand: [Gem]}}
      - Ann plays Gem
      - expect: {Ann: {hand: []}, piles: {hoard: []}, draw_pile: [Anvil], discard_pile: [Dig, Gem]}

  - name: "piles: a row stays short while no card is left, and is refilled from the discards"
    special_rules:
      - The market is a face-up row of two cards from the draw pile.
      - Once per turn, you may take a card from the market.
    players:
      Ann: {hand: [Cull]}
      Bob: {}
    piles: {market: [Anvil, Barrel]}
    steps:
      - Ann uses rule 2
      - Ann chooses Anvil
      - expect: {Ann: {hand: [Cull, Anvil]}, piles: {market: [Barrel]}}
      - Ann plays Cull
      - expect: {piles: {market: [Barrel, Cull]}, discard_pile: []}

  - name: "piles: an own draw pile is rebuilt from its player's discards alone"
    special_rules: [Each player has their own copy of the deck.]
    cards:
      - {title: Study, type: Action, text: "Draw two cards."}
    players:
      Ann: {hand: [Study], discard_pile: [Anvil]}
      Bob: {draw_pile: [Yak], discard_pile: [Barrel]}
    steps:
      - Ann plays Study
      - expect: {Ann: {hand: [Anvil], discard_pile: [Study]}, Bob: {draw_pile: [Yak], discard_pile: [Barrel]}}

  - name: "states: a stolen card stays tapped until its new controller's turn"
    special_rules: [Things can be tapped., "At the start of your turn, untap your Things."]
    cards:
      - {title: Cow, type: Thing - Beast, text: "Tap this: gain 1 point."}
    players:
      Ann: {hand: [Rustle]}
      Bob: {table: [Cow]}
    states: {Cow: [tapped]}
    steps:
      - Ann plays Rustle
      - illegal: Ann uses Cow
      - Ann ends turn
      - expect: {turn: Bob, states: {Cow: [tapped]}}
      - Bob ends turn
      - Ann uses Cow
      - expect: {Ann: {table: [Cow], score: 1}}

  - name: "control: a stolen card keeps its damage, trades one lord for another, and may attack"
    special_rules:
      - Each player starts with 9 life. Damage to a player reduces their life.
      - Beasts have vigour. Damage to a Beast reduces its vigour.
      - Once per turn, each of your Beasts may attack an opponent.
      - A Beast can't attack on the turn it comes into play.
      - In an attack, the attacker deals damage equal to its vigour to the defender.
    cards:
      - {title: Ox, type: Thing - Beast, stats: {vigour: 4}}
      - {title: Hay, type: Thing, text: "Your Beasts get +1 vigour."}
      - {title: Oats, type: Thing, text: "Your Beasts get +3 vigour."}
    players:
      Ann: {hand: [Rustle], table: [Hay]}
      Bob: {table: [Ox, Oats]}
    damage: {Ox: 2}
    steps:
      - Ann plays Rustle
      - expect: {damage: {Ox: 2}, stats: {Ox: {vigour: 3}}}
      - Ann attacks Bob with Ox
      - expect: {Bob: {counters: {life: 6}}}

  - name: "attacks: a card may permit the very thing that a rule forbids, and one card blocks twice"
    special_rules:
      - Each player starts with 9 life. Damage to a player reduces their life.
      - Beasts have vigour. Damage to a Beast reduces its vigour.
      - Once per turn, each of your Beasts may attack an opponent.
      - A Beast can't attack on the turn it comes into play.
      - A player who is attacked may block with one of their Beasts.
      - In an attack, the attacker deals 1 damage to the defender.
    cards:
      - {title: Ox, type: Thing - Beast, stats: {vigour: 4}}
      - {title: Ram, type: Thing - Beast, stats: {vigour: 2}}
      - {title: Hare, type: Thing - Beast, stats: {vigour: 1}, text: "This can attack on the turn it comes into play."}
    players:
      Ann: {hand: [Hare], table: [Ram]}
      Bob: {table: [Ox]}
    steps:
      - Ann plays Hare
      - Ann attacks Bob with Hare
      - Bob blocks with Ox
      - Ann attacks Bob with Ram
      - Bob blocks with Ox
      - expect: {damage: {Ox: 2}, Bob: {counters: {life: 9}}}

  - name: "damage: it is doubled before it is reduced, whichever card came first"
    special_rules: [Each player starts with 9 life., Damage to a player reduces their life.]
    cards:
      - {title: Helm, type: Thing, text: "Damage to you is reduced by 1."}
      - {title: Hex, type: Thing, text: "Damage to you is doubled."}
      - {title: Zap, type: Action, text: "Deal 2 damage to an opponent."}
    players:
      Ann: {hand: [Zap]}
      Bob: {table: [Helm, Hex]}
    steps:
      - Ann plays Zap
      - expect: {Bob: {counters: {life: 6}}}

  - name: "types: a card can forbid what a rule lets be played in front of any player"
    special_rules: [Curses may be played in front of any player.]
    cards:
      - {title: Jinx, type: Thing - Curse}
      - {title: Ward, type: Thing, text: "Curses can't be played in front of you."}
    players:
      Ann: {hand: [Jinx]}
      Bob: {table: [Ward]}
      Cat: {}
    steps:
      - Ann plays Jinx
      - illegal: Ann chooses Bob
      - Ann chooses Cat
      - expect: {Bob: {table: [Ward]}, Cat: {table: [Jinx]}}

  - name: "types: a card that says in front of whom to play beats the rule's free choice"
    special_rules: [Curses may be played in front of any player.]
    cards:
      - {title: Jinx, type: Thing - Curse}
      - {title: Backfire, type: Action, text: "Play a Curse from your hand in front of yourself."}
    players:
      Ann: {hand: [Backfire, Jinx]}
      Bob: {}
    steps:
      - Ann plays Backfire
      - expect: {Ann: {table: [Jinx]}}

  - name: "costs: an ability with a price before its colon and another after it needs both"
    special_rules: [Each player starts with 1 energy and 2 gold.]
    cards:
      - {title: Forge, type: Thing, text: "Pay 1 energy: Spend 3 gold to gain 1 point."}
    players:
      Ann: {table: [Forge]}
      Bob: {}
    steps:
      - illegal: Ann uses Forge

  - name: "arrival: a destroyed card still knows which cards came after it"
    special_rules: [There is no hand limit.]
    cards:
      - {title: Ox, type: Thing - Beast, text: "When this is destroyed, return all your Things that came into play after it to your hand."}
    players:
      Ann: {hand: [Cull]}
      Bob: {table: [Anvil, Ox, Barrel]}
    steps:
      - Ann plays Cull
      - expect: {Bob: {table: [Anvil], hand: [Barrel]}}

  - name: "states: a card that has been destroyed is remembered as it was"
    special_rules: [A Beast can be asleep.]
    cards: [{title: Poach, type: Action, text: "Destroy a Beast. If it was asleep, gain 2 points."}]
    players: {Ann: {hand: [Poach]}, Bob: {table: [Yak]}}
    states: {Yak: [asleep]}
    steps:
      - Ann plays Poach
      - expect: {Ann: {score: 2}}

  - name: "stats: to have 3 is to have just 3, and to get 3 is to have 3 more"
    special_rules: [Beasts have vigour.]
    cards:
      - {title: Ox, type: Thing - Beast, stats: {vigour: 2}}
      - {title: Elk, type: Thing - Beast, stats: {vigour: 2}}
      - {title: Diet, type: Thing, text: Your Beasts have 3 vigour.}
      - {title: Feast, type: Thing, text: Your Beasts get 3 vigour.}
    players: {Ann: {table: [Ox, Diet]}, Bob: {table: [Elk, Feast]}}
    steps:
      - expect: {stats: {Ox: {vigour: 3}, Elk: {vigour: 5}}}

  - name: "attachments: a second verb with no subject is said of the host too"
    special_rules: [Gear is played onto one of your Beasts., Beasts have vigour.]
    cards:
      - {title: Ox, type: Thing - Beast, stats: {vigour: 2}}
      - {title: Pen, type: Thing - Gear, text: "The equipped Beast can't be stolen and gets +3 vigour."}
    players: {Ann: {hand: [Rustle]}, Bob: {table: [Ox, Pen]}}
    attached: {Pen: Ox}
    steps:
      - Ann plays Rustle
      - expect: {Bob: {table: [Ox, Pen]}, stats: {Ox: {vigour: 5}}}

  - name: "costs: paying when you play a card is a price, which a card can replace"
    special_rules: ["When you play a Beast, pay 5 hay."]
    cards: [{title: Fair, type: Thing, text: Your Beasts cost 2 hay.}]
    players:
      Ann: {hand: [Yak], counters: {hay: 3}}
      Bob: {hand: [Mole], table: [Fair], counters: {hay: 3}}
    steps:
      - illegal: Ann plays Yak
      - Ann ends turn
      - Bob plays Mole
      - expect: {Bob: {counters: {hay: 1}}}

  - name: "piles: taking a card from a row sets off what waits for that"
    special_rules:
      - The stall is a face-up row of one card from the draw pile.
      - Instead of playing an Action, you may take a card from the stall.
    cards: [{title: Till, type: Thing, text: "Whenever you take a card from the stall, gain 1 point."}]
    players: {Ann: {table: [Till]}, Bob: {}}
    piles: {stall: [Yak]}
    steps:
      - Ann uses rule 2
      - expect: {Ann: {hand: [Yak], score: 1}}

  - name: "tokens: a type that only its rules name has its corner"
    special_rules: ["Each Critter's corner lists its bite/bulk.", "An Egg token is a 0/2 Critter."]
    cards: [{title: Lay, type: Action, text: Put an Egg Critter token into play.}]
    players: {Ann: {hand: [Lay]}, Bob: {}}
    steps:
      - Ann plays Lay
      - expect: {Ann: {table: [Egg]}, stats: {Egg: {bite: 0, bulk: 2}}}

  - name: "costs: a manual card still costs what its text says"
    special_rules: [Each player starts with 2 hay., "To play a card, pay hay equal to its cost."]
    cards: [{title: Aria, type: Action, text: Cost 3. Sing., manual: true}]
    players: {Ann: {hand: [Aria]}, Bob: {}}
    steps:
      - illegal: Ann plays Aria

  - name: "costs: 'that much' is the stat that the rule has just named"
    special_rules: ["A Beast's corner shows its bulk. Pay that much hay when you play it."]
    cards: [{title: Ox, type: Thing - Beast, corner: "3"}]
    players: {Ann: {hand: [Ox], counters: {hay: 5}}, Bob: {}}
    steps:
      - Ann plays Ox
      - expect: {Ann: {counters: {hay: 2}}}

  - name: "limits: 'any other' is all the others"
    special_rules: ["When a Beast comes into play, any other Beast is destroyed."]
    players: {Ann: {hand: [Yak]}, Bob: {table: [Mole, Mole]}}
    steps:
      - Ann plays Yak
      - expect: {Ann: {table: [Yak]}, Bob: {table: []}}

  - name: "costs: a card played for free needs no gold, and uses none"
    special_rules: [Each player starts with 1 gold., "To play a card, pay gold equal to its cost."]
    cards:
      - {title: Tower, type: Thing, stats: {cost: 5}}
      - {title: Favour, type: Action, text: "Play a Thing without paying its cost."}
    players: {Ann: {hand: [Favour, Tower]}, Bob: {}}
    steps:
      - illegal: Ann plays Tower
      - Ann plays Favour
      - expect: {Ann: {table: [Tower], counters: {gold: 1}}}

  - name: "piles: a card is bought for its own cost, and only if that can be paid"
    special_rules:
      - Each player starts with 3 gold.
      - "To play a card, pay gold equal to its cost."
      - The stall is a face-up row of two cards from the draw pile.
      - "Once per turn, you may take a card from the stall by paying gold equal to its cost."
    cards:
      - {title: Tower, type: Thing, stats: {cost: 5}}
      - {title: Hut, type: Thing, stats: {cost: 2}}
    players: {Ann: {}, Bob: {counters: {gold: 1}}}
    piles: {stall: [Tower, Hut]}
    steps:
      - Ann uses rule 4
      - Ann chooses Hut
      - expect: {Ann: {hand: [Hut], counters: {gold: 1}}}
      - Ann ends turn
      - illegal: Bob uses rule 4

  - name: "set-up: tokens can start in play"
    special_rules:
      - A Lamb token is a Beast.
      - Each player starts with two Lamb tokens in play.
    rules: {hand_size: 1}
    start: shuffle
    players: {Ann: {}, Bob: {}}
    steps:
      - expect: {Ann: {table: [Lamb, Lamb]}, Bob: {table: [Lamb, Lamb]}}

  - name: "attacks: a rule about a stat passes over a defender that has no such stat"
    special_rules:
      - Beasts have bite and hide. Walls have height.
      - "Once per turn, each of your Beasts may attack an opponent's Thing."
      - "In an attack, if the attacker's bite is higher than the defender's hide, destroy the defender."
    cards:
      - {title: Wolf, type: Thing - Beast, stats: {bite: 2, hide: 1}}
      - {title: Dyke, type: Thing - Wall, stats: {height: 3}}
    players: {Ann: {table: [Wolf]}, Bob: {table: [Dyke]}}
    steps:
      - Ann attacks Dyke with Wolf
      - expect: {Bob: {table: [Dyke]}}

  - name: "verbs: the cards that a deck's own verb dealt with can be counted"
    special_rules: ["To shear a Beast, put a wool counter on it."]
    cards: [{title: Clip, type: Action, text: "Shear all Beasts. Gain 1 point for each Beast sheared."}]
    players: {Ann: {hand: [Clip], table: [Yak]}, Bob: {table: [Mole]}}
    steps:
      - Ann plays Clip
      - expect: {Ann: {score: 2}}

  - name: "attacks: a card that another wears out is destroyed by it, and by its controller"
    special_rules:
      - Beasts have bite and hide.
      - Damage to a Beast reduces its hide. A Beast with no hide is destroyed.
      - "Once per turn, each of your Beasts may attack an opponent's Beast."
      - "In an attack, the attacker and the defender each deal damage equal to their bite to the other."
      - "Whenever you destroy a Beast, gain 1 point."
    cards:
      - {title: Vole, type: Thing - Beast, stats: {bite: 1, hide: 1}}
      - {title: Wolf, type: Thing - Beast, stats: {bite: 2, hide: 3}, text: "Whenever this destroys a Beast, gain 5 points."}
    players: {Ann: {table: [Vole]}, Bob: {table: [Wolf]}}
    steps:
      - Ann attacks Wolf with Vole
      - expect: {Ann: {table: [], score: 0}, Bob: {score: 6}}

  - name: "attacks: a card can be safe from the very cards that a rule would have destroy it"
    special_rules:
      - "Once per turn, each of your Beasts may attack an opponent's Thing."
      - "In an attack, destroy the defender."
    cards: [{title: Fence, type: Thing, text: "This can't be destroyed by Beasts."}]
    players: {Ann: {table: [Yak, Mole]}, Bob: {table: [Fence, Anvil]}}
    steps:
      - Ann attacks Fence with Yak
      - Ann attacks Anvil with Mole
      - expect: {Bob: {table: [Fence]}}

  - name: "attacks: nobody attacks on their first turn"
    special_rules:
      - "Once per turn, each of your Beasts may attack an opponent's Thing."
      - "In an attack, destroy the defender."
      - Nobody may attack on their first turn.
    players: {Ann: {table: [Yak]}, Bob: {table: [Mole, Anvil]}}
    steps:
      - illegal: Ann attacks Anvil with Yak
      - Ann ends turn
      - illegal: Bob attacks Yak with Mole
      - Bob ends turn
      - Ann attacks Anvil with Yak
      - expect: {Bob: {table: [Mole]}}

  - name: "attacks: what comes after one waits until it is decided"
    special_rules:
      - "Once per turn, each of your Beasts may attack an opponent's Thing."
      - "In an attack, destroy the defender."
    cards: [{title: Bee, type: Thing - Beast, text: "After this attacks, destroy it."}]
    players: {Ann: {table: [Bee]}, Bob: {table: [Anvil]}}
    steps:
      - Ann attacks Anvil with Bee
      - expect: {Ann: {table: []}, Bob: {table: []}}

  - name: "damage: a card can ask whether its blow was the last"
    special_rules: [Beasts have hide., Damage to a Beast reduces its hide., A Beast with no hide is destroyed.]
    cards:
      - {title: Ox, type: Thing - Beast, stats: {hide: 3}}
      - {title: Sling, type: Action, text: "Deal 2 damage to a Beast. If it dies, gain 1 point."}
    players: {Ann: {hand: [Sling]}, Bob: {hand: [Sling], table: [Ox]}}
    steps:
      - Ann plays Sling
      - Ann ends turn
      - Bob plays Sling
      - expect: {Ann: {score: 0}, Bob: {score: 1, table: []}}

  - name: "attacks: what the defender takes is dealt by the attacker"
    special_rules:
      - Beasts have hide. Damage to a Beast reduces its hide. A Beast with no hide is destroyed.
      - "Once per turn, each of your Beasts may attack an opponent's Beast."
      - "In an attack, the defender takes damage equal to the attacker's hide."
    cards:
      - {title: Ox, type: Thing - Beast, stats: {hide: 3}}
      - {title: Ram, type: Thing - Beast, stats: {hide: 2}, text: "Deals 1 more damage to Beasts."}
    players: {Ann: {table: [Ram]}, Bob: {table: [Ox]}}
    steps:
      - Ann attacks Ox with Ram
      - expect: {Bob: {table: []}}

  - name: "keywords: being given one never weakens it"
    special_rules: ['Bounty N means "When this is destroyed, gain N points."']
    cards:
      - {title: Stag, type: Thing - Beast, text: Bounty 3.}
      - {title: Poster, type: Thing, text: Your Beasts have Bounty 1.}
      - {title: Cull, type: Action, text: Destroy all Beasts.}
    players: {Ann: {hand: [Cull], table: [Poster, Stag, Yak]}, Bob: {}}
    steps:
      - Ann plays Cull
      - expect: {Ann: {score: 4}}

  - name: "rules: a card that destroys itself has not destroyed another"
    special_rules: ["Whenever one of your Beasts destroys another Beast, gain 1 point."]
    cards: [{title: Moth, type: Thing - Beast, text: "Action: Destroy a Beast."}]
    players: {Ann: {table: [Moth]}, Bob: {table: [Yak]}}
    steps:
      - Ann uses Moth
      - Ann chooses Moth
      - expect: {Ann: {score: 0, table: []}}

  - name: "winning: the draw pile can run out in the middle of a draw"
    special_rules: ["When the draw pile runs out, the player with the most points wins."]
    cards: [{title: Forage, type: Action, text: Draw three cards.}]
    draw_pile: [Yak]
    discard_pile: [Mole, Anvil, Barrel]
    players: {Ann: {hand: [Forage], score: 1}, Bob: {}}
    steps:
      - Ann plays Forage
      - expect: {winners: [Ann]}

  - name: "attachments: what is said of the host follows one that is moved"
    special_rules: [Beasts have hide.]
    cards:
      - {title: Ox, type: Thing - Beast, stats: {hide: 3}}
      - {title: Ram, type: Thing - Beast, stats: {hide: 2}}
      - {title: Fleece, type: Thing, text: "Attach to a Beast. That Beast can't be destroyed."}
      - {title: Shear, type: Action, text: "Attach Fleece to Ram. Destroy all Beasts."}
    players: {Ann: {hand: [Fleece, Shear], table: [Ox, Ram]}, Bob: {}}
    steps:
      - Ann plays Fleece
      - Ann chooses Ox
      - Ann plays Shear
      - expect: {Ann: {table: [Ram, Fleece]}}

  - name: "attachments: another host is not the one that it has"
    special_rules: [Gear is played onto a Beast.]
    cards:
      - {title: Bell, type: Thing - Gear, text: "Action: Attach this to another Beast."}
    players: {Ann: {table: [Yak, Mole, Bell]}, Bob: {}}
    attached: {Bell: Yak}
    steps:
      - Ann uses Bell
      - expect: {attached: {Bell: Mole}}

  - name: "damage: this deals it to the other card, and not to itself"
    special_rules: [Beasts have hide., Damage to a Beast reduces its hide., A Beast with no hide is destroyed.]
    cards:
      - {title: Gander, type: Thing - Beast, stats: {hide: 1}, text: "Whenever an opponent plays a Beast, this deals 2 damage to it."}
      - {title: Ox, type: Thing - Beast, stats: {hide: 2}}
    players: {Ann: {hand: [Ox]}, Bob: {table: [Gander]}}
    steps:
      - Ann plays Ox
      - expect: {Ann: {table: []}, Bob: {table: [Gander]}}

  - name: "stats: one that is a price can change, if another rule reads it"
    special_rules:
      - Beasts have bulk.
      - Each player starts with 5 oats.
      - To play a Beast, pay oats equal to its bulk.
      - At the end of your turn, gain points equal to the total bulk of your Beasts.
    cards:
      - {title: Ox, type: Thing - Beast, stats: {bulk: 2}}
      - {title: Trough, type: Thing, text: Your Beasts get +1 bulk.}
    players: {Ann: {table: [Ox, Trough]}, Bob: {}}
    steps:
      - Ann ends turn
      - expect: {Ann: {score: 3}}

  - name: "set-up: a card that nobody controls is one that you don't"
    special_rules: ["The Anvil starts in play, controlled by nobody."]
    cards: [{title: Claim, type: Action, text: Steal a Thing you don't control., copies: 200}]
    players: {Ann: {}, Bob: {}}
    start: shuffle
    steps:
      - Ann plays Claim
      - expect: {Ann: {table: [Anvil]}}

  - name: "states: those that are woken are those that get the rest"
    special_rules: [Beasts can be asleep., Beasts have hide.]
    cards:
      - {title: Ox, type: Thing - Beast, stats: {hide: 3}}
      - {title: Dawn, type: Action, text: Each of your asleep Beasts is no longer asleep and gets +1 hide this turn.}
      - {title: Dusk, type: Thing, text: All Beasts become asleep.}
    players: {Ann: {hand: [Dusk, Dawn], table: [Ox]}, Bob: {}}
    steps:
      - Ann plays Dusk
      - Ann plays Dawn
      - expect: {stats: {Ox: {hide: 4}}}

  - name: "damage: it can be taken from some cards and not from others"
    special_rules: [Beasts have hide., Damage to a Beast reduces its hide.]
    cards:
      - {title: Ox, type: Thing - Beast, stats: {hide: 5}, text: This can't take damage from Actions.}
      - {title: Prod, type: Action, text: Deal 2 damage to Ox.}
      - {title: Goad, type: Thing, text: Deal 1 damage to Ox.}
    players: {Ann: {hand: [Prod, Goad], table: [Ox]}, Bob: {}}
    steps:
      - Ann plays Prod
      - Ann plays Goad
      - expect: {damage: {Ox: 1}}

  - name: "states: a card that doesn't untap stays tapped"
    special_rules: [Things can be tapped., "At the start of your turn, untap your Things."]
    cards: [{title: Sloth, type: Thing - Beast, text: This doesn't untap.}]
    players: {Ann: {}, Bob: {table: [Sloth, Yak]}}
    states: {Sloth: [tapped], Yak: [tapped]}
    steps:
      - Ann ends turn
      - expect: {states: {Sloth: [tapped], Yak: []}}

  - name: "damage: a type or a player is no other card"
    special_rules: [Beasts have hide., Damage to a Beast reduces its hide., Each player starts with 9 heart., Damage to a player reduces their heart.]
    cards:
      - {title: Ox, type: Thing - Beast, stats: {hide: 5}}
      - {title: Ram, type: Thing - Beast - Sheep, stats: {hide: 5}}
      - {title: Fence, type: Thing, text: Actions can't deal damage to Sheep or players.}
      - {title: Hail, type: Action, text: Deal 1 damage to each Beast and each player.}
    players: {Ann: {hand: [Hail], table: [Ox, Ram, Fence]}, Bob: {}}
    steps:
      - Ann plays Hail
      - expect: {damage: {Ox: 1, Ram: 0}, Bob: {counters: {heart: 9}}}

  - name: "damage: a response reaches a card that is still being played"
    special_rules: [Beasts have hide., Damage to a Beast reduces its hide.]
    cards:
      - {title: Ox, type: Thing - Beast, stats: {hide: 5}}
      - {title: Snare, type: Action, text: Play when an opponent plays a Beast. Deal 2 damage to it.}
    players: {Ann: {hand: [Ox]}, Bob: {hand: [Snare]}}
    steps:
      - Ann plays Ox
      - Bob plays Snare
      - expect: {Ann: {table: [Ox]}, damage: {Ox: 2}}

  - name: "attacks: a card that lived only while it was attacking is destroyed afterwards"
    special_rules:
      - Beasts have hide.
      - Damage to a Beast reduces its hide. A Beast with no hide is destroyed.
      - Once per turn, each of your Beasts may attack an opponent's Beast.
      - In an attack, deal 2 damage to the attacker.
    cards:
      - {title: Ox, type: Thing - Beast, stats: {hide: 5}}
      - {title: Ram, type: Thing - Beast, stats: {hide: 1}, text: This gets +2 hide while it is attacking.}
    players: {Ann: {table: [Ram]}, Bob: {table: [Ox]}}
    steps:
      - Ann attacks Ox with Ram
      - expect: {Ann: {table: []}}

  - name: "damage: an Action that deals the last of it is what destroys the card"
    special_rules: [Beasts have hide., Damage to a Beast reduces its hide. A Beast with no hide is destroyed.]
    cards:
      - {title: Ox, type: Thing - Beast, stats: {hide: 2}, text: "When this is destroyed by an Action, gain 3 points."}
      - {title: Prod, type: Action, text: Deal 2 damage to Ox.}
    players: {Ann: {hand: [Prod]}, Bob: {table: [Ox]}}
    steps:
      - Ann plays Prod
      - expect: {Bob: {table: [], score: 3}}

  - name: "damage: a card that had none is not healed"
    special_rules: [Beasts have hide., Damage to a Beast reduces its hide.]
    cards:
      - {title: Ox, type: Thing - Beast, stats: {hide: 5}}
      - {title: Ram, type: Thing - Beast, stats: {hide: 5}}
      - {title: Vet, type: Action, text: Heal all your Beasts. Gain 1 point for each Beast healed.}
    players: {Ann: {hand: [Vet], table: [Ox, Ram]}, Bob: {}}
    damage: {Ox: 2}
    steps:
      - Ann plays Vet
      - expect: {Ann: {score: 1}}

  - name: "verbs: to do one twice is to do it to one player"
    special_rules: ["To fleece a player, they lose 1 point."]
    cards: [{title: Shears, type: Action, text: Fleece an opponent twice.}]
    players: {Ann: {hand: [Shears]}, Bob: {}, Cy: {}}
    steps:
      - Ann plays Shears
      - Ann chooses Cy
      - expect: {Bob: {score: 0}, Cy: {score: -2}}

  - name: "damage: a card that can't be destroyed does not die"
    special_rules: [Beasts have hide., Damage to a Beast reduces its hide., A Beast with no hide is destroyed.]
    cards:
      - {title: Ox, type: Thing - Beast, stats: {hide: 1}, text: This can't be destroyed.}
      - {title: Sling, type: Action, text: "Deal 2 damage to a Beast. If it dies, gain 1 point."}
    players: {Ann: {hand: [Sling]}, Bob: {table: [Ox]}}
    steps:
      - Ann plays Sling
      - expect: {Ann: {score: 0}, Bob: {table: [Ox]}}

  - name: "damage: a card that has gone back to a hand had what it had"
    special_rules: [Beasts have hide., Damage to a Beast reduces its hide.]
    cards:
      - {title: Ox, type: Thing - Beast, stats: {hide: 5}}
      - {title: Rest, type: Action, text: Return a damaged friendly Beast to your hand. Gain 1 point for each point of damage it had.}
    players: {Ann: {hand: [Rest], table: [Ox]}, Bob: {}}
    damage: {Ox: 3}
    steps:
      - Ann plays Rest
      - expect: {Ann: {hand: [Ox], score: 3}}

  - name: "attachments: its controller, after a ban on the host, is the host's"
    special_rules: [Curses are Things. Curses are played onto a Beast., Beasts can be asleep.]
    cards:
      - {title: Hex, type: Curse, text: "The attached Beast can't be stolen. At the start of its controller's turn, they lose 1 point."}
    players: {Ann: {table: [Hex]}, Bob: {table: [Yak]}}
    attached: {Hex: Yak}
    steps:
      - Ann ends turn
      - expect: {Ann: {score: 0}, Bob: {score: -1}}

  - name: "triggers: the outcome of a flip belongs to each of two events"
    special_rules: [Beasts can be asleep.]
    cards:
      - {title: Owl, type: Thing - Beast, text: "Whenever this is stolen or you draw a card, flip a coin. On heads, it is now asleep."}
    players: {Ann: {hand: [Rustle]}, Bob: {table: [Owl]}}
    coins: [heads]
    steps:
      - Ann plays Rustle
      - expect: {Ann: {table: [Owl]}, states: {Owl: [asleep]}}

  - name: "verbs: what is given after a deck's own verb is no token of its name"
    special_rules: [Each player starts with 5 oats., "To shear a Beast, gain 1 point."]
    cards:
      - {title: Ewe, type: Thing - Beast, text: "When this is sheared, the opponent with the most oats must give you 3 of them."}
      - {title: Clip, type: Action, text: Shear a Beast.}
    players: {Ann: {hand: [Clip], table: [Ewe]}, Bob: {}}
    steps:
      - Ann plays Clip
      - expect: {Ann: {counters: {oats: 8}}, Bob: {counters: {oats: 2}}}

  - name: "piles: a row is filled from its own pile, and stays short when that is empty"
    special_rules:
      - Beasts form a separate face-down pile called the fold.
      - The pen is a row of two cards from the fold.
    cards:
      - {title: Round Up, type: Action, text: Take two cards from the pen.}
    players: {Ann: {hand: [Round Up]}, Bob: {}}
    piles: {pen: [Yak, Yak], fold: [Mole]}
    draw_pile: [Anvil]
    steps:
      - Ann plays Round Up
      - expect: {Ann: {hand: [Yak, Yak]}, piles: {pen: [Mole], fold: []}, draw_pile: [Anvil]}

  - name: "damage: a Thing that asks as it arrives whether its blow was the last asks once"
    special_rules: [Beasts have hide., Damage to a Beast reduces its hide., A Beast with no hide is destroyed.]
    cards:
      - {title: Ox, type: Thing - Beast, stats: {hide: 1}}
      - {title: Wolf, type: Thing - Beast, stats: {hide: 2}, text: "When you play this, deal 1 damage to another Beast. If it dies, this gets +2 hide."}
    players: {Ann: {hand: [Wolf]}, Bob: {table: [Ox]}}
    steps:
      - Ann plays Wolf
      - expect: {Bob: {table: []}, stats: {Wolf: {hide: 4}}}

  - name: "states: how a card was is how it was before a deck's own verb"
    special_rules: [Beasts can be asleep., "To rouse a Beast, it is no longer asleep."]
    cards:
      - {title: Whistle, type: Action, text: "Rouse a Beast. If it was asleep, gain 2 points."}
    players: {Ann: {hand: [Whistle]}, Bob: {hand: [Whistle], table: [Yak]}}
    states: {Yak: [asleep]}
    steps:
      - Ann plays Whistle
      - Ann ends turn
      - Bob plays Whistle
      - expect: {Ann: {score: 2}, Bob: {score: 0}}

  - name: "attachments: the other Beasts are those other than its host"
    special_rules: [Gear is played onto one of your Beasts., Beasts have vigour.]
    cards:
      - {title: Ox, type: Thing - Beast, stats: {vigour: 2}}
      - {title: Ram, type: Thing - Beast, stats: {vigour: 2}}
      - {title: Bell, type: Thing - Gear, text: "The attached Beast gets +2 vigour. Your other Beasts get -1 vigour."}
    players: {Ann: {table: [Ox, Ram, Bell]}, Bob: {}}
    attached: {Bell: Ox}
    steps:
      - expect: {stats: {Ox: {vigour: 4}, Ram: {vigour: 1}}}

  - name: "states: a card that asks whether its target was already so can pick one that was"
    special_rules: [Beasts can be asleep.]
    cards:
      - {title: Lull, type: Action, text: "A Beast becomes asleep. If it is already asleep, destroy it."}
    players: {Ann: {hand: [Lull]}, Bob: {hand: [Lull], table: [Yak]}}
    steps:
      - Ann plays Lull
      - expect: {Bob: {table: [Yak]}, states: {Yak: [asleep]}}
      - Ann ends turn
      - Bob plays Lull
      - expect: {Bob: {table: []}}

  - name: "the past: each player is asked about what they had themselves"
    cards:
      - {title: Flood, type: Action, text: "Destroy all Things. Each player gains 1 point for each Thing they had. Each player who had a Beast gains 10 points."}
    players: {Ann: {hand: [Flood], table: [Anvil]}, Bob: {table: [Yak, Mole, Barrel]}, Cat: {}}
    steps:
      - Ann plays Flood
      - expect: {Ann: {score: 1}, Bob: {score: 13}, Cat: {score: 0}}

  - name: "the past: who had the most, and more than you, is as it was before the step"
    cards:
      - {title: Flood, type: Action, text: "Destroy all Things. The player who had the most Things gains 2 points. Choose an opponent. If they had more Things than you, gain 1 point."}
    players: {Ann: {hand: [Flood], table: [Anvil]}, Bob: {table: [Yak, Mole]}}
    steps:
      - Ann plays Flood
      - expect: {Ann: {score: 1}, Bob: {score: 2}}

  - name: "verbs: a card that a verb is forbidden on is not counted among those it was done to"
    special_rules: ["To shear a Beast, gain 1 wool.", Beasts can be wet., Wet Beasts can't be sheared.]
    cards:
      - {title: Fair, type: Action, text: "Shear all your Beasts. Gain 1 point for each one sheared."}
    players: {Ann: {hand: [Fair], table: [Yak, Mole]}, Bob: {}}
    states: {Yak: [wet]}
    steps:
      - Ann plays Fair
      - expect: {Ann: {score: 1}}

  - name: "tokens: one verb creates two kinds, or either of them"
    special_rules: [A Calf token is a Beast., A Lamb token is a Beast.]
    cards:
      - {title: Spring, type: Action, text: "Create a Calf token and a Lamb token."}
      - {title: Birth, type: Action, text: "Create a Calf token or a Lamb token."}
    players: {Ann: {hand: [Spring]}, Bob: {hand: [Birth]}}
    steps:
      - Ann plays Spring
      - Ann ends turn
      - Bob plays Birth
      - Bob chooses create a Lamb token
      - expect: {Ann: {table: [Calf, Lamb]}, Bob: {table: [Lamb]}}

  - name: "for each: only the cards that were moved are counted"
    cards:
      - {title: Rock, type: Thing - Beast, text: "This can't be destroyed."}
      - {title: Plague, type: Action, text: "Destroy all Beasts. Gain 1 point for each. Shuffle all Beasts in the discard pile into the deck, and gain 10 points for each."}
    players: {Ann: {hand: [Plague]}, Bob: {table: [Yak, Mole, Rock]}}
    steps:
      - Ann plays Plague
      - expect: {Ann: {score: 22}, Bob: {table: [Rock]}}

  - name: "abilities: a payment is no cost if the card says what happens when it can't be made"
    special_rules: [Each player starts with 0 gold.]
    cards:
      - {title: Clerk, type: Thing, text: "Action: Pay 1 gold and draw a card. If you can't pay, destroy this."}
    players: {Ann: {table: [Clerk]}, Bob: {}}
    steps:
      - Ann uses Clerk
      - expect: {Ann: {table: []}}

  - name: "names: a card that discards itself from play by its title takes no other copy"
    cards:
      - {title: Helmet, type: Thing, text: "If a Beast you control would be destroyed, discard Helmet from play instead."}
    players: {Ann: {hand: [Cull], table: [Helmet]}, Bob: {table: [Yak, Helmet]}}
    steps:
      - Ann plays Cull
      - expect: {Ann: {table: [Helmet]}, Bob: {table: [Yak]}}
