"""Problems for the maths refreshers: dot products, exp and log₂, and derivatives."""

import numpy as np
from numpy.polynomial import Polynomial

from app.domain.exercises.keys import key_of, nonzero, numbered, variant_of
from app.domain.exercises.variant import Generator, Variant
from app.engine.activations import Activation, activate, derivative
from app.engine.delta import present
from app.engine.neuron import weighted_sum

DECIMALS = 3


class DotProduct(Generator):
    """The products, their sum, and the sum after one component has moved."""

    def draw(self, rng: np.random.Generator) -> Variant:
        w, x = nonzero(rng, 6, 3), nonzero(rng, 6, 3)
        w[1] = -abs(w[1])
        rise = int(rng.integers(2, 6))
        dot, after = weighted_sum(x, w), weighted_sum(x + np.array([0, rise, 0]), w)
        values = numbered("w", w) | numbered("x", x) | numbered("p", w * x)
        values |= {"w": w, "x": x, "dot": dot, "rise": rise, "after": after}
        unsigned = "vectors-sign-lost"
        moved = {"vectors-change-unweighted": dot + rise, unsigned: dot - w[1] * rise}
        steps = {
            "products": key_of(w * x, {"vectors-pairs-added": w + x, unsigned: abs(w * x)}),
            "total": key_of(dot, {unsigned: abs(w * x).sum()}),
            "moved": key_of(after, moved),
        }
        return variant_of(values, steps)


class Angle(Generator):
    """cos α = a·b / (‖a‖ ‖b‖), in the plane."""

    def draw(self, rng: np.random.Generator) -> Variant:
        a, b = pair = nonzero(rng, 6, 4).reshape(2, 2)
        dot, squares = weighted_sum(a, b), (pair**2).sum(axis=1)
        lengths = np.sqrt(squares)
        cosine = dot / lengths.prod()
        values = numbered("a", a) | numbered("b", b) | numbered("length", lengths)
        values |= numbered("square", squares) | {"a": a, "b": b, "dot": dot, "cosine": cosine}
        wrong_dots = {
            "vectors-pairs-crossed": weighted_sum(a, b[::-1]),
            "vectors-sign-lost": abs(a * b).sum(),
        }
        wrong_lengths = {"vectors-root-dropped": squares, "vectors-sides-added": abs(pair).sum(1)}
        steps = {
            "dot": key_of(dot, wrong_dots),
            "lengths": key_of(lengths, wrong_lengths, DECIMALS),
            "cosine": key_of(cosine, {"vectors-one-length": dot / lengths[0]}, DECIMALS),
        }
        steps["cosine"].also.append([float(dot / lengths.round(DECIMALS).prod())])
        return variant_of(values, steps)


class Decay(Generator):
    """The share exp(−t/τ) that is left after a time, and after twice that time."""

    def draw(self, rng: np.random.Generator) -> Variant:
        tau, ratio = int(rng.choice([5, 10, 20, 25, 40, 50])), rng.integers(2, 19) / 10
        share, later = np.exp(-ratio), np.exp(-2 * ratio)
        values = {"tau": tau, "t": ratio * tau, "twice": 2 * ratio * tau, "ratio": ratio}
        values |= {"share": share, "later": later}
        wrong_shares = {
            "exponentials-sign-dropped": 1 / share,
            "exponentials-negative-result": -1 / share,
            "exponentials-base-ten": 10**-ratio,
        }
        wrong_later = {"exponentials-proportional": share / 2}
        steps = {
            "share": key_of(share, wrong_shares, DECIMALS),
            "later": key_of(later, wrong_later, DECIMALS),
        }
        steps["later"].also.append([float(share.round(DECIMALS) ** 2)])
        return variant_of(values, steps)


