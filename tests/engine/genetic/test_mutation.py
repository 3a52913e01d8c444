import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.stats import binom, chisquare, kstest

from app.engine.genetic.encoding import FixedPoint
from app.engine.genetic.mutation import AddNoise, FlipBit, FlipCodeBit, Rate, mutate


@pytest.mark.parametrize(
    ("schedule", "rates"),
    [("constant", [3, 3, 3]), ("rising", [2, 2.5, 4]), ("falling", [4, 3.5, 2])],
)
def test_rates_follow_their_schedule(schedule, rates):
    rate = Rate(0.02, 0.04, schedule)
    assert [100 * rate.at(progress) for progress in (0, 0.25, 1)] == pytest.approx(rates)


def test_each_gene_mutates_independently_at_the_rate():
    rng = np.random.default_rng(1)
    children = np.zeros((2, 2), np.uint8)
    hits = np.array([mutate(children, 0.3, FlipBit(), rng)[0].ravel() for _ in range(4000)])
    assert hits.mean(axis=0) == pytest.approx([0.3] * 4, abs=0.025)
    counts = np.bincount(hits.sum(axis=1).astype(int))
    assert chisquare(counts, 4000 * binom.pmf(range(5), 4, 0.3)).pvalue > 0.001


@settings(derandomize=True, max_examples=60, deadline=None, database=None)
@given(
    st.sampled_from([FlipBit(), AddNoise(), FlipCodeBit(FixedPoint(-8, 8, 16))]),
    st.floats(0, 1),
    st.integers(0, 99),
)
def test_exactly_the_reported_genes_change_and_the_children_are_left_alone(mutation, rate, seed):
    children = np.ones((5, 7))
    mutants, places = mutate(children, rate, mutation, np.random.default_rng(seed))
    assert np.flatnonzero(mutants != 1).tolist() == sorted(places)
    assert (children == 1).all()


def test_numeric_mutation_adds_gaussian_noise_within_the_limits():
    rng, genes = np.random.default_rng(1), np.full(5000, 2.0)
    assert kstest((AddNoise(0.3)(genes, rng) - 2) / 0.3, "norm").pvalue > 0.001
    held = AddNoise(3, limits=(1, 2.5))(genes, rng)
    assert (held.min(), held.max()) == (1, 2.5)


def test_binary_mutation_flips_one_bit_of_the_code_and_any_bit_alike():
    mutation = FlipCodeBit(FixedPoint(0, 15, bits=4))
    values, counts = np.unique(
        mutation(np.full(4000, 0b0110 + 0.2), np.random.default_rng(1)), return_counts=True
    )
    assert values.tolist() == [0b0010, 0b0100, 0b0111, 0b1110]
    assert chisquare(counts).pvalue > 0.001
