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
    reading: "When a player has at least 10 gold, [players who have at least 10 gold] lose the game."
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
    reading: "Action: pay 2 gold to [until this card leaves play, your opponents can't draw cards]."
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
    reading: "Choose the top Animal of the discard pile (card A). If you control at least 1 Thing named \"Barn\", put card A into play; otherwise, put card A into your hand."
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
    reading: "No player can draw more than 3 cards each turn."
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
    reading: "It can't be that a player affects you through any Spell. [Things that you control] can't be affected by Spells."
  - type: Thing
    text: "Each time an opponent uses an Animal's Action, you gain 1 gold."
    reading: "Whenever an opponent uses Action abilities of an Animal, gain 1 gold."
  - type: Thing
    text: "As you play this, name a card. Nobody may play the named card while this remains in play."
    reading: "When you play this card, [name a card; [until this card leaves play, [cards with that name] can't be played]]."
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
    reading: "Each opponent who has more than 5 cards in hand discards their hand (step A). Each player except [you and [players who took part in step A]] draws a card."
  - type: Action
    text: "Everyone gains 3 gold, except you, who gains 6."
    refused: "these words do not go together"
  - type: Thing
    text: "It is forbidden to play Animals."
    refused: "these words do not go together"
  - type: Action
    text: "Destroy all Animals, apart from the ones belonging to whoever controls the Barn."
    reading: "Destroy all Animals other than [all Animals that [players who control at least 1 Thing named \"Barn\"] control]."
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
    reading: "If you have not played a card last turn, draw a card."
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
  - type: Action
    text: "Choose a player. Destroy their Hen and Goat."
    reading: "Choose a player. Destroy [[a Thing named \"Hen\" which that player controls] and [a Thing named \"Goat\" which that player controls]]."
  - type: Action
    text: "Destroy target Animal. If you control a Barn, steal it instead."
    reading: "Choose an Animal in play (card A). If you control at least 1 Thing named \"Barn\", steal card A; otherwise, destroy card A."
  - type: Action
    text: "Destroy an Animal. If it was a Hen, draw a card. If it was a Goat, draw two. Otherwise gain 1 gold."
    refused: "it is not clear which \"if\" this is the other case of"
  - type: Action
    text: "Everyone loses 2 gold. Anyone with a Barn loses only 1."
    refused: "it is not clear whether this is as well or instead"
  - type: Thing
    text: "Action: Draw a card. Use only if you have no gold."
    reading: "Action: draw a card. Use this ability only if you have no gold."
  - type: Action
    text: "Each opponent discards two cards. Opponents with a Hen only discard one."
    refused: "this does not say what is counted"
  - type: Action
    text: "Look at an opponent's hand. If they have a Hen, they must play it."
    refused: "these could be in hand or in play"
  - type: Action
    text: "Reveal your hand. If you have no Things, draw three cards."
    refused: "these could be in hand or in play"
  - type: Action
    text: "Steal a Thing. Its owner can pay 3 gold to take it back."
    reading: "Steal a Thing. That card's owner may [pay 3 gold to steal that card]."
  - type: Action
    text: "Destroy all Animals. Draw a card for each one you controlled."
    reading: "Destroy all Animals. Draw [the earlier amount of [the number of Animals that you control]] cards."
  - type: Action
    text: "Sacrifice an Animal and steal one of equal or lower value."
    reading: "Sacrifice an Animal that you control (card A). Steal an Animal worth at most [the value of card A]."
  - type: Action
    text: "Steal 2 gold from an opponent. If they have a Hen, steal two more."
    refused: "this does not say from whom"
  - type: Thing
    text: "Whenever you play an Animal, you may play another."
    reading: "Whenever you play an Animal, until the end of this turn, you may play Animals without using an allowance up to 1 times a turn."
  - type: Thing
    text: "Play in front of an opponent. At the start of their turn, they lose 1 gold and you gain 1."
    refused: "no player has been named for this to refer to"
  - type: Thing
    text: "Action: Put 1 gold on this. Action: Take all the gold from this."
    refused: "it is not clear whether you keep these"
  - type: Action
    text: "Draw two cards, give one to an opponent and discard one."
    refused: "this can be read in more than one way: it is not clear whether this is among the cards just spoken of"
  - type: Action
    text: "For each card you discard, draw a card."
    refused: "this does not say where these cards are"
  - type: Action
    text: "Draw two cards. If both are Animals, gain 2 points."
    reading: "Draw 2 cards (step A). If [[the number of cards A] is at least 2] and [it is not so that [cards A is [any card other than [Animals]]]], gain 2 points."
  - type: Action
    text: "Draw two cards. If one is an Animal, gain 2 points."
    reading: "Draw 2 cards (step A). If [the number of Animals among cards A] is at least 1, gain 2 points."
  - type: Action
    text: "Destroy one of your Animals and one of each opponent's."
    refused: "this is done once for each player"
  - type: Action
    text: "Draw a card and lose 1 point, three times."
    reading: "[[Draw a card; lose 1 point]] 3 times."
  - type: Action
    text: "If you have fewer points than an opponent, steal 2 from them."
    reading: "If an opponent has more than [your score] points, steal 2 points from [an opponent who has more than [your score] points]."
  - type: Action
    text: "If you go out this turn, gain 5 points."
    refused: "this could be about what has happened or what will"
  - type: Thing
    text: "If this ends the round, gain 5 points."
    refused: "only Magic Numbers has rounds"
  - type: Action
    text: "Choose an opponent. Look at their hand and take a card. Then take 1 gold."
    refused: "this does not say from whom"
  - type: Action
    text: "Draw four cards. At end of turn, discard your hand and lose 1 point for each card."
    refused: "this does not say where these cards are"
  - type: Action
    text: "Take an extra turn. During that turn you can't play Actions."
    refused: "it is not clear which turn this is"
  - type: Action
    text: "Take two cards from the deck or the discard pile."
    refused: "only single cards can be chosen between"
  - type: Action
    text: "Take the top card of the deck and the discard pile."
    refused: "these words do not go together"
  - type: Thing
    text: "At the start of your turn put a counter on this, then gain 1 gold for each."
    refused: "it is not clear whether cards or counters are counted"
  - type: Thing
    text: "If this is destroyed, you lose. If you still have it after five turns, you win."
    refused: "by then the game is over for you"
  - type: Thing
    text: "You win if you control 3 Hens, and lose if you control 3 Goats."
    reading: "When you control at least 3 Things named \"Hen\", win the game. When you control at least 3 Things named \"Goat\", lose the game."
  - type: Action
    text: "Any player may pay 3 gold to cancel this. Destroy all Things."
    refused: "a card that has begun to work cannot cancel itself"
  - type: Thing
    text: "Whenever you play an Animal, draw a card and gain gold equal to its value."
    refused: "this can be read in more than one way: it is not clear which card is meant"
  - type: Action
    text: "Draw or discard two cards."
    refused: "it is not clear how many cards to draw"
  - type: Action
    text: "Discard and then draw three cards."
    refused: "it is not clear how many cards to discard"
  - type: Action
    text: "Destroy all Things that aren't Animals or yours."
    reading: "Destroy all Things other than [cards that are [[any Animal] or [[all Things that you control]]]]."
  - type: Action
    text: "Destroy an Animal and a Building at random."
    refused: "this can be read in more than one way: it is not clear whether the last words cover all these cards"
  - type: Action
    text: "Target opponent discards down to three cards and you draw up to seven."
    refused: "this number could be the cards drawn or the size of the hand"
  - type: Action
    text: "Steal an Animal and a Building from the player on your left."
    refused: "this can be read in more than one way: it is not clear whether the last words cover all these cards"
  - type: Action
    text: "Draw a card. Gain 2 gold if you have a Barn or 1 if you don't."
    refused: "these words do not go together"
  - type: Action
    text: "If you have a Barn, gain 2 gold. If you also have a Hen, gain 2 more."
    refused: "it is not clear whether the \"if\" before must hold too"
  - type: Action
    text: "Each player destroys one of their Things. If they have none, they lose 2 points."
    refused: "this does not say what is counted"
  - type: Action
    text: "Each player gives an Animal to the player on their left. If they can't, that player gains 2 gold."
    refused: "this can be read in more than one way: it is not clear which player is meant"
  - type: Action
    text: "If your opponents control three Animals, draw two cards."
    refused: "this could be each of them, or all of them together"
  - type: Action
    text: "Sacrifice a Building. If you don't have one, discard your hand."
    refused: "this does not say what is counted"
  - type: Action
    text: "Draw a card for each Animal you control. Each opponent does the same."
    refused: "it is not clear what is to be done again"
  - type: Action
    text: "If you control a Barn, draw a card. Each opponent does the same."
    refused: "it is not clear what is to be done again"
  - type: Action
    text: "Choose an opponent. They choose a player. That player discards a card and they draw one."
    refused: "this can be read in more than one way: it is not clear which player is meant"
  - type: Action
    text: "Choose an opponent. The player on their left takes a card from them."
    reading: "Choose an opponent (player A). The player on player A's left steals a card from player A's hand."
  - type: Action
    text: "Gain 1 gold for each Animal you control. If you have a Barn, gain 2 instead."
    refused: "it is not clear what this is \"instead\" of"
  - type: Thing
    text: "Everyone draws an extra card each turn. You draw two."
    refused: "on a Thing, this could happen once or again and again"
  - type: Thing
    text: "Draw an extra card each turn for each Barn you control, then discard one."
    refused: "this does not say what is counted"
  - type: Action
    text: "Choose a type. Each opponent discards a card of that type."
    reading: "Name a card type. Each opponent discards a card of that type."
  - type: Action
    text: "Roll two dice. If you roll a 6, draw two cards."
    refused: "this could be one die or their total"
  - type: Thing
    text: "Whenever you play a Hen, if you already have a Hen, draw a card."
    refused: "the new card would be counted too"
  - type: Action
    text: "The players with the most and fewest points swap scores."
    refused: "these words do not go together"
  - type: Action
    text: "Players with an Animal sacrifice it. Players without one discard a card."
    refused: "this does not say what is counted"
  - type: Thing
    text: "At the start of each player's turn, they flip a coin. If tails, they skip their turn."
    refused: "this could be the turn that has begun, or the next"
  - type: Thing
    text: "At the end of your turn, you may play an extra Action."
    refused: "by then it is too late for an extra play"
  - type: Action
    text: "If your Things are worth 10 or more, draw two cards."
    refused: "this could be said of one, of each or of all together"
  - type: Thing
    text: "When the tally reaches 20, destroy this."
    refused: "only Magic Numbers has a tally"
  - type: Thing
    text: "When there are 3 cards left in the deck, you win."
    refused: "this can be read in more than one way: it is not clear whether more would do"
  - type: Thing
    text: "When you have 2 gold left, gain 3."
    refused: "this can be read in more than one way: it is not clear whether more would do"
  - type: Action
    text: "Each player who has an Animal puts it into play."
    refused: "that card is there already"
  - type: Action
    text: "Put one of your Things into play."
    refused: "that card is there already"
  - type: Action
    text: "Other players can't play Things until your next turn, draw a card."
    refused: "this can be read in more than one way: it is not clear who does this"
  - type: Action
    text: "Pick an opponent, they discard a card, draw a card."
    refused: "this can be read in more than one way: it is not clear who does this"
  - type: Action
    text: "Target player draws or discards a card, your choice."
    refused: "these words make no sense here"
  - type: Action
    text: "Each opponent pays you 1 gold or you draw a card."
    refused: "this can be read in more than one way: it is not clear who chooses"
  - type: Thing
    text: "Action: If you discard a card, gain 2 gold."
    refused: "this could be a cost, or something that is waited for"
  - type: Action
    text: "Steal an Animal (or a Building if you have the Brass Key)."
    refused: "it is not clear which card this is about"
  - type: Thing
    text: "When you play this, remove a Thing from the game. When this leaves play, return it to play."
    refused: "this can be read in more than one way: it is not clear which card is meant"
  - type: Thing
    text: "Attach to a Thing. When this is destroyed, destroy it too."
    refused: "this card has just been destroyed"
  - type: Thing
    text: "When this is destroyed, draw a card and shuffle it into the deck."
    refused: "this can be read in more than one way: it is not clear which card is meant"
  - type: Thing
    text: "At the start of your turn, put 1 gold on this. Action: Take it."
    refused: "that card is there already"
  - type: Action
    text: "Each opponent sacrifices an Animal or a Building, your choice."
    refused: "these words make no sense here"
  - type: Thing
    text: "+1 point for each Animal you control."
    refused: "on a Thing, this could be gained once or be what it is worth"
  - type: Action
    text: "Give an opponent your hand and take theirs."
    refused: "this would undo the step before"
  - type: Action
    text: "Redraw your hand."
    refused: "a draw takes whatever is on top"
  - type: Action
    text: "The next time each opponent plays a Thing, they lose 1 point."
    refused: "this could be once in all, or once for each"
  - type: Action
    text: "Next turn, whenever an opponent plays a Thing, gain 1 gold."
    refused: "it is not clear whose next turn this is"
  - type: Action
    text: "You can't be targeted next turn."
    refused: "it is not clear whose next turn this is"
  - type: Action
    text: "Choose an opponent. Reveal their hand and discard a card."
    refused: "this can be read in more than one way: it is not clear whether this is among the cards just seen"
  - type: Action
    text: "Play two more cards this turn. Then discard your hand."
    refused: "this would come before the extra play"
  - type: Action
    text: "Discard your hand and draw a new one."
    refused: "this does not say how many cards"
  - type: Action
    text: "Target opponent plays another Thing."
    refused: "it is not that player's turn"
  - type: Action
    text: "Each player may play an extra Thing."
    refused: "it is not that player's turn"
  - type: Action
    text: "Each player returns a Thing to their hand, then discards a card."
    reading: "Each player puts a Thing that they control into their hand, then discards a card."
  - type: Thing
    text: "Whenever you draw and discard a card, gain 1 gold."
    refused: "it is not clear where this condition ends"
  - type: Thing
    text: "Whenever you gain 2 gold, draw a card."
    refused: "it is not clear which amounts count"
  - type: Action
    text: "Draw three cards. If there are no Things, discard them."
    refused: "this does not say where these cards are"
  - type: Action
    text: "Draw three cards. If you draw no Things, draw again."
    refused: "this does not say how many cards"
  - type: Thing
    text: "Your gold can't be stolen or lost."
    reading: "Nobody may steal gold from you. You can't lose gold."
  - type: Thing
    text: "Everyone may play two Things."
    refused: "on a Thing, this could mean once or every turn"
  - type: Thing
    text: "Draw an extra card."
    refused: "on a Thing, this could mean once or every turn"
  - type: Thing
    text: "Opponents skip their draw."
    reading: "Your opponents can't take their normal draw."
  - type: Action
    text: "Flip a coin. Heads: draw two cards. Discard one. Tails: lose 1 gold."
    refused: "this does not say what is counted"
  - type: Action
    text: "Each player rolls a die. The player with the highest roll gains that much gold."
    reading: "Each player rolls a die (step B). Choose [the player with the highest roll] (player A). Player A gains [the amount of step B of player A] gold."
  - type: Action
    text: "Each player who has a Hen but not a Goat gains 2 gold."
    refused: "this can be read in more than one way: it is not clear how these words go together"
  - type: Thing
    text: "Whenever your opponent plays a Thing, your opponent loses 1 gold."
    reading: "Whenever an opponent plays a Thing, that player loses 1 gold."
  - type: Action
    text: "Your opponent loses 2 gold for each Animal your opponent controls."
    reading: "Choose an opponent. That player loses [2 times [the number of Animals that they control]] gold."
  - type: Thing
    text: "Whenever an opponent plays a Hen, destroy the Hen."
    reading: "Whenever an opponent plays a card named \"Hen\", destroy that card."
  - type: Action
    text: "Steal a Hen. Destroy the Hen at the end of your turn."
    reading: "Steal a Thing named \"Hen\". At the end of this turn, destroy that card."
  - type: Thing
    text: "One of your Things can't be destroyed."
    refused: "it is not clear which card this is"
  - type: Action
    text: "You and an opponent each discard a card. If yours is an Animal, draw two cards."
    refused: "it is not clear which cards these are"
  - type: Action
    text: "Discard a card at random. If it's a Thing, discard another."
    reading: "Discard a card at random (card A). If card A is a Thing, discard a card at random."
  - type: Action
    text: "Each player gains 2 gold. If you have a Barn, you gain 4 instead."
    refused: "it is not clear what this is \"instead\" of"
  - type: Action
    text: "Each player draws a card. If anyone drew a Hen, they gain 3 gold."
    refused: "this could be several players"
  - type: Thing
    text: "At the end of each player's turn, the next player draws a card."
    refused: "it is not clear whom this player sits next to"
  - type: Action
    text: "Sacrifice a Hen. If you choose not to, lose 2 points."
    refused: "nothing has been asked of that player for this to refer to"
  - type: Action
    text: "Sacrifice a Hen and draw a card. If you can't, lose 3 points."
    refused: "it is not clear which of the steps this asks about"
  - type: Action
    text: "Discard a card and sacrifice a Hen. If you do, gain 5 points."
    refused: "it is not clear which of the steps this asks about"
  - type: Action
    text: "Destroy a Hen. Draw a card. If you couldn't destroy one, gain 2 gold."
    reading: "Destroy a Thing named \"Hen\" (step A). Draw a card. If step A was not done, gain 2 gold."
  - type: Thing
    text: "Whenever an opponent plays a Hen, steal 1 gold."
    refused: "this does not say from whom"
  - type: Action
    text: "Draw two cards. Or gain 3 gold."
    reading: "Choose 1: draw 2 cards; gain 3 gold."
  - type: Thing
    text: "At the start of your turn, draw a card. Or gain 2 gold."
    reading: "At the start of your turn, choose 1: draw a card; gain 2 gold."
  - type: Action
    text: "You may discard a card. If you don't discard a card, lose 2 points."
    reading: "You may discard a card. If you do not, lose 2 points."
  - type: Action
    text: "Each opponent may pay 2 gold. If they don't pay 2 gold, they discard a card."
    reading: "For each of your opponents (player A), [[that player may pay 2 gold]; [if they do not, that player discards a card]]."
  - type: Action
    text: "Each opponent pays you 2 gold and discards a card."
    reading: "Each opponent pays 2 gold to you, then discards a card."
  - type: Action
    text: "Flip a coin. If tails, pay 3 gold and discard a card."
    reading: "Flip a coin. If the coin is tails, [pay 3 gold; discard a card]."
  - type: Action
    text: "Choose one: target opponent discards a card, or loses 2 gold."
    refused: "it is not clear who does this"
  - type: Action
    text: "An opponent chooses one: you draw two cards, or gain 3 gold."
    refused: "it is not clear who does this"
  - type: Action
    text: "Play when an opponent plays an Animal. Draw a card. If it's a Hen, steal it."
    refused: "this can be read in more than one way: it is not clear which card is meant"
  - type: Action
    text: "Play when an opponent plays a Thing. Draw a card, then return it to their hand."
    refused: "this can be read in more than one way: it is not clear which card is meant"
  - type: Action
    text: "Play only if you control a Hen. Destroy it and gain 5 gold."
    refused: "it is not clear which card this is"
  - type: Action
    text: "Play on an Animal. Destroy it."
    reading: "Choose an Animal in play. Destroy that card."
  - type: Action
    text: "Draw two cards. You may discard this to cancel an Action."
    refused: "it is not clear when this cancelling is done"
  - type: Action
    text: "If you have 10 gold or points, you win."
    refused: "these words do not go together"
  - type: Action
    text: "If you have the most gold and points, draw a card."
    refused: "these words do not go together"
  - type: Action
    text: "If you have played another card this turn, draw two cards."
    reading: "If you have played a card other than this card this turn, draw 2 cards."
  - type: Action
    text: "If you haven't played any cards this turn, draw two cards."
    reading: "If you have not played a card other than this card this turn, draw 2 cards."
  - type: Thing
    text: "At the start of your turn, if you control no Things, draw two cards."
    refused: "this card is a Thing itself"
  - type: Thing
    text: "When you play this, if you have no Things, gain 5 gold."
    refused: "this card is a Thing itself"
  - type: Action
    text: "Each player destroys all but one Thing."
    refused: "it is not clear whose these are"
  - type: Action
    text: "Draw cards equal to your gold, then discard half."
    refused: "this does not say what is counted"
  - type: Action
    text: "Double your score this round."
    refused: "only Magic Numbers has rounds"
  - type: Thing
    text: "Once a turn, you may draw a card or gain 1 gold. If you draw, discard a card."
    refused: "this could be about the choice before"
  - type: Thing
    text: "Action: Pay 5 gold. If you control a Barn, you win."
    refused: "this ability pays for nothing"
  - type: Action
    text: "If you have fewer than two Animals, steal one."
    refused: "this does not say what is counted"
  - type: Thing
    text: "Whenever you pay gold, get half back."
    refused: "this does not say what it is a part of"
  - type: Thing
    text: "If you would lose gold, lose half instead."
    reading: "Whenever you would lose gold (event A), [prevent that; lose [[the amount of step A] divided by 2] gold]."
  - type: Thing
    text: "Whenever you play an Animal, return another to your hand."
    reading: "Whenever you play an Animal (event A), put an Animal other than card A that you control into your hand."
  - type: Thing
    text: "If you would gain gold, gain 1 more instead."
    reading: "Whenever you would gain gold (event A), [prevent that; gain [[the amount of step A] plus 1] gold]."
  - type: Action
    text: "Gain 3 gold. If you have a Barn, gain 1 less."
    refused: "it is not clear whether this is as well or instead"
  - type: Action
    text: "Each opponent loses 3 gold. Opponents with a Barn lose 1 less."
    refused: "it is not clear whether this is as well or instead"
  - type: Action
    text: "Gain 3 gold. Each opponent gains 1 more."
    refused: "it is not clear what this is more than"
  - type: Action
    text: "Discard any number of cards, then draw one more."
    refused: "it is not clear what this is more than"
  - type: Action
    text: "All hands are passed to the left."
    refused: "these would all go to one player"
  - type: Action
    text: "Give yourself a card."
    refused: "that player has it already"
  - type: Action
    text: "Destroy two of your opponents' Things. They each draw a card."
    refused: "no player has been named for this to refer to"
  - type: Action
    text: "Destroy a Hen, then destroy a Goat. Gain 2 gold for each Thing destroyed."
    refused: "more than one step has done that"
  - type: Action
    text: "You discard a card and an opponent discards a card. Gain 1 gold for each Animal discarded this way."
    refused: "more than one step has done that"
  - type: Thing
    text: "Whenever an opponent plays a Hen, skip their turn."
    refused: "this does not say who does it"
  - type: Action
    text: "Take 1 gold from each opponent for each Hen they control."
    reading: "For each of your opponents (player A), steal [the number of Things named \"Hen\" which that player controls] gold from that player."
  - type: Action
    text: "Each opponent loses 1 point for each card they draw next turn."
    reading: "For each of your opponents (player A), [during that player's next turn, whenever that player draws a card, that player loses 1 point]."
  - type: Thing
    text: "A player loses 1 point if they play a Spell."
    refused: "this could be one player or any"
  - type: Thing
    text: "You may draw up to two cards each turn."
    refused: "a turn's draw is a fixed number of cards"
  - type: Action
    text: "Each opponent chooses whether to discard a card. If they don't, draw a card."
    reading: "For each of your opponents (player A), [[that player may discard a card]; [if they do not, draw a card]]."
  - type: Action
    text: "Each opponent chooses whether to discard a card or lose 2 gold."
    reading: "For each of your opponents (player A), [that player chooses 1: discard a card; lose 2 gold]."
  - type: Thing
    text: "If you control three different Animals, you win."
    reading: "When the number of titles among [all Animals that you control] is at least 3, win the game."
  - type: Action
    text: "Two different players each draw a card."
    reading: "Choose 2 players (player B). For each of players B (player A), player A draws a card."
  - type: Thing
    text: "When an opponent next plays an Action, they lose 2 gold."
    reading: "When this card comes into play, until this card leaves play, the next time an opponent plays an Action, that player loses 2 gold."
  - type: Thing
    text: "If an Animal has been destroyed, gain 1 gold."
    refused: "this does not say when"
  - type: Action
    text: "Roll two dice. If your total is 7 or more, draw a card."
    reading: "Roll 2d6. If the roll is at least 7, draw a card."
  - type: Action
    text: "Each opponent rolls two dice and loses gold equal to their total."
    reading: "Each opponent rolls 2d6, then loses [the roll] gold."
  - type: Action
    text: "Draw two cards. If they are both Things, draw again."
    refused: "this does not say how many cards"
  - type: Action
    text: "Give up a card to gain 3 gold."
    refused: "this does not say where these cards are"
  - type: Action
    text: "Give up an Animal to gain 3 gold."
    reading: "Sacrifice an Animal that you control to gain 3 gold."
  - type: Action
    text: "Get rid of two cards, then draw two."
    refused: "this does not say where these cards are"
  - type: Action
    text: "Get rid of two cards from your hand, then draw two."
    reading: "Discard 2 cards. Draw 2 cards."
  - type: Action
    text: "Throw away a Thing."
    refused: "this does not say where these cards are"
  - type: Action
    text: "Throw away a card."
    reading: "Discard a card."
  - type: Action
    text: "Lend a Thing to an opponent. They give you 3 gold."
    refused: "this does not say for how long"
  - type: Action
    text: "Look at an opponent's hand and take 2 gold."
    refused: "this does not say from whom"
  - type: Thing
    text: "When an opponent plays an Action, steal 1 gold."
    refused: "this does not say from whom"
  - type: Thing
    text: "When an opponent plays an Action, steal a card."
    refused: "this does not say from whom"
  - type: Action
    text: "Return a Thing to its original owner's hand."
    refused: "the game does not remember who first had a card"
  - type: Action
    text: "Give a Thing back to its original owner."
    refused: "the game does not remember who first had a card"
  - type: Action
    text: "Destroy one of your Things and play a new one."
    reading: "Destroy a Thing that you control. You may play an extra Thing this turn."
  - type: Action
    text: "Shuffle your hand into the deck and draw."
    refused: "this does not say how many cards"
  - type: Action
    text: "Swap one of your Things with an opponent's."
    reading: "Exchange [a Thing that you control] for a Thing that your opponents control."
  - type: Action
    text: "Each opponent returns a Thing to their hand."
    reading: "Each opponent puts a Thing that they control into their hand."
  - type: Action
    text: "Return an Animal to your hand."
    reading: "Put an Animal that you control into your hand."
  - type: Action
    text: "Fetch an Animal."
    refused: "these words do not go together"
  - type: Action
    text: "Copy a Thing."
    refused: "only an Action can be copied"
  - type: Action
    text: "Draw a card. If you control a Barn, draw two."
    refused: "it is not clear whether this is as well or instead"
  - type: Action
    text: "Roll two dice. On a 1, discard your hand."
    refused: "the dice can never show this"
  - type: Action
    text: "Each player draws a card. Then discard a card."
    refused: "it is not clear who does this"
  - type: Action
    text: "Any player may discard a card to cancel this."
    refused: "a card that has begun to work cannot cancel itself"
  - type: Action
    text: "Steal a Thing until end of turn, then destroy it."
    refused: "this could be now, or when its time is up"
  - type: Thing
    text: "Whenever one of your Things is discarded, gain 1 gold."
    refused: "a card is discarded from a hand"
  - type: Thing
    text: "Whenever an Animal is stolen, its controller gains 1 gold."
    refused: "this can be read in more than one way: it is not clear whether the new controller is meant"
  - type: Thing
    text: "Everyone draws an extra card."
    refused: "on a Thing, this could mean once or every turn"
  - type: Thing
    text: "Play this on an opponent. They can't draw cards. You gain 2 gold."
    refused: "no player has been named for this to refer to"
  - type: Action
    text: "Do this four times: draw a card, then discard a card."
    reading: "[[Draw a card; discard a card]] 4 times."
  - type: Action
    text: "Draw a card, then discard a card, twice."
    reading: "[[Draw a card; discard a card]] 2 times."
  - type: Action
    text: "Search the deck or the discard pile for an Animal and put it into play."
    reading: "Choose an Animal among [[the draw pile] and [the discard pile]]. Put that card into play."
  - type: Action
    text: "Take two cards from your hand or the discard pile and put them on top of the deck."
    reading: "Choose 2 cards among [your hand and [the discard pile]]. Put those cards on top of the draw pile."
  - type: Action
    text: "Draw [up to 5] cards."
    reading: "Draw [up to 5] cards."
  - type: Action
    text: "Each player draws a card, but you draw two."
    refused: "it is not clear whether this is as well or instead"
  - type: Action
    text: "Lose 4 points. If you have a Hen, you only lose 2."
    refused: "it is not clear whether this is as well or instead"
  - type: Thing
    text: "When this is stolen, take it back."
    reading: "Whenever a player steals this card, steal this card."
  - type: Action
    text: "Each player draws two cards. You then draw a third."
    refused: "this sentence stops before it is complete"
  - type: Action
    text: "Everyone loses 1 gold. You score a point for each player who had one to lose."
    refused: "it is not clear whether these are cards, or which"
  - type: Action
    text: "Each opponent discards a card. If they can't discard a card, they lose 2 gold."
    reading: "For each of your opponents (player A), [that player discards a card (step B); [if step B was not done, that player loses 2 gold]]."
  - type: Thing
    text: "At the start of your turn, pay 1 gold. If you can't pay, destroy this."
    reading: "At the start of your turn, [pay 1 gold; [if you do not, destroy this card]]."
  - type: Action
    text: "Draw a card; or gain 2 gold."
    reading: "Choose 1: draw a card; gain 2 gold."
  - type: Thing
    text: "Your points can't be lost."
    reading: "You can't lose points."
  - type: Thing
    text: "Each opponent loses 5 gold, then gains 2 poison tokens."
    reading: "When this card comes into play, each opponent loses 5 gold, then gains 2 poison tokens."
  - type: Action
    text: "Each player who is wearing a hat removes the discard pile from the game."
    reading: "Each player who is wearing a hat removes the discard pile from the game."
  - type: Action
    text: "Destroy an opponent's Animal. If you have a Barn, destroy two instead."
    reading: "If you control at least 1 Thing named \"Barn\", destroy 2 Animals that an opponent controls; otherwise, destroy an Animal that your opponents control."
  - type: Action
    text: "Each player gives 2 gold to the player who has the least gold."
    reading: "Choose [the player with the least gold] (player A). Each player transfers 2 gold to player A."
  - type: Thing
    text: "When a Thing has three Spore tokens, you gain control of it."
    refused: "this would happen for the first of them, and no other"
  - type: Thing
    text: "If you discard Test Card from your hand, gain 3 gold."
    refused: "\"gold\" is not understood here"
  - type: Thing
    text: "When this comes into play each opponent loses 2 gold. When it leaves play, they each gain 1."
    refused: "this does not say for how long"
  - type: Action
    text: "Whoever has the most gold must sacrifice an Animal. If they have none, they discard two cards."
    refused: "this does not say what is counted"
  - type: Thing
    text: "The first time you have no gold at the end of your turn, gain 7 gold."
    refused: "it is not clear when this is looked at"
  - type: Thing
    text: "Gold can't be removed from any player while this is in play. Destroy it if you have five or more."
    refused: "it is not clear whether these are cards, or which"
  - type: Action
    text: "Choose an opponent's Animal. They either destroy it, or keep it and lose 2 gold."
    refused: "nothing is done with what is chosen here"
  - type: Action
    text: "Target opponent loses 2 gold if they play a Thing next turn."
    reading: "Choose an opponent. During that player's next turn, whenever that player plays a Thing, that player loses 2 gold."
  - type: Thing
    text: "Whenever you have to pay gold, you may pay that many points instead."
    refused: "nothing can take the place of this"
  - type: Action
    deck: moor
    text: "Deal 2 damage to each player and Beast."
    reading: "Deal 2 damage to all players. Deal 2 damage to all Beasts."
  - type: Action
    deck: moor
    text: "Destroy the cheapest Beast."
    reading: "Destroy the Beast with the lowest cost."
  - type: Action
    deck: moor
    text: "Destroy the biggest Beast."
    refused: "this does not say which stat is compared"
  - type: Action
    deck: moor
    text: "Destroy the Thing with the lowest kick."
    reading: "Destroy the Thing with kick at least 0 with the lowest kick."
  - type: Action
    deck: moor
    text: "A Beast can't attack next turn."
    reading: "Choose a Beast in play (card A). During [the controller of card A]'s next turn, card A can't attack."
  - type: Action
    deck: moor
    text: "A Beast can't attack or block until your next turn."
    reading: "Choose a Beast in play (card A). Until the start of your next turn, card A can't attack or block."
  - type: Action
    deck: moor
    text: "A Beast deals double damage this turn."
    reading: "Choose a Beast in play (card A). Until the end of this turn, damage by card A is multiplied by 2."
  - type: Action
    deck: moor
    text: "A player takes double damage this turn."
    refused: "it is not clear which player this is"
  - type: Action
    deck: moor
    text: "Sacrifice a Beast to deal damage equal to its kick to another Beast."
    reading: "Sacrifice a Beast that you control (card A) to deal [the kick of card A] damage to a Beast."
  - type: Action
    deck: moor
    text: "A Beast gets +1 kick for each card in your hand until end of turn."
    reading: "Increase the kick of [a Beast in play] by [the number of cards in your hand] until the end of this turn."
  - type: Action
    deck: moor
    text: "A Beast gets +1 kick or +1 hide."
    refused: "no card has been named for this to refer to"
  - type: Action
    deck: moor
    text: "Deal 2 damage to a Beast. If it is still in play, gain 1 oats."
    refused: "damage destroys a card only once the whole effect is over"
  - type: Action
    deck: moor
    text: "Deal 2 damage to a Beast. If it dies, gain 1 oats."
    reading: "Deal 2 damage to a Beast. If that card dies, gain 1 oat."
  - type: Action
    deck: moor
    text: "Deal 2 damage to each opponent and each of their Beasts."
    reading: "For each of your opponents (player A), [deal 2 damage to that player; deal 2 damage to all Beasts which that player controls]."
  - type: Action
    deck: moor
    text: "Deal damage to each opponent equal to the number of Beasts they control."
    reading: "For each of your opponents (player A), deal [the number of Beasts which that player controls] damage to that player."
  - type: Action
    deck: moor
    text: "Each Beast takes damage equal to its kick."
    refused: "this can be read in more than one way: it is not clear where these cards are"
  - type: Action
    deck: moor
    text: "Put a +1/+1 counter on a Beast."
    reading: "Choose a Beast in play. Increase the kick of that card by 1. Increase the hide of that card by 1."
  - type: Action
    deck: moor
    text: "Put two damage counters on a Beast."
    refused: "such counters would not change a card's damage"
  - type: Action
    deck: moor
    text: "Restore 2 hide to a Beast."
    reading: "Heal 2 damage from a Beast."
  - type: Action
    deck: moor
    text: "Halve a Beast's hide."
    refused: "a stat cannot be halved"
  - type: Action
    deck: moor
    text: "Two of your Beasts each deal 1 damage to an opponent."
    refused: "it is not clear whether each deals this much"
  - type: Thing
    deck: moor
    text: "When this kills a Beast, gain 1 oats."
    reading: "Whenever a player destroys a Beast through this card, gain 1 oat."
  - type: Thing
    deck: moor
    text: "This gets +2 kick when it attacks a player."
    refused: "it is not clear how long this change lasts"
  - type: Thing
    deck: moor
    text: "This Beast gets +1 kick."
    refused: "its text speaks of its own kick, and it has none"
  - type: Thing
    deck: moor
    text: "At the start of your turn, heal 1."
    refused: "this does not say what is counted"
  - type: Thing
    deck: moor
    text: "Whenever one of your Beasts attacks, it gets +1 kick."
    reading: "Whenever [a Beast from you] attacks, increase the kick of the attacker by 1."
  - type: Thing
    deck: moor
    text: "The first Beast you play each turn costs 1 less."
    reading: "As long as you have not played a Beast this turn, playing [a Beast from you] costs 1 less."
  - type: Thing
    deck: moor
    text: "Your Beasts get +1 kick while attacking."
    reading: "The kick of [all Beasts that are attacking that you control] is increased by 1."
  - type: rule
    deck: moor
    text: "You draw one card each turn."
    reading: "Your draws per turn is set to 1."
  - type: rule
    deck: moor
    text: "You get 3 oats per turn."
    reading: "At the start of your turn, you gain 3 oats."
  - type: rule
    deck: moor
    text: "You may play only one Beast each turn."
    reading: "You can't play more than 1 Beast each turn."
  - type: rule
    deck: moor
    text: "You can only attack once per turn."
    reading: "As long as [the number of times you attack this turn] is at least 1, you can't attack."
  - type: rule
    deck: moor
    text: "Unspent oats are lost at the end of your turn."
    reading: "At the end of your turn, you lose all your oats."
  - type: rule
    deck: moor
    text: "Beasts heal at the end of each turn."
    reading: "At the end of each player's turn, heal all Beasts."
  - type: rule
    deck: moor
    text: "Beasts take 1 damage at the start of their controller's turn."
    reading: "At the start of each player's turn, deal 1 damage to all Beasts which that player controls."
  - type: rule
    deck: moor
    text: "A player can't be attacked if they control a Beast."
    reading: "Nobody may attack [a player who controls at least 1 Beast]."
  - type: rule
    deck: moor
    text: "A player with no oats loses 1 heart at the end of their turn."
    reading: "At the end of [players who have no oats]'s turn, that player loses 1 heart."
  - type: rule
    deck: moor
    text: "Beasts can't attack unless you control three Things."
    refused: "\"you\" is each player, but this is about everyone's cards"
  - type: rule
    deck: moor
    text: "In an attack, the defender gets +1 hide."
    refused: "it is not clear how long this change lasts"
  - type: rule
    deck: moor
    text: "Each player starts with two Beasts."
    refused: "\"beasts\" is a kind of card, and not a number"
  - type: rule
    deck: moor
    text: "You may play either a Thing or an Action each turn."
    refused: "it is not clear whether this is an extra play"
  - type: rule
    deck: moor
    text: "A player with no oats or heart draws an extra card each turn."
    reading: "[Players such that [[they have no oats] and [they have no heart]]] draw an extra card each turn."
  - type: rule
    deck: moor
    text: "Once per turn, you may pay oats equal to a Beast's kick to destroy it."
    refused: "this price depends on a choice"
  - type: rule
    deck: moor
    text: "Once per turn, you may buy a card from the discard pile for 2 oats."
    reading: "Once per turn, you may [pay 2 oats to put a card from the discard pile into your hand]."
  - type: Thing
    text: "At the start of your turn, destroy a Building. If there are no Buildings left to destroy, you gain 2 gold."
    refused: "it is not clear whether this is before or after"
  - type: Thing
    text: "Animals can't be stolen. Pay 1 gold at the end of your turn, or destroy this."
    reading: "[Animals in play] can't be stolen. At the end of your turn, choose 1: pay 1 gold; destroy this card."
  - type: Action
    text: "Players who control an Animal lose 2 gold. Players who don't gain 1 gold."
    refused: "this could be about who they are or what they did"
  - type: Thing
    text: "Other players can't give you Animals or put Animals into play under your control."
    refused: "the game does not track who put a card in front of another player"
  - type: Action
    text: "Exchange control of one of your Animals and an opponent's Building. Both players draw a card."
    refused: "no player has been named for this to refer to"
  - type: Action
    text: "Choose an opponent. They can either hand over one of their Buildings to you or gain 4 poison tokens."
    refused: "this does not say how many"
  - type: Thing
    text: "You can keep up to seven cards in hand at the end of your turn. You may not play Spells."
    refused: "this does not say what becomes of the rest"
  - type: Action
    text: "The player with the most gold doesn't draw on their next turn."
    refused: "this could be the turn's draw, or every draw"
  - type: Thing
    text: "You don't draw. You may play two Things each turn."
    refused: "this could be the turn's draw, or every draw"
  - type: Action
    text: "If this card is in your hand at the end of your turn, lose 1 gold."
    refused: "an Action does nothing until it is played"
  - type: Action
    text: "Play when an opponent plays a card. Return it to their hand."
    refused: "an Action would still take effect"
  - type: rule
    deck: moor
    text: "We each start out with 2 peat and no wool."
    reading: "Each player starts with 2 peat. Each player starts with 0 wool."
  - type: rule
    deck: moor
    text: "Beasts include Rams and Ponies."
    reading: "Every Ram is a Beast. Every Pony is a Beast."
  - type: rule
    deck: moor
    text: "Whoever gets to 20 oats first is the winner."
    reading: "When a player has at least 20 oats, [players who have at least 20 oats] win the game."
  - type: rule
    deck: moor
    text: "The winner is the first player to hold 25 oats."
    reading: "When a player has at least 25 oats, [players who have at least 25 oats] win the game."
  - type: rule
    deck: moor
    text: "Reach 40 oats and you win."
    reading: "When you have at least 40 oats, you win the game."
  - type: rule
    deck: moor
    text: "Controlling four Beasts at once wins you the game."
    reading: "When you control at least 4 Beasts, you win the game."
  - type: rule
    deck: moor
    text: "At the start of your turn, take 1 oats, plus 1 more for each Beast you control."
    reading: "At the start of your turn, you gain 1 oat. You gain [the number of Beasts that you control] oats."
  - type: rule
    deck: moor
    text: "Up to three Things may be played each turn."
    reading: "You may play 3 Things each turn."
  - type: rule
    deck: moor
    text: "Draw two cards at the start of your turn, not one."
    reading: "Your draws per turn is set to 2."
  - type: rule
    deck: moor
    text: "After an attack, the attacker takes 1 damage."
    reading: "Whenever a player finishes attacking (event A), deal 1 damage to the source of event A."
  - type: rule
    deck: moor
    text: "If your Beasts have a total kick of 9 or more, you win."
    reading: "When the kick of [all Beasts that you control] is at least 9, you win the game."
  - type: Thing
    deck: moor
    text: "This can only attack damaged Beasts."
    reading: "This card can't attack a card other than [Beasts that are damaged]. This card can't attack a player."
  - type: Action
    deck: moor
    text: "Gain oats equal to the highest kick among your Beasts."
    reading: "Gain [[the kick of [all Beasts with the highest kick that you control]] divided by [the number of Beasts with the highest kick that you control]] oats."
  - type: Action
    deck: moor
    text: "Deal 1 damage to each opponent for each Beast they control."
    reading: "For each of your opponents (player A), deal [the number of Beasts which that player controls] damage to that player."
  - type: Action
    text: "Destroy both Animals."
    refused: "there may be more than two"
  - type: Thing
    text: "If this card would be discarded, put it on top of the deck instead."
    refused: "a card's rules hold only while it is in play"
  - type: Thing
    text: "Whenever an Action is put into the discard pile, gain 1 gold."
    refused: "it is not clear whether a card that is played counts"
  - type: Thing
    text: "Whenever a card is added to your hand, gain 1 gold."
    refused: "it is not clear whether a card that is drawn counts"
  - type: Thing
    text: "Whenever a card is returned to your hand, gain 1 gold."
    reading: "Whenever a player puts a card into your hand, gain 1 gold."
  - type: Action
    text: "Remove a Thing from the game. At the start of your next turn, put it in front of its owner."
    reading: "Remove a Thing in play from the game. At the start of your next turn, put that card in front of its controller."
  - type: Action
    text: "Destroy an Animal. If you have a Building you can destroy two Animals instead."
    refused: "it is not clear what happens if this is declined"
  - type: Thing
    text: "Whenever a card makes you skip a turn, you draw two cards straight away."
    refused: "the game does not track why a turn is skipped"
  - type: Thing
    text: "Action: Destroy this card and any Building. Both go to the discard pile."
    reading: "Action: destroy [this card and [a Building in play]]."
  - type: Thing
    text: "Worth 6 points, but destroy it as soon as you control any other Building."
    refused: "this comes before the card that it would stand for"
  - type: Thing
    text: "Attach to an Animal. That Animal cannot be destroyed while this is attached to it."
    reading: "When this card comes into play, [attach [this card] to an Animal in play (card A); [until this card leaves play, card A can't be destroyed]]."
  - type: Thing
    text: "Whoever controls both a Hen and the Brass Key wins the game"
    reading: "When the number of [players such that [[they control at least 1 Thing named \"Hen\"] and [they control at least 1 Thing named \"Brass Key\"]]] is at least 1, [players such that [[they control at least 1 Thing named \"Hen\"] and [they control at least 1 Thing named \"Brass Key\"]]] win the game."
  - type: Thing
    text: "When you play this, draw a card."
    reading: "When you play this card, draw a card."
  - type: Thing
    text: "If you would put a rust counter on an Animal, put two on it instead."
    refused: "it is not clear what happens when there are several at once"
  - type: Thing
    text: "Give this to an opponent when you play it. Its controller gains 1 gold at the start of their turn."
    refused: "it is not clear whose turn or deed this is"
  - type: Action
    text: "Cancel a Spell played by an opponent."
    reading: "Play this card when an opponent plays a Spell. Cancel that card."
  - type: Thing
    text: "Whenever you give a card to a player, that player loses 1 gold."
    reading: "Whenever you give a card to a player (event A), the target of event A loses 1 gold."
  - type: Thing
    text: "Once per turn you may discard a card from your hand in exchange for 1 gold."
    reading: "Once per turn, you may [discard a card to gain 1 gold]."
  - type: Action
    text: "Give an opponent 4 of your gold, and take one of their Animals in return."
    reading: "Transfer 4 gold to an opponent to steal an Animal which that player controls."
  - type: Thing
    text: "Action, 2 gold: draw two cards."
    reading: "Action: pay 2 gold to draw 2 cards."
  - type: Thing
    text: "If an opponent finishes their turn without having played a Thing, they lose 1 gold."
    refused: "these words do not go together"
  - type: Action
    text: "Pick an opponent. They decide whether you draw 3 cards or gain 5 gold."
    reading: "Choose an opponent. That player chooses 1: you draw 3 cards; you gain 5 gold."
  - type: Action
    text: "Play when an Action targets you. It targets another player of your choice instead."
    reading: "Play this card when a player targets you through any Action. Redirect it to an opponent."
  - type: Thing
    text: "Action: Destroy this card, along with any two other Things of your choosing."
    reading: "Action: destroy [this card and [2 Things other than this card in play]]."
  - type: Thing
    text: "Should one of your Animals be destroyed, gain two points and draw a card."
    reading: "Whenever a player destroys an Animal that you control, gain 2 points. Draw a card."
  - type: Action
    text: "All players roll a die. Highest roller takes 1 gold from everyone else."
    reading: "Each player rolls a die. Choose [the player with the highest roll] (player B). For each of [players except player B] (player A), player B steals 1 gold from player A."
  - type: Action
    text: "Gain control of any Thing until the end of this turn, then give it back."
    reading: "Steal a Thing until the end of this turn."
  - type: Action
    text: "Take control of an Animal whose controller has no Buildings."
    reading: "Steal an Animal that [a player who controls no Buildings] controls."
  - type: Thing
    text: "Any time this would be destroyed, flip a coin, and on heads it stays put."
    reading: "Whenever a player would destroy this card, [flip a coin; [if the coin is heads, prevent that]]."
  - type: Thing
    text: "End your turn with twenty or more gold and you win the game."
    reading: "At the end of your turn, if you have at least 20 gold, win the game."
  - type: Thing
    text: "At the start of your turn you may pay 2 gold to put a distance token on this. Six distance tokens and you win."
    refused: "these distance tokens go on this card, and not to a player"
  - type: Action
    text: "Destroy every Animal controlled by a player with fewer than 3 gold."
    refused: "this could be one such player's, or every such player's"
  - type: Action
    text: "Destroy every Animal controlled by players with fewer than 3 gold."
    reading: "Destroy all Animals that [players who have less than 3 gold] control."
  - type: Action
    text: "Every other player gives 1 gold to whoever has the least gold."
    refused: "it is not clear whom \"other\" leaves out"
  - type: Action
    text: "Everyone else gives a card to the player with the fewest cards in hand."
    refused: "it is not clear whom \"other\" leaves out"
  - type: Thing
    text: "Action: Discard a Spell from your hand, and an opponent of your choice loses 2 gold."
    reading: "Action: discard a Spell to [choose an opponent; that player loses 2 gold]."
  - type: Thing
    text: "Whoever has the least gold cannot be targeted by other players' Actions."
    refused: "it is not clear whom \"other\" leaves out"
  - type: Thing
    text: "Whenever an opponent steals anything from you, they lose 3 gold."
    refused: "Things, cards in hand and counters are stolen differently"
  - type: Thing
    text: "Action: Discard or sacrifice an Animal, and gain 4 gold for it."
    refused: "it is not clear how many cards to discard"
  - type: Action
    text: "Put a dust token on every Animal. An Animal with a dust token on it is worth no points."
    refused: "this does not say for how long"
  - type: Thing
    text: "This is worth 1 point for every 3 gold you have (round down)."
    reading: "The value in points of this card is set to [[your gold] divided by 3]."
  - type: Action
    text: "Destroy a Thing whose value in points is 3 or more."
    reading: "Destroy a Thing such that [the value in points of [the tested card] is at least 3]."
  - type: Action
    text: "Destroy a Thing with a value in points of 3."
    reading: "Destroy a Thing such that [the value in points of [the tested card] is exactly 3]."
  - type: Thing
    text: "Action: Remove all rust counters from a Thing you control."
    reading: "Action: remove all rust counters from a Thing that you control."
  - type: Action
    text: "All Animals in play come under your control."
    reading: "Steal all Animals."
  - type: Action
    text: "take one of another players things and put it in front of you"
    reading: "Choose a Thing that your opponents control. Steal that card."
  - type: Thing
    text: "Gain 1 point at the start of your turn. Destroy this after three of your turns."
    refused: "the count of turns would start again every turn"
  - type: Thing
    text: "Destroy this after three of your turns. Gain 1 point at the start of your turn."
    reading: "When this card comes into play, at the start of your turn 3 turns from now, destroy this card. At the start of your turn, gain 1 point."
  - type: Thing
    text: "The first time this is destroyed, put it back into play at the start of your next turn."
    refused: "each time that it came back would be \"the first time\""
  - type: Action
    text: "If you draw this, you have to play it straight away. Lose 2 gold."
    refused: "this could be what the card does, or only follow that"
  - type: Thing
    text: "A player has to pay 2 gold to destroy this card."
    refused: "this could be an order, or the price of doing something"
  - type: Action
    text: "An opponent must discard a card to draw a card."
    refused: "this could be an order, or the price of doing something"
  - type: Thing
    text: "When another player is eliminated, you get all of their gold."
    refused: "a player who is out has nothing left to act on"
  - type: Thing
    text: "Whenever an opponent plays a Thing, put a counter on this and destroy it."
    refused: "this can be read in more than one way: it is not clear which card is meant"
  - type: Thing
    text: "Whenever an opponent plays a Thing, put this under it."
    reading: "Whenever an opponent plays a Thing, put [this card] under that card."
  - type: Thing
    text: "Whenever an opponent plays a Thing, move a counter from this to it."
    reading: "Whenever an opponent plays a Thing, move 1 counter from [this card] to that card."
  - type: Thing
    text: "Whenever an opponent plays a Thing, destroy this and it."
    reading: "Whenever an opponent plays a Thing (event A), destroy [this card and card A]."
  - type: Thing
    deck: moor
    text: "Whenever an opponent plays a Beast, one of your Beasts deals 2 damage to it."
    reading: "Whenever an opponent plays a Beast (event A), [a Beast that you control] deals 2 damage to card A."
  - type: Thing
    deck: moor
    text: "Takes 1 less damage from Beasts."
    reading: "Damage to this card by any Beast is reduced by 1."
  - type: Action
    deck: moor
    text: "A Beast permanently gains 1 kick."
    reading: "For the rest of the game, the kick of [a Beast in play] is increased by 1."
  - type: Action
    deck: moor
    text: "+2 kick to each of your Beasts this turn."
    refused: "this sentence stops before it is complete"
  - type: Thing
    deck: moor
    text: "Beasts cost 1 oat less for you to play."
    reading: "Playing [a Beast from you] costs 1 less oat."
  - type: rule
    deck: moor
    text: "Things (Ewes, Tups) stay in play."
    reading: "Every Ewe is a Thing. Every Tup is a Thing. Every Thing is a Thing."
  - type: rule
    deck: moor
    text: "Beasts cost 1 oat to play. Other cards cost 2 oats."
    refused: "it is not clear what \"other\" leaves out"
  - type: Action
    deck: moor
    text: "You may pay 2 oats; draw a card."
    reading: "You may [pay 2 oats to draw a card]."
  - type: Action
    deck: moor
    text: "Destroy all Things attached to a Beast."
    refused: "this could be about one host, or every host"
  - type: Thing
    deck: moor
    text: "Increase the kick of your Beasts by 2."
    reading: "The kick of [all Beasts that you control] is increased by 2."
  - type: Thing
    deck: moor
    text: "When this comes into play, increase the kick of your Beasts by 2."
    reading: "When this card comes into play, increase the kick of [all Beasts that you control] by 2."
  - type: rule
    deck: moor
    text: "Deliver N: pay N oats to gain N points."
    refused: "this could define a verb or a keyword"
  - type: rule
    deck: moor
    text: "A Lamb token is a Beast with 1 kick and 1 hide. At the start of your turn, put two Lambs into play."
    reading: "A Lamb token is a Beast with 1 kick and 1 hide. At the start of your turn, you create 2 Lamb tokens."
  - type: Action
    text: "If you have 5 gold in two turns, you win."
    reading: "At the start of your turn 2 turns from now, [if you have at least 5 gold, win the game]."
  - type: Action
    text: "If you have 5 gold at the start of your next turn, you win."
    reading: "At the start of your next turn, [if you have at least 5 gold, win the game]."
  - type: Action
    text: "Choose a Thing. If it is still in play after two turns, you win."
    reading: "Choose a Thing in play. At the start of your turn 2 turns from now, [if that card is [all Things in play], win the game]."
  - type: Action
    text: "Unless you control an Animal at the start of your next turn, lose 3 points."
    reading: "At the start of your next turn, [if you control no Animals, lose 3 points]."
  - type: Action
    text: "Unless you control an Animal in two turns, you lose."
    reading: "At the start of your turn 2 turns from now, [if you control no Animals, lose the game]."
  - type: Action
    text: "Each player chooses a Thing. Destroy the rest."
    reading: "Each player chooses a Thing in play (card A). Destroy all Things other than [cards A of all players]."
  - type: Action
    text: "Choose one Thing from each player. Destroy all other Things."
    reading: "For each of all players (player A), choose a Thing which that player controls (card B). Destroy all Things other than [cards B of all players]."
  - type: Action
    text: "Steal a Thing from each opponent. Destroy your other Things."
    reading: "For each of your opponents (player A), steal a Thing which that player controls (card B). Destroy all Things other than [cards B of all players] that you control."
  - type: Thing
    text: "Instead of drawing, players may take the top card of the discard pile."
    reading: "Whenever a player would draw a card, that player may [you prevent that; put the top card of the discard pile into their hand]."
  - type: Thing
    text: "Opponents lose 1 point instead of drawing a card."
    reading: "Whenever an opponent would draw a card, [prevent that; that player loses 1 point]."
  - type: Thing
    text: "Any player may destroy this instead of drawing a card."
    reading: "Whenever a player would draw a card, that player may [you prevent that; destroy this card]."
  - type: Thing
    text: "Players gain 1 gold instead of playing a Thing."
    refused: "it is not clear whose play this takes the place of"
  - type: Thing
    text: "When this is given to you, discard a card."
    reading: "Whenever a player gives this card to you, discard a card."
  - type: Thing
    text: "When you receive this, lose 2 points."
    refused: "it is not clear how this card comes to you"
  - type: Thing
    text: "If you steal this, you win."
    reading: "Whenever you steal this card, win the game."
  - type: Thing
    text: "If this is stolen, its previous owner draws two cards."
    reading: "Whenever a player steals this card (event A), the player who had card A draws 2 cards."
  - type: Action
    text: "Each player draws up to their hand limit."
    reading: "Each player draws [[their hand limit] minus [the number of cards in their hand]] cards."
  - type: Action
    text: "Draw up to your hand size."
    refused: "this number could be the cards drawn or the size of the hand"
  - type: Action
    text: "Look at the top three cards of the deck and draw one."
    refused: "it is not clear whether this is among the cards just seen"
  - type: Action
    text: "Look through the discard pile and draw one."
    refused: "it is not clear whether this is among the cards just seen"
  - type: Action
    text: "Look through the deck and draw a card."
    refused: "it is not clear whether this is among the cards just seen"
  - type: Action
    text: "Shuffle the discard pile and take the top card."
    refused: "it is not clear which pile is meant"
  - type: Action
    text: "Look at the discard pile. Take the top card."
    refused: "it is not clear which pile is meant"
  - type: Action
    text: "Destroy two opponents' Things."
    refused: "this number could count the players or the cards"
  - type: Action
    text: "Discard two opponents' cards."
    refused: "this number could count the players or the cards"
  - type: Thing
    text: "Whenever a player destroys an opponent's Thing, that opponent loses a point."
    reading: "Whenever a player destroys a Thing that opponents control, that card's owner loses 1 point."
  - type: Thing
    text: "Whenever a player steals a Thing from another player, the other player draws a card."
    reading: "Whenever a player steals a Thing that opponents control (event A), the player who had card A draws a card."
  - type: Thing
    text: "Whenever a player steals a Thing from an opponent, that opponent draws a card."
    reading: "Whenever a player steals a Thing that opponents control (event A), the player who had card A draws a card."
  - type: Thing
    text: "Give this to an opponent. Whenever they draw a card, you gain 1 point."
    refused: "no card has been named for this to refer to"
  - type: Thing
    text: "Give this to an opponent. They can't destroy your Things."
    refused: "once this is given away, \"you\" and \"they\" are one player"
  - type: Action
    text: "The player with the most points loses 3 and the player with the fewest gains 3."
    reading: "Choose [the player with the most points] (player A). Choose [the player with the least points] (player B). Player A loses 3 points. Player B gains 3 points."
  - type: Action
    text: "Players with more than 3 gold lose 3 gold. Players with 3 or less gold gain 3 gold."
    refused: "the step before may have changed who these players are"
  - type: Thing
    text: "If one of your Things would be destroyed, destroy another of your Things instead."
    reading: "Whenever a player would destroy a Thing that you control (event A), [prevent that; destroy a Thing other than card A that you control]."
  - type: Thing
    text: "When you play an Animal, return another of your Animals to your hand."
    reading: "Whenever you play an Animal (event A), put an Animal other than card A that you control into your hand."
  - type: Action
    text: "Steal a Thing, then steal another from a different player."
    refused: "it is not clear whom \"different\" leaves out"
  - type: Action
    text: "Choose a Thing. Swap it with a Thing controlled by a different player."
    refused: "it is not clear whom \"different\" leaves out"
  - type: Thing
    text: "Whenever you gain gold, gain that much again."
    reading: "Whenever you gain gold (event A) other than through this card, gain [the amount of step A] gold."
  - type: Thing
    text: "Whenever you draw a card, draw again."
    reading: "Whenever you draw a card other than through this card, draw a card."
  - type: Thing
    text: "Whenever a player draws a card, you draw a card too."
    reading: "Whenever a player draws a card other than through this card, draw a card."
  - type: Action
    text: "Play when an opponent plays an Action. Discard it."
    refused: "it is not clear whether it still takes effect"
  - type: Thing
    text: "At the start of each player's turn, they roll a die. On a 1, discard a card."
    refused: "it is not clear who does this"
  - type: Action
    text: "Destroy a Thing and its controller's hand."
    refused: "a card in the hand is not one to destroy"
  - type: Action
    text: "Steal all gold."
    refused: "this does not say from whom"
  - type: Action
    text: "Each player chooses a Thing they control. They destroy all their other Things."
    reading: "Each player chooses a Thing that they control (card A), then destroys all Things other than card A that they control."
  - type: Action
    text: "Each player chooses a card from their hand. They discard the rest."
    reading: "Each player chooses a card from their hand (card A), then discards all cards other than card A in their hand."
  - type: Action
    text: "Players with no cards draw two. Players with cards discard one."
    refused: "the step before may have changed who these players are"
  - type: Action
    text: "Anyone with more than five cards discards two. Anyone with fewer than five cards draws two."
    refused: "the step before may have changed who these players are"
  - type: Action
    text: "Each player with the most points loses 3. Each player with the fewest points gains 3."
    refused: "the step before may have changed who these players are"
  - type: Action
    text: "If you have the most points, lose 3. If you have the least, gain 3."
    refused: "the step before may have changed the answer"
  - type: Action
    text: "If you have more than 3 gold, lose 3 gold. If you have less than 3 gold, gain 3 gold."
    reading: "If you have more than 3 gold, lose 3 gold; if you have less than 3 gold, gain 3 gold."
  - type: Action
    text: "Draw five cards. Discard any Action you drew."
    refused: "this could be one card or all that fit"
  - type: Action
    text: "Each opponent reveals their hand and discards any Spell in it."
    refused: "this could be one card or all that fit"
  - type: Thing
    text: "At the end of each turn, destroy any Animal with no counters on it."
    refused: "this could be one card or all that fit"
  - type: Action
    text: "Destroy any Animal with no counters on it."
    reading: "Destroy an Animal with no counters on it."
  - type: Action
    text: "Look at an opponent's hand. They discard any Animal they have."
    refused: "these could be in play or in the hand"
  - type: Action
    text: "Look at an opponent's hand. Gain 1 point for each Thing they have."
    refused: "these could be in play or in the hand"
  - type: Action
    text: "Take an extra turn. After that, you lose."
    refused: "the rest would happen before that turn or those plays"
  - type: Action
    text: "Take two extra turns, then you lose."
    refused: "the rest would happen before that turn or those plays"
  - type: Action
    text: "You may play any number of Things this turn. Afterwards, discard your hand."
    refused: "the rest would happen before that turn or those plays"
  - type: Action
    text: "Take another turn. Then skip a turn."
    refused: "the rest would happen before that turn or those plays"
  - type: Thing
    text: "Action: Destroy a Thing. If you control no other Things, destroy this."
    refused: "this can be read in more than one way: it is not clear whether this is part of what comes before"
  - type: Thing
    text: "Any opponent may use their Action to draw a card. If they do, gain 1 point."
    refused: "it is not clear who does this"
  - type: Thing
    text: "To play this, sacrifice an Animal. Draw cards equal to its value."
    refused: "it is not clear which card this is"
  - type: Action
    text: "For each Thing you control, gain 1 point, then skip your next turn."
    refused: "this can be read in more than one way: it is not clear whether this is repeated too"
  - type: Action
    text: "Each player draws or discards until they have four cards."
    refused: "this can be read in more than one way: it is not clear how these words go together"
  - type: Action
    text: "Discard an Action to copy it twice."
    reading: "Discard an Action to [[copy that card] 2 times]."
  - type: Action
    text: "Play an Action twice."
    refused: "this could be one card or two"
  - type: Thing
    text: "Play this in front of an opponent and draw two cards."
    refused: "it is not clear who does the rest"
  - type: Action
    text: "Each player draws three cards. Keep one and discard the rest."
    refused: "this could be done once, or once for each player"
  - type: Thing
    text: "This doesn't count as a Thing."
    refused: "this could be about playing it, or about what it is"
  - type: Thing
    deck: moor
    text: "Whenever you take damage from a Beast, gain 1 oat."
    reading: "Whenever a Beast deals damage to you, gain 1 oat."
  - type: Thing
    deck: moor
    text: "Whenever a Beast takes damage from this, destroy it."
    reading: "Whenever this card deals damage to a Beast (event A), destroy card A."
  - type: Thing
    deck: moor
    text: "Action: Each opponent takes 2 damage from this."
    reading: "Action: this card deals 2 damage to your opponents."
  - type: Action
    deck: moor
    text: "Discard a card. Deal damage to a Beast equal to its cost."
    refused: "this can be read in more than one way: it is not clear whose this is"
  - type: Thing
    deck: moor
    text: "When this comes into play, heal 2."
    refused: "this does not say what is counted"
  - type: Thing
    deck: moor
    text: "You can't take more than 3 damage at once."
    refused: "this could stop all of it, or only what is over"
  - type: Thing
    deck: moor
    text: "Your opponents' Actions cost 2 more on your turn."
    reading: "As long as the current player is among you, playing [an Action from your opponents] costs 2 more."
  - type: Action
    deck: moor
    text: "Deal 2 damage to all enemy Beasts and players."
    refused: "it is not clear whether \"enemy\" covers both"
  - type: Action
    deck: moor
    text: "Play when you block. Draw a card."
    refused: "nobody responds to their own attack or block"
  - type: Thing
    deck: moor
    text: "When this blocks, it has +2 kick."
    refused: "it is not clear how long this change lasts"
  - type: Thing
    deck: moor
    text: "Whenever this attacks a Beast, double its kick until end of turn."
    refused: "this can be read in more than one way: it is not clear which card is meant"
  - type: Thing
    deck: moor
    text: "Attach this to a Beast. At the start of its controller's turn, the attached Beast takes 1 damage."
    reading: "When this card comes into play, attach [this card] to a Beast in play (card A). At the start of [the player who had card A]'s turn, deal 1 damage to the host card."
  - type: Thing
    deck: moor
    text: "If one of your Beasts would die, return it to your hand instead."
    reading: "Whenever a player would destroy a Beast that you control, [prevent that; put that card into your hand]."
  - type: rule
    deck: moor
    text: "In an attack, the Beast with the lowest kick is destroyed."
    refused: "these could be the two in the attack, or any"
  - type: rule
    deck: moor
    text: "In an attack, the blocker takes 1 damage."
    refused: "there may be no blocker in this attack"
  - type: Thing
    deck: moor
    text: "Attach this to a Beast. Whenever the attached Beast would take damage, prevent 2 of it."
    reading: "When this card comes into play, attach [this card] to a Beast in play. Damage to [the host card] is reduced by 2."
  - type: Thing
    deck: moor
    text: "Attach this to a Beast. Add 2 to the kick of the Beast to which this is attached."
    reading: "When this card comes into play, attach [this card] to a Beast in play. The kick of [the host card] is increased by 2."
  - type: Thing
    deck: moor
    text: "Action: Attach this to a Beast. If this is attached to Old Ram, it gets +1 kick."
    refused: "this cannot be waited for or forbidden"
  - type: Thing
    deck: moor
    text: "When this attacks a Beast, if you control Old Ram, that Beast gets -1 kick."
    reading: "Whenever this card attacks a Beast (event A), if you control at least 1 Thing named \"Old Ram\", reduce the kick of card A by 1."
  - type: Thing
    deck: moor
    text: "Action: Choose a Beast. If you control Old Ram, it gets +1 kick."
    reading: "Action: choose a Beast in play (card A). If you control at least 1 Thing named \"Old Ram\", increase the kick of card A by 1."
  - type: Thing
    deck: moor
    text: "When this attacks a Beast, draw a card. If you control Old Ram, that Beast gets -1 kick."
    reading: "Whenever this card attacks a Beast (event A), draw a card. If you control at least 1 Thing named \"Old Ram\", reduce the kick of card A by 1."
  - type: Thing
    deck: moor
    text: "Action: Choose a Beast. While you control Old Ram, it gets +1 kick."
    refused: "this could happen once, or hold for as long as that is so"
  - type: Action
    text: "Lose all your gold and roll a die. 1-3: gain 1 point for each gold lost. 4-6: gain 3 points for each."
    refused: "one case speaks of what happens only in another"
  - type: Action
    text: "Play when an opponent scores points. They score 2 less, and you score 1."
    refused: "it is not clear whether this is as well or instead"
  - type: Thing
    text: "Gain 2 gold whenever you play an Animal. Animals that you played can't be destroyed while this is in play."
    refused: "the game does not remember all such cards"
  - type: Thing
    deck: moor
    text: "Whenever this attacks, if you control Old Ram, it gets +2 kick until end of turn."
    refused: "this can be read in more than one way: it is not clear which card is meant"
  - type: Action
    deck: moor
    text: "A Beast gets +2 kick while attacking."
    refused: "this could happen once, or hold for as long as that is so"
  - type: Thing
    deck: moor
    text: "Action: Gain 1 oat. While this is damaged, it gets +2 kick."
    refused: "its text speaks of its own kick, and it has none"
  - type: Thing
    deck: moor
    text: "When this is destroyed, draw a card. It has Woolly 1."
    refused: "it is not clear how long this change lasts"
  - type: Thing
    deck: moor
    text: "When this comes into play, draw a card. It can't be blocked."
    reading: "When this card comes into play, draw a card. This card can't be blocked."
  - type: Action
    deck: moor
    text: "Destroy all Beasts unless they have Woolly."
    refused: "this could be asked of each card, or of them all together"
  - type: Action
    deck: moor
    text: "Your opponents' Beasts get -2 kick next turn."
    refused: "it is not clear whose next turn this is"
  - type: Action
    deck: moor
    text: "Until end of turn, a Beast gets +1 kick. It also gains Woolly 1."
    refused: "it is not clear how long this change lasts"
  - type: rule
    deck: moor
    text: "Beasts can be weary. At the end of your turn, destroy your Beasts if they are weary."
    refused: "this could be asked of each card, or of them all together"
  - type: rule
    deck: moor
    text: "Beasts can be weary. Once per turn, you may make a Beast weary. If it was weary, gain 1 oat."
    reading: "A Beast can be weary. Once per turn, you may [make a Beast weary; [if that card was already weary, gain 1 oat]]."
  - type: Action
    text: "Search an opponent's hand and take a card."
    reading: "Look at an opponent's hand (card A). Steal a card among cards A."
  - type: Action
    text: "Search an opponent's hand for an Animal and put it into play."
    reading: "Look at an opponent's hand (card A). Choose an Animal among cards A (card B). Put card B into play."
  - type: Action
    text: "Search your hand for an Animal and put it into play."
    reading: "Choose an Animal from your hand. Put that card into play."
  - type: Action
    text: "If target player has over 6 Things, destroy 4."
    reading: "Choose a player. If that player controls more than 6 Things, destroy 4 Things which that player controls."
  - type: Action
    text: "Destroy your two newest Things."
    reading: "Destroy the 2 Things that came into play last that you control."
  - type: Action
    text: "Destroy two of the highest valued Things."
    refused: "it is not clear which cards these are"
  - type: Action
    text: "Return a Thing."
    refused: "this does not say where the card goes"
  - type: Action
    text: "Flip a coin. If you win, return all Animals to hand. If you lose, return all Things worth 4 or more."
    reading: "Flip a coin. If the coin is heads, put all Animals in play into their controllers' hands; if the coin is tails, put all Things worth at least 4 in play into their controllers' hands."
  - type: Thing
    text: "No cards with the word \"egg\" on them do anything."
    reading: "[Each card with \"egg\" on it] is blank."
  - type: Thing
    text: "Cards with the word \"egg\" or \"hay\" in their text do nothing."
    reading: "[Each card with \"egg\" or \"hay\" in its text] is blank."
  - type: Action
    text: "Draw a card, then discard the rest of your hand."
    refused: "it is not clear what this leaves out"
  - type: Action
    text: "Put a poison token on a Thing. If it has a token, remove one."
    refused: "this does not say where the counter is"
  - type: Thing
    text: "At the start of your turn, put a charge token on this. If it has three tokens, remove one."
    reading: "At the start of your turn, [put 1 charge counter on this card; [if this card has at least 3 counters on it, remove 1 counter from this card]]."
  - type: Action
    text: "Each player discards a Thing. Everyone without one loses 2 points."
    refused: "this does not say what is counted"
  - type: Action
    text: "Reveal the bottom card of the deck, when it's a Thing, put it into play, otherwise discard it."
    reading: "Reveal the bottom card of the draw pile. If that card is a Thing, put that card into play; otherwise, discard that card."
  - type: Action
    text: "Each player gains X points and draws X cards, where X is the number of Things they control."
    refused: "it is not clear when X is counted"
  - type: Action
    text: "Draw 2 cards. You cannot draw additional cards this turn."
    refused: "this could be any more cards, or any but one"
  - type: Thing
    text: "Your Actions can't be cancelled by Things."
    reading: "It can't be that an Action from you is cancelled by a player through any Thing."
  - type: Thing
    text: "Once per turn: You can discard a card; destroy a Thing."
    reading: "Once per turn, you may [discard a card to destroy a Thing]."
  - type: Thing
    text: "Once per turn: You can discard a card; each opponent loses 1 point."
    refused: "it is not clear whether this must be paid for"
  - type: Thing
    text: "The first time this would be destroyed each turn, draw a card instead."
    reading: "Once per turn, whenever a player would destroy this card, [prevent that; draw a card]."
  - type: Thing
    text: "Whenever an Animal comes into play, return this Animal to its owner's hand."
    refused: "it says \"this Animal\", and is not one"
  - type: Action
    text: "If your gold is 3 or more, reduce it by 3."
    reading: "If you have at least 3 gold, lose 3 gold."
  - type: Action
    text: "Reduce it by 3."
    refused: "this does not say which number is changed"
  - type: Action
    text: "Target 1 Thing in the discard pile; put it into play."
    reading: "Choose a Thing from the discard pile. Put that card into play."
  - type: Action
    text: "Destroy a Thing to play. Draw three cards."
    reading: "To play this card, destroy a Thing. Draw 3 cards."
  - type: Thing
    text: "Action: Pay 1 gold to gain 1 point. If you control an Animal, gain 3 points instead."
    reading: "Action: pay 1 gold to [if you control at least 1 Animal, gain 3 points; otherwise, gain 1 point]."
  - type: Thing
    deck: moor
    text: "Beasts can't attack other Beasts."
    reading: "Beasts can't attack a Beast."
  - type: Thing
    deck: moor
    text: "Enemy Beasts can't attack your other Beasts."
    reading: "[Beasts from an opponent] can't attack a Beast other than this card that you control."
  - type: Action
    deck: moor
    text: "This deals 2 damage to a Beast. If that Beast is damaged, it deals 4 damage instead."
    reading: "Choose a Beast in play (card A). If card A is damaged, this card deals 4 damage to card A; otherwise, this card deals 2 damage to card A."
  - type: Action
    deck: moor
    text: "Choose one of your Beasts. It deals damage equal to its hide to an enemy Beast, and is then destroyed."
    refused: "this can be read in more than one way: it is not clear which card is meant"
  - type: Thing
    deck: moor
    text: "Attach this to a Beast. Its controller may, on their own turn, pay 3 oats to destroy this card."
    refused: "it is not clear whose ability this is"
  - type: Action
    deck: moor
    text: "Your Beasts take no damage this turn."
    reading: "Until the end of this turn, damage to [any Beast that you control] is prevented."
  - type: Action
    deck: moor
    text: "Beasts can't attack you until your next turn."
    reading: "Until the start of your next turn, Beasts can't attack you."
  - type: Action
    deck: moor
    text: "Discard a Beast. If it was kick 3 or higher, draw a card."
    reading: "Discard a Beast (card A). If card A has kick at least 3, draw a card."
  - type: Thing
    deck: moor
    text: "Whenever another friendly Beast attacks, gain 1 oats."
    reading: "Whenever a player attacks through a card of you through [any Beast other than this card], gain 1 oat."
  - type: Action
    text: "If any player has no Things, give them 2 points."
    reading: "If a player controls no Things, [players who control no Things] gain 2 points."
  - type: Action
    text: "If a player has fewer than three Things, destroy all of theirs."
    reading: "If a player controls less than 3 Things, destroy all Things that [players who control less than 3 Things] control."
  - type: Action
    text: "If a player has no Things, give them a Thing."
    refused: "this can be done to only one player"
  - type: Action
    text: "If a player has 5 gold, steal 2 gold from them."
    reading: "If a player has at least 5 gold, steal 2 gold from [players who have at least 5 gold]."
  - type: Thing
    text: "When this comes into play, draw a card. You may destroy this to draw a card."
    refused: "this can be read in more than one way: it is not clear whether this is done as it arrives"
  - type: Thing
    text: "Once a turn, you can discard a card and one of your Animals is destroyed."
    reading: "Once per turn, discard a card to destroy an Animal that you control."
  - type: Thing
    text: "Put 9 fund counters on this when you play it. When your turn begins, remove 3 and gain that many gold."
    reading: "When you play this card, put 9 fund counters on this card. At the start of your turn, remove 3 fund counters from this card (step A). Gain [the amount of step A] gold."
  - type: Thing
    text: "At the start of your turn, gain 1 gold. This doesn't happen if you control an Animal."
    refused: "it is not clear what does not happen"
  - type: Thing
    text: "Once per turn you may draw a card, so long as you control an Animal."
    reading: "Once per turn, you may draw a card. Use this ability only if you control at least 1 Animal."
  - type: Action
    text: "Choose an Animal in the discard pile and put them into play."
    reading: "Choose an Animal from the discard pile. Put that card into play."
  - type: Action
    text: "Choose an Animal and destroy them both."
    refused: "no card has been named for this to refer to"
  - type: Thing
    deck: moor
    text: "Beasts can't be stolen. Whenever one attacks, gain 1 oats."
    refused: "it is not clear what this counts"
  - type: Action
    deck: moor
    text: "Each Beast takes 2 damage. Each player gains 1 oats for each of theirs that is attacking."
    refused: "it is not clear whether these are cards, or which"
  - type: rule
    deck: moor
    text: "The pen is a row of two cards from the fold."
    refused: "no rule makes a pile called the fold"
  - type: rule
    deck: moor
    text: "Each player starts with 2 wool and 3 hay, and loses at 0."
    refused: "it is not clear what runs out"
  - type: rule
    deck: moor
    text: "A player whose Beast is destroyed is eliminated."
    reading: "Whenever a player destroys a Beast, that card's owner loses the game."
  - type: Action
    text: "Each opponent loses 1 gold. Those who control an Animal lose 2 more."
    reading: "Each opponent loses 1 gold. Each opponent who controls at least 1 Animal loses 2 gold."
  - type: Action
    text: "Everybody flips a coin. Those who get tails lose 2 gold, those who get heads draw a card."
    reading: "Each player flips a coin (step A). Each player such that [the amount of step A of them is exactly 0] loses 2 gold. Then each player such that [the amount of step A of them is exactly 1] draws a card."
  - type: Action
    text: "Opponents without an Animal skip their next draw. Those with one lose 1 gold."
    refused: "it is not clear which players these are among"
  - type: Action
    text: "Each opponent rolls a die. The highest roller gains 5 gold and the others gain 1 gold."
    reading: "Each opponent rolls a die. Choose [the player with the highest roll] (player A). Player A gains 5 gold. Each player except [player A and you] gains 1 gold."
  - type: Action
    text: "If you have no points, pay 3 gold to gain one."
    refused: "this does not say what is counted"
  - type: Thing
    text: "Whenever you lose points, you may pay 1 gold. If you do, gain that much."
    refused: "this does not say what is counted"
  - type: Action
    text: "Choose a player to gain 4 gold. Each other player may destroy one of that player's Things."
    reading: "Choose a player (player A). Player A gains 4 gold. For each of [players except player A] (player B), [player B may destroy a Thing that player A controls]."
  - type: Thing
    text: "Whenever an opponent plays an Animal, steal 1 gold from them. If they have more gold than you, steal 2 instead."
    reading: "Whenever an opponent plays an Animal, if that player has more than [your gold] gold, steal 2 gold from that player; otherwise, steal 1 gold from that player."
  - type: Thing
    text: "At the end of your turn pass this to the next player. Whoever receives it loses 1 gold."
    refused: "this could be about the step before"
  - type: Thing
    text: "Your Animals are worth double."
    refused: "this can be read in more than one way: it is not clear how these words go together"
  - type: Thing
    text: "Action: Sacrifice an Animal or discard a Thing. Gain 4 gold."
    reading: "Action: [choose 1: sacrifice an Animal that you control; discard a Thing] to gain 4 gold."
  - type: Thing
    text: "Action: Destroy this and gain 5 gold. If you then have 25 gold, you win."
    reading: "Action: [destroy this card; gain 5 gold; [if you have at least 25 gold, win the game]]."
  - type: Action
    text: "Draw three cards. Discard the one with the highest value."
    reading: "Draw 3 cards (step A). Discard the card with the highest value among cards A."
  - type: Thing
    text: "At the start of your turn, pay 1 gold; if you can't or won't, destroy this."
    refused: "nothing has been asked of that player for this to refer to"
  - type: Action
    deck: moor
    text: "Deal 3 damage to an opponent. You gain that much."
    refused: "this does not say what is gained"
  - type: Thing
    deck: moor
    text: "Action: Destroy this. Your Beasts get +2 kick."
    refused: "this could be part of the ability, or always hold"
  - type: Action
    deck: moor
    text: "Deal 3 damage to an enemy Beast and 1 damage to all other enemy Beasts."
    reading: "Deal 3 damage to a Beast that your opponents control (card A). Deal 1 damage to all Beasts other than card A that your opponents control."
  - type: Action
    deck: moor
    text: "Heal a Beast. If it was damaged, draw a card."
    reading: "Heal a Beast (card A). If card A was already damaged, draw a card."
  - type: Thing
    text: "Each player must discard a card to play a Thing."
    reading: "To play a Thing, all players must discard a card."
  - type: Thing
    text: "Your opponent must discard a card to play an Action."
    reading: "To play an Action, your opponents must discard a card."
  - type: Thing
    text: "The player with the most Animals wins if they control at least three Animals."
    refused: "on a Thing, this could happen once or again and again"
  - type: Thing
    text: "Whenever a player plays an Action, this loses all its abilities."
    refused: "this does not say for how long"
  - type: Action
    text: "Discard your hand. If you had the most cards in hand, gain 5 points."
    reading: "Discard your hand. If you are among [players with the most of [the earlier amount of [the number of cards in their hand]]], gain 5 points."
  - type: Action
    text: "Draw two cards. If you had fewer cards in hand than an opponent, gain 2 points."
    reading: "Draw 2 cards. If the number of [opponents such that [the earlier amount of [the number of cards in their hand] is more than [the earlier amount of [the number of cards in your hand]]]] is at least 1, gain 2 points."
  - type: Action
    text: "Sacrifice an Animal. If you had no other Animals, gain 4 points."
    refused: "it is not clear what \"other\" leaves out"
  - type: Action
    text: "Gain 1 point. If you have at least two opponents, draw a card."
    reading: "Gain 1 point. If the number of your opponents is at least 2, draw a card."
  - type: Thing
    text: "Whenever a player with no cards in hand draws a card, they gain 1 point."
    refused: "by then that player has one"
  - type: Thing
    deck: moor
    text: "Whenever a Beast takes damage, if it was already damaged, destroy it."
    refused: "by then the game does not remember that"
  - type: Thing
    deck: moor
    text: "Your Beasts take 1 less damage and can't be destroyed."
    reading: "Damage to [any Beast that you control] is reduced by 1. [Beasts that you control] can't be destroyed."
  - type: Thing
    deck: moor
    text: "Damaged Beasts take double damage and don't deal damage."
    refused: "this does not say who cannot"
  - type: Thing
    deck: moor
    text: "Your Beasts deal double damage but take 1 damage at the end of your turn."
    refused: "it is not clear who takes this damage"
  - type: Action
    text: "each player with an Animal discards 2 and loses 2 points"
    refused: "this does not say what is counted"
  - type: Action
    text: "Each player with the most cards in hand discards two."
    reading: "Each player with the most cards in hand discards 2 cards."
  - type: Action
    text: "target player discards an Animal from hand or reveals their hand if they have none"
    refused: "this \"or\" could be a choice, or mean \"otherwise\""
  - type: Action
    text: "Destroy all Animals. Gain 1 point for each."
    reading: "Destroy all Animals (step A). Gain [the amount of step A] points."
  - type: Action
    text: "Reveal the top three cards. Gain 1 point for each."
    reading: "Reveal the top 3 cards of the draw pile. Gain [the number of those cards] points."
  - type: Action
    text: "Players with at least one Animal and one Building gain 3 points."
    reading: "Each player such that [[they control at least 1 Animal] and [they control at least 1 Building]] gains 3 points."
  - type: Action
    text: "If you control one Animal and one Building, gain 3 points."
    reading: "If you control at least 1 Animal and you control at least 1 Building, gain 3 points."
  - type: Action
    text: "If you have at least 2 gold and 1 point, draw a card."
    reading: "If you have at least 2 gold and you have at least 1 point, draw a card."
  - type: Action
    text: "If there are at least two Animals and one Building in play, draw a card."
    reading: "If [there are at least 2 Animals in play] and [there is at least 1 Building in play], draw a card."
  - type: Action
    text: "If you have one Animal and no Buildings, draw a card."
    reading: "If you control exactly 1 Animal and you control no Buildings, draw a card."
  - type: Thing
    text: "Players may play only one card per turn."
    reading: "No player can play more than 1 card each turn."
  - type: Thing
    text: "You may play only two cards each turn."
    reading: "You can't play more than 2 cards each turn."
  - type: Thing
    deck: moor
    text: "Action: Deal 2 damage to a Beast. If it has Woolly, both cards are returned to hand."
    reading: "Action: deal 2 damage to a Beast (card A). If card A has Woolly, put [card A and this card] into their controllers' hands."
  - type: Thing
    deck: moor
    text: "Action: Return 3 Things to hand, 2 of which must be your own, excluding this. Whenever a Beast is played, blank this card's text."
    reading: "Action: put [[2 Things other than this card that you control (card A)] and [a Thing other than [cards A] other than this card in play]] into their controllers' hands. Whenever a player plays a Beast, for the rest of the game, this card is blank."
  - type: Thing
    deck: moor
    text: "Whenever a Beast is played, this does nothing."
    refused: "this does not say for how long"
  - type: Thing
    deck: moor
    text: "Attach this to a Beast. The attached Beast can attack twice each turn but loses 2 hide."
    reading: "When this card comes into play, attach [this card] to a Beast in play. [The host card] may attack 2 times. The hide of [the host card] is reduced by 2."
  - type: Thing
    deck: moor
    text: "When an opponent destroys one of your Things on their turn, you may play this from your hand right away."
    refused: "\"away\" is not understood here"
  - type: Thing
    deck: moor
    text: "Whenever this deals damage to a player, it deals 1 more damage."
    reading: "Damage to all players by this card is increased by 1."
  - type: Action
    deck: moor
    text: "The next time a Beast deals damage this turn, it deals 2 more damage."
    reading: "Until the end of this turn, the next damage by any Beast is increased by 2."
  - type: Action
    deck: moor
    text: "The next time you take damage, you take 2 less damage."
    reading: "For the rest of the game, the next damage to you is reduced by 2."
  - type: Action
    deck: moor
    text: "Destroy this twice."
    refused: "a card can be destroyed only once"
  - type: Thing
    deck: moor
    text: "This must be attacked."
    refused: "a card cannot attack itself"
  - type: Action
    deck: moor
    text: "A Beast gets +2 kick until the attack ends."
    refused: "no attack has been spoken of"
  - type: Action
    deck: moor
    text: "Deal 2 combat damage to a Beast."
    refused: "only an attack deals combat damage"
  - type: Action
    deck: moor
    text: "Deal 2 damage to an opponent, even if they control a Beast."
    refused: "no special rule forbids anything for the reason after \"even\""
  - type: Action
    deck: moor
    text: "Deal 2 damage to an opponent, even if it is their turn."
    refused: "it is not clear which rule this overrides"
  - type: Action
    deck: moor
    text: "Each opponent loses half their oats, minimum 1."
    refused: "it is not clear what this is the least of"
  - type: Action
    deck: moor
    text: "Gain 2 oats, to a minimum of 1."
    refused: "it is not clear what this is the least of"
  - type: Action
    deck: moor
    text: "Roll a die. You may reroll it."
    refused: "only a card that waits for a roll can change it"
  - type: Action
    deck: moor
    text: "Draw a card. This damage can't be prevented."
    refused: "no damage has just been dealt"
  - type: Thing
    deck: moor
    text: "Add 1 to your attack rolls."
    refused: "no special rule has a die rolled in an attack"
  - type: Thing
    deck: moor
    text: "You may play cards from the draw pile."
    refused: "only cards on a face-up pile can be played as if they were in hand"
  - type: Thing
    deck: moor
    text: "You can't be affected by Things."
    refused: "a player cannot be made immune to a Thing's standing rules"
  - type: Thing
    deck: moor
    text: "Prevent the next 2 damage."
    refused: "it is not clear whom this shields, or how often"
  - type: Thing
    deck: moor
    text: "When you gain your tenth oat, draw a card."
    reading: "When you have at least 10 oats, draw a card."
  - type: Thing
    deck: moor
    text: "Whenever you play a Beast, gain 1 oat, but only once per turn."
    reading: "Once per turn, whenever you play a Beast, gain 1 oat."
  - type: Thing
    deck: moor
    text: "Whenever you play a Beast, gain 1 oat. This triggers only once per turn."
    reading: "Once per turn, whenever you play a Beast, gain 1 oat."
  - type: Action
    deck: moor
    text: "Put any number of Beast(s) from your hand into play. Exception: Old Ram"
    reading: "Put any number of Beasts other than [cards named \"Old Ram\"] from your hand into play."
  - type: Action
    deck: moor
    text: "Skip the next player's turn."
    reading: "The player on your left skips 1 turn."
  - type: Thing
    deck: moor
    text: "All Things are Beasts."
    reading: "Each Thing counts as a Beast."
  - type: Thing
    deck: moor
    text: "You keep Thing cards you discard."
    reading: "Whenever you would discard a Thing, prevent that."
  - type: Thing
    deck: moor
    text: "Allows the owner to collect an additional oat each turn."
    reading: "Once per turn, you may gain 1 oat."
  - type: rule
    deck: moor
    text: "A player's heart can't go below 1."
    reading: "All players' heart can't go below 1."
  - type: rule
    deck: moor
    text: "Each Beast must attack each turn if able."
    reading: "Each Beast must attack."
  - type: rule
    deck: moor
    text: "Combat damage to players is doubled."
    reading: "Combat damage to all players is multiplied by 2."
  - type: Thing
    deck: moor
    text: "When this attacks, the defender is at -2 hide for that attack. Its own hide is reduced by 1."
    refused: "this could be this card's, or the other's"
  - type: Thing
    deck: moor
    text: "Gain a point at the start of your turn. Any opponent may pay 4 oats to take control of her."
    refused: "this could be part of the trigger, or an ability"
  - type: Thing
    deck: moor
    text: "At the end of your turn, if you have no oats, the player on your left gains control of her."
    reading: "At the end of your turn, if you have no oats, the player on your left steals this card."
  - type: Thing
    deck: moor
    text: "Your Old Ram gets +1 kick."
    reading: "The kick of [all Things named \"Old Ram\" that you control] is increased by 1."
  - type: Thing
    deck: moor
    text: "Whenever you would lose heart, you may have this take 1 damage instead."
    reading: "When you would lose heart, you may [prevent that; deal 1 damage to this card]."
  - type: Action
    deck: moor
    text: "Deal 1 damage to a Beast. If that destroys it, draw a card."
    reading: "Deal 1 damage to a Beast (card A). If card A dies, draw a card."
  - type: Action
    deck: moor
    text: "Return a Beast to your hand. It costs (1) less this turn."
    reading: "Put a Beast that you control into your hand. Until the end of this turn, playing that card costs 1 less."
  - type: Thing
    deck: moor
    text: "Attach this to a Beast. The attached Beast gets +1 kick for each Beast you control, up to a maximum of +2."
    reading: "When this card comes into play, attach [this card] to a Beast in play. The kick of [the host card] is increased by [[the number of Beasts that you control] but at most 2]."
  - type: Thing
    deck: moor
    text: "Opponents play with hands face up."
    reading: "All players may look at [your opponents' hands] at any time."
  - type: rule
    deck: moor
    text: "In an attack, if the attacker's kick is higher than its hide, draw a card."
    refused: "it is not clear whose \"its\" is"
  - type: rule
    deck: moor
    text: "In an attack, the defender is destroyed if the attacker's kick is higher than its hide."
    reading: "In an attack, if the kick of the attacker is more than [the hide of the defender], destroy the defender."
  - type: rule
    deck: moor
    text: "In an attack, both Beasts deal damage equal to their kick to each other."
    reading: "In an attack, the attacker deals [the kick of the attacker] damage to the defender. The defender deals [the kick of the defender] damage to the attacker."
  - type: rule
    deck: moor
    text: "In an attack, both Beasts deal damage equal to their kick to each other, or the attacker deals 1 damage to the defending player."
    refused: "this does not say how many"
  - type: rule
    deck: moor
    text: "No one can have more than 2 Beasts."
    reading: "All players can't control more than 2 Beasts."
  - type: rule
    deck: moor
    text: "Damage comes off hide, and at 0 hide it is destroyed."
    reading: "Damage to a card reduces its hide. When there is [at least 1 Thing with no hide in play], destroy all Things with no hide."
  - type: rule
    deck: moor
    text: "Damage reduces heart."
    reading: "Damage to a player reduces their heart."
  - type: rule
    deck: moor
    text: "Oats can't go below 1."
    reading: "All players' oats can't go below 1."
  - type: rule
    deck: moor
    text: "Once a turn, each Beast you have can attack another player or one of their Beasts."
    reading: "Once per turn, you may attack [a Beast that your opponents control] or an opponent with [each Beast that you control]."
  - type: rule
    deck: moor
    text: "Attacking costs 1 oats."
    reading: "It costs 1 oat whenever a player attacks."
  - type: rule
    deck: moor
    text: "Only one Beast may attack each turn."
    reading: "As long as [the number of times a Beast attacks this turn] is at least 1, Beasts can't attack."
  - type: rule
    deck: moor
    text: "There can be only one Beast in play."
    refused: "this does not say what happens when another is played"
  - type: rule
    deck: moor
    text: "In an attack, the Beast with the higher kick deals 1 damage. On a tie, nothing happens."
    refused: "this does not say how many"
  - type: rule
    deck: moor
    text: "At the start of your turn, pay 1 oats for each Beast you control or destroy it."
    reading: "At the start of your turn, for each of [all Beasts that you control] (card A), [[you may pay 1 oat]; [if you do not, destroy card A]]."
  - type: rule
    deck: moor
    text: "You may play one Beast each turn in addition to your Thing."
    reading: "You may play Beasts without using an allowance up to 1 times a turn."
  - type: rule
    deck: moor
    text: "Damage is removed at the end of the turn."
    reading: "At the end of each player's turn, heal all Things."
  - type: rule
    deck: moor
    text: "To play a Beast with kick 3 or more, discard a card."
    reading: "To play [a Beast with kick at least 3], you must discard a card."
  - type: Thing
    deck: moor
    text: "Players must destroy a Thing they control to play a Beast."
    reading: "To play a Beast, all players must destroy a Thing that they control."
  - type: Thing
    deck: moor
    text: "To play a Beast, discard a card."
    refused: "this does not say who must"
  - type: Action
    deck: moor
    text: "Draw a card. If you can't draw a card, gain 1 oats."
    reading: "Draw a card. If you do not, gain 1 oat."
  - type: Action
    deck: moor
    text: "Destroy two Beasts with the same name."
    refused: "cards cannot be chosen by whether their titles match"
  - type: Action
    deck: moor
    text: "Roll two dice. If the total is 7 or more, gain 5 oats. If it is less, lose 2 oats."
    reading: "Roll 2d6. If the roll is at least 7, gain 5 oats; if the roll is less than 7, lose 2 oats."
  - type: Action
    deck: moor
    text: "Gain oats equal to the difference."
    refused: "these words make no sense here"
  - type: Action
    deck: moor
    text: "Gain 1 oats for each different Beast you control."
    reading: "Gain [the number of titles among [all Beasts that you control]] oats."
  - type: rule
    deck: moor
    text: "You can destroy your Beasts as often as you like."
    refused: "this could be one at a time, or all at once"
  - type: rule
    deck: moor
    text: "The number in a card's corner is its oats cost."
    refused: "no rule makes anyone pay a card's oats cost"
  - type: rule
    deck: moor
    text: "Beasts can't attack on the turn they come into play. Exception: Beasts with kick 3 can attack on the turn they come into play."
    refused: "these words do not go together"
  - type: rule
    deck: moor
    text: "When you have 9 oats, the game ends."
    refused: "this does not say who wins"
  - type: rule
    deck: moor
    text: "When you have 9 oats, the game ends. The player with the most heart wins."
    reading: "When you have at least 9 oats, [players with the most heart] win the game."
  - type: rule
    deck: moor
    text: "If the Beast leaves play, the Thing is destroyed."
    refused: "no card has been named for this to refer to"
  - type: rule
    deck: moor
    text: "You need a Beast in play to play an Action."
    reading: "[Players who control no Beasts] can't play Actions."
  - type: rule
    deck: moor
    text: "Things cannot change control."
    reading: "[Things in play] can't be gained control of."
  - type: rule
    deck: moor
    text: "Only one Beast may be played each turn."
    reading: "You can't play more than 1 Beast each turn."
  - type: Thing
    deck: moor
    text: "Once per round, when you are attacked, gain 1 oats."
    refused: "only Magic Numbers has rounds"
  - type: Thing
    deck: moor
    text: "Once per round, you may draw a card."
    reading: "Once per turn, you may draw a card."
  - type: Thing
    deck: moor
    text: "This can't be affected by Actions, except your own."
    reading: "It can't be that a player affects this card through a card of an opponent through any Action."
  - type: Thing
    deck: moor
    text: "Once during each of your turns, when you draw a card, gain 1 oats."
    reading: "As long as the current player is among you, once per turn, whenever you draw a card, gain 1 oat."
  - type: Thing
    deck: moor
    text: "Prevent the next 5 damage that would be dealt to you. Then destroy this."
    refused: "this could be now, or after the damage"
  - type: Thing
    deck: moor
    text: "Prevent the next 1 damage to each Beast you control."
    refused: "later cards would have no shield"
  - type: Action
    deck: moor
    text: "Choose a Beast. Flip a coin. If heads, destroy it. Its controller draws a card."
    refused: "this can be read in more than one way: it is not clear whether the \"if\" covers this"
  - type: Action
    deck: moor
    text: "Deal 1 damage to a Beast. Deal 2 damage to an opponent. This damage can't be prevented."
    refused: "it is not clear which damage this is"
  - type: Action
    deck: moor
    text: "Deal 4 unpreventable damage to a Beast."
    reading: "Deal 4 damage to a Beast ignoring all prevention."
  - type: Action
    deck: moor
    text: "Remove all Beasts from the game until the end of your next turn."
    reading: "Remove all Beasts in play from the game until the end of your next turn."
  - type: Action
    deck: moor
    text: "Remove a Beast from the game this turn."
    refused: "this happens once, so it cannot last"
  - type: Action
    deck: moor
    text: "Destroy a Beast with kick greater than its hide."
    reading: "Destroy a Beast with kick more than [the hide of [the tested card]]."
  - type: Action
    deck: moor
    text: "Give a blocking Beast +3 hide this turn."
    reading: "Until the end of this turn, the hide of [a Beast that is blocking in play] is increased by 3."
  - type: Action
    deck: moor
    text: "Target Beast attacks this turn if able."
    reading: "Until the end of this turn, a Beast must attack."
  - type: Thing
    deck: moor
    text: "You are immune to damage."
    reading: "Damage to you is prevented."
  - type: rule
    deck: moor
    text: "If a player controls a Beast, their other Beasts cannot be attacked."
    refused: "it is not clear what \"other\" leaves out"
  - type: rule
    deck: moor
    text: "Beasts cannot get mould counters."
    reading: "Nobody may put mould counters on Beasts."
  - type: Action
    deck: moor
    text: "Create a Beast."
    refused: "this does not say which token"
  - type: rule
    deck: moor
    text: "Once per turn, each of your Beasts may attack an enemy Beast, dealing damage equal to its kick."
    reading: "Once per turn, you may attack [a Beast that your opponents control] with [each Beast that you control]. In an attack, the attacker deals [the kick of the attacker] damage to the defender."
  - type: Action
    deck: moor
    text: "The next time you would draw a card this turn, gain 1 oats instead."
    reading: "Until the end of this turn, the next time you would draw a card, [prevent that; gain 1 oat]."
  - type: Action
    deck: moor
    text: "Add 3 to your next die roll."
    reading: "For the rest of the game, the next time you roll a die, add 3 to the roll."
  - type: Thing
    deck: moor
    text: "Whenever you draw your second card each turn, gain 1 oats."
    reading: "As long as [the number of times you draw a card this turn] is exactly 2, whenever you draw a card, gain 1 oat."
  - type: Thing
    deck: moor
    text: "Whenever this destroys a Beast, it can attack again this turn."
    reading: "Whenever a player destroys a Beast through this card, until the end of this turn, this card may attack 1 more times."
  - type: Thing
    deck: moor
    text: "When this attacks, if the attack is not blocked, gain 1 oats."
    refused: "nobody has had the chance to block yet"
  - type: Thing
    deck: moor
    text: "The first time each of your Beasts attacks, gain 1 oats."
    refused: "this could be once in all, or once for each"
  - type: rule
    deck: moor
    text: "You may pay 1 oats to give an attacking Beast +1 kick until end of turn."
    refused: "this could be used only outside an attack"
  - type: rule
    deck: moor
    text: "The total kick of your Beasts may not exceed 5."
    refused: "only each card's own stat can be bounded, and not a total"
