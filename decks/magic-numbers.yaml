format: 1
name: Magic Numbers
game: magic-numbers
credits: >-
  The game and its seven published cards are by Jeff Chaffee (Dvorak wiki, 2010).
  The other cards, and the wording of all, are by the magicnumbers project.
description: |-
  A card is worth the number in its title. Deal six cards each. Turn up three more: their values add up to the Magic Number. Each player may then add a card from their hand to it, and draw a replacement.

  On your turn you must play one Thing, and may play one Action or use one "Action:" ability. You do not draw. The tally is the total value of all Things in play.

  The round ends when the tally reaches the Magic Number, or when a player goes out by playing their last card. Everyone scores their own Things. Go out with the tally exactly on the Magic Number, and you score every Thing in play.

  Deal each round afresh, starting with the next player. When someone has 50 points, the highest score wins.

cards:
  # The published cards
  - title: One of a Kind
    type: Thing
    text: No player may control more than one Thing of each value.
    creator: Jeff Chaffee
  - title: Two Hearts Beat As One
    type: Action
    text: Choose another player. You both draw a card.
    flavor: Singing is encouraged.
    creator: Jeff Chaffee
  - title: Third Man In
    type: Thing
    text: "Action: When an opponent's Action would destroy another Thing, you may destroy this card instead and draw a card."
    creator: Jeff Chaffee
  - title: Four-Eyes
    type: Action
    text: Each player wearing glasses draws a card. If you are the only player wearing glasses, this card stays in play as your Thing.
    creator: Jeff Chaffee
  - title: Hi-Five
    type: Thing
    text: "Action: Offer another player a hi-five. If they decline, nobody may play Actions until your next turn."
    creator: Jeff Chaffee
  - title: Six of X...
    type: Thing
    text: You can't play both Six of X and Half-a-Dozen of Y in one round. If you control both, you win the round with double points.
    creator: Jeff Chaffee
  - title: Lucky 7
    type: Action
    text: If this is in your opening hand, reveal it and draw seven cards. Otherwise, play it to cancel an Action, destroy a Thing, or draw two cards.
    creator: Jeff Chaffee

  # The partner that Six of X... names
  - title: Half-a-Dozen of Y
    type: Thing
    text: You can't play both Half-a-Dozen of Y and Six of X in one round. If you control both, you win the round with double points.

  # Titles from the published examples
  - {title: "Bakers' Dozen", type: Thing, flavor: One for the oven.}
  - {title: Six of one..., type: Thing, flavor: You know the rest.}
  - {title: Twice in Day, type: Thing, flavor: Even a stopped clock.}
  - {title: Connect Four, type: Thing, flavor: "Here, diagonally."}
  - {title: Dodecahedron, type: Thing, flavor: A face for every month.}
  - {title: A Thin Dime, type: Thing, flavor: Stop on it.}

  # Things
  - {title: Ground Zero, type: Thing, text: Draw a card.}
  - {title: Hole in One, type: Thing, text: "When you go out, gain 5 points."}
  - {title: Penny Pincher, type: Thing, text: Steal 1 point from each opponent.}
  - {title: Square One, type: Thing, text: "Action: Return this card to your hand."}
  - {title: Second Wind, type: Thing, text: "Action: Discard a card to draw two cards."}
  - {title: Double Agent, type: Thing, text: "Action: Exchange this card for a Thing an opponent controls."}
  - {title: Two Left Feet, type: Thing, text: Reverse the turn order.}
  - {title: Tricycle, type: Thing, flavor: Never falls over.}
  - {title: Third Wheel, type: Thing, text: You may play an extra Thing this turn.}
  - {title: Three Little Pigs, type: Thing, text: Your other Things can't be destroyed.}
  - {title: Four-Leaf Clover, type: Thing, text: "Action: Flip a coin. On heads, gain 3 points."}
  - {title: Four Walls, type: Thing, text: Your Things can't be stolen.}
  - {title: Fifth Column, type: Thing, text: Look at an opponent's hand.}
  - {title: Wooden Nickel, type: Thing, text: This card does not count towards the tally.}
  - {title: Five-Year Plan, type: Thing, text: "At the start of your turn, gain 1 point."}
  - {title: Sixth Sense, type: Thing, text: Your opponents play with their hands face up.}
  - {title: Six-Pack, type: Thing, flavor: One kind cancels the other.}
  - {title: Seven Seas, type: Thing, text: The Magic Number is 3 higher.}
  - {title: Seventh Heaven, type: Thing, flavor: The lift only goes to six.}
  - {title: Octopus, type: Thing, text: "When this is destroyed, draw two cards."}
  - {title: Behind the Eight Ball, type: Thing, text: You can't play Actions.}
  - {title: Nine Lives, type: Thing, text: "If this would be destroyed, return it to your hand instead."}
  - {title: Cloud Nine, type: Thing, flavor: Mind the step.}
  - {title: Ten-Gallon Hat, type: Thing, text: Each player wearing a hat gains 2 points.}
  - {title: Eleventh Hour, type: Thing, text: Play only if you have three or fewer cards in your hand.}
  - {title: A Dozen Eggs, type: Thing, text: "At the start of your turn, roll a die. On a 1, destroy this card."}
  - {title: Fortnight Away, type: Thing, text: Skip your next turn.}
  - {title: Fifteen Minutes of Fame, type: Thing, text: Destroy this card at the end of your next turn.}
  - {title: Sweet Sixteen, type: Thing, text: Each opponent gains 3 points.}

  # Actions
  - {title: Zero Tolerance, type: Action, text: Cancel an Action.}
  - {title: One for the Road, type: Action, text: You may play an extra Thing this turn.}
  - {title: One-Upmanship, type: Action, text: A Thing you control is worth 3 more for the rest of the round.}
  - {title: Double or Nothing, type: Action, text: "Flip a coin. On heads, your Things score double this round. On tails, destroy one of your Things."}
  - {title: Two-Way Street, type: Action, text: Exchange one of your Things for a Thing an opponent controls.}
  - {title: Second Thoughts, type: Action, text: Return a Thing to its controller's hand.}
  - {title: Hat Trick, type: Action, text: "If you control three or more Things, gain 6 points."}
  - {title: Three's a Crowd, type: Action, text: Each player with three or more Things sacrifices a Thing.}
  - {title: Four Corners, type: Action, text: Each player passes a card from their hand to the left.}
  - {title: Five-Finger Discount, type: Action, text: Gain control of a Thing worth 6 or less.}
  - {title: Take Five, type: Action, text: An opponent skips their next turn.}
  - {title: Deep Six, type: Action, text: Destroy a Thing.}
  - {title: Seven-Year Itch, type: Action, text: Swap hands with another player.}
  - {title: Pieces of Eight, type: Action, text: Steal 2 points from an opponent.}
  - {title: The Whole Nine Yards, type: Action, text: Increase the Magic Number by 9.}
  - {title: A Stitch in Time Saves Nine, type: Action, text: Take a Thing from the discard pile.}
  - {title: Count to Ten, type: Action, text: Discard up to two cards.}
  - {title: Up to Eleven, type: Action, text: Increase or reduce the tally by 1.}
  - {title: Friday the 13th, type: Action, text: Destroy the Thing with the highest value.}
  - {title: Twenty Questions, type: Action, text: Look at an opponent's hand and take a card from it.}
  - {title: Catch-22, type: Action, text: An opponent must either discard two cards or sacrifice a Thing.}
