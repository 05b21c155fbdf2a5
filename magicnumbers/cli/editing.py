"""new and add."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from magicnumbers.api import decks, editing
from magicnumbers.base.problems import Fix, InputError, Problem, has_errors
from magicnumbers.base.text import listed
from magicnumbers.cli.console import complain, finish, json_option, report, show_json, show_written
from magicnumbers.cli.fixing import pick

if TYPE_CHECKING:
    from magicnumbers.api.playing import CheckedCard

_NUMBERS = {"corner": "Corner", "stats": "Stats (names and numbers, as in cost: 3)"}


@click.command()
@click.argument("file", type=click.Path(path_type=Path))
@click.option("--from", "source", metavar="DECK", help="Start from a copy of this deck.")
@click.option("--name", help="The deck's name. Left out, it comes from the file's.")
@click.option("--game", type=click.Choice(editing.GAMES_WITH_CARDS, case_sensitive=False))
@click.option("--credits", help="Who made the deck.")
@click.option("--force", is_flag=True, help="Replace FILE if it is already there.")
def new(file: Path, **options: Any) -> None:
    """Start a deck in FILE, with a few example cards or as a copy of another deck."""
    show_written(editing.new_deck(file, **options))
    typed = f'"{file}"' if " " in str(file) else file
    click.echo(f"Add a card with:  magicnumbers add {typed}")
    click.echo(f"Print it with:    magicnumbers print {typed} -o cards.pdf")


@click.command()
@click.argument("deck")
@click.option("--title", help="The card's title.")
@click.option(
    "--type",
    metavar="TYPE",
    help='Thing, Action or a special rule\'s type, then any subtypes: "Thing - Ship".',
)
@click.option("--text", help="What the card does, in English.")
@click.option("--plays-as", metavar="TEXT", help="What the game enforces, if not the printed text.")
@click.option("--flavor", "--flavour", "flavor", help="Words that are only for fun.")
@click.option("--copies", metavar="N", help="How many of it the deck holds.")
@click.option("--value", metavar="N", help="What it is worth, if not the number in its title.")
@click.option("--stats", metavar="TEXT", help='Numbers with names, as in "cost: 3, strength: 2".')
@click.option("--corner", help="What to print in its top corner.")
@click.option("--creator", help="Who wrote it.")
@click.option("--color", "--colour", "color", metavar="HEX", help="Its color, such as 006633.")
@click.option("--image", metavar="PATH", help="Its picture, from the deck's folder.")
@click.option("--manual", is_flag=True, help="People apply its text, so it need not compile.")
@click.option("--draft", is_flag=True, help="Keep it out of printing and games for now.")
@json_option
def add(deck: str, as_json: bool, **fields: Any) -> None:
    """Check a card and add it to DECK, leaving the rest of the file as it is.

    In a terminal, it asks for whatever is missing.
    """
    editing.open_deck(deck).check_editable()
    if sys.stdin and sys.stdin.isatty() and not as_json:
        _interview(deck, fields)
    elif missing := [f"--{key}" for key in ("title", "type") if fields[key] is None]:
        raise click.UsageError(f"A card needs {listed(missing)}.")
    card = editing.make_card(fields)
    try:
        edited = editing.add_card(deck, card)
    except InputError as error:
        report(error.problems)
        complain(_refusal(_preview(deck, fields)))
        if as_json:
            show_json({"added": False, "problems": [p.to_json() for p in error.problems]})
        finish(ok=False)
    assert edited.checked is not None
    checked, line = edited.checked, edited.file.deck.cards[edited.index].place().line
    report(checked.problems)
    if as_json:
        problems = [problem.to_json() for problem in checked.problems]
        show_json({"added": True, "line": line, "card": checked.to_json(), "problems": problems})
        return
    worth = f", worth {checked.value:,}" if checked.value or card.value == 0 else ""
    draft = " as a draft" if card.draft else ""
    what = f"{card.title or 'a blank card'} ({card.type}{worth})"
    click.echo(f"Added {what} to {edited.file.path}{draft}, on line {line}.")
    if card.plays_as:
        click.echo("\n".join(filter(None, (card.text, f"Plays as: {card.plays_as}"))))
    if checked.explanation:
        click.echo(f"\n{checked.explanation}")


def _refusal(checked: "CheckedCard") -> str:
    advice = ["The card was not added."]
    if checked.status == "failed":
        advice.append("Reword it, or add --manual (people apply the text) or --draft (for later).")
    if checked.value is None and checked.card.kind:
        advice.append("Give it a value with --value.")
    return " ".join(advice)


def _interview(deck: str, fields: dict[str, Any]) -> None:
    """Ask for what is missing, and help with a text that does not compile."""
    is_asking = None in (fields["title"], fields["type"], fields["text"])
    if fields["title"] is None:
        _ask(fields, "title", "Title")
    if fields["type"] is None:
        own = listed(editing.dealt_types(decks.read(deck)), "or")
        hint = own or "a Thing stays in play; an Action happens once"
        _ask(fields, "type", f"Type ({hint})", None if own else "Thing")
        short = {"t": "Thing", "thing": "Thing", "a": "Action", "action": "Action"}
        fields["type"] = short.get(str(fields["type"]).strip().casefold(), fields["type"])
    if fields["text"] is None:
        _ask(fields, "text", "Text (what it does; Enter for nothing)", "")
    asked: set[str] = set()
    while has_errors((checked := _preview(deck, fields)).problems):
        if checked.value is None and checked.card.kind:
            _ask(fields, "value", "The title gives no number. What is the card worth?")
        elif is_asking and (key := _numbers_at_fault(checked, asked)):
            report(checked.problems)
            asked.add(key)
            _ask(fields, key, _NUMBERS[key], "")
        elif is_asking:
            errors = [problem for problem in checked.problems if problem.severity == "error"]
            _reword(deck, fields, errors)
        else:
            return


def _numbers_at_fault(checked: "CheckedCard", asked: set[str]) -> str:
    """The field to ask for, if the special rules give such a card stats that it lacks."""
    advice = " ".join(problem.fix for problem in checked.problems)
    return next((key for key in _NUMBERS if key not in asked and f'"{key}: ' in advice), "")


def _preview(deck: str, fields: dict[str, Any]) -> "CheckedCard":
    return editing.preview_card(editing.open_deck(deck).deck, editing.make_card(fields))


def _reword(deck: str, fields: dict[str, Any], problems: list[Problem]) -> None:
    card = _preview(deck, fields).card
    others = {
        "r": "Reword it",
        "m": "Keep it as a manual card, whose text people apply",
        "d": "Keep it as a draft, to finish later",
    }
    if card.kind is None:
        del others["m"]
    match pick(problems, others):
        case Fix(kind="counter", counter=word):
            editing.add_counter(deck, word)
        case Fix(kind="rule", rule=rule):
            editing.add_special_rule(deck, rule)
        case Fix() as fix:
            fields.update(editing.changes_of(fix, card))
        case "m":
            fields["manual"] = True
        case "d":
            fields["draft"] = True
        case _ if card.kind is None:
            _ask(fields, "type", "Type")
        case _:
            _ask(fields, card.rules_key, "Plays as" if card.plays_as else "Text", "")


def _ask(fields: dict[str, Any], key: str, question: str, default: str | None = None) -> None:
    while True:
        answer = click.prompt(question, default, show_default=bool(default), err=True)
        try:
            editing.make_card({"title": "", "type": "Thing", key: answer})
        except InputError as error:
            complain(" ".join(f"Sorry: {p.message}. {p.fix}" for p in error.problems))
        else:
            fields[key] = answer
            return
