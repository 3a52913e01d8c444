"""A multilayer network found by a genetic algorithm and refined by backpropagation."""

from dataclasses import replace
from typing import Any, Literal

from pydantic import Field

from app.domain.experiments.backprop import BackpropSpec
from app.domain.experiments.breeding import Generations
from app.domain.experiments.neuroevolution import EvolvedNetworkSpec, with_population
from app.domain.experiments.packing import rounded
from app.domain.experiments.spec import Datasets, Result
from app.engine.genetic import hybrid
from app.engine.genetic.object_network import PLACES, ObjectNetwork, account
from app.engine.training import Streams, Watcher

MOST_TOLD_BIRTHS = 90  # the object network tells whole generations up to this, and at least one


class HybridSpec(EvolvedNetworkSpec):
    kind: Literal["hybrid"] = "hybrid"
    max_generations: Generations = 100
    learning_rate: float = Field(default=0.05, gt=0, le=100)
    momentum: float = Field(default=0.01, ge=0, lt=1)
    max_epochs: int = Field(default=1000, ge=1, le=1_000_000)

    def run(self, datasets: Datasets, watch: Watcher) -> Result:
        streams = Streams.from_seed(self.seed)
        task = self.task(datasets, streams)
        run = hybrid.train(
            task.network,
            task.data.train.x,
            task.data.train.d,
            self.search_plan(),
            streams,
            initial_range=self.initial_range,
            rate=self.learning_rate,
            momentum=self.momentum,
            max_epochs=self.max_epochs,
            target_mse=self.target_mse,
            watch=watch,
            snapshots=task.snapshots,
            opening=min(3, max(1, MOST_TOLD_BIRTHS // self.population)),
        )
        # An epoch goes over the rows twice: once to learn, and once to measure the error.
        evaluations = run.search.evolution.evaluations + 2 * run.epochs
        steps = run.generations + run.epochs
        result = task.result(run.status, steps, evaluations, run.weights, run.history)
        result = with_population(result, run.search)
        stages = {"generations": run.generations, "epochs": run.epochs}
        result = replace(result, summary=result.summary | stages)
        if not task.snapshots:
            return result
        net = account(run, dict(zip(run.history, result.curves["train_mse"], strict=True)))
        return replace(result, scene=result.scene | {"object_network": _plain(net)})

    def cost(self, datasets: Datasets) -> float:
        shared = self.model_dump(include=set(BackpropSpec.model_fields) - {"kind"})
        return super().cost(datasets) + BackpropSpec(**shared).cost(datasets)


def _plain(net: ObjectNetwork) -> dict[str, Any]:
    return {
        "places": list(PLACES),
        "objects": [vars(token) | {"genes": rounded(token.genes, 3)} for token in net.objects],
        "initial": net.initial,
        "firings": [vars(firing) for firing in net.firings],
    }
