"""Points of two classes, and the lines with which the student tries to divide them."""

from typing import Annotated, Literal

import numpy as np
from pydantic import BaseModel, Field

from app.domain.experiments.neuron import Number
from app.domain.experiments.packing import rounded
from app.domain.experiments.spec import Datasets, Result, Spec
from app.engine.separability import step_layer, widest_gap
from app.engine.threshold import INPUTS, TRUTH, Gate
from app.engine.training import Status, Watcher

MOST_LINES = 3

Coordinate = Annotated[float, Field(ge=-0.5, le=1.5)]
Point = tuple[Coordinate, Coordinate, Literal[0, 1]]  # x₁, x₂ and the desired output
Place = tuple[float, float]


def _classes(ones: list[Place], zeros: list[Place]) -> list[tuple[float, float, int]]:
    return [(*place, 1) for place in ones] + [(*place, 0) for place in zeros]


LAYOUTS = {
    "ore": _classes(
        [(0.2, 1.1), (0.6, 0.8), (0.7, 1.2), (1.0, 0.5), (1.1, 0.9), (1.3, 0.2)],
        [(-0.2, 0.8), (0.0, 0.0), (0.1, 0.4), (0.5, 0.3), (0.6, -0.2), (0.9, 0.0)],
    ),
    "band": _classes(
        [(0.0, 0.1), (0.3, 0.1), (0.4, 0.6), (0.7, 0.5), (0.8, 1.0), (1.1, 1.0)],
        [(-0.1, 0.6), (0.1, 1.1), (0.5, 1.2), (0.5, -0.2), (1.0, 0.0), (1.2, 0.5)],
    ),
    "island": _classes(
        [(0.3, 0.4), (0.5, 0.7), (0.7, 0.4), (0.5, 0.3)],
        [(-0.2, 0.4), (0.0, 1.0), (0.5, 1.3), (1.0, 1.0), (1.2, 0.4), (0.9, -0.2), (0.1, -0.2)],
    ),
    **{
        gate.value: [(*x, d) for x, d in zip(INPUTS, TRUTH[gate], strict=True)]
        for gate in (Gate.AND, Gate.OR, Gate.XOR)
    },
}


class Line(BaseModel):
    model_config = Spec.model_config

    weights: tuple[Number, Number] = (1.0, -0.5)
    bias: Number = -0.2


class SeparabilitySpec(Spec):
    kind: Literal["separability"] = "separability"
    layout: Literal["ore", "band", "island", "and", "or", "xor"] = "ore"
    points: tuple[Point, ...] = Field(default=(), max_length=30)  # if any, instead of the layout's
    lines: tuple[Line, ...] = Field(default=(Line(),), min_length=1, max_length=MOST_LINES)
    combine: Literal["all", "any"] = "all"  # how many lines' units the output needs to fire

    def run(self, datasets: Datasets, watch: Watcher) -> Result:
        table = np.array(self.points or LAYOUTS[self.layout], dtype=np.float64)
        x, desired = table[:, :2], table[:, 2]
        first = step_layer(
            x, [line.weights for line in self.lines], [line.bias for line in self.lines]
        )
        needed = len(self.lines) if self.combine == "all" else 1
        weights, bias = [1.0] * len(self.lines), 0.5 - needed
        last = step_layer(first.outputs, weights, bias)
        wrong = int((last.outputs != desired).sum())
        gap = widest_gap(x, desired) if np.ptp(desired) else None
        columns = {"x": x, "desired": desired, "nets": first.nets, "hidden": first.outputs}
        columns |= {"net": last.nets, "output": last.outputs}
        return Result(
            Status.CONVERGED,
            {"steps": 1, "right": len(x) - wrong, "wrong": wrong, "gap": gap},
            scene={
                "lines": [line.model_dump(mode="json") for line in self.lines],
                "combine": self.combine,
                "output": {"weights": weights, "bias": bias},
                "points": [
                    {name: rounded(column[i], 9) for name, column in columns.items()}
                    for i in range(len(x))
                ],
            },
        )

    def cost(self, datasets: Datasets) -> float:
        return 0.002
