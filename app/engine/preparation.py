"""From a table of examples to the numbers that a network sees.

Whatever is learned from the data (ranges, stand-ins for missing values) comes from the training
rows alone, so the validation rows are as new to the network as any future row.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from app.engine.dataset import Attribute, Dataset

Matrix = NDArray[np.float64]


def split(
    data: Dataset, train_fraction: float, rng: np.random.Generator
) -> tuple[Dataset, Dataset]:
    train, validation = split_rows(data, train_fraction, rng)
    return data.rows(train), data.rows(validation)


def split_rows(
    data: Dataset, train_fraction: float, rng: np.random.Generator
) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """Training and validation rows, each in the table's order, with the classes in proportion.

    Training takes ⌊fraction · rows⌋ rows and at least one. A row whose target is missing goes to
    neither side.
    """
    known = np.flatnonzero(~np.isnan(data.y)) if data.target else np.arange(len(data.y))
    if data.target and data.target.categories:
        strata = [known[data.y[known] == label] for label in range(len(data.target.categories))]
    else:
        strata = [known]
    # Rounded first, because 0.29 · 100 is 28.999… in binary.
    size = max(1, math.floor(round(train_fraction * len(known), 6)))
    quotas, remainders = np.divmod([len(rows) * size for rows in strata], len(known))
    quotas[np.argsort(-remainders, kind="stable")[: size - quotas.sum()]] += 1
    drawn = [rng.permutation(rows)[:quota] for rows, quota in zip(strata, quotas, strict=True)]
    train = np.sort(np.concatenate(drawn))
    return train, np.setdiff1d(known, train, assume_unique=True)


def attribute_to_json(attribute: Attribute) -> dict[str, Any]:
    categories = attribute.categories and list(attribute.categories)
    return {"name": attribute.name, "categories": categories}


def attribute_from_json(saved: dict[str, Any]) -> Attribute:
    return Attribute(saved["name"], saved["categories"] and tuple(saved["categories"]))


@dataclass(frozen=True)
class Coding:
    """How one attribute becomes inputs: a number is scaled to [0, 1], a category is one-hot."""

    name: str
    categories: tuple[str, ...] | None
    low: float
    span: float
    mean: tuple[float, ...]  # of each input over the training rows; stands in for a missing value

    @classmethod
    def fit(cls, attribute: Attribute, values: Matrix) -> "Coding":
        known = values[~np.isnan(values)]
        if attribute.categories:
            counts = np.bincount(known.astype(np.intp), minlength=len(attribute.categories))
            shares = counts / max(1, len(known))
            return cls(attribute.name, attribute.categories, 0.0, 1.0, tuple(shares.tolist()))
        if not len(known):
            return cls(attribute.name, None, 0.0, 1.0, (0.0,))
        low, span = float(known.min()), float(np.ptp(known)) or 1.0
        return cls(attribute.name, None, low, span, (float(((known - low) / span).mean()),))

    @classmethod
    def from_json(cls, saved: dict[str, Any]) -> "Coding":
        categories = attribute_from_json(saved).categories
        return cls(saved["name"], categories, saved["low"], saved["span"], tuple(saved["mean"]))

    def to_json(self) -> dict[str, Any]:
        scaling = {"low": self.low, "span": self.span, "mean": list(self.mean)}
        return attribute_to_json(self.attribute) | scaling

    @property
    def attribute(self) -> Attribute:
        return Attribute(self.name, self.categories)

    @property
    def input_names(self) -> list[str]:
        return [f"{self.name}={c}" for c in self.categories] if self.categories else [self.name]

    def encode(self, values: Matrix) -> Matrix:
        column = values[:, None]
        if self.categories:
            coded = (column == np.arange(len(self.categories))).astype(np.float64)
        else:
            coded = (column - self.low) / self.span
        return np.where(np.isnan(column), self.mean, coded)


@dataclass(frozen=True)
class Encoder:
    """Turns rows into inputs and targets, and a network's outputs back into predictions.

    Two classes take one output (0 for the first, 1 for the second), more classes take one output
    each, and a numeric target takes one output scaled to [0, 1].
    """

    codings: tuple[Coding, ...]
    target: Coding | None

    @classmethod
    def fit(cls, train: Dataset) -> "Encoder":
        codings = tuple(map(Coding.fit, train.attributes, train.x.T))
        return cls(codings, Coding.fit(train.target, train.y) if train.target else None)

    @classmethod
    def from_json(cls, saved: dict[str, Any]) -> "Encoder":
        codings = tuple(map(Coding.from_json, saved["attributes"]))
        return cls(codings, Coding.from_json(saved["target"]) if saved["target"] else None)

    def to_json(self) -> dict[str, Any]:
        return {
            "attributes": [coding.to_json() for coding in self.codings],
            "target": self.target.to_json() if self.target else None,
        }

    @property
    def attributes(self) -> tuple[Attribute, ...]:
        return tuple(coding.attribute for coding in self.codings)

    @property
    def input_names(self) -> list[str]:
        return [name for coding in self.codings for name in coding.input_names]

    @property
    def classes(self) -> Sequence[str]:
        """Empty for regression, and where there is no target."""
        return (self.target.categories or ()) if self.target else ()

    def inputs(self, x: Matrix) -> Matrix:
        """rows × attributes → rows × inputs. A new row may fall outside [0, 1]."""
        return np.hstack([c.encode(values) for c, values in zip(self.codings, x.T, strict=True)])

    def targets(self, y: Matrix) -> Matrix:
        """rows → rows × outputs, with no columns where there is no target."""
        if self.target is None:
            return np.empty((len(y), 0))
        coded = self.target.encode(y)
        return coded[:, 1:].copy() if len(self.classes) == 2 else coded

    def decode(self, outputs: NDArray[np.floating]) -> Matrix:
        """rows × outputs → the index of each row's class, or its value in the target's units."""
        if self.target is None:
            raise ValueError("these data have no target")
        if not self.classes:
            return self.target.low + self.target.span * outputs[:, 0].astype(np.float64)
        chosen = outputs[:, 0] > 0.5 if len(self.classes) == 2 else outputs.argmax(axis=1)
        return chosen.astype(np.float64)


def count_inputs(data: Dataset) -> int:
    return sum(len(a.categories) if a.categories else 1 for a in data.attributes)


def count_outputs(data: Dataset) -> int:
    if data.target is None:
        return 0
    classes = len(data.target.categories or ())
    return classes if classes > 2 else 1


@dataclass(frozen=True)
class Patterns:
    x: Matrix  # rows × inputs
    d: Matrix  # rows × desired outputs
    source: Dataset  # the same rows before encoding


@dataclass(frozen=True)
class Prepared:
    encoder: Encoder
    train: Patterns
    validation: Patterns  # has no rows when all of them train


def prepare(data: Dataset, train_fraction: float, rng: np.random.Generator) -> Prepared:
    """Split, fit the encoder on the training side, and encode both sides."""
    sides = split(data, train_fraction, rng)
    encoder = Encoder.fit(sides[0])
    train, validation = (Patterns(encoder.inputs(s.x), encoder.targets(s.y), s) for s in sides)
    return Prepared(encoder, train, validation)
