"""The runs that a study needs, and what each one leaves behind."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple, TypedDict

from app.domain.experiments.networks import NetworkSpec
from app.domain.experiments.spec import Datasets, Result, Spec

MARGIN = 0.25  # mean times within this share of each other make little difference
CURVES = 5
CURVE_POINTS = 60
PIECE_SECONDS = 0.8  # estimated, for runs that use all their steps
SEEDS = 2**32


@dataclass(frozen=True)
class Configuration:
    values: Mapping[str, Any]  # of the fields that its series varies
    spec: Spec


@dataclass(frozen=True)
class Series:
    name: str
    configurations: Sequence[Configuration]
    splits: int = 1
    curves: int = CURVES  # how many runs of each configuration are replayed for their error curve


class Trial(NamedTuple):
    spec: int  # its place in `Plan.specs`
    split: int
    run: int
    replay: bool = False  # the same run again, untimed, so that recording it costs the run nothing


class Outcome(TypedDict):
    """Plain JSON."""

    trial: list[int]
    status: str
    summary: dict[str, float | None]
    curve: list[list[float]]  # a replay's steps, then its training errors


@dataclass(frozen=True)
class Plan:
    series: Sequence[Series]
    runs: int
    margin: float = MARGIN

    @cached_property
    def specs(self) -> list[Spec]:
        """A configuration that several series share is run once."""
        specs = (each.spec for series in self.series for each in series.configurations)
        return list({spec.model_dump_json(): spec for spec in specs}.values())

    def place_of(self, configuration: Configuration) -> int:
        return [vars(spec) for spec in self.specs].index(vars(configuration.spec))

    @cached_property
    def trials(self) -> list[Trial]:
        """Configurations take turns, so that other load on the machine falls on all alike."""
        wanted: set[Trial] = set()
        for series in self.series:
            for configuration in series.configurations:
                spec = self.place_of(configuration)
                for split in range(series.splits):
                    wanted.update(Trial(spec, split, run) for run in range(self.runs))
                if isinstance(configuration.spec, NetworkSpec):
                    replays = range(min(series.curves, self.runs))
                    wanted.update(Trial(spec, 0, run, replay=True) for run in replays)
        return sorted(wanted, key=lambda trial: (trial.split, trial.run, trial.spec, trial.replay))

    def seed_of(self, trial: Trial) -> int:
        """The same in every configuration and on every split."""
        return (self.specs[trial.spec].seed + trial.run) % SEEDS

    def spec_of(self, trial: Trial) -> Spec:
        spec = self.specs[trial.spec]
        changes = {"seed": self.seed_of(trial)}
        if "snapshots" in type(spec).model_fields:
            changes["snapshots"] = CURVE_POINTS if trial.replay else 0
        if isinstance(spec, NetworkSpec):
            first = spec.seed if spec.split_seed is None else spec.split_seed
            changes["split_seed"] = (first + trial.split) % SEEDS
        return spec.model_copy(update=changes)

    def costs(self, datasets: Datasets) -> list[float]:
        """Each trial's estimated CPU seconds, if it uses all its steps."""
        sorts = {(trial.spec, trial.replay): trial for trial in self.trials}
        costs = {sort: self.spec_of(trial).cost(datasets) for sort, trial in sorts.items()}
        return [costs[trial.spec, trial.replay] for trial in self.trials]

    def pieces(self, datasets: Datasets) -> Iterator[tuple[list[Trial], float]]:
        """Short batches of trials, each with its cost. A long run is a piece by itself."""
        piece: list[Trial] = []
        seconds = 0.0
        for trial, cost in zip(self.trials, self.costs(datasets), strict=True):
            if piece and seconds + cost > PIECE_SECONDS:
                yield piece, seconds
                piece, seconds = [], 0.0
            piece.append(trial)
            seconds += cost
        yield piece, seconds


def outcome_of(trial: Trial, result: Result) -> Outcome:
    """The result's summary must have the run's CPU time, as `seconds`."""
    curve = [result.curves["step"], result.curves["train_mse"]] if trial.replay else []
    summary = {} if trial.replay else result.summary
    return Outcome(trial=list(trial), status=result.status.value, summary=summary, curve=curve)
