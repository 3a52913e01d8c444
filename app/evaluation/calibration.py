"""How good a set of predicted chances was."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

BINS = 10


@dataclass(frozen=True)
class Bin:
    count: int
    predicted: float
    observed: float


def auc(chances: ArrayLike, outcomes: ArrayLike) -> float | None:
    """How often a success was given a higher chance than a failure; a tie counts a half."""
    p, success = np.asarray(chances, float), np.asarray(outcomes, bool)
    if success.all() or not success.any():
        return None
    failures = np.sort(p[~success])
    below = failures.searchsorted(p[success], "left") + failures.searchsorted(p[success], "right")
    return float(below.mean() / 2 / len(failures))


def calibration(chances: ArrayLike, outcomes: ArrayLike) -> list[Bin]:
    """The tenths of the range that hold any prediction."""
    p, success = np.asarray(chances, float), np.asarray(outcomes, bool)
    place = np.minimum((p * BINS).astype(int), BINS - 1)
    members = (place == index for index in np.unique(place))
    return [Bin(int(m.sum()), float(p[m].mean()), float(success[m].mean())) for m in members]


def calibration_error(bins: list[Bin]) -> float:
    """The mean gap between what was predicted and what happened, weighted by answers."""
    gaps = sum(each.count * abs(each.predicted - each.observed) for each in bins)
    return gaps / sum(each.count for each in bins)
