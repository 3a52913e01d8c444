"""A tree read as rules: one for each leaf, made of the tests on the way to it."""

from typing import NamedTuple

from app.engine.trees.information import TINY
from app.engine.trees.tree import Tree


class Condition(NamedTuple):
    attribute: str
    relation: str  # "=", "≤" or ">"
    value: str | float

    def __str__(self) -> str:
        value = self.value if isinstance(self.value, str) else f"{self.value:.12g}"
        return f"{self.attribute} {self.relation} {value}"


class Rule(NamedTuple):
    conditions: tuple[Condition, ...]
    label: str
    rows: float  # the training rows that it covers
    errors: float  # those among them of another class

    def __str__(self) -> str:
        return f"{' ∧ '.join(map(str, self.conditions))} → {self.label}".lstrip()


def rules(tree: Tree) -> list[Rule]:
    """From left to right, leaving out the leaves that no training row reached."""
    found = []
    labels, classes = tree.labels(), tree.target.categories or ()
    pending = [(tree.root, tuple[Condition, ...]())]
    while pending:
        node, path = pending.pop()
        if node.question is None:
            if node.weight > TINY:
                found.append(Rule(path, classes[labels[node]], node.weight, node.errors))
            continue
        attribute, threshold = tree.attributes[node.question.attribute], node.question.threshold
        if threshold is None:
            tests = [Condition(attribute.name, "=", c) for c in attribute.categories or ()]
        else:
            tests = [Condition(attribute.name, relation, threshold) for relation in "≤>"]
        for branch, test in reversed(list(zip(node.branches, tests, strict=True))):
            # A later bound on the same side of the same attribute is the tighter one.
            pending.append((branch, (*(c for c in path if c[:2] != test[:2]), test)))
    return found
