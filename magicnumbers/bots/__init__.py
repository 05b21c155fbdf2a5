"""Bots choose a move from a view. None knows any card by name."""

from collections.abc import Callable

from magicnumbers.base.problems import UsageError, did_you_mean
from magicnumbers.bots.bot import Bot, RandomBot
from magicnumbers.bots.greedy import GreedyBot

BOTS: dict[str, Callable[[int], Bot]] = {"random": RandomBot, "greedy": GreedyBot}


def make_bot(name: str, seed: int) -> Bot:
    if name not in BOTS:
        raise UsageError(f'There is no bot called "{name}". {did_you_mean(name, BOTS)}')
    return BOTS[name](seed)
