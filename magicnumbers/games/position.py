"""A game set out card by card, as a playtest gives it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from magicnumbers.core.library import Design


@dataclass(frozen=True)
class Seat:
    name: str
    hand: tuple[Design, ...] = ()
    table: tuple[Design, ...] = ()
    score: int = 0
    facts: frozenset[str] = frozenset()
    counters: Mapping[str, int] = field(default_factory=dict)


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
