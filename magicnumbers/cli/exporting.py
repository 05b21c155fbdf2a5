"""export."""

import click

from magicnumbers.api import exporting
from magicnumbers.cli.console import (
    complain,
    deck_argument,
    drafts_option,
    force_option,
    show_written,
)

_NEXT_STEPS = {
    "lackey": "README.txt, inside, says how to install it. Send your friends the zip.",
    "mush": "Paste it into your MUSH client, beside the engine. It replaces the engine's deck.",
    "dvorax": "Paste it into your MUSH client, beside Dvorax. It replaces the engine's deck.",
    "mush-table": 'Paste it into your MUSH client. When it says it is ready, type "table help".',
    "wiki": "Paste it into the edit box of a new page on the Dvorak wiki.",
    "tts": "Copy the .json into Tabletop Simulator's Saves/Saved Objects folder.",
}


@click.command()
@click.argument(
    "format_", metavar="FORMAT", type=click.Choice(exporting.FORMATS, case_sensitive=False)
)
@deck_argument
@click.option("-o", "--output", metavar="PATH", required=True, help="The file or folder to write.")
@click.option("--url", help="lackey, tts: the web address that you will upload the folder to.")
@click.option(
    "--shop", help="png: whose bleed to add: gamecrafter (the default), makeplayingcards or none."
)
@click.option("--carry-on", is_flag=True, help="Export even cards that cannot be shown in full.")
@drafts_option
@force_option
def export(
    format_: str,
    deck: str,
    output: str,
    url: str | None,
    shop: str | None,
    carry_on: bool,
    drafts: bool,
    force: bool,
) -> None:
    """Write the deck for another program. Its text need not compile.

    \b
    FORMAT      PATH
    lackey      A folder, or NAME.zip: a LackeyCCG plugin
    mush        A file to paste into a MUSH that has a Dvorak Engine
    dvorax      The same, for Dvorax
    mush-table  A file to paste into a MUSH that has no engine
    wiki        A file of source for the Dvorak wiki
    tts         A folder: a Tabletop Simulator object and its sheets
    png         A folder: a picture of each card, for a print shop
    csv         A file for a spreadsheet
    """
    written = exporting.export(
        format_, deck, output, drafts=drafts, force=force, url=url, shop=shop, carry_on=carry_on
    )
    show_written(written)
    if format_ in _NEXT_STEPS:
        complain(_NEXT_STEPS[format_])
    if url:
        complain(f"Upload the files to {url}, unzipped and in their folders.")
    elif format_ == "tts":
        complain("Its pictures are on this computer only. To play online, export with --url.")
