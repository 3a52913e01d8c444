import json
from pathlib import Path

import numpy as np
import pytest

from app.domain.content.blocks import Condition, Goal
from app.domain.datasets.bundled import bundled_dataset
from app.domain.experiments.kinds import parse_spec, run_experiment
from app.domain.goals import meets
from app.domain.studies import wording
from app.domain.studies.batch import Results
from app.domain.studies.design import parse_study
from app.domain.studies.plan import Trial, outcome_of
from app.domain.studies.reference import reference_study
from app.domain.studies.report import report
from app.refusal import Refusal

EXAMPLES = sorted((Path(__file__).parents[3] / "examples" / "studies").glob("*.json"))
IRIS = {"kind": "backprop", "dataset": "iris"}


def performed(study):
    plan = parse_study(study).plan()
    runs = [(trial, run_experiment(plan.spec_of(trial), bundled_dataset)) for trial in plan.trials]
    return Results(plan, [outcome_of(*run) for run in runs])


def invented(**batches):
    """The report of runs given as (seconds, status), a list for each configuration."""
    vary = {"max_epochs": list(range(1, len(batches) + 1))}
    runs = list(batches.values())
    plan = parse_study({"spec": IRIS, "vary": vary, "runs": len(runs[0]), "curves": 0}).plan()
    outcomes = [
        {"trial": trial, "status": status, "summary": {"seconds": seconds}, "curve": []}
        for trial in plan.trials
        for seconds, status in [runs[trial.spec][trial.run]]
    ]
    return report(Results(plan, outcomes))


def around(seconds, status="converged", spread=0.05):
    return [(seconds * (1 + spread * x), status) for x in np.linspace(-1, 1, 20)]


@pytest.mark.parametrize("path", EXAMPLES, ids=lambda path: path.stem)
def test_every_example_runs_offline_to_plain_json(path):
    found = report(performed(json.loads(path.read_bytes()) | {"runs": 2}))
    assert len(found["configurations"]) > 1
    assert json.loads(json.dumps(found, allow_nan=False)) == found


def test_a_studys_runs_are_the_single_runs_of_their_seeds_on_one_split():
    study = {"spec": IRIS | {"seed": 5}, "vary": {"learning_rate": [0.5]}, "runs": 3, "splits": 2}
    found = report(performed(study))

    def alone(split, name):
        fields = IRIS | {"learning_rate": 0.5, "split_seed": split}
        specs = [parse_spec(fields | {"seed": seed}) for seed in (5, 6, 7)]
        return [run_experiment(spec, bundled_dataset).summary[name] for spec in specs]

    (only,) = found["configurations"]
    assert [run["train_mse"] for run in only["each"]] == alone(5, "train_mse")
    assert only["evaluations_mean"] == pytest.approx(np.mean(alone(5, "evaluations")))
    assert only["error"]["mse"][-1] == pytest.approx(np.mean(alone(5, "train_mse")), abs=1e-6)
    assert only["error"]["seconds"][-1] == pytest.approx(max(r["seconds"] for r in only["each"]))
    assert found["series"][0]["splits"]["validation_hits"]["each"] == [
        [pytest.approx(np.mean(alone(split, "validation_hits")))] for split in (5, 6)
    ]


@pytest.mark.parametrize("kind", ["backprop", "neuroevolution", "hybrid"])
def test_a_replay_retraces_the_timed_run_which_records_nothing(kind):
    plan = parse_study({"spec": IRIS | {"kind": kind}, "runs": 1}).plan()
    timed, replay = (run_experiment(plan.spec_of(trial), bundled_dataset) for trial in plan.trials)
    assert (timed.frames, timed.curves) == ([], {})
    assert (replay.model, replay.curves["step"][-1]) == (timed.model, timed.summary["steps"])


def test_the_reference_study_runs_each_distinct_configuration_once():
    plan = reference_study().plan()
    sizes = {series.name: len(series.configurations) for series in plan.series}
    assert sizes == {
        **{"rates": 16, "backprop-start": 4, "selection": 4, "crossover": 4},
        **{"mutation": 18, "ga-start": 8, "comparison": 2},
    }
    # The report's best backpropagation is in two series, and its best GA in four.
    assert sum(not trial.replay for trial in plan.trials) == (56 - 1 - 3) * 50
    specs = [plan.spec_of(Trial(place, 0, 49)) for place in range(len(plan.specs))]
    assert {(spec.seed, spec.split_seed, spec.hidden) for spec in specs} == {(50, 1, (10,))}
    goals = [(spec.train_fraction, spec.target_mse) for spec in specs]
    assert goals == [(0.65, 0.05)] * 50 + [(0.8, 0.07)] * 2


def test_pieces_hold_every_trial_once_and_are_short_unless_one_run_is_long():
    plan = reference_study("german-credit", runs=3).plan()
    pieces = list(plan.pieces(bundled_dataset))
    assert [trial for piece, _ in pieces for trial in piece] == plan.trials
    assert all(cost < 1 or len(piece) == 1 for piece, cost in pieces)


