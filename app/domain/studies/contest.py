"""A study small enough to be one experiment, for a lab and a lesson's goal."""

from dataclasses import replace
from typing import Annotated, Any, Literal

from pydantic import Field

from app.domain.experiments.backprop import BackpropSpec
from app.domain.experiments.neuroevolution import NeuroevolutionSpec
from app.domain.experiments.spec import Datasets, Result, Spec
from app.domain.studies.batch import Results
from app.domain.studies.plan import Configuration, Plan, Series, outcome_of
from app.domain.studies.report import report
from app.engine.compiled import Stopwatch
from app.engine.training import Status, Watcher, unwatched
from app.refusal import Refusal

Rate = Annotated[float, Field(gt=0, le=100)]
Momentum = Annotated[float, Field(ge=0, lt=1)]
Units = Annotated[int, Field(ge=1, le=50)]
Range = Annotated[float, Field(ge=0, le=100)]


class ContestSpec(Spec):
    """`vary` names the independent variable. Each of the others stays at its single value."""

    kind: Literal["study"] = "study"
    vary: Literal["learning_rate", "momentum", "hidden", "initial_range", "method"] = (
        "learning_rate"
    )
    learning_rates: tuple[Rate, ...] = Field(default=(0.05, 0.25), min_length=2, max_length=4)
    momenta: tuple[Momentum, ...] = Field(default=(0.0, 0.5), min_length=2, max_length=4)
    hidden_sizes: tuple[Units, ...] = Field(default=(2, 10), min_length=2, max_length=4)
    initial_ranges: tuple[Range, ...] = Field(default=(0.1, 1.0), min_length=2, max_length=4)
    runs: int = Field(default=10, ge=1, le=50)
    dataset: str = Field(default="iris", min_length=1, max_length=500)
    learning_rate: Rate = 0.05
    momentum: Momentum = 0.01
    hidden: Units = 10
    initial_range: Range = 1.0
    target_mse: float = Field(default=0.03, ge=0, le=1)
    max_steps: int = Field(default=500, ge=1, le=5000)  # epochs, or generations

    def plan(self) -> Plan:
        shared = self.model_dump(include={"seed", "dataset", "initial_range", "target_mse"})
        shared["hidden"] = (self.hidden,)
        descent = shared | self.model_dump(include={"learning_rate", "momentum"})
        descent["max_epochs"] = self.max_steps
        if self.vary == "method":
            specs = (
                BackpropSpec(**descent),
                NeuroevolutionSpec(**shared, max_generations=self.max_steps),
            )
            configurations = [Configuration({"kind": spec.kind}, spec) for spec in specs]
        else:
            changes: list[dict[str, Any]] = [{self.vary: value} for value in self._values()]
            configurations = [Configuration(c, BackpropSpec(**descent | c)) for c in changes]
        return Plan([Series("study", configurations, curves=3)], self.runs)

    def run(self, datasets: Datasets, watch: Watcher) -> Result:
        def timed(spec: Spec) -> Result:
            with Stopwatch() as stopwatch:
                result = spec.run(datasets, unwatched)
            return replace(result, summary=result.summary | {"seconds": stopwatch.seconds})

        plan, outcomes = self.plan(), []
        for done, trial in enumerate(plan.trials):
            if not watch(done, len(plan.trials)):
                return Result(Status.STOPPED, {"steps": done})
            outcomes.append(outcome_of(trial, timed(plan.spec_of(trial))))
        found = report(Results(plan, outcomes))
        return Result(Status.CONVERGED, {"steps": len(outcomes)} | _summary(found), scene=found)

    def cost(self, datasets: Datasets) -> float:
        return sum(self.plan().costs(datasets))

    def _values(self) -> list[Any]:
        lists: dict[str, list[Any]] = {
            "learning_rate": list(self.learning_rates),
            "momentum": list(self.momenta),
            "hidden": [[units] for units in self.hidden_sizes],
            "initial_range": list(self.initial_ranges),
        }
        values = lists[self.vary]
        if any(values.count(value) > 1 for value in values):
            raise Refusal("Two of the values to compare are the same. Change one of them.")
        return values


def _summary(found: dict[str, Any]) -> dict[str, float | None]:
    """What a lesson's goal can ask about."""
    configurations, test = found["configurations"], found["series"][0]["test"]
    shares = [each["share_converged"]["value"] for each in configurations]
    work = [each["evaluations_mean"] for each in configurations]
    return {
        "configurations": len(configurations),
        "runs": found["runs"],
        "p_value": test and test["p"],
        "censored": sum(each["runs"] - each["converged"] for each in configurations),
        "least_converged": min(shares),
        "most_converged": max(shares),
        "work_ratio": max(work) / min(work),
    }
