# Wordings that are easy to misread, each with the reading that is right.
game: dvorak
rules: {draw_per_turn: 0}
counters: [gold]
cards:
  - {title: Hen, type: Thing - Animal}
  - {title: Goat, type: Thing - Animal}
  - {title: Barn, type: Thing - Building}
  - {title: Cheer, type: Action, text: Gain 1 point.}

playtests:
  - name: A Thing given away as it is played stays on the table
    cards: [{title: Horse, type: Thing, text: "When you play this, give it to an opponent."}]
    players: {Ann: {hand: [Horse]}, Bob: {}}
    steps:
      - Ann plays Horse
      - expect: {Bob: {table: [Horse], hand: []}}

  - name: '"Anyone who cannot" is not about a player who was never told to'
    cards: [{title: Levy, type: Action, text: Each opponent sacrifices a Thing. Anyone who cannot loses 2 points.}]
    players: {Ann: {hand: [Levy]}, Bob: {table: [Hen]}, Cal: {}}
    steps:
      - Ann plays Levy
      - expect: {Ann: {score: 0}, Bob: {score: 0}, Cal: {score: -2}}

  - name: A payment is made in full or not at all
    cards: [{title: Toll, type: Action, text: "Each opponent pays you 2 gold. If they can't, they lose 1 point."}]
    players: {Ann: {hand: [Toll]}, Bob: {counters: {gold: 1}}, Cal: {counters: {gold: 2}}}
    steps:
      - Ann plays Toll
      - expect: {Ann: {counters: {gold: 2}}, Bob: {counters: {gold: 1}, score: -1}, Cal: {score: 0}}

  - name: An ability that opens with a payment needs it
    cards: [{title: Stall, type: Thing, text: "Action: Pay 3 gold and gain 5 points."}]
    players: {Ann: {table: [Stall], counters: {gold: 2}}, Bob: {}}
    steps:
      - illegal: Ann uses Stall

  - name: A price cannot be dodged by choosing one that cannot be paid
    cards: [{title: Rent, type: Thing, text: "At the start of your turn, pay 1 gold or destroy this card."}]
    players: {Ann: {table: [Rent]}, Bob: {}}
    steps:
      - illegal: Ann chooses pay
      - expect: {discard_pile: [Rent]}

  - name: '"Any Animals" means all that there are'
    cards: [{title: Cull, type: Action, text: Reveal your hand and discard any Animals in it.}]
    players: {Ann: {hand: [Cull, Hen, Goat, Barn]}, Bob: {}}
    steps:
      - Ann plays Cull
      - expect: {Ann: {hand: [Barn]}}

  - name: '"It" after "if you control an Animal" is one of them'
    cards: [{title: Feast, type: Action, text: "If you control an Animal, destroy it."}]
    players: {Ann: {hand: [Feast], table: [Hen, Goat]}, Bob: {}}
    steps:
      - Ann plays Feast
      - Ann chooses Goat
      - expect: {Ann: {table: [Hen]}}

  - name: '"Everyone else" leaves out the players just singled out'
    cards: [{title: Envy, type: Action, text: The player on your left gains 3 points. Everyone else gains 1 point.}]
    players: {Ann: {hand: [Envy]}, Bob: {}, Cal: {}}
    steps:
      - Ann plays Envy
      - expect: {Ann: {score: 1}, Bob: {score: 3}, Cal: {score: 1}}

  - name: Each mode reads the same earlier number
    cards: [{title: Dial, type: Action, text: Roll a die. Increase or reduce your score by that many.}]
    players: {Ann: {hand: [Dial]}, Bob: {}}
    dice: [4]
    steps:
      - Ann plays Dial
      - Ann chooses reduce
      - expect: {Ann: {score: -4}}

  - name: A cancelled Action still sets off triggers, and the turn goes on
    cards:
      - {title: Fan, type: Thing, text: "Whenever you play an Action, gain 2 points."}
      - {title: Veto, type: Action, text: Cancel an Action.}
    players: {Ann: {hand: [Cheer, Hen], table: [Fan]}, Bob: {hand: [Veto]}}
    steps:
      - Ann plays Cheer
      - Bob plays Veto
      - Ann plays Hen
      - expect: {Ann: {score: 2, table: [Fan, Hen]}}

  - name: A card played by another card is really played, and uses no allowance
    cards: [{title: Gamble, type: Action, text: Draw a card and play it.}]
    players: {Ann: {hand: [Gamble]}, Bob: {}}
    draw_pile: [Cheer]
    steps:
      - Ann plays Gamble
      - expect: {Ann: {score: 1, hand: []}, discard_pile: [Cheer, Gamble]}

  - name: A player who is immune to Actions is passed over
    cards:
      - {title: Cloak, type: Thing, text: You are immune to Actions.}
      - {title: Tax, type: Action, text: Each opponent loses 2 points.}
    players: {Ann: {hand: [Tax]}, Bob: {table: [Cloak]}, Cal: {}}
    steps:
      - Ann plays Tax
      - expect: {Bob: {score: 0}, Cal: {score: -2}}

  - name: A hand can be guarded against taking
    cards:
      - {title: Safe, type: Thing, text: Opponents can't take cards from your hand.}
      - {title: Pilfer, type: Action, text: Take a card from an opponent's hand.}
    players: {Ann: {hand: [Pilfer]}, Bob: {hand: [Hen], table: [Safe]}}
    steps:
      - Ann plays Pilfer
      - expect: {Bob: {hand: [Hen]}}

  - name: Plays can be limited to one a turn
    cards: [{title: Curfew, type: Thing, text: No player may play more than one card per turn.}]
    players: {Ann: {hand: [Hen, Cheer]}, Bob: {hand: [Goat], table: [Curfew]}}
    steps:
      - Ann plays Hen
      - illegal: Ann plays Cheer
      - Ann ends turn
      - Bob plays Goat

  - name: Two chosen players swap hands
    cards: [{title: Meddle, type: Action, text: Choose two opponents. They swap hands.}]
    players: {Ann: {hand: [Meddle]}, Bob: {hand: [Hen]}, Cal: {hand: [Goat]}}
    steps:
      - Ann plays Meddle
      - Ann chooses Cal
      - expect: {Bob: {hand: [Goat]}, Cal: {hand: [Hen]}}

  - name: A new target goes to the card that was answered, not to the answer's own choice
    cards:
      - {title: Fine, type: Action, text: Target opponent loses 2 points.}
      - title: Dodge
        type: Action
        text: Play when an Action targets you. Choose a new target for that Action. Destroy a Thing.
    players: {Ann: {hand: [Fine], table: [Hen, Goat]}, Bob: {hand: [Dodge]}, Cal: {}}
    steps:
      - Ann plays Fine
      - Ann chooses Bob
      - Bob plays Dodge
      - Bob chooses Goat
      - expect: {Ann: {table: [Hen]}, Bob: {score: 0}, Cal: {score: -2}}

  - name: A response can guard a player and their Things at once
    cards:
      - {title: Fine, type: Action, text: Target opponent loses 2 points.}
      - {title: Smash, type: Action, text: Destroy a Thing.}
      - {title: Nope, type: Action, text: Cancel an Action that targets you or one of your Things.}
    players: {Ann: {hand: [Fine, Smash]}, Bob: {hand: [Nope, Nope], table: [Hen]}}
    steps:
      - Ann plays Fine
      - Bob plays Nope
      - Ann ends turn
      - Bob ends turn
      - Ann plays Smash
      - Bob plays Nope
      - expect: {Bob: {score: 0, table: [Hen], hand: []}}

  - name: One of their own is a Thing of theirs
    cards:
      - title: Grudge
        type: Action
        text: Destroy a Thing you control. Each opponent in the game destroys one of their own.
    players: {Ann: {hand: [Grudge], table: [Barn]}, Bob: {hand: [Goat], table: [Hen]}}
    steps:
      - Ann plays Grudge
      - expect: {Ann: {table: []}, Bob: {hand: [Goat], table: []}}

  - name: What nobody gets to do is forbidden
    cards: [{title: Hush, type: Thing, text: Nobody gets to play Actions.}]
    players: {Ann: {hand: [Cheer, Hen]}, Bob: {table: [Hush]}}
    steps:
      - illegal: Ann plays Cheer
      - Ann plays Hen
