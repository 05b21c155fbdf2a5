# Cards that must never compile; model-written, without a look at the grammar.
format: 1
name: Must fail
game: dvorak
counters: [gold, mana]
cards:
  # --- One unexecutable condition, adverb or aside ---
  - {title: "Deserving", type: Action, text: "Draw two cards if you deserve them."}
  - {title: "Eventually", type: Action, text: "Target opponent eventually discards a card."}
  - {title: "Roughly", type: Action, text: "Gain roughly 5 points."}
  - {title: "Ugly", type: Action, text: "Destroy the ugliest Thing in play."}
  - {title: "Usually", type: Thing, text: "At the start of your turn, you usually draw a card."}
  - {title: "Fair Play", type: Action, text: "Steal a Thing, unless that would be unfair."}
  - {title: "Partly", type: Action, text: "Partially destroy an opponent's Thing."}
  - {title: "Fine Print", type: Action, text: "Draw three cards (but not the good ones)."}
  - {title: "Bluff", type: Action, text: "Each opponent who is planning to play an Action discards a card."}
  - {title: "Nearest", type: Action, text: "Destroy the Thing closest to the edge of the table."}
  - {title: "Backwards", type: Action, text: "Take an extra turn backwards."}
  - {title: "Likely", type: Action, text: "The player most likely to win loses 3 points."}
  - {title: "Secretly", type: Action, text: "Gain 2 gold without anyone noticing."}
  - {title: "Rhyme", type: Action, text: "Destroy all Things whose titles rhyme."}
  - {title: "Sensible", type: Thing, text: "Your hand limit is increased by a sensible amount."}
  - {title: "A While", type: Action, text: "Opponents can't play Things for a little while."}
  - {title: "Artwork", type: Action, text: "Return a Thing to its owner's hand if its picture is mostly blue."}
  - {title: "Except Sometimes", type: Thing, text: "Your Things can't be destroyed, except by really big explosions."}
  - {title: "Best Card", type: Action, text: "Target player discards their best card."}
  - {title: "Regret", type: Thing, text: "Whenever an opponent regrets playing a card, gain 1 point."}
  - {title: "Double Aside", type: Action, text: "Gain 3 points (double if the last round was close)."}
  - {title: "Quick", type: Action, text: "Everyone draws a card as fast as possible and the slowest loses a point."}
  # --- Dangling pronouns ---
  - {title: "It", type: Action, text: "Destroy it."}
  - {title: "Them", type: Action, text: "They discard two cards."}
  - {title: "That Player", type: Action, text: "Gain 2 points. That player draws a card."}
  - {title: "That Many", type: Action, text: "Draw that many cards."}
  - {title: "Its Value", type: Action, text: "Gain points equal to its value."}
  - {title: "If You Do", type: Action, text: "If you do, draw a card."}
  - {title: "Otherwise", type: Action, text: "Otherwise, lose 3 points."}
  - {title: "The Rest", type: Action, text: "Gain 1 gold and discard the rest."}
  - {title: "Chosen", type: Thing, text: "At the end of your turn, the chosen Thing is destroyed."}
  - {title: "Heads", type: Action, text: "On heads, gain 4 points."}
  - {title: "The Result", type: Action, text: "Lose points equal to the result."}
  - {title: "Those", type: Action, text: "Gain 1 point, then return those Things to their owners' hands."}
  - {title: "Accepted", type: Action, text: "If they accept, draw two cards."}
  - {title: "Unknown X", type: Action, text: "Draw X cards."}
  # --- Known words in nonsense combinations ---
  - {title: "Draw a Player", type: Action, text: "Draw a player."}
  - {title: "Destroy Turn", type: Action, text: "Destroy your next hand limit."}
  - {title: "Discard Die", type: Action, text: "Shuffle your score into the deck."}
  - {title: "Roll Card", type: Action, text: "Roll a card and flip a point."}
  - {title: "Skip Thing", type: Action, text: "Skip target Thing."}
  - {title: "Pile Draws", type: Action, text: "The discard pile draws two cards."}
  - {title: "Win Card", type: Action, text: "Your hand wins the turn."}
  - {title: "Cancel Gold", type: Action, text: "Cancel the draw pile."}
  - {title: "Point Discards", type: Thing, text: "Whenever a point discards a Thing, draw a card."}
  - {title: "Search Turn", type: Action, text: "Search your turn for an opponent."}
  - {title: "Salad", type: Action, text: "Each of the unless draw target two."}
  - {title: "Control Deck", type: Action, text: "Gain control of a coin flip."}
  - {title: "Return Player", type: Action, text: "Return an opponent to your hand."}
  - {title: "Cut Short", type: Action, text: "Draw two cards and then"}
  - {title: "No Effect", type: Thing, text: "At the start of your turn."}
  - {title: "Value Player", type: Action, text: "Sacrifice an opponent with a value of 3 turns."}
  - {title: "Steal Limit", type: Action, text: "Reveal 3 points from the top of your gold."}
  - {title: "Empty Cost", type: Thing, text: "Action: Discard a card to."}
  # --- Game words dressed as facts, offers or flavour ---
  - {title: "Wearing Cards", type: Action, text: "Every player wearing a discard pile draws a card."}
  - {title: "Good Hand", type: Action, text: "If you are holding a lucky hand of cards, gain 2 points."}
  - {title: "Cheater", type: Action, text: "Each player who has ever cheated at drawing cards loses 2 points."}
  - {title: "Proud", type: Action, text: "If you are proud of your Things, draw a card."}
  - {title: "Offer Win", type: Action, text: "Offer an opponent a share of the win. If they accept, draw a card."}
  - {title: "Offer Turn", type: Action, text: "Offer another player your favourite turn. If they decline, gain 3 points."}
  - {title: "Dare Deck", type: Action, text: "Dare an opponent to eat the draw pile. If they refuse, they lose 2 points."}
  - {title: "Dare Hide", type: Action, text: "Dare a player to hide a Thing from the tally. If they do, they draw a card."}
  - {title: "Flavour Points", type: Action, text: "Draw a card. Points are for losers and count backwards now."}
  - {title: "Flavour Must", type: Action, text: "Gain 2 points. You must feel the burn."}
  - {title: "Flavour Can't", type: Action, text: "Destroy a Thing. Nobody can't stop the music."}
  - {title: "Flavour Pronoun", type: Action, text: "Steal a Thing. It is now haunted."}
  - {title: "Flavour Number", type: Action, text: "Draw two cards. Seven is the new three."}
  - {title: "Flavour If", type: Action, text: "Gain 1 gold. If only it were so simple, you would be done."}
  - {title: "Flavour Turn", type: Thing, text: "Action: Draw a card. Your turn is made of jelly."}
  - {title: "Optional Act", type: Action, text: "Gain 1 point. (Optional: tear up an opponent's card.)"}
