import numpy as np
import pytest
from scipy.optimize import linprog
from sklearn.svm import SVC

from app.domain.datasets.bundled import bundled_dataset
from app.domain.experiments.kinds import parse_spec, run_experiment
from app.engine.separability import widest_gap


def run(kind, **fields):
    return run_experiment(parse_spec({"kind": kind} | fields), bundled_dataset)


def test_there_is_a_gap_exactly_when_a_linear_programme_finds_a_line():
    rng, verdicts = np.random.default_rng(0), set()
    for _ in range(80):
        # A coarse grid, so that points coincide and line up.
        x, d = rng.integers(0, 4, (5, 2)) / 10, np.array([1, -1, *rng.choice([-1, 1], 3)])
        rows = -d[:, None] * np.column_stack([x, np.ones(5)])
        separable = linprog([0, 0, 0], rows, -np.ones(5), bounds=(None, None)).success
        assert (widest_gap(x, d > 0) > 0) == separable
        verdicts.add(separable)
    assert verdicts == {True, False}


def test_the_gap_is_the_margin_of_a_support_vector_machine():
    result = run("separability", layout="ore")
    x, d = ([point[name] for point in result.scene["points"]] for name in ("x", "desired"))
    weights = SVC(kernel="linear", C=1e6).fit(x, d).coef_
    assert result.summary["gap"] == pytest.approx(2 / np.linalg.norm(weights), rel=1e-2)


@pytest.mark.parametrize("points", [[[0, 0, 1]], [[0, 0, 1], [0, 0, 0]]])
def test_one_class_has_no_gap_and_neither_have_two_in_one_place(points):
    assert not run("separability", points=points).summary["gap"]


@pytest.mark.parametrize(("combine", "right"), [("all", 4), ("any", 2)])
def test_xor_is_the_strip_on_which_two_lines_both_fire(combine, right):
    lines = [{"weights": [1, 1], "bias": -0.5}, {"weights": [-1, -1], "bias": 1.5}]
    assert run("separability", layout="xor", lines=lines, combine=combine).summary["right"] == right


def test_a_dog_with_no_trials_is_as_it_was_born():
    assert run("hebb", task="conditioning", trials=[]).model["weights"] == [1, 0]


@pytest.mark.parametrize("activation", ["identity", "sigmoid"])
def test_the_batch_change_that_a_frame_shows_leads_to_the_next_frame(activation):
    fields = {"update": "batch", "learning_rate": 0.02, "target_mse": 0, "max_epochs": 5}
    frames = run("delta", dataset="noisy-line", activation=activation, **fields).frames
    changes = [frame["update"]["batch_change"] for frame in frames[:-1]]
    assert np.diff([frame["weights"] for frame in frames], axis=0) == pytest.approx(
        np.array(changes), abs=3e-4
    )


def test_the_wave_changes_its_period_halfway_without_a_jump():
    clean = run("predictor", period=40, later_period=20).curves["clean"]
    assert clean[400:460] == pytest.approx(clean[440:500], abs=1e-3)
    assert clean[500:560] == pytest.approx(clean[520:580], abs=1e-3)
    assert np.abs(np.diff(clean)).max() < 2 * np.pi / 20
