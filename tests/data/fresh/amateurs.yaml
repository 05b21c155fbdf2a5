# Cards as different amateurs would write them; model-written, without a look at the grammar.
format: 1
name: Fresh A
game: dvorak
counters: [gold, mana]
cards:
  # --- Things that other cards name ---
  - {title: "Deckhand", type: Thing - Pirate, value: 1}
  - {title: "Bosun", type: Thing - Pirate, value: 2}
  - {title: "Sloop", type: Thing - Ship, value: 3}
  - {title: "Galleon", type: Thing - Ship, value: 5}
  - {title: "Cutlass", type: Thing - Weapon, value: 2}
  - {title: "Parrot", type: Thing - Animal, value: 1}
  - {title: "Lighthouse", type: Thing - Building, value: 4}
  - {title: "Ruby", type: Thing - Treasure, value: 6}
  - {title: "Tin Butler", type: Thing - Robot, value: 3}
  - {title: "Shambler", type: Thing - Zombie, value: 1}
  - {title: "Cheese Wheel", type: Thing - Food, value: 2}
  - {title: "Treasure Map", type: Thing, value: 0}
  # --- Drawing ---
  - {title: "Message in a Bottle", type: Action, text: "Draw a card, then draw another one."}
  - {title: "Fair Winds", type: Action, text: "You get to draw three extra cards right now."}
  - {title: "Rations", type: Action, text: "Each player with fewer than three cards in hand draws two."}
  - {title: "Crow's Nest", type: Thing - Building, text: "Action: put the top card of the deck into your hand"}
  - {title: "Shore Leave", type: Action, text: "Starting with you, every player takes 2 cards from the draw pile."}
  - {title: "Restock", type: Action, text: "Refill your hand to six cards."}
  - {title: "Bilge Pump", type: Action, text: "Draw the bottom card of the deck."}
  # --- Discarding ---
  - {title: "Seasick", type: Action, text: "Pick someone. They have to discard 2 cards."}
  - {title: "Scurvy", type: Action, text: "Everyone except you discards one card from their hand."}
  - {title: "Jettison", type: Action, text: "Discard any number of cards, then draw the same number."}
  - {title: "Customs Officer", type: Thing - Person, text: "Action: Look at an opponent's hand and choose a card from it. They discard that card."}
  - {title: "Rogue Wave", type: Action, text: "Target player discards half of their hand, rounded down."}
  - {title: "Rats in the Hold", type: Action, text: "All opponents discard all but one of their cards."}
  - {title: "Slippery Deck", type: Action, text: "The player on your right randomly discards one card, and so do you."}
  # --- Destroying and sacrificing ---
  - {title: "Broadside", type: Action - Attack, text: "Choose two Things and destroy them both."}
  - {title: "Kraken", type: Thing - Monster, value: 8, text: "When Kraken is played, all Ships are destroyed."}
  - {title: "Walk the Plank", type: Action, text: "Target opponent must sacrifice a Pirate."}
  - {title: "Powder Keg", type: Thing - Weapon, text: "Action: Destroy this card and any two other Things."}
  - {title: "Scorched Earth", type: Action, text: "Destroy every Thing belonging to one player of your choice."}
  - {title: "Hurricane", type: Action, text: "Each player destroys all but one of their Things."}
  - {title: "Duel at Dawn", type: Action, text: "Destroy one of your things, and one of an opponent's things."}
  - {title: "Termites", type: Thing - Animal, text: "ACTION: Destroy a Ship or Building."}
  # --- Stealing, giving and swapping control ---
  - {title: "Press Gang", type: Action, text: "Take a Pirate from any opponent and put it in front of you."}
  - {title: "White Elephant", type: Thing - Animal, text: "Action: Give this Thing to another player."}
  - {title: "Parley", type: Action, text: "Swap one of your Things with one of somebody else's."}
  - {title: "Mutiny", type: Action, text: "Gain control of all Pirates that target opponent controls."}
  - {title: "Musical Chairs", type: Action, text: "Every player passes one of their Things to the player on their left."}
  - {title: "Middleman", type: Action, text: "Move a Thing from one player to another player."}
  - {title: "Grappling Hook", type: Thing - Weapon, text: "Action: Steal target Ship, then destroy Grappling Hook."}
  # --- Hand cards ---
  - {title: "Cutpurse", type: Thing - Pirate, text: "Action: Take a random card from another player's hand and add it to yours."}
  - {title: "Body Swap", type: Action, text: "Trade hands with the player of your choice."}
  - {title: "Whirlpool", type: Action, text: "Everybody passes their whole hand to the right."}
  - {title: "Birthday", type: Action, text: "Each of your opponents gives you a card from their hand."}
  - {title: "Alms", type: Action, text: "Give an opponent two cards from your hand. Gain 3 points."}
  - {title: "Shakedown", type: Action, text: "Look at target player's hand and take one card of your choice."}
  # --- Returning to hand ---
  - {title: "Ebb Tide", type: Action, text: "Put any Thing back in its controller's hand."}
  - {title: "Abandon Ship!", type: Action, text: "All players pick up all their Things and put them back into their hands."}
  - {title: "Boomerang", type: Thing - Weapon, text: "Action: Target opponent discards a card. Return Boomerang to your hand."}
  - {title: "Dry Dock", type: Thing - Building, text: "Action: Take one of your Ships back into your hand."}
  - {title: "Recall Notice", type: Action, text: "Return up to three Things to their owners' hands."}
  # --- The discard pile ---
  - {title: "Beachcomber", type: Thing - Person, text: "Action: Take the top card of the discard pile."}
  - {title: "Salvage", type: Action, text: "Go through the discard pile and put any one card into your hand."}
  - {title: "Voodoo", type: Action - Spell, text: "Choose a Thing in the discard pile and put it into play under your control."}
  - {title: "Night of the Dead", type: Action, text: "Put all Zombies from the discard pile into play under your control"}
  - {title: "Recycling Day", type: Action, text: "Shuffle the discard pile back into the deck, then draw a card."}
  - {title: "Dredge", type: Action, text: "Retrieve two random cards from the discard pile."}
  # --- Searching, peeking, milling and shuffling ---
  - {title: "X Marks the Spot", type: Action, text: "Search the deck for a Treasure, reveal it and put it in your hand. Shuffle the deck afterwards."}
  - {title: "Spyglass", type: Thing, text: "Action: Look at the top 3 cards of the deck and put them back in any order."}
  - {title: "Pick of the Litter", type: Action, text: "Look at the top four cards of the draw pile. Keep one and discard the rest."}
  - {title: "Erosion", type: Action, text: "Discard the top five cards of the deck."}
  - {title: "Bury It", type: Action, text: "Put target Thing on the bottom of the draw pile."}
  - {title: "Second Thoughts", type: Action, text: "Shuffle your hand into the deck and draw four cards."}
  - {title: "Cartographer", type: Thing - Person, text: "When you play this, you may search the draw pile for Treasure Map and put it into play."}
  # --- Removing from the game ---
  - {title: "Davy Jones' Locker", type: Action, text: "Choose a Thing. Remove it from the game."}
  - {title: "Burial at Sea", type: Action, text: "The discard pile is removed from the game."}
  - {title: "One Wish", type: Action, text: "Draw four cards, then remove this card from the game."}
  - {title: "Exorcist", type: Thing - Person, text: "Action: Remove a Zombie in play from the game and gain 1 point."}
  # --- Looking and revealing ---
  - {title: "Keyhole", type: Thing, text: "Action: Peek at any one player's hand."}
  - {title: "Inspection", type: Action, text: "Everyone shows their hand to everyone."}
  - {title: "Glass House", type: Thing - Building, text: "Your opponents play with their hands face up."}
  - {title: "Lucky Dip", type: Action, text: "Reveal the top card of the deck. If it's a Thing, put it into play. If not, discard it."}
  # --- Points ---
  - {title: "Prize Money", type: Action, text: "Score five points!"}
  - {title: "Black Spot", type: Action, text: "An opponent of your choice loses 4 points."}
  - {title: "Plunder", type: Action, text: "Steal 2 points from each opponent."}
  - {title: "Back to Square One", type: Action, text: "Everyone's score is reset to zero."}
  - {title: "Double or Quits", type: Action, text: "Double your score, then discard your hand."}
  - {title: "Role Reversal", type: Action, text: "Swap scores with another player."}
  - {title: "Tip Jar", type: Thing, text: "Action: +1 point."}
  # --- Player tokens and counters on cards ---
  - {title: "Payday", type: Action, text: "You receive 3 gold, everyone else receives 1 gold."}
  - {title: "Ley Line", type: Thing, text: "Gain 1 mana at the start of each of your turns."}
  - {title: "Highwayman", type: Thing - Person, text: "Action: Take up to 2 gold from another player."}
  - {title: "Slow Fuse", type: Thing - Weapon, text: "Comes into play with three fuse counters on it. At the start of your turn remove a fuse counter from it. When there are no fuse counters on it, destroy all Things."}
  - {title: "Piggy Bank", type: Thing, text: "At the end of your turn, put a coin counter on this card. Action: Gain 1 gold for each coin counter on this card, then destroy it."}
  - {title: "Snakebite", type: Action, text: "Give target player two poison tokens."}
  - {title: "Mana Burn", type: Action - Spell, text: "All players lose all of their mana."}
  # --- Costs ---
  - {title: "Hired Gun", type: Thing - Person, text: "Action: Pay 3 gold to destroy any Thing."}
  - {title: "Crystal Ball", type: Thing, text: "Action: Spend two mana to draw two cards."}
  - {title: "Altar", type: Thing - Building, text: "Action: Sacrifice an Animal to gain 4 mana."}
  - {title: "Pawn Shop", type: Thing - Building, text: "Action: Discard two cards in order to take a card from the discard pile."}
  - {title: "Man-o-War", type: Thing - Ship, value: 7, text: "To play this card you must pay 4 gold. Action: Destroy a Ship."}
  - {title: "Devil's Bargain", type: Action, text: "Pay 5 points: draw five cards."}
  # --- Dice and coins ---
  - {title: "Liar's Dice", type: Action, text: "Roll a die and gain that much gold."}
  - {title: "Toss-Up", type: Action, text: "Flip a coin. Heads: draw 3 cards. Tails: discard a card."}
  - {title: "Rusty Cannon", type: Thing - Weapon, text: "Action: Roll a d6. On a 4 or higher, destroy target Thing. On a 1, destroy Rusty Cannon."}
  - {title: "Wheel of Fortune", type: Action, text: "Roll a six-sided die. 1-2: lose 2 points. 3-4: draw a card. 5-6: gain 4 points."}
  - {title: "Storm Warning", type: Action, text: "Each player tosses a coin. Anyone who gets tails discards a card."}
  - {title: "Craps", type: Action, text: "Roll two dice and score points equal to the total."}
  - {title: "Odd Job", type: Action, text: "Roll a die; if the result is even draw two cards, otherwise gain 1 gold."}
  # --- Modes ---
  - {title: "Fork in the Road", type: Action, text: "Either draw two cards or destroy a Thing."}
  - {title: "Genie", type: Action, text: "Choose one: gain 3 gold; gain 3 mana; or draw 2 cards."}
  - {title: "Multitool", type: Thing, text: "Action: Draw a card OR make an opponent discard a card."}
  - {title: "Your Money or Your Life", type: Action, text: "Target opponent chooses one: they give you 3 gold, or they sacrifice a Thing."}
  - {title: "Buffet", type: Action, text: "Do one of the following - steal a Food, or gain 2 points."}
  # --- May, if you do, unless, otherwise ---
  - {title: "Protection Racket", type: Action, text: "Each opponent discards a card unless they pay you 1 gold."}
  - {title: "Mercenary", type: Thing - Person, value: 5, text: "At the start of your turn, pay 1 gold or destroy this card."}
  - {title: "Spring Cleaning", type: Action, text: "You may destroy one of your own Things. If you do so, draw three cards."}
  - {title: "Safe Harbour", type: Action, text: "If you have a Ship in play, gain 4 points. Otherwise gain only 1."}
  - {title: "Last Resort", type: Action, text: "Draw a card. If you control no Things, draw two more."}
  - {title: "Ransom", type: Action, text: "Target opponent may give you a card from their hand. If they don't, destroy one of their Things."}
  - {title: "Bare Cupboard", type: Action, text: "Discard a Food card. If you can't, lose 2 points."}
  # --- For each, and computed amounts ---
  - {title: "Roll Call", type: Action, text: "For every Pirate you have in play, draw one card."}
  - {title: "Window Tax", type: Action, text: "Each player loses 1 point per Building they control."}
  - {title: "Auction", type: Action, text: "Destroy one of your Things and gain gold equal to its value."}
  - {title: "Census", type: Action, text: "Draw as many cards as there are players."}
  - {title: "Grave Count", type: Action, text: "Gain X points, where X is the number of Zombies in the discard pile."}
  - {title: "Cull", type: Action, text: "Destroy all Animals. Gain 2 points for each one destroyed this way."}
  - {title: "Compound Interest", type: Thing, text: "At the start of your turn, gain 1 gold for every 3 gold you have."}
  # --- Most and fewest ---
  - {title: "Tall Poppy", type: Action, text: "Whoever has the most Things must destroy one of them."}
  - {title: "Underdog", type: Action, text: "The player with the lowest score draws three cards."}
  - {title: "Robin Hood", type: Thing - Person, text: "Action: Steal 2 gold from the player with the most gold."}
  - {title: "Lightning Rod", type: Action, text: "Destroy the Thing with the highest value."}
  - {title: "Hoarder's Remorse", type: Action, text: "The player holding the most cards discards two of them."}
  # --- Filters ---
  - {title: "EMP", type: Action - Attack, text: "Destroy all non-Robot Things."}
  - {title: "Small Fry", type: Action, text: "Take control of a Thing with a value of 2 or less."}
  - {title: "Polly Wants a Cracker", type: Action, text: "If Parrot is in play, draw 3 cards."}
  - {title: "Luxury Tax", type: Action, text: "Every Thing worth more than 4 is returned to its controller's hand."}
  - {title: "Mouse", type: Thing - Animal, text: "Action: Destroy a Thing named Cheese Wheel."}
  - {title: "Peace Treaty", type: Action, text: "Destroy all Weapons and all Ships."}
  # --- Hand limits and draw modifiers ---
  - {title: "Sea Chest", type: Thing, text: "Your maximum hand size is increased by 2."}
  - {title: "Cramped Quarters", type: Thing, text: "All other players have a hand limit of three."}
  - {title: "Bottomless Bag", type: Thing, text: "You don't have a hand limit."}
  - {title: "Trade Route", type: Thing, text: "Draw one additional card each turn."}
  - {title: "Gold Rush", type: Thing, text: "Everyone draws two cards per turn instead of one."}
  # --- Extra plays ---
  - {title: "All Hands", type: Action, text: "You can play two more Things this turn."}
  - {title: "Espresso", type: Action, text: "Draw a card. You may play another Action."}
  - {title: "First Mate", type: Thing - Pirate, text: "You may play an additional Action on each of your turns."}
  - {title: "Assembly Line", type: Thing - Building, text: "Each player may play up to two Things per turn."}
  - {title: "Frenzy", type: Action, text: "Play as many Things as you like this turn."}
  # --- Turns ---
  - {title: "Time Loop", type: Action, text: "After this turn ends, take another one."}
  - {title: "Marooned", type: Action, text: "Choose an opponent; that player misses their next turn."}
  - {title: "About Face", type: Action, text: "The direction of play is reversed."}
  - {title: "Siesta", type: Action, text: "Draw five cards and skip your next turn"}
  - {title: "Doldrums", type: Action, text: "The next player loses a turn."}
  # --- Bans and immunities ---
  - {title: "Iron Hull", type: Thing, text: "Your Ships cannot be destroyed."}
  - {title: "Bedrock", type: Thing, value: 3, text: "This Thing may not be destroyed or stolen."}
  - {title: "Quarantine", type: Thing, text: "No one may play Zombies."}
  - {title: "Diplomatic Immunity", type: Thing, text: "You can't be targeted by other players' Actions."}
  - {title: "Padlock", type: Thing, text: "Opponents can't take control of your Things."}
  - {title: "Gag Order", type: Thing, text: "While this is in play, Action cards cannot be played."}
  # --- Play conditions ---
  - {title: "Admiral", type: Thing - Person, value: 6, text: "You can only play this if you control at least two Ships."}
  - {title: "Comeback", type: Action, text: "Play only if you have fewer points than every other player. Gain 6 points."}
  - {title: "Dig Here", type: Action, text: "Cannot be played unless you control Treasure Map. Gain 10 gold."}
  - {title: "Hermit", type: Thing - Person, text: "Only playable if you have no Things in play. Action: draw 2 cards."}
  # --- Playing into another's control ---
  - {title: "Albatross", type: Thing - Animal, text: "Play this in front of an opponent. You lose 1 point at the start of your turn."}
  - {title: "Ball and Chain", type: Thing, text: "Play into any player's control. Its controller's hand limit is reduced by 2."}
  - {title: "Stowaway", type: Thing - Person, text: "This card comes into play under an opponent's control. At the end of your turn, discard a card."}
  # --- Durations ---
  - {title: "Fog Bank", type: Action, text: "Until the start of your next turn, your Things can't be destroyed."}
  - {title: "Borrowed Time", type: Action, text: "Take control of target Thing until the end of this turn."}
  - {title: "Embargo", type: Action, text: "Target player cannot play Things during their next turn."}
  - {title: "Brain Expansion", type: Action, text: "For the rest of the game, your hand limit is 7."}
  - {title: "Ceasefire", type: Action, text: "Nobody can play Attack cards until your next turn."}
  # --- Triggers: arriving and leaving ---
  - {title: "Pinata", type: Thing, text: "If this is destroyed, everybody draws two cards."}
  - {title: "Harbourmaster", type: Thing - Person, text: "Whenever a Ship comes into play, you gain 1 gold."}
  - {title: "Vulture", type: Thing - Animal, text: "Every time another Thing is destroyed, score a point."}
  - {title: "Loan Shark", type: Thing - Person, text: "When this enters play gain 5 gold. When it leaves play, lose 5 gold."}
  - {title: "Booby Trap", type: Thing, text: "When an opponent destroys this, that player discards two cards."}
  - {title: "Undertaker", type: Thing - Person, text: "Each time one of your Pirates is destroyed you may draw a card."}
  # --- Triggers: start and end of turn ---
  - {title: "Leaky Boat", type: Thing - Ship, value: 4, text: "At the beginning of your turn, flip a coin. If tails, destroy Leaky Boat."}
  - {title: "Soup Kitchen", type: Thing - Building, text: "At the start of each player's turn, that player draws a card if they have no cards in hand."}
  - {title: "Night Watch", type: Thing - Person, text: "When your turn ends, if you have two or fewer cards in hand, draw a card."}
  - {title: "Plague Ship", type: Thing - Ship, text: "At the end of every turn, the player whose turn it is loses 1 point."}
  - {title: "Wanderer", type: Thing - Person, text: "At the end of your turn, draw a card and give this to the player to your right."}
  # --- Triggers: playing, drawing, discarding and scoring ---
  - {title: "Toll Booth", type: Thing - Building, text: "Any time an opponent plays a Thing, they lose 1 gold."}
  - {title: "Spell Sponge", type: Thing, text: "Gain 1 mana whenever anybody plays an Action."}
  - {title: "Rag and Bone Man", type: Thing - Person, text: "Whenever another player discards a card, you get 1 gold."}
  - {title: "Bookworm", type: Thing - Animal, text: "Each time you draw a card, gain a point."}
  - {title: "Hanger-On", type: Thing - Person, text: "When an opponent gains points, draw a card."}
  - {title: "Robot Foreman", type: Thing - Robot, text: "After you play a Robot, you may draw a card."}
  # --- Responses ---
  - {title: "Belay That!", type: Action, text: "Play this when another player plays an Action. That Action has no effect."}
  - {title: "Nope", type: Action, text: "Counter target Action card."}
  - {title: "Warning Shot", type: Action, text: "Play in response to an opponent playing a Thing. They discard a card."}
  - {title: "Human Shield", type: Action, text: "Play when an Action targets you. Choose another player to be the target instead."}
  - {title: "Bodyguard", type: Thing - Person, text: "Action: When an opponent plays an Action, you may destroy this to cancel it."}
  - {title: "Intercept", type: Action, text: "Cancel an Action as it is played, and put it into your hand."}
  # --- Would ... instead ---
  - {title: "Lifeboat", type: Thing - Ship, text: "If one of your Pirates would be destroyed, return it to your hand instead."}
  - {title: "Decoy Duck", type: Thing - Animal, text: "If another Thing you control would be destroyed, you may destroy Decoy Duck instead."}
  - {title: "Phoenix", type: Thing - Animal, text: "If this card would be destroyed, shuffle it into the deck instead."}
  - {title: "Insurance Policy", type: Thing, text: "Whenever you would lose points, you may discard a card instead."}
  - {title: "Guardian Angel", type: Thing, text: "If you would lose the game, destroy this instead."}
  # --- Once-per-turn and any-player abilities ---
  - {title: "Money Changer", type: Thing - Person, text: "Once per turn you can pay 2 gold to gain 1 point."}
  - {title: "Village Well", type: Thing - Building, text: "Any player may use their Action to draw a card."}
  - {title: "Compost Heap", type: Thing, text: "Once during each of your turns, you may discard a card and draw a card."}
  - {title: "Golden Idol", type: Thing - Treasure, value: 7, text: "Any player may discard two cards on their turn to take control of this."}
  # --- Copying an Action ---
  - {title: "Deja Vu", type: Action, text: "Copy the effect of the last Action played."}
  - {title: "Echo Chamber", type: Thing, text: "Action: Choose an Action card in the discard pile and copy it."}
  - {title: "Monkey See", type: Action, text: "Play when an opponent plays an Action. Copy that Action."}
  # --- Winning and losing ---
  - {title: "Armada", type: Thing, text: "If you ever control four or more Ships, you win the game."}
  - {title: "Retirement Fund", type: Thing, text: "You win if you have 20 gold at the start of your turn."}
  - {title: "Buried Treasure", type: Action, text: "If you control both Treasure Map and Ruby, you win!"}
  - {title: "Deadly Nightshade", type: Thing, text: "Any player with five or more poison tokens loses the game."}
  - {title: "Stalemate Engine", type: Thing, text: "Nobody can win while this card is in play."}
  - {title: "Sudden Death", type: Action, text: "The player with the fewest points is eliminated from the game."}
  # --- Real-world facts and offers ---
  - {title: "Bearded Brethren", type: Action, text: "Every player who has a beard draws a card."}
  - {title: "Hat Trick", type: Action, text: "If you are wearing a hat, gain 3 points."}
  - {title: "Gentleman's Agreement", type: Action, text: "Offer another player a handshake. If they accept, you both draw two cards."}
  - {title: "Sea Shanty", type: Action, text: "Dare an opponent to sing a song. If they refuse, they lose 3 points."}
  - {title: "Grog", type: Action, text: "Draw two cards and discard one. Yo ho ho!"}
  # --- Mixed ---
  - {title: "Boarding Party", type: Action, text: "Choose an opponent. Steal one of their Things. They may then draw a card."}
  - {title: "Ship's Cook", type: Thing - Pirate, text: "Action: Discard a Food. If you did, gain 3 points and draw a card."}
  - {title: "Keelhaul", type: Action, text: "Destroy target Pirate; its controller loses 2 points."}
  - {title: "Divide the Spoils", type: Action, text: "Gain 6 gold. Then give 1 gold to each other player."}
  - {title: "Ghost Ship", type: Thing - Ship, text: "Can't be stolen. When Ghost Ship is destroyed, return it to your hand."}
  - {title: "Siren Song", type: Action, text: "Target player reveals their hand. You gain 1 point for each Action in it."}
  - {title: "Smuggler", type: Thing - Person, text: "Action: Put a Treasure from your hand directly into play."}
  - {title: "Hangover", type: Action, text: "gain 4 points. at the start of your next turn, discard two cards"}
  - {title: "Treasure Vault", type: Thing - Building, text: "Your hand limit is 6. At the end of your turn, if you control a Treasure, gain 2 gold."}
  - {title: "Scuttle", type: Action, text: "Destroy as many of your own Things as you want, and draw a card for each."}
  - {title: "Rival Captain", type: Thing - Pirate, text: "If an opponent has more gold than you at the start of your turn, gain 1 gold."}
