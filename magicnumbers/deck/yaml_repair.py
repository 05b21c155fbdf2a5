"""Explains a YAML syntax error, and mends a working copy so that reading can go on."""

import json
import re

from magicnumbers.base.problems import Problem
from magicnumbers.deck.yaml_draft import Draft, Mask

#: No card has a longer line, and the patterns below would be slow on one.
_LONGEST_MENDED = 2_200
_SUSPECTS_ABOVE = 12

_KEY = r"[A-Za-z_][\w -]{0,30}?"
_BLOCK_FIELD = re.compile(rf" *+(?:- ++)*+(?P<key>{_KEY}) *+: ++(?P<value>\S(?:.*\S)?)")
_FLOW_FIELD = re.compile(
    rf"[{{,] *+(?P<key>{_KEY}): ++(?P<value>[^\s\"'\[{{](?: *+\S)*?) *+(?=, *+\w++: |}})"
)
_IN_FLOW = re.compile(r" *+(- ++)?(\w++: ++)?{ *+\w++: .*}")
_NO_SPACE = re.compile(r" *+(?:- ++)*+\w++:(?=[^\s/])")
_BAD_DASH = re.compile(r"( *+)(?:[–—•*] *+|-)(?=\w++: )")
_WELL_QUOTED = re.compile(
    r"""("([^"\\]|\\["\\/nt]|\\u[0-9a-fA-F]{4})*+"|'([^']|'')*+')( ++#.*)?$"""
)
_ITEM = re.compile(r" *+- ++[{\w]")
_COLON = re.compile(":( |$)")

_YAML_MARKS = {
    "tag": "a ! here is a YAML tag, which this file has no use for",
    "undefined alias": "a * here repeats something marked with & above, and nothing is",
    "unused anchor": "an & here marks something to be repeated with *, and nothing repeats it",
}


class Slip(Exception):
    """A syntax error, with the rows and columns that the parser blames, likeliest first."""

    def __init__(self, cause: str, *spots: tuple[int, int]) -> None:
        super().__init__(cause)
        self.cause = cause
        # A line with no colon is only noticed on the next one.
        self.spots = (spots[::-1] if "simple key" in cause else spots) or ((0, 0),)


def quoted(text: str) -> str:
    """`text` as a double-quoted YAML scalar."""
    as_json = json.dumps(text, ensure_ascii=False)
    unseen = "[\x7f-\xa0\u2028\u2029\ufeff\ufffe\uffff]"
    return re.sub(unseen, lambda found: f"\\u{ord(found[0]):04x}", as_json)


