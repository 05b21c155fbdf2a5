"""simulate."""

from typing import Any

import click

from magicnumbers.api import simulating
from magicnumbers.cli.console import complain, deck_argument, force_option, json_option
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
