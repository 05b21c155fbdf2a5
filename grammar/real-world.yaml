# Where card text touches the world outside the game: facts, offers and flavour.

# A fact about a player is what follows "if you", "who" or "with", if it has no game word.
# After one of these verbs even the name of a card is an everyday word: "wearing a hat".
fact verbs: >-
  wearing, holding, carrying, sitting, standing, eating, drinking, chewing, smiling, laughing, born,
  dressed, seated, sporting, celebrating
# These are facts although they hold a game word, or may be the name of a card in the deck. So is
# anything that ends with one of the marks.
traits: >-
  left-handed, right-handed, ambidextrous, barefoot, bald, bearded, blond, blonde, married, single, hungry,
  thirsty, tired, vegetarian, vegan, pregnant, ticklish, a beard, a moustache, a mustache, facial hair,
  glasses, a tattoo, tattoos, a piercing, pierced ears, freckles, long hair, short hair, curly hair, red hair,
  dark hair, brown hair, black hair, blond hair, blonde hair, blue eyes, brown eyes, green eyes, a pet, pets,
  a sibling, siblings, a brother, a sister, a twin, a parent, a student, an only child, a birthday this month,
  your birthday, their birthday, a birthday today, a middle name, a driving licence, a drivers license, a drink, a watch, a hat, shoes on,
  a ponytail, braces, the oldest, the youngest, the tallest, the shortest, the host
fact marks: in real life, irl, in the real world
# Left out when a playtest's `facts:` are matched to a card's words.
fact filler: is, are, has, have, own, owns, with, a, an, the, any, who, currently, ever, got, am, was, were

# A real-world act is flavour when it is marked as optional: before it, or in brackets after it.
optional before: feel free to, you may also want to, optionally, if you like, if you want, if you wish, you are welcome to
optional after: optional, optionally

# Words of the grammar that also belong to everyday talk. Any other word of the grammar, or of
# the list below, makes a remark part of the rules, so that it has to compile.
everyday words: >-
  a, an, all, also, am, and, another, any, are, as, at, back, be, been, being, between, but, by, come, did,
  do, does, dont, doesnt, each, else, even, every, everybody, everyone, find, first, for, from, get, go,
  got, had, has, have, he, her, him, his, i, in, into, is, isnt, just, last, left, like, long, look, made,
  make, me, more, most, much, my, new, next, no, nobody, not, nothing, now, of, off, on, only, or, other, out,
  over, own, please, right, same, say, see, she, so, some, somebody, someone, than, the, their, then, there,
  theres, to, too, under, up, very, was, way, we, well, were, what, where, which, who, will, with, without,
  would, yes, you, your, youre, yours, youve, yourself, time, good, big, always, never, still, again, life,
  real, world, want, wish, anyone, anybody, about, after, before, down, away, around, ever, forever, head,
  open, best, better, biggest, greatest, part, side, face, both, many, such, really, straight, through
game words: >-
  indestructible, unstealable, uncancellable, invincible, immune, immunity, protected, protect, protection,
  phase, rule, rules, dice, die, token, counter, marker, pile, table, tapped, untap, tap, exile, banish,
  damage, health, attack, defence, defense, cost, costs, free, victory, winner, loser, winning, losing,
  drawing, discarding, destroying, stealing, scoring, player, clockwise, anticlockwise, counterclockwise,
  should, except, unless, whenever, once, twice, thrice, second, third, double, half, several, umpteen,
  dozen, likewise, ditto, versa, respectively, unique, permanent, legendary, everything, anything, effect

# A remark with a slip for one of these is taken for a misspelt rule.
commonest words: >-
  draw, card, cards, discard, destroy, thing, things, action, player, opponent, point, points, gain,
  steal, shuffle, cancel, indestructible

# A fact follows one of these, or a link.
subjects: >-
  anybody, everybody, he, one, she, they, who, whoever, you
# A fact can start with one of these.
having: >-
  has, have, own, owns, with
# Between a player and a fact; the grammar reads them.
links: >-
  are, arent, cannot, cant, do, does, doesnt, dont, hasnt, havent, is, isnt, never, not, theyre,
  was, were, who, whos, youre
# A short remark with one of these could be saying who is affected, so it is no flavour.
pointers: >-
  again, all, also, any, anyone, both, each, else, even, everybody, everyone, first, last, left,
  more, next, nobody, not, only, other, right, same, too, you, your, yours, yourself
# No fact ends on one of these.
unfinished: >-
  a, an, any, in, more, most, no, of, on, the, their, to, your
# A fact stops before one of these.
fact ends: >-
  all, and, are, but, each, everyone, get, gets, go, goes, has, have, he, if, is, look, looks, make,
  makes, or, she, then, they, unless, who, will, you
# The last word of a phrase for a player.
player ends: >-
  anyone, choice, else, everyone, her, him, left, opponent, opponents, player, players, right,
  somebody, someone, them
