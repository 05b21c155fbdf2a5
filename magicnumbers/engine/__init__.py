"""What every game shares: decisions, moves, views and seeded chance."""

from magicnumbers.engine.chance import Chance, derive_seed
from magicnumbers.engine.game import Game, Hunch, IllegalMove, Outcome, Pile, Remark, View
from magicnumbers.engine.moves import Decision, Move

__all__ = [
    "Chance",
    "Decision",
    "Game",
    "Hunch",
    "IllegalMove",
    "Move",
    "Outcome",
    "Pile",
    "Remark",
    "View",
    "derive_seed",
]
