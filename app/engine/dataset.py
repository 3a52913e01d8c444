"""A table of examples, as every algorithm receives it."""

from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray


@dataclass(frozen=True)
class Attribute:
    name: str
    categories: tuple[str, ...] | None = None  # the declared values; None for a number


@dataclass(frozen=True)
class Dataset:
    """A category is held as its index among the declared ones, and a missing value as NaN."""

    attributes: tuple[Attribute, ...]
    x: NDArray[np.float64]  # rows × attributes
    target: Attribute | None  # None where there is nothing to predict, as in a cloud of points
    y: NDArray[np.float64]  # one value a row; all NaN without a target

    def rows(self, chosen: NDArray[np.intp]) -> "Dataset":
        return replace(self, x=self.x[chosen], y=self.y[chosen])
