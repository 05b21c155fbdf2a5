"""CSV and its kin, with whichever separator makes sense of the headings."""

import csv
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import islice

from magicnumbers.base.problems import InputError, Place, Problem
from magicnumbers.base.reading import MAX_FILE_BYTES
from magicnumbers.importers.findings import Entry, Findings
from magicnumbers.importers.tables import HEADING_SEARCH, Headings, Row, find_headings, read_table

SEPARATORS = {",": "comma", ";": "semicolon", "\t": "tab", "|": "bar"}


@dataclass(frozen=True)
class Delimited:
    """A text file, and one way to cut it into cells."""

    name: str
    lines: list[str]
    separator: str
    has_quoting: bool = True
    #: Whether a space follows each separator, as when people type a table.
    is_spaced: bool = False

    def rows(self) -> Iterator[Row]:
        """The rows that are not empty. Raises InputError where quotes do not pair up."""
        csv.field_size_limit(max(csv.field_size_limit(), MAX_FILE_BYTES))
        reader = csv.reader(
            (line + "\n" for line in self.lines),
            delimiter=self.separator,
            quoting=csv.QUOTE_MINIMAL if self.has_quoting else csv.QUOTE_NONE,
            skipinitialspace=self.is_spaced,
            strict=True,
        )
        done = 0
        try:
            for cells in reader:
                if "".join(cells).strip():
                    yield Row(self._place(done), cells)
                done = reader.line_num
        except csv.Error as error:
            message = "the quotes in this row do not pair up"
            fix = 'Put quotes round the whole cell, and double each one inside it: "Say ""hi""."'
            raise InputError([Problem(self._place(done), message, fix)]) from error

    def top(self) -> list[Row]:
        rows: list[Row] = []
        with suppress(InputError):
            rows.extend(islice(self.rows(), HEADING_SEARCH))
        return rows

    def _place(self, row: int) -> Place:
        return Place(self.name, row + 1, 1, len(self.lines[row]), self.lines[row])


def find_table(
    name: str, text: str, mapping: Mapping[str, str]
) -> tuple[Delimited, Headings] | None:
    lines, separators = text.split("\n"), list(SEPARATORS)
    if declared := re.fullmatch(r'"?sep=(.)"?[,;\s]*', lines[0], re.IGNORECASE):
        lines[0], separators = "", [declared[1]] if declared[1] != '"' else separators
    ways = [Delimited(name, lines, separator) for separator in separators]
    ways.append(Delimited(name, lines, "\t", has_quoting=False))
    found = [(way, headings) for way in ways if (headings := find_headings(way.top(), mapping))]
    if not found:
        return None
    table, headings = max(found, key=lambda way: (len(way[1].columns), len(way[0].top()[0].cells)))
    is_spaced = len(headings.names) > 1 and all(
        cell[:1] == " " for cell in headings.names[1:] if cell
    )
    return replace(table, is_spaced=is_spaced and any(headings.names[1:])), headings


def read_delimited(
    table: Delimited, headings: Headings, mapping: Mapping[str, str], findings: Findings
) -> list[Entry]:
    try:
        rows = list(table.rows())
    except InputError:
        if table.separator != "\t":
            raise
        # Many programs write tab-separated cells as they are, quotes and all.
        rows = list(replace(table, has_quoting=False).rows())
    headings = find_headings(rows, mapping) or headings
    for row in rows[headings.at + 1 :] if headings.names else ():
        separator = SEPARATORS.get(table.separator, "separator")
        # Reading on would cut a text short, and the short text might well compile.
        if any(cell.strip() for cell in row.cells[len(headings.names) :]):
            findings.refuse(
                row.place,
                f"this row has {len(row.cells)} cells, and the headings have {len(headings.names)}",
                f"Put quotes round any cell that holds a {separator}.",
            )
    return read_table(rows, headings, mapping, findings)
