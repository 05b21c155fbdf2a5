"""What a bot is, and the simplest one."""

from collections.abc import Callable
from random import Random
from typing import Protocol

from magicnumbers.engine import Decision, Game, Move, View


class Bot(Protocol):
    def choose(self, decision: Decision, look: Callable[[], View]) -> Move:
        """One of the decision's moves. `look` builds the view, for a bot that wants one."""


class RandomBot:
    def __init__(self, seed: int) -> None:
        self._random = Random(seed).random

    def choose(self, decision: Decision, look: Callable[[], View]) -> Move:
        return decision.moves[int(self._random() * len(decision.moves))]


def ask(bot: Bot, game: Game) -> Move:
    """The bot's move for the game's pending decision."""
    decision = game.decision
    assert decision is not None
    if len(decision.moves) == 1:
        return decision.moves[0]
    return bot.choose(decision, lambda: game.view(decision.player))
