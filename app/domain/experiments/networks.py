"""What every experiment that trains a multilayer network shares, whichever way it trains."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Any, Literal

import numpy as np
from numpy.typing import NDArray
from pydantic import Field

from app.domain.experiments import plane
from app.domain.experiments.packing import packed, rounded
from app.domain.experiments.spec import Datasets, Result, Spec
from app.engine.activations import Activation
from app.engine.compiled import untimed
from app.engine.dataset import Dataset
from app.engine.lanes import Floats
from app.engine.network import Network, hit_rate
from app.engine.preparation import (
    Encoder,
    Patterns,
    Prepared,
    count_inputs,
    count_outputs,
    prepare,
)
from app.engine.training import Status, Streams
from app.refusal import Refusal

MOST_WEIGHTS = 500_000
MOST_KEPT_NUMBERS = 4_000_000  # in all the snapshots of a run, with their outputs
MOST_DRAWN_WEIGHTS = 1000
MOST_DRAWN_UNITS = 24
MOST_SHOWN_PATTERNS = 12
FIELD_SIDE, UNIT_SIDE, CURVE_POINTS = 40, 16, 120


class NetworkSpec(Spec):
    dataset: str = Field(default="iris", min_length=1, max_length=500)
    hidden: tuple[Annotated[int, Field(ge=1, le=256)], ...] = Field(default=(10,), max_length=6)
    activation: Literal["sigmoid", "tanh", "identity"] = "sigmoid"  # of the hidden units
    initial_range: float = Field(default=1.0, ge=0, le=100)  # weights start within ± this
    train_fraction: float = Field(default=0.65, gt=0, le=1)
    split_seed: int | None = Field(default=None, ge=0, lt=2**32)  # without it, `seed` splits
    target_mse: float = Field(default=0.05, ge=0, le=1)
    snapshots: int = Field(default=60, ge=0, le=200)  # with 0, only the summary and the model

    def network(self, data: Dataset) -> Network:
        """Classes get sigmoid outputs, and a number gets a linear one."""
        if data.target is None:
            raise Refusal(
                "“%(name)s” has no column to predict. Choose another data set.", name=self.dataset
            )
        network = Network(
            (count_inputs(data), *self.hidden, count_outputs(data)),
            Activation(self.activation),
            Activation.SIGMOID if data.target.categories else Activation.IDENTITY,
        )
        if network.weight_count > MOST_WEIGHTS:
            raise Refusal(
                "That network has %(count)s weights and the limit is %(limit)s. "
                "Use fewer hidden units.",
                count=network.weight_count,
                limit=MOST_WEIGHTS,
            )
        return network

    def work(self, datasets: Datasets) -> float:
        """Weights × training rows: the multiplications in one pass over the data."""
        data = datasets(self.dataset)
        return self.network(data).weight_count * len(data.y) * self.train_fraction

    def task(self, datasets: Datasets, streams: Streams) -> "Task":
        """Splitting and encoding count as loading the data, not as training time."""
        data = datasets(self.dataset)
        network = self.network(data)
        with untimed():
            if self.split_seed is not None:
                streams = Streams.from_seed(self.split_seed)
            prepared = prepare(data, self.train_fraction, streams.split)
        size = network.weight_count + len(data.y) * network.sizes[-1]
        snapshots = min(self.snapshots, max(2, MOST_KEPT_NUMBERS // size))
        return Task(network, prepared, plane.extent(data) if snapshots else None, snapshots)


@dataclass(frozen=True)
class Task:
    network: Network
    data: Prepared
    extent: plane.Array | None
    snapshots: int  # how many the trainer should keep

    def result(
        self,
        status: Status,
        steps: int,
        passes: int,
        weights: Floats,
        history: Mapping[int, Floats],
    ) -> Result:
        """In each of the `passes`, one network is evaluated on every training pattern."""
        evaluations = passes * len(self.data.train.x)
        summary: dict[str, float | None] = {"steps": steps, "evaluations": evaluations}
        scores = self.scores(weights)
        for measure in ("mse", "hits", "accuracy"):
            for name in (f"train_{measure}", f"validation_{measure}"):
                summary[name] = float(scores[name]) if name in scores else None
        if not self.snapshots:
            return Result(status, summary, model=self.model(weights))
        stack = np.array(list(history.values()))
        curves = {name: rounded(values, 8) for name, values in self.scores(stack).items()}
        frames = [{"step": step} | f for step, f in zip(history, self.frames(stack), strict=True)]
        curves = {"step": list(history)} | curves
        return Result(status, summary, curves, frames, self.scene(), self.model(weights))

    def scores(self, weights: Floats) -> dict[str, NDArray[np.float64]]:
        """For one vector of weights or a row of each. Only classes have hits and accuracy."""
        scores = {}
        for side, patterns in self.sides.items():
            y = _finite(self.network.outputs(weights, patterns.x))
            scores[f"{side}_mse"] = np.square(_finite(patterns.d - y)).mean(axis=(-2, -1))
            if self.data.encoder.classes:
                chosen = self.data.encoder.decode(y.reshape(-1, y.shape[-1])).reshape(y.shape[:-1])
                scores[f"{side}_hits"] = hit_rate(y, patterns.d)
                scores[f"{side}_accuracy"] = (chosen == patterns.source.y).mean(axis=-1)
        return scores

    @property
    def sides(self) -> dict[str, Patterns]:
        return sides_of(self.data)

    def frames(self, stack: Floats) -> list[dict[str, Any]]:
        """What can be drawn of each row of weights."""
        network, encoder = self.network, self.data.encoder
        columns: dict[str, list[Any]] = {}
        if network.weight_count <= MOST_DRAWN_WEIGHTS:
            columns["weights"] = rounded(stack)
        if self.extent is not None and len(self.extent) == 2:
            columns["field"] = _maps(network.outputs(stack, self._lattice(FIELD_SIDE)))
        elif self.extent is not None:
            outputs = _finite(network.outputs(stack, self._lattice(CURVE_POINTS)))
            columns["curve"] = [rounded(encoder.decode(y), 5) for y in outputs]
        if self.extent is not None and sum(network.sizes[1:-1]) <= MOST_DRAWN_UNITS:
            x, hidden = self._lattice(UNIT_SIDE), range(1, len(network.sizes) - 1)
            if layers := [network.hidden_outputs(stack, x, layer) for layer in hidden]:
                columns["units"] = _maps(np.concatenate(layers, axis=-1))
        return [{name: column[i] for name, column in columns.items()} for i in range(len(stack))]

    def scene(self) -> dict[str, Any]:
        encoder, train = self.data.encoder, self.data.train
        scene: dict[str, Any] = {
            "sizes": list(self.network.sizes),
            "inputs": encoder.input_names,
            "target": encoder.target and encoder.target.name,
            "classes": list(encoder.classes),
            "rows": {side: len(patterns.x) for side, patterns in self.sides.items()},
        }
        if self.network.weight_count <= MOST_DRAWN_WEIGHTS:
            shown = plane.sample(len(train.x), MOST_SHOWN_PATTERNS)
            scene["patterns"] = {"x": rounded(train.x[shown]), "d": rounded(train.d[shown])}
        if self.extent is not None:
            scene["extent"] = self.extent.tolist()
            scene["points"] = {side: plane.points(p.source) for side, p in self.sides.items()}
        return scene

    def model(self, weights: Floats) -> dict[str, Any]:
        return {
            "kind": "network",
            "sizes": list(self.network.sizes),
            "hidden": self.network.hidden.value,
            "output": self.network.output.value,
            "weights": weights.tolist(),
            "encoder": self.data.encoder.to_json(),
        }

    def _lattice(self, side: int) -> plane.Array:
        assert self.extent is not None
        return self.data.encoder.inputs(plane.lattice(self.extent, side))


def sides_of(data: Prepared) -> dict[str, Patterns]:
    """The training rows, and the validation rows if there are any."""
    both = {"train": data.train, "validation": data.validation}
    return {side: patterns for side, patterns in both.items() if len(patterns.x)}


def predict(model: Mapping[str, Any], x: plane.Array) -> plane.Array:
    """For rows as a `Dataset` holds them: the index of each one's class, or its value."""
    network = Network(tuple(model["sizes"]), *map(Activation, (model["hidden"], model["output"])))
    encoder = Encoder.from_json(model["encoder"])
    return encoder.decode(network.outputs(model["weights"], encoder.inputs(x)))


def _maps(outputs: Floats) -> list[list[dict[str, Any]]]:
    """frames × points × units, as a picture for each unit in each frame."""
    return [[_map(unit) for unit in frame.T] for frame in _finite(outputs)]


def _map(values: NDArray[np.float64]) -> dict[str, Any]:
    """Packed around its middle, or a gentle slope would be drawn as a staircase."""
    centre = rounded((values.min() + values.max()) / 2)
    return packed(values - centre) | {"centre": centre}


def _finite(values: NDArray[np.floating]) -> NDArray[np.float64]:
    """Linear units can overflow on a row that lies far from all the training rows."""
    return np.nan_to_num(values.astype(np.float64), nan=1e30).clip(-1e30, 1e30)
