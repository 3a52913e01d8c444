"""Leading zeros that a workbook shows through a number format such as 000000.

Calamine gives a cell's value and not its format, so the formats are read from the file's XML.
"""

import io
import re
import zipfile
from dataclasses import replace
from xml.etree.ElementTree import ParseError, fromstring

from app.tables import Row, Table

_CELL = re.compile(rb"<(?:\w+:)?c\s([^<>]*)>\s*<(?:\w+:)?[vf][\s>]")
_ATTRIBUTE = re.compile(rb"""(\w+)=["']([^"']*)""")


def with_shown_zeros(table: Table, workbook: bytes) -> Table:
    """Give it a workbook that `read_table` has accepted, and whose size is therefore known."""
    try:
        with zipfile.ZipFile(io.BytesIO(workbook)) as archive:
            widths = _padded_cells(archive, table.sheet)
    except (KeyError, StopIteration, ParseError, ValueError):
        return table  # it has no styles that can be read, so there are no zeros to restore
    rows = [
        Row(
            number,
            [
                c.zfill(widths.get((number, n), 0)) if c.isdigit() else c
                for n, c in enumerate(cells)
            ],
        )
        for number, cells in table.rows
    ]
    return replace(table, rows=rows)


def _padded_cells(archive: zipfile.ZipFile, sheet: str | None) -> dict[tuple[int, int], int]:
    """The digits shown, by row (from 1) and column (from 0)."""
    styles = fromstring(archive.read("xl/styles.xml"))
    codes = {f.get("numFmtId"): f.get("formatCode", "") for f in styles.iterfind("{*}numFmts/*")}
    shown = [codes.get(style.get("numFmtId"), "") for style in styles.iterfind("{*}cellXfs/*")]
    digits = {n: len(code) for n, code in enumerate(shown) if re.fullmatch("0{2,30}", code)}
    widths = {}
    for cell in _CELL.finditer(archive.read(_part_of(archive, sheet)) if digits else b""):
        attributes = dict(_ATTRIBUTE.findall(cell[1]))
        where = re.fullmatch(rb"([A-Z]{1,3})(\d+)", attributes.get(b"r", b""))
        width = digits.get(int(attributes.get(b"s", 0)))
        if where and width and attributes.get(b"t", b"n") == b"n":
            column = sum((c - 64) * 26**i for i, c in enumerate(reversed(where[1])))
            widths[int(where[2]), column - 1] = width
    return widths


def _part_of(archive: zipfile.ZipFile, sheet: str | None) -> str:
    sheets = fromstring(archive.read("xl/workbook.xml")).iterfind("{*}sheets/*")
    entry = next(each for each in sheets if each.get("name") == sheet)
    key = next(value for name, value in entry.items() if name.endswith("}id"))
    links = fromstring(archive.read("xl/_rels/workbook.xml.rels"))
    target = next(link.attrib["Target"] for link in links if link.get("Id") == key)
    return target[1:] if target.startswith("/") else f"xl/{target}"
