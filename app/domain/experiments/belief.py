"""The tutor's update rule on a single weight, a student's level, with items of known ease."""

from typing import Literal

from pydantic import BaseModel, Field

from app.domain.experiments.packing import rounded
from app.domain.experiments.spec import Datasets, Result, Spec
from app.engine import belief
from app.engine.training import Status, Watcher

EASE = {"easy": 1.5, "middling": 0.0, "hard": -1.5}


class Try(BaseModel):
    model_config = Spec.model_config

    right: bool = True
    item: Literal["easy", "middling", "hard"] = "middling"


class BeliefSpec(Spec):
    kind: Literal["belief"] = "belief"
    answers: tuple[Try, ...] = Field(
        default=tuple(Try(right=right) for right in (True, True, False, True)), max_length=60
    )
    mean: float = Field(default=0, ge=-5, le=5)
    variance: float = Field(default=1, ge=0, le=4)

    def run(self, datasets: Datasets, watch: Watcher) -> Result:
        m, v = self.mean, self.variance
        states = [{"mean": m, "variance": v, "chance": belief.predict(m, v)}]
        for answer in self.answers:
            y, ease = float(answer.right), EASE[answer.item]
            p = belief.predict(m + ease, v)
            h, c = belief.damping(p, v)
            m, v = belief.revise(m, v, 1, y - p, h, c)
            working = {"y": y, "ease": ease, "p": p, "h": h, "c": c}
            states.append({"mean": m, "variance": v, "chance": belief.predict(m, v)} | working)
        frames = [
            {"step": step} | {name: rounded(value, 6) for name, value in state.items()}
            for step, state in enumerate(states)
        ]
        columns = ("step", "mean", "variance", "chance")
        wrong = sum(not answer.right for answer in self.answers)
        return Result(
            Status.CONVERGED,
            {"steps": len(self.answers), "errors": wrong} | {n: states[-1][n] for n in columns[1:]},
            {name: [frame[name] for frame in frames] for name in columns},
            frames,
        )

    def cost(self, datasets: Datasets) -> float:
        return 0.002
