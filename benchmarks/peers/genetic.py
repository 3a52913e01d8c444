"""A generation of 30 networks, against DEAP's operators with the fitness batched in NumPy.

The peer is tuned: float32, one matrix product for the whole population's first layer, and copies
made without `deepcopy`. Our time is a whole run's, with its set-up and its result.
"""

import random
from array import array
from collections.abc import Iterator
from typing import Self

import numpy as np
from deap import tools

from app.domain.experiments.kinds import run_experiment
from app.domain.experiments.neuroevolution import NeuroevolutionSpec
from app.engine.dataset import Dataset
from app.engine.training import Streams
from benchmarks.comparison import Bound, Comparison, fastest, synthetic

REQUIRED = 6
RATE = 0.03
OTHER_OPERATORS = [
    {"selection": "proportional"},
    {"selection": "roulette"},
    {"selection": "rank_roulette"},
    {"crossover": "one_point"},
    {"crossover": "multi_point"},
    {"crossover": "probabilistic"},
    {"mutation_rates": (0.08, 0.08)},
    {"mutation_rates": (0.08, 0.08), "mutation": "binary"},
]


class Individual(array):
    fitness = 0.0

    def clone(self) -> Self:
        return type(self)("f", self)


class Deap:
    def __init__(self, spec: NeuroevolutionSpec, data: Dataset) -> None:
        self.spec, streams = spec, Streams.from_seed(spec.seed)
        task = spec.task(lambda _: data, streams)
        self.network = task.network
        self.x, self.d = (
            np.ascontiguousarray(table.T, np.float32)
            for table in (task.data.train.x, task.data.train.d)
        )
        self.first = [self.network.start(streams.weights) for _ in range(spec.population)]

    def errors(self, population: list[Individual]) -> np.ndarray:
        genes = np.frombuffer(b"".join(population), np.float32).reshape(len(population), -1)
        y = self.x
        for w in self.network.layers(genes):
            if y is self.x:
                y = (w[..., :-1].reshape(-1, len(y)) @ y).reshape(*w.shape[:2], -1)
            else:
                y = w[..., :-1] @ y
            np.subtract(-w[..., -1:], y, out=y)
            with np.errstate(over="ignore"):
                np.exp(y, out=y)
            y += 1
            np.divide(1, y, out=y)
        return np.square(self.d - y).mean(axis=(1, 2))

    def run(self) -> None:
        random.seed(self.spec.seed)
        population = [Individual("f", genes.tobytes()) for genes in self.first]
        for _ in range(self.spec.max_generations):
            for individual, error in zip(population, self.errors(population).tolist(), strict=True):
                individual.fitness = -error
            population = [p.clone() for p in tools.selTournament(population, len(population), 2)]
            for first, second in zip(population[::2], population[1::2], strict=True):
                tools.cxUniform(first, second, 0.5)
            for child in population:
                tools.mutGaussian(child, 0, self.spec.mutation_sigma, RATE)


def comparisons(credit: Dataset) -> Iterator[Comparison | Bound]:
    yield _generation("42-10-1, 448 rows", credit, 200)
    yield _generation("42-10-10-1", credit, 100, hidden=(10, 10))
    # New rows, since the engine would get through copies of the same row unfairly fast.
    sizes = [len(a.categories) for a in credit.attributes if a.categories]
    tenfold = synthetic(sizes, len(credit.attributes) - len(sizes), 10 * len(credit.y))
    yield _generation("42-10-1, 4,485 rows", tenfold, 100)
    yield _generation("2-10-1", synthetic([], 2, 690), 300)
    yield _generation("4032-10-3", synthetic([], 4032, 690, 3), 10)
    specs = [_spec(500, **fields) for fields in [{}, *OTHER_OPERATORS]]
    default, *others = fastest(*(lambda s=s: _seconds(s, credit) for s in specs), repeats=3)
    yield Bound(
        "GA generation, slowest operator against the default", max(others) / default, 1.5, "×"
    )


def _generation(shape: str, data: Dataset, generations: int, **fields: object) -> Comparison:
    spec = _spec(generations, **fields)
    peer = Deap(spec, data)
    starts = [Individual("f", genes.tobytes()) for genes in peer.first]
    lowest = run_experiment(spec.model_copy(update={"target_mse": 1}), lambda _: data)
    np.testing.assert_allclose(peer.errors(starts).min(), lowest.summary["train_mse"], rtol=1e-3)
    ours: list[float] = []
    _, theirs = fastest(lambda: ours.append(_seconds(spec, data)), peer.run, repeats=3)
    work = f"GA generation, {shape}"
    return Comparison(work, min(ours) / generations, "DEAP", theirs / generations, REQUIRED)


def _spec(generations: int, **fields: object) -> NeuroevolutionSpec:
    fixed = {"max_generations": generations, "target_mse": 0, "snapshots": 0}
    return NeuroevolutionSpec.model_validate(fixed | {"mutation_rates": (RATE, RATE)} | fields)


def _seconds(spec: NeuroevolutionSpec, data: Dataset) -> float:
    return run_experiment(spec, lambda _: data).summary["seconds"] or 0
