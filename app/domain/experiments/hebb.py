"""Hebb's rule at work: a logic gate that is taught, or Pavlov's dog."""

from typing import Any, Literal

import numpy as np
from numpy.typing import ArrayLike
from pydantic import Field

from app.domain.experiments.packing import rounded
from app.domain.experiments.spec import Datasets, Result, Spec
from app.engine import hebb
from app.engine.threshold import INPUTS, TRUTH, Gate, Unit
from app.engine.training import Status, Watcher

Trial = Literal["food", "bell", "both", "nothing"]
STIMULI = {"food": (1, 0), "bell": (0, 1), "both": (1, 1), "nothing": (0, 0)}
# The dog is born answering to food and not to the bell.
BORN_WITH, DOG_THRESHOLD = (1.0, 0.0), 1.0


class HebbSpec(Spec):
    kind: Literal["hebb"] = "hebb"
    task: Literal["gate", "conditioning"] = "gate"
    learning_rate: float = Field(default=0.25, gt=0, le=100)
    gate: Gate = Gate.AND
    bipolar: bool = True
    trials: tuple[Trial, ...] = Field(
        default=("bell", "food", "both", "both", "bell", "both", "both", "bell"),
        max_length=100,
    )

    def run(self, datasets: Datasets, watch: Watcher) -> Result:
        return self._gate() if self.task == "gate" else self._conditioning()

    def cost(self, datasets: Datasets) -> float:
        return 0.002

    def _gate(self) -> Result:
        low = -1 if self.bipolar else 0
        x, targets = (np.where(table, 1, low).tolist() for table in (INPUTS, TRUTH[self.gate]))
        steps = hebb.teach(x, targets, self.learning_rate)
        unit, table = Unit(tuple(steps[-1].weights), threshold=0), []
        for inputs, target in zip(x, targets, strict=True):
            response = unit.respond([*inputs, 1])
            row = {"inputs": inputs, "net": response.net, "output": response.output or low}
            table.append(row | {"target": target})
        right = sum(row["output"] == row["target"] for row in table)
        scene = {"inputs": ["x1", "x2", "bias"], "threshold": 0, "table": table}
        return _result(np.zeros(3), steps, right == len(table), {"rows_right": right}, scene)

    def _conditioning(self) -> Result:
        stimuli = [STIMULI[trial] for trial in self.trials]
        steps = hebb.condition(BORN_WITH, DOG_THRESHOLD, stimuli, self.learning_rate)
        answers = [Unit(tuple(s.weights), DOG_THRESHOLD).respond(STIMULI["bell"]) for s in steps]
        learnt = next((n for n, answer in enumerate(answers, start=1) if answer.output), None)
        scene = {"inputs": ["food", "bell"], "threshold": DOG_THRESHOLD}
        food, bell = steps[-1].weights if steps else BORN_WITH
        summary = {"conditioned_after": learnt, "bell_lead": rounded(bell - food, 9)}
        return _result(BORN_WITH, steps, learnt is not None, summary, scene)


def _result(
    start: ArrayLike,
    steps: list[hebb.Presentation],
    learnt: bool,
    summary: dict[str, Any],
    scene: dict[str, Any],
) -> Result:
    weights = np.array([start, *(step.weights for step in steps)])
    columns = dict(zip(scene["inputs"], rounded(weights.T, 9), strict=True))
    frames = [{"step": 0, "weights": rounded(weights[0], 9)}]
    for n, step in enumerate(steps, start=1):
        frames.append({"step": n} | {name: rounded(value, 9) for name, value in vars(step).items()})
    return Result(
        Status.CONVERGED if learnt else Status.OUT_OF_STEPS,
        {"steps": len(steps)} | summary,
        {"step": list(range(len(weights))), **columns},
        frames,
        scene,
        {"kind": "hebb", "weights": frames[-1]["weights"], "threshold": scene["threshold"]},
    )
