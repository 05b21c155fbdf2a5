# Playtests of comparisons, blocks, first states and costs that meet; model-written.
game: dvorak
rules: {draw_per_turn: 0}
special_rules:
  - Ships and Ports are Things. Orders are Actions.
  - Each player starts with 10 morale and 5 gold.
  - You may play any number of cards each turn.
  - A Ship's corner shows its guns/hull.
  - Damage to a player reduces their morale. Damage to a Ship reduces its hull.
  - A Ship with no hull is destroyed.
playtests:
  - name: "only one each holds for a token"
    special_rules:
      - You can have only one Port. A new one replaces the old.
      - A Jetty token is a Port.
    cards:
      - {title: Cutter, type: Ship, corner: 2/3}
      - {title: Harbour, type: Port}
      - {title: Build, type: Order, text: Create a Jetty token.}
    players: {Ann: {hand: [Build], table: [Harbour]}, Bob: {}}
    steps:
      - Ann plays Build
      - expect: {Ann: {table: [Jetty]}}

  - name: "only one each goes by who gets the card"
    special_rules:
      - Curses are Things. Curses may be played in front of any player.
      - Each player may control only one Curse. A new one replaces the old.
    cards:
      - {title: Cutter, type: Ship, corner: 2/3}
      - {title: Harbour, type: Port}
      - {title: Wait, type: Order}
      - {title: Hex, type: Curse}
      - {title: Jinx, type: Curse}
      - {title: Pox, type: Curse}
    players: {Ann: {hand: [Hex], table: [Pox]}, Bob: {table: [Jinx]}}
    steps:
      - Ann plays Hex
      - Ann chooses Bob
      - expect: {Ann: {table: [Pox]}, Bob: {table: [Hex]}}

  - name: "two numbers are compared once, whatever comes of it"
    special_rules:
      - Once per turn, each of your Ships may attack an opponent or an opponent's Ship.
      - In an attack, the Ship with the higher hull takes 2 damage.
    cards:
      - {title: Cutter, type: Ship, corner: 2/3}
      - {title: Harbour, type: Port}
      - {title: Wait, type: Order}
      - {title: Tub, type: Ship, corner: 1/4}
    players: {Ann: {table: [Tub]}, Bob: {table: [Cutter]}}
    steps:
      - Ann attacks Cutter with Tub
      - expect: {damage: {Tub: 2, Cutter: 0}}

  - name: "an attack stays blocked when the blocker is gone"
    special_rules:
      - Once per turn, each of your Ships may attack an opponent or an opponent's Ship.
      - A player who is attacked may block with one of their Ships.
      - In an attack, the Ship with the lower guns is destroyed.
      - In an attack, if the attack is not blocked, the defending player loses 3 morale.
    cards:
      - {title: Raft, type: Ship, corner: 1/1}
      - {title: Titan, type: Ship, corner: 5/6}
      - {title: Harbour, type: Port}
      - {title: Wait, type: Order}
    players: {Ann: {table: [Titan]}, Bob: {table: [Raft]}}
    steps:
      - Ann attacks Bob with Titan
      - Bob blocks with Raft
      - expect: {Bob: {counters: {morale: 10, gold: 5}}}

  - name: "dice are rolled once for a comparison and its difference"
    special_rules:
      - Once per turn, each of your Ships may attack an opponent or an opponent's Ship.
      - In an attack, the Ship with the lower guns takes damage equal to the difference.
    cards:
      - {title: Cutter, type: Ship, corner: 2/3}
      - {title: Harbour, type: Port}
      - {title: Wait, type: Order}
      - {title: Blob, type: Ship, text: 'Guns 1d6, hull 3.'}
    players: {Ann: {table: [Blob]}, Bob: {table: [Cutter]}}
    dice: [3, 6, 6, 6]
    steps:
      - Ann attacks Cutter with Blob
      - expect: {damage: {Cutter: 1}}

  - name: "the costs of an attack add up"
    special_rules:
      - Once per turn, each of your Ships may attack an opponent or an opponent's Ship.
      - In an attack, the attacker deals damage equal to its guns to the defender.
      - Attacking costs 1 gold.
    cards:
      - {title: Cutter, type: Ship, corner: 2/3}
      - {title: Wait, type: Order}
      - {title: Toll, type: Port, text: Attacking you costs 2 gold.}
    players: {Ann: {table: [Cutter], counters: {gold: 2}}, Bob: {table: [Toll]}}
    steps:
      - illegal: Ann attacks Bob with Cutter

  - name: "an attack cannot be paid for below a floor"
    special_rules:
      - Once per turn, each of your Ships may attack an opponent or an opponent's Ship.
      - In an attack, the attacker deals damage equal to its guns to the defender.
      - Attacking costs 1 gold.
    cards:
      - {title: Cutter, type: Ship, corner: 2/3}
      - {title: Wait, type: Order}
      - {title: Bank, type: Port, text: Your gold can't go below 5.}
    players: {Ann: {table: [Cutter, Bank]}, Bob: {}}
    steps:
      - illegal: Ann attacks Bob with Cutter

  - name: "two tolls take two cards"
    special_rules:
      - To play a Ship, you must sacrifice a Port.
    cards:
      - {title: Cutter, type: Ship, corner: 2/3}
      - {title: Harbour, type: Port}
      - {title: Wait, type: Order}
      - {title: Tax, type: Thing, text: Opponents must sacrifice a Port to play a Ship.}
    players: {Ann: {table: [Harbour], hand: [Cutter]}, Bob: {table: [Tax]}}
    steps:
      - illegal: Ann plays Cutter

  - name: "a keyword that is given again shields again"
    special_rules:
      - Armor N means "Prevent the next N damage that would be dealt to this."
    cards:
      - {title: Titan, type: Ship, corner: 5/6}
      - {title: Harbour, type: Port}
      - {title: Bless, type: Order, text: A Ship gains Armor 2 until end of turn.}
      - {title: Shot, type: Order, text: Deal 2 damage to a Ship.}
    players: {Ann: {hand: [Bless, Bless, Shot, Shot], table: [Titan]}, Bob: {}}
    steps:
      - Ann plays Bless
      - Ann plays Shot
      - Ann ends turn
      - Bob ends turn
      - Ann plays Bless
      - Ann plays Shot
      - expect: {damage: {Titan: 0}}

  - name: "two shields on one card both hold from the start"
    special_rules:
    cards:
      - {title: Harbour, type: Port}
      - {title: Cat, type: Ship, corner: 1/9, text: 'The first time this would take damage, prevent it. Prevent the next 2 damage that would be dealt to this.'}
      - {title: Shot, type: Order, text: Deal 2 damage to a Ship.}
    players: {Ann: {hand: [Shot, Shot], table: [Cat]}, Bob: {}}
    steps:
      - Ann plays Shot
      - Ann plays Shot
      - expect: {damage: {Cat: 0}}

  - name: "a card may untap itself though a rule has it come in tapped"
    special_rules:
      - Ports come into play tapped.
    cards:
      - {title: Cutter, type: Ship, corner: 2/3}
      - {title: Wait, type: Order}
      - {title: Quick, type: Port, text: This comes into play untapped.}
    players: {Ann: {hand: [Quick]}, Bob: {}}
    steps:
      - Ann plays Quick
      - expect: {states: {Quick: []}}

  - name: "a card is in its first state before the effect goes on"
    special_rules:
      - Ships come into play asleep.
    cards:
      - {title: Raft, type: Ship, corner: 1/1}
      - {title: Harbour, type: Port}
      - {title: Go, type: Order, text: 'Put a Ship from your hand into play, then wake it.'}
    players: {Ann: {hand: [Go, Raft]}, Bob: {}}
    steps:
      - Ann plays Go
      - expect: {states: {Raft: []}}

  - name: "the difference is that of the comparison"
    special_rules:
      - Once per turn, each of your Ships may attack an opponent or an opponent's Ship.
      - In an attack, the Ship with the lower guns is destroyed, and its controller loses morale equal to the difference.
    cards:
      - {title: Raft, type: Ship, corner: 1/1}
      - {title: Harbour, type: Port}
      - {title: Wait, type: Order}
      - {title: Bully, type: Ship, corner: 4/3, text: This gets +1 guns for each enemy Ship.}
    players: {Ann: {table: [Bully]}, Bob: {table: [Raft]}}
    steps:
      - Ann attacks Raft with Bully
      - expect: {Bob: {counters: {morale: 6, gold: 5}}}

  - name: "the money sign means the money that the rules name"
    special_rules:
      - Each player starts with 20 money.
      - Playing a Ship costs $2.
    cards:
      - {title: Raft, type: Ship, corner: 1/1}
      - {title: Harbour, type: Port}
      - {title: Wait, type: Order}
    players: {Ann: {hand: [Raft]}, Bob: {}}
    steps:
      - Ann plays Raft

  - name: "what untaps at the start of your turn is yours"
    special_rules:
      - Ports untap at the start of your turn.
    cards:
      - {title: Cutter, type: Ship, corner: 2/3}
      - {title: Wait, type: Order}
      - {title: Mine, type: Port, text: 'Tap this: gain 1 gold.'}
    players: {Ann: {table: [Mine]}, Bob: {}}
    steps:
      - Ann uses Mine
      - Ann ends turn
      - expect: {states: {Mine: [tapped]}}

  - name: "a tie that is spoken of in the same sentence is a case of its own"
    special_rules:
      - Once per turn, each of your Ships may attack an opponent's Ship.
      - In an attack, the Ship with the lower guns is destroyed, and on a tie both are.
    cards:
      - {title: Cutter, type: Ship, corner: 2/3}
      - {title: Ketch, type: Ship, corner: 2/1}
      - {title: Harbour, type: Port}
      - {title: Wait, type: Order}
    players: {Ann: {table: [Cutter]}, Bob: {table: [Ketch]}}
    steps:
      - Ann attacks Ketch with Cutter
      - expect: {Ann: {table: []}, Bob: {table: []}}
