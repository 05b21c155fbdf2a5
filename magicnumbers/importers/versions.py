"""Finds the card of a deck that an arrival is another version of, and how the two differ."""

import re
from collections import defaultdict
from dataclasses import dataclass
from typing import NamedTuple

from magicnumbers.base.text import name_key
from magicnumbers.deck import Card, Deck
from magicnumbers.deck.cards import field_text
from magicnumbers.deck.fields import shortened
from magicnumbers.deck.loader import CARD_KEYS
from magicnumbers.importers.cards import Arrival


class Difference(NamedTuple):
    field: str
    old: str
    new: str

    def __str__(self) -> str:
        old, new = (shortened(text, 200) or "(none)" for text in (self.old, self.new))
        return f"{self.field}: {old} -> {new}"


@dataclass(frozen=True)
class Version:
    #: Its place in the deck's cards.
    index: int
    card: Card
    differences: tuple[Difference, ...]
    #: Whether its type or text has other words, so that it may be another card altogether.
    is_reworded: bool


class Versions:
    """Each of the deck's cards is claimed by one arrival at most, the closest."""

    def __init__(self, deck: Deck, arrivals: list[Arrival]) -> None:
        titled: defaultdict[str, list[int]] = defaultdict(list)
        for index, card in enumerate(deck.cards):
            titled[name_key(card.title)].append(index)
        lines = deck.nodes["cards"].source.lines if "cards" in deck.nodes else []
        written = _letters("".join(lines))
        pairs = [
            (arrival, _version(index, deck.cards[index], arrival))
            for arrival in arrivals
            if not _says_more(arrival, written)
            for index in titled[name_key(arrival.card.title)]
        ]
        self._found: dict[int, Version] = {}
        claimed: set[int] = set()
        for arrival, old in sorted(pairs, key=lambda p: (p[1].is_reworded, len(p[1].differences))):
            is_free = old.index not in claimed or not old.differences
            # Blank cards share a title, and nothing else.
            if (
                is_free
                and id(arrival) not in self._found
                and (old.card.title or not old.is_reworded)
            ):
                self._found[id(arrival)] = old
                claimed.add(old.index)

    def of(self, arrival: Arrival) -> Version | None:
        return self._found.get(id(arrival))


def _says_more(arrival: Arrival, written: str) -> bool:
    """Whether it has words that may be rules, and that the deck's comments do not hold yet."""
    entry = arrival.entry
    return bool(entry.doubts) and any(_letters(note) not in written for note in entry.notes)


def _letters(text: str) -> str:
    return re.sub(r"\W+", "", text)


def _version(index: int, old: Card, arrival: Arrival) -> Version:
    """A field that the source leaves blank is no difference, since many sources lack fields."""
    new = arrival.card
    differences = tuple(
        Difference(key, _shown(getattr(old, key)), _shown(getattr(new, key)))
        for key in CARD_KEYS
        if key in arrival.given and getattr(old, key) != getattr(new, key)
    )
    is_reworded = any(
        each.field in ("type", "text") and name_key(each.old) != name_key(each.new)
        for each in differences
    )
    return Version(index, old, differences, is_reworded)


def _shown(value: object) -> str:
    return "" if value is None else field_text(value)
