"""build."""

import click

from magicnumbers.api import building
from magicnumbers.base.text import counted
from magicnumbers.cli.console import deck_argument, drafts_option, finish, force_option, report


@click.command()
@deck_argument
@click.option("-o", "--output", default="build", help="The folder to write into.")
@drafts_option
@force_option
def build(deck: str, output: str, drafts: bool, force: bool) -> None:
    """Check, print, export and simulate, all in one go."""
    result = building.build(deck, output, drafts=drafts, force=force)
    report(result.problems)
    cards = counted(result.deck.in_use(drafts=drafts).size, "card")
    click.echo(f"Read {result.deck.name} ({cards}) from {result.deck.path}")
    rows = [(str(written.path), written.summary) for written in result.made]
    rows += [(str(path), "not made, because of the errors above") for path in result.not_made]
    width = max(len(path) for path, _ in rows)
    for path, summary in rows:
        click.echo(f"  {path:{width}}  {summary}")
    finish(ok=result.ok)
