"""Picks one attack out of many: by its words, or else by an attacker and then a defender."""

import re
from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from magicnumbers.base.problems import UsageError
from magicnumbers.base.text import name_key
from magicnumbers.cli import play_drawing as draw
from magicnumbers.cli.play_keyboard import ask, columns, say

if TYPE_CHECKING:
    from magicnumbers.api.playing import Option, Scene

_FORMS = (
    re.compile(r"attacks?\b(?P<defender>.*?)(?: with (?P<attacker>.+))?"),
    re.compile(r"(?P<attacker>.+?) attacks?\b(?P<defender>.*)"),
)


def _said(typed: str) -> re.Match[str] | None:
    return next(filter(None, (form.fullmatch(typed) for form in _FORMS)), None)


def why_no_attack(scene: "Scene", line: str) -> str:
    """Empty unless the line asks for an attack, in a deck that could have them."""
    if not scene.special_rules or not _said(name_key(line)):
        return ""
    things = draw.faces(scene, "table", scene.viewer)
    marked = ", ".join(f"{face.name} ({', '.join(face.states)})" for face in things if face.states)
    held = f" You have {marked}." * bool(marked)
    return f'That attack can\'t be made now.{held} "read attack" shows the rules for attacks.'


def attack_meant(scene: "Scene", line: str) -> int | None:
    """The number of a move. It asks for whichever side the line leaves open.

    None if the line is about no attack. Raises UsageError if it is, and none is made.
    """
    options: Sequence[Option] = draw.attacks(scene)
    typed = name_key(line)
    if not options:
        return None
    attacker, defender = partial(draw.attacker, scene), partial(draw.defender, scene)
    if said := _said(typed):
        by, on = said["attacker"] or "", said["defender"].strip()
    elif len(typed) > 2 and _fitting(options, attacker, typed):
        by, on = typed, ""
    else:
        return None
    options = _fitting(_fitting(options, attacker, by), defender, on)
    if not options:
        raise UsageError(f'{why_no_attack(scene, "attack")} "attack" lists those that can be made.')
    options = _narrowed(options, attacker, "Attack with which?")
    return _narrowed(options, defender, "Attack what?")[0].number


def _fitting(
    options: Sequence["Option"], side: Callable[["Option"], str], typed: str
) -> list["Option"]:
    """A whole name is preferred to the start of one, so that a player is not taken for a card."""
    names = [(option, name_key(side(option).partition(" (")[0])) for option in options]
    whole = [option for option, name in names if name == typed]
    return whole or [option for option, name in names if draw.has_words(name, typed)]


def _narrowed(
    options: Sequence["Option"], side: Callable[["Option"], str], question: str
) -> Sequence["Option"]:
    while len(names := list(dict.fromkeys(map(side, options)))) > 1:
        say(question, bold=True)
        numbered = {str(number): name for number, name in enumerate(names, 1)}
        columns([f"{number}) {name}" for number, name in numbered.items()])
        if not (typed := name_key(ask("Which? (nothing to give up)"))):
            raise UsageError("No attack was made.")
        picked = [option for option in options if side(option) == numbered.get(typed)]
        options = picked or _fitting(options, side, typed) or options
    return options
