# Things that pay, or cost, a little each turn.
name: Slow Payoffs
rules: {target_score: 20}
cards:
  - {title: Orchard, type: Thing, text: "At the start of your turn, gain 2 points.", copies: 4}
  - {title: Patch, type: Thing, text: "At the end of your turn, gain 1 point.", copies: 5}
  - {title: Leak, type: Thing, text: "At the start of your turn, lose 1 point.", copies: 6}
  - {title: Mill, type: Thing, text: "Action: Gain 2 points.", copies: 3}
  - {title: Rock, type: Thing, copies: 12}
  - {title: Frost, type: Action, text: "Destroy a Thing.", copies: 5}
  - {title: Crumb, type: Action, text: "Gain 1 point.", copies: 5}
