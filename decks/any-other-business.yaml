format: 1
name: Any Other Business
game: dvorak
credits: The game and its cards are by the magicnumbers project.
description: |-
  The parish council has been sitting since seven. Item one was the bins. It is still the bins.

  For two to four players. Bribe Members with shortbread, and set them on your neighbours until everyone else has gone home. Or, as a last resort, get something done.

  Deal five cards each. Draw one at the start of your turn, and discard down to five at its end.

special_rules:
  - Members, Props and Motions are Things. Tactics are Actions.
  - Objections are Actions that can be played on any player's turn.
  - Each player starts with 12 patience and 1 {shortbread}.
  - At the start of your turn, gain 2 {shortbread}.
  - At the start of your turn, if an opponent controls more Members than you, gain 2 {shortbread}.
  - To play a card, pay {shortbread} equal to its cost.
  - Your Motions cost 1 more {shortbread} for each opponent.
  - You may play any number of cards each turn.
  - A Member's corner shows its volume/stamina.
  - Damage to a player reduces their patience. Damage to a Member reduces its stamina.
  - Once per turn, each of your Members may attack an opponent.
  - A Member can't attack on the turn it comes into play.
  - A player who is attacked may block with one of their Members.
  - In an attack, the attacker deals damage equal to its volume to the defender.
  - In an attack, the defender deals damage equal to its volume to the attacker.
  - A Member with no stamina is destroyed.
  - A Member can be asleep. A Member that is asleep can't attack or block.
  - At the end of your turn, your Members are no longer asleep.
  - To bore a Member, deal 1 damage to it and it falls asleep.
  - Props are played onto one of your Members.
  - Keen means "This can attack on the turn it comes into play."
  - Remote means "This can't block. This can't be blocked."
  - Flounce N means "When this is destroyed, each opponent loses N patience."
  - A Subcommittee token is a Member with 1 volume and 1 stamina.
  - A player with no patience loses.
  - If you control three Motions, you win.

theme:
  colors: {back: "#24483a", rules: "#24483a"}
  type_colors: {Member: "#24604a", Prop: "#7a5a2b", Motion: "#5b2f6e", Tactic: "#a8402c", Objection: "#1f5586"}
  icons:
    shortbread: {glyph: "🍪", color: "#8a5a1c"}
    volume: "📣"
    stamina: "☕"

