"""Typed values from YAML nodes. A bad value is noted as a problem, and reading goes on."""

import re
from collections.abc import Collection, Iterator
from functools import lru_cache

from magicnumbers.base.problems import InputError, Problem, Severity, did_you_mean
from magicnumbers.base.text import listed
from magicnumbers.deck.nodes import Mapping, Node, Scalar, Sequence
from magicnumbers.deck.yaml_errors import quoted

MAX_TEXT_LENGTH = 2_000
#: With more problems than a deck may have cards, a file is something other than a deck.
MAX_PROBLEMS = 25_000

_SPELLINGS = {"flavour": "flavor", "colour": "color"}
_FLAGS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_COMMENT = re.compile(r"([ \t]*+)#(.*\S)")
_NUMBER_SIGN = re.compile(r"[ \t]*#\d| # (\d+\W*$|of\b)")
CONTROL_CHARACTER = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")


@lru_cache(maxsize=1024)
def key_of(word: str) -> str:
    """A key or keyword, whatever its letter case and whichever of space, - and _ it uses."""
    key = re.sub(r"[\s_-]+", "_", word.strip().casefold())
    return _SPELLINGS.get(key, key)


def shortened(text: str, length: int = 60) -> str:
    """Enough of a text to know it by, on one line that is safe to show in a terminal."""
    line = " ".join("".join(c if c.isprintable() else " " for c in text[: length * 4]).split())
    return line if len(line) <= length else line[: length - 3] + "..."


def is_absent(node: Node | None) -> bool:
    return node is None or (isinstance(node, Scalar) and node.is_absent)


