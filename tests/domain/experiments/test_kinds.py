import json
from dataclasses import asdict
from pathlib import Path

import pytest

from app.domain.datasets.bundled import bundled_dataset
from app.domain.experiments.kinds import KINDS, parse_spec, run_experiment
from app.refusal import Refusal

EXAMPLES = sorted((Path(__file__).parents[3] / "examples").glob("*.json"))


@pytest.mark.parametrize("path", EXAMPLES, ids=lambda path: path.stem)
def test_every_example_runs_offline_to_plain_json(path):
    spec = parse_spec(json.loads(path.read_bytes()))
    result = run_experiment(spec, bundled_dataset)
    assert result.status in ("converged", "out_of_steps")
    assert {"steps", "seconds"} <= result.summary.keys()
    assert len({len(column) for column in result.curves.values()}) <= 1
    assert len(json.dumps(vars(result), allow_nan=False)) < 1_000_000
    assert parse_spec(json.loads(spec.model_dump_json())) == spec
    assert spec.cost(bundled_dataset) > 0


@pytest.mark.parametrize("kind", ["predictor", "backprop", "delta", "som", "lvq", "hopfield"])
def test_the_seed_fixes_the_run(kind):
    first, again, other = (
        asdict(run_experiment(KINDS[kind](seed=seed), bundled_dataset))["curves"]
        for seed in (1, 1, 2)
    )
    assert first == again != other


@pytest.mark.parametrize("reports", [0, 2])
@pytest.mark.parametrize("kind", ["perceptron", "predictor", "backprop", "delta", "som", "lvq"])
def test_a_run_stops_when_its_watcher_says_so(kind, reports):
    seen = []

    def watch(done, total):
        seen.append((done, total))
        return len(seen) <= reports

    result = run_experiment(KINDS[kind](), bundled_dataset, watch)
    assert (result.status, result.summary["steps"]) == ("stopped", seen[-1][0])
    assert len(seen) == reports + 1
    json.dumps(vars(result), allow_nan=False)


@pytest.mark.parametrize(
    ("spec", "message"),
    [
        ([], "kind must be one of: neuron, threshold"),
        ({"kind": ["som"]}, "kind must be one of"),
        ({"kind": "som", "colour": 1}, "no field called colour"),
        ({"kind": "som", "grid": [25]}, "grid.1 needs a value"),
        ({"kind": "som", "grid": [25, 101]}, "grid.1 must be at most 100"),
        ({"kind": "som", "order": "up"}, "order must be one of: shuffled, sequential"),
        ({"kind": "som", "iterations": 2.5}, "iterations must be a whole number"),
        ({"kind": "som", "radius": "wide"}, "radius must be a finite number"),
        ({"kind": "backprop", "learning_rate": 0}, "learning_rate must be greater than 0"),
        ({"kind": "backprop", "learning_rate": float("nan")}, "must be a finite number"),
        ({"kind": "backprop", "momentum": 1}, "momentum must be less than 1"),
        ({"kind": "backprop", "hidden": 10}, "hidden must be a list"),
        ({"kind": "backprop", "hidden": [0]}, "hidden.0 must be at least 1"),
        ({"kind": "backprop", "hidden": [2] * 7}, "length of hidden must be at most 6"),
        ({"kind": "backprop", "dataset": "triangle"}, "no column to predict"),
        ({"kind": "som", "dataset": "german-credit", "grid": [100, 100]}, "smaller grid"),
        ({"kind": "lvq", "dataset": "sine"}, "needs classes"),
        ({"kind": "neuron", "inputs": [1]}, "one weight for each input"),
        ({"kind": "hopfield", "stored": []}, "at least one letter"),
        ({"kind": "hopfield", "probe_pixels": "#."}, "9 rows of 7 marks"),
    ],
)
def test_a_bad_spec_is_refused_with_what_to_change(spec, message):
    with pytest.raises(Refusal, match=message):
        run_experiment(parse_spec(spec), bundled_dataset)
