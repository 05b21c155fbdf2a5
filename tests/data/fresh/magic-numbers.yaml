# Cards that play with the tally and the Magic Number; model-written, without a look at the grammar.
format: 1
name: Fresh MN
game: magic-numbers
counters: [gold, mana]
cards:
  # --- Plain Things ---
  - {title: "Lone Wolf", type: Thing - Animal, value: 1}
  - {title: "Pair of Socks", type: Thing - Clothing, value: 2}
  - {title: "Tricycle", type: Thing - Vehicle, value: 3}
  - {title: "Octopus", type: Thing - Animal, value: 8}
  # --- The tally ---
  - {title: "Ten Green Bottles", type: Action, value: 10, text: "If the tally is 10 or more, draw two cards."}
  - {title: "Low Five", type: Action, value: 5, text: "If the tally is less than 5, gain 5 points."}
  - {title: "Three's a Crowd", type: Thing, value: 3, text: "You can't play this unless the tally is at least 6."}
  - {title: "Halfway House", type: Action, value: 2, text: "Gain points equal to half the tally, rounded down."}
  - {title: "Five a Day", type: Action, value: 5, text: "Score 1 point for every 5 in the tally."}
  - {title: "Two Minute Warning", type: Action, value: 2, text: "If the tally is within 3 of the Magic Number, destroy any Thing."}
  - {title: "Sweet Sixteen", type: Thing, value: 16, text: "When the tally goes above 20, destroy this card."}
  - {title: "Ground Zero", type: Action, value: 0, text: "Play only when the tally is zero. Draw a card and gain 3 points."}
  - {title: "Invisible Nine", type: Thing, value: 9, text: "This Thing doesn't count towards the tally."}
  - {title: "Four Walls", type: Thing - Building, value: 4, text: "While the tally is under 12, your Things can't be destroyed."}
  - {title: "Eleventh Hour", type: Thing, value: 11, text: "At the end of your turn, if the tally is higher than 15, you gain 2 points."}
  - {title: "Six Feet Under", type: Action, value: 6, text: "Destroy a Thing. Then, if the tally is still over 10, destroy another Thing."}
  - {title: "One Over the Eight", type: Action, value: 1, text: "Score the difference between the tally and the Magic Number."}
  # --- The Magic Number ---
  - {title: "Plus Fours", type: Action, value: 4, text: "Add 4 to the Magic Number."}
  - {title: "Take Five", type: Action, value: 5, text: "Reduce the Magic Number by five."}
  - {title: "Three Point Turn", type: Action, value: 3, text: "Raise or lower the Magic Number by 3."}
  - {title: "Twenty-One", type: Action, value: 21, text: "The Magic Number becomes 21."}
  - {title: "Double Trouble", type: Action, value: 2, text: "Double the Magic Number!"}
  - {title: "Tenth Floor", type: Thing - Building, value: 10, text: "While this is in play the Magic Number is 10 higher."}
  - {title: "Single Step", type: Thing, value: 1, text: "Action: Increase the magic number by 1"}
  - {title: "Countdown from Three", type: Thing, value: 3, text: "At the start of your turn, the Magic Number goes down by 1."}
  - {title: "Six Sides", type: Action, value: 6, text: "Roll a die and add the result to the Magic Number."}
  - {title: "Fourth Card", type: Action, value: 4, text: "Turn up the top card of the deck and add its value to the Magic Number."}
  - {title: "Second Helping", type: Action, value: 2, text: "Discard a card. Subtract its value from the Magic Number."}
  - {title: "Thirty Something", type: Action, value: 30, text: "If the Magic Number is greater than 30, everyone draws a card."}
  - {title: "Half Dozen Halves", type: Action, value: 6, text: "Halve the Magic Number (round up)."}
  - {title: "Seven Up", type: Thing, value: 7, text: "When you play this, you may raise the Magic Number by up to 7."}
  - {title: "Eight Ball", type: Action, value: 8, text: "Set the Magic Number to the tally plus 8."}
  # --- Odd and even ---
  - {title: "Odd One Out", type: Action, value: 1, text: "Destroy a Thing with an odd value."}
  - {title: "Two by Two", type: Action, value: 2, text: "Draw a card for each even-valued Thing you control."}
  - {title: "Seven Year Itch", type: Thing, value: 7, text: "Nobody can play Things with even values."}
  - {title: "Even Stevens Four", type: Action, value: 4, text: "If the tally is even gain 4 points; if it is odd lose 1."}
  - {title: "Nine Pins", type: Action, value: 9, text: "All odd Things are destroyed."}
  - {title: "Three Wishes", type: Action, value: 3, text: "If the Magic Number is odd, draw three cards. Otherwise draw one."}
  - {title: "Twin Towers", type: Thing - Building, value: 2, text: "Your even Things cannot be stolen."}
  - {title: "Fifth Wheel", type: Thing, value: 5, text: "Whenever an opponent plays an odd-numbered Thing, gain 1 point."}
  - {title: "Six Shooter", type: Thing - Weapon, value: 6, text: "Action: Discard a card with an even value to destroy a Thing."}
  - {title: "Thirteen Steps", type: Action, value: 13, text: "Each player whose score is odd loses 3 points."}
  - {title: "Four Corners", type: Action, value: 4, text: "Everyone reveals their hand and discards every even card in it."}
  - {title: "Third Degree", type: Action, value: 3, text: "Reveal the top card of the deck. If its value is odd, put it in your hand, otherwise discard it."}
  # --- Changed values ---
  - {title: "One Up", type: Thing, value: 1, text: "All your other Things are worth 1 more."}
  - {title: "Double Dutch", type: Action, value: 2, text: "Double the value of one Thing for the rest of the round."}
  - {title: "Absolute Zero", type: Action, value: 0, text: "Choose a Thing. Its value becomes 0."}
  - {title: "Two Cents Off", type: Thing, value: 2, text: "Your opponents' Things are each worth 2 less."}
  - {title: "Growing Three", type: Thing, value: 3, text: "At the start of your turn, this Thing's value goes up by one."}
  - {title: "Five Alive", type: Action, value: 5, text: "Target Thing is worth 5 until the end of the round."}
  - {title: "Four Legs Good", type: Thing, value: 4, text: "Animals get +2 value."}
  - {title: "Two-Way Street", type: Action, value: 2, text: "Swap the values of two Things in play."}
  - {title: "Gang of Four", type: Thing, value: 4, text: "This is worth 1 extra for each other Thing you control."}
  - {title: "Fair Weather Six", type: Thing, value: 6, text: "This card is worth double while the tally is odd."}
  - {title: "Three Coats of Paint", type: Thing, value: 3, text: "Action: Add 3 to the value of a Thing you control."}
  - {title: "All for One", type: Thing, value: 1, text: "Every Thing has a value of 1."}
  - {title: "Melting Twelve", type: Thing, value: 12, text: "At the end of each of your turns, reduce this card's value by 2."}
  - {title: "Seventh Son", type: Action, value: 7, text: "Halve the value of an opponent's Thing, rounding down."}
  # --- Values as filters and amounts ---
  - {title: "Top Ten", type: Action, value: 10, text: "Destroy the highest-valued Thing on the table."}
  - {title: "Three Little Pigs", type: Action, value: 3, text: "Steal a Thing worth 3 or less."}
  - {title: "Two of a Kind", type: Action, value: 2, text: "If you control two Things with the same value, gain 6 points."}
  - {title: "Cash in Nine", type: Action, value: 9, text: "Sacrifice a Thing and score its value."}
  - {title: "Speed Limit Eight", type: Thing, value: 8, text: "Things worth more than 8 can't be played."}
  - {title: "Five Finger Discount", type: Action, value: 5, text: "Take a card with value 5 or lower from the discard pile."}
  - {title: "First Rung", type: Action, value: 1, text: "Return the lowest value Thing you control to your hand."}
  - {title: "Sixth Sense", type: Action, value: 6, text: "Search the deck for a card with a value of exactly 6 and put it into your hand."}
  # --- Going out ---
  - {title: "Last One Standing", type: Thing, value: 1, text: "If you go out, gain 5 extra points."}
  - {title: "Four Locks", type: Thing, value: 4, text: "Other players can't go out."}
  - {title: "Second Place", type: Thing, value: 2, text: "When an opponent goes out, you score 3 points."}
  - {title: "Three Strikes", type: Thing, value: 3, text: "Whenever a player goes out, they lose 3 points."}
  - {title: "Grand Finale Five", type: Action, value: 5, text: "If this was the last card in your hand, gain 10 points."}
  - {title: "One More Thing", type: Action, value: 1, text: "Every player with exactly one card in hand draws two."}
  - {title: "Quick Two", type: Action, value: 2, text: "You may play two extra Things this turn."}
  - {title: "Seven Veils", type: Thing, value: 7, text: "You cannot go out while you control this."}
  - {title: "Eight Exits", type: Thing, value: 8, text: "If you go out this round, your Things score double."}
  # --- Rounds ---
  - {title: "Final Four", type: Action, value: 4, text: "End the round."}
  - {title: "Twelve O'Clock", type: Action, value: 12, text: "If the tally is 12 or higher, the round ends immediately."}
  - {title: "Five O'Clock Whistle", type: Thing, value: 5, text: "Action: Discard two cards to end the round now."}
  - {title: "Three Musketeers", type: Thing, value: 3, text: "If you control three Things of the same value, the round is over."}
  - {title: "Six Month Ban", type: Action, value: 6, text: "Nobody may play Actions for the rest of this round."}
  - {title: "Nine Lives", type: Action, value: 9, text: "Your Things can't be destroyed this round."}
  - {title: "Two Left Feet", type: Thing, value: 2, text: "At the end of the round, lose 2 points for each card in your hand."}
  - {title: "Early Bird One", type: Action, value: 1, text: "If this is in your opening hand, reveal it and gain 2 points. Otherwise, draw a card."}
  - {title: "Four Leaf Clover", type: Thing, value: 4, text: "If you are dealt this card in your opening hand, you may reveal it to draw two cards."}
  - {title: "Ten Minute Break", type: Action, value: 10, text: "Target player skips their next turn. Add 2 to the Magic Number."}
  # --- Scoring bonuses ---
  - {title: "Triple Word Score", type: Thing, value: 3, text: "When the round ends, gain 3 bonus points."}
  - {title: "Double Bubble", type: Thing, value: 2, text: "You score double this round."}
  - {title: "Bullseye Fifty", type: Action, value: 50, text: "If the tally exactly equals the Magic Number, gain 15 points."}
  - {title: "Five Star Review", type: Thing, value: 5, text: "At the end of the round, if you control the most Things, score 5 extra points."}
  - {title: "Dead Weight Seven", type: Thing, value: 7, text: "This counts toward the tally but scores no points."}
  - {title: "Four Seasons", type: Thing, value: 4, text: "At the end of the round, score 1 additional point for each odd Thing you have."}
  - {title: "One Percent", type: Action, value: 1, text: "The player with the highest score gives you 4 points."}
  - {title: "Unlucky Thirteen", type: Thing, value: 13, text: "Play this under an opponent's control. When the round ends, you lose 15 points."}
  - {title: "Perfect Ten", type: Thing, value: 10, text: "If the round ends with the tally exactly on the Magic Number, you gain 10 points."}
  - {title: "Second Chance", type: Action, value: 2, text: "Play when an opponent plays an Action. Cancel it and raise the Magic Number by 2."}
  # --- Mixed ---
  - {title: "Three Card Monte", type: Action, value: 3, text: "Flip a coin. On heads the Magic Number goes up 3, on tails it goes down 3."}
  - {title: "Two Timer", type: Thing, value: 2, text: "Whenever the Magic Number changes, gain a point."}
  - {title: "Eight Track", type: Action, value: 8, text: "Each player adds the value of their highest Thing to their score."}
  - {title: "Six Degrees", type: Action, value: 6, text: "If the total value of your Things is 10 or more, draw a card and score 2."}
  - {title: "Ninth Inning", type: Thing, value: 9, text: "Can only be played if the tally is even. When it arrives, lower the Magic Number by 2."}
