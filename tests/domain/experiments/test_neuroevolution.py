import json

import numpy as np
import pytest

from app.domain.datasets.bundled import bundled_dataset
from app.domain.experiments.kinds import parse_spec, run_experiment
from app.domain.experiments.networks import predict
from app.engine.training import Status, unwatched
from app.refusal import Refusal

both_kinds = pytest.mark.parametrize("kind", ["neuroevolution", "hybrid"])


def run(kind, watch=unwatched, **fields):
    return run_experiment(parse_spec({"kind": kind} | fields), bundled_dataset, watch)


@both_kinds
@pytest.mark.parametrize("dataset", ["votes", "iris"])
def test_the_saved_model_tells_the_classes_apart(kind, dataset):
    result, data = run(kind, dataset=dataset), bundled_dataset(dataset)
    assert result.status == Status.CONVERGED
    assert result.summary["train_mse"] <= 0.05
    assert np.mean(predict(json.loads(json.dumps(result.model)), data.x) == data.y) > 0.88


@both_kinds
def test_the_saved_model_follows_a_sine(kind):
    result = run(kind, dataset="sine", activation="tanh", initial_range=5, target_mse=0.002)
    x = np.linspace(-0.8, 0.8, 9)
    assert predict(result.model, x[:, None]) == pytest.approx(np.sin(np.pi * x), abs=0.25)


def test_curves_follow_each_generations_best_and_the_model_is_the_best_of_all():
    result = run("neuroevolution", max_generations=40, mutation_rates=[1, 1], mutation_sigma=1)
    errors = np.array([frame["errors"] for frame in result.frames])
    lowest = errors.min(axis=1)
    assert result.curves["train_mse"] == pytest.approx(lowest, abs=1e-5)
    assert result.curves["mean_mse"] == pytest.approx(errors.mean(axis=1), abs=1e-5)
    assert result.summary["train_mse"] == pytest.approx(lowest.min(), abs=1e-5)
    assert result.summary["best_generation"] == lowest.argmin() < 40


def test_evaluations_count_the_selective_start_and_are_in_backpropagations_unit():
    fields = {"target_mse": 0, "population": 10, "max_generations": 4, "start": "selective"}
    descent = run("backprop", target_mse=0, max_epochs=3).summary["evaluations"]
    one_pass = 97  # 65% of the 150 irises
    assert descent == (1 + 2 * 3) * one_pass
    assert run("neuroevolution", **fields).summary["evaluations"] == 10 * (5 + 4) * one_pass
    assert run("hybrid", max_epochs=3, **fields).summary["evaluations"] == (90 + 6) * one_pass


def test_the_hybrid_is_the_same_search_followed_by_a_descent_from_its_champion():
    fields = {"max_generations": 20, "target_mse": 0}
    search = run("neuroevolution", **fields)
    idle = run("hybrid", max_epochs=1, learning_rate=1e-12, **fields)
    assert idle.model["weights"] == pytest.approx(search.model["weights"], abs=1e-6)
    refined = run("hybrid", max_epochs=200, **fields).summary
    assert (refined["generations"], refined["epochs"], refined["steps"]) == (20, 200, 220)
    assert refined["train_mse"] < search.summary["train_mse"] / 2


@pytest.mark.parametrize("limit", [5, 25])
def test_the_hybrid_can_be_stopped_in_either_stage(limit):
    def watch(done, total):
        assert total == 1020
        return done < limit

    result = run("hybrid", watch, max_generations=20)
    assert (result.status, result.summary["steps"]) == (Status.STOPPED, limit)


@both_kinds
@pytest.mark.parametrize("selection", ["roulette", "proportional", "tournament"])
def test_networks_that_overflow_leave_no_nan_in_the_result(kind, selection):
    fields = {"hidden": [100] * 6, "activation": "identity", "initial_range": 100, "population": 3}
    result = run(kind, dataset="sine", selection=selection, max_generations=2, **fields)
    assert result.status == (Status.DIVERGED if kind == "hybrid" else Status.OUT_OF_STEPS)
    assert "NaN" not in (text := json.dumps(vars(result)))
    assert "Infinity" not in text


@both_kinds
def test_without_snapshots_the_run_is_the_same_and_keeps_only_its_model(kind):
    bare = run(kind, snapshots=0)
    assert (bare.frames, bare.curves, bare.scene) == ([], {}, {})
    assert bare.model == run(kind).model


def test_a_population_too_large_to_hold_is_refused_before_it_runs():
    spec = parse_spec({"kind": "neuroevolution", "hidden": [256, 256], "population": 200})
    with pytest.raises(Refusal, match="fewer individuals"):
        spec.cost(bundled_dataset)
