"""The error of a whole population of networks, which is where nearly all of a run's time goes.

`Network.errors` takes each network over many rows at once. One-hot inputs are mostly zeros, and
there it is faster to take each row through many networks at once, since its zeros can be skipped.
"""

from collections.abc import Callable
from functools import partial

import numpy as np
from numpy.typing import NDArray

from app.engine.compiled import kernel, rehearsal
from app.engine.lanes import Floats, aligned, lanes, padded, zeros
from app.engine.network import Batch, Integers, Network, activation

Matrix = NDArray[np.float64]
Errors = Callable[[Floats], NDArray[np.float64]]

TEAM = 32  # networks that go over a row side by side
MOST_CACHED_WEIGHTS = 4096  # beyond this a team's weights do not stay in the processor's cache


def population_error(network: Network, x: Matrix, d: Matrix, size: int) -> Errors:
    """A function from `size` chromosomes to the MSE of each, by whichever way is faster."""
    first_layer = x.size * network.sizes[1]
    dense = len(x) * network.weight_count * size
    sparse = (len(x) * network.weight_count - first_layer * np.mean(x == 0)) * padded(size, TEAM)
    # A multiplication costs about twice as much when its weight has to be looked up.
    if 2 * sparse < dense and network.weight_count <= MOST_CACHED_WEIGHTS:
        return SparseErrors(network, x, d)
    return partial(network.errors, batch=Batch.of(x, d))


class SparseErrors:
    def __init__(self, network: Network, x: Matrix, d: Matrix) -> None:
        network.check(x.shape[1], d.shape[1])
        rows, columns = np.nonzero(x)
        self.network = network
        self.starts = rows.searchsorted(np.arange(len(x) + 1)).astype(np.uint64)
        self.columns = columns.astype(np.int64)
        self.values = x[rows, columns].astype(np.float32)
        self.d = np.array(d, np.float32, order="C")
        self.w = aligned(network.weight_count, TEAM)
        self.y = aligned(len(network.sizes), max(network.sizes[1:]), TEAM)
        self.squares = aligned(1, TEAM)

    def __call__(self, population: Floats) -> NDArray[np.float64]:
        errors = np.empty(len(population))
        x = self.starts, self.columns, self.values
        for first in range(0, len(population), TEAM):
            team = population[first : first + TEAM]
            self.w[:, : len(team)] = team.T
            _squared_errors(*self.network.plan, self.w, x, self.d, self.y, self.squares)
            errors[first : first + TEAM] = self.squares[0, : len(team)]
        return errors / self.d.size


@kernel
def _squared_errors(
    sizes: Integers,
    codes: Integers,
    weights: Floats,
    x: tuple[NDArray[np.uint64], Integers, Floats],
    d: Floats,
    y: Floats,
    squares: Floats,
) -> None:
    """Σ(d − y)² for each network. Entries starts[r] to starts[r + 1] are row r's inputs."""
    starts, columns, values = x
    team = lanes(0, TEAM)
    squares[0, team] = zeros(TEAM)
    for row in range(len(d)):
        w = weights
        for layer in range(1, len(sizes)):
            inputs = sizes[layer - 1]
            for j in range(sizes[layer]):
                net = w[inputs, team]
                if layer == 1:
                    for entry in range(starts[row], starts[row + 1]):
                        net += w[columns[entry], team] * values[entry]
                else:
                    for i in range(inputs):
                        net += w[i, team] * y[layer - 1, i, team]
                y[layer, j, team] = activation(codes[layer], net)
                w = w[inputs + 1 :]
        for j in range(sizes[-1]):
            error = d[row, j] - y[len(sizes) - 1, j, team]
            squares[0, team] += error * error


@rehearsal
def _measure_once() -> None:
    one = np.ones((1, 1))
    SparseErrors(Network((1, 1)), one, one)(np.zeros((1, 2), np.float32))
