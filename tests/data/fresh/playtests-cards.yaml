# Playtests of freshly worded cards; model-written, without a look at the grammar.
game: dvorak
rules: {draw_per_turn: 0}
counters: [gold, mana]
cards:
  - {title: Axe, type: Thing}
  - {title: Bell, type: Thing}
  - {title: Cup, type: Thing}
  - {title: Desk, type: Thing}
  - {title: Egg, type: Thing}
  - {title: Cat, type: Thing - Animal, value: 2}
  - {title: Ox, type: Thing - Animal, value: 5}
  - {title: Mill, type: Thing - Building, value: 4}
  - {title: Clap, type: Action, text: "Gain 1 point."}
  - {title: Zap, type: Action, text: "Destroy a Thing."}
  - {title: Nab, type: Action, text: "Gain control of a Thing."}
  - {title: Study, type: Action, text: "Draw two cards."}
  - {title: Nudge, type: Action, text: "Target opponent discards a card."}
  - {title: Veto, type: Action, text: "Cancel an Action."}

playtests:
  - name: "Its controller is whoever had the destroyed Thing"
    cards:
      - {title: Buyout, type: Action, text: "Destroy any Thing. Its controller gains points equal to its value."}
    players:
      Ann: {hand: [Buyout], table: [Cat]}
      Bob: {table: [Ox, Mill]}
    steps:
      - Ann plays Buyout
      - Ann chooses Ox
      - expect: {Ann: {score: 0}, Bob: {table: [Mill], score: 5}}

  - name: "They stays the one chosen opponent over three sentences"
    cards:
      - {title: Mugging, type: Action, text: "Pick an opponent. They lose 2 points. Then they draw a card."}
    players:
      Ann: {hand: [Mugging]}
      Bob: {}
      Cal: {score: 1}
    draw_pile: [Axe, Bell]
    steps:
      - Ann plays Mugging
      - Ann chooses Cal
      - expect: {Ann: {hand: []}, Bob: {score: 0, hand: []}, Cal: {score: -1, hand: [Axe]}}

  - name: "They continues each opponent"
    cards:
      - {title: Reshuffle, type: Action, text: "Each opponent discards a card. They then gain 2 points."}
    players:
      Ann: {hand: [Reshuffle, Egg]}
      Bob: {hand: [Axe, Bell]}
      Cal: {hand: [Cup, Desk]}
    steps:
      - Ann plays Reshuffle
      - Bob chooses Axe
      - Cal chooses Desk
      - expect: {Ann: {hand: [Egg], score: 0}, Bob: {hand: [Bell], score: 2}, Cal: {hand: [Cup], score: 2}}

  - name: "It is the stolen Thing"
    cards:
      - {title: Poach, type: Action, text: "Steal a Thing from an opponent. If it is an Animal, gain 3 points."}
    players:
      Ann: {hand: [Poach]}
      Bob: {hand: [Poach], table: [Cat, Mill]}
    steps:
      - Ann plays Poach
      - Ann chooses Mill
      - expect: {Ann: {table: [Mill], score: 0}}
      - Ann ends turn
      - Bob plays Poach
      - expect: {Bob: {table: [Cat, Mill], score: 0}}

  - name: "It is the revealed card, and otherwise takes the other branch"
    cards:
      - {title: Fishing, type: Action, text: "Reveal the top card of the deck. If it is an Action, put it in your hand. Otherwise, put it into play."}
    players:
      Ann: {hand: [Fishing]}
      Bob: {hand: [Fishing]}
    draw_pile: [Clap, Ox, Egg]
    steps:
      - Ann plays Fishing
      - Ann ends turn
      - Bob plays Fishing
      - expect: {Ann: {hand: [Clap], table: []}, Bob: {hand: [], table: [Ox]}, draw_pile: [Egg]}

  - name: "If covers one sentence only"
    cards:
      - {title: Rent, type: Action, text: "If you control a Building, gain 3 gold. Draw a card."}
    players:
      Ann: {hand: [Rent]}
      Bob: {table: [Mill]}
    draw_pile: [Axe, Bell]
    steps:
      - Ann plays Rent
      - expect: {Ann: {hand: [Axe], counters: {gold: 0}}}

  - name: "If covers both halves of its sentence"
    cards:
      - {title: Harvest, type: Action, text: "If you have an Animal in play, gain 2 points and draw a card."}
    players:
      Ann: {hand: [Harvest]}
      Bob: {hand: [Harvest], table: [Cat]}
    draw_pile: [Axe, Bell]
    steps:
      - Ann plays Harvest
      - Ann ends turn
      - Bob plays Harvest
      - expect: {Ann: {hand: [], score: 0}, Bob: {hand: [Axe], score: 2}}

  - name: "Otherwise does not run when the first branch undoes its own condition"
    cards:
      - {title: Splurge, type: Action, text: "If you have 3 or more gold, lose 3 gold. Otherwise, lose 5 points."}
    players:
      Ann: {hand: [Splurge], counters: {gold: 4}}
      Bob: {}
    steps:
      - Ann plays Splurge
      - expect: {Ann: {score: 0, counters: {gold: 1}}}

  - name: "If you do and if you don't"
    cards:
      - {title: Offering, type: Action, text: "You may sacrifice a Thing. If you do, gain 4 points. If you don't, lose 1 point."}
    players:
      Ann: {hand: [Offering], table: [Axe, Bell]}
      Bob: {hand: [Offering], table: [Cup]}
    steps:
      - Ann plays Offering
      - Ann accepts
      - Ann chooses Bell
      - Ann ends turn
      - Bob plays Offering
      - Bob declines
      - expect: {Ann: {table: [Axe], score: 4}, Bob: {table: [Cup], score: -1}}

  - name: "Unless is not offered to a player who cannot pay"
    cards:
      - {title: Levy, type: Action, text: "Every opponent loses 3 points unless they pay 2 gold."}
    players:
      Ann: {hand: [Levy]}
      Bob: {counters: {gold: 1}}
      Cal: {counters: {gold: 2}}
    steps:
      - Ann plays Levy
      - Cal accepts
      - expect: {Ann: {score: 0}, Bob: {score: -3, counters: {gold: 1}}, Cal: {score: 0, counters: {gold: 0}}}

  - name: "If they can't"
    cards:
      - {title: Bailiff, type: Action, text: "Target opponent sacrifices a Building. If they can't, you gain 2 points."}
    players:
      Ann: {hand: [Bailiff], table: [Mill]}
      Bob: {table: [Axe]}
    steps:
      - Ann plays Bailiff
      - expect: {Ann: {table: [Mill], score: 2}, Bob: {table: [Axe], score: 0}}

  - name: "Each player counts their own Things"
    cards:
      - {title: Show Day, type: Action, text: "Everyone scores 2 points for every Animal they have in play."}
    players:
      Ann: {hand: [Show Day], table: [Cat]}
      Bob: {table: [Cat, Ox, Mill]}
      Cal: {table: [Axe]}
    steps:
      - Ann plays Show Day
      - expect: {Ann: {score: 2}, Bob: {score: 4}, Cal: {score: 0}}

  - name: "Each player chooses in turn order from the one who played"
    cards:
      - {title: Austerity, type: Action, text: "All players must destroy one of their own Things."}
    players:
      Ann: {table: [Axe, Bell]}
      Bob: {hand: [Austerity], table: [Cup, Desk]}
      Cal: {table: [Cat, Ox]}
    steps:
      - Ann ends turn
      - Bob plays Austerity
      - illegal: Ann chooses Axe
      - Bob chooses Cup
      - Cal chooses Ox
      - Ann chooses Axe
      - expect: {Ann: {table: [Bell]}, Bob: {table: [Desk]}, Cal: {table: [Cat]}}

  - name: "Each player may, one at a time"
    cards:
      - {title: Free Samples, type: Action, text: "Each player may draw a card."}
    players:
      Ann: {hand: [Free Samples]}
      Bob: {}
      Cal: {}
    draw_pile: [Axe, Bell, Cup]
    steps:
      - Ann plays Free Samples
      - Ann accepts
      - Bob declines
      - Cal accepts
      - expect: {Ann: {hand: [Axe]}, Bob: {hand: []}, Cal: {hand: [Bell]}}

  - name: "A filter on each player"
    cards:
      - {title: Dole, type: Action, text: "Each player who controls no Things gains 2 gold."}
    players:
      Ann: {hand: [Dole]}
      Bob: {table: [Axe]}
      Cal: {}
    steps:
      - Ann plays Dole
      - expect: {Ann: {counters: {gold: 2}}, Bob: {counters: {gold: 0}}, Cal: {counters: {gold: 2}}}

  - name: "Hands pass left all at once"
    cards:
      - {title: Carousel, type: Action, text: "Each player hands their entire hand to the player on their left."}
    players:
      Ann: {hand: [Carousel, Axe]}
      Bob: {hand: [Bell, Cup]}
      Cal: {}
    steps:
      - Ann plays Carousel
      - expect: {Ann: {hand: []}, Bob: {hand: [Axe]}, Cal: {hand: [Bell, Cup]}}

  - name: "You break a tie for the most"
    cards:
      - {title: Envy, type: Action, text: "Whoever has the most points loses 3 of them."}
    players:
      Ann: {hand: [Envy], score: 2}
      Bob: {score: 6}
      Cal: {score: 6}
    steps:
      - Ann plays Envy
      - illegal: Ann chooses Ann
      - Ann chooses Cal
      - expect: {Ann: {score: 2}, Bob: {score: 6}, Cal: {score: 3}}

  - name: "The Action being played is not in hand when hands are compared"
    cards:
      - {title: Charity, type: Action, text: "The player with the fewest cards in hand draws two cards."}
    players:
      Ann: {hand: [Charity, Axe]}
      Bob: {hand: [Bell, Cup]}
    draw_pile: [Desk, Egg, Cat]
    steps:
      - Ann plays Charity
      - expect: {Ann: {hand: [Axe, Desk, Egg]}, Bob: {hand: [Bell, Cup]}}

  - name: "A tie is not more"
    cards:
      - {title: Gloat, type: Action, text: "If you have more gold than every other player, gain 5 points."}
    players:
      Ann: {hand: [Gloat], counters: {gold: 3}}
      Bob: {counters: {gold: 3}}
      Cal: {}
    steps:
      - Ann plays Gloat
      - expect: {Ann: {score: 0}}

  - name: "Counters stop at zero and scores do not"
    cards:
      - {title: Ruin, type: Action, text: "An opponent loses 3 gold and 3 points."}
    players:
      Ann: {hand: [Ruin]}
      Bob: {score: 1, counters: {gold: 1}}
    steps:
      - Ann plays Ruin
      - expect: {Bob: {score: -2, counters: {gold: 0}}}

  - name: "Stealing gold takes only what is there"
    cards:
      - {title: Pilfer, type: Action, text: "Steal 4 gold from another player."}
    players:
      Ann: {hand: [Pilfer]}
      Bob: {counters: {gold: 3}}
    steps:
      - Ann plays Pilfer
      - expect: {Ann: {counters: {gold: 3}}, Bob: {counters: {gold: 0}}}

  - name: "A cost must be payable in full"
    cards:
      - {title: Forge, type: Thing, text: "Action: Spend 3 mana to gain 5 points."}
    players:
      Ann: {table: [Forge], counters: {mana: 2}}
      Bob: {table: [Forge], counters: {mana: 4}}
    steps:
      - illegal: Ann uses Forge
      - Ann ends turn
      - Bob uses Forge
      - expect: {Ann: {score: 0, counters: {mana: 2}}, Bob: {score: 5, counters: {mana: 1}}}

  - name: "A discard cost needs both cards"
    cards:
      - {title: Catapult, type: Thing, text: "Action: Discard 2 cards to destroy an Animal."}
    players:
      Ann: {hand: [Axe], table: [Catapult, Cat, Ox]}
      Bob: {hand: [Bell, Cup, Desk], table: [Catapult]}
    steps:
      - illegal: Ann uses Catapult
      - Ann ends turn
      - Bob uses Catapult
      - Bob chooses Bell
      - Bob chooses Desk
      - Bob chooses Ox
      - expect: {Ann: {table: [Catapult, Cat]}, Bob: {hand: [Cup]}}

  - name: "Then is not a cost"
    cards:
      - {title: Rummage, type: Action, text: "Discard two cards, then gain 3 points."}
    players:
      Ann: {hand: [Rummage]}
      Bob: {}
    steps:
      - Ann plays Rummage
      - expect: {Ann: {score: 3}}

  - name: "An ability works the turn it arrives and takes the Action"
    cards:
      - {title: Kiosk, type: Thing, text: "Action: You get 2 gold."}
    players:
      Ann: {hand: [Kiosk, Clap]}
      Bob: {}
    steps:
      - Ann plays Kiosk
      - expect: {Ann: {counters: {gold: 0}}}
      - Ann uses Kiosk
      - illegal: Ann plays Clap
      - illegal: Ann uses Kiosk
      - expect: {Ann: {counters: {gold: 2}}}

  - name: "A sentence continues the ability before it"
    cards:
      - {title: Press, type: Thing, text: "Action: Gain 1 gold. Draw a card."}
    players:
      Ann: {hand: [Press]}
      Bob: {}
    draw_pile: [Axe, Bell]
    steps:
      - Ann plays Press
      - expect: {Ann: {hand: []}}
      - Ann uses Press
      - expect: {Ann: {hand: [Axe], counters: {gold: 1}}}

  - name: "A once a turn ability is not an Action"
    cards:
      - {title: Mint, type: Thing, text: "Once each turn, you may pay 1 mana to gain 2 gold."}
    players:
      Ann: {hand: [Clap], table: [Mint], counters: {mana: 3}}
      Bob: {}
    steps:
      - Ann uses Mint
      - illegal: Ann uses Mint
      - Ann plays Clap
      - expect: {Ann: {score: 1, counters: {mana: 2, gold: 2}}}

  - name: "A bare command on a Thing happens once, and not on theft"
    cards:
      - {title: Medal, type: Thing, text: "Score 4 points."}
    players:
      Ann: {hand: [Medal]}
      Bob: {hand: [Nab]}
    steps:
      - Ann plays Medal
      - Ann ends turn
      - Bob plays Nab
      - Bob ends turn
      - expect: {Ann: {score: 4, table: []}, Bob: {score: 0, table: [Medal]}}

  - name: "A Thing put into play arrives and uses no allowance"
    cards:
      - {title: Raise, type: Action, text: "Put a Thing from the discard pile into play."}
      - {title: Bugle, type: Thing, text: "When this comes into play, you gain 2 points."}
    players:
      Ann: {hand: [Raise, Axe]}
      Bob: {}
    discard_pile: [Bugle, Cup, Clap]
    steps:
      - Ann plays Raise
      - illegal: Ann chooses Clap
      - Ann chooses Bugle
      - Ann plays Axe
      - expect: {Ann: {table: [Bugle, Axe], score: 2}}

  - name: "An Action cannot fetch itself"
    cards:
      - {title: Recall, type: Action, text: "Return an Action card from the discard pile to your hand."}
    players:
      Ann: {hand: [Recall]}
      Bob: {}
    discard_pile: [Axe]
    steps:
      - Ann plays Recall
      - expect: {Ann: {hand: []}, discard_pile: [Axe, Recall]}

  - name: "The pile is rebuilt without the card being resolved"
    cards:
      - {title: Gulp, type: Action, text: "Take three cards from the deck."}
    players:
      Ann: {hand: [Gulp]}
      Bob: {}
    draw_pile: [Axe]
    discard_pile: [Bell]
    steps:
      - Ann plays Gulp
      - expect: {Ann: {hand: [Axe, Bell]}, draw_pile: [], discard_pile: [Gulp]}

  - name: "Returning is not destroying"
    cards:
      - {title: Vase, type: Thing, text: "When Vase is destroyed, you lose 4 points."}
      - {title: Gust, type: Action, text: "Send a Thing back to its controller's hand."}
    players:
      Ann: {hand: [Gust], table: [Axe]}
      Bob: {table: [Vase]}
    steps:
      - Ann plays Gust
      - Ann chooses Vase
      - expect: {Bob: {hand: [Vase], table: [], score: 0}}

  - name: "Sacrificing is destroying"
    cards:
      - {title: Urn, type: Thing, text: "If this Thing is destroyed, gain 3 points."}
      - {title: Pyre, type: Action, text: "Sacrifice one of your Things and gain 1 mana."}
    players:
      Ann: {hand: [Pyre], table: [Urn, Axe]}
      Bob: {}
    steps:
      - Ann plays Pyre
      - Ann chooses Urn
      - expect: {Ann: {table: [Axe], score: 3, counters: {mana: 1}}}

  - name: "Destroy all includes its source and spares the indestructible"
    cards:
      - {title: Bomb, type: Thing, text: "Action: Destroy every Thing in play."}
      - {title: Rock, type: Thing, text: "Rock cannot be destroyed."}
    players:
      Ann: {table: [Bomb, Axe]}
      Bob: {table: [Rock, Cat]}
    steps:
      - Ann uses Bomb
      - expect: {Ann: {table: []}, Bob: {table: [Rock]}, discard_pile: [Bomb, Axe, Cat]}

  - name: "Destroy all is simultaneous, so a dying protector still protects"
    cards:
      - {title: Fence, type: Thing, text: "Animals you control can't be destroyed."}
      - {title: Quake, type: Action, text: "Destroy all Things on the table."}
    players:
      Ann: {hand: [Quake], table: [Ox]}
      Bob: {table: [Fence, Cat]}
    steps:
      - Ann plays Quake
      - expect: {Ann: {table: []}, Bob: {table: [Cat]}}

  - name: "A protected Thing cannot be chosen"
    cards:
      - {title: Moat, type: Thing, text: "Your other Things cannot be destroyed."}
    players:
      Ann: {hand: [Zap], table: [Axe]}
      Bob: {table: [Moat, Mill]}
    steps:
      - Ann plays Zap
      - illegal: Ann chooses Mill
      - Ann chooses Moat
      - expect: {Bob: {table: [Mill]}}

  - name: "Count only what was really destroyed"
    cards:
      - {title: Murrain, type: Action, text: "Destroy all Animals and gain 1 gold for each Thing destroyed this way."}
      - {title: Tortoise, type: Thing - Animal, text: "This can't be destroyed."}
    players:
      Ann: {hand: [Murrain], table: [Cat]}
      Bob: {table: [Ox, Tortoise, Mill]}
    steps:
      - Ann plays Murrain
      - expect: {Ann: {table: [], counters: {gold: 2}}, Bob: {table: [Tortoise, Mill]}}

  - name: "Draw triggers fire once a card"
    cards:
      - {title: Scribe, type: Thing, text: "Every time an opponent draws a card, you gain 1 gold."}
    players:
      Ann: {hand: [Study], table: [Scribe]}
      Bob: {table: [Scribe]}
    draw_pile: [Axe, Bell, Cup]
    steps:
      - Ann plays Study
      - expect: {Ann: {counters: {gold: 0}}, Bob: {counters: {gold: 2}}}

  - name: "Triggers wait for the effect to finish"
    cards:
      - {title: Seed Pod, type: Thing, text: "When this is destroyed, draw a card."}
      - {title: Purge, type: Action, text: "Destroy a Thing, then discard your hand."}
    players:
      Ann: {hand: [Purge, Axe], table: [Seed Pod, Bell]}
      Bob: {}
    draw_pile: [Cup, Desk]
    steps:
      - Ann plays Purge
      - Ann chooses Seed Pod
      - expect: {Ann: {hand: [Cup]}, discard_pile: [Seed Pod, Axe, Purge]}

  - name: "Triggers run in turn order from the active player"
    cards:
      - {title: Crow, type: Thing, text: "Whenever an Animal is destroyed, draw a card."}
    players:
      Ann: {table: [Crow, Cat]}
      Bob: {hand: [Zap], table: [Crow]}
      Cal: {table: [Crow]}
    draw_pile: [Axe, Bell, Cup]
    steps:
      - Ann ends turn
      - Bob plays Zap
      - Bob chooses Cat
      - expect: {Bob: {hand: [Axe]}, Cal: {hand: [Bell]}, Ann: {hand: [Cup]}}

  - name: "One player's triggers run in order of arrival"
    cards:
      - {title: Adder, type: Thing, text: "At the end of your turn, score 3 points."}
      - {title: Doubler, type: Thing, text: "At the end of your turn, double your score."}
    players:
      Ann: {hand: [Adder], table: [Doubler], score: 1}
      Bob: {}
    steps:
      - Ann plays Adder
      - Ann ends turn
      - expect: {Ann: {score: 5}}

  - name: "That player is the one who set off the trigger"
    cards:
      - {title: Turnpike, type: Thing, text: "Whenever another player plays a Thing, that player gives you 1 gold."}
    players:
      Ann: {hand: [Axe], table: [Turnpike]}
      Bob: {hand: [Bell], counters: {gold: 2}}
      Cal: {counters: {gold: 2}}
    steps:
      - Ann plays Axe
      - Ann ends turn
      - Bob plays Bell
      - expect: {Ann: {counters: {gold: 1}}, Bob: {counters: {gold: 1}}, Cal: {counters: {gold: 2}}}

  - name: "An ability counts as an Action for triggers"
    cards:
      - {title: Critic, type: Thing, text: "Each time an opponent plays an Action, gain 2 points."}
      - {title: Pump, type: Thing, text: "Action: Gain 1 mana."}
    players:
      Ann: {table: [Pump]}
      Bob: {table: [Critic]}
    steps:
      - Ann uses Pump
      - expect: {Ann: {counters: {mana: 1}}, Bob: {score: 2}}

  - name: "End of turn triggers come before the hand limit"
    cards:
      - {title: Postbox, type: Thing, text: "As your turn ends, draw a card."}
    players:
      Ann: {hand: [Axe, Axe, Axe, Bell, Bell], table: [Postbox]}
      Bob: {}
    draw_pile: [Cup, Desk]
    steps:
      - Ann ends turn
      - Ann chooses Cup
      - expect: {Ann: {hand_size: 5}, discard_pile: [Cup], turn: Bob}

  - name: "Start of turn triggers come before the draw"
    cards:
      - {title: Beggar, type: Thing, text: "At the beginning of your turn, if your hand is empty, gain 3 points."}
    rules: {draw_per_turn: 1}
    players:
      Ann: {table: [Beggar]}
      Bob: {}
    draw_pile: [Axe, Bell, Cup]
    steps:
      - expect: {Ann: {score: 3, hand: [Axe]}}
      - Ann ends turn
      - Bob ends turn
      - expect: {Ann: {score: 3, hand: [Axe, Cup]}}

  - name: "Each turn on a draw means yours"
    cards:
      - {title: Gazette, type: Thing, text: "Draw an extra card every turn."}
    rules: {draw_per_turn: 1}
    players:
      Ann: {table: [Gazette]}
      Bob: {}
    draw_pile: [Axe, Bell, Cup, Desk, Egg]
    steps:
      - Ann ends turn
      - expect: {Ann: {hand: [Axe, Bell]}, Bob: {hand: [Cup]}}

  - name: "A skipped turn fires no triggers"
    cards:
      - {title: Lullaby, type: Action, text: "Choose an opponent to miss their next turn."}
      - {title: Farm, type: Thing, text: "At the start of your turn, get 1 gold."}
    players:
      Ann: {hand: [Lullaby]}
      Bob: {table: [Farm]}
    steps:
      - Ann plays Lullaby
      - Ann ends turn
      - expect: {turn: Ann, Bob: {counters: {gold: 0}}}
      - Ann ends turn
      - expect: {turn: Bob, Bob: {counters: {gold: 1}}}

  - name: "An extra turn brings fresh allowances, once"
    cards:
      - {title: Encore, type: Action, text: "You take another turn after this one."}
    players:
      Ann: {hand: [Encore, Clap]}
      Bob: {}
    steps:
      - Ann plays Encore
      - illegal: Ann plays Clap
      - Ann ends turn
      - Ann plays Clap
      - Ann ends turn
      - expect: {turn: Bob, Ann: {score: 1}}

  - name: "Protection until your next turn ends as it starts"
    cards:
      - {title: Truce, type: Action, text: "Until your next turn, Animals can't be destroyed."}
    players:
      Ann: {hand: [Truce, Zap], table: [Cat, Axe, Bell]}
      Bob: {hand: [Zap]}
    steps:
      - Ann plays Truce
      - Ann ends turn
      - Bob plays Zap
      - illegal: Bob chooses Cat
      - Bob chooses Axe
      - Bob ends turn
      - Ann plays Zap
      - Ann chooses Cat
      - expect: {Ann: {table: [Bell]}}

  - name: "A ban for their next turn lasts just that turn and covers abilities"
    cards:
      - {title: Hush, type: Action, text: "Target opponent may not play Actions on their next turn."}
      - {title: Pump, type: Thing, text: "Action: Gain 1 mana."}
    players:
      Ann: {hand: [Hush]}
      Bob: {hand: [Clap, Axe], table: [Pump]}
    steps:
      - Ann plays Hush
      - Ann ends turn
      - illegal: Bob plays Clap
      - illegal: Bob uses Pump
      - Bob plays Axe
      - Bob ends turn
      - Ann ends turn
      - Bob plays Clap
      - expect: {Bob: {score: 1}}

  - name: "A borrowed Thing goes home"
    cards:
      - {title: Loan, type: Action, text: "Until end of turn, gain control of an opponent's Thing."}
    players:
      Ann: {hand: [Loan]}
      Bob: {table: [Ox, Mill]}
    steps:
      - Ann plays Loan
      - Ann chooses Ox
      - expect: {Ann: {table: [Ox]}}
      - Ann ends turn
      - expect: {Ann: {table: []}, Bob: {table: [Ox, Mill]}}

  - name: "An unused extra play does not carry over"
    cards:
      - {title: Overtime, type: Action, text: "This turn you may play one more Thing."}
    players:
      Ann: {hand: [Overtime, Axe, Bell, Cup]}
      Bob: {}
    steps:
      - Ann plays Overtime
      - Ann plays Axe
      - Ann ends turn
      - Bob ends turn
      - Ann plays Bell
      - illegal: Ann plays Cup
      - expect: {Ann: {table: [Axe, Bell]}}

  - name: "A delayed effect happens once"
    cards:
      - {title: Bond, type: Action, text: "At the start of your next turn, gain 4 gold."}
    players:
      Ann: {hand: [Bond]}
      Bob: {}
    steps:
      - Ann plays Bond
      - Ann ends turn
      - expect: {Ann: {counters: {gold: 0}}}
      - Bob ends turn
      - expect: {Ann: {counters: {gold: 4}}}
      - Ann ends turn
      - Bob ends turn
      - expect: {Ann: {counters: {gold: 4}}}

  - name: "Can't beats can, until the ban is destroyed"
    cards:
      - {title: Crane, type: Thing, text: "You can play an extra Thing each turn."}
      - {title: Green Belt, type: Thing, text: "Players cannot play Buildings."}
    players:
      Ann: {hand: [Mill, Axe, Zap], table: [Crane]}
      Bob: {table: [Green Belt]}
    steps:
      - Ann plays Axe
      - illegal: Ann plays Mill
      - Ann plays Zap
      - Ann chooses Green Belt
      - Ann plays Mill
      - expect: {Ann: {table: [Crane, Axe, Mill]}}

  - name: "A cancelled Action is discarded and the allowance stays spent"
    cards:
      - {title: Objection, type: Action, text: "Play this when an opponent plays an Action card. Cancel it and draw a card."}
    players:
      Ann: {hand: [Study, Clap]}
      Bob: {hand: [Objection]}
    draw_pile: [Axe, Bell, Cup]
    steps:
      - Ann plays Study
      - Bob plays Objection
      - illegal: Ann plays Clap
      - expect: {Ann: {hand: [Clap]}, Bob: {hand: [Axe]}, discard_pile: [Study, Objection]}

  - name: "A cancel can be cancelled"
    cards:
      - {title: Overrule, type: Action, text: "Stop an Action from taking effect."}
    players:
      Ann: {hand: [Clap, Overrule]}
      Bob: {hand: [Veto]}
    steps:
      - Ann plays Clap
      - Bob plays Veto
      - Ann plays Overrule
      - expect: {Ann: {score: 1}, discard_pile: [Clap, Veto, Overrule]}

  - name: "A response cannot be played alone or against your own card"
    cards:
      - {title: Hiss, type: Action, text: "Play when a player plays an Action. That player loses 2 points."}
    players:
      Ann: {hand: [Hiss, Clap]}
      Bob: {hand: [Clap]}
    steps:
      - illegal: Ann plays Hiss
      - Ann plays Clap
      - illegal: Ann plays Hiss
      - Ann ends turn
      - Bob plays Clap
      - Ann plays Hiss
      - expect: {Ann: {score: 1}, Bob: {score: -1}}

  - name: "A cancelled ability leaves its Thing in play"
    cards:
      - {title: Firework, type: Thing, text: "Action: Gain 6 points, then destroy Firework."}
    players:
      Ann: {hand: [Clap], table: [Firework]}
      Bob: {hand: [Veto]}
    steps:
      - Ann uses Firework
      - Bob plays Veto
      - illegal: Ann plays Clap
      - expect: {Ann: {table: [Firework], score: 0}}

  - name: "A response resolves first"
    cards:
      - {title: Queue Jump, type: Action, text: "Play when another player plays an Action. Draw a card."}
    players:
      Ann: {hand: [Study]}
      Bob: {hand: [Queue Jump]}
    draw_pile: [Axe, Bell, Cup]
    steps:
      - Ann plays Study
      - Bob plays Queue Jump
      - expect: {Bob: {hand: [Axe]}, Ann: {hand: [Bell, Cup]}}

  - name: "Targets you comes just after the choice"
    cards:
      - {title: Duck, type: Action, text: "Play when an Action targets you. Cancel that Action."}
    players:
      Ann: {hand: [Nudge]}
      Bob: {hand: [Duck, Axe]}
      Cal: {hand: [Bell]}
    steps:
      - Ann plays Nudge
      - Ann chooses Bob
      - Bob plays Duck
      - expect: {Bob: {hand: [Axe]}, Cal: {hand: [Bell]}, discard_pile: [Nudge, Duck]}

  - name: "An automatic instead"
    cards:
      - {title: Homing Pigeon, type: Thing, text: "If this would be destroyed, it goes back to your hand instead."}
    players:
      Ann: {hand: [Zap], table: [Axe]}
      Bob: {table: [Homing Pigeon]}
    steps:
      - Ann plays Zap
      - Ann chooses Homing Pigeon
      - expect: {Bob: {hand: [Homing Pigeon], table: []}, discard_pile: [Zap]}

  - name: "An optional instead may be passed up or used"
    cards:
      - {title: Scarecrow, type: Thing, text: "When one of your Animals would be destroyed, you may sacrifice Scarecrow instead."}
    players:
      Ann: {hand: [Zap, Zap]}
      Bob: {table: [Scarecrow, Cat, Ox]}
    steps:
      - Ann plays Zap
      - Ann chooses Cat
      - expect: {Bob: {table: [Scarecrow, Ox]}}
      - Ann ends turn
      - Bob ends turn
      - Ann plays Zap
      - Ann chooses Ox
      - Bob uses Scarecrow
      - expect: {Bob: {table: [Ox]}}

  - name: "A substitute event cannot be replaced"
    cards:
      - {title: Sandbag, type: Thing, text: "If a Building you control would be destroyed, destroy this card instead."}
      - {title: Net, type: Thing, text: "If Sandbag would be destroyed, gain 5 points instead."}
    players:
      Ann: {hand: [Zap]}
      Bob: {table: [Sandbag, Net, Mill]}
    steps:
      - Ann plays Zap
      - Ann chooses Mill
      - expect: {Bob: {table: [Net, Mill], score: 0}}

  - name: "A copy works for the copier with fresh choices"
    cards:
      - {title: Mimic, type: Action, text: "Copy the top Action card of the discard pile."}
    players:
      Ann: {hand: [Nab], table: [Axe]}
      Bob: {hand: [Mimic], table: [Cat, Ox]}
    steps:
      - Ann plays Nab
      - Ann chooses Ox
      - Ann ends turn
      - Bob plays Mimic
      - Bob chooses Axe
      - expect: {Ann: {table: [Ox]}, Bob: {table: [Cat, Axe]}}

  - name: "A standing win is checked after a theft"
    cards:
      - {title: Ark, type: Thing, text: "As soon as you control two or more Animals, you win."}
    players:
      Ann: {hand: [Nab], table: [Ark, Cat]}
      Bob: {table: [Ox]}
    steps:
      - expect: {winners: []}
      - Ann plays Nab
      - Ann chooses Ox
      - expect: {winners: [Ann]}

  - name: "A loser's cards are discarded and play goes on"
    cards:
      - {title: Debt Trap, type: Thing, text: "If an opponent has fewer than 0 points, they lose the game."}
      - {title: Fine, type: Action, text: "Target player loses two points."}
    players:
      Ann: {hand: [Fine], table: [Debt Trap]}
      Bob: {hand: [Axe], table: [Cat], score: 1}
      Cal: {}
    steps:
      - Ann plays Fine
      - Ann chooses Bob
      - Ann ends turn
      - expect: {Bob: {out_of_game: true}, turn: Cal, winners: [], discard_pile: [Fine, Axe, Cat]}

  - name: "Die ranges"
    cards:
      - {title: Slots, type: Action, text: "Roll a die. On a 1-3, lose that many points. On a 4-6, gain that much gold."}
    players:
      Ann: {hand: [Slots]}
      Bob: {hand: [Slots]}
    dice: [3, 4]
    steps:
      - Ann plays Slots
      - Ann ends turn
      - Bob plays Slots
      - expect: {Ann: {score: -3, counters: {gold: 0}}, Bob: {score: 0, counters: {gold: 4}}}

  - name: "Each player flips their own coin"
    cards:
      - {title: Lottery, type: Action, text: "Every player flips a coin. If they get heads, they gain 2 points."}
    players:
      Ann: {hand: [Lottery]}
      Bob: {}
      Cal: {}
    coins: [heads, tails, heads]
    steps:
      - Ann plays Lottery
      - expect: {Ann: {score: 2}, Bob: {score: 0}, Cal: {score: 2}}

  - name: "An offer declined and an offer accepted"
    cards:
      - {title: Cuddle, type: Action, text: "Offer an opponent a hug. If they accept, they gain 1 point. Otherwise you gain 3 points."}
    players:
      Ann: {hand: [Cuddle]}
      Bob: {hand: [Cuddle]}
    steps:
      - Ann plays Cuddle
      - Bob declines
      - Ann ends turn
      - Bob plays Cuddle
      - Ann accepts
      - expect: {Ann: {score: 4}, Bob: {score: 0}}

  - name: "A fact is read for each player"
    cards:
      - {title: Hatters, type: Action, text: "Anybody wearing a hat gains 2 points. Everyone else draws a card."}
    players:
      Ann: {hand: [Hatters]}
      Bob: {facts: [wearing a hat]}
      Cal: {}
    draw_pile: [Axe, Bell, Cup]
    steps:
      - Ann plays Hatters
      - expect: {Ann: {hand: [Axe], score: 0}, Bob: {hand: [], score: 2}, Cal: {hand: [Bell], score: 0}}