def test_a_field_of_one_method_does_not_multiply_the_other():
    vary = {"kind": ["backprop", "neuroevolution"], "learning_rate": [0.1, 0.2, 0.1]}
    (series,) = parse_study({"vary": vary}).plan().series
    assert [wording.name(each.values) for each in series.configurations] == [
        "kind=backprop learning_rate=0.1",
        "kind=backprop learning_rate=0.2",
        "kind=neuroevolution",
    ]


@pytest.mark.parametrize(
    ("study", "message"),
    [
        ([], "A study has a “spec”"),
        (IRIS, "A study has a “spec”"),
        ({"spec": {}}, "kind must be one of"),
        ({"vary": {"kind": [["som"]]}}, "kind must be one of"),
        ({"spec": {"kind": "study"}}, "cannot be made of studies"),
        ({"spec": IRIS, "runs": 0}, "runs must be at least 1"),
        ({"spec": IRIS, "vary": {"seed": [1, 2]}}, "sets seed itself"),
        ({"spec": IRIS, "vary": {"momentum": 0.5}}, "vary.momentum must be a list"),
        ({"spec": IRIS, "vary": {"momentum": [0, 1]}}, "momentum must be less than 1"),
        ({"spec": IRIS, "vary": {"population": [9]}}, "no field called population"),
        ({"spec": IRIS, "vary": dict.fromkeys("abc", [0] * 5)}, "125 configurations"),
        ({"spec": IRIS, "vary": {"a": [0] * 2}, "runs": 1000, "splits": 30}, "60000 runs"),
        ({"spec": {"kind": "som"}, "splits": 2}, "across splits"),
    ],
)
def test_a_bad_study_is_refused_with_what_to_change(study, message):
    with pytest.raises(Refusal, match=message):
        parse_study(study)


def test_runs_that_gave_up_or_blew_up_early_do_not_win():
    found = invented(
        gave_up=around(4, "out_of_steps"), blew_up=around(0.1, "diverged"), sound=around(2)
    )
    test = found["series"][0]["test"]
    assert (test["leader"], test["censored"], test["differ"]) == (2, 40, True)
    assert [rival["slower"] for rival in test["rivals"]] == [True, True]
    assert [each["fastest"] and each["fastest"]["seed"] for each in found["configurations"]] == [
        None,
        None,
        1,
    ]


@pytest.mark.parametrize(
    ("rival", "slower", "little"),
    [
        (around(1.01), None, True),
        (around(1.15), True, True),
        (around(1.5), True, False),
        (around(1.1, spread=0.99), True, None),
        (around(1.1, "out_of_steps"), True, None),
        (around(2, "out_of_steps"), True, False),
    ],
)
def test_a_difference_can_be_real_and_little_or_neither(rival, slower, little):
    (found,) = invented(first=around(1), rival=rival)["series"][0]["test"]["rivals"]
    assert (found["slower"], found["little_difference"]) == (slower, little)


def test_many_configurations_of_two_runs_seldom_differ_by_chance():
    rng = np.random.default_rng(0)

    def differ():
        batches = {name: [(time, "converged") for time in rng.random(2)] for name in "abcdefgh"}
        return invented(**batches)["series"][0]["test"]["differ"]

    assert sum(differ() for _ in range(30)) <= 3


def test_a_clock_too_coarse_to_time_the_runs_breaks_nothing():
    (rival,) = invented(first=around(0), second=around(0))["series"][0]["test"]["rivals"]
    assert (rival["p"], rival["seconds_ratio"], rival["little_difference"]) == (1, None, None)


def test_numbers_are_written_for_the_language():
    numbers = [wording.number(value, "es") for value in (0.00049, -1.256, 1234.4, 67213440)]
    assert numbers == ["0,00049", "−1,26", "1234", "67\xa0213\xa0440"]
    assert wording.label({"mutation": "binary", "mutation_rates": [0.02, 0.04]}) == {
        "en": "binary · 2–4%",
        "es": "binaria · 2–4\xa0%",
    }


@pytest.mark.parametrize(("rates", "met"), [([0.05, 0.5], True), ([0.5, 0.501], False)])
def test_the_labs_study_can_be_held_to_a_goal(rates, met):
    spec = parse_spec({"kind": "study", "learning_rates": rates, "runs": 6})
    conditions = [
        {"value": "summary.p_value", "at_most": 0.05},
        {"value": "summary.work_ratio", "at_least": 2},
    ]
    goal = Goal.model_construct(conditions=[Condition(**each) for each in conditions])
    assert meets(goal, spec, run_experiment(spec, bundled_dataset)) is met


def test_the_labs_study_stops_when_told_and_refuses_twin_values():
    stopped = run_experiment(parse_spec({"kind": "study"}), bundled_dataset, lambda n, _: n < 3)
    assert (stopped.status, stopped.summary["steps"]) == ("stopped", 3)
    with pytest.raises(Refusal, match="are the same"):
        parse_spec({"kind": "study", "learning_rates": [1, 1]}).cost(bundled_dataset)
