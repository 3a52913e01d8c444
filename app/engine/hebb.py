"""Hebb's rule: a connection grows when the units at its two ends are active together."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike, NDArray

from app.engine.neuron import weighted_sum, with_bias_input
from app.engine.threshold import Unit

Array = NDArray[np.float64]


@dataclass(frozen=True)
class Presentation:
    x: Array
    net: float  # before the change
    y: float
    change: Array
    weights: Array  # after the change


def present(weights: ArrayLike, x: ArrayLike, y: float, rate: float) -> Presentation:
    """Δw = η·x·y"""
    x = np.asarray(x, dtype=np.float64)
    change = rate * x * y
    return Presentation(x, float(weighted_sum(x, weights)), y, change, np.asarray(weights) + change)


def teach(x: ArrayLike, targets: Iterable[float], rate: float) -> list[Presentation]:
    """One pass from zero weights, the bias last, with the output held at each pattern's target."""
    inputs = with_bias_input(x)
    weights, steps = np.zeros(inputs.shape[1]), []
    for pattern, y in zip(inputs, targets, strict=True):
        steps.append(present(weights, pattern, y, rate))
        weights = steps[-1].weights
    return steps


def condition(
    weights: ArrayLike, threshold: float, stimuli: ArrayLike, rate: float
) -> list[Presentation]:
    """With no teacher: y is the unit's own response to each row of stimuli."""
    weights, steps = np.asarray(weights, dtype=np.float64), []
    for x in np.asarray(stimuli, dtype=np.float64):
        y = Unit(tuple(weights), threshold).respond(x).output
        steps.append(present(weights, x, y, rate))
        weights = steps[-1].weights
    return steps
