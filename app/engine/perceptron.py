"""Rosenblatt's perceptron. Weights have a row for each output unit, with its bias last."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike, NDArray

from app.engine.neuron import weighted_sum, with_bias_input
from app.engine.training import Status, Trace, Watcher, unwatched

Array = NDArray[np.float64]


@dataclass(frozen=True)
class Presentation:
    """What one pattern does, with an entry or a row for each output unit."""

    nets: Array
    outputs: Array
    wrong: NDArray[np.bool_]
    change: Array
    weights: Array  # after the change


@dataclass(frozen=True)
class Training:
    status: Status
    weights: Array
    errors: list[int]  # patterns that changed a weight, in each epoch
    history: dict[int, Array]  # weights after some of the epochs; 0 is the start


def respond(weights: ArrayLike, x: ArrayLike, band: float = 0.0) -> tuple[Array, Array]:
    """Nets and outputs: +1 above the band of indecision, −1 below it and 0 within it."""
    # Rounded so that a net that is 0 on paper is 0 here, whatever the learning rate.
    nets = np.round(weighted_sum(with_bias_input(x), weights), 9)
    return nets, np.where(np.abs(nets) > band, np.sign(nets), 0.0)


def present(
    weights: ArrayLike, x: ArrayLike, desired: ArrayLike, rate: float, band: float = 0.0
) -> Presentation:
    nets, outputs = respond(weights, x, band)
    wrong = outputs != np.asarray(desired)
    # Δw = η·d·x, for the wrong units alone
    change = rate * np.multiply.outer(np.where(wrong, desired, 0.0), with_bias_input(x))
    return Presentation(nets, outputs, wrong, change, np.asarray(weights) + change)


def train(
    weights: Array,
    x: Array,
    desired: Array,
    rate: float,
    band: float,
    max_epochs: int,
    watch: Watcher = unwatched,
    snapshots: int = 20,
) -> Training:
    """Present the patterns in order until an epoch changes nothing."""
    trace: Trace[Array] = Trace(snapshots)
    trace.add(0, weights)
    errors: list[int] = []
    status = Status.OUT_OF_STEPS
    for epoch in range(1, max_epochs + 1):
        errors.append(0)
        for pattern, d in zip(x, desired, strict=True):
            step = present(weights, pattern, d, rate, band)
            weights = step.weights
            errors[-1] += bool(step.wrong.any())
        if errors[-1] == 0:
            status = Status.CONVERGED
            break
        if not watch(epoch, max_epochs):
            status = Status.STOPPED
            break
        if trace.wants(epoch):
            trace.add(epoch, weights)
    trace.add(len(errors), weights)
    return Training(status, weights, errors, trace.records)


def hit_rate(weights: Array, x: Array, desired: Array, band: float = 0.0) -> float:
    """The share of patterns for which every output unit is right."""
    _, outputs = respond(weights, x, band)
    return float((outputs == desired).all(axis=1).mean())
