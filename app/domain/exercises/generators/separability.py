"""Problems on the line that a unit draws, on what no line can do, and on what two can."""

import numpy as np
from pydantic import Field

from app.domain.exercises.keys import key_of, nonzero, numbered, variant_of
from app.domain.exercises.variant import Generator, Solved, Variant
from app.engine.neuron import weighted_sum
from app.engine.separability import Array, step_layer

# Any whole number divided by one of these has two decimals at most.
DIVISORS = (1.0, 2.0, 4.0, 5.0)


class LineFromWeights(Generator):
    """Where the boundary cuts the axes, its slope, and the side on which a point lies."""

    largest_bias: int = Field(default=12, ge=3, le=99)

    def draw(self, rng: np.random.Generator) -> Variant:
        w = rng.choice(DIVISORS, 2, replace=False) * nonzero(rng, 1, 2)
        b, x = nonzero(rng, self.largest_bias, 1)[0], nonzero(rng, 5, 2)
        cuts, slope, point = -b / w, -w[0] / w[1], step_layer(x, w, b)
        values = numbered("w", w) | numbered("x", x) | numbered("cut", cuts)
        values |= {"w": w, "b": b, "x": x, "slope": slope, "height": cuts[1]}
        values |= {"v": point.nets, "y": point.outputs}
        misread = {"bias-left-out": step_layer(x, w, 0), "bias-subtracted": step_layer(x, w, -b)}
        wrong_cuts = {"separability-sign-kept": -cuts, "separability-axes-swapped": cuts[::-1]}
        wrong_slopes = {"separability-sign-kept": -slope, "separability-along-weights": w[1] / w[0]}
        steps = {
            "cuts": key_of(cuts, wrong_cuts),
            "slope": key_of(slope, wrong_slopes | {"separability-axes-swapped": 1 / slope}),
            "side": key_of(
                [point.nets, point.outputs],
                {name: [each.nets, each.outputs] for name, each in misread.items()},
            ),
        }
        return variant_of(values, steps)


class WeightsFromLine(Generator):
    """The weights of a drawn boundary, and the bias that slides it onto a point."""

    def draw(self, rng: np.random.Generator) -> Variant:
        cuts = rng.choice(np.arange(1.0, 6), 2, replace=False) * nonzero(rng, 1, 2)
        b = np.lcm(*cuts.astype(int)) * nonzero(rng, 3, 1)[0]
        w, x = -b / cuts, nonzero(rng, 4, 2)
        reached = weighted_sum(x, w)
        values = numbered("w", w) | numbered("x", x) | numbered("cut", cuts)
        values |= {"w": w, "b": b, "x": x, "reached": reached, "slid": -reached}
        wrong_weights = {
            "separability-sign-kept": -w,
            "separability-axes-swapped": w[::-1],
            "separability-cuts-as-weights": cuts,
        }
        wrong_biases = {"separability-sign-kept": reached, "separability-net-as-bias": -reached - b}
        steps = {"weights": key_of(w, wrong_weights), "slide": key_of(-reached, wrong_biases)}
        # The same line at another scale, since the picture's numbers reach the browser.
        line = {"weights": (w / abs(b)).tolist(), "bias": float(np.sign(b)), "shade": True}
        point = {"x": float(x[0]), "y": float(x[1]), "label": "P"}
        return variant_of(values, steps, x=[-6, 6], lines=[line], points=[point])


class FourthCorner(Generator):
    """A unit that is right on three rows of XOR or XNOR, and what that forces on the fourth."""

    largest_net: int = Field(default=9, ge=3, le=99)

    def draw(self, rng: np.random.Generator) -> Variant:
        sign = nonzero(rng, 1, 1)[0]
        b, *sides = sign * np.abs(nonzero(rng, self.largest_net, 3)) * [-1, 1, 1]
        w = np.array(sides) - b
        corner, centre = weighted_sum([[1.0, 1.0], [0.5, 0.5]], w, b)
        values = numbered("w", w) | numbered("side", sides)
        values |= {"b": b, "corner": corner, "centre": centre}
        values |= {"gate": "xor" if sign > 0 else "xnor", "d": float(sign < 0)}
        steps = {
            "weights": key_of([*w, b], {"bias-left-out": [*sides, b]}),
            "corner": key_of(corner, {"bias-left-out": w.sum(), "bias-subtracted": w.sum() - b}),
            "centre": key_of(
                centre, {"bias-left-out": centre - b, "bias-subtracted": centre - 2 * b}
            ),
        }
        return variant_of(values, steps)


class TwoLines(Generator):
    """Two hidden units that bound a band, and the output unit that keeps only its inside."""

    largest_weight: int = Field(default=3, ge=2, le=9)

    def draw(self, rng: np.random.Generator) -> Variant:
        w = nonzero(rng, self.largest_weight, 2)
        x = _three_apart(rng, w)
        low, middle, high = np.sort(weighted_sum(x, w))
        edges = np.floor([(low + middle) / 2, (middle + high) / 2]) + 0.5
        weights, biases = np.array([w, -w]), edges * [-1, 1]
        layer = step_layer(x, weights, biases)
        u = rng.choice(np.arange(1.0, 8), 2, replace=False)
        values = numbered("x", x) | numbered("w", weights) | numbered("b", biases)
        values |= numbered("v", layer.nets) | numbered("h", layer.outputs) | numbered("u", u)
        values |= numbered("a", x[0]) | numbered("c", w) | numbered("first", layer.nets[0])
        values |= {"sum": weighted_sum(x[0], w), "both": u.sum(), "one": u.max()}
        unbiased, subtracted = (step_layer(x, weights, b).nets[0] for b in (0, -biases))
        steps = {
            "nets": key_of(
                layer.nets[0], {"bias-left-out": unbiased, "bias-subtracted": subtracted}
            ),
            "codes": Solved(
                answer=_bits(layer.outputs),
                wrong={"separability-sides-swapped": _bits(1 - layer.outputs)},
            ),
            "bias": key_of(
                [-u.sum(), -u.max()],
                {"and-or-swapped": [-u.min(), 0], "threshold-equals-bias": [u.max(), u.sum()]},
            ),
        }
        return variant_of(values, steps)


def _three_apart(rng: np.random.Generator, w: Array) -> Array:
    """Points with different weighted sums, so that a band can hold the middle one alone."""
    while True:
        x = rng.integers(0, 6, (3, 2)).astype(np.float64)
        if len(set(weighted_sum(x, w))) == 3:
            return x


def _bits(outputs: Array) -> str:
    return " ".join("".join(str(int(bit)) for bit in row) for row in outputs)


GENERATORS: dict[str, type[Generator]] = {
    "line_from_weights": LineFromWeights,
    "weights_from_line": WeightsFromLine,
    "fourth_corner": FourthCorner,
    "two_lines": TwoLines,
}
