"""Intervals and tests, for studies and for class reports.

SciPy is imported where it is used, since most commands never need it.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import exp, inf, sqrt

import numpy as np
from numpy.typing import ArrayLike, NDArray

LEVEL = 0.95
ALPHA = 0.05
RESAMPLES = 2000
FLAT = 1e-9  # a spread below this is rounding error

Numbers = NDArray[np.float64]


@dataclass(frozen=True)
class Estimate:
    """A value and its confidence interval, which too few observations leave unknown."""

    value: float
    low: float | None = None
    high: float | None = None

    def within(self, least: float = -inf, most: float = inf) -> bool | None:
        """True if the interval is inside the range, false if outside it, and otherwise None."""
        if self.low is None or self.high is None:
            return None
        if least < self.low and self.high < most:
            return True
        return False if self.high < least or most < self.low else None


@dataclass(frozen=True)
class Sample:
    count: int
    mean: Estimate
    deviation: float | None
    least: float
    most: float


@dataclass(frozen=True)
class LogRank:
    chi_square: float
    p: float
    observed: list[float]  # events in each group
    expected: list[float]  # if the groups were alike


@dataclass(frozen=True)
class Tested:
    estimate: Estimate
    p: float  # two-sided, against zero


def describe(values: ArrayLike) -> Sample:
    x = _numbers(values)
    deviation = float(x.std(ddof=1)) if len(x) > 1 else None
    return Sample(len(x), mean(x), deviation, float(x.min()), float(x.max()))


def mean(values: ArrayLike, level: float = LEVEL) -> Estimate:
    """With Student's interval. For paired observations, give their differences."""
    x = _numbers(values)
    centre = float(x.mean())
    if len(x) < 2:
        return Estimate(centre)
    reach = _student(level, len(x) - 1) * sqrt(x.var(ddof=1) / len(x))
    return Estimate(centre, centre - reach, centre + reach)


def share(count: int, total: int, level: float = LEVEL) -> Estimate:
    """With Wilson's interval, which keeps a width when none or all succeed."""
    from scipy.special import ndtri

    z = float(ndtri((1 + level) / 2))
    centre = (count + z**2 / 2) / (total + z**2)
    reach = z * sqrt(count * (total - count) / total + z**2 / 4) / (total + z**2)
    low, high = centre - reach if count else 0.0, centre + reach if count < total else 1.0
    return Estimate(count / total, low, high)


def difference(first: ArrayLike, second: ArrayLike, level: float = LEVEL) -> Estimate:
    """The first mean less the second, with Welch's interval for independent samples."""
    a, b = _numbers(first), _numbers(second)
    gap = float(a.mean() - b.mean())
    if min(len(a), len(b)) < 2:
        return Estimate(gap)
    va, vb = float(a.var(ddof=1)) / len(a), float(b.var(ddof=1)) / len(b)
    if va + vb == 0:
        return Estimate(gap, gap, gap)
    freedom = (va + vb) ** 2 / (va**2 / (len(a) - 1) + vb**2 / (len(b) - 1))
    reach = _student(level, freedom) * sqrt(va + vb)
    return Estimate(gap, gap - reach, gap + reach)


def ratio(first: ArrayLike, second: ArrayLike, level: float = LEVEL) -> Estimate | None:
    """The first mean over the second, or None unless both are positive.

    The delta method: ln(mean) varies as the values over their mean do.
    """
    a, b = _numbers(first), _numbers(second)
    if min(a.mean(), b.mean()) <= 0:
        return None
    value, spread = float(a.mean() / b.mean()), difference(a / a.mean(), b / b.mean(), level)
    if spread.low is None or spread.high is None:
        return Estimate(value)
    return Estimate(value, value * exp(spread.low), value * exp(spread.high))


def bootstrap(statistic: Callable[[Numbers], float], rows: ArrayLike) -> Estimate:
    """With the percentile interval from resampling whole rows. The same rows give the same one."""
    x = _numbers(rows)
    if len(x) < 2:
        return Estimate(statistic(x))
    draws = np.random.default_rng(0).integers(len(x), size=(RESAMPLES, len(x)))
    low, high = np.quantile([statistic(x[draw]) for draw in draws], [ALPHA / 2, 1 - ALPHA / 2])
    return Estimate(statistic(x), float(low), float(high))


def all_within(
    estimates: Callable[[float], Sequence[Estimate]], least: float = -inf, most: float = inf
) -> bool | None:
    """Whether every one of several quantities lies in a range, given their intervals at a level.

    Showing that all do needs no correction. One exception could be chance, so that takes
    Bonferroni's wider intervals. With a margin around no difference, this tests equivalence.
    """
    plain = estimates(LEVEL)
    if all(estimate.within(least, most) for estimate in plain):
        return True
    wider = estimates(1 - ALPHA / len(plain))
    return False if any(each.within(least, most) is False for each in wider) else None


