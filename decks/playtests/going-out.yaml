# Cards for going out, and for stopping it.
deck: magic-numbers

cards:
  - {title: Spare 1, type: Action}  # a blank to hold, so that a play is not going out

playtests:
  - name: Hole in One pays for going out
    magic_number: 40
    players:
      Ann: {hand: [Tricycle], table: [Hole in One]}
      Bob: {}
    steps:
      - Ann plays Tricycle
      - expect: {round_ended: out, Ann: {score: 12}}

  - name: Inbox Zero pays for each card cleared, and that is going out
    magic_number: 40
    players:
      Ann: {hand: [Inbox Zero, Tricycle, Cloud Nine]}
      Bob: {}
    steps:
      - Ann plays Inbox Zero
      - Ann chooses Tricycle
      - Ann chooses Cloud Nine
      - expect: {round_ended: out, Ann: {score: 6}}

  - name: Third Wheel brings one more Thing along
    magic_number: 40
    players:
      Ann: {hand: [Third Wheel, Tricycle, Cloud Nine]}
      Bob: {}
    steps:
      - Ann plays Third Wheel
      - Ann plays Tricycle
      - illegal: Ann plays Cloud Nine

  - name: Two Weeks' Notice turns a card into points
    magic_number: 40
    players:
      Ann: {hand: [Deep Six], table: [Two Weeks' Notice]}
      Bob: {}
    steps:
      - Ann uses Two Weeks' Notice
      - expect: {Ann: {score: 3, hand: []}, round_ended: false}

  - name: One-Man Band allows a second Action
    magic_number: 40
    players:
      Ann: {hand: [Count to Ten, Ten Percent Off, Deep Six], table: [One-Man Band]}
      Bob: {}
    steps:
      - Ann plays Count to Ten
      - Ann plays Ten Percent Off
      - illegal: Ann plays Deep Six

  - name: Four-Poster Bed pays when someone else goes out
    magic_number: 40
    players:
      Ann: {hand: [Tricycle]}
      Bob: {table: [Four-Poster Bed]}
    steps:
      - Ann plays Tricycle
      - expect: {Ann: {score: 3}, Bob: {score: 10}}

  - name: Three-Line Whip keeps short hands in
    magic_number: 40
    players:
      Ann: {hand: [Three-Line Whip, Spare 1]}
      Bob: {hand: [Spare 1, Spare 1]}
      Cy: {hand: [Spare 1, Spare 1, Spare 1]}
    draw_pile: [Tricycle, Cloud Nine]
    steps:
      - Ann plays Three-Line Whip
      - expect: {Ann: {hand_size: 1}, Bob: {hand_size: 3}, Cy: {hand_size: 3}}

  - name: Second Wind trades one card for two
    magic_number: 40
    players:
      Ann: {hand: [Deep Six], table: [Second Wind]}
      Bob: {}
    draw_pile: [Tricycle, Cloud Nine]
    steps:
      - Ann uses Second Wind
      - expect: {Ann: {hand: [Tricycle, Cloud Nine]}, discard_pile: [Deep Six]}

  - name: One for the Road allows a second Thing
    magic_number: 40
    players:
      Ann: {hand: [One for the Road, Tricycle, Cloud Nine]}
      Bob: {}
    steps:
      - Ann plays Tricycle
      - Ann plays One for the Road
      - Ann plays Cloud Nine
      - expect: {round_ended: out, Ann: {score: 12}}

  - name: Eighteen Holes may stop at one card
    magic_number: 40
    players:
      Ann: {hand: [Eighteen Holes, Tricycle, Cloud Nine]}
      Bob: {}
    steps:
      - Ann plays Eighteen Holes
      - Ann chooses Tricycle
      - Ann declines
      - expect: {Ann: {hand: [Cloud Nine]}}

  - name: Twenty-Four Seven allows two more Actions
    magic_number: 40
    players:
      Ann: {hand: [Twenty-Four Seven, Count to Ten, Ten Percent Off, Deep Six]}
      Bob: {}
    steps:
      - Ann plays Twenty-Four Seven
      - Ann plays Count to Ten
      - Ann plays Ten Percent Off
      - illegal: Ann plays Deep Six

  - name: Thirteenth Labour loads an opponent's hand
    magic_number: 40
    players:
      Ann: {hand: [Thirteenth Labour, Spare 1]}
      Bob: {}
    draw_pile: [Tricycle, Cloud Nine]
    steps:
      - Ann plays Thirteenth Labour
      - expect: {Bob: {hand: [Tricycle, Cloud Nine]}}

  - name: Four Corners passes cards at the same moment
    magic_number: 40
    players:
      Ann: {hand: [Four Corners, Tricycle]}
      Bob: {hand: [Cloud Nine]}
      Cy: {hand: [Six-Pack]}
    steps:
      - Ann plays Four Corners
      - expect: {Ann: {hand: [Six-Pack]}, Bob: {hand: [Tricycle]}, Cy: {hand: [Cloud Nine]}}

  - name: Seven-Year Itch swaps hands
    magic_number: 40
    players:
      Ann: {hand: [Seven-Year Itch, Tricycle]}
      Bob: {hand: [Cloud Nine, Six-Pack]}
    steps:
      - Ann plays Seven-Year Itch
      - expect: {Ann: {hand: [Cloud Nine, Six-Pack]}, Bob: {hand: [Tricycle]}}

  - name: Twenty Questions takes the card you pick
    magic_number: 40
    players:
      Ann: {hand: [Twenty Questions]}
      Bob: {hand: [Cloud Nine, Tricycle]}
    steps:
      - Ann plays Twenty Questions
      - Ann chooses Cloud Nine
      - expect: {Ann: {hand: [Cloud Nine]}, Bob: {hand: [Tricycle]}}

  - name: Twelve Days of Christmas gives a last card away
    magic_number: 40
    players:
      Ann: {hand: [Twelve Days of Christmas, Tricycle]}
      Bob: {}
    steps:
      - Ann plays Twelve Days of Christmas
      - expect: {round_ended: out, Ann: {score: 2}, Bob: {hand: [Tricycle]}}

  - name: Take Five skips an opponent
    magic_number: 40
    players:
      Ann: {hand: [Take Five, Deep Six]}
      Bob: {}
      Cy: {}
    steps:
      - Ann plays Take Five
      - Ann chooses Bob
      - Ann ends turn
      - expect: {turn: Cy}

  - name: Twenty-One Gun Salute costs everyone a card
    magic_number: 40
    players:
      Ann: {hand: [Twenty-One Gun Salute, Tricycle, Six-Pack]}
      Bob: {hand: [Cloud Nine, Elevenses]}
    steps:
      - Ann plays Twenty-One Gun Salute
      - Ann chooses Tricycle
      - Bob chooses Cloud Nine
      - expect: {Ann: {hand: [Six-Pack]}, Bob: {hand: [Elevenses]}}
