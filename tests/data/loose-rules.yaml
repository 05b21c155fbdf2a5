# Playtests of special rules as people put them, with much left to go without saying; model-written.
game: dvorak
rules: {draw_per_turn: 0}
special_rules:
  - Knights and Saplings are Things. Lances are Things that are played onto a Knight.
  - Players have Honour and Coin. Honour starts at 10 and Coin starts at 3.
  - No player can have more than 12 Honour.
  - You may play any number of cards on your turn, as long as you can pay for them.
  - A Knight's corner shows its Might and its Grit, written Might/Grit.
  - Damage stays on a Thing from turn to turn. A Thing with damage equal to or greater than its Grit is destroyed.
  - On your turn, you may tap a Knight to attack an opponent. Your Knights untap at the start of your turn.
  - The defending player may block with one of their untapped Knights.
  - If the attack is blocked, the attacker and blocker deal damage to each other equal to their Might. Otherwise the defender loses Honour equal to the attacker's Might.
cards:
  - {title: Squire, type: Knight, corner: 1/3, copies: 2}
  - {title: Baron, type: Knight, corner: 3/4}
  - {title: Pike, type: Lance}
  - {title: Acorn, type: Sapling, copies: 2}
  - {title: Dart, type: Action, text: Deal 2 damage to a Knight., copies: 2}
