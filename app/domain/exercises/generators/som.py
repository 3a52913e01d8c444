"""Problems on self-organising maps and LVQ. Coordinates are drawn in tenths."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike
from pydantic import Field

from app.domain.exercises.keys import key_of, numbered, variant_of
from app.domain.exercises.variant import Generator, Solved, Variant
from app.domain.experiments.packing import rounded
from app.engine import lvq, som
from app.engine.som import Array

SIDE = 5  # of the grid in which a neighbour is placed


class SomWinner(Generator):
    """Squared distances to a chain of four units, the two nearest, and the winner's distance."""

    def draw(self, rng: np.random.Generator) -> Variant:
        x, w = _points(rng, 4)
        squares = _exact(som.present(w[None], x, 0, 1).distances[0])
        ranking = squares.argsort() + 1
        least = squares.min()
        values = numbered("w", w) | numbered("gap", x - w) | numbered("d", squares)
        values |= {"x": x, "first": ranking[0], "second": ranking[1]}
        values |= {"least": least, "root": np.sqrt(least)}
        steps = {
            "distances": _distances(x, w, squares),
            "winner": key_of(ranking[:2], {"som-farthest-wins": ranking[:1:-1]}),
            "error": key_of(np.sqrt(least), {"som-root-forgotten": least}, decimals=3),
        }
        return variant_of(values, steps)


class SomUpdate(Generator):
    """The winner's step, then the closeness and the step of another unit."""

    rates: tuple[float, ...] = Field(default=(0.2, 0.3, 0.4, 0.6, 0.8), min_length=1)

    def draw(self, rng: np.random.Generator) -> Variant:
        x, w = _points(rng, 2)
        near, far = w[((x - w) ** 2).sum(axis=1).argsort()]
        rate, radius = float(rng.choice(self.rates)), float(rng.choice([1, 1.5, 2, 3]))
        winner, offset = rng.integers(1, SIDE - 2, 2), rng.permutation([int(rng.integers(3)), 1])
        other = winner + offset
        weights = np.full((SIDE, SIDE, 2), 9.0)  # out of the running
        weights[*winner], weights[*other] = near, far
        step = som.present(weights, x, rate, radius)
        h, apart = float(step.neighbourhood[*other]), offset @ offset
        moved, dragged = _exact(step.weights[*winner]), _exact(step.weights[*other])

        values = numbered("x", x) | numbered("a", near) | numbered("b", far)
        values |= numbered("offset", offset) | numbered("moved", moved)
        values |= numbered("winner", winner + 1) | numbered("other", other + 1)
        values |= {"x": x, "a": near, "b": far, "rate": rate, "radius": radius, "apart": apart}
        values |= {"h": h, "pull": rate * h} | numbered("dragged", dragged)
        winner_slips = {
            "som-moves-away": 2 * near - moved,
            "som-rate-dropped": x,
            "som-input-added": near + rate * x,
        }
        closeness_slips = {
            "som-distance-in-data": np.exp(-((near - far) ** 2).sum() / (2 * radius**2)),
            "som-half-dropped": h**2,
        }
        neighbour_slips = {
            "som-neighbours-not-moved": far,
            "som-closeness-dropped": far + rate * (x - far),
            "som-moves-away": 2 * far - dragged,
        }
        steps = {
            "winner": key_of(moved, winner_slips),
            "closeness": key_of(h, closeness_slips, decimals=3),
            "neighbour": key_of(dragged, neighbour_slips, decimals=3),
        }
        return variant_of(values, steps)


class LvqUpdate(Generator):
    """Two prototypes and two samples, of which one attracts its winner and one repels it."""

    rates: tuple[float, ...] = Field(default=(0.1, 0.2, 0.3, 0.4), min_length=1)

    def draw(self, rng: np.random.Generator) -> Variant:
        x, w = _points(rng, 2)
        rate, attracts = float(rng.choice(self.rates)), bool(rng.integers(2))
        first, first_key, first_values = _lvq_step(w, x, attracts, rate, "")
        # Beside one prototype, so that its winner is never in doubt.
        beside = first.prototypes[rng.integers(2)].round(1)
        gaps = rng.integers(1, 3, 2) * np.where(beside < 0.5, 1, -1)
        z = beside + gaps / 10
        _, second_key, second_values = _lvq_step(first.prototypes, z, not attracts, rate, "_next")
        steps = {"distances": _distances(x, w, first.distances), "first": first_key}
        if abs(np.subtract(*second_values["squares_next"])) > 1e-6:  # a tie has no winner
            steps["second"] = second_key
        values = first_values | second_values | numbered("gap", x - w) | {"rate": rate}
        return variant_of(values, steps)


def _lvq_step(
    w: Array, x: Array, attracts: bool, rate: float, suffix: str
) -> tuple[lvq.Presentation, Solved, dict[str, Any]]:
    """One LVQ step, on a sample labelled so that its winner is attracted or repelled."""
    winner = int(lvq.classify(w, [0, 1], [x])[0])
    label = winner if attracts else 1 - winner
    step = lvq.present(w, [0, 1], x, label, rate)
    pull, own = rate * (x - w), np.arange(2)[:, None] == label
    slips = {
        "lvq-both-move": w + np.where(own, pull, -pull),
        "som-rate-dropped": lvq.present(w, [0, 1], x, label, 1).prototypes,
    }
    if attracts:
        slips["som-moves-away"] = 2 * w - step.prototypes
    else:
        slips["lvq-always-attracts"] = 2 * w - step.prototypes
        slips["lvq-own-class-moves"] = w + own * pull
    values = {
        "x": x,
        "wa": w[0],
        "wb": w[1],
        "label": "AB"[label],
        "winner": "AB"[winner],
        "squares": step.distances,
        "da": step.distances[0],
        "db": step.distances[1],
        "verdict": "attracted" if attracts else "repelled",
        "towards": x - w[winner],
        "change": step.change,
        "moved": step.prototypes[winner],
    }
    key = key_of(step.prototypes.ravel(), {name: slip.ravel() for name, slip in slips.items()})
    return step, key, {name + suffix: value for name, value in values.items()}


def _points(rng: np.random.Generator, count: int) -> tuple[Array, Array]:
    """An input, and weights that are at different distances from it and share no coordinate."""
    while True:
        x, w = rng.integers(1, 10, 2), rng.integers(1, 10, (count, 2))
        if (x != w).all() and len(set(((x - w) ** 2).sum(axis=1))) == count:
            return x / 10, w / 10


def _distances(x: Array, w: Array, squares: Array) -> Solved:
    slips = {"som-gaps-not-squared": np.abs(x - w).sum(axis=1), "som-dot-product": w @ x}
    return key_of(squares, slips)


def _exact(values: ArrayLike) -> Array:
    """The map computes in single precision, whose error must not reach a key."""
    return np.array(rounded(values, 5))


GENERATORS = {"som_winner": SomWinner, "som_update": SomUpdate, "lvq_update": LvqUpdate}
