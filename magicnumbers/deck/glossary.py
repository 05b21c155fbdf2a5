"""The words that a deck's special rules define, for all that prints, exports or deals its cards.

The language works a glossary out. Nothing here reads English.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from magicnumbers.base.text import name_key
from magicnumbers.deck.fields import whole_number

#: A card with no cost has a cost of 0.
COST = "cost"


class Ruled(NamedTuple):
    """What the special rules make of one card."""

    #: "Thing" or "Action"; None if it is never dealt.
    kind: str | None
    #: All its types but its kind, its own first.
    types: tuple[str, ...]
    #: From its corner, its stat line and its `stats`, under the names that the rules use.
    stats: Mapping[str, int]


class PileOf(NamedTuple):
    """A pile or a row besides the draw pile and the discard pile."""

    name: str
    face_up: bool
    #: The types of the cards that start in it. A row has none: it is filled from the draw pile.
    types: tuple[str, ...] = ()


class TokenOf(NamedTuple):
    name: str
    types: tuple[str, ...] = ()
    stats: tuple[tuple[str, int], ...] = ()


@dataclass(frozen=True)
class Glossary:
    """Stats, numbers, states and piles are named in lower case."""

    #: What each type is a kind of.
    types: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    #: The players' numbers, and what each starts at.
    numbers: Mapping[str, int] = field(default_factory=dict)
    stats: tuple[str, ...] = ()
    #: The stats that each type must have, and those in its corner. "" stands for any card.
    needs: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    corners: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    #: The stats that are paid to play a card, and the number that each is paid in.
    costs: Mapping[str, str] = field(default_factory=dict)
    states: tuple[str, ...] = ()
    #: Each keyword's reminder text, if it has one. An N in it is the number after the keyword.
    keywords: Mapping[str, str] = field(default_factory=dict)
    verbs: tuple[str, ...] = ()
    #: What each other word means.
    synonyms: Mapping[str, str] = field(default_factory=dict)
    tokens: tuple[TokenOf, ...] = ()
    piles: tuple[PileOf, ...] = ()
    #: The first hand, if the rules set it.
    hand_size: int | None = None
    #: Whether each player has a copy of the deck.
    own_decks: bool = False
    #: The stats that each card text gives, as in "STR 3, DEF 5". It is filled only for printing and
    #: exports, since a game finds them in the card's program.
    stat_lines: Mapping[str, Mapping[str, int]] = field(default_factory=dict)
    #: For each spelling of a verb, the words that define it. It too is filled only for printing.
    verb_reminders: Mapping[str, str] = field(default_factory=dict)

    def lineage(self, types: tuple[str, ...]) -> tuple[str, ...]:
        """Some types, and then all that they are kinds of."""
        parents = {name_key(name): of for name, of in self.types.items()}
        found = {name_key(name): name for name in types}
        pending = list(found)
        for key in pending:
            for parent in parents.get(key) or parents.get(key.removesuffix("s"), ()):
                if name_key(parent) not in found:
                    found[name_key(parent)] = parent
                    pending.append(name_key(parent))
        return tuple(found.values())

    def stat_called(self, name: str) -> str:
        meant = {name_key(word): name_key(meaning) for word, meaning in self.synonyms.items()}
        return meant.get(name_key(name), name_key(name))

    def corner_of(self, types: tuple[str, ...]) -> tuple[str, ...]:
        """The stats in a card's corner. The rule for its nearest type holds."""
        corners = {name_key(name): stats for name, stats in self.corners.items()}
        return next((corners[key] for key in map(name_key, (*types, "")) if key in corners), ())

    def ruled(self, types: tuple[str, ...], corner: str, stats: Mapping[str, int]) -> Ruled:
        lineage = self.lineage(types)
        kinds = [name for name in lineage if name in ("Thing", "Action")]
        names, numbers = self.corner_of(lineage), list(map(whole_number, re.split("/", corner)))
        pairs = zip(names, numbers, strict=True) if len(names) == len(numbers) else ()
        found = {name: number for name, number in pairs if number is not None}
        free = [name for name in self.stats if name in (*self.costs, COST)]
        found |= {name: 0 for name in free if not corner or name not in names}
        found |= {self.stat_called(name): number for name, number in stats.items()}
        return Ruled(next(iter(kinds), None), tuple(t for t in lineage if t not in kinds), found)


NO_GLOSSARY = Glossary()
