"""A self-organising map that unfolds over a data set."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal

import numpy as np
from pydantic import Field

from app.domain.experiments import plane
from app.domain.experiments.networks import MOST_KEPT_NUMBERS, MOST_WEIGHTS
from app.domain.experiments.packing import packed, rounded
from app.domain.experiments.spec import Datasets, Result, Spec
from app.engine import som
from app.engine.compiled import untimed
from app.engine.dataset import Dataset
from app.engine.lanes import Floats
from app.engine.preparation import Encoder, count_inputs
from app.engine.training import Streams, Watcher
from app.refusal import Refusal

Side = Annotated[int, Field(ge=1, le=100)]

# Close together at first, when the map changes fastest.
SNAPSHOTS = [n * 10**power for power in range(6) for n in (10, 15, 20, 25, 35, 50, 75)]
LANDMARKS = [20, 250, 500, 1000, 10_000, 25_000, 50_000, 100_000]
MOST_UNITS_AT_EVERY_SNAPSHOT = 1000  # a larger map is kept at the landmarks alone
SHOWN_INPUTS = 2  # of a frame's worked example


class SomSpec(Spec):
    kind: Literal["som"] = "som"
    dataset: str = Field(default="triangle", min_length=1, max_length=500)
    grid: tuple[Side, Side] = (25, 25)  # rows, columns
    iterations: int = Field(default=100_000, ge=1, le=10_000_000)
    learning_rate: float = Field(default=0.5, ge=1e-6, le=1)
    final_learning_rate: float = Field(default=0.02, ge=1e-6, le=1)
    radius: float | None = Field(default=None, ge=0.01, le=100)  # a third of the longer side
    final_radius: float = Field(default=0.3, ge=0.01, le=100)
    neighbourhood: Literal["gaussian", "bubble"] = "gaussian"
    order: Literal["shuffled", "sequential"] = "shuffled"

    def run(self, datasets: Datasets, watch: Watcher) -> Result:
        data, streams = datasets(self.dataset), Streams.from_seed(self.seed)
        units = self.grid[0] * self.grid[1]
        kept = self._weight_count(data) * len(SNAPSHOTS)
        small = units <= MOST_UNITS_AT_EVERY_SNAPSHOT and kept <= MOST_KEPT_NUMBERS
        with untimed():
            encoder = Encoder.fit(data)
            x = encoder.inputs(data.x)
        rate = som.Schedule(self.learning_rate, self.final_learning_rate)
        radius = som.Schedule(self.radius or max(self.grid) / 3, self.final_radius)
        training = som.train(
            streams.weights.uniform(0.4, 0.6, (*self.grid, x.shape[1])),
            x,
            self.iterations,
            rate,
            radius,
            bubble=self.neighbourhood == "bubble",
            shuffle=streams.order if self.order == "shuffled" else None,
            watch=watch,
            snapshots=SNAPSHOTS if small else LANDMARKS,
        )
        history, shown = training.history, x[plane.sample(len(x))]
        winners, distances = som.match(training.weights, x)
        hits = np.bincount(winners, minlength=units)
        frames = [{"step": t, "u_matrix": packed(som.u_matrix(w))} for t, w in history.items()]
        scene = {"grid": list(self.grid), "inputs": encoder.input_names, "hits": hits.tolist()}
        scene |= _labels(data, winners, units)
        if (extent := plane.extent(data)) is not None:
            scene |= {"extent": extent.tolist(), "points": plane.points(data)}
            for frame, w in zip(frames, history.values(), strict=True):
                # From the middle of the data, so that a byte's 255 levels span them.
                frame["mesh"] = packed(w - 0.5)
            frames[-1]["weights"] = plane.drawn(encoder, training.weights.reshape(units, -1))
        steps = np.minimum(list(history), self.iterations - 1)
        rates, radii = rate.at(steps, self.iterations), radius.at(steps, self.iterations)
        for n, (frame, w) in enumerate(zip(frames, history.values(), strict=True)):
            frame["example"] = self._example(w, shown[n % len(shown)], rates[n], radii[n])
        errors = [som.quantization_error(w, shown) for w in history.values()]
        return Result(
            training.status,
            {
                "steps": training.iterations,
                "quantization_error": float(distances.mean()),
                "topographic_error": _topographic_error(training.weights, shown),
                "idle_units": int((hits == 0).sum()),
            },
            {
                "step": list(history),
                "quantization_error": rounded(errors, 6),
                "learning_rate": rounded(rates, 6),
                "radius": rounded(radii),
            },
            frames,
            scene,
            {"kind": "som", "weights": training.weights.tolist(), "encoder": encoder.to_json()},
        )

    def cost(self, datasets: Datasets) -> float:
        data = datasets(self.dataset)
        searches = self.iterations + len(data.y) + 30 * plane.MOST_POINTS
        iteration = 2e-7 + 1e-10 * self._weight_count(data) + 5e-10 * self.grid[0] * self.grid[1]
        return 0.01 + searches * iteration

    def _example(self, w: Floats, x: plane.Array, rate: float, radius: float) -> dict[str, Any]:
        """What this row would do to the winner and to a unit about a radius from it."""
        step = som.present(w, x, rate, radius, self.neighbourhood == "bubble")
        offsets = np.indices(self.grid) - np.array(step.winner)[:, None, None]
        apart = np.hypot(*offsets)
        misfit = np.abs(apart - max(1, int(radius))) + offsets.all(axis=0) * 1e6
        row, column = divmod(int(misfit.argmin()), self.grid[1])
        moves = [
            {
                "unit": list(unit),
                "apart": float(apart[unit]),
                "h": rounded(step.neighbourhood[unit]),
                "w": rounded(w[unit][:SHOWN_INPUTS]),
                "change": rounded(step.change[unit][:SHOWN_INPUTS], 6),
            }
            for unit in dict.fromkeys([step.winner, (row, column)])
        ]
        distance = rounded(step.distances[step.winner], 6)
        return {"x": rounded(x[:SHOWN_INPUTS]), "squared_distance": distance, "moves": moves}

    def _weight_count(self, data: Dataset) -> int:
        count = self.grid[0] * self.grid[1] * count_inputs(data)
        if count > MOST_WEIGHTS:
            raise Refusal(
                "That map has %(count)s weights and the limit is %(limit)s. Use a smaller grid.",
                count=count,
                limit=MOST_WEIGHTS,
            )
        return count


def predict(model: Mapping[str, Any], x: plane.Array) -> som.Indices:
    """For rows as a `Dataset` holds them: each one's winner, as row × columns + column."""
    return som.match(model["weights"], Encoder.from_json(model["encoder"]).inputs(x))[0]


def _topographic_error(weights: Floats, x: plane.Array) -> float:
    """The share of rows whose two nearest units do not touch on the grid, even at a corner."""
    w = weights.reshape(-1, x.shape[1]).astype(np.float64)
    if len(w) < 2:
        return 0.0
    # ‖x − w‖² less ‖x‖², which is the same for every unit.
    nearest = np.argpartition((w * w).sum(axis=1) - 2 * x @ w.T, 1, axis=1)[:, :2]
    places = np.array(np.divmod(nearest, weights.shape[1]))
    return float((np.abs(np.diff(places)).max(axis=0) > 1).mean())


def _labels(data: Dataset, winners: som.Indices, units: int) -> dict[str, Any]:
    """The commonest class among each unit's rows. The map never saw the classes."""
    if data.target is None or not data.target.categories:
        return {}
    known = ~np.isnan(data.y)
    votes = np.zeros((units, len(data.target.categories)), np.int32)
    np.add.at(votes, (winners[known], data.y[known].astype(np.intp)), 1)
    labels = [int(row.argmax()) if row.any() else None for row in votes]
    return {"classes": list(data.target.categories), "labels": labels}
