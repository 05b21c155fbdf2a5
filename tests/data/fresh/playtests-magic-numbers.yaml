# Playtests of the Magic Numbers vocabulary; model-written, without a look at the grammar.
game: magic-numbers
cards:
  - {title: Plain 1, type: Thing}
  - {title: Plain 2, type: Thing}
  - {title: Plain 3, type: Thing}
  - {title: Plain 4, type: Thing}
  - {title: Plain 5, type: Thing}
  - {title: Plain 8, type: Thing}
  - {title: Clap, type: Action, value: 1, text: "Gain 1 point."}
  - {title: Zap, type: Action, value: 2, text: "Destroy a Thing."}

playtests:
  - name: "Lowering the Magic Number under the tally ends the round"
    cards:
      - {title: Squeeze, type: Action, value: 6, text: "Take 6 off the Magic Number."}
    magic_number: 12
    players:
      Ann: {hand: [Squeeze, Plain 1], table: [Plain 3]}
      Bob: {hand: [Plain 1], table: [Plain 4]}
    steps:
      - Ann plays Squeeze
      - expect: {magic_number: 6, round_ended: number, Ann: {score: 3}, Bob: {score: 4}}

  - name: "The end is checked only after the arrival effect"
    cards:
      - {title: Headroom, type: Thing, value: 4, text: "When this enters play, the Magic Number increases by 5."}
    magic_number: 10
    players:
      Ann: {hand: [Headroom, Plain 1]}
      Bob: {hand: [Plain 1], table: [Plain 8]}
    steps:
      - Ann plays Headroom
      - expect: {tally: 12, magic_number: 15, round_ended: false}

  - name: "A standing change to the Magic Number leaves with its Thing"
    cards:
      - {title: Stilts, type: Thing, value: 1, text: "The Magic Number is 10 higher as long as this is in play."}
    magic_number: 8
    players:
      Ann: {hand: [Zap, Plain 1], table: [Plain 5]}
      Bob: {hand: [Plain 1], table: [Stilts, Plain 4]}
    steps:
      - expect: {magic_number: 18}
      - Ann plays Zap
      - Ann chooses Stilts
      - expect: {round_ended: number, Ann: {score: 5}, Bob: {score: 4}}

  - name: "A changed value counts for tally and score"
    cards:
      - {title: Inflate, type: Action, value: 3, text: "Choose a Thing and triple its value."}
    magic_number: 15
    players:
      Ann: {hand: [Inflate, Plain 1], table: [Plain 4]}
      Bob: {hand: [Plain 1], table: [Plain 3]}
    steps:
      - Ann plays Inflate
      - Ann chooses Plain 4
      - expect: {tally: 15, round_ended: number, Ann: {score: 12}, Bob: {score: 3}}

  - name: "Odd and even follow the changed value"
    cards:
      - {title: Booster, type: Thing, value: 2, text: "Each of your other Things is worth one more."}
      - {title: Oddball, type: Action, value: 1, text: "Destroy every Thing whose value is odd."}
    magic_number: 40
    players:
      Ann: {hand: [Oddball, Plain 1], table: [Plain 5]}
      Bob: {hand: [Plain 1], table: [Booster, Plain 3, Plain 4]}
    steps:
      - Ann plays Oddball
      - expect: {Ann: {table: []}, Bob: {table: [Booster, Plain 3]}, tally: 6}

  - name: "A Thing counts itself in the tally as it arrives"
    cards:
      - {title: Parity, type: Thing, value: 3, text: "When you play this, gain 4 points if the tally is even."}
    magic_number: 30
    players:
      Ann: {hand: [Parity, Plain 1]}
      Bob: {hand: [Plain 1], table: [Plain 5]}
    steps:
      - Ann plays Parity
      - expect: {Ann: {score: 4}, tally: 8, round_ended: false}

  - name: "An Action adds nothing to the tally it reads"
    cards:
      - {title: Dividend, type: Action, value: 7, text: "Score points equal to the tally."}
    magic_number: 10
    players:
      Ann: {hand: [Dividend, Plain 1], table: [Plain 2]}
      Bob: {hand: [Plain 1], table: [Plain 3]}
    steps:
      - Ann plays Dividend
      - expect: {Ann: {score: 5}, tally: 5, round_ended: false}
      - illegal: Ann ends turn

  - name: "Drawing from your last card is not going out"
    cards:
      - {title: Top Up, type: Thing, value: 2, text: "Draw one card when this comes into play."}
    magic_number: 30
    players:
      Ann: {hand: [Top Up]}
      Bob: {hand: [Plain 1]}
    draw_pile: [Plain 3]
    steps:
      - Ann plays Top Up
      - expect: {round_ended: false, Ann: {hand: [Plain 3]}}

  - name: "Being made to discard is not going out"
    cards:
      - {title: Frisk, type: Action, value: 1, text: "All of your opponents discard a card."}
    magic_number: 30
    players:
      Ann: {hand: [Frisk, Plain 1]}
      Bob: {hand: [Plain 2]}
    steps:
      - Ann plays Frisk
      - expect: {round_ended: false, Bob: {hand: []}}

  - name: "Discarding the rest of your hand with your own card goes out"
    cards:
      - {title: Fire Sale, type: Action, value: 1, text: "Throw away your whole hand."}
    magic_number: 30
    players:
      Ann: {hand: [Fire Sale, Plain 1, Plain 2], table: [Plain 5]}
      Bob: {hand: [Plain 2], table: [Plain 3]}
    steps:
      - Ann plays Fire Sale
      - expect: {round_ended: out, Ann: {score: 5}, Bob: {score: 3}}

  - name: "A response can go out"
    cards:
      - {title: Denied, type: Action, value: 2, text: "Play when someone else plays an Action. It is cancelled."}
    magic_number: 30
    players:
      Ann: {hand: [Clap, Plain 1], table: [Plain 2]}
      Bob: {hand: [Denied], table: [Plain 4]}
    steps:
      - Ann plays Clap
      - Bob plays Denied
      - expect: {round_ended: out, Ann: {score: 2}, Bob: {score: 4}}

  - name: "Going out exactly by moving the Magic Number scores the table"
    cards:
      - {title: Fine Tune, type: Action, value: 1, text: "Set the Magic Number equal to the tally."}
    magic_number: 30
    players:
      Ann: {hand: [Fine Tune], table: [Plain 2]}
      Bob: {hand: [Plain 1], table: [Plain 8]}
    steps:
      - Ann plays Fine Tune
      - expect: {round_ended: out, Ann: {score: 10}, Bob: {score: 8}}

  - name: "A card ending is named before going out"
    cards:
      - {title: Time Up, type: Action, value: 1, text: "This round ends right now."}
    magic_number: 30
    players:
      Ann: {hand: [Time Up], table: [Plain 3]}
      Bob: {hand: [Plain 1], table: [Plain 5]}
    steps:
      - Ann plays Time Up
      - expect: {round_ended: card, Ann: {score: 3}, Bob: {score: 5}}

  - name: "Doubling applies once"
    cards:
      - {title: Jackpot, type: Thing, value: 2, text: "Your Things score double at the end of the round."}
    magic_number: 10
    players:
      Ann: {hand: [Plain 3, Plain 1], table: [Jackpot, Jackpot]}
      Bob: {hand: [Plain 1], table: [Plain 4]}
    steps:
      - Ann plays Plain 3
      - expect: {round_ended: number, Ann: {score: 14}, Bob: {score: 4}}

  - name: "A player with both bonuses takes the greater"
    cards:
      - {title: Twofer, type: Thing, value: 2, text: "When the round is scored, you score double."}
    magic_number: 13
    players:
      Ann: {hand: [Plain 3], table: [Twofer]}
      Bob: {hand: [Plain 1], table: [Plain 8]}
    steps:
      - Ann plays Plain 3
      - expect: {round_ended: out, Ann: {score: 13}, Bob: {score: 8}}

  - name: "An end of round bonus counts toward the win"
    cards:
      - {title: Nest Egg, type: Thing, value: 1, text: "At the end of the round you get 5 bonus points."}
    magic_number: 5
    players:
      Ann: {hand: [Plain 4, Plain 1], score: 46}
      Bob: {hand: [Plain 1], table: [Nest Egg], score: 45}
    steps:
      - Ann plays Plain 4
      - expect: {Ann: {score: 50}, Bob: {score: 51}, winners: [Bob]}

  - name: "Points past the target win nothing until the round is scored"
    cards:
      - {title: Windfall, type: Action, value: 10, text: "Add ten points to your score."}
    magic_number: 30
    players:
      Ann: {hand: [Windfall, Plain 1], score: 45}
      Bob: {hand: [Plain 1]}
    steps:
      - Ann plays Windfall
      - expect: {Ann: {score: 55}, winners: [], round_ended: false}

  - name: "A turn may end without a Thing only when none is playable"
    cards:
      - {title: Evens Only, type: Thing, value: 2, text: "Odd-valued Things may not be played."}
    magic_number: 30
    players:
      Ann: {hand: [Plain 1, Plain 3]}
      Bob: {hand: [Plain 3, Plain 4], table: [Evens Only]}
    steps:
      - illegal: Ann plays Plain 1
      - Ann ends turn
      - illegal: Bob ends turn
      - illegal: Bob plays Plain 3
      - Bob plays Plain 4
      - expect: {tally: 6, round_ended: false}

  - name: "A stolen Thing scores for its new controller"
    cards:
      - {title: Snatch, type: Action, value: 3, text: "Take control of an even Thing."}
    magic_number: 18
    players:
      Ann: {hand: [Snatch, Plain 1, Plain 2]}
      Bob: {hand: [Plain 1], table: [Plain 8, Plain 4, Plain 5]}
    steps:
      - Ann plays Snatch
      - illegal: Ann chooses Plain 5
      - Ann chooses Plain 8
      - Ann plays Plain 1
      - expect: {round_ended: number, Ann: {score: 9}, Bob: {score: 9}}

  - name: "A start of turn effect can end the round"
    cards:
      - {title: Yeast, type: Thing, value: 3, text: "At the start of your turn, this gains 2 value."}
    magic_number: 6
    players:
      Ann: {hand: [Plain 1, Plain 2]}
      Bob: {hand: [Plain 1], table: [Yeast]}
    steps:
      - Ann plays Plain 1
      - expect: {round_ended: false}
      - Ann ends turn
      - expect: {round_ended: number, Ann: {score: 1}, Bob: {score: 5}}
