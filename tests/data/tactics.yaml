# Playtests of cards that bend attacks, damage, dice, states and types; model-written.
game: dvorak
rules: {draw_per_turn: 0}
special_rules:
  - Beasts are Things. Tricks are Actions that can be played on any player's turn.
  - Each player starts with 10 life and 3 hay.
  - You may play any number of cards each turn.
  - A Beast's corner shows its bite/hide.
  - Damage to a player reduces their life. Damage to a Beast reduces its hide.
  - A Beast with no hide is destroyed.
  - Once per turn, each of your Beasts may attack an opponent or an opponent's Beast.
  - In an attack, the attacker deals damage equal to its bite to the defender.
  - Things can be tapped. At the start of your turn, untap your Things.
cards:
  - {title: Wolf, type: Beast, corner: 3/4}
  - {title: Yak, type: Beast, corner: 1/6}
  - {title: Hare, type: Beast, corner: 1/2, copies: 2}
  - {title: Anvil, type: Thing}
  - {title: Feint, type: Trick}
  - {title: Sting, type: Action, text: Deal 2 damage to a Beast or a player., copies: 2}
  - {title: Gamble, type: Action, text: Roll a die. Gain that much hay., copies: 2}
  - {title: Cull, type: Action, text: Destroy a Beast., copies: 2}
