# Playtests of shields, removal for a time, dice and damage that is sent elsewhere; model-written.
game: dvorak
rules: {draw_per_turn: 0}
special_rules:
  - Beasts and Collars are Things. Wolves are Beasts. Tricks are Actions that can be played on any player's turn.
  - Each player starts with 10 life and 3 hay.
  - You may play any number of cards each turn.
  - A Beast's corner shows its bite/hide.
  - Damage to a player reduces their life. Damage to a Beast reduces its hide.
  - A Beast with no hide is destroyed.
  - Once per turn, each of your Beasts may attack an opponent or an opponent's Beast.
  - In an attack, the attacker deals damage equal to its bite to the defender.
  - Things can be tapped. At the start of your turn, untap your Things.
  - Collars are played onto a Beast.
  - A Pup token is a Beast with 1 bite and 1 hide.
  - A player with no life loses.
cards:
  - {title: Grey, type: Wolf, corner: 3/4}
  - {title: Yak, type: Beast, corner: 1/6}
  - {title: Hare, type: Beast, corner: 1/2}
  - {title: Ox, type: Beast, corner: 3/9}
  - {title: Band, type: Collar}
  - {title: Feint, type: Trick}
  - {title: Anvil, type: Thing}
  - {title: Sting, type: Action, text: Deal 2 damage to a Beast or a player.}
  - {title: Nab, type: Action, text: Steal a Thing.}
  - {title: Hush, type: Action, text: A Thing loses all its abilities until your next turn.}
  - {title: Tow, type: Action, text: Return a Thing to its owner's hand.}
playtests:
  - name: "each card has a shield of its own"
    cards:
      - {title: Ward, type: Action, text: Prevent the next 1 damage that would be dealt to each Beast you control this turn.}
      - {title: Quake, type: Action, text: Deal 2 damage to each Beast.}
    players: {Ann: {hand: [Ward, Quake], table: [Yak, Ox]}, Bob: {}}
    steps:
      - Ann plays Ward
      - Ann plays Quake
      - expect: {damage: {Yak: 1, Ox: 1}}

  - name: "immunity to Actions except your own"
    cards:
      - {title: Ghost, type: Beast, text: 'This can''t be affected by Actions, except your own.', corner: 2/5}
      - {title: Feed, type: Action, text: All Beasts get +1 bite.}
    players: {Ann: {hand: [Feed], table: [Ghost]}, Bob: {}}
    steps:
      - Ann plays Feed
      - expect: {stats: {Ghost: {bite: 3}}}

  - name: "a Thing's shield goes with it to a thief"
    cards: [{title: Fence, type: Thing, text: Prevent the next 5 damage that would be dealt to you.}]
    players: {Ann: {hand: [Fence]}, Bob: {hand: [Nab, Sting]}}
    steps:
      - Ann plays Fence
      - Ann ends turn
      - Bob plays Nab
      - Bob plays Sting
      - Bob chooses Ann
      - expect: {Ann: {counters: {life: 8, hay: 3}}}

  - name: "a blank card has no first time"
    cards: [{title: Cat, type: Beast, text: 'The first time this would take damage, prevent it.', corner: 1/5}]
    players: {Ann: {hand: [Cat, Hush, Sting]}, Bob: {}}
    steps:
      - Ann plays Cat
      - Ann plays Hush
      - Ann plays Sting
      - Ann chooses Cat
      - expect: {damage: {Cat: 2}}

  - name: "a card that starts in play has its first time to come"
    cards: [{title: Cat, type: Beast, text: 'The first time this would take damage, prevent it.', corner: 1/5}]
    players: {Ann: {table: [Ox]}, Bob: {table: [Cat]}}
    steps:
      - Ann attacks Cat with Ox
      - expect: {damage: {Cat: 0}}

  - name: "a granted keyword shields once"
    cards: [{title: Bless, type: Action, text: Give a Beast Bubble.}]
    special_rules: ['Bubble means "The first time this would take damage, prevent it."']
    players: {Ann: {hand: [Bless, Sting, Sting], table: [Yak]}, Bob: {}}
    steps:
      - Ann plays Bless
      - Ann plays Sting
      - Ann chooses Yak
      - expect: {damage: {Yak: 0}}
      - Ann plays Sting
      - Ann chooses Yak
      - expect: {damage: {Yak: 2}}

  - name: "a floor lifts no stat"
    cards: [{title: Newt, type: Beast, text: This card's bite can't be reduced below 2., corner: 1/3}]
    players: {Ann: {table: [Newt]}, Bob: {}}
    steps:
      - expect: {stats: {Newt: {bite: 1}}}

  - name: "twice each turn does not add to another twice"
    cards:
      - {title: Stoat, type: Beast, text: This can attack twice each turn., corner: 1/2}
      - {title: Drum, type: Thing, text: Your Beasts can attack twice each turn.}
    players: {Ann: {table: [Stoat, Drum]}, Bob: {}}
    steps:
      - Ann attacks Bob with Stoat
      - Ann attacks Bob with Stoat
      - illegal: Ann attacks Bob with Stoat

  - name: "damage sent elsewhere is still combat damage by its dealer"
    cards:
      - {title: Bodyguard, type: Beast, text: Damage dealt to you is dealt to this instead., corner: 1/9}
      - {title: Asp, type: Beast, text: 'Whenever this deals combat damage to a Beast, gain 1 hay.', corner: 2/2}
    players: {Ann: {table: [Asp]}, Bob: {table: [Bodyguard]}}
    steps:
      - Ann attacks Bob with Asp
      - expect: {damage: {Bodyguard: 2}, Ann: {counters: {life: 10, hay: 4}}}

  - name: "damage sent elsewhere is doubled once"
    cards:
      - {title: Bodyguard, type: Beast, text: Damage dealt to you is dealt to this instead., corner: 1/19}
      - {title: Lens, type: Thing, text: All damage is doubled.}
    players: {Ann: {table: [Ox, Lens]}, Bob: {table: [Bodyguard]}}
    steps:
      - Ann attacks Bob with Ox
      - expect: {damage: {Bodyguard: 6}}

  - name: "damage sent elsewhere meets the new victim's guard"
    cards: [{title: Bodyguard, type: Beast, text: Damage dealt to you is dealt to this instead. This takes no combat damage., corner: 1/9}]
    players: {Ann: {table: [Ox]}, Bob: {table: [Bodyguard]}}
    steps:
      - Ann attacks Bob with Ox
      - expect: {damage: {Bodyguard: 0}, Bob: {counters: {life: 10, hay: 3}}}

  - name: "a roll pushed past the die takes the top row"
    cards:
      - {title: Clover, type: Thing, text: Add 1 to all your die rolls.}
      - {title: Table, type: Action, text: 'Roll a die. On a 1-3, lose 1 life. On a 4-6, gain 2 hay.'}
    players: {Ann: {hand: [Table], table: [Clover]}, Bob: {}}
    dice: [6]
    steps:
      - Ann plays Table
      - expect: {Ann: {counters: {life: 10, hay: 5}}}

  - name: "one of two dice is rolled again"
    cards:
      - {title: Charm, type: Thing, text: 'Once per turn, you may reroll one of your dice.'}
      - {title: Big, type: Action, text: Roll two dice. Gain that much hay.}
    players: {Ann: {hand: [Big], table: [Charm]}, Bob: {}}
    dice: [6, 1, 5, 2]
    steps:
      - Ann plays Big
      - Ann accepts
      - Ann chooses 1
      - expect: {Ann: {counters: {life: 10, hay: 14}}}

  - name: "a stat's dice can be rolled again"
    cards:
      - {title: Charm, type: Thing, text: 'Once per turn, you may reroll one of your dice.'}
      - {title: Bear, type: Beast, text: 'Bite 1d6, hide 5.'}
    players: {Ann: {table: [Charm, Bear]}, Bob: {}}
    dice: [1, 5]
    steps:
      - Ann attacks Bob with Bear
      - Ann accepts
      - expect: {Bob: {counters: {life: 5, hay: 3}}}

  - name: "a card that counts as a subtype counts as its type"
    cards:
      - {title: Zoo, type: Thing, text: All Things are Wolves.}
      - {title: Hunt, type: Action, text: Destroy all Beasts.}
    players: {Ann: {hand: [Hunt], table: [Anvil, Zoo]}, Bob: {}}
    steps:
      - Ann plays Hunt
      - expect: {Ann: {table: []}}

  - name: "a card that guards its host does not shut out its own text"
    cards: [{title: Cloak, type: Collar, text: Enchanted Beast gets +2 bite and can't be affected by other Things.}]
    players: {Ann: {hand: [Cloak], table: [Yak]}, Bob: {}}
    steps:
      - Ann plays Cloak
      - expect: {stats: {Yak: {bite: 3}}}

  - name: "a removed token does not come back"
    cards:
      - {title: Vanish, type: Action, text: Remove a Beast from the game until your next turn.}
      - {title: Litter, type: Action, text: Create a Pup token.}
    players: {Ann: {hand: [Litter, Vanish]}, Bob: {}}
    steps:
      - Ann plays Litter
      - Ann plays Vanish
      - Ann ends turn
      - Bob ends turn
      - expect: {Ann: {table: []}}

  - name: "a removed card comes back when its remover is out"
    cards: [{title: Vanish, type: Action, text: Remove a Beast from the game until your next turn.}]
    players: {Ann: {hand: [Vanish], counters: {life: 1}}, Bob: {table: [Ox], hand: [Sting]}, Cal: {}}
    steps:
      - Ann plays Vanish
      - Ann ends turn
      - Bob plays Sting
      - Bob chooses Ann
      - Bob ends turn
      - Cal ends turn
      - Bob ends turn
      - expect: {Bob: {table: [Ox]}}

  - name: "a borrowed card that is removed comes back to its lender"
    cards:
      - {title: Vanish, type: Action, text: Remove a Beast from the game until your next turn.}
      - {title: Borrow, type: Action, text: Gain control of a Beast until end of turn.}
    players: {Ann: {hand: [Borrow, Vanish]}, Bob: {table: [Ox]}}
    steps:
      - Ann plays Borrow
      - Ann plays Vanish
      - Ann ends turn
      - Bob ends turn
      - expect: {Bob: {table: [Ox]}}

  - name: "a removed card comes back though the remover has left play"
    cards: [{title: Jail, type: Thing, text: 'When this comes into play, remove a Beast from the game until your next turn.'}]
    players: {Ann: {hand: [Jail, Tow]}, Bob: {table: [Ox]}}
    steps:
      - Ann plays Jail
      - Ann plays Tow
      - Ann ends turn
      - Bob ends turn
      - expect: {Bob: {table: [Ox]}}

  - name: "a response can be played from the discard pile"
    cards:
      - {title: Spade, type: Thing, text: You may play Tricks from the discard pile as if they were in your hand.}
      - {title: Fog, type: Trick, text: Prevent all combat damage that would be dealt this turn.}
    players: {Ann: {table: [Ox]}, Bob: {table: [Spade]}}
    discard_pile: [Fog]
    steps:
      - Ann attacks Bob with Ox
      - Bob plays Fog
      - expect: {Bob: {counters: {life: 10, hay: 3}}}

  - name: "a Thing may redirect an attack for nothing"
    cards: [{title: Dog, type: Beast, text: 'When you are attacked, you may redirect the attack to this.', corner: 1/9}]
    players: {Ann: {table: [Ox]}, Bob: {table: [Dog]}}
    steps:
      - Ann attacks Bob with Ox
      - Bob uses Dog
      - expect: {damage: {Dog: 3}}

  - name: "a bonus to rolls counts for a stat's dice"
    cards:
      - {title: Clover, type: Thing, text: Add 1 to all your die rolls.}
      - {title: Bear, type: Beast, text: 'Bite 1d6, hide 5.'}
    players: {Ann: {table: [Clover, Bear]}, Bob: {}}
    dice: [1]
    steps:
      - Ann attacks Bob with Bear
      - expect: {Bob: {counters: {life: 8, hay: 3}}}

  - name: "a stat's dice set off a trigger on rolling"
    cards:
      - {title: Prize, type: Thing, text: 'Whenever you roll a 6, gain 3 life.'}
      - {title: Bear, type: Beast, text: 'Bite 1d6, hide 5.'}
    players: {Ann: {table: [Prize, Bear]}, Bob: {}}
    dice: [6]
    steps:
      - Ann attacks Bob with Bear
      - expect: {Ann: {counters: {life: 13, hay: 3}}}

  - name: "a granted keyword with a number shields that much"
    cards: [{title: Mail, type: Collar, text: The equipped Beast has Armor 2.}]
    special_rules: [Armor N means "Prevent the next N damage that would be dealt to this."]
    players: {Ann: {hand: [Mail, Sting, Sting], table: [Yak]}, Bob: {}}
    steps:
      - Ann plays Mail
      - Ann plays Sting
      - Ann chooses Yak
      - expect: {damage: {Yak: 0}}
      - Ann plays Sting
      - Ann chooses Yak
      - expect: {damage: {Yak: 2}}

  - name: "the highest number of attacks holds"
    cards: [{title: Stoat, type: Beast, text: This can attack three times each turn., corner: 1/2}]
    special_rules: [Each Beast may attack twice each turn.]
    players: {Ann: {table: [Stoat]}, Bob: {}}
    steps:
      - Ann attacks Bob with Stoat
      - Ann attacks Bob with Stoat
      - Ann attacks Bob with Stoat
      - illegal: Ann attacks Bob with Stoat

  - name: "an attack is over once the attacker is stolen"
    cards: [{title: Turn, type: Trick, text: Play when you are attacked. Gain control of the attacker.}]
    players: {Ann: {table: [Ox]}, Bob: {hand: [Turn]}}
    steps:
      - Ann attacks Bob with Ox
      - Bob plays Turn
      - expect: {Bob: {counters: {life: 10, hay: 3}}}

  - name: "the attacker may boost their own attack"
    cards: [{title: Pump, type: Trick, text: Target attacking Beast gets +3/+3 for this attack.}]
    players: {Ann: {table: [Hare], hand: [Pump]}, Bob: {}}
    steps:
      - Ann attacks Bob with Hare
      - Ann plays Pump
      - expect: {Bob: {counters: {life: 6, hay: 3}}}

  - name: "a card removed from a hand goes back there"
    cards: [{title: Vanish, type: Action, text: Remove a card in an opponent's hand from the game until your next turn.}]
    players: {Ann: {hand: [Vanish]}, Bob: {hand: [Ox]}}
    steps:
      - Ann plays Vanish
      - Ann ends turn
      - Bob ends turn
      - expect: {Bob: {hand: [Ox], table: []}}

  - name: "a card removed from the draw pile goes back on top"
    cards: [{title: Vanish, type: Action, text: Remove the top card of the draw pile from the game until end of turn.}]
    players: {Ann: {hand: [Vanish]}, Bob: {}}
    draw_pile: [Ox]
    steps:
      - Ann plays Vanish
      - Ann ends turn
      - expect: {draw_pile: [Ox]}

  - name: "a card removed from the discard pile goes back there"
    cards: [{title: Vanish, type: Action, text: Remove a card in the discard pile from the game until your next turn.}]
    players: {Ann: {hand: [Vanish]}, Bob: {}}
    discard_pile: [Ox]
    steps:
      - Ann plays Vanish
      - Ann ends turn
      - Bob ends turn
      - expect: {discard_pile: [Ox, Vanish]}

  - name: "once during each of your turns is not on others' turns"
    cards:
      - {title: Owl, type: Thing, text: 'Once during each of your turns, when you draw a card, gain 1 hay.'}
      - {title: Gift, type: Action, text: Each player draws a card.}
    players: {Ann: {hand: [Gift]}, Bob: {table: [Owl]}}
    draw_pile: [Ox, Ox, Ox]
    steps:
      - Ann plays Gift
      - expect: {Bob: {counters: {life: 10, hay: 3}}}

  - name: "a shield for the defender covers a player"
    cards: [{title: Ward, type: Trick, text: Play when a Beast attacks. Prevent the next 2 damage that would be dealt to the defender.}]
    players: {Ann: {table: [Ox]}, Bob: {hand: [Ward]}}
    steps:
      - Ann attacks Bob with Ox
      - Bob plays Ward
      - expect: {Bob: {counters: {life: 9, hay: 3}}}

  - name: "a blank attachment shields nothing"
    cards: [{title: Mail, type: Collar, text: Prevent the next 3 damage that would be dealt to the equipped Beast.}]
    players: {Ann: {hand: [Mail, Hush, Sting], table: [Yak]}, Bob: {}}
    steps:
      - Ann plays Mail
      - Ann plays Hush
      - Ann chooses Mail
      - Ann plays Sting
      - Ann chooses Yak
      - expect: {damage: {Yak: 2}}

  - name: "a card removed until this leaves play comes back then, and arrives"
    cards:
      - {title: Jail, type: Thing, text: "When this comes into play, remove a Beast from the game until this leaves play."}
      - {title: Calf, type: Beast, corner: 1/1, text: "When this comes into play, gain 1 hay."}
    players: {Ann: {hand: [Jail, Tow]}, Bob: {table: [Calf]}}
    steps:
      - Ann plays Jail
      - expect: {Bob: {table: []}}
      - Ann plays Tow
      - expect: {Bob: {table: [Calf], counters: {life: 10, hay: 4}}}
