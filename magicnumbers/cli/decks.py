"""check and explain."""

from collections import Counter
from typing import TYPE_CHECKING

import click

from magicnumbers.api import decks
from magicnumbers.base.text import counted, listed
from magicnumbers.cli import rulebook
from magicnumbers.cli.console import deck_argument, finish, json_option, report, show_json
from magicnumbers.cli.fixing import go_through

if TYPE_CHECKING:
    from magicnumbers.api.playing import CheckedCard


@click.command()
@deck_argument
@click.option(
    "--card",
    "cards",
    multiple=True,
    metavar="TITLE",
    help="Check just this card, and show how it is read. It can be repeated.",
)
@click.option("--drafts-only", is_flag=True, help="Check just the drafts, and show their readings.")
@click.option(
    "--fix",
    is_flag=True,
    help="Go through the problems, and save the fixes that you pick. With no terminal, only mend "
    "spelling that has one candidate.",
)
@json_option
def check(deck: str, cards: tuple[str, ...], drafts_only: bool, fix: bool, as_json: bool) -> None:
    """Compile every special rule and card, and report every problem."""
    if fix:
        go_through(deck, cards=cards, drafts_only=drafts_only, as_json=as_json)
    checked = decks.check(deck, cards=cards, drafts_only=drafts_only)
    report(checked.problems)
    if as_json:
        show_json(checked.to_json())
    else:
        for each in checked.cards if cards or drafts_only else ():
            click.echo(f"{_reading(each)}\n")
        if not cards and not drafts_only:
            for parts in (rulebook.explained, rulebook.vocabulary, rulebook.types_without_rules):
                for part in parts(checked):
                    click.echo(part)
        rules = f"{counted(len(checked.rules), 'special rule')} and " * bool(checked.rules)
        statuses = Counter(card.status for card in checked.cards)
        severities = Counter(problem.severity for problem in checked.problems)
        tally = (
            f" ({', '.join(f'{n:,} {status}' for status, n in sorted(statuses.items()))})"
            * bool(statuses)
        )
        found = (
            listed(counted(n, severity) for severity, n in sorted(severities.items()))
            or "No problems"
        )
        size = counted(len(checked.cards), "card")
        click.echo(f"{checked.deck.name}: {rules}{size}{tally}. {found}.")
    finish(ok=checked.ok)


@click.command()
@click.argument("text")
@click.option(
    "--type",
    "type_",
    metavar="TYPE",
    help="Thing, Action or a type of the deck's. Left out, it is guessed.",
)
@click.option("--deck", default=decks.DEFAULT_DECK, help="The deck whose game and titles apply.")
@json_option
def explain(text: str, type_: str | None, deck: str, as_json: bool) -> None:
    """Say in plain steps what a TEXT, or the card of that title, will do."""
    checked = decks.explain(text, type=type_, deck=deck)
    report(checked.problems)
    if as_json:
        show_json(checked.to_json() | {"problems": [p.to_json() for p in checked.problems]})
    elif checked.status != "failed":
        bare = f"On {'an' if checked.card.kind == 'Action' else 'a'} {checked.card.kind}:"
        click.echo(_reading(checked) if checked.card.title else f"{bare}\n\n{checked.explanation}")
    finish(ok=checked.status != "failed")


def _reading(checked: "CheckedCard") -> str:
    """A card as it is written, and then what it will do."""
    card = checked.card
    # With special rules, most cards have stats and no worth.
    has_worth = checked.value if card.ruled else checked.value is not None
    numbers = {**({"worth": checked.value} if has_worth else {}), **card.stats}
    worth = f", {card.corner}" * bool(card.ruled and card.corner)
    worth += "".join(f", {name} {number:,}" for name, number in numbers.items())
    written = (
        f"{card.title or 'A blank card'} ({card.type}{worth})",
        card.text,
        card.plays_as and f"Plays as: {card.plays_as}",
    )
    steps = "It is not understood." if checked.status == "failed" else checked.explanation
    return "\n".join([*filter(None, written), "", steps])
