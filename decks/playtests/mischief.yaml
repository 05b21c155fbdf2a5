# Things that meddle, big Things with a catch, and Actions that answer back.
deck: magic-numbers

cards:
  - {title: Spare 1, type: Action}  # a blank to hold, so that a play is not going out

playtests:
  - name: Patient Zero costs everyone a card
    magic_number: 40
    players:
      Ann: {hand: [Patient Zero, Spare 1, Spare 1]}
      Bob: {hand: [Tricycle]}
    steps:
      - Ann plays Patient Zero
      - expect: {Ann: {hand_size: 1}, Bob: {hand: []}, round_ended: false}

  - name: Two Left Feet turns play round
    magic_number: 40
    players:
      Ann: {hand: [Two Left Feet, Spare 1]}
      Bob: {}
      Cy: {}
    steps:
      - Ann plays Two Left Feet
      - Ann ends turn
      - expect: {turn: Cy}

  - name: Fifth Column looks and takes nothing
    magic_number: 40
    players:
      Ann: {hand: [Fifth Column, Spare 1]}
      Bob: {hand: [Tricycle]}
      Cy: {}
    steps:
      - Ann plays Fifth Column
      - illegal: Ann chooses Ann
      - Ann chooses Bob
      - expect: {Bob: {hand: [Tricycle]}}

  # A script can't ask who sees what. tests/bots/test_fair_play.py does, for this and Fifth Column.
  - name: Sixth Sense moves no cards
    magic_number: 40
    players:
      Ann: {hand: [Sixth Sense, Spare 1]}
      Bob: {hand: [Tricycle]}
    steps:
      - Ann plays Sixth Sense
      - expect: {tally: 6, Bob: {hand: [Tricycle]}}

  - name: Behind the Eight Ball stops only your Actions
    magic_number: 40
    players:
      Ann: {hand: [Deep Six], table: [Behind the Eight Ball]}
      Bob: {hand: [Ten Percent Off, Spare 1]}
    steps:
      - illegal: Ann plays Deep Six
      - Ann ends turn
      - Bob plays Ten Percent Off
      - expect: {magic_number: 30}

  - name: A Dozen Eggs survives a 3 and breaks on a 2
    magic_number: 40
    players:
      Ann: {table: [A Dozen Eggs]}
      Bob: {hand: [Tricycle, Spare 1]}
    dice: [3, 2]
    steps:
      - expect: {tally: 12}
      - Ann ends turn
      - Bob plays Tricycle
      - Bob ends turn
      - expect: {Ann: {table: []}}

  - name: Fortnight Away costs a turn
    magic_number: 40
    players:
      Ann: {hand: [Fortnight Away, Spare 1]}
      Bob: {hand: [Tricycle, Spare 1]}
    steps:
      - Ann plays Fortnight Away
      - Ann ends turn
      - Bob plays Tricycle
      - Bob ends turn
      - expect: {turn: Bob}

  - name: Fifteen Minutes of Fame lasts through your next turn
    magic_number: 40
    players:
      Ann: {hand: [Fifteen Minutes of Fame, Deep Six]}
      Bob: {hand: [Tricycle, Spare 1]}
    steps:
      - Ann plays Fifteen Minutes of Fame
      - Ann ends turn
      - Bob plays Tricycle
      - Bob ends turn
      - expect: {tally: 18}
      - Ann ends turn
      - expect: {tally: 3}

  - name: Sweet Sixteen pays the guests
    magic_number: 40
    players:
      Ann: {hand: [Sweet Sixteen, Spare 1]}
      Bob: {}
      Cy: {}
    steps:
      - Ann plays Sweet Sixteen
      - expect: {Ann: {score: 0}, Bob: {score: 5}, Cy: {score: 5}}

  - name: Ten-Foot Pole needs an empty table
    magic_number: 40
    players:
      Ann: {hand: [Ten-Foot Pole, Deep Six, Spare 1], table: [Tricycle]}
      Bob: {}
    steps:
      - illegal: Ann plays Ten-Foot Pole
      - Ann plays Deep Six
      - Ann plays Ten-Foot Pole
      - expect: {tally: 10}

  - name: Zero Tolerance cancels an Action
    magic_number: 40
    players:
      Ann: {hand: [Deep Six, Spare 1]}
      Bob: {hand: [Zero Tolerance, Spare 1], table: [Cloud Nine]}
    steps:
      - Ann plays Deep Six
      - Bob plays Zero Tolerance
      - expect: {Bob: {table: [Cloud Nine]}}

  - name: Second Thoughts sends a Thing back, and the turn's Thing is spent
    magic_number: 40
    players:
      Ann: {hand: [Cloud Nine, Tricycle]}
      Bob: {hand: [Second Thoughts, Spare 1]}
    steps:
      - Ann plays Cloud Nine
      - Bob plays Second Thoughts
      - expect: {Ann: {table: [], hand: [Cloud Nine, Tricycle]}}
      - illegal: Ann plays Tricycle

  - name: Plead the Fifth answers an Action aimed at you
    magic_number: 40
    players:
      Ann: {hand: [Pieces of Eight, Spare 1]}
      Bob: {hand: [Plead the Fifth, Spare 1], score: 5}
    steps:
      - Ann plays Pieces of Eight
      - Bob plays Plead the Fifth
      - expect: {Ann: {score: 0}, Bob: {score: 7}}
