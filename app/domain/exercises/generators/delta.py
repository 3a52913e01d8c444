"""Problems on the delta rule: one update, the size of the step, and the adaptive predictor."""

import numpy as np
from numpy.typing import ArrayLike
from pydantic import Field

from app.domain.exercises.keys import key_of, nonzero, numbered, variant_of
from app.domain.exercises.variant import Generator, Variant
from app.engine.activations import Activation, activate, derivative
from app.engine.delta import Array, present
from app.engine.neuron import weighted_sum, with_bias_input

DECIMALS = 3

# Their squared lengths divide a power of ten, so the rates that are asked for come out exact.
FRIENDLY_INPUTS = ((1, 1), (1, 2), (2, 2), (1, 3), (2, 4), (3, 4), (0.5, 0.5), (0.5, 1), (0.5, 1.5))


def _slips(w: Array, x: Array, signal: float, rate: float) -> dict[str, Array]:
    """Wrong ways from w to w + η·signal·x."""
    return {
        "delta-uphill": w - rate * signal * x,
        "hebb-rate-dropped": w + signal * x,
        "hebb-input-dropped": w + rate * signal,
        "hebb-change-as-weight": rate * signal * x,
    }


class LinearUpdate(Generator):
    """A linear unit's error, its new weights, and the error that is left."""

    largest_input: int = Field(default=2, ge=2, le=5)

    def draw(self, rng: np.random.Generator) -> Variant:
        w, x = nonzero(rng, 9, 3) / 10, with_bias_input(nonzero(rng, self.largest_input, 2))
        rate = float(rng.choice([0.02, 0.05, 0.1]))
        d = round(float(weighted_sum(x, w) + nonzero(rng, 15, 1)[0] / 5), 1)
        step = present(w, x, d, rate)
        again = present(step.weights, x, d, rate)
        values = numbered("w", w) | numbered("x", x) | numbered("new", step.weights)
        values |= {"w": w[:2], "x": x[:2], "d": d, "rate": rate, "y": step.output, "e": step.error}
        values |= {"push": rate * step.error, "y_after": again.output, "e_after": again.error}
        unbiased = step.output - w[2]
        wrong_errors = {
            "delta-uphill": [step.output, -step.error],
            "bias-left-out": [unbiased, d - unbiased],
        }
        wrong_weights = _slips(w, x, step.error, rate) | {
            "delta-desired-for-error": w + rate * d * x,
            "delta-bias-not-updated": np.append(step.weights[:2], w[2]),
        }
        left = {"hebb-stale-weights": step.error, "delta-uphill": -again.error}
        steps = {
            "error": key_of([step.output, step.error], wrong_errors),
            "weights": key_of(step.weights, wrong_weights),
            "left": key_of(again.error, left),
        }
        return variant_of(values, steps)


class SigmoidUpdate(Generator):
    """A sigmoid unit with no bias: its output, its δ and its new weights."""

    def draw(self, rng: np.random.Generator) -> Variant:
        w, x = nonzero(rng, 6, 2) / 10, nonzero(rng, 2, 2)
        d, rate = float(rng.integers(2)), float(rng.choice([0.2, 0.4, 0.5, 0.8]))
        step = present(w, x, d, rate, Activation.SIGMOID)
        v, y, e = step.net, step.output, step.error
        delta = e * step.slope
        values = numbered("w", w) | numbered("x", x) | numbered("new", step.weights)
        values |= {"w": w, "x": x, "d": d, "rate": rate, "v": v, "exponent": -v, "y": y}
        values |= {"e": e, "slope": step.slope, "delta": delta}
        wrong_outputs: dict[str, ArrayLike] = {
            "sigmoid-sign-lost": activate(Activation.SIGMOID, -v),
            "activation-skipped": v,
        }
        wrong_deltas: dict[str, ArrayLike] = {
            "delta-slope-dropped": e,
            "delta-uphill": -delta,
            "delta-sigmoid-twice": e * derivative(Activation.SIGMOID, y),
        }
        wrong_weights = _slips(w, x, delta, rate) | {"delta-slope-dropped": w + rate * e * x}
        weights = key_of(step.weights, wrong_weights, DECIMALS)
        # From δ rounded, or cut off, to the decimals that were asked for.
        for coarse in (np.round(delta, DECIMALS), np.trunc(delta * 10**DECIMALS) / 10**DECIMALS):
            weights.also.append((w + rate * coarse * x).tolist())
        steps = {
            "output": key_of(y, wrong_outputs, DECIMALS),
            "delta": key_of(delta, wrong_deltas, DECIMALS),
            "weights": weights,
        }
        return variant_of(values, steps)


