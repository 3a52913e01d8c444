import base64
import json
from dataclasses import replace

import numpy as np
import pytest

from app.domain.datasets.bundled import bundled_dataset
from app.domain.experiments import lvq, networks, som
from app.domain.experiments.kinds import parse_spec, run_experiment
from app.engine.dataset import Attribute, Dataset


def run(kind, data=None, **fields):
    datasets = (lambda _: data) if data else bundled_dataset
    result = run_experiment(parse_spec({"kind": kind} | fields), datasets)
    return replace(result, **json.loads(json.dumps(vars(result), allow_nan=False)))


def unpacked(picture):
    levels = np.frombuffer(base64.b64decode(picture["levels"]), np.int8)
    return picture.get("centre", 0) + levels / 127 * picture["scale"]


def test_xor_needs_a_hidden_layer_that_is_not_linear():
    xor = {"dataset": "xor", "train_fraction": 1, "learning_rate": 0.5, "momentum": 0.9}
    assert run("backprop", **xor, hidden=[4]).summary["train_hits"] == 1
    assert run("backprop", **xor, hidden=[]).summary["train_mse"] >= 0.25
    assert run("backprop", **xor, hidden=[4], activation="identity").status != "converged"


def test_another_rate_starts_from_the_same_split_and_weights():
    slow, fast = (run("backprop", dataset="moons", learning_rate=rate) for rate in (0.01, 0.5))
    assert (slow.scene, slow.frames[0]) == (fast.scene, fast.frames[0])
    assert slow.frames[1] != fast.frames[1]


def test_a_split_seed_holds_the_split_while_the_seed_moves_the_weights():
    plain, first, second = (
        run("backprop", dataset="moons", max_epochs=1, **seeds)
        for seeds in ({"seed": 7}, {"seed": 1, "split_seed": 7}, {"seed": 2, "split_seed": 7})
    )
    alone = run("backprop", dataset="moons", max_epochs=1, seed=2)
    assert plain.scene == first.scene == second.scene != alone.scene
    assert first.frames[0]["weights"] != second.frames[0]["weights"] == alone.frames[0]["weights"]


@pytest.mark.parametrize(("kind", "module"), [("backprop", networks), ("lvq", lvq)])
@pytest.mark.parametrize("dataset", ["iris", "votes"])
def test_an_exported_classifier_predicts_as_it_scored(kind, module, dataset):
    result, data = run(kind, dataset=dataset, train_fraction=1), bundled_dataset(dataset)
    accuracy = (module.predict(result.model, data.x) == data.y).mean()
    assert accuracy == result.summary["train_accuracy"] > 0.9
    assert result.summary["validation_accuracy"] is None


def test_a_regression_predicts_and_draws_in_the_targets_units():
    result = run("backprop", dataset="sine", activation="tanh", target_mse=3e-4, max_epochs=20_000)
    x = np.array([[-0.5], [0], [0.5]])
    assert networks.predict(result.model, x) == pytest.approx([-1, 0, 1], abs=0.1)
    drawn = np.interp(
        x[:, 0], np.linspace(*result.scene["extent"][0], 120), result.frames[-1]["curve"]
    )
    assert drawn == pytest.approx([-1, 0, 1], abs=0.1)


def test_the_field_runs_along_the_first_attribute_first():
    x = np.random.default_rng(0).uniform(-1, 1, (100, 2))
    data = Dataset(
        (Attribute("a"), Attribute("b")), x, Attribute("c", ("l", "r")), 1.0 * (x[:, 0] > 0)
    )
    frame = run("backprop", data, hidden=[3], learning_rate=1).frames[-1]
    field = unpacked(frame["field"][0]).reshape(40, 40)
    assert field[:, 0].max() < 0.2 < 0.8 < field[:, -1].min()
    assert len(frame["units"]) == 3


def test_a_study_run_keeps_the_same_summary_without_pictures():
    full, bare = run("backprop"), run("backprop", snapshots=0)
    assert bare.summary | {"seconds": 0} == full.summary | {"seconds": 0}
    assert (bare.frames, bare.curves, bare.scene) == ([], {}, {})
    assert full.curves["train_mse"][-1] == pytest.approx(full.summary["train_mse"], abs=1e-7)


