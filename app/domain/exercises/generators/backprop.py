"""Problems on backpropagation: the two kinds of delta, and the update with momentum."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

from app.domain.exercises.keys import key_of, nonzero, numbered, variant_of
from app.domain.exercises.variant import Generator, Variant
from app.engine.activations import Activation, derivative
from app.engine.backprop import present
from app.engine.network import Network
from app.engine.neuron import weighted_sum

Array = NDArray[np.float64]
DECIMALS = 4


def _net_for(output: ArrayLike) -> Array:
    """The sigmoid's inverse, so that a problem can start from a round output."""
    return np.asarray(np.log(np.divide(output, np.subtract(1, output))))


def _slope(net: ArrayLike) -> Array:
    return derivative(Activation.SIGMOID, net)


def _wrong_slopes(blame: ArrayLike, output: ArrayLike) -> dict[str, Array]:
    return {
        "delta-slope-dropped": np.asarray(blame),
        "delta-sigmoid-twice": np.multiply(blame, _slope(output)),
    }


class OutputDeltas(Generator):
    """The errors, slopes and deltas of two sigmoid outputs."""

    def draw(self, rng: np.random.Generator) -> Variant:
        y, d = rng.choice(np.arange(6, 95), 2, replace=False) / 100, rng.permutation([0.0, 1.0])
        error, slope = d - y, _slope(_net_for(y))
        biases_alone = np.column_stack([np.zeros(2), _net_for(y)]).ravel()
        delta = present(Network((1, 2)), biases_alone, [0], d, rate=0).deltas[0]
        wrong_slopes = {"delta-sigmoid-twice": _slope(y), "backprop-half-slope": 1 - y}
        wrong_deltas = {"delta-slope-dropped": error, "delta-uphill": -delta}
        steps = {
            "errors": key_of(error, {"delta-uphill": -error}),
            "slopes": key_of(slope, wrong_slopes, DECIMALS - 1),
            "deltas": key_of(delta, wrong_deltas, DECIMALS - 1),
        }
        steps["deltas"].also = [(error * slope.round(DECIMALS - 1)).tolist()]
        values = numbered("y", y) | numbered("d", d) | numbered("e", error) | numbered("s", slope)
        return variant_of(values | numbered("delta", delta) | {"y": y, "d": d}, steps)


class HiddenDelta(Generator):
    """What comes back to a hidden unit from two outputs, and its delta."""

    def draw(self, rng: np.random.Generator) -> Variant:
        h = rng.choice([15, 20, 25, 30, 35, 40, 60, 65, 70, 75, 80, 85, 90]) / 100
        w, onward = nonzero(rng, 6, 2) / 2, rng.integers(3, 15, 2) * nonzero(rng, 1, 2) / 100
        blame = weighted_sum(onward, w)
        delta = blame * _slope(_net_for(h))
        wrong_blames = {
            "multilayer-one-path": onward[0] * w[0],
            "backprop-deltas-unweighted": onward.sum(),
            "backprop-paths-averaged": blame / 2,
        }
        wrong_deltas = _wrong_slopes(blame, h) | {"backprop-half-slope": blame * (1 - h)}
        steps = {
            "blame": key_of(blame, wrong_blames),
            "delta": key_of(delta, wrong_deltas, DECIMALS),
        }
        values = numbered("w", w) | numbered("delta", onward)
        outputs = [{"label": "y₁", "note": "δ₁"}, {"label": "y₂", "note": "δ₂"}]
        return variant_of(
            values | {"h": h, "blame": blame, "delta": delta},
            steps,
            layers=[["h"], outputs],
            weights=[w[:, None].tolist()],
            focus=0,
            backward=True,
        )


def _change(rate: float, delta: float, x: float, momentum: float, last: float) -> float:
    """A linear unit at zero weights has δ = d."""
    unit = Network((1, 1), output=Activation.IDENTITY)
    return round(float(present(unit, [0, 0], [x], [delta], rate, momentum, last).change[0]), 6)


