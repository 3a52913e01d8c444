"""A decision tree and its predictions.

No function on trees recurses, since a tree can be deeper than Python's recursion limit.
"""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from app.engine.dataset import Attribute
from app.engine.preparation import attribute_from_json, attribute_to_json
from app.engine.trees.information import TINY, Array


class Question(NamedTuple):
    """A node's test: one branch a category or, with a threshold, `≤` and then `>`."""

    attribute: int
    threshold: float | None = None

    def answers(self, values: Array) -> Array:
        """The branch that each value takes, NaN where it is missing."""
        if self.threshold is None:
            return values
        return np.heaviside(values - self.threshold, 0.0)


@dataclass(eq=False, slots=True)
class Node:
    number: int  # given as the tree grows, and kept through pruning
    counts: list[float]  # the training rows that get here, by class
    question: Question | None = None
    branches: list["Node"] = field(default_factory=list, repr=False)

    @property
    def weight(self) -> float:
        return sum(self.counts)

    @property
    def errors(self) -> float:
        """The training rows that a leaf here would get wrong."""
        return sum(self.counts) - max(self.counts)

    def make_leaf(self) -> None:
        self.question, self.branches = None, []

    def walk(self) -> Iterator["Node"]:
        """This node and those under it, level by level."""
        pending = deque([self])
        while pending:
            node = pending.popleft()
            yield node
            pending.extend(node.branches)


def most_likely(shares: Array) -> NDArray[np.intp]:
    """The commonest class along the last axis; of several that tie, the first."""
    first: NDArray[np.intp] = np.argmax(shares > shares.max(axis=-1, keepdims=True) - TINY, axis=-1)
    return first


@dataclass(frozen=True)
class Tree:
    attributes: tuple[Attribute, ...]
    target: Attribute
    root: Node

    @property
    def nodes(self) -> int:
        return sum(1 for _ in self.root.walk())

    @property
    def leaves(self) -> int:
        return sum(not node.branches for node in self.root.walk())

    def labels(self) -> dict[Node, int]:
        """The class that each node predicts. One with no training rows takes its parent's."""
        nodes, counts = [self.root], [self.root.counts]
        for node in self.root.walk():
            nodes += node.branches
            counts += [b.counts if b.weight > TINY else node.counts for b in node.branches]
        return dict(zip(nodes, most_likely(np.array(counts)).tolist(), strict=True))

    def probabilities(self, x: Array) -> Array:
        """rows × classes. A missing value follows every branch, as the training rows divided."""
        result = np.zeros((len(x), len(self.root.counts)))
        pending = [(self.root, self.root, np.arange(len(x)), np.ones(len(x)))]
        while pending:
            node, parent, rows, weights = pending.pop()
            if node.question is None:
                evidence = node if node.weight > TINY else parent
                result[rows] += weights[:, None] * evidence.counts / evidence.weight
                continue
            answers = node.question.answers(x[:, node.question.attribute][rows])
            missing = np.isnan(answers)
            for answer, branch in enumerate(node.branches):
                shares = np.where(missing, branch.weight / node.weight, answers == answer)
                taken = shares.nonzero()[0]
                if len(taken):
                    pending.append((branch, node, rows[taken], (weights * shares)[taken]))
        return result

    def predict(self, x: Array) -> NDArray[np.intp]:
        return most_likely(self.probabilities(x))

    def to_json(self) -> dict[str, Any]:
        """The nodes are a flat list, parents first, and `branches` holds their numbers."""
        return {
            "attributes": [attribute_to_json(attribute) for attribute in self.attributes],
            "target": attribute_to_json(self.target),
            "nodes": [
                {
                    "number": node.number,
                    "counts": node.counts,
                    "label": label,
                    "attribute": node.question and node.question.attribute,
                    "threshold": node.question and node.question.threshold,
                    "branches": [branch.number for branch in node.branches],
                }
                for node, label in self.labels().items()
            ],
        }

    @classmethod
    def from_json(cls, saved: dict[str, Any]) -> "Tree":
        nodes: dict[int, Node] = {}
        for entry in reversed(saved["nodes"]):
            node = nodes[entry["number"]] = Node(entry["number"], entry["counts"])
            if entry["branches"]:
                node.question = Question(entry["attribute"], entry["threshold"])
                node.branches = [nodes.pop(number) for number in entry["branches"]]
        [root] = nodes.values()
        attributes = tuple(map(attribute_from_json, saved["attributes"]))
        return cls(attributes, attribute_from_json(saved["target"]), root)
