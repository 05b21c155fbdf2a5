"""print."""

from collections.abc import Callable
from typing import Any

import click

from magicnumbers.api.printing import Printed, print_calibration, print_deck
from magicnumbers.base.problems import UsageError
from magicnumbers.cli.console import (
    complain,
    deck_argument,
    drafts_option,
    force_option,
    report,
    show_written,
)

_SHARED_WITH_CALIBRATION = ("paper", "orientation", "card_size", "bleed", "marks", "flip", "force")


def _choice(flag: str, default: str, *others: str, help: str) -> Callable[[Any], Any]:
    choices = click.Choice([default, *others], case_sensitive=False)
    return click.option(flag, type=choices, default=default, help=help)


@click.command("print")
@deck_argument
@click.option("-o", "--output", metavar="FILE", help="The PDF to write.  [default: cards.pdf]")
@click.option(
    "--paper",
    default="a4",
    metavar="SIZE",
    help="a4, letter, a3, a5, legal, tabloid, or a size such as 12x18in.",
)
@_choice("--orientation", "auto", "portrait", "landscape", help="auto fits the most cards.")
@click.option(
    "--card-size",
    metavar="SIZE",
    help="poker (the default), 63x88, bridge, mini, tarot, or a size such as 70x70mm.",
)
@click.option("--bleed", default="0", metavar="MM", help="Run the colour this far past the cut.")
@_choice("--marks", "crop", "lines", "none", help="Cutting marks in the margins, or right across.")
@_choice(
    "--backs",
    *("none", "duplex", "separate", "fold"),
    help="Backs on every other page, after all the fronts, or beside them to fold over.",
)
@_choice("--flip", "long", "short", help="The edge on which your printer turns the paper over.")
@click.option("--offset", default="0,0", metavar="X,Y", help="Move the backs right and up, in mm.")
@click.option("--calibrate", is_flag=True, help="Make a test sheet that finds your --offset.")
@click.option("--low-ink", is_flag=True, help="Outlines in place of solid colour.")
@click.option("--only", multiple=True, metavar="TITLE", help="Print just this card. Repeatable.")
@click.option("--blanks", default=0, metavar="N", help="Add blank cards to write on.")
@click.option("--no-cards", is_flag=True, help="Print just the --blanks or --rules.")
@click.option(
    "--rules/--no-rules",
    default=None,
    help="Cards with the description and special rules. They come with the whole deck.",
)
@click.option("--changed", is_flag=True, help="Print what is new or changed since the last run.")
@click.option("--since", type=int, metavar="RUN", help="Like --changed, from an earlier run.")
@click.option("--proof", is_flag=True, help="Just a look: do not remember this as a print run.")
@click.option("--carry-on", is_flag=True, help="Print even cards that cannot be shown in full.")
@drafts_option
@force_option
def print_(
    deck: str,
    output: str | None,
    offset: str,
    calibrate: bool,
    only: tuple[str, ...],
    no_cards: bool,
    proof: bool,
    **options: Any,
) -> None:
    """Make a PDF of the cards, to print and cut out."""
    if offset.count(",") != 1:
        raise UsageError("An offset is two lengths with a comma between, such as --offset=1.5,-2")
    right, up = offset.split(",")
    if calibrate:
        shared = {name: options[name] for name in _SHARED_WITH_CALIBRATION}
        sheet = print_calibration(deck, output or "calibration.pdf", offset=(right, up), **shared)
        show_written(sheet)
        return
    printed = print_deck(
        deck,
        output or "cards.pdf",
        offset=(right, up),
        only=only if only or no_cards else None,
        remember=not proof,
        **options,
    )
    if options["changed"] and printed.since is None:
        complain("This deck has not been printed before, so every card is new.")
    _show(printed)


def _show(printed: Printed) -> None:
    if printed.pages:
        show_written(printed)
    else:
        report(printed.warnings)
        click.echo(f"Nothing to print: {printed.summary}.")
    if printed.pull:
        click.echo("\n  ".join(["Take these out of the box:", *printed.pull]))
    if printed.pages and printed.run:
        if printed.since in (None, printed.run):
            advice = "After editing the deck, --changed prints only what differs."
        else:
            advice = f"To make it again, use --since {printed.since}."
        click.echo(f"This is print run {printed.run}. {advice}")
