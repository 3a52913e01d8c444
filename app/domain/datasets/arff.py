"""Weka's ARFF format, dense or sparse."""

import io
import re
from collections.abc import Iterator
from itertools import islice

from app.domain.datasets.columns import TextColumn
from app.refusal import Refusal
from app.tables import LIMITS, Limits

_TOKEN = re.compile(r"""'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*"|%.*|[{}'"]|[^\s,{}%'"]+""")
_ESCAPES = {"n": "\n", "r": "\r", "t": "\t"}
Lines = Iterator[tuple[int, list[str]]]


def is_arff(text: str) -> bool:
    lines = (line.strip() for line in io.StringIO(text, newline=None))
    first = next((line for line in lines if line and not line.startswith("%")), "")
    return first.lower().startswith(("@relation", "@attribute"))


def read_arff(text: str, limits: Limits = LIMITS) -> list[TextColumn]:
    lines = _lines(text)
    columns = _declarations(lines, limits)
    unstated = [(c.declared_categories or ("0",))[0] for c in columns]
    rows, numbers = [], []
    for number, tokens in lines:
        if tokens[0] == "{":
            rows.append(_sparse_row(number, tokens, unstated))
        elif len(tokens) == len(columns):
            rows.append([_value(token) for token in tokens])
        else:
            raise Refusal(
                "Row %(row)s has %(found)s values where %(expected)s attributes are declared.",
                row=number,
                found=len(tokens),
                expected=len(columns),
            )
        numbers.append(number)
        limits.check_shape(len(rows), len(columns))
    if not rows or not columns:
        raise Refusal("The file has no rows of data.")
    for column, cells in zip(columns, zip(*rows, strict=True), strict=True):
        column.cells, column.rows = list(cells), numbers
    return columns


def _lines(text: str) -> Lines:
    for number, line in enumerate(io.StringIO(text, newline=None), 1):
        tokens = []
        for token in islice(_TOKEN.finditer(line), 3 * LIMITS.columns):
            if token[0] in ("'", '"'):
                raise _invalid(number)
            if not token[0].startswith("%"):
                tokens.append(token[0])
        if tokens:
            yield number, tokens


def _declarations(lines: Lines, limits: Limits) -> list[TextColumn]:
    columns = []
    for number, (keyword, *rest) in lines:
        match keyword.lower():
            case "@data":
                break
            case "@attribute" if len(rest) >= 2:
                while rest[1] == "{" and rest[-1] != "}":  # the list may run over several lines
                    _, more = next(lines, (0, []))
                    if not more or more[0].startswith("@"):
                        raise _invalid(number)
                    rest += more
                columns.append(_attribute(number, _unquoted(rest[0]), rest[1:]))
                limits.check_shape(0, len(columns))
            case "@relation" | "@inputs" | "@outputs" | "@output":  # KEEL adds the last three
                pass
            case _:
                raise _invalid(number)
    return columns


def _attribute(number: int, name: str, kind: list[str]) -> TextColumn:
    if kind[0] == "{":
        categories = tuple(map(_unquoted, kind[1:-1]))
        if not categories or len(set(categories)) < len(categories):
            raise _invalid(number)
        return TextColumn(name, [], [], "exact", categories)
    match kind[0].lower().partition("[")[0]:
        case "numeric" | "real" | "integer":
            return TextColumn(name, [], [], "number")
        case "string" | "date":
            return TextColumn(name, [], [], "ignore")
    raise _invalid(number)


def _sparse_row(number: int, tokens: list[str], unstated: list[str]) -> list[str | None]:
    """`{index value, …}`. What it leaves out is 0, or the first category."""
    if tokens[-1] != "}" or len(tokens) % 2:
        raise _invalid(number)
    row: list[str | None] = list(unstated)
    for index, token in zip(tokens[1:-1:2], tokens[2:-1:2], strict=True):
        if not re.fullmatch(r"\d{1,9}", index) or int(index) >= len(row):
            raise _invalid(number)
        row[int(index)] = _value(token)
    return row


def _value(token: str) -> str | None:
    return None if token == "?" else _unquoted(token)


def _unquoted(token: str) -> str:
    if token[0] not in "'\"":
        return token
    return re.sub(r"\\(.)", lambda escape: _ESCAPES.get(escape[1], escape[1]), token[1:-1])


def _invalid(number: int) -> Refusal:
    return Refusal("Row %(row)s cannot be read as ARFF. Check its quotes and braces.", row=number)
