"""Fitness functions of one or two variables, each showing something about the search."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

import numpy as np
from numpy.typing import NDArray

Points = NDArray[np.float64]  # points × dimensions
Heights = NDArray[np.float64]
LandscapeName = Literal["parabola", "waves", "trap", "hill", "ripples", "ridge"]


@dataclass(frozen=True)
class Landscape:
    height: Callable[[Points], Heights]
    low: float  # the same limits hold for every coordinate
    high: float
    summit: tuple[float, ...]

    @property
    def dimensions(self) -> int:
        return len(self.summit)


def parabola(p: Points) -> Heights:
    """With five bits the points are the whole numbers 0 to 31, so it can be worked by hand."""
    return p[:, 0] ** 2


def waves(p: Points) -> Heights:
    """Five peaks, the highest at 2."""
    x = p[:, 0]
    return np.asarray(np.cos(np.pi * x / 2) ** 2 * np.exp(-((x - 2) ** 2) / 32))


def trap(p: Points) -> Heights:
    """A broad hill draws the population away from a narrow, higher peak."""
    x = p[:, 0]
    return np.maximum(0.7 * np.exp(-((x + 2) ** 2) / 8), np.exp(-((x - 4) ** 2) / 0.05))


def hill(p: Points) -> Heights:
    x, y = p.T
    return np.asarray(np.exp(-((x - 1) ** 2 + (y - 2) ** 2) / 12))


def ripples(p: Points) -> Heights:
    """Rastrigin's function turned over: a local peak near every point with whole coordinates."""
    return np.asarray(1 / (1 + (p**2 + 10 - 10 * np.cos(2 * np.pi * p)).sum(axis=1) / 10))


def ridge(p: Points) -> Heights:
    """Rosenbrock's function turned over: both genes must change together to climb the crest."""
    x, y = p.T
    return np.asarray(1 / (1 + np.log1p((1 - x) ** 2 + 100 * (y - x**2) ** 2)))


LANDSCAPES: dict[LandscapeName, Landscape] = {
    "parabola": Landscape(parabola, 0, 31, summit=(31,)),
    "waves": Landscape(waves, -5, 5, summit=(2,)),
    "trap": Landscape(trap, -5, 5, summit=(4,)),
    "hill": Landscape(hill, -5, 5, summit=(1, 2)),
    "ripples": Landscape(ripples, -5, 5, summit=(0, 0)),
    "ridge": Landscape(ridge, -2, 2, summit=(1, 1)),
}
