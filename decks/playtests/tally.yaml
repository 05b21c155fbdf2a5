# Cards that mind the tally and the Magic Number.
deck: magic-numbers

cards:
  - {title: Spare 1, type: Action}  # a blank to hold, so that a play is not going out

playtests:
  - name: Wooden Nickel scores without being tallied
    magic_number: 40
    players:
      Ann: {hand: [Wooden Nickel]}
      Bob: {table: [Tricycle]}
    steps:
      - Ann plays Wooden Nickel
      - expect: {tally: 3, Ann: {score: 5}}

  - name: Seven Seas raises the Magic Number while it stays
    magic_number: 40
    players:
      Ann: {hand: [Seven Seas, Deep Six, Spare 1]}
      Bob: {}
    steps:
      - Ann plays Seven Seas
      - expect: {magic_number: 47}
      - Ann plays Deep Six
      - expect: {magic_number: 40}

  - name: Four-Minute Mile brings the finish closer
    magic_number: 17
    players:
      Ann: {hand: [Four-Minute Mile, Spare 1]}
      Bob: {table: [Cloud Nine]}
    steps:
      - Ann plays Four-Minute Mile
      - expect: {magic_number: 13, round_ended: number}

  - name: Second Hand moves the tally and no score
    magic_number: 13
    players:
      Ann: {table: [Second Hand]}
      Bob: {table: [Cloud Nine]}
    steps:
      - Ann uses Second Hand
      - Ann chooses increase
      - expect: {tally: 13, Ann: {score: 2}, Bob: {score: 9}}

  - name: Nine to Five runs the tally up on your turn only
    magic_number: 40
    players:
      Ann: {table: [Nine to Five]}
      Bob: {}
    steps:
      - expect: {tally: 14}
      - Ann ends turn
      - expect: {tally: 14}

  - name: Eleventh Hour waits for a hand of four
    magic_number: 40
    players:
      Ann: {hand: [Eleventh Hour, Spare 1, Spare 1, Spare 1, Count to Ten]}
      Bob: {}
    steps:
      - illegal: Ann plays Eleventh Hour
      - Ann plays Count to Ten
      - Ann plays Eleventh Hour
      - expect: {Ann: {table: [Eleventh Hour]}}

  - name: Two-Minute Warning pays within 10 of the finish
    magic_number: 12
    players:
      Ann: {hand: [Two-Minute Warning, Spare 1]}
      Bob: {}
    steps:
      - Ann plays Two-Minute Warning
      - expect: {Ann: {score: 5}}

  - name: Two-Minute Warning pays nothing 11 away
    magic_number: 13
    players:
      Ann: {hand: [Two-Minute Warning, Spare 1]}
      Bob: {}
    steps:
      - Ann plays Two-Minute Warning
      - expect: {Ann: {score: 0}}

  - name: Third Umpire moves the Magic Number
    magic_number: 40
    players:
      Ann: {table: [Third Umpire]}
      Bob: {}
    steps:
      - Ann uses Third Umpire
      - Ann chooses reduce
      - expect: {magic_number: 37}

  - name: Seventh-Inning Stretch lengthens the round and every hand
    magic_number: 40
    players:
      Ann: {hand: [Seventh-Inning Stretch]}
      Bob: {}
    draw_pile: [Tricycle, Cloud Nine]
    steps:
      - Ann plays Seventh-Inning Stretch
      - expect: {magic_number: 45, Ann: {hand: [Tricycle]}, Bob: {hand: [Cloud Nine]}}

  - name: The Whole Nine Yards adds 9 to the Magic Number
    magic_number: 40
    players:
      Ann: {hand: [The Whole Nine Yards, Spare 1]}
      Bob: {}
    steps:
      - Ann plays The Whole Nine Yards
      - expect: {magic_number: 49}

  - name: Up to Eleven lands the tally on the Magic Number for the whole table
    magic_number: 13
    players:
      Ann: {hand: [Up to Eleven], table: [Tricycle]}
      Bob: {table: [Cloud Nine]}
    steps:
      - Ann plays Up to Eleven
      - Ann chooses increase
      - expect: {round_ended: out, Ann: {score: 13}, Bob: {score: 9}}

  - name: Ten Percent Off takes 10 from the Magic Number
    magic_number: 40
    players:
      Ann: {hand: [Ten Percent Off, Spare 1]}
      Bob: {}
    steps:
      - Ann plays Ten Percent Off
      - expect: {magic_number: 30}

  - name: Count to Ten calms the tally
    magic_number: 40
    players:
      Ann: {hand: [Count to Ten, Spare 1]}
      Bob: {table: [Dodecahedron]}
    steps:
      - Ann plays Count to Ten
      - expect: {tally: 2}

  - name: Nineteen to the Dozen hurries the tally
    magic_number: 40
    players:
      Ann: {hand: [Nineteen to the Dozen, Spare 1]}
      Bob: {table: [Tricycle]}
    steps:
      - Ann plays Nineteen to the Dozen
      - expect: {tally: 10}

  - name: Twenty-Twenty Hindsight lowers the Magic Number by up to 6
    magic_number: 40
    players:
      Ann: {hand: [Twenty-Twenty Hindsight, Spare 1]}
      Bob: {}
    steps:
      - Ann plays Twenty-Twenty Hindsight
      - illegal: Ann chooses 7
      - Ann chooses 4
      - expect: {magic_number: 36}

  - name: Twelfth Night ends the round for a short hand
    magic_number: 40
    players:
      Ann: {hand: [Twelfth Night, Spare 1, Spare 1], table: [Tricycle]}
      Bob: {}
    steps:
      - Ann plays Twelfth Night
      - expect: {round_ended: card, Ann: {score: 3}}

  - name: Twelfth Night does nothing for a long one
    magic_number: 40
    players:
      Ann: {hand: [Twelfth Night, Spare 1, Spare 1, Spare 1]}
      Bob: {}
    steps:
      - Ann plays Twelfth Night
      - expect: {round_ended: false}

  - name: Nine-Day Wonder leaves 9 to go
    magic_number: 40
    players:
      Ann: {hand: [Nine-Day Wonder, Spare 1]}
      Bob: {table: [Dodecahedron]}
    steps:
      - Ann plays Nine-Day Wonder
      - expect: {magic_number: 21}
