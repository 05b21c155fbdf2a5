from dataclasses import replace
from functools import cache

from magicnumbers import Card, Deck, check
from magicnumbers.deck.rules import DEFAULTS
from magicnumbers.language import Checker
from tests.helpers import DATA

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
