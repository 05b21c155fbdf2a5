"""simulate and replay."""

from pathlib import Path
from typing import Any

import click

from magicnumbers.api import simulating
from magicnumbers.base.outputs import write_output
from magicnumbers.cli.console import complain, deck_argument, force_option, json_option, show_json
from magicnumbers.cli.experiments import (
    leave,
    show_result,
    table_options,
    watching,
    worker_options,
)


@click.command()
@deck_argument
@click.option("--games", type=click.IntRange(min=1), default=200, help="How many games to play.")
@table_options()
@worker_options()
@click.option("--report", metavar="FILE.html", help="Also write a report with charts.")
@json_option
@force_option
def simulate(deck: str, report: str | None, as_json: bool, **options: Any) -> None:
    """Have bots play many games, and say what they found.

    Ctrl-C stops early, and reports the games that have finished.
    """
    with watching("Playing") as watch:
        result = simulating.simulate(
            deck, report=report, progress=watch.progress, stop=watch.stop, **options
        )
    show_result(result, as_json=as_json)
    if report is not None and result.games:
        (complain if as_json else click.echo)(f"Wrote {report}.")
    leave(watch)


@click.command()
@deck_argument
@click.option("--game", type=click.IntRange(min=1), default=1, help="Which game of the run.")
@table_options()
@click.option("--playtest", metavar="FILE.yaml", help="Write the game as a playtest instead.")
@json_option
@force_option
def replay(deck: str, playtest: str | None, as_json: bool, force: bool, **options: Any) -> None:
    """Tell the story of one simulated game.

    Give the same deck and options as you gave to simulate.
    """
    result = simulating.replay(deck, **options)
    if playtest is not None:
        write_output(Path(playtest), result.playtest().encode(), "playtest", force=force)
        (complain if as_json else click.echo)(f"Wrote {playtest}.")
    if as_json:
        show_json(result.to_json())
    elif playtest is None:
        click.echo("\n".join(result.transcript()))
