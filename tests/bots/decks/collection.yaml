# Won by holding three particular Things.
name: Collection
cards:
  - {title: Crown, type: Thing, text: "If you control Orb and Sceptre, you win.", copies: 3}
  - {title: Orb, type: Thing, copies: 3}
  - {title: Sceptre, type: Thing, copies: 3}
  - {title: Crate, type: Thing, copies: 18}
  - {title: Storm, type: Action, text: "Destroy a Thing.", copies: 5}
  - {title: Board, type: Action, text: "Gain control of a Thing.", copies: 3}
  - {title: Chart, type: Action, text: "Draw two cards.", copies: 4}
