"""impact and compare."""

import sys
from typing import Any

import click

from magicnumbers.api import impact as experiments
from magicnumbers.api.editing import open_for_editing
from magicnumbers.base.problems import UsageError
from magicnumbers.cli.console import complain, deck_argument, json_option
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
    help="How many games, or rounds of Magic Numbers, to test each card in.",
)
@click.option(
    "--suggestions",
    type=click.IntRange(min=0),
    show_default="1, or 2 for one card",
    help="The most wordings to find for a card that is too strong or dead.",
)
@click.option(
    "--apply",
    "applies",
    is_flag=True,
    help="Save the suggestions that you pick. With no terminal, each card's first.",
)
@table_options(players=2)
@worker_options()
@json_option
def impact(deck: str, applies: bool, as_json: bool, **options: Any) -> None:
    """Say which cards are too strong, dead or fine.

    Bots play the same deals with the card in each player's hand in turn, and it is ranked against
    the rest of the deck. With --drafts and no --card, the drafts are reviewed in one table.
    """
    if applies:
        open_for_editing(deck, None)
    with watching("Testing") as watch:
        result = experiments.impact(deck, progress=watch.progress, stop=watch.stop, **options)
    show_result(result, as_json=as_json)
    leave(watch)
    offers = [card.suggestions for card in result.cards if card.suggestions]
    if not applies:
        if offers and not as_json:
            click.echo("\nTo save a suggestion in the deck, run this again with --apply.")
        return
    is_asking = bool(sys.stdin) and sys.stdin.isatty() and not as_json
    saved = 0
    for offer in offers:
        title = offer[0].old.title
        at = _pick(title, [each.wording for each in offer]) if is_asking else 0
        if at is not None:
            experiments.apply_suggestion(deck, offer[at])
            click.echo(f"Changed {title}. {offer[at].wording}", err=as_json)
            saved += 1
    if not saved:
        click.echo("Nothing was changed.", err=as_json)


def _pick(title: str, wordings: list[str]) -> int | None:
    complain(f"\n{title}")
    labels = {str(number): wording for number, wording in enumerate(wordings, 1)}
    for key, label in {**labels, "s": "Skip it"}.items():
        complain(f"  {key}  {label}")
    keys = click.Choice([*labels, "s"], case_sensitive=False)
    answer = click.prompt("Which", "s", type=keys, err=True)
    return int(answer) - 1 if answer in labels else None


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
