"""Numbers as tables hold them. Unlike a typed answer, `1.234` in a cell may well be 1234."""

import re
from collections.abc import Collection
from typing import Literal

Mark = Literal[".", ","]
# The value of a cell if the decimal mark is a point, and if it is a comma. One may be None.
Readings = tuple[float | None, float | None]

LARGEST = 1e100  # so that squares and ranges stay finite

_SIGNS = str.maketrans("−–\u00a0\u202f\u2009’", "--   '")
_AROUND = re.compile(r"([-+]?)(?:(?:US|R)?[$€£]|S/\.?)? ?([-+]?[\d.,][\d.,' eE+-]*?) ?([%$€£]?)")
_PLAIN = re.compile(r"-?[0-9]+(\.(?:[0-9]{1,2}|[0-9]{4,}))?")  # most cells, and quick to read


def _numeral(mark: str, group: str) -> re.Pattern[str]:
    whole = rf"[1-9]\d{{0,2}}(?:[{group} ']\d{{3}})+|\d+"
    return re.compile(rf"[-+]?(?:(?:{whole})(?:[{mark}]\d*)?|[{mark}]\d+)(?:[eE][-+]?\d+)?")


_WITH_POINT = _numeral(".", ","), str.maketrans("", "", ", '")
_WITH_COMMA = _numeral(",", "."), str.maketrans(",", ".", ". '")


def readings(cell: str) -> Readings | None:
    """None if the cell is not a number. A currency sign is dropped, and 25% is 0.25."""
    if plain := _PLAIN.fullmatch(cell):
        number = float(cell)
        return number, None if plain[1] else number
    parts = _AROUND.fullmatch(cell.translate(_SIGNS)) if len(cell) < 100 else None
    if parts is None:
        return None
    numeral, divisor = parts[1] + parts[2], 100 if parts[3] == "%" else 1
    point, comma = (
        float(numeral.translate(ungrouped)) / divisor if pattern.fullmatch(numeral) else None
        for pattern, ungrouped in (_WITH_POINT, _WITH_COMMA)
    )
    return None if point is None and comma is None else (point, comma)


def marks_shown(cells: Collection[Readings]) -> set[Mark]:
    """The decimal marks of the cells that can be read only one way."""
    marks: set[Mark] = set()
    if any(comma is None for _, comma in cells):
        marks.add(".")
    if any(point is None for point, _ in cells):
        marks.add(",")
    return marks


def value(cell: Readings, mark: Mark | None) -> float | None:
    """None if it depends on the decimal mark, and that is not known."""
    point, comma = cell
    if point is None or comma is None:
        return comma if point is None else point
    if mark is None and point != comma:
        return None
    return comma if mark == "," else point
