# What is tried when a text does not compile. A rewrite is offered only if it then compiles.

in place of a word: destroy, draw, discard, steal, gain, two, three, card, thing, point, hand, opponent, turn
before a word: a, your, the, to, of, from

# By the words of the refusal. {sentence} is the sentence, and {words} what was underlined.
for a refusal:
  how long: ["{sentence} until your next turn", "{sentence} this turn", "{sentence} for the rest of the game"]
  could never happen: ["Until your next turn, {sentence}"]
  when this may be done: ["Action: {sentence}", "Once per turn, {sentence}", "When this comes into play, {sentence}"]
  only with an ability: ["Action: {sentence}"]
  no card has: [a Thing, this card, a card]
  no player has: [an opponent, each opponent, your]
  no amount has: ["two"]
  say how many: ["all {words}", "two {words}", "any number of {words}"]
  no coin has: ["Flip a coin. {sentence}"]
  no die has: ["Roll a die. {sentence}"]
  is taken from: ["{words} from an opponent's hand", "{words} from the discard pile"]
  removed card goes: ["{words} from the game"]
  where these cards are: ["{words} from your hand", "{words} from the discard pile"]

whole sentences:
  - Draw two cards
  - Each player draws a card
  - An opponent discards a card
  - Each opponent discards two cards
  - Discard your hand
  - Destroy a Thing
  - Destroy all Things
  - Destroy one of your Things
  - Gain control of a Thing
  - Give one of your Things to an opponent
  - Return a Thing to its controller's hand
  - Take a card from an opponent's hand
  - Take a card from the discard pile
  - Search the draw pile for a Thing and put it into your hand
  - Put a Thing on top of the draw pile
  - Remove a Thing from the game
  - Look at an opponent's hand
  - Swap hands with another player
  - Gain 2 points
  - An opponent loses 2 points
  - Take an extra turn
  - Target player skips their next turn
  - You may play an extra Thing this turn
  - Nobody may play Actions until your next turn
  - Your Things can't be destroyed
  - Your hand limit is increased by 2
  - At the start of your turn, draw a card
  - Whenever an opponent plays an Action, draw a card
  - If you control three or more Things, you win
  - Cancel an Action
