"""A card and a deck, as their author wrote them."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import lru_cache
from pathlib import Path

from magicnumbers.base.problems import Place, Problem
from magicnumbers.base.text import straighten
from magicnumbers.deck.fields import whole_number
from magicnumbers.deck.glossary import NO_GLOSSARY, Glossary, Ruled
from magicnumbers.deck.nodes import Node, Scalar
from magicnumbers.deck.rules import DVORAK, MAGIC_NUMBERS, Rules
from magicnumbers.deck.special_rules import SpecialRule
from magicnumbers.deck.titles import read_title

THING = "Thing"
ACTION = "Action"

_TYPE = re.compile(r"\s*(thing|action)s?\b(.*)", re.IGNORECASE | re.DOTALL)
#: "Guardian Thing", "Ritual Action - Fire".
_TYPE_LAST = re.compile(r"([^\W_][\w' ]*?) (thing|action)s?(\s*(?:[-+,/:;(&].*)?)", re.I | re.S)


@lru_cache(maxsize=4096)
def _parsed_type(typed: str) -> tuple[str | None, tuple[str, ...]]:
    kind, rest = None, straighten(typed)
    if found := _TYPE.match(rest):
        kind, rest = found[1].capitalize(), found[2]
    elif found := _TYPE_LAST.fullmatch(rest.strip()):
        kind, rest = found[2].capitalize(), f"{found[1]} - {found[3]}"
    parts = re.split(r"^\s*-|\s-|-\s|[+,/:;()&]", rest)
    return kind, tuple(part.strip() for part in parts if part.strip(" .!?\n\t"))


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
    #: Set by `Deck.with_glossary`.
    ruled: Ruled | None = field(default=None, compare=False, repr=False)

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
        return self.ruled.kind if self.ruled else _parsed_type(self.type)[0]

    @property
    def subtypes(self) -> tuple[str, ...]:
        """With special rules, also all that these are kinds of."""
        kind, types = _parsed_type(self.type)
        return self.ruled.types if self.ruled else types if kind else ()

    @property
    def written_types(self) -> tuple[str, ...]:
        """The words of its type, whatever any rule says of them. Thing or Action comes last."""
        kind, types = _parsed_type(self.type)
        return (*types, kind) if kind else types

    @property
    def all_stats(self) -> Mapping[str, int]:
        """Its `stats`, and those that the glossary finds in its corner and its text."""
        return self.ruled.stats if self.ruled else self.stats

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
    special_rules: tuple[SpecialRule, ...] = ()
    #: What they define. It is empty until the language has read them.
    glossary: Glossary = field(default=NO_GLOSSARY, compare=False, repr=False)

    def with_glossary(self, glossary: Glossary) -> "Deck":
        """The deck with each card's kind, types and stats as its special rules have them."""
        deck = replace(self, glossary=glossary)
        return replace(deck, cards=tuple(map(deck.ruled, self.cards)))

    def ruled(self, card: Card) -> Card:
        if not self.special_rules:
            return card
        stats = {**card.stats, **self.glossary.stat_lines.get(card.rules_text, {})}
        return replace(card, ruled=self.glossary.ruled(card.written_types, card.corner, stats))

    def value_of(self, card: Card) -> int | None:
        """The value that counts in this deck's game; None if the title has none to give."""
        if card.value is not None:
            return card.value
        if self.game == MAGIC_NUMBERS:
            return read_title(card.title).value
        is_a_stat = card.ruled and self.glossary.corner_of((*card.subtypes, card.kind or ""))
        return card.all_stats.get("value", 0) if is_a_stat else whole_number(card.corner) or 0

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
