name: Moor
special_rules:
  - Beasts are Things.
  - Each player starts with 4 heart and 3 oats.
  - To play a card, pay oats equal to its cost.
  - A Beast's corner shows its kick/hide.
  - Damage to a player reduces their heart. Damage to a Beast reduces its hide.
  - Each player starts with an Old Ram in play. You can't control more than two Beasts.
  - Once per turn, each of your Beasts may attack an opponent.
  - A player who is attacked may block with one of their Beasts.
  - In an attack, the attacker deals damage equal to its kick to the defender.
  - Woolly N means "When this is destroyed, gain N oats."
  - A player with no heart loses.
cards:
  - {title: Old Ram, type: Beast, corner: 2/5, text: Woolly 2., copies: 2}
  - {title: Fell Pony, type: Beast, corner: 1/2, stats: {cost: 1}, copies: 20}
