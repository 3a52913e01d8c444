"""LVQ1: labelled prototypes that move towards their own class and away from the others."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike, NDArray

from app.engine.compiled import kernel, rehearsal
from app.engine.training import BLOWN_UP, Status, Trace, Watcher, unwatched

Array = NDArray[np.float64]
Indices = NDArray[np.int64]


@dataclass(frozen=True)
class Presentation:
    distances: Array  # squared, to each prototype
    winner: int
    right: bool
    change: Array  # of the winner
    prototypes: Array  # after the change


@dataclass(frozen=True)
class Training:
    status: Status
    epochs: int
    prototypes: Array  # if the run diverged, those of the epoch before
    history: dict[int, Array]  # after some of the epochs; 0 is the start


@kernel
def _winner(w: Array, x: Array, distances: Array) -> int:
    winner = 0
    for j in range(len(w)):
        squares = 0.0
        for i in range(len(x)):
            squares += (x[i] - w[j, i]) ** 2
        distances[j] = squares
        if squares < distances[winner]:
            winner = j
    return winner


@kernel
def _epoch(
    w: Array, classes: Indices, x: Array, y: Indices, order: Indices, rate: float, distances: Array
) -> None:
    """Δw = ±η·(x − w) for the winner alone: plus if its class is the pattern's."""
    for pattern in order:
        j = _winner(w, x[pattern], distances)
        sign = 1 if classes[j] == y[pattern] else -1
        for i in range(w.shape[1]):
            w[j, i] += sign * rate * (x[pattern, i] - w[j, i])


@kernel
def _winners(w: Array, x: Array, distances: Array, winners: Indices) -> None:
    for pattern in range(len(x)):
        winners[pattern] = _winner(w, x[pattern], distances)


def start(x: Array, y: Indices, per_class: int, rng: np.random.Generator) -> tuple[Array, Indices]:
    """Prototypes and their classes: some patterns of each class, drawn at random."""
    chosen = np.concatenate(
        [rng.permutation(np.flatnonzero(y == label))[:per_class] for label in np.unique(y)]
    )
    return x[chosen], y[chosen]


def present(
    prototypes: ArrayLike, classes: ArrayLike, x: ArrayLike, label: int, rate: float
) -> Presentation:
    """One step of `train`, by the same compiled code."""
    (w, row), classes = _tables(prototypes, np.atleast_2d(x)), np.array(classes, np.int64)
    before, distances = w.copy(), np.empty(len(w))
    _epoch(
        w, classes, row, np.array([label], np.int64), np.zeros(1, np.int64), float(rate), distances
    )
    j = int(distances.argmin())
    return Presentation(distances, j, bool(classes[j] == label), w[j] - before[j], w)


def classify(prototypes: ArrayLike, classes: ArrayLike, x: ArrayLike) -> Indices:
    """The class of the prototype nearest to each row."""
    w, x = _tables(prototypes, x)
    winners = np.empty(len(x), np.int64)
    _winners(w, x, np.empty(len(w)), winners)
    return np.asarray(classes, np.int64)[winners]


def train(
    prototypes: Array,
    classes: Indices,
    x: Array,
    y: Indices,
    *,
    rate: float,
    epochs: int,
    shuffle: np.random.Generator | None = None,
    watch: Watcher = unwatched,
    snapshots: int = 40,
) -> Training:
    """The rate falls in a straight line, epoch by epoch, towards 0."""
    w, x = _tables(prototypes, x)
    trace: Trace[Array] = Trace(snapshots)
    trace.add(0, w)
    status, done = Status.CONVERGED, 0
    while done < epochs:
        if not watch(done, epochs):
            status = Status.STOPPED
            break
        moved, order = w.copy(), shuffle.permutation(len(x)) if shuffle else np.arange(len(x))
        _epoch(moved, classes, x, y, order, rate * (1 - done / epochs), np.empty(len(w)))
        done += 1
        if not np.abs(moved).max() < BLOWN_UP:
            status = Status.DIVERGED
            break
        w = moved
        if trace.wants(done):
            trace.add(done, w)
    trace.add(done, w)
    return Training(status, done, w, trace.records)


def _tables(prototypes: ArrayLike, x: ArrayLike) -> tuple[Array, Array]:
    w, x = np.array(prototypes, np.float64, order="C"), np.array(x, np.float64, order="C")
    if w.shape[1] != x.shape[1]:
        raise ValueError("prototypes and patterns differ in length")
    return w, x


@rehearsal
def _rehearse() -> None:
    present([[0]], [0], [0], 0, rate=1)
    classify([[0]], [0], [[0]])
