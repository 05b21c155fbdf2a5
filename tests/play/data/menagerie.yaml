# Own decks, a card that nobody controls, tokens and cards under others; model-written.
name: Menagerie
special_rules: |
  Beasts and Banners are Things. Tricks are Actions.
  Each player has their own copy of the deck.
  Each player starts with 10 life.
  The Flag starts in play, controlled by nobody.
  Tokens are Things.
  A Beast can be asleep.
  A Beast's corner shows its strength/health.
  Damage to a player reduces their life. Damage to a Beast reduces its health.
  A Beast with no health is destroyed. A player with no life loses.
  Once per turn, each of your Beasts may attack an opponent or an opponent's Beast.
  In an attack, the attacker deals damage equal to its strength to the defender.
cards:
  - {title: Flag, type: Banner}
  - {title: Bear, type: Beast, corner: 2/5, copies: 6}
  - {title: Magpie, type: Beast, corner: 1/3, text: "When this comes into play, put a card from your hand under this card.", copies: 4}
  - {title: Lullaby, type: Trick, text: "A Beast becomes asleep.", copies: 2}
  - {title: Spawn, type: Trick, text: "Create a Frog token.", copies: 2}
  - {title: Riddle, type: Trick, text: "Ask a riddle.", manual: true}
