# Cards that the grammar has never been tuned on, kept for measuring; model-written, without a look at the grammar.
format: 1
name: Fresh H
game: dvorak
counters: [gold, mana]
cards:
  # --- Things that other cards name ---
  - {title: Duckling, type: Thing - Animal, value: 1, copies: 4}
  - {title: Brown Bear, type: Thing - Animal, value: 5}
  - {title: Meat Pie, type: Thing - Food, value: 2, copies: 2}
  - {title: Lighthouse, type: Thing - Building, value: 4}
  - {title: Longbow, type: Thing - Weapon, value: 3}
  - {title: Rowing Boat, type: Thing - Vehicle, corner: 2}
  - {title: Clockwork Mouse, type: Thing - Robot, value: 1}
  - {title: Squire, type: Thing - Person, value: 2, copies: 3}
  - {title: Black Pearl, type: Thing - Gem, value: 6}
  - {title: White Pearl, type: Thing - Gem, corner: 4}
  - {title: Top Hat, type: Thing - Clothing, value: 2}
  - {title: Marsh, type: Thing - Location, value: 1}
  # --- Drawing ---
  - {title: Windfall, type: Action, text: "You get to draw four cards."}
  - {title: Ladies and Gentlemen, type: Action, text: "Deal one card from the deck to each player."}
  - {title: Night School, type: Action, text: "Draw up to three cards."}
  - {title: Ticket Dispenser, type: Thing, value: 2, text: "Action: Any one player of your choice draws a card."}
  - {title: Brim Full, type: Action, text: "Keep drawing cards until your hand has six cards in it."}
  - {title: Double Date, type: Action, text: "Choose two players. Each of them draws two cards."}
  - {title: Starter Pack, type: Thing, value: 1, text: "Draw a card and gain 1 gold."}
  # --- Discarding ---
  - {title: Hiccups, type: Action, text: "Your opponents each discard one card of their choosing."}
  - {title: Spring Cleaning, type: Action, text: "Discard every Action in your hand, then draw three cards."}
  - {title: Jinxed, type: Action - Spell, text: "Pick a player, who must randomly discard a card."}
  - {title: Noisy Party, type: Action, text: "The players to your left and right each discard a card."}
  - {title: Strict Teacher, type: Thing - Person, value: 3, text: "Action: An opponent with four or more cards in hand discards one."}
  - {title: Empty Pockets, type: Action - Attack, text: "Target opponent keeps one card in their hand and discards the rest."}
  # --- Destroying and sacrificing ---
  - {title: Falling Piano, type: Action - Attack, text: "One Thing of your choice is destroyed."}
  - {title: Locusts, type: Action, text: "Destroy every Food your opponents have in play."}
  - {title: Ritual Offering, type: Action - Spell, text: "Sacrifice two of your Things. Draw four cards."}
  - {title: Vendetta, type: Action - Attack, text: "Choose a player and destroy all of his Weapons."}
  - {title: Kamikaze Drone, type: Thing - Robot, value: 1, text: "Action: Sacrifice this and destroy a Thing belonging to another player."}
  - {title: Neighbourly Spite, type: Action, text: "Each player destroys a Thing controlled by the player on their left."}
  - {title: Clumsy Giant, type: Thing - Person, value: 6, text: "Destroy a random Building."}
  # --- Stealing, giving and swapping control ---
  - {title: Repossession, type: Action, text: "Target Thing is now yours to control."}
  - {title: Grand Tour, type: Action, text: "Steal one Thing from each opponent."}
  - {title: Last Will, type: Action, text: "Give all your Things to another player. Gain 2 points for each Thing given away."}
  - {title: Horse Trader, type: Thing - Person, value: 2, text: "Action: Trade one of your Animals for another player's Animal."}
  - {title: Turncoat, type: Thing - Person, value: 3, text: "Action: Give Turncoat to an opponent and take a random card from their hand."}
  - {title: Surrender Terms, type: Action, text: "Target opponent chooses one of their Things. You gain control of it."}
  # --- Hand cards ---
  - {title: Sleight, type: Action, text: "Steal two random cards from another player's hand."}
  - {title: Merry-Go-Round, type: Action, text: "All players hand their cards to the player on the right."}
  - {title: Secret Santa, type: Action, text: "Give each opponent a card from your hand."}
  - {title: Matchmaker, type: Action, text: "Choose two other players. They swap hands."}
  - {title: Bully, type: Thing - Person, value: 3, text: "Action: An opponent of your choice gives you one card from his hand."}
  - {title: Window Shopping, type: Action, text: "Look at another player's hand. You may take a Thing from it."}
  # --- Returning to hand ---
  - {title: Gale Force, type: Action - Spell, text: "Bounce target Thing to its controller's hand."}
  - {title: Migration, type: Action, text: "Every Animal returns to the hand of the player who controls it."}
  - {title: Second Thoughts, type: Action, text: "Take one of your Things back into your hand. You may play an extra Thing this turn."}
  - {title: Day Tripper, type: Thing - Person, value: 3, text: "At the end of your turn, Day Tripper goes back to your hand."}
  - {title: Sent Home, type: Action - Attack, text: "Target opponent returns two of their Things to their hand."}
  - {title: Fishing Rod, type: Thing, value: 2, text: "Action: Put an opponent's Thing worth 2 or less into your hand."}
  # --- The discard pile ---
  - {title: Archaeology, type: Action, text: "Put the bottom card of the discard pile in your hand."}
  - {title: Seance, type: Action - Spell, text: "Choose a Person in the discard pile and put it into play on your side."}
  - {title: Charity Shop, type: Thing - Building, value: 2, text: "Action: Swap a card in your hand with a card in the discard pile."}
  - {title: Bottle Bank, type: Action, text: "Shuffle all Things from the discard pile back into the deck."}
  - {title: Old Tricks, type: Action, text: "Retrieve up to two Action cards from the discard pile."}
  - {title: Fly Tipping, type: Action, text: "Put a card from the discard pile into an opponent's hand."}
  # --- Searching, peeking, milling and shuffling ---
  - {title: Pearl Diver, type: Thing - Person, value: 2, text: "Action: Look through the deck for Black Pearl and put it in your hand. Shuffle the deck."}
  - {title: Pick of the Crop, type: Action, text: "Look at the top 3 cards of the deck, put one into your hand, and discard the other two."}
  - {title: Avalanche, type: Action, text: "Mill six cards."}
  - {title: Tea Leaves, type: Action, text: "Peek at the top two cards of the draw pile, then put them back in the same order."}
  - {title: Job Centre, type: Thing - Building, value: 3, text: "Action: Flip over the top card of the deck. If it is a Person, keep it. If not, put it on the bottom of the deck."}
  - {title: Dredging, type: Action, text: "Discard cards from the top of the deck until you discard a Vehicle, then put that Vehicle into play."}
  - {title: Planted Evidence, type: Action, text: "Search your deck for a card, shuffle the deck, then put that card on top."}
  # --- Removing from the game ---
  - {title: Disintegrate, type: Action - Spell, text: "Target Robot or Vehicle is removed from the game."}
  - {title: Bonfire Night, type: Action, text: "Each player removes a card in their hand from the game."}
  - {title: Spell Eater, type: Thing - Animal, value: 3, text: "Action: Remove a Spell in the discard pile from the game. If you do, gain 2 mana."}
  - {title: Vanishing Cabinet, type: Thing, value: 2, text: "Action: Remove this and one other Thing from the game."}
  - {title: Blacklist, type: Action, text: "Search the deck for a card and remove it from the game, then shuffle."}
  - {title: Final Offer, type: Action, text: "Steal 4 gold from an opponent. This card is then removed from the game."}
  # --- Looking and revealing ---
  - {title: Over the Shoulder, type: Action, text: "An opponent of your choice has to show you their hand."}
  - {title: Freedom of Information, type: Thing - Law, text: "Everybody plays with their hand face up on the table."}
  - {title: Glimpse, type: Action, text: "Look at two random cards from target player's hand."}
  - {title: Pet Show, type: Action, text: "Each player may reveal an Animal from their hand. Each player who does gains 2 points."}
  - {title: Sniffer Dog, type: Thing - Animal, value: 2, text: "Action: Look at an opponent's hand. If there is a Food in it, draw a card."}
  - {title: Clean Hands, type: Action, text: "Show everyone your hand. If it contains no Actions, gain 4 points."}
  # --- Points ---
  - {title: Bullseye, type: Action, text: "Increase your score by 5."}
  - {title: Rain on the Parade, type: Action, text: "Everyone except you loses two points."}
  - {title: Olive Twig, type: Action, text: "Give 2 of your points to another player and draw three cards."}
  - {title: Coat Tails, type: Action, text: "Your score becomes equal to target opponent's score."}
  - {title: Dartboard, type: Thing, value: 1, text: "Action: Score a point."}
  - {title: Red Card, type: Action - Attack, text: "Target player gets -4 points."}
  # --- Tokens and counters ---
  - {title: Meditation, type: Action, text: "Add 3 mana."}
  - {title: Bank Run, type: Action, text: "All players lose all their gold."}
  - {title: Black Cat, type: Thing - Animal, value: 1, text: "Action: Each opponent gets a jinx token."}
  - {title: Wine Cellar, type: Thing - Building, value: 2, text: "At the start of your turn, place an age counter here.\nAction: Remove all age counters from Wine Cellar and gain that much gold."}
  - {title: Transfusion, type: Action, text: "Move a counter from one Thing to another Thing."}
  - {title: Frostbite, type: Action - Spell, text: "Put an ice counter on up to three Things."}
  - {title: Gift Voucher, type: Thing, text: "Starts with three counters on it. Action: Take a counter off Gift Voucher to draw two cards."}
  # --- Costs ---
  - {title: Fortune Teller, type: Thing - Person, value: 2, text: "Action: Pay one gold to look at the top five cards of the deck."}
  - {title: Hired Assassin, type: Action - Attack, text: "Cost: 4 gold. Destroy a Person and draw a card."}
  - {title: Steam Engine, type: Thing - Vehicle, value: 4, text: "Action: Discard three cards in order to take an extra turn."}
  - {title: War Elephant, type: Thing - Animal, value: 8, text: "You must pay 2 gold and discard a card to play this."}
  - {title: Pawn Ticket, type: Thing, value: 1, text: "Action: Return one of your other Things to your hand to gain 3 gold."}
  - {title: Dark Bargain, type: Action - Spell, text: "Pay 5 points: draw five cards."}
  # --- Dice and coins ---
  - {title: Penny Drop, type: Action, text: "Toss a coin: heads you gain 4 points, tails you lose 2."}
  - {title: Snake Eyes, type: Action, text: "Roll two dice. If you roll doubles, take an extra turn."}
  - {title: Catapult, type: Thing - Weapon, value: 3, text: "Action: Choose a Thing and roll a die. If the roll is higher than its value, destroy it."}
  - {title: Mystery Meat, type: Action, text: "Roll a d6: on 1-3, discard a card; on 4-6, draw three."}
  - {title: Tax Lottery, type: Action - Attack, text: "Target opponent rolls a die and loses that many points."}
  - {title: Long Shot, type: Action, text: "Flip two coins. If both are heads, gain 10 gold."}
  - {title: Adventurer, type: Thing - Person, value: 2, text: "Action: Roll a d20. On 15 or higher, gain 6 points."}
  # --- Modes ---
  - {title: Trick or Treat, type: Action, text: "Choose one: each opponent loses 2 points, or you gain 3 points."}
  - {title: Job Fair, type: Action, text: "Each player either draws a card or gains 2 gold."}
  - {title: Spellbook, type: Thing, value: 3, text: "Action: Do one of the following: gain 2 mana, draw a card, or look at an opponent's hand."}
  - {title: Salvage or Scrap, type: Action, text: "Return a Vehicle from the discard pile to your hand OR destroy a Vehicle."}
  - {title: Pick Your Poison, type: Action - Attack, text: "Target player chooses: skip their next turn, or lose 6 points."}
  - {title: Tasting Menu, type: Action, text: "Pick two of these:\n1) Gain 2 gold.\n2) Gain 2 mana.\n3) Draw a card."}
  # --- May, if you do, unless, otherwise ---
  - {title: Upgrade, type: Action, text: "If you want, sacrifice a Robot. If you did, draw three cards."}
  - {title: Stand and Deliver, type: Action - Attack, text: "Unless target opponent gives you 3 gold, they discard two cards."}
  - {title: Ice Sculpture, type: Thing, value: 6, text: "Sacrifice this at the end of your turn unless you pay 1 mana."}
  - {title: Safe Harbour, type: Action, text: "Draw a card. If you control Lighthouse, draw three cards instead."}
  - {title: Cull the Herd, type: Action, text: "Each opponent sacrifices an Animal. Anyone who can't loses 2 points."}
  - {title: Bounty, type: Action, text: "Destroy a Thing. If it was a Person, gain 3 gold as well."}
  # --- For each, and computed amounts ---
  - {title: Fashion Week, type: Action, text: "Score 3 points per Clothing you have in play."}
  - {title: Level Pegging, type: Action, text: "Draw cards until you have as many as target opponent."}
  - {title: Clutter Tax, type: Action, text: "Every opponent loses a point for each card in their hand."}
  - {title: Feast, type: Action, text: "Sacrifice any number of Foods and gain three times that many points."}
  - {title: Valuation, type: Action, text: "Gain gold equal to half the total value of your Things, rounded up."}
  - {title: Sympathy Vote, type: Action, text: "Draw a card for each player who has more points than you."}
  - {title: Rummage Sale, type: Action, text: "Discard as many cards as you like. Gain 2 gold for each one."}
  # --- Most and fewest ---
  - {title: Heavy Is the Head, type: Action, text: "The player in the lead on points discards two cards."}
  - {title: Housing Benefit, type: Action, text: "The player or players with the fewest Things each gain 3 gold."}
  - {title: Big Game Hunter, type: Thing - Person, value: 3, text: "Action: Destroy the most valuable Animal in play."}
  - {title: Archmage, type: Thing - Person, value: 4, text: "At the end of your turn, if no one has more mana than you, draw a card."}
  - {title: Redistribution, type: Action, text: "Take a random card from the player with the largest hand."}
  - {title: Last Place, type: Action, text: "If you have the fewest points (or are tied for fewest), gain 5 points."}
  # --- Filters ---
  - {title: String of Pearls, type: Action, text: "Gain 3 points for each Thing you control with Pearl in its name."}
  - {title: Middle of the Road, type: Action, text: "Destroy a Thing with a value between 2 and 4."}
  - {title: Back to Nature, type: Action, text: "Return all non-Animal Things your opponents control to their hands."}
  - {title: Mother Duck, type: Thing - Animal, value: 2, text: "When this is played, gain control of all Ducklings."}
  - {title: Houseboat, type: Thing - Vehicle, value: 4, text: "Houseboat is a Building as well as a Vehicle."}
  - {title: Glut, type: Thing - Law, text: "All Gems have a value of 1."}
  # --- Hand limits and draw modifiers ---
  - {title: Extra Arms, type: Thing, value: 2, text: "+3 to your hand limit."}
  - {title: Mittens, type: Thing - Clothing, value: 1, text: "Other players can only keep four cards in hand at the end of their turns."}
  - {title: Pack Mule, type: Thing - Animal, value: 3, text: "You don't have to discard down to your hand limit."}
  - {title: Boom Times, type: Thing - Law, text: "All players draw three cards per turn instead of one."}
  - {title: Postal Strike, type: Thing - Law, text: "Players skip their normal draw."}
  - {title: Duck Pond, type: Thing - Location, value: 2, text: "While you control a Duckling, draw one more card each turn."}
  # --- Extra plays ---
  - {title: Building Spree, type: Action, text: "Play up to two additional Things this turn."}
  - {title: Wand, type: Thing, value: 3, text: "Spells don't use up your Action for the turn."}
  - {title: Adrenaline, type: Action, text: "This turn there is no limit to the number of Actions you can play."}
  - {title: Garage, type: Thing - Building, value: 3, text: "You may play one extra Vehicle on each of your turns."}
  - {title: Bring and Buy, type: Action, text: "Each player may put a Thing from their hand into play."}
  - {title: Flexitime, type: Thing, value: 2, text: "You may play a second Thing instead of an Action on your turn."}
  # --- Turns ---
  - {title: Leap Day, type: Action, text: "Lose 3 points and have another turn after this one."}
  - {title: Sleeping Potion, type: Action - Spell, text: "Target opponent's next turn is skipped."}
  - {title: Wrong Way, type: Action, text: "Switch the direction of play and draw a card."}
  - {title: Time Stop, type: Action - Spell, text: "All other players skip their next turn."}
  - {title: Gap Year, type: Action, text: "Skip your next two turns to gain 10 points."}
  - {title: Baton Pass, type: Action, text: "End your turn. A player of your choice goes next."}
  # --- Bans and immunities ---
  - {title: Diamond, type: Thing - Gem, value: 5, text: "Indestructible."}
  - {title: Pedestrian Zone, type: Thing - Location, value: 2, text: "Your opponents are not allowed to play Vehicles."}
  - {title: Padlock, type: Thing, value: 1, text: "Nobody can take cards from your hand."}
  - {title: Property Rights, type: Thing - Law, text: "Things cannot change control."}
  - {title: Lead Lining, type: Thing, value: 2, text: "You and your Things are unaffected by Spells."}
  - {title: Quota, type: Thing - Law, text: "A player who controls five or more Things cannot play Things."}
  # --- Play conditions ---
  - {title: Pearl Necklace, type: Thing - Clothing, value: 9, text: "You need to control a Gem to play this card."}
  - {title: Desperation, type: Action, text: "Play this only if you have two or fewer other cards in hand. Steal a Thing."}
  - {title: Grand Spell, type: Action - Spell, text: "Requires at least 5 mana to be played. Destroy all your opponents' Things."}
  - {title: Hermit's Hut, type: Thing - Building, value: 5, text: "You may not play this if you control a Person."}
  - {title: Eulogy, type: Action, text: "Play only if a Thing was destroyed this turn. Gain 5 points."}
  - {title: Fresh Legs, type: Action, text: "This must be the first card you play on your turn. Draw two cards and gain a point."}
  # --- Playing into another's control ---
  - {title: Wheel Clamp, type: Thing - Curse, text: "Give this to an opponent when you play it. Its controller cannot play Vehicles."}
  - {title: Tapeworm, type: Thing - Curse, text: "Play under an opponent's control. Whenever you gain gold, lose 1 point."}
  - {title: Blessing, type: Thing, value: 1, text: "You can play this in front of any player. That player draws an extra card each turn."}
  - {title: Ticking Parcel, type: Thing, text: "Play into the control of another player. At the end of your turn, roll a die. On a 1, destroy all your Things. Otherwise pass this to the left."}
  - {title: Squatter, type: Thing - Person, text: "Play this on an opponent who controls a Building. They lose 1 gold at the start of each of their turns."}
  - {title: Bad Reputation, type: Thing - Curse, text: "Place this in front of another player. You can't gain points.\nAction: Pay 3 gold to destroy this card."}
  # --- Durations ---
  - {title: Armistice, type: Action, text: "Attacks can't be played until the end of your next turn."}
  - {title: Pet Sitting, type: Action, text: "Gain control of all Animals for the rest of this turn."}
  - {title: Deep Pockets, type: Action, text: "Draw three cards. You have no hand limit this turn."}
  - {title: Annuity, type: Action, text: "At the start of each of your next three turns, gain 2 gold."}
  - {title: Delayed Fuse, type: Action - Attack, text: "Choose a Thing. Destroy it at the start of your next turn."}
  - {title: Snooper's Charter, type: Action, text: "Until your next turn, you draw a card whenever an opponent plays a Thing."}
  # --- Triggers: arriving and leaving ---
  - {title: Tax Collector, type: Thing - Person, value: 2, text: "Upon entering play, take 1 gold from every opponent."}
  - {title: Fortune Cookie, type: Thing - Food, value: 1, text: "When Fortune Cookie is played or destroyed, draw a card."}
  - {title: Avenger, type: Thing - Person, value: 3, text: "Whenever an opponent destroys one of your Things, that opponent sacrifices a Thing."}
  - {title: Customs Post, type: Thing - Building, value: 3, text: "Whenever a Vehicle enters play, its controller pays you 1 gold."}
  - {title: Lost Dog, type: Thing - Animal, value: 1, text: "Whenever you gain control of Lost Dog, gain 2 points."}
  - {title: Elastic Band, type: Thing, value: 1, text: "When this is returned to your hand, each opponent loses 1 point."}
  # --- Triggers: start and end of turn ---
  - {title: Mana Spring, type: Thing - Location, value: 3, text: "On each of your turns, at the start, gain 2 mana."}
  - {title: Savings Account, type: Thing, value: 2, text: "If you have 5 or more gold at the end of your turn, gain 1 gold."}
  - {title: Fox, type: Thing - Animal, value: 3, text: "At the start of your turn, you may destroy a Duckling. If you do, draw two cards."}
  - {title: Window Tax, type: Thing - Law, text: "Each player loses 1 gold at the beginning of their turn for each Building they control."}
  - {title: Night Owl, type: Thing - Animal, value: 2, text: "Whenever an opponent ends their turn with no cards in hand, you gain 3 points."}
  - {title: Sandcastle, type: Thing - Building, value: 4, text: "At the end of every turn, roll a die, and destroy Sandcastle on a 1."}
  # --- Triggers: playing, drawing, discarding and scoring ---
  - {title: Mechanic, type: Thing - Person, value: 2, text: "After you play a Robot or a Vehicle, draw a card."}
  - {title: Critic, type: Thing - Person, value: 2, text: "Opponents lose 1 point every time they play an Action."}
  - {title: Jack-in-the-Box, type: Thing, value: 2, text: "When you draw this, you may put it straight into play."}
  - {title: Goat, type: Thing - Animal, value: 2, text: "Whenever any player discards a card, put a counter on Goat.\nAction: Remove three counters from Goat to gain 5 points."}
  - {title: Accountant, type: Thing - Person, value: 3, text: "The first time you gain gold each turn, gain 1 point."}
  - {title: Wiretap, type: Thing, value: 3, text: "Whenever an opponent draws a card outside their own turn, you draw one too."}
  # --- Responses ---
  - {title: Over My Dead Body, type: Action, text: "Play when an opponent plays an Action. Sacrifice a Thing to cancel that Action."}
  - {title: Fizzle, type: Action - Spell, text: "Cancel a Spell or an Attack. Its player loses 1 point."}
  - {title: Lost in the Post, type: Action, text: "Play as another player plays an Action card. Cancel it and put it on the bottom of the deck."}
  - {title: Human Shield, type: Action, text: "Play when an Action targets a Thing you control. Change the target to another Thing you control."}
  - {title: Guard Tower, type: Thing - Building, value: 4, text: "Action: When an Action targets you, destroy Guard Tower to negate it."}
  - {title: Keeping Pace, type: Action, text: "Play when an opponent plays a Thing. Put a Thing from your hand into play."}
  - {title: Sore Point, type: Action, text: "You may play this out of turn when an opponent makes you discard. That opponent discards two cards."}
  # --- Would ... instead ---
  - {title: Nine Lives, type: Thing - Animal, value: 2, text: "If this would be destroyed, flip a coin instead. On tails, remove it from the game."}
  - {title: Fire Insurance, type: Thing, value: 1, text: "Whenever one of your Buildings would be destroyed, you may discard two cards instead."}
  - {title: Golden Goose, type: Thing - Animal, value: 5, text: "If you would gain gold, you gain double that amount instead."}
  - {title: Fasting, type: Thing, value: 2, text: "Each time you would draw a card, you may gain 2 points instead."}
  - {title: Loyal Hound, type: Thing - Animal, value: 3, text: "If an opponent would gain control of Loyal Hound, return it to your hand instead."}
  - {title: Photo Finish, type: Thing, value: 1, text: "If another player would win the game, instead destroy this and that player loses 5 points."}
  # --- Once-per-turn and any-player abilities ---
  - {title: Prayer Wheel, type: Thing, value: 2, text: "You may gain 1 mana once on each of your turns."}
  - {title: Market Square, type: Thing - Location, value: 2, text: "Once per turn, any player may pay 2 gold during their own turn to draw a card."}
  - {title: Magic Lamp, type: Thing, value: 4, text: "Action: Search the deck for a card and put it in your hand. This ability can only be used three times per game."}
  - {title: Flag, type: Thing, value: 3, text: "At the end of your turn, gain 1 point. Any other player may use their Action to take control of Flag."}
  - {title: Mana Forge, type: Thing - Building, value: 3, text: "Any number of times on your turn, you may pay 2 mana to gain 1 point."}
  - {title: Sorting Hat, type: Thing - Clothing, value: 1, text: "Once a turn, without using your Action, you may put the top card of the deck on the bottom."}
  # --- Copying ---
  - {title: Same Again, type: Action, text: "Do whatever the last Action played did."}
  - {title: Lucky Rerun, type: Action, text: "Copy a random Action from the discard pile."}
  - {title: Mynah Bird, type: Thing - Animal, value: 3, text: "Whenever you play a Spell, you may pay 1 mana to copy it."}
  - {title: Retaliation, type: Action, text: "Play when an opponent plays an Attack. Copy it, choosing new targets."}
  - {title: Carbon Paper, type: Action, text: "Discard an Action card and carry out its effect twice."}
  - {title: Understudy, type: Thing - Person, value: 2, text: "Action: Use the Action ability of another Thing in play as if it were yours."}
  # --- Winning and losing ---
  - {title: Ducks in a Row, type: Thing - Goal, text: "Whoever controls four Ducklings wins the game."}
  - {title: Ascension, type: Thing - Goal, text: "Action: Pay 15 mana to win the game."}
  - {title: Collector, type: Thing - Goal, text: "You win as soon as you have eight or more Things in play."}
  - {title: Bankruptcy Court, type: Thing - Law, text: "If a player's score drops below zero, that player is out of the game."}
  - {title: All or Nothing, type: Action, text: "If you have more than 15 points, you win. Otherwise, you lose."}
  - {title: Spoiler, type: Thing, value: 2, text: "Your opponents cannot win unless they control a Gem."}
  # --- Real-world facts and offers ---
  - {title: Inked, type: Action, text: "Any player with a tattoo gains 2 points."}
  - {title: Home Advantage, type: Thing, value: 1, text: "If you live in this house, you draw an extra card each turn."}
  - {title: Karaoke, type: Action, text: "Dare each opponent to sing. Everyone who refuses discards a card."}
  - {title: Put the Kettle On, type: Action, text: "Offer an opponent a cup of tea. If they say yes, gain 3 points. If they say no, draw a card."}
  - {title: Greens, type: Action, text: "Vegetarian players draw a card. Everyone else loses 1 point."}
  - {title: Drum Roll, type: Action, text: "Steal a Gem (e.g. a shiny pearl). Gloating is optional."}
  - {title: Pinky Promise, type: Action, text: "Offer the player on your left a pinky swear. If they turn it down, they lose 2 gold."}
