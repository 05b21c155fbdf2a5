# Cards that score.
deck: magic-numbers

cards:
  - {title: Spare 1, type: Action}  # a blank to hold, so that a play is not going out

playtests:
  - name: Penny Pincher takes a point from each opponent
    magic_number: 40
    players:
      Ann: {hand: [Penny Pincher, Spare 1]}
      Bob: {score: 5}
      Cy: {score: 5}
    steps:
      - Ann plays Penny Pincher
      - expect: {Ann: {score: 2}, Bob: {score: 4}, Cy: {score: 4}}

  - name: One-Armed Bandit pays on a 5 and charges on a 4
    magic_number: 40
    players:
      Ann: {table: [One-Armed Bandit]}
      Bob: {hand: [Tricycle, Spare 1]}
    dice: [5, 4]
    steps:
      - Ann uses One-Armed Bandit
      - expect: {Ann: {score: 7}}
      - Ann ends turn
      - Bob plays Tricycle
      - Bob ends turn
      - Ann uses One-Armed Bandit
      - expect: {Ann: {score: 6}}

  - name: Four-Leaf Clover pays on heads
    magic_number: 40
    players:
      Ann: {table: [Four-Leaf Clover]}
      Bob: {}
    coins: [heads]
    steps:
      - Ann uses Four-Leaf Clover
      - expect: {Ann: {score: 3}}

  - name: Five-Year Plan pays on your turn only
    magic_number: 40
    players:
      Ann: {table: [Five-Year Plan]}
      Bob: {}
    steps:
      - Ann ends turn
      - expect: {Ann: {score: 1}, Bob: {score: 0}}

  - name: Goody Two-Shoes pays whoever was last before the scoring
    magic_number: 40
    players:
      Ann: {hand: [Cloud Nine], table: [Goody Two-Shoes], score: 4}
      Bob: {table: [Goody Two-Shoes], score: 5}
    steps:
      - Ann plays Cloud Nine
      - expect: {Ann: {score: 21}, Bob: {score: 13}}

  - name: Three Musketeers raises your other Things
    magic_number: 40
    players:
      Ann: {hand: [Three Musketeers], table: [Tricycle, Cloud Nine]}
      Bob: {table: [Six-Pack]}
    steps:
      - Ann plays Three Musketeers
      - expect: {tally: 23, Ann: {score: 17}, Bob: {score: 6}}

  - name: Two Peas in a Pod pays beside another 2
    magic_number: 40
    players:
      Ann: {hand: [Two Peas in a Pod, Spare 1], table: [Twice in Day]}
      Bob: {}
    steps:
      - Ann plays Two Peas in a Pod
      - expect: {Ann: {score: 6}}

  - name: Two Peas in a Pod does not count itself
    magic_number: 40
    players:
      Ann: {hand: [Two Peas in a Pod, Spare 1]}
      Bob: {table: [Twice in Day]}
    steps:
      - Ann plays Two Peas in a Pod
      - expect: {Ann: {score: 0}}

  - name: Five-Star Review pays two players
    magic_number: 40
    players:
      Ann: {hand: [Five-Star Review, Spare 1]}
      Bob: {}
      Cy: {}
    steps:
      - Ann plays Five-Star Review
      - Ann chooses Cy
      - expect: {Ann: {score: 3}, Bob: {score: 0}, Cy: {score: 3}}

  - name: Ten-Gallon Hat pays for hats
    magic_number: 40
    players:
      Ann: {hand: [Ten-Gallon Hat, Spare 1]}
      Bob: {facts: [wearing a hat]}
    steps:
      - Ann plays Ten-Gallon Hat
      - expect: {Ann: {score: 0}, Bob: {score: 2}}

  - name: Three-Ring Circus pays for an Action
    magic_number: 40
    players:
      Ann: {hand: [Count to Ten, Spare 1], table: [Three-Ring Circus]}
      Bob: {}
    steps:
      - Ann plays Count to Ten
      - expect: {Ann: {score: 2}}

  - name: Three-Ring Circus pays for a cancelled Action, and play goes on
    magic_number: 40
    players:
      Ann: {hand: [Count to Ten, Tricycle, Spare 1], table: [Three-Ring Circus]}
      Bob: {hand: [Zero Tolerance, Spare 1]}
    steps:
      - Ann plays Count to Ten
      - Bob plays Zero Tolerance
      - Ann plays Tricycle
      - expect: {Ann: {score: 2}, tally: 6}

  - name: First Edition gathers dust and value
    magic_number: 40
    players:
      Ann: {hand: [First Edition, Deep Six]}
      Bob: {hand: [Tricycle, Spare 1]}
    steps:
      - Ann plays First Edition
      - expect: {tally: 1}
      - Ann ends turn
      - Bob plays Tricycle
      - Bob ends turn
      - expect: {tally: 6, counters_on: {First Edition: 1}}

  - name: Sixpence in the Pudding pays for a Thing on top
    magic_number: 40
    players:
      Ann: {hand: [Sixpence in the Pudding, Spare 1]}
      Bob: {}
    draw_pile: [Tricycle]
    steps:
      - Ann plays Sixpence in the Pudding
      - expect: {Ann: {score: 2}, draw_pile: [Tricycle]}

  - name: Hat Trick pays for three Things
    magic_number: 40
    players:
      Ann: {hand: [Hat Trick, Spare 1], table: [Tricycle, Six-Pack, Cloud Nine]}
      Bob: {}
    steps:
      - Ann plays Hat Trick
      - expect: {Ann: {score: 6}}

  - name: Double or Nothing doubles the score and not the tally
    magic_number: 40
    players:
      Ann: {hand: [Double or Nothing], table: [Cloud Nine]}
      Bob: {}
    coins: [heads]
    steps:
      - Ann plays Double or Nothing
      - expect: {tally: 9, Ann: {score: 18}}

  - name: Double or Nothing costs a Thing on tails
    magic_number: 40
    players:
      Ann: {hand: [Double or Nothing], table: [Cloud Nine]}
      Bob: {}
    coins: [tails]
    steps:
      - Ann plays Double or Nothing
      - expect: {Ann: {score: 0, table: []}}

  - name: One-Upmanship raises a Thing for tally and score
    magic_number: 40
    players:
      Ann: {hand: [One-Upmanship], table: [Cloud Nine]}
      Bob: {}
    steps:
      - Ann plays One-Upmanship
      - expect: {tally: 12, Ann: {score: 12}}

  - name: Pieces of Eight steals 2 points
    magic_number: 40
    players:
      Ann: {hand: [Pieces of Eight, Spare 1]}
      Bob: {score: 5}
    steps:
      - Ann plays Pieces of Eight
      - expect: {Ann: {score: 2}, Bob: {score: 3}}

  - name: Fifteen-Love pays whoever is last
    magic_number: 40
    players:
      Ann: {hand: [Fifteen-Love, Spare 1], score: 9}
      Bob: {score: 3}
    steps:
      - Ann plays Fifteen-Love
      - expect: {Ann: {score: 9}, Bob: {score: 8}}

  - name: Blackjack pays on 21
    magic_number: 40
    players:
      Ann: {hand: [Blackjack, Spare 1]}
      Bob: {table: [Dodecahedron, Cloud Nine]}
    steps:
      - Ann plays Blackjack
      - expect: {Ann: {score: 4}}

  - name: Blackjack is bust on 22
    magic_number: 40
    players:
      Ann: {hand: [Blackjack, Spare 1]}
      Bob: {table: [Dodecahedron, A Thin Dime]}
    steps:
      - Ann plays Blackjack
      - expect: {Ann: {score: 0}}

  - name: Dressed to the Nines pays for each of your Things
    magic_number: 40
    players:
      Ann: {hand: [Dressed to the Nines, Spare 1], table: [Tricycle, Six-Pack]}
      Bob: {table: [Cloud Nine]}
    steps:
      - Ann plays Dressed to the Nines
      - expect: {Ann: {score: 2}}
