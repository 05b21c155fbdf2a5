"""A working copy of a YAML file, in which text that YAML would misread is masked."""

import json
import re
from contextlib import suppress
from typing import NamedTuple

from magicnumbers.base.problems import Problem
from magicnumbers.deck.nodes import Source

UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x84\x86-\x9f\ud800-\udfff\ufffe\uffff]")

# YAML alone takes these for line ends; to the writer and their editor they are white space.
_ODD_BREAKS = re.compile("[\x85\u2028\u2029]")
# Text copied from a web page has no-break spaces where the layout needs ordinary ones.
_LAYOUT = re.compile(r"[\xa0 ]*+(?:-[\xa0 ]++)?(?:\w++:[\xa0 ]++)?")
_KEY_IN_BRACKETS = re.compile(r"([{,] *+[a-z_]++:)\xa0")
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
_NEEDS_A_LOOK = re.compile(r"[“”„‘]|\\u[dD][89abAB]")


class Mask(NamedTuple):
    width: int
    meant: str
    #: A guess holds only if a bare value turns out to start exactly where the mask does.
    is_guess: bool
    #: The slip that a guess stands for, to be reported if the guess holds.
    problem: Problem | None = None


class Draft:
    """Masks are runs of "x" as wide as what they hide, so that no column moves."""

    def __init__(self, source: Source, text: str) -> None:
        self.source = source
        self.lines = without_fence(_ODD_BREAKS.sub(" ", UNPRINTABLE.sub(" ", text))).split("\n")
        self._masks: dict[int, dict[int, Mask]] = {}
        self._met: set[tuple[int, int]] = set()
        if "\t" in text or "\xa0" in text or _NEEDS_A_LOOK.search(text):
            for row, line in enumerate(self.lines):
                if line:
                    self.rewrite(row, line)

    def text(self) -> str:
        """What YAML is to read next."""
        self._met.clear()
        lines = list(self.lines)
        for row in self._masks:
            lines[row] = self.masked(row)
        return "\n".join(lines)

    def masked(self, row: int) -> str:
        line, pieces, done = self.lines[row], [], 0
        for start, mask in sorted(self._masks.get(row, {}).items()):
            pieces += [line[done:start], "x" * mask.width]
            done = start + mask.width
        return "".join([*pieces, line[done:]])

    def rewrite(self, row: int, line: str) -> None:
        """Put in a line, forgiving what is no slip of the writer's."""
        if "\t" in line and line.lstrip()[:1] in ("", "#"):
            line = line.lstrip().rjust(len(line))
        if "\xa0" in line and (layout := _LAYOUT.match(line)):
            rest = _KEY_IN_BRACKETS.sub(r"\1 ", line[layout.end() :])
            line = layout[0].replace("\xa0", " ") + rest
        self.lines[row] = line
        self._masks.pop(row, None)
        for found in _QUOTED.finditer(line) if _NEEDS_A_LOOK.search(line) else ():
            if (meant := _meant_by(found)) is not None:
                start, end = found.span("quoted")
                self._masks.setdefault(row, {})[start] = Mask(end - start, meant, True)

    def mask(self, row: int, start: int, mask: Mask) -> None:
        others = self._masks.get(row, {}).items()
        kept = {at: m for at, m in others if at + m.width <= start or at >= start + mask.width}
        self._masks[row] = kept | {start: mask}

    def restore(self, row: int, column: int, text: str) -> str:
        """The text that the writer meant, for the scalar that starts here."""
        if row not in self._masks or (mask := self._masks[row].get(column)) is None:
            return text
        # Quotes round only the first words of a text are part of that text.
        if len(text) == mask.width or mask.problem or not mask.is_guess:
            self._met.add((row, column))
        return mask.meant + text[mask.width :]

    def drop_wrong_guesses(self) -> bool:
        """After a reading: whether any guess was wrong, so that it must be read again."""
        wrong = [
            (row, column)
            for row, masks in self._masks.items()
            for column, mask in masks.items()
            if mask.is_guess and (row, column) not in self._met
        ]
        for row, column in wrong:
            del self._masks[row][column]
        return bool(wrong)

    def confirmed_problems(self) -> list[Problem]:
        masks = (self._masks.get(row, {}).get(column) for row, column in self._met)
        return [mask.problem for mask in masks if mask and mask.problem]


def without_fence(text: str) -> str:
    """A file copied from a chat or a README, with the ``` lines round it left blank."""
    found = re.fullmatch(r"((?:\s++|#[^\n]*+)*+)```\w*+ *+(\n.*\n)```(\s*+)", text, re.DOTALL)
    return "".join(found.groups()) if found else text


def _meant_by(found: re.Match[str]) -> str | None:
    """A word processor's quotes are meant as quotes, and JSON's way to write an emoji is fine."""
    if not found["straight"]:
        return found["quoted"][1:-1]
    if re.search(r"\\u[dD][89abAB]", found["quoted"]):
        with suppress(ValueError):
            return str(json.loads(found["quoted"]))
    return None
