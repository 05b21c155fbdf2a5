"""Explains a YAML syntax error, and mends a working copy so that reading can go on."""

import json
import re

from magicnumbers.base.problems import Problem
from magicnumbers.deck.nodes import Source

_KEY = r"[A-Za-z_][\w -]*?"
_BLOCK_FIELD = re.compile(rf"\s*(?:- +)*(?P<key>{_KEY}) *: +(?P<value>\S.*?)\s*$")
_FLOW_FIELD = re.compile(rf"[{{,] *(?P<key>{_KEY}): +(?P<value>[^\s\"'\[{{].*?) *(?=, *\w+: |}})")
_NO_SPACE = re.compile(r"\s*(?:- +)*\w+:(?=[^\s/])")
_WELL_QUOTED = re.compile(r"""("([^"\\]|\\["\\/nt]|\\u[0-9a-fA-F]{4})*"|'([^']|'')*')( +#.*)?$""")
_ITEM = re.compile(r"( *)- +[{\w]")


class Slip(Exception):
    """A syntax error, with the rows and columns that the parser blames, likeliest first."""

    def __init__(self, cause: str, *spots: tuple[int, int]) -> None:
        super().__init__(cause)
        self.cause = cause
        self.spots = spots or ((0, 0),)


def quoted(text: str) -> str:
    """`text` as a double-quoted YAML scalar."""
    as_json = json.dumps(text, ensure_ascii=False)
    return re.sub("[\x7f-\x9f\u2028\u2029\ufeff]", lambda c: f"\\u{ord(c[0]):04x}", as_json)


class Draft:
    """A copy of the file in which unreadable values are masked, so that no column moves."""

    def __init__(self, source: Source, lines: list[str]) -> None:
        self.source = source
        self.lines = lines
        self._masked: dict[tuple[int, int], tuple[int, str]] = {}
        for row, line in enumerate(lines):
            # A word processor's quotes are meant as quotes, and are no slip of the writer's.
            if "“" in line or "‘" in line:
                self._mask_curly_quotes(row)

    def restore(self, row: int, column: int, text: str) -> str:
        """The text that the writer meant, for the scalar that starts here."""
        if (mask := self._masked.get((row, column))) is None:
            return text
        width, meant = mask
        return meant + text[width:]

    def repair(self, slip: Slip) -> tuple[Problem, bool]:
        """The problem behind a slip, and whether the copy is now worth reading again."""
        row, column = slip.spots[0]
        row = min(row, len(self.lines) - 1)
        # An open quote is noticed lines later, so the lines above are suspects too.
        suspects = [
            row,
            *(spot[0] for spot in slip.spots[1:]),
            *range(row - 1, max(row - 12, -1), -1),
        ]
        for suspect in (at for at in suspects if at < len(self.lines)):
            if problem := self._mend_tabs(suspect) or self._mend_colon(suspect):
                return problem, True
            if problem := self._mend_value(suspect, blamed=suspect == row):
                return problem, True
        if "flow" in slip.cause:
            row, column = slip.spots[-1]
            message = "this bracket is not closed, or something inside it needs quotes"
            fix = "Close it, and put quotes round any text that holds , : [ ] { or }."
        else:
            message = "this line does not fit with the lines round it"
            fix = 'Write each line as "key: value", and line up the keys of one card under each other.'
        length = len(self.source.line(row)) - column
        return Problem(self.source.place(row, column, length), message, fix), self._drop_item(row)

    def _mask(self, row: int, start: int, end: int, meant: str) -> None:
        line = self.lines[row]
        self.lines[row] = line[:start] + "x" * (end - start) + line[end:]
        self._masked[row, start] = (end - start, meant)

    def _mask_curly_quotes(self, row: int) -> None:
        line = self.lines[row]
        field = _BLOCK_FIELD.match(line)
        if field and (whole := re.match(r"(“[^“”]*”|‘[^‘]*’)(?=( +#.*)?$)", field["value"])):
            start = field.start("value")
            self._mask(row, start, start + whole.end(), whole[0][1:-1])
        elif re.match(r"\s*(- +|\w+: +)[{\[]", line) and '"' not in line:
            self.lines[row] = re.sub("“([^“”]*)”", r'"\1"', line)

    def _mend_tabs(self, row: int) -> Problem | None:
        line = self.lines[row]
        indent = line[: len(line) - len(line.lstrip())]
        if not indent.strip(" "):
            return None
        self.lines[row] = " " * len(indent.expandtabs(2)) + line.lstrip()
        above = next((text for text in reversed(self.lines[:row]) if text.strip()), "")
        if (keyed := re.match(r" *(- +)?(?=\w.*: +\S)", above)) and line.lstrip()[:1] != "-":
            self.lines[row] = " " * keyed.end() + line.lstrip()
        place = self.source.place(row, 0, len(indent))
        return Problem(place, "this line is indented with a tab", "Indent with ordinary spaces.")

    def _mend_colon(self, row: int) -> Problem | None:
        line = self.lines[row]
        if not (found := _NO_SPACE.match(line)) or found[0].strip().startswith("Action"):
            return None
        self.lines[row] = f"{found[0]} {line[found.end() :]}"
        place = self.source.place(row, found.end() - 1)
        return Problem(
            place, "this colon needs a space after it", f"Write: {self.lines[row].strip()}"
        )

    def _mend_value(self, row: int, *, blamed: bool) -> Problem | None:
        line = self.lines[row]
        in_flow = re.match(r"\s*(- +)?(\w+: +)?{.*}", line) is not None
        for field in _FLOW_FIELD.finditer(line) if in_flow else _BLOCK_FIELD.finditer(line):
            value = field["value"]
            if field.start() and not in_flow:
                break
            if not (cause := _why_unreadable(value, blamed=blamed)):
                continue
            start, end = field.span("value")
            quote = value[0]
            if quote in "\"'" and (value[-1] == quote or value.count(quote) == 1):
                value = value[1:].removesuffix(quote)
            self._mask(row, start, end, value)
            typed = self.source.line(row)
            corrected = typed[:start] + quoted(value) + typed[end:]
            place = self.source.place(row, start, end - start)
            return Problem(place, f"this {field['key']} {cause}", f"Write: {corrected.strip()}")
        return None

    def _drop_item(self, row: int) -> bool:
        """Blank the list item that holds `row`, so that the other cards can still be read."""
        starts = (at for at in range(row, -1, -1) if _ITEM.match(self.lines[at]))
        if (first := next(starts, None)) is None:
            return False
        indent = _indent(self.lines[first])
        last = row + 1
        while last < len(self.lines) and (
            not self.lines[last].strip() or _indent(self.lines[last]) > indent
        ):
            last += 1
        self.lines[first:last] = [""] * (last - first)
        return True


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())


def _why_unreadable(value: str, *, blamed: bool) -> str:
    if value[0] in "\"'":
        return "" if _WELL_QUOTED.match(value) else "has quotes or backslashes that do not pair up"
    if value[0] in "[{":
        is_prose = blamed and re.match(r"[\[{][^\[{]*[\]}] *\w", value)
        return f"starts with {value[0]}, so it needs quotes" if is_prose else ""
    if re.search(r":( |$)", value.split(" #")[0]):
        return "holds a colon, so it needs quotes"
    if blamed and re.match(r"[*&!%@`,]|[-?] |[|>][^-+\d]", value):
        return f"starts with {value[0]}, so it needs quotes"
    return ""
