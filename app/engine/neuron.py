"""One artificial neuron: a weighted sum with a bias, then an activation."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike, NDArray

from app.engine.activations import Activation, activate


@dataclass(frozen=True)
class Firing:
    products: NDArray[np.float64]  # wᵢ·xᵢ
    net: float
    output: float


def weighted_sum(x: ArrayLike, weights: ArrayLike, bias: ArrayLike = 0.0) -> NDArray[np.float64]:
    """net = Σ wᵢ·xᵢ + b. `x` may have a row for each pattern, and `weights` one for each unit."""
    return np.asarray(np.inner(x, weights) + np.asarray(bias), dtype=np.float64)


def with_bias_input(x: ArrayLike) -> NDArray[np.float64]:
    """Append an input that is always 1, so that the bias is learnt as the last weight."""
    x = np.asarray(x, dtype=np.float64)
    return np.concatenate([x, np.ones((*x.shape[:-1], 1))], axis=-1)


def fire(
    x: ArrayLike, weights: ArrayLike, bias: float, function: Activation, bipolar: bool = False
) -> Firing:
    net = float(weighted_sum(x, weights, bias))
    products = np.multiply(x, weights, dtype=np.float64)
    return Firing(products, net, float(activate(function, net, bipolar)))
