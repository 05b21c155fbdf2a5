"""Tells a misspelt Thing or Action from a type of the author's own."""

import re
from dataclasses import replace

from magicnumbers.base.problems import Fix, Problem, did_you_mean
from magicnumbers.base.text import is_slip, listed
from magicnumbers.deck.fields import shortened
from magicnumbers.deck.model import ACTION, THING, Card, Deck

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


def unknown_type(deck: Deck, card: Card) -> str:
    """Why a card of this type cannot be played, as a sentence."""
    if not (types := dealt_types(deck)):
        return f'A type starts with Thing or Action, and "{card.type}" does not.'
    return f'A type here is {listed((*types, THING, ACTION), "or")}, and "{card.type}" is not.'


def dealt_types(deck: Deck) -> dict[str, str]:
    """The types that the special rules make Things or Actions, and which each is."""
    kinds = {name: deck.glossary.ruled((name,), "", {}).kind for name in deck.glossary.types}
    return {n: kind for n, kind in kinds.items() if kind and n not in (THING, ACTION, "token", "")}


def false_alarms(deck: Deck) -> set[Problem]:
    """A file's types are doubted as it is read, before its special rules have defined any."""
    doubts = (type_warning(replace(card, ruled=None)) for card in deck.cards if card.kind)
    return set(filter(None, doubts))


def without_false_alarms(deck: Deck) -> Deck:
    needless = false_alarms(deck)
    return replace(deck, problems=tuple(p for p in deck.problems if p not in needless))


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
