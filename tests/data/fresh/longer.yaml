# Cards of two and three sentences; model-written, without a look at the grammar.
format: 1
name: Fresh E
game: dvorak
counters: [gold, mana]
cards:
  # --- Things that other cards name ---
  - {title: "Deckhand", type: "Thing - Crew", value: 1, copies: 4}
  - {title: "First Mate", type: "Thing - Crew", value: 3}
  - {title: "Sloop", type: "Thing - Ship", value: 3, copies: 3}
  - {title: "Galleon", type: "Thing - Ship", value: 6}
  - {title: "Black Pearl", type: "Thing - Treasure", corner: 5}
  - {title: "White Pearl", type: "Thing - Treasure", corner: 4}
  - {title: "Barrel of Rum", type: "Thing - Cargo", value: 2, copies: 3}
  - {title: "Cutlass", type: "Thing - Weapon", value: 2, copies: 2}
  - {title: "Desert Isle", type: "Thing - Island", value: 2, copies: 2}
  - {title: "Shark", type: "Thing - Beast", value: 4, copies: 2}
  - {title: "Fishing Village", type: "Thing - Port", value: 3}
  - {title: "Old Map", type: "Thing", corner: 1}

  # --- Drawing ---
  - {title: "Fair Winds", type: "Action - Weather", text: "Draw three cards. The player to your right draws one card."}
  - {title: "Full Nets", type: "Action", text: "Each player draws two cards. You then draw a third."}
  - {title: "Take On Supplies", type: "Action", text: "Discard a card. Then draw back up to five cards."}
  - {title: "Message in a Bottle", type: "Action", text: "Name another player. That player draws a card and you draw three."}
  - {title: "Ship's Log", type: "Thing", value: 2, text: "Draw a card when this comes into play.\nAction: Draw two cards and discard one card."}
  - {title: "Salvage Rights", type: "Action", text: "Deal yourself two cards from the deck. Also gain 1 gold."}
  - {title: "Tavern Gossip", type: "Action", text: "all your opponents draw 1 card each. you draw 4."}

  # --- Discarding ---
  - {title: "Rogue Wave", type: "Action - Weather", text: "Every player discards two cards. Afterwards, you draw one."}
  - {title: "Weevils", type: "Action - Attack", text: "Select an opponent. They discard a card at random, then a card of their choice."}
  - {title: "Jettison", type: "Action", text: "Discard all the cards in your hand. Gain 4 gold. Draw two cards."}
  - {title: "Excise Men", type: "Action - Attack", text: "Choose an opponent, who reveals their hand. They must discard every Cargo and Treasure card in it."}
  - {title: "Short Rations", type: "Action", text: "Any player holding more than three cards discards down to three."}
  - {title: "Bosun", type: "Thing - Crew", value: 3, text: "Action: The next player discards a card. You gain 1 point."}
  - {title: "Amnesia", type: "Action - Spell", text: "Choose a player to discard their hand. They then draw three cards."}

  # --- Destroying and sacrificing ---
  - {title: "Broadside", type: "Action - Attack", text: "Destroy a Ship. The player who controlled it discards a card and loses 1 point."}
  - {title: "Hurricane", type: "Action - Weather", text: "Destroy every Ship in play. Each player then draws a card."}
  - {title: "Walk the Plank", type: "Action - Attack", text: "Pick an opponent. That player must choose one of their Crew and destroy it."}
  - {title: "Fire Ship", type: "Thing - Ship", value: 2, text: "Action: Destroy up to two Ships belonging to other players. Then sacrifice Fire Ship."}
  - {title: "Scuttle", type: "Action", text: "Destroy two of your own Things. Draw three cards. Gain 2 gold."}
  - {title: "Raking Fire", type: "Action - Attack", text: "For each opponent, destroy one Thing that player controls."}
  - {title: "Kraken", type: "Thing - Beast", value: 8, text: "When the Kraken arrives, destroy all other Beasts. You lose 3 points."}

  # --- Stealing, giving and swapping control ---
  - {title: "Boarding Party", type: "Action - Attack", text: "Take control of an opponent's Ship. That opponent gains 2 gold."}
  - {title: "Mutiny", type: "Action - Attack", text: "Choose an opponent. All of their Crew come under your control. Discard your hand."}
  - {title: "Prisoner Exchange", type: "Action", text: "Choose one of your Crew and one Crew an opponent controls. Swap them."}
  - {title: "Peace Offering", type: "Action", text: "Hand one of your Things over to another player. Then take 4 gold from that player."}
  - {title: "Press Gang", type: "Thing - Crew", value: 2, text: "Action: Steal a Deckhand. The player you stole it from draws a card."}
  - {title: "Changing Currents", type: "Action - Weather", text: "Every player passes one of their Things to the right. Then you draw a card."}

  # --- Taking, giving, swapping and passing hand cards ---
  - {title: "Dockside Dip", type: "Action", text: "Choose an opponent. Take two cards from their hand at random, then give them one card from yours."}
  - {title: "Switched Sea Chests", type: "Action", text: "Trade your hand for an opponent's hand. That player gains 2 points."}
  - {title: "Pass the Bottle", type: "Action", text: "Everybody draws a card. Then everybody passes a card to the player on their left."}
  - {title: "Captain's Share", type: "Action", text: "Target opponent hands you two cards of their choice. You lose 1 point."}
  - {title: "Ship's Monkey", type: "Thing - Beast", value: 2, text: "Action: Take a random card from the hand of the player on your right. Then discard a card."}
  - {title: "Search the Hold", type: "Action - Attack", text: "Look at one opponent's hand. You may take a Treasure from it and add it to your hand."}

  # --- Returning to hand ---
  - {title: "Blown Off Course", type: "Action - Weather", text: "Choose a Ship in play. Its controller returns it to their hand and draws a card."}
  - {title: "Shore Leave", type: "Action", text: "All Crew return to their controllers' hands. You may play an extra Thing this turn."}
  - {title: "Dry Dock", type: "Thing - Port", value: 3, text: "Action: Take one of your Ships back into your hand. Gain 3 gold."}
  - {title: "Grappling Hook", type: "Action", text: "Choose a Cargo that an opponent controls. Put it into your hand."}
  - {title: "Low Tide", type: "Action - Weather", text: "Each player picks one of their Things and returns it to their hand. You gain 1 mana."}
  - {title: "Flying Fish", type: "Thing - Beast", value: 1, text: "When this enters play, gain 1 gold. Action: Return this to your hand."}

  # --- The discard pile ---
  - {title: "Raise the Wreck", type: "Action - Spell", text: "Choose a Ship in the discard pile. Put it into play on your side. Lose 2 points."}
  - {title: "Beachcomber", type: "Thing - Crew", value: 2, text: "Action: Take the top two cards of the discard pile into your hand. Then discard a card."}
  - {title: "Flotsam", type: "Action", text: "Take a card at random from the discard pile. Then each opponent does the same."}
  - {title: "Turn of the Tide", type: "Action - Weather", text: "Shuffle the discards back into the deck. Everyone gains 1 mana."}
  - {title: "Old Sea Story", type: "Action", text: "Retrieve an Action card from the discard pile and put it in your hand. You may play one more Action this turn."}
  - {title: "Washed Ashore", type: "Action", text: "Pick any Thing in the discard pile. Place it on top of the draw pile. Gain 1 gold."}

  # --- Searching, peeking, milling and shuffling ---
  - {title: "X Marks the Spot", type: "Action", text: "Search the draw pile for a Treasure card. Show it to everyone and add it to your hand. Shuffle the draw pile."}
  - {title: "Crow's Nest", type: "Thing", value: 2, text: "Action: Look at the top card of the deck. You may put it on the bottom of the deck."}
  - {title: "Dredging", type: "Action", text: "Discard the top four cards of the deck. Gain 1 gold for each Thing among them."}
  - {title: "Pick of the Catch", type: "Action", text: "Look at the top five cards of the draw pile. Put two of them into your hand. Shuffle the rest back into the draw pile."}
  - {title: "Sail Ho", type: "Action", text: "Turn up the top card of the deck. If it is a Ship, put it into play. If it isn't, put it into your hand."}
  - {title: "Recruiting Drive", type: "Action", text: "Reveal cards from the deck until a Crew turns up. Put it into play under your control. The other revealed cards go to the discard pile."}
  - {title: "Bury the Loot", type: "Action", text: "Put two cards from your hand on the bottom of the deck. Then draw three."}

  # --- Removing from the game ---
  - {title: "Davy Jones' Locker", type: "Action - Spell", text: "Choose a Thing an opponent controls and remove it from the game. That opponent gains 3 points."}
  - {title: "Burial at Sea", type: "Action", text: "Remove all Crew cards in the discard pile from the game. Gain 1 point for each card removed."}
  - {title: "One Last Job", type: "Action", text: "Steal a Treasure. Draw a card. Then remove One Last Job from the game."}
  - {title: "Whirlpool", type: "Thing", value: 3, text: "Action: Remove a Ship from the game. Then remove Whirlpool from the game as well."}
  - {title: "Torn Pages", type: "Action", text: "Each player removes one card in their hand from the game. Each player then draws one."}
  - {title: "Edge of the World", type: "Action", text: "Look at the top three cards of the deck. Remove one of them from the game and put the others back in any order."}

  # --- Looking and revealing ---
  - {title: "Spyglass", type: "Thing", value: 2, text: "Action: Look at the hand of any one player. Then gain 1 mana."}
  - {title: "Inspection", type: "Action", text: "An opponent of your choice reveals their hand. You gain 1 gold for each Action in it."}
  - {title: "Lighthouse", type: "Thing - Port", value: 4, text: "Other players must keep their hands revealed. You may look at the top card of the draw pile at any time."}
  - {title: "Show Your Colours", type: "Action", text: "You may reveal a Ship from your hand. If you do, draw two cards."}
  - {title: "Loose Lips", type: "Action - Attack", text: "Pick a player and reveal a card from their hand at random. If it's a Thing, they discard it. Otherwise they lose 2 points."}
  - {title: "Clear Skies", type: "Action - Weather", text: "Everybody shows their hand. Then you draw a card."}

  # --- Points ---
  - {title: "Famous Victory", type: "Action", text: "Score 6 points. Each of your opponents draws a card."}
  - {title: "Wanted Poster", type: "Action - Attack", text: "Choose another player. They lose 4 points and gain 2 gold."}
  - {title: "Stolen Glory", type: "Action", text: "Take 2 points from the player on your left. Take 1 point from the player on your right."}
  - {title: "Royal Pardon", type: "Action", text: "Set your score to 5. Draw a card."}
  - {title: "Tall Tale", type: "Action", text: "Add 2 to your score. Then double your score. Lose all your gold."}
  - {title: "Figurehead", type: "Thing", value: 3, text: "Action: You gain 3 points. Every opponent gains 1 point."}

  # --- Player tokens and counters on cards ---
  - {title: "Divide the Spoils", type: "Action", text: "Every player receives 2 gold. You also receive 2 mana."}
  - {title: "Scurvy", type: "Action - Attack", text: "Give an opponent a sickness token. If they now have three or more sickness tokens, they discard their hand."}
  - {title: "Crate of Limes", type: "Thing - Cargo", value: 1, text: "Action: Remove one of your sickness tokens. Gain 1 point."}
  - {title: "Slow Fuse", type: "Thing - Weapon", value: 1, text: "Put two fuse counters on this when it enters play. At the end of your turn, take one off. When there are none left, destroy this and every Ship."}
  - {title: "Oyster Bed", type: "Thing - Island", value: 2, text: "At the start of your turn, place a counter here.\nAction: Remove all counters from Oyster Bed. Gain 2 gold for each counter removed."}
  - {title: "Hull Breach", type: "Action - Attack", text: "Put two damage counters on a Ship. If it has three or more damage counters, destroy it."}
  - {title: "Ship's Carpenter", type: "Thing - Crew", value: 2, text: "Action: Take all damage counters off one of your Ships. Draw a card."}

  # --- Costs ---
  - {title: "Chandlery", type: "Thing - Port", value: 3, text: "Action: Spend 3 gold to search the deck for a Ship and put it in your hand. Shuffle afterwards."}
  - {title: "Man-o'-War", type: "Thing - Ship", value: 9, text: "To play this, sacrifice a Ship and pay 2 gold. When it enters play, each opponent discards a card."}
  - {title: "Summon the Storm", type: "Action - Spell", text: "You must pay 3 mana to play this card. Each opponent sacrifices a Ship. Draw a card."}
  - {title: "Long Nine", type: "Thing - Weapon", value: 4, text: "Action: Discard a Cargo card to destroy a Ship. Its controller loses 2 points."}
  - {title: "Drinks All Round", type: "Action", text: "Sacrifice a Barrel of Rum to take control of up to two Crew."}
  - {title: "Sea Witch", type: "Thing - Crew", value: 3, text: "Action: Pay 2 points to gain 3 mana.\nAction: Pay 3 mana to destroy a Beast."}

  # --- Dice and coins ---
  - {title: "Liar's Dice", type: "Action", text: "Roll two dice. If the total is 7 or more, gain 5 gold. If it is less, lose 2 gold."}
  - {title: "Piece of Eight", type: "Action", text: "Choose an opponent and toss a coin. On heads, they give you 3 gold. On tails, you give them 1 gold."}
  - {title: "Uncharted Waters", type: "Action", text: "Roll a die. On a 1 or 2, sacrifice a Thing. On a 3 or higher, draw three cards."}
  - {title: "Leaky Tub", type: "Thing - Ship", value: 4, text: "Flip a coin at the start of each of your turns. Heads, gain 2 gold. Tails, this is destroyed."}
  - {title: "Squall", type: "Action - Weather", text: "Every player rolls a die. Those who roll 3 or less discard a card."}
  - {title: "Grapeshot", type: "Action - Attack", text: "Pick an opponent, then roll a d4. They lose that many points."}
  - {title: "Rusty Pistol", type: "Thing - Weapon", value: 2, text: "Action: Roll a die.\n1: Destroy this card.\n2-4: Nothing happens.\n5-6: Destroy a Crew."}

  # --- Modes ---
  - {title: "Port or Starboard", type: "Action", text: "Choose one. The player on your left discards two cards, or the player on your right loses 3 points."}
  - {title: "Strike Your Colours", type: "Action - Attack", text: "Choose an opponent. They must either give you one of their Things or lose 5 points. The choice is theirs."}
  - {title: "Free Port", type: "Thing - Port", value: 3, text: "Action: Do one of the following: a) gain 2 gold, b) draw a card, c) return a Cargo from the discard pile to your hand."}
  - {title: "Mermaid's Bargain", type: "Action - Spell", text: "Pick any two:\n- Gain 3 mana.\n- Steal 2 gold from an opponent.\n- Draw two cards."}
  - {title: "Ship's Council", type: "Action", text: "Each player chooses to either draw a card or gain 2 gold. Then you gain 1 point."}
  - {title: "Take the Prize", type: "Action - Attack", text: "Destroy a Ship or steal a Cargo. Then discard a card."}

  # --- May, if you do, unless, otherwise ---
  - {title: "Bribe the Governor", type: "Action", text: "You may pay 3 gold. If you do, gain 6 points. If you don't, draw a card."}
  - {title: "Ransom Note", type: "Action - Attack", text: "Choose a Crew an opponent controls. Its controller may pay you 3 gold. If they do not, you gain control of it."}
  - {title: "Restless Hands", type: "Thing - Crew", value: 5, text: "At the end of your turn, you may pay 1 gold. If you don't, give this card to the player on your left."}
  - {title: "Safe Harbour", type: "Action", text: "Draw two cards. If you control a Port, also gain 3 gold. Otherwise, discard a card."}
  - {title: "Blockade", type: "Action - Attack", text: "Every opponent must sacrifice a Cargo. Anyone who cannot discards a card instead."}
  - {title: "Shot Across the Bow", type: "Action - Attack", text: "An opponent of your choice loses 4 points unless they control a Weapon. Draw a card."}

  # --- For each, and computed amounts ---
  - {title: "Trade Route", type: "Action", text: "Gain 2 gold for every Port you control. Draw a card for every Ship you control."}
  - {title: "Wages Due", type: "Action", text: "Each player loses as much gold as they have Crew. You gain 1 point."}
  - {title: "Fence the Goods", type: "Action", text: "Sacrifice a Treasure. Gain gold equal to twice its value."}
  - {title: "Lighten the Load", type: "Action", text: "Discard up to three cards. For each card you discarded, gain 1 mana and 1 point."}
  - {title: "Counting House", type: "Thing - Port", value: 4, text: "Action: Gain 1 point for every 4 gold you have. Then lose 1 gold."}
  - {title: "Even the Odds", type: "Action", text: "Choose an opponent. Draw cards equal to the number of cards in their hand. Then discard half your hand, rounded up."}

  # --- Most and fewest ---
  - {title: "Price on Your Head", type: "Action - Attack", text: "The player who has the most gold gives you 3 gold. If players are tied, you pick one of them."}
  - {title: "Castaway's Luck", type: "Action", text: "The player controlling the fewest Things draws two cards and gains 2 gold. All tied players do this."}
  - {title: "Biggest Target", type: "Action - Attack", text: "Destroy the most valuable Ship in play. You decide ties. Its controller draws two cards."}
  - {title: "Admiral's Flag", type: "Thing", value: 3, text: "At the start of your turn, gain 3 points if you control more Ships than any other player."}
  - {title: "Slim Pickings", type: "Action", text: "Take control of the Treasure with the lowest value. Then draw a card."}
  - {title: "Pirate Democracy", type: "Action", text: "Whoever has the most points loses 3. Then whoever has the fewest points gains 3. You break any ties."}

  # --- Filters by subtype, title and value ---
  - {title: "Hidden Reef", type: "Action", text: "Destroy all Ships worth more than 4. Return all other Ships to their controllers' hands."}
  - {title: "Pearl Diver", type: "Thing - Crew", value: 2, text: "Action: Search the deck for a card with \"Pearl\" in the title and put it into your hand. Then shuffle."}
  - {title: "Shantyman", type: "Thing - Crew", value: 1, text: "Each Deckhand you control is worth 1 more. Your opponents' Crew are worth 1 less."}
  - {title: "Giant Turtle", type: "Thing - Beast", value: 4, text: "Giant Turtle counts as an Island as well as a Beast. It cannot be stolen."}
  - {title: "Tidal Wave", type: "Action - Weather", text: "Destroy every Thing that is not a Ship or an Island. Skip your next turn."}
  - {title: "Even Keel", type: "Action", text: "Steal a Thing whose value is even. Then give its previous controller 1 gold."}

  # --- Hand limits and draw modifiers ---
  - {title: "Deep Hold", type: "Thing", value: 2, text: "You may hold three more cards than usual. When this comes into play, draw two cards."}
  - {title: "Trade Winds", type: "Thing", value: 3, text: "All players draw one extra card per turn. All hand limits are reduced by one."}
  - {title: "Smuggler's Cove", type: "Thing - Island", value: 3, text: "There is no limit to your hand size. You cannot play Attacks."}
  - {title: "Becalmed", type: "Thing", text: "You no longer draw at the start of your turn. At the end of your turn, gain 2 gold and 1 mana."}
  - {title: "Trawler", type: "Thing - Ship", value: 2, text: "In place of your usual draw, you may take a Cargo from the discard pile."}
  - {title: "Cramped Quarters", type: "Thing - Law", text: "The hand limit is 2 for everyone. Any player may pay 3 gold as their Action to destroy this."}

  # --- Extra plays ---
  - {title: "All Hands on Deck", type: "Action", text: "Draw a card. You may play any number of Crew this turn."}
  - {title: "Shipyard", type: "Thing - Port", value: 4, text: "You may play a second Thing on each of your turns. Your hand limit is 4."}
  - {title: "Full Sail", type: "Action", text: "You may play one extra Thing and one extra Action this turn. When this turn ends, lose 1 point."}
  - {title: "Stowaway", type: "Thing - Crew", value: 1, text: "Playing Stowaway doesn't use up your Thing for the turn. When it comes into play, lose 1 gold."}
  - {title: "Launch Day", type: "Action", text: "You may put a Ship from your hand into play. If you do, gain 2 points."}
  - {title: "Weather Vane", type: "Thing", value: 2, text: "Weather cards do not count against your one Action per turn."}

  # --- Extra turns, skipped turns and turn order ---
  - {title: "Second Watch", type: "Action", text: "Discard two cards. Take an additional turn after this one."}
  - {title: "Clapped in Irons", type: "Action - Attack", text: "Choose an opponent. That player misses their next turn. They draw two cards."}
  - {title: "Come About", type: "Action", text: "The order of play reverses. Then the next player discards a card."}
  - {title: "Drop Anchor", type: "Action", text: "Gain 3 gold. Draw a card. End your turn."}
  - {title: "Cursed Hourglass", type: "Thing - Treasure", value: 5, text: "Action: Pay 4 mana to take another turn after this one. Then destroy Cursed Hourglass."}
  - {title: "Take the Helm", type: "Action", text: "Pick another player to take the next turn. Play carries on from there. Gain 1 point."}

  # --- Bans and immunities ---
  - {title: "Ironclad", type: "Thing - Ship", value: 5, text: "This Ship can be neither destroyed nor stolen. At the end of your turn, lose 1 gold."}
  - {title: "Naval Patrol", type: "Thing - Law", text: "Attacks may not be played. Destroy this card at the start of your next turn."}
  - {title: "Strongbox", type: "Thing", value: 2, text: "Other players can't take your gold. Your Treasures cannot be destroyed."}
  - {title: "Fog Bank", type: "Thing", value: 1, text: "Your Ships can't be targeted by other players' Actions. You can't play Weapons."}
  - {title: "Embargo", type: "Thing - Law", text: "No player may gain gold. When Embargo leaves play, everyone gains 2 gold."}
  - {title: "Ghost Ship", type: "Thing - Ship", value: 4, text: "Ghost Ship is unaffected by Actions. Its controller may not play Crew."}

  # --- Play conditions ---
  - {title: "Dig Here", type: "Action", text: "You must control Old Map to play this. Gain 8 gold. Then destroy Old Map."}
  - {title: "Commodore", type: "Thing - Crew", value: 6, text: "This may only be played if you have two or more Ships. At the start of your turn, draw a card."}
  - {title: "Nothing to Lose", type: "Action - Attack", text: "Play only while you have 3 points or fewer. Steal a Thing. Draw a card."}
  - {title: "Feeding Frenzy", type: "Action - Attack", text: "Can't be played unless there is a Shark in play. Each opponent sacrifices a Crew."}
  - {title: "Hermit's Rock", type: "Thing - Island", value: 5, text: "You cannot play this while you control any Crew. When you play it, gain 3 mana."}
  - {title: "Maiden Voyage", type: "Action", text: "Play this only if you played a Ship this turn. Draw two cards. Gain 2 gold."}

  # --- Playing into another's control ---
  - {title: "The Black Spot", type: "Thing - Curse", text: "Play this into an opponent's control. That player can't gain points. At the end of their next turn, destroy this card."}
  - {title: "Albatross", type: "Thing - Curse", text: "This enters play in front of another player of your choice. Its controller cannot play Ships.\nAction: Pay 2 mana to give Albatross to another player."}
  - {title: "Bilge Rats", type: "Thing - Beast", text: "Place this in front of an opponent. At the start of their turn, they lose 1 gold. If they have no gold, they discard a card."}
  - {title: "Jonah", type: "Thing - Crew", value: 1, text: "You may play Jonah under any player's control. That player's Ships are worth 2 less."}
  - {title: "False Flag", type: "Action", text: "Choose an opponent. Put a Ship from your hand into play under their control. Then take two random cards from their hand."}
  - {title: "Turncoat", type: "Thing - Crew", value: 3, text: "When Turncoat comes into play, choose an opponent. They gain control of it and discard two cards."}

  # --- Durations ---
  - {title: "Commandeer", type: "Action", text: "Take control of a Ship until the start of your next turn. Gain 1 gold."}
  - {title: "Flag of Truce", type: "Action", text: "Until the end of your next turn, no one can play Attacks. Everyone draws a card."}
  - {title: "Marooned", type: "Action - Attack", text: "Pick an opponent. During their next turn they cannot play Things. They gain 1 mana."}
  - {title: "Promissory Note", type: "Action", text: "Gain 7 gold now. At the end of your next turn, lose 5 gold."}
  - {title: "Siren", type: "Thing - Beast", value: 3, text: "When you play Siren, choose an opponent's Crew. You control it for as long as Siren remains in play."}
  - {title: "Market Day", type: "Action", text: "For the rest of this turn, gain 1 gold whenever you draw a card. Draw two cards."}

  # --- Triggers: arriving and leaving ---
  - {title: "Merchantman", type: "Thing - Ship", value: 3, text: "When this arrives, gain 2 gold. When it is destroyed, each opponent gains 2 gold."}
  - {title: "Gunpowder Store", type: "Thing - Cargo", value: 3, text: "When Gunpowder Store is destroyed, every player discards a card. Then you destroy a Ship."}
  - {title: "Harbour Master", type: "Thing - Crew", value: 2, text: "Whenever a Ship enters play under an opponent's control, that player loses 1 gold. You gain 1 gold."}
  - {title: "Wreckers", type: "Thing - Crew", value: 2, text: "Each time a Ship is destroyed, draw a card. If it was your Ship, lose 2 points."}
  - {title: "Aztec Coin", type: "Thing - Treasure", value: 6, text: "When another player takes control of this, they get two sickness tokens."}
  - {title: "Beloved Captain", type: "Thing - Crew", value: 4, text: "When this comes into play, draw a card for each other Crew you control. When it leaves play, discard two cards."}

  # --- Triggers: start and end of turn ---
  - {title: "Sugar Plantation", type: "Thing - Island", value: 4, text: "At the beginning of your turn, gain 1 gold. If you control a Ship, gain 1 point as well."}
  - {title: "Night Watch", type: "Thing - Crew", value: 2, text: "At the end of your turn, draw a card. Then discard a card."}
  - {title: "Volcano", type: "Thing - Island", value: 5, text: "At the start of every player's turn, that player rolls a die. On a 1, they sacrifice a Thing."}
  - {title: "Customs House", type: "Thing - Port", value: 3, text: "At the end of each opponent's turn, if they control a Cargo, they pay you 1 gold."}
  - {title: "Lazy Lookout", type: "Thing - Crew", value: 1, text: "When your turn ends, if you played no Actions this turn, draw a card and gain 1 gold."}
  - {title: "Drifting Hulk", type: "Thing - Ship", value: 2, text: "At the start of your turn, gain 2 gold. Then the player on your left takes control of Drifting Hulk."}

  # --- Triggers: playing, drawing, discarding and scoring ---
  - {title: "Master Gunner", type: "Thing - Crew", value: 3, text: "Whenever you play an Attack, gain 1 point. You may then draw a card."}
  - {title: "Barometer", type: "Thing", value: 2, text: "When any player plays a Weather card, put a counter on this. Once it has three counters, destroy it and gain 6 mana."}
  - {title: "Seagulls", type: "Thing - Beast", value: 1, text: "Whenever an opponent discards a card, flip a coin. If it's heads, you gain 1 gold."}
  - {title: "Ill Omen", type: "Action", text: "When this card is drawn, reveal it. You lose 1 gold and 1 mana."}
  - {title: "Hidden Blade", type: "Action - Attack", text: "Target opponent loses 2 points. If another player makes you discard this, draw three cards."}
  - {title: "Purser", type: "Thing - Crew", value: 2, text: "Every time you gain gold, score 1 point. Every time you lose points, draw a card."}

  # --- Responses, cancelling and redirecting ---
  - {title: "Belay That", type: "Action", text: "Play in response to any Action. It is cancelled. Its player gains 2 gold."}
  - {title: "Evasive Action", type: "Action", text: "Play when an Action targets one of your Ships. Cancel that Action. Draw a card."}
  - {title: "Scapegoat", type: "Action", text: "Play when you are targeted by an Attack. Choose another player. The Attack targets them instead."}
  - {title: "Turned Away", type: "Action", text: "Play when another player plays a Ship. Return it to their hand. They draw a card."}
  - {title: "Shore Battery", type: "Thing - Weapon", value: 4, text: "Action: When an opponent plays an Action card, pay 2 mana to cancel it. That player loses 1 point."}
  - {title: "Blood Feud", type: "Action", text: "Play when an opponent destroys one of your Crew. That player loses 4 points. You draw two cards."}
  - {title: "Misfire", type: "Action", text: "Play when an opponent plays an Attack. Roll a die. On a 3 or more, cancel the Attack."}

  # --- Would ... instead ---
  - {title: "Escort Frigate", type: "Thing - Ship", value: 3, text: "If another of your Ships would be destroyed, you may sacrifice this instead. If you do, draw a card."}
  - {title: "Cork Jacket", type: "Thing", value: 1, text: "Whenever a Crew you control would be destroyed, put it back in your hand instead."}
  - {title: "Crooked Scales", type: "Thing", value: 3, text: "If an opponent would gain gold, they gain 1 less instead. Your hand limit is reduced by 1."}
  - {title: "Fountain of Youth", type: "Thing - Island", value: 5, text: "If you would be eliminated, remove this card from the game instead. Then lose all your sickness tokens."}
  - {title: "Copper Bottom", type: "Thing - Ship", value: 4, text: "This enters play with one armour counter. If it would be destroyed while it has an armour counter, remove the counter instead."}
  - {title: "Stiff Upper Lip", type: "Thing", value: 2, text: "When you would discard a card, you may lose 1 point instead."}

  # --- Once-per-turn and any-player abilities ---
  - {title: "Navigator", type: "Thing - Crew", value: 3, text: "Once a turn, you may pay 1 mana to look at the top two cards of the deck. Put them back in any order."}
  - {title: "Dockside Tavern", type: "Thing - Port", value: 2, text: "Action: Discard a card to gain 3 gold. All players may use this ability."}
  - {title: "Ace Up the Sleeve", type: "Thing", value: 1, text: "Action: Steal a Thing. This can be used just once per game."}
  - {title: "Pirate Throne", type: "Thing - Treasure", value: 7, text: "At the end of your turn, gain 2 points. Any other player may sacrifice a Ship as their Action to take control of this."}
  - {title: "Money Changer", type: "Thing - Crew", value: 2, text: "During your turn, you may spend 2 mana to gain 3 gold. You may do this any number of times."}
  - {title: "Gambling Den", type: "Thing - Port", value: 3, text: "Once during their own turn, any player may pay 1 gold to flip a coin. If it lands heads, they gain 3 gold."}

  # --- Copying an Action ---
  - {title: "Same Again", type: "Action", text: "Copy the most recently played Action card other than this one. Then lose 1 point."}
  - {title: "Dead Men's Tales", type: "Action - Spell", text: "Pick an Attack in the discard pile. Carry it out as if you had played it. Then put it on the bottom of the deck."}
  - {title: "Mimic Octopus", type: "Thing - Beast", value: 3, text: "Whenever another player plays a Spell, you may pay 2 gold. If you do, copy that Spell."}
  - {title: "Return Fire", type: "Action", text: "Play when an opponent plays an Attack. Copy it. You may choose new targets for the copy."}
  - {title: "Storm Glass", type: "Thing", value: 4, text: "Each Weather card you play is carried out twice. You can't play Spells."}
  - {title: "Sealed Orders", type: "Action", text: "Reveal an Action card in your hand. Follow its instructions. It stays in your hand."}

  # --- Winning and losing ---
  - {title: "Armada", type: "Thing - Goal", text: "Any player who controls four Ships wins the game. When you play this, draw a card."}
  - {title: "String of Pearls", type: "Action", text: "If you control Black Pearl and White Pearl, you win. Otherwise, gain 2 gold and draw a card."}
  - {title: "Plague Flag", type: "Thing - Law", text: "When this enters play, every player gets a sickness token. A player who has five sickness tokens is eliminated."}
  - {title: "Round the World", type: "Thing - Goal", text: "At the end of your turn, if you control a Ship, put a counter on this card. When it has six counters, you win."}
  - {title: "Buy a Governorship", type: "Action", text: "Pay 25 gold to win the game."}
  - {title: "Heart in a Chest", type: "Thing - Treasure", value: 6, text: "Your Crew can't be destroyed. Gain 1 mana at the start of your turn. If this leaves play, you lose the game."}
  - {title: "Living Legend", type: "Thing - Goal", text: "If you begin your turn with at least 15 points and a Treasure in play, you win. This card can't be stolen."}

  # --- Real-world facts and offers ---
  - {title: "Gold Hoops", type: "Action", text: "Each player who is wearing earrings gains 3 gold. Everyone else gains 1 gold."}
  - {title: "Sea Legs", type: "Action", text: "If you have ever been on a boat in real life, draw three cards. If not, draw one and gain 1 point."}
  - {title: "Raise a Glass", type: "Action", text: "Offer an opponent a toast. If they accept, you each gain 2 gold. If they decline, you draw two cards."}
  - {title: "Talk Like a Pirate", type: "Thing", value: 2, text: "Action: Dare an opponent to do a pirate voice. If they refuse, they discard a card. If they accept, they gain 1 point."}
  - {title: "Landlubbers", type: "Action - Attack", text: "Players who are wearing shoes lose 1 point. You draw a card."}
  - {title: "Shiver Me Timbers", type: "Action - Attack", text: "Destroy an opponent's Cargo. Gain 2 gold. Feel free to growl."}
