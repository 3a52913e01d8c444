"""The project's own data sets: truth tables, shapes in the plane and curves.

Each is drawn from a fixed seed, so a name means the same rows in every run.
"""

from collections.abc import Callable
from functools import partial

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from app.engine.dataset import Attribute, Dataset

Array = NDArray[np.float64]
PLANE = (Attribute("x1"), Attribute("x2"))
POINTS = 200


def _gate(*outputs: int) -> Dataset:
    x = np.array([[0.0, 0.0], [0.0, 1.0], [1.0, 0.0], [1.0, 1.0]])
    return Dataset(PLANE, x, Attribute("y", ("0", "1")), np.array(outputs, dtype=np.float64))


def _shape(draw: Callable[[Array, Generator], Array], classes: str = "AB") -> Dataset:
    """`draw` places one point, within about [−1, 1]², for each class index it is given."""
    y = (np.arange(POINTS) % len(classes)).astype(np.float64)
    x = draw(y, np.random.default_rng(1)).round(3)
    return Dataset(PLANE, x, Attribute("class", tuple(classes)), y)


def _polar(radius: Array | float, angle: Array) -> Array:
    return np.column_stack([radius * np.cos(angle), radius * np.sin(angle)])


def _linear(y: Array, rng: Generator) -> Array:
    along = rng.uniform(-0.5, 0.5, len(y))
    across = (2 * y - 1) * rng.uniform(0.06, 0.5, len(y))
    return np.column_stack([across + along, across - along])


def _circle(y: Array, rng: Generator) -> Array:
    radius = np.where(y, rng.uniform(0.7, 1, len(y)), 0.5 * np.sqrt(rng.random(len(y))))
    return _polar(radius, rng.uniform(0, 2 * np.pi, len(y)))


def _moons(y: Array, rng: Generator) -> Array:
    arcs = _polar(0.6, np.pi * (rng.random(len(y)) + y)) + np.outer(2 * y - 1, [0.3, 0.15])
    return arcs + rng.normal(0, 0.05, arcs.shape)


def _spiral(y: Array, rng: Generator) -> Array:
    radius = np.linspace(0.12, 0.95, len(y))
    arms = _polar(radius, 3 * np.pi * radius + np.pi * y)
    return arms + rng.normal(0, 0.02, arms.shape)


def _quadrants(y: Array, rng: Generator) -> Array:
    side = rng.choice([-1.0, 1.0], len(y))
    signs: Array = np.column_stack([side, side * (1 - 2 * y)])
    return signs * rng.uniform(0.08, 1, signs.shape)


def _clusters(y: Array, rng: Generator) -> Array:
    return _polar(0.6, np.pi / 2 + 2 * np.pi * y / 3) + rng.normal(0, 0.14, (len(y), 2))


def _triangle() -> Dataset:
    """Uniform over the triangle (0, 0), (1, 0), (½, 1)."""
    sides = np.random.default_rng(1).random((5000, 2))
    # Points in the parallelogram's far half are folded back onto the near one.
    sides = np.where(sides.sum(axis=1, keepdims=True) > 1, 1 - sides, sides)
    x = (sides @ [[1.0, 0.0], [0.5, 1.0]]).round(4)
    return Dataset(PLANE, x, None, np.full(len(x), np.nan))


def _curve(f: Callable[[Array], Array], points: int = 60, noise: float = 0.0) -> Dataset:
    x = np.linspace(-1, 1, points).round(4)
    y = f(x) + np.random.default_rng(1).normal(0, noise, points)
    return Dataset((Attribute("x"),), x[:, None], Attribute("y"), y.round(4))


GENERATED: dict[str, Callable[[], Dataset]] = {
    "and": partial(_gate, 0, 0, 0, 1),
    "or": partial(_gate, 0, 1, 1, 1),
    "xor": partial(_gate, 0, 1, 1, 0),
    "linear": partial(_shape, _linear),
    "circle": partial(_shape, _circle),
    "moons": partial(_shape, _moons),
    "spiral": partial(_shape, _spiral),
    "quadrants": partial(_shape, _quadrants),
    "clusters": partial(_shape, _clusters, "ABC"),
    "triangle": _triangle,
    "noisy-line": partial(_curve, lambda x: 0.8 * x + 0.1, noise=0.12),
    "sine": partial(_curve, lambda x: np.sin(np.pi * x)),
    "noisy-sine": partial(_curve, lambda x: np.sin(np.pi * x), noise=0.2),
    "bump": partial(_curve, lambda x: 1 / (1 + 25 * x**2)),
    "ripple": partial(_curve, lambda x: np.sinc(3 * x)),
}
