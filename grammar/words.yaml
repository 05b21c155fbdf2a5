# Word lists. README.md explains the notation.

# What each <name> in a wording stands for. The first way to say it is the one that is printed.
phrases:
  # Small words
  a: a | an
  target: target | a target | one target | any target | a (chosen | selected | picked) | chosen
  is: is | are | 's
  was: was | were
  has: has | have | own | owns | (has | have | 's) got | possess | possesses
  does_not: does not | do not | no longer
  may: >-
    may | can | (may | can) (choose | opt | decide) to | (is | are) (allowed | able | free) to
    | (is | are) (entitled | permitted) to | (has | have) the (option | right) to | may optionally | optionally | get(s) to choose to
  must: must | (has | have) to | need(s) to | will | shall | (is | are) forced to | get(s) to | choose(s) to
  cant: >-
    can not | may not | must not | (is | are) (not allowed | unable | not able | forbidden | no longer allowed) to
    | (can | may) (no longer | never | neither | not ever) | (do | does) not get to | (do | does) not | never | no longer
  adverb: immediately | at once | now | either | simply | just | automatically | instantly
  is_made: make | force | have | cause | let
  then: then | afterwards | afterward | after that | next | finally | after which | thereafter | whereupon | also | in addition | additionally
  idle: >-
    as well | too | without showing (it | them) [to (anyone | anybody | [the] other players)] | afterwards | afterward | in turn order | (starting | beginning) with (you | yourself) | for (any | whatever) reason | either | when you are done | anymore | any more | for yourself | than (usual | normal | (you | they | it) (normally | otherwise) would | (you | they | it) would [have | be] [normally | otherwise]) | again | (as | in) compensation | as a (reward | penalty | consolation) | for (your | their) trouble | as consolation
  now: now | immediately | at once | right now | right away | straight away | instantly
  if: if | provided [that] | in case | but only if | only if | in the event that
  if_you_like: if <subject> (like(s) | want(s) [to] | wish | wishes | so (choose(s) | wish)) | optionally | at your option
  you_choose: your (choice | pick) | you (choose | decide | pick) [which [one]] | whichever you (want | like | prefer)
  they_choose: <their> (choice | pick) | they [get to] (choose | decide | pick) [which [one(s)]] | whichever they (want | like | prefer)
  in_each: per | a | each | every | in (a | each | the [whole | entire]) | during (a | the)
  if_able: if able | if possible | if (you | they) (can | are able) | where possible
  when: >-
    when | whenever | (each | every [single] | any) time [that | when] | always when | anytime | when ever | as soon as | if ever
    | [at | in] the moment [that | when] | (right | just) when
  while: while | whilst | [for] as long as | so long as
  until: until | till | til | from now (until | till) | between now and
  otherwise: >-
    otherwise | if not | else | failing which | in (the other | any other) case | failing that | [on] anything else | [at] any other time
    | on any other (result | roll | number) | if (you roll | it is | it 's) anything else
  except: except [for] | other than | apart from | excluding | not (including | counting) | but [not] | besides | aside from
  for_each: for (each | every) | per
  from: from | off | out of | off of
  towards: towards | toward | against | for | to
  this_way: this way | by this (effect | card) | like this | in this way | in this manner
  of_these: of the following | of these | option(s) | of the following options | of these options
  up_to_a_maximum: (up to | to) a (maximum | max) of | maximum [of] | max | but no more than | at most
  any_time: at any time | at all times | whenever (you | they) (like | want [to] | wish | feel like it) | any time [you like]
  freely: >-
    as often as (you | they) (like | want | wish) | any number of times | as many times as (you | they) (like | want | wish)
    | (at any time | whenever you (like | want | wish)) (during | on | in) your turn
    | (as often | as many times) as you (like | want | wish) (during | on | in) your turn
  for_free: without using an allowance

  # Players
  subject: you | they | he | she | he or she
  they: they | them | he | she | him | her | he or she | him or her | he / she | s / he | him / her | themselves | himself | herself
  their: their | his | her | his or her | his / her
  one_of_yours: your | their | his | her | his or her | a | an | the
  player: player | person
  players: players | people
  opponent: opponent | enemy | rival | foe | opposing player
  opponents: opponents | enemies | rivals | foes | opposing players

  # Cards and places
  this: this | this card | this thing | this action
  this_ability: this ability | this | it | this power | this action | this card 's ability | this effect
  play_it: >-
    to be played | play [this | this card | it] | you (may | can) play (this | this card | it)
    | [this | this card] (may | can) be played | playable
  play_this: <play_it> | use [this | this card | it] | you (may | can) use (this | this card | it)
  use_this: >-
    use [this | this ability | it] | usable | (this | this ability | it) (can | may) [only] be used | (can | may) [only] be used
    | (this | this ability | it) [can | may] [only] (trigger(s) | happen(s) | work(s))
    | you (may | can) [only] (use | do) (this | this ability | it) | only use (this | this ability)
  out_of_turn: out of turn | at any time | on any turn | from your hand | immediately
  deck: draw pile | deck | draw deck | drawpile | library | stock | main deck | draw stack
  discards: discard pile | discards | discard | trash [pile] | graveyard | bin | discard stack | discardpile | scrap heap
  in_hand: in hand | in (your | their | his | her | his or her) hand(s)
  in_play: in play | anywhere (in play | on the table) | on the (table | board | field | battlefield) | (currently | still | already) in play
  into_play: into play | in play | (onto | on) the (table | battlefield)
  random: random | randomly (chosen | selected)
  at_random: at random | randomly | (chosen | selected | picked) (at random | randomly) | blindly | without looking
  highest: highest (valued | value) | most valuable
  lowest: lowest (valued | value) | least valuable
  the_rest: >-
    the (rest | others | remainder | other) | the (other | remaining) (card(s) | one(s) | (two | three | four | five) [cards] | revealed cards)
    | the rest of (them | the cards) | all the (others | rest)
  being_spent: (discarding | destroying | losing) (it | them | this) | [it] being (discarded | destroyed) | [going (to | on | in) | putting it in] the <discards>
  face_up: face up [on the table] | revealed [to all] | open | visible | showing
  as_if_held: (as (if | though) | like) (it | they) (were | was | is | are) (in | part of) [your | their] hand | as (if | though) <subject> held (it | them)
  subtypes: subtype(s) | sub type(s)
  is_blank: >-
    (does | do) nothing | (is | are) blank | (has | have) no ([rules] text | abilities) | lose(s) (all | its | their | all its | all their) (abilities | text)
  any_order: >-
    in any order [(you | they) (like | wish | want | choose)] | in (whatever | the) order (you | they) (like | wish | want | choose)
    | in (an | the) order of your choice | in either order | how you (like | want)
  ability: ability | abilities | (special | activated) (ability | abilities) | power(s)
  taking_effect: taking effect | happening | working | resolving
  as_if_played: as (if | though) (you [had] [just] played it [yourself] | it (were | was) (your own | yours))

  # Numbers and turns
  extra: extra | additional | further | bonus
  counter: counter(s) | token(s) | marker(s)
  value: value(s) | (corner | face | point) value(s) | corner number
  hand_limit: hand limit(s) | (maximum | max) hand size(s) | hand size (limit | maximum) | maximum hand limit
  after_this: after this one | after this [turn] | when this one ends | (immediately | right | straight) after this [one | turn] | after your current one
  turn_order: the turn order | turn order | [the] (order | direction) of play | the play order | play order | the direction
  the_roll: (the | that) (roll | result | die | die roll | dice roll)
  it_shows: >-
    (it | the coin | the result | the flip | that) (is | 's | was | comes up | came up | lands [on] | shows) | its
  the_dice_show: (it | the die | the dice | the number) (is | 's | was | comes up | lands on | show(s)) | its
  in_a_tie: >-
    if (there is | there 's | it is | it 's | its) a tie | (in case | in the case | in the event) of a tie | (on | in) a tie
    | if (several | two or more [players] | players | people | they | more than one) (are | is) tied | if tied | ties
  all_who_tie: >-
    all (tied players | of them | who tie | the tied players) [do | do so | do this] | they all do | each tied player does
    | (destroy | take) them all | they (all | both) count
  you_break_it: >-
    you (choose | pick | decide) [among (them | the tied players) | between them | which | who | one | one of them]
    | your choice | choose [one | one of them | which] | you break it

  # Special rules
  each_player: >-
    each player | every player | (all players | players) [each] | everyone | everybody | you [each | all] | we [each | all] | each of us | both players
    | [both] you and your opponent(s)
  whose: "[the | your | (each | every | a) player 's | (everyone | everybody | players) 's]"
  count_of: (count | supply | pool | total | stock | reserve) of
  starts: >-
    [shall | will] (start(s) | begin(s) | commence(s) | kick(s) off) [the game | each game | play | off | out] | enter(s) the game | sit(s) down
    | open(s) [the game] | set(s) (off | out)
  means: >-
    mean(s) [that | the same [thing] as] | stands for | is the same [thing] as | has the same meaning as | is equivalent to | is another way (of saying | to say)
    | is [just | simply] (short | shorthand | another word | another name | another term | a synonym | an abbreviation) for
    | is an abbreviation of
  to_play_it: >-
    [in order] to play (it | them | one | the card | a card) | (when | whenever | as) you play (it | them | the card | a card)
    | when (it is | they are | the card is) played
  you_pay: "[you] [must | have to | need to] [first] (pay | spend) | (a player | players | its player) (pay(s) | spend(s) | must (pay | spend))"
  the_corner_cost: the (number | cost) [<printed>] <in_its_corner> | its corner (number | value)
  kinds: kinds | types | sorts | varieties
  namely: ": | - | , [namely]"
  counts_as: >-
    count(s) as | (is | are | (shall | will | should | are to) be) [all | both] (treated | played | counted | classed | regarded) as
    | (is | are) [all | both] considered [to be] | (work(s) | act(s) | behave(s)) (like | as)
    | (stay(s) | remain(s)) (in play | on the table) as | (is | are) (collectively | together | both | all) (known as | called) | (is | are) treated like
  corner: "[top | upper] [left | right] corner(s)"
  in_its_corner: (in | on) (its | their | the | (the | each) card 's) <corner> [of (the | each) card(s)]
  the_number: the [two | three] (number(s) | figure(s) | value(s))
  printed: shown | printed | written | found | given | noted | listed | displayed | indicated
  in_order: "[,] (in that order | respectively) [,]"
  stats: stat(s) | rating(s) | score(s) | value(s) | number(s) | attribute(s) | characteristic(s) | statistic(s)
  set_out: in play | in front of (them | you) | on the table
  as_a_first_hand: (as | for | to form) (an | a | their | your | his or her) (opening | starting | first) hand
  is_damaged: (take(s) | suffer(s) | (is | are) dealt) damage | (is | are) damaged
  loses_as_much: lose(s) (that (much | many) | (an equal | the same | that) (amount | number) of)
  take_it_off: (subtract | deduct | take) (it | that (much | amount) | the damage) (from | off)
  by_as_much: by (that (much | amount) | the same amount | the amount (dealt | taken) | an equal amount)
  for_the_damage: equal to (the | any) damage ((they | it | you) (take(s) | <is> dealt) | taken | dealt to (them | it | you)) | when (damaged | (they | it | you) take(s) damage)
  each_damage: (each | every) [1 | one] [point of] damage
  for_each_damage: <for_each> [1 | one] [point of] damage [(they | it | you) take(s) | taken | dealt to (them | it | you)]
  wears_down_one: (removes | takes away | costs (them | it | you)) (1 | one)
  alone: (all [of] your opponents | all other players) (have lost | are out | are eliminated) | you are the (only | last) (player | one) (left | standing | remaining)
  lay_out: deal [out] | lay [out] | turn (up | over) | reveal | place | keep | put | set out | flip
  lie: lie | laid [out] | dealt [out] | are [laid | dealt | placed | kept | turned] [out]
  at_the_start: >-
    (at | before) the (start | beginning | outset) of (the game | play) | before the game | before (you | we) (start | begin) | to (start | begin) [with | off | the game] | before the first turn
    | when the game (starts | begins) | before (dealing | the deal | play begins | the game (starts | begins)) | at the (start | outset)
    | [at | during | in | for] (setup | set up) | before play | at the beginning | from the (start | outset)
  is_handed: has | have | hold(s) | get(s) | gain(s) | receive(s) | take(s) | draw(s) | (is | are) (given | dealt)
  goes_down: (goes down | drops | falls | is (reduced | lowered)) by (that much | that amount | the same amount | the damage)
  are_piled: form(s) | make(s) up | (is | are) (kept [apart | separately] | placed | put | set aside) (in | as) | (is | are) (shuffled | put) [together] (into | to form) | (is | are) kept in | have | go(es) (in | into)
  called: "[,] [which is | which are] (called | named | known as) | , [aka | which is] | (, | ;) (this | that) [row | pile] is [called]"
  shows: show(s) | give(s) | list(s) | state(s) | display(s) | read(s) | indicate(s) | tell(s) [you] | stand(s) for | is | are | represent(s) | =
  wears_down: reduces | wears (down | away) | depletes | decreases | drains | takes away | lowers | is (subtracted | taken | deducted | removed) from | is taken off | goes (to | against) | is (applied | dealt | done) to | comes off | comes out of
  on_any_turn: >-
    at any time | out of turn | [at any time [,]] (even | also) when it is not your turn
    | [at any time [,] [even]] (on | during | in) (any | (any player | anyone | anybody | another player | an opponent | other players | your opponents | someone else) 's)
    turn(s) [as well [as your own] | too]
  unowned: >-
    controlled by (nobody | no one | no player) | uncontrolled | (and | but) (nobody | no one) (controls | owns) it | with no controller
    | under (nobody | no one | no player) 's control | (owned | controlled) by (nobody | no one | no player) | unowned | (and | but) (is not | <is> never) (controlled | owned) by (anyone | anybody | any player) | with (nobody | no one) controlling it | [and] (belongs | belonging) to (nobody | no one | no player)
  defender: >-
    (a | any) player (who | that) is attacked | an attacked player | (a | the) player (being attacked | under attack) | whoever (is | gets) attacked | (a | any) player who is being attacked | (the | a) (defending | attacked) player | you | players | they
    | (when | whenever | if) (you are | a player is) attacked [,] (you | they | that player)
  an_attack: an attack | attacks | the attack | (the | an | each) attacker | it
  comes_into_play: come(s) into play | enter(s) play | (is | 's | are | was | were) played | arrive(s) | came into play | entered play | arrived | come(s) (in | out) | came (in | out)
  as_it_is_played: (when | as) (played | you play (it | them) | (it is | they are) played)
  at_none: >-
    at (0 | zero) | (when | if | once) ((it | yours | theirs) (runs out | (is | 's) gone | (reaches | hits | drops to | falls to) (0 | zero)) | its gone)
    | (when | if | once) (you | they | it) (have | has) none [left]
  falls_to: is | reaches | hits | (drops | falls | is reduced | is down | gets down) to
  that_is: that (is | would be)
  bank: the (bank | supply)
  by_the_rules: >-
    as (normal | usual) | normally | automatically
    | [as (normal | usual)] (at the (start | beginning) of (your | each | its controller 's) turn | during (your | its controller 's) untap (step | phase))
  its_damage: the [total] damage (on (it | them) | (it has | they have) taken) | (its | their) [total] damage
  matches: equals [or exceeds] | (reaches | meets) [or (exceeds | passes)] | is (at least | equal to [or (greater | more | higher) than] | (greater | more | higher) than or equal to)
  as_much_damage: >-
    damage [on (it | them)] (equal to [or (greater | more | higher) than] | (greater | more | higher) than or equal to | [of] at least | at least equal to)
    | as much damage [on (it | them)] as
  goes: leaves play | is destroyed | dies | is discarded
  it_goes: (it | they) (<is> destroyed | die(s)) | destroy (it | them)
  excess: (excess | leftover | surplus) [combat] damage
  its_side: the defending player | (the defender | the blocker | its) 's (controller | owner) | its (controller | owner)
  on_a_tie: (on | in) a tie | in (case | the event) of a tie | if (it is | there is) a tie | if tied | if equal
  the_attack: (the | that | this) attack
  in_combat: in (combat | battle | attacks) | during (combat | attacks) | (from | by) (attacks | an attack)
  among: among | amongst | between | across | over
  as_you_like: as you (choose | like | wish | see fit) | however you (like | want | wish | choose) | any way you (like | want | choose)
  below: below | under | (less | lower) than
  above: above | over | (more | higher | greater) than
  down_to_a_minimum: >-
    [down] to a (minimum | min) of | minimum [of] | min | [but] (not | never) [to] (below | (less | lower) than) | but no (less | lower) than
    | but [you | they | it] (can not | may not) (go | drop | fall | be reduced) below

ordinals: >-
  first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth fifteenth
  sixteenth seventeenth eighteenth nineteenth twentieth

irregular verbs:
  bear: bore borne
  beat: beat beaten
  become: became become
  begin: began begun
  bend: bent
  bid: bid
  bind: bound
  bite: bit bitten
  bleed: bled
  blow: blew blown
  break: broke broken
  breed: bred
  bring: brought
  build: built
  buy: bought
  cast: cast
  catch: caught
  choose: chose chosen
  come: came come
  cut: cut
  deal: dealt
  dig: dug
  do: did done
  draw: drew drawn
  drink: drank drunk
  drive: drove driven
  eat: ate eaten
  fall: fell fallen
  feed: fed
  fight: fought
  find: found
  flee: fled
  fling: flung
  fly: flew flown
  forget: forgot forgotten
  freeze: froze frozen
  get: got
  give: gave given
  go: went gone
  grind: ground
  grow: grew grown
  hang: hung
  have: had
  hide: hid hidden
  hit: hit
  hold: held
  hurt: hurt
  keep: kept
  lay: laid
  lead: led
  leave: left
  lend: lent
  light: lit
  lose: lost
  make: made
  pay: paid
  put: put
  read: read
  redraw: redrew redrawn
  reset: reset
  ride: rode ridden
  ring: rang rung
  run: ran run
  say: said
  see: saw seen
  seek: sought
  sell: sold
  send: sent
  set: set
  shake: shook shaken
  shoot: shot
  show: showed shown
  shrink: shrank shrunk
  shut: shut
  sing: sang sung
  sink: sank sunk
  sit: sat
  slay: slew slain
  sleep: slept
  slide: slid
  smite: smote smitten
  spend: spent
  spin: spun
  split: split
  spread: spread
  steal: stole stolen
  stick: stuck
  sting: stung
  strike: struck
  sweep: swept
  swing: swung
  take: took taken
  teach: taught
  tear: tore torn
  tell: told
  throw: threw thrown
  wake: woke woken
  wear: wore worn
  weave: wove woven
  win: won
  write: wrote written

numbers:
  {zero: 0, nought: 0, one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10,
   eleven: 11, twelve: 12, thirteen: 13, fourteen: 14, fifteen: 15, sixteen: 16, seventeen: 17,
   eighteen: 18, nineteen: 19, twenty: 20, thirty: 30, forty: 40, fifty: 50, sixty: 60, seventy: 70,
   eighty: 80, ninety: 90, dozen: 12, hundred: 100}

colours: red, orange, yellow, green, blue, purple, pink, brown, black, white, grey, gray

# Any word before one of these names a kind of token, but for the words of the next list.
markers: counter, counters, token, tokens, marker, markers
no marker's name: >-
  a, additional, all, an, and, another, any, at, but, different, each, every, extra, fewer, fewest, for, further, gain, gains, get,
  gets, half, has, have, her, his, its, last, least, less, lose, loses, many, may, more, most, much, new, no, of, or, other, per,
  target, chosen, random, non, same, several, single, some, such, than, that, the, their, then, these, this, those, to, when, with, without, x, you, your

# What English has for a state, besides what its spelling gives: "tap", "untap" and "untapped".
states:
  asleep: {same: sleeping, opposite: awake, undo: wake}
  broken: {do: break}
  exhausted: {opposite: ready, undo: ready}
  frozen: {do: freeze, undo: thaw}
  hidden: {do: hide}
  lit: {do: light}
  offline: {opposite: online}

# The real world. A fact is one of these, or "wearing ...", or anything followed by "in real life".
belongings: >-
  a beard, beards, a moustache, a mustache, facial hair, glasses, a tattoo, tattoos, a piercing, pierced ears, freckles,
  long hair, short hair, curly hair, red hair, dark hair, brown hair, black hair, blond hair, blonde hair, blue eyes,
  brown eyes, green eyes, a pet, pets, a dog, a cat, a sibling, siblings, a brother, a sister, a twin, children,
  a birthday this month, a birthday today, a birthday this week, a middle name, a driving licence, a drink, a watch,
  a hat, a hat on, shoes on, socks on, a ponytail, braces, a phone, a car, a bicycle
traits: >-
  left handed, right handed, ambidextrous, barefoot, bald, bearded, blond, blonde, married, vegetarian, vegan, ticklish,
  a twin, a parent, a student, an only child, the oldest, the youngest, the tallest, the shortest, the host,
  sitting down, standing up, holding a drink
left out of a fact's key: is, are, has, have, own, owns, with, a, an, the, any, who, currently, ever, got, am, was, were

# No fact, offer, dare or piece of flavour has one of these in it, in any form.
game words: >-
  ability, action, attack, block, cancel, card, control, controller, cost, counter, damage, deck, destroy, dice, die, discard,
  draw, effect, extra, gain, game, hand, lose, marker, opponent, owner, pay, pile, play, player, point, reveal, roll, round,
  rule, sacrifice, score, shuffle, skip, steal, tally, tap, target, thing, token, turn, value, win, twice, again, double
ends of free words: >-
  all, and, are, but, can, do, does, each, everyone, get, gets, has, have, if, is, may, must, or, then, they, unless, when,
  who, will, you, irl, life, take, takes, give, gives, go, goes
# A remark with one of these could be narrowing a rule, so it is never moved to the flavour.
never in a remark: >-
  also, anyone, else, even, everybody, everyone, except, first, if, instead, last, mine, more, next, nobody, not, once, only,
  other, others, same, though, too, unless, until, yours, yourself
optional acts begin: feel free to, you may also want to, you are welcome to, optionally

# A word that a special rule coins has none of these in it, though it may end with one of the next.
never coined: >-
  a, action, actions, all, also, an, and, any, are, as, at, be, become, by, called, can, card, cards, corner, do, does, each, every,
  for, from, hand, hands, has, have, if, in, into, is, it, its, keyword, keywords, may, mean, means, more, must, n, named, no, not, of,
  on, only, onto, opponent, opponents, or, other, per, pile, play, played, player, players, point, points, random, row, separate, stat, stats,
  than, that, the, their, them, they, thing, things, this, to, token, tokens, turn, turns, when, with, x, you, your, counter, counters,
  deck, face, kind, kinds, type, types, too, top, upper, already, both, but, while, which, one, own, it, shown, starting, last, first,
  second, during, setup, then, followed, over, printed, written, listed, given, namely, collectively, together, just, simply, respectively, aka, like,
  apiece, others, some, exception, exceptions, once, twice, apart, aside, separately, either, include, includes, anything, although, found
words that make a condition: >-
  after, as, at, before, during, if, instead, once, otherwise, then, unless, until, when, whenever, while, whilst
# Before a colon or a dash, these only say what a rule is about.
no name for a player: >-
  age, battle, character, creature, day, era, hour, item, level, match, minion, monster, month, morning, night, phase, piece,
  season, stage, unit, week, year
headings: >-
  attacking, attacks, blocking, card types, combat, corners, costs, damage, fighting, goal, how to win, keywords, limits, losing, note,
  objective, stats, tokens, types, victory, win condition, winning, winning the game
only begin a coined word: count, number, numbers, rating, ratings, score, scores, total, totals, value, values
may end a coined word: point, points, pile, row, deck, in, on, over
verbs that declare a number: >-
  regain, regains, gain, gains, get, gets, earn, earns, receive, receives, collect, collects, pay, pays, spend, spends, cost, costs

# Cards that compile, to show beside one that does not.
examples:
  - Draw two cards, then discard one.
  - An opponent discards two cards at random.
  - Destroy a Thing worth 3 or less.
  - Gain control of a Thing until the end of your next turn.
  - Return a Thing to its controller's hand.
  - Look at an opponent's hand and take a card from it.
  - Look at the top three cards of the draw pile. Keep one and discard the rest.
  - Search the draw pile for a Thing, put it into your hand, then shuffle.
  - Steal 2 points from each opponent.
  - Gain 1 point for each Thing you control.
  - Give an opponent a poison token.
  - Discard two cards to destroy a Thing.
  - You may discard a card. If you do, gain 4 points.
  - Each opponent loses 3 points unless they discard a card.
  - Roll a die. On a 1 or 2, discard a card. Otherwise, draw two cards.
  - Flip a coin. On heads, gain 3 points.
  - "Action: Draw a card."
  - Once per turn, you may discard a card to gain 1 point.
  - When this is destroyed, gain 5 points.
  - At the start of your turn, gain 1 point.
  - Whenever an opponent plays an Action, you may draw a card.
  - Your hand limit is increased by 2.
  - You may play an extra Thing each turn.
  - Your Things can't be destroyed or stolen.
  - Nobody may play Actions until your next turn.
  - Play only if you control no Things. Draw five cards.
  - Play when an opponent plays a Thing. Destroy it.
  - If this would be destroyed, return it to your hand instead.
  - An opponent skips their next turn.
  - If you control five or more Things, you win.
  - Each player wearing a hat draws a card.
  - Offer an opponent a handshake. If they accept, you both draw a card.
