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

  # More plain Things
  - {title: Tricycle, type: Thing, flavor: Never falls over.}
  - {title: Four-Letter Word, type: Thing, flavor: Card. The word is card.}
  - {title: Five O'Clock Shadow, type: Thing, flavor: It grows on you.}
  - {title: Six-Pack, type: Thing, flavor: One kind cancels the other.}
  - {title: Seventh Heaven, type: Thing, flavor: The lift only goes to six.}
  - {title: Seven Wonders, type: Thing, flavor: Six are currently unavailable.}
  - {title: Figure of Eight, type: Thing, flavor: "Infinity, standing up."}
  - {title: Eight Hours' Sleep, type: Thing, flavor: Widely believed to be a myth.}
  - {title: Cloud Nine, type: Thing, flavor: Mind the step.}
  - {title: Elevenses, type: Thing, flavor: Not to be confused with second breakfast.}

  # Things that mind the tally and the Magic Number
  - title: Wooden Nickel
    type: Thing
    text: This card does not count towards the tally.
    flavor: Somebody took one.
  - title: Seven Seas
    type: Thing
    text: The Magic Number is 7 higher.
    flavor: It is further than it looks on the map.
  - title: Four-Minute Mile
    type: Thing
    text: The Magic Number is 4 lower.
    flavor: Some of us had planned to stroll.
  - title: Second Hand
    type: Thing
    text: "Action: Increase or reduce the tally by 2."
    flavor: The third hand on a clock. Nobody knows why.
  - title: Nine to Five
    type: Thing
    text: At the start of your turn, increase the tally by 5.
    flavor: Is it really only ten past?
  - title: Eleventh Hour
    type: Thing
    text: Play only if you have four or fewer cards in your hand.
    flavor: Plenty of time.
  - title: Two-Minute Warning
    type: Thing
    text: When this comes into play, if the tally is within 10 of the Magic Number, gain 5 points.
    flavor: About half an hour to go.
  - title: Third Umpire
    type: Thing
    text: "Action: Increase or reduce the Magic Number by 3."
    flavor: On review, the goalposts were somewhere else.
  - title: Seventh-Inning Stretch
    type: Thing
    text: Increase the Magic Number by 5. Each player draws a card.
    flavor: Not that far.

  # Things for going out
  - title: Hole in One
    type: Thing
    text: When you go out, gain 8 points.
    flavor: The drinks are on you.
  - title: Inbox Zero
    type: Thing
    text: Discard up to two cards. Gain 3 points for each card discarded this way.
    flavor: Select all. Breathe out.
  - title: Third Wheel
    type: Thing
    text: You may play an extra Thing this turn.
    flavor: You two don't mind, do you?
  - title: Two Weeks' Notice
    type: Thing
    text: "Action: Discard a card to gain 3 points."
    flavor: The stapler is coming too.
  - title: One-Man Band
    type: Thing
    text: You may play an extra Action each turn.
    flavor: Split up over creative differences.
  - title: Four-Poster Bed
    type: Thing
    text: When an opponent goes out, gain 6 points.
    flavor: Staying in is the new going out.
  - title: Three-Line Whip
    type: Thing
    text: Each opponent with two or fewer cards in their hand draws a card.
    flavor: Nobody leaves this room.
  - title: Second Wind
    type: Thing
    text: "Action: Discard a card to draw two cards."
    flavor: Blame the beans.

  # Things that change hands, and Things that stop them
  - title: Double Agent
    type: Thing
    text: "Action: Exchange this card for a Thing worth 6 or less that an opponent controls."
    flavor: Two pensions.
  - title: One-Trick Pony
    type: Thing
    text: "Action: Sacrifice this card to gain control of a Thing worth 6 or less."
    flavor: But what a trick.
  - title: Four Walls
    type: Thing
    text: Your Things can't be stolen.
    flavor: Roof sold separately.
  - title: Three Little Pigs
    type: Thing
    text: Your other Things can't be destroyed.
    flavor: Ask for the one with the bricks.
  - title: Nine Lives
    type: Thing
    text: If this card would be destroyed, return it to your hand instead.
    flavor: Curiosity will have to try harder.
  - title: Octopus
    type: Thing
    text: When this card is destroyed, draw two cards.
    flavor: Well armed.
  - title: Third-Party Insurance
    type: Thing
    text: When an opponent destroys a Thing, gain 3 points.
    flavor: Sorry for your loss. Delighted, actually.

  # Things that score
  - title: Penny Pincher
    type: Thing
    text: Steal 1 point from each opponent.
    flavor: Look after other people's pennies, too.
  - title: One-Armed Bandit
    type: Thing
    text: "Action: Roll a die. On a 5 or 6, gain 7 points. Otherwise, lose 1 point."
    flavor: It is due. It is definitely due.
  - title: Four-Leaf Clover
    type: Thing
    text: "Action: Flip a coin. On heads, gain 3 points."
    flavor: Not so lucky for the clover.
  - title: Five-Year Plan
    type: Thing
    text: At the start of your turn, gain 1 point.
    flavor: "Year one: make a plan."
  - title: Goody Two-Shoes
    type: Thing
    text: At the end of the round, if you have the fewest points, gain 6 points.
    flavor: Virtue is its own reward, plus six.
  - title: Three Musketeers
    type: Thing
    text: Your other Things are worth 1 more.
    flavor: All for one, and one for each.
  - title: Two Peas in a Pod
    type: Thing
    text: When this comes into play, if you control another Thing worth 2, gain 6 points.
    flavor: The one on the left is Gerald.
  - title: Five-Star Review
    type: Thing
    text: Choose another player. You both gain 3 points.
    flavor: Written by the owner's mother.
  - title: Ten-Gallon Hat
    type: Thing
    text: Each player wearing a hat gains 2 points.
    flavor: Holds about three quarts.
  - title: Three-Ring Circus
    type: Thing
    text: When you play an Action, gain 2 points.
    flavor: Now your circus. Now your monkeys.
  - title: First Edition
    type: Thing
    text: At the start of your turn, put a dust token on this card. This card is worth 2 more for each dust token on it.
    flavor: Never read, for best results.
  - title: Sixpence in the Pudding
    type: Thing
    text: Reveal the top card of the draw pile. If it is a Thing, gain 2 points.
    flavor: Chew with care.

  # Things that meddle
  - title: Patient Zero
    type: Thing
    text: Each player discards a card at random.
    flavor: It is probably just a sniffle.
  - title: Two Left Feet
    type: Thing
    text: Reverse the turn order.
    flavor: No, your other left.
  - title: Fifth Column
    type: Thing
    text: Look at an opponent's hand.
    flavor: The other four just hold up the roof.
  - title: Sixth Sense
    type: Thing
    text: Your opponents play with their hands face up.
    flavor: I see dealt people.
  - title: Four Horsemen
    type: Thing
    text: Each player sacrifices a Thing.
    flavor: They have booked a table for the end of the evening.

  # Big Things, with a catch
  - title: Behind the Eight Ball
    type: Thing
    text: You can't play Actions.
    flavor: The view is mostly eight.
  - title: A Dozen Eggs
    type: Thing
    text: At the start of your turn, roll a die. On a 1 or 2, destroy this card.
    flavor: One basket.
  - title: Fortnight Away
    type: Thing
    text: Skip your next turn.
    flavor: Wish you were here. Glad you are not.
  - title: Fifteen Minutes of Fame
    type: Thing
    text: Destroy this card at the end of your next turn.
    flavor: Didn't you use to be somebody?
  - title: Sweet Sixteen
    type: Thing
    text: Each opponent gains 5 points.
    flavor: Everyone goes home with a party bag.
  - title: Ten-Foot Pole
    type: Thing
    text: Play only if you control no Things.
    flavor: For not touching things with.

  # Actions that move the tally and the Magic Number
  - title: The Whole Nine Yards
    type: Action
    text: Increase the Magic Number by 9.
    flavor: Of what, nobody can say.
  - title: Up to Eleven
    type: Action
    text: Increase or reduce the tally by 1. Gain 1 point.
    flavor: For when you need that little bit extra.
  - title: Ten Percent Off
    type: Action
    text: Reduce the Magic Number by 10.
    flavor: Everything must go. So must we.
  - title: Count to Ten
    type: Action
    text: Reduce the tally by 10.
    flavor: There. Isn't that better?
  - title: Nineteen to the Dozen
    type: Action
    text: Increase the tally by 7.
    flavor: And another thing, and another thing, and
  - title: Twenty-Twenty Hindsight
    type: Action
    text: Choose a number from 1 to 6. Reduce the Magic Number by that many.
    flavor: It was always going to be that.
  - title: Twelfth Night
    type: Action
    text: If you have two or fewer cards in your hand, end the round.
    flavor: Time to take the decorations down.
  - title: Nine-Day Wonder
    type: Action
    text: Set the Magic Number to the tally plus 9.
    flavor: You had to be there.

  # Actions for going out, and for stopping it
  - title: One for the Road
    type: Action
    text: You may play an extra Thing this turn.
    flavor: And one for the pavement.
  - title: Eighteen Holes
    type: Action
    text: Discard up to two cards.
    flavor: A good hand, spoiled.
  - title: Twenty-Four Seven
    type: Action
    text: You may play two extra Actions this turn.
    flavor: Sleep is for the other players.
  - title: Thirteenth Labour
    type: Action
    text: An opponent draws two cards.
    flavor: Just one more little job, Hercules.
  - title: Four Corners
    type: Action
    text: Each player passes a card from their hand to the left.
    flavor: It is better to give.
  - title: Seven-Year Itch
    type: Action
    text: Swap hands with another player.
    flavor: It's not you, it's your cards.
  - title: Twenty Questions
    type: Action
    text: Look at an opponent's hand and take a card from it.
    flavor: Is it bigger than a six?
  - title: Twelve Days of Christmas
    type: Action
    text: Give a card from your hand to an opponent. Gain 2 points.
    flavor: Not more birds.
  - title: Take Five
    type: Action
    text: An opponent skips their next turn.
    flavor: No, really. We insist.
  - title: Twenty-One Gun Salute
    type: Action
    text: Each player discards a card.
    flavor: Twenty-one of them missed.

  # Actions that change control
  - title: Five-Finger Discount
    type: Action
    text: Gain control of a Thing worth 6 or less.
    flavor: No receipt, thanks.
    copies: 2
  - title: Two-Way Street
    type: Action
    text: Exchange one of your Things for a Thing an opponent controls.
    flavor: Mine is every bit as good. Honestly.
    copies: 2
  - title: Nine-Tenths of the Law
    type: Action
    text: Gain control of a Thing until the end of your turn.
    flavor: The other tenth is on its way.
    value: 9
  - title: Forty Thieves
    type: Action
    text: Discard two cards to gain control of a Thing.
    flavor: The password is a seed.
  - title: Six Degrees of Separation
    type: Action
    text: Gain control of a Thing worth 6.
    flavor: Turns out it knows your cousin.
    copies: 2
  - title: Secondhand Shop
    type: Action
    text: Give one of your Things to an opponent. Gain 7 points.
    flavor: One careless owner.
  - title: Thirty-Day Trial
    type: Action
    text: Gain control of a Thing worth 8 or less until your next turn.
    flavor: Remember to cancel.

  # Actions that destroy, return and recover
  - title: Deep Six
    type: Action
    text: Destroy a Thing.
    flavor: It sleeps with the fishes, who did not ask for this.
    copies: 2
  - title: Friday the 13th
    type: Action
    text: Destroy the Thing with the highest value.
    flavor: Just when it was all going so well.
  - title: Three's a Crowd
    type: Action
    text: Each player with three or more Things sacrifices a Thing.
    flavor: Somebody get their coat.
  - title: Catch-22
    type: Action
    text: An opponent must either draw two cards or sacrifice a Thing.
    flavor: You are free to choose. That's the catch.
  - title: Back to Square One
    type: Action
    text: Return a Thing to its controller's hand.
    flavor: It was a snake, not a ladder.
  - title: Tenpin Bowling
    type: Action
    text: Destroy all Things worth 3 or less.
    flavor: In other people's shoes.
  - title: A Stitch in Time Saves Nine
    type: Action
    text: Take a Thing from the discard pile.
    flavor: Good as new, from a distance.
  - title: Ten Green Bottles
    type: Action
    text: Each opponent sacrifices a Thing.
    flavor: Accidentally.
  - title: Twelve-Step Programme
    type: Action
    text: Return one of your Things to your hand. You may play an extra Thing this turn.
    flavor: First, admit that it was a bad play.

  # Actions that score
  - title: Hat Trick
    type: Action
    text: If you control three or more Things, gain 6 points.
    flavor: No rabbits were involved.
  - title: Double or Nothing
    type: Action
    text: Flip a coin. On heads, your Things score double this round. On tails, destroy one of your Things.
    flavor: What could go wrong? Oh. That.
  - title: One-Upmanship
    type: Action
    text: A Thing you control is worth 3 more for the rest of the round.
    flavor: Mine is worth four more, actually.
  - title: Pieces of Eight
    type: Action
    text: Steal 2 points from an opponent.
    flavor: Says who? Says the parrot.
  - title: Fifteen-Love
    type: Action
    text: The player with the fewest points gains 5 points.
    flavor: Early days.
  - title: Blackjack
    type: Action
    text: If the tally is 21 or less, gain 4 points.
    flavor: Stick. No, twist. No, stick.
  - title: Dressed to the Nines
    type: Action
    text: Gain 1 point for each Thing you control.
    flavor: What, these old Things?

  # Actions that answer back
  - title: Zero Tolerance
    type: Action
    text: Cancel an Action.
    flavor: No.
    copies: 2
  - title: Second Thoughts
    type: Action
    text: Play when an opponent plays a Thing. Return it to its controller's hand.
    flavor: Are you sure? Really sure?
  - title: Plead the Fifth
    type: Action
    text: Play when an Action targets you. Cancel it and gain 2 points.
    flavor: I would rather not say.
