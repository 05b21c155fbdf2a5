# The words that tests/language/test_deletion.py lets a card lose without a change of meaning.
# Model-reviewed. A card's own title, and flavour that the text marks as such, are idle too.
#
# Entries are parted by commas. Only the words in [brackets] are idle, and only among the words
# around them. a/b is either word, # is a number, and ... is any words. Apostrophes are left out.
#
# Before adding an entry, read the card without those words. If it then means something else,
# the fault is the compiler's.

joining words: >-
  [a/an/the/and/then/but/so/also/of/to/for/on/in/into/onto/from/by/with/at/as/than],
  [that/thats/this/these/it/its/there/who/which/whichever/either/both],
  [is/are/was/do/got/had/has/have], [you/yourself/they/them], [he or she], [his or her], [his her]

emphasis: >-
  [now/immediately/just/directly/afterwards/already/still/ever/anymore/too/completely],
  [back/away/off/out/over/through/own/whole/entire/total/new/normal/usual/bonus/following],
  [right] now/after, as [well], for [good], [go ahead], back/use [up], cards [first],
  cards/none [left], [only] have/get/one/1/once/twice, [reset] to

a command needs no helper: >-
  [must/make], [get/gets/need/chooses] to, [get] heads/tails, [gets] destroyed, in [order] to

you choose among all that there is: >-
  [target/any/all/each/every], of [your/their choice], [chosen] at random, [including] you,
  you [like/want], they [get to pick], they [choose] which, [choose/pick] one, for [everyone],
  you [decide/break ties], [players/people/several] are tied, [case] of a tie, [player/players] who,
  each/every/any [players] turn

one is the default number and halves round down: >-
  [one/1], destroy ... destroy [another], draw [another], [rounded down]

your own is the default: >-
  [your/their] hand/hands/whole/entire/own/turn/turns/next/opponents/cards/gold/mana,
  all/half/of [your/their] shillings/points/tokens/germ/sickness/infection/poison/stress,
  give/gives/pass/passes/hand/sacrifice/pick/picks ... [your/their] things/snacks/survivors,
  [your/their] ... back in/to/into your/their hand/hands, return/returns ... [your/their] ... to your/their hand/hands,
  give/gives/sacrifice/own ... you/they [control], control or ... you [control], from [yours], on [your side],
  return/returns ... [you/they control] to your/their hand, as [though they were] your own,
  [under your/their control], play [under], each [of your/their] ... attack, block with [one of their], attack ... with one [of your], own [copy of the] deck, starts with a [random], [during/on your turn],
  to/in [its controllers] hand, reduces/shows [their/its], the [player/person] on/to [your/their] left/right

the default place: >-
  [card/cards], in/from/into/to/half ... [hand], [in/into/to play], on the [table],
  [top] ... deck/pile, top/bottom card [of deck], otherwise throw [those] cards, the [deck], the [draw pile], discard [pile], the [game],
  all/every/one/three/another [thing/things], draw [step], hand [size] limit

the default for a gain or a theft or a showing: >-
  [gain/gains/get/gets/score/receive/take] #, #/extra/additional [point/points], score/scores [points] equal,
  [deal] # damage, [equal] to, [number] of, take/takes/get/gain/gains/pass/exchange [control] of,
  hand [control] of, undercut [a player], [from the till], a [chosen] opponent, pick [up], control/have no [things],
  steal/take ... [someones/opponent/opponents], steal/take ... from [another player],
  show/shows ... [everyone], to all [players], response to an [opponents/opponent],
  response to an opponent [playing]

a permission or a limit: >-
  nobody/one/player/players ... [may/can], [during their] next turn, you [may/can] ... play, you [may/can] look/peek,
  [can] never, be [reduced] below, two [things] with the same name, [allowed] to, [your] allowed, play [up] to, this/the/every [turn], out of [turn], per [turn] on your turn, this [round],
  the [start] of your [next] turn, the [rest] of this, you [can only] use, [limit] once,
  towards/against your ... [limit/thing/action], one thing/action [per turn], as your [thing/action] for

a threshold is at least that many: >-
  # ... [or more], at [least] #, [exactly] one/equals, value of [exactly], [first] person/player to,
  to [reach/get] #

a row is open and a pile is closed: >-
  [face up] row, a [separate], [face down] pile

no other is possible: >-
  first [player] to, create/put/place ... [token/tokens], [# #] ... token, earwig [bug token], heal # [damage],
  damage [that would be dealt] to, win/lose [the toss], one weapon/trait [attached], [one of your] ... attacks,
  [decks] top, [a selected], most things [among all players], [always] pay, hand size [maximum/limit],
  discard any number of [cards you hold], hold ... [at once], pull ... [hand], [s], skips his [entire next],
  for each [counter removed], select two [things out] of, wicker [thing], back/it into/to [its controllers/owners] hand

goes without saying in an attack or a rule: >-
  attack twice [each turn], divided [as you choose], [die] rolls, next beast [you play], new target [for the attack],
  damage [that would be dealt] this, to [its owners] hand, as long as you [can] pay, [written might grit],
  stays [on a thing], equal to [or greater than], [face up] pile, each [lords] turn, one field [can be] in play [at a time],
  [you may] use the top, attacked [you may] send, [control over] her, [rocking horse] neds, blame [for its discarding],
  [your] knights untap, lose [that flip the], turn [that comes] after, raided [this gang can], another [gang], an [additional] scrap

said twice: >-
  gold ... [gold], [gold] ... gold, comfort [thing], fuse ... [fuse], point/points ... [point/points], thing/things ... [thing/things],
  counter/token ... [counter/counters/tokens], sickness/day/fuel ... [sickness/day/fuel], beasts ... [beast], vowel ... [vowel in their],
  this/that [thing/action/villager/ship/player/players/ability/power/much/many/way],
  would/cannot ... [instead], [would] have to ... instead,
  the target [instead], [instead of #], [instead] of, [once] per/a/each/during/on,
  [if] heads/tails/its, coin [if] they get, [if] it lands/comes, [lands], [comes up], [after/before] this one,
  [extra/additional] card/cards/point/points, skip/skips/miss/misses your/their/his/her [next],
  [corner] value, [six sided] die, [order/direction] of play, the [effect] of, [thing named], [named],
  [can] ... if you want/like, can ... [if] you want/like, [if] you want you [can], who [wants] to can,
  choose/chooses one ... [or], following ... [or], or ... [or], [play] this/it/when, enters [play], [enters] play, of [play], [playing] ... use,
  [use] this ability, [usable] only, highest/lowest [value], the other [two/four/revealed],
  draw/gets ... # [more], new [ones], same [thing], to another [player], this turn [ends], count [how many],
  destroy all ... all [other], most [points] ... fewest points, as a [cost] to play, [anything] else, destroy ... no ... to [destroy],
  [playing] a ... costs, damage [dealt] to, from [taking effect], player who [played] it, instead of [playing], its [action] ability,
  action ... one more [action], action ... one more [action this turn], ships ... any number [of ships], survivors ... players [survivor],
  own a cat in [real life], [if] at any time, [action] score
