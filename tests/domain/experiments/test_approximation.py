import pytest

from app.domain.datasets.bundled import bundled_dataset
from app.domain.experiments.kinds import parse_spec, run_experiment
from app.engine.training import unwatched
from app.refusal import Refusal

SMALL = {"kind": "approximation", "max_generations": 10, "max_epochs": 60, "target_mse": 0}
METHODS = ("genetic", "backprop", "hybrid")


def run(watch=unwatched, **fields):
    return run_experiment(parse_spec(SMALL | fields), bundled_dataset, watch)


@pytest.mark.parametrize(("start", "passes"), [("random", 12 * 11 + 120), ("selective", 300)])
def test_the_three_methods_spend_the_same_budget_to_within_one_of_their_steps(start, passes):
    result = run(start=start)
    spent = {method: result.summary[f"{method}_evaluations"] for method in METHODS}
    assert spent["hybrid"] == 60 * passes
    assert 0 <= spent["hybrid"] - spent["genetic"] < 60 * 12
    assert 0 <= spent["hybrid"] - spent["backprop"] < 60 * 2
    for method, track in result.scene["methods"].items():
        assert track["evaluations"][-1] == spent[method]
        assert 0 < result.summary[f"{method}_seconds"] < result.summary["seconds"]


def test_the_starts_are_comparable_and_the_hybrid_begins_as_the_genetic_algorithm():
    scene = run().scene
    genetic, backprop, hybrid = (scene["methods"][method] for method in METHODS)
    assert hybrid["mse"][:11] == pytest.approx(genetic["mse"][:11], rel=1e-5)
    net = scene["object_network"]
    first_individual = net["objects"][net["firings"][0]["produced"][0]]
    assert backprop["mse"][0] == pytest.approx(first_individual["error"], rel=1e-4)


def test_a_frame_shows_each_method_as_it_was_after_that_much_work():
    result = run()
    for frame in result.frames[1:]:
        for method, track in result.scene["methods"].items():
            done = [count for count in track["evaluations"] if count <= frame["step"]]
            assert frame[method] == len(done) - 1
    assert result.curves["hybrid_mse"][-1] == pytest.approx(result.summary["hybrid_mse"], rel=1e-4)


@pytest.mark.parametrize("dataset", ["iris", "moons", "triangle"])
def test_data_that_are_not_a_function_of_one_variable_are_refused(dataset):
    with pytest.raises(Refusal, match="function of one variable"):
        run(dataset=dataset)


def test_a_stopped_comparison_claims_no_time_for_what_it_did_not_finish():
    result = run(lambda done, total: done < total / 2)
    assert result.status == "stopped"
    assert result.summary["genetic_seconds"] > 0
    assert result.summary["hybrid_seconds"] is None
