"""Every card of the test decks, as the compiler is given it. The held-out cards are left alone."""

from functools import cache

import yaml

from magicnumbers import Card, Deck
from magicnumbers.base.bundled import DECKS, YAML_LOADER
from magicnumbers.language import Checker
from magicnumbers.language.compiler import compile_text
from magicnumbers.language.tokens import Refusal
from tests.helpers import DATA

_LEFT_OUT = ("held-out", "titles", "pinks")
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
    return tuple(Card(e.get("title", ""), e["type"], e.get("text", "")) for e in entries or ())


@cache
def sources():
    """One for each distinct text, among the names of its own deck or playtest."""
    found = {}
    for path in FILES:
        file = yaml.load(path.read_text(encoding="utf-8"), YAML_LOADER)
        shared = _cards(file.get("cards"))
        for part in ({}, *file.get("playtests", ())):
            own = _cards(part.get("cards"))
            settings = {"game": "dvorak", "counters": ()} | file | part
            deck = Deck("", shared + own, settings["game"], counters=tuple(settings["counters"]))
            checker = Checker(deck)
            for card in own if part else shared:
                if card.kind and card.text.strip():
                    found.setdefault((card.kind, card.text), checker.source_of(card))
    return list(found.values())
