"""A card and a deck, as their author wrote them."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from magicnumbers.base.problems import Place, Problem
from magicnumbers.base.text import straighten
from magicnumbers.deck.fields import whole_number
from magicnumbers.deck.nodes import Node, Scalar
from magicnumbers.deck.rules import DVORAK, MAGIC_NUMBERS, Rules
from magicnumbers.deck.titles import read_title

THING = "Thing"
ACTION = "Action"

_TYPE = re.compile(r"\s*(thing|action)s?\b(.*)", re.IGNORECASE | re.DOTALL)


@dataclass(frozen=True)
class Card:
    """One card and its number of copies. An empty title makes a blank card to write on."""

    title: str
    type: str
    text: str = ""
    flavor: str = ""
    copies: int = 1
    #: The value as written. `Deck.value_of` gives the one that counts.
    value: int | None = None
    corner: str = ""
    creator: str = ""
    #: "#rrggbb", or empty for the colour of the type.
    color: str = ""
    #: A path from the deck's folder.
    image: str = ""
    manual: bool = False
    draft: bool = False
    #: The text that the game enforces, where `text` must be printed as its author wrote it.
    plays_as: str = ""
    #: Whole numbers by name, such as its cost.
    stats: Mapping[str, int] = field(default_factory=dict, hash=False)
    nodes: Mapping[str, Node] = field(default_factory=dict, compare=False, repr=False)

    @property
    def rules_text(self) -> str:
        """The text that is compiled."""
        return self.plays_as or self.text

    @property
    def rules_key(self) -> str:
        """The field that holds `rules_text`."""
        return "plays_as" if self.plays_as else "text"

    @property
    def kind(self) -> str | None:
        """THING or ACTION; None for other types, which are printed but never dealt."""
        found = _TYPE.match(self.type)
        return found[1].capitalize() if found else None

    @property
    def subtypes(self) -> tuple[str, ...]:
        found = _TYPE.match(straighten(self.type))
        parts = re.split(r"^\s*-|\s-|-\s|[+,/:;()&]", found[2]) if found else []
        return tuple(part.strip() for part in parts if part.strip(" .!?\n\t"))

    def is_like(self, other: "Card") -> bool:
        """Whether the two read and play the same, whatever their titles."""
        keys = ("type", "text", "plays_as", "value", "stats")
        return all(getattr(self, key) == getattr(other, key) for key in keys)

    def place(self, key: str = "title") -> Place:
        """Where one of the card's fields stands, or else where the card does."""
        node = self.nodes.get(key) or next(iter(self.nodes.values()), None)
        return node.place if node else Place(self.title or "card")

    def place_in_text(self, start: int, end: int) -> Place:
        """Where `rules_text[start:end]` stands."""
        if isinstance(node := self.nodes.get(self.rules_key), Scalar):
            return node.place_of(start, end)
        text = self.rules_text
        row = text.count("\n", 0, start)
        column = start - text.rfind("\n", 0, start)
        return Place(self.title or "text", row + 1, column, end - start, text.split("\n")[row])


@dataclass(frozen=True)
class Deck:
    """A deck as read from its file. `problems` holds what was wrong with the file."""

    name: str
    cards: tuple[Card, ...]
    game: str = DVORAK
    credits: str = ""
    description: str = ""
    rules: Rules = field(default_factory=Rules)
    counters: tuple[str, ...] = ()
    path: Path | None = field(default=None, compare=False)
    problems: tuple[Problem, ...] = field(default=(), compare=False, repr=False)
    nodes: Mapping[str, Node] = field(default_factory=dict, compare=False, repr=False)

    def value_of(self, card: Card) -> int | None:
        """The value that counts in this deck's game; None if the title has none to give."""
        if card.value is not None:
            return card.value
        if self.game == MAGIC_NUMBERS:
            return read_title(card.title).value
        return whole_number(card.corner) or 0

    def in_use(self, *, drafts: bool = False) -> "Deck":
        """The deck as it is printed, exported and played."""
        kept = tuple(card for card in self.cards if card.copies and (drafts or not card.draft))
        return replace(self, cards=kept)

    @property
    def size(self) -> int:
        """The number of cards, copies counted."""
        return sum(card.copies for card in self.cards)

    def place(self, key: str = "cards") -> Place:
        node = self.nodes.get(key)
        return node.place if node else Place(str(self.path or self.name))
