"""What can be drawn of data with one or two numeric attributes."""

import math
from typing import Any

import numpy as np
from numpy.typing import NDArray

from app.domain.experiments.packing import rounded
from app.engine.dataset import Dataset
from app.engine.preparation import Encoder

Array = NDArray[np.float64]
MOST_POINTS = 400


def extent(data: Dataset) -> Array | None:
    """[low, high] for each attribute, with a margin; None if the data cannot be drawn."""
    numeric = not any(attribute.categories for attribute in data.attributes)
    if not numeric or len(data.attributes) > 2 or np.isnan(data.x).all(axis=0).any():
        return None
    low, high = np.nanmin(data.x, axis=0), np.nanmax(data.x, axis=0)
    margin = np.where(high > low, 0.08 * (high - low), 0.5)
    return np.column_stack([low - margin, high + margin])


def drawn(encoder: Encoder, inputs: NDArray[np.floating]) -> Any:
    """Points of the input space, such as prototypes, back in the data's own units."""
    low, span = np.array([(coding.low, coding.span) for coding in encoder.codings]).T
    return rounded(low + span * inputs, max(0, 4 - math.ceil(math.log10(span.min()))))


def lattice(limits: Array, side: int) -> Array:
    """Evenly spaced points from edge to edge. The first attribute changes fastest."""
    axes = np.meshgrid(*(np.linspace(low, high, side) for low, high in limits))
    return np.column_stack([axis.ravel() for axis in axes])


def sample(rows: int, most: int = MOST_POINTS) -> NDArray[np.intp]:
    """The same rows every time, and not evenly spaced ones, since classes may take turns."""
    return np.sort(np.random.default_rng(0).permutation(rows)[:most])


def points(data: Dataset) -> dict[str, Any]:
    """Some of the complete rows, in the data's own units."""
    whole = data.rows(np.flatnonzero(~np.isnan(data.x).any(axis=1)))
    shown = whole.rows(sample(len(whole.x)))
    return {"x": rounded(shown.x, 6), "y": rounded(shown.y, 6) if data.target else None}
