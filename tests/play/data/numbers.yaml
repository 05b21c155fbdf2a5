# A small Magic Numbers deck, whose games are short.
name: Small Numbers
game: magic-numbers
rules: {target_score: 30}
cards:
  - {title: One of a Kind, type: Thing, text: No player may control more than one Thing of each value.}
  - {title: Two Hearts, type: Action, copies: 3, text: Choose another player. You both draw a card.}
  - {title: Three Wishes, type: Action, copies: 2, text: Choose a number from 1 to 3. Gain that many points.}
  - {title: Four-Eyes, type: Action, copies: 2, text: Every player wearing glasses draws a card.}
  - {title: Five Alive, type: Thing, copies: 6}
  - {title: Six Feet Under, type: Action, copies: 3, text: Destroy a Thing.}
  - {title: Seven Seas, type: Thing, copies: 6}
  - {title: Eight Ball, type: Thing, copies: 6}
  - {title: Cloud Nine, type: Action, copies: 2, text: Cancel an Action.}
  - title: Ninety-Nine Bottles
    type: Thing
    value: 29
    manual: true
    text: Sing it. Gain a point for each verse that the others can bear.
