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
from app.engine.dataset import Dataset
from app.engine.network import Batch, Network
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
        path = [frame["weights"] for frame in result.frames if "weights" in frame]
        if not path:
            return result
        task = self.task(datasets, Streams.from_seed(self.seed))
        return replace(result, scene=result.scene | {"surface": _surface(task, np.array(path))})

    def cost(self, datasets: Datasets) -> float:
        surface = 4e-11 * SURFACE_SIDE**2 * self.work(datasets) if self.snapshots else 0
        return super().cost(datasets) + surface


def _surface(task: Task, path: plane.Array) -> dict[str, Any]:
    """The MSE over the first two weights, with any others held where they ended."""
    seen = path[:, :2].clip(path[0, :2] - SURFACE_REACH, path[0, :2] + SURFACE_REACH)
    margin = 1 + np.ptp(seen, axis=0) / 4
    limits = np.column_stack([seen.min(axis=0) - margin, seen.max(axis=0) + margin])
    weights = np.tile(path[-1], (SURFACE_SIDE**2, 1))
    weights[:, :2] = plane.lattice(limits, SURFACE_SIDE)
    errors = task.network.errors(weights, Batch.of(task.data.train.x, task.data.train.d))
    return {"extent": rounded(limits), "mse": rounded(errors.reshape(SURFACE_SIDE, -1), 5)}
