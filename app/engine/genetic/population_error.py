"""The error of a whole population of networks, which is where nearly all of a run's time goes.

No lesson needs this file: it gives what `Network.errors` gives, sooner on two kinds of data.
"""

from collections.abc import Callable
from functools import partial

import numpy as np
from numpy.typing import NDArray

from app.engine.activations import activate
from app.engine.compiled import kernel, rehearsal
from app.engine.lanes import Floats, aligned, lanes, padded, zeros
from app.engine.network import Batch, Integers, Network, activation

Matrix = NDArray[np.float64]
Errors = Callable[[Floats], NDArray[np.float64]]

TEAM = 32  # networks that go over a row side by side
RUN = 64  # rows that build on one another; a fresh start then clears the rounding error
MANY_INPUTS = 1000  # from here a block of rows no longer stays in the processor's cache
WIDE_ROWS = 256  # rows in one matrix product, which bounds its memory


def population_error(network: Network, x: Matrix, d: Matrix, size: int) -> Errors:
    """A function from `size` chromosomes to the MSE of each, by the way that suits the data."""
    inputs, units = network.sizes[:2]
    if inputs >= MANY_INPUTS:
        return WideErrors(network, x, d)
    # A multiplication costs about twice as much when its weight has to be looked up.
    sparse = network.weight_count + units * inputs * (2 * np.mean(x != 0) - 1)
    if sparse * padded(size, TEAM) < network.weight_count * size:
        return SparseErrors(network, x, d)
    return partial(network.errors, batch=Batch.of(x, d))


class WideErrors:
    """For thousands of inputs: the first layers of all the networks are one matrix product."""

    def __init__(self, network: Network, x: Matrix, d: Matrix) -> None:
        self.network, self.d = network, d
        self.x = np.ones((len(x), x.shape[1] + 1), np.float32)
        self.x[:, :-1] = x

    @np.errstate(over="ignore", invalid="ignore")
    def __call__(self, population: Floats) -> NDArray[np.float64]:
        first, *later = self.network.layers(population)
        units = first.reshape(-1, first.shape[-1])
        squares = np.zeros(len(population))
        for start in range(0, len(self.x), WIDE_ROWS):
            rows = slice(start, start + WIDE_ROWS)
            net = (units @ self.x[rows].T).reshape(*first.shape[:2], -1)
            for w in later:
                net = w[..., :-1] @ activate(self.network.hidden, net) + w[..., -1:]
            y = activate(self.network.output, net)
            squares += np.square(self.d[rows].T - y).sum(axis=(1, 2))
        return squares / self.d.size


class SparseErrors:
    """For one-hot data: once the rows are sorted, each differs from the last in few inputs.

    A unit's net input is then the last row's plus Σ wᵢ·Δxᵢ over those few.
    """

    def __init__(self, network: Network, x: Matrix, d: Matrix) -> None:
        network.check(x.shape[1], d.shape[1])
        on = x.T != 0
        order = np.lexsort(on[on.sum(axis=1).argsort(kind="stable")])  # commonest inputs first
        ordered = x.astype(np.float32)[order]
        changes = ordered - np.roll(ordered, 1, axis=0)
        changes[::RUN] = ordered[::RUN]
        rows, columns = np.nonzero(changes != 0)
        starts = rows.searchsorted(np.arange(len(x) + 1)).astype(np.uint64)
        self.changes = starts, columns.astype(np.int64), changes[rows, columns]
        self.network, self.d = network, np.array(d[order], np.float32, order="C")
        self.w = aligned(network.weight_count, TEAM)
        self.y = aligned(len(network.sizes), RUN, max(network.sizes[1:]), TEAM)
        self.squares = aligned(1, TEAM)

    def __call__(self, population: Floats) -> NDArray[np.float64]:
        errors = np.empty(len(population))
        for first in range(0, len(population), TEAM):
            team = population[first : first + TEAM]
            self.w[:, : len(team)] = team.T
            _squared_errors(*self.network.plan, self.w, self.changes, self.d, self.y, self.squares)
            errors[first : first + TEAM] = self.squares[0, : len(team)]
        return errors / self.d.size


@kernel
def _squared_errors(
    sizes: Integers,
    codes: Integers,
    weights: Floats,
    changes: tuple[NDArray[np.uint64], Integers, Floats],
    d: Floats,
    y: Floats,
    squares: Floats,
) -> None:
    """Σ(d − y)² for each network. Entries starts[r] to starts[r + 1] are row r's changes."""
    starts, columns, amounts = changes
    team = lanes(0, TEAM)
    squares[0, team] = zeros(TEAM)
    for first in range(0, len(d), RUN):
        rows, w = min(RUN, len(d) - first), weights
        for layer in range(1, len(sizes)):
            inputs, code = sizes[layer - 1], codes[layer]
            for j in range(sizes[layer]):
                net = w[inputs, team]
                for r in range(rows):
                    if layer == 1:
                        for entry in range(starts[first + r], starts[first + r + 1]):
                            net += w[columns[entry], team] * amounts[entry]
                    else:
                        net = w[inputs, team]
                        for i in range(inputs):
                            net += w[i, team] * y[layer - 1, r, i, team]
                    y[layer, r, j, team] = activation(code, net)
                w = w[inputs + 1 :]
        for j in range(sizes[-1]):
            for r in range(rows):
                error = d[first + r, j] - y[len(sizes) - 1, r, j, team]
                squares[0, team] += error * error


@rehearsal
def _measure_once() -> None:
    one = np.ones((1, 1))
    SparseErrors(Network((1, 1)), one, one)(np.zeros((1, 2), np.float32))
