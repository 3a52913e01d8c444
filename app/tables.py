"""The one reader of tables: CSV, XLSX and space-separated files become rows of text."""

import csv
import io
import re
import unicodedata
import zipfile
import zlib
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import date
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple

import charset_normalizer
from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

from app.refusal import Refusal

_ENCODINGS = ["utf_8", "utf_16", "cp1252"]
_DELIMITERS = "\t;|,"  # in a tie the comma loses, since it may be a decimal mark
_NUMBER = re.compile(r"[-+−]?\d*[.,]?\d+(?:[eE][-+]?\d+)?")
_INVISIBLE = re.compile("[\u200b\u200e\u200f\u2060\ufeff\x1a]")
_FILLED_CELL = re.compile(rb"""\sr=["']([A-Z]{1,3})(\d{1,9})["'][^<>]*(?<!/)>""")
_END = "\0end"


@dataclass(frozen=True)
class Limits:
    megabytes: int = 20
    rows: int = 100_000
    columns: int = 5_000
    cells: int = 2_000_000
    unzipped_bytes: int = 100 * 2**20

    @property
    def size(self) -> int:
        return self.megabytes * 2**20

    def check_size(self, size: int) -> None:
        if size > self.size:
            raise Refusal(
                "The file is larger than the limit of %(limit)s MB.", limit=self.megabytes
            )

    def check_shape(self, rows: int, columns: int) -> None:
        if rows > self.rows or columns > self.columns or rows * columns > self.cells:
            raise self.too_large()

    def too_large(self) -> Refusal:
        return Refusal(
            "The table is too large: the limits are %(rows)s rows, %(columns)s columns and "
            "%(cells)s cells.",
            rows=self.rows,
            columns=self.columns,
            cells=self.cells,
        )


LIMITS = Limits()


class Row(NamedTuple):
    number: int  # from 1, as an editor or a spreadsheet shows it
    cells: list[str]


@dataclass(frozen=True)
class Table:
    """Every row that is not blank, titles included. Rows of a text file may differ in length."""

    rows: list[Row]
    delimiter: str | None  # None for a workbook
    sheet: str | None = None
    sheets: tuple[str, ...] = ()  # all the visible ones


def read_table(
    data: bytes, *, delimiter: str | None = None, sheet: str | None = None, limits: Limits = LIMITS
) -> Table:
    """The format is told from the content. Cells are trimmed and otherwise stay as typed."""
    limits.check_size(len(data))
    if is_workbook(data):
        table = _read_xlsx(data, sheet, limits)
    else:
        table = _read_text(decode(data), delimiter, limits)
    if not table.rows:
        raise Refusal("The file is empty.")
    return table


