"""A genetic algorithm that trains a network: each chromosome is the vector of all its weights."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from app.engine.genetic.evolution import Evolution, Generation, Plan, evolve
from app.engine.genetic.population_error import Matrix, population_error
from app.engine.genetic.selection import Fitness
from app.engine.lanes import Floats
from app.engine.network import Network
from app.engine.training import Streams, Trace, Watcher, unwatched

LEAST_ERROR = 1e-12  # keeps the fitness of a perfect network finite
GREATEST_ERROR = 1e30  # stands for the error of a network that overflows


def fitness_from_error(error: NDArray[np.float64] | float) -> Fitness:
    """Half the error is twice the fitness."""
    return np.asarray(np.reciprocal(np.fmin(error, GREATEST_ERROR) + LEAST_ERROR))


def error_from_fitness(fitness: Fitness | float) -> NDArray[np.float64]:
    return np.asarray(np.maximum(1 / fitness - LEAST_ERROR, 0))


@dataclass(frozen=True)
class Snapshot:
    weights: Floats  # of the generation's best
    errors: NDArray[np.float64]  # of everyone

    @classmethod
    def of(cls, generation: Generation) -> "Snapshot":
        best = generation.population[generation.best].copy()
        return cls(best, error_from_fitness(generation.fitness))


@dataclass(frozen=True)
class Search:
    evolution: Evolution
    history: dict[int, Snapshot]  # some of the generations; 0 is the start


def train(
    network: Network,
    x: Matrix,
    d: Matrix,
    plan: Plan,
    streams: Streams,
    *,
    initial_range: float,
    target_mse: float,
    observe: Callable[[Generation], None] = lambda generation: None,
    watch: Watcher = unwatched,
    snapshots: int = 0,
) -> Search:
    """Breed until the lowest MSE of a generation is `target_mse` or less."""
    errors = population_error(network, x, d, plan.size)
    trace: Trace[Snapshot] = Trace(max(snapshots, 1))

    def draw() -> Floats:
        return np.array([network.start(streams.weights, initial_range) for _ in range(plan.size)])

    def record(generation: Generation) -> None:
        if trace.wants(generation.number):
            trace.add(generation.number, Snapshot.of(generation))
        observe(generation)

    evolution = evolve(
        draw,
        lambda population: fitness_from_error(errors(population)),
        plan,
        streams,
        target_fitness=float(fitness_from_error(target_mse)),
        observe=record,
        watch=watch,
    )
    trace.add(evolution.last.number, Snapshot.of(evolution.last))
    return Search(evolution, trace.records)
