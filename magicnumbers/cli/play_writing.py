"""Dvorak's own trick: a player writes a new card in the middle of a game."""

import os
import re
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from magicnumbers.api import editing
from magicnumbers.base.problems import Fix, InputError, MagicNumbersError, Problem, UsageError
from magicnumbers.base.text import listed
from magicnumbers.cli.play_keyboard import agrees, ask, say, say_whole, width, wipe

if TYPE_CHECKING:
    from magicnumbers.api.playing import Card, CheckedCard, Sitting

_TYPES = {"t": "Thing", "a": "Action"}


class _GivenUp(Exception):
    pass


class CardWriter:
    def __init__(self, sitting: "Sitting") -> None:
        self._sitting = sitting
        #: Where cards are kept. A bundled deck has no such file until one is made for it.
        self._deck_file = sitting.deck_file

    def write(self, author: int) -> None:
        """Take a card down, explain it, put it to the vote, and offer to keep it."""
        sitting = self._sitting
        if refusal := sitting.why_not_write():
            raise UsageError(refusal)
        say("\nWrite a new card. An empty title gives it up.")
        with suppress(_GivenUp):
            fields = self._take_down(sitting.names[author])
            checked = self._with_text(fields, ask("Text:"))
            while not self._is_agreed(checked, author):
                say("Type another text for it, or nothing to give up.")
                checked = self._with_text(fields, _needed("Text:"))
            sitting.add_card(checked.card)
            say(f"{checked.card.title} is in the game.")
            self._keep(checked.card)
            return
        say("No card was added.")

    def _take_down(self, author: str) -> dict[str, object]:
        """All but the text."""
        fields: dict[str, object] = {"creator": author, "type": "Thing"}
        checked = None
        while checked is None:
            checked = self._tried(fields, title=_needed("Title:"))
        while checked.value is None:
            answer = _needed("Its title gives no number. What is it worth?")
            checked = self._tried(fields, value=answer) or checked
        deck = self._sitting.deck
        question = f"{listed(editing.dealt_types(deck), 'or') or 'Thing or Action'}?"
        while not (checked := self._tried(fields, type=_type(_needed(question)))):
            pass
        glossary = deck.glossary
        if corner := glossary.corner_of((*checked.card.subtypes, checked.card.kind or "")):
            while not self._tried(fields, corner=self._numbers(corner)):
                pass
        wanted = dict.fromkeys((*editing.stats_needed(deck, checked.card), *glossary.costs))
        stats = {stat: self._numbers([stat]) for stat in wanted if stat not in corner}
        while stats and not self._tried(fields, stats=editing.field_text(stats)):
            stats = {stat: self._numbers([stat]) for stat in stats}
        return fields

    def _numbers(self, stats: Sequence[str]) -> str:
        example = "/".join("3" * len(stats))
        while not re.fullmatch(
            example.replace("3", r"\d+"), typed := _needed(f"Its {'/'.join(stats)}?")
        ):
            say(f"Type whole numbers, as in {example}.")
        return typed

    def _with_text(self, fields: dict[str, object], text: str) -> "CheckedCard":
        """Ask again until the text compiles, or is to be applied by hand."""
        fixes: dict[str, Fix] = {}
        while True:
            change: dict[str, object] = {"manual": False, "text": text}
            if text in fixes:
                change |= editing.changes_of(fixes[text], editing.make_card(fields))
            elif text.casefold() == "manual" and "text" in fields:
                change = {"manual": True}
            else:
                change["flavor"] = ""  # Any flavor came out of the text that this one replaces.
            if checked := self._tried(fields, **change):
                if checked.status != "failed":
                    return checked
                fixes = _show_problems(checked.problems)
            take = "a number to take that wording, " * bool(fixes)
            say(f'Type the text again, {take}"manual" to apply it by hand, or nothing to give up.')
            text = _needed("Text:")

    def _tried(self, fields: dict[str, object], **change: object) -> "CheckedCard | None":
        """The card with one more field, which is kept unless it is refused."""
        try:
            checked = self._sitting.propose(editing.make_card(fields | change))
        except MagicNumbersError as error:
            _explain(error)
            return None
        fields.update(change)
        return checked

    def _is_agreed(self, checked: "CheckedCard", author: int) -> bool:
        sitting, card = self._sitting, checked.card
        others = [seat for seat in sitting.people if seat != author]
        if others:
            wipe()
        worth = f", {checked.value:,}" if checked.value else ""
        worth += "".join(f", {stat} {number:,}" for stat, number in card.all_stats.items())
        say(f"\n{card.title} ({card.type}{worth})", bold=True)
        if card.text:
            say(card.text, indent=2)
        if card.flavor:
            say(f"Flavor: {card.flavor}", indent=2)
        say("How it will be played:")
        for step in checked.explanation.splitlines():
            say(step.lstrip(), indent=2 + len(step) - len(step.lstrip()), hang=4)
        _show_problems(checked.problems)
        voters = (sitting.names[seat] for seat in (author, *others))
        return all(agrees(f"{name}, shall it be shuffled into the draw pile?") for name in voters)

    def _keep(self, card: "Card") -> None:
        if self._deck_file and not agrees(f"Keep it in {self._deck_file} for later games?"):
            return
        if not self._deck_file and not agrees(
            "Keep it for later games, in a deck file of your own?"
        ):
            return
        while True:
            try:
                path = self._deck_file or self._own_deck()
                editing.add_card(path, card)
            except MagicNumbersError as error:
                _explain(error)
                self._deck_file = None
            except _GivenUp:
                say("It is in this game and its save, but in no deck file.")
                return
            else:
                self._deck_file = path
                say(f"It is kept in {path}.")
                return

    def _own_deck(self) -> Path:
        """A deck file that is already there, or else a new copy of the deck in play."""
        path = Path(os.path.expanduser(_needed("Which file? (nothing to give up)").strip('"')))  # noqa: PTH111
        path = path if path.suffix else Path(f"{path}.yaml")
        if not os.path.lexists(path):
            self._sitting.copy_deck(path)
        return path


