"""The delta rule for one unit, and a linear unit that uses it to predict a signal.

On a table of patterns the rule is backpropagation with no hidden layer, and `backprop` trains it.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike, NDArray

from app.engine.activations import Activation, activate, derivative
from app.engine.neuron import weighted_sum
from app.engine.training import BLOWN_UP, Status, Watcher, unwatched

Array = NDArray[np.float64]


@dataclass(frozen=True)
class Presentation:
    net: float
    output: float
    error: float
    slope: float
    change: Array
    weights: Array  # after the change


def present(
    weights: ArrayLike,
    x: ArrayLike,
    desired: float,
    rate: float,
    function: Activation = Activation.IDENTITY,
    bipolar: bool = False,
) -> Presentation:
    """Δw = η·e·φ′·x, with e = d − y. For a bias, pass `x` through `with_bias_input`."""
    net = float(weighted_sum(x, weights))
    output, slope = (float(f(function, net, bipolar)) for f in (activate, derivative))
    error = desired - output
    change = rate * error * slope * np.asarray(x, dtype=np.float64)
    return Presentation(net, output, error, slope, change, np.asarray(weights) + change)


def downhill(weights: ArrayLike, x: ArrayLike, desired: ArrayLike, function: Activation) -> Array:
    """Σ e·φ′·x over the rows of `x`: minus the gradient of ½ Σ e², and a batch's Δw over η."""
    net = weighted_sum(x, weights)
    error = np.asarray(desired) - activate(function, net)
    return np.asarray((error * derivative(function, net)) @ np.asarray(x))


def predict_signal(
    signal: Array, taps: int, rate: float, watch: Watcher = unwatched
) -> tuple[Status, list[Presentation]]:
    """Predict each sample from the `taps` before it, newest first, and learn from the error.

    The weights start at zero. The step that makes a run diverge is not returned.
    """
    weights, steps = np.zeros(taps), list[Presentation]()
    for t in range(taps, len(signal)):
        if not watch(len(steps), len(signal) - taps):
            return Status.STOPPED, steps
        step = present(weights, signal[t - taps : t][::-1], signal[t], rate)
        if not step.error**2 < BLOWN_UP:
            return Status.DIVERGED, steps
        steps.append(step)
        weights = step.weights
    return Status.CONVERGED, steps
