"""A multilayer network trained by a genetic algorithm."""

from dataclasses import replace
from typing import Literal

from pydantic import Field

from app.domain.experiments.breeding import BreedingSpec
from app.domain.experiments.networks import NetworkSpec
from app.domain.experiments.packing import rounded
from app.domain.experiments.spec import Datasets, Result
from app.engine.dataset import Dataset
from app.engine.genetic import neuroevolution
from app.engine.genetic.encoding import FixedPoint
from app.engine.genetic.evolution import Plan
from app.engine.genetic.mutation import AddNoise, FlipCodeBit
from app.engine.network import Network
from app.engine.training import Streams, Watcher
from app.refusal import Refusal

MOST_GENES = 2_000_000  # in a population


class EvolvedNetworkSpec(BreedingSpec, NetworkSpec):
    """What a genetic algorithm needs to train a network, alone or in the hybrid."""

    gene_range: float = Field(default=8.0, gt=0, le=1000)  # the fixed-point code covers ± this

    def network(self, data: Dataset) -> Network:
        network = super().network(data)
        if (genes := network.weight_count * self.population) > MOST_GENES:
            raise Refusal(
                "That population has %(count)s genes and the limit is %(limit)s. "
                "Use fewer individuals or fewer hidden units.",
                count=genes,
                limit=MOST_GENES,
            )
        return network

    def search_plan(self) -> Plan:
        if self.mutation == "numeric":
            return self.plan(AddNoise(self.mutation_sigma))
        return self.plan(FlipCodeBit(FixedPoint(-self.gene_range, self.gene_range, self.gene_bits)))

    def cost(self, datasets: Datasets) -> float:
        data = datasets(self.dataset)
        network, rows = self.network(data), len(data.y) * self.train_fraction
        one_pass = 3e-11 * self.work(datasets) + 6e-10 * (rows + 64) * sum(network.sizes[1:])
        generation = self.population * one_pass + self.breeding_cost(network.weight_count)
        return 0.002 + 3e-4 * self.snapshots + (self.draws + self.max_generations) * generation


class NeuroevolutionSpec(EvolvedNetworkSpec):
    kind: Literal["neuroevolution"] = "neuroevolution"

    def run(self, datasets: Datasets, watch: Watcher) -> Result:
        streams = Streams.from_seed(self.seed)
        task = self.task(datasets, streams)
        search = neuroevolution.train(
            task.network,
            task.data.train.x,
            task.data.train.d,
            self.search_plan(),
            streams,
            initial_range=self.initial_range,
            target_mse=self.target_mse,
            watch=watch,
            snapshots=task.snapshots,
        )
        evolution = search.evolution
        result = task.result(
            evolution.status,
            evolution.last.number,
            evolution.evaluations,
            evolution.champion,
            {step: snapshot.weights for step, snapshot in search.history.items()},
        )
        result = with_population(result, search)
        if result.curves:
            means = [snapshot.errors.mean() for snapshot in search.history.values()]
            result = replace(result, curves=result.curves | {"mean_mse": rounded(means, 8)})
        return result


def with_population(result: Result, search: neuroevolution.Search) -> Result:
    """Adds every individual's error to the frames that show a generation."""
    errors = {step: {"errors": rounded(s.errors, 6)} for step, s in search.history.items()}
    return replace(
        result,
        summary=result.summary | {"best_generation": search.evolution.champion_generation},
        frames=[frame | errors.get(frame["step"], {}) for frame in result.frames],
    )
