# A small Dvorak deck with one card for each kind of question that a game can ask.
name: Harbour
counters: [gold]
rules: {target_score: 12}
cards:
  - {title: Dinghy, type: Thing - Ship, copies: 6, text: "At the start of your turn, gain 1 point."}
  - {title: Tug Boat, type: Thing - Ship, copies: 3, text: "Action: Discard a card to gain 2 gold."}
  - {title: Good Catch, type: Action, copies: 6, text: Gain 2 points.}
  - {title: Squall, type: Action, copies: 3, text: Destroy a Thing.}
  - {title: Harbour Master, type: Action, copies: 2, text: Cancel an Action.}
  - {title: Lookout, type: Action, copies: 2, text: Every player wearing a hat draws a card.}
  - title: Old Salt
    type: Action
    copies: 2
    text: Offer an opponent a handshake. If they decline, gain 3 points.
  - title: Sea Shanty
    type: Action
    copies: 2
    manual: true
    text: Sing a verse. Whoever sings the next one best gains 3 points.
  - {title: Kraken, type: Thing, draft: true, text: "Action: Destroy a Ship."}
