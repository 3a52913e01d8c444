"""Numbers as tables hold them. Unlike a typed answer, `1.234` in a cell may well be 1234."""

import re
from collections.abc import Iterable
from typing import Literal

Mark = Literal[".", ","]
# The value of a cell if the decimal mark is a point, and if it is a comma. One may be absent.
Readings = dict[Mark, float]

LARGEST = 1e100  # so that squares and ranges stay finite

_SIGNS = str.maketrans("−–\u00a0\u202f\u2009’", "--   '")
_AROUND = re.compile(r"([-+]?)(?:(?:US|R)?[$€£]|S/\.?)? ?([-+]?[\d.,][\d.,' eE+-]*?) ?([%$€£]?)")


def _numeral(mark: str, group: str) -> re.Pattern[str]:
    whole = rf"[1-9]\d{{0,2}}(?:[{group} ']\d{{3}})+|\d+"
    return re.compile(rf"[-+]?(?:(?:{whole})(?:[{mark}]\d*)?|[{mark}]\d+)(?:[eE][-+]?\d+)?")


_NUMERALS: dict[Mark, re.Pattern[str]] = {".": _numeral(".", ","), ",": _numeral(",", ".")}
_PLAIN = {".": str.maketrans("", "", ", '"), ",": str.maketrans(",", ".", ". '")}


def readings(cell: str) -> Readings:
    """Empty if the cell is not a number. A currency sign is dropped, and 25% is 0.25."""
    parts = _AROUND.fullmatch(cell.translate(_SIGNS)) if len(cell) < 100 else None
    if parts is None:
        return {}
    numeral, divisor = parts[1] + parts[2], 100 if parts[3] == "%" else 1
    return {
        mark: float(numeral.translate(_PLAIN[mark])) / divisor
        for mark, pattern in _NUMERALS.items()
        if pattern.fullmatch(numeral)
    }


def marks_shown(cells: Iterable[Readings]) -> set[Mark]:
    """The decimal marks of the cells that can be read only one way."""
    return {mark for cell in cells if len(cell) == 1 for mark in cell}


def value(cell: Readings, mark: Mark | None) -> float | None:
    """None if it depends on the decimal mark, and that is not known."""
    if mark in cell:
        return cell[mark]
    values = set(cell.values())
    return values.pop() if len(values) == 1 else None