class Reader:
    """Reads nodes as the types a file format asks for, collecting what is wrong in `problems`."""

    def __init__(self, problems: list[Problem]) -> None:
        self.problems = problems

    def report(self, node: Node, message: str, fix: str = "", severity: Severity = "error") -> None:
        self.problems.append(Problem(node.place, message, fix, severity))
        if len(self.problems) >= MAX_PROBLEMS:
            message = f"reading stopped here, after {MAX_PROBLEMS:,} problems"
            stop = Problem(node.place, message, "Is this the right file?")
            raise InputError([*self.problems, stop])

    def pairs(self, node: Node | None, what: str) -> Iterator[tuple[Scalar, Node]]:
        """The keys and values of a mapping, each key once."""
        if node is None or is_absent(node):
            return
        if not isinstance(node, Mapping):
            self.report(node, f'{what} must be written as "key: value" lines', "Check the colons.")
            return
        seen: dict[str, Scalar] = {}
        merged: list[Node] = []
        for key, value in node.pairs:
            if not isinstance(key, Scalar):
                self.report(key, "a key must be a plain word", "Put quotes round this text.")
            elif key.text == "<<":
                merged.extend(value.items if isinstance(value, Sequence) else [value])
            elif (first := seen.setdefault(key_of(key.text), key)) is key:
                yield key, value
            else:
                message = (
                    f'"{shortened(key.text)}" is given twice, here and on line {first.row + 1}'
                )
                self.report(key, message, 'Keep one. If a new item starts here, it needs a "- ".')
        for parent in merged:
            for key, value in self.pairs(parent, what):
                if seen.setdefault(key_of(key.text), key) is key:
                    yield key, value

    def fields(self, node: Node | None, what: str, known: Collection[str]) -> dict[str, Node]:
        """A mapping's values by key. A key outside `known` is a problem."""
        found: dict[str, Node] = {}
        for key, value in self.pairs(node, what):
            if (name := key_of(key.text)) in known:
                found[name] = value
            elif ":" in name and name.partition(":")[0] in known:
                fix = f"Write: {key.text.replace(':', ': ', 1)}"
                self.report(key, "this colon needs a space after it", fix)
            elif isinstance(node, Mapping) and node.flow and is_absent(value):
                fix = "Inside { }, put quotes round any text that holds a comma."
                self.report(key, f'a comma cut "{shortened(key.text)}" off the text before it', fix)
            else:
                self.report(
                    key, f'{what} has no key "{shortened(key.text)}"', did_you_mean(name, known)
                )
        return found

    def items(self, node: Node | None, what: str) -> list[Node]:
        if isinstance(node, Sequence):
            return node.items
        if node is not None and not is_absent(node):
            self.report(node, f"{what} must be a list", 'Start each item with "- ", or use [a, b].')
        return []

    def scalar(self, node: Node | None, what: str) -> Scalar | None:
        if node is None or isinstance(node, Scalar):
            return node
        fix = "Put quotes round it, and keep it on the line of its key."
        self.report(node, f"{what} must be plain text, not a list or a set of keys", fix)
        return None

    def text(
        self, node: Node | None, what: str, limit: int = MAX_TEXT_LENGTH, *, is_rules: bool = False
    ) -> str:
        """Text as typed, without the white space round it."""
        if (scalar := self.scalar(node, what)) is None:
            return ""
        self._check_comment(scalar, what, is_rules=is_rules)
        text = scalar.text.replace("\r\n", "\n").rstrip()
        if len(text) > limit:
            message = f"{what} has {len(text):,} characters; the limit is {limit:,}"
            self.report(scalar, message, "Shorten it.")
        if control := CONTROL_CHARACTER.search(text):
            message = f"{what} holds an invisible control character (U+{ord(control[0]):04X})"
            self.report(scalar, message, "Remove the backslash escape that makes it.")
        return CONTROL_CHARACTER.sub(" ", text)

    def optional_text(self, node: Node | None, what: str, limit: int = MAX_TEXT_LENGTH) -> str:
        """Like `text`, but YAML's words for nothing mean nothing."""
        text = self.text(node, what, limit)
        return "" if is_absent(node) else text

    def rules_text(self, node: Node | None, what: str) -> str:
        """Like `optional_text`, but a text that may have been cut short is an error."""
        text = self.text(node, what, is_rules=True)
        return "" if is_absent(node) else text

    def number(self, node: Node | None, what: str, low: int, high: int) -> int | None:
        """A whole number in range, or None if it is absent or wrong."""
        if is_absent(node) or (scalar := self.scalar(node, what)) is None:
            return None
        number = whole_number(scalar.text)
        if number is not None and low <= number <= high:
            return number
        message = f"{what} must be a whole number from {low:,} to {high:,}"
        self.report(scalar, message, f"Write it in digits, such as {max(low, min(2, high))}.")
        return None

    def flag(self, node: Node | None, what: str) -> bool:
        if is_absent(node) or (scalar := self.scalar(node, what)) is None:
            return False
        if (word := key_of(scalar.text)) not in _FLAGS:
            self.report(scalar, f"{what} must be true or false", f"Write: {what}: true")
        return _FLAGS.get(word, False)

    def choice(self, node: Node | None, what: str, options: Collection[str]) -> str | None:
        if is_absent(node) or (scalar := self.scalar(node, what)) is None:
            return None
        for option in options:
            if key_of(option) == key_of(scalar.text):
                return option
        fix = did_you_mean(scalar.text, options)
        self.report(scalar, f"{what} must be {listed(options, 'or')}", fix)
        return None

    def _check_comment(self, scalar: Scalar, what: str, *, is_rules: bool) -> None:
        """YAML drops all that follows " #" in bare text, which is rarely what was meant."""
        line = scalar.source.line(scalar.end_row)
        cut = None if scalar.style else _COMMENT.match(line, scalar.end_column)
        if cut is None:
            return
        # "# like this" is a comment where it stands apart. "#1", "# 1" and "# of cards" never are.
        is_number = _NUMBER_SIGN.match(cut[0]) is not None
        is_spaced = cut[2].startswith((" ", "#"))
        stands_apart = len(cut[1]) > 1 or scalar.text[-1:] in ".!?"
        if is_spaced and stands_apart and not is_number:
            return
        may_be_comment = is_spaced or (stands_apart and scalar.text)
        # Set apart after a whole sentence, it cannot be the rest of that sentence.
        may_be_rules = is_rules and not (len(cut[1]) > 1 and scalar.text[-1:] in ".!?")
        is_doubtful = may_be_comment and not is_number and not may_be_rules
        whole = quoted(f"{scalar.text} #{cut[2]}".strip())
        lead = scalar.source.line(scalar.row)[: scalar.column].strip()
        self.problems.append(
            Problem(
                scalar.source.place(
                    scalar.end_row, scalar.end_column + len(cut[1]), len(cut[2]) + 1
                ),
                f"the # starts a comment, which cuts this off {what}",
                f"To keep it, write: {lead} {whole}\n"
                "A real comment has two spaces before # and one after.",
                "warning" if is_doubtful else "error",
            )
        )


def whole_number(text: str) -> int | None:
    """The integer that a person or a spreadsheet means by "7", "007", "1,000" or "2.0"."""
    found = re.fullmatch(
        r"([-+]?(?:\d{1,20}|\d{1,3}(?:[,_\s]\d{3}){1,4}))(?:\.0{1,2})?", text.strip()
    )
    return int(re.sub(r"[,_\s]", "", found[1])) if found else None
