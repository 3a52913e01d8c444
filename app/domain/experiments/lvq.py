"""Learning vector quantization: a few labelled prototypes that classify by nearness."""

from collections.abc import Mapping
from typing import Any, Literal

import numpy as np
from pydantic import Field

from app.domain.experiments import plane
from app.domain.experiments.networks import FIELD_SIDE, MOST_KEPT_NUMBERS, MOST_WEIGHTS, sides_of
from app.domain.experiments.packing import packed, rounded
from app.domain.experiments.som import SHOWN_INPUTS
from app.domain.experiments.spec import Datasets, Result, Spec
from app.engine import lvq
from app.engine.compiled import untimed
from app.engine.dataset import Dataset
from app.engine.preparation import Encoder, count_inputs, prepare
from app.engine.training import Streams, Watcher
from app.refusal import Refusal

MOST_SNAPSHOTS = 40


class LvqSpec(Spec):
    kind: Literal["lvq"] = "lvq"
    dataset: str = Field(default="moons", min_length=1, max_length=500)
    prototypes: int = Field(default=4, ge=1, le=50)  # for each class
    learning_rate: float = Field(default=0.05, gt=0, le=1)
    epochs: int = Field(default=30, ge=1, le=10_000)
    train_fraction: float = Field(default=0.65, gt=0, le=1)
    order: Literal["shuffled", "sequential"] = "shuffled"

    def run(self, datasets: Datasets, watch: Watcher) -> Result:
        data, streams = datasets(self.dataset), Streams.from_seed(self.seed)
        snapshots = min(MOST_SNAPSHOTS, MOST_KEPT_NUMBERS // self._weight_count(data))
        with untimed():
            prepared = prepare(data, self.train_fraction, streams.split)
        encoder, sides = prepared.encoder, sides_of(prepared)
        x, y = prepared.train.x, prepared.train.source.y.astype(np.int64)
        start, classes = lvq.start(x, y, self.prototypes, streams.weights)
        training = lvq.train(
            start,
            classes,
            x,
            y,
            rate=self.learning_rate,
            epochs=self.epochs,
            shuffle=streams.order if self.order == "shuffled" else None,
            watch=watch,
            snapshots=snapshots,
        )
        history = training.history
        accuracies = {
            f"{side}_accuracy": [
                float((lvq.classify(w, classes, p.x) == p.source.y).mean())
                for w in history.values()
            ]
            for side, p in sides.items()
        }
        frames: list[dict[str, Any]] = [
            {"step": epoch, "example": self._example(epoch, w, classes, x, y)}
            for epoch, w in history.items()
        ]
        scene = {"classes": list(encoder.classes), "labels": classes.tolist()}
        if (extent := plane.extent(data)) is not None:
            scene["extent"] = extent.tolist()
            scene["points"] = {side: plane.points(p.source) for side, p in sides.items()}
            lattice = encoder.inputs(plane.lattice(extent, FIELD_SIDE))
            for frame, w in zip(frames, history.values(), strict=True):
                frame["prototypes"] = plane.drawn(encoder, w)
                frame["regions"] = packed(lvq.classify(w, classes, lattice))
        return Result(
            training.status,
            {"steps": training.epochs, "train_accuracy": None, "validation_accuracy": None}
            | {name: values[-1] for name, values in accuracies.items()},
            {"step": list(history), **{name: rounded(v) for name, v in accuracies.items()}},
            frames,
            scene,
            {
                "kind": "lvq",
                "prototypes": training.prototypes.tolist(),
                "labels": classes.tolist(),
                "encoder": encoder.to_json(),
            },
        )

    def cost(self, datasets: Datasets) -> float:
        data = datasets(self.dataset)
        epoch = 2e-5 + len(data.y) * (5e-8 + 1e-9 * self._weight_count(data))
        return 0.01 + (self.epochs + MOST_SNAPSHOTS) * epoch

    def _example(
        self, epoch: int, w: plane.Array, classes: lvq.Indices, x: plane.Array, y: lvq.Indices
    ) -> dict[str, Any]:
        """What one row would do now. Odd epochs take a misclassified row, if there is one."""
        wrong = lvq.classify(w, classes, x) != y
        rows = np.flatnonzero(wrong == epoch % 2)
        row = rows[epoch % len(rows)] if len(rows) else epoch % len(x)
        rate = self.learning_rate * (1 - min(epoch, self.epochs - 1) / self.epochs)
        step = lvq.present(w, classes, x[row], int(y[row]), rate)
        return {
            "x": rounded(x[row, :SHOWN_INPUTS]),
            "class": int(y[row]),
            "winner": step.winner,
            "w": rounded(w[step.winner, :SHOWN_INPUTS]),
            "rate": rounded(rate, 6),
            "change": rounded(step.change[:SHOWN_INPUTS], 6),
        }

    def _weight_count(self, data: Dataset) -> int:
        if data.target is None or not data.target.categories:
            raise Refusal("LVQ needs classes, and “%(name)s” has none.", name=self.dataset)
        count = self.prototypes * len(data.target.categories) * count_inputs(data)
        if count > MOST_WEIGHTS:
            raise Refusal(
                "Those prototypes have %(count)s weights and the limit is %(limit)s. Use fewer.",
                count=count,
                limit=MOST_WEIGHTS,
            )
        return count


def predict(model: Mapping[str, Any], x: plane.Array) -> lvq.Indices:
    """For rows as a `Dataset` holds them: the index of each one's class."""
    inputs = Encoder.from_json(model["encoder"]).inputs(x)
    return lvq.classify(model["prototypes"], model["labels"], inputs)
