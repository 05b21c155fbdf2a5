"""Excel's old .xls files."""

import io
from collections.abc import Iterator
from itertools import pairwise
from typing import Any

import xlrd
from xlfmt import format_value

from magicnumbers.importers.scripts import Script
from magicnumbers.importers.workbooks.sheets import Cell, Run, Sheet

_SCRIPTS: dict[int, Script] = {1: "superscript", 2: "subscript"}


def read_xls(data: bytes) -> Iterator[Sheet]:
    book: Any = xlrd.open_workbook(
        file_contents=data, formatting_info=True, ragged_rows=True, logfile=io.StringIO()
    )
    for page in book.sheets():
        sheet = Sheet(page.name, bool(page.visibility))
        for row in range(page.nrows):
            for column, cell in enumerate(page.row(row)):
                if cell.value != "":
                    runs = _runs(book, cell, page.rich_text_runlist_map.get((row, column), ()))
                    sheet.cells[row, column] = Cell(runs, cell.ctype == xlrd.XL_CELL_DATE)
        sheet.hidden_rows = {at for at, row in page.rowinfo_map.items() if row.hidden}
        sheet.hidden_columns = {at for at, column in page.colinfo_map.items() if column.hidden}
        sheet.merged = {(top, left): below - 1 for top, below, left, _ in page.merged_cells}
        yield sheet


def _runs(book: Any, cell: Any, font_changes: list[tuple[int, int]]) -> list[Run]:
    style = book.xf_list[cell.xf_index]
    if cell.ctype == xlrd.XL_CELL_ERROR:
        return [Run(xlrd.error_text_from_code[cell.value])]
    value = bool(cell.value) if cell.ctype == xlrd.XL_CELL_BOOLEAN else cell.value
    pattern = book.format_map[style.format_key].format_str or "General"
    text = str(value if font_changes else format_value(value, pattern, date1904=book.datemode == 1))
    changes = [(0, style.font_index), *font_changes, (len(text), 0)]
    fonts = ((text[start:end], book.font_list[at]) for (start, at), (end, _) in pairwise(changes))
    return [Run(part, bool(font.struck_out), _SCRIPTS.get(font.escapement)) for part, font in fonts]
