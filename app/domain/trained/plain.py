"""Models that need no data set: of letters, of two inputs, of a signal and of a landscape."""

from typing import Annotated, Literal, Self

import numpy as np
from pydantic import Field, model_validator

from app.domain.trained.model import (
    Answers,
    Brief,
    Matrix,
    Model,
    Name,
    Weights,
    require,
    rows_within,
)
from app.engine import hopfield, letters, perceptron
from app.engine.dataset import Attribute
from app.engine.genetic.landscapes import LANDSCAPES, LandscapeName
from app.engine.threshold import Unit
from app.refusal import Refusal

SMALL = (letters.SMALL_WIDTH, letters.SMALL_HEIGHT)
GRIDS = {w * h: (w, h) for w, h in (SMALL, (letters.LARGE_WIDTH, letters.LARGE_HEIGHT))}
MOST_SWEEPS, MOST_RECALLS = 20, 50


class PerceptronModel(Model):
    kind: Literal["perceptron"]
    labels: Annotated[list[Name], Brief] = Field(max_length=30)
    band: float = Field(ge=0)
    weights: Annotated[list[Weights], Brief]  # for each unit, with its bias last

    @model_validator(mode="after")
    def _fits(self) -> Self:
        require(len(self.weights) == len(self.labels) and len(set(map(len, self.weights))) == 1)
        require(len(self.weights[0]) - 1 in GRIDS)
        return self

    @property
    def columns(self) -> tuple[Attribute, ...]:
        return ()

    @property
    def grid(self) -> tuple[int, int]:
        return GRIDS[len(self.weights[0]) - 1]

    @property
    def most_rows(self) -> int:
        return rows_within(20 * len(self.weights[0]), np.size(self.weights))

    def answers(self, x: Matrix) -> Answers:
        nets, outputs = perceptron.respond(self.weights, x, self.band)
        return {
            "firing": [" ".join(self.labels[i] for i in np.flatnonzero(y > 0)) for y in outputs],
            "strongest": [self.labels[i] for i in nets.argmax(axis=1)],
        }


class HopfieldModel(Model):
    kind: Literal["hopfield"]
    weights: Annotated[list[Weights], Brief]

    @model_validator(mode="after")
    def _fits(self) -> Self:
        require({len(self.weights), *map(len, self.weights)} == {SMALL[0] * SMALL[1]})
        weights = np.array(self.weights)  # symmetry is what makes recall settle
        require(bool((weights == weights.T).all()) and not weights.diagonal().any())
        return self

    @property
    def columns(self) -> tuple[Attribute, ...]:
        return ()

    @property
    def grid(self) -> tuple[int, int]:
        return SMALL

    @property
    def most_rows(self) -> int:
        return MOST_RECALLS

    def answers(self, x: Matrix) -> Answers:
        """Units take their turns in order, so that the answer needs no seed."""
        weights = np.array(self.weights)
        ends = [hopfield.recall(weights, probe, MOST_SWEEPS)[1][-1] for probe in x]
        return {
            "recalled": [letters.to_text(end.state) for end in ends],
            "energy": [float(end.energy) for end in ends],
        }


class HebbModel(Model):
    kind: Literal["hebb"]
    weights: Weights = Field(min_length=2, max_length=3)  # a third is the bias
    threshold: float

    @property
    def columns(self) -> tuple[Attribute, ...]:
        return Attribute("x₁"), Attribute("x₂")

    def answers(self, x: Matrix) -> Answers:
        unit = Unit(tuple(self.weights), self.threshold)
        responses = [unit.respond((*row, 1)[: len(self.weights)]) for row in _complete(x).tolist()]
        return {
            "fires": [int(response.output) for response in responses],
            "net": [float(response.net) for response in responses],
        }


class PredictorModel(Model):
    kind: Literal["predictor"]
    weights: Weights = Field(max_length=50)

    @property
    def columns(self) -> tuple[Attribute, ...]:
        return tuple(Attribute(f"x(t-{lag})") for lag in range(1, len(self.weights) + 1))

    def answers(self, x: Matrix) -> Answers:
        return {"prediction": (_complete(x) @ self.weights).tolist()}


class GeneticModel(Model):
    """The best point that was found. New points are measured against it."""

    kind: Literal["genetic"]
    landscape: LandscapeName
    point: Weights

    @model_validator(mode="after")
    def _fits(self) -> Self:
        require(len(self.point) == LANDSCAPES[self.landscape].dimensions)
        return self

    @property
    def columns(self) -> tuple[Attribute, ...]:
        return tuple(map(Attribute, "xy"[: len(self.point)]))

    def answers(self, x: Matrix) -> Answers:
        landscape = LANDSCAPES[self.landscape]
        if _complete(x).min() < landscape.low or x.max() > landscape.high:
            raise Refusal(
                "This landscape goes from %(low)s to %(high)s.",
                low=format(landscape.low, "g"),
                high=format(landscape.high, "g"),
            )
        best = float(landscape.height(np.array([self.point]))[0])
        return {"fitness": landscape.height(x).tolist(), "best_fitness": [best] * len(x)}


def _complete(x: Matrix) -> Matrix:
    if np.isnan(x).any():
        raise Refusal("This model needs a value in every column.")
    return x
