"""The training rows, and how a test divides them."""

from typing import NamedTuple

import numpy as np

from app.engine.compiled import kernel
from app.engine.dataset import Dataset
from app.engine.trees.information import TINY, Array, Indices, total
from app.engine.trees.tree import Question


class Sample(NamedTuple):
    """The rows that reach a node. A weight is under 1 once a missing value has divided the row."""

    rows: Indices
    weights: Array
    counts: list[float]  # by class


class Examples:
    def __init__(self, data: Dataset) -> None:
        if data.target is None or not data.target.categories:
            raise ValueError("a decision tree needs a target with categories")
        self.attributes, self.target = data.attributes, data.target
        self.classes = len(data.target.categories)
        self.columns = np.array(data.x.T, dtype=np.float64, order="C")
        # How many each attribute has, which is 0 for a number.
        self.categories = np.array([len(a.categories or ()) for a in data.attributes], np.intp)
        self.numeric = np.flatnonzero(self.categories == 0)
        # An attribute with a category for nearly every third row, such as a name, gains a lot and
        # means little. It is not ordinary, unless all of them are like that.
        few_values = self.categories < 0.3 * len(data.y) - TINY
        self.ordinary: list[bool] = (few_values | ~few_values.any()).tolist()
        self.labels = np.nan_to_num(data.y).astype(np.intp)
        rows = np.flatnonzero(~np.isnan(data.y))
        counts = np.bincount(self.labels[rows], minlength=self.classes).astype(np.float64)
        self.labelled = Sample(rows, np.ones(len(rows)), counts.tolist())
        self._sorted = np.sort(self.columns, axis=1)

    def value_below(self, attribute: int, midpoint: float) -> float:
        """C4.5 states a threshold as the greatest value in the whole table up to the midpoint."""
        values = self._sorted[attribute]
        return float(values[values.searchsorted(midpoint + TINY, side="right") - 1])

    def divide(self, sample: Sample, question: Question) -> list[Sample]:
        answers = question.answers(self.columns[question.attribute][sample.rows])
        branches = int(self.categories[question.attribute]) or 2
        rows, weights, ends, counts = _divide(
            answers, sample.rows, sample.weights, self.labels, branches, self.classes
        )
        stops = ends.tolist()
        return [
            Sample(rows[start:stop], weights[start:stop], by_class)
            for start, stop, by_class in zip([0, *stops], stops, counts.tolist(), strict=False)
        ]


@kernel
def _divide(
    answers: Array, rows: Indices, weights: Array, labels: Indices, branches: int, classes: int
) -> tuple[Indices, Array, Indices, Array]:
    """The rows and weights of one branch after another, where each ends, and its class counts.

    A row whose answer is missing goes down every branch, in proportion to the rows that are known.
    """
    sizes, missing = np.zeros(branches), 0
    for i, answer in enumerate(answers):
        if np.isnan(answer):
            missing += 1
        else:
            sizes[int(answer)] += weights[i]
    known = total(sizes)

    room = len(rows) + missing * (branches - 1)
    new_rows, new_weights = np.zeros(room, np.intp), np.zeros(room)
    ends, counts = np.zeros(branches, np.intp), np.zeros((branches, classes))
    filled = 0
    for branch in range(branches):
        share = sizes[branch] / known if known > TINY else 1 / branches
        for i in range(len(rows) if share else 0):
            if answers[i] == branch or (np.isnan(answers[i]) and share > TINY):
                weight = weights[i] if answers[i] == branch else weights[i] * share
                new_rows[filled], new_weights[filled] = rows[i], weight
                counts[branch, labels[rows[i]]] += weight
                filled += 1
        ends[branch] = filled
    return new_rows, new_weights, ends, counts
