# Cards with one word or aside that must never be dropped; model-written, without a look at the grammar.
format: 1
name: Fresh Fail
game: dvorak
counters: [gold, mana]
cards:
  # --- One word ---
  - {title: Beauty Contest, type: Action, text: "Destroy the ugliest Thing in play."}  # a matter of taste
  - {title: Ballpark, type: Action, text: "Draw roughly three cards."}  # no definite amount
  - {title: Handful, type: Action, text: "Target opponent discards several cards."}  # no definite amount
  - {title: Good Odds, type: Thing, text: "At the start of your turn, you usually gain 2 points."}  # usually
  - {title: Flaky Armour, type: Thing, text: "Your Things sometimes cannot be destroyed."}  # sometimes
  - {title: Make Believe, type: Action, text: "Pretend to discard a card, then gain 3 points."}  # pretend
  - {title: Even Swap, type: Action, text: "Exchange one of your Things for a comparable Thing an opponent controls."}  # comparable
  - {title: Borrowed Time, type: Action, text: "Briefly gain control of target Thing."}  # no definite duration
  - {title: Tidy Up, type: Action, text: "Destroy all unnecessary Things."}  # unnecessary
  - {title: Near Enough, type: Thing, text: "If you have nearly 20 points, you win."}  # nearly
  - {title: Jam Tomorrow, type: Action, text: "Gain 5 gold eventually."}  # no definite time
  - {title: Just Deserts, type: Action, text: "Each player who deserves it loses 3 points."}  # a judgement about a game effect
  - {title: Grudge, type: Action, text: "Cancel an unfair Action."}  # unfair
  - {title: Dog Ears, type: Action, text: "Take a creased card from the discard pile into your hand."}  # a physical property of a card
  - {title: Hairline Crack, type: Action, text: "Partially destroy target Thing."}  # partially
  # --- A trailing phrase ---
  - {title: Blind Grab, type: Action, text: "Draw two cards from another game."}  # outside this deck
  - {title: Long Memory, type: Action, text: "Target opponent loses 4 points in the next game."}  # outside this game
  - {title: Egg Boiler, type: Action, text: "Nobody may play Actions for thirty seconds."}  # clock time
  - {title: Caught Napping, type: Action, text: "Steal a Thing without anyone noticing."}  # a condition nobody can check
  - {title: Sensible Limits, type: Thing, text: "You may play any number of Things each turn, within reason."}  # an undefined cap
  - {title: Rough Justice, type: Action, text: "Each opponent loses 3 points, give or take."}  # blurs the amount
  - {title: Small Print, type: Action, text: "Gain 6 points, subject to the usual penalty."}  # an undefined penalty
  - {title: Hard Cash, type: Action, text: "Target opponent gives you 2 gold in real life."}  # not the counter
  - {title: Sleeve Ace, type: Action, text: "Draw a card and hide it up your sleeve."}  # no such zone
  - {title: Fair Shares, type: Action, text: "Discard cards as appropriate, then draw two cards."}  # no amount
  # --- Asides ---
  - {title: Wink, type: Action, text: "Discard two cards (not really). Gain 2 points."}  # the aside undoes the verb
  - {title: Sentimental Value, type: Action, text: "Destroy a Thing (but nothing anyone is fond of)."}  # the aside narrows the target
  - {title: House Style, type: Action, text: "Draw two cards (three under tournament rules)."}  # an unknown condition
  - {title: Footnote, type: Action, text: "Gain 4 gold (see the back of this card for exceptions)."}  # text that is not there
  - {title: Hung Jury, type: Action, text: "The player with the most points loses 5 points (ties are settled by arm wrestling)."}  # changes the tie-break
  - {title: False Reminder, type: Thing, text: "Action: Draw a card. (As usual, this also annoys the deck into shuffling badly.)"}  # looks like a reminder
  - {title: Latin Lover, type: Action, text: "Target player discards a card (n.b. it must be their favourite)."}  # not i.e. or e.g.
  - {title: Open List, type: Action, text: "Destroy all Robots, Vehicles, etc."}  # an open list
  - {title: Dashed Hopes, type: Action, text: "Take an extra turn - a short one - after this one."}  # a short turn is undefined
  # --- Short extra sentences that are not flavour ---
  - {title: Postscript, type: Action, text: "Steal a Thing. It sulks."}  # a pronoun for a card
  - {title: Vow, type: Action, text: "Draw three cards. You must whisper."}  # must
  - {title: Poker Face, type: Thing, text: "At the start of your turn, gain 1 point. You can't smile."}  # can't
  - {title: Weather Permitting, type: Action, text: "Gain 3 points. Unless that seems excessive."}  # a condition
  - {title: Lucky Number, type: Action, text: "Draw a card. Seven is better."}  # a number
  - {title: Legislator, type: Action, text: "Gain 1 point. Invent a new rule."}  # changes the game
  - {title: Shredded, type: Action, text: "Destroy a Thing. Tear it up."}  # a compulsory act on a card
  - {title: Rebrand, type: Action, text: "Take control of a Thing. Give it a funnier name."}  # renames a card
  - {title: Devaluation, type: Action, text: "Each player gains 2 gold. Gold is now edible."}  # a game word
  - {title: Conspiracy, type: Action, text: "Look at an opponent's hand. Turns are a social construct."}  # a game word
  - {title: Small Mercy, type: Action, text: "Target opponent discards their hand. Let them keep the good ones."}  # changes the effect
  - {title: Cheat's Charter, type: Action, text: "Draw two cards. Feel free to tamper with the scores."}  # optional, but a game act
  - {title: Doodle, type: Action, text: "Gain 2 points. If you like, write a new ability on a Thing."}  # optional, but a game act
  # --- Not facts: they contain game words ---
  - {title: Card Sharp, type: Action, text: "Every player who is hiding a card loses 3 points."}
  - {title: Mind Reader, type: Action, text: "Each player who is planning to play an Action discards a card."}
  - {title: Past Glory, type: Action, text: "If you won the last game, draw three cards."}
  - {title: Sore Loser, type: Action, text: "Anyone who is unhappy with their hand draws two cards."}
  - {title: Front Runner, type: Action, text: "Players who are likely to win lose 2 points."}
  - {title: Hat Stand, type: Action, text: "Each player wearing a card on their forehead gains 2 points."}
  - {title: Author's Cut, type: Action, text: "If you have memorised the deck, gain 5 points."}
  # --- Not offers or dares: they contain game words ---
  - {title: Sweetener, type: Action, text: "Offer an opponent a fair number of points. If they accept, steal one of their Things."}
  - {title: Gentleman's Pact, type: Action, text: "Offer another player a shared win. If they accept, you both draw a card."}
  - {title: Reckless, type: Action, text: "Dare an opponent to play their next turn badly. If they refuse, they lose 2 points."}
  - {title: Architect, type: Action, text: "Dare another player to balance their Things on their head. If they decline, gain 3 points."}
  - {title: Sales Pitch, type: Action, text: "Offer an opponent a better hand. If they decline, draw two cards."}
