from dataclasses import replace
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from textwrap import dedent

import yaml

from magicnumbers import Card, Deck, check, run_playtests
from magicnumbers.deck.rules import DEFAULTS
from magicnumbers.language import Checker
from tests.helpers import DATA, write

PROPS = (
    Card("Hen", "Thing - Animal", value=1),
    Card("Goat", "Thing - Animal", value=3),
    Card("Barn", "Thing - Building", value=4),
    Card("Brass Key", "Thing", value=2),
    Card("Hex", "Action - Spell", value=5),
)


@cache
def checker(game="dvorak", rewrites=False):
    deck = Deck("Props", PROPS, game, rules=DEFAULTS[game], counters=("gold",))
    return Checker(deck, rewrites=rewrites)


def card(text, type="Action", *, game="dvorak", rewrites=False):
    """A text, checked among the props."""
    return checker(game, rewrites).check(Card("Test Card", type, text, value=1))


@cache
def checked(name):
    return check(DATA / name)


def only_what_compiles(deck):
    return replace(deck, cards=tuple(card for card in deck.cards if card.status != "failed"))


def failed_playtests(path):
    run = run_playtests(path)
    assert run.playtests, run.problems
    return [f"{result.name}\n{result.message}" for result in run.playtests if not result.passed]


def playtest(text, type, script, *, title="Subject", game="dvorak"):
    """Plays one text among the props, with nothing drawn at the start of a turn.

    `script` is the position and steps of a playtest. Returns the story of the game.
    """
    cards = [{"title": prop.title, "type": prop.type, "value": prop.value} for prop in PROPS]
    file = {
        "game": game,
        "counters": ["gold", "stamina", "seeds", "damage", "life"],
        "rules": {"draw_per_turn": 0},
        "cards": [*cards, {"title": title, "type": type, "text": text, "value": 2}],
        "playtests": [{"name": text, **yaml.safe_load(dedent(script))}],
    }
    with TemporaryDirectory() as folder:
        run = run_playtests(write(Path(folder, "playtest.yaml"), yaml.safe_dump(file, width=999)))
    assert run.ok, "\n".join([*map(str, run.problems), *(r.message for r in run.playtests)])
    return run.playtests[0].story
