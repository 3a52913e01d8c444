"""Problems on the perceptron. As in the engine, a vector of weights ends with the bias."""

from collections.abc import Callable
from itertools import product
from typing import Annotated

import numpy as np
from numpy.typing import ArrayLike
from pydantic import Field

from app.domain.exercises.keys import key_of, nonzero, numbered, variant_of
from app.domain.exercises.variant import Generator, Solved, Variant
from app.engine.neuron import weighted_sum
from app.engine.perceptron import Array, Presentation, present, respond
from app.engine.threshold import INPUTS, TRUTH, Gate

Positive = Annotated[float, Field(gt=0)]

# The weights that a student ends with, from (weights, x, d, η).
Rule = Callable[[Array, Array, float, float], Array]

STARTS = 100  # drawn for each run, to choose an instructive one
SEPARABLE_GATES = [gate for gate in Gate if gate not in (Gate.XOR, Gate.XNOR)]


def _rule(w: Array, x: Array, d: float, rate: float) -> Array:
    return present(w, x, d, rate).weights


def _bias_not_updated(w: Array, x: Array, d: float, rate: float) -> Array:
    return np.append(_rule(w, x, d, rate)[:-1], w[-1])


def _sign_reversed(w: Array, x: Array, d: float, rate: float) -> Array:
    return _rule(w, x, d, -rate)


def _rate_dropped(w: Array, x: Array, d: float, rate: float) -> Array:
    return _rule(w, x, d, 1.0)


def _input_dropped(w: Array, x: Array, d: float, rate: float) -> Array:
    return w + rate * d * present(w, x, d, rate).wrong


def _error_doubled(w: Array, x: Array, d: float, rate: float) -> Array:
    return _rule(w, x, d, rate * abs(d - float(respond(w, x)[1])))


def _update_on_right(w: Array, x: Array, d: float, rate: float) -> Array:
    return present(w, x, d, rate, band=np.inf).weights  # no output is ever right


def _undecided_accepted(w: Array, x: Array, d: float, rate: float) -> Array:
    return w if respond(w, x)[1] == 0 else _rule(w, x, d, rate)


WRONG_RULES: dict[str, Rule] = {
    "perceptron-bias-not-updated": _bias_not_updated,
    "perceptron-sign-reversed": _sign_reversed,
    "perceptron-rate-dropped": _rate_dropped,
    "perceptron-input-dropped": _input_dropped,
    "perceptron-error-doubled": _error_doubled,
    "perceptron-update-on-right": _update_on_right,
    "perceptron-undecided-accepted": _undecided_accepted,
}


class PerceptronOutput(Generator):
    """A net input, the same with one input inverted, and outputs with a band of indecision."""

    largest_tenths: int = Field(default=9, ge=3, le=99)  # of a weight
    bands: tuple[Positive, ...] = Field(default=(0.25, 0.45, 0.65), min_length=1)

    def draw(self, rng: np.random.Generator) -> Variant:
        w, x = nonzero(rng, self.largest_tenths, 4) / 10, _mixed_pattern(rng)
        band, k = float(rng.choice(self.bands)), int(rng.integers(3))
        inverted = np.where(np.arange(3) == k, -x, x)
        parts = [x, inverted, -x]
        (v, v_inverted, v_third), y = respond(w, parts, band)
        values = _unit(w) | numbered("x", x) | numbered("y", y)
        values |= {"x": x, "v": v, "band": band, "k": k + 1, "wk": w[k], "xk": x[k]}
        values |= {"inverted": -x[k], "v_inverted": v_inverted, "v_third": v_third}
        once = {"perceptron-inversion-halved": v - w[k] * x[k]}
        misread = {
            "perceptron-band-ignored": respond(w, parts)[1],
            "perceptron-binary-output": y.clip(0),
        }
        steps = {
            "net": _net(w, x),
            "inverted": key_of(v_inverted, once),
            "outputs": key_of(y, misread),
        }
        return variant_of(values, steps)


class PerceptronUpdate(Generator):
    """A misclassified pattern, shown twice: one correction may or may not be enough."""

    largest_tenths: int = Field(default=9, ge=3, le=99)
    rates: tuple[Positive, ...] = Field(default=(0.1, 0.2, 0.3, 0.4), min_length=1)

    def draw(self, rng: np.random.Generator) -> Variant:
        w, x = nonzero(rng, self.largest_tenths, 4) / 10, _mixed_pattern(rng)
        rate = float(rng.choice(self.rates))
        d = -float(respond(w, x)[1]) or float(rng.choice([-1, 1]))
        first = present(w, x, d, rate)
        second = present(first.weights, x, d, rate)
        values = _unit(w) | _unit(first.weights, "_once") | _unit(second.weights, "_twice")
        values |= numbered("x", x) | {"x": x, "d": d, "rate": rate, "push": rate * d}
        values |= {"v": first.nets, "y": first.outputs, "gain": second.nets - first.nets}
        values |= {"v_once": second.nets, "y_once": second.outputs}
        steps = {
            "net": _net(w, x),
            "correct": _trained(w, x[None], np.array([d]), rate),
            "net-again": _net(first.weights, x),
            "repeat": _trained(first.weights, x[None], np.array([d]), rate),
        }
        return variant_of(values | {"verdict": _verdict(second)}, steps)


