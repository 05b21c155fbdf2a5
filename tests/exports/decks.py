"""Decks for the export tests."""

import random

from magicnumbers.deck import Card, Deck, SpecialRule

#: ASCII that means something to a MUSH, a wiki, a spreadsheet or XML.
AWKWARD = [
    "Gain 5% [once];\nthen  stop.",
    "[add(1,2)] %n %# %0 %qc ## #@ #$",
    "add(1,2)",
    "$boom:@emit BOOM",
    "^*:@emit BOOM",
    "a;@emit BOOM",
    "a\n@emit BOOM",
    "{unbalanced ] ) ( [ } \\",
    "ends with a percent %",
    "_first | second || third",
    "  two before, a\ttab, three   between",
    "either/or",
    "=1+1",
    "{{subst:Delete}} [[Category:X]] ~~~~ __TOC__ ''not bold'' <b>&amp;</b> <!-- x",
    "\"Quoted\", 'twice'",
]


def jumbles(count, seed=1):
    """Seeded strings of nothing but troublesome characters."""
    chance = random.Random(seed)
    alphabet = "[]%{};,\\()#$^|:=*&<>'\"_ \t\nrbn0"
    texts = ("".join(chance.choices(alphabet, k=chance.randint(1, 30))) for _ in range(count))
    return list(dict.fromkeys(texts))


def deck_of(*cards, name="Test", **fields):
    return Deck(name, cards, **fields)


def ruled(rules, *cards, **fields):
    return deck_of(*cards, special_rules=tuple(map(SpecialRule, rules)), **fields)


POND = ruled(
    [
        "Beasts and Pearls are Things. Splashes are Actions.",
        "Each player starts with 20 life and 3 {gold}.",
        "Each player starts with two cards.",
        "A Beast's corner shows its bite/hide.",
        "To play a card, pay gold equal to its cost.",
        "Pearls form a separate face-down pile called the hoard.",
        "The shallows is a face-up row of two cards from the draw pile.",
        "A Frog token is a Beast with 1 bite and 2 hide.",
    ],
    Card("Pike", "Beast", corner="4/5", stats={"cost": 3}, copies=4),
    Card("Black Pearl", "Pearl", copies=2),
    Card("Ripple", "Splash", "Gain 2{gold}.", copies=4),
    name="Pond",
    description="Mind the weed.",
)


def numbered(count):
    return deck_of(*(Card(f"Card {number}", "Thing") for number in range(count)))


def warnings_of(written):
    return "\n".join(map(str, written.warnings))
