"""Tells a misspelt Thing or Action from a type of the author's own."""

import re

from magicnumbers.base.problems import Fix, Problem, did_you_mean
from magicnumbers.base.text import is_slip
from magicnumbers.deck.fields import shortened
from magicnumbers.deck.model import ACTION, THING, Card

_FIRST_WORD = re.compile(r"\w+")
#: The words one letter from Thing or Action that could name a kind of card. Others, such as Ring
#: and Option, are further off.
_REAL_TYPES = ("faction", "auction", "think")


def type_slip(card: Card) -> Problem | None:
    """A warning, since the card still prints and exports. Checks and games make it an error."""
    word = None if card.kind else _FIRST_WORD.match(card.type)
    if word is None or not (kind := _kind_meant(word[0].casefold())):
        return None
    fix = Fix("type", card.rules_text, type=kind + card.type[word.end() :])
    return _never_dealt(card, f'Did you mean "{kind}"?', fix)


def type_warning(card: Card) -> Problem | None:
    """A slip, or else a type that is near enough to Thing or Action to ask about."""
    if card.kind or not card.type:
        return None
    guess = did_you_mean(card.type.split()[0], (THING, ACTION))
    return type_slip(card) or (_never_dealt(card, guess) if guess.startswith("Did") else None)


def _never_dealt(card: Card, advice: str, *fixes: Fix) -> Problem:
    message = f'a card of type "{shortened(card.type)}" is printed but never dealt'
    named = f"{card.title}: {message}" if card.title else message
    return Problem(card.place("type"), named, advice, "warning", fixes)


def _kind_meant(word: str) -> str:
    if word.removesuffix("s") in _REAL_TYPES:
        return ""
    for kind in (THING, ACTION):
        meant = kind.casefold()
        # With its first letter in place, so that Night is not taken for Thing.
        is_jumbled = word[0] == meant[0] and sorted(word) == sorted(meant)
        if is_jumbled or is_slip(word, meant) or is_slip(word, f"{meant}s"):
            return kind
    return ""