def _needed(prompt: str) -> str:
    if not (answer := ask(prompt)):
        raise _GivenUp
    return answer


def _type(typed: str) -> str:
    return _TYPES.get(typed.casefold(), typed[:1].upper() + typed[1:])


def _explain(error: MagicNumbersError) -> None:
    if isinstance(error, InputError):
        _show_problems(error.problems)
    else:
        say(str(error))


def _show_problems(problems: tuple[Problem, ...]) -> dict[str, Fix]:
    """Returns the fixes that it has numbered."""
    fixes: dict[str, Fix] = {}
    for problem in problems:
        say(("Note: " if problem.severity == "warning" else "Problem: ") + problem.message, hang=4)
        for line in _excerpt(problem):
            say_whole(line, indent=4)
        if problem.fix:
            say(problem.fix, indent=4)
        # A game keeps the counters and the rules that it began with.
        for fix in (fix for fix in problem.fixes if fix.kind not in ("counter", "rule")):
            fixes[number := str(len(fixes) + 1)] = fix
            first, *rest = fix.described()
            say(f"{number}) {first}", indent=2, hang=3)
            for line in rest:
                say(line.strip(), indent=7, hang=2)
        for line in problem.described_examples():
            say(line.strip(), indent=4 + len(line) - len(line.lstrip()), hang=2)
    return fixes


def _excerpt(problem: Problem) -> list[str]:
    """The words at fault and their underline, cut to fit the screen."""
    lines = problem.place.excerpt()
    room = width() - 4
    start = max(0, min(lines[1].index("^") - room // 2, len(lines[0]) - room)) if lines else 0
    return [line[start : start + room] for line in lines]
