"""The runs of one configuration on one split, and how two such batches compare."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations
from typing import Any

import numpy as np

from app.domain import statistics
from app.domain.statistics import LEVEL, Estimate, Numbers
from app.domain.studies.plan import Configuration, Outcome, Plan, Series, Trial
from app.engine.training import Status


@dataclass(frozen=True)
class Batch:
    configuration: Configuration
    runs: Mapping[int, Outcome]  # by seed
    curves: Mapping[int, list[list[float]]]  # of those that were replayed

    def column(self, name: str) -> Numbers:
        """A figure of each run that has it."""
        values = (run["summary"].get(name) for run in self.runs.values())
        return np.array([value for value in values if value is not None], dtype=np.float64)

    @cached_property
    def seconds(self) -> Numbers:
        return self.column("seconds")

    @cached_property
    def converged(self) -> Numbers:
        return self._ended(Status.CONVERGED)

    @cached_property
    def diverged(self) -> Numbers:
        return self._ended(Status.DIVERGED)

    @property
    def cut_short(self) -> bool:
        return bool(self.converged.mean() < 0.5 or self.diverged.any())

    def share_converged(self, level: float = LEVEL) -> Estimate:
        return statistics.share(int(self.converged.sum()), len(self.runs), level)

    @cached_property
    def waits(self) -> tuple[Numbers, Numbers]:
        """For the log-rank test. A diverged run ends early, but no wait would see it converge."""
        return np.where(self.diverged, np.inf, self.seconds), self.converged

    def has(self, **values: Any) -> bool:
        return values.items() <= self.configuration.values.items()

    def _ended(self, status: Status) -> Numbers:
        return np.array([run["status"] == status for run in self.runs.values()], dtype=np.float64)


class Results:
    """A study's outcomes, which may come in any order, sorted into batches."""

    def __init__(self, plan: Plan, outcomes: Iterable[Outcome]) -> None:
        self.plan = plan
        self.outcomes = {tuple(outcome["trial"]): outcome for outcome in outcomes}

    def batches(self, series: Series, split: int = 0) -> list[Batch]:
        return [self._batch(series, each, split) for each in series.configurations]

    def _batch(self, series: Series, configuration: Configuration, split: int) -> Batch:
        spec = self.plan.place_of(configuration)
        runs, curves = {}, {}
        for run in range(self.plan.runs):
            trial = Trial(spec, split, run)
            seed = self.plan.seed_of(trial)
            runs[seed] = self.outcomes[trial]
            if run < series.curves and (replay := self.outcomes.get(trial._replace(replay=True))):
                curves[seed] = replay["curve"]
        return Batch(configuration, runs, curves)


@dataclass(frozen=True)
class Race:
    """Which of two batches converges sooner, by the log-rank test."""

    first_leads: bool
    p: float  # adjusted for the other races of its family

    @property
    def first_wins(self) -> bool | None:
        return self.first_leads if self.p < statistics.ALPHA else None


def races(pairs: Sequence[tuple[Batch, Batch]]) -> list[Race]:
    tests = [statistics.log_rank([first.waits, second.waits]) for first, second in pairs]
    adjusted = statistics.holm([test.p for test in tests])
    return [Race(t.observed[0] > t.expected[0], p) for t, p in zip(tests, adjusted, strict=True)]


def little_difference(batches: Sequence[Batch], margin: float) -> bool | None:
    """Whether no mean time exceeds another by the margin."""
    pairs = list(combinations(batches, 2))
    return statistics.all_within(
        lambda level: [_time_ratio(*pair, level) for pair in pairs], 1 / (1 + margin), 1 + margin
    )


def _time_ratio(first: Batch, second: Batch, level: float) -> Estimate:
    """Where runs were cut short, their mean time is only a lower bound."""
    ratio = statistics.ratio(first.seconds, second.seconds, level) or Estimate(1)
    low, high = 0 if second.cut_short else ratio.low, np.inf if first.cut_short else ratio.high
    return Estimate(ratio.value, low, high)
