"""What commands share: common options, and how results and problems are shown."""

import json
from collections.abc import Iterable

import click

from magicnumbers.api.decks import DEFAULT_DECK
from magicnumbers.base.files import Written
from magicnumbers.base.problems import Problem

BAD_INPUT, BAD_USAGE = 1, 2

deck_argument = click.argument("deck", default=DEFAULT_DECK)
json_option = click.option("--json", "as_json", is_flag=True, help="Write one JSON document.")
drafts_option = click.option("--drafts", is_flag=True, help="Include cards marked as drafts.")
force_option = click.option("--force", is_flag=True, help="Replace a file that is in the way.")


def complain(message: str) -> None:
    click.echo(message, err=True)


def report(problems: Iterable[Problem]) -> None:
    for problem in problems:
        complain(str(problem))


def show_json(document: object) -> None:
    click.echo(json.dumps(document, indent=2))


def show_written(written: Written) -> None:
    report(written.warnings)
    click.echo(f"Wrote {written.path}: {written.summary}.")


def finish(*, ok: bool) -> None:
    if not ok:
        raise click.exceptions.Exit(BAD_INPUT)
