"""Bots choose a move from a view. None knows any card by name."""

from collections.abc import Callable

from magicnumbers.base.problems import UsageError, did_you_mean
from magicnumbers.bots.bot import Bot, RandomBot
from magicnumbers.bots.greedy import GreedyBot
from magicnumbers.bots.plugins import PluginBot
from magicnumbers.bots.search import SearchBot

BOTS: dict[str, Callable[[int], Bot]] = {
    "random": RandomBot,
    "greedy": GreedyBot,
    "search": SearchBot,
}


def make_bot(name: str, seed: int) -> Bot:
    """A bot in BOTS, `search:N` for N iterations, or a user's own: `mypackage.module:MyBot`.

    An import path runs the code that it names.
    """
    if name in BOTS:
        return BOTS[name](seed)
    kind, colon, detail = name.partition(":")
    if kind == "search" and not detail.isidentifier():
        if not (detail.isdecimal() and len(detail) < 10 and int(detail)):
            raise UsageError(f'"{name}" needs a number of iterations from 1 up, as in search:200.')
        return SearchBot(seed, iterations=int(detail))
    if colon:
        return PluginBot(name, seed)
    raise UsageError(f'There is no bot called "{name}". {did_you_mean(name, BOTS)}')
