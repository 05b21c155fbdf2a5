"""Reads a playtest's steps."""

import re
from typing import NamedTuple

from magicnumbers.base.problems import UsageError, did_you_mean
from magicnumbers.base.text import straighten
from magicnumbers.bots import make_bot
from magicnumbers.deck.fields import Reader, key_of
from magicnumbers.deck.nodes import Mapping, Node, Scalar
from magicnumbers.playtest.stage import Check, Stage, Step

#: Other ways to write a step.
_SAME = {
    "ends turn": r"ends (?:the |his |her |their )?turn",
    "declines": "declines|refuses",
    "blocks with": "blocks(?: with)?",
}


class Expect(NamedTuple):
    checks: list[Check]


class Illegal(NamedTuple):
    step: Step


class BotsFinish(NamedTuple):
    bot: str


Action = Step | Expect | Illegal | BotsFinish


def read_steps(reader: Reader, stage: Stage, node: Node | None) -> list[Action]:
    actions = (_read_action(reader, stage, item) for item in reader.items(node, "steps"))
    return [action for action in actions if action is not None]


def _read_action(reader: Reader, stage: Stage, node: Node) -> Action | None:
    if not isinstance(node, Mapping):
        return _read_step(reader, stage, node)
    if len(node.pairs) != 1:
        reader.report(
            node,
            "a step must say one thing",
            'Start each with "- ", and indent what belongs under "expect:".',
        )
        return None
    key, value = node.pairs[0]
    if isinstance(key, Scalar) and " " in key.text and isinstance(value, Scalar):
        # A title with a colon in it: "Ann plays Mission: Control".
        whole = Scalar(
            key.source,
            key.row,
            key.column,
            value.end_row,
            value.end_column,
            f"{key.text}: {value.text}",
        )
        return _read_step(reader, stage, whole)
    for name in reader.fields(node, "a step", ("expect", "illegal", "bots")):
        if name == "illegal":
            step = _read_step(reader, stage, value)
            return step and Illegal(step)
        if name == "expect":
            if not (checks := stage.checks(value)) and not reader.problems:
                reader.report(
                    node, "this expects nothing", "Write, for example: expect: {Ann: {score: 2}}"
                )
            return Expect(checks)
        bot = reader.text(value, "the bot").strip()
        try:
            make_bot(key_of(bot) if bot.isalpha() else "", 0)
        except UsageError as error:
            reader.report(value, f'there is no bot called "{bot}"', str(error).partition('". ')[2])
        return BotsFinish(key_of(bot))
    return None


def _read_step(reader: Reader, stage: Stage, node: Node) -> Step | None:
    if (scalar := reader.scalar(node, "a step")) is None:
        return None
    text = " ".join(straighten(reader.text(scalar, "a step")).split())
    seats = [
        at
        for at, name in enumerate(stage.names)
        if text.casefold().startswith(straighten(name).casefold() + " ")
    ]
    if not seats:
        first = text.split(" ")[0]
        reader.report(
            node,
            f'a step starts with a player, and "{first}" is none',
            did_you_mean(first, stage.names),
        )
        return None
    seat = max(seats, key=lambda at: len(stage.names[at]))
    rest = text[len(stage.names[seat]) + 1 :]
    for verb, takes_words in stage.verbs.items():
        if found := re.fullmatch(
            f"(?:{_SAME.get(verb, verb)})" + (" (.+)" if takes_words else r"()\.?"),
            rest,
            re.IGNORECASE,
        ):
            step = Step(seat, verb, found[1], scalar)
            stage.check_step(step)
            return step
    word = rest.split(" ")[0]
    fix = (
        f'Say what is meant after "{word}".'
        if stage.verbs.get(word)
        else did_you_mean(word if word != "ends" else rest, stage.verbs)
    )
    reader.report(node, f'"{rest}" is no step that a player can take', fix)
    return None
