"""The keys of lessons 4, 5 and 7 against plain arithmetic, and the figures that they quote."""

import math
from itertools import product

import numpy as np
import pytest

from app.domain.datasets.bundled import bundled_dataset
from app.domain.exercises.generators import GENERATORS
from app.domain.experiments.kinds import parse_spec, run_experiment
from app.domain.experiments.separability import LAYOUTS


def drawn(name):
    for seed in range(25):
        variant = GENERATORS[name]().draw(np.random.default_rng(seed))
        yield variant.values, {step: key.answer for step, key in variant.steps.items()}


def dot(first, second):
    return sum(a * b for a, b in zip(first, second, strict=True))


def moved(w, factor, x):
    return [weight + factor * value for weight, value in zip(w, x, strict=True)]


def run(kind, **fields):
    return run_experiment(parse_spec({"kind": kind} | fields), bundled_dataset)


def test_the_cuts_and_the_slope_keep_to_the_boundary():
    for v, key in drawn("line_from_weights"):
        (across, up), (slope,) = key["cuts"], key["slope"]
        for point in [(across, 0), (0, up), (1, up + slope)]:
            assert dot(v["w"], point) + v["b"] == pytest.approx(0, abs=1e-9)
        net = dot(v["w"], v["x"]) + v["b"]
        assert key["side"] == [net, net >= 0]


def test_the_weights_put_the_boundary_through_the_given_points():
    for v, key in drawn("weights_from_line"):
        w = key["weights"]
        assert [w[0] * v["cut1"], w[1] * v["cut2"]] == pytest.approx([-v["b"]] * 2)
        assert dot(w, v["x"]) + key["slide"][0] == pytest.approx(0)


def test_three_right_rows_of_xor_make_the_fourth_wrong():
    for v, key in drawn("fourth_corner"):
        w1, w2, b = key["weights"]
        assert [b, w1 + b, w2 + b] == [v["b"], v["side1"], v["side2"]]
        assert key["corner"] + key["centre"] == [w1 + w2 + b, (w1 + w2) / 2 + b]
        assert (key["corner"][0] >= 0) != v["d"]


def test_the_band_holds_one_point_and_the_biases_make_an_and():
    for v, key in drawn("two_lines"):
        nets = [[dot(v[f"w{u}"], v[f"x{n}"]) + v[f"b{u}"] for u in (1, 2)] for n in (1, 2, 3)]
        codes = ["".join(str(int(net >= 0)) for net in pair) for pair in nets]
        assert (key["nets"], key["codes"].split()) == (nets[0], codes)
        assert sorted(codes) == ["01", "10", "11"]
        for b in range(-15, 2):
            fires = [dot(h, (v["u1"], v["u2"])) + b >= 0 for h in product((0, 1), repeat=2)]
            assert (fires == [0, 0, 0, 1]) == (key["bias"][0] <= b < key["bias"][1])


def test_a_hebbian_step_adds_rate_times_input_times_output():
    for v, key in drawn("hebb_step"):
        w = moved(v["w"], v["rate"] * v["y"], v["x"])
        assert key["change"] == pytest.approx(moved(w, -1, v["w"]))
        assert key["weights"] + key["net"] == pytest.approx([*w, dot(w, v["x"])])


def test_one_hebbian_pass_learns_the_gate():
    for v, key in drawn("hebb_gate"):
        w = [0, 0, 0]
        for n in range(1, 5):
            w = moved(w, v["rate"] * v[f"d{n}"], [*v[f"x{n}"], 1])
            assert n % 2 or key["first-half" if n == 2 else "second-half"] == pytest.approx(w)
        assert key["recall"] == pytest.approx([dot(w, [*v["probe"], 1])])
        assert key["recall"][0] * v["wanted"] > 0


