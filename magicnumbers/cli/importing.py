"""import."""

import sys
from pathlib import Path
from typing import Any

import click

from magicnumbers.api import importing
from magicnumbers.api.editing import GAMES_WITH_CARDS
from magicnumbers.base.reading import MAX_FILE_BYTES
from magicnumbers.cli.console import json_option, report, show_json


def _mapping(_: click.Context, __: click.Parameter, pairs: tuple[str, ...]) -> dict[str, str]:
    for pair in pairs:
        if "=" not in pair:
            raise click.BadParameter(f'write FIELD=HEADING, as in "title=Card name", not "{pair}".')
    return dict(pair.split("=", 1) for pair in pairs)


@click.command("import")
@click.argument("files", metavar="FILE...", nargs=-1, required=True)
@click.option(
    "-o", "--output", metavar="DECK.yaml", help="The new deck. Left out, it is named after FILE."
)
@click.option("--into", metavar="DECK", help="Add the cards to this deck, and make no new one.")
@click.option("--game", type=click.Choice(GAMES_WITH_CARDS, case_sensitive=False))
@click.option("--name", help="The new deck's name.")
@click.option(
    "--rule",
    "rules",
    metavar="TEXT",
    multiple=True,
    help="A special rule for the new deck, such as one that an import has offered.",
)
@click.option(
    "--column",
    "columns",
    metavar="FIELD=HEADING",
    multiple=True,
    callback=_mapping,
    help="Which column holds a field, by its heading, letter or number.",
)
@click.option(
    "--comment",
    "comments",
    metavar="HEADING",
    multiple=True,
    help="A column that holds no rules, and is only kept in comments.",
)
@click.option("--sheet", help="Read only this sheet of a workbook.")
@click.option("--encoding", help="The encoding of a file that is not Unicode or Windows-1252.")
@click.option("--update", is_flag=True, help="With --into: change the cards that differ, too.")
@click.option(
    "--dry-run", is_flag=True, help="With --into: show the additions, and change nothing."
)
@click.option("--force", is_flag=True, help="Replace the new deck's file if it is already there.")
@json_option
def import_(
    files: tuple[str, ...],
    output: str | None,
    into: str | None,
    game: str | None,
    name: str | None,
    rules: tuple[str, ...],
    update: bool,
    dry_run: bool,
    force: bool,
    as_json: bool,
    **reading: Any,
) -> None:
    """Make a deck from a wiki page or its source, a list, a Lackey table, CSV or a workbook.

    The kind of each FILE is detected. A FILE of - is standard input.
    """
    if into and (output or game or name or rules):
        raise click.UsageError(
            "--into adds to a deck as it is, so leave out -o, --game, --name and --rule."
        )
    if (dry_run or update) and not into:
        raise click.UsageError("--dry-run and --update go with --into.")
    sources: list[importing.Source] = [
        importing.Upload("standard input", sys.stdin.buffer.read(MAX_FILE_BYTES + 1))
        if file == "-"
        else file
        for file in files
    ]
    if into:
        imported = importing.import_into(sources, into, update=update, dry_run=dry_run, **reading)
    else:
        stem = Path(files[0]).name.split(".")[0].strip("-") or "deck"
        path = output or f"{stem}.yaml"
        imported = importing.import_deck(
            sources, path, game=game, name=name, rules=rules, force=force, **reading
        )
    report(imported.problems)
    if as_json:
        show_json(imported.to_json())
    else:
        click.echo("\n".join(imported.summary()))
