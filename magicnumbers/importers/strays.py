"""Finds the rows of a text table that a stray separator, quote or line break has damaged."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from magicnumbers.deck import Card
from magicnumbers.deck.fields import shortened, whole_number
from magicnumbers.importers.findings import Findings
from magicnumbers.importers.tables import Headings, Row

SEPARATORS = {",": "comma", ";": "semicolon", "\t": "tab", "|": "bar"}

_SENTENCE_END = re.compile(r"[.!?…\"”)]\s*$")
_RUNS_ON = re.compile(r"[a-z].*[ .!]|\d{3}\b.|(Then|Or|Unless|Except) ")


class Strays:
    """A text that is cut short may well compile, so a sure cut is refused and a likely one told."""

    def __init__(
        self, rows: Sequence[Row], headings: Headings, separator: str, findings: Findings
    ) -> None:
        self._body, self._headings = rows[headings.at + 1 :], headings
        self._separator, self._findings = separator, findings
        self._name = SEPARATORS.get(separator, "separator")
        self._type_at = headings.columns.get("type")
        self._types = Counter(filter(None, (r.cell(self._type_at).strip() for r in self._body)))
        self._width = len(headings.names)
        # Some programs end every row with a separator.
        self._is_padded = (
            len(self._body) > 1 and min(len(r.cells) for r in self._body) > self._width
        )

    def checked(self) -> Iterator[Row]:
        """The rows under the headings, each with any doubt about it."""
        for row in self._body:
            if self._headings.names and self._is_too_long(row):
                message = (
                    f"this row has {len(row.cells)} cells, and the headings have {self._width}"
                )
                self._refuse_cut(row, message)
            elif self._headings.are_ours:
                yield row
            elif swallowed := self._swallowed(row):
                message = f'a quote in this row runs on into the next, "{shortened(swallowed)}"'
                fix = 'Put quotes round the whole cell, and double each one inside it: "12"" wide"'
                self._findings.refuse(row.place, message, fix)
            elif self._is_rest_of_row(row):
                message = "this line looks like the rest of the row above it"
                self._findings.refuse(row.place, message, "Join the two, or delete this one.")
            else:
                yield replace(row, doubt=self._doubt(row))

    def _is_too_long(self, row: Row) -> bool:
        if any(cell.strip() for cell in row.cells[self._width :]):
            return True
        # An empty last cell can be pushed out unseen, by a text that spilt into the next column.
        text_at = self._headings.columns.get("text", self._width)
        has_spilt = row.cell(text_at).strip() and " " in row.cell(text_at + 1).strip()
        return len(row.cells) > self._width and not self._is_padded and bool(has_spilt)

    def _swallowed(self, row: Row) -> str:
        """A line inside a quoted cell that is plainly a row of its own."""
        lines = row.place.source, *self._separator.join(row.cells).split("\n")[1:]
        split = [Row(row.place, line.split(self._separator)) for line in lines]
        is_regular = all(len(each.cells) == self._width for each in split) and (
            self._width > 2 or self._separator == "\t"
        )
        for line, each in zip(lines[1:], split[1:], strict=True):
            type_ = each.cell(self._type_at).strip() if len(each.cells) > 1 else ""
            is_typed = type_ in self._types or type_.casefold() in ("thing", "action")
            # A list in a text has spaces after its commas, and a row has none.
            if is_typed or (is_regular and f"{self._separator} " not in line):
                return line
        return ""

    def _is_rest_of_row(self, row: Row) -> bool:
        if row is self._body[0] or self._type_at is None or row.cell(self._type_at).strip():
            return False
        return len(row.cells) < self._width and bool(re.match(r"[a-z].* |.* .*\.$", row.cells[0]))

    def _doubt(self, row: Row) -> str:
        for field in ("title", "text", "plays_as", "flavor"):
            if (at := self._headings.columns.get(field)) is None:
                continue
            before, after = row.cell(at), row.cell(at + 1)
            rest = after.strip()
            # In quotes, a cell is whole. A table typed with spaces has had them taken off.
            joints = (f"{before}{self._separator}{gap}{after}" for gap in ("", " "))
            is_bare = rest and any(joint in row.place.source for joint in joints)
            if not (before.strip() and is_bare) or _SENTENCE_END.search(before):
                continue
            # A deck's own type is known by being on another card too.
            is_type = at + 1 == self._type_at and (self._types[rest] > 1 or Card("", rest).kind)
            if whole_number(rest) is not None or is_type:
                continue
            cut = f'a {self._name} may have cut "{shortened(rest, 40)}" off its {field}'
            is_spaced = before.endswith(" ") or not self._has_tight_separator(row)
            if after.startswith(" ") and not is_spaced and self._separator in ",;":
                self._refuse_cut(row, cut.replace("may have ", ""))
            elif field in ("text", "plays_as") and (
                _RUNS_ON.match(rest)
                or (is_spaced and self._separator == "," and rest.endswith("."))
            ):
                return cut
        return ""

    def _has_tight_separator(self, row: Row) -> bool:
        return re.search(rf"{re.escape(self._separator)}\w", row.place.source) is not None

    def _refuse_cut(self, row: Row, message: str) -> None:
        fix = f"Put quotes round any cell that holds a {self._name}."
        if self._separator == "\t":
            fix = "Replace the tab inside its text with a space."
        self._findings.refuse(row.place, message, fix)
