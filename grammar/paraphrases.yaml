# Other ways to say what the grammar's shapes already say, by the category of phrase.
# "A = B": wording A means plain text B. B must use every {hole} of A. See README.md.

piece: |
  <if_able> , {p:piece} = {p}
  if able|possible {p:piece} = {p}
  {p:body} if you start|begin your|a turn with {h:held} = at the start of your turn, if you have {h}, {p}
  if you [ever] start|begin your|a turn with {h:held} [,] {p:piece} = at the start of your turn, if you have {h}, {p}
  if [,] {m:moment} [,] {c:condition} [,] {p:piece} = {m}, if {c}, {p}
  (starting | beginning) with you|yourself [,] {p:piece} = {p}
  so do(es) {who:players} = {who} does the same
  [<this>] cost(s) {s:sum} to play = [pay {s} to play this card]
  (cost | costs) [:] {s:sum} = [pay {s} to play this card]
  {who:players} <may> (use [up] | spend | give up) <one_of_yours> {k:kinds_of_play} [for the turn] to {rest:sentence} = {who} may [{rest}] instead of playing your {k}
  you <cant> play both {a:cards} and {b:cards} in (one | a | the same | a single) round = [you can't play {a} if you have played {b} this round; you can't play {b} if you have played {a} this round]
  {x:cards} that would be {d:gapped_deeds} <is> {e:gapped_deeds} instead = if {x} would be {d}, it is {e} instead
  (use | you (may | can) use) [this | this card | it] only (if | when | while) {c:condition} = use this ability only if {c}
  <play_it> only (if | when | while) {c:condition} = you can't play this card unless {c}
  (only play <this> | only playable | playable only | <this> is only playable | <this> is playable only) (if | when | while) {c:condition} = you can't play this card unless {c}
  (only usable | usable only | only use <this_ability>) (if | when | while) {c:condition} = use this ability only if {c}
  <this_ability> can only be used (if | when | while) {c:condition} = use this ability only if {c}
  [<this>] (come(s) into play | enter(s) [play] | start(s) | arrive(s) | begin(s)) with {s:sum} [on it] = when this card comes into play, put {s} on this card
  {c:cards} (come(s) into play | enter(s) [play] | start(s) | arrive(s)) with {s:sum} [on it] = when this card comes into play, put {s} on {c}
  {c:cards} (take(s) effect | resolve(s) | happen(s) | <is> carried out) twice = whenever {c} take effect, copy it
  ((skip | miss) your | you (skip | miss) your) discard (step | phase) = you can't discard down to your hand limit this turn
  if {c:condition} [,] {d:deed} at the end of it = at the end of your turn, if {c}, {d}
  if {c:condition} {m:moment} [,] {p:piece} = {m}, if {c}, {p}
  after this turn [ends] [,] take another [one] = take an extra turn
  you may (skip | give up) your [normal | usual] draw [phase | step] to {s:sentence} = instead of taking your normal draw, you may [{s}]
  you <must> (have | control) {h:held} [in order] to play <this> = play this card only if you have {h}
  {d:deed} as (a | an additional | an extra) cost (to play | of playing) <this> = [{d} to play this card]
  you control {c:one_card} {t:duration} = gain control of {c} {t}
  (anyone | anybody | any player | everyone | each player) who wants [to] <may> {d:deed} = each player may {d}
  <this> (does the same [thing] | has the same effect) as {c:cards} = copy {c}
  {c:cards} count(s) as [both] a|an {a:head} (and | as well as) a|an {b:head} = [{c} counts as a {a}; {c} counts as a {b}]
  counts as [both] a|an {a:head} (and | as well as) a|an {b:head} = [this card counts as a {a}; this card counts as a {b}]
  [<this>] (lets | enables | allows) (you | (its | the) (owner | controller | player)) [to] {p:predicate} = you may {p}
  {c:cards} permanently gain(s) {q:quoted} = for the rest of the game, {c} gains {q}
  {c:cards} (does nothing | <has> no effect | <is> cancelled) and (goes | returns | is put | is returned) [back] {p:place} = [cancel {c} and put it {p}]
  (whoever | (anyone | anybody | any player | a player) who) {d:doing_now} [,] {p:predicate} = whenever a player {d}, that player {p}
  (control | have | reach | get | collect | earn) {h:held} to win [the game] = if you control {h}, you win
  <play_this> (on | onto) {c:cards} = attach this card to {c}
  [<this>] (<is> | <must> be) (played | attached) (on | onto | to) {c:cards} = attach this card to {c}
  {a:cards} and {b:cards} [each | both] deal damage equal to their {s:stat_name} to (the other | each other | one another) = [{a} deals [the {s} of {a}] damage to {b} and {b} deals [the {s} of {b}] damage to {a}]
  {a:cards} and {b:cards} [each | both] deal damage to (the other | each other | one another) equal to their {s:stat_name} = [{a} deals [the {s} of {a}] damage to {b} and {b} deals [the {s} of {b}] damage to {a}]
  [you <must>] pay {p:price} to play {c:described} = playing {c} costs {p}
  <cant> attack = the card in question can not attack
  <cant> (attack (or | nor) block | block (or | nor) attack) = the card in question can not attack or block
  <cant> attack {who:players} = the card in question can not attack {who}
  <cant> attack {c:cards} = the card in question can not attack {c}
  <cant> block {c:cards} = the card in question can not block {c}
  <cant> block = the card in question can not block
  {c:described} (<is> destroyed | die(s)) (if | once | <when>) (its | their) {s:stat_name} <falls_to> {n:count} [or (less | below | lower)] = {c} with {s} at most {n} is destroyed
  {c:described} (<is> destroyed | die(s)) (at | (if | once | <when>) (it has | they have)) {f:card_feature} = {c} with {f} is destroyed
  (a | any) player wins [the game] ((if | once | <when>) (they | he or she | that player) | by) {s:state} = any player who {s} wins
  (a | any) player (loses [the game] | is out [of the game] | is eliminated) (if | once | <when>) (they | he or she | that player) {s:state} = any player who {s} loses the game
  (a | any) player wins [the game] (with | by (having | controlling | collecting)) {h:held} = any player with {h} wins
  to win [the game] [,] [(you | a player) <must>] (collect | have | reach | get | control) {h:held} = if you have {h}, you win
  if (a | any) player {s:state} at {p:point} of their turn [,] {q:piece} = at {p} of each player's turn, if that player {s}, {q}
  whoever has {h:held} (<when> | once) {c:condition} wins [the game] = when {c}, the player with {h} wins
  the game (ends | is over) (, | and | , and) {who:players} (wins [the game] | is the winner) = {who} wins the game
  the game ends (<when> | once) {c:condition} (, | and | , and | ; | :) {who:players} (wins [the game] | is the winner) = when {c}, {who} wins the game
  (on | during) your turn [,] {p:body} once = once per turn, {p}
  there <is> no limit (to | on) (the number of | how many) {c:noun} (you | a player | players) <may> play (each | per | in a | in one) turn = you may play any number of {c} each turn
  {who:players} <may> (skip playing | skip | forgo) <one_of_yours> {k:kinds_of_play} [for the turn] to {rest:sentence} = {who} may [{rest}] instead of playing your {k}
  {who:players} <may> (take | use) an action to {rest:sentence} = {who} may [{rest}] instead of playing your Action
  if {v:victim} would (take | be dealt) damage [,] prevent {n:count} of (it | that damage) = damage to {v} is reduced by {n}
  {c:cards} (come(s) into play | enter(s) [play] | arrive(s)) {s:condition_of_a_card} = when {c} comes into play, make it {s}
  (comes into play | enters [play] | arrives) {s:condition_of_a_card} = when this card comes into play, make it {s}
  <cant> be {s:condition_of_a_card} = the card in question can not be {s}
  put {c:described} into play from your hand [[,] if you have (one | any)] = put {c} from your hand into play
  pay {s:sum} to play = [pay {s} to play this card]
  {p:body} at {t:point} of each of {o:owner} next {n:number} turns = during {o} next {n} turns, at {t} of {o} turn, {p}
  at {t:point} of each of {o:owner} next {n:number} turns [,] {p:piece} = during {o} next {n} turns, at {t} of {o} turn, {p}
  instead of being {d:gapped_deeds} [,] <this> (goes | returns | is put | is returned) [back] {p:place} = if this card would be {d}, put it {p} instead
  if {c:condition} <when> your turn (starts | begins) [,] {p:piece} = at the start of your turn, if {c}, {p}
  if {c:condition} <when> your turn ends [,] {p:piece} = at the end of your turn, if {c}, {p}
  you <must> have {c:described} out [in order] to play <this> = play this card only if you control {c}
  {who:players} <may> play as many {c:noun} (per | each | a) turn as <subject> (like(s) | want(s) | wish | wishes) = {who} may play any number of {c} each turn
  {a:described} <is> {d:gapped_deeds} [,] (and so | as) <is> {b:described} = [{a} is {d}; {b} is {d}]
  (a | any) player who <is> {d:suffered} [,] {p:predicate} = whenever a player is {d}, that player {p}
  {c:cards} (can | may) (have | carry | hold) [only | just] {n:count} {a:head} and [only | just] {m:count} {b:head} [attached] = [{c} can not have more {a} attached than {n}; {c} can not have more {b} attached than {m}]
  (an | any) <opponent> who {d:doing_now} [,] {p:predicate} = whenever an opponent {d}, that player {p}
  ((a | any) player | anyone) who (starts | begins) (their | a) turn with {h:held} [,] {p:predicate} = at the start of each player's turn, if that player has {h}, that player {p}
  ((a | any) player | anyone) who (ends | finishes) (their | a) turn with {h:held} [,] {p:predicate} = at the end of each player's turn, if that player has {h}, that player {p}
  ((a | any) player | anyone) who (ends | finishes) (their | a) turn with {h:held} <is> (out [of the game] | eliminated) = at the end of each player's turn, if that player has {h}, that player loses the game
  you and {c:cards} <cant> be targeted = [you can not be targeted; {c} can not be targeted]
  you and {c:cards} <cant> be targeted by {a:agent} = [you can not be targeted by {a}; {c} can not be targeted by {a}]
  neither you nor {c:cards} <may> be targeted by {a:agent} = you and {c} can not be targeted by {a}
  you and {c:cards} are (immune to | unaffected by | not affected by | protected from | safe from) {a:agent} = [you can not be affected by {a}; {c} can not be affected by {a}]
  [(each turn | (on | during) your turn) ,] {a:cards} <may> (make (one | a single) attack [per turn | each turn] (against | on) | attack once (per | each | a) turn [,] targeting [either]) {who:players} = once per turn, {a} may attack {who}
  [(each turn | (on | during) your turn) ,] {a:cards} <may> (make (one | a single) attack [per turn | each turn] (against | on) | attack once (per | each | a) turn [,] targeting [either]) {c:cards} = once per turn, {a} may attack {c}
  [(each turn | (on | during) your turn) ,] {a:cards} <may> (make (one | a single) attack [per turn | each turn] (against | on) | attack once (per | each | a) turn [,] targeting [either]) {who:players} or [against | on] {c:cards} = once per turn, {a} may attack {who} or {c}
  {c:definite} <cant> {d:to_do} (or | nor) be {s:suffered} = [{c} can not {d}; {c} can not be {s}]
  pay {k:stock} equal to a card 's {s:stat_name} <to_play_it> = playing a card costs [its {s}] {k}
  play {c:described} by attaching (it | them) to {h:cards} = {c} is played onto {h}
  the game is won by {who:players} = {who} wins the game
  {c:described} <cant> {d:to_do} [,] unless (it has | they have) {f:card_feature} = {c} without {f} can not {d}
  {c:described} <cant> {d:to_do} {t:card_time} [,] unless (it has | they have) {f:card_feature} = {c} without {f} can not {d} {t}
  (<when> | if) (you are | a player is) attacked [,] {c:cards} <may> block [<an_attack>] = you may block with {c}
  (<when> | if) {v:victim} would (take | be dealt) damage [,] (you | it | they) take(s) {n:count} less [damage] [instead] = damage to {v} is reduced by {n}
  become(s) {s:condition_of_a_card} = the card in question becomes {s}
  (<is> no longer | stop(s) being) {s:condition_of_a_card} = the card in question is no longer {s}
  you (can | may) only {d:deed} once (per | each | a) turn = you can not {d} while you did {d} this turn
  players (can | may) only {d:deed} once (per | each | a) turn = players can not {d} while they did {d} this turn
  (a | any) player <cant> be {s:suffered} (if | <while>) they {t:state} = a player who {t} can not be {s}
  (a | any) player <cant> be {s:suffered} unless they {t:state} = a player who does not {t} can not be {s}
  you <cant> attack a player (if | <while>) they {t:state} = you can not attack a player who {t}
  you <cant> attack an opponent (if | <while>) they {t:state} = you can not attack an opponent who {t}
  (if | <while>) a|an {c:noun} <is> {t:card_condition} [,] it <cant> {d:to_do} = [each {c} that is {t}] can not {d}
  (if | <while>) a|an {c:noun} <is> {t:card_condition} [,] it <cant> be {s:suffered} = [each {c} that is {t}] can not be {s}
  (if | <while>) a|an {c:noun} <is> {t:card_condition} [,] it {b:changes_to_one} = [each {c} that is {t}] {b}
  {c:described} <cant> be {s:suffered} unless (it is | they are) {t:card_condition} = [{c} that is not {t}] can not be {s}
  a|an|any {c:noun} that {d:doing_now} becomes {s:condition_of_a_card} = whenever a {c} {d}, it becomes {s}
  [in order] to play a|an {c:noun} [,] you <must> (have | control) {h:held} = you can not play a {c} unless you have {h}
  you need {h:held} to win [the game] = if you have {h}, you win
  the first {c:noun} you play each turn costs {p:price} = as long as you have not played a {c} this turn, playing [a {c} from you] costs {p}
  playing {c:described} costs {a:one_sum} and {b:one_sum} = [playing {c} costs {a}; playing {c} costs {b}]
  {c:cards} {b:changes_to_one} <while> attacking = as long as {c} is attacking, {c} {b}
  {c:described} {b:changes_to_many} (<while> | when) attacking = [{c} that is attacking] {b}
  you <cant> {d:deed} (on | during) your first turn = you can not {d} unless you have finished a turn this game
  ((nobody | no one | no player) <may> | players <cant>) {d:deed} (on | during) their first turn = players can not {d} unless they have finished a turn this game
  (reach | collect | get [to] | earn | control) {h:held} [,] and you win [the game] = if you have {h}, you win
  {n:number} {s:stock} ([,] and you win | win(s) [you]) [the game] = if you have {n} {s}, you win
  (having | controlling | collecting) {h:held} [at once | at the same time] wins [you] [the game] = if you have {h}, you win
  cards are paid for (with | in) {k:stock} equal to their {s:stat_name} = playing a card costs [its {s}] {k}
  both {n:head} deal damage equal to their {s:stat_name} to (each other | one another | the other) = [the attacking {n} and the defending {n} deal damage equal to their {s} to each other]
  a|an {c:noun} becomes {s:condition_of_a_card} <when> it {d:doing_now} = whenever a {c} {d}, it becomes {s}
  up to {n:number} {c:head} <may> be played (each | per | a | every) turn = you may play up to {n} {c} each turn
  {a:cards} get(s) (one | a single) attack (per | each | a) turn [,] (against | on) {c:cards} = once per turn, {a} may attack {c}
  {a:cards} get(s) (one | a single) attack (per | each | a) turn [,] (against | on) {who:players} = once per turn, {a} may attack {who}
  (on | during) your turn [,] {a:cards} <may> attack once [,] targeting [either] {who:players} or {c:cards} = once per turn, {a} may attack {who} or {c}
  {c:definite} (can | may) only attack {o:noun} = [{c} can not attack cards other than {o}; {c} can not attack players]

