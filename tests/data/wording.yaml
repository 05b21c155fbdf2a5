# Wordings that are easy to misread, each with the reading that is right.
game: dvorak
rules: {draw_per_turn: 0}
counters: [gold]
cards:
  - {title: Hen, type: Thing - Animal}
  - {title: Goat, type: Thing - Animal}
  - {title: Barn, type: Thing - Building}
  - {title: Cheer, type: Action, text: Gain 1 point.}

playtests:
  - name: A Thing given away as it is played stays on the table
    cards: [{title: Horse, type: Thing, text: "When you play this, give it to an opponent."}]
    players: {Ann: {hand: [Horse]}, Bob: {}}
    steps:
      - Ann plays Horse
      - expect: {Bob: {table: [Horse], hand: []}}

  - name: '"Anyone who cannot" is not about a player who was never told to'
    cards: [{title: Levy, type: Action, text: Each opponent sacrifices a Thing. Anyone who cannot loses 2 points.}]
    players: {Ann: {hand: [Levy]}, Bob: {table: [Hen]}, Cal: {}}
    steps:
      - Ann plays Levy
      - expect: {Ann: {score: 0}, Bob: {score: 0}, Cal: {score: -2}}

  - name: A payment is made in full or not at all
    cards: [{title: Toll, type: Action, text: "Each opponent pays you 2 gold. If they can't, they lose 1 point."}]
    players: {Ann: {hand: [Toll]}, Bob: {counters: {gold: 1}}, Cal: {counters: {gold: 2}}}
    steps:
      - Ann plays Toll
      - expect: {Ann: {counters: {gold: 2}}, Bob: {counters: {gold: 1}, score: -1}, Cal: {score: 0}}

  - name: An ability that opens with a payment needs it
    cards: [{title: Stall, type: Thing, text: "Action: Pay 3 gold and gain 5 points."}]
    players: {Ann: {table: [Stall], counters: {gold: 2}}, Bob: {}}
    steps:
      - illegal: Ann uses Stall

  - name: A price cannot be dodged by choosing one that cannot be paid
    cards: [{title: Rent, type: Thing, text: "At the start of your turn, pay 1 gold or destroy this card."}]
    players: {Ann: {table: [Rent]}, Bob: {}}
    steps:
      - illegal: Ann chooses pay
      - expect: {discard_pile: [Rent]}

  - name: '"Any Animals" means all that there are'
    cards: [{title: Cull, type: Action, text: Reveal your hand and discard any Animals in it.}]
    players: {Ann: {hand: [Cull, Hen, Goat, Barn]}, Bob: {}}
    steps:
      - Ann plays Cull
      - expect: {Ann: {hand: [Barn]}}

  - name: '"It" after "if you control an Animal" is one of them'
    cards: [{title: Feast, type: Action, text: "If you control an Animal, destroy it."}]
    players: {Ann: {hand: [Feast], table: [Hen, Goat]}, Bob: {}}
    steps:
      - Ann plays Feast
      - Ann chooses Goat
      - expect: {Ann: {table: [Hen]}}

  - name: '"Everyone else" leaves out the players just singled out'
    cards: [{title: Envy, type: Action, text: The player on your left gains 3 points. Everyone else gains 1 point.}]
    players: {Ann: {hand: [Envy]}, Bob: {}, Cal: {}}
    steps:
      - Ann plays Envy
      - expect: {Ann: {score: 1}, Bob: {score: 3}, Cal: {score: 1}}

  - name: Each mode reads the same earlier number
    cards: [{title: Dial, type: Action, text: Roll a die. Increase or reduce your score by that many.}]
    players: {Ann: {hand: [Dial]}, Bob: {}}
    dice: [4]
    steps:
      - Ann plays Dial
      - Ann chooses reduce
      - expect: {Ann: {score: -4}}

  - name: A cancelled Action still sets off triggers, and the turn goes on
    cards:
      - {title: Fan, type: Thing, text: "Whenever you play an Action, gain 2 points."}
      - {title: Veto, type: Action, text: Cancel an Action.}
    players: {Ann: {hand: [Cheer, Hen], table: [Fan]}, Bob: {hand: [Veto]}}
    steps:
      - Ann plays Cheer
      - Bob plays Veto
      - Ann plays Hen
      - expect: {Ann: {score: 2, table: [Fan, Hen]}}

  - name: A card played by another card is really played, and uses no allowance
    cards: [{title: Gamble, type: Action, text: Draw a card and play it.}]
    players: {Ann: {hand: [Gamble]}, Bob: {}}
    draw_pile: [Cheer]
    steps:
      - Ann plays Gamble
      - expect: {Ann: {score: 1, hand: []}, discard_pile: [Cheer, Gamble]}

  - name: A player who is immune to Actions is passed over
    cards:
      - {title: Cloak, type: Thing, text: You are immune to Actions.}
      - {title: Tax, type: Action, text: Each opponent loses 2 points.}
    players: {Ann: {hand: [Tax]}, Bob: {table: [Cloak]}, Cal: {}}
    steps:
      - Ann plays Tax
      - expect: {Bob: {score: 0}, Cal: {score: -2}}

  - name: A hand can be guarded against taking
    cards:
      - {title: Safe, type: Thing, text: Opponents can't take cards from your hand.}
      - {title: Pilfer, type: Action, text: Take a card from an opponent's hand.}
    players: {Ann: {hand: [Pilfer]}, Bob: {hand: [Hen], table: [Safe]}}
    steps:
      - Ann plays Pilfer
      - expect: {Bob: {hand: [Hen]}}

  - name: Plays can be limited to one a turn
    cards: [{title: Curfew, type: Thing, text: No player may play more than one card per turn.}]
    players: {Ann: {hand: [Hen, Cheer]}, Bob: {hand: [Goat], table: [Curfew]}}
    steps:
      - Ann plays Hen
      - illegal: Ann plays Cheer
      - Ann ends turn
      - Bob plays Goat

  - name: Two chosen players swap hands
    cards: [{title: Meddle, type: Action, text: Choose two opponents. They swap hands.}]
    players: {Ann: {hand: [Meddle]}, Bob: {hand: [Hen]}, Cal: {hand: [Goat]}}
    steps:
      - Ann plays Meddle
      - Ann chooses Cal
      - expect: {Bob: {hand: [Goat]}, Cal: {hand: [Hen]}}

  - name: A new target goes to the card that was answered, not to the answer's own choice
    cards:
      - {title: Fine, type: Action, text: Target opponent loses 2 points.}
      - title: Dodge
        type: Action
        text: Play when an Action targets you. Choose a new target for that Action. Destroy a Thing.
    players: {Ann: {hand: [Fine], table: [Hen, Goat]}, Bob: {hand: [Dodge]}, Cal: {}}
    steps:
      - Ann plays Fine
      - Ann chooses Bob
      - Bob plays Dodge
      - Bob chooses Goat
      - expect: {Ann: {table: [Hen]}, Bob: {score: 0}, Cal: {score: -2}}

  - name: A response can guard a player and their Things at once
    cards:
      - {title: Fine, type: Action, text: Target opponent loses 2 points.}
      - {title: Smash, type: Action, text: Destroy a Thing.}
      - {title: Nope, type: Action, text: Cancel an Action that targets you or one of your Things.}
    players: {Ann: {hand: [Fine, Smash]}, Bob: {hand: [Nope, Nope], table: [Hen]}}
    steps:
      - Ann plays Fine
      - Bob plays Nope
      - Ann ends turn
      - Bob ends turn
      - Ann plays Smash
      - Bob plays Nope
      - expect: {Bob: {score: 0, table: [Hen], hand: []}}

  - name: One of their own is a Thing of theirs
    cards:
      - title: Grudge
        type: Action
        text: Destroy a Thing you control. Each opponent in the game destroys one of their own.
    players: {Ann: {hand: [Grudge], table: [Barn]}, Bob: {hand: [Goat], table: [Hen]}}
    steps:
      - Ann plays Grudge
      - expect: {Ann: {table: []}, Bob: {hand: [Goat], table: []}}

  - name: What nobody gets to do is forbidden
    cards: [{title: Hush, type: Thing, text: Nobody gets to play Actions.}]
    players: {Ann: {hand: [Cheer, Hen]}, Bob: {table: [Hush]}}
    steps:
      - illegal: Ann plays Cheer
      - Ann plays Hen

  - name: A price and a colon on a Thing make an ability, which is no Action
    cards: [{title: Keg, type: Thing, text: "Sacrifice Keg: Gain 3 points."}]
    players: {Ann: {hand: [Keg, Cheer]}, Bob: {}}
    steps:
      - Ann plays Keg
      - expect: {Ann: {table: [Keg], score: 0}}
      - Ann uses Keg
      - Ann plays Cheer
      - expect: {Ann: {table: [], score: 4}}

  - name: Each side of an "or" can have its own cost
    cards:
      - title: Market
        type: Action
        text: Sacrifice an Animal to gain 2 points, or sacrifice a Building to gain 5 points.
    players: {Ann: {hand: [Market], table: [Hen, Barn]}, Bob: {}}
    steps:
      - Ann plays Market
      - Ann chooses sacrifice an Animal
      - expect: {Ann: {table: [Barn], score: 2}}

  - name: '"Any Thing except an Animal" spares every Animal'
    cards: [{title: Storm, type: Action, text: Destroy any Thing except an Animal.}]
    players: {Ann: {hand: [Storm]}, Bob: {table: [Hen, Goat, Barn]}}
    steps:
      - Ann plays Storm
      - expect: {Bob: {table: [Hen, Goat]}}

  - name: Things that you do not control are those of every opponent
    cards: [{title: Blight, type: Action, text: Destroy all Animals you don't control.}]
    players: {Ann: {hand: [Blight], table: [Hen]}, Bob: {table: [Hen]}, Cal: {table: [Goat]}}
    steps:
      - Ann plays Blight
      - expect: {Ann: {table: [Hen]}, Bob: {table: []}, Cal: {table: []}}

  - name: '"That Animal" is the Animal, though a card was named since'
    cards:
      - title: Vet
        type: Thing
        text: When an Animal is destroyed, discard a card. If you do, put that Animal into your hand.
      - {title: Smash, type: Action, text: Destroy an Animal.}
    players: {Ann: {hand: [Smash, Cheer], table: [Vet]}, Bob: {table: [Hen]}}
    steps:
      - Ann plays Smash
      - expect: {Ann: {hand: [Hen]}}

  - name: '"One of them" is one of the cards that the player was found to have'
    cards:
      - {title: Tithe, type: Action, text: Each opponent with two or more cards in hand gives you one of them.}
      - {title: Envy, type: Action, text: Choose the player with the most Things. Destroy one of them.}
    players: {Ann: {hand: [Tithe, Envy], table: [Barn]}, Bob: {hand: [Hen, Hen], table: [Goat, Goat]}}
    steps:
      - Ann plays Tithe
      - expect: {Ann: {hand: [Envy, Hen]}, Bob: {hand: [Hen]}}
      - Ann ends turn
      - Bob ends turn
      - Ann plays Envy
      - expect: {Ann: {table: [Barn]}, Bob: {table: [Goat]}}

  - name: '"One of yours" is of the kind just named'
    cards: [{title: Feud, type: Action, text: Destroy an opponent's Animal and one of yours.}]
    players: {Ann: {hand: [Feud], table: [Barn, Hen]}, Bob: {table: [Goat]}}
    steps:
      - Ann plays Feud
      - expect: {Ann: {table: [Barn]}, Bob: {table: []}}

  - name: '"All other Animals" spares those just taken'
    cards: [{title: Ark, type: Action, text: Gain control of two Animals. Destroy all other Animals.}]
    players: {Ann: {hand: [Ark]}, Bob: {table: [Hen, Goat]}, Cal: {table: [Goat]}}
    steps:
      - Ann plays Ark
      - Ann chooses Hen
      - Ann chooses Bob's Goat
      - expect: {Ann: {table: [Hen, Goat]}, Cal: {table: []}}

  - name: '"No other Things" leaves out this one, once the last one named has gone'
    cards:
      - title: Rot
        type: Thing
        text: At the end of your turn, destroy another Thing. Then, if there are no other Things in play, destroy this.
    players: {Ann: {table: [Rot]}, Bob: {table: [Hen]}}
    steps:
      - Ann ends turn
      - expect: {Ann: {table: []}, Bob: {table: []}}

  - name: The highest Thing is the highest of everyone's
    cards:
      - {title: Ant, type: Thing, value: 1}
      - {title: Ox, type: Thing, value: 9}
      - {title: Boast, type: Action, text: "If you control the highest value Thing, gain 5 points."}
    players: {Ann: {hand: [Boast], table: [Ant]}, Bob: {hand: [Boast], table: [Ox]}}
    steps:
      - Ann plays Boast
      - Ann ends turn
      - Bob plays Boast
      - expect: {Ann: {score: 0}, Bob: {score: 5}}

  - name: A "no" covers its own noun and no other
    cards:
      - {title: Prize, type: Action, text: "If you have at least 3 gold and no poison tokens, gain 1 point."}
      - {title: Alms, type: Action, text: Each player with no Things and no cards in hand gains 2 points.}
    players:
      Ann: {hand: [Prize, Alms], counters: {gold: 9}, table: [Hen]}
      Bob: {hand: [Prize], counters: {gold: 1}}
    steps:
      - Ann plays Prize
      - Ann ends turn
      - Bob plays Prize
      - Bob ends turn
      - Ann plays Alms
      - expect: {Ann: {score: 1}, Bob: {score: 2}}

  - name: A hand that is short of three draws up to three
    cards: [{title: Dole, type: Action, text: Everyone with fewer than three cards draws up to three.}]
    draw_pile: [Hen, Hen, Hen, Hen, Hen]
    players: {Ann: {hand: [Dole, Goat, Goat]}, Bob: {}}
    steps:
      - Ann plays Dole
      - expect: {Ann: {hand: [Goat, Goat, Hen]}, Bob: {hand: [Hen, Hen, Hen]}}

  - name: Only the last step waits for the end of the turn
    cards: [{title: Loan, type: Action, text: Gain 5 points now and lose 2 points at the end of your turn.}]
    players: {Ann: {hand: [Loan]}, Bob: {}}
    steps:
      - Ann plays Loan
      - expect: {Ann: {score: 5}}
      - Ann ends turn
      - expect: {Ann: {score: 3}}

  - name: No card is chosen for a discard that will not happen
    cards: [{title: Tax, type: Action, text: Each opponent discards a card if they have an Animal.}]
    players: {Ann: {hand: [Tax]}, Bob: {hand: [Hen, Barn]}}
    steps:
      - Ann plays Tax
      - illegal: Bob chooses Hen
      - Ann ends turn

  - name: '"All tied players do this" needs no "if"'
    cards: [{title: Aid, type: Action, text: The player with the fewest Things gains 2 points. All tied players do this.}]
    players: {Ann: {hand: [Aid]}, Bob: {}, Cal: {table: [Hen]}}
    steps:
      - Ann plays Aid
      - expect: {Ann: {score: 2}, Bob: {score: 2}, Cal: {score: 0}}

  - name: '"All hands" are those of every player'
    cards: [{title: Flood, type: Action, text: Shuffle all hands into the deck.}]
    players: {Ann: {hand: [Flood, Hen]}, Bob: {hand: [Goat]}}
    steps:
      - Ann plays Flood
      - expect: {Ann: {hand: []}, Bob: {hand: []}}

  - name: You choose a target, whoever then acts on it
    cards: [{title: Gift, type: Action, text: Target opponent gains control of target Thing you control.}]
    players: {Ann: {hand: [Gift], table: [Hen, Barn]}, Bob: {}}
    steps:
      - Ann plays Gift
      - Ann chooses Hen
      - expect: {Bob: {table: [Hen]}}

  - name: An extra Animal is one more each turn, and only an Animal
    cards: [{title: Pen, type: Thing, text: You may play an extra Animal each turn.}]
    players: {Ann: {hand: [Hen, Hen, Barn, Barn], table: [Pen]}, Bob: {}}
    steps:
      - Ann plays Hen
      - Ann plays Barn
      - illegal: Ann plays Hen
      - Ann ends turn
      - Bob ends turn
      - Ann plays Barn
      - Ann plays Hen

  - name: Gold that cannot be stolen can still be paid
    cards:
      - {title: Safe, type: Thing, text: Your gold can't be stolen.}
      - {title: Lock, type: Thing, text: Other players can't take your gold.}
      - {title: Heist, type: Action, text: Steal 2 gold from each opponent. Each opponent pays you 1 gold.}
    players:
      Ann: {hand: [Heist]}
      Bob: {table: [Safe], counters: {gold: 5}}
      Cal: {table: [Lock], counters: {gold: 5}}
      Dee: {counters: {gold: 5}}
    steps:
      - Ann plays Heist
      - expect: {Bob: {counters: {gold: 4}}, Cal: {counters: {gold: 4}}, Dee: {counters: {gold: 2}}}

  - name: The highest roll is that of a player who rolled
    cards: [{title: Dice, type: Action, text: Each opponent rolls a die. The player with the lowest roll loses 3 points.}]
    dice: [5, 2]
    players: {Ann: {hand: [Dice]}, Bob: {}, Cal: {}}
    steps:
      - Ann plays Dice
      - expect: {Ann: {score: 0}, Bob: {score: 0}, Cal: {score: -3}}

  - name: With equal rolls nobody rolls higher
    cards: [{title: Duel, type: Action, text: You and an opponent each roll a die. Whoever rolls higher gains 3 points.}]
    dice: [4, 4, 1, 6]
    players: {Ann: {hand: [Duel]}, Bob: {hand: [Duel]}}
    steps:
      - Ann plays Duel
      - expect: {Ann: {score: 0}, Bob: {score: 0}}
      - Ann ends turn
      - Bob plays Duel
      - expect: {Ann: {score: 3}, Bob: {score: 0}}

  - name: '"Whenever they" is the one who did it, and not all of them'
    cards: [{title: Duty, type: Thing, text: Other players lose 1 point whenever they play an Animal.}]
    players: {Ann: {hand: [Hen]}, Bob: {table: [Duty]}, Cal: {}}
    steps:
      - Ann plays Hen
      - expect: {Ann: {score: -1}, Bob: {score: 0}, Cal: {score: 0}}

  - name: A ban during your turn lifts on theirs
    cards:
      - {title: Hush, type: Thing, text: Your opponents can't play Actions during your turn.}
      - {title: Nope, type: Action, text: Cancel an Action.}
    players: {Ann: {hand: [Cheer], table: [Hush]}, Bob: {hand: [Nope, Cheer]}}
    steps:
      - Ann plays Cheer
      - illegal: Bob plays Nope
      - Ann ends turn
      - Bob plays Cheer

  - name: An exception at the end is about the players
    cards: [{title: Frost, type: Action, text: "Everybody loses 2 points, except players who control a Building."}]
    players: {Ann: {hand: [Frost]}, Bob: {table: [Barn]}}
    steps:
      - Ann plays Frost
      - expect: {Ann: {score: -2}, Bob: {score: 0}}

  - name: Counters that are moved are those that were there
    cards:
      - title: Pump
        type: Thing
        text: "This comes into play with one fuel counter. Action: Move two fuel counters from this to an Animal. If an Animal has a fuel counter on it, gain 1 point. Gain 10 points for each fuel counter on your Things."
    players: {Ann: {hand: [Pump], table: [Hen]}, Bob: {}}
    steps:
      - Ann plays Pump
      - Ann uses Pump
      - expect: {Ann: {score: 11}}

  - name: You choose the card that they discard
    cards: [{title: Pry, type: Action, text: Look at an opponent's hand and choose a card for them to discard.}]
    players: {Ann: {hand: [Pry]}, Bob: {hand: [Hen, Barn]}}
    steps:
      - Ann plays Pry
      - Ann chooses Barn
      - expect: {Bob: {hand: [Hen]}}

  - name: A ban's "unless they" is looked at whenever they try
    cards: [{title: Guild, type: Thing, text: Opponents can't play Actions unless they control an Animal.}]
    players: {Ann: {hand: [Guild]}, Bob: {hand: [Cheer, Hen]}}
    steps:
      - Ann plays Guild
      - Ann ends turn
      - illegal: Bob plays Cheer
      - Bob plays Hen
      - Bob plays Cheer

  - name: This card is still on the table in the other case, and in another ability
    cards:
      - {title: Bomb, type: Thing, text: "Action: Roll a die. On a 1, destroy this. Otherwise, give it to an opponent."}
      - title: Cat
        type: Thing
        text: When this is destroyed, gain 1 point. At the end of your turn, give this to an opponent.
    dice: [4]
    players: {Ann: {table: [Bomb, Cat]}, Bob: {}}
    steps:
      - Ann uses Bomb
      - Ann ends turn
      - expect: {Bob: {table: [Bomb, Cat], hand: []}}

  - name: A "may" does not cover a verb that ends in -s
    cards: [{title: Fair, type: Action, text: "Each opponent may discard a card, then gains 2 points."}]
    players: {Ann: {hand: [Fair]}, Bob: {hand: [Hen]}}
    steps:
      - Ann plays Fair
      - Bob declines
      - expect: {Bob: {hand: [Hen], score: 2}}

  - name: What is counted after cards are revealed is among them
    cards: [{title: Count, type: Action, text: Reveal the top two cards of the deck. Gain 1 point for each Animal.}]
    draw_pile: [Hen, Barn]
    players: {Ann: {hand: [Count], table: [Goat, Goat, Goat]}, Bob: {}}
    steps:
      - Ann plays Count
      - expect: {Ann: {score: 1}}

  - name: The number of cards you discarded come from the draw pile
    cards:
      - title: Swap
        type: Action
        text: Discard your hand and gain 9 points. Draw the same number of cards you discarded.
    draw_pile: [Barn, Barn, Barn]
    players: {Ann: {hand: [Swap, Hen, Goat]}, Bob: {}}
    steps:
      - Ann plays Swap
      - expect: {Ann: {hand: [Barn, Barn]}}

  - name: '"Another card" is not the one just drawn'
    cards: [{title: Sift, type: Action, text: "Draw a card, then discard another card."}]
    draw_pile: [Barn]
    players: {Ann: {hand: [Sift, Hen]}, Bob: {}}
    steps:
      - Ann plays Sift
      - expect: {Ann: {hand: [Barn]}}

  - name: Value that Things lose is lost only by those in play
    cards:
      - {title: Ox, type: Thing, value: 9}
      - {title: Rust, type: Action, text: Gain 1 point. All Things lose 2 value.}
      - {title: Sell, type: Action, text: Gain points equal to the value of your Things.}
    players: {Ann: {hand: [Rust]}, Bob: {hand: [Ox, Sell], table: [Ox]}}
    steps:
      - Ann plays Rust
      - Ann ends turn
      - Bob plays Ox
      - Bob plays Sell
      - expect: {Bob: {score: 16}}

  - name: '"If it is even" is about what was just found odd or not'
    cards: [{title: Luck, type: Action, text: "If your score is odd, draw a card. If it is even, gain 4 points."}]
    players: {Ann: {hand: [Luck]}, Bob: {}}
    steps:
      - Ann plays Luck
      - expect: {Ann: {score: 4}}

  - name: Heads and tails can both be counted
    cards: [{title: Toss, type: Action, text: Flip three coins. Gain 5 points for each heads and lose 1 point for each tails.}]
    coins: [heads, tails, tails]
    players: {Ann: {hand: [Toss]}, Bob: {}}
    steps:
      - Ann plays Toss
      - expect: {Ann: {score: 3}}

  - name: '"End of turn:" on a Thing is each of your turns'
    cards: [{title: Mill, type: Thing, text: "End of turn: +1 point."}]
    players: {Ann: {hand: [Mill]}, Bob: {}}
    steps:
      - Ann plays Mill
      - Ann ends turn
      - Bob ends turn
      - Ann ends turn
      - expect: {Ann: {score: 2}}

  - name: A bare "one" is one of the Things just counted
    cards: [{title: Share, type: Action, text: Whoever has the most Animals gives one to you.}]
    players: {Ann: {hand: [Share]}, Bob: {hand: [Barn], table: [Hen]}}
    steps:
      - Ann plays Share
      - expect: {Ann: {table: [Hen], hand: []}}

  - name: An "unless" after a later moment is settled then
    cards: [{title: Debt, type: Action, text: Lose 3 points at the end of your turn unless you control an Animal.}]
    players: {Ann: {hand: [Debt, Hen]}, Bob: {}}
    steps:
      - Ann plays Debt
      - Ann plays Hen
      - Ann ends turn
      - expect: {Ann: {score: 0}}

  - name: '"If at any time" goes on being looked at'
    cards: [{title: Alarm, type: Thing, text: "If at any time you control an Animal, gain 5 points."}]
    players: {Ann: {hand: [Alarm, Hen]}, Bob: {}}
    steps:
      - Ann plays Alarm
      - Ann ends turn
      - Bob ends turn
      - Ann plays Hen
      - expect: {Ann: {score: 5}}

  - name: '"It" is the card just found to be in play'
    cards: [{title: Fire, type: Action, text: "Gain control of an Animal. If Barn is in play, destroy it."}]
    players: {Ann: {hand: [Fire]}, Bob: {table: [Hen, Barn]}}
    steps:
      - Ann plays Fire
      - expect: {Ann: {table: [Hen]}, Bob: {table: []}}

  - name: A moment inside an "if" comes first
    cards: [{title: Fair, type: Thing, text: "If, at the end of your turn, you control an Animal, gain 2 points."}]
    players: {Ann: {hand: [Hen], table: [Fair]}, Bob: {}}
    steps:
      - Ann plays Hen
      - expect: {Ann: {score: 0}}
      - Ann ends turn
      - expect: {Ann: {score: 2}}

  - name: One draw a turn cuts a larger draw short
    cards:
      - {title: Ration, type: Thing, text: No player may draw more than one card each turn.}
      - {title: Greed, type: Action, text: Draw three cards.}
    draw_pile: [Hen, Hen, Hen]
    players: {Ann: {hand: [Greed]}, Bob: {table: [Ration]}}
    steps:
      - Ann plays Greed
      - expect: {Ann: {hand: [Hen]}}

  - name: Enemy Things are those of every opponent, and a title finds its controller
    cards: [{title: Raid, type: Action, text: Destroy all enemy Animals. The controller of Barn gains 2 points.}]
    players: {Ann: {hand: [Raid], table: [Hen]}, Bob: {table: [Hen]}, Cal: {table: [Goat, Barn]}}
    steps:
      - Ann plays Raid
      - expect: {Ann: {table: [Hen]}, Bob: {table: []}, Cal: {table: [Barn], score: 2}}

  - name: Gold that you give is your own, and points are not
    cards: [{title: Tip, type: Action, text: Give an opponent 2 of your gold. Give them 3 points.}]
    players: {Ann: {hand: [Tip], counters: {gold: 5}}, Bob: {}}
    steps:
      - Ann plays Tip
      - expect: {Ann: {counters: {gold: 3}, score: 0}, Bob: {counters: {gold: 2}, score: 3}}

  - name: A short hand in one ability does not change "up to" in another
    cards:
      - title: Well
        type: Thing
        text: "At the end of your turn, if you have fewer than three cards, gain 1 point. Action: Draw up to three cards."
    draw_pile: [Hen, Hen, Hen]
    players: {Ann: {hand: [Barn, Barn], table: [Well]}, Bob: {}}
    steps:
      - Ann uses Well
      - Ann chooses 2
      - expect: {Ann: {hand: [Barn, Barn, Hen, Hen]}}

  - name: What a Thing waits for goes with it when it is stolen
    cards:
      - {title: Shell, type: Thing, text: "The next time you would lose points, destroy this instead."}
      - {title: Grab, type: Action, text: "Steal Shell. Lose 2 points."}
    players: {Ann: {hand: [Shell]}, Bob: {hand: [Grab], score: 5}}
    steps:
      - Ann plays Shell
      - Ann ends turn
      - Bob plays Grab
      - expect: {Bob: {score: 5, table: []}}

  - name: A swap that is half forbidden does not happen
    cards:
      - {title: Lock, type: Thing, text: "Opponents can't take cards from your hand."}
      - {title: Trade, type: Action, text: Swap hands with an opponent.}
    players: {Ann: {hand: [Trade, Hen]}, Bob: {hand: [Goat], table: [Lock]}}
    steps:
      - Ann plays Trade
      - expect: {Ann: {hand: [Hen]}, Bob: {hand: [Goat]}}
