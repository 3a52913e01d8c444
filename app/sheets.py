"""The one writer of tables. Text stays text, whatever it starts with."""

import csv
import io
import math
from collections.abc import Iterable
from typing import Literal

import xlsxwriter

Format = Literal["csv", "xlsx"]

MEDIA_TYPES: dict[Format, str] = {
    "csv": "text/csv",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}
FORMULA_MARKS = ("=", "+", "-", "@", "\t", "\r")


def write_table(rows: Iterable[Iterable[object]], file_format: Format) -> bytes:
    """The first row is the header. None, NaN and infinities leave their cells empty."""
    cells = ([None if _is_void(cell) else cell for cell in row] for row in rows)
    return _xlsx(cells) if file_format == "xlsx" else _csv(cells)


def _is_void(cell: object) -> bool:
    return isinstance(cell, float) and not math.isfinite(cell)


def _csv(rows: Iterable[list[object]]) -> bytes:
    """With a byte-order mark, by which Excel knows UTF-8."""
    text = io.StringIO()
    csv.writer(text).writerows(map(_inert, row) for row in rows)
    return text.getvalue().encode("utf-8-sig")


def _inert(cell: object) -> object:
    """An apostrophe keeps a spreadsheet from running text as a formula. A lone dash is none."""
    is_formula = isinstance(cell, str) and cell.startswith(FORMULA_MARKS) and cell != "-"
    return f"'{cell}" if is_formula else cell


def _xlsx(rows: Iterable[list[object]]) -> bytes:
    file = io.BytesIO()
    with xlsxwriter.Workbook(file, {"in_memory": True}) as book:
        sheet, bold = book.add_worksheet(), book.add_format({"bold": True})
        for r, row in enumerate(rows):
            style = None if r else bold
            for c, cell in enumerate(row):
                if isinstance(cell, int | float):
                    sheet.write(r, c, cell, style)
                elif cell is not None:  # `write` takes {=…} for a formula under any option
                    sheet.write_string(r, c, str(cell), style)
        sheet.freeze_panes(1, 0)
        sheet.autofit()
    return file.getvalue()
