"""A game set out card by card, as a playtest gives it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from magicnumbers.core.library import Design

#: A seat, and a place on its table.
Spot = tuple[int, int]


@dataclass(frozen=True)
class Seat:
    name: str
    hand: tuple[Design, ...] = ()
    table: tuple[Design, ...] = ()
    #: Unset, the score and the counters are those that the game starts with.
    score: int | None = None
    facts: frozenset[str] = frozenset()
    counters: Mapping[str, int] = field(default_factory=dict)
    #: If the players have their own decks.
    draw_pile: tuple[Design, ...] = ()
    discard_pile: tuple[Design, ...] = ()


@dataclass(frozen=True)
class Position:
    """Piles are listed top first. With start "shuffle", the draw pile is the whole deck."""

    seats: tuple[Seat, ...]
    draw_pile: tuple[Design, ...] = ()
    discard_pile: tuple[Design, ...] = ()
    start: Literal["turn", "deal", "shuffle"] = "turn"
    magic_number: int = 0
    dice: tuple[int, ...] = ()
    coins: tuple[bool, ...] = ()
    seed: int = 0
    #: The special rules and the supply of tokens.
    fixtures: tuple[Design, ...] = ()
    piles: Mapping[str, tuple[Design, ...]] = field(default_factory=dict)
    damage: Mapping[Spot, int] = field(default_factory=dict)
    attached: Mapping[Spot, Spot] = field(default_factory=dict)
    states: Mapping[Spot, frozenset[str]] = field(default_factory=dict)
