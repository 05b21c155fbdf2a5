"""Problems in a user's files, and the errors that carry them."""

from collections.abc import Iterable
from dataclasses import asdict, dataclass, replace
from difflib import get_close_matches
from typing import Literal

Severity = Literal["error", "warning"]

_EXCERPT_WIDTH = 110


@dataclass(frozen=True, slots=True)
class Place:
    """Some words in a file. Lines and columns count from 1; `source` is the whole line."""

    file: str
    line: int = 1
    column: int = 1
    length: int = 1
    source: str = ""

    def __str__(self) -> str:
        return f"{self.file}:{self.line}:{self.column}"

    def excerpt(self) -> list[str]:
        """The line with the words underlined, trimmed round them when it is long."""
        if not self.source.strip():
            return []
        start = self.column - 1
        left = max(0, start - 40) if len(self.source) > _EXCERPT_WIDTH else 0
        shown = self.source[left : left + _EXCERPT_WIDTH]
        shown = "".join(char if char.isprintable() else " " for char in shown)
        underline = "^" * max(1, min(self.length, len(shown) - (start - left)))
        lead = "..." if left else ""
        tail = "..." if left + _EXCERPT_WIDTH < len(self.source) else ""
        return [lead + shown + tail, " " * (len(lead) + start - left) + underline]


@dataclass(frozen=True, slots=True)
class Fix:
    """A change that mends a card and keeps all that it says."""

    kind: Literal["spelling", "reading", "flavor", "counter", "type", "rule"]
    #: The card's whole rules text afterwards.
    text: str
    #: A remark that leaves the rules text, and joins any flavor that the card has.
    flavor: str = ""
    #: A word to add to the deck's counters. The text stays as it is.
    counter: str = ""
    #: The card's whole type afterwards. The text stays as it is.
    type: str = ""
    #: A special rule to add to the deck. The text stays as it is.
    rule: str = ""

    def described(self) -> list[str]:
        """What it does, as lines to show."""
        text = _one_line(self.text)
        match self.kind:
            case "spelling":
                return [f"Mend the spelling: {text}"]
            case "reading":
                return [f"Reword it as: {text}"]
            case "flavor":
                return [
                    "Move the remark out of the rules:",
                    f"  text: {text or '(none)'}",
                    f"  flavor: {_one_line(self.flavor)}",
                ]
            case "counter":
                return [f'Keep the text, and add "{self.counter}" to the deck\'s "counters:".']
            case "rule":
                return [f'Keep the text, and add to the deck\'s "special_rules:" {self.rule}']
            case "type":
                return [f"Change the type to: {_one_line(self.type)}"]


@dataclass(frozen=True, slots=True)
class Problem:
    """One thing wrong with the input: where it is, what it is and how to mend it."""

    place: Place
    message: str
    fix: str = ""
    severity: Severity = "error"
    #: Changes that a program can make, best first.
    fixes: tuple[Fix, ...] = ()
    #: Other cards' texts that may help. They mean something else, so none is ever applied.
    examples: tuple[str, ...] = ()

    @property
    def rewrites(self) -> tuple[str, ...]:
        """The texts of the fixes that change the text, best first."""
        return tuple(f.text for f in self.fixes if f.kind not in ("counter", "type", "rule"))

    def __str__(self) -> str:
        details = [*self.place.excerpt(), *self.fix.splitlines()]
        details += [line for fix in self.fixes for line in fix.described()]
        details += self.described_examples()
        head = f"{self.place}: {self.severity}: {self.message}"
        return "\n".join([head, *(f"    {line}" for line in details)])

    def described_examples(self) -> list[str]:
        shown = [f"  {_one_line(example)}" for example in self.examples]
        return ["Other cards, whose wording may help:", *shown] if shown else []

    def as_error(self) -> "Problem":
        return replace(self, severity="error")

    def to_json(self) -> dict[str, object]:
        return {
            "severity": self.severity,
            "file": self.place.file,
            "line": self.place.line,
            "column": self.place.column,
            "message": self.message,
            "fix": self.fix,
            "rewrites": list(self.rewrites),
            "fixes": [asdict(fix) for fix in self.fixes],
            "examples": list(self.examples),
        }


class MagicNumbersError(Exception):
    """The base of every error that is the user's to mend."""


class UsageError(MagicNumbersError):
    """A wrong argument, or a file that cannot be read or written."""


class WriteError(UsageError):
    """A file that cannot be written, or must not be."""


class InputError(MagicNumbersError):
    """The input was read, but has errors. `problems` holds all of them, warnings included."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = in_order(problems)
        super().__init__(self.problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


def in_order(problems: Iterable[Problem]) -> tuple[Problem, ...]:
    """Each problem once, in the order of the files' lines.

    What is a warning for one job and an error for another is told as the error.
    """
    found = dict.fromkeys(problems)
    distinct = (p for p in found if p.severity == "error" or p.as_error() not in found)
    return tuple(sorted(distinct, key=lambda p: (p.place.file, p.place.line, p.place.column)))


def has_errors(problems: Iterable[Problem]) -> bool:
    return any(problem.severity == "error" for problem in problems)


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """A fix for a name that is not among `known`: the nearest one, or else a list of them."""
    by_folded = {name.casefold(): name for name in known}
    if nearest := get_close_matches(word.casefold()[:100], by_folded, n=1):
        return f'Did you mean "{by_folded[nearest[0]]}"?'
    if 0 < len(by_folded) <= 16:
        return f"Use one of: {', '.join(by_folded.values())}."
    return ""


def _one_line(text: str) -> str:
    return " ".join(text.split())
