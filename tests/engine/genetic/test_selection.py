from itertools import product
from typing import get_args

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.stats import chisquare

from app.engine.genetic.selection import Selection, SelectionMethod, roulette

FITNESS = np.array([4.0, 1.0, 10.0, 5.0])
fitnesses = st.lists(st.integers(0, 6), min_size=2, max_size=6).map(lambda f: np.array(f, float))
quick = settings(derandomize=True, max_examples=40, deadline=None, database=None)


@pytest.mark.parametrize(
    ("selection", "theory"),
    [
        (Selection("roulette"), [4 / 20, 1 / 20, 10 / 20, 5 / 20]),
        (Selection("proportional"), [4 / 20, 1 / 20, 10 / 20, 5 / 20]),
        (Selection("rank_roulette"), [2 / 10, 1 / 10, 4 / 10, 3 / 10]),
        (Selection("tournament"), [3 / 16, 1 / 16, 7 / 16, 5 / 16]),
        (Selection("tournament", 3), [7 / 64, 1 / 64, 37 / 64, 19 / 64]),
    ],
)
def test_every_place_among_the_parents_is_filled_as_theory_says(selection, theory):
    rng = np.random.default_rng(1)
    parents = np.array([selection.choose(FITNESS, 6, rng).parents for _ in range(3000)])
    assert selection.chances(FITNESS) == pytest.approx(theory)
    for place in (0, 5):
        assert chisquare(np.bincount(parents[:, place]), 3000 * np.array(theory)).pvalue > 0.001


def test_a_spin_lands_on_its_slice_of_the_wheel_and_never_on_an_empty_one():
    spins = np.array([0, 0.249, 0.25, 0.74, 0.75, 1 - 2**-53])
    assert roulette(np.array([0, 0.25, 0, 0.5, 0.25, 0]), spins).tolist() == [1, 1, 3, 3, 4, 4]


@quick
@given(fitnesses, st.integers(1, 3))
def test_tournament_chances_match_a_count_of_all_tournaments_ties_included(fitness, size):
    rounds = list(product(range(len(fitness)), repeat=size))
    winners = [max(contestants, key=lambda i: fitness[i]) for contestants in rounds]
    counted = np.bincount(winners, minlength=len(fitness)) / len(rounds)
    assert Selection("tournament", size).chances(fitness) == pytest.approx(counted)


@quick
@given(fitnesses.filter(np.any), st.integers(1, 20), st.integers(0, 99))
def test_proportional_selection_assures_the_whole_part_of_the_expected_copies(fitness, count, seed):
    choice = Selection("proportional").choose(fitness, count, np.random.default_rng(seed))
    copies = np.bincount(choice.parents, minlength=len(fitness))
    assured, remainder = np.divmod(count * fitness, fitness.sum())
    assert copies.sum() == count
    assert (copies >= assured).all()
    assert (copies == assured)[remainder == 0].all()


def test_equals_share_their_ranks():
    chances = Selection("rank_roulette").chances(np.array([7.0, 2.0, 7.0]))
    assert chances == pytest.approx([2.5 / 6, 1 / 6, 2.5 / 6])


@pytest.mark.parametrize("method", get_args(SelectionMethod))
def test_a_population_with_no_fitness_is_chosen_from_evenly(method):
    parents = Selection(method).choose(np.zeros(4), 4000, np.random.default_rng(1)).parents
    assert chisquare(np.bincount(parents, minlength=4)).pvalue > 0.001
