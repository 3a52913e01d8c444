from itertools import pairwise, product
from typing import get_args

import numpy as np
import pytest

from app.engine.genetic.crossover import Crossover, CrossoverMethod
from app.engine.genetic.evolution import Operators, Plan, evolve, start
from app.engine.genetic.mutation import FlipBit, Rate
from app.engine.genetic.selection import Selection, SelectionMethod
from app.engine.training import Status, Streams

NOISY = Rate(0.3, 0.3)


def ones(population):
    return population.sum(axis=1).astype(float)


def count_ones(size=20, generations=30, rate=NOISY, operators=None, **options):
    """The run, and all its generations."""
    streams, seen = Streams.from_seed(1), []
    operators = Operators(mutation=FlipBit(), rate=rate, **operators or {})
    evolution = evolve(
        lambda: streams.weights.integers(2, size=(size, 20), dtype=np.uint8),
        ones,
        Plan(size, generations, 1, operators),
        streams,
        observe=seen.append,
        **options,
    )
    return evolution, seen


@pytest.mark.parametrize(
    ("selection", "crossover"), list(product(get_args(SelectionMethod), get_args(CrossoverMethod)))
)
def test_every_pair_of_operators_finds_the_one_best_of_a_million(selection, crossover):
    operators = {"selection": Selection(selection), "crossover": Crossover(crossover)}
    evolution, seen = count_ones(40, 500, Rate(0.005, 0.005), operators, target_fitness=20)
    assert evolution.status == Status.CONVERGED
    assert evolution.champion.all()
    assert all(generation.fitness.max() < 20 for generation in seen[:-1])


@pytest.mark.parametrize(("size", "elite"), [(6, 0), (7, 0), (6, 1), (7, 3), (2, 1)])
def test_a_broods_intermediate_values_rebuild_the_next_generation(size, elite):
    _, seen = count_ones(size, 5, operators={"elite": elite})
    for before, after in pairwise(seen):
        brood, old = after.brood, before.population
        assert before.fitness[brood.elite].tolist() == sorted(before.fitness)[::-1][:elite]
        rebuilt = [old[i] for i in brood.elite]
        for c, genes in enumerate(brood.mutated_genes()):
            own, mate = brood.choice.parents[[c, c ^ 1]]
            assert before.fitness[own] == before.fitness[brood.choice.draws[c]].max()
            child = np.where(brood.masks[c], old[own], old[mate])
            assert np.array_equal(child, brood.children[c])
            child[genes] ^= 1
            rebuilt.append(child)
        assert np.array_equal(rebuilt[:size], after.population)


def test_with_an_elite_the_best_is_never_lost():
    _, seen = count_ones(operators={"elite": 1})
    best = [generation.fitness.max() for generation in seen]
    assert best == sorted(best)


def test_without_an_elite_the_champion_outlives_its_generation():
    evolution, seen = count_ones()
    best = [generation.fitness.max() for generation in seen]
    assert evolution.champion.sum() == max(best) > best[-1]
    assert evolution.champion_generation == best.index(max(best))


def test_a_schedule_spans_the_whole_run():
    evolution, seen = count_ones(generations=3, rate=Rate(0.1, 0.3, "falling"))
    assert [generation.brood.rate for generation in seen[1:]] == pytest.approx([0.3, 0.2, 0.1])
    assert (evolution.status, evolution.evaluations) == (Status.OUT_OF_STEPS, 4 * 20)


def test_a_watcher_stops_the_run():
    evolution, _ = count_ones(watch=lambda done, total: done < 7)
    assert (evolution.status, evolution.last.number) == (Status.STOPPED, 7)


def test_a_selective_start_keeps_the_best_of_all_its_draws():
    draws = iter(np.array([[[1], [8]], [[3], [2]], [[9], [4]]]))
    first = start(lambda: next(draws), ones, draws=3)
    assert first.population.ravel().tolist() == first.fitness.tolist() == [9, 8]
