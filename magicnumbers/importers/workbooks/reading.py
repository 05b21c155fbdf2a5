"""Cards from a workbook's sheets. What is hidden or struck out is left out, and listed."""

import io
import zipfile
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from magicnumbers.base.problems import InputError, Place, Problem, UsageError, did_you_mean
from magicnumbers.deck import Card
from magicnumbers.deck.fields import shortened
from magicnumbers.importers.columns import column_letters
from magicnumbers.importers.findings import Entry, Findings, Options
from magicnumbers.importers.tables import Headings, Row, find_headings, read_table
from magicnumbers.importers.workbooks.sheets import MAX_CELLS, Cell, Sheet, TooLargeError

_MAX_UNPACKED_BYTES = 100 * 1024 * 1024

#: A sheet's cells by row, then by column.
_Grid = dict[int, dict[int, Cell]]


def read_workbook(name: str, data: bytes, options: Options, findings: Findings) -> list[Entry]:
    """The cards on every sheet that has headings, or on the one that was asked for."""
    try:
        sheets = list(_chosen(name, _sheets(name, data), options.sheet, findings))
        return [entry for sheet in sheets for entry in _read_sheet(name, sheet, options, findings)]
    except TooLargeError as error:
        raise _too_large(name, f'has more than {MAX_CELLS:,} cells in "{error}"') from error


def _sheets(name: str, data: bytes) -> list[Sheet]:
    try:
        if not data.startswith(b"PK"):
            from magicnumbers.importers.workbooks.xls import read_xls

            return list(read_xls(data))
        archive = zipfile.ZipFile(io.BytesIO(data))
        if sum(part.file_size for part in archive.infolist()) > _MAX_UNPACKED_BYTES:
            raise _too_large(name, "unpacks to more than 100 MB")
        if "content.xml" in archive.namelist():
            from magicnumbers.importers.workbooks.ods import read_ods

            return list(read_ods(data))
        from magicnumbers.importers.workbooks.xlsx import read_xlsx

        return list(read_xlsx(data))
    except (InputError, TooLargeError, ImportError):
        raise
    except Exception as error:  # These libraries raise nearly anything at a damaged file.
        raise UsageError(
            f"Cannot read {name}: it is not a workbook, or is damaged or has a password. "
            "Save it again as .xlsx, .ods or .csv."
        ) from error


def _chosen(
    name: str, sheets: list[Sheet], wanted: str | None, findings: Findings
) -> Iterator[Sheet]:
    titles = [sheet.name for sheet in sheets]
    if wanted is not None and wanted.casefold() not in map(str.casefold, titles):
        raise UsageError(f'{name} has no sheet "{wanted}". {did_you_mean(wanted, titles)}')
    for sheet in sheets:
        if wanted is None and sheet.is_hidden:
            message = f'the sheet "{sheet.name}" is hidden, and was left out'
            findings.warn(Place(name), message, f'To import it, add --sheet "{sheet.name}".')
        elif wanted is None or wanted.casefold() == sheet.name.casefold():
            yield sheet


def _read_sheet(name: str, sheet: Sheet, options: Options, findings: Findings) -> list[Entry]:
    grid, file = _grid(sheet), f"{name}[{sheet.name}]"
    rows = []
    for at, cells in sorted(grid.items()):
        texts = [cells[c].text if c in cells else "" for c in range(max(cells) + 1)]
        row = Row(Place(file, at + 1), texts)
        if at in sheet.hidden_rows:
            findings.leave_out(row.place, _words(cells), "is in a hidden row")
        elif not row.filled:
            findings.leave_out(row.place, _words(cells), "is struck out")
        else:
            rows.append(row)
    if (headings := find_headings(rows, options.columns, sheet.hidden_columns)) is None:
        if rows:
            message = f'the sheet "{sheet.name}" has no column of titles, and was left out'
            findings.warn(rows[0].place, message, 'Name its columns with --column "title=HEADING".')
        return []
    top = rows[: headings.at + 1]
    body = [_live(row, grid[row.place.line - 1], headings, findings) for row in rows[len(top) :]]
    entries = read_table([*top, *filter(None, body)], headings, options, findings)
    if kind := Card("", sheet.name).kind:  # A sheet called Things needs no type column.
        for entry in entries:
            entry.fields["type"] = entry.fields.get("type") or kind
    return entries


def _grid(sheet: Sheet) -> _Grid:
    grid: _Grid = defaultdict(dict)
    for (row, column), cell in sheet.cells.items():
        if cell.text.strip() or cell.struck:
            grid[row][column] = cell
    if sum(max(cells) + 1 for cells in grid.values()) > MAX_CELLS:
        raise TooLargeError(sheet.name)
    # A cell merged downwards, such as one type beside several cards, belongs to each of its rows.
    for (top, left), bottom in sheet.merged.items():
        if bottom > top and (shared := sheet.cells.get((top, left))):
            for row in grid.keys() & range(top + 1, min(bottom, max(grid, default=0)) + 1):
                grid[row][left] = shared
    return grid


def _live(row: Row, cells: dict[int, Cell], headings: Headings, findings: Findings) -> Row | None:
    """The row, unless its title is struck out, which is how people withdraw a card."""
    title = cells.get(headings.columns["title"])
    if title and title.struck and not title.text.strip():
        findings.leave_out(row.place, _words(cells), "is struck out")
        return None
    for at, cell in cells.items():
        place, name = replace(row.place, column=at + 1), f"{column_letters(at)}{row.place.line}"
        if cell.struck:
            findings.leave_out(place, cell.struck, f"is struck out in the cell {name}")
        if cell.is_date and at in headings.columns.values():
            fix = "If that is not what you typed, format the cell as text and type it again."
            message = f'the cell {name} is a date or time, and shows "{shortened(cell.text)}"'
            findings.warn(place, message, fix)
    return row


def _words(cells: dict[int, Cell]) -> str:
    return " ".join("".join(run.text for run in cells[at].runs) for at in sorted(cells))


def _too_large(name: str, how: str) -> InputError:
    fix = "Copy the cards alone to a new workbook, or save them as CSV."
    return InputError([Problem(Place(name), f"this workbook {how}", fix)])