class Mender:
    def __init__(self, draft: Draft) -> None:
        self._draft, self._lines, self._source = draft, draft.lines, draft.source
        self._has_guessed_colons = False

    def repair(self, slip: Slip) -> tuple[Problem, bool]:
        """The problem behind a slip, and whether the copy is now worth reading again."""
        row = min(slip.spots[0][0], len(self._lines) - 1)
        # An open quote is noticed lines later, so the lines above are suspects too.
        above = range(row - 1, max(row - _SUSPECTS_ABOVE, -1), -1)
        for suspect in (row, *(spot[0] for spot in slip.spots[1:]), *above):
            if suspect >= len(self._lines) or len(self._lines[suspect]) > _LONGEST_MENDED:
                continue
            is_blamed = suspect == row
            if problem := (
                self._mend_tabs(suspect)
                or self._mend_dash(suspect)
                or self._mend_colon(suspect)
                or self._mend_value(suspect, is_blamed=is_blamed)
                or (is_blamed and "mapping values" in slip.cause and self._mend_run_on(suspect))
            ):
                return problem, True
        column = _indent(self._lines[row])
        if "flow" in slip.cause:
            row, column = slip.spots[-1]
            message = "this bracket is not closed, or something inside it needs quotes"
            fix = "Close it, and put quotes round any text that holds , : # [ ] { or }."
        elif slip.cause in _YAML_MARKS:
            column, message = slip.spots[0][1], _YAML_MARKS[slip.cause]
            fix = "If this is text, put quotes round it."
        elif "quoted scalar" in slip.cause:
            row, column = slip.spots[-1]
            message = "this text has quotes or backslashes that do not pair up"
            fix = 'End it with the quote that it starts with. Inside "...", write \\ as \\\\.'
        else:
            message = "this line does not fit with the lines round it"
            fix = 'Write each line as "key: value", and line up a card\'s keys under each other.'
        place = self._source.place(row, column, len(self._source.line(row)) - column)
        return Problem(place, message, fix), self._drop_item(min(row, len(self._lines) - 1))

    def _mend_tabs(self, row: int) -> Problem | None:
        line = self._lines[row]
        indent = line[: _indent(line)]
        if not indent.strip(" "):
            return None
        width = len(indent.expandtabs(2))
        above = self._lines[self._row_above(row)][:_LONGEST_MENDED] if row else ""
        if (keyed := _BLOCK_FIELD.match(above)) and line.lstrip()[:1] != "-":
            width = keyed.start("key")
        self._draft.rewrite(row, " " * width + line.lstrip())
        place = self._source.place(row, 0, len(indent))
        what = "a tab" if "\t" in indent else "a special kind of space"
        return Problem(place, f"this line is indented with {what}", "Indent with ordinary spaces.")

    def _mend_dash(self, row: int) -> Problem | None:
        line = self._lines[row]
        if not (found := _BAD_DASH.match(line)) or self._is_in_text(row):
            return None
        self._draft.rewrite(row, f"{found[1]}- {line[found.end() :]}")
        place = self._source.place(row, len(found[1]))
        message = "an item starts with a plain dash and a space"
        return Problem(place, message, f"Write: {self._lines[row].strip()}")

    def _mend_colon(self, row: int) -> Problem | None:
        line = self._lines[row]
        if not (found := _NO_SPACE.match(line)) or self._is_in_text(row):
            return None
        self._draft.rewrite(row, f"{found[0]} {line[found.end() :]}")
        place = self._source.place(row, found.end() - 1)
        fix = f"Write: {self._lines[row].strip()}"
        return Problem(place, "this colon needs a space after it", fix)

    def _mend_value(self, row: int, *, is_blamed: bool) -> Problem | None:
        if self._is_in_text(row):
            return None
        for field in self._fields(row):
            if cause := _why_unreadable(field["value"], is_blamed=is_blamed):
                problem = self._mask(row, field, cause, is_guess=False)
                if "colon" in cause:
                    self._guess_colons(row + 1)
                return problem
        return None

    def _guess_colons(self, first_row: int) -> None:
        """Whoever left one "Action:" unquoted left them all, and a reading for each is slow."""
        rows = () if self._has_guessed_colons else range(first_row, len(self._lines))
        self._has_guessed_colons = True
        for row in rows:
            if self._lines[row].count(":") > 1 and len(self._lines[row]) <= _LONGEST_MENDED:
                for field in self._fields(row):
                    if "colon" in (cause := _why_unreadable(field["value"], is_blamed=False)):
                        self._mask(row, field, cause, is_guess=True)

    def _mend_run_on(self, row: int) -> Problem | None:
        """A colon on a later line of a bare text."""
        line = self._lines[row]
        start, key = _indent(line), self._key_over(row)
        if key is None or key["value"][0] in "\"'[{" or not _COLON.search(line):
            return None
        if re.match("[a-z_]+: ", line[start:]):
            message = "this line is indented further than the key above it"
            fix = f'Line it up under "{key["key"]}".'
            self._draft.rewrite(row, " " * key.start("key") + line[start:])
        else:
            message = f"this {key['key']} holds a colon, so it needs quotes"
            fix = "Put a quote before its first line's first word, and one after its last line."
            self._draft.rewrite(row, _COLON.sub(lambda found: "\ua789" + found[1], line))
        return Problem(self._source.place(row, start, len(line.strip())), message, fix)

    def _fields(self, row: int) -> list[re.Match[str]]:
        line = self._draft.masked(row)
        if _IN_FLOW.match(line):
            return list(_FLOW_FIELD.finditer(line))
        return [field] if (field := _BLOCK_FIELD.match(line)) else []

    def _mask(self, row: int, field: re.Match[str], cause: str, *, is_guess: bool) -> Problem:
        line, (start, end) = self._lines[row], field.span("value")
        if line[start] not in "\"'" and (comment := re.search("  # ", line[start:end])):
            end = start + len(line[start : start + comment.start()].rstrip())
        value = line[start:end]
        if (quote := value[0]) in "\"'" and (value[-1] == quote or value.count(quote) == 1):
            value = value[1:].removesuffix(quote)
        below = self._lines[row + 1] if row + 1 < len(self._lines) else ""
        if field.re is _BLOCK_FIELD and below.strip() and _indent(below) > field.start("key"):
            fix = (
                f'Write: {line[:start].lstrip()}{quoted(value)[:-1]}\nand end its last line with ".'
            )
        else:
            fix = f"Write: {(line[:start] + quoted(value) + line[end:]).strip()}"
        place = self._source.place(row, start, end - start)
        problem = Problem(place, f"this {field['key']} {cause}", fix)
        self._draft.mask(
            row, start, Mask(end - start, value, is_guess, problem if is_guess else None)
        )
        return problem

    def _row_above(self, row: int) -> int:
        return next((at for at in range(row - 1, -1, -1) if self._lines[at].strip()), 0)

    def _key_over(self, row: int) -> re.Match[str] | None:
        """The "key: value" line whose value `row` carries on, if it does."""
        indent = _indent(self._lines[row])
        for at in range(row - 1, max(row - 200, -1), -1):
            line = self._lines[at][:_LONGEST_MENDED]
            if line.strip() and _indent(line) < indent:
                field = _BLOCK_FIELD.match(line)
                is_over = field and field.start("key") < indent and field["value"][0] not in "#&"
                return field if is_over else None
        return None

    def _is_in_text(self, row: int) -> bool:
        """Whether a line only looks like a field, being part of a longer text."""
        return (key := self._key_over(row)) is not None and key["value"][0] not in "[{"

    def _drop_item(self, row: int) -> bool:
        """Blank the list item that holds `row`, so that the other cards can still be read."""
        lines = self._lines
        if (
            first := next((at for at in range(row, -1, -1) if _ITEM.match(lines[at])), None)
        ) is None:
            return False
        indent, last = _indent(lines[first]), row + 1
        while last < len(lines) and (not lines[last].strip() or _indent(lines[last]) > indent):
            last += 1
        for at in range(first, last):
            self._draft.rewrite(at, "")
        return True


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())


def _why_unreadable(value: str, *, is_blamed: bool) -> str:
    if value[0] in "\"'":
        return "" if _WELL_QUOTED.match(value) else "has quotes or backslashes that do not pair up"
    if value[0] in "[{":
        is_prose = is_blamed and re.match(r"[\[{][^\[{\]}]*+[\]}][ :,.-]*+\w", value)
        return f"starts with {value[0]}, so it needs quotes" if is_prose else ""
    if (
        value[0] != "#"
        and _COLON.search(value.split(" #")[0])
        and not re.match(r"&\w+ +[\"'{\[]", value)
    ):
        return "holds a colon, so it needs quotes"
    if is_blamed and re.match(r"[*&!%@`,\]}]|[-?]( |$)|[|>](?![-+\d]* *(#|$))", value):
        return f"starts with {value[0]}, so it needs quotes"
    return ""
