# Loose writing, made regular before the grammar sees it.
# Letter case, apostrophes, hyphens and a final -s are dealt with already: "cant" also covers
# "Can't", and "toss" also covers "tosses".

# Each line is the grammar's wording, then other ways to say it. The longest match wins.
same:
  # Small words
  a: an, a single, one single
  a other: another, another one, a different, some other, another target
  any other: any different
  any: whichever, whatever
  all: all of the, the whole, the entire, every single
  each: every, each and every
  for each card: for each one, for every one, for each of them, for each of those
  each of: every one of, each one of
  is: are, was, were, am, equal, is exactly equal to, exactly equal, is exactly on, match
  have: is holding, has, had, own, owns, possess, have got, contain
  have just: have only just
  you have just: youve just, youve only just
  do: does, did, do so, does so, did so
  do not: dont, doesnt, didnt, do not do so, dont do so, no longer, fail to
  is not: is neither, are neither, isnt, arent, wasnt, werent
  do not have: has neither, have neither
  do not control: control neither
  without: with neither
  have not: hasnt, havent, have never
  there is: theres, there are
  there is no: there is not a, there is not any
  you is: youre
  they is: theyre, hes, shes
  you have: youve, youve got
  they have: theyve, theyve got
  that is: thats, which is, which are
  who is: whos
  they: he, she, he or she, she or he, he/she, s/he, she/he
  them: him, him or her, her or him, him/her, themselves, himself, herself
  their: his, his or her, her or his, his/her, her/his, their own, his own, her own, his or her own, their respective
  your: your own, your current
  you: yourself
  its: its own
  that: that same
  those: these, those two, these two, both of those, both of these
  may: >-
    who want to may, who want to can, who wish to may, who want can, can, could, is allowed to, is able to, may choose to, can choose to, may opt to, may then,
    may also, can also, may now, can now, have the option to, may optionally, optionally
  cant: >-
    cannot, can not, can neither, may neither, may not, must not, mustnt, is not allowed to, isnt allowed to, arent allowed to,
    is unable to, is not able to, can no longer, may no longer, can never, may never, couldnt,
    could not, dont get to, doesnt get to, do not get to, is forbidden to, cannot do so, cant do so, is no longer allowed to
  you may: your allowed to
  cant be: can be neither, may be neither
  will: get to
  must: have to, has to, need to, is forced to, must then, must now, shall
  would: would have to, would be forced to, is about to, would otherwise
  control: can control, currently control
  then: and then, after that, and afterwards, and finally, finally, and after that
  and: "&, and also, as well as, along with, together with"
  or: nor, or else, and/or
  when: whenever, each time, every time, any time, anytime, as soon as, each time that, if ever, if at any time, if at any point
  when you: if you ever
  when it: if it ever
  when this: if this ever, if this card ever
  when played: on play
  as long as: while, whilst, for as long as, so long as
  otherwise: failing that, if you roll anything else, if it is anything else, if not, on anything else, anything else, any other time, at any other time, on any other result, on any other roll, on any other number
  if you like: if you wish, if you want, if you want to, if you so choose, if they wish, if they want, if they like, if you so wish
  if able: if possible, if you are able, if they are able, where possible
  if: provided, provided that, but only if, in the event that
  except: except for, other than, apart from, excluding, but not, besides, aside from
  after: right after, immediately after, just after
  until: till, til
  towards: toward, against
  into: in to
  onto: on to
  from: off, out of, off of, from within
  among: from among, amongst
  under: beneath, underneath
  starting with you: starting with yourself, beginning with you

  # Players
  each player: everyone, everybody, every one of the players
  each other player: everyone else, everybody else, each of the other players
  any player: anyone, anybody
  any other player: anyone else, anybody else
  a player: someone, somebody
  a other player: someone else, somebody else
  no player: nobody, no one, noone, none of the players
  no opponent: none of your opponents, no player but you, no player except you
  no other player: nobody else, no one else, none of the other players
  the player who: whoever, whichever player
  the player with the most point: the leader, the leading player, the player in the lead, the player in first place, whoever is winning, whoever is in the lead
  the player with the least point: the player in last place, whoever is losing, whoever is in last place
  have the most point: is in the lead, is in first place
  have the least point: is in last place
  player with: player holding
  opponent with: opponent holding
  player: person, people
  who control: controlling
  each player who: each one who, those who, each who, all who, all those who
  opponent: enemy, enemies, rival, opposing player, foe
  its controller: whoever controls it, whoever controlled it, the player who controls it, the player who controlled it, its previous controller, its former controller, its old controller, its previous owner, the player you stole it from, the player you took it from
  the next player: the player after you, the next player in turn order
  the previous player: the player before you
  controller: owner, holder
  target: a chosen, a selected, a target, one target, any target, your chosen, selected
  the chosen: the selected, the targeted, the target
  one of your choice: the one you want, the one you like, whichever you want, whichever one you want
  of your choice: of your choosing, you like, you want, you wish
  of their choice: of their choosing, of his choosing, they like, they want, they wish
  you both: the two of you, both of you, each of you
  active: current
  left: immediate left
  right: immediate right

  # Cards and places
  all thing: everything
  any thing: anything
  a thing: something
  no thing: nothing
  this: this one, this card, this thing, itself
  new card: new ones
  thing: thing of any type, thing of any kind
  card: card of any type, card of any kind
  draw pile: >-
    deck, the deck, your deck, the draw pile, your draw pile, the draw deck, draw deck, drawpile,
    the drawpile, the library, your library, the stock, the main deck, the pile, the draw stack
  discard pile: >-
    the discard pile, your discard pile, the discard, the trash, the trash pile, the graveyard, your graveyard,
    the bin, the discard stack, discardpile, the discard deck, the rubbish, the scrap heap
  hand: entire hand, whole hand, hand of cards, current hand
  this is in play: this is out, this card is out
  top: topmost
  bottom: very bottom
  from discard pile: from discard
  in play: on the table, on the board, on the field, currently in play, still in play, in the game, on the battlefield
  stay in play: remain in play, stay on the table, remain on the table
  into play: onto the table, directly into play, straight into play, back into play, onto the battlefield, to the battlefield
  from play: from the table, off the table
  side: side of the table, play area
  from the game: from the game permanently, from the game forever, from the game for good, from play for the rest of the game, out of the game, from this game, from play permanently
  come into play: enter, come out, enter play, enters the game, is put into play, come in to play, arrive, hit the table, enters the table, enter the battlefield
  come into play or leave play: enter or leave play
  leave play: leave the table, is removed from play, leave the battlefield
  at random: randomly, chosen at random, chosen randomly, selected at random, picked at random, blindly, without looking
  random: randomly chosen, randomly selected
  a extra: a second, a third
  extra: additional, further, bonus
  named: called, titled
  title: name
  value: corner value, total value, combined value, face value, corner number, point value
  the value: the total value, the combined value
  highest: largest, biggest, greatest, most valuable, highest valued
  lowest: smallest, least valuable, lowest valued, cheapest
  odd: odd valued, odd numbered
  even: even valued, even numbered
  controlled by: belonging to, owned by, that belongs to, belong to
  the rest: the other revealed cards, all the others, all the other cards, everything else revealed, the remainder, the remaining cards, the other cards, the other one, the rest of them, the others, the remaining card, the other card, the rest of the cards
  face up: face up on the table, kept face up, always face up, always visible, revealed to all, open, visible, showing, always revealed
  in any order: in any order you wish, in whatever order you like, in any order you like, in the order of your choice, in an order of your choice, in any order you want, in any order you choose
  you have no hand limit: there is no limit to your hand size, there is no limit on your hand size, your hand size is unlimi
  the hand limit: all hand limits, everyones hand limit, every hand limit
  hand limit: maximum hand size, max hand size, hand size limit, maximum hand limit, handlimit
  opening hand: starting hand, initial hand, first hand
  ability: abilities, special ability, activated ability
  effect: text
  drawn: drew
  this way: in this way, in this manner
  drawn this way: so drawn
  revealed this way: so revealed

  # Verbs
  draw: keep drawing, pick up, redraw
  draw back up to: refill your hand to, fill your hand to, draw up to a hand of, draw back to, refill their hand to
  discard: throw away, choose and discard, dump, ditch, throw out, bin, chuck
  destroy: kill, trash, choose and destroy, demolish, smash, blow up, get rid of, annihilate, obliterate, scrap, slay
  destroyed: killed, trashed
  is destroyed: dies, has been destroyed, is put into discard pile from play
  is played: has been played
  you control: you controlled
  return: bounce
  sacrifice: choose and sacrifice, give up
  banish: exile
  take: bring back, retrieve, recover, salvage, grab, reclaim, fetch, snatch, claim, take back, fish
  steal: swipe, pinch, nick, rob, capture, kidnap
  gain control of: take control of, get control of, seize control of, seize, assume control of, take over, take possession of
  gain: regain, produce, generate, acquire, obtain, is awarded, get, receive, earn, collect, got
  give: hand over, donate, gift, transfer
  put: stick, slide, tuck, place, send, move, bring, pop, bung, shove
  swap: exchange, trade, switch
  look at: have a look at, take a look at, take a peek at, sneak a peek at, view, peek at, see, examine, inspect, look through
  reveal: keep flipping, keep revealing, keep turning over, keep flipping over, show, turn over, flip over, turn up, turn face up
  search: hunt, search through, dig through, go through, rummage through, sift through, hunt through, rifle through
  shuffle discard pile into draw pile: shuffle the discard pile and the deck together, shuffle the deck and the discard pile together, shuffle the draw pile and the discard pile together, shuffle the deck and discard pile together, shuffle the draw pile and discard pile together
  shuffle: reshuffle
  choose: pick, select, nominate, decide
  rearrange: reorder
  skip: miss, forfeit
  you cant skip a turn: your turns cant be skipped
  cancel: negate, counteract, nullify, veto, block, stop, ignore the effect of, cancel the effect of, negate the effect of
  targeted by: the target of
  is cancelled: is discarded without effect, is discarded with no effect, is discarded without doing anything, is cancelled and discarded
  cancelled: canceled, negated, countered, nullified, blocked
  have no effect: has no effect and is discarded
  copy: this does the same thing as, this does the same as, this card does the same thing as, this card does the same as, do the same thing as, duplicate, repeat, mimic
  copy the effect of: use the effect of, gain the effect of, this has the same effect as, this card has the same effect as
  copy it: do what it says on it, do whatever it says, carry it out, follow its text, do what it says, carry out its text, carry out its effect, follow its instructions, perform its effect, resolve its effect
  make: force, cause
  made: forced
  flip: toss
  roll: throw, rolled, roller
  roll a: roll a total of
  win: is the winner
  eliminate: knock out
  lose the game: be eliminated, be knocked out, be out of the game, is eliminated, is out of the game, is knocked out, is eliminated from the game
  refuse: decline, say no, do not accept, dont accept, doesnt accept, does not accept, wont
  accept: agree, say yes
  dare: challenge, ask, invite
  may only be played: only playable, playable only, is only playable, is playable only
  reverse turn order: play goes in the opposite direction, play now goes in the opposite direction, play goes backwards, play now goes backwards, play goes in reverse, play passes in the opposite direction, reverse play, reverse direction, change the direction of play, play now goes the other way, play goes the other way, play continues in the opposite direction, play proceeds in the opposite direction, play changes direction
  the round end: the round is over, the round is scored, the round finishes
  from taking effect: from happening, from working, from resolving, before it takes effect, before it resolves
  turn end: turn is over
  the game end: the game is over
  take the next turn: go next
  increase: raise, go up, rise
  increased: raised
  reduce: decrease, go down, drop, fall
  reduced: decreased, lowered
  subtract: deduct
  set: reset, change
  is more than: exceed, go past, go over, go above, is past, rise above
  is less than: drop below, fall below, go below, go under
  reach: hit, get to a total of
  normally: as normal, as usual
  immune to: unaffected by, not affected by, protected from, safe from
  cant be stolen: unstealable, is unstealable
  last played: most recently played
  last: most recent, latest
  entering play: coming into play, arrival, arriving
  upon entering play: on entry, on arrival
  cant be destroyed: indestructible, is indestructible, is invulnerable, is invincible, are indestructible
  take effect: is carried out, happen, resolve, is resolved
  take a extra turn: go again, take another go, have another go
  come up: land on, land, came up, lands up
  go out: went out
  you go out: you are the player who goes out, you are the one who goes out, you are the player to go out
  count as: counts as both, count as both, is treated as, is considered, is considered to be, also count as
  with double point: at double points, for double points, and score double, with doubled points, and score double points
  of the following: of these
  play continues from: play proceeds from, play goes on from, play carries on from
  as if you had played it: as if you played it, as though you had played it
  instead of discarding it: instead of the discard pile, rather than the discard pile, rather than discarding it, instead of putting it in the discard pile, rather than being discarded, instead of being discarded
  in its stead: in its place
  instead of: rather than, in place of
  as an extra cost: as an additional cost, as a cost, additional cost
  to: over to, in order to
  use: activate
  used: activated

  # Amounts
  point: pt, vp, victory point
  or more: or higher, or greater, or above, or over, or better
  or less: or fewer, or lower, or below, or under
  more: greater, higher, larger, bigger
  less: lesser, fewer, smaller
  more than: over, above
  less than: lower than, below
  at least: no less than, no fewer than, a minimum of
  at most: no more than, a maximum of, up to a maximum of, to a maximum of, maximum, max
  least: fewest
  equal to: exactly equal to
  same or less: equal or lesser, equal or lower, equal or less, equal or smaller, lesser or equal, lower or equal, same or lower, same or lesser
  same or more: equal or greater, equal or higher, greater or equal, higher or equal, same or higher, same or greater
  same value: equal value
  that many: that much, that number of, the same number of, an equal number of, that amount of, the same amount of, an equal amount of, that number, the same number, the same amount, that amount
  as many: as much
  any number of: any amount of, an unlimited number of, unlimited
  for each: for every, per each
  for each heads: for every one that lands on heads, for each one that lands on heads, for each one that comes up heads, for each that comes up heads, for each coin that comes up heads
  two: a couple of, a pair of
  twelve: a dozen
  twice: two times
  the result: the number you rolled, what you rolled, the total rolled, the roll, the total, the number rolled, the die roll, the number shown, the result of the roll, the dice roll, the sum, your roll, the outcome, the coin
  the number of: the total number of, the amount of
  card equal to: a number of cards equal to
  point equal to: a number of points equal to
  rounded up: round up, rounding up
  rounded down: round down, rounding down
  tally: the tally, the current tally, the running total, the count
  magic number: the magic number, the current magic number, this rounds magic number
  heads: head
  tails: tail
  if tied: >-
    if its a tie, if it is a tie, if people are tied, if two or more are tied, if there is more than one, if several tie, if several players are tied, if two or more players are tied, when tied, for ties, if there is a tie, in case of a tie, in the case of a tie, in the event of a tie, on a tie, in a tie,
    if several are tied, if theres a tie, if there are ties, if players are tied, if more than one is tied
  you break ties: ties are broken by you, you choose in a tie, you choose between tied players, you break any ties, you decide ties, you choose if tied, your choice if tied, you break the tie

  # Time
  next turn: next go
  their turn: their go
  your turn: your go
  until your next turn: until it is your turn again, until its your turn again, until your turn comes round again, until your turn comes around again
  start: beginning, begin
  start of your turn: start of your upkeep
  at the start of your turn: during your upkeep
  end of your turn: start of your end step
  this turn: that turn, the current turn
  this round: the current round
  for the rest of: for the remainder of
  for the rest of the game: permanently, from now on, forever, for ever
  turn order: >-
    the turn order, the order of play, order of play, the direction of play, direction of play, play order,
    the play order, the order of turns, play direction, the play direction
  draw phase: draw step, drawing phase
  normal: usual, regular
  once per game: once in the whole game, once in the game, once only, once during the game, once in a game
  once per: once a, once each, once every, once in each, one time per
  as often as you like: any number of times, as many times as you like, as often as you want, as many times as you want, as often as they like
  at any time: whenever you like, whenever you want, at all times
  out of turn: at any time out of turn, on another players turn
  in response to: as a response to, in reaction to

