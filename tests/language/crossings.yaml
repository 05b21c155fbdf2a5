# Cards that read rightly alone, and must also be right when another card gets there first.
game: dvorak
counters: [gold]
rules: {draw_per_turn: 0}
cards:
  - {title: Hen, type: Thing - Animal}
  - {title: Goat, type: Thing - Animal}
  - {title: Barn, type: Thing}
  - {title: Well, type: Thing, text: "Action: Gain 1 gold."}
  - {title: Axe, type: Action, text: Destroy a Thing.}
  - {title: Rustle, type: Action, text: Steal a Thing.}
  - {title: Shoo, type: Action, text: Return a Thing to its owner's hand.}
  - {title: Wages, type: Action, text: Gain 3 gold.}
  - {title: Mug, type: Action, text: Steal 2 gold from an opponent.}
  - {title: Study, type: Action, text: Draw two cards.}

playtests:
  - name: a trigger does not follow its card into a hand
    cards:
      - {title: Magpie, type: Thing, text: "Whenever an opponent discards a card, put it in your hand."}
      - {title: Drop, type: Action, text: "Discard a card."}
    players: {Ann: {hand: [Drop, Hen]}, Bob: {table: [Magpie]}, Cy: {table: [Magpie]}}
    steps:
      - Ann plays Drop
      - expect: {Bob: {hand: [Hen]}, Cy: {hand: []}}

  - name: a target that a response gets away is out of reach
    cards:
      - {title: Duck, type: Action, text: "Play when one of your Things is targeted. Return it to your hand."}
    players: {Ann: {hand: [Rustle]}, Bob: {hand: [Duck], table: [Hen]}}
    steps:
      - Ann plays Rustle
      - Bob plays Duck
      - expect: {Ann: {hand: [], table: []}, Bob: {hand: [Hen]}}

  - name: a delayed step does not find a card that was destroyed meanwhile
    cards:
      - {title: Eviction, type: Action, text: "Choose a Thing. At the start of your next turn, return it to its owner's hand."}
    players: {Ann: {hand: [Eviction]}, Bob: {hand: [Axe], table: [Hen]}}
    steps:
      - Ann plays Eviction
      - Ann ends turn
      - Bob plays Axe
      - Bob ends turn
      - Ann ends turn
      - expect: {Ann: {hand: []}, Bob: {hand: []}}

  - name: a Thing that has left play and come back is a new arrival
    cards:
      - {title: Hire, type: Action, text: "Put a Thing from your hand into play. Destroy it at the end of your next turn."}
    players: {Ann: {hand: [Hire, Hen]}, Bob: {hand: [Shoo]}}
    steps:
      - Ann plays Hire
      - Ann ends turn
      - Bob plays Shoo
      - Bob ends turn
      - Ann plays Hen
      - Ann ends turn
      - expect: {Ann: {table: [Hen]}}

  - name: an ability is played, but its Thing is not
    cards:
      - {title: Void, type: Thing, text: "Whenever a player plays an Action, remove it from the game."}
    players: {Ann: {table: [Well]}, Bob: {table: [Void]}}
    steps:
      - Ann uses Well
      - expect: {Ann: {table: [Well]}}

  - name: a Thing returns to play for whoever had it
    cards:
      - {title: Holiday, type: Action, text: "Remove a Thing from the game. At the start of your next turn, return it to play."}
    players: {Ann: {hand: [Holiday]}, Bob: {table: [Hen]}}
    steps:
      - Ann plays Holiday
      - Ann ends turn
      - Bob ends turn
      - expect: {Ann: {table: []}, Bob: {table: [Hen]}}

  - name: a Thing borrowed from its borrower goes home in the end
    cards:
      - {title: Loan, type: Action, text: "Steal a Thing until the end of your next turn."}
    players: {Ann: {hand: [Loan]}, Bob: {table: [Hen]}, Cy: {hand: [Loan]}}
    steps:
      - Ann plays Loan
      - Ann ends turn
      - Bob ends turn
      - Cy plays Loan
      - Cy ends turn
      - Ann ends turn
      - expect: {Cy: {table: [Hen]}}
      - Bob ends turn
      - Cy ends turn
      - expect: {Bob: {table: [Hen]}}

  - name: a host's controller is whoever has it now
    cards:
      - {title: Tick, type: Thing, text: "Attach to an opponent's Thing. At the start of its controller's turn, they lose 1 gold."}
    players: {Ann: {hand: [Tick]}, Bob: {table: [Hen], counters: {gold: 3}}, Cy: {hand: [Rustle], counters: {gold: 3}}}
    steps:
      - Ann plays Tick
      - Ann ends turn
      - Bob ends turn
      - Cy plays Rustle
      - Cy chooses Hen
      - Cy ends turn
      - Ann ends turn
      - Bob ends turn
      - expect: {Bob: {counters: {gold: 2}}, Cy: {counters: {gold: 2}}}

  - name: gold is passed round all at once
    cards:
      - {title: Alms, type: Action, text: "Each player gives half their gold to the player on their left."}
    players: {Ann: {hand: [Alms], counters: {gold: 8}}, Bob: {counters: {gold: 4}}, Cy: {}}
    steps:
      - Ann plays Alms
      - expect: {Ann: {counters: {gold: 4}}, Bob: {counters: {gold: 6}}, Cy: {counters: {gold: 2}}}

  - name: players are compared before any of them pays
    cards:
      - {title: Levy, type: Action, text: "Each player loses 2 gold if they have the most gold."}
    players: {Ann: {hand: [Levy], counters: {gold: 5}}, Bob: {counters: {gold: 4}}}
    steps:
      - Ann plays Levy
      - expect: {Ann: {counters: {gold: 3}}, Bob: {counters: {gold: 4}}}

  - name: everyone adds to a pile before anyone takes from it
    cards:
      - {title: Jumble, type: Action, text: "Each player discards a card, then takes a card from the discard pile."}
    players: {Ann: {hand: [Jumble, Hen]}, Bob: {hand: [Goat]}}
    steps:
      - Ann plays Jumble
      - Ann chooses Goat
      - expect: {Ann: {hand: [Goat]}, Bob: {hand: [Hen]}}

  - name: a condition about a player holds of each in their own time
    cards:
      - {title: Famine, type: Thing, text: "Whenever a player has no cards in hand, they lose 1 gold."}
    players: {Ann: {hand: [Hen, Barn], table: [Famine], counters: {gold: 3}}, Bob: {hand: [Goat], counters: {gold: 3}}, Cy: {counters: {gold: 3}}}
    steps:
      - Ann ends turn
      - Bob plays Goat
      - expect: {Ann: {counters: {gold: 3}}, Bob: {counters: {gold: 2}}, Cy: {counters: {gold: 2}}}

  - name: the draw pile can run out in the middle of a draw, and is then shuffled
    cards:
      - {title: Miser, type: Thing, text: "When the deck runs out, gain 3 gold."}
      - {title: Croupier, type: Thing, text: "Whenever a player shuffles the deck, gain 1 gold."}
    draw_pile: [Barn]
    discard_pile: [Hen, Goat]
    players: {Ann: {hand: [Study], table: [Miser]}, Bob: {table: [Croupier]}}
    steps:
      - Ann plays Study
      - expect: {Ann: {counters: {gold: 3}}, Bob: {counters: {gold: 1}}}

  - name: a copy of a copy does what the first card did
    cards:
      - {title: Echo, type: Action, text: "Copy the last Action played."}
    players: {Ann: {hand: [Wages]}, Bob: {hand: [Echo]}, Cy: {hand: [Echo]}}
    steps:
      - Ann plays Wages
      - Ann ends turn
      - Bob plays Echo
      - Bob ends turn
      - Cy plays Echo
      - expect: {Cy: {counters: {gold: 3}}}

  - name: gold that would be stolen would be lost
    cards:
      - {title: Safe, type: Thing, text: "If you would lose gold, lose 1 point instead."}
    players: {Ann: {hand: [Mug]}, Bob: {table: [Safe], counters: {gold: 4}}}
    steps:
      - Ann plays Mug
      - expect: {Ann: {counters: {gold: 0}}, Bob: {score: -1, counters: {gold: 4}}}

  - name: gold that cannot be lost cannot be swapped
    cards:
      - {title: Vault, type: Thing, text: "You can't lose gold."}
      - {title: Switch, type: Action, text: "Swap gold with an opponent."}
    players: {Ann: {hand: [Switch]}, Bob: {table: [Vault], counters: {gold: 4}}}
    steps:
      - Ann plays Switch
      - expect: {Ann: {counters: {gold: 0}}, Bob: {counters: {gold: 4}}}

  - name: a win that is put off comes again
    cards:
      - {title: Veto, type: Thing, text: "If an opponent would win, destroy this instead."}
      - {title: Hoard, type: Thing, text: "If you have 3 gold, you win."}
    players: {Ann: {hand: [Wages], table: [Hoard]}, Bob: {table: [Veto]}}
    steps:
      - Ann plays Wages
      - expect: {winners: [Ann]}

  - name: safety at a price needs the price
    cards:
      - {title: Cat, type: Thing, text: "If this would be destroyed, discard a card instead."}
    players: {Ann: {hand: [Axe]}, Bob: {table: [Cat]}}
    steps:
      - Ann plays Axe
      - expect: {Bob: {table: []}}

  - name: none to destroy means none beforehand
    cards:
      - {title: Wolf, type: Action, text: "Destroy an Animal. If there are no Animals to destroy, gain 1 gold."}
    players: {Ann: {hand: [Wolf]}, Bob: {hand: [Wolf], table: [Hen]}}
    steps:
      - Ann plays Wolf
      - Ann ends turn
      - Bob plays Wolf
      - expect: {Ann: {counters: {gold: 0}}, Bob: {counters: {gold: 1}}}

  - name: a Thing that is put into play has not been played
    cards:
      - {title: Herald, type: Thing, text: "When you play this, gain 1 gold."}
      - {title: Summons, type: Action, text: Put a Thing from your hand into play.}
    players: {Ann: {hand: [Summons, Herald]}, Bob: {hand: [Herald]}}
    steps:
      - Ann plays Summons
      - Ann ends turn
      - Bob plays Herald
      - expect: {Ann: {table: [Herald], counters: {gold: 0}}, Bob: {counters: {gold: 1}}}

  - name: a card that has been dealt out is not dealt again
    cards:
      - {title: Rations, type: Action, text: "Draw three cards. Keep one, and give one of the rest to each opponent."}
    draw_pile: [Hen, Goat, Barn]
    players: {Ann: {hand: [Rations]}, Bob: {}, Cy: {}}
    steps:
      - Ann plays Rations
      - Ann chooses Barn
      - Ann chooses Goat
      - expect: {Ann: {hand: [Barn]}, Bob: {hand: [Goat]}, Cy: {hand: [Hen]}}

  - name: the cards under a Thing are still known as it leaves play
    cards:
      - title: Cellar
        type: Thing
        text: "Action: Put a card from your hand under this. When this leaves play, put all the cards under it into your hand."
    players: {Ann: {hand: [Hen], table: [Cellar]}, Bob: {hand: [Axe]}}
    steps:
      - Ann uses Cellar
      - Ann ends turn
      - Bob plays Axe
      - expect: {Ann: {hand: [Hen], table: []}}

  - name: the poorest is found once, by the card's player
    cards:
      - {title: Whip-round, type: Action, text: Each opponent gives 2 gold to the player with the least gold.}
    players: {Ann: {hand: [Whip-round], counters: {gold: 1}}, Bob: {counters: {gold: 3}}, Cy: {counters: {gold: 5}}}
    steps:
      - Ann plays Whip-round
      - expect: {Ann: {counters: {gold: 5}}}

  - name: a sacrifice that opens an ability is its price
    cards:
      - {title: Butcher, type: Thing, text: "Action: Sacrifice an Animal, gain 4 gold."}
    players: {Ann: {table: [Butcher]}, Bob: {}}
    steps:
      - illegal: Ann uses Butcher

  - name: a Thing sees itself played, where it says so
    cards:
      - {title: Drover, type: Thing - Animal, text: "When you play this or any other Animal, gain 1 gold."}
    players: {Ann: {hand: [Drover, Hen]}, Bob: {}}
    steps:
      - Ann plays Drover
      - Ann ends turn
      - Bob ends turn
      - Ann plays Hen
      - expect: {Ann: {counters: {gold: 2}}}

  - name: a ban on one card does not save the others
    cards:
      - {title: Wax, type: Thing, text: "Nobody may put rust counters on Hen."}
      - {title: Rain, type: Action, text: "Put a rust counter on each Animal. Destroy all Things with a rust counter."}
    players: {Ann: {hand: [Rain]}, Bob: {table: [Wax, Hen, Goat]}}
    steps:
      - Ann plays Rain
      - expect: {Bob: {table: [Wax, Hen]}}

  - name: a player who can pay neither price in full pays what they can
    cards:
      - {title: Gale, type: Action, text: Each opponent must sacrifice an Animal or lose 3 gold.}
    players: {Ann: {hand: [Gale]}, Bob: {counters: {gold: 2}}}
    steps:
      - Ann plays Gale
      - expect: {Bob: {counters: {gold: 0}}}

  - name: everything is taken before anything is given back
    cards:
      - {title: Shuffle Up, type: Action, text: "Take a card from every opponent, then give each of them a card from your hand."}
    players: {Ann: {hand: [Shuffle Up]}, Bob: {hand: [Hen]}, Cy: {hand: [Goat]}}
    steps:
      - Ann plays Shuffle Up
      - Ann chooses Goat
      - expect: {Bob: {hand: [Goat]}, Cy: {hand: [Hen]}}

  - name: what a Thing is worth follows the table, and goes when it does
    cards:
      - {title: Farm, type: Thing, text: Worth 2 points for each Animal you control.}
      - {title: Rosette, type: Thing, text: Your Animals are worth an extra point each.}
    players: {Ann: {hand: [Hen], table: [Farm, Rosette, Goat]}, Bob: {hand: [Rustle]}}
    steps:
      - expect: {Ann: {score: 3}}
      - Ann plays Hen
      - expect: {Ann: {score: 6}}
      - Ann ends turn
      - Bob plays Rustle
      - Bob chooses Farm
      - expect: {Ann: {score: 2}, Bob: {score: 0}}

  - name: a Thing is worth more while something is so, and that can win the game
    rules: {target_score: 5, draw_per_turn: 0}
    cards:
      - {title: Coop, type: Thing, text: "Worth 2 points, or 5 points while you control an Animal."}
    players: {Ann: {hand: [Hen], table: [Coop]}, Bob: {}}
    steps:
      - expect: {Ann: {score: 2}}
      - Ann plays Hen
      - expect: {Ann: {score: 5}, winners: [Ann]}

  - name: one card is not both
    cards:
      - {title: Pact, type: Action, text: "You and an opponent each discard a card. If both are Things, gain 3 gold."}
    players: {Ann: {hand: [Pact, Hen]}, Bob: {}}
    steps:
      - Ann plays Pact
      - expect: {Ann: {hand: [], counters: {gold: 0}}}

  - name: a destroyed Thing was still yours
    cards:
      - {title: Claim, type: Thing, text: "Action: If one of your Things was destroyed this turn, gain 6 gold."}
      - {title: Blight, type: Thing, text: Destroy all Animals.}
    players: {Ann: {hand: [Blight], table: [Claim, Hen, Goat]}, Bob: {}}
    steps:
      - Ann plays Blight
      - Ann uses Claim
      - expect: {Ann: {counters: {gold: 6}}}

  - name: another player can tell the options apart
    cards:
      - {title: Vote, type: Action, text: The player on your left decides whether you draw a card or gain 4 gold.}
    players: {Ann: {hand: [Vote]}, Bob: {}}
    steps:
      - Ann plays Vote
      - Bob chooses gain 4 gold
      - expect: {Ann: {counters: {gold: 4}}}

  - name: a swap is off when one of its cards gets away
    cards:
      - {title: Eel, type: Thing, text: "If this would be stolen, return it to your hand instead."}
      - {title: Barter, type: Action, text: Swap one of your Things with an opponent's Thing.}
    players: {Ann: {hand: [Barter], table: [Hen]}, Bob: {table: [Eel]}}
    steps:
      - Ann plays Barter
      - expect: {Ann: {table: [Hen]}, Bob: {hand: [Eel], table: []}}

  - name: '"it" is not the other card in the same step'
    cards:
      - {title: Cuckoo, type: Thing, text: "When an opponent plays an Animal, you may swap Cuckoo with it."}
    players: {Ann: {hand: [Hen]}, Bob: {table: [Cuckoo]}}
    steps:
      - Ann plays Hen
      - Bob accepts
      - expect: {Ann: {table: [Cuckoo]}, Bob: {table: [Hen]}}

  - name: '"they" is the player who would be eliminated'
    cards:
      - {title: Mercy, type: Thing, text: "If a player would be eliminated, they gain 2 gold instead."}
      - {title: Doom, type: Action, text: Each opponent loses the game.}
    players: {Ann: {hand: [Doom], table: [Mercy]}, Bob: {}}
    steps:
      - Ann plays Doom
      - expect: {winners: [], Bob: {counters: {gold: 2}}}

  - name: a card drawn from the bottom is drawn
    cards:
      - {title: Delve, type: Action, text: Draw two cards from the bottom of the deck.}
      - {title: Scholar, type: Thing, text: "Whenever you draw a card, gain 1 gold."}
    draw_pile: [Barn, Hen, Goat]
    players: {Ann: {hand: [Delve], table: [Scholar]}, Bob: {}}
    steps:
      - Ann plays Delve
      - expect: {Ann: {hand: [Goat, Hen], counters: {gold: 2}}, draw_pile: [Barn]}

  - name: a replacement holds for the Things that are destroyed with its card
    cards:
      - {title: Heap, type: Thing, text: Things that would be destroyed are removed from the game instead.}
      - {title: Flood, type: Action, text: Destroy all Things.}
    players: {Ann: {hand: [Flood], table: [Heap, Hen]}, Bob: {table: [Goat]}}
    steps:
      - Ann plays Flood
      - expect: {Ann: {table: []}, Bob: {table: []}, discard_pile: [Flood]}

  - name: totals are not swapped if the gain is forbidden
    cards:
      - {title: Frost, type: Thing, text: Nobody can gain gold.}
      - {title: Switch, type: Action, text: Swap gold with an opponent.}
    players: {Ann: {hand: [Switch], table: [Frost]}, Bob: {counters: {gold: 5}}}
    steps:
      - Ann plays Switch
      - expect: {Ann: {counters: {gold: 0}}, Bob: {counters: {gold: 5}}}

  - name: to pay nothing is not to spend
    cards:
      - {title: Till, type: Thing, text: "Whenever you spend gold, gain 1 point."}
      - {title: Splurge, type: Action, text: Pay any amount of gold. Draw that many cards.}
    players: {Ann: {hand: [Splurge], table: [Till], counters: {gold: 2}}, Bob: {}}
    steps:
      - Ann plays Splurge
      - Ann chooses 0
      - expect: {Ann: {score: 0}}

  - name: an extra draw that you may take can be declined
    rules: {draw_per_turn: 1}
    cards:
      - {title: Lamp, type: Thing, text: You may draw an extra card each turn.}
    draw_pile: [Barn, Hen, Goat]
    players: {Ann: {}, Bob: {table: [Lamp]}}
    steps:
      - Ann ends turn
      - Bob declines
      - expect: {Bob: {hand: [Hen]}, draw_pile: [Goat]}

  - name: an "if" with a time in it is asked at that time
    cards:
      - {title: Egg, type: Thing, text: "If this is still in play after two turns, you win."}
    players: {Ann: {hand: [Egg]}, Bob: {hand: [Axe]}}
    steps:
      - Ann plays Egg
      - Ann ends turn
      - Bob plays Axe
      - Bob ends turn
      - Ann ends turn
      - Bob ends turn
      - expect: {winners: []}

  - name: every player's choice is spared
    cards:
      - {title: Ark, type: Action, text: Each player chooses a Thing they control. Destroy all other Things.}
    players: {Ann: {hand: [Ark], table: [Hen, Barn]}, Bob: {table: [Goat, Well]}}
    steps:
      - Ann plays Ark
      - Ann chooses Hen
      - Bob chooses Goat
      - expect: {Ann: {table: [Hen]}, Bob: {table: [Goat]}}

  - name: it is the subject's own draw that is replaced
    cards:
      - {title: Toll, type: Thing, text: Opponents gain 1 gold instead of drawing a card.}
    draw_pile: [Hen, Goat, Barn]
    players: {Ann: {hand: [Study]}, Bob: {table: [Toll]}}
    steps:
      - Ann plays Study
      - expect: {Ann: {hand: [], counters: {gold: 2}}}

  - name: a card speaks to the player who gets it
    cards:
      - {title: Prize, type: Thing, text: "When you gain control of this, gain 2 gold."}
    players: {Ann: {hand: [Rustle]}, Bob: {table: [Prize]}}
    steps:
      - Ann plays Rustle
      - expect: {Ann: {counters: {gold: 2}}, Bob: {counters: {gold: 0}}}

  - name: the owner of this card, once it is stolen, is who had it
    cards:
      - {title: Pigeon, type: Thing, text: "When this is stolen, its owner gains 2 gold. Return it to its owner's hand."}
    players: {Ann: {hand: [Rustle]}, Bob: {table: [Pigeon]}}
    steps:
      - Ann plays Rustle
      - expect: {Ann: {hand: [], table: []}, Bob: {hand: [Pigeon], counters: {gold: 2}}}

  - name: a swap does not put an Action on the table
    cards:
      - {title: Switch, type: Action, text: Swap one of your Things with the top card of the deck.}
    draw_pile: [Axe]
    players: {Ann: {hand: [Switch], table: [Hen]}, Bob: {}}
    steps:
      - Ann plays Switch
      - expect: {Ann: {table: [Hen]}, draw_pile: [Axe]}

  - name: '"that opponent" is the victim'
    cards:
      - {title: Insurer, type: Thing, text: "Whenever a player steals a Thing from an opponent, that opponent gains 2 gold."}
    players: {Ann: {hand: [Rustle], table: [Insurer]}, Bob: {table: [Hen]}}
    steps:
      - Ann plays Rustle
      - Ann chooses Hen
      - expect: {Ann: {counters: {gold: 0}}, Bob: {counters: {gold: 2}}}

  - name: the richest and the poorest are found before either is changed
    cards:
      - {title: Tithe, type: Action, text: The player with the most gold loses 3 gold and the player with the least gold gains 3 gold.}
    players: {Ann: {hand: [Tithe], counters: {gold: 3}}, Bob: {counters: {gold: 1}}}
    steps:
      - Ann plays Tithe
      - expect: {Ann: {counters: {gold: 0}}, Bob: {counters: {gold: 4}}}

  - name: each player's other Things are those that they did not choose
    cards:
      - {title: Ark, type: Action, text: Each player chooses a Thing they control. Destroy the rest.}
    players: {Ann: {hand: [Ark], table: [Hen, Barn]}, Bob: {table: [Goat, Well]}}
    steps:
      - Ann plays Ark
      - Ann chooses Hen
      - Bob chooses Goat
      - expect: {Ann: {table: [Hen]}, Bob: {table: [Goat]}}

  - name: an amount for each player is worked out before anyone acts
    cards:
      - {title: Level, type: Action, text: Each player loses gold equal to your gold.}
    players: {Ann: {hand: [Level], counters: {gold: 2}}, Bob: {counters: {gold: 5}}}
    steps:
      - Ann plays Level
      - expect: {Ann: {counters: {gold: 0}}, Bob: {counters: {gold: 3}}}

  - name: a card for an empty hand can be your last
    cards:
      - {title: Refill, type: Action, text: Play only if you have no cards in hand. Gain 2 gold.}
    players: {Ann: {hand: [Refill]}, Bob: {}}
    steps:
      - Ann plays Refill
      - expect: {Ann: {counters: {gold: 2}}}

  - name: a Thing that is cancelled and put away was never destroyed
    cards:
      - {title: Egg, type: Thing, text: "When this is destroyed, gain 3 gold."}
      - {title: Veto, type: Action, text: "Play when an opponent plays a Thing. Cancel it and put it into the discard pile."}
      - {title: Rebuff, type: Action, text: "Play when an opponent plays a Thing. Cancel it and return it to its owner's hand."}
    players: {Ann: {hand: [Egg]}, Bob: {hand: [Veto, Hen]}, Cy: {hand: [Rebuff]}}
    steps:
      - Ann plays Egg
      - Bob plays Veto
      - expect: {Ann: {table: [], counters: {gold: 0}}}
      - Ann ends turn
      - Bob plays Hen
      - Cy plays Rebuff
      - expect: {Bob: {hand: [Hen], table: []}, Cy: {hand: []}}

  - name: a card's last counter is the last of its own kind
    cards:
      - {title: Candle, type: Thing, text: "Comes into play with 1 wax counter. At the end of your turn, remove a wax counter from this. When the last one is removed, gain 4 gold."}
      - {title: Smear, type: Action, text: Put a mud counter on a Thing.}
    players: {Ann: {hand: [Candle, Smear]}, Bob: {}}
    steps:
      - Ann plays Candle
      - Ann plays Smear
      - Ann ends turn
      - expect: {Ann: {counters: {gold: 4}}}

  - name: turns are counted, and can be answered, with no card in play
    cards:
      - {title: Patience, type: Thing, text: "You can't play this on your first turn."}
      - {title: Early Bird, type: Action, text: "Play when an opponent starts a turn. Gain 1 gold."}
    players: {Ann: {hand: [Patience, Early Bird]}, Bob: {}}
    steps:
      - Ann ends turn
      - Ann plays Early Bird
      - Bob ends turn
      - Ann plays Patience
      - expect: {Ann: {table: [Patience], counters: {gold: 1}}}

  - name: an option is called by its own words
    cards:
      - {title: Toll, type: Action, text: "Each opponent chooses one: they lose 3 points; or you gain 2 gold."}
    players: {Ann: {hand: [Toll]}, Bob: {}}
    steps:
      - Ann plays Toll
      - Bob chooses they lose 3 points
      - expect: {Bob: {score: -3}}

  - name: of the two highest cards, only a tie for second is a choice
    cards:
      - {title: Tower, type: Thing, value: 5}
      - {title: Shed, type: Thing, value: 3}
      - {title: Hut, type: Thing, value: 3}
      - {title: Levy, type: Action, text: Destroy the two highest Things.}
    players: {Ann: {hand: [Levy], table: [Hen, Shed]}, Bob: {table: [Tower, Hut]}}
    steps:
      - Ann plays Levy
      - Ann chooses Hut
      - expect: {Ann: {table: [Hen, Shed]}, Bob: {table: []}}

  - name: a card that is safe still counts among the two newest
    cards:
      - {title: Rock, type: Thing, text: This can't be destroyed.}
      - {title: Recall, type: Action, text: Destroy your two newest Things.}
    players: {Ann: {hand: [Recall], table: [Hen, Goat, Rock]}, Bob: {table: [Barn]}}
    steps:
      - Ann plays Recall
      - expect: {Ann: {table: [Hen, Rock]}, Bob: {table: [Barn]}}

  - name: an X that two clauses share is counted once
    cards:
      - {title: Churn, type: Action, text: "Discard X cards, then gain X gold, where X is the number of cards in your hand."}
    players: {Ann: {hand: [Churn, Hen, Goat]}, Bob: {}}
    steps:
      - Ann plays Churn
      - expect: {Ann: {hand: [], counters: {gold: 2}}}

  - name: nobody passes on what they have just been passed
    cards:
      - {title: Draft, type: Action, text: Each player keeps one card and passes the rest of their hand to the left.}
    players: {Ann: {hand: [Draft, Hen, Goat]}, Bob: {hand: [Barn, Well]}}
    steps:
      - Ann plays Draft
      - Ann chooses Hen
      - Bob chooses Barn
      - expect: {Ann: {hand: [Hen, Well]}, Bob: {hand: [Barn, Goat]}}

  - name: a Thing that is named cannot be an Action
    cards:
      - {title: Warrant, type: Action, text: Name a Thing. Each opponent discards all cards with that name.}
    players: {Ann: {hand: [Warrant]}, Bob: {hand: [Hen, Axe]}}
    steps:
      - Ann plays Warrant
      - illegal: Ann chooses Axe
      - Ann chooses Hen
      - expect: {Bob: {hand: [Axe]}}

  - name: a ban with an "instead" can be aimed at
    cards:
      - {title: Decoy, type: Thing, text: "This can't be destroyed. Instead, the player who would have destroyed it loses 2 points."}
    players: {Ann: {hand: [Axe]}, Bob: {table: [Decoy]}}
    steps:
      - Ann plays Axe
      - expect: {Ann: {score: -2}, Bob: {table: [Decoy]}}

  - name: a card that is kept is not discarded
    cards:
      - {title: Miser, type: Thing, text: "Whenever you would discard a Thing, keep it instead."}
      - {title: Spill, type: Action, text: Discard your hand.}
    players: {Ann: {hand: [Spill, Hen, Axe], table: [Miser]}, Bob: {}}
    steps:
      - Ann plays Spill
      - expect: {Ann: {hand: [Hen]}}

  - name: as many cards come back as were given
    cards:
      - {title: Barter, type: Action, text: Swap up to 2 of your cards for as many cards held by another player.}
    players: {Ann: {hand: [Barter, Hen, Goat]}, Bob: {hand: [Barn, Barn, Barn]}}
    steps:
      - Ann plays Barter
      - Ann chooses Hen
      - Ann declines
      - expect: {Ann: {hand: [Goat, Barn]}, Bob: {hand: [Barn, Barn, Hen]}}

  - name: what a player has in a hand that is seen is not what they have in play
    cards:
      - {title: Audit, type: Action, text: Look at an opponent's hand. Gain 1 gold for every Animal they have in it.}
    players: {Ann: {hand: [Audit]}, Bob: {hand: [Hen, Goat, Axe], table: [Hen]}}
    steps:
      - Ann plays Audit
      - expect: {Ann: {counters: {gold: 2}}}

  - name: a bonus for each counter does not pile up
    cards:
      - {title: Vine, type: Thing, value: 1, text: "Whenever you gain gold, put a counter on this. It's worth 1 more for each counter on it."}
    players: {Ann: {hand: [Wages], table: [Vine, Well]}, Bob: {}}
    steps:
      - Ann plays Wages
      - Ann ends turn
      - Bob ends turn
      - Ann uses Well
      - expect: {stats: {Vine: {value: 3}}}

  - name: cards are passed round together between what comes before and after
    cards:
      - {title: Relay, type: Action, text: "Each player draws a card, passes their hand to the left, and then draws a card."}
    players: {Ann: {hand: [Relay, Hen]}, Bob: {hand: [Barn]}}
    draw_pile: [Axe, Shoo, Mug, Study]
    steps:
      - Ann plays Relay
      - expect: {Ann: {hand: [Barn, Shoo, Mug]}, Bob: {hand: [Hen, Axe, Study]}}

  - name: what is said of any player who fits is done to each
    cards:
      - {title: Tithe, type: Action, text: "If a player has at least 5 gold, steal 2 gold from them."}
    players: {Ann: {hand: [Tithe]}, Bob: {counters: {gold: 5}}, Cy: {counters: {gold: 6}}, Di: {counters: {gold: 4}}}
    steps:
      - Ann plays Tithe
      - expect: {Ann: {counters: {gold: 4}}, Bob: {counters: {gold: 3}}, Cy: {counters: {gold: 4}}, Di: {counters: {gold: 4}}}

  - name: what a player already has is what they had before the step
    cards:
      - {title: Bonus, type: Action, text: "Gain 5 gold. If you already have 5 or more gold, gain 1 point."}
    players: {Ann: {hand: [Bonus]}, Bob: {hand: [Bonus], counters: {gold: 5}}}
    steps:
      - Ann plays Bonus
      - Ann ends turn
      - Bob plays Bonus
      - expect: {Ann: {score: 0}, Bob: {score: 1}}

  - name: all of a kind are swapped even if one side has none
    cards:
      - {title: Fair, type: Action, text: Trade all your Animals for all of target opponent's Animals.}
    players: {Ann: {hand: [Fair], table: [Barn]}, Bob: {table: [Hen, Goat, Well]}}
    steps:
      - Ann plays Fair
      - expect: {Ann: {table: [Barn, Hen, Goat]}, Bob: {table: [Well]}}