clause: |
  (can | may) only be played = you can only play this card
  {c:cards} (can | may) only be played = you can only play {c}
  {who:players} [<must>] play(s) with <their>|your hand(s) <face_up> = [all players may look at the hand of {who} at any time]
  {who:players} [<must>] keep(s) <their>|your hand(s) <face_up> = [all players may look at the hand of {who} at any time]
  (play | keep) [with] {c:cards} <face_up> = [all players may look at {c} at any time]
  {c:cards} (<is> | must be | stay(s)) [always | kept | played] <face_up> = [all players may look at {c} at any time]
  (<turn_order> | play) (<is> reversed | reverses | changes direction | [now] (goes | passes | continues | proceeds) (backwards | in reverse | the other way [round | around] [the table] | in the opposite direction)) = reverse the turn order
  (your | the | this) turn (ends | is over) = end the turn
  (the | this) round (ends | is over) = end the round
  {who:players} (<is> (out [of the game] | knocked out | eliminated [from the game]) | drop(s) out [of the game] | <has> lost [the game]) = {who} loses the game
  {who:players} <is> the winner = {who} wins the game
  you may each {d:deed} = you both may {d}
  (choose | pick) {who:players} to {d:deed} = make {who} {d}
  {n:gain} (action(s) | action play(s)) = play {n} extra Actions
  {n:gain} card(s) = draw {n} cards
  move {c:described} from (one | a) player to another [player] = give {c} in play to a player
  your allowed to {d:deed} = you may {d}
  {who:players} <may> [only] (control | have) (at most | up to | no more than | only | a maximum of) {n:count} {c:noun} [<in_play>] [at a time | at once] = {who} can not control more than {n} {c}
  {who:players} (can | may) only (control | have) {n:count} {c:noun} [<in_play>] [at a time | at once] = {who} can not control more than {n} {c}
  {n:signed} {s:stat_name} = the card in question gets {n} {s}
  {b:changes_to_one} = the card in question {b}
  (fully | completely) heal {c:cards} = heal {c}
  {who:players} <is> limited to {n:count} {c:noun} [<in_play>] [at a time | at once] = {who} can not control more than {n} {c}
  {c:cards} or {who:target_player} [of your choice] (takes | suffers) {s:damage} = deal {s} to {c} or {who}
  [any | all] (unspent | unused | leftover) {s:stock} <is> lost = lose all your {s}
  (exchange | trade | swap | convert) {a:sum} (for | into) {b:sum} = [pay {a} to gain {b}]
  the winner is {who:players} = {who} wins the game

