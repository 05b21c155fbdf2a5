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


def _checkers(path):
    """Each deck of a file, with the cards that are its own."""
    file = yaml.load(path.read_text(encoding="utf-8"), YAML_LOADER)
    shared = _cards(file.get("cards"))
    for part in ({}, *file.get("playtests", ())):
        own = _cards(part.get("cards"))
        said = {"game": "dvorak", "counters": (), "special_rules": ()} | file | part
        rules = tuple(map(SpecialRule, said["special_rules"]))
        counters = tuple(said["counters"])
        deck = Deck("", shared + own, said["game"], counters=counters, special_rules=rules)
        checker = Checker(deck)
        yield checker, checker.deck.cards[len(shared) if part else 0 :]


@cache
def _sources(path):
    found = []
    for checker, cards in _checkers(path):
        found += [checker.source_of(card) for card in cards if card.kind and card.text.strip()]
        found += map(checker.rulebook.source_of, checker.deck.special_rules)
    return found


def sample_of(size, *, of_rules):
    """Distinct texts, each among the names of its own deck; all of them if WHOLE is 1."""
    sources = (s for path in FILES for s in _sources(path) if s.is_rule == of_rules)
    distinct = list({(source.kind, source.text): source for source in sources}.values())
    return distinct if IS_WHOLE else random.Random(0).sample(distinct, size)
