"""OpenDocument's .ods files, which hold each cell's text as it is shown."""

import io
from collections.abc import Iterator
from functools import cache, partial
from itertools import product
from typing import Any

from odfdo import Document

from magicnumbers.importers.workbooks.sheets import MAX_CELLS, Cell, Run, Sheet, TooLargeError

_SPACES = {"text:s": " ", "text:tab": "\t", "text:line-break": "\n"}
_MOST_COLUMNS = 16_384
_PLAIN = Run("")


def read_ods(data: bytes) -> Iterator[Sheet]:
    document = Document(io.BytesIO(data))
    style = cache(partial(_style, document))
    for table in document.body.get_elements("table:table"):
        look = style("table", table.get_attribute("table:style-name"))
        sheet = Sheet(str(table.get_attribute("table:name")), look.get("table:display") == "false")
        column_styles = {}
        for columns, column in _spread(table.get_elements(".//table:table-column"), "columns"):
            for at in range(columns.start, min(columns.stop, _MOST_COLUMNS)):
                column_styles[at] = column.get_attribute("table:default-cell-style-name")
                sheet.hidden_columns.update([at] * _is_hidden(column))
        for rows, row in _spread(table.get_elements(".//table:table-row"), "rows"):
            row_style = row.get_attribute("table:default-cell-style-name")
            for columns, cell in _spread(row.children, "columns"):
                if not (paragraphs := cell.get_elements("text:p")):
                    continue
                if len(sheet.cells) + len(rows) * len(columns) > MAX_CELLS:
                    raise TooLargeError(sheet.name)
                name = cell.get_attribute("table:style-name") or row_style
                name = name or column_styles.get(columns.start)
                whole = _styled(_PLAIN, style("table-cell", name))
                runs = [run for p in paragraphs for run in (*_runs(p, whole, style), Run("\n"))]
                is_date = cell.get_attribute("office:value-type") in ("date", "time")
                if cell.tag == "table:table-cell":
                    sheet.cells |= dict.fromkeys(product(rows, columns), Cell(runs[:-1], is_date))
                height = int(cell.get_attribute("table:number-rows-spanned") or 1)
                sheet.merged[rows.start, columns.start] = rows.start + height - 1
                sheet.hidden_rows.update(rows if _is_hidden(row) else ())
        yield sheet


def _spread(elements: list[Any], what: str) -> Iterator[tuple[range, Any]]:
    """One element stands for a run of like rows or columns."""
    start = 0
    for element in elements:
        end = start + int(element.get_attribute(f"table:number-{what}-repeated") or 1)
        yield range(start, end), element
        start = end


def _is_hidden(element: Any) -> bool:
    return element.get_attribute("table:visibility") in ("collapse", "filter")


def _style(document: Any, family: str, name: str | None) -> dict[str, str]:
    if not name or (style := document.get_style(family, name)) is None:
        return {}
    own = {key: value for part in style.children for key, value in part.attributes.items()}
    return _style(document, family, style.get_attribute("style:parent-style-name")) | own


def _styled(run: Run, style: dict[str, str]) -> Run:
    if lines := [style[key] for key in style if key.endswith(("through-style", "through-type"))]:
        run = run._replace(is_struck="none" not in lines)
    height = style.get("style:text-position", "0%").split()[0]
    if height != "0%":
        run = run._replace(script="subscript" if height.startswith(("sub", "-")) else "superscript")
    return run


def _runs(element: Any, outer: Run, style: Any) -> Iterator[Run]:
    own = _styled(outer, style("text", element.get_attribute("text:style-name")))
    if element.tag in _SPACES:
        count = min(int(element.get_attribute("text:c") or 1), 100)
        yield own._replace(text=_SPACES[element.tag] * count)
        return
    yield own._replace(text=element.text or "")
    for child in element.children:
        yield from _runs(child, own, style)
        yield own._replace(text=child.tail or "")
