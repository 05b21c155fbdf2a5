"""check and explain."""

from collections import Counter

import click

from magicnumbers.api import decks
from magicnumbers.base.text import counted, listed
from magicnumbers.cli.console import deck_argument, finish, json_option, report, show_json


@click.command()
@deck_argument
@json_option
def check(deck: str, as_json: bool) -> None:
    """Compile every card, and report every problem."""
    checked = decks.check(deck)
    report(checked.problems)
    if as_json:
        show_json(checked.to_json())
    else:
        statuses = Counter(card.status for card in checked.cards)
        severities = Counter(problem.severity for problem in checked.problems)
        cards = (
            f" ({', '.join(f'{n:,} {status}' for status, n in sorted(statuses.items()))})"
            * bool(statuses)
        )
        found = (
            listed(counted(n, severity) for severity, n in sorted(severities.items()))
            or "No problems"
        )
        click.echo(f"{checked.deck.name}: {counted(len(checked.cards), 'card')}{cards}. {found}.")
    finish(ok=checked.ok)


@click.command()
@click.argument("text")
@click.option("--type", "type_", metavar="TYPE", help="Thing or Action. Left out, it is guessed.")
@click.option("--deck", default=decks.DEFAULT_DECK, help="The deck whose game and titles apply.")
@json_option
def explain(text: str, type_: str | None, deck: str, as_json: bool) -> None:
    """Say in plain steps what a TEXT, or the card of that title, will do."""
    checked = decks.explain(text, type=type_, deck=deck)
    card = checked.card
    report(checked.problems)
    if as_json:
        show_json(checked.to_json() | {"problems": [p.to_json() for p in checked.problems]})
    elif checked.status != "failed":
        worth = "" if checked.value is None else f", worth {checked.value:,}"
        click.echo(
            f"{card.title} ({card.type}{worth})"
            if card.title
            else f"On {'an' if card.kind == 'Action' else 'a'} {card.kind}:"
        )
        if card.title and card.text:
            click.echo(card.text)
        click.echo(f"\n{checked.explanation}")
    finish(ok=checked.status != "failed")
