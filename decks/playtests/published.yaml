# The published cards, and the partner of Six of X...
deck: magic-numbers

cards:
  - {title: Spare 1, type: Action}  # a blank to hold, so that a play is not going out

playtests:
  - name: One of a Kind bars a second Thing of one value
    magic_number: 40
    players:
      Ann: {hand: [Connect Four, Tricycle], table: [Four-Letter Word]}
      Bob: {table: [One of a Kind]}
    steps:
      - illegal: Ann plays Connect Four
      - Ann plays Tricycle
      - expect: {tally: 8}

  - name: Two Hearts Beat As One draws for you, then for them
    magic_number: 40
    players:
      Ann: {hand: [Two Hearts Beat As One]}
      Bob: {}
      Cy: {}
    draw_pile: [Tricycle, Cloud Nine]
    steps:
      - Ann plays Two Hearts Beat As One
      - Ann chooses Cy
      - expect: {Ann: {hand: [Tricycle]}, Cy: {hand: [Cloud Nine]}, Bob: {hand: []}}

  - name: Third Man In takes the blow for another Thing
    magic_number: 40
    players:
      Ann: {hand: [Deep Six, Spare 1]}
      Bob: {table: [Third Man In, Cloud Nine]}
    draw_pile: [Tricycle]
    steps:
      - Ann plays Deep Six
      - Ann chooses Cloud Nine
      - Bob uses Third Man In
      - expect: {Bob: {table: [Cloud Nine], hand: [Tricycle]}}

  - name: Four-Eyes stays with the only player wearing glasses
    magic_number: 40
    players:
      Ann: {hand: [Four-Eyes], facts: [wearing glasses]}
      Bob: {}
    draw_pile: [Tricycle]
    steps:
      - Ann plays Four-Eyes
      - expect: {Ann: {table: [Four-Eyes], hand: [Tricycle]}, tally: 4}

  - name: Hi-Five, refused, stops Actions
    magic_number: 40
    players:
      Ann: {table: [Hi-Five]}
      Bob: {hand: [Deep Six]}
    steps:
      - Ann uses Hi-Five
      - Bob declines
      - Ann ends turn
      - illegal: Bob plays Deep Six

  - name: Six of X... wins the round beside a stolen partner
    cards: [{title: Half-a-Dozen of Y, type: Thing}]  # blank, or its own text would do it
    magic_number: 40
    players:
      Ann: {hand: [Six of X..., Six Degrees of Separation, Spare 1]}
      Bob: {table: [Half-a-Dozen of Y]}
    steps:
      - Ann plays Six Degrees of Separation
      - Ann plays Six of X...
      - expect: {round_ended: card, Ann: {score: 24}}

  - name: Half-a-Dozen of Y can't follow its partner from one hand
    cards: [{title: Six of X..., type: Thing}]
    magic_number: 40
    players:
      Ann: {hand: [Six of X..., Half-a-Dozen of Y]}
      Bob: {hand: [Tricycle, Spare 1]}
    steps:
      - Ann plays Six of X...
      - Ann ends turn
      - Bob plays Tricycle
      - Bob ends turn
      - illegal: Ann plays Half-a-Dozen of Y

  - name: Lucky 7 draws two
    magic_number: 40
    players:
      Ann: {hand: [Lucky 7]}
      Bob: {}
    draw_pile: [Tricycle, Cloud Nine]
    steps:
      - Ann plays Lucky 7
      - Ann chooses draw
      - expect: {Ann: {hand: [Tricycle, Cloud Nine]}}
