"""Cutting a grown tree back wherever a simpler one is expected to do as well on new rows."""

import math
from collections.abc import Iterator
from functools import cache
from statistics import NormalDist
from typing import Literal, NamedTuple

from app.engine.trees.examples import Examples, Sample
from app.engine.trees.information import TINY
from app.engine.trees.settings import Settings
from app.engine.trees.tree import Node

LEEWAY = 0.1  # the simpler tree wins even if it is expected to make this many more errors


class Review(NamedTuple):
    """The errors expected of a subtree and of what could replace it, and which was taken."""

    node: Node
    as_subtree: float
    as_leaf: float
    as_largest_branch: float | None
    outcome: Literal["kept", "leaf", "raised"]


def collapse(root: Node) -> None:
    """Make a leaf of every subtree that gets no more training rows right than a leaf would."""
    errors: dict[Node, float] = {}
    for node in reversed(list(root.walk())):
        errors[node] = sum(errors[b] for b in node.branches) if node.branches else node.errors
        if errors[node] >= node.errors - 0.001:
            node.make_leaf()


def expected_errors(rows: float, errors: float, confidence: float) -> float:
    """rows · U, where U is the upper confidence limit of the error rate of a leaf."""
    if rows < TINY:
        return 0.0
    if errors < 1:
        # With no errors the limit solves (1 − U)^rows = confidence. Up to one error, interpolate.
        with_none: float = rows * (1 - confidence ** (1 / rows))
        with_one = max(1.0, expected_errors(rows, 1, confidence)) if errors else 0.0
        return with_none + errors * (with_one - with_none)
    if errors + 0.5 >= rows:
        return rows
    # Wilson's limit, with half an error added for continuity.
    z, f = _deviate(confidence), (errors + 0.5) / rows
    spread = z * math.sqrt(f * (1 - f) / rows + z**2 / (4 * rows**2))
    return rows * (f + z**2 / (2 * rows) + spread) / (1 + z**2 / rows)


def prune(root: Node, examples: Examples, settings: Settings) -> Iterator[Review]:
    """From the leaves up: keep each subtree, make it a leaf, or raise its largest branch."""
    expected: dict[Node, float] = {}
    pending = [(root, examples.labelled, False)]
    while pending:
        node, sample, branches_done = pending.pop()
        node.counts = sample.counts  # they change under a branch that has been raised
        if node.question is None:
            expected[node] = _as_leaf(sample, settings)
        elif not branches_done:
            parts = zip(node.branches, examples.divide(sample, node.question), strict=True)
            pending.append((node, sample, True))
            pending.extend(reversed([(branch, part, False) for branch, part in parts]))
        else:
            heaviest = max(branch.weight for branch in node.branches)
            largest = [b for b in node.branches if b.weight > heaviest - TINY][-1]
            subtree = sum(expected[branch] for branch in node.branches)
            leaf = _as_leaf(sample, settings)
            raised = None
            if settings.subtree_raising and largest.branches:
                raised = _as_subtree(largest, sample, examples, settings)

            if _no_worse(leaf, subtree) and (raised is None or _no_worse(leaf, raised)):
                node.make_leaf()
                expected[node] = leaf
                yield Review(node, subtree, leaf, raised, "leaf")
            elif raised is not None and _no_worse(raised, subtree):
                node.question, node.branches = largest.question, largest.branches
                pending.append((node, sample, False))
                yield Review(node, subtree, leaf, raised, "raised")
            else:
                expected[node] = subtree
                yield Review(node, subtree, leaf, raised, "kept")


def _as_leaf(sample: Sample, settings: Settings) -> float:
    rows = sum(sample.counts)
    return expected_errors(rows, rows - max(sample.counts), settings.confidence)


def _as_subtree(top: Node, sample: Sample, examples: Examples, settings: Settings) -> float:
    """The errors expected if the whole sample went through the tests under `top`."""
    errors = 0.0
    pending = [(top, sample)]
    while pending:
        node, sample = pending.pop()
        if node.question is None:
            errors += _as_leaf(sample, settings)
        else:
            pending.extend(zip(node.branches, examples.divide(sample, node.question), strict=True))
    return errors


def _no_worse(simpler: float, other: float) -> bool:
    return simpler < other + LEEWAY + TINY


@cache
def _deviate(confidence: float) -> float:
    return -NormalDist().inv_cdf(confidence)
