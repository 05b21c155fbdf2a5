"""CSV and its kin, with whichever separator makes sense of the headings."""

import csv
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import islice

from magicnumbers.base.problems import InputError, Place, Problem
from magicnumbers.base.reading import MAX_FILE_BYTES
from magicnumbers.importers.findings import Entry, Findings, Options
from magicnumbers.importers.strays import SEPARATORS, Strays
from magicnumbers.importers.tables import HEADING_SEARCH, Headings, Row, find_headings, read_table

_QUOTED_CELL = re.compile(r'"((?:[^"]|"")*+)"(?=\t|\n|\Z)')
_TABBED_CELL = re.compile(rf"{_QUOTED_CELL.pattern}|[^\t\n]+")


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

    def is_quoted(self, headings: Headings) -> bool:
        """Lackey and people put cells between tabs as they are. A spreadsheet adds quotes."""
        if self.separator != "\t":
            return True
        cells = list(_TABBED_CELL.finditer("\n".join(self.lines)))
        quoted = {cell[1] for cell in cells if cell[1] is not None}
        if any(re.search('["\t\n]', cell) for cell in quoted):
            return True
        # A flavor is often a saying in quotes, so only other cells show who put them there.
        rows = replace(self, has_quoting=False).rows()
        return not any(cell[1] is None and '"' in cell[0] for cell in cells) and any(
            _QUOTED_CELL.fullmatch(cell) and ("," in cell or at != headings.columns["title"])
            for row in rows
            for at, cell in enumerate(row.cells)
            if at != headings.columns.get("flavor")
        )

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


def checked_rows(
    table: Delimited, headings: Headings, options: Options, findings: Findings
) -> tuple[list[Row], Headings]:
    """All the rows, less those that are refused as damaged."""
    rows = list(replace(table, has_quoting=table.is_quoted(headings)).rows())
    headings = find_headings(rows, options.columns) or headings
    body = Strays(rows, headings, table.separator, findings).checked()
    return [*rows[: headings.at + 1], *body], headings


def read_delimited(
    table: Delimited, headings: Headings, options: Options, findings: Findings
) -> list[Entry]:
    return read_table(*checked_rows(table, headings, options, findings), options, findings)
