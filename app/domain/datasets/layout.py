"""Finding the data in a table: under any titles, above any notes, with a header or without."""

from collections import Counter
from dataclasses import dataclass

from app.domain.datasets.columns import MISSING, TextColumn, folded, is_word
from app.domain.datasets.numerals import readings
from app.refusal import Refusal
from app.tables import Row

MAX_TITLES = 30
SAMPLE = 200  # rows that are looked at to tell a header from data
_SUMMARIES = {"total", "totals", "totales", "sum", "suma", "average", "mean", "promedio", "media"}


@dataclass(frozen=True)
class Layout:
    columns: list[TextColumn]
    has_header: bool
    skipped: list[Row]  # titles, comments, totals and notes


def find_layout(all_rows: list[Row], has_header: bool | None) -> Layout:
    width = _usual_width(all_rows)
    rows = [row for row in all_rows if not _is_comment(row, width) and not _is_void(row)]
    lower_half = rows[len(rows) // 2 :]
    used = [c for c in range(width) if any(_cell(row, c) for row in lower_half)]
    while len(rows) > 2 and _is_footer(rows[-1], rows[-2], len(used)):
        rows.pop()
    rows = rows[_first_row(rows, used, width) :]
    if not rows:
        raise Refusal("The file has no rows of data.")

    if has_header is None:
        has_header = _is_header(rows[0], rows[1:], used)
    if has_header is None:
        raise Refusal(
            "Row %(row)s could be a header or data. Say whether the file has a header.",
            row=rows[0].number,
        )
    header = rows[0] if has_header else Row(0, [])
    body = [row for row in rows if row.cells != header.cells]  # joined files repeat the header
    if not body:
        raise Refusal("The file has no rows of data.")
    if has_header and len(header.cells) == width - 1 and _has_row_names(body):
        header = Row(header.number, ["", *header.cells])  # R gives its row names no heading
    if has_header:
        width = len(header.cells)
    needed = max((c + 1 for c, name in enumerate(header.cells) if name), default=width)
    _check_widths(body, needed, width)

    numbers = [row.number for row in body]
    columns: list[TextColumn] = []
    for c in range(width):
        cells = [None if (cell := _cell(row, c)) in MISSING else cell for row in body]
        if (name := " ".join(_cell(header, c).split())) or any(cells):
            column = TextColumn(name or f"A{len(columns) + 1}", cells, numbers)
            if has_header and not name and not columns and len(column.counts) == len(body):
                column.declared_type = "ignore"  # the row labels that pandas and R write
            columns.append(column)
    taken = {header.number, *numbers}
    return Layout(columns, has_header, [row for row in all_rows if row.number not in taken])


def _cell(row: Row, column: int) -> str:
    return row.cells[column] if column < len(row.cells) else ""


def _filled(row: Row) -> list[str]:
    return [cell for cell in row.cells if cell]


def _usual_width(rows: list[Row]) -> int:
    widths = Counter(len(row.cells) for row in rows if len(row.cells) > 1)
    return max(widths, key=lambda width: (widths[width], width), default=1)


def _is_comment(row: Row, width: int) -> bool:
    is_marked = row.cells[0].startswith(("#", "%", "//"))
    return is_marked and (len(row.cells) != width or len(_filled(row)) == 1 < width)


def _is_void(row: Row) -> bool:
    """A ruled line, or a row in which every value is missing."""
    return all(cell in MISSING or not cell.strip("-–—=_") for cell in row.cells)


def _is_footer(row: Row, previous: Row, columns: int) -> bool:
    first, *others = _filled(row)
    if folded(first).rstrip(":") in _SUMMARIES and first not in previous.cells:
        return not any(map(is_word, others))
    is_apart = row.number > previous.number + 1 or columns > 2 or len(row.cells) == 1
    return not others and columns > 1 and is_apart and is_word(first)


def _first_row(rows: list[Row], used: list[int], width: int) -> int:
    """The first row that is wide enough, or a fuller one further down if that is a header."""
    # A first cell such as "Date:" is a caption, however many cells follow it.
    top = [(i, row) for i, row in enumerate(rows[:MAX_TITLES]) if _filled(row)[0][-1] != ":"]
    for i, row in top:
        fits = len(row.cells) <= width or not any(row.cells[width:])
        is_full = len(_filled(row)) >= min(2, len(used)) and all(_cell(row, c) for c in used[1:])
        if fits and is_full:
            if _is_header(row, rows[i + 1 :], used):
                return i
            break
    return next((i for i, row in top if len(_filled(row)) > 1 or not is_word(_filled(row)[0])), 0)


def _is_header(row: Row, rest: list[Row], used: list[int]) -> bool | None:
    """None when it cannot be told."""
    rest = [other for other in rest[:SAMPLE] if other.cells != row.cells] or rest[:SAMPLE]
    if not rest:
        return all(map(is_word, _filled(row)))
    # A heading is a word over numbers, or a value that a column of categories never repeats.
    over_numbers, is_new = [], []
    for c in used:
        below = [cell for other in rest if (cell := _cell(other, c)) not in MISSING]
        if not (cell := _cell(row, c)):
            continue
        if 2 * sum(bool(readings(other)) for other in below) > len(below):
            over_numbers.append(is_word(cell))
        elif len(seen := set(map(folded, below))) < len(below) or len(rest) < 4:
            is_new.append(cell not in MISSING and folded(cell) not in seen)

    named = sum(over_numbers) / len(over_numbers) if over_numbers else 0
    if named == 1 or (named >= 0.5 and all(is_new)):
        return True
    counting = [str(n) for n in range(len(used) + 1)]
    if len(used) > 2 and _filled(row) in (counting[1:], counting[:-1]):  # perhaps numbered columns
        return None
    if is_new and all(is_new):
        return (None if len(rest) >= 4 else False) if over_numbers else True
    if over_numbers:
        return False
    return None if 2 * sum(is_new) > len(is_new) or not is_new else False


def _has_row_names(body: list[Row]) -> bool:
    names = [row.cells[0] for row in body]
    is_count = names == [str(n + 1) for n in range(len(names))]
    return is_count or (len(set(names)) == len(names) and all(map(is_word, names)))


def _check_widths(rows: list[Row], needed: int, width: int) -> None:
    """A row with more or fewer cells has usually shifted, as when a decimal comma cuts a number."""
    for row in rows:
        if len(row.cells) < needed or any(row.cells[width:]):
            raise Refusal(
                "Row %(row)s has %(found)s cells where the table has %(expected)s columns. "
                "Look for a separator too many or too few, up to column %(column)s.",
                row=row.number,
                found=len(row.cells),
                expected=width,
                column=min(len(row.cells), width) + 1,
            )
