"""Hopfield's associative memory, for patterns of +1 and −1."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike, NDArray

from app.engine.training import Status, Watcher, unwatched

Array = NDArray[np.float64]


@dataclass(frozen=True)
class Update:
    unit: int
    net: float
    flipped: bool
    state: Array  # after the update, as is the energy
    energy: float


def store(patterns: ArrayLike) -> Array:
    """wᵢⱼ = Σ xᵢ·xⱼ over the patterns, and no unit feeds itself."""
    x = np.asarray(patterns, dtype=np.float64)
    weights = x.T @ x
    np.fill_diagonal(weights, 0)
    return weights


def energy(weights: Array, state: ArrayLike) -> float:
    """E = −½ Σᵢ Σⱼ wᵢⱼ·sᵢ·sⱼ"""
    state = np.asarray(state)
    return float(-0.5 * state @ weights @ state)


def update(weights: Array, state: ArrayLike, unit: int) -> Update:
    """The unit takes the sign of its net input, and stays as it is if that is 0."""
    state = np.array(state, dtype=np.float64)
    net = float(weights[unit] @ state)
    flipped = bool(net * state[unit] < 0)
    if flipped:
        state[unit] *= -1
    return Update(unit, net, flipped, state, energy(weights, state))


def recall(
    weights: Array,
    probe: ArrayLike,
    max_sweeps: int,
    shuffle: np.random.Generator | None = None,
    watch: Watcher = unwatched,
) -> tuple[Status, list[Update]]:
    """Update one unit at a time, every unit once a sweep, until a sweep flips none."""
    state, units, updates = probe, len(weights), list[Update]()
    for _ in range(max_sweeps):
        for unit in shuffle.permutation(units) if shuffle else range(units):
            updates.append(update(weights, state, int(unit)))
            state = updates[-1].state
        if not any(step.flipped for step in updates[-units:]):
            return Status.CONVERGED, updates
        if not watch(len(updates), max_sweeps * units):
            return Status.STOPPED, updates
    return Status.OUT_OF_STEPS, updates
