"""Problems on one neuron: its weighted sum, its bias and its activation."""

import math

import numpy as np
from pydantic import Field

from app.domain.exercises.variant import Generator, Solved, Variant
from app.engine.activations import Activation, activate
from app.engine.neuron import fire, weighted_sum

DECIMALS = 3


def _tenths(rng: np.random.Generator, low: float, high: float) -> float:
    return int(rng.integers(round(10 * low), round(10 * high), endpoint=True)) / 10


def _signed_tenths(rng: np.random.Generator, high: float) -> float:
    return _tenths(rng, 0.1, high) * int(rng.choice([-1, 1]))


def _numbered(name: str, values: list[float]) -> dict[str, float]:
    return {f"{name}{index}": value for index, value in enumerate(values, start=1)}


def _net_step(x: list[float], w: list[float], b: float) -> Solved:
    return Solved(
        answer=[float(weighted_sum(x, w, b))],
        wrong={
            "bias-left-out": [float(weighted_sum(x, w))],
            "bias-subtracted": [float(weighted_sum(x, w, -b))],
        },
    )


class _NeuronProblem(Generator):
    max_input: int = Field(default=4, ge=2, le=20)
    max_weight: float = Field(default=1.5, ge=0.5, le=5)

    def neuron(self, rng: np.random.Generator, size: int) -> tuple[list[float], list[float], float]:
        """Inputs, weights and bias, none of them zero."""
        x = rng.integers(1, self.max_input, size, endpoint=True) * rng.choice([-1.0, 1.0], size)
        *w, b = (_signed_tenths(rng, self.max_weight) for _ in range(size + 1))
        return x.tolist(), w, b


class WeightedSum(_NeuronProblem):
    """The products, the net input, and the net input once the second input has risen."""

    def draw(self, rng: np.random.Generator) -> Variant:
        x, w, b = self.neuron(rng, 3)
        rise = int(rng.integers(2, 5))
        firing = fire(x, w, b, Activation.IDENTITY)
        products = firing.products.tolist()
        after = float(weighted_sum([x[0], x[1] + rise, x[2]], w, b))
        unsigned = fire(x, np.abs(w), b, Activation.IDENTITY).products.tolist()
        return Variant(
            values={
                **{"x": x, "w": w, "b": b, "v": firing.net, "rise": rise, "after": after},
                **_numbered("x", x) | _numbered("w", w) | _numbered("p", products),
            },
            steps={
                "products": Solved(answer=products, wrong={"weight-sign-ignored": unsigned}),
                "net": _net_step(x, w, b),
                "change": Solved(answer=[after], wrong={"input-not-weighted": [firing.net + rise]}),
            },
        )


class FiringPoint(Generator):
    """The value of the first input at which a step neuron starts to fire."""

    max_input: int = Field(default=6, ge=2, le=20)

    def draw(self, rng: np.random.Generator) -> Variant:
        # The answer is drawn first, and large enough for a positive threshold.
        w1, w2 = _tenths(rng, 0.4, 1.5), -_tenths(rng, 0.2, 0.9)
        x2 = int(rng.integers(2, self.max_input, endpoint=True))
        x1 = math.ceil(-w2 * x2 / w1) + int(rng.integers(1, self.max_input, endpoint=True))
        theta = round(float(weighted_sum([x1, x2], [w1, w2])), 1)
        other = w2 * x2
        needed = theta - other
        return Variant(
            values={
                **{"w1": w1, "w2": w2, "b": -theta, "x1": x1, "x2": x2},
                **{"theta": theta, "other": other, "needed": needed},
            },
            steps={
                "threshold": Solved(answer=[theta], wrong={"threshold-equals-bias": [-theta]}),
                "needed": Solved(
                    answer=[needed],
                    wrong={
                        "weight-sign-ignored": [theta - abs(other)],
                        "input-not-weighted": [theta - x2],
                    },
                ),
                "input": Solved(answer=[x1], wrong={"input-not-weighted": [needed]}),
            },
        )


class ActivationTable(Generator):
    """Step, ramp and tanh, on net inputs that fall in every stretch of the ramp."""

    max_net: float = Field(default=3.0, ge=1.5, le=10)

    def draw(self, rng: np.random.Generator) -> Variant:
        bipolar = bool(rng.integers(2))
        low, high = -_tenths(rng, 1.1, self.max_net), _tenths(rng, 1.1, self.max_net)
        v = rng.permutation([low, 0.0, _signed_tenths(rng, 0.9), high])
        step, ramp = (activate(f, v, bipolar).tolist() for f in (Activation.STEP, Activation.RAMP))
        net = _signed_tenths(rng, 1.4)
        tanh = float(activate(Activation.TANH, net))
        return Variant(
            values={
                **_numbered("v", v.tolist()),
                **{"range": "bipolar" if bipolar else "binary", "low": min(step)},
                **{"step": step, "ramp": ramp, "net": net, "power": math.exp(2 * net), "y": tanh},
            },
            steps={
                "step": Solved(
                    answer=step,
                    wrong={
                        "range-confused": activate(Activation.STEP, v, not bipolar).tolist(),
                        "step-silent-at-zero": np.where(v > 0, 1, min(step)).tolist(),
                    },
                ),
                "ramp": Solved(
                    answer=ramp,
                    wrong={
                        "range-confused": activate(Activation.RAMP, v, not bipolar).tolist(),
                        "activation-skipped": v.tolist(),
                    },
                ),
                "tanh": Solved(
                    answer=[tanh], wrong={"tan-for-tanh": [math.tan(net)]}, decimals=DECIMALS
                ),
            },
        )


class SigmoidNeuron(_NeuronProblem):
    """From the inputs to the binary and the bipolar sigmoid."""

    max_input: int = Field(default=2, ge=2, le=20)
    max_weight: float = Field(default=0.9, ge=0.5, le=5)

    def draw(self, rng: np.random.Generator) -> Variant:
        x, w, b = self.neuron(rng, 2)
        firing = fire(x, w, b, Activation.SIGMOID)
        v, y = firing.net, firing.output
        bipolar = float(activate(Activation.SIGMOID, v, bipolar=True))
        cut = math.floor(y * 10**DECIMALS) / 10**DECIMALS
        return Variant(
            values={
                **{"x": x, "w": w, "b": b, "v": v, "y": y},
                **{"exponent": -v, "power": math.exp(-v), "bipolar": bipolar},
                **_numbered("x", x) | _numbered("w", w) | _numbered("p", firing.products.tolist()),
            },
            steps={
                "net": _net_step(x, w, b),
                "sigmoid": Solved(
                    answer=[y],
                    wrong={
                        "sigmoid-sign-lost": [float(activate(Activation.SIGMOID, -v))],
                        "activation-skipped": [v],
                    },
                    decimals=DECIMALS,
                ),
                "bipolar": Solved(
                    answer=[bipolar],
                    wrong={"range-confused": [y]},
                    decimals=DECIMALS,
                    also=[[2 * round(y, DECIMALS) - 1], [2 * cut - 1]],
                ),
            },
        )


GENERATORS: dict[str, type[Generator]] = {
    "weighted_sum": WeightedSum,
    "firing_point": FiringPoint,
    "activation_table": ActivationTable,
    "sigmoid_neuron": SigmoidNeuron,
}
