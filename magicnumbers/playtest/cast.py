"""The cards and the players that a playtest of a card game can name."""

import re
from collections.abc import Collection, Iterable, Sequence
from typing import TypeVar

from magicnumbers.base.problems import did_you_mean
from magicnumbers.base.text import name_key, straighten
from magicnumbers.core.library import Design
from magicnumbers.core.table import LARGEST
from magicnumbers.deck import Card, Deck
from magicnumbers.deck.fields import Reader
from magicnumbers.deck.nodes import Node

T = TypeVar("T")


class Cast:
    def __init__(self, deck: Deck, names: Sequence[str], reader: Reader) -> None:
        self.deck, self.names, self.reader = deck, tuple(names), reader
        self.cards: dict[str, Card] = {}
        for card in deck.cards:
            self.cards.setdefault(name_key(card.title), card)

    def add(self, designs: Iterable[Design]) -> None:
        """Special rules and tokens are named as cards are."""
        for design in designs:
            self.cards.setdefault(name_key(design.title), Card(design.title, design.kind))

    def card(self, title: str, node: Node) -> Card | None:
        if (card := self.cards.get(name_key(title))) is None:
            fix = did_you_mean(title, (card.title for card in self.cards.values()))
            self.reader.report(
                node, f'there is no card called "{title}"', fix or 'Add it under "cards:".'
            )
        return card

    def owned(self, what: str) -> tuple[int | None, str]:
        """Splits "Bob's Teapot", unless that is a title itself."""
        for seat, name in enumerate(self.names):
            found = re.match(
                rf"{re.escape(straighten(name))}(?:'s|'|s) (.+)", straighten(what), re.IGNORECASE
            )
            if found and name_key(what) not in self.cards:
                return seat, found[1]
        return None, what

    def names_card(self, what: str) -> tuple[int | None, str, int]:
        """The owner, the title and which of several like cards: "Bob's Teapot (2)"."""
        found = re.fullmatch(r"(.+) \((\d{1,4})\)", what)
        if found and name_key(self.owned(what)[1]) not in self.cards:
            return *self.owned(found[1]), int(found[2])
        return *self.owned(what), 1

    def counters(self, node: Node | None) -> dict[str, int]:
        pairs = self.reader.pairs(node, "counters")
        return {
            _counter_name(key.text): self.reader.number(value, key.text, 0, LARGEST) or 0
            for key, value in pairs
        }

    def found(self, what: str, cards: Iterable[tuple[T, int | None, str]]) -> list[T]:
        """Those that some words could mean, of some cards with their holders and titles."""
        owner, title, which = self.names_card(what)
        fitting = [
            (card, holder)
            for card, holder, its_title in dict.fromkeys(cards)
            if name_key(its_title) == name_key(title) and owner in (None, holder)
        ]
        is_one_players = len({holder for _, holder in fitting}) == 1
        return [card for card, _ in (fitting[which - 1 : which] if is_one_players else fitting)]

    def one(self, node: Node, what: str, cards: Iterable[tuple[T, int | None, str]]) -> T | None:
        """The card in play that a position names."""
        found = self.found(what, cards)
        if len(found) != 1:
            message = f'"{what}" is {"more than one card" if found else "no card"} in play'
            self.reader.report(node, message, 'Name a card as a step does: "Ann\'s Teapot (2)".')
        return found[0] if len(found) == 1 else None

    def word(self, node: Node, what: str, known: Collection[str]) -> str:
        """A stat, a state or a pile of the special rules."""
        word = self.deck.glossary.stat_called(self.reader.text(node, what)).removeprefix("the ")
        if word not in known:
            self.reader.report(
                node, f'no special rule names {what} "{word}"', did_you_mean(word, known)
            )
        return word


def _counter_name(words: str) -> str:
    """ "Honey tokens" are the counter "honey"."""
    return re.sub(r" (token|counter)s?$", "", name_key(words))
