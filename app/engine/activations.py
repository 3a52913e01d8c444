"""The functions that turn a unit's net input into its output, and their derivatives."""

from enum import StrEnum

import numpy as np
from numpy.typing import ArrayLike, NDArray


class Activation(StrEnum):
    STEP = "step"
    RAMP = "ramp"
    SIGMOID = "sigmoid"
    TANH = "tanh"
    IDENTITY = "identity"


def activate(function: Activation, net: ArrayLike, bipolar: bool = False) -> NDArray[np.float64]:
    """φ(net). Step, ramp and sigmoid go from 0 to 1, or from −1 to 1 when `bipolar`."""
    net = np.asarray(net, dtype=np.float64)
    low = -1.0 if bipolar else 0.0
    match Activation(function):
        case Activation.STEP:
            return np.where(net >= 0, 1.0, low)
        case Activation.RAMP:
            return np.asarray(np.clip(net, low, 1.0))
        case Activation.SIGMOID:
            # 1 / (1 + e^−net), in a form that cannot overflow
            return np.asarray(low + (1 - low) * (1 + np.tanh(net / 2)) / 2)
        case Activation.TANH:
            return np.asarray(np.tanh(net))
        case Activation.IDENTITY:
            return net


def derivative(function: Activation, net: ArrayLike, bipolar: bool = False) -> NDArray[np.float64]:
    """φ′(net), taken as 0 at the jump of the step and the corners of the ramp."""
    y = activate(function, net, bipolar)
    low = -1.0 if bipolar else 0.0
    match Activation(function):
        case Activation.STEP:
            return np.zeros_like(y)
        case Activation.RAMP:
            return np.where((low < y) & (y < 1), 1.0, 0.0)
        case Activation.SIGMOID:
            return (1 + y) * (1 - y) / 2 if bipolar else y * (1 - y)
        case Activation.TANH:
            return 1 - y**2
        case Activation.IDENTITY:
            return np.ones_like(y)