def test_the_dog_follows_its_trials():
    def after(w, trials, v):
        for trial in trials:
            x = [trial != "bell", trial != "food"]
            w = moved(w, v["rate"] * (dot(w, x) >= v["theta"] - 1e-9), x)
        return w

    for v, key in drawn("conditioning"):
        w = after([v["start1"], v["start2"]], [v[f"trial{n}"] for n in range(1, 5)], v)
        needed = math.ceil(round((v["theta"] - w[1]) / v["rate"], 6))
        end = after(w, ["both"] * needed + ["bell"] * int(v["rings"]), v)
        assert key["mixed"] + key["pairings"] + key["alone"] == pytest.approx([*w, needed, *end])


def test_a_linear_update_shrinks_the_error_by_the_known_factor():
    for v, key in drawn("delta_linear"):
        w, x = [*v["w"], v["w3"]], [*v["x"], 1]
        e = v["d"] - dot(w, x)
        assert key["error"] + key["weights"] == pytest.approx(
            [dot(w, x), e, *moved(w, v["rate"] * e, x)]
        )
        assert key["left"] == pytest.approx([e * (1 - v["rate"] * dot(x, x))])


def test_a_sigmoid_update_follows_the_numerical_gradient():
    def loss(net, d):
        return (d - 1 / (1 + math.exp(-net))) ** 2 / 2

    for v, key in drawn("delta_sigmoid"):
        net = dot(v["w"], v["x"])
        delta = (loss(net - 1e-5, v["d"]) - loss(net + 1e-5, v["d"])) / 2e-5
        expected = [1 / (1 + math.exp(-net)), delta, *moved(v["w"], v["rate"] * delta, v["x"])]
        assert key["output"] + key["delta"] + key["weights"] == pytest.approx(expected, abs=1e-6)


def test_a_repeated_example_gives_a_geometric_error():
    for v, key in drawn("delta_step_size"):
        length = dot(v["x"], v["x"])
        factor = 1 - v["rate"] * length
        expected = [v["d"] * factor, v["d"] * factor**3, 1 / length, 2 / length]
        assert key["once"] + key["thrice"] + key["limits"] == pytest.approx(expected)


def test_the_predictor_slides_its_window():
    for v, key in drawn("predictor_step"):
        x = [v["s2"], v["s1"]]
        y = dot(v["w"], x)
        w = moved(v["w"], v["rate"] * (v["s3"] - y), x)
        expected = [y, v["s3"] - y, *w, dot(w, [v["s3"], v["s2"]])]
        assert key["guess"] + key["weights"] + key["next"] == pytest.approx(expected, abs=1e-9)


def test_one_line_gets_at_most_nine_points_of_the_band():
    table, angles = np.array(LAYOUTS["band"]), np.linspace(0, 2 * np.pi, 3000)
    along = table[:, :2] @ [np.cos(angles), np.sin(angles)]
    assert max((table[:, 2] == (along >= cut).T).sum(axis=1).max() for cut in along) == 9


@pytest.mark.parametrize(
    ("gate", "bipolar", "weights"),
    [("and", True, [2, 2, -2]), ("and", False, [1, 1, 1]), ("xor", True, [0, 0, 0])],
)
def test_the_hebbian_gates_of_the_lesson(gate, bipolar, weights):
    assert run("hebb", gate=gate, bipolar=bipolar, learning_rate=1).model["weights"] == weights


def test_the_descents_and_the_predictor_of_the_lesson():
    fixed = {"dataset": "noisy-line", "update": "batch", "target_mse": 0.004, "max_epochs": 60}
    slow, good, best, wild = (
        run("delta", learning_rate=rate, seed=3, snapshots=0, **fixed)
        for rate in (0.002, 0.02, 0.024, 0.03)
    )
    assert (slow.status, wild.status) == ("out_of_steps", "diverged")
    assert (good.summary["steps"], best.summary["steps"]) == (38, 31)
    assert round(run("predictor").summary["final_mse"], 3) == 0.031
    assert run("predictor", learning_rate=0.2).status == "converged"
    assert run("predictor", learning_rate=0.2, taps=40).status == "diverged"
