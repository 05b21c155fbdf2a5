"""Choosing among a problem's fixes: `check --fix`, and the menu that `add` shares."""

import sys
from collections.abc import Mapping, Sequence
from dataclasses import replace

import click

from magicnumbers.api.editing import DeckChangedError
from magicnumbers.api.fixing import Fixer, Offer, sure_fix
from magicnumbers.base.problems import Fix, InputError, MagicNumbersError, Problem
from magicnumbers.base.text import counted
from magicnumbers.cli.console import complain, report

_OTHER_CHOICES = {"s": "Skip it", "q": "Stop fixing"}


def go_through(deck: str, *, cards: Sequence[str], drafts_only: bool, as_json: bool) -> None:
    try:
        fixer = Fixer(deck)
    except InputError:
        return  # The check that follows says why the file cannot be read.
    is_asking = bool(sys.stdin) and sys.stdin.isatty() and not as_json
    made = 0
    for offer in fixer.offers(cards, drafts_only=drafts_only):
        choice = pick([offer.problem], _OTHER_CHOICES) if is_asking else sure_fix(offer.problem)
        if choice == "q":
            break
        if isinstance(choice, Fix) and _applied(fixer, offer, choice):
            made += 1
            what = " ".join(line.strip() for line in choice.described())
            click.echo(f"Fixed {offer.subject}. {what}", err=as_json)
        if is_asking:
            complain("")
    saved = f"Saved {counted(made, 'fix', 'fixes')} in {fixer.file.path}."
    click.echo(saved if made else "Nothing was changed.", err=as_json)
    if not is_asking and not made:
        complain("With no terminal, --fix only mends spelling that has one candidate.")


def pick(problems: Sequence[Problem], others: Mapping[str, str]) -> Fix | str:
    """Ask for one of the problems' fixes, or a key of `others`. Enter takes the first key."""
    report(replace(problem, fixes=()) for problem in problems)
    offered = (fix for problem in problems for fix in problem.fixes)
    fixes = {str(number): fix for number, fix in enumerate(offered, 1)}
    labels = {number: "\n     ".join(fix.described()) for number, fix in fixes.items()}
    for key, label in {**labels, **others}.items():
        complain(f"  {key}  {label}")
    keys = click.Choice([*fixes, *others], case_sensitive=False)
    answer: str = click.prompt("Which", next(iter(others)), type=keys, err=True)
    return fixes.get(answer, answer)


def _applied(fixer: Fixer, offer: Offer, fix: Fix) -> bool:
    """One card that cannot be edited does not keep the rest from being mended."""
    try:
        fixer.apply(offer, fix)
    except DeckChangedError:
        raise
    except MagicNumbersError as error:
        complain(f"{offer.subject[0].upper()}{offer.subject[1:]} was not fixed. {error}")
        return False
    return True
