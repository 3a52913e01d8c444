"""Backpropagation with momentum.

In the three passes, `w[layer, j, i]` is the weight from unit i of the layer before to unit j,
layer 0 is the input, and every layer ends with a unit that is always 1, whose weight is the bias.
A name such as `j` stands for one unit, and `js` for several neighbours handled at once.
"""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from app.engine.compiled import inlined, kernel, rehearsal
from app.engine.lanes import Floats, aligned, lanes, padded, total, zeros
from app.engine.network import Batch, Integers, Network, activation, mean_squared_error, slope
from app.engine.training import BLOWN_UP, Status, Trace, Watcher, ending, unwatched

WIDTH = 16
# Momentum shrinks the change of an idle weight without end, and on many processors the numbers
# below 1e-38 are a hundred times slower. Adding this keeps it above them.
FLOOR = 1e-30
WORK_BETWEEN_REPORTS = 50_000_000  # weights × patterns: some tens of milliseconds


class State(NamedTuple):
    """A network in training, with every layer padded by zeros to the same size."""

    sizes: Integers
    codes: Integers
    w: Floats
    change: Floats  # the latest Δw
    net: Floats
    y: Floats
    delta: Floats
    is_unit: Floats
    is_bias: Floats


@inlined
def forward(s: State) -> None:
    """netⱼ = Σ wⱼᵢ·yᵢ and yⱼ = f(netⱼ)"""
    for layer in range(1, len(s.sizes)):
        for j in range(s.sizes[layer]):
            products = zeros(WIDTH)
            for i in range(0, s.sizes[layer - 1] + 1, WIDTH):
                products += s.w[layer, j, lanes(i, WIDTH)] * s.y[layer - 1, lanes(i, WIDTH)]
            s.net[layer, j] = total(products)
        for j in range(0, s.sizes[layer], WIDTH):
            js = lanes(j, WIDTH)
            y = activation(s.codes[layer], s.net[layer, js])
            s.y[layer, js] = y * s.is_unit[layer, js] + s.is_bias[layer, js]


@inlined
def backward(s: State, d: Floats, pattern: int) -> None:
    """δⱼ = f′·(dⱼ − yⱼ) at the output, and δⱼ = f′·Σ δₖ·wₖⱼ in the hidden layers"""
    last = len(s.sizes) - 1
    for layer in range(last, 0, -1):
        for j in range(0, s.sizes[layer], WIDTH):
            js = lanes(j, WIDTH)
            if layer == last:
                blame = d[pattern, js] - s.y[layer, js]
            else:
                blame = zeros(WIDTH)
                for k in range(s.sizes[layer + 1]):
                    blame += s.delta[layer + 1, k] * s.w[layer + 1, k, js]
            s.delta[layer, js] = slope(s.codes[layer], s.y[layer, js]) * blame


@inlined
def update(s: State, rate: np.float32, momentum: np.float32, apply: bool) -> None:
    """Δwⱼᵢ = η·δⱼ·yᵢ + β·Δwⱼᵢ, and then wⱼᵢ += Δwⱼᵢ"""
    for layer in range(1, len(s.sizes)):
        for i in range(0, s.sizes[layer - 1] + 1, WIDTH):
            inputs = lanes(i, WIDTH)
            push = rate * s.y[layer - 1, inputs]
            for j in range(s.sizes[layer]):
                change = s.delta[layer, j] * push + (momentum * s.change[layer, j, inputs] + FLOOR)
                s.change[layer, j, inputs] = change
                if apply:
                    s.w[layer, j, inputs] += change


@kernel
def _epoch(
    s: State, x: Floats, d: Floats, order: Integers, rate: float, momentum: float, batch: bool
) -> None:
    """In a batch the changes of all the patterns add up, and are applied with the last."""
    for turn, pattern in enumerate(order):
        for i in range(0, x.shape[1], WIDTH):
            s.y[0, lanes(i, WIDTH)] = x[pattern, lanes(i, WIDTH)]
        forward(s)
        backward(s, d, pattern)
        kept = 1.0 if batch and turn > 0 else momentum
        update(s, np.float32(rate), np.float32(kept), not batch or turn == len(order) - 1)


@dataclass(frozen=True)
class Presentation:
    """What one pattern does. Each list has an entry for every layer after the inputs."""

    nets: list[Floats]
    outputs: list[Floats]
    deltas: list[Floats]
    change: Floats  # flat, like the weights; `Network.layers` splits them
    weights: Floats  # after the change


@dataclass(frozen=True)
class Training:
    status: Status
    epochs: int
    weights: Floats  # if the run diverged, those of the epoch before
    history: dict[int, Floats]  # weights after some of the epochs; 0 is the start