lead: |
  (when | once | as | after) (played | it is played | this is played) [,|:] = when you play this card,
  (on play | on arrival | on entering play | upon entering play | when put into play | on entry) [,|:] = when this card comes into play,
  as you play <this> [,] = when you play this card,
  as <this> (enters | comes into) play [,] = when this card comes into play,
  (when | if) {d:gapped_deeds} [,|:] = when this card is {d},
  if [<this> is] in your (opening | starting | initial | first) hand [,] = when you open with this card,
  if you (have | are dealt | hold) <this> in your (opening | starting | initial | first) hand [,] = when you open with this card,
  end of turn : = at the end of your turn,
  start of turn : = at the start of your turn,
  {who:players} [<must>] (choose(s) | pick(s) | decide(s)) : = {who} chooses one:
  (choose | pick) : = choose one:
  (choose | pick | do) one or both [<of_these>] [,|:|-] = choose from 1 to 2:
  (choose | pick | do) up to {n:number} [<of_these>] :|- = choose from 0 to {n}:
  end of your turn : = at the end of your turn,
  (start | beginning) of your turn : = at the start of your turn,
  if it (<is> | <was> | does) not , = otherwise,
  (after | following) this turn [,] = at the end of this turn,
  on a win [,|:|-] = on heads,
  on a loss [,|:|-] = on tails,

