"""Learning a tree from a table: grow it, then prune it."""

from collections.abc import Iterator

import numpy as np

from app.engine.compiled import rehearsal
from app.engine.dataset import Attribute, Dataset
from app.engine.trees.examples import Examples
from app.engine.trees.growing import Decision, grow
from app.engine.trees.pruning import Review, collapse, prune
from app.engine.trees.settings import C45, Settings
from app.engine.trees.tree import Node, Tree


class Learner:
    """The two stages, a step at a time. `tree` changes as they go."""

    def __init__(self, data: Dataset, settings: Settings = C45) -> None:
        self.examples, self.settings = Examples(data), settings
        root = Node(0, self.examples.labelled.counts)
        self.tree = Tree(data.attributes, self.examples.target, root)

    def grow(self) -> Iterator[Decision]:
        return grow(self.tree.root, self.examples, self.settings)

    def prune(self) -> Iterator[Review]:
        if self.settings.algorithm == "c45":
            collapse(self.tree.root)
        if self.settings.prune:
            yield from prune(self.tree.root, self.examples, self.settings)


def learn(data: Dataset, settings: Settings = C45) -> Tree:
    learner = Learner(data, settings)
    for stage in (learner.grow, learner.prune):
        for _ in stage():
            pass
    return learner.tree


@rehearsal
def _rehearse() -> None:
    y = np.array([0.0, 0.0, 1.0, 1.0])
    data = Dataset((Attribute("x"),), y[:, None], Attribute("y", ("no", "yes")), y)
    _ = next(Learner(data).grow()).entropy
