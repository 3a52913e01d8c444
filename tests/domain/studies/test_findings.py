"""Verdicts on invented runs: of a world as the report tells it, and of worlds that differ."""

from pathlib import Path

import numpy as np
import pytest

from app.domain.datasets.bundled import bundled_dataset
from app.domain.datasets.reading import read_dataset
from app.domain.studies.batch import Results
from app.domain.studies.findings import rebound
from app.domain.studies.reference import findings, reference_study, why_no_verdict

AUSTRALIAN = Path(__file__).parents[4] / "shared" / "data" / "australian.dat"


def as_reported(spec):
    """Mean seconds, share converged, validation hits and rebound."""
    if spec.train_fraction == 0.8:
        return (1, 1, 0.855, 0) if spec.kind == "backprop" else (0.6, 1, 0.85, 0)
    if spec.kind == "backprop":
        seconds = 1 if (spec.learning_rate, spec.momentum) == (0.05, 0.01) else 1.5
        seconds *= (3 if spec.learning_rate == 0.01 else 1) * (1 if spec.initial_range == 1 else 4)
        wild = spec.learning_rate == 0.25
        return seconds, 0.1 if wild or spec.initial_range == 5 else 1, 0.85, 0.5 * wild
    usual = {"selection": "tournament", "crossover": "uniform", "initial_range": 1}
    usual |= {"mutation_schedule": "rising", "mutation_rates": (0.02, 0.04)}
    seconds = 1 if usual.items() <= vars(spec).items() else 1.12
    seconds *= 2 if spec.mutation_schedule == "falling" else 1
    if spec.mutation == "binary":
        return 3 * seconds, 0.7 if spec.mutation_schedule == "constant" else 0.3, 0.85, 0
    return seconds, 1, 0.85, 0


def reversed_world(spec):
    seconds, _, hits, climb = as_reported(spec)
    if spec.kind == "backprop" and spec.train_fraction < 0.8:
        return seconds**-0.2, 1, hits, 0.5 - climb
    dropped = getattr(spec, "mutation_schedule", "") == "constant"
    return seconds**-6, 0.6 if dropped else 1, 1.7 - hits, climb


def judged(world, runs=50, noise=0.05, no_verdict=None, only=()):
    study, rng = reference_study(runs=runs), np.random.default_rng(0)
    plan = (study.only(*only) if only else study).plan()
    truths = list(map(world, plan.specs))
    outcomes = []
    for trial in plan.trials:
        seconds, converged, hits, climb = truths[trial.spec]
        summary = {"seconds": seconds * rng.lognormal(0, noise), "evaluations": seconds}
        summary["validation_hits"] = rng.normal(hits, noise / 20)
        status = "converged" if trial.run < converged * runs else "out_of_steps"
        curve = [[0, 1, 2], [1, 0.5, 0.5 * (1 + climb)]]
        outcomes.append({"trial": trial, "status": status, "summary": summary, "curve": curve})
    found = findings(Results(plan, outcomes), no_verdict)["findings"]
    return {finding["key"]: finding for finding in found}


def others_than(verdict, found):
    assert len(found) == 22
    return {key: each["verdict"] for key, each in found.items() if each["verdict"] != verdict}


def test_every_finding_holds_in_the_world_that_the_report_describes():
    found = judged(as_reported)
    assert others_than("holds", found) == {}
    time, work = found["ga-faster"]["measured"]
    assert time["estimate"]["value"] == pytest.approx(0.6, abs=0.02)
    assert work["text"]["es"] == "lo mismo en evaluaciones: 0,6 [0,6; 0,6]"


def test_none_holds_in_the_opposite_world():
    assert others_than("does_not_hold", judged(reversed_world)) == {}


def test_where_nothing_differs_no_best_is_confirmed_or_refuted():
    found = judged(lambda spec: (1, 1, 0.85, 0), noise=0.1)
    assert {each["verdict"] for key, each in found.items() if key.startswith("best")} == {"unclear"}
    assert found["selections-alike"]["verdict"] == "holds"


def test_noise_is_not_taken_for_little_difference():
    found = judged(lambda spec: (1, 1, 0.85, 0), noise=1, only=["selection"])
    assert found["selections-alike"]["verdict"] == "unclear"


def test_without_a_right_to_a_verdict_the_findings_are_still_measured():
    found = judged(as_reported, runs=3, no_verdict="fewer_runs", only=["ga-start"])
    assert list(found) == ["best-ga-start", "large-ga-start-poor"]  # the third needs two series
    assert all(each["verdict"] is None and each["measured"] for each in found.values())


def test_other_data_get_no_verdict_whatever_they_are_called():
    assert why_no_verdict(reference_study(), lambda _: bundled_dataset("votes")) == "other_data"


@pytest.mark.skipif(not AUSTRALIAN.exists(), reason="needs the Australian credit data")
@pytest.mark.parametrize(("runs", "reason"), [(49, "fewer_runs"), (50, None)])
def test_the_australian_data_get_verdicts_from_fifty_runs(runs, reason):
    data = read_dataset(AUSTRALIAN.read_bytes()).dataset
    assert why_no_verdict(reference_study("copy.dat", runs), lambda _: data) == reason


def test_a_rebound_is_measured_from_the_lowest_error_so_far():
    assert (rebound([0.4, 0.2, 0.3, 0.1, 0.12]), rebound([3, 2, 1])) == pytest.approx((0.5, 0))