@pytest.mark.parametrize("kind", ["backprop", "delta", "predictor"])
def test_a_rate_of_ten_diverges_at_a_stated_step(kind):
    result = run(kind, learning_rate=10, **{} if kind == "predictor" else {"dataset": "sine"})
    assert result.status == "diverged"
    assert 1 <= result.summary["steps"] < 10


def test_the_delta_rule_descends_its_surface_to_the_least_squares_line():
    result = run("delta", learning_rate=0.005, target_mse=0, max_epochs=1000)
    data = bundled_dataset("noisy-sine")
    line = np.polyval(np.polyfit(data.x[:, 0], data.y, 1), data.x[:, 0])
    assert networks.predict(result.model, data.x) == pytest.approx(line, abs=0.02)
    surface = result.scene["surface"]
    row, column = np.unravel_index(np.argmin(surface["mse"]), (31, 31))
    axes = [np.linspace(*limits, 31) for limits in surface["extent"]]
    assert [axes[0][column], axes[1][row]] == pytest.approx(result.model["weights"], abs=0.15)


@pytest.mark.parametrize(
    ("gate", "bipolar", "right"), [("and", True, 4), ("and", False, 1), ("xor", True, 2)]
)
def test_hebb_learns_and_only_with_bipolar_values_and_never_xor(gate, bipolar, right):
    result = run("hebb", gate=gate, bipolar=bipolar)
    assert (result.summary["rows_right"], result.status == "converged") == (right, right == 4)


def test_the_dog_is_conditioned_once_the_bells_weight_reaches_the_threshold():
    result = run("hebb", task="conditioning", trials=["both"] * 12, learning_rate=0.1)
    assert result.summary["conditioned_after"] == 10


def test_the_map_is_kept_at_the_lessons_iterations_and_ends_spread_over_the_triangle():
    result = run("som")
    steps = {frame["step"] for frame in result.frames}
    assert steps >= {20, 250, 500, 1000, 10_000, 25_000, 50_000, 100_000}
    x, units = bundled_dataset("triangle").x[:500], np.array(result.frames[-1]["weights"])
    distances = np.linalg.norm(x[:, None] - units, axis=2)
    # 625 hexagons of area ½ / 625 would give 0.377·√area = 0.0107.
    assert distances.min(axis=1).mean() < 0.012
    assert (som.predict(result.model, x) == distances.argmin(axis=1)).mean() > 0.98


def test_a_map_of_iris_sorts_the_species_unaided():
    result, data = run("som", dataset="iris", grid=[6, 6], iterations=5000), bundled_dataset("iris")
    labels = np.array(result.scene["labels"])[som.predict(result.model, data.x)]
    assert (labels == data.y).mean() > 0.9


def test_hopfield_recalls_a_drawn_letter_and_fails_when_overloaded():
    drawn = [{"label": "bars", "pixels": "#.#.#.#" * 9}]
    assert run("hopfield", stored=[], drawn=drawn).scene["recalled"] == "bars"
    crowded = run("hopfield", stored=list("ABCDEJK"))
    assert not all(pattern["stable"] for pattern in crowded.scene["patterns"])


@pytest.mark.parametrize("kind", ["backprop", "delta", "som", "lvq"])
@pytest.mark.parametrize(
    "x",
    [
        [[1.0, 1.0]] * 4,
        [[np.nan, 1], [np.nan, 2], [np.nan, 3], [np.nan, 4]],
        [[np.nan, 1], [2, np.nan], [np.nan, 3], [4, np.nan]],
        [[0, 1e-12], [1, 2e-12], [1e100, 3e-12], [-1e50, 4e-12]],
    ],
    ids=["constant", "empty column", "no whole row", "extreme"],
)
def test_awkward_tables_still_give_finite_results(kind, x):
    target, y = Attribute("c", ("p", "q", "unseen")), np.array([0.0, 1, 0, 1])
    data = Dataset((Attribute("a"), Attribute("b")), np.array(x), target, y)
    fields = {"grid": [1, 1], "iterations": 50} if kind == "som" else {"train_fraction": 0.5}
    assert run(kind, data, **fields).status in ("converged", "out_of_steps")
