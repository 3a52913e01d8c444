"""A multilayer network trained by backpropagation."""

from dataclasses import replace
from typing import Annotated, Literal

from pydantic import Field

from app.domain.experiments import inspection
from app.domain.experiments.networks import NetworkSpec, Task
from app.domain.experiments.rescaling import Scaling, jittered, rescaled
from app.domain.experiments.spec import Datasets, Result
from app.engine import backprop
from app.engine.compiled import untimed
from app.engine.training import Streams, Watcher

Coordinate = Annotated[float, Field(ge=-1000, le=1000)]


class DescentSpec(NetworkSpec):
    """Gradient descent, with hidden layers or without."""

    learning_rate: float = Field(default=0.05, gt=0, le=100)
    momentum: float = Field(default=0.01, ge=0, lt=1)
    update: Literal["pattern", "batch"] = "pattern"
    order: Literal["shuffled", "sequential"] = "shuffled"
    max_epochs: int = Field(default=1000, ge=1, le=1_000_000)

    def run(self, datasets: Datasets, watch: Watcher) -> Result:
        streams = Streams.from_seed(self.seed)
        task = self.task(datasets, streams)
        training = backprop.train(
            task.network,
            task.network.start(streams.weights, self.initial_range),
            task.data.train.x,
            task.data.train.d,
            rate=self.learning_rate,
            momentum=self.momentum,
            max_epochs=self.max_epochs,
            target_mse=self.target_mse,
            batch=self.update == "batch",
            shuffle=streams.order if self.order == "shuffled" else None,
            watch=watch,
            snapshots=task.snapshots,
        )
        return self.result(task, training)

    def result(self, task: Task, training: backprop.Training) -> Result:
        # An epoch goes over the rows twice: once to learn, and once to measure the error.
        evaluations = 1 + 2 * training.epochs
        return task.result(
            training.status, training.epochs, evaluations, training.weights, training.history
        )

    def cost(self, datasets: Datasets) -> float:
        rows = len(datasets(self.dataset).y) * self.train_fraction
        epoch = 2e-10 * self.work(datasets) + 5e-8 * rows * (len(self.hidden) + 1) + 2e-7
        return 0.002 + 3e-4 * self.snapshots + (self.max_epochs + self.snapshots) * epoch


class BackpropSpec(DescentSpec):
    kind: Literal["backprop"] = "backprop"
    scaling: Scaling = "unit"
    noise: float = Field(default=0, ge=0, le=1)
    # These add to the result, and never change the training.
    probe: tuple[Coordinate, Coordinate] | None = None
    walk_after: int | None = Field(default=None, ge=0, le=1_000_000)
    show_data: bool = False

    def task(self, datasets: Datasets, streams: Streams) -> Task:
        data = datasets(self.dataset)
        with untimed():
            data = jittered(data, self.noise, streams.noise) if self.noise else data
        task = super().task(lambda name: data, streams)
        with untimed():
            return replace(task, data=rescaled(task.data, self.scaling))

    def result(self, task: Task, training: backprop.Training) -> Result:
        result = super().result(task, training)
        result.summary["weights"] = task.network.weight_count
        if not result.frames:
            return result
        for frame in result.frames:
            weights = training.history[frame["step"]]
            if self.probe:
                frame["probe"] = inspection.forward_pass(task, weights, self.probe)
            if self.show_data:
                frame.pop("weights", None)
                frame.pop("units", None)
                frame["confusion"] = inspection.confusion(task, weights)
        if self.show_data:
            result.scene["encoded"] = inspection.encoded_rows(task)
        if self.walk_after is not None:
            epoch = max(step for step in training.history if step <= self.walk_after)
            start = training.history[epoch]
            updates = inspection.walk(task, start, self.learning_rate, self.momentum)
            result.scene["walk"] = {"after": epoch, "updates": updates}
        return result
