"""Backpropagation with momentum.

In the three passes, `w[layer, j, i]` is the weight from unit i of the layer before to unit j,
layer 0 is the input, and every layer ends with a unit that is always 1, whose weight is the bias.
A name such as `j` stands for one unit, and `js` for several neighbours handled at once:
`lanes(j, WIDTH)` is the slice `j:j + WIDTH`.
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
ONE_HOT = np.eye(WIDTH, dtype=np.float32)
WORK_BETWEEN_REPORTS = 100_000_000  # weights × patterns: some tens of milliseconds


class State(NamedTuple):
    """A network in training, with every layer padded by zeros to the same size."""

    sizes: Integers
    codes: Integers
    weights: Floats  # w(t) and w(t − 1), which take turns at being first
    now: Integers  # one number: which of the two is w(t)
    net: Floats
    y: Floats
    delta: Floats
    is_unit: Floats  # 1 at each layer's real units
    is_bias: Floats  # 1 at the unit after them


@inlined
def forward(s: State, w: Floats, x: Floats) -> None:
    """netⱼ = Σ wⱼᵢ·xᵢ and yⱼ = f(netⱼ). Each layer's y is the next one's x."""
    for layer in range(1, len(s.sizes)):
        for first in range(0, s.sizes[layer], WIDTH):
            js, net = lanes(first, WIDTH), zeros(WIDTH)
            for j in range(first, min(first + WIDTH, s.sizes[layer])):
                products = zeros(WIDTH)
                for i in range(0, s.sizes[layer - 1] + 1, WIDTH):
                    products += w[layer, j, lanes(i, WIDTH)] * x[lanes(i, WIDTH)]
                net += total(products) * ONE_HOT[j - first, lanes(0, WIDTH)]
            y = activation(s.codes[layer], net)
            s.net[layer, js] = net
            s.y[layer, js] = y * s.is_unit[layer, js] + s.is_bias[layer, js]
        x = s.y[layer]


@inlined
def backward(s: State, w: Floats, d: Floats) -> None:
    """δⱼ = f′·(dⱼ − yⱼ) at the output, and δⱼ = f′·Σ δₖ·wₖⱼ in the hidden layers."""
    last = len(s.sizes) - 1
    for layer in range(last, 0, -1):
        for first in range(0, s.sizes[layer], WIDTH):
            js = lanes(first, WIDTH)
            if layer == last:
                blame = d[js] - s.y[layer, js]
            else:
                blame = zeros(WIDTH)
                for k in range(s.sizes[layer + 1]):
                    blame += s.delta[layer + 1, k] * w[layer + 1, k, js]
            s.delta[layer, js] = slope(s.codes[layer], s.y[layer, js]) * blame


@inlined
def update(s: State, w: Floats, other: Floats, x: Floats, rate: float, momentum: float) -> None:
    """Δwⱼᵢ(t + 1) = η·δⱼ·xᵢ + β·Δwⱼᵢ(t). `other` comes as w(t − 1) and leaves as w(t + 1)."""
    for layer in range(1, len(s.sizes)):
        for i in range(0, s.sizes[layer - 1] + 1, WIDTH):
            inputs = lanes(i, WIDTH)
            push = rate * x[inputs]
            for j in range(s.sizes[layer]):
                last_change = w[layer, j, inputs] - other[layer, j, inputs]
                change = s.delta[layer, j] * push + momentum * last_change
                other[layer, j, inputs] = w[layer, j, inputs] + change
        x = s.y[layer]


@inlined
def epoch(
    s: State, x: Floats, d: Floats, order: Integers, rate: float, momentum: float, batch: bool
) -> None:
    now = s.now[0]
    for turn, pattern in enumerate(order):
        w, other = s.weights[now], s.weights[1 - now]
        forward(s, w, x[pattern])
        backward(s, w, d[pattern])
        # A batch gathers its changes in `other`, which a momentum of −1 carries over intact.
        update(s, w, other, x[pattern], rate, -1.0 if batch and turn > 0 else momentum)
        if not batch or turn == len(order) - 1:
            now = 1 - now
    s.now[0] = now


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
    before = s.weights[0].take(places)
    s.weights[1].put(places, before - np.asarray(last_change))
    drill = _drill(network, np.atleast_2d(x), np.atleast_2d(d), rate, momentum, False, 0)
    _epochs(s, drill, np.empty((1, 0)), places, before.copy())
    nets, outputs, deltas = (
        [row[:size] for row, size in zip(table[1:], network.sizes[1:], strict=True)]
        for table in (s.net, s.y, s.delta)
    )
    after = s.weights[1].take(places)
    return Presentation(nets, outputs, deltas, after - before, after)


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
    drill = _drill(network, x, d, rate, momentum, batch, target_mse)
    current = s.weights[0].take(places)
    trace: Trace[Floats] = Trace(max(snapshots, 1))
    trace.add(0, current.copy())
    stride = max(1, WORK_BETWEEN_REPORTS // (len(x) * (network.weight_count + 500)))
    done, error = 0, mean_squared_error(s.sizes, s.codes, current, *drill.whole)
    while target_mse < error < BLOWN_UP and done < max_epochs and watch(done, max_epochs):
        count = min(stride, max_epochs - done, trace.spacing - done % trace.spacing)
        draws = shuffle.random((count, len(x))) if shuffle else np.empty((count, 0))
        count, error = _epochs(s, drill, draws, places, current)
        done += count
        if trace.wants(done):
            trace.add(done, current.copy())
    trace.add(done, current)
    return Training(ending(error, target_mse, done, max_epochs), done, current, trace.records)


class Drill(NamedTuple):
    """The patterns and settings of a run, as the kernel takes them."""

    x: Floats
    d: Floats
    order: Integers
    whole: tuple[Floats, Floats, Floats, Floats]  # what `mean_squared_error` needs
    rate: float
    momentum: float
    batch: bool
    target_mse: float


@kernel
def _epochs(
    s: State, drill: Drill, draws: NDArray[np.float64], places: Integers, current: Floats
) -> tuple[int, float]:
    """An epoch for each row of draws, unless the run ends first: how many, and the last MSE."""
    order, latest, error = drill.order, np.empty_like(current), 0.0
    for done in range(len(draws)):
        for i in range(draws.shape[1]):  # the Fisher-Yates shuffle
            j = np.uint32(draws[done, i] * (i + 1))
            order[i], order[j] = order[j], order[i]
        epoch(s, drill.x, drill.d, order, drill.rate, drill.momentum, drill.batch)
        w = s.weights[s.now[0]].ravel()
        for i in range(len(places)):
            latest[i] = w[np.uint32(places[i])]
        error = mean_squared_error(s.sizes, s.codes, latest, *drill.whole)
        sound = error < BLOWN_UP
        for i in range(len(latest)):
            sound &= abs(latest[i]) < BLOWN_UP
        if not sound:
            return done + 1, np.inf
        for i in range(len(latest)):
            current[i] = latest[i]
        if error <= drill.target_mse:
            return done + 1, error
    return len(draws), error


def _lay_out(network: Network, weights: ArrayLike) -> tuple[State, Integers]:
    """The state, and where each weight of the flat vector lies in it."""
    sizes, codes = network.plan
    width = padded(max(network.sizes) + 1, WIDTH)
    exists = np.zeros((len(sizes), max(network.sizes[1:]), width), bool)
    for layer, (units, inputs) in enumerate(network.shapes, start=1):
        exists[layer, :units, :inputs] = True
    both = aligned(2, *exists.shape)
    both[0][exists] = both[1][exists] = weights
    net, y, delta, is_unit, is_bias = aligned(5, len(sizes), width)
    is_unit[:] = np.arange(width) < sizes[:, None]
    y[:] = is_bias[:] = np.arange(width) == sizes[:, None]
    state = State(sizes, codes, both, np.zeros(1, np.int64), net, y, delta, is_unit, is_bias)
    return state, np.flatnonzero(exists)


def _drill(
    network: Network,
    x: NDArray[np.float64],
    d: NDArray[np.float64],
    rate: float,
    momentum: float,
    batch: bool,
    target_mse: float,
) -> Drill:
    inputs, outputs = x.shape[1], d.shape[1]
    network.check(inputs, outputs)
    wide_x, wide_d = (aligned(len(x), padded(n, WIDTH)) for n in (inputs + 1, outputs))
    wide_x[:, :inputs], wide_x[:, inputs], wide_d[:, :outputs] = x, 1, d
    blocks = Batch.of(x, d)
    whole = (blocks.x, blocks.d, blocks.real, network.scratch())
    settings = float(rate), float(momentum), bool(batch), float(target_mse)
    return Drill(wide_x, wide_d, np.arange(len(x), dtype=np.int64), whole, *settings)


@rehearsal
def _rehearse() -> None:
    one = np.ones((1, 1))
    train(Network((1, 1)), [0, 0], one, one, rate=1, momentum=0, max_epochs=1, target_mse=0)
