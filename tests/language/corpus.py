"""The test decks' cards and rules, as the compiler is given them. Held-out cards are left alone."""

import os
import random
from functools import cache

import yaml

from magicnumbers import Card, Deck
from magicnumbers.base.bundled import DECKS, YAML_LOADER
from magicnumbers.deck import SpecialRule
from magicnumbers.language import Checker
from magicnumbers.language.compiler import compile_text
from magicnumbers.language.reading import Reading
from magicnumbers.language.tokens import Refusal
from tests.helpers import DATA

IS_WHOLE = os.environ.get("WHOLE") == "1"
_LEFT_OUT = ("held-out", "titles", "pinks", "bad-rules", "idle-words")
FILES = [DECKS / "magic-numbers.yaml"] + [
    path for path in sorted(DATA.rglob("*.yaml")) if path.stem not in _LEFT_OUT
]


def program_of(source):
    """None if the text is refused."""
    try:
        return compile_text(source).program
    except Refusal:
        return None


def _cards(entries):
    return tuple(
        Card(e.get("title", ""), e["type"], e.get("text", ""), corner=str(e.get("corner", "")))
        for e in entries or ()
    )


class _Namer(Checker):
    """Knows a deck's words, without taking the time to compile its rules."""

    def _read(self, source, **_):
        return Reading(None)


_namer = cache(_Namer)


@cache
def _written(path):
    """Each card with a text and each rule in a file, with its deck."""
    file = yaml.load(path.read_text(encoding="utf-8"), YAML_LOADER)
    shared, found = _cards(file.get("cards")), []
    for part in ({}, *file.get("playtests", ())):
        own = _cards(part.get("cards"))
        said = {"game": "dvorak", "counters": (), "special_rules": ()} | file | part
        rules = tuple(map(SpecialRule, said["special_rules"]))
        counters = tuple(said["counters"])
        deck = Deck("", shared + own, said["game"], counters=counters, special_rules=rules)
        found += [(card, deck) for card in (own if part else shared) if card.text.strip()]
        found += [(rule, deck) for rule in rules]
    return found


def _sources_of(written):
    for each, deck in written:
        namer = _namer(deck)
        if isinstance(each, SpecialRule):
            yield namer.rulebook.source_of(each)
        elif namer.deck.ruled(each).kind:
            yield namer.source_of(each)


def _sources(path):
    return list(_sources_of(_written(path)))


def sample_of(size, *, of_rules):
    """Distinct texts, each among the names of its own deck; all of them if WHOLE is 1."""
    by_text = {
        (each.text, of_rules or each.type): (each, deck)
        for path in FILES
        for each, deck in _written(path)
        if isinstance(each, SpecialRule) == of_rules
    }
    distinct = list(by_text.values())
    return list(_sources_of(distinct if IS_WHOLE else random.Random(0).sample(distinct, size)))
