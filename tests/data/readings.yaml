# Kinds of card that are easily misread, each with its right reading or the cause of its refusal.
# Model-written and model-reviewed. They are read among the props of tests/language/helpers.py.
readings:
  - type: Thing
    text: "If you roll a 1, destroy this. 6 points."
    reading: "6 points. Whenever you roll exactly 1, destroy this card."
  - type: Thing
    text: "If you get one, destroy this."
    refused: "it is not clear which amounts count"
  - type: Thing
    text: "Whenever you play an Action, carry it out twice."
    refused: "it is not clear whether the first time counts"
  - type: Action
    text: "Give an opponent two gold."
    refused: "this can be read in more than one way: it is not clear whether these come from you"
  - type: Action
    text: "Give an opponent two of your gold."
    reading: "Transfer 2 gold to an opponent."
  - type: Action
    text: "Give an opponent two gold to draw a card."
    reading: "Transfer 2 gold to an opponent to draw a card."
  - type: Action
    text: "Nobody may destroy target Thing this turn."
    refused: "it is not clear who or what \"they\" stands for here"
  - type: Action
    text: "Nobody may destroy a Thing this turn."
    reading: "Until the end of this turn, Things can't be destroyed."
  - type: Action
    text: "Target Thing's abilities can't be used this turn."
    reading: "Choose a Thing in play (card A). Until the end of this turn, nobody may use abilities of card A."
  - type: Thing
    text: "The next time a player plays a Thing, draw a card."
    reading: "When this card comes into play, until this card leaves play, the next time a player plays a Thing, draw a card."
  - type: Action
    text: "Draw three cards. If any of them are Things, discard them."
    refused: "this can be read in more than one way: it is not clear which card is meant"
  - type: Action
    text: "Look at the top three cards of the deck. If any of them are Actions, play one of those."
    refused: "this can be read in more than one way: it is not clear which card is meant"
  - type: Thing
    text: "A player with ten or more gold loses the game."
    reading: "When the number of [players who have at least 10 gold] is at least 1, [players who have at least 10 gold] lose the game."
  - type: Thing
    text: "A player who has no cards in hand draws two cards."
    refused: "on a Thing, this could happen once or again and again"
  - type: Thing
    text: "Whenever an opponent gains 3 or more gold, steal one of them."
    refused: "no card has been named for this to refer to"
  - type: Thing
    text: "Action: A player who has no cards in hand draws two cards."
    reading: "Action: choose [a player who has no cards in hand]. That player draws 2 cards."
  - type: Thing
    text: "Whenever a player wins the game, draw a card."
    refused: "by then the game is over for you"
  - type: Thing
    text: "When you lose the game, each opponent loses 3 points."
    refused: "by then the game is over for you"
  - type: Action
    text: "Destroy an Animal, then search the deck for one and put it into play."
    reading: "Destroy an Animal. Choose any Animal from the draw pile (card A). Put card A into play."
  - type: Action
    text: "Steal an Animal, or take one from the discard pile into your hand."
    reading: "Choose 1: steal an Animal; put an Animal from the discard pile into your hand."
  - type: Thing
    text: "Whenever this would be destroyed, discard a card instead if you can."
    refused: "it is not clear what happens if this cannot be done"
  - type: Action
    text: "Discard a card if you can."
    reading: "Discard a card."
  - type: Thing
    text: "At the start of your turn, put a pox counter on any Thing. A Thing with two pox counters is destroyed."
    refused: "on a Thing, this could happen once or again and again"
  - type: Action
    text: "Destroy a Thing you control, then put one from the discard pile into play."
    reading: "Destroy a Thing that you control. Put a Thing from the discard pile into play."
  - type: Thing
    text: "Whenever an Animal is played in front of you, draw a card."
    refused: "a card is played before it is known whom it is for"
  - type: Thing
    text: "This can't be played."
    refused: "a Thing's rules hold only while it is in play"
  - type: Thing
    text: "At the start of each turn, if this is in your hand, you may discard it."
    refused: "a Thing's rules hold only while it is in play"
  - type: Thing
    text: "If you would roll a die, roll a ten-sided die instead."
    refused: "one throw cannot stand in for another"
  - type: Thing
    text: "When you destroy this, you may give control of it to an opponent."
    refused: "only a card in play has a controller"
  - type: Action
    text: "Look at the top 3 cards of the discard pile. Put one of them into your hand. Put the rest back in any order."
    reading: "Look at the top 3 cards of the discard pile (card A). Put a card among cards A (card B) into your hand. Put all cards other than card B among cards A into the discard pile in any order."
  - type: Action
    text: "Draw two cards. If the number of Animals in play is at least 3, gain that many points."
    refused: "it is not clear which number this is"
  - type: Action
    text: "Destroy a Building. Its controller must also sacrifice an Animal, if they've got one."
    reading: "Destroy a Building (card A). If the player who had card A controls at least 1 Animal, the player who had card A sacrifices an Animal that they control."
  - type: Action
    text: "If you control two Animals, gain 5 points. If you have one, gain 1 point."
    refused: "this does not say what is counted"
  - type: Thing
    text: "Gain 3 gold at the start of each of your turns. You cannot gain points while you control this."
    reading: "At the start of your turn, gain 3 gold. You can't gain points."
  - type: Thing
    text: "Action: Pay 2 gold. Opponents can't draw while this is in play."
    refused: "this can be read in more than one way: it is not clear whether the ability does this"
  - type: Thing
    text: "Action: Steal a Thing. It can't be destroyed while this is in play."
    reading: "Action: [steal a Thing (card A); [until this card leaves play, card A can't be destroyed]]."
  - type: Thing
    text: "Cards in the discard pile can't be retrieved by anybody."
    reading: "[Cards from the discard pile] can't be taken."
  - type: Thing
    text: "Whenever you revive a Thing, gain 1 point."
    refused: "this cannot be waited for or forbidden"
  - type: Thing
    text: "Whenever you reveal a card from your hand, gain 1 point."
    reading: "Whenever you reveal a card from your hand, gain 1 point."
  - type: Action
    text: "If the Brass Key is in the discard pile, put the Brass Key into play."
    reading: "If there is at least 1 card named \"Brass Key\" from the discard pile, put a card named \"Brass Key\" from the discard pile into play."
  - type: Action
    text: "Destroy the Barn, if it's in play."
    reading: "If there is at least 1 Thing named \"Barn\" in play, destroy a Thing named \"Barn\"."
  - type: Thing
    text: "If you also control a Hen, gain 3 gold at the end of your turn."
    reading: "At the end of your turn, if you control at least 1 Thing named \"Hen\", gain 3 gold."
  - type: Thing
    text: "You earn 3 extra gold per turn."
    reading: "At the start of your turn, gain 3 gold."
  - type: Thing
    text: "Your Animals are worth 1 more and can't be destroyed."
    reading: "The value of [all Animals that you control] is increased by 1. [Animals that you control] can't be destroyed."
  - type: Action
    text: "Target opponent loses 1 gold, or 3 if they control a Barn."
    reading: "Choose an opponent. If that player controls at least 1 Thing named \"Barn\", that player loses 3 gold; otherwise, that player loses 1 gold."
  - type: Action
    text: "Every player who has more gold than points loses 1 gold."
    reading: "Each player who has more than [their score] gold loses 1 gold."
  - type: Action
    text: "You lose 4 gold at the start of each of your next three turns."
    reading: "During your next 3 turns, at the start of your turn, lose 4 gold."
  - type: Action
    text: "Roll a die and add 2. If the total is 6 or more, draw a card."
    reading: "Roll a die. Count [[the roll] plus 2] (step A). If the amount of step A is at least 6, draw a card."
  - type: Thing
    text: "Nothing can destroy this card."
    reading: "This card can't be destroyed."
  - type: Action
    text: "Everyone who is wearing slippers in real life draws 2 cards."
    reading: "Each player who is wearing slippers draws 2 cards."
  - type: Thing
    text: "Requires an Animal."
    refused: "this sentence stops before it is complete"
  - type: Action
    text: "Put the topmost Animal of the discard pile in your hand. If you control a Barn it goes straight into play instead."
    refused: "this can be read in more than one way: it is not clear which card is meant"
  - type: Action
    text: "Each player reveals a random card from their hand. If exactly one of them is an Animal, the player who revealed it gains 4 gold."
    refused: "it is not clear which of the players' cards this is"
  - type: Action
    text: "Discard a card. If you control a Barn, draw a card first."
    refused: "it is not clear what this comes before"
  - type: Action
    text: "The player with the most gold gives 2 gold to the player with the least."
    reading: "Choose [the player with the most gold] (player A). Player A transfers 2 gold to [the player with the least gold]."
  - type: Action
    text: "The player with the most draws a card."
    refused: "this does not say the most or the least of what"
  - type: Action
    text: "You may draw two cards by discarding a card."
    reading: "You may [discard a card to draw 2 cards]."
  - type: Thing
    text: "An opponent who destroys this card has to sacrifice an Animal."
    reading: "Whenever an opponent destroys this card, that player sacrifices an Animal that they control."
  - type: Action
    text: "Destroy an Animal. You may pay 1 gold to destroy another one."
    reading: "Destroy an Animal. You may [pay 1 gold to destroy an Animal]."
  - type: Action
    text: "Gain 1 gold for every 2 Animals you control (rounded down)."
    reading: "Gain [[the number of Animals that you control] divided by 2] gold."
  - type: Thing
    text: "All your Animals are Buildings too."
    reading: "[Each Animal that you control] counts as a Building."
  - type: Action
    text: "A player who draws a card loses 1 gold."
    refused: "this does not say for how long"
  - type: Thing
    text: "No player can draw more than 3 cards in any one turn."
    reading: "[Players such that [[the number of times they draw a card this turn] is at least 3]] can't draw cards."
  - type: Action
    text: "Gain 1 gold for every card you've discarded so far this turn."
    reading: "Gain [the number of times you discard a card this turn] gold."
  - type: Thing
    text: "You control all Animals for as long as this is in play."
    refused: "these words make no sense here"
  - type: Thing
    text: "Gain 2 gold whenever an opponent takes something from your hand."
    reading: "Whenever an opponent takes a card from your hand, gain 2 gold."
  - type: Action
    text: "Destroy something."
    reading: "Destroy a Thing."
  - type: Thing
    text: "You and your Things are unaffected by Spells."
    reading: "It can't be that a player affects you through any Spell. It can't be that a player affects a Thing that you control through any Spell."
  - type: Thing
    text: "Each time an opponent uses an Animal's Action, you gain 1 gold."
    reading: "Whenever an opponent uses Action abilities of an Animal, gain 1 gold."
  - type: Thing
    text: "As you play this, name a card. Nobody may play the named card while this remains in play."
    reading: "When this card comes into play, [name a card; [until this card leaves play, [cards with that name] can't be played]]."
  - type: Action
    text: "Each player must pay 1 gold for each Animal they control."
    reading: "Each player loses [the number of Animals that they control] gold."
  - type: Action
    text: "Each opponent pays you 2 gold. If they can't, they discard a card."
    reading: "For each of your opponents (player A), [that player pays 2 gold to you (step B); [if step B was not done, that player discards a card]]."
  - type: Action
    text: "Anyone with exactly 13 gold, 13 points or 13 cards discards their hand."
    refused: "these words do not go together"
  - type: Action
    text: "During target opponent's next turn, their hand is revealed and they have to play an Action card if they're able."
    refused: "it is not clear whether this is an extra play"
  - type: Action
    text: "Look at the top six cards of the deck. If there's an Animal among them you may put one into play. Shuffle the others back in."
    reading: "Look at the top 6 cards of the draw pile (card A). If [the number of Animals among cards A] is at least 1, [you may put an Animal among cards A (card B) into play]. Shuffle all cards other than card B among cards A into the draw pile."
  - type: Thing
    text: "If there are at least three Animals in play and you control all of them, you win the game."
    reading: "When [there are at least 3 Animals in play] and [it is not so that [one card of [all Animals in play] is [any card other than [all Things that you control]]]], win the game."
  - type: Action
    text: "Opponents with more than 5 cards in hand discard all of them. Other opponents draw 1."
    reading: "Each opponent who has more than 5 cards in hand discards their hand (step A). Each player except [you and [players such that [the amount of step A of them is at least 0]]] draws a card."
  - type: Action
    text: "Everyone gains 3 gold, except you, who gains 6."
    refused: "these words do not go together"
  - type: Thing
    text: "It is forbidden to play Animals."
    refused: "these words do not go together"
  - type: Action
    text: "Destroy all Animals, apart from the ones belonging to whoever controls the Barn."
    refused: "this does not say which cards"
  - type: Thing
    text: "Somebody else plays a Spell, you draw two cards."
    refused: "on a Thing, this could happen once or again and again"
  - type: Action
    text: "Take an Animal from the discard pile; if there are none, gain 3 gold instead."
    refused: "this does not say what is counted"
  - type: Thing
    text: "Nothing but a Spell can destroy your Animals."
    reading: "It can't be that a player destroys an Animal that you control through [any card other than [Spells]]."
  - type: Action
    text: "If you played nothing on your last turn, draw a card."
    reading: "If [the number of times you play a card last turn] is exactly 0, draw a card."
  - type: Action
    text: "Take the bottom card of the discard pile and put it on top."
    refused: "it is not clear which pile is meant"
  - type: Thing
    text: "Action: Each player may discard a card. Anyone who discards a card gains 2 gold."
    refused: "this could be about the step before"
  - type: Thing
    text: "Action: Each player rolls a die. Whoever rolls a 6 gains 2 gold."
    reading: "Action: each player rolls a die (step A). Each player such that [the amount of step A of them is exactly 6] gains 2 gold."
  - type: Action
    text: "Draw two cards and keep one."
    refused: "this does not say what becomes of the rest"
  - type: Action
    text: "Give control of any Animal to any player."
    reading: "Give an Animal in play to a player."
  - type: Action
    text: "Destroy 'Brass Key'."
    reading: "Destroy a Thing named \"Brass Key\"."
  - type: Thing
    text: "You may discard a card to prevent any of your Animals from being destroyed by any effect."
    reading: "When a player would destroy an Animal that you control, you may [discard a card to prevent that]."
  - type: Thing
    text: "Put a Thing you control on top of the draw pile: Draw a card."
    refused: "on a Thing, this could happen once or again and again"
  - type: Thing
    text: "Choose a Thing: destroy it."
    reading: "When this card comes into play, choose a Thing in play. Destroy that card."
  - type: Thing
    text: "Skip your next turn and discard a card: Draw three cards."
    refused: "on a Thing, this could happen once or again and again"
  - type: Thing
    text: "Any number of times per turn, you may discard a card to gain 1 point."
    reading: "As often as you like, you may [discard a card to gain 1 point]."
  - type: Thing
    text: "Each turn, you may discard a card to gain 1 point as often as you like."
    refused: "this contradicts what is said of the same ability"
  - type: Thing
    text: "Once per turn, you may discard a card to gain 1 point as often as you like."
    refused: "this contradicts what is said of the same ability"
  - type: Thing
    text: "Each turn, you may discard a card to gain 1 point as a free action."
    reading: "Once per turn, you may [discard a card to gain 1 point]."
  - type: Thing
    text: "Each turn, you may discard a card to gain 1 point. Use this as often as you like."
    refused: "this contradicts what is said of the same ability"
  - type: Action
    text: "You may reduce your opponents' hand limit by 2 until your next turn."
    reading: "You may [until the start of your next turn, your opponents' hand limit is reduced by 2]."
  - type: Action
    text: "You may [until the start of your next turn, you can't destroy Buildings that you control]."
    reading: "You may [until the start of your next turn, you can't destroy Buildings that you control]."
