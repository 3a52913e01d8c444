"""New rows for a model, from a form or from a table, and what it answers for them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from app.domain.datasets import numerals
from app.domain.datasets.columns import MISSING, ColumnType, TextColumn, folded
from app.domain.datasets.layout import MAX_TITLES
from app.domain.datasets.numerals import Mark
from app.domain.datasets.reading import Source, read_columns
from app.domain.datasets.uploads import WEB_LIMITS
from app.domain.numbers import parse_number
from app.domain.trained.model import Answers, Matrix, Model
from app.engine import letters
from app.engine.dataset import Attribute
from app.refusal import Refusal
from app.tables import Row, Table, read_table


@dataclass(frozen=True)
class Rows:
    x: Matrix
    shown: dict[str, Sequence[object]]  # as they were read, with any columns that are not inputs


def predict(model: Model, rows: Rows) -> Answers:
    with np.errstate(all="ignore"):  # an overflow is refused, or shown as no answer
        return model.answers(rows.x)


def typed_row(model: Model, typed: Mapping[str, str]) -> Rows:
    """`value-N` holds a number as people type it, or a category. A blank is a missing value."""
    values = []
    for position, attribute in enumerate(model.columns, 1):
        text = typed.get(f"value-{position}", "")
        if attribute.categories:
            values.append(_categories(attribute, TextColumn("", [text or None], [1]))[0])
            continue
        try:
            values.append(float(parse_number(text)) if text.strip() else np.nan)
        except Refusal as why:
            raise Refusal("“%(column)s”: %(why)s", column=attribute.name, why=why) from why
    if np.isnan(values).all():
        raise Refusal("Give the model something to work on: type it, or choose a file.")
    return _rows(model, np.array([values]), [])


def table_rows(model: Model, content: bytes, mark: Mark | None = None) -> Rows:
    """Columns go by name if a header has them all, and otherwise by order."""
    source = Source.of(content, limits=WEB_LIMITS)
    table = source.table
    if model.grid:
        return _drawings(model, table.rows if table else [], *model.grid)
    if table and table.delimiter == "," and len(model.columns) == 1 and _is_one_column(table):
        table = read_table(content, delimiter="\t", limits=WEB_LIMITS)  # the commas are decimal
    texts = _columns(table.rows, model.columns) if table else source.declared
    _check_count(model, len(texts[0].cells))
    inputs = _matched(texts, model.columns)
    numeric = [text for text, a in zip(inputs, model.columns, strict=True) if not a.categories]
    types: dict[str, ColumnType] = {text.name: "number" for text in numeric}
    numbers = iter(read_columns(numeric, types, source.usual_marks, mark))
    columns = [
        _categories(attribute, text) if attribute.categories else next(numbers).values
        for text, attribute in zip(inputs, model.columns, strict=True)
    ]
    taken = set(map(id, inputs))
    return _rows(model, np.column_stack(columns), [t for t in texts if id(t) not in taken])


def _rows(model: Model, x: Matrix, others: list[TextColumn]) -> Rows:
    shown: dict[str, Sequence[object]] = {text.name: text.cells for text in others}
    for attribute, values in zip(model.columns, x.T.tolist(), strict=True):
        names = attribute.categories
        shown[attribute.name] = [
            None if np.isnan(value) else names[int(value)] if names else value for value in values
        ]
    return Rows(x, shown)


def _check_count(model: Model, rows: int) -> None:
    if not rows:
        raise Refusal("The file has no rows of data.")
    if rows > model.most_rows:
        raise Refusal("This model takes up to %(most)s rows at a time.", most=model.most_rows)


def _is_one_column(table: Table) -> bool:
    first = table.rows[0].cells
    return len(first) == 1 or all(map(numerals.readings, first))


def _columns(rows: list[Row], attributes: Sequence[Attribute]) -> list[TextColumn]:
    names = [attribute.name for attribute in attributes]
    wanted = set(map(folded, names))
    for i, row in enumerate(rows[:MAX_TITLES]):
        if wanted <= set(map(folded, row.cells)):
            names, rows = row.cells, rows[i + 1 :]
            break
    for row in rows:
        if len(row.cells) < len(names) or any(row.cells[len(names) :]):
            raise _mismatch(row.number, attributes)
    numbers = [row.number for row in rows]
    return [
        TextColumn(name, [row.cells[c] or None for row in rows], numbers)
        for c, name in enumerate(names)
    ]


def _matched(texts: list[TextColumn], attributes: Sequence[Attribute]) -> list[TextColumn]:
    by_name = {folded(text.name): text for text in texts[::-1]}
    by_name |= {text.name: text for text in texts[::-1]}
    found = [by_name.get(each.name) or by_name.get(folded(each.name)) for each in attributes]
    if None in found:
        raise _mismatch(texts[0].rows[0], attributes)
    return [text for text in found if text]


def _mismatch(row: int, attributes: Sequence[Attribute]) -> Refusal:
    return Refusal(
        "Row %(row)s does not fit the model. Give these columns in this order, or in any order "
        "under a header that names them: %(columns)s.",
        row=row,
        columns=", ".join(attribute.name for attribute in attributes[:30]),
    )


def _categories(attribute: Attribute, text: TextColumn) -> Matrix:
    """A category goes by its spelling, then loosely, and a code such as 1,0 by its value."""
    exact = {name: float(i) for i, name in enumerate(attribute.categories or ())}
    loose = {folded(name): i for name, i in reversed(exact.items())}
    index: dict[str | None, float] = {None: np.nan}
    for cell in text.counts:
        code = numerals.value(text.numbers[cell], None) if cell in text.numbers else None
        spelling = folded(cell) if code is None else f"{code + 0.0:.15g}"
        found = exact.get(cell, np.nan if cell in MISSING else loose.get(spelling))
        if found is None:
            raise Refusal(
                "Row %(row)s, column “%(column)s”: the model does not know “%(value)s”. "
                "It knows: %(known)s.",
                row=text.rows[text.cells.index(cell)],
                column=attribute.name,
                value=cell[:60],
                known=", ".join(list(exact)[:30]),
            )
        index[cell] = found
    return np.array([index[cell] for cell in text.cells])


def _drawings(model: Model, rows: list[Row], width: int, height: int) -> Rows:
    """A drawing may take one line or many."""
    marks = "".join("".join(cell for row in rows for cell in row.cells).split())
    if not marks or len(marks) % (width * height) or set(marks) - set("#."):
        raise Refusal(
            "Each drawing is %(height)s rows of %(width)s marks: # for ink and . for paper.",
            height=height,
            width=width,
        )
    _check_count(model, len(marks) // (width * height))
    x = letters.from_text(marks).reshape(-1, width * height)
    return Rows(x, {"": list(map(letters.to_text, x))})
