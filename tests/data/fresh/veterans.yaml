# Cards by terse veterans of trading card games; model-written, without a look at the grammar.
format: 1
name: Fresh C
game: dvorak
counters: [gold, mana]
cards:
  # --- Things that other cards name ---
  - {title: "Goblin", type: "Thing - Creature", value: 1, copies: 4}
  - {title: "Hill Giant", type: "Thing - Creature", value: 5}
  - {title: "Pikeman", type: "Thing - Soldier", value: 2, copies: 3}
  - {title: "Skeleton", type: "Thing - Undead", value: 1, copies: 3}
  - {title: "Iron Sword", type: "Thing - Equipment", value: 3}
  - {title: "Iron Shield", type: "Thing - Equipment", corner: 2}
  - {title: "Ruby Idol", type: "Thing - Artifact", value: 4}
  - {title: "Jade Idol", type: "Thing - Artifact", corner: 4}
  - {title: "Swamp", type: "Thing - Land", value: 1, copies: 3}
  - {title: "Watchtower", type: "Thing - Structure", value: 3, copies: 2}
  - {title: "Red Wyrm", type: "Thing - Dragon", value: 7}
  - {title: "Hedge Mage", type: "Thing - Wizard", value: 2}

  # --- Drawing ---
  - {title: "Deep Study", type: "Action - Spell", text: "Target player draws four cards."}
  - {title: "Night Reading", type: "Action - Spell", text: "Draw two, lose 2 points."}
  - {title: "Shared Vision", type: "Action", text: "Each player draws 2, then discards 1."}
  - {title: "Refill", type: "Action", text: "Each player draws until they have four cards in hand."}
  - {title: "Dusty Tome", type: "Thing - Artifact", value: 2, text: "Action: Draw 2, then discard 1 at random."}
  - {title: "Parley", type: "Action", text: "Draw three cards. Target opponent draws one."}
  - {title: "Courier Owl", type: "Thing - Creature", value: 1, text: "Draw 1 card and gain 1 mana."}

  # --- Discarding ---
  - {title: "Mind Leak", type: "Action - Spell", text: "Target player discards 2 at random."}
  - {title: "Wheel of Ash", type: "Action - Spell", text: "Each player discards their hand, then draws four cards."}
  - {title: "Attrition", type: "Action - Attack", text: "Each opponent discards down to three."}
  - {title: "Gutter Shaman", type: "Thing - Wizard", value: 2, text: "Action: Each player discards a card."}
  - {title: "Silence the Choir", type: "Action - Attack", text: "Target opponent reveals their hand and discards all Spell cards."}
  - {title: "Flank Attack", type: "Action - Attack", text: "The player on your right discards two cards, then draws one."}
  - {title: "Last Thought", type: "Action - Spell", text: "Target player discards all but one card."}

  # --- Destroying and sacrificing ---
  - {title: "Shatterpoint", type: "Action - Spell", text: "Destroy target Artifact or Equipment."}
  - {title: "Edict", type: "Action - Attack", text: "Target opponent sacrifices a Creature."}
  - {title: "One-Sided Wrath", type: "Action - Spell", text: "Destroy all Creatures you don't control."}
  - {title: "Twin Bolts", type: "Action - Attack", text: "Destroy two target Things."}
  - {title: "Powder Keg", type: "Thing - Artifact", value: 2, text: "Action: Sacrifice this. Destroy all Structures."}
  - {title: "Weregild", type: "Action", text: "Destroy target Soldier. Its controller gains 3 gold."}
  - {title: "Cataclysm", type: "Action - Spell", text: "Each player chooses a Thing they control and sacrifices the rest."}

  # --- Stealing, giving and swapping control ---
  - {title: "Dominate", type: "Action - Spell", text: "Gain control of target Creature an opponent controls."}
  - {title: "Donate", type: "Action", text: "Target opponent gains control of target Thing you control."}
  - {title: "Juxtapose", type: "Action - Spell", text: "Exchange control of target Land you control and target Land an opponent controls."}
  - {title: "Grave Command", type: "Action - Spell", text: "Gain control of all Undead."}
  - {title: "Master Thief", type: "Thing - Soldier", value: 3, text: "Action: Steal target Artifact. Lose 1 point."}
  - {title: "Shifting Loyalties", type: "Action", text: "Each player gives a Thing they control to the player on their left."}

  # --- Taking, giving, swapping and passing hand cards ---
  - {title: "Cutpurse", type: "Action - Attack", text: "Steal 2 random cards from target opponent's hand."}
  - {title: "Mind Swap", type: "Action - Spell", text: "Exchange hands with target opponent."}
  - {title: "Draft Pick", type: "Action", text: "Each player passes two cards left."}
  - {title: "Levy", type: "Action", text: "Take one card at random from each opponent's hand."}
  - {title: "Envoy", type: "Thing - Soldier", value: 2, text: "Action: Give target opponent a card from your hand. Draw 2."}
  - {title: "Thought Theft", type: "Action - Spell", text: "Target opponent reveals their hand. Put a Thing card from it into your hand."}

  # --- Returning to hand ---
  - {title: "Unsummon", type: "Action - Spell", text: "Return target Creature to its controller's hand. Draw a card."}
  - {title: "Undertow", type: "Action - Spell", text: "Return up to two target Things to their controllers' hands."}
  - {title: "Tactical Retreat", type: "Action", text: "Return all Soldiers you control to your hand."}
  - {title: "Blink Dog", type: "Thing - Creature", value: 2, text: "Action: Return another Thing you control to hand."}
  - {title: "Ebb", type: "Action", text: "Each opponent returns a Thing they control to their hand."}
  - {title: "Washout", type: "Action - Spell", text: "Return each non-Land Thing to its controller's hand."}

  # --- The discard pile ---
  - {title: "Reanimate", type: "Action - Spell", text: "Return target Creature card from the discard pile to play under your control."}
  - {title: "Regrowth", type: "Action", text: "Return up to two Land cards from the discard pile to your hand."}
  - {title: "Archivist", type: "Thing - Wizard", value: 3, text: "Action: Put a Spell from the discard pile on top of the deck."}
  - {title: "Mass Rising", type: "Action - Spell", text: "Put all Undead from the discard pile into play under your control."}
  - {title: "Reclaim", type: "Action", text: "Shuffle up to three cards from the discard pile into the deck. Draw 1."}
  - {title: "Gravedigger", type: "Thing - Undead", value: 2, text: "Action: Return a random Thing from the graveyard to your hand."}

  # --- Searching, peeking, milling and shuffling ---
  - {title: "Armoury Call", type: "Action", text: "Search the deck for an Equipment, reveal it, put it into your hand, then shuffle."}
  - {title: "Millstone", type: "Thing - Artifact", value: 2, text: "Action: Mill three cards."}
  - {title: "Impulse", type: "Action - Spell", text: "Look at the top 3 cards of the deck. Put one into your hand and the rest into the discard pile."}
  - {title: "Ponder", type: "Action - Spell", text: "Look at the top five cards of the deck, put them back in any order, then draw a card."}
  - {title: "Muster", type: "Action", text: "Reveal the top four cards of the deck. Put all Soldiers revealed this way into your hand. Discard the rest."}
  - {title: "Time Ebb", type: "Action - Spell", text: "Shuffle target Thing into the deck."}
  - {title: "Polymorph", type: "Action - Spell", text: "Reveal cards from the top of the deck until you reveal a Creature. Put it into play. Put the rest on the bottom of the deck."}

  # --- Removing from the game ---
  - {title: "Banish", type: "Action - Spell", text: "Exile target Dragon or Undead."}
  - {title: "Crypt Seal", type: "Thing - Artifact", value: 1, text: "Action: Exile up to two cards from the discard pile."}
  - {title: "Burnt Offering", type: "Action - Spell", text: "Draw four cards. Exile Burnt Offering."}
  - {title: "Lobotomy", type: "Action - Attack", text: "Target opponent removes a card in their hand from the game."}
  - {title: "Void Wind", type: "Action - Spell", text: "Remove the top four cards of the deck from the game."}
  - {title: "Final Rest", type: "Action", text: "Remove all Undead in play from the game. Gain 2 points."}

  # --- Looking and revealing ---
  - {title: "Probe", type: "Action - Spell", text: "Look at target player's hand. Draw a card."}
  - {title: "Telepathy", type: "Thing - Enchantment", value: 1, text: "All players play with their hands revealed."}
  - {title: "Duress", type: "Action - Attack", text: "Look at target opponent's hand and choose a non-Creature card. That player discards it."}
  - {title: "Oracle Lens", type: "Thing - Artifact", value: 2, text: "Play with the top card of the deck revealed."}
  - {title: "Show of Force", type: "Action", text: "Reveal any number of Soldiers from your hand. Gain 2 points for each."}
  - {title: "Scout Post", type: "Thing - Structure", value: 2, text: "Action: Each opponent reveals a card at random from their hand."}

  # --- Points ---
  - {title: "Drain", type: "Action - Spell", text: "Target opponent loses 3 points and you gain 3 points."}
  - {title: "Pestilence", type: "Action - Attack", text: "Each player loses 2 points."}
  - {title: "Second Sunrise", type: "Action - Spell", text: "Your score becomes 10."}
  - {title: "Mirror Pact", type: "Action", text: "Exchange scores with target opponent."}
  - {title: "Soul Siphon", type: "Thing - Artifact", value: 4, text: "Action: Steal 1 point from each opponent."}
  - {title: "Glory", type: "Action", text: "+4 points. Discard 1."}

  # --- Player tokens and counters on cards ---
  - {title: "Dark Ritual", type: "Action - Spell", text: "Gain 3 mana. Lose 1 point."}
  - {title: "Mana Short", type: "Action - Attack", text: "Target player loses all mana."}
  - {title: "Blight Sting", type: "Action - Attack", text: "Each opponent gets a poison counter."}
  - {title: "Gemstone Mine", type: "Thing - Land", value: 1, text: "Enters play with three charge counters.\nAction: Remove a charge counter from this: gain 2 mana."}
  - {title: "Fading Wraith", type: "Thing - Undead", value: 6, text: "Enters with 2 fade counters. At end of your turn, remove one. When it has none, sacrifice it."}
  - {title: "Mark of Doom", type: "Action - Spell", text: "Put a doom counter on target Thing. Destroy each Thing with 2 or more doom counters."}
  - {title: "Plunder", type: "Action - Attack", text: "Steal 2 gold from each opponent."}

  # --- Costs ---
  - {title: "Arcane Engine", type: "Thing - Artifact", value: 3, text: "Action: Pay 1 mana: Draw two cards."}
  - {title: "Bone Altar", type: "Thing - Structure", value: 2, text: "Action: Sacrifice a Creature: Gain 3 mana."}
  - {title: "Bone Splinters", type: "Action - Spell", text: "As an additional cost, sacrifice a Thing. Destroy target Thing and draw a card."}
  - {title: "Elder Drake", type: "Thing - Dragon", value: 9, text: "Costs 4 mana to play."}
  - {title: "Spellshaper", type: "Thing - Wizard", value: 2, text: "Action: Pay 1 gold and discard a card to return target Thing to its controller's hand."}
  - {title: "Greed", type: "Action", text: "Pay 4 points to draw 4 cards."}

  # --- Dice and coins ---
  - {title: "Mana Clash", type: "Action - Spell", text: "Flip a coin. If heads, gain 4 mana. If tails, lose 2 points."}
  - {title: "Wild Surge", type: "Action - Spell", text: "Roll d6. 1-3: gain 1 mana. 4-5: draw 2. 6: destroy target Thing."}
  - {title: "Loot Table", type: "Action", text: "Roll 1d6. Gain gold equal to the result."}
  - {title: "Goblin Sapper", type: "Thing - Creature", value: 1, text: "Action: Roll a die. On 4+, destroy target Structure."}
  - {title: "Critical Hit", type: "Action - Attack", text: "Roll a d20. On 15 or more, target opponent loses 8 points. Otherwise they lose 1."}
  - {title: "Fickle Efreet", type: "Thing - Creature", value: 6, text: "At the end of your turn, flip a coin. On tails, sacrifice Fickle Efreet."}
  - {title: "Coin Storm", type: "Action", text: "Flip 4 coins. Gain 2 gold per heads."}

  # --- Modes ---
  - {title: "Ember Charm", type: "Action - Spell", text: "Choose one: destroy target Land; or gain 2 mana."}
  - {title: "Tide Command", type: "Action - Spell", text: "Choose two -\n- Draw a card.\n- Return target Thing to its controller's hand.\n- Gain 2 mana.\n- Target player discards a card."}
  - {title: "Trading Post", type: "Thing - Structure", value: 3, text: "Action: Gain 2 gold or 1 mana."}
  - {title: "Cruel Choice", type: "Action - Attack", text: "Each opponent chooses one: lose 3 points; or discard 2 cards."}
  - {title: "Crush and Grind", type: "Action", text: "Choose one or both: Destroy target Artifact; destroy target Enchantment."}
  - {title: "Forked Path", type: "Thing - Land", value: 1, text: "When this enters play, either draw 2 or gain 2 mana."}

  # --- May, if you do, unless, otherwise ---
  - {title: "Rummage", type: "Action", text: "You may discard a card. If you do, draw three."}
  - {title: "Mana Tithe", type: "Action - Spell", text: "Destroy target Thing unless its controller pays 2 mana."}
  - {title: "Sellsword", type: "Thing - Soldier", value: 5, text: "At the start of your turn, sacrifice this unless you pay 1 gold."}
  - {title: "Wizard's Insight", type: "Action - Spell", text: "Draw a card. If you control a Wizard, draw three instead."}
  - {title: "Browbeat", type: "Action - Attack", text: "Target opponent may sacrifice a Thing. If they don't, draw 3 cards."}
  - {title: "Land Tax", type: "Action", text: "Each opponent sacrifices a Land. Each who can't loses 2 points."}

  # --- For each, and computed amounts ---
  - {title: "Channel the Land", type: "Action - Spell", text: "Gain 1 mana per Land you control."}
  - {title: "Fling", type: "Action - Attack", text: "Sacrifice a Creature. Target opponent loses points equal to its value."}
  - {title: "Coven Lore", type: "Action - Spell", text: "Draw X cards, where X is the number of Wizards in play."}
  - {title: "Black Vise", type: "Action - Attack", text: "Each opponent loses 1 point for each card in their hand."}
  - {title: "Mana Geyser", type: "Action - Spell", text: "Pay any amount of mana. Gain twice that many points."}
  - {title: "Fumigate", type: "Action", text: "Destroy all Creatures. Gain 1 gold for each Creature destroyed this way."}

  # --- Most and fewest ---
  - {title: "Topple", type: "Action - Attack", text: "Destroy the Creature with the greatest value. You break ties."}
  - {title: "Timely Aid", type: "Action", text: "The player with the lowest score gains 5 points."}
  - {title: "Overburden", type: "Action - Attack", text: "Each player with the most cards in hand discards two."}
  - {title: "Wild Dogs", type: "Thing - Creature", value: 3, text: "At the start of your turn, the player with the most points gains control of Wild Dogs."}
  - {title: "Landed Gentry", type: "Thing - Soldier", value: 2, text: "At the end of your turn, if you control more Lands than each opponent, gain 2 points."}
  - {title: "Culling Scales", type: "Thing - Artifact", value: 3, text: "Action: Destroy the Thing with the lowest value. If tied, choose one."}

  # --- Filters by subtype, title and value ---
  - {title: "Smite the Mighty", type: "Action - Spell", text: "Destroy target Thing with value 4 or greater."}
  - {title: "Pyroclasm", type: "Action - Spell", text: "Destroy each Creature with value less than 3."}
  - {title: "Banner Captain", type: "Thing - Soldier", value: 2, text: "Other Soldiers you control get +1 value."}
  - {title: "Iconoclasm", type: "Action", text: "Destroy all Things with \"Idol\" in their name."}
  - {title: "Goblin King", type: "Thing - Creature", value: 3, text: "Action: Gain control of target Thing named Goblin."}
  - {title: "Clay Golem", type: "Thing - Creature", value: 3, text: "Clay Golem is an Artifact in addition to its other types."}

  # --- Hand limits and draw modifiers ---
  - {title: "Spellbook", type: "Thing - Artifact", value: 1, text: "Your maximum hand size is eight."}
  - {title: "Cursed Rack", type: "Thing - Artifact", value: 2, text: "Each opponent's hand limit is 4."}
  - {title: "Howling Mine", type: "Thing - Artifact", value: 2, text: "Each player draws an additional card each turn."}
  - {title: "Null Profusion", type: "Thing - Enchantment", text: "Skip your draw step. Whenever you play a card, draw a card."}
  - {title: "Narrow Focus", type: "Thing - Enchantment", value: 2, text: "Hand limit -2. Draw 1 extra card each turn."}
  - {title: "Forbidden Crypt", type: "Thing - Structure", value: 3, text: "You may skip your normal draw to gain 2 mana."}

  # --- Extra plays ---
  - {title: "Explore", type: "Action", text: "You may play an additional Land this turn. Draw a card."}
  - {title: "Haste Rune", type: "Thing - Enchantment", value: 4, text: "You may play one additional Action on each of your turns."}
  - {title: "Village", type: "Action", text: "Draw 1. +2 Actions this turn."}
  - {title: "Sneak Attack", type: "Action - Attack", text: "Put up to two Creatures from your hand into play."}
  - {title: "Ornithopter", type: "Thing - Artifact", value: 0, text: "Doesn't count as your Thing for the turn."}
  - {title: "Storm Front", type: "Action - Spell", text: "This turn, you may play any number of Actions."}

  # --- Extra turns, skipped turns and turn order ---
  - {title: "Time Warp", type: "Action - Spell", text: "Target player takes an extra turn after this one."}
  - {title: "Deep Freeze", type: "Action - Spell", text: "Each opponent skips their next turn. Discard your hand."}
  - {title: "Eater of Days", type: "Thing - Creature", value: 9, text: "When this enters play, skip your next two turns."}
  - {title: "Backspin", type: "Action", text: "Reverse turn order. Draw 1."}
  - {title: "Sundial", type: "Thing - Artifact", value: 1, text: "Action: Gain 2 mana, then end your turn."}
  - {title: "Time Sieve", type: "Thing - Artifact", value: 4, text: "Action: Sacrifice two Artifacts: Take an extra turn."}

  # --- Bans and immunities ---
  - {title: "Darksteel Forge", type: "Thing - Structure", value: 5, text: "Artifacts you control can't be destroyed."}
  - {title: "Null Field", type: "Thing - Enchantment", value: 2, text: "Opponents can't play Spells."}
  - {title: "Mist Troll", type: "Thing - Creature", value: 3, text: "Can't be the target of opponents' Actions."}
  - {title: "Sulfur Vent", type: "Thing - Land", value: 1, text: "Players can't gain mana."}
  - {title: "Sworn Knight", type: "Thing - Soldier", value: 4, text: "Can't be stolen or returned to hand."}
  - {title: "Ivory Mask", type: "Thing - Equipment", value: 2, text: "You can't lose points while you control a Wizard."}

  # --- Play conditions ---
  - {title: "Dragonfire", type: "Action - Attack", text: "Play only if you control a Dragon. Each opponent sacrifices two Things."}
  - {title: "Citadel", type: "Thing - Structure", value: 8, text: "Play only if you control 2 or more Lands."}
  - {title: "Comeback", type: "Action", text: "Play only if an opponent has more points than you. Gain 4 points."}
  - {title: "Hermit Sage", type: "Thing - Wizard", value: 5, text: "You can't play Hermit Sage if you control a Soldier."}
  - {title: "Opening Gambit", type: "Action", text: "Play only if you haven't played a Thing this turn. Draw 3."}
  - {title: "Overflow", type: "Action - Spell", text: "Playable only if you have 5+ mana. Gain 7 points."}

  # --- Playing into another's control ---
  - {title: "Curse of Thirst", type: "Thing - Curse", text: "Enters play under target opponent's control. At the start of your turn, lose 1 mana."}
  - {title: "Steel Shackles", type: "Thing - Curse", text: "Play under an opponent's control. Its controller can't play Attacks."}
  - {title: "Sleeper Agent", type: "Thing - Soldier", value: 2, text: "When this enters play, target opponent gains control of it. At the end of your turn, lose 2 points."}
  - {title: "Curse of Clarity", type: "Thing - Curse", text: "Play on an opponent. That player plays with their hand revealed."}
  - {title: "Wandering Bog", type: "Thing - Land", text: "Play in front of any player. That player's hand limit is reduced by 1."}
  - {title: "Forced Gift", type: "Action", text: "Put a Curse from the discard pile into play under target opponent's control."}

  # --- Durations ---
  - {title: "Threaten", type: "Action - Spell", text: "Until end of turn, gain control of target Wizard. You may play an extra Action this turn."}
  - {title: "Abeyance", type: "Action - Spell", text: "Until your next turn, opponents can't play Actions."}
  - {title: "Shield Wall", type: "Action", text: "Your Soldiers can't be destroyed until the end of your next turn."}
  - {title: "Giant Growth", type: "Action - Spell", text: "Target Creature gets +3 value until end of turn."}
  - {title: "Pact of Plenty", type: "Action", text: "Gain 6 gold. At the start of your next turn, discard two cards."}
  - {title: "Sower of Doubt", type: "Thing - Wizard", value: 2, text: "When this enters play, gain control of target Creature until this leaves play."}

  # --- Triggers: arriving and leaving ---
  - {title: "Ravenous Rats", type: "Thing - Creature", value: 1, text: "When Ravenous Rats enters, target opponent discards a card."}
  - {title: "Solemn Idol", type: "Thing - Artifact", value: 2, text: "When this is destroyed, draw 2."}
  - {title: "Blood Artist", type: "Thing - Undead", value: 1, text: "Whenever a Creature is destroyed, each opponent loses 1 point."}
  - {title: "Soul Warden", type: "Thing - Wizard", value: 1, text: "Whenever another Thing enters play under your control, gain 1 point."}
  - {title: "Thorn Beast", type: "Thing - Creature", value: 4, text: "When this enters or leaves play, gain 2 mana."}
  - {title: "Grave Pact", type: "Thing - Enchantment", value: 3, text: "Whenever a Soldier you control is destroyed, each opponent sacrifices a Thing."}

  # --- Triggers: start and end of turn ---
  - {title: "Dark Arena", type: "Thing - Structure", value: 3, text: "At the beginning of your turn, draw a card and lose 1 point."}
  - {title: "The Abyss", type: "Thing - Enchantment", text: "At the start of each player's turn, that player sacrifices a Creature."}
  - {title: "Ivory Tower", type: "Thing - Structure", value: 2, text: "At the end of your turn, if you have 4 or more cards in hand, gain 2 points."}
  - {title: "Gold Vein", type: "Thing - Land", value: 2, text: "Start of your turn: gain 1 gold."}
  - {title: "The Rack", type: "Thing - Artifact", value: 1, text: "At the end of each opponent's turn, that player loses 2 points if they have no cards in hand."}
  - {title: "Ball Lightning", type: "Thing - Creature", value: 6, text: "At the end of your turn, return this to your hand and gain 1 point."}

  # --- Triggers: playing, drawing, discarding and scoring ---
  - {title: "Megrim", type: "Thing - Enchantment", value: 2, text: "Whenever an opponent discards a card, they lose 2 points."}
  - {title: "Dream Leech", type: "Thing - Undead", value: 2, text: "Whenever an opponent draws a card, gain 1 mana."}
  - {title: "Quartermaster", type: "Thing - Soldier", value: 2, text: "Whenever you play an Equipment or Soldier, draw 1."}
  - {title: "Pridemate", type: "Thing - Creature", value: 2, text: "Whenever you gain points, put a counter on Pridemate. It's worth 1 more for each counter on it."}
  - {title: "Rhystic Study", type: "Thing - Enchantment", value: 3, text: "Whenever an opponent plays a Spell, draw a card unless that player pays 1 mana."}
  - {title: "Mad Rootwalla", type: "Thing - Creature", value: 1, text: "When you discard this card, gain 2 mana."}

  # --- Responses, cancelling and redirecting ---
  - {title: "Dismiss", type: "Action - Spell", text: "Counter target Action. Draw a card."}
  - {title: "Force Spike", type: "Action - Spell", text: "Cancel target Action unless its controller pays 2 mana."}
  - {title: "Parry", type: "Action", text: "Play in response to an Attack. Cancel it. Gain 1 point."}
  - {title: "Deflection", type: "Action - Spell", text: "Play when an opponent's Action targets you. Change its target to another player."}
  - {title: "Voidmage", type: "Thing - Wizard", value: 2, text: "Action: When an opponent plays a Spell, sacrifice Voidmage to counter it."}
  - {title: "Snare", type: "Action", text: "Play when an opponent plays a Creature. Gain control of it."}
  - {title: "Remand", type: "Action - Spell", text: "Play when an opponent plays an Action card. Counter it and return it to that player's hand."}

  # --- Would ... instead ---
  - {title: "Regenerating Troll", type: "Thing - Creature", value: 3, text: "If this would be destroyed, you may pay 1 mana instead."}
  - {title: "Totem Armor", type: "Thing - Enchantment", value: 1, text: "If a Creature you control would be destroyed, sacrifice this instead."}
  - {title: "Mana Reflection", type: "Thing - Enchantment", value: 5, text: "If you would gain mana, gain twice that much instead."}
  - {title: "Undying Colossus", type: "Thing - Artifact", value: 7, text: "If Undying Colossus would be destroyed, shuffle it into the deck instead."}
  - {title: "Words of Worship", type: "Thing - Enchantment", value: 2, text: "If you would draw a card, you may gain 2 points instead."}
  - {title: "Phylactery", type: "Thing - Artifact", value: 4, text: "If you would lose the game, exile this and set your score to 0 instead."}

  # --- Once-per-turn and any-player abilities ---
  - {title: "Mana Prism", type: "Thing - Artifact", value: 2, text: "Once each turn, you may pay 2 gold to gain 1 mana."}
  - {title: "Open Market", type: "Thing - Structure", value: 2, text: "Action: Pay 1 gold to draw 2. Any player may use this ability."}
  - {title: "Black Lotus", type: "Thing - Artifact", value: 3, text: "Action: Gain 6 mana. Once per game."}
  - {title: "Carrion Feeder", type: "Thing - Undead", value: 1, text: "Any number of times during your turn, you may sacrifice a Creature to gain 2 points."}
  - {title: "Contested Keep", type: "Thing - Structure", value: 6, text: "Any opponent may pay 4 gold as their Action to gain control of this."}
  - {title: "Looter's Den", type: "Thing - Land", value: 1, text: "Once during their turn, each player may discard a card to gain 1 mana."}

  # --- Copying an Action ---
  - {title: "Fork", type: "Action - Spell", text: "Play when an opponent plays a Spell. Copy it."}
  - {title: "Flashback", type: "Action", text: "Copy target Spell in the discard pile, then exile that card."}
  - {title: "Mirari", type: "Thing - Artifact", value: 5, text: "Whenever you play an Action card, you may pay 3 mana. If you do, copy it."}
  - {title: "Reverberate", type: "Action", text: "Repeat the effect of the previous Action card played."}
  - {title: "Double Strike", type: "Thing - Enchantment", value: 4, text: "Your Attacks resolve twice."}
  - {title: "Spell Scepter", type: "Thing - Artifact", value: 4, text: "Action: Reveal a Spell from your hand. Copy its effect."}

  # --- Winning and losing ---
  - {title: "Revel in Riches", type: "Thing - Goal", text: "At the start of your turn, if you have 15 or more gold, you win the game."}
  - {title: "Full Kit", type: "Thing - Goal", text: "If you control Iron Sword, Iron Shield and a Soldier, you win."}
  - {title: "Sudden Death", type: "Thing - Enchantment", text: "A player with three or more poison counters loses."}
  - {title: "Final Fortune", type: "Action - Spell", text: "Gain 10 mana. You lose the game at the end of your next turn."}
  - {title: "Platinum Angel", type: "Thing - Artifact", value: 4, text: "You can't lose the game and your opponents can't win the game."}
  - {title: "Coalition Victory", type: "Action", text: "You win if you control six or more Things."}
  - {title: "Ascension Race", type: "Thing - Goal", text: "First player to 25 points wins the game."}

  # --- Real-world facts and offers ---
  - {title: "Denim Walk", type: "Action", text: "Each player wearing jeans gains 2 mana."}
  - {title: "Good Game", type: "Action", text: "Offer target opponent a handshake. If they decline, they discard 2."}
  - {title: "Timekeeper", type: "Thing - Wizard", value: 2, text: "At the start of your turn, if you're wearing a watch, gain 1 point."}
  - {title: "Inked", type: "Action - Attack", text: "Each opponent with a tattoo sacrifices a Thing."}
  - {title: "War Cry", type: "Action", text: "Dare target opponent to roar. If they do, they gain 1 point. Otherwise, draw 2."}
  - {title: "Table Flip", type: "Action - Attack", text: "Destroy all Lands and Structures. Gloating is optional."}