def present(
    network: Network,
    weights: ArrayLike,
    x: ArrayLike,
    d: ArrayLike,
    rate: float,
    momentum: float = 0.0,
    last_change: ArrayLike = 0.0,
) -> Presentation:
    """One step of `train`, by the same compiled code, with all that it computed on the way."""
    s, places = _lay_out(network, weights)
    s.change.flat[places] = last_change
    patterns = _pad(network, np.atleast_2d(x), np.atleast_2d(d))
    _epoch(s, *patterns, np.zeros(1, np.int64), float(rate), float(momentum), False)
    nets, outputs, deltas = (
        [row[:size] for row, size in zip(table[1:], network.sizes[1:], strict=True)]
        for table in (s.net, s.y, s.delta)
    )
    change = s.change.take(places)
    change[np.abs(change) < 1000 * FLOOR] = 0
    return Presentation(nets, outputs, deltas, change, s.w.take(places))


def train(
    network: Network,
    weights: ArrayLike,
    x: NDArray[np.float64],
    d: NDArray[np.float64],
    *,
    rate: float,
    momentum: float,
    max_epochs: int,
    target_mse: float,
    batch: bool = False,
    shuffle: np.random.Generator | None = None,
    watch: Watcher = unwatched,
    snapshots: int = 0,
) -> Training:
    """Train until the weights that an epoch leaves have an MSE of `target_mse` or less.

    With `shuffle`, each epoch takes the patterns in a new order.
    """
    s, places = _lay_out(network, weights)
    patterns, whole, scratch = _pad(network, x, d), Batch.of(x, d), network.scratch()
    current = s.w.take(places)
    trace: Trace[Floats] = Trace(max(snapshots, 1))
    trace.add(0, current.copy())
    order = np.arange(len(x), dtype=np.int64)
    stride = max(1, WORK_BETWEEN_REPORTS // (len(x) * (network.weight_count + 500)))
    epoch, error = 0, float(network.errors(current, whole))
    while target_mse < error < BLOWN_UP and epoch < max_epochs and watch(epoch, max_epochs):
        count = min(stride, max_epochs - epoch, trace.spacing - epoch % trace.spacing)
        draws = shuffle.random((count, len(x))) if shuffle else np.empty((count, 0))
        done, error = _epochs(
            s,
            *patterns,
            order,
            draws,
            (float(rate), float(momentum), bool(batch), float(target_mse)),
            (whole.x, whole.d, whole.real, scratch),
            places,
            np.empty_like(current),
            current,
        )
        epoch += done
        if trace.wants(epoch):
            trace.add(epoch, current.copy())
    trace.add(epoch, current)
    return Training(ending(error, target_mse, epoch, max_epochs), epoch, current, trace.records)


@kernel
def _epochs(
    s: State,
    x: Floats,
    d: Floats,
    order: Integers,
    draws: NDArray[np.float64],
    settings: tuple[float, float, bool, float],
    whole: tuple[Floats, Floats, Floats, Floats],
    places: Integers,
    latest: Floats,
    sound: Floats,
) -> tuple[int, float]:
    """An epoch for each row of draws, unless the run ends first: how many, and the last MSE."""
    rate, momentum, batch, target_mse = settings
    error = 0.0
    for epoch in range(len(draws)):
        for i, draw in enumerate(draws[epoch]):  # Fisher-Yates
            j = int(draw * (i + 1))
            order[i], order[j] = order[j], order[i]
        _epoch(s, x, d, order, rate, momentum, batch)
        for i, place in enumerate(places):
            latest[i] = s.w.flat[place]
            if not abs(latest[i]) < BLOWN_UP:
                return epoch + 1, np.inf
        error = mean_squared_error(s.sizes, s.codes, latest, *whole)
        if not error < BLOWN_UP:
            return epoch + 1, np.inf
        for i in range(len(latest)):
            sound[i] = latest[i]
        if error <= target_mse:
            return epoch + 1, error
    return len(draws), error


def _lay_out(network: Network, weights: ArrayLike) -> tuple[State, Integers]:
    """The state, and the place in `State.w` of each weight of the flat vector."""
    sizes, codes = network.plan
    width = padded(max(network.sizes) + 1, WIDTH)
    w, change = (aligned(len(sizes), max(network.sizes[1:]), width) for _ in range(2))
    net, y, delta, is_unit, is_bias = (aligned(len(sizes), width) for _ in range(5))
    is_unit[:] = np.arange(width) < sizes[:, None]
    y[:] = is_bias[:] = np.arange(width) == sizes[:, None]
    exists = np.zeros(w.shape, bool)
    for layer, (units, inputs) in enumerate(network.shapes, start=1):
        exists[layer, :units, :inputs] = True
    w[exists] = weights
    return State(sizes, codes, w, change, net, y, delta, is_unit, is_bias), np.flatnonzero(exists)


def _pad(network: Network, x: NDArray[np.float64], d: NDArray[np.float64]) -> tuple[Floats, Floats]:
    inputs, outputs = x.shape[1], d.shape[1]
    network.check(inputs, outputs)
    wide_x, wide_d = (aligned(len(x), padded(n, WIDTH)) for n in (inputs + 1, outputs))
    wide_x[:, :inputs], wide_x[:, inputs], wide_d[:, :outputs] = x, 1, d
    return wide_x, wide_d


@rehearsal
def _rehearse() -> None:
    network, one = Network((1, 1)), np.ones((1, 1))
    present(network, [0, 0], one, one, rate=1)
    train(network, [0, 0], one, one, rate=1, momentum=0, max_epochs=1, target_mse=0)
