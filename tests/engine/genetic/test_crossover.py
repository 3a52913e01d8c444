from collections import Counter

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.stats import chisquare

from app.engine.genetic.crossover import Crossover, cross, cut_masks
from app.engine.genetic.encoding import to_text

COUPLE = np.arange(2)
quick = settings(derandomize=True, max_examples=60, deadline=None, database=None)


def bits(*rows):
    return np.array([list(map(int, row)) for row in rows], np.uint8)


def draw(crossover, fitness, genes, seed=1):
    return crossover.masks(np.array(fitness, float), genes, np.random.default_rng(seed))


def test_one_point_crossover_after_gene_four():
    masks = cut_masks(np.array([[4], [4]]), 10)
    children = cross(bits("1010001110", "0011010010"), COUPLE, masks)
    assert to_text(children) == ["1010010010", "0011001110"]


def test_a_mask_takes_the_first_parent_at_its_ones():
    masks = bits("1001011100", "1001011100").astype(bool)
    children = cross(bits("1010001110", "0101010011"), COUPLE, masks)
    assert to_text(children) == ["1100001111", "0011010010"]


def test_two_cuts_exchange_the_middle_in_whichever_order_they_come():
    assert to_text(cut_masks(np.array([[2, 5], [5, 2]]), 8)) == ["11000111"] * 2


def test_masks_that_do_not_fit_are_an_error():
    with pytest.raises(ValueError, match="mask"):
        cross(bits("101", "010"), COUPLE, np.ones((2, 2), bool))


@quick
@given(
    st.sampled_from(["one_point", "two_point", "multi_point", "uniform"]),
    st.integers(1, 70),
    st.integers(0, 99),
)
def test_a_couples_children_hold_exactly_its_genes_each_in_its_place(method, genes, seed):
    rng = np.random.default_rng(seed)
    population, parents = rng.random((5, genes)), rng.integers(5, size=6)
    children = cross(population, parents, draw(Crossover(method), [1] * 6, genes, seed))
    by_couple = (
        np.sort(rows.reshape(3, 2, -1), axis=1) for rows in (children, population[parents])
    )
    assert np.array_equal(*by_couple)


@quick
@given(st.integers(1, 8), st.integers(1, 30), st.integers(0, 99))
def test_masks_switch_parent_once_for_each_cut_that_fits(points, genes, seed):
    for method, cuts in (("one_point", 1), ("two_point", 2), ("multi_point", points)):
        masks = draw(Crossover(method, points=points), [1] * 6, genes, seed)
        assert masks[:, 0].all()
        assert (np.diff(masks).sum(axis=1) == min(cuts, genes - 1)).all()


@pytest.mark.parametrize(
    ("method", "possible"), [("one_point", 4), ("two_point", 6), ("uniform", 32)]
)
def test_all_possible_masks_are_equally_likely(method, possible):
    counts = Counter(to_text(draw(Crossover(method), [1] * 10_000, 5)[::2]))
    assert len(counts) == possible
    assert chisquare(list(counts.values())).pvalue > 0.001


@pytest.mark.parametrize(("fitness", "share"), [((3, 1), 0.75), ((0, 2), 0), ((0, 0), 0.5)])
def test_both_children_of_probabilistic_crossover_lean_to_the_fitter_parent(fitness, share):
    masks = draw(Crossover("probabilistic"), fitness, 20_000)
    children = cross(bits("1" * 20_000, "0" * 20_000), COUPLE, masks)
    assert children.mean(axis=1) == pytest.approx([share, share], abs=0.015)


def test_couples_that_are_not_crossed_are_copied():
    masks = draw(Crossover("one_point", probability=0.7), [1] * 20_000, 6)
    copied = masks.all(axis=1).reshape(-1, 2)
    assert (copied[:, 0] == copied[:, 1]).all()
    assert copied.mean() == pytest.approx(0.3, abs=0.02)