class StepSize(Generator):
    """One pattern shown again and again: each update multiplies the error by 1 − η·‖x‖²."""

    def draw(self, rng: np.random.Generator) -> Variant:
        x = rng.permutation(FRIENDLY_INPUTS[rng.integers(len(FRIENDLY_INPUTS))]) * nonzero(
            rng, 1, 2
        )
        length, d = float(x @ x), nonzero(rng, 9, 1)[0]
        share = float(rng.choice([0.2, 0.4, 0.6, 0.8, 1.2, 1.4, 1.6, 1.8, 2.2, 2.4, 3]))
        rate, w, errors = share / length, np.zeros(2), []
        for _ in range(4):
            step = present(w, x, d, rate)
            w = step.weights
            errors.append(step.error)
        values = numbered("x", x) | numbered("e", errors[1:]) | {"x": x, "d": d, "rate": rate}
        values |= {"length": length, "factor": 1 - share, "exact": 1 / length, "limit": 2 / length}
        values |= {"fate": "creeps" if share < 1 else "bounces" if share < 2 else "diverges"}
        unsquared = 1 - rate * np.abs(x).sum()
        wrong_first = {"delta-uphill": d * (1 + share), "delta-length-not-squared": d * unsquared}
        steps = {
            "once": key_of(errors[1], wrong_first),
            "thrice": key_of(errors[3], {"delta-constant-step": d * (1 - 3 * share)}),
            "limits": key_of([1 / length, 2 / length], {"delta-fixed-limit": [1, 2]}),
        }
        return variant_of(values, steps)


class PredictorStep(Generator):
    """A predictor with two taps guesses a sample, learns from it, and guesses the next."""

    largest_sample: int = Field(default=4, ge=3, le=9)

    def draw(self, rng: np.random.Generator) -> Variant:
        s, w = nonzero(rng, self.largest_sample, 3), nonzero(rng, 9, 2) / 10
        rate = float(rng.choice([0.01, 0.02, 0.05]))
        x, following = s[[1, 0]], s[[2, 1]]
        step = present(w, x, s[2], rate)
        ahead, backwards = weighted_sum(following, step.weights), weighted_sum(x[::-1], w)
        values = numbered("s", s) | numbered("w", w) | numbered("new", step.weights)
        values |= {"w": w, "rate": rate, "y": step.output, "e": step.error, "ahead": ahead}
        wrong_errors = {
            "delta-taps-reversed": [backwards, s[2] - backwards],
            "delta-uphill": [step.output, -step.error],
        }
        wrong_weights = _slips(w, x, step.error, rate)
        wrong_weights["delta-desired-for-error"] = w + rate * s[2] * x
        wrong_guesses = {
            "delta-window-not-moved": weighted_sum(x, step.weights),
            "delta-taps-reversed": weighted_sum(following[::-1], step.weights),
            "hebb-stale-weights": weighted_sum(following, w),
        }
        steps = {
            "guess": key_of([step.output, step.error], wrong_errors),
            "weights": key_of(step.weights, wrong_weights),
            "next": key_of(ahead, wrong_guesses),
        }
        return variant_of(values, steps)


GENERATORS: dict[str, type[Generator]] = {
    "delta_linear": LinearUpdate,
    "delta_sigmoid": SigmoidUpdate,
    "delta_step_size": StepSize,
    "predictor_step": PredictorStep,
}
