"""What the lab's functions share: checking their arguments, and setting the table."""

import os
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from time import monotonic
from typing import TYPE_CHECKING

from magicnumbers.api.decks import DeckLike, check, load_deck
from magicnumbers.base.bundled import DECKS
from magicnumbers.base.problems import UsageError
from magicnumbers.base.text import counted
from magicnumbers.deck import Deck
from magicnumbers.deck.rules import overridden

if TYPE_CHECKING:
    from magicnumbers.lab.request import Request
    from magicnumbers.lab.running import Control

#: Told how much is done, and how much there is in all. Called on the caller's thread.
Progress = Callable[[int, int], None]
#: Asked often. Once it says True, the result covers what had finished.
Stop = Callable[[], bool]


def all_cores() -> int:
    """The cores that this process may use."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def request_for(
    deck: DeckLike,
    *,
    players: int,
    bots: str | Sequence[str],
    seed: int,
    rules: Mapping[str, object] | None,
    fact_rate: float,
    offer_rate: float,
    drafts: bool,
) -> "Request":
    from magicnumbers.bots import make_bot
    from magicnumbers.lab.request import Request
    from magicnumbers.lab.trial import Setup
    from magicnumbers.play.doubts import doubts_before_play
    from magicnumbers.play.setup import open_box

    for name, rate in (("fact", fact_rate), ("offer", offer_rate)):
        if not 0 <= rate <= 1:
            raise UsageError(f"The {name} rate is a share from 0 to 1, such as 0.5, not {rate}.")
    names = tuple(name.strip() for name in (bots.split(",") if isinstance(bots, str) else bots))
    if not names or not all(names):
        raise UsageError("Name the bots with commas between them, such as greedy,random.")
    for name in names:
        make_bot(name, 0)
    loaded = load_deck(deck)
    loaded = replace(loaded, rules=overridden(loaded.game, loaded.rules, rules or {}))
    checked = check(loaded)
    doubts = doubts_before_play(checked, drafts=drafts)
    box = open_box(checked, players, drafts=drafts)
    if len(names) > players:
        raise UsageError(f"{len(names)} bots cannot sit in {counted(players, 'seat')}.")
    setup = Setup(box, players, names, seed, float(fact_rate), float(offer_rate))
    return Request(loaded, setup, _source(deck, loaded), dict(rules or {}), drafts, doubts)


def control_for(
    games: int, jobs: int, cluster: str | None, progress: Progress | None, stop: Stop | None
) -> "Control":
    from magicnumbers.lab.running import Control

    for name, number in (("games", games), ("jobs", jobs)):
        if number < 1:
            raise UsageError(f"The number of {name} must be at least 1, not {number}.")
    return Control(jobs, cluster, progress, stop)


def within(seconds: float, stop: Stop | None = None) -> Stop:
    """`stop`, or else the end of some seconds from now."""
    deadline = monotonic() + seconds
    return lambda: monotonic() >= deadline or (stop is not None and stop())


def _source(given: DeckLike, deck: Deck) -> str:
    if not isinstance(given, Deck):
        name = os.fspath(given)
    elif deck.path is None:
        name = "DECK"
    else:
        name = deck.path.stem if deck.path.parent == DECKS else str(deck.path)
    return f".{os.sep}{name}" if name.startswith("-") else name
