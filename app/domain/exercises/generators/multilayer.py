"""Problems on multilayer networks: their size, their forward pass, and linear layers."""

from itertools import pairwise

import numpy as np
from numpy.typing import NDArray
from pydantic import Field

from app.domain.exercises.keys import key_of, nonzero, numbered, variant_of
from app.domain.exercises.variant import Generator, Variant
from app.engine.activations import Activation, activate
from app.engine.network import Network
from app.engine.neuron import weighted_sum

Array = NDArray[np.float64]
DECIMALS = 3


def _count(*sizes: int) -> int:
    return Network(sizes).weight_count


def _wires(*sizes: int) -> int:
    return sum(a * b for a, b in pairwise(sizes))


def _sigmoid(net: Array) -> Array:
    return activate(Activation.SIGMOID, net)


class CountWeights(Generator):
    """One layer's parameters, the whole network's, and those that one more unit brings."""

    most_inputs: int = Field(default=20, ge=6, le=1000)

    def draw(self, rng: np.random.Generator) -> Variant:
        n = int(rng.integers(4, self.most_inputs, endpoint=True))
        first, second, m = (int(size) for size in rng.integers([5, 3, 2], [13, 9, 6]))
        sizes = (n, first, second, m)
        layers = [_count(*pair) for pair in pairwise(sizes)]
        growth = _count(n, first + 1, second, m) - sum(layers)

        def slips(*sizes: int) -> dict[str, int]:
            return {
                "multilayer-biases-uncounted": _wires(*sizes),
                "multilayer-one-bias-a-layer": _wires(*sizes) + len(sizes) - 1,
                "multilayer-inputs-biased": _count(*sizes) + n,
                "multilayer-units-counted": sum(sizes),
            }

        wrong_growth = {
            "multilayer-biases-uncounted": growth - 1,
            "multilayer-outgoing-forgotten": n + 1,
            "multilayer-units-counted": 1,
        }
        values = {"n": n, "first": first, "second": second, "m": m, "growth": growth}
        steps = {
            "layer": key_of(layers[0], slips(n, first)),
            "total": key_of(_count(*sizes), slips(*sizes)),
            "growth": key_of(growth, wrong_growth),
        }
        return variant_of(values | numbered("p", layers) | {"total": sum(layers)}, steps)


class _SmallNetwork:
    """A 2-2-1 network with no zero among its weights: `w` and `b` hidden, `u` and `c` output."""

    def __init__(self, rng: np.random.Generator) -> None:
        self.w, self.u = nonzero(rng, 4, 4).reshape(2, 2) / 2, nonzero(rng, 3, 2)
        self.b, self.c = nonzero(rng, 9, 2) / 10, float(nonzero(rng, 9, 1)[0] / 10)

    @property
    def values(self) -> dict[str, object]:
        rows = numbered("w1", self.w[0]) | numbered("w2", self.w[1]) | numbered("w", self.w)
        return rows | numbered("b", self.b) | numbered("u", self.u) | {"u": self.u, "c": self.c}

    @property
    def picture(self) -> dict[str, object]:
        hidden = [
            {"label": name, "bias": b}
            for name, b in zip(("h₁", "h₂"), self.b.tolist(), strict=True)
        ]
        layers = [["x₁", "x₂"], hidden, [{"label": "y", "bias": self.c}]]
        return {"layers": layers, "weights": [self.w.tolist(), [self.u.tolist()]]}


class ForwardPass(Generator):
    """From the inputs to the output of a 2-2-1 network of sigmoids."""

    def draw(self, rng: np.random.Generator) -> Variant:
        net, x = _SmallNetwork(rng), rng.integers(1, 10, 2) / 10
        v = weighted_sum(x, net.w, net.b)
        h = _sigmoid(v)
        quoted = h.round(DECIMALS)

        def answer(heard: Array, bias: float = net.c) -> Array:
            last = weighted_sum(heard, net.u, bias)
            return np.array([last, _sigmoid(last)])

        last, y = answer(quoted)
        wrong_nets = {
            "bias-left-out": v - net.b,
            "bias-subtracted": v - 2 * net.b,
            "multilayer-wires-crossed": weighted_sum(x, net.w.T, net.b),
        }
        wrong_outputs = {
            "net-passed-on": answer(v),
            "hidden-layer-skipped": answer(x),
            "bias-left-out": answer(quoted, 0),
            "activation-skipped": np.array([last, last]),
        }
        wrong_hidden = {"activation-skipped": v, "sigmoid-sign-lost": _sigmoid(-v)}
        steps = {
            "nets": key_of(v, wrong_nets),
            "hidden": key_of(h, wrong_hidden, DECIMALS),
            "output": key_of([last, y], wrong_outputs, DECIMALS),
        }
        steps["output"].also = [answer(h).tolist()]
        values = net.values | numbered("x", x) | numbered("v", v) | numbered("h", quoted)
        return variant_of(values | {"x": x, "v": last, "y": y}, steps, **net.picture)


class LinearCollapse(Generator):
    """The one neuron that a 2-2-1 network of linear units equals."""

    def draw(self, rng: np.random.Generator) -> Variant:
        net = _SmallNetwork(rng)
        weights, bias = weighted_sum(net.u, net.w.T), weighted_sum(net.b, net.u, net.c)
        wrong_weights = {
            "multilayer-one-path": net.u * net.w.diagonal(),
            "multilayer-path-added": net.w.sum(axis=0) + net.u.sum(),
            "multilayer-wires-crossed": weighted_sum(net.u, net.w),
        }
        wrong_biases = {"bias-left-out": bias - net.c, "input-not-weighted": net.b.sum() + net.c}
        steps = {"weights": key_of(weights, wrong_weights), "bias": key_of(bias, wrong_biases)}
        values = net.values | numbered("a", weights) | {"bias": bias}
        return variant_of(values, steps, **net.picture)


GENERATORS = {
    "count_weights": CountWeights,
    "forward_pass": ForwardPass,
    "linear_collapse": LinearCollapse,
}
