import numpy as np
import pytest
from scipy import stats

from app.domain import statistics


def test_a_paired_test_and_its_effect_size_agree_with_scipy():
    before, after = np.random.default_rng(1).normal([[0.4], [0.5]], 0.15, (2, 25))
    tested, size = statistics.paired(after - before)
    oracle = stats.ttest_rel(after, before)
    assert tested.p == pytest.approx(oracle.pvalue)
    assert (tested.estimate.low, tested.estimate.high) == pytest.approx(
        oracle.confidence_interval()
    )
    assert size.value == pytest.approx(oracle.statistic / 5)
    tails = stats.nct.cdf(oracle.statistic, 24, [5 * size.low, 5 * size.high])
    assert tails == pytest.approx([0.975, 0.025])


def test_clustering_is_the_jackknife_of_least_squares_over_clusters():
    rng = np.random.default_rng(2)
    who, (a, b) = rng.integers(15, size=120), rng.integers(2, size=(2, 120))
    y = rng.normal(size=15)[who] + a * b + rng.normal(size=120)
    x = np.column_stack([np.ones(120), a, b, a * b])
    whole = np.linalg.lstsq(x, y)[0][-1]
    without = np.array([np.linalg.lstsq(x[who != g], y[who != g])[0][-1] for g in range(15)])
    error = np.sqrt(14 / 15 * ((without - whole) ** 2).sum())
    found = statistics.clustered(y, [a, b, a * b], who)
    assert (found.estimate.low, found.estimate.high) == pytest.approx(
        stats.t.interval(0.95, 14, whole, error)
    )
    assert found.p == pytest.approx(2 * stats.t.sf(abs(whole) / error, 14))


def test_repeating_each_clusters_rows_adds_no_certainty():
    y, x, who = np.array([1, 3, 2, 6, 4, 9]), np.array([0, 0, 0, 1, 1, 1]), np.arange(6)
    repeated = statistics.clustered(y.repeat(9), [x.repeat(9)], who.repeat(9))
    assert repeated.p == pytest.approx(statistics.clustered(y, [x], who).p)


def test_a_share_over_equal_clusters_has_the_interval_of_their_mean():
    found = statistics.clustered_share([4, 5, 7, 6, 3], [10] * 5)
    oracle = stats.ttest_1samp([0.4, 0.5, 0.7, 0.6, 0.3], 0).confidence_interval()
    assert (found.value, found.low, found.high) == pytest.approx((0.5, *oracle))


def test_alpha_matches_a_table_worked_by_hand():
    # Item variances 3/16, 4/16 and 3/16; totals 3, 2, 1, 0 have 20/16: α = 3/2 · (1 − 1/2).
    alpha = statistics.cronbach([[1, 1, 1], [1, 1, 0], [1, 0, 0], [0, 0, 0]])
    ends = 1 - 0.25 * stats.f.ppf([0.975, 0.025], 3, 6)
    assert (alpha.value, alpha.low, alpha.high) == pytest.approx((0.75, *ends))


def test_what_does_not_vary_has_no_statistic():
    assert statistics.paired([0.1, 0.1, 0.1]) is None
    assert statistics.correlation([1, 1, 1], [1, 2, 3]) is None
    assert statistics.cronbach([[1, 0], [0, 1]]) is None
    assert statistics.clustered([1, 2, 3, 4], [[1, 0, 0, 0]], [1, 2, 3, 4]) is None
