"""A hybrid run told as an object network: a Petri net whose tokens are objects with state.

Individuals are passive, and wait in places. An active object fires by consuming objects and making
new ones. Operators are objects too, so when the supervisor consumes them and makes the trainer, the
net has changed its own structure. Nothing is simulated here: every value is read from the run.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from app.engine.genetic.encoding import Chromosomes, to_text
from app.engine.genetic.evolution import Generation
from app.engine.genetic.hybrid import Hybrid
from app.engine.genetic.neuroevolution import error_from_fitness

PLACES = ("agents", "offspring", "population", "parents", "children", "best", "training", "result")
OPERATORS = ("evaluation", "selection", "crossover", "mutation")
SHOWN_GENES = 16


@dataclass(frozen=True)
class Object:
    """An object never changes or moves: a firing consumes it and makes its successor."""

    id: int
    kind: str  # "individual", or what an active object does
    place: str
    active: bool
    genes: list[float] = field(default_factory=list)  # the first few
    error: float | None = None  # None until it has been evaluated


@dataclass(frozen=True)
class Firing:
    actor: int
    action: str
    step: int
    consumed: list[int]
    produced: list[int]
    detail: dict[str, Any]


class ObjectNetwork:
    def __init__(self) -> None:
        self.objects: list[Object] = []
        self.firings: list[Firing] = []
        self.initial: list[int] = []  # the objects that exist before any firing
        self.agents: dict[str, int] = {}

    def agent(self, kind: str) -> int:
        self.agents[kind] = len(self.objects)
        self.objects.append(Object(len(self.objects), kind, "agents", True))
        return self.agents[kind]

    def individuals(
        self, place: str, chromosomes: Chromosomes, errors: Sequence[float] | None = None
    ) -> list[int]:
        first = len(self.objects)
        for i, genes in enumerate(np.asarray(chromosomes)[:, :SHOWN_GENES].tolist()):
            error = None if errors is None else errors[i]
            self.objects.append(Object(first + i, "individual", place, False, genes, error))
        return list(range(first, len(self.objects)))

    def individual(self, place: str, genes: Chromosomes, error: float | None = None) -> list[int]:
        return self.individuals(place, genes[None], None if error is None else [error])

    def fire(
        self,
        actor: str,
        action: str,
        step: int,
        consumed: list[int],
        produced: list[int],
        **detail: object,
    ) -> None:
        self.firings.append(Firing(self.agents[actor], action, step, consumed, produced, detail))


def account(run: Hybrid, errors: Mapping[int, float]) -> ObjectNetwork:
    """`errors` holds the training MSE at each step of `run.history`.

    The opening generations are told couple by couple and the others as one firing; the trainer
    fires once for each snapshot. So the account is bounded, however long the run.
    """
    net = ObjectNetwork()
    evolution, start = run.search.evolution, run.opening[0]
    offspring = net.individuals("offspring", start.population)
    net.initial = offspring + [net.agent(kind) for kind in ("supervisor", *OPERATORS)]

    population: list[int] = []
    best: list[int] = []
    before, record = start, -np.inf
    for generation in run.opening:
        if generation.brood:
            offspring = _breed(net, population, before, generation)
        population = _rated(net, generation)
        beaten: list[int] = []
        crowned: list[int] = []
        if (highest := generation.fitness.max()) > record:
            crowned = net.individual(
                "best", generation.population[generation.best], float(error_from_fitness(highest))
            )
            beaten, best, record = best, crowned, highest
        net.fire(
            "evaluation", "evaluate", generation.number, offspring + beaten, population + crowned
        )
        before = generation

    champion, error = evolution.champion, float(error_from_fitness(evolution.champion_fitness))
    if skipped := run.generations - before.number:
        old = population + best
        population, best = _rated(net, evolution.last), net.individual("best", champion, error)
        net.fire("supervisor", "skip", run.generations, old, population + best, generations=skipped)

    leaving = population + best + [net.agents[kind] for kind in OPERATORS]
    step = run.generations
    if run.refinement:
        trainer, pupil = net.agent("trainer"), net.individual("training", champion, error)
        net.fire("supervisor", "hand_over", step, leaving, [trainer, *pupil])
        for later, weights in run.history.items():
            if later > step:
                error = errors[later]
                trained = net.individual("training", weights, error)
                net.fire("trainer", "train", later, pupil, trained, epochs=later - step)
                pupil, step = trained, later
        leaving = [trainer, *pupil]
    result = net.individual("result", run.weights, error)
    net.fire("supervisor", "deliver", step, leaving, result, status=run.status.value)
    return net


def _rated(net: ObjectNetwork, generation: Generation) -> list[int]:
    errors = error_from_fitness(generation.fitness).tolist()
    return net.individuals("population", generation.population, errors)


def _breed(
    net: ObjectNetwork, population: list[int], before: Generation, after: Generation
) -> list[int]:
    """The firings from an evaluated population to its offspring."""
    brood, step = after.brood, after.number
    assert brood is not None
    chosen, errors = brood.choice.parents, error_from_fitness(before.fitness)
    offspring = net.individuals("offspring", before.population[brood.elite])
    parents = net.individuals("parents", before.population[chosen], errors[chosen].tolist())
    copied = [population[i] for i in (*brood.elite, *chosen)]
    net.fire("selection", "select", step, population, offspring + parents, copy_of=copied)

    children = net.individuals("children", brood.children)
    for c in range(0, len(children), 2):
        couple = slice(c, c + 2)
        masks = to_text(brood.masks[couple, :SHOWN_GENES])
        net.fire("crossover", "cross", step, parents[couple], children[couple], masks=masks)

    for child, mutant, hit in zip(children, brood.mutants, brood.mutated_genes(), strict=True):
        # With an odd number of vacancies, the last child finds no room.
        room = len(offspring) < len(population)
        made = net.individual("offspring", mutant) if room else []
        shown = [gene for gene in hit if gene < SHOWN_GENES]
        net.fire("mutation", "mutate", step, [child], made, genes=shown, count=len(hit))
        offspring = offspring + made
    return offspring
