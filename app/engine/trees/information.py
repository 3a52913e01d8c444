"""Entropy and gain, and the best test on each attribute.

Counts are sums of weights, not whole numbers: a row whose value is missing goes down every branch,
in pieces.
"""

import numpy as np
from numpy.typing import NDArray

from app.engine.compiled import kernel

Array = NDArray[np.float64]
Indices = NDArray[np.intp]

TINY = 1e-6  # counts and scores closer than this are equal
MIN_GAP = 1e-5  # no threshold is tried between values closer than this
NO_TEST = (np.nan, np.nan, np.nan, np.nan)


@kernel
def total(counts: Array) -> float:
    """As `counts.sum()`, which takes Numba much longer to compile."""
    result = 0.0
    for count in counts:
        result += count
    return result


@kernel
def entropy(counts: Array) -> float:
    """H = −Σ p·log₂ p, in bits."""
    n = total(counts)
    bits = 0.0
    for count in counts:
        if count > TINY:
            bits -= count / n * np.log2(count / n)
    return bits


@kernel
def score_categories(
    values: Array, labels: Indices, weights: Array, categories: int, classes: int, min_leaf: float
) -> tuple[float, float, float, float]:
    """Gain, split information, no threshold and no penalty, for one branch a category."""
    counts = np.zeros((categories, classes))
    known = np.zeros(classes)
    sizes = np.zeros(categories + 1)  # the last holds the rows whose value is missing
    for row, value in enumerate(values):
        if np.isnan(value):
            sizes[categories] += weights[row]
        else:
            sizes[int(value)] += weights[row]
            counts[int(value), labels[row]] += weights[row]
            known[labels[row]] += weights[row]

    # gain = (known share) · (H(before) − Σ (branch's share) · H(branch))
    bits_saved = total(known) * entropy(known)
    large_branches = 0
    for branch in range(categories):
        bits_saved -= sizes[branch] * entropy(counts[branch])
        large_branches += sizes[branch] > min_leaf - TINY
    if large_branches < 2:
        return NO_TEST
    return (bits_saved / total(sizes) if bits_saved > TINY else 0.0), entropy(sizes), np.nan, 0.0


@kernel
def score_number(
    values: Array,
    order: Indices,
    labels: Indices,
    weights: Array,
    classes: int,
    min_leaf: float,
    release_8: bool,
) -> tuple[float, float, float, float]:
    """Gain, split information, midpoint and penalty of the best cut. `order` sorts the values."""
    below, above, sizes = np.zeros(classes), np.zeros(classes), np.zeros(3)
    for row, value in enumerate(values):
        if np.isnan(value):
            sizes[2] += weights[row]
        else:
            above[labels[row]] += weights[row]
    known, n = total(above), total(weights)
    bits_before = known * entropy(above)
    if release_8:
        min_leaf = max(min_leaf, min(25.0, 0.1 * known / classes))

    best_gain, midpoint, cuts, moved = 0.0, np.nan, 0, 0.0
    for position in range(len(order) - 1):
        row, following = order[position], order[position + 1]
        if np.isnan(values[following]):  # missing values sort last
            break
        below[labels[row]] += weights[row]
        above[labels[row]] -= weights[row]
        moved += weights[row]
        distinct = values[row] + MIN_GAP < values[following]
        if distinct and min(moved, known - moved) > min_leaf - TINY:
            cuts += 1
            gain = (bits_before - moved * entropy(below) - (known - moved) * entropy(above)) / n
            if gain > best_gain + TINY:
                best_gain, sizes[0], sizes[1] = gain, moved, known - moved
                midpoint = (values[row] + values[following]) / 2
                if midpoint == values[following]:  # no float lies between them
                    midpoint = values[row]

    if np.isnan(midpoint):
        return NO_TEST
    # Naming one cut among many takes log₂(cuts) bits, which release 8 takes off the gain.
    penalty = np.log2(cuts) / n if release_8 else 0.0
    return best_gain - penalty, entropy(sizes), midpoint, penalty


@kernel
def score_attributes(
    columns: Array,
    orders: Indices,
    labels: Indices,
    weights: Array,
    categories: Indices,
    classes: int,
    min_leaf: float,
    release_8: bool,
) -> Array:
    """A row of scores for each attribute. `orders` has a row for each numeric one."""
    scores = np.zeros((len(columns), 4))
    numbers = 0
    for a in range(len(columns)):
        if categories[a]:
            score = score_categories(columns[a], labels, weights, categories[a], classes, min_leaf)
        else:
            order = orders[numbers]
            score = score_number(columns[a], order, labels, weights, classes, min_leaf, release_8)
            numbers += 1
        scores[a, 0], scores[a, 1], scores[a, 2], scores[a, 3] = score
    return scores