cards:
  # Members
  - title: Concerned Resident
    type: Member
    corner: 2/1
    stats: {cost: 1}
    text: This gets +1 volume for each other Concerned Resident in play.
    flavor: Has not read the proposal, and is appalled by it.
    copies: 3
  - title: New to the Village
    type: Member
    corner: 2/1
    stats: {cost: 1}
    text: Keen.
    flavor: Moved here in 1994.
    copies: 3
  - title: Only Here for the Heating
    type: Member
    corner: 1/5
    stats: {cost: 1}
    text: This can't attack. When this comes into play, gain 1 patience.
    flavor: Thinks this is the choir.
    copies: 2
  - title: Dialling In from the Car
    type: Member
    corner: 2/1
    stats: {cost: 2}
    text: Remote.
    flavor: "\"...strongly feel that we ... tunnel ... legally binding.\""
    copies: 2
  - title: Resigns Every Month
    type: Member
    corner: 3/1
    stats: {cost: 2}
    text: Flounce 2.
    flavor: Will be back shortly, for the coat.
    copies: 2
  - title: Allotment Holder
    type: Member
    corner: 3/3
    stats: {cost: 2}
    flavor: Knows what you did to that marrow.
    copies: 2
  - title: Keeper of the Urn
    type: Member
    corner: 1/3
    stats: {cost: 2}
    text: At the start of your turn, gain 1 {shortbread}.
    flavor: The only office with real power.
    copies: 2
  - title: Local Historian
    type: Member
    corner: 2/3
    stats: {cost: 3}
    text: When this attacks, bore an opponent's Member.
    flavor: "\"To understand the bus shelter, we must go back to the Danes.\""
    copies: 2
  - title: Minutes Secretary
    type: Member
    corner: 1/4
    stats: {cost: 2}
    text: Whenever you bore a Member, draw a card.
    flavor: "\"A lively discussion followed.\""
  - title: Honorary Treasurer
    type: Member
    corner: 2/3
    stats: {cost: 2}
    text: Whenever this deals damage to a player, steal 1 {shortbread} from them.
    flavor: The accounts are in the other conservatory.
    copies: 2
  - title: Serial Delegator
    type: Member
    corner: 2/2
    stats: {cost: 3}
    text: When this comes into play, create two Subcommittee tokens.
    flavor: Sees herself as more of an ideas person.
    copies: 2
  - title: The Colonel
    type: Member
    corner: 6/5
    stats: {cost: 4}
    text: At the start of your turn, flip a coin. If tails, The Colonel falls asleep.
    flavor: Against it. What is it?
  - title: Devil's Advocate
    type: Member
    corner: 1/5
    stats: {cost: 2}
    text: This gets +1 volume for each Motion in play.
    flavor: The Devil has asked him to stop.
  - title: Retired Headmistress
    type: Member
    corner: 4/5
    stats: {cost: 4}
    text: This can't be bored.
    flavor: It's your own time you're wasting.
  - title: Acting Vice-Chair
    type: Member
    corner: 3/4
    stats: {cost: 4}
    text: Your other Members get +1 volume.
    flavor: Acting since the incident.
  - title: The Vicar
    type: Member
    corner: 1/4
    stats: {cost: 3}
    text: At the end of your turn, gain 1 patience.
    flavor: Feels that, in a very real sense, we are all the bins.
  - title: Man with a Folder
    type: Member
    corner: 5/4
    stats: {cost: 5}
    text: Keen, Flounce 2.
    flavor: It has tabs.
    copies: 2

  # Props
  - title: Hi-Vis Jacket
    type: Prop
    stats: {cost: 1}
    text: The equipped Member gets +2 volume and has Keen.
    flavor: Nobody has ever asked who gave it to him.
    copies: 2
  - title: Tartan Flask
    type: Prop
    stats: {cost: 1}
    text: The equipped Member gets +3 stamina. The equipped Member can't be bored.
    flavor: Described as tea.
    copies: 2
  - title: Grandson's Tablet
    type: Prop
    stats: {cost: 1}
    text: The equipped Member has Remote.
    flavor: The council is addressed by a forehead.
  - title: Ninety-Four Slides
    type: Prop
    stats: {cost: 1}
    text: Whenever the equipped Member attacks, bore an opponent's Member.
    flavor: "\"You won't be able to read this one, so I'll read it out.\""

  # Motions
  - title: That the Good Tin Be Opened
    type: Motion
    stats: {cost: 3}
    text: At the start of your turn, gain 1 {shortbread}.
    flavor: Last time it was sewing things.
    copies: 2
  - title: That Cushions Be Provided
    type: Motion
    stats: {cost: 3}
    text: Your Members get +1 stamina.
    flavor: Carried, gingerly.
    copies: 2
  - title: That There Be Fewer Subcommittees
    type: Motion
    stats: {cost: 3}
    text: At the end of your turn, create a Subcommittee token.
    flavor: Referred to a subcommittee.
    copies: 2
  - title: That the Heating Go Off at Nine
    type: Motion
    stats: {cost: 3}
    text: At the start of your turn, the opponent with the most patience loses 1 patience.
    flavor: Proposed by the one in the gilet.
    copies: 2
  - title: That the Suggestion Box Be Unlocked
    type: Motion
    stats: {cost: 2}
    text: Draw an extra card each turn.
    flavor: The first one suggests a key.
    copies: 2
  - title: That Something Be Done
    type: Motion
    stats: {cost: 2}
    flavor: Carried unanimously. Has no effect.
    copies: 2

  # Tactics
  - title: More of a Comment, Really
    type: Tactic
    stats: {cost: 1}
    text: Bore a Member. Draw a card.
    flavor: It is in three parts.
    copies: 3
  - title: Minutes of the Last Meeting
    type: Tactic
    stats: {cost: 3}
    text: Bore each Member your opponents control.
    flavor: Including the reading of the minutes of the one before.
    copies: 2
  - title: With the Greatest Respect
    type: Tactic
    stats: {cost: 2}
    text: Deal 3 damage to a Member or a player.
    flavor: There were no survivors.
    copies: 3
  - title: Reply All
    type: Tactic
    stats: {cost: 2}
    text: Deal 2 damage to each opponent. Draw a card.
    flavor: Please remove me from this list.
    copies: 2
  - title: Is That Your Volvo?
    type: Tactic
    stats: {cost: 1}
    text: Return an opponent's Member to its controller's hand.
    flavor: Only it's rolling.
    copies: 2
  - title: Long Grass
    type: Tactic
    stats: {cost: 1}
    text: Destroy a Motion. Its controller creates a Subcommittee token.
    flavor: They will report back in the spring. A spring.
    copies: 2
  - title: Raid the Playgroup Cupboard
    type: Tactic
    text: Gain 2 {shortbread}.
    flavor: They're three. Who will they tell?
    copies: 2
  - title: Comfort Break
    type: Tactic
    stats: {cost: 1}
    text: Heal all your Members. Gain 2 patience. Draw a card.
    flavor: Where the actual decisions are made.
  - title: A Quiet Word in the Car Park
    type: Tactic
    stats: {cost: 4}
    text: Gain control of an opponent's Member with volume 3 or less.
    flavor: Lovely extension. Did you get permission for it?
  - title: Who Brought Up Parking?
    type: Tactic
    stats: {cost: 3}
    text: Deal 3 damage to each Member.
    flavor: Nobody remembers the next forty minutes.
  - title: Matters Arising
    type: Tactic
    text: Put a Thing from the discard pile into your hand.
    flavor: It's the bins.

  # Objections
  - title: Point of Order
    type: Objection
    stats: {cost: 1}
    text: Cancel a Tactic.
    flavor: It isn't one, but nobody is sure enough to say so.
    copies: 2
  - title: You're on Mute
    type: Objection
    text: An attacking Member gets -3 volume until end of turn.
    flavor: Surprisingly effective on people in the room.
    copies: 2
