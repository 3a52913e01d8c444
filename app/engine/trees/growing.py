"""Growing a tree: score every attribute, split on the best, and do the same in each branch."""

import math
from collections.abc import Callable, Iterator
from itertools import count
from typing import NamedTuple

import numpy as np

from app.engine.trees.examples import Examples, Sample
from app.engine.trees.information import TINY, entropy, score_attributes
from app.engine.trees.settings import Settings
from app.engine.trees.tree import Node, Question


class Candidate(NamedTuple):
    """The best test that one attribute offers at a node."""

    attribute: int
    gain: float  # with the penalty already taken off
    split_information: float  # the entropy of the branch sizes
    midpoint: float | None  # between the two values that a numeric test separates
    penalty: float  # what C4.5 charges a numeric test for its choice of threshold

    @property
    def gain_ratio(self) -> float:
        return self.gain / self.split_information


class Decision(NamedTuple):
    """What was weighed at a node. With nothing chosen, the node stays a leaf."""

    node: Node
    counts: list[float]  # as they were then: pruning can change the node's own
    candidates: list[Candidate]
    average_gain: float | None  # what a test must reach for C4.5 to look at its gain ratio
    chosen: Candidate | None

    @property
    def entropy(self) -> float:
        return entropy(np.array(self.counts))


def grow(root: Node, examples: Examples, settings: Settings) -> Iterator[Decision]:
    """Decide on each node, depth first and left to right. The tree is whole at every yield."""
    numbers = count(root.number + 1)
    pending = [(root, examples.labelled)]
    while pending:
        node, sample = pending.pop()
        decision = decide(node, sample, examples, settings)
        if chosen := decision.chosen:
            threshold = chosen.midpoint
            if threshold is not None and settings.algorithm == "c45":
                threshold = examples.value_below(chosen.attribute, threshold)
            node.question = Question(chosen.attribute, threshold)
            parts = examples.divide(sample, node.question)
            node.branches = [Node(next(numbers), part.counts) for part in parts]
            pending.extend(zip(reversed(node.branches), reversed(parts), strict=True))
        yield decision


def decide(node: Node, sample: Sample, examples: Examples, settings: Settings) -> Decision:
    if node.errors < TINY or node.weight < 2 * settings.min_leaf - TINY:
        return Decision(node, node.counts, [], None, None)
    tests = candidates(sample, examples, settings)
    if settings.algorithm == "id3":
        return Decision(node, node.counts, tests, None, _first_best(tests, lambda t: t.gain))
    average = average_gain(tests, examples)
    # A test that sets only a few rows apart has little split information, and so a high ratio for
    # hardly any gain. Asking for average gain keeps it out.
    eligible = [] if average is None else [t for t in tests if t.gain >= average - 0.001]
    chosen = _first_best(eligible, lambda t: t.gain_ratio)
    return Decision(node, node.counts, tests, average, chosen)


def candidates(sample: Sample, examples: Examples, settings: Settings) -> list[Candidate]:
    """One for each attribute that can send enough rows down two branches."""
    columns = examples.columns.take(sample.rows, axis=1)
    scores = score_attributes(
        columns,
        columns[examples.numeric].argsort(axis=1),
        examples.labels[sample.rows],
        sample.weights,
        examples.categories,
        examples.classes,
        float(settings.min_leaf),
        settings.algorithm == "c45",
    )
    return [
        Candidate(attribute, gain, split, None if math.isnan(midpoint) else midpoint, penalty)
        for attribute, (gain, split, midpoint, penalty) in enumerate(scores.tolist())
        if not math.isnan(gain)
    ]


def average_gain(tests: list[Candidate], examples: Examples) -> float | None:
    """Leaves out many-valued attributes, and numeric tests that do not earn their penalty."""
    gains = [
        test.gain
        for test in tests
        if examples.ordinary[test.attribute] and (test.midpoint is None or test.gain >= TINY)
    ]
    return sum(gains) / len(gains) if gains else None


def _first_best(tests: list[Candidate], score: Callable[[Candidate], float]) -> Candidate | None:
    best, best_score = None, 0.0
    for test in tests:
        if score(test) > best_score + TINY:
            best, best_score = test, score(test)
    return best
