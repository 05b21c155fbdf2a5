# A counter that loses the game, where the bot chooses who gets it.
name: Poison
cards:
  - {title: Dose, type: Action, text: "Give a player a poison token.", copies: 14}
  - {title: Law, type: Thing, text: "Any player with five or more poison tokens loses the game.", copies: 6}
  - {title: Rock, type: Thing, copies: 8}
  - {title: Think, type: Action, text: "Draw a card.", copies: 4}
