import math

import numpy as np
import pytest
from scipy import stats

from app.domain import statistics
from app.domain.statistics import Estimate


def samples(seed=0):
    rng = np.random.default_rng(seed)
    return rng.normal(10, 2, 12), rng.normal(8, 5, 30)


def ends(estimate):
    return estimate.low, estimate.high


def test_a_sample_worked_by_hand():
    sample = statistics.describe([2, 4, 4, 4, 5, 5, 7, 9])
    assert (sample.count, sample.mean.value, sample.least, sample.most) == (8, 5, 2, 9)
    assert sample.deviation == pytest.approx(math.sqrt(32 / 7))


@pytest.mark.parametrize("level", [0.95, 0.99])
def test_intervals_of_means_agree_with_scipy(level):
    a, b = samples()
    alone = stats.ttest_1samp(a, 0).confidence_interval(level)
    welch = stats.ttest_ind(a, b, equal_var=False).confidence_interval(level)
    assert ends(statistics.mean(a, level)) == pytest.approx(tuple(alone))
    assert ends(statistics.difference(a, b, level)) == pytest.approx(tuple(welch))


@pytest.mark.parametrize(("count", "total"), [(0, 50), (7, 50), (50, 50), (1, 1)])
def test_a_shares_interval_agrees_with_scipy(count, total):
    wilson = stats.binomtest(count, total).proportion_ci(method="wilson")
    assert ends(statistics.share(count, total)) == pytest.approx(tuple(wilson))


def test_one_observation_has_no_interval_and_decides_nothing():
    for estimate in (
        statistics.mean([3]),
        statistics.difference([4], [1, 1]),
        statistics.ratio([3], [1]),
        statistics.bootstrap(np.sum, [3]),
    ):
        assert (estimate, estimate.within(0, 9)) == (Estimate(3), None)
    assert statistics.ratio([0, 0], [1, 2]) is None


def test_a_ratios_interval_covers_the_truth_about_95_times_in_100():
    rng = np.random.default_rng(1)
    found = [statistics.ratio(rng.gamma(4, 3, 50), rng.gamma(9, 1, 50)) for _ in range(1000)]
    assert 0.93 < np.mean([each.low < 12 / 9 < each.high for each in found]) < 0.97


def test_the_bootstrap_agrees_with_scipy():
    _, b = samples()
    theirs = stats.bootstrap([b], np.mean, method="percentile", rng=1).confidence_interval
    assert ends(statistics.bootstrap(np.mean, b)) == pytest.approx(tuple(theirs), abs=0.15)


@pytest.mark.parametrize("seed", range(4))
def test_log_rank_agrees_with_scipy_under_ties_and_censoring(seed):
    rng = np.random.default_rng(seed)
    times = [np.minimum(rng.exponential(scale, 25).round(), 12) for scale in (6, 10)]
    seen = [(time < 12) & (rng.random(25) < 0.8) for time in times]
    censored = [stats.CensoredData.right_censored(t, ~s) for t, s in zip(times, seen, strict=True)]
    theirs = stats.logrank(*censored)
    ours = statistics.log_rank(list(zip(times, seen, strict=True)))
    assert (ours.chi_square, ours.p) == pytest.approx((theirs.statistic**2, theirs.pvalue))


def test_log_rank_of_three_groups_worked_by_hand():
    # O − E is (1/6, −5/6) for the last two, and V is [[17, −13], [−13, 17]] / 36.
    test = statistics.log_rank([([1], [True]), ([2], [True]), ([3], [True])])
    assert test.expected == pytest.approx([1 / 3, 5 / 6, 11 / 6])
    assert (test.chi_square, test.p) == pytest.approx((2.6, math.exp(-1.3)))


def test_log_rank_finds_nothing_where_nothing_happened():
    assert statistics.log_rank([([1, 2], [0, 0]), ([3], [0])]).p == 1


def test_holm_worked_by_hand():
    assert statistics.holm([0.04, 0.01, 0.03, 0.9]) == pytest.approx([0.09, 0.04, 0.09, 0.9])
    assert statistics.holm([0.7, 0.6]) == [1, 1]


@pytest.mark.parametrize(
    ("centres", "verdict"),
    [([0, 1], True), ([0, 4], None), ([7.1], False), ([0, 7.1], None), ([0, 7.3], False)],
)
def test_one_exception_among_several_takes_a_wider_interval(centres, verdict):
    def estimates(level):  # z is 1.96 for one, and 2.24 for one of two
        return [Estimate(centre, *stats.norm(centre).interval(level)) for centre in centres]

    assert statistics.all_within(estimates, -5, 5) is verdict


def test_a_logarithmic_trend_is_recovered():
    x = np.array([0.5, 1, 4, 9])
    assert statistics.logarithmic_trend(x, 3 - 2 * np.log(x)) == pytest.approx((3, -2))
