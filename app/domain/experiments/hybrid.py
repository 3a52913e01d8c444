"""A multilayer network found by a genetic algorithm and refined by backpropagation."""

from dataclasses import replace
from typing import Any, Literal

from app.domain.experiments.backprop import DescentSpec
from app.domain.experiments.breeding import Generations
from app.domain.experiments.neuroevolution import EvolvedNetworkSpec, with_population
from app.domain.experiments.packing import rounded
from app.domain.experiments.spec import Datasets, Result
from app.engine.genetic import hybrid
from app.engine.genetic.object_network import PLACES, ObjectNetwork, account
from app.engine.training import Streams, Watcher

# The object network tells up to three generations in full, within these limits.
MOST_TOLD_BIRTHS = 90  # but one generation, however large the population
MOST_TOLD_GENES = 500_000  # they stay in memory until the run ends


class TwoStageSpec(EvolvedNetworkSpec, DescentSpec):
    """The settings of a search by a genetic algorithm, and of the descent that follows it."""

    max_generations: Generations = 100

    def passes(self, generations: int, epochs: int) -> int:
        """An epoch goes over the rows twice: once to learn, and once to measure the error."""
        return self.population * (self.draws + generations) + 2 * epochs


class HybridSpec(TwoStageSpec):
    kind: Literal["hybrid"] = "hybrid"

    def run(self, datasets: Datasets, watch: Watcher) -> Result:
        streams = Streams.from_seed(self.seed)
        task = self.task(datasets, streams)
        genes = self.population * task.network.weight_count
        opening = min(3, max(1, MOST_TOLD_BIRTHS // self.population), MOST_TOLD_GENES // genes)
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
            batch=self.update == "batch",
            shuffle=self.order == "shuffled",
            watch=watch,
            snapshots=task.snapshots,
            opening=opening,
        )
        passes = self.passes(run.generations, run.epochs)
        steps = run.generations + run.epochs
        result = task.result(run.status, steps, passes, run.weights, run.history)
        result = with_population(result, run.search)
        stages = {"generations": run.generations, "epochs": run.epochs}
        result = replace(result, summary=result.summary | stages)
        if not task.snapshots:
            return result
        net = account(run, dict(zip(run.history, result.curves["train_mse"], strict=True)))
        return replace(result, scene=result.scene | {"object_network": _plain(net)})

    def cost(self, datasets: Datasets) -> float:
        return EvolvedNetworkSpec.cost(self, datasets) + DescentSpec.cost(self, datasets)


def _plain(net: ObjectNetwork) -> dict[str, Any]:
    return {
        "places": list(PLACES),
        "objects": [vars(token) | {"genes": rounded(token.genes, 3)} for token in net.objects],
        "initial": net.initial,
        "firings": [vars(firing) for firing in net.firings],
    }
