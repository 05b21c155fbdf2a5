"""impact and compare."""

from typing import Any

import click

from magicnumbers.api import impact as experiments
from magicnumbers.base.problems import UsageError
from magicnumbers.cli.console import deck_argument, json_option
from magicnumbers.cli.experiments import (
    leave,
    rule_option,
    show_result,
    table_options,
    watching,
    worker_options,
)


@click.command()
@deck_argument
@click.option(
    "--card",
    metavar="TITLE",
    multiple=True,
    help="Test only this card, which may be a draft. Can be repeated.",
)
@click.option(
    "--games",
    type=click.IntRange(min=1),
    show_default="until its verdict is clear",
    help="How many deals to test each card in.",
)
@table_options(players=2)
@worker_options()
@json_option
def impact(deck: str, as_json: bool, **options: Any) -> None:
    """Say which cards are too strong, dead or fine.

    The same deals are played with each card and with a blank, and the card is ranked against the
    rest of the deck. With --drafts and no --card, the drafts are reviewed in one table.
    """
    with watching("Testing") as watch:
        result = experiments.impact(deck, progress=watch.progress, stop=watch.stop, **options)
    show_result(result, as_json=as_json)
    leave(watch)


@click.command()
@deck_argument
@click.argument("other", required=False)
@click.option("--games", type=click.IntRange(min=1), default=200, help="Games for each side.")
@table_options(side=", on the second side only")
@rule_option("--base-rule", "base_rules", "Override a rule on both sides.")
@worker_options()
@json_option
def compare(deck: str, other: str | None, as_json: bool, **options: Any) -> None:
    """Play the same seeds with two decks, or two rule settings.

    \b
    magicnumbers compare old.yaml new.yaml
    magicnumbers compare deck.yaml --rule hand_size=7
    magicnumbers compare deck.yaml --drafts
    """
    if other is None and not options["rules"] and not options["drafts"]:
        raise UsageError("Name a second deck, or a change to try, such as --rule hand_size=7.")
    with watching("Playing") as watch:
        result = experiments.compare(
            deck, other, progress=watch.progress, stop=watch.stop, **options
        )
    show_result(result, as_json=as_json)
    leave(watch)
