"""Lines that divide the plane, and whether one line can divide two classes."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike, NDArray

from app.engine.activations import Activation, activate
from app.engine.neuron import weighted_sum

Array = NDArray[np.float64]
TOUCHING = 1e-9


@dataclass(frozen=True)
class Layer:
    nets: Array  # a row for each point, and a column for each unit
    outputs: Array


def step_layer(x: ArrayLike, weights: ArrayLike, biases: ArrayLike) -> Layer:
    """Each unit gives 1 on its line w·x + b = 0 and on the side that w points to."""
    # Rounded so that a point that lies on the line on paper lies on it here.
    nets = weighted_sum(x, weights, biases).round(12)
    return Layer(nets, activate(Activation.STEP, nets))


def widest_gap(x: ArrayLike, positive: ArrayLike) -> float:
    """The width of the widest empty strip between two classes, or 0 if no line separates them.

    That strip lies across the segment between two of the points or along it, so those are the
    only directions to try. Both classes must have a point.
    """
    points, is_positive = np.asarray(x, dtype=np.float64), np.asarray(positive, dtype=bool)
    segments = (points[:, None] - points).reshape(-1, 2)
    segments = segments[segments.any(axis=1)]
    directions = np.concatenate([segments, segments[:, ::-1] * [-1, 1]])
    along = points @ directions.T / np.hypot(*directions.T)
    gap = (along[is_positive].min(axis=0) - along[~is_positive].max(axis=0)).max(initial=0)
    return float(gap) if gap > TOUCHING else 0.0
