"""Reading one column of text as numbers or as categories."""

from collections import Counter
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from app.domain.datasets import numerals
from app.domain.datasets.numerals import Mark, Readings
from app.engine.dataset import Attribute
from app.refusal import Refusal

# "category" takes `Sí`, `sí` and `si` for one value; "exact" keeps every spelling apart.
ColumnType = Literal["number", "category", "exact", "ignore"]

MAX_CATEGORIES = 1000
MAX_CODED_CLASSES = 10  # a target of whole numbers with no more values than this is a class
MISSING = frozenset({"", "?", "NA", "N/A", "n/a", "NaN", "nan", "NULL", "null", "#N/A", "#N/D"})
# These are missing among numbers, but may be categories: `-` against `+`, or `none`.
MISSING_NUMBER = frozenset(
    {"-", "--", "---", "–", "—", ".", "..", "...", "na", "n.a.", "nd", "n/d", "n.d.", "s/d", "none"}
    | {mark.casefold() for mark in MISSING}
)
_ACUTE = str.maketrans("áéíóú", "aeiou")


def folded(text: str) -> str:
    return " ".join(text.casefold().translate(_ACUTE).split()).removesuffix(".")


def is_word(cell: str) -> bool:
    """Neither a number nor a sign that one is missing."""
    return cell.casefold() not in MISSING_NUMBER and not numerals.readings(cell)


@dataclass(frozen=True)
class Column:
    """How a column was read."""

    attribute: Attribute
    type: ColumnType
    values: NDArray[np.float64]  # all NaN if the column is ignored
    merged: dict[str, str] = field(default_factory=dict)  # a spelling → the category it went to

    @property
    def missing(self) -> int:
        return int(np.isnan(self.values).sum())


@dataclass
class TextColumn:
    name: str
    cells: list[str | None]  # None where the value is missing
    rows: list[int]  # the number of each cell's row in the file
    declared_type: ColumnType | None = None
    declared_categories: tuple[str, ...] | None = None

    @cached_property
    def counts(self) -> Counter[str]:
        return Counter(cell for cell in self.cells if cell is not None)

    @cached_property
    def numbers(self) -> dict[str, Readings]:
        return {cell: found for cell in self.counts if (found := numerals.readings(cell))}

    @cached_property
    def words(self) -> list[str]:
        others = (cell for cell in self.counts if cell not in self.numbers)
        return [cell for cell in others if cell.casefold() not in MISSING_NUMBER]

    def likely_type(self, is_target: bool) -> ColumnType:
        if self.declared_type:
            return self.declared_type
        filled, words = self.counts.total(), sum(self.counts[word] for word in self.words)
        numbers = sum(self.counts[cell] for cell in self.numbers)
        if numbers and not words:
            return "category" if is_target and self._holds_codes() else "number"
        # Among a few codes a recurring word is one more, as in 2, 3, 4, "more". Among
        # measurements it is a slip, and reading the column as numbers points it out.
        few_codes = len(self.numbers) <= 5 and words >= max(3, filled / 10)
        if numbers and numbers >= words and not few_codes:
            return "number"
        is_identifier = len(self.counts) == filled >= 20
        return "ignore" if (is_identifier or not filled) and not is_target else "category"

    def read(self, as_type: ColumnType, mark: Mark | None) -> Column:
        if as_type == "ignore":
            return Column(Attribute(self.name), as_type, self._looked_up({}))
        if as_type == "number":
            return Column(Attribute(self.name), as_type, self._looked_up(self._as_numbers(mark)))
        labels = self._labels(as_type, mark)
        categories = self.declared_categories or tuple(dict.fromkeys(labels.values()))
        if not categories:
            raise Refusal("Column “%(column)s” has no values.", column=self.name)
        if len(categories) > MAX_CATEGORIES:
            raise Refusal(
                "Column “%(column)s” has more than %(limit)s categories. Set it to be ignored.",
                column=self.name,
                limit=MAX_CATEGORIES,
            )
        index = {category: float(i) for i, category in enumerate(categories)}
        for cell, label in labels.items():
            if label not in index:
                raise Refusal(
                    "Row %(row)s, column “%(column)s”: “%(value)s” is not a declared category.",
                    **self._place(cell),
                )
        values = self._looked_up({cell: index[label] for cell, label in labels.items()})
        merged = {cell: label for cell, label in labels.items() if cell != label}
        return Column(Attribute(self.name, categories), as_type, values, merged)

    def _holds_codes(self) -> bool:
        values = {point or comma or 0.0 for point, comma in self.numbers.values()}
        few = len(values) <= max(2, min(MAX_CODED_CLASSES, self.counts.total() // 2))
        return few and all(value.is_integer() for value in values)

    def _labels(self, as_type: ColumnType, mark: Mark | None) -> dict[str, str]:
        """Each spelling's category: codes in numeric order, words in order of appearance."""
        if as_type == "exact" or self.declared_categories:
            return {cell: cell for cell in self.counts}
        if self.numbers and not self.words:
            codes = sorted(self._as_numbers(mark).items(), key=lambda item: item[1])
            return {cell: f"{code + 0.0:.15g}" for cell, code in codes}
        commonest: dict[str, str] = {}
        for cell, _ in self.counts.most_common():
            commonest.setdefault(folded(cell), cell)
        return {cell: commonest[folded(cell)] for cell in self.counts}

    def _as_numbers(self, mark: Mark | None) -> dict[str, float]:
        if self.words:
            raise Refusal(
                "Row %(row)s, column “%(column)s”: “%(value)s” is not a number. Correct it, "
                "write ? if it is missing, or set the column's type to category.",
                **self._place(self.words[0]),
            )
        values = {}
        for cell, found in self.numbers.items():
            value = numerals.value(found, mark)
            if value is None:
                raise Refusal(
                    "Row %(row)s, column “%(column)s”: the mark in “%(value)s” could separate "
                    "decimals or thousands. Say which decimal mark the file uses.",
                    **self._place(cell),
                )
            if abs(value) > numerals.LARGEST:
                raise Refusal(
                    "Row %(row)s, column “%(column)s”: “%(value)s” is too large.",
                    **self._place(cell),
                )
            values[cell] = value
        return values

    def _looked_up(self, values: dict[str, float]) -> NDArray[np.float64]:
        return np.array([np.nan if c is None else values.get(c, np.nan) for c in self.cells])

    def _place(self, cell: str) -> dict[str, object]:
        return {"row": self.rows[self.cells.index(cell)], "column": self.name, "value": cell[:60]}
