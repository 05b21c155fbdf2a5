"""Excel's .xlsx files."""

import io
import warnings
from collections.abc import Iterator
from datetime import timedelta
from typing import Any

from openpyxl import load_workbook
from openpyxl.cell.rich_text import CellRichText
from openpyxl.utils.escape import unescape
from xlfmt import format_value

from magicnumbers.importers.tables import NO_RESULT
from magicnumbers.importers.workbooks.sheets import Cell, Run, Sheet


def read_xlsx(data: bytes) -> Iterator[Sheet]:
    # It warns of features that it would lose in saving, which we never do.
    with warnings.catch_warnings(action="ignore"):
        results: Any = load_workbook(io.BytesIO(data), data_only=True, rich_text=True)
        formulas: Any = load_workbook(io.BytesIO(data))
    for page in results.worksheets:
        sheet, typed = Sheet(page.title, page.sheet_state != "visible"), formulas[page.title]
        # The public iterators would make every empty cell up to the farthest one in use.
        for (row, column), cell in page._cells.items():
            if cell.value is not None:
                sheet.cells[row - 1, column - 1] = Cell(_runs(cell), cell.is_date)
            elif cell.data_type == "n" and typed.cell(row, column).data_type == "f":
                sheet.cells[row - 1, column - 1] = Cell([Run(NO_RESULT)])
        sheet.hidden_rows = {at - 1 for at, row in page.row_dimensions.items() if row.hidden}
        for columns in page.column_dimensions.values():
            if columns.hidden:
                sheet.hidden_columns.update(range(columns.min - 1, columns.max))
        for area in page.merged_cells.ranges:
            sheet.merged[area.min_row - 1, area.min_col - 1] = area.max_row - 1
        yield sheet


def _runs(cell: Any) -> list[Run]:
    if isinstance(value := cell.value, CellRichText):
        return [_run(str(part), getattr(part, "font", cell.font)) for part in value]
    days = value / timedelta(days=1) if isinstance(value, timedelta) else value
    return [_run(str(format_value(days, cell.number_format)), cell.font)]


def _run(text: str, font: Any) -> Run:
    script = None if font.vertAlign == "baseline" else font.vertAlign
    return Run(unescape(text), bool(font.strike), script)
