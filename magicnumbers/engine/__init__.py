"""What every game shares: decisions, moves, views and seeded chance."""

from magicnumbers.engine.chance import Chance, derive_seed
from magicnumbers.engine.game import (
    NO_HUNCH,
    Game,
    Hunch,
    IllegalMove,
    Outcome,
    Pile,
    Remark,
    Shortlist,
    View,
)
from magicnumbers.engine.moves import Decision, Move

__all__ = [
    "NO_HUNCH",
    "Chance",
    "Decision",
    "Game",
    "Hunch",
    "IllegalMove",
    "Move",
    "Outcome",
    "Pile",
    "Remark",
    "Shortlist",
    "View",
    "derive_seed",
]
