# Each rule, and other wordings that must give the same game; model-written.
# They are read among the rules of moor.yaml, in the place of the same rule if it is there.
Beasts are Things.:
  - Beasts are the Things in this game.
  - Beasts are all just Things.
  - Beasts shall be treated as Things.
  - Beasts stay on the table as Things.
  - "Card types: Beasts count as Things."
Ewes and Tups are Sheep. Sheep are Things.:
  - Sheep (Ewes and Tups) are Things.
  - Sheep are Things. Sheep come in two kinds - Ewes and Tups.
Whistles are Actions. Whistles can be played on any player's turn.:
  - Whistles are Actions, but they can be played at any time, on anyone's turn.
Each player starts with 4 heart and 3 oats.:
  - At the outset of the game, each player receives 4 heart and 3 oats.
  - Start with 4 heart and 3 oats each.
  - Starting heart is 4 for each player. Each player has a starting oats total of 3.
  - Each of us begins with 4 heart and 3 oats.
  - Every player receives at the beginning 4 heart and 3 oats.
Each player starts with 5 wool. A player with no wool loses.:
  - Players begin at 5 wool and lose the game at 0.
  - Each player starts with 5 wool, and if it runs out they lose.
Damage to a Beast reduces its hide. A Beast with no hide is destroyed.:
  - Damage to a Beast reduces its hide, and at 0 it is destroyed.
Each player starts with 7 cards.:
  - You start with seven cards instead of five.
Each player starts with 3 points.:
  - Each player has a score, which starts at 3.
To play a card, pay oats equal to its cost.:
  - When you play a card, you must pay its cost from your oats.
  - Players pay for each card they play with oats equal to its cost.
  - A card costs as many oats to play as its cost.
  - Playing a card uses up oats equal to its cost.
  - To play a card, spend oats equal to the cost printed on it.
  - Cards cost oats to play, as given by their cost.
Damage to a player reduces their heart. Damage to a Beast reduces its hide.:
  - Damage to players is dealt to their heart, and damage to Beasts is dealt to their hide.
  - Damage is subtracted from a player's heart or from a Beast's hide.
  - Players lose heart when damaged, and Beasts lose hide.
  - Damage dealt to a player causes that player to lose that much heart. Damage makes a Beast lose hide.
A Beast with no hide is destroyed.:
  - If a Beast hits 0 hide, it gets destroyed.
  - When a Beast is down to 0 hide it is destroyed.
In an attack, the attacker deals damage equal to its kick to the defender.:
  - The attacker deals its kick in damage to the defender.
  - Attacking Beasts deal damage equal to their kick to the defender.
  - In an attack, the attacker hits the defender for damage equal to its kick.
In an attack, the attacker and the defender deal damage equal to their kick to each other.:
  - During an attack, the attacker deals damage equal to its kick to the defender, and vice versa.
  - When one Beast attacks another, each deals damage equal to its kick to the other.
A player who is attacked may block with one of their Beasts.:
  - If you get attacked, you can block with one of your Beasts.
  - When a player is attacked, they can have one of their Beasts block.
A Beast can't attack on the turn it comes into play.:
  - Beasts can't attack the turn you play them.
Bells are Things. Bells are played onto a Beast. A Beast can have only one Bell.:
  - Bells are Things. Bells enter play attached to a Beast. A Beast can't carry two Bells.
  - Bells are Things. Bells are played onto a Beast, with a maximum of one Bell per Beast.
Bells are Things. Bells are played onto one of your Beasts.:
  - Bells are Things. When you play a Bell, attach it to a Beast you control.
When a Beast comes into play, destroy all other Beasts.:
  - When a Beast comes into play, destroy any other Beast.
A Lamb token is a Beast with 1 kick and 1 hide.:
  - A Lamb is a Beast token with kick 1 and hide 1.
  - Lamb tokens are Beasts of kick 1 and hide 1.
You may play up to two Things each turn.:
  - You are allowed two Things per turn.
If you have 15 oats, you win.:
  - Reaching 15 oats wins you the game.
  - If you get 15 oats, you win.
  - "Winning: reach 15 oats to win."
The first player to reach 15 oats wins.:
  - Be the first to get 15 oats to win.
  - The first player who has 15 oats wins.
A player with no heart loses.:
  - A player left with no heart loses.
The fair is a face-up row of four cards from the draw pile.:
  - Four face-up cards from the draw pile form a row called the fair.
At the start of your turn, set your luck to 4.:
  - At the start of your turn, your luck is reset to 4.
