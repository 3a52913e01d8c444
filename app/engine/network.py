"""A multilayer network: its shape, its weights as one vector, and its answers to many rows.

The vector runs layer by layer and unit by unit, with each unit's bias after its other weights.
That is also a chromosome, and wherever `weights` is taken it may hold one such vector a row.
"""

from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from app.engine.activations import Activation
from app.engine.compiled import inlined, kernel, rehearsal
from app.engine.lanes import Floats, aligned, lanes, padded, sigmoid, total, zeros

Integers = NDArray[np.int64]

HIT_MARGIN = 0.35
BLOCK = 64  # rows that go through the network side by side
HALF = BLOCK // 2  # as many as the registers hold while they work out a sigmoid
FARTHEST_INPUT = 1e6  # a new row may lie anywhere, and float32 must not overflow

SIGMOID, TANH, IDENTITY = range(3)
CODES = {Activation.SIGMOID: SIGMOID, Activation.TANH: TANH, Activation.IDENTITY: IDENTITY}


@inlined
def activation(code: int, net: Floats) -> NDArray[Any]:
    if code == SIGMOID:
        return sigmoid(net)  # 1 / (1 + e^−net)
    if code == TANH:
        return 2 * sigmoid(2 * net) - 1
    return net


@inlined
def slope(code: int, y: Floats) -> Floats:
    """f′(net), from the output y = f(net)."""
    if code == SIGMOID:
        return y * (1 - y)
    if code == TANH:
        return 1 - y * y
    return 0 * y + 1


@dataclass(frozen=True)
class Batch:
    """Patterns laid out once for all the passes over them: block × column × row of the block."""

    x: Floats
    d: Floats
    real: Floats  # block × row: 1 for a pattern, 0 for the padding of the last block
    rows: int

    @classmethod
    def of(cls, x: ArrayLike, d: ArrayLike) -> "Batch":
        rows = np.shape(x)[0]
        return cls(_blocks(x), _blocks(d), _blocks(np.ones((rows, 1)))[:, 0], rows)


@dataclass(frozen=True)
class Network:
    sizes: tuple[int, ...]  # inputs, each hidden layer, outputs
    hidden: Activation = Activation.SIGMOID
    output: Activation = Activation.SIGMOID

    @cached_property
    def shapes(self) -> list[tuple[int, int]]:
        return [(units, inputs + 1) for inputs, units in pairwise(self.sizes)]

    @cached_property
    def weight_count(self) -> int:
        return sum(units * inputs for units, inputs in self.shapes)

    @cached_property
    def plan(self) -> tuple[Integers, Integers]:
        """For the kernels: each layer's size and the code of its activation."""
        functions = [Activation.IDENTITY, *[self.hidden] * (len(self.sizes) - 2), self.output]
        return np.array(self.sizes, np.int64), np.array([CODES[f] for f in functions], np.int64)

    def layers(self, weights: NDArray[Any]) -> list[NDArray[Any]]:
        """Views of the vector, each units × (inputs + 1)."""
        ends = np.cumsum([units * inputs for units, inputs in self.shapes])
        parts = np.split(weights, ends[:-1], axis=-1)
        leading = weights.shape[:-1]
        return [p.reshape(*leading, *shape) for p, shape in zip(parts, self.shapes, strict=True)]

    def start(self, rng: np.random.Generator, spread: float = 1.0) -> Floats:
        """Weights drawn uniformly between −spread and spread."""
        return rng.uniform(-spread, spread, self.weight_count).astype(np.float32)

    def outputs(self, weights: ArrayLike, x: ArrayLike) -> Floats:
        """rows × outputs, for each vector of weights."""
        blocks, vectors, rows = _blocks(x), self._vectors(weights), np.shape(x)[0]
        self.check(blocks.shape[1], self.sizes[-1])
        y = np.empty((len(vectors), len(blocks), self.sizes[-1], BLOCK), np.float32)
        _answer(*self.plan, vectors, blocks, self.scratch(), y)
        by_row = y.swapaxes(2, 3).reshape(*np.shape(weights)[:-1], -1, self.sizes[-1])
        return by_row[..., :rows, :]

    def hidden_outputs(self, weights: ArrayLike, x: ArrayLike, layer: int = 1) -> Floats:
        """rows × units of a hidden layer, the first being 1."""
        front = Network(self.sizes[: layer + 1], self.hidden, self.hidden)
        return front.outputs(np.asarray(weights)[..., : front.weight_count], x)

    def errors(self, weights: ArrayLike, batch: Batch) -> NDArray[np.float64]:
        """The mean of (d − y)² over rows and outputs, for each vector of weights."""
        vectors = self._vectors(weights)
        self.check(batch.x.shape[1], batch.d.shape[1])
        errors = np.empty(len(vectors))
        _measure(*self.plan, vectors, batch.x, batch.d, batch.real, self.scratch(), errors)
        return errors.reshape(np.shape(weights)[:-1])

    def scratch(self) -> Floats:
        """Room for one block's outputs, layer by layer."""
        return _scratch(len(self.sizes), max(self.sizes[1:]))

    def check(self, inputs: int, outputs: int) -> None:
        """Kernels trust the shapes that they are given."""
        if (inputs, outputs) != (self.sizes[0], self.sizes[-1]):
            raise ValueError(f"{inputs} inputs and {outputs} outputs do not fit {self.sizes}")

    def _vectors(self, weights: ArrayLike) -> Floats:
        vectors = np.ascontiguousarray(np.atleast_2d(weights), np.float32)
        if vectors.shape[1:] != (self.weight_count,):
            raise ValueError(f"{self.sizes} takes {self.weight_count} weights")
        return vectors