class BinaryLog(Generator):
    """log₂ of a power of two, of a whole number below it, and of their quotient."""

    def draw(self, rng: np.random.Generator) -> Variant:
        k = int(rng.integers(4, 9))
        whole = 2**k
        part = int(rng.choice(np.arange(3, whole, 2)))
        log = np.log2(part)
        values = {"k": k, "whole": whole, "part": part, "log": log, "quotient": log - k}
        wrong_logs = {
            "exponentials-other-base": np.log(part),
            "exponentials-base-ten": np.log10(part),
            "exponentials-log-halves": part / 2,
        }
        wrong_quotients = {"exponentials-logs-divided": log / k, "exponentials-log-sign": k - log}
        steps = {
            "power": key_of(k, {"exponentials-log-halves": whole / 2}),
            "any": key_of(log, wrong_logs, DECIMALS),
            "share": key_of(log - k, wrong_quotients, DECIMALS),
        }
        return variant_of(values, steps)


class ParabolaSlope(Generator):
    """A parabola's derivative, its slope at a point, and the change that the slope predicts."""

    def draw(self, rng: np.random.Generator) -> Variant:
        a, b, c = (int(n) for n in rng.integers([2, 2, 1], [7, 10, 10]))
        x, h = nonzero(rng, 4, 1)[0], float(rng.choice([-0.2, -0.1, 0.05, 0.1, 0.2]))
        f = Polynomial([c, -b, a])
        slope = f.deriv()(x)
        values = {"a": a, "b": b, "c": c, "x": x, "h": h, "m": 2 * a, "n": -b}
        values |= {"slope": slope, "change": slope * h, "true": f(x + h) - f(x)}
        wrong_rules = {
            "derivatives-exponent-dropped": [a, -b],
            "derivatives-constant-kept": [2 * a, c - b],
        }
        wrong_changes = {"derivatives-step-dropped": slope, "derivatives-sign-lost": -slope * h}
        steps = {
            "rule": key_of(f.deriv().coef[::-1], wrong_rules),
            "slope": key_of(slope, {"derivatives-height-for-slope": f(x)}),
            "change": key_of(slope * h, wrong_changes),
        }
        return variant_of(values, steps)


class ErrorChain(Generator):
    """dE/dw for E = ½(d − y)² and y = w·x, link by link."""

    def draw(self, rng: np.random.Generator) -> Variant:
        w, x, d = nonzero(rng, 6, 1)[0] / 2, int(rng.integers(2, 6)), int(rng.integers(1, 10))
        step = present(np.array([w]), np.array([x]), d, rate=0)
        outer = -step.error
        values = {"w": w, "x": x, "d": d, "y": step.output, "outer": outer, "slope": outer * x}
        wrong_outer = {
            "derivatives-inner-sign": step.error,
            "derivatives-height-for-slope": step.error**2 / 2,
        }
        wrong_slopes = {"derivatives-links-added": outer + x, "derivatives-link-dropped": outer}
        steps = {
            "inner": key_of([step.output, x], {"derivatives-wrong-variable": [step.output, w]}),
            "outer": key_of(outer, wrong_outer),
            "chain": key_of(outer * x, wrong_slopes),
        }
        return variant_of(values, steps)


class SigmoidChain(Generator):
    """dy/dw for y = sigmoid(w·x + b)."""

    def draw(self, rng: np.random.Generator) -> Variant:
        w, b = nonzero(rng, 6, 2) / 10
        x = int(rng.choice([-3, -2, 2, 3, 4]))
        v = weighted_sum([x], [w], b)
        y, outer = activate(Activation.SIGMOID, v), derivative(Activation.SIGMOID, v)
        values = {"w": w, "b": b, "x": x, "v": v, "y": y, "outer": outer, "slope": outer * x}
        wrong_slopes = {
            "derivatives-links-added": outer + x,
            "derivatives-link-dropped": outer,
            "derivatives-wrong-variable": outer * w,
        }
        steps = {
            "outer": key_of(outer, {"derivatives-height-for-slope": y}, DECIMALS),
            "chain": key_of(outer * x, wrong_slopes, DECIMALS),
        }
        steps["chain"].also.append([float(np.round(outer, DECIMALS) * x)])
        return variant_of(values, steps)


GENERATORS: dict[str, type[Generator]] = {
    "dot_product": DotProduct,
    "vector_angle": Angle,
    "exponential_decay": Decay,
    "binary_log": BinaryLog,
    "parabola_slope": ParabolaSlope,
    "error_chain": ErrorChain,
    "sigmoid_chain": SigmoidChain,
}
