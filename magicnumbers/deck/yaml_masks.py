"""Hides from YAML the values that it would misread, behind runs of "x" that move no column."""

import json
import re
from contextlib import suppress
from typing import NamedTuple

import yaml

from magicnumbers.base.bundled import YAML_LOADER
from magicnumbers.base.problems import Problem
from magicnumbers.deck.nodes import Source
from magicnumbers.deck.yaml_errors import BLOCK_FIELD, LONGEST_LINE, needs_quotes

# Text copied from a web page has no-break spaces where the layout needs ordinary ones.
_LAYOUT = re.compile(
    r"^[\xa0 ]*+(?:-[\xa0 ]++)?(?:\w++:[\xa0 ]++)?|[{,] *+[a-z_]++:\xa0|^[ \t]++(?=#|$)", re.M
)
_QUOTED = re.compile(
    r"""
    (?: ^ | [-:\[{,] ) [ ]*+
    (?P<quoted>
      (?P<straight> "(?:[^"\\]|\\.)*+" )
    | (?: „[^“”„"]*+[“”"] | [“”"](?:[^“”"]|“[^“”"]*+”)*+[”"] | ‘[^‘]*?’ )
      (?= [ ]*+(?:[,}\]]|:(?:[ ]|$)|$) | [ ]++\# )
    )
    """,
    re.VERBOSE,
)
_JSON_EMOJI = re.compile(r"\\u[dD][89abAB]")
_FLOW_COLON = re.compile(r"[{,] *+(?P<key>\w++): ++(?P<value>\w[^,{}\[\]:\"]*+: [^,{}\[\]]++)")
_IN_BRACKETS = re.compile(r"[\[{](?![^\[{\]}]*+[\]}][ :,.-]*+\w)")


class Mask(NamedTuple):
    """A guess, which holds only if a value turns out to start where the mask does."""

    width: int
    meant: str
    problem: Problem | None = None


#: By row and column.
Masks = dict[tuple[int, int], Mask]


def plain_lines(text: str) -> list[str]:
    """The lines, with ordinary spaces for the white space that only YAML tells from them."""
    text = re.sub("[\x85\u2028\u2029]", " ", without_fence(text))
    if "\t" in text or "\xa0" in text:
        text = _LAYOUT.sub(lambda found: re.sub("[\t\xa0]", " ", found[0]), text)
    return text.split("\n")


def without_fence(text: str) -> str:
    """A file copied from a chat or a README, with the ``` lines round it left blank."""
    found = re.fullmatch(r"((?:\s++|#[^\n]*+)*+)```\w*+ *+(\n.*\n)```(\s*+)", text, re.DOTALL)
    return "".join(found.groups()) if found else text


def masked(lines: list[str], masks: Masks) -> list[str]:
    lines = list(lines)
    for (row, column), mask in masks.items():
        lines[row] = lines[row][:column] + "x" * mask.width + lines[row][column + mask.width :]
    return lines


def other_quotes(lines: list[str]) -> Masks:
    """A word processor's quotes are meant as quotes, and JSON's way to write an emoji is fine."""
    masks: Masks = {}
    for row, line in enumerate(lines):
        for found in _QUOTED.finditer(line) if not line.isascii() or "\\u" in line else ():
            typed, spot = found["quoted"], (row, found.start("quoted"))
            if not found["straight"]:
                masks[spot] = Mask(len(typed), typed[1:-1])
            elif _JSON_EMOJI.search(typed):
                with suppress(ValueError):
                    masks[spot] = Mask(len(typed), json.loads(typed))
    return masks


def missing_quotes(source: Source, lines: list[str]) -> Masks:
    """Whoever left one "Action:" unquoted left them all, and should hear of them in one run."""
    masks: Masks = {}
    for row, (line, below) in enumerate(zip(lines, [*lines[1:], ""], strict=True)):
        if len(line) > LONGEST_LINE:
            continue
        field = BLOCK_FIELD.match(line)
        if field is None or _IN_BRACKETS.match(field["value"]):
            fields = list(_FLOW_COLON.finditer(line))
        else:
            runs_on = len(below.rstrip()) - len(below.strip()) > field.start("key")
            fields = [] if runs_on or _is_readable(field["value"]) else [field]
        for field in fields:
            meant, problem = needs_quotes(source, row, field)
            masks[row, field.start("value")] = Mask(len(field["value"]), meant, problem)
    return masks


def _is_readable(value: str) -> bool:
    try:
        return all(yaml.parse(f"key: {value}", YAML_LOADER))
    except yaml.YAMLError:
        return False