def read_file(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(LIMITS.size + 1)
    except OSError as error:
        raise Refusal("The file %(path)s cannot be opened.", path=path) from error
    LIMITS.check_size(len(data))
    return data


def is_workbook(data: bytes) -> bool:
    return data.startswith(b"PK\x03\x04")


def decode(data: bytes) -> str:
    LIMITS.check_size(len(data))
    # The usual threshold takes a short table that is dense with accents for noise.
    match = charset_normalizer.from_bytes(data, cp_isolation=_ENCODINGS, threshold=1).best()
    if match is None or "\0" in (text := str(match)):
        raise _unreadable()
    return unicodedata.normalize("NFC", _INVISIBLE.sub("", text))


def _unreadable() -> Refusal:
    return Refusal("The file cannot be read as a table. Save it as XLSX or as CSV in UTF-8.")


def _kept(rows: Iterable[Row], limits: Limits) -> list[Row]:
    kept: list[Row] = []
    columns = 0
    for number, cells in rows:
        columns = max(columns, len(cells))
        limits.check_shape(len(kept), columns)  # one row is allowed over, for the header
        if any(trimmed := [cell.strip() for cell in cells]):
            kept.append(Row(number, trimmed))
    return kept


def _read_text(text: str, delimiter: str | None, limits: Limits) -> Table:
    lines = list(islice(io.StringIO(text, newline=None), 2 * limits.rows + 3))
    limits.check_shape(len(lines) // 2 - 1, 1)  # some programs leave a blank line after every row
    if lines and (hint := re.fullmatch(r'"?sep=([^"\n])"?\s*', lines[0])):  # as Excel reads it
        delimiter, lines[0] = delimiter or hint[1], ""
    delimiter = delimiter or _find_delimiter(list(islice(filter(str.strip, lines), 200)))
    return Table(_kept(_split(lines, delimiter), limits), delimiter)


def _split(lines: Iterable[str], delimiter: str) -> Iterator[Row]:
    if delimiter == " ":
        lines = (" ".join(line.split()) for line in lines)
    # A quote that is never closed swallows the rest of the file, and the end mark with it.
    reader = csv.reader(chain(lines, [_END]), delimiter=delimiter, skipinitialspace=True)
    number = 1
    try:
        for cells in reader:
            if cells == [_END]:
                return
            if cells and cells[-1].endswith(_END):
                break
            yield Row(number, cells)
            number = reader.line_num + 1
    except csv.Error:
        pass  # a cell of over 128 KB
    raise Refusal(
        "Row %(row)s has a quotation mark that is never closed, or a cell that is too long.",
        row=number,
    )


def _find_delimiter(lines: list[str]) -> str:
    """The one that cuts the most lines into the same number of cells."""

    def agreement(delimiter: str) -> int:
        widths = Counter[int]()
        try:
            for row in _split(lines, delimiter):
                widths[len(row.cells)] += 1
        except Refusal:
            pass  # the sample may end inside a quoted cell
        del widths[1]
        return max(widths.values(), default=0)

    lines = [line[:100_000] for line in lines]
    best = max(_DELIMITERS, key=agreement)
    marked, spaced = agreement(best), agreement(" ")
    words = [word for line in lines[len(lines) // 2 :][:20] for word in line.split()]
    if best == "," and 2 * spaced >= len(lines):
        with_commas = [word for word in words if "," in word]
        if with_commas and all(map(_NUMBER.fullmatch, with_commas)):
            return " "
    if marked < spaced == len(lines) and all(map(_NUMBER.fullmatch, words)):
        return " "  # numbers lined up with both tabs and spaces
    if 3 * marked >= len(lines):
        return best
    # A single column of names has spaces too, but no numbers and seldom a steady width.
    has_numbers = any(map(_NUMBER.fullmatch, words))
    if 2 * spaced >= len(lines) if has_numbers else spaced == len(lines) >= 5:
        return " "
    return best if marked > 1 else "\t"


def _read_xlsx(data: bytes, sheet: str | None, limits: Limits) -> Table:
    """Unless one is named, the first visible sheet with a table on it."""
    try:
        _check_workbook(data, limits)
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        if sheet is not None and sheet not in book.sheet_names:
            raise Refusal("The workbook has no sheet called “%(sheet)s”.", sheet=sheet)
        visible = [s.name for s in book.sheets_metadata if s.visible == SheetVisibleEnum.Visible]
        first = Table([], None)
        for name in [sheet] if sheet else visible:
            page = book.get_sheet_by_name(name, load_merged_cells=False)
            values = page.to_python(skip_empty_area=False)
            texts = (Row(n, list(map(_as_text, row))) for n, row in enumerate(values, 1))
            rows = _kept(texts, limits)
            if sum(sum(map(bool, row.cells)) > 1 for row in rows) > 1:
                return Table(rows, None, name, tuple(visible))
            first = first if first.rows else Table(rows, None, name, tuple(visible))
        return first
    except (CalamineError, zipfile.BadZipFile, zlib.error, EOFError, RuntimeError) as error:
        raise _unreadable() from error


def _check_workbook(data: bytes, limits: Limits) -> None:
    """Calamine fills in the whole rectangle, so a single far-off cell could take all the memory."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if "xl/workbook.xml" not in archive.namelist():
            raise _unreadable()
        if sum(part.file_size for part in archive.infolist()) > limits.unzipped_bytes:
            raise limits.too_large()
        for part in archive.infolist():
            if part.filename.startswith("xl/worksheets/"):
                rows, columns = 0, 0
                for cell in _FILLED_CELL.finditer(archive.read(part)):
                    column = sum((c - 64) * 26**i for i, c in enumerate(reversed(cell[1])))
                    rows, columns = max(rows, int(cell[2]) - 1), max(columns, column)
                    limits.check_shape(rows, columns)


def _as_text(value: object) -> str:
    match value:
        case bool():
            return str(value).upper()
        case float():
            return f"{value:.15g}"  # all that a spreadsheet shows, so 7341.0 is 7341
        case date():
            return value.isoformat()
    return unicodedata.normalize("NFC", _INVISIBLE.sub("", str(value)))
