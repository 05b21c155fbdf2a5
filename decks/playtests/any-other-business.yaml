# A turn begins with its income, so Ann has 3 shortbread unless a playtest says otherwise,
# and two more if Bob has more Members.
deck: any-other-business

playtests:
  - name: A Member is paid for, and waits a turn to attack
    players:
      Ann: {hand: [Allotment Holder, Honorary Treasurer]}
      Bob: {}
    steps:
      - Ann plays Allotment Holder
      - illegal: Ann plays Honorary Treasurer
      - illegal: Ann attacks Bob with Allotment Holder
      - expect: {Ann: {counters: {shortbread: 1}}}

  - name: Whoever is outnumbered gets extra shortbread
    players:
      Ann: {}
      Bob: {table: [Allotment Holder]}
    steps:
      - expect: {Ann: {counters: {shortbread: 5}}}
      - Ann ends turn
      - expect: {Bob: {counters: {shortbread: 3}}}

  - name: A blocked argument wears both Members down
    players:
      Ann: {table: [Allotment Holder]}
      Bob: {table: [Honorary Treasurer]}
    steps:
      - Ann attacks Bob with Allotment Holder
      - Bob blocks with Honorary Treasurer
      - expect: {damage: {Allotment Holder: 2}, Bob: {table: [], counters: {patience: 12}}}

  - name: The last player with any patience wins
    players:
      Ann: {hand: [Reply All]}
      Bob: {counters: {patience: 2}}
      Cy: {counters: {patience: 1}}
    steps:
      - Ann plays Reply All
      - expect: {winners: [Ann]}

  - name: That Something Be Done does nothing, and can be the third Motion
    players:
      Ann: {hand: [That Something Be Done], table: [That Something Be Done, That Cushions Be Provided]}
      Bob: {}
    steps:
      - Ann plays That Something Be Done
      - expect: {winners: [Ann]}

  - name: A Motion costs more for each opponent
    players:
      Ann: {hand: [That Something Be Done, Raid the Playgroup Cupboard]}
      Bob: {}
      Cy: {}
    steps:
      - illegal: Ann plays That Something Be Done
      - Ann plays Raid the Playgroup Cupboard
      - Ann plays That Something Be Done
      - expect: {Ann: {counters: {shortbread: 1}}}

  - name: Concerned Resident is louder for company, on either side
    players:
      Ann: {table: [Concerned Resident]}
      Bob: {table: [Concerned Resident, Concerned Resident]}
    steps:
      - expect: {stats: {Ann's Concerned Resident: {volume: 4}}}

  - name: New to the Village attacks at once
    players:
      Ann: {hand: [New to the Village]}
      Bob: {}
    steps:
      - Ann plays New to the Village
      - Ann attacks Bob with New to the Village
      - illegal: Ann attacks Bob with New to the Village
      - expect: {Bob: {counters: {patience: 10}}}

  - name: Only Here for the Heating blocks, and never attacks
    players:
      Ann: {table: [Only Here for the Heating]}
      Bob: {table: [Allotment Holder]}
    steps:
      - illegal: Ann attacks Bob with Only Here for the Heating
      - Ann ends turn
      - Bob attacks Ann with Allotment Holder
      - Ann blocks with Only Here for the Heating
      - expect: {damage: {Only Here for the Heating: 3, Allotment Holder: 1}}

  - name: Only Here for the Heating is content to arrive
    players:
      Ann: {hand: [Only Here for the Heating]}
      Bob: {}
    steps:
      - Ann plays Only Here for the Heating
      - expect: {Ann: {counters: {patience: 13}}}

  - name: Dialling In from the Car neither is blocked nor blocks
    players:
      Ann: {table: [Dialling In from the Car]}
      Bob: {table: [Allotment Holder]}
    steps:
      - Ann attacks Bob with Dialling In from the Car
      - illegal: Bob blocks with Allotment Holder
      - Ann ends turn
      - Bob attacks Ann with Allotment Holder
      - illegal: Ann blocks with Dialling In from the Car
      - expect: {Ann: {counters: {patience: 9}}, Bob: {counters: {patience: 10}}}

  - name: Resigns Every Month tries the patience of its controller's opponents, whoever set it off
    players:
      Ann: {hand: [With the Greatest Respect]}
      Bob: {table: [Resigns Every Month]}
      Cy: {}
    steps:
      - Ann plays With the Greatest Respect
      - Ann chooses Resigns Every Month
      - expect:
          Ann: {counters: {patience: 10}}
          Bob: {table: [], counters: {patience: 12}}
          Cy: {counters: {patience: 10}}

  - name: Local Historian sends the blocker to sleep before it can block
    players:
      Ann: {table: [Local Historian]}
      Bob: {table: [Allotment Holder]}
    steps:
      - Ann attacks Bob with Local Historian
      - expect: {states: {Allotment Holder: [asleep]}, damage: {Allotment Holder: 1}, Bob: {counters: {patience: 10}}}
      - Ann ends turn
      - illegal: Bob attacks Ann with Allotment Holder
      - Bob ends turn
      - expect: {states: {Allotment Holder: []}}

  - name: Minutes Secretary draws for each Member bored
    players:
      Ann: {hand: [Minutes of the Last Meeting], table: [Minutes Secretary]}
      Bob: {table: [Allotment Holder, New to the Village]}
    draw_pile: [Reply All, Reply All, Reply All, Reply All]
    steps:
      - Ann plays Minutes of the Last Meeting
      - expect: {Ann: {hand_size: 3}, Bob: {table: [Allotment Holder]}, states: {Minutes Secretary: []}}

  - name: Honorary Treasurer helps himself
    players:
      Ann: {table: [Honorary Treasurer]}
      Bob: {}
    steps:
      - Ann attacks Bob with Honorary Treasurer
      - expect: {Ann: {counters: {shortbread: 4}}, Bob: {counters: {shortbread: 0, patience: 10}}}

  - name: Serial Delegator arrives with two Subcommittees
    players:
      Ann: {hand: [Serial Delegator]}
      Bob: {}
    steps:
      - Ann plays Serial Delegator
      - expect: {Ann: {table: [Serial Delegator, Subcommittee, Subcommittee]}}

  - name: The Colonel nods off on tails
    coins: [tails, heads]
    players:
      Ann: {table: [The Colonel]}
      Bob: {}
    steps:
      - illegal: Ann attacks Bob with The Colonel
      - Ann ends turn
      - Bob ends turn
      - Ann attacks Bob with The Colonel
      - expect: {Bob: {counters: {patience: 6}}}

  - name: Devil's Advocate opposes everyone's Motions
    players:
      Ann: {table: [Devil's Advocate, That Something Be Done]}
      Bob: {table: [That Something Be Done, That Cushions Be Provided]}
    steps:
      - expect: {stats: {Devil's Advocate: {volume: 4, stamina: 5}}}

  - name: Retired Headmistress and Tartan Flask are proof against boredom
    players:
      Ann: {hand: [Minutes of the Last Meeting]}
      Bob: {table: [Retired Headmistress, New to the Village, Tartan Flask, Allotment Holder]}
    attached: {Tartan Flask: New to the Village}
    steps:
      - Ann plays Minutes of the Last Meeting
      - expect:
          states: {Retired Headmistress: [], New to the Village: [], Allotment Holder: [asleep]}
          stats: {Retired Headmistress: {stamina: 5}, New to the Village: {stamina: 4}}

  - name: Hi-Vis Jacket confers instant authority
    players:
      Ann: {hand: [Allotment Holder, Hi-Vis Jacket]}
      Bob: {}
    steps:
      - illegal: Ann plays Hi-Vis Jacket
      - Ann plays Allotment Holder
      - Ann plays Hi-Vis Jacket
      - Ann attacks Bob with Allotment Holder
      - expect: {Bob: {counters: {patience: 7}}}

  - name: Grandson's Tablet gets a Member past the blockers
    players:
      Ann: {hand: [Grandson's Tablet], table: [Allotment Holder]}
      Bob: {table: [Only Here for the Heating]}
    steps:
      - Ann plays Grandson's Tablet
      - Ann attacks Bob with Allotment Holder
      - expect: {Bob: {counters: {patience: 9}}}

  - name: Ninety-Four Slides can finish off a frail Member
    players:
      Ann: {table: [Allotment Holder, Ninety-Four Slides]}
      Bob: {table: [New to the Village]}
    attached: {Ninety-Four Slides: Allotment Holder}
    steps:
      - Ann attacks Bob with Allotment Holder
      - expect: {Bob: {table: [], counters: {patience: 9}}}

  - name: That There Be Fewer Subcommittees makes more of them
    players:
      Ann: {table: [That There Be Fewer Subcommittees]}
      Bob: {}
    steps:
      - Ann ends turn
      - expect: {Ann: {table: [That There Be Fewer Subcommittees, Subcommittee]}}

  - name: That the Heating Go Off at Nine chills the most patient opponent
    players:
      Ann: {table: [That the Heating Go Off at Nine]}
      Bob: {counters: {patience: 5}}
      Cy: {counters: {patience: 8}}
    steps:
      - expect: {Bob: {counters: {patience: 5}}, Cy: {counters: {patience: 7}}}

  - name: Long Grass swaps a Motion for a Subcommittee, and the cushions go with it
    players:
      Ann: {hand: [Long Grass]}
      Bob: {table: [That Cushions Be Provided, New to the Village]}
    damage: {New to the Village: 1}
    steps:
      - Ann plays Long Grass
      - expect: {Bob: {table: [Subcommittee]}}

  - name: Is That Your Volvo? removes a Member, who drops the Prop
    players:
      Ann: {hand: ["Is That Your Volvo?"]}
      Bob: {table: [The Colonel, Tartan Flask]}
    attached: {Tartan Flask: The Colonel}
    steps:
      - Ann plays Is That Your Volvo?
      - expect: {Bob: {table: [], hand: [The Colonel]}, discard_pile: [Tartan Flask, "Is That Your Volvo?"]}

  - name: A Quiet Word in the Car Park works only on the quieter Members
    players:
      Ann: {hand: [A Quiet Word in the Car Park]}
      Bob: {table: [The Colonel, Allotment Holder]}
    steps:
      - Ann plays A Quiet Word in the Car Park
      - expect: {Ann: {table: [Allotment Holder]}, Bob: {table: [The Colonel]}}

  - name: Point of Order stops a Tactic, and both are paid for
    players:
      Ann: {hand: [Reply All]}
      Bob: {hand: [Point of Order]}
    steps:
      - Ann plays Reply All
      - Bob plays Point of Order
      - expect: {Ann: {counters: {shortbread: 1}}, Bob: {counters: {shortbread: 0, patience: 12}}}

  - name: You're on Mute silences an attacker for the turn
    players:
      Ann: {table: [Allotment Holder]}
      Bob: {hand: [You're on Mute]}
    steps:
      - Ann attacks Bob with Allotment Holder
      - Bob plays You're on Mute
      - expect: {Bob: {counters: {patience: 12}}}
      - Ann ends turn
      - expect: {stats: {Allotment Holder: {volume: 3}}}
