"""Kohonen's self-organising map, on a rectangular grid.

Callers hold a map as rows × columns × inputs. The kernels hold it as `w[input, row, column]`, so
that they can handle several neighbouring columns, `cs`, at once.
"""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from app.engine.compiled import inlined, kernel, rehearsal
from app.engine.lanes import Floats, aligned, lanes, padded, zeros
from app.engine.network import FARTHEST_INPUT
from app.engine.training import Status, Watcher, unwatched

Array = NDArray[np.float64]
Indices = NDArray[np.int64]

WIDTH = 16
GAUSSIAN_REACH = 3  # in radii; no unit further than this along a row or column moves
NOWHERE = 1e12  # the weights of the padding, which must never win
WORK_BETWEEN_REPORTS = 50_000_000  # weights × iterations: some tens of milliseconds


class State(NamedTuple):
    w: Floats
    columns: int  # without the padding
    distance: Floats  # rows × columns: from the latest pattern, squared
    rank: NDArray[np.int32]  # the same memory, flat: floats ≥ 0 sort as their bits do, and faster
    closeness: Floats  # the neighbourhood along one axis, by steps from the winner
    across: Floats  # the same, by column


@inlined
def find_winner(s: State, x: Floats) -> tuple[int, int]:
    """The row and column of the unit with the least Σ (xᵢ − wᵢ)²; of several, the first."""
    inputs, rows, width = s.w.shape
    for c in range(0, width, WIDTH):
        cs = lanes(c, WIDTH)
        for r in range(rows):
            squares = zeros(WIDTH)
            for i in range(inputs):
                gap = x[i] - s.w[i, r, cs]
                squares += gap * gap
            s.distance[r, cs] = squares
    least, winner = s.rank[0], np.int32(len(s.rank))
    for unit in range(len(s.rank)):
        least = min(least, s.rank[unit])
    for unit in range(len(s.rank)):
        winner = min(winner, np.int32(unit if s.rank[unit] == least else len(s.rank)))
    return int(winner // width), int(winner % width)


@inlined
def move_neighbours(
    s: State, x: Floats, row: int, column: int, rate: float, radius: float, bubble: bool
) -> None:
    """Δw = η·h·(x − w), where h = exp(−d² / 2σ²), or 1 all over a square bubble.

    Either h is the product of a factor for the row and a factor for the column.
    """
    inputs, rows, _ = s.w.shape
    reach = min(int(radius if bubble else GAUSSIAN_REACH * radius), len(s.closeness) - 1)
    for steps in range(1, reach + 1):
        s.closeness[steps] = 1 if bubble else math.exp(-(steps**2) / (2 * radius**2))
    left, right = max(0, column - reach), min(s.columns, column + reach + 1)
    s.across.fill(0)
    for c in range(left, right):
        s.across[c] = s.closeness[abs(c - column)]
    for c in range(left - left % WIDTH, right, WIDTH):
        cs = lanes(c, WIDTH)
        for r in range(max(0, row - reach), min(rows, row + reach + 1)):
            pull = rate * s.closeness[abs(r - row)] * s.across[cs]
            for i in range(inputs):
                s.w[i, r, cs] += pull * (x[i] - s.w[i, r, cs])


@kernel
def _iterate(s: State, x: Floats, order: Indices, rates: Array, radii: Array, bubble: bool) -> None:
    for t, pattern in enumerate(order):
        row, column = find_winner(s, x[pattern])
        move_neighbours(s, x[pattern], row, column, rates[t], radii[t], bubble)


@kernel
def _match(s: State, x: Floats, winners: Indices, distances: Array) -> None:
    for pattern in range(len(x)):
        row, column = find_winner(s, x[pattern])
        winners[pattern] = row * s.columns + column
        distances[pattern] = math.sqrt(s.distance[row, column])


@dataclass(frozen=True)
class Presentation:
    distances: Floats  # rows × columns, squared
    winner: tuple[int, int]
    neighbourhood: Floats  # h, rows × columns
    change: Floats
    weights: Floats  # after the change


@dataclass(frozen=True)
class Schedule:
    """A value that goes from `first` to `last`, changing by the same factor at each iteration."""

    first: float
    last: float

    def at(self, iteration: ArrayLike, iterations: int) -> Array:
        progress = np.asarray(iteration, np.float64) / max(1, iterations - 1)
        return self.first * np.exp(math.log(self.last / self.first) * progress)


@dataclass(frozen=True)
class Training:
    status: Status
    iterations: int
    weights: Floats
    history: dict[int, Floats]  # 0 is the start


def present(
    weights: ArrayLike, x: ArrayLike, rate: float, radius: float, bubble: bool = False
) -> Presentation:
    """One iteration of `train`, by the same compiled code."""
    s, patterns = _lay_out(weights, np.atleast_2d(x))
    before = _weights(s)
    settings = np.array([rate], np.float64), np.array([radius], np.float64), bool(bubble)
    _iterate(s, patterns, np.zeros(1, np.int64), *settings)
    distances = s.distance[:, : s.columns]
    row, column = divmod(int(distances.argmin()), s.columns)
    down = s.closeness[np.abs(np.arange(len(distances)) - row)]
    h = np.outer(down, s.across[: s.columns])
    return Presentation(distances, (row, column), h, _weights(s) - before, _weights(s))


def train(
    weights: ArrayLike,
    x: ArrayLike,
    iterations: int,
    rate: Schedule,
    radius: Schedule,
    *,
    bubble: bool = False,
    shuffle: np.random.Generator | None = None,
    watch: Watcher = unwatched,
    snapshots: Iterable[int] = (),
) -> Training:
    """An iteration presents one pattern. With `shuffle`, each pass over them has its own order."""
    s, x = _lay_out(weights, x)
    history, wanted = {0: _weights(s)}, {t for t in snapshots if 0 < t < iterations}
    stride = max(1, WORK_BETWEEN_REPORTS // (s.w.size + 2000))
    done, waiting = 0, np.empty(0, np.int64)
    for stop in sorted({*wanted, *range(stride, iterations, stride), iterations}):
        if not watch(done, iterations):
            break
        count = stop - done
        if len(waiting) < count:
            passes = np.tile(np.arange(len(x)), (math.ceil(count / len(x)), 1))
            waiting = np.append(waiting, shuffle.permuted(passes, axis=1) if shuffle else passes)
        t = np.arange(done, stop)
        rates, radii = rate.at(t, iterations), radius.at(t, iterations)
        _iterate(s, x, waiting[:count], rates, radii, bool(bubble))
        done, waiting = stop, waiting[count:]
        if done in wanted:
            history[done] = _weights(s)
    history[done] = _weights(s)
    status = Status.CONVERGED if done == iterations else Status.STOPPED
    return Training(status, done, history[done], history)


def match(weights: ArrayLike, x: ArrayLike) -> tuple[Indices, Array]:
    """Each pattern's winner, as row × columns + column, and its distance from it."""
    s, x = _lay_out(weights, x)
    winners, distances = np.empty(len(x), np.int64), np.empty(len(x))
    _match(s, x, winners, distances)
    return winners, distances


def quantization_error(weights: ArrayLike, x: ArrayLike) -> float:
    """The mean distance from a pattern to its winner."""
    return float(match(weights, x)[1].mean())


def u_matrix(weights: ArrayLike) -> Array:
    """Each unit's mean distance from the units above, below and beside it."""
    w = np.asarray(weights, np.float64)
    sums, counts = np.zeros((2, *w.shape[:2]))
    for one, other in ((np.s_[1:, :], np.s_[:-1, :]), (np.s_[:, 1:], np.s_[:, :-1])):
        gaps = np.linalg.norm(w[one] - w[other], axis=-1)
        for side in (one, other):
            sums[side] += gaps
            counts[side] += 1
    return np.asarray(sums / np.maximum(counts, 1))


def _lay_out(weights: ArrayLike, x: ArrayLike) -> tuple[State, Floats]:
    rows, columns, inputs = np.shape(weights)
    patterns = np.asarray(x).clip(-FARTHEST_INPUT, FARTHEST_INPUT).astype(np.float32, order="C")
    if patterns.shape[1] != inputs:
        raise ValueError("units and patterns differ in length")
    width = padded(columns, WIDTH)
    w, distance = aligned(inputs, rows, width), aligned(rows, width)
    w[:, :, :columns], w[:, :, columns:] = np.moveaxis(np.asarray(weights), 2, 0), NOWHERE
    closeness = aligned(max(rows, columns))
    closeness[0] = 1
    rank = distance.ravel().view(np.int32)
    return State(w, columns, distance, rank, closeness, aligned(width)), patterns


def _weights(s: State) -> Floats:
    return np.moveaxis(s.w[:, :, : s.columns], 0, 2).copy()


@rehearsal
def _rehearse() -> None:
    present([[[0]]], [0], rate=1, radius=1)
    match([[[0]]], [[0]])