def log_rank(groups: Sequence[tuple[ArrayLike, ArrayLike]]) -> LogRank:
    """Whether an event comes equally soon in all groups, each given as (times, happened).

    Where it did not happen, the time is censored: it says only that the event would come later.
    """
    from scipy.special import chdtrc

    times = [_numbers(time) for time, _ in groups]
    ends = [time[np.asarray(seen, bool)] for time, (_, seen) in zip(times, groups, strict=True)]
    moments = np.unique(np.concatenate(ends))[:, None]
    waiting = np.array([(time >= moments).sum(axis=1) for time in times])  # groups × moments
    events = np.array([(end == moments).sum(axis=1) for end in ends])
    n, d = waiting.sum(axis=0), events.sum(axis=0)
    shares = waiting / n
    observed, expected = events.sum(axis=1), shares @ d
    # At each moment the d events fall among the groups hypergeometrically.
    weight = d * (n - d) / np.maximum(n - 1, 1)
    covariance = np.diag(shares @ weight) - (shares * weight) @ shares.T
    excess, matrix = (observed - expected)[1:], covariance[1:, 1:]
    freedom = int(np.linalg.matrix_rank(matrix, tol=1e-9)) if len(groups) > 1 else 0
    chi_square = float(excess @ np.linalg.pinv(matrix, 1e-10) @ excess) if freedom else 0.0
    p = float(chdtrc(freedom, max(chi_square, 0))) if freedom else 1.0
    return LogRank(chi_square, p, observed.astype(float).tolist(), expected.tolist())


def holm(p_values: Sequence[float]) -> list[float]:
    """Adjusted so that the chance of any false finding among them all stays under ALPHA."""
    adjusted, highest = [1.0] * len(p_values), 0.0
    for rank, index in enumerate(np.argsort(p_values)):
        highest = max(highest, (len(p_values) - rank) * p_values[index])
        adjusted[index] = min(highest, 1.0)
    return adjusted


def logarithmic_trend(x: ArrayLike, y: ArrayLike) -> tuple[float, float]:
    """The a and b of y = a + b·ln x, by least squares."""
    slope, intercept = np.polyfit(np.log(_numbers(x)), _numbers(y), 1)
    return float(intercept), float(slope)


def paired(differences: ArrayLike) -> tuple[Tested, Estimate] | None:
    """The t test of a mean difference, and Cohen's d_z with its noncentral-t interval."""
    from scipy.special import nctdtrinc, stdtr

    x = _numbers(differences)
    if len(x) < 2 or x.std() < FLAT:
        return None
    size, root, freedom = float(x.mean() / x.std(ddof=1)), sqrt(len(x)), len(x) - 1
    low, high = nctdtrinc(freedom, [1 - ALPHA / 2, ALPHA / 2], size * root) / root
    tested = Tested(mean(x), float(2 * stdtr(freedom, -abs(size) * root)))
    known = np.isfinite([low, high]).all()
    return tested, Estimate(size, float(low), float(high)) if known else Estimate(size)


def clustered(outcome: ArrayLike, columns: ArrayLike, clusters: ArrayLike) -> Tested | None:
    """The least-squares coefficient of the last of `columns`, beside an intercept.

    Its variance is the jackknife's over whole clusters (CR3), with one degree of freedom fewer
    than there are clusters. None where one cluster alone decides it, or nothing varies.
    """
    from scipy.special import stdtr

    y = _numbers(outcome)
    x = [np.ones(len(y)), *_numbers(columns)]
    owner = np.unique(np.asarray(clusters), return_inverse=True)[1]
    sums = np.array([[np.bincount(owner, a * b) for b in (*x, y)] for a in x]).transpose(2, 0, 1)
    total, count = sums.sum(axis=0), len(sums)
    without = total - sums  # [X'X | X'y], with each cluster left out in turn
    if np.linalg.eigvalsh(without[..., :-1]).min() < FLAT:
        return None
    value = float(np.linalg.solve(total[:, :-1], total[:, -1])[-1])
    others = np.linalg.solve(without[..., :-1], without[..., -1:])[:, -1, 0]
    error = sqrt((count - 1) / count * ((others - value) ** 2).sum())
    if error < FLAT:
        return None
    reach = _student(LEVEL, count - 1) * error
    p = float(2 * stdtr(count - 1, -abs(value) / error))
    return Tested(Estimate(value, value - reach, value + reach), p)


def clustered_share(counts: ArrayLike, totals: ArrayLike) -> Estimate:
    """Given for each cluster. The interval is that of a ratio of two means over clusters."""
    k, n = _numbers(counts), _numbers(totals)
    value = float(k.sum() / n.sum())
    spread = mean((k - value * n) / n.mean())
    if spread.low is None or spread.high is None:
        return Estimate(value)
    return Estimate(value, max(value + spread.low, 0), min(value + spread.high, 1))


def correlation(first: ArrayLike, second: ArrayLike) -> float | None:
    """Pearson's, which is undefined where either does not vary."""
    a, b = _numbers(first), _numbers(second)
    if len(a) < 2 or min(a.std(), b.std()) < FLAT:
        return None
    return float(np.corrcoef(a, b)[0, 1])


def cronbach(marks: ArrayLike) -> Estimate | None:
    """α of a people × items table, with Feldt's interval: (1 − α)/(1 − α̂) follows an F law."""
    from scipy.special import fdtri

    x = _numbers(marks)
    if x.ndim < 2 or min(x.shape) < 2 or x.sum(axis=1).std() < FLAT:
        return None
    people, items = x.shape
    alpha = float(items / (items - 1) * (1 - x.var(axis=0).sum() / x.sum(axis=1).var()))
    f = fdtri(people - 1, (people - 1) * (items - 1), [1 - ALPHA / 2, ALPHA / 2])
    return Estimate(alpha, float(1 - (1 - alpha) * f[0]), float(1 - (1 - alpha) * f[1]))


def _student(level: float, freedom: float) -> float:
    from scipy.special import stdtrit

    return float(stdtrit(freedom, (1 + level) / 2))


def _numbers(values: ArrayLike) -> Numbers:
    return np.asarray(values, dtype=np.float64)
