"""What a study measured, as plain JSON for its tables, tests and charts."""

from collections.abc import Sequence
from dataclasses import asdict
from itertools import combinations, islice
from typing import Any

import numpy as np

from app.domain import statistics
from app.domain.statistics import Numbers
from app.domain.studies import wording
from app.domain.studies.batch import Batch, Results, little_difference, races
from app.domain.studies.plan import Series
from app.engine.training import Status

Json = dict[str, Any]

MOMENTS = 48
EARLIEST = 0.02  # of a configuration's time: a logarithm cannot start at 0
MOST_LINES = 6  # in one chart
HEADLINES = ("seconds", "evaluations", "steps", "train_hits", "validation_hits")


def report(results: Results) -> Json:
    plan = results.plan
    configurations, series = [], []
    for each in plan.series:
        batches = results.batches(each)
        configurations += [_configuration(each, batch) for batch in batches]
        series.append(
            {
                "name": each.name,
                "varies": list({field: 0 for b in batches for field in b.configuration.values}),
                "fixed": _fixed(each),
                "test": _test(batches, plan.margin),
                "splits": across_splits(results, each),
            }
        )
    seconds = sum(outcome["summary"].get("seconds") or 0 for outcome in results.outcomes.values())
    totals = {"runs": plan.runs, "margin": plan.margin, "seconds": seconds}
    return totals | {"series": series, "configurations": configurations}


def _configuration(series: Series, batch: Batch) -> Json:
    spec, values = batch.configuration.spec, batch.configuration.values
    shown = values or {"kind": spec.kind}
    figures = dict.fromkeys(name for run in batch.runs.values() for name in run["summary"])
    samples = {name: statistics.describe(x) for name in figures if len(x := batch.column(name))}
    runs: list[Json] = [
        {"seed": seed, "status": run["status"]} | run["summary"] for seed, run in batch.runs.items()
    ]
    converged = [run for run in runs if run["status"] == Status.CONVERGED]
    scored = [run for run in runs if run.get("validation_hits") is not None]
    return {
        "series": series.name,
        "name": wording.name(shown),
        "label": wording.label(shown),
        "values": dict(values),
        "kind": spec.kind,
        "runs": len(runs),
        "converged": len(converged),
        "diverged": int(batch.diverged.sum()),
        "share_converged": asdict(batch.share_converged()),
        "seconds_sd": samples["seconds"].deviation,
        **{f"{n}_mean": samples[n].mean.value if n in samples else None for n in HEADLINES},
        "figures": {name: asdict(sample) for name, sample in samples.items()},
        "fastest": min(converged, key=lambda run: run["seconds"], default=None),
        "most_hits": max(scored, key=lambda run: run["validation_hits"], default=None),
        "error": _mean_error(batch),
        "chart": wording.label(dict(islice(values.items(), _charted_together(series), None))),
        "each": runs,
    }


def _fixed(series: Series) -> Json:
    """The settings that no configuration changes."""
    specs = [each.spec.model_dump(mode="json") for each in series.configurations]
    varied = {field for each in series.configurations for field in each.values}
    fields = {field: value for spec in specs for field, value in spec.items()}
    return {
        field: value
        for field, value in fields.items()
        if field not in {*varied, "snapshots"} and all(s.get(field, value) == value for s in specs)
    }


def _charted_together(series: Series) -> int:
    """How many of the varied fields change within one chart of errors. The rest choose a chart."""
    rows = [list(map(str, each.values.values())) for each in series.configurations]
    counts = range(max(map(len, rows)), 1, -1)
    return next((n for n in counts if len({tuple(row[:n]) for row in rows}) <= MOST_LINES), 1)


def _mean_error(batch: Batch) -> Json | None:
    """A replay gives the error at each step, and the timed run what a step took.

    A run that has ended keeps its last error.
    """
    timed = []
    for seed, (steps, errors) in batch.curves.items():
        seconds = batch.runs[seed]["summary"]["seconds"]
        if seconds and steps[-1] and batch.runs[seed]["status"] != Status.DIVERGED:
            timed.append((np.array(steps) * seconds / steps[-1], errors))
    if not timed:
        return None
    end = max(times[-1] for times, _ in timed)

    def mean_at(moments: Numbers) -> Numbers:
        return np.asarray(np.mean([np.interp(moments, *curve) for curve in timed], axis=0))

    # The error falls fastest at first, so it is drawn finely there. The fit weighs time evenly.
    drawn = np.append(0, np.geomspace(EARLIEST * end, end, MOMENTS))
    fitted = np.linspace(EARLIEST * end, end, MOMENTS)
    return {
        "runs": len(timed),
        "seconds": drawn.tolist(),
        "mse": mean_at(drawn).tolist(),
        "trend": list(statistics.logarithmic_trend(fitted, mean_at(fitted))),
    }


def _test(batches: Sequence[Batch], margin: float) -> Json | None:
    """The log-rank test of all at once, then the leader against each of the others."""
    if len(batches) < 2 or not any(batch.converged.any() for batch in batches):
        return None
    overall = statistics.log_rank([batch.waits for batch in batches])
    pace = np.divide(overall.observed, np.maximum(overall.expected, 1e-12))
    leader = int(pace.argmax())
    # The data chose the leader, so the correction counts every pair that could have been shown.
    pairs = list(combinations([leader, *(i for i in range(len(batches)) if i != leader)], 2))
    run = races([(batches[first], batches[second]) for first, second in pairs])
    rivals = []
    for (first, rival), race in zip(pairs, run, strict=True):
        if first == leader:
            both = batches[rival], batches[leader]
            rivals.append(
                {"configuration": rival, "p": race.p, "slower": race.first_wins}
                | {"little_difference": little_difference(both, margin)}
                | {f"{name}_ratio": _ratio(*both, name) for name in ("seconds", "evaluations")}
            )
    # With many small batches the test of all at once finds too much, so some pair must agree.
    p = max(overall.p, min(race.p for race in run))
    return {
        "p": p,
        "differ": p < statistics.ALPHA,
        "censored": int(sum(len(batch.runs) - batch.converged.sum() for batch in batches)),
        "leader": leader,
        "rivals": rivals,
    }


def _ratio(first: Batch, second: Batch, name: str) -> Json | None:
    a, b = first.column(name), second.column(name)
    estimate = statistics.ratio(a, b) if len(a) and len(b) else None
    return asdict(estimate) if estimate else None


def across_splits(results: Results, series: Series) -> Json | None:
    """Runs on one split share its luck, so here each split counts as one observation."""
    if series.splits < 2:
        return None
    splits = [results.batches(series, split) for split in range(series.splits)]
    found: Json = {"count": series.splits}
    for name in ("seconds", "validation_hits"):
        if all(len(batch.column(name)) for batch in splits[0]):
            means = np.array([[batch.column(name).mean() for batch in each] for each in splits])
            found[name] = {
                "each": means.tolist(),
                "mean": [asdict(statistics.mean(column)) for column in means.T],
                "less_first": [asdict(statistics.mean(column - means.T[0])) for column in means.T],
            }
    return found
