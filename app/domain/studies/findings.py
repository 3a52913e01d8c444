"""The rule by which each reported finding is judged. `reference.yaml` puts them into words."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from math import inf
from typing import Any

import numpy as np

from app.domain import statistics
from app.domain.statistics import LEVEL, Estimate, Numbers
from app.domain.studies.batch import Batch, Results, little_difference, races
from app.domain.studies.plan import Series
from app.domain.studies.report import across_splits

REBOUND = 0.1
SELDOM = 0.5
FAR_BETTER = 1.5

Values = dict[str, Any]


@dataclass(frozen=True)
class Measure:
    what: str
    of: Sequence[Values | int]
    estimate: Estimate | None  # None where a clock was too coarse to time the runs
    p: float | None = None


Judgement = tuple[bool | None, list[Measure]]


class Evidence:
    """The batches of one series."""

    def __init__(self, results: Results, series: Series) -> None:
        self.results, self.series = results, series
        self.all = results.batches(series)

    def where(self, **values: Any) -> list[Batch]:
        return [batch for batch in self.all if batch.has(**values)]

    def pairs(self, quick: Values, slow: Values) -> list[tuple[Batch, Batch]]:
        """Matched on every other field."""
        return list(zip(self.where(**quick), self.where(**slow), strict=True))

    def by_seed(self, column: str, values: Values) -> Numbers:
        """Configurations share their seeds, so each seed gives one observation of a group."""
        means: Numbers = np.mean([getattr(b, column) for b in self.where(**values)], axis=0)
        return means


def _values(batch: Batch) -> Values:
    return dict(batch.configuration.values)


def _times(first: Batch, second: Batch, p: float | None = None) -> Measure:
    ratio = statistics.ratio(first.seconds, second.seconds)
    return Measure("time", [_values(first), _values(second)], ratio, p)


def sooner(pairs: Sequence[tuple[Batch, Batch]]) -> Judgement:
    """The first of every pair converges sooner. The measure is of the pair that fits worst."""
    run = races(pairs)
    wins = [race.first_wins for race in run]
    worst = max(
        range(len(pairs)),
        key=lambda i: (
            (True, None, False).index(wins[i]),
            pairs[i][0].seconds.sum() / max(pairs[i][1].seconds.sum(), 1e-9),
        ),
    )
    return wins[worst], [_times(*pairs[worst], run[worst].p)]


def best(evidence: Evidence, **values: Any) -> Judgement:
    """It beats each configuration that differs from it in these fields alone."""
    pairs = []
    for claimed in evidence.where(**values):
        rest = {field: value for field, value in _values(claimed).items() if field not in values}
        pairs += [(claimed, rival) for rival in evidence.where(**rest) if rival is not claimed]
    return sooner(pairs)


def alike(evidence: Evidence) -> Judgement:
    ranked = sorted(evidence.all, key=lambda batch: batch.seconds.mean())
    verdict = little_difference(evidence.all, evidence.results.plan.margin)
    return verdict, [_times(ranked[-1], ranked[0])]


def converge_under(batches: Sequence[Batch], most: float) -> Judgement:
    verdict = statistics.all_within(lambda lv: [b.share_converged(lv) for b in batches], most=most)
    top = _converged_most(batches)
    return verdict, [Measure("converged", [_values(top)], top.share_converged())]


def _converged_most(batches: Iterable[Batch]) -> Batch:
    return max(batches, key=lambda batch: batch.converged.sum())


def rebound(errors: Sequence[float]) -> float:
    """The most that an error climbs above its lowest so far, as a share of that."""
    lowest = np.maximum(np.minimum.accumulate(errors), 1e-8)
    return max(float((errors / lowest).max()) - 1, 0.0)


def rebounds(batches: Sequence[Batch], least: float = -inf, most: float = inf) -> Judgement:
    samples = [[rebound(errors) for _, errors in batch.curves.values()] for batch in batches]
    verdict = statistics.all_within(
        lambda level: [statistics.mean(sample, level) for sample in samples], least, most
    )
    means = np.mean(samples, axis=1)
    worst = int(means.argmax() if most < inf else means.argmin())
    return verdict, [Measure("rebound", [_values(batches[worst])], statistics.mean(samples[worst]))]


def slower(evidence: Evidence, slow: Values, others: Sequence[Values], by: float) -> Judgement:
    def ratios(level: float) -> list[Estimate | None]:
        times = evidence.by_seed("seconds", slow)
        return [statistics.ratio(times, evidence.by_seed("seconds", o), level) for o in others]

    measures = [Measure("time", [slow, o], r) for o, r in zip(others, ratios(LEVEL), strict=True)]
    verdict = statistics.all_within(lambda lv: [r or Estimate(1) for r in ratios(lv)], least=by)
    return verdict, measures


def converges_most(evidence: Evidence, claimed: Values, others: Sequence[Values]) -> Judgement:
    def leads(level: float) -> list[Estimate]:
        shares = evidence.by_seed("converged", claimed)
        return [statistics.mean(shares - evidence.by_seed("converged", o), level) for o in others]

    found = zip(others, leads(LEVEL), strict=True)
    measures = [Measure("converged_lead", [claimed, other], lead) for other, lead in found]
    return statistics.all_within(leads, least=0), measures


def less_sensitive(genetic: Evidence, backprop: Evidence) -> Judgement:
    """Resamples seeds, since the slowest and fastest ranges are themselves chosen by the data."""
    groups = backprop.all, genetic.where(start="random")
    times = np.array([[batch.seconds for batch in group] for group in groups]).transpose(2, 0, 1)

    def spreads(rows: Numbers) -> Numbers:
        means = np.maximum(rows.mean(axis=0), 1e-9)
        found: Numbers = means.max(axis=1) / means.min(axis=1)
        return found

    both = zip(("backprop", "neuroevolution"), spreads(times).tolist(), strict=True)
    measures = [Measure("spread", [{"kind": kind}], Estimate(value)) for kind, value in both]
    ratio = statistics.bootstrap(lambda rows: float(np.divide(*spreads(rows)[::-1])), times)
    return ratio.within(most=1), [*measures, Measure("sensitivity", [], ratio)]


def genetic_time(evidence: Evidence, least: float, most: float) -> Judgement:
    backprop, genetic = evidence.all
    time = _times(genetic, backprop)
    work = statistics.ratio(genetic.column("evaluations"), backprop.column("evaluations"))
    verdict = time.estimate.within(least, most) if time.estimate else None
    return verdict, [time, Measure("work", time.of, work)]


def hits_lead(evidence: Evidence, least: float, most: float) -> Judgement:
    hits = [batch.column("validation_hits") for batch in evidence.all]
    if not all(map(len, hits)):
        return None, []
    lead = statistics.difference(hits[0], hits[1])
    measures = [Measure("hits_lead", list(map(_values, evidence.all)), lead)]
    if splits := across_splits(evidence.results, evidence.series):
        leads = [backprop - genetic for backprop, genetic in splits["validation_hits"]["each"]]
        measures.append(Measure("hits_lead_across", [len(leads)], statistics.mean(leads)))
    return lead.within(least, most), measures


def _range(value: float) -> Values:
    return {"initial_range": value}


def _schedules(*names: str) -> list[Values]:
    return [{"mutation_schedule": name} for name in names]


# Each finding, with the series that it needs (its own first) and its rule.
RULES: dict[str, tuple[list[str], Callable[..., Judgement]]] = {
    "best-rates": (["rates"], lambda e: best(e, learning_rate=0.05, momentum=0.01)),
    "low-rates-slow": (
        ["rates"],
        lambda e: sooner(e.pairs({"learning_rate": 0.05}, {"learning_rate": 0.01})),
    ),
    "low-rates-stable": (["rates"], lambda e: rebounds(e.where(learning_rate=0.01), most=REBOUND)),
    "high-rate-oscillates": (["rates"], lambda e: rebounds(e.where(learning_rate=0.25), REBOUND)),
    "high-rate-fails": (["rates"], lambda e: converge_under(e.where(learning_rate=0.25), SELDOM)),
    "best-backprop-start": (["backprop-start"], lambda e: best(e, initial_range=1)),
    "small-start-slow": (
        ["backprop-start"],
        lambda e: sooner(e.pairs(_range(1), _range(0.01)) + e.pairs(_range(1), _range(0.1))),
    ),
    "large-start-fails": (
        ["backprop-start"],
        lambda e: converge_under(e.where(initial_range=5), SELDOM),
    ),
    "best-selection": (["selection"], lambda e: best(e, selection="tournament")),
    "selections-alike": (["selection"], alike),
    "best-crossover": (["crossover"], lambda e: best(e, crossover="uniform")),
    "crossovers-alike": (["crossover"], alike),
    "numeric-far-better": (
        ["mutation"],
        lambda e: slower(e, {"mutation": "binary"}, [{"mutation": "numeric"}], FAR_BETTER),
    ),
    "constant-converges-most": (
        ["mutation"],
        lambda e: converges_most(e, _schedules("constant")[0], _schedules("rising", "falling")),
    ),
    "rising-fastest": (
        ["mutation"],
        lambda e: best(
            e, mutation="numeric", mutation_schedule="rising", mutation_rates=[0.02, 0.04]
        ),
    ),
    "falling-poor": (
        ["mutation"],
        lambda e: slower(e, _schedules("falling")[0], _schedules("constant", "rising"), 1),
    ),
    "binary-under-90": (
        ["mutation"],
        lambda e: converge_under([_converged_most(e.where(mutation="binary"))], 0.9),
    ),
    "best-ga-start": (["ga-start"], lambda e: best(e, initial_range=1)),
    "large-ga-start-poor": (["ga-start"], lambda e: sooner(e.pairs(_range(1), _range(5)))),
    "ga-less-sensitive": (["ga-start", "backprop-start"], less_sensitive),
    "ga-faster": (["comparison"], lambda e: genetic_time(e, 0.5, 0.7)),
    "backprop-more-hits": (["comparison"], lambda e: hits_lead(e, 0, 0.01)),
}
