"""Having bots play many games."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING

from magicnumbers.api.decks import DEFAULT_DECK, DeckLike
from magicnumbers.api.experiments import Progress, Stop, control_for, request_for
from magicnumbers.base.outputs import check_output, write_output
from magicnumbers.base.problems import UsageError

if TYPE_CHECKING:
    from magicnumbers.lab.replay import Replay
    from magicnumbers.lab.running import Control
    from magicnumbers.lab.simulation import Simulation

#: The most games that a report adds to weigh skill against luck.
_SKILL_GAMES = 200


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
    plain_names: Mapping[str, str] | None = None,
) -> "Simulation":
    """Have bots play `games` games, and write an HTML report if `report` names a file.

    `bots` repeats to fill the seats, and seats rotate. One seed gives one result for any `jobs`.
    With `plain_names`, the report calls the bots by those, and gives no command lines.
    A script that asks for more than one job must call this under `if __name__ == "__main__":`.
    """
    from magicnumbers.lab import results
    from magicnumbers.lab.report import report as page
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
    request, extra = replace(request, plain_names=plain_names), 0
    if report is not None:
        check_output(Path(report), "report", force=force)
        extra = min(games, _SKILL_GAMES) if len(set(request.setup.bots)) == 1 else 0
    found = results.simulate(request, games, _part_of(control, 0, games + extra))
    if report is not None and found.games:
        skill = None
        if extra and found.games == games:
            skill = results.skill_test(request, extra, _part_of(control, games, games + extra))
        write_output(Path(report), page(found, skill).encode(), "report", force=force)
    return Simulation._of(found, games)


def replay(
    deck: DeckLike = DEFAULT_DECK,
    *,
    game: int = 1,
    players: int = 3,
    bots: str | Sequence[str] = ("greedy",),
    seed: int = 0,
    rules: Mapping[str, object] | None = None,
    fact_rate: float = 0.5,
    offer_rate: float = 0.5,
    drafts: bool = False,
) -> "Replay":
    """Play one game again, of the run that `simulate` makes from the same arguments."""
    from magicnumbers.lab.replay import replay as play_again

    if game < 1:
        raise UsageError(f"Games are numbered from 1, so there is no game {game}.")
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
    return play_again(request, game)


def _part_of(control: "Control", before: int, total: int) -> "Control":
    """Has one of several runs tell its progress as part of the whole."""
    if (progress := control.progress) is None:
        return control
    return replace(control, progress=lambda done, _: progress(before + done, total))