playtests:
  - name: "redirecting: the named card becomes the defender"
    cards: [{title: Decoy, type: Trick, text: Play when you are attacked. Redirect the attack to a Beast you control.}]
    players: {Ann: {table: [Wolf]}, Bob: {hand: [Decoy], table: [Yak]}}
    steps:
      - Ann attacks Bob with Wolf
      - Bob plays Decoy
      - expect: {Bob: {counters: {life: 10, hay: 3}}, damage: {Yak: 3}}

  - name: "redirecting: a new target is one that the attacker could have had"
    cards: [{title: Swerve, type: Trick, text: Play when one of your Beasts is attacked. Choose a new target for the attack.}]
    players: {Ann: {table: [Wolf, Hare]}, Bob: {hand: [Swerve], table: [Yak]}}
    steps:
      - Ann attacks Yak with Wolf
      - Bob plays Swerve
      - expect: {Bob: {counters: {life: 7, hay: 3}}, damage: {Yak: 0, Hare: 0}}

  - name: "redirecting: a response with a cost is paid for only when it is made"
    cards: [{title: Ram, type: Beast, corner: 1/5, text: "Pay 2 hay: When this is attacked, you may send another Beast you control in its place."}]
    players: {Ann: {table: [Wolf]}, Bob: {table: [Ram, Yak]}}
    steps:
      - Ann attacks Ram with Wolf
      - Bob uses Ram
      - expect: {Bob: {counters: {life: 10, hay: 1}}, damage: {Yak: 3, Ram: 0}}

  - name: "one attack: a boost ends with it"
    cards: [{title: Boar, type: Beast, corner: 1/3, text: "When this attacks, it gets +2 bite for that attack."}]
    players: {Ann: {table: [Boar]}, Bob: {}}
    steps:
      - Ann attacks Bob with Boar
      - expect: {Bob: {counters: {life: 7, hay: 3}}, stats: {Boar: {bite: 1, hide: 3}}}

  - name: "one attack: only the next is the stronger, and a card's own damage is no attack"
    cards: [{title: Roar, type: Action, text: Your next attack this turn deals 2 more damage.}]
    players: {Ann: {hand: [Roar, Sting], table: [Hare, Yak]}, Bob: {}}
    steps:
      - Ann plays Roar
      - Ann plays Sting
      - Ann chooses Bob
      - Ann attacks Bob with Hare
      - expect: {Bob: {counters: {life: 5, hay: 3}}}
      - Ann attacks Bob with Yak
      - expect: {Bob: {counters: {life: 4, hay: 3}}}

  - name: "more attacks: a card may attack twice, and not three times"
    cards: [{title: Stoat, type: Beast, corner: 2/2, text: This can attack twice each turn.}]
    players: {Ann: {table: [Stoat, Hare]}, Bob: {}}
    steps:
      - Ann attacks Bob with Stoat
      - Ann attacks Bob with Hare
      - Ann attacks Bob with Stoat
      - illegal: Ann attacks Bob with Stoat
      - illegal: Ann attacks Bob with Hare
      - expect: {Bob: {counters: {life: 5, hay: 3}}}

  - name: "more attacks: one that has attacked is given another"
    cards: [{title: Goad, type: Action, text: A Beast may attack an additional time this turn.}]
    players: {Ann: {hand: [Goad], table: [Wolf]}, Bob: {}}
    steps:
      - Ann attacks Bob with Wolf
      - Ann plays Goad
      - Ann attacks Bob with Wolf
      - illegal: Ann attacks Bob with Wolf

  - name: "forced attacks: the turn cannot end until it has attacked"
    cards: [{title: Bull, type: Beast, corner: 2/2, text: This must attack each turn if able.}]
    players: {Ann: {table: [Bull]}, Bob: {}}
    steps:
      - illegal: Ann ends turn
      - Ann attacks Bob with Bull
      - Ann ends turn

  - name: "forced attacks: one that cannot attack holds nothing up"
    special_rules: [Tapped Beasts can't attack.]
    cards:
      - {title: Bull, type: Beast, corner: 2/2, text: This must attack each turn if able.}
      - {title: Rope, type: Action, text: Tap a Beast.}
    players: {Ann: {hand: [Rope], table: [Bull]}, Bob: {}}
    steps: [Ann plays Rope, Ann ends turn, expect: {Bob: {counters: {life: 10, hay: 3}}}]

  - name: "guards: they shield their own side alone"
    cards: [{title: Mastiff, type: Beast, corner: 1/3, text: This must be attacked first.}]
    players: {Ann: {table: [Wolf, Hare, Yak]}, Bob: {table: [Mastiff]}, Cal: {}}
    steps:
      - illegal: Ann attacks Bob with Wolf
      - Ann attacks Cal with Yak
      - Ann attacks Mastiff with Wolf
      - Ann attacks Bob with Hare
      - expect: {Bob: {table: [], counters: {life: 9, hay: 3}}}

  - name: "combat damage: other damage is not prevented"
    cards: [{title: Eel, type: Beast, corner: 1/5, text: This takes no combat damage.}]
    players: {Ann: {hand: [Sting], table: [Wolf]}, Bob: {table: [Eel]}}
    steps:
      - Ann attacks Eel with Wolf
      - Ann plays Sting
      - Ann chooses Eel
      - expect: {damage: {Eel: 2}}

  - name: "combat damage: an ability's damage does not set it off"
    cards: [{title: Asp, type: Beast, corner: 1/2, text: "Whenever this deals combat damage to a player, gain 1 hay. Once per turn, you may have this deal 1 damage to an opponent."}]
    players: {Ann: {table: [Asp]}, Bob: {}}
    steps:
      - Ann uses Asp
      - expect: {Ann: {counters: {life: 10, hay: 3}}}
      - Ann attacks Bob with Asp
      - expect: {Ann: {counters: {life: 10, hay: 4}}, Bob: {counters: {life: 8, hay: 3}}}

  - name: "shields: one wears down over several blows"
    cards: [{title: Fence, type: Thing, text: Prevent the next 4 damage that would be dealt to you.}]
    players: {Ann: {hand: [Fence]}, Bob: {hand: [Sting, Sting], table: [Wolf]}}
    steps:
      - Ann plays Fence
      - Ann ends turn
      - Bob attacks Ann with Wolf
      - expect: {Ann: {counters: {life: 10, hay: 3}}}
      - Bob plays Sting
      - Bob chooses Ann
      - expect: {Ann: {counters: {life: 9, hay: 3}}}
      - Bob plays Sting
      - Bob chooses Ann
      - expect: {Ann: {counters: {life: 7, hay: 3}}}

  - name: "sure damage: nothing reduces or prevents it, though it can be doubled"
    cards:
      - {title: Bolt, type: Action, text: Deal 1 damage to a Beast. This damage can't be prevented.}
      - {title: Crab, type: Beast, corner: 1/5, text: This takes 3 less damage. This can't be dealt damage by Actions.}
      - {title: Lens, type: Thing, text: All damage is doubled.}
    players: {Ann: {hand: [Bolt], table: [Lens]}, Bob: {table: [Crab]}}
    steps: [Ann plays Bolt, expect: {damage: {Crab: 2}}]

  - name: "even if: a card overrides the rule that it names, for that step alone"
    special_rules: [A player who controls a Beast can't be dealt damage.]
    cards: [{title: Hail, type: Action, text: "Deal 2 damage to an opponent, even if they control a Beast."}]
    players: {Ann: {hand: [Hail, Sting]}, Bob: {table: [Yak]}}
    steps:
      - Ann plays Hail
      - Ann plays Sting
      - Ann chooses Bob
      - expect: {Bob: {counters: {life: 8, hay: 3}}}

  - name: "even if: a card's ban still holds"
    special_rules: [A player who controls a Beast can't be dealt damage.]
    cards:
      - {title: Hail, type: Action, text: "Deal 2 damage to an opponent, even if they control a Beast."}
      - {title: Roof, type: Thing, text: You can't be dealt damage.}
    players: {Ann: {hand: [Hail]}, Bob: {table: [Yak, Roof]}}
    steps: [Ann plays Hail, expect: {Bob: {counters: {life: 10, hay: 3}}}]

  - name: "dividing: each share is one blow"
    cards:
      - {title: Hailstorm, type: Action, text: Deal 5 damage divided as you choose among any number of Beasts.}
      - {title: Crab, type: Beast, corner: 1/5, text: This takes 1 less damage.}
    players: {Ann: {hand: [Hailstorm]}, Bob: {table: [Crab, Yak, Wolf]}}
    steps:
      - Ann plays Hailstorm
      - Ann chooses Crab
      - Ann chooses Yak
      - Ann declines
      - Ann chooses 3
      - expect: {damage: {Crab: 2, Yak: 2, Wolf: 0}}

  - name: "dividing: boosts go to one card or to several"
    cards: [{title: Feast, type: Action, text: Distribute three +1/+1 counters among your Beasts.}]
    players: {Ann: {hand: [Feast], table: [Wolf, Yak]}, Bob: {}}
    steps:
      - Ann plays Feast
      - Ann chooses Yak
      - Ann chooses Wolf
      - Ann chooses Yak
      - expect: {stats: {Yak: {bite: 3, hide: 8}, Wolf: {bite: 4, hide: 5}}}

  - name: "damage can be taken in another's place"
    cards: [{title: Ox, type: Beast, corner: 1/9, text: Damage dealt to you is dealt to this instead.}]
    players: {Ann: {table: [Wolf]}, Bob: {table: [Ox]}}
    steps:
      - Ann attacks Bob with Wolf
      - expect: {Bob: {counters: {life: 10, hay: 3}}, damage: {Ox: 3}}

  - name: "floors: a reduction stops at its minimum, and raises nothing"
    cards:
      - {title: Fog, type: Thing, text: "Beasts get -2 bite, to a minimum of 2."}
      - {title: Lion, type: Beast, corner: 7/7}
    players: {Ann: {table: [Fog, Wolf, Hare, Lion]}, Bob: {}}
    steps:
      - expect: {stats: {Wolf: {bite: 2, hide: 4}, Hare: {bite: 1, hide: 2}, Lion: {bite: 5, hide: 7}}}

  - name: "floors: a loss stops at its minimum for each player"
    cards: [{title: Blight, type: Action, text: "Each opponent loses 3 hay, but can't go below 1."}]
    players: {Ann: {hand: [Blight]}, Bob: {counters: {hay: 5}}, Cal: {counters: {hay: 2}}}
    steps:
      - Ann plays Blight
      - expect: {Bob: {counters: {life: 10, hay: 2}}, Cal: {counters: {life: 10, hay: 1}}}

  - name: "floors: a price stops at its minimum"
    special_rules: [Playing a Beast costs 2 hay.]
    cards: [{title: Trough, type: Thing, text: "Your Beasts cost 3 less hay, to a minimum of 1."}]
    players: {Ann: {hand: [Wolf], table: [Trough]}, Bob: {}}
    steps: [Ann plays Wolf, expect: {Ann: {counters: {life: 10, hay: 2}}}]

  - name: "bounds: a number is kept from falling by damage, theft and prices"
    special_rules: [Playing a Beast costs 2 hay.]
    cards:
      - {title: Barn, type: Thing, text: Your life can't go below 9. Your hay can't go below 2.}
      - {title: Rustle, type: Action, text: Steal 3 hay from an opponent.}
    players: {Ann: {hand: [Rustle], table: [Wolf]}, Bob: {hand: [Yak], table: [Barn]}}
    steps:
      - Ann attacks Bob with Wolf
      - Ann plays Rustle
      - Ann ends turn
      - illegal: Bob plays Yak
      - expect: {Ann: {counters: {life: 10, hay: 4}}, Bob: {counters: {life: 9, hay: 2}}}

  - name: "bounds: they come after boosts and after damage"
    special_rules: [A Beast's bite can't go above 4.]
    cards:
      - {title: Banner, type: Thing, text: Your Beasts get +2 bite.}
      - {title: Newt, type: Beast, corner: 1/2, text: This card's hide can't go below 1.}
    players: {Ann: {table: [Wolf, Banner]}, Bob: {table: [Newt]}}
    steps:
      - Ann attacks Newt with Wolf
      - expect: {stats: {Wolf: {bite: 4, hide: 4}, Newt: {bite: 1, hide: 1}}}

  - name: "staying tapped: the rule passes it over once, and a card can still untap it"
    cards:
      - {title: Frost, type: Action, text: Tap all Beasts. They don't untap during their controllers' next turns.}
      - {title: Thaw, type: Action, text: Untap a Beast.}
    players: {Ann: {hand: [Frost]}, Bob: {hand: [Thaw], table: [Wolf, Yak]}}
    steps:
      - Ann plays Frost
      - Ann ends turn
      - Bob plays Thaw
      - Bob chooses Yak
      - expect: {states: {Wolf: [tapped], Yak: []}}
      - Bob ends turn
      - Ann ends turn
      - expect: {states: {Wolf: []}}

  - name: "dice: every bonus counts, and before the roll is used"
    cards:
      - {title: Clover, type: Thing, text: Add 1 to all your die rolls., copies: 2}
      - {title: Jinx, type: Thing, text: Subtract 3 from your opponents' rolls.}
    players: {Ann: {hand: [Gamble], table: [Clover, Clover]}, Bob: {table: [Jinx]}}
    dice: [4]
    steps: [Ann plays Gamble, expect: {Ann: {counters: {life: 10, hay: 6}}}]

  - name: "dice: a reroll that is declined is not used up"
    cards:
      - {title: Charm, type: Thing, text: "Once per turn, you may reroll one of your dice."}
      - {title: Wager, type: Action, text: Roll a die. Gain that much hay.}
    players: {Ann: {hand: [Gamble, Gamble, Wager], table: [Charm]}, Bob: {}}
    dice: [2, 1, 6, 3]
    steps:
      - Ann plays Gamble
      - Ann declines
      - Ann plays Gamble
      - Ann accepts
      - Ann plays Wager
      - expect: {Ann: {counters: {life: 10, hay: 14}}}

  - name: "dice: a card from hand answers a roll, even its player's own"
    cards: [{title: Nudge, type: Action, text: Play when a player rolls a die. Reroll it., copies: 2}]
    players: {Ann: {hand: [Gamble, Nudge]}, Bob: {hand: [Nudge]}}
    dice: [1, 6, 2]
    steps:
      - Ann plays Gamble
      - Ann plays Nudge
      - Bob plays Nudge
      - expect: {Ann: {counters: {life: 10, hay: 5}}}

  - name: "dice: a bonus to attack rolls leaves other rolls alone"
    special_rules: ["In an attack, roll a die. If the result is at least 5, the attacker deals 2 damage to the defender."]
    cards: [{title: Hawk, type: Beast, corner: 1/1, text: Add 2 to this card's attack rolls.}]
    players: {Ann: {hand: [Gamble], table: [Hawk, Hare]}, Bob: {}}
    dice: [3, 3, 3]
    steps:
      - Ann plays Gamble
      - Ann attacks Bob with Hare
      - Ann attacks Bob with Hawk
      - expect: {Ann: {counters: {life: 10, hay: 6}}, Bob: {counters: {life: 6, hay: 3}}}

  - name: "dice: a stat is rolled for each use, and boosts add to it"
    cards:
      - {title: Bear, type: Beast, text: "Bite 2d4, hide 5. This can attack twice each turn."}
      - {title: Banner, type: Thing, text: Your Beasts get +1 bite.}
    players: {Ann: {table: [Bear, Banner]}, Bob: {}}
    dice: [1, 1, 2, 3]
    steps:
      - Ann attacks Bob with Bear
      - expect: {Bob: {counters: {life: 7, hay: 3}}}
      - Ann attacks Bob with Bear
      - expect: {Bob: {counters: {life: 1, hay: 3}}}

  - name: "for each: a coin is flipped for every card"
    cards: [{title: Plague, type: Action, text: "For each Beast in play, flip a coin. If heads, destroy it."}]
    players: {Ann: {hand: [Plague]}, Bob: {table: [Wolf, Yak, Hare]}}
    coins: [heads, tails, heads]
    steps: [Ann plays Plague, expect: {Bob: {table: [Yak]}}]

  - name: "once per turn: a trigger fires once, though one effect sets it off twice"
    cards:
      - {title: Owl, type: Thing, text: "Once per turn, when a Beast is destroyed, gain 1 hay.", copies: 2}
      - {title: Flood, type: Action, text: Destroy all Beasts you control.}
    players: {Ann: {hand: [Flood, Cull], table: [Owl, Owl, Wolf, Yak]}, Bob: {hand: [Cull], table: [Hare, Hare]}}
    steps:
      - Ann plays Flood
      - Ann plays Cull
      - expect: {Ann: {counters: {life: 10, hay: 5}}}
      - Ann ends turn
      - Bob plays Cull
      - expect: {Ann: {counters: {life: 10, hay: 7}}}

  - name: "once per turn: a special rule counts for each player"
    special_rules: ["Once per turn, when you lose life, gain 1 hay."]
    cards: [{title: Quake, type: Action, text: Each player loses 1 life., copies: 2}]
    players: {Ann: {hand: [Quake, Quake]}, Bob: {}}
    steps:
      - Ann plays Quake
      - Ann plays Quake
      - expect: {Ann: {counters: {life: 8, hay: 4}}, Bob: {counters: {life: 8, hay: 4}}}

  - name: "once per turn: a response is not offered again"
    cards: [{title: Cat, type: Beast, corner: 1/1, text: "Once per turn, when this would be destroyed, you may pay 1 hay instead."}]
    players: {Ann: {hand: [Cull, Cull]}, Bob: {table: [Cat]}}
    steps:
      - Ann plays Cull
      - Bob uses Cat
      - Ann plays Cull
      - expect: {Bob: {table: [], counters: {life: 10, hay: 2}}}

  - name: "a card that must be destroyed twice survives the first time"
    cards: [{title: Cat, type: Beast, corner: 1/1, text: This has to be destroyed twice.}]
    players: {Ann: {hand: [Cat, Cull, Cull]}, Bob: {}}
    steps:
      - Ann plays Cat
      - Ann plays Cull
      - expect: {Ann: {table: [Cat]}}
      - Ann plays Cull
      - expect: {Ann: {table: []}}

  - name: "immunity: other Things' rules pass it by, and the special rules do not"
    cards:
      - {title: Ghost, type: Beast, corner: 2/3, text: This can't be affected by Things.}
      - {title: Fog, type: Thing, text: Beasts get -1 bite. Beasts can't attack. Beasts have no text.}
    players: {Ann: {table: [Ghost, Wolf]}, Bob: {hand: [Sting, Sting], table: [Fog]}}
    steps:
      - expect: {stats: {Ghost: {bite: 2, hide: 3}, Wolf: {bite: 2, hide: 4}}}
      - illegal: Ann attacks Bob with Wolf
      - Ann attacks Bob with Ghost
      - Ann ends turn
      - Bob plays Sting
      - Bob chooses Ghost
      - Bob plays Sting
      - Bob chooses Ghost
      - expect: {Ann: {table: [Wolf]}}

  - name: "immunity: one to all other cards is none to the rule that destroys it"
    cards: [{title: Ghost, type: Beast, corner: 2/3, text: This can't be affected by other cards.}]
    players: {Ann: {table: [Wolf]}, Bob: {table: [Ghost]}}
    steps: [Ann attacks Ghost with Wolf, expect: {Bob: {table: []}}]

  - name: "immunity: an Action's lasting rule passes it by"
    cards:
      - {title: Ghost, type: Beast, corner: 2/3, text: This is immune to Actions.}
      - {title: Chill, type: Action, text: All Beasts get -1 bite this turn.}
    players: {Ann: {hand: [Chill], table: [Ghost, Wolf]}, Bob: {}}
    steps:
      - Ann plays Chill
      - expect: {stats: {Ghost: {bite: 2, hide: 3}, Wolf: {bite: 2, hide: 4}}}

  - name: "subtypes: a card loses one until it leaves play"
    cards:
      - {title: Sloop, type: Thing - Ship}
      - {title: Beach, type: Action, text: A Ship is no longer a Ship.}
      - {title: Gale, type: Action, text: Destroy all Ships., copies: 2}
      - {title: Tow, type: Action, text: Return a Thing to its owner's hand.}
    players: {Ann: {hand: [Beach, Gale, Gale, Tow], table: [Sloop]}, Bob: {}}
    steps:
      - Ann plays Beach
      - Ann plays Gale
      - Ann plays Tow
      - Ann plays Sloop
      - Ann plays Gale
      - expect: {Ann: {table: []}, discard_pile: [Beach, Gale, Tow, Sloop, Gale]}

  - name: "subtypes: while they are ignored, a card keeps its title"
    cards:
      - {title: Sloop, type: Thing - Ship}
      - {title: Mist, type: Thing, text: Subtypes are ignored.}
      - {title: Gale, type: Action, text: Destroy all Ships.}
      - {title: Reef, type: Action, text: Destroy Sloop.}
    players: {Ann: {hand: [Gale, Reef], table: [Mist]}, Bob: {table: [Sloop]}}
    steps:
      - Ann plays Gale
      - expect: {Bob: {table: [Sloop]}}
      - Ann plays Reef
      - expect: {Bob: {table: []}}

  - name: "as if in hand: only the top discard, at its price, and for its controller alone"
    special_rules: [Playing a Beast costs 2 hay.]
    cards: [{title: Spade, type: Thing, text: You may play the top card of the discard pile as if it were in your hand.}]
    players: {Ann: {table: [Spade]}, Bob: {}}
    discard_pile: [Wolf, Yak, Hare]
    steps:
      - illegal: Ann plays Yak
      - Ann plays Wolf
      - illegal: Ann plays Yak
      - Ann ends turn
      - illegal: Bob plays Yak
      - expect: {Ann: {table: [Spade, Wolf], counters: {life: 10, hay: 1}}}

  - name: "a card removed for a time comes back to whoever had it"
    cards: [{title: Vanish, type: Action, text: Remove a Beast from the game until your next turn.}]
    players: {Ann: {hand: [Vanish]}, Bob: {table: [Wolf]}}
    steps:
      - Ann plays Vanish
      - Ann ends turn
      - expect: {Bob: {table: []}}
      - Bob ends turn
      - expect: {Ann: {table: []}, Bob: {table: [Wolf]}}

  - name: "two opponents each pick the Thing that they swap"
    cards: [{title: Fair, type: Action, text: Two opponents swap a Thing.}]
    players: {Ann: {hand: [Fair]}, Bob: {table: [Wolf, Anvil]}, Cal: {table: [Yak, Hare]}}
    steps:
      - Ann plays Fair
      - Ann chooses Bob
      - Bob chooses Anvil
      - Cal chooses Yak
      - expect: {Bob: {table: [Wolf, Yak]}, Cal: {table: [Hare, Anvil]}}

  - name: "one attack: a bonus against players is none against cards, and goes with the attack"
    cards: [{title: Shrike, type: Beast, corner: 1/2, text: +2 bite when attacking a player. This can attack twice each turn.}]
    players: {Ann: {table: [Shrike]}, Bob: {table: [Yak]}}
    steps:
      - Ann attacks Bob with Shrike
      - Ann attacks Yak with Shrike
      - expect: {Bob: {counters: {life: 7, hay: 3}}, damage: {Yak: 1}}

  - name: "blocks: a bonus while blocking, and a trigger on getting through"
    special_rules: [A player who is attacked may block with one of their Beasts.]
    cards:
      - {title: Fox, type: Beast, corner: 2/2, text: "Whenever this attacks and is not blocked, gain 1 hay. This can attack twice each turn."}
      - {title: Toad, type: Beast, corner: 1/2, text: This gets +1 hide while it is blocking.}
    players: {Ann: {table: [Fox]}, Bob: {table: [Toad]}}
    steps:
      - Ann attacks Bob with Fox
      - Bob declines
      - Ann attacks Bob with Fox
      - Bob blocks with Toad
      - expect: {Ann: {counters: {life: 10, hay: 4}}, Bob: {table: [], counters: {life: 8, hay: 3}}}

  - name: "prices: a discount on the next Beast waits for one, and is then gone"
    special_rules: [Playing a Beast costs 2 hay.]
    cards: [{title: Whistle, type: Action, text: The next Beast you play costs 1 less.}]
    players: {Ann: {hand: [Whistle, Anvil, Wolf, Yak]}, Bob: {}}
    steps:
      - Ann plays Whistle
      - Ann plays Anvil
      - Ann plays Wolf
      - expect: {Ann: {counters: {life: 10, hay: 2}}}
      - Ann plays Yak
      - expect: {Ann: {counters: {life: 10, hay: 0}}}

  - name: "an attachment takes its host, until it goes"
    cards:
      - {title: Halter, type: Thing, text: Attach this to a Beast. You control attached Beast.}
      - {title: Snip, type: Action, text: Destroy Halter.}
    players: {Ann: {hand: [Halter, Snip]}, Bob: {table: [Wolf]}}
    steps:
      - Ann plays Halter
      - expect: {Ann: {table: [Halter, Wolf]}}
      - Ann plays Snip
      - expect: {Ann: {table: []}, Bob: {table: [Wolf]}}

  - name: "the first time each turn: a replacement holds once a turn"
    cards: [{title: Cat, type: Beast, corner: 3/1, text: "The first time this would be destroyed each turn, it loses 1 bite instead."}]
    players: {Ann: {hand: [Cull, Cull]}, Bob: {table: [Cat]}}
    steps:
      - Ann plays Cull
      - expect: {stats: {Cat: {bite: 2, hide: 1}}}
      - Ann plays Cull
      - expect: {Bob: {table: []}}

  - name: "a proviso on the leave to attack is a ban, which a card can lift"
    special_rules: ["Once per turn, each of your Birds may attack an opponent, but not on the turn it comes into play.", Birds are Beasts.]
    cards:
      - {title: Dodo, type: Bird, corner: 1/1}
      - {title: Swift, type: Bird, corner: 1/1, text: Can attack the turn it's played.}
    players: {Ann: {hand: [Dodo, Swift]}, Bob: {}}
    steps:
      - Ann plays Dodo
      - Ann plays Swift
      - illegal: Ann attacks Bob with Dodo
      - Ann attacks Bob with Swift

  - name: "a rule's 'when it attacks' that hits the defender waits for boosts and for the block"
    special_rules:
      - Birds are Beasts. A player who is attacked may block with one of their Beasts.
      - When a Bird attacks, it deals 1 damage to whatever it attacked.
    cards: [{title: Dodo, type: Bird, corner: 1/1}]
    players: {Ann: {table: [Dodo, Hare]}, Bob: {table: [Yak]}}
    steps:
      - Ann attacks Bob with Dodo
      - Bob blocks with Yak
      - Ann attacks Yak with Hare
      - expect: {Bob: {counters: {life: 10, hay: 3}}, damage: {Yak: 3}}
