"""Rules written by hand against rules that C4.5 learns, on made-up samples of rock."""

from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray
from pydantic import BaseModel, Field

from app.domain.experiments.packing import rounded
from app.domain.experiments.spec import Datasets, Result, Spec
from app.engine.dataset import Attribute, Dataset
from app.engine.training import Status, Watcher
from app.engine.trees.learning import learn
from app.engine.trees.rules import Rule, rules

EXTENT = {"density": (2.5, 4.5), "conductivity": (0.0, 100.0)}  # g/cm³ and mS/m
UNSEEN = 1000
MISLABELLED = 0.04  # so that no rule can be perfect
STAGES = (5, 10, 20, 40, 80, 160)  # examples shown to the learner, on the way to all of them


class WrittenRule(BaseModel):
    """A rock is ore if both its readings are above these."""

    model_config = Spec.model_config

    density: float = Field(default=3.5, ge=2.5, le=4.5)
    conductivity: float = Field(default=50, ge=0, le=100)


class ExpertSpec(Spec):
    kind: Literal["expert"] = "expert"
    rules: tuple[WrittenRule, ...] = Field(default=(WrittenRule(),), min_length=1, max_length=4)
    deposit: Literal["north", "south"] = "north"
    examples: int = Field(default=160, ge=5, le=400)

    def run(self, datasets: Datasets, watch: Watcher) -> Result:
        seen, unseen = self._rocks(self.examples, stream=0), self._rocks(UNSEEN, stream=1)
        frames: list[dict[str, Any]] = []
        for count in (*(n for n in STAGES if n < self.examples), self.examples):
            shown = seen.rows(np.arange(count))
            tree = learn(shown)
            hits = {
                "written_train_hits": _hits(self._verdicts(shown), shown),
                "written_hits": _hits(self._verdicts(unseen), unseen),
                "train_hits": _hits(tree.predict(shown.x), shown),
                "validation_hits": _hits(tree.predict(unseen.x), unseen),
            }
            learnt = [_bounds(rule) for rule in rules(tree) if rule.label == "ore"]
            frames.append({"step": count, "rules": learnt} | hits)
        written = [{n: [low, None] for n, low in r.model_dump().items()} for r in self.rules]
        columns = ("step", "written_hits", "validation_hits")
        return Result(
            Status.CONVERGED,
            {"steps": self.examples, **hits},
            {name: [frame[name] for frame in frames] for name in columns},
            frames,
            {"extent": EXTENT, "x": rounded(seen.x), "y": rounded(seen.y), "written": written},
        )

    def cost(self, datasets: Datasets) -> float:
        return 0.02

    def _rocks(self, count: int, stream: int) -> Dataset:
        """More examples add to the first ones, and never change the unseen rocks."""
        u, w, luck = np.random.default_rng([self.seed, stream]).random((count, 3)).T
        if self.deposit == "north":
            ore = ((u > 0.65) & (w > 0.2)) | ((u > 0.25) & (w > 0.65))
        else:
            ore = w > 0.1 + 0.8 * u
        low, high = np.array(list(EXTENT.values())).T
        x = low + (high - low) * np.column_stack([u, w])
        return Dataset(
            tuple(map(Attribute, EXTENT)),
            np.column_stack([x[:, 0].round(2), x[:, 1].round()]),
            Attribute("rock", ("waste", "ore")),
            (ore ^ (luck < MISLABELLED)).astype(np.float64),
        )

    def _verdicts(self, rocks: Dataset) -> NDArray[Any]:
        least = np.array([[rule.density, rule.conductivity] for rule in self.rules])
        met = np.asarray((rocks.x[:, None] > least).all(axis=2))  # rocks × rules
        return np.asarray(met.any(axis=1))


def _hits(verdicts: NDArray[Any], rocks: Dataset) -> float:
    return float(np.mean(verdicts == rocks.y))


def _bounds(rule: Rule) -> dict[str, list[Any]]:
    """For each reading, [above, at most], with None where the rule does not say."""
    said = {condition[:2]: condition.value for condition in rule.conditions}
    return {name: [said.get((name, ">")), said.get((name, "≤"))] for name in EXTENT}
