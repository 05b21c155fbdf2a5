"""build."""

import click

from magicnumbers.api import building
from magicnumbers.api.experiments import all_cores
from magicnumbers.base.bundled import DECKS
from magicnumbers.base.text import counted
from magicnumbers.cli.console import (
    BAD_USAGE,
    complain,
    deck_argument,
    drafts_option,
    finish,
    force_option,
    report,
)
from magicnumbers.cli.experiments import show_lines, watching


@click.command()
@deck_argument
@click.option("-o", "--output", default="build", help="The folder to write into.")
@click.option(
    "--paper",
    type=click.Choice(["a4", "letter"], case_sensitive=False),
    default="a4",
    help="The size of the sheets in cards.pdf.",
)
@drafts_option
@force_option
def build(deck: str, output: str, paper: str, drafts: bool, force: bool) -> None:
    """Check, print, export and simulate, all in one go."""
    with watching("Playing", gentle=False) as watch:
        result = building.build(
            deck,
            output,
            paper=paper,
            drafts=drafts,
            force=force,
            jobs=all_cores(),
            progress=watch.progress,
        )
    report(result.problems)
    for message in result.write_errors:
        complain(message)
    cards, source = counted(result.deck.in_use(drafts=drafts).size, "card"), result.deck.path
    where = "the bundled decks" if source and source.parent == DECKS else source
    click.echo(f"Read {result.deck.name} ({cards}) from {where}.")
    rows = [(str(written.path), written.summary) for written in result.made]
    for path in result.not_made:
        stale = "; the one there is older" if path.exists() else ""
        rows.append((str(path), f"not made, because of the errors above{stale}"))
    width = max(len(name) for name, _ in rows)
    for name, summary in rows:
        click.echo(f"  {name:{width}}  {summary}")
    show_lines(result.doubts)
    if result.write_errors:
        raise click.exceptions.Exit(BAD_USAGE)
    finish(ok=result.ok)
