format: 1
name: PINKs
game: pinks
credits: >-
  The game is from Sunday Comix (2007), whose author shares the credit with Mitch.
  This wording of its rules is by the magicnumbers project.
description: |-
  Handicap racing for 2 to 8. Use one pack for every two players, rounded up. Everyone gets four NOS cards, face down and unseen, to last the game.

  Each round, deal four cards each. Say how many you will use, from one to four; you may change your mind. Pick them in secret, show them together, and discard the rest.

  Matching cards that you play force everyone else to turn up that many NOS cards. Then anyone may turn up more, one at a time, until all pass.

  Add your cards, NOS and handicap. The highest total wins the round, and ties all win. What you lose by is your handicap next round. Three rounds win the game.

  Never reshuffle. If the stock runs short, open fresh packs.

# One pack. A game shuffles in one of these for every two players.
cards:
  - title: "1"
    type: Action - Speed
    corner: "1"
    copies: 4
    flavor: Stalled on the line.
  - title: "2"
    type: Action - Speed
    corner: "2"
    copies: 4
    flavor: Missed a gear.
  - title: "3"
    type: Action - Speed
    corner: "3"
    copies: 4
    flavor: Your aunt's station wagon.
  - title: "4"
    type: Action - Speed
    corner: "4"
    copies: 4
    flavor: Four cylinders, three awake.
  - title: "5"
    type: Action - Speed
    corner: "5"
    copies: 4
    flavor: Runs better than it looks.
  - title: "6"
    type: Action - Speed
    corner: "6"
    copies: 4
    flavor: A straight six, mostly straight.
  - title: "7"
    type: Action - Speed
    corner: "7"
    copies: 4
    flavor: New tyres. Borrowed, but new.
  - title: "8"
    type: Action - Speed
    corner: "8"
    copies: 4
    flavor: You can hear it two streets away.
  - title: "9"
    type: Action - Speed
    corner: "9"
    copies: 4
    flavor: The flames are not painted on.
  - title: "10"
    type: Action - Speed
    corner: "10"
    copies: 4
    flavor: A ten-second car.