def hit_rate(y: ArrayLike, d: ArrayLike) -> NDArray[np.float64]:
    """The share of rows in which every output has |d − y| < 0.35."""
    return np.asarray((np.abs(np.subtract(d, y)) < HIT_MARGIN).all(axis=-1).mean(axis=-1))


def _blocks(table: ArrayLike) -> Floats:
    table = np.asarray(table)
    blocks = aligned(padded(len(table), BLOCK) // BLOCK, table.shape[1], BLOCK)
    for block, start in zip(blocks, range(0, len(table), BLOCK), strict=True):
        rows = table[start : start + BLOCK]
        block[:, : len(rows)] = rows.T.clip(-FARTHEST_INPUT, FARTHEST_INPUT)
    return blocks


@kernel
def _scratch(layers: int, units: int) -> Floats:
    """Numba aligns its arrays for vectors, in a fraction of the time that `aligned` takes."""
    return np.empty((layers, units, BLOCK), np.float32)


@inlined
def _forward(sizes: Integers, codes: Integers, w: Floats, x: Floats, y: Floats) -> None:
    """yⱼ = f(Σ wⱼᵢ·xᵢ + bⱼ), layer after layer, for a whole block of rows."""
    rows = lanes(0, BLOCK)
    for layer in range(1, len(sizes)):
        inputs = sizes[layer - 1]
        for j in range(sizes[layer]):
            net = zeros(BLOCK) + w[inputs]
            for i in range(inputs):
                net += w[i] * x[i, rows]
            y[layer, j, rows] = net
            w = w[inputs + 1 :]
        for j in range(sizes[layer]):
            for half in (lanes(0, HALF), lanes(HALF, HALF)):
                y[layer, j, half] = activation(codes[layer], y[layer, j, half])
        x = y[layer]


@kernel
def mean_squared_error(
    sizes: Integers, codes: Integers, w: Floats, x: Floats, d: Floats, real: Floats, y: Floats
) -> float:
    rows = lanes(0, BLOCK)
    squares, count = zeros(BLOCK), zeros(BLOCK)
    for block in range(len(x)):
        _forward(sizes, codes, w, x[block], y)
        for j in range(sizes[-1]):
            error = d[block, j, rows] - y[len(sizes) - 1, j, rows]
            squares += error * error * real[block, rows]
            count += real[block, rows]
    return float(total(squares)) / float(total(count))


@kernel
def _measure(
    sizes: Integers,
    codes: Integers,
    vectors: Floats,
    x: Floats,
    d: Floats,
    real: Floats,
    y: Floats,
    errors: NDArray[np.float64],
) -> None:
    for v in range(len(vectors)):
        errors[v] = mean_squared_error(sizes, codes, vectors[v], x, d, real, y)


@kernel
def _answer(
    sizes: Integers, codes: Integers, vectors: Floats, x: Floats, y: Floats, answers: Floats
) -> None:
    rows = lanes(0, BLOCK)
    for v in range(len(vectors)):
        for block in range(len(x)):
            _forward(sizes, codes, vectors[v], x[block], y)
            for j in range(sizes[-1]):
                answers[v, block, j, rows] = y[len(sizes) - 1, j, rows]


@rehearsal
def _rehearse() -> None:
    network = Network((1, 1))
    network.outputs([0, 0], [[0]])
    network.errors([0, 0], Batch.of([[0]], [[0]]))
