"""print."""

import click

from magicnumbers.api.printing import print_deck
from magicnumbers.cli.console import deck_argument, drafts_option, force_option, show_written


@click.command("print")
@deck_argument
@click.option("-o", "--output", default="cards.pdf", help="The PDF to write.")
@click.option("--paper", type=click.Choice(["a4", "letter"], case_sensitive=False), default="a4")
@drafts_option
@force_option
def print_(deck: str, output: str, paper: str, drafts: bool, force: bool) -> None:
    """Make a PDF of the cards, to print and cut out."""
    show_written(print_deck(deck, output, paper=paper, drafts=drafts, force=force))
