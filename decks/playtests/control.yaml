# Cards that change who controls a Thing, destroy one or protect one.
deck: magic-numbers

cards:
  - {title: Spare 1, type: Action}  # a blank to hold, so that a play is not going out

playtests:
  - name: Double Agent changes sides
    magic_number: 40
    players:
      Ann: {table: [Double Agent]}
      Bob: {table: [Six-Pack, Tricycle, Cloud Nine]}
    steps:
      - Ann uses Double Agent
      - illegal: Ann chooses Cloud Nine
      - Ann chooses Six-Pack
      - expect: {Ann: {table: [Six-Pack]}, Bob: {table: [Double Agent, Tricycle, Cloud Nine]}}

  - name: One-Trick Pony does its trick once
    magic_number: 40
    players:
      Ann: {table: [One-Trick Pony]}
      Bob: {table: [Six-Pack, Cloud Nine]}
    steps:
      - Ann uses One-Trick Pony
      - expect: {Ann: {table: [Six-Pack]}, discard_pile: [One-Trick Pony]}

  - name: Four Walls keeps thieves out
    magic_number: 40
    players:
      Ann: {hand: [Five-Finger Discount, Spare 1]}
      Bob: {table: [Four Walls, Tricycle]}
    steps:
      - Ann plays Five-Finger Discount
      - illegal: Ann chooses Tricycle
      - expect: {Bob: {table: [Four Walls, Tricycle]}}

  - name: Three Little Pigs must be blown down first
    magic_number: 40
    players:
      Ann: {hand: [Deep Six, Spare 1], table: [Tricycle]}
      Bob: {table: [Three Little Pigs, Cloud Nine]}
    steps:
      - Ann plays Deep Six
      - illegal: Ann chooses Cloud Nine
      - Ann chooses Three Little Pigs
      - expect: {Bob: {table: [Cloud Nine]}}

  - name: Nine Lives goes home instead of dying
    magic_number: 40
    players:
      Ann: {hand: [Deep Six, Spare 1]}
      Bob: {table: [Nine Lives]}
    steps:
      - Ann plays Deep Six
      - expect: {Bob: {table: [], hand: [Nine Lives]}}

  - name: Octopus draws for its controller when destroyed
    magic_number: 40
    players:
      Ann: {hand: [Deep Six, Spare 1]}
      Bob: {table: [Octopus]}
    draw_pile: [Tricycle, Cloud Nine]
    steps:
      - Ann plays Deep Six
      - expect: {Bob: {table: [], hand: [Tricycle, Cloud Nine]}}

  - name: Third-Party Insurance pays for a stranger's loss
    magic_number: 40
    players:
      Ann: {hand: [Deep Six, Spare 1]}
      Bob: {table: [Third-Party Insurance]}
      Cy: {table: [Cloud Nine]}
    steps:
      - Ann plays Deep Six
      - Ann chooses Cloud Nine
      - expect: {Bob: {score: 3}}

  - name: Four Horsemen takes a Thing from everyone
    magic_number: 40
    players:
      Ann: {hand: [Four Horsemen, Spare 1], table: [Tricycle]}
      Bob: {table: [Cloud Nine]}
    steps:
      - Ann plays Four Horsemen
      - Ann chooses Tricycle
      - expect: {Ann: {table: [Four Horsemen]}, Bob: {table: []}}

  - name: Five-Finger Discount takes only what fits in a pocket
    magic_number: 40
    players:
      Ann: {hand: [Five-Finger Discount, Spare 1]}
      Bob: {table: [Six-Pack, Tricycle, Cloud Nine]}
    steps:
      - Ann plays Five-Finger Discount
      - illegal: Ann chooses Cloud Nine
      - Ann chooses Six-Pack
      - expect: {Ann: {table: [Six-Pack]}}

  - name: Two-Way Street exchanges two Things
    magic_number: 40
    players:
      Ann: {hand: [Two-Way Street, Spare 1], table: [Tricycle]}
      Bob: {table: [Cloud Nine]}
    steps:
      - Ann plays Two-Way Street
      - expect: {Ann: {table: [Cloud Nine]}, Bob: {table: [Tricycle]}}

  - name: Nine-Tenths of the Law borrows for the turn
    magic_number: 40
    players:
      Ann: {hand: [Nine-Tenths of the Law, Deep Six]}
      Bob: {table: [Cloud Nine]}
    steps:
      - Ann plays Nine-Tenths of the Law
      - expect: {Ann: {table: [Cloud Nine]}}
      - Ann ends turn
      - expect: {Bob: {table: [Cloud Nine]}}

  - name: Nine-Tenths of the Law scores the loan if the round ends first
    magic_number: 40
    players:
      Ann: {hand: [Nine-Tenths of the Law]}
      Bob: {table: [Cloud Nine]}
    steps:
      - Ann plays Nine-Tenths of the Law
      - expect: {Ann: {score: 9}, Bob: {score: 0}}

  - name: Forty Thieves costs two cards
    magic_number: 40
    players:
      Ann: {hand: [Forty Thieves, Tricycle, Six-Pack, Cloud Nine]}
      Bob: {table: [Dodecahedron]}
    steps:
      - Ann plays Forty Thieves
      - Ann chooses Tricycle
      - Ann chooses Six-Pack
      - expect: {Ann: {table: [Dodecahedron], hand: [Cloud Nine]}}

  - name: Forty Thieves can't be played on credit
    magic_number: 40
    players:
      Ann: {hand: [Forty Thieves, Tricycle]}
      Bob: {table: [Dodecahedron]}
    steps:
      - illegal: Ann plays Forty Thieves

  - name: Six Degrees of Separation takes only a 6
    magic_number: 40
    players:
      Ann: {hand: [Six Degrees of Separation, Spare 1]}
      Bob: {table: [Six-Pack, Tricycle]}
    steps:
      - Ann plays Six Degrees of Separation
      - expect: {Ann: {table: [Six-Pack]}}

  - name: Secondhand Shop sells a Thing for 7
    magic_number: 40
    players:
      Ann: {hand: [Secondhand Shop, Spare 1], table: [Tricycle]}
      Bob: {}
    steps:
      - Ann plays Secondhand Shop
      - expect: {Ann: {score: 7, table: []}, Bob: {table: [Tricycle]}}

  - name: Thirty-Day Trial lasts until your next turn
    magic_number: 40
    players:
      Ann: {hand: [Thirty-Day Trial, Deep Six]}
      Bob: {hand: [Cloud Nine, Spare 1], table: [Six-Pack]}
    steps:
      - Ann plays Thirty-Day Trial
      - Ann ends turn
      - Bob plays Cloud Nine
      - expect: {Ann: {table: [Six-Pack]}}
      - Bob ends turn
      - expect: {Ann: {table: []}}

  - name: Deep Six destroys a Thing
    magic_number: 40
    players:
      Ann: {hand: [Deep Six, Spare 1]}
      Bob: {table: [Cloud Nine]}
    steps:
      - Ann plays Deep Six
      - expect: {tally: 0, discard_pile: [Deep Six, Cloud Nine]}

  - name: Friday the 13th strikes the largest Thing, even yours
    magic_number: 40
    players:
      Ann: {hand: [Friday the 13th, Spare 1], table: [Dodecahedron]}
      Bob: {table: [Cloud Nine]}
    steps:
      - Ann plays Friday the 13th
      - expect: {Ann: {table: []}, Bob: {table: [Cloud Nine]}}

  - name: Three's a Crowd thins only crowded tables
    magic_number: 40
    players:
      Ann: {hand: [Three's a Crowd, Spare 1], table: [Tricycle, Tricycle]}
      Bob: {table: [Tricycle, Six-Pack, Cloud Nine]}
    steps:
      - Ann plays Three's a Crowd
      - Bob chooses Six-Pack
      - expect: {Ann: {table: [Tricycle, Tricycle]}, Bob: {table: [Tricycle, Cloud Nine]}}

  - name: Catch-22 lets the victim choose
    magic_number: 40
    players:
      Ann: {hand: [Catch-22, Spare 1]}
      Bob: {table: [Cloud Nine]}
    draw_pile: [Tricycle, Six-Pack]
    steps:
      - Ann plays Catch-22
      - Bob chooses sacrifice
      - expect: {Bob: {table: [], hand: []}}

  - name: Back to Square One returns a Thing to its controller
    magic_number: 40
    players:
      Ann: {hand: [Back to Square One, Spare 1]}
      Bob: {table: [Cloud Nine]}
    steps:
      - Ann plays Back to Square One
      - expect: {Bob: {table: [], hand: [Cloud Nine]}}

  - name: Tenpin Bowling knocks down the small Things
    magic_number: 40
    players:
      Ann: {hand: [Tenpin Bowling, Spare 1], table: [Tricycle]}
      Bob: {table: [Twice in Day, Connect Four]}
    steps:
      - Ann plays Tenpin Bowling
      - expect: {Ann: {table: []}, Bob: {table: [Connect Four]}}

  - name: A Stitch in Time Saves Nine mends a Thing
    magic_number: 40
    players:
      Ann: {hand: [A Stitch in Time Saves Nine]}
      Bob: {}
    discard_pile: [Cloud Nine, Deep Six]
    steps:
      - Ann plays A Stitch in Time Saves Nine
      - expect: {Ann: {hand: [Cloud Nine]}}

  - name: Ten Green Bottles spares its player
    magic_number: 40
    players:
      Ann: {hand: [Ten Green Bottles, Spare 1], table: [Tricycle]}
      Bob: {table: [Cloud Nine, Six-Pack]}
      Cy: {table: [Elevenses]}
    steps:
      - Ann plays Ten Green Bottles
      - Bob chooses Six-Pack
      - expect: {Ann: {table: [Tricycle]}, Bob: {table: [Cloud Nine]}, Cy: {table: []}}

  - name: Twelve-Step Programme lets a Thing arrive again
    magic_number: 40
    players:
      Ann: {hand: [Penny Pincher, Twelve-Step Programme, Deep Six]}
      Bob: {score: 5}
    steps:
      - Ann plays Penny Pincher
      - Ann plays Twelve-Step Programme
      - Ann plays Penny Pincher
      - expect: {Ann: {score: 2}, Bob: {score: 3}}
