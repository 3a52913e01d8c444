"""One function approximated three ways: by a genetic algorithm, by backpropagation, and by both.

The spec describes the hybrid. The other two share its settings, its seed and its budget of network
evaluations, so the GA starts from the hybrid's population and backpropagation from the first
individual drawn for it.
"""

import time
from bisect import bisect_right
from dataclasses import replace
from typing import Annotated, Any, Literal, TypeVar

import numpy as np
from pydantic import Field

from app.domain.experiments import plane
from app.domain.experiments.backprop import BackpropSpec
from app.domain.experiments.breeding import Chance, Generations
from app.domain.experiments.hybrid import HybridSpec, TwoStageSpec
from app.domain.experiments.networks import NetworkSpec
from app.domain.experiments.neuroevolution import NeuroevolutionSpec
from app.domain.experiments.packing import packed
from app.domain.experiments.spec import Datasets, Result
from app.engine.dataset import Dataset
from app.engine.genetic.mutation import Schedule
from app.engine.network import Network
from app.engine.training import Status, Watcher
from app.refusal import Refusal

S = TypeVar("S", bound=NetworkSpec)
MOMENTS = 40  # at which the three are compared
TICKS = 1000  # of progress, for each run


class ApproximationSpec(TwoStageSpec):
    kind: Literal["approximation"] = "approximation"
    dataset: str = Field(default="sine", min_length=1, max_length=500)
    hidden: tuple[Annotated[int, Field(ge=1, le=256)], ...] = Field(default=(5,), max_length=6)
    activation: Literal["sigmoid", "tanh", "identity"] = "tanh"
    initial_range: float = Field(default=5.0, ge=0, le=100)
    train_fraction: float = Field(default=1.0, gt=0, le=1)
    target_mse: float = Field(default=0.001, ge=0, le=1)
    population: int = Field(default=12, ge=2, le=200)
    max_generations: Generations = 50
    # At a constant rate, the hybrid's first stage is the very run that the GA alone goes on with.
    mutation_schedule: Schedule = "constant"
    mutation_rates: tuple[Chance, Chance] = (0.1, 0.1)
    elite: int = Field(default=1, ge=0)

    def network(self, data: Dataset) -> Network:
        extent = plane.extent(data)
        if extent is None or len(extent) != 1 or not data.target or data.target.categories:
            raise Refusal(
                "“%(name)s” is not a function of one variable. "
                "Choose a data set with one numeric input and a number to predict.",
                name=self.dataset,
            )
        return super().network(data)

    @property
    def budget(self) -> int:
        """The passes over the training rows that the hybrid makes if it uses all its steps."""
        return self.passes(self.max_generations, self.max_epochs)

    @property
    def methods(self) -> dict[str, NetworkSpec]:
        return {
            "genetic": self._as(
                NeuroevolutionSpec, max_generations=self.budget // self.population - self.draws
            ),
            "backprop": self._as(BackpropSpec, max_epochs=(self.budget - 1) // 2),
            "hybrid": self._as(HybridSpec),
        }

    def run(self, datasets: Datasets, watch: Watcher) -> Result:
        data = datasets(self.dataset)
        self.network(data)
        results: dict[str, Result] = {}
        summary: dict[str, float | None] = {}
        stopped = False
        for number, (name, method) in enumerate(self.methods.items()):
            results[name] = result = method.run(lambda _: data, _part(watch, 2 * number))
            # Making the pictures takes about as long as training, so a bare repeat is timed.
            bare, since = method.model_copy(update={"snapshots": 0}), time.thread_time()
            repeat = bare.run(lambda _: data, _part(watch, 2 * number + 1))
            seconds = time.thread_time() - since
            cut_short = Status.STOPPED in (result.status, repeat.status)
            stopped |= cut_short
            summary |= {
                f"{name}_mse": result.summary["train_mse"],
                f"{name}_evaluations": result.summary["evaluations"],
                f"{name}_seconds": None if cut_short else seconds,
            }
        hybrid = results["hybrid"]
        status = Status.STOPPED if stopped else hybrid.status
        outcome = Result(status, hybrid.summary | summary, model=hybrid.model)
        return self._with_pictures(outcome, results) if self.snapshots else outcome

    def cost(self, datasets: Datasets) -> float:
        self.network(datasets(self.dataset))
        return 2 * sum(method.cost(datasets) for method in self.methods.values())

    def _as(self, kind: type[S], **limits: int) -> S:
        shared = set(kind.model_fields) - {"kind"}
        return kind.model_validate(self.model_dump(include=shared)).model_copy(update=limits)

    def _with_pictures(self, outcome: Result, results: dict[str, Result]) -> Result:
        """The three share one axis, so here a `step` is a number of network evaluations."""
        tracks = {name: self._track(name, result) for name, result in results.items()}
        first = max(track["evaluations"][0] for track in tracks.values())
        last = max(track["evaluations"][-1] for track in tracks.values())
        moments = np.unique(np.linspace(first, last, MOMENTS).round()).astype(int).tolist()
        frames: list[dict[str, Any]] = [
            {"step": moment}
            | {name: bisect_right(tracks[name]["evaluations"], moment) - 1 for name in tracks}
            for moment in moments
        ]
        frames.insert(0, {"step": 0} | dict.fromkeys(tracks, 0))
        curves = {"step": [frame["step"] for frame in frames]} | {
            f"{name}_mse": [track["mse"][frame[name]] for frame in frames]
            for name, track in tracks.items()
        }
        scene = results["hybrid"].scene | {"methods": tracks}
        return replace(outcome, curves=curves, frames=frames, scene=scene)

    def _track(self, name: str, result: Result) -> dict[str, Any]:
        steps = [frame["step"] for frame in result.frames]
        if name == "backprop":
            passes = [1 + 2 * epochs for epochs in steps]
        else:
            bred = int(result.summary.get("generations", steps[-1]) or 0)
            passes = [self.passes(min(step, bred), max(step - bred, 0)) for step in steps]
        return {
            "status": result.status.value,
            "steps": steps,
            "evaluations": [count * result.scene["rows"]["train"] for count in passes],
            "mse": result.curves["train_mse"],
            "curves": [packed(frame["curve"]) for frame in result.frames],
        }


def _part(watch: Watcher, number: int) -> Watcher:
    """Reports one of the six runs as its share of the whole."""
    return lambda done, total: watch(number * TICKS + TICKS * done // total, 6 * TICKS)
