"""Excel and OpenDocument workbooks."""

import datetime
import io
import re
import zipfile
import zlib
from collections.abc import Iterator

from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook, SheetVisibleEnum

from magicnumbers.base.problems import InputError, Place, Problem, UsageError, did_you_mean
from magicnumbers.deck import Card
from magicnumbers.deck.fields import shortened
from magicnumbers.importers.findings import Entry, Findings, Options
from magicnumbers.importers.tables import Row, find_headings, read_table

_MAX_UNPACKED_BYTES = 100 * 1024 * 1024
_MAX_CELLS = 5_000_000

_FILLED_CELL = re.compile(rb'<(?:\w+:)?c\b[^<>]*?\br="([A-Z]{1,3})(\d{1,9})"[^<>]*(?<!/)>')
_ODS_PART = re.compile(rb"<table:(?:covered-)?table(-row|-cell)?(?=[\s/>])[^<>]*>")
_ODS_REPEATED = re.compile(rb'-repeated="(\d{1,18})')
_NO_RESULT = re.compile(rb'<c r="(\w+)"[^<>]*><f>[^<]*</f>(?:<v ?/>|<v></v>)?</c>')
_ERROR_CELL = re.compile(rb'<c r="(\w+)"[^<>]*\bt="e"')


def read_workbook(name: str, data: bytes, options: Options, findings: Findings) -> list[Entry]:
    """The cards on every sheet that has headings, or on the one that was asked for."""
    try:
        if data.startswith(b"PK"):
            _inspect(name, data, findings)
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        sheets = {
            title: list(_rows(name, book.get_sheet_by_name(title), findings))
            for title in _chosen_sheets(name, book, options.sheet, findings)
        }
    except (
        CalamineError,
        zipfile.BadZipFile,
        zlib.error,
        OSError,
        RuntimeError,
        ValueError,
        EOFError,
    ) as error:
        raise UsageError(
            f"Cannot read {name}: it is not a workbook, or is damaged or has a password. "
            "Save it again as .xlsx, .ods or .csv."
        ) from error
    entries = []
    for title, rows in sheets.items():
        if headings := find_headings(rows, options.columns):
            found = read_table(rows, headings, options.columns, findings)
            if kind := Card("", title).kind:  # A sheet called Things needs no type column.
                for entry in found:
                    entry.fields["type"] = entry.fields.get("type") or kind
            entries += found
        elif rows:
            message = f'the sheet "{title}" has no column of titles, and was left out'
            findings.warn(rows[0].place, message, 'Name its columns with --column "title=HEADING".')
    return entries


def _chosen_sheets(
    name: str, book: CalamineWorkbook, wanted: str | None, findings: Findings
) -> list[str]:
    if wanted is not None:
        if chosen := [title for title in book.sheet_names if title.casefold() == wanted.casefold()]:
            return chosen
        raise UsageError(
            f'{name} has no sheet "{wanted}". {did_you_mean(wanted, book.sheet_names)}'
        )
    hidden = [s.name for s in book.sheets_metadata if s.visible != SheetVisibleEnum.Visible]
    for title in hidden:
        message = f'the sheet "{title}" is hidden, and was left out'
        findings.warn(Place(name), message, f'To import it, add --sheet "{title}".')
    return [title for title in book.sheet_names if title not in hidden]


def _rows(name: str, sheet: CalamineSheet, findings: Findings) -> Iterator[Row]:
    grid = sheet.to_python(skip_empty_area=False)
    # A cell merged downwards, such as one type beside several cards, belongs to each of its rows.
    for (top, left), (bottom, _) in sheet.merged_cell_ranges or ():
        for cells in grid[top + 1 : bottom + 1]:
            if left < len(cells) and any(cell != "" for cell in cells):
                cells[left] = grid[top][left]
    for at, cells in enumerate(grid, 1):
        if not any(str(cell).strip() for cell in cells):
            continue
        texts = [_text(cell) for cell in cells]
        place = Place(f"{name}[{sheet.name}]", at)
        for cell, text in zip(cells, texts, strict=True):
            if isinstance(cell, datetime.date | datetime.time | datetime.timedelta):
                fix = "If that is not what you typed, format the cell as text and type it again."
                findings.warn(place, f'the date or time here reads as "{shortened(text)}"', fix)
        yield Row(place, texts)


def _text(cell: object) -> str:
    if isinstance(cell, bool):
        return str(cell).upper()
    if isinstance(cell, float):
        return f"{cell:.15g}"
    if isinstance(cell, datetime.time) and not cell.second:
        return f"{cell.hour}:{cell.minute:02}"
    return str(cell).replace("_x000D_", "\r").replace("\r\n", "\n").replace("\r", "\n")


def _inspect(name: str, data: bytes, findings: Findings) -> None:
    """Refuse a workbook that would fill the memory, and find the cells that would read as empty."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if sum(part.file_size for part in archive.infolist()) > _MAX_UNPACKED_BYTES:
            raise _too_large(name, "unpacks to more than 100 MB")
        for part in archive.namelist():
            if part == "content.xml" and _spread(archive.read(part)) > _MAX_CELLS:
                raise _too_large(name, f"spreads over more than {_MAX_CELLS:,} cells")
            if not (part.startswith("xl/worksheets/") and part.endswith(".xml")):
                continue
            sheet = archive.read(part)
            cells = _FILLED_CELL.findall(sheet)
            letters = max((cell[0] for cell in cells), key=lambda c: (len(c), c), default=b"")
            width = sum((letter - 64) * 26**at for at, letter in enumerate(reversed(letters)))
            if width * (height := max((int(cell[1]) for cell in cells), default=0)) > _MAX_CELLS:
                raise _too_large(name, f"reaches as far as the cell {letters.decode()}{height}")
            for cell in [*_NO_RESULT.findall(sheet), *_ERROR_CELL.findall(sheet)][:20]:
                message = f"the formula in the cell {cell.decode()} has no result, so it is empty"
                findings.warn(Place(name), message, "Mend it in a spreadsheet program, and save.")


def _spread(content: bytes) -> int:
    """The most cells that a sheet of an .ods file covers, its repeated rows and cells counted."""
    most = rows = columns = width = 0
    for part in _ODS_PART.finditer(content):
        repeated = _ODS_REPEATED.search(part[0])
        times = int(repeated[1]) if repeated else 1
        if part[1] is None:
            rows = width = 0
        elif part[1] == b"-row":
            rows, columns = rows + times, 0
        else:
            columns += times
            if b"value" in part[0]:
                width = max(width, columns)
                most = max(most, rows * width)
    return most


def _too_large(name: str, how: str) -> InputError:
    fix = "Copy the cards alone to a new workbook, or save them as CSV."
    return InputError([Problem(Place(name), f"this workbook {how}", fix)])