class MomentumUpdate(Generator):
    """Two updates of one weight in a row."""

    def draw(self, rng: np.random.Generator) -> Variant:
        rate, momentum = rng.choice([0.2, 0.4, 0.5]), rng.choice([0.5, 0.6, 0.8, 0.9])
        w, last = nonzero(rng, 19, 1)[0] / 10, nonzero(rng, 9, 1)[0] / 100
        delta, x = nonzero(rng, 7, 2) / 50, rng.integers(2, 10, 2) / 10
        first = _change(rate, delta[0], x[0], momentum, last)
        second = _change(rate, delta[1], x[1], momentum, first)

        def slips(turn: int, carried: float, weight: float) -> dict[str, float]:
            push = rate * delta[turn] * x[turn]
            return {
                "backprop-momentum-dropped": push,
                "backprop-momentum-on-weight": push + momentum * weight,
                "backprop-signal-dropped": push / x[turn] + momentum * carried,
                "backprop-rate-dropped": push / rate + momentum * carried,
            }

        forgetful = _change(rate, delta[1], x[1], momentum, rate * delta[0] * x[0])
        wrong_second = slips(1, first, w + first) | {"backprop-momentum-forgets": forgetful}
        steps = {
            "change": key_of(first, slips(0, last, w)),
            "weight": key_of(
                w + first, {"delta-uphill": w - first, "hebb-change-as-weight": first}
            ),
            "next": key_of(second, wrong_second, DECIMALS),
        }
        values = {"rate": rate, "momentum": momentum, "w": w, "last": last, "new": w + first}
        values |= numbered("delta", delta) | numbered("x", x) | {"first": first, "second": second}
        return variant_of(values, steps)


class WholeStep(Generator):
    """Back through a 1-1-1 chain of sigmoids, and into its two weights."""

    def draw(self, rng: np.random.Generator) -> Variant:
        h, y = rng.integers(5, 17, 2) / 20
        x, d, rate = float(rng.choice([0.5, 1.5, 2])), int(y < 0.5), rng.choice([0.5, 0.8])
        w, u = nonzero(rng, 4, 1)[0] / 2, nonzero(rng, 1, 1)[0] * rng.integers(3, 7) / 2
        weights = [w, _net_for(h) - w * x, u, _net_for(y) - u * h]
        step = present(Network((1, 1, 1)), weights, [x], [d], rate)
        (inner,), (outer,) = step.deltas
        new = step.weights[[2, 0]]
        wrong_inner = _wrong_slopes(outer * u, h) | {
            "backprop-updated-weights": inner * new[0] / u,
            "backprop-deltas-unweighted": inner / u,
        }
        wrong_weights = {
            "delta-uphill": 2 * np.array([u, w]) - new,
            "backprop-signal-dropped": [u + rate * outer, w + rate * inner],
            "backprop-wrong-signal": [u + rate * outer * y, w + rate * inner * h],
        }
        wrong_outer = _wrong_slopes(d - y, y) | {"delta-uphill": -outer}
        steps = {
            "outer": key_of(outer, wrong_outer, DECIMALS),
            "inner": key_of(inner, wrong_inner, DECIMALS),
            "weights": key_of(new, wrong_weights, DECIMALS - 1),
        }
        steps["inner"].also = [[float(inner * round(float(outer), DECIMALS) / outer)]]
        values = {"x": x, "h": h, "y": y, "d": d, "rate": rate, "w": w, "u": u}
        values |= {"outer": outer, "inner": inner, "new_u": new[0], "new_w": new[1]}
        layers = [[{"label": name, "value": float(values[name])}] for name in "xhy"]
        return variant_of(values, steps, layers=layers, weights=[[[float(w)]], [[float(u)]]])


GENERATORS = {
    "output_deltas": OutputDeltas,
    "hidden_delta": HiddenDelta,
    "momentum_update": MomentumUpdate,
    "whole_step": WholeStep,
}
