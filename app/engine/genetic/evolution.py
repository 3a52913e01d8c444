"""The generation loop: evaluate, select, cross, mutate, replace."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from app.engine.genetic.crossover import Crossover, Masks, cross
from app.engine.genetic.encoding import Chromosomes
from app.engine.genetic.mutation import AddNoise, Mutation, Rate, mutate
from app.engine.genetic.selection import Choice, Fitness, Selection
from app.engine.training import Status, Streams, Watcher, unwatched

NOBODY = np.empty(0, np.intp)


@dataclass(frozen=True)
class Operators:
    selection: Selection = field(default_factory=Selection)
    crossover: Crossover = field(default_factory=Crossover)
    mutation: Mutation = field(default_factory=AddNoise)
    rate: Rate = field(default_factory=Rate)
    elite: int = 0  # how many of the best pass on unchanged


@dataclass(frozen=True)
class Plan:
    size: int = 30
    max_generations: int = 5000
    draws: int = 1  # populations drawn at the start; more than one makes the start selective
    operators: Operators = field(default_factory=Operators)

    def rate(self, generation: int) -> float:
        """The mutation rate with which a generation breeds the next."""
        return self.operators.rate.at(generation / max(self.max_generations - 1, 1))


class Brood(NamedTuple):
    """Everything that happened between one generation and the next."""

    choice: Choice
    masks: Masks
    children: Chromosomes  # one for each parent, before mutation
    rate: float
    mutated: NDArray[np.intp]  # places in `children`, as child × genes + gene
    mutants: Chromosomes
    elite: NDArray[np.intp]  # positions in the old population
    population: Chromosomes  # the elite, then as many mutants as there is room for

    def mutated_genes(self) -> list[list[int]]:
        """For each child, the genes that mutation hit, in order."""
        child, gene = np.divmod(np.sort(self.mutated), self.children.shape[1])
        return [gene[child == c].tolist() for c in range(len(self.children))]


class Generation(NamedTuple):
    number: int  # the starting population is 0
    population: Chromosomes
    fitness: Fitness
    brood: Brood | None  # how the generation before bred this one

    @property
    def best(self) -> int:
        return int(self.fitness.argmax())


@dataclass(frozen=True)
class Evolution:
    """Without an elite the best individual can be lost, so the best of the whole run is kept."""

    status: Status
    last: Generation
    champion: NDArray[Any]
    champion_fitness: float
    champion_generation: int
    evaluations: int  # individuals whose fitness was computed


Evaluate = Callable[[Chromosomes], Fitness]


def fittest(fitness: Fitness, count: int) -> NDArray[np.intp]:
    return (-fitness).argsort(kind="stable")[:count]


def start(draw: Callable[[], Chromosomes], evaluate: Evaluate, draws: int = 1) -> Generation:
    """One draw is a random start. With more it is selective: the best of them all are kept."""
    population = draw()
    fitness = evaluate(population)
    for _ in range(draws - 1):
        rivals = draw()
        pooled = np.concatenate([fitness, evaluate(rivals)])
        kept = fittest(pooled, len(population))
        population, fitness = np.concatenate([population, rivals])[kept], pooled[kept]
    return Generation(0, population, fitness, None)


def breed(
    population: Chromosomes, fitness: Fitness, operators: Operators, rate: float, streams: Streams
) -> Brood:
    size, genes = population.shape
    vacancies = size - operators.elite

    choice = operators.selection.choose(fitness, vacancies + vacancies % 2, streams.order)
    masks = operators.crossover.masks(fitness[choice.parents], genes, streams.order)
    children = cross(population, choice.parents, masks)
    mutants, mutated = mutate(children, rate, operators.mutation, streams.noise)

    elite, successors = NOBODY, mutants[:vacancies]
    if operators.elite:
        elite = fittest(fitness, operators.elite)
        successors = np.concatenate([population[elite], successors])
    return Brood(choice, masks, children, rate, mutated, mutants, elite, successors)


def evolve(
    draw: Callable[[], Chromosomes],
    evaluate: Evaluate,
    plan: Plan,
    streams: Streams,
    *,
    target_fitness: float = np.inf,
    observe: Callable[[Generation], None] = lambda generation: None,
    watch: Watcher = unwatched,
) -> Evolution:
    """Breed until someone is fit enough. `observe` sees every generation, the first included."""
    now, limit = start(draw, evaluate, plan.draws), plan.max_generations
    champion, record, found = now.population[now.best].copy(), float(now.fitness[now.best]), 0
    observe(now)
    while record < target_fitness and now.number < limit and watch(now.number, limit):
        brood = breed(now.population, now.fitness, plan.operators, plan.rate(now.number), streams)
        now = Generation(now.number + 1, brood.population, evaluate(brood.population), brood)
        observe(now)
        if (highest := float(now.fitness[now.best])) > record:
            champion, record, found = now.population[now.best].copy(), highest, now.number

    if record >= target_fitness:
        status = Status.CONVERGED
    else:
        status = Status.OUT_OF_STEPS if now.number >= limit else Status.STOPPED
    return Evolution(status, now, champion, record, found, plan.size * (plan.draws + now.number))
