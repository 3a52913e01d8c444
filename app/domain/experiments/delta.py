"""One layer of units that descends its error surface by the delta rule."""

from dataclasses import replace
from typing import Any, Literal

import numpy as np
from pydantic import Field

from app.domain.experiments import plane
from app.domain.experiments.backprop import DescentSpec
from app.domain.experiments.networks import Task
from app.domain.experiments.packing import rounded
from app.domain.experiments.spec import Datasets, Result
from app.engine.activations import Activation
from app.engine.dataset import Dataset
from app.engine.delta import downhill, present
from app.engine.network import Batch, Network
from app.engine.neuron import with_bias_input
from app.engine.training import Streams, Watcher

SURFACE_SIDE = 31
SURFACE_REACH = 10  # from the start, at most: a run that diverges leaves the picture


class DeltaSpec(DescentSpec):
    kind: Literal["delta"] = "delta"
    dataset: str = Field(default="noisy-sine", min_length=1, max_length=500)
    hidden: tuple[int, ...] = Field(default=(), max_length=0)
    activation: Literal["sigmoid", "tanh", "identity"] = "identity"  # of the output units
    momentum: float = Field(default=0.0, ge=0, lt=1)
    train_fraction: float = Field(default=1.0, gt=0, le=1)
    target_mse: float = Field(default=0.062, ge=0, le=1)
    max_epochs: int = Field(default=50, ge=1, le=1_000_000)

    def network(self, data: Dataset) -> Network:
        network = super().network(data)
        return replace(network, output=network.hidden)

    def run(self, datasets: Datasets, watch: Watcher) -> Result:
        result = super().run(datasets, watch)
        path = np.array([frame["weights"] for frame in result.frames if "weights" in frame])
        if not len(path):
            return result
        task = self.task(datasets, Streams.from_seed(self.seed))
        x, d = with_bias_input(task.data.train.x), task.data.train.d[:, 0].astype(np.float64)
        shown = plane.sample(len(x), len(path))
        frames = [
            frame | {"update": self._update(weights[: x.shape[1]], x, d, shown[i % len(shown)])}
            for i, (frame, weights) in enumerate(zip(result.frames, path, strict=True))
        ]
        scene = result.scene | {"surface": _surface(task, path, _bottom(task, x, d))}
        return replace(result, frames=frames, scene=scene)

    def _update(self, w: plane.Array, x: plane.Array, d: plane.Array, row: int) -> dict[str, Any]:
        """For the first output unit: what one row asks of these weights, and what all ask."""
        function = Activation(self.activation)
        step = vars(present(w, x[row], d[row], self.learning_rate, function))
        total = downhill(w, x, d, function)
        numbers = step | {"x": x[row], "desired": d[row], "downhill": total}
        numbers["batch_change"] = self.learning_rate * total
        return {name: rounded(value, 6) for name, value in numbers.items()}

    def cost(self, datasets: Datasets) -> float:
        surface = 4e-11 * SURFACE_SIDE**2 * self.work(datasets) if self.snapshots else 0
        return super().cost(datasets) + surface


def _bottom(task: Task, x: plane.Array, d: plane.Array) -> plane.Array | None:
    """The least-squares weights, when the surface is the whole bowl of one linear unit."""
    if task.network.weight_count > 2 or task.network.output != Activation.IDENTITY:
        return None
    return np.asarray(np.linalg.lstsq(x, d, rcond=None)[0], dtype=np.float64)


def _surface(task: Task, path: plane.Array, bottom: plane.Array | None) -> dict[str, Any]:
    """The MSE over the first two weights, with any others held where they ended.

    A bowl is framed by the start and the bottom, so that runs at any rate share one picture.
    """
    if bottom is None:
        seen = path[:, :2].clip(path[0, :2] - SURFACE_REACH, path[0, :2] + SURFACE_REACH)
        centre, reach = (seen.min(axis=0) + seen.max(axis=0)) / 2, 1 + 0.75 * np.ptp(seen, axis=0)
    else:
        away = path[0] - bottom
        centre, reach = bottom + away / 3, np.full(2, 0.2 + 0.75 * np.abs(away).max())
    limits = np.column_stack([centre - reach, centre + reach])
    weights = np.tile(path[-1], (SURFACE_SIDE**2, 1))
    weights[:, :2] = plane.lattice(limits, SURFACE_SIDE)
    errors = task.network.errors(weights, Batch.of(task.data.train.x, task.data.train.d))
    return {
        "extent": rounded(limits),
        "mse": rounded(errors.reshape(SURFACE_SIDE, -1), 5),
        "bottom": None if bottom is None else rounded(bottom),
    }
