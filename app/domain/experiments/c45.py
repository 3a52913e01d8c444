"""A decision tree, grown by C4.5 or ID3."""

import heapq
import math
from collections import deque
from dataclasses import dataclass, field, replace
from typing import Any, Literal

import numpy as np
from pydantic import Field

from app.domain.experiments.packing import rounded
from app.domain.experiments.spec import Datasets, Result, Spec
from app.engine.compiled import untimed
from app.engine.dataset import Dataset
from app.engine.preparation import split_rows
from app.engine.training import Status, Streams, Watcher
from app.engine.trees.growing import Decision
from app.engine.trees.information import entropy
from app.engine.trees.learning import Learner
from app.engine.trees.pruning import Review, collapse
from app.engine.trees.rules import rules
from app.engine.trees.settings import C45, ID3, Settings
from app.engine.trees.tree import Node, Tree
from app.refusal import Refusal

MAX_SHOWN = 200  # splits, pruning reviews and rules that a result spells out
MAX_CANDIDATES = 30  # of each split


class C45Spec(Spec):
    kind: Literal["c45"] = "c45"
    dataset: str = "iris"
    train_fraction: float = Field(default=0.65, gt=0, le=1)
    algorithm: Literal["c45", "id3"] = "c45"
    # None takes the algorithm's own: 2 and pruning for C4.5, 1 and no pruning for ID3.
    min_leaf: int | None = Field(default=None, ge=1, le=100_000)
    prune: bool | None = None
    confidence: float = Field(default=C45.confidence, gt=0, le=0.5)
    subtree_raising: bool = True

    @property
    def settings(self) -> Settings:
        chosen = {"min_leaf", "prune", "confidence", "subtree_raising"}
        defaults = ID3 if self.algorithm == "id3" else C45
        return replace(defaults, **self.model_dump(include=chosen, exclude_none=True))

    def run(self, datasets: Datasets, watch: Watcher) -> Result:
        data = self._data(datasets)
        train, held_out = split_rows(data, self.train_fraction, Streams.from_seed(self.seed).split)
        # Rows with no class stay in the table, where C4.5 looks up the values of its thresholds.
        learner = Learner(data.rows(np.delete(np.arange(len(data.y)), held_out)), self.settings)
        tree = learner.tree

        growth = _Growth(errors=[tree.root.errors])
        reviews = deque[dict[str, Any]](maxlen=MAX_SHOWN)
        going_on = True
        for decision in learner.grow():
            growth.add(decision)
            if not (going_on := watch(round(growth.settled), len(train))):
                break
        with untimed():
            grown_nodes, frames = tree.nodes, growth.frames()
        if going_on and self.algorithm == "c45":
            collapse(tree.root)  # ahead of the learner, to see which splits it drops
        dropped = [d.node.number for _, _, d in growth.heaviest if not d.node.branches]
        for review in learner.prune() if going_on else ():
            reviews.append(_review(review))
            if not (going_on := watch(len(train), len(train))):
                break

        with untimed():
            return Result(
                Status.CONVERGED if going_on else Status.STOPPED,
                {
                    "steps": len(growth.errors) - 1,
                    "leaves": tree.leaves,
                    "nodes": tree.nodes,
                    "grown_nodes": grown_nodes,
                    "train_accuracy": _accuracy(tree, data.rows(train)),
                    "validation_hits": _accuracy(tree, data.rows(held_out)),
                },
                curves=growth.curves(),
                frames=frames,
                scene={
                    "dropped": sorted(dropped),
                    "pruning": list(reviews),
                    "rules": _widest_rules(tree),
                },
                model={"kind": self.kind, **tree.to_json()},
            )

    def cost(self, datasets: Datasets) -> float:
        data = self._data(datasets)
        rows = max(2.0, self.train_fraction * len(data.y))
        # A row with a missing value goes down every branch, so it is counted many times over.
        branches = max(len(attribute.categories or ()) for attribute in data.attributes)
        copies = 1 + (5 + branches / 4) * float(np.isnan(data.x).mean())
        return 0.005 + 1e-7 * rows * math.log2(rows) * (len(data.attributes) + 10) * copies

    def _data(self, datasets: Datasets) -> Dataset:
        data = datasets(self.dataset)
        if data.target is None or data.target.categories is None:
            raise Refusal(
                "A decision tree predicts a category, and “%(name)s” has none as its target.",
                name=self.dataset,
            )
        return data


@dataclass
class _Growth:
    """What is kept of a tree's growth, in bounded space but for one number a split."""

    errors: list[float]  # on the training rows, after each split
    settled: float = 0.0  # the training rows that have reached their leaf
    # A heap. A node outweighs its branches, so the heaviest splits are the top of the tree.
    heaviest: list[tuple[float, int, Decision]] = field(default_factory=list)

    def add(self, decision: Decision) -> None:
        node = decision.node
        if decision.chosen is None:
            self.settled += node.weight
            return
        heapq.heappush(self.heaviest, (node.weight, len(self.errors), decision))
        if len(self.heaviest) > MAX_SHOWN:
            heapq.heappop(self.heaviest)
        self.errors.append(self.errors[-1] - node.errors + sum(b.errors for b in node.branches))

    def frames(self) -> list[dict[str, Any]]:
        splits = sorted((step, decision) for _, step, decision in self.heaviest)
        return [_frame(step, decision) for step, decision in splits]

    def curves(self) -> dict[str, list[float]]:
        steps = np.unique(np.linspace(0, len(self.errors) - 1, MAX_SHOWN).round().astype(int))
        return {"step": steps.tolist(), "errors": rounded(np.array(self.errors)[steps])}


def _accuracy(tree: Tree, data: Dataset) -> float | None:
    return float(np.mean(tree.predict(data.x) == data.y)) if len(data.y) else None


def _frame(step: int, decision: Decision) -> dict[str, Any]:
    """One split. Played in order, the frames build the tree as it was before pruning."""
    node = decision.node
    best = sorted(decision.candidates, key=lambda c: (c is not decision.chosen, -c.gain))
    return {
        "step": step,
        **_node(node),
        "branch_entropies": [entropy(np.array(b.counts)) for b in node.branches],
        "entropy": decision.entropy,
        "average_gain": decision.average_gain,
        "candidates": [
            candidate._asdict() | {"gain_ratio": candidate.gain_ratio}
            for candidate in sorted(best[:MAX_CANDIDATES])
        ],
    }


def _node(node: Node) -> dict[str, Any]:
    """As it stands now: pruning goes on to change it."""
    return {
        "node": node.number,
        "counts": node.counts,
        **(node.question._asdict() if node.question else {}),
        "branches": [{"number": b.number, "counts": b.counts} for b in node.branches],
    }


def _review(review: Review) -> dict[str, Any]:
    return review._asdict() | _node(review.node)


def _widest_rules(tree: Tree) -> list[dict[str, Any]]:
    return [
        rule._asdict() | {"conditions": [c._asdict() for c in rule.conditions], "text": str(rule)}
        for rule in sorted(rules(tree), key=lambda rule: -rule.rows)[:MAX_SHOWN]
    ]