class PerceptronEpochs(Generator):
    """Two epochs on a gate's truth table, the first of them asked in halves."""

    largest_weight: int = Field(default=4, ge=2, le=9)
    # At η = 0.5, dropping η and using d − y would give the same weights.
    rates: tuple[Positive, ...] = Field(default=(1.0, 2.0), min_length=1)

    def draw(self, rng: np.random.Generator) -> Variant:
        rate = float(rng.choice(self.rates))
        order, gate = rng.permutation(4), SEPARABLE_GATES[rng.integers(len(SEPARABLE_GATES))]
        x, d = 2.0 * np.array(INPUTS)[order] - 1, 2.0 * np.array(TRUTH[gate])[order] - 1
        starts = nonzero(rng, self.largest_weight, 3 * STARTS).reshape(STARTS, 3)
        weights, shown = _two_epochs(_most_instructive(starts, x, d, rate), x, d, rate)
        values = numbered("x", x) | numbered("d", d) | numbered("state", weights[1:])
        values |= numbered("v", [step.nets for step in shown])
        values |= {"state0": weights[0], "rate": rate}
        verdicts = {f"verdict{n}": _verdict(step) for n, step in enumerate(shown, 1)}
        verdicts["ending"] = "goes-on" if any(step.wrong for step in shown[4:]) else "stops"
        steps = {
            "first-half": _trained(weights[0], x[:2], d[:2], rate),
            "second-half": _trained(weights[2], x[2:], d[2:], rate),
            "second-epoch": _trained(weights[4], x, d, rate),
        }
        return variant_of(values | verdicts, steps)


class PerceptronSolutions(Generator):
    """The range of biases that fit four examples, and a fifth pattern on which they disagree."""

    largest_weight: int = Field(default=7, ge=4, le=99)

    def draw(self, rng: np.random.Generator) -> Variant:
        corners = np.array(list(product([-1.0, 1.0], repeat=3)))
        while True:
            w, x = nonzero(rng, self.largest_weight, 3), rng.permutation(corners)[:5]
            sums = weighted_sum(x, w)
            if len(set(sums)) == 5:
                break
        unseen = int(np.argsort(sums)[2])
        new, new_sum = x[unseen], sums[unseen]
        x, sums = np.delete(x, unseen, axis=0), np.delete(sums, unseen)
        d = np.sign(sums - new_sum)
        passed, failed = sums[d > 0], sums[d < 0]
        # s + b must be above 0 for every pass and below it for every fail.
        low, high = -passed.min(), -failed.max()
        values = numbered("x", x) | numbered("d", d) | numbered("s", sums) | numbered("w", w)
        values |= numbered("first", x[0]) | {"w": w, "low": low, "high": high, "new": new}
        values |= {"passed": -low, "failed": -high, "s_new": new_sum, "tipping": -new_sum}
        wrong_ranges = {
            "bias-subtracted": [-high, -low],
            "perceptron-easiest-pattern": [-passed.max(), -failed.min()],
        }
        steps = {
            "sums": key_of(sums, {}),
            "range": key_of([low, high], wrong_ranges),
            "tipping": key_of(-new_sum, {"bias-subtracted": new_sum}),
        }
        return variant_of(values, steps)


def _two_epochs(
    start: Array, x: Array, d: Array, rate: float
) -> tuple[list[Array], list[Presentation]]:
    shown = [present(start, x[0], d[0], rate)]
    for n in range(1, 8):
        shown.append(present(shown[-1].weights, x[n % 4], d[n % 4], rate))
    return [start, *(step.weights for step in shown)], shown


def _most_instructive(starts: Array, x: Array, d: Array, rate: float) -> Array:
    """At best, both halves need a correction, and one spoils an example that was right."""
    weights, shown = _two_epochs(starts, x, d, rate)  # as so many output units, all at once
    wrong = np.array([step.wrong for step in shown])
    step_began = (0, 0, 2, 2, 4, 4, 4, 4)
    was_right = [respond(weights[at], x[n % 4])[1] == d[n % 4] for n, at in enumerate(step_began)]
    merit = 2 * (wrong[:2].any(0) & wrong[2:4].any(0)) + (wrong & np.array(was_right)).any(0)
    return np.asarray(starts[merit.argmax()])


def _net(w: Array, x: Array) -> Solved:
    wrong = {
        "bias-left-out": weighted_sum(x, w[:-1]),
        "bias-subtracted": weighted_sum(x, w[:-1], -w[-1]),
        "perceptron-off-as-zero": weighted_sum(x.clip(0), w[:-1], w[-1]),
    }
    return key_of(respond(w, x)[0], wrong)


def _trained(start: Array, x: Array, d: Array, rate: float) -> Solved:
    """The weights after these patterns, and after each wrong rule that they give room for."""

    def follow(rule: Rule) -> Array:
        w = start
        for pattern, desired in zip(x, d, strict=True):
            w = rule(w, pattern, desired, rate)
        return w

    def stale(w: Array, pattern: Array, desired: float, rate: float) -> Array:
        return w + present(start, pattern, desired, rate).change

    right = follow(_rule)
    rules = WRONG_RULES | {"perceptron-stale-weights": stale}
    ends = {name: follow(rule) for name, rule in rules.items()}
    return key_of(right, {name: w for name, w in ends.items() if not np.allclose(w, right)})


def _verdict(step: Presentation) -> str:
    return "undecided" if step.outputs == 0 else "wrong" if step.wrong else "right"


def _mixed_pattern(rng: np.random.Generator) -> Array:
    """Three inputs with both signs among them, or dropping x from a formula would not show."""
    return rng.permutation(np.array([1.0, -1.0, rng.choice([-1.0, 1.0])]))


def _unit(w: Array, suffix: str = "") -> dict[str, ArrayLike]:
    parts = numbered("w", w[:-1]) | {"w": w[:-1], "b": w[-1]}
    return {name + suffix: value for name, value in parts.items()}


GENERATORS = {
    "perceptron_output": PerceptronOutput,
    "perceptron_update": PerceptronUpdate,
    "perceptron_epochs": PerceptronEpochs,
    "perceptron_solutions": PerceptronSolutions,
}