frame: |
  (<when> | as) {o:owner} turn (starts | begins) = at the start of {o} turn
  (<when> | after | as) {o:owner} turn (ends | is over) = at the end of {o} turn
  <when> {o:owner} next turn (starts | begins) = at the start of {o} next turn
  <when> {o:owner} next turn (ends | is over) = at the end of {o} next turn
  (<when> | after) (this | the) turn (ends | is over) = at the end of this turn
  <when> the round (ends | is over | is scored | finishes) = at the end of the round
  (at scoring | at round end | at end of round) = at the end of the round
  (in | after) {n:number} [of your] turns [time | 's time] = at the start of your turn {n} turns from now
  {n:number} turns (from now | later) = at the start of your turn {n} turns from now
  (instead | in place) of <one_of_yours> [normal | usual | regular] draw [for the turn] = instead of taking your normal draw
  (instead | in place) of drawing [a card] (at the start of your turn | for your turn | for the turn | normally) = instead of taking your normal draw
  <when> you {d:deed} for the first time (each | in a) turn = the first time you {d} each turn
  <when> you play (an extra | an additional | a second) {c:noun} [in a turn | in one turn | in the same turn] = whenever you play a {c} at least 2 times
  <when> you play your second {c:noun} (each | in a | in a single | in one | of the) turn = the second time you play a {c} each turn
  <when> you play your first {c:noun} (each | in a | of the) turn = the first time you play a {c} each turn
  (instead | in place) of drawing [a card] from the <deck> at the start of your turn = instead of taking your normal draw
  at the end of {o:owner} turn [,] before (discarding | <subject> discard(s)) [down] = at the end of {o} turn
  <when> {who:players} next {d:deeds} = the next time {who} {d}
  after (an | each | every) attack = whenever a player finishes attacking

tail: |
  when played = when you play this card
  when it comes into play = when this card comes into play
  for each = for each one

aside: |
  [only] {n:often} (during | on | in) (each of your | your | each) [own] turn(s) = {n} per turn
  [only] {n:often} (during | on | in) (each of their | their | its controller 's | its owner 's) [own] turn(s) = {n} per turn
  (once | one time) only = once per game
  only once = once per game

duration: |
  <until> (it <is> | its) {o:owner} turn again = until the start of {o} next turn
  <until> {o:owner} next turn [starts | begins | comes round | comes around] = until the start of {o} next turn
  <until> {o:owner} next turn ends = until the end of {o} next turn
  <until> (the | this | your) turn (ends | is over) = until the end of this turn
  <until> the round (ends | is over) = until the end of the round
  next turn = during one's next turn
  for (a | one) full round = until the start of your next turn
  [for] as long as {c:cards} (<is> | stay(s) | remain(s)) in play = until {c} leaves play
  <while> <this> (is | stay(s) | remain(s)) attached [to it] = until this card leaves play

statement: |
  {g:gauge} (<is> [now] | become(s)) [equal to] {n:amount} [card(s) | point(s)] = {g} is set to {n}
  {g:gauge} <is> {n:count} [card(s) | point(s)] (higher | more | greater | larger | bigger) = {g} is increased by {n}
  {g:gauge} <is> {n:count} [card(s) | point(s)] (lower | less | fewer | smaller) = {g} is reduced by {n}
  {g:gauge} (go(es) up [by] | increase(s) by | rise(s) by | grow(s) by) {n:amount} [card(s) | point(s)] = {g} is increased by {n}
  {g:gauge} (go(es) down [by] | (decrease(s) | drop(s) | fall(s) | shrink(s)) by) {n:amount} [card(s) | point(s)] = {g} is reduced by {n}
  {g:gauge} (go(es) back | go(es) | drop(s) | fall(s) | reset(s) | return(s)) to {n:amount} = {g} is set to {n}
  {c:cards} <is> [each] worth {n:count} (more | extra) [each] = the value of {c} is increased by {n}
  {c:cards} <is> [each] worth {n:count} (point(s) (more | extra) | (more | extra) point(s)) [each] = the value in points of {c} is increased by {n}
  {c:cards} <is> [each] worth (an extra | an additional) {n:count} = the value of {c} is increased by {n}
  {c:cards} <is> [each] worth (an extra | an additional) {n:count} point(s) = the value in points of {c} is increased by {n}
  {c:cards} <is> [each] worth {n:count} (less | fewer) [each] = the value of {c} is reduced by {n}
  {c:cards} <is> [each] worth {n:count} (point(s) (less | fewer) | (less | fewer) point(s)) [each] = the value in points of {c} is reduced by {n}
  {c:cards} (<is> [each | now] worth | <has> a value of | become(s) worth) {n:amount} [each] = the value of {c} is set to {n}
  {c:cards} (<is> [each | now] worth | <has> a value of | become(s) worth) {n:amount} point(s) [each] = the value in points of {c} is set to {n}
  {c:cards} <is> worth (nothing | no points) = the value in points of {c} is set to 0
  {c:cards} <is> worth (double | twice as much) [points] = the value in points of {c} is multiplied by 2
  {c:cards} <is> worth triple [points] = the value in points of {c} is multiplied by 3
  {c:cards} (gain(s) | get(s) | <has>) {n:gain} (value | to its value | to their value) = the value of {c} is increased by {n}
  {c:cards} (get(s) | <has>) {n:loss} (value | to its value | to their value) = the value of {c} is reduced by {n}
  {c:cards} gain(s) {n:count} [in] value = the value of {c} is increased by {n}
  {c:cards} lose(s) {n:count} [in] value = the value of {c} is reduced by {n}
  {c:cards} (score(s) no points | <does_not> score [any points | points | anything]) = {c} scores nothing
  {c:cards} count(s) double (at scoring | when scoring) = {c} scores double
  {who:players} (<has> | get(s)) a <hand_limit> of [only | just] {n:amount} [card(s)] = the hand limit of {who} is set to {n}
  {who:players} (<has> no | <does_not> have a | ignore(s) the | ignore(s) (<their> | your)) <hand_limit> = the hand limit of {who} is set to unlimited
  {who:players} <may> (hold | keep | have) (any number of cards | as many cards [<in_hand>] as <subject> (like | want | wish)) [<in_hand>] = the hand limit of {who} is set to unlimited
  {who:players} <may> (hold [on to] | keep) [up to] {n:count} (extra | more | additional) card(s) [<in_hand>] = the hand limit of {who} is increased by {n}
  {who:players} <may> (hold | keep) (an extra | an additional) card [<in_hand>] = the hand limit of {who} is increased by 1
  {who:players} <may> (hold | keep) up to {n:count} cards [<in_hand>] = the hand limit of {who} is set to {n}
  {who:players} (get(s) | <has> | gain(s)) {n:gain} [to] [your | <their>] (<hand_limit> | hand size) = the hand limit of {who} is increased by {n}
  {who:players} (get(s) | <has>) {n:loss} [to] [your | <their>] <hand_limit> = the hand limit of {who} is reduced by {n}
  {n:gain} [to] [your] (<hand_limit> | hand size) = your hand limit is increased by {n}
  {n:loss} [to] [your] (<hand_limit> | hand size) = your hand limit is reduced by {n}
  (<hand_limit> | hand size) {n:gain} = your hand limit is increased by {n}
  (<hand_limit> | hand size) {n:loss} = your hand limit is reduced by {n}
  <hand_limit> [is | of | :] {n:count} [card(s)] for {who:players} = the hand limit of {who} is set to {n}
  there <is> no limit (to | on) {o:owner} hand size = {o} hand limit is set to unlimited
  there <is> no (<hand_limit> | limit (on | to) hand size(s)) = the hand limit of all players is set to unlimited
  {c:cards} <is> (immune to | unaffected by | not affected by | protected from | safe from) {a:agent} = {c} can't be affected by {a}
  {who:players} <is> (immune to | unaffected by | not affected by | protected from | safe from) {a:agent} = {who} can't be affected by {a}
  {a:cards} (<has> no effect on | <does_not> work on) {c:cards} = {c} can't be affected by {a}
  {a:cards} (<has> no effect on | <does_not> work on) {who:players} = {who} can't be affected by {a}
  {c:cards} (<is> | become(s) | gain(s) | <has>) indestructible = {c} can't be destroyed
  {x:patient} <cant> be (a | the) target(s) of {a:agent} = {x} can't be targeted by {a}
  <cant> be {s:suffered} = the card in question can't be {s}
  immune to {a:agent} = the card in question can't be affected by {a}
  indestructible = the card in question can't be destroyed
  (<does_not> count | not counted) <towards> the tally = the card in question does not count towards the tally
  [also] counts as [a | an] {h:head} = the card in question counts as a {h}
  <does_not> (count (as | <towards>) | use up | use) <one_of_yours> [one] {k:kinds_of_play} [for the turn | for this turn | this turn | per turn] = this card does not count as your {k}
  playing {c:cards} <does_not> (count as | use up | use) <one_of_yours> {k:kinds_of_play} [for the turn | for this turn | this turn] = {c} does not count as your {k}
  {c:cards} <is> (a free action | free to play) = {c} does not count as your Action
  {c:cards} [<adverb> | then] (go(es) | return(s)) [back | straight | directly] {p:place} = {c} is put {p}
  {c:cards} come(s) back {p:place} = {c} is put {p}
  {c:cards} come(s) under {o:owner} control = {c} is put in front of {o}
  {c:cards} (go(es) | pass | passes | move(s)) to {who:players} = {c} is given to {who}
  {c:cards} (stay(s) | remain(s)) (in play | on the table) as (your thing | a thing [for you | under your control | that you control | of yours] | one of your things) = {c} is put into play
  {c:cards} (is | are) yours = {c} is stolen
  <play_this> [<out_of_turn>] [only] (in response to | in reply to | as a response to) {c:cards} = play this card when another player plays {c}
  <play_this> [<out_of_turn>] [only] (against | on) {c:an_action} = play this card when another player plays {c}
  <play_this> [<out_of_turn>] [only] (in response to | in reply to | as a response to) {who:players} {e:doing} = play this card when {who} is {e}
  {c:cards} (<has> no effect [and is discarded] | <does_not> (take effect | happen | work | do anything) | fizzles | fails | <is> discarded (without | with no) effect) = {c} does nothing
  {o:card_owner} text is (blank | blanked | erased | ignored) = {o} does nothing
  {c:cards} (die(s) | burn(s) out | break(s) | explode(s)) = {c} is destroyed
  {c:described} <cant> be {d:gapped_deeds} <from> {p:pile} = {c} in {p} can't be {d}
  {c:described} <cant> be {d:gapped_deeds} <from> {who:players} = {c} from {who} can't be {d}
  {s:stock} <cant> be {d:gapped_deeds} <from> {who:players} = [{who}]'s {s} can't be {d}
  <cant> be (a | the) target of {a:agent} = the card in question can't be targeted by {a}
  {c:cards} <is> [a | an] {h:head} in addition to its other types = {c} counts as a {h}
  its {s:suffered} = it is {s}
  {x:patient} can be neither {s:suffered} = {x} can't be {s}
  the <hand_limit> is {n:count} [cards] [,] for {who:players} = the hand limit of {who} is set to {n}
  nothing can {d:deeds} = it can't be that a player {d}
  {c:cards} (stay(s) | remain(s)) in your hand = {c} is put into your hand
  (burns out | explodes | breaks | self destructs) = this card is destroyed
  {c:cards} (get(s) | gain(s)) {s:counters} = {s} is put on {c}
  (gets | gains) {s:counters} = {s} is put on the card in question
  {c:cards} lose(s) {s:counters} = {s} is removed from {c}
  the <hand_limit> (for | of) {who:players} is {n:count} [cards] = the hand limit of {who} is set to {n}
  {c:cards} <is> {h:head} in addition to (its | their) other types = {c} counts as a {h}
  {c:cards} become(s) a|an {h:head} (too | as well) = {c} counts as a {h}
  {c:cards} <is> discarded and (does nothing | has no effect) = {c} does nothing
  {c:cards} (can | may) (only (have | carry | wear) | (have | carry | wear) (only | just | at most | up to | no more than)) {n:count} {h:head} [attached [to it]] [at a time | at once] = {c} can not have more {h} attached than {n}
  {c:cards} <cant> (have | carry | hold | wear) more than {n:count} {h:head} [attached [to it]] [at a time | at once] = {c} can not have more {h} attached than {n}
  {c:cards} <may> block [<an_attack>] = you may block with {c}
  {c:described} attach|attaches to {h:cards} = {c} is played onto {h}
  a card 's {s:stat_name} is paid in {k:stock} [to play it | when (it | the card) is played] = playing a card costs [its {s}] {k}
  reduce {d:some_damage} by {n:amount} = {d} is reduced by {n}
  increase {d:some_damage} by {n:amount} = {d} is increased by {n}
  double {d:some_damage} = {d} is doubled
  {v:victim} take(s) {n:count} less damage [from (every | any | all) source(s)] = damage to {v} is reduced by {n}
  {v:victim} take(s) (double | twice as much) damage = damage to {v} is doubled
  {v:victim} take(s) no damage = damage to {v} is prevented
  {v:victim} take(s) {n:count} less damage from {a:agent} = damage to {v} by {a} is reduced by {n}
  {v:victim} take(s) no damage from {a:agent} = damage to {v} by {a} is prevented
  {c:cards} deal(s) {n:count} (more | <extra>) damage = damage by {c} is increased by {n}
  {c:cards} deal(s) {n:count} less damage = damage by {c} is reduced by {n}
  {c:cards} deal(s) (double | twice as much) damage = damage by {c} is doubled
  {c:cards} deal(s) no damage = damage by {c} is prevented
  it costs {p:price} to play {c:described} = playing {c} costs {p}
  {c:described} cost(s) {who:players} {p:price} [to play] = playing [{c} from {who}] costs {p}
  {who:players} pay(s) {p:price} (to play | for) {c:described} = playing [{c} from {who}] costs {p}
  you <must> pay a card 's {s:stat_name} in {k:stock} [in order] to play it = playing a card costs [its {s}] {k}
  a card 's {s:stat_name} (is | <must> be) paid in {k:stock} <as_it_is_played> = playing a card costs [its {s}] {k}
  only {a:cards} <may> block {c:cards} = {c} can only be blocked by {a}
  only {a:cards} <may> attack {c:cards} = {c} can only be attacked by {a}
  {c:cards} <cant> be {d:gapped_deeds} [,] except by {a:cards} = {c} can only be {d} by {a}
  {c:cards} (can | may) (only hold | hold (only | just | at most | up to)) {n:count} {h:head} [at a time | at once] = {c} can not have more {h} attached than {n}
  no {c:noun} <may> (have | carry | hold | wear) more than {n:count} {h:head} [attached [to it]] [at a time | at once] = a {c} can not have more {h} attached than {n}
  {c:described} attach|attaches to {h:cards} <as_it_is_played> = {c} is played onto {h}
  {c:cards} <has> {s:stat_name} equal to {n:amount} = the {s} of {c} is set to {n}
  (<hand_limit> | hand size) [is [now] | of | :] {n:number} [card(s)] = the hand limit of all players is set to {n}
  {who:players} <may> (hold | keep) {n:number} cards <in_hand> = the hand limit of {who} is set to {n}
  {who:players} <may> hold {n:number} cards = the hand limit of {who} is set to {n}
  {x:patient} (<is> | become(s)) untargetable = {x} can't be targeted
  untargetable = the card in question can't be targeted
  {x:patient} <cant> be (a | the) target(s) of <ability> = {x} can't be targeted by Things
  {x:patient} <cant> be targeted by <ability> = {x} can't be targeted by Things
  {who:players} [always] pay(s) {n:count} (less | fewer) {s:stock} (than (needed | usual | normal) | for (cards | everything)) = playing [a card from {who}] costs {n} less {s}
  no (further | more) {c:noun} <may> be played = {c} can not be played
  {x:patient} <is> (safe | protected | immune) from being {s:suffered} = {x} can not be {s}
  {who:players} <has> <their>|your <hand_limit> (reduced | lowered | decreased) by {n:amount} = the hand limit of {who} is reduced by {n}
  {who:players} <has> <their>|your <hand_limit> (increased | raised) by {n:amount} = the hand limit of {who} is increased by {n}
  ignore the (text | abilities) of {c:cards} = {c} does nothing
  treat {o:card_owner} text as blank = {o} does nothing
  {c:cards} deal(s) {n:count} (more | <extra>) damage to {v:victim} = damage by {c} to {v} is increased by {n}
  {c:cards} deal(s) {n:count} less damage to {v:victim} = damage by {c} to {v} is reduced by {n}
  {c:cards} deal(s) (double | twice as much) damage to {v:victim} = damage by {c} to {v} is doubled
  {c:cards} never attack(s) = {c} can not attack
  {c:cards} never block(s) = {c} can not block
  {c:cards} <has> (its | their) {s:stat_name} (increased | raised) by {n:amount} = the {s} of {c} is increased by {n}
  {c:cards} <has> (its | their) {s:stat_name} (reduced | lowered | decreased) by {n:amount} = the {s} of {c} is reduced by {n}
  {c:cards} <has> {n:count} (more | extra) value = the value of {c} is increased by {n}
  {c:cards} <has> {n:count} less value = the value of {c} is reduced by {n}
  only {c:described} <may> block = [cards other than {c}] can not block
  only {c:described} <may> attack = [cards other than {c}] can not attack
  only {c:described} <may> be {s:suffered} = [cards other than {c}] can not be {s}
  {c:cards} (can | may) only attack (players | opponents) = {c} can not attack Things
  each {c:noun} <may> (have | carry | hold) {n:number} {h:head} [attached [to it]] = a {c} can not have more {h} attached than {n}
  {c:described} <is> free [to play] = playing {c} costs nothing
  all damage <is> (removed | healed) = all Things are healed
  <play_this> [only] during an attack = play this card when a player attacks
  {c:described} go(es) (on | onto) {h:described} = {c} is played onto {h}
  [only] {n:number} {h:head} per {c:head} = a {c} can not have more {h} attached than {n}
  none of {c:described} <is> {s:condition_of_a_card} (any more | anymore | any longer) = all of {c} are no longer {s}
  no {c:noun} is {s:condition_of_a_card} (any more | anymore | any longer) = each {c} is no longer {s}
  prevent {n:count} of {d:some_damage} = {d} is reduced by {n}

predicate: |
  (skip(s) | miss | misses) <their>|your [normal | usual] draw [phase | step] = can't take your normal draw
  (skip(s) | miss | misses) <their>|your next draw [phase | step] = [during one's next turn, can't take your normal draw]
  <does_not> draw [a card | cards] (at the start of | at the beginning of) <their>|your turn(s) = can't take your normal draw
  <does_not> (have to | need to) discard [down to (<their> | your) <hand_limit>] at the end of <their>|your turn(s) = can't discard down to your hand limit
  always (look at | see) {c:cards} = look at {c} at any time
  win(s) the round (with | at | for) double points = [score double and end the round]
  win(s) the round = end the round
  (increase(s) or (reduce(s) | decrease(s)) | raise(s) or lower(s)) {g:gauge} by {n:amount} = [increase {g} by {n} or reduce {g} by {n}]
  (reduce(s) | decrease(s)) or increase(s) {g:gauge} by {n:amount} = [reduce {g} by {n} or increase {g} by {n}]
  add(s) or subtract(s) {n:amount} (to or from | from | to) {g:gauge} = [increase {g} by {n} or reduce {g} by {n}]
  (carry on playing | (stay | remain) in the game | survive | save (it | him | her | <this> | yourself)) = prevent that
  play(s) no {c:noun} = can't play {c}
  draw(s) no cards [at all] = can't draw cards
  <does_not> draw [a card | cards] at the (start | beginning) of <their>|your next turn = [during one's next turn, can't take your normal draw]

test: |
  {n:amount} [ever] (hits | reaches) exactly {m:amount} = at any time {n} is exactly {m}
  {n:amount} [exactly] (equals | matches) [exactly] {m:amount} = {n} is exactly {m}
  {n:amount} ever (equals | matches | is) [exactly] {m:amount} = at any time {n} is exactly {m}
  {n:amount} <is> ever {c:comparison} = at any time {n} is {c}
  {n:amount} (exceeds | passes | goes over | goes above) {m:amount} = {n} is more than {m}
  {n:amount} (drops | falls | goes) (below | under) {m:amount} = {n} is less than {m}
  {n:amount} (drops | falls) to {m:amount} [or less | or below] = at any time {n} is at most {m}
  {p:pile} <is> empty = there are no cards in {p}
  {p:pile} <is> ever empty = at any time there are no cards in {p}
  {p:pile} <is> not empty = there are cards in {p}
  {p:pile} (<has> | contain(s)) {c:described} [in it | left] = there are {c} in {p}
  (it <is> | its | <this> (is | was)) the (last | only) card in your hand = you have no cards other than this card in hand
  (it | <this>) is your (last | only) card [in hand] = you have no cards other than this card in hand
  <this> is (your only thing | the only thing you control) = you control no other Things
  <this> is the (only | last) thing (in play | anyone controls | on the table) = there are no other Things in play
  {who:players} <has> not [yet] {d:deeds} {s:span} = it is not so that {who} has {d} {s}
  {who:players} did not {d:deeds} {s:span} = it is not so that {who} did {d} {s}
  {who:players} (did not | <does_not>) {d:deeds} (on | during) your turn = it is not so that {who} did {d} this turn
  {who:players} (<does_not> | did not) {d:deeds} = it is not so that {who} did {d}
  {who:players} only (<has> | control(s) | hold(s)) {n:count} {c:noun} <in_hand> = {who} has exactly {n} {c} in hand
  {who:players} only <has> {n:count} {c:noun} = {who} has exactly {n} {c}
  {who:players} only control(s) {n:count} {c:noun} = {who} controls exactly {n} {c}
  {who:players} only <has> {n:count} {s:stock} = {who} has exactly {n} {s}
  it <is> not {o:owner} turn = it is not so that it is {o} turn
  it <is> your birthday = you have a birthday today
  it <is> their birthday = they have a birthday today
  {c:cards} <has> (been | stayed | spent | sat | remained) [in play | on the table] [for] [at least] {n:count} [or more] [whole | full] (turn(s) | round(s)) [in play | on the table] = the age in turns of {c} is at least {n}
  {c:cards} <has> been (yours | under your control) for [at least] {n:count} [or more] [whole | full] turn(s) = the count of turns held of {c} is at least {n}
  [you] win [(the | that) (toss | flip | coin toss | coin flip)] = heads
  [you] lose [(the | that) (toss | flip | coin toss | coin flip)] = tails
  its {t:card_trait} = it is {t}
  there <is> no {c:noun} [left] to (destroy | steal | sacrifice) = there are no {c} in play
  your {t:trait} = you are {t}
  there <is> none [left] [on it | on <this>] = there are none of them on this card
  the last card is drawn from {p:pile} = at any time there are no cards in {p}
  the <deck> [ever] runs out = at any time there are no cards in the draw pile
  you have <this> [<in_play> | in front of you] = you control this card
  (it turns up | you find (it | one)) = you do
  (it | that card | the named card) <is> (among | one of) {c:cards} = there is a card with that name among {c}
  the named card <is> (in | among) {c:cards} = there is a card with that name among {c}
  {c:cards} attack(s) or (<is> | get(s)) blocked = [{c} attacks or {c} is blocked]
  {c:cards} (attacks or is attacked) = [{c} attacks or {c} is attacked]
  {n:amount} beats {m:amount} = {n} is more than {m}
  {who:players} <has> just {d:deeds} = {who} has {d} this turn
  both {a:pile} and {b:pile} are empty = [{a} is empty and {b} is empty]
  {a:cards} include(s) {c:described} = there is {c} among {a}
  {who:players} <has> {c:described} out = {who} controls {c}
  {c:cards} <is> out = {c} is in play
  any of {c:cards} <is> the (card | thing | one) you named = there is a card with that name among {c}
  it <is>|<was> returned <this_way> = you do
  there <is> not {c:described} = it is not so that there is {c}
  {a:card_owner} {s:stat_name} <is> (higher | greater | more) than {b:card_owner} = {a} {s} is more than {b} {s}
  {a:card_owner} {s:stat_name} <is> (lower | less) than {b:card_owner} = {a} {s} is less than {b} {s}
  {p:own_pile} [ever] runs out = at any time there are no cards in {p}
  {c:cards} did not {d:deeds} [this turn] = it is not so that {c} did {d} this turn
  {c:cards} <has> a (total | combined) {s:stat_name} of {n:comparison} = the total {s} of {c} is {n}

state: |
  (<does_not> | did not | will not) [do so | do this | do that] = do not do so
  choose(s) not to [do so | do this | do that] = do not accept
  (refuse(s) | decline(s) | say(s) no) = do not accept
  <has> neither {a:held} nor {b:held} = does not have {a} and does not have {b}
  (reach | reaches | get(s) [up] to | collect(s) | hit(s)) {s:sum} = ever has {s}
  <is> (in the lead | in first place | winning) = has the most points
  <is> (in last place | losing) = has the fewest points
  <is> on {s:sum} = has {s}
  (roll(s) | rolled) [the] highest [number] = has the highest roll
  (roll(s) | rolled) higher = has a higher roll than every other player
  (roll(s) | rolled) [the] lowest [number] = has the lowest roll
  (roll(s) | rolled) lower = has a lower roll than every other player
  (run(s) out of | <is> out of | <has> run out of) {s:stock} = has no {s}
  (<has> | control(s)) {a:held} but not {b:held} = has {a} and does not have {b}

description: |
  without {h:held} = not with {h}
  whose score is {c:comparison} = such that one's score is {c}
  whose hand is empty = with no cards in hand
  to (reach | get | have | collect) {h:held} = with {h}
  whose {s:stock} is {c:comparison} = such that one's {s} is {c}
  whose {s:stock} (reaches | hits | (drops | falls | is reduced) to) (0 | zero) [or (less | below)] = such that one's {s} is at most 0

held: |
  (an empty hand | nothing <in_hand>) = no cards in hand
  {n:count} {c:noun} or more = at least {n} {c}
  {n:count} {s:stock} or more = at least {n} {s}
  {n:count} {c:noun} or (fewer | less) = at most {n} {c}
  {n:count} {s:stock} or (fewer | less) = at most {n} {s}
  {n:count} cards or more <in_hand> = at least {n} cards in hand
  {n:count} cards or (fewer | less) <in_hand> = at most {n} cards in hand
  (just | only) a single {c:noun} = exactly one {c}
  a score of {n:count} or more = at least {n} points
  a score of {n:count} or less = at most {n} points
  a (higher | better) score than {who:players} = more points than {who}
  a (lower | worse) score than {who:players} = fewer points than {who}
  {s:superlative} (among | of | out of) (all [the] players | everyone | anyone) = {s}
  not a single {c:noun} = no {c}
  not a single {s:stock} = no {s}
  no {a:stock} (or | nor) {b:stock} = no {a} and no {b}
  more {a:stock} than {b:stock} = more than [one's {b}] {a}
  (fewer | less) {a:stock} than {b:stock} = less than [one's {b}] {a}
  more {a:head} than {b:head} = more than [the number of one's {b}] {a}
  (fewer | less) {a:head} than {b:head} = less than [the number of one's {b}] {a}

measure: |
  (score | point total) = points
  (hand | hand size | number of cards <in_hand>) = cards in hand

some_players: |
  (everyone | everybody) = each player
  (everyone | everybody) else = each other player
  (anyone | anybody) = any player
  (anyone | anybody) else = any other player
  (someone | somebody) = a player
  (someone | somebody) else = an other player
  another <player> = an other player
  another <opponent> = an other opponent
  (nobody | no one) = no player
  (nobody | no one) else = no other player
  the others = all other players
  (whoever | whichever <player>) {s:state} = the player who {s}
  (those | each | all) who {s:state} = each player who {s}
  the (leader | leading player | player in the lead | player in first place) = the player with the most points
  the player in last place = the player with the fewest points
  [a | an] (chosen | selected | picked) {n:player_noun} = a {n}
  the {p:player_noun} of your choice = a {p}
  another <players> = an other players
  another <opponents> = an other opponents
  some other <player> = an other player
  all {o:owner} {n:player_noun} = {o} {n}
  those with {h:held} = each player with {h}
  a different {p:player_noun} = an other {p}
  {n:number} different {p:player_noun} = {n} {p}

players: |
  the (next player [in turn order] | player after you) = the player on one's left
  the (previous player | player before you) = the player on one's right
  whoever is (on | to) {o:owner} {s:side} = the player on {o} {s}
  {o:owner} {s:side} [hand] neighbour|neighbor = the player on {o} {s}
  (the player whose turn it is | whoever 's turn it is) = the current player
  (the controller | the holder) of {c:cards} = [{c}]'s controller
  the owner of {c:cards} = [{c}]'s owner
  (whoever | the <player> (who | that)) (controls | has | holds) (it | that card | that thing) = its controller
  (whoever | the <player> (who | that)) (controls | has | holds) <this> = this card's controller
  the <player> (controlling | holding) it = its controller
  (the <player> [that] you (stole | took) it from | (whoever | the player who) (controlled | owned | had) it) = that card's owner
  its (previous | former | old) controller = its owner
  its player = the player who played it
  the (controller | owner | holder) = its controller
  the first <player> to get {s:sum} = the first player to reach {s}
  [the] first <player> to {n:count} {s:stock} = the first player to have {n} {s}
  whoever {s:state} first = the first player to {s}

owner: |
  (enemy | opposing) = your opponents'
  [a] (friendly | allied) = your
  (nobody | no one) 's = no player's

side: |
  clockwise = left
  (anticlockwise | counterclockwise | anti clockwise | counter clockwise) = right

described: |
  anything = any card
  the {c:noun} of your choice = a {c}
  as many {c:described} as <subject> (like(s) | want(s) | wish | wishes | choose(s)) = any number of {c}
  as many of {c:cards} as <subject> (like(s) | want(s) | wish | wishes | choose(s)) = any number of {c}
  as many {c:noun} as {n:as_many_as} = [{n}] {c}
  the same number of {c:noun} [as | that] {n:as_many_as} = [{n}] {c}
  twice as many {c:noun} as {n:as_many_as} = [2 times [{n}]] {c}
  twice (that many | as many) {c:noun} = [2 times that many] {c}
  a number of {c:noun} equal to {n:amount} = [{n}] {c}
  that many {c:noun} plus {n:count} = [that many plus {n}] {c}
  that many {c:noun} minus {n:count} = [that many minus {n}] {c}
  {n:count} (fewer | less) {c:noun} = [0 minus {n}] extra {c}
  {o:owner} side of the table = all Things from {o}
  what you are holding = your hand
  all hands = all players' hands
  (whole | entire) hand = one's hand
  the new (cards | ones) = the drawn cards
  another of {c:cards} = one of {c} other than this card
  a second {c:noun} = 1 extra {c}
  <extra> {c:noun} = any number of extra {c}
  whichever {c:noun} <subject> (want(s) | like(s)) = a {c}
  either or both of {c:cards} = any number of {c}
  (that card | the named card | cards with the named title) = cards with that name
  each of up to {n:count} {c:noun} = up to {n} {c}
  the <deck> 's {e:end} {n:count} [card(s)] = the {e} {n} cards of the draw pile
  the <discards> 's {e:end} {n:count} [card(s)] = the {e} {n} cards of the discard pile
  the <deck> 's {e:end} card = the {e} card of the draw pile
  half (as many | that many) {c:noun} = [half that many] {c}
  {n:count} {c:noun} (out of | from among) {o:owner} (things | cards in play) = {n} {c} controlled by {o}
  {q:quantity} {n:name} s = {q} {n}
  the next {n:count} cards (in | of | from | on) the <deck> = the top {n} cards of the draw pile
  another {n:count} {c:noun} = {n} extra {c}
  whichever {c:noun} (entered play | came into play | was played) (most recently | last) = the newest {c}
  (a | an) (enemy | opposing) {c:noun} = a {c} of an opponent

noun: |
  {h:head} of any (type | kind) = {h}
  {a:head} type {b:head} = {a} {b}
  (piece | member | item) of {n:name} = {n}

modifier: |
  (you like | you want | you wish | you choose | you pick) = of your choice
  (they like | they want | they wish | they choose | they pick) = of their choice
  [,] <they_choose> = of their choice
  [,] (your choice | you (choose | pick | decide) [which [one(s)] | both]) = of your choice
  (belonging to | that belong(s) to) {who:players} = from {who}
  in front of {who:players} = controlled by {who}
  on {o:owner} side [of the table] = controlled by {o}
  under {o:owner} control = controlled by {o}
  (from | off) (play | the table) = in play
  from hand = in hand
  <from> (yours | your own) = from your hand
  <from> the top = from the top of the draw pile
  <from> the bottom = from the bottom of the draw pile
  (of | with) [a] <value> {c:comparison} = worth {c}
  (valued at | with a number of) {c:comparison} = worth {c}
  whose <value> is {c:comparison} = worth {c}
  (of | with) (equal or (lesser | lower) | the same or (lesser | lower) | (lesser | lower) or equal) value = worth at most its value
  (of | with) (equal or (greater | higher) | the same or (greater | higher)) value = worth at least its value
  (of | with) [a] (lesser | lower | smaller) <value> = worth less than its value
  (of | with) [a] (lesser | lower | smaller) <value> than {c:cards} = worth less than the value of {c}
  (of | with) [a] (greater | higher | larger) <value> = worth more than its value
  (of | with) [a] (greater | higher | larger) <value> than {c:cards} = worth more than the value of {c}
  (of | with) the same <value> as {c:cards} = worth exactly the value of {c}
  (of | with) equal value = worth exactly its value
  worth {c:comparison} [point(s)] (in total | altogether | combined | between them) = with a combined value of {c}
  (that | whose values) (add(s) up to | total(s)) {c:comparison} = with a combined value of {c}
  (totalling | totaling | adding up to) {c:comparison} = with a combined value of {c}
  that (both | all) belong to the same player = controlled by the same player
  (from | belonging to | owned by) the same player = controlled by the same player
  (from | belonging to | owned by) different players = controlled by different players
  played before (this | this one | this card) = played
  whose name(s)|title(s) (begin(s) | start(s)) with [the letter] {q:quoted} = with a name beginning with {q}
  whose name(s)|title(s) (contain(s) | include(s)) [the word | the letter] {q:quoted} = with {q} in its title
  (targeting | aimed at | played on | played against) {who:players} = that targets {who}
  (targeting | aimed at | played on | played against) {c:cards} = that targets {c}
  (targeting | aimed at) {who:players} or {c:cards} = that targets {who} or {c}
  [that] [<was>] [you] returned [<this_way>] = put into its owner's hand this way
  [that] [you] (shuffled | put) (in | back | away) [<this_way>] = put shuffled into the draw pile this way
  [that] [<was>] [you] removed [<this_way>] = removed from the game this way
  whose {s:stat_name} is {c:comparison} = with {s} {c}
  whose {s:stat_name} (reaches | hits | (drops | falls | is reduced) to) {n:count} [or (less | below | lower)] = with {s} at most {n}
  (that | which) {s:stat_name} {c:comparison} = with {s} {c}
  held by {who:players} = in {who}'s hand
  of {s:stat_name} {c:comparison} = with {s} {c}
  from (under | beneath | underneath) {c:one_card} = under {c}

card_feature: |
  an odd <value> = a value of odd
  an even <value> = a value of even
  odd <value> = a value of odd
  even <value> = a value of even
  a {n:number} word name|title = exactly {n} words in its title
  any = any counters
  none = no counters
  {n:count} {s:stat_name} or (less | fewer | lower) = at most {n} {s}
  {n:count} {s:stat_name} or (more | higher | greater) = at least {n} {s}

card_state: |
  (<has> [either] (been | stayed) | [either] stayed) in play for [at least] {n:count} [or more] (turn(s) | round(s)) = is such that the age in turns of the tested card is at least {n}
  <has> had its [action] <ability> used [at least] {n:count} [or more] time(s) = is such that the count of uses of the tested card is at least {n}

as_many_as: |
  there are {c:cards} = the number of {c}
  there are {p:players} = the number of {p}
  there are {m:measured} = the number of {m}
  {who:players} <has> {c:described} = the number of {c} that {who} has
  {who:players} control(s) {c:described} = the number of {c} that {who} controls
  {who:players} <has> {s:stock} = the number of {s} that {who} has
  {who:players} had {s:stock} = the number of {s} that {who} had
  {who:players} [just] {d:gapped} [<this_way>] = the number of cards that {who} {d}
  {c:cards} (<is> | <was>) worth = the value of {c}

one_sum: |
  as (many | much) {s:stock} as {n:as_many_as} = [{n}] {s}
  twice as (many | much) {s:stock} as {n:as_many_as} = [2 times [{n}]] {s}
  (twice | double) (that many | that much | as many | as much | that amount of | that number of) {s:stock} = [2 times that many] {s}
  (twice | double) (that many | that much | as many | as much | that amount | that number | that) = [2 times that many]
  that (many | much) {s:stock} plus {n:count} = [that many plus {n}] {s}
  that (many | much) plus {n:count} = [that many plus {n}]
  that (many | much) minus {n:count} = [that many minus {n}]
  {n:gain} {s:stock} = {n} {s}
  another {s:stock} = 1 extra {s}
  another {n:count} {s:stock} = {n} extra {s}
  (an extra | an additional) {n:count} {s:stock} = {n} extra {s}
  {o:card_owner} <value> in {s:stock} = [{o} value] {s}
  {n:count} (less | fewer) = [that many minus {n}]
  {n:count} (less | fewer) {s:stock} = [that many minus {n}] {s}
  half (as many | as much | that many | that much) {s:stock} = [half that many] {s}
  as (many | much) {s:stock} as <subject> (like(s) | want(s) | wish | wishes) = any number of {s}
  {o:card_owner} {s:stat_name} (in | as) {k:stock} = [{o} {s}] {k}
  (all | any) [your] (unspent | unused | leftover | remaining) {s:stock} = all your {s}

amount: |
  (twice | double) {n:amount} = 2 times [{n}]
  the size of {p:pile} = the number of cards in {p}
  (how many | however many) {c:described} {who:players} <has> = the number of {c} that {who} has
  (how many | however many) {c:described} {who:players} (control(s) | <has> <in_play>) = the number of {c} that {who} controls
  (how many | however many) {c:described} there are [<in_play>] = the number of {c} in play
  (how many | however many) {c:described} <is> {q:quality} = the number of {c} {q}
  (what | how much) {c:cards} (<is> | <was>) worth = the value of {c}

gauge: |
  (the | all) <hand_limit> = all players' hand limit
  all scores = all players' score

bound: |
  a single = exactly 1
  more than a single = more than 1
  {n:number} + = at least {n}

place: |
  on top = on top of the draw pile
  ((on | at | to) the bottom | underneath) = on the bottom of the draw pile
  (into | in | to) (yours | your own) = into your hand
  [<into_play>] under the control of {who:players} = in front of {who}
  [<into_play>] on {o:owner} side [of the table] = in front of {o}
  <into_play> (for you | as your own | as yours) = in front of you
  (into | in | to) your [own] play area = into play

ability: |
  {k:ability_kind} = {k} of cards
  [a | an | any] {n:name} {k:ability_kind} = {k} of {n}
  {o:card_owner} action = {o} action ability

sentence: |
  (counts as | worth | is worth | <this> counts as) {n:signed_number} [point(s)] [at scoring] = {n} points
  (counts as | worth | is worth | <this> counts as) {n:signed} [point(s)] [at scoring] = {n} points
  (play (onto | on | in front of) | place in front of) {who:players} = play this card onto {who}
  play under|into {o:owner} control = play this card onto {o}
  [<this>] (come(s) into play | enter(s) play | (may | can | must) be played | is played) (under | into) {o:owner} control = play this card onto {o}
  [<this>] (come(s) into play | enter(s) play | (may | can | must) be played | is played) (under the control of | in front of | onto | on) {who:players} = play this card onto {who}
  (require(s) | need(s)) {h:held} to play = play this card only if you have {h}
  {s:sentence} , {k:kinds_of_play} : {rest:sentence} = {k}: [{s}]: [{rest}]

measured: |
  (one | coin | flip) that (lands [on] | comes up | is) heads = heads
  (one | coin | flip) that (lands [on] | comes up | is) tails = tails
  {s:stock} [that] {c:cards} (<has> | had) [on it] = {s} on {c}

into: |
  into (hand | yours | your own) = into one's hand

pile: |
  that hand = that player's hand

stock: |
  damage point(s) = damage

damage_change: |
  doubled = multiplied by 2
  tripled = multiplied by 3

event: |
  {who:players} flip(s) a coin and get(s) {s:side_of_coin} = {who} flips {s}
  {c:cards} (die(s) | <is> put into the <discards> from play) = {c} is destroyed
  {who:players} (would be | <is> about to be) (out [of the game] | knocked out) = {who} would lose the game
  the last (<counter> | one) is (removed | taken off | gone) [from it | from <this>] = any player removes the last counter from this card
  {c:cards} <is> (the | a) target of {a:agent} = {c} is targeted by {a}
  {who:players} <is> (the | a) target of {a:agent} = {who} is targeted by {a}
  {who:players} or {c:cards} <is> targeted = any player targets {who} or {c}
  {c:described} <is> {d:gapped_deeds} <from> {who:players} = {c} from {who} is {d}
  {c:described} <is> {d:gapped_deeds} <from> {p:pile} = {c} in {p} is {d}
  {c:cards} (come(s) into play | enter(s) play) under {o:owner} control = {c} is put in front of {o}
  {who:players} {d:doing_now} for any reason = {who} {d}
  a new {c:noun} (enters play | comes into play | arrives) = a {c} comes into play

turn: |
  (each | every) turn of yours = your turn

suffered: |
  {d:gapped_deeds} (by any (effect | means) | in any way) = {d}