# These mean so only where a clause ends: "if any", but not "if any player".
same at the end:
  if able: if you have one, if they have one, if there is one, if any, if there are any, if you have any, if they have any
  on this: here
  of yours: of your own
  of theirs: of their own
  too: in return, in exchange

# These change nothing wherever they stand.
idle: >-
  in turn, in turn order, one at a time, including you, including yourself, including yours, including your own,
  including this, including this one, including itself, including this card,
  go ahead and, just, already, for yourself, for themselves, anymore, any more, at the same time, than usual,
  than normal, even yours, even your own, not just you, away, and add them to your score, and add it to your own,
  right now, ever, still, at all, completely, entirely, directly, straight, as it is played, as it is being played,
  that was just played, that has just been played, in total, altogether, obviously,
  yourself included, simultaneously, presently, strictly, for all purposes, for any reason,
  immediately, instantly, simply, please, now, at once, right away, afterwards, automatically, straight away, currently, too, as well

# These change nothing at the start of a sentence.
openers: and, but, so, also, next, okay, ok, oh, oops, whoops, uh, sorry, hooray, yay, boom, ha, congratulations

numbers:
  zero: 0
  one: 1
  two: 2
  three: 3
  four: 4
  five: 5
  six: 6
  seven: 7
  eight: 8
  nine: 9
  ten: 10
  eleven: 11
  twelve: 12
  thirteen: 13
  fourteen: 14
  fifteen: 15
  sixteen: 16
  seventeen: 17
  eighteen: 18
  nineteen: 19
  twenty: 20
  thirty: 30
  forty: 40
  fifty: 50
  sixty: 60
  seventy: 70
  eighty: 80
  ninety: 90
  hundred: 100

# "A poison token", "two rust counters".
counter words: counter, token, marker, chip
irregular plurals: {people: person, men: man, women: woman, children: child, mice: mouse, geese: goose, teeth: tooth, feet: foot, oxen: ox, cacti: cactus, fungi: fungus}

# A line that ends in one of these was only wrapped.
cannot end a line: >-
  a, all, an, and, another, any, control, destroy, each, every, for, if, of, one, or, other, play,
  target, the, their, to, two, with, your
# What follows one of these may depend on it, so a run-on sentence is not cut after it.
covering: >-
  as long as, cant, for each, for the rest of, heads, if, may, on, or, otherwise, tails, this turn,
  to, unless, until
# After "gets", as in "gets destroyed".
participles: >-
  cancelled, destroyed, discarded, drawn, played, removed, returned, shuffled, stolen, targeted
