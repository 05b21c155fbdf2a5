"""export."""

import click

from magicnumbers.api import exporting
from magicnumbers.cli.console import deck_argument, drafts_option, force_option, show_written


@click.command()
@click.argument(
    "format_", metavar="FORMAT", type=click.Choice(exporting.FORMATS, case_sensitive=False)
)
@deck_argument
@click.option("-o", "--output", required=True, help="The file or folder to write.")
@drafts_option
@force_option
def export(format_: str, deck: str, output: str, drafts: bool, force: bool) -> None:
    """Write the deck for another program. FORMAT is lackey or mush."""
    show_written(exporting.export(format_, deck, output, drafts=drafts, force=force))
