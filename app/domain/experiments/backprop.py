"""A multilayer network trained by backpropagation."""

from typing import Literal

from pydantic import Field

from app.domain.experiments.networks import NetworkSpec
from app.domain.experiments.spec import Datasets, Result
from app.engine import backprop
from app.engine.training import Streams, Watcher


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
