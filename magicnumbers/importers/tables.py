"""Cards from the rows of a table, whether it came from a text file or a workbook."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from magicnumbers.base.problems import Place, UsageError, did_you_mean
from magicnumbers.deck.fields import shortened
from magicnumbers.deck.loader import CARD_KEYS
from magicnumbers.importers.columns import column_at, heading_key, match_columns
from magicnumbers.importers.findings import Entry, Findings

#: How many rows that are not empty may stand above the headings.
HEADING_SEARCH = 30
#: As many as a spreadsheet can have.
_MOST_COLUMNS = 16_384

# The apostrophe that keeps a spreadsheet from running a cell as a formula.
_GUARDED = re.compile(r"'+(\s*[-=+@＝＋－＠]|[\t\r])")
_RULED_LINE = re.compile(r"[-=:+\s]*")
_TOTAL = re.compile(r"((grand |sub)?totals?|sum)( cards)?:?|", re.IGNORECASE)


@dataclass(frozen=True)
class Row:
    place: Place
    cells: Sequence[str]

    @property
    def filled(self) -> list[str]:
        return [cell.strip() for cell in self.cells if cell.strip()]


@dataclass(frozen=True)
class Headings:
    #: Which row they are, or -1 if the table has none.
    at: int
    names: Sequence[str]
    columns: dict[str, int]
    #: Whether an apostrophe may have been put before cells that look like formulas.
    is_guarded: bool = True


def find_headings(rows: Sequence[Row], mapping: Mapping[str, str]) -> Headings | None:
    """The row near the top that names a title column and the most other fields."""
    best = None
    placed = {f: at for f, name in mapping.items() if (at := column_at(name)) is not None}
    for at, row in enumerate(rows[:HEADING_SEARCH]):
        if len(row.cells) > _MOST_COLUMNS:
            continue
        named = match_columns(row.cells, mapping)
        by_place = {field: column for field, column in placed.items() if field not in named}
        named = {
            field: column for field, column in named.items() if column not in by_place.values()
        }
        # One familiar word makes headings only of the first row: "Name" may be a card's title.
        is_likely = len(named) > 1 or (at == 0 and match_columns(row.cells, {}) | named)
        if is_likely and "title" in named | by_place:
            found = Headings(at, row.cells, named | by_place)
            if best is None or len(found.columns) > len(best.columns):
                best = found
    if best is None and "title" in placed and rows:
        return Headings(-1, (), placed)
    return best


def read_table(
    rows: Sequence[Row], headings: Headings, mapping: Mapping[str, str], findings: Findings
) -> list[Entry]:
    """The entries in `rows`, none of which is empty."""
    for field, heading in mapping.items():
        if field not in headings.columns:
            fix = did_you_mean(heading, filter(None, headings.names))
            raise UsageError(f'{rows[0].place.file} has no column "{heading}". {fix}'.strip())
    for row in rows[: max(headings.at, 0)]:
        _leave_out(row, "stands above the headings", findings)
    keys = [heading_key(name) for name in headings.names]
    unused: dict[int, Row] = {}
    entries = []
    for row in rows[headings.at + 1 :]:
        if _RULED_LINE.fullmatch("".join(row.cells)) or _repeats(row, keys):
            continue
        entry = _entry(row, headings)
        said = [entry.fields.get(field, "") for field in ("type", "text", "flavor")]
        if not any(said) and _TOTAL.fullmatch(entry.fields["title"].strip()):
            _leave_out(row, "is not a card", findings)
            continue
        for at, cell in enumerate(row.cells):
            if cell.strip() and at not in headings.columns.values():
                unused.setdefault(at, row)
                entry.notes.append(f"{_name_of(at, headings)}: {cell}")
        entries.append(entry)
    for at, row in unused.items():
        name = _name_of(at, headings)
        is_named = at < len(keys) and headings.names[at].strip()
        findings.warn(
            replace(rows[headings.at].place if is_named else row.place, source=""),
            f'the column "{name}" is no field of a card, and is not printed',
            f'To use it, name its field, as in: --column "flavor={name if is_named else at + 1}"',
        )
    return entries


def _entry(row: Row, headings: Headings) -> Entry:
    # Only our own export is sure to mean the spaces round a cell. It may leave out plays_as.
    is_exact = {*headings.names, "plays_as", "stats"} == set(CARD_KEYS)
    fields = {}
    for field, at in headings.columns.items():
        cell = row.cells[at] if at < len(row.cells) else ""
        cell = cell if is_exact else cell.strip()
        fields[field] = cell[1:] if headings.is_guarded and _GUARDED.match(cell) else cell
    return Entry(row.place, fields)


def _repeats(row: Row, keys: list[str]) -> bool:
    """Whether the headings come again, as they do where two tables were joined."""
    pairs = zip(row.cells, keys, strict=False)
    is_whole = len(row.filled) == sum(map(bool, keys)) > 1
    return is_whole and all(heading_key(cell) == key for cell, key in pairs)


def _name_of(column: int, headings: Headings) -> str:
    name = headings.names[column] if column < len(headings.names) else ""
    return shortened(name) or f"column {column + 1}"


def _leave_out(row: Row, why: str, findings: Findings) -> None:
    words = " ".join(row.filled)
    findings.notes.append(words)
    findings.warn(replace(row.place, source=""), f'"{shortened(words)}" {why}, and was left out')
