"""From a file's bytes to a data set, with an account of how each column was read."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

import numpy as np

from app import tables
from app.domain.datasets import australian
from app.domain.datasets.arff import is_arff, read_arff
from app.domain.datasets.columns import Column, ColumnType, TextColumn, folded
from app.domain.datasets.layout import Layout, find_layout
from app.domain.datasets.numerals import Mark, marks_shown
from app.engine.dataset import Dataset
from app.refusal import Refusal


@dataclass(frozen=True)
class Options:
    """Corrections to what the reader would work out. A column goes by name, or by number from 1."""

    target: str | None = None  # the last column unless given
    has_target: bool = True
    types: Mapping[str, ColumnType] = field(default_factory=dict)
    has_header: bool | None = None
    decimal_mark: Mark | None = None
    sheet: str | None = None


@dataclass(frozen=True)
class Reading:
    dataset: Dataset
    columns: list[Column]  # in the file's order, with the target and the ignored ones
    has_header: bool
    skipped: list[tables.Row]


@dataclass(frozen=True)
class Source:
    """A file taken apart, before any guess about its header or its columns."""

    table: tables.Table | None  # None for ARFF, which declares its columns
    declared: list[TextColumn]

    @classmethod
    def of(
        cls, content: bytes, sheet: str | None = None, limits: tables.Limits = tables.LIMITS
    ) -> "Source":
        """ARFF, CSV, XLSX or space-separated, told apart by content."""
        limits.check_size(len(content))
        if not tables.is_workbook(content) and is_arff(text := tables.decode(content)):
            return cls(None, read_arff(text, limits))
        return cls(tables.read_table(content, sheet=sheet, limits=limits), [])

    @property
    def usual_marks(self) -> set[Mark]:
        """The decimal mark that goes without saying in the file's format, if there is one."""
        return {"."} if not self.table or self.table.delimiter in (None, ",", " ") else set()

    def layout(self, has_header: bool | None) -> Layout:
        if self.table:
            layout = find_layout(self.table.rows, has_header)
        else:
            layout = Layout(self.declared, True, [])
        _make_names_unique(layout.columns)
        return layout


def read_dataset(content: bytes, options: Options | None = None) -> Reading:
    options = options or Options()
    source = Source.of(content, options.sheet)
    return read_layout(source.layout(options.has_header), source.usual_marks, options)


def read_layout(layout: Layout, usual_marks: set[Mark], options: Options) -> Reading:
    texts = layout.columns
    corrected = {_find(texts, key).name: as_type for key, as_type in options.types.items()}
    target_name = _target_name(texts, corrected, options)
    types = {t.name: corrected.get(t.name) or t.likely_type(t.name == target_name) for t in texts}

    columns = read_columns(texts, types, usual_marks, options.decimal_mark)
    dataset = _assemble(columns, target_name)
    if not corrected and australian.is_australian(dataset):
        dataset = australian.with_declared_categories(dataset)
        coded = {
            attribute.name: Column(attribute, "category", values)
            for attribute, values in zip(dataset.attributes, dataset.x.T, strict=True)
            if attribute.categories
        }
        columns = [coded.get(column.attribute.name, column) for column in columns]
    return Reading(dataset, columns, layout.has_header, layout.skipped)


def read_columns(
    texts: list[TextColumn],
    types: Mapping[str, ColumnType],
    usual_marks: set[Mark],
    decimal_mark: Mark | None,
) -> list[Column]:
    """A column's own cells say best which decimal mark it uses; then the other columns do."""
    shown = {t.name: marks_shown(t.numbers.values()) for t in texts}
    in_file = set[Mark]().union(*(shown[name] for name in types if types[name] == "number"))
    columns = []
    for text in texts:
        marks = shown[text.name] or in_file or usual_marks
        mark = decimal_mark or (next(iter(marks)) if len(marks) == 1 else None)
        columns.append(text.read(types[text.name], mark))
    return columns


def _make_names_unique(columns: list[TextColumn]) -> None:
    taken = set()
    for position, column in enumerate(columns, 1):
        while column.name in taken:
            column.name = f"{column.name} ({position})"
        taken.add(column.name)


def _find(columns: list[TextColumn], key: str) -> TextColumn:
    matches = [c for c in columns if c.name == key]
    matches += [c for c in columns if folded(c.name) == folded(key)]
    matches += [c for position, c in enumerate(columns, 1) if str(position) == key]
    if not matches:
        raise Refusal(
            "There is no column “%(column)s”. The columns are: %(columns)s.",
            column=key,
            columns=", ".join(c.name for c in columns[:30]),
        )
    return matches[0]


def _target_name(
    columns: list[TextColumn], corrected: Mapping[str, ColumnType], options: Options
) -> str | None:
    if not options.has_target:
        return None
    if options.target is not None:
        return _find(columns, options.target).name
    usable = [c for c in columns if corrected.get(c.name, c.declared_type) != "ignore"]
    if not usable:
        return None
    last = usable[-1]
    if not last.declared_type and 2 * last.counts.total() < len(last.cells):  # remarks, perhaps
        raise Refusal(
            "The last column, “%(column)s”, is mostly empty. Say which column is the target.",
            column=last.name,
        )
    return last.name


def _assemble(columns: list[Column], target_name: str | None) -> Dataset:
    inputs = [c for c in columns if c.type != "ignore" and c.attribute.name != target_name]
    if not inputs:
        raise Refusal("The table needs at least one usable column besides the target.")
    x = np.column_stack([column.values for column in inputs])
    data = Dataset(tuple(c.attribute for c in inputs), x, None, np.full(len(x), np.nan))
    if target_name is None:
        return data
    target = next(column for column in columns if column.attribute.name == target_name)
    if target.missing == len(x):
        raise Refusal("Column “%(column)s” has no values.", column=target_name)
    if len(target.attribute.categories or ()) == 1:
        raise Refusal(
            "Column “%(column)s” has only one value, so there is nothing to predict. "
            "Choose another target.",
            column=target_name,
        )
    return replace(data, target=target.attribute, y=target.values)
