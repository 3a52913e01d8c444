"""The hybrid: a genetic algorithm finds a good region, and backpropagation descends within it."""

from dataclasses import dataclass

from app.engine import backprop
from app.engine.genetic import neuroevolution
from app.engine.genetic.evolution import Generation, Plan
from app.engine.genetic.population_error import Matrix
from app.engine.lanes import Floats
from app.engine.network import Network
from app.engine.training import Status, Streams, Watcher, unwatched


@dataclass(frozen=True)
class Hybrid:
    opening: list[Generation]  # the first generations, whole
    search: neuroevolution.Search
    refinement: backprop.Training | None  # None if the search converged or was stopped

    @property
    def generations(self) -> int:
        return self.search.evolution.last.number

    @property
    def epochs(self) -> int:
        return self.refinement.epochs if self.refinement else 0

    @property
    def status(self) -> Status:
        return (self.refinement or self.search.evolution).status

    @property
    def weights(self) -> Floats:
        return self.refinement.weights if self.refinement else self.search.evolution.champion

    @property
    def history(self) -> dict[int, Floats]:
        """Steps count the generations first and then the epochs."""
        bred = {step: snapshot.weights for step, snapshot in self.search.history.items()}
        trained = self.refinement.history if self.refinement else {}
        return bred | {self.generations + epoch: w for epoch, w in trained.items() if epoch}


def train(
    network: Network,
    x: Matrix,
    d: Matrix,
    plan: Plan,
    streams: Streams,
    *,
    initial_range: float,
    rate: float,
    momentum: float,
    max_epochs: int,
    target_mse: float,
    batch: bool = False,
    shuffle: bool = True,
    watch: Watcher = unwatched,
    snapshots: int = 0,
    opening: int = 0,
) -> Hybrid:
    """Each stage gets half the snapshots. The start and `opening` generations are kept whole."""
    total = plan.max_generations + max_epochs
    first: list[Generation] = []

    def keep(generation: Generation) -> None:
        if generation.number <= opening:
            first.append(generation)

    search = neuroevolution.train(
        network,
        x,
        d,
        plan,
        streams,
        initial_range=initial_range,
        target_mse=target_mse,
        observe=keep,
        watch=lambda done, _: watch(done, total),
        snapshots=snapshots // 2,
    )
    if search.evolution.status != Status.OUT_OF_STEPS:
        return Hybrid(first, search, None)
    refinement = backprop.train(
        network,
        search.evolution.champion,
        x,
        d,
        rate=rate,
        momentum=momentum,
        max_epochs=max_epochs,
        target_mse=target_mse,
        batch=batch,
        shuffle=streams.order if shuffle else None,
        watch=lambda done, _: watch(plan.max_generations + done, total),
        snapshots=snapshots // 2,
    )
    return Hybrid(first, search, refinement)
