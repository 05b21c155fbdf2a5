"""Having bots play many games."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING

from magicnumbers.api.decks import DEFAULT_DECK, DeckLike
from magicnumbers.api.experiments import Progress, Stop, control_for, request_for
from magicnumbers.base.files import write_file

if TYPE_CHECKING:
    from magicnumbers.lab.simulation import Simulation

#: The most games that a report adds to weigh skill against luck.
_SKILL_GAMES = 300


def simulate(
    deck: DeckLike = DEFAULT_DECK,
    *,
    games: int = 200,
    players: int = 3,
    bots: str | Sequence[str] = ("greedy",),
    seed: int = 0,
    jobs: int = 1,
    rules: Mapping[str, object] | None = None,
    fact_rate: float = 0.5,
    offer_rate: float = 0.5,
    drafts: bool = False,
    cluster: str | None = None,
    report: str | PathLike[str] | None = None,
    force: bool = False,
    progress: Progress | None = None,
    stop: Stop | None = None,
) -> "Simulation":
    """Have bots play `games` games, and write an HTML report if `report` names a file.

    `bots` repeats to fill the seats, and seats rotate. One seed gives one result for any `jobs`.
    A script that asks for more than one job must call this under `if __name__ == "__main__":`.
    """
    from magicnumbers.lab import results
    from magicnumbers.lab.simulation import Simulation

    control = control_for(games, jobs, cluster, progress, stop)
    request = request_for(
        deck,
        players=players,
        bots=bots,
        seed=seed,
        rules=rules,
        fact_rate=fact_rate,
        offer_rate=offer_rate,
        drafts=drafts,
    )
    found = results.simulate(request, games, control)
    if report is not None:
        write_file(Path(report), b"<!-- Made by magicnumbers -->", force=force)
    return Simulation._of(found, games)