playtests:
  - name: "damage that is measured against a stat leaves the stat as it is"
    players: {Ann: {hand: [Dart, Dart], table: [Acorn]}, Bob: {table: [Baron]}}
    steps:
      - Ann plays Dart
      - expect: {stats: {Baron: {might: 3, grit: 4}}, damage: {Baron: 2}}
      - Ann plays Dart
      - expect: {Ann: {table: [Acorn]}, Bob: {table: []}}

  - name: "an attack that is not blocked costs the player, and one that is costs the cards"
    players: {Ann: {table: [Baron]}, Bob: {table: [Squire]}}
    steps:
      - Ann uses rule 7
      - Bob declines
      - expect: {Bob: {counters: {honour: 7, coin: 3}}, states: {Baron: [tapped]}}
      - Ann ends turn
      - Bob ends turn
      - Ann uses rule 7
      - Bob blocks with Squire
      - expect: {Bob: {table: [], counters: {honour: 7, coin: 3}}, damage: {Baron: 1}}

  - name: "a blocker is blocking for that attack alone"
    players: {Ann: {table: [Squire, Squire]}, Bob: {table: [Baron]}}
    steps:
      - Ann uses rule 7
      - Bob blocks with Baron
      - expect: {states: {Baron: []}}
      - Ann uses rule 7
      - Bob declines
      - expect: {Bob: {counters: {honour: 9, coin: 3}}}

  - name: "destroyed in an attack is not destroyed at any other time"
    cards: [{title: Page, type: Knight, corner: 1/1, text: "When this is destroyed in combat, gain 2 Coin.", copies: 2}]
    players: {Ann: {hand: [Dart], table: [Baron]}, Bob: {table: [Page, Page]}}
    steps:
      - Ann plays Dart
      - Ann chooses Page
      - Ann uses rule 7
      - Bob blocks with Page
      - expect: {Bob: {table: [], counters: {honour: 10, coin: 5}}}

  - name: "a word that stands alone on a card is a keyword once a rule uses it"
    special_rules: [Knights with Shy can't attack.]
    cards: [{title: Hermit, type: Knight, corner: 5/5, text: Shy.}]
    players: {Ann: {table: [Hermit]}, Bob: {}}
    steps:
      - expect: {stats: {Hermit: {might: 5, grit: 5, shy: 1}}}

  - name: "a trait holds as soon as its condition does"
    special_rules: ["A Sapling is grown if it has at least 2 ring counters."]
    cards: [{title: Rain, type: Action, text: "Put a ring counter on each of your Saplings. Gain 1 Coin for each grown Sapling you control.", copies: 2}]
    players: {Ann: {hand: [Rain, Rain], table: [Acorn, Acorn]}, Bob: {}}
    steps:
      - Ann plays Rain
      - expect: {Ann: {counters: {honour: 10, coin: 3}}}
      - Ann plays Rain
      - expect: {Ann: {counters: {honour: 10, coin: 5}}}

  - name: "two cards that reach a number together are each dealt with"
    special_rules: ["When a Sapling has 1 ring counter, destroy it and its controller gains 1 Coin."]
    cards: [{title: Rain, type: Action, text: Put a ring counter on each Sapling.}]
    players: {Ann: {hand: [Rain], table: [Acorn]}, Bob: {table: [Acorn]}}
    steps:
      - Ann plays Rain
      - expect: {Ann: {table: [], counters: {honour: 10, coin: 4}}, Bob: {table: [], counters: {honour: 10, coin: 4}}}

  - name: "a rule's bargain can be struck again and again"
    special_rules: [You may discard a card to gain 1 Coin.]
    players: {Ann: {hand: [Dart, Dart]}, Bob: {}}
    steps:
      - Ann uses rule 10
      - Ann uses rule 10
      - illegal: Ann uses rule 10
      - expect: {Ann: {hand: [], counters: {honour: 10, coin: 5}}}

  - name: "a pile that starts empty takes what is put there"
    special_rules: [There is a face-up pile called the dungeon., Destroyed Knights go to the dungeon instead of the discard pile.]
    cards: [{title: Pardon, type: Action, text: Put a Knight from the dungeon into play.}]
    players: {Ann: {hand: [Dart, Dart, Pardon]}, Bob: {table: [Squire]}}
    steps:
      - Ann plays Dart
      - Ann plays Dart
      - expect: {discard_pile: [Dart, Dart]}
      - Ann plays Pardon
      - expect: {Ann: {table: [Squire]}}

  - name: "the game ends after its rounds, and the next sentence says who wins"
    special_rules: [The game ends after two rounds. Whoever has the most Coin wins.]
    players: {Ann: {counters: {coin: 4}}, Bob: {}}
    steps:
      - Ann ends turn
      - Bob ends turn
      - Ann ends turn
      - expect: {winners: []}
      - Bob ends turn
      - expect: {winners: [Ann]}

  - name: "a second of a kind that each player has one of replaces their own first"
    special_rules: ["Each player may control only one Sapling. If you play a second, destroy the first."]
    cards: [{title: Oak, type: Sapling}, {title: Elm, type: Sapling}, {title: Graft, type: Action, text: Steal a Sapling.}]
    players: {Ann: {hand: [Oak, Graft], table: [Acorn]}, Bob: {table: [Elm]}}
    steps:
      - Ann plays Oak
      - expect: {Ann: {table: [Oak]}, Bob: {table: [Elm]}}
      - Ann plays Graft
      - Ann chooses Elm
      - expect: {Ann: {table: [Elm]}, Bob: {table: []}}

  - name: "a stat that the cards give needs no rule of its own, and the cheapest goes by it"
    special_rules: ["To play a Sapling, pay its price in Coin."]
    cards:
      - {title: Oak, type: Sapling, stats: {price: 2}}
      - {title: Elm, type: Sapling, stats: {price: 1}}
      - {title: Axe, type: Action, text: Destroy the cheapest Sapling.}
    players: {Ann: {hand: [Oak, Axe]}, Bob: {table: [Elm]}}
    steps:
      - Ann plays Oak
      - Ann plays Axe
      - expect: {Ann: {table: [Oak], counters: {honour: 10, coin: 1}}, Bob: {table: []}}

  - name: "players go by another name, and count in dollars"
    special_rules: [Each lord starts with $5., "At the start of each lord's turn, that lord gains $1."]
    players: {Ann: {}, Bob: {}}
    steps:
      - Ann ends turn
      - expect: {Bob: {counters: {honour: 10, coin: 3, dollars: 6}}}

  - name: "a state that a rule only uses comes with its opposite and its verb"
    special_rules: [Saplings come into play asleep.]
    cards: [{title: Dawn, type: Action, text: Wake up a Sapling. Gain 1 Coin for each awake Sapling you control.}]
    players: {Ann: {hand: [Acorn, Acorn, Dawn]}, Bob: {}}
    steps:
      - Ann plays Acorn
      - Ann plays Acorn
      - Ann plays Dawn
      - Ann chooses Acorn
      - expect: {Ann: {counters: {honour: 10, coin: 4}}}

  - name: "cards that cannot get counters get none"
    special_rules: [Saplings come into play with one ring counter., Knights cannot get ring counters.]
    cards: [{title: Rain, type: Action, text: Put a ring counter on each Thing. Destroy all Things with 2 ring counters. Destroy all Knights with a ring counter.}]
    players: {Ann: {hand: [Acorn, Rain], table: [Baron]}, Bob: {}}
    steps:
      - Ann plays Acorn
      - Ann plays Rain
      - expect: {Ann: {table: [Baron]}}

  - name: "a stat that only some types give is asked of no other"
    special_rules: ["At the end of your turn, gain Coin equal to the total yield of your Things."]
    cards: [{title: Mill, type: Thing - Farm, stats: {yield: 2}}]
    players: {Ann: {table: [Mill, Acorn]}, Bob: {}}
    steps:
      - Ann ends turn
      - expect: {Ann: {counters: {honour: 10, coin: 5}}}
