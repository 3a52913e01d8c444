"""The keys of lessons 8 to 10 against plain arithmetic, and the results that their prose quotes."""

import math

import numpy as np
import pytest

from app.domain.datasets.bundled import bundled_dataset
from app.domain.exercises.generators import GENERATORS
from app.domain.experiments.kinds import parse_spec, run_experiment
from app.engine.backprop import present
from app.engine.network import Network


def drawn(name):
    for seed in range(25):
        variant = GENERATORS[name]().draw(np.random.default_rng(seed))
        yield variant.values, {step: key.answer for step, key in variant.steps.items()}


def near(*values, by=1e-5):
    return pytest.approx(list(values), abs=by)


def sigmoid(v):
    return 1 / (1 + math.exp(-v))


def run(**fields):
    return run_experiment(parse_spec({"kind": "backprop"} | fields), bundled_dataset)


def two_two_one(v, x1, x2, function):
    hidden = [function(v[f"w{j}1"] * x1 + v[f"w{j}2"] * x2 + v[f"b{j}"]) for j in (1, 2)]
    return function(v["u1"] * hidden[0] + v["u2"] * hidden[1] + v["c"])


def test_weights_are_counted_with_their_biases():
    for v, keys in drawn("count_weights"):
        n, a, b, m = v["n"], v["first"], v["second"], v["m"]
        assert keys["total"] == [n * a + a * b + b * m + a + b + m]
        assert keys["growth"] == [n + 1 + b]


def test_the_forward_pass_and_its_linear_twin():
    for v, keys in drawn("forward_pass"):
        assert keys["output"][1:] == near(two_two_one(v, *v["x"], sigmoid), by=1e-3)
    for v, keys in drawn("linear_collapse"):
        neuron = np.dot(keys["weights"], [3, -7]) + keys["bias"]
        assert neuron.tolist() == near(two_two_one(v, 3, -7, float))


def test_deltas_and_momentum_follow_their_formulas():
    for v, keys in drawn("output_deltas"):
        pairs = zip(v["d"], v["y"], strict=True)
        assert keys["deltas"] == near(*((d - y) * y * (1 - y) for d, y in pairs))
    for v, keys in drawn("hidden_delta"):
        blame = v["delta1"] * v["w1"] + v["delta2"] * v["w2"]
        assert keys["delta"] == near(blame * v["h"] * (1 - v["h"]))
    for v, keys in drawn("momentum_update"):
        first = v["rate"] * v["delta1"] * v["x1"] + v["momentum"] * v["last"]
        assert keys["weight"] == near(v["w"] + first, by=1e-9)
        assert keys["next"] == near(v["rate"] * v["delta2"] * v["x2"] + v["momentum"] * first)


def test_a_whole_step_goes_down_the_measured_gradient():
    def error(v, du, dw):
        h = sigmoid(math.log(v["h"] / (1 - v["h"])) + dw * v["x"])
        y = sigmoid(math.log(v["y"] / (1 - v["y"])) + (v["u"] + du) * h - v["u"] * v["h"])
        return (v["d"] - y) ** 2 / 2

    for v, keys in drawn("whole_step"):
        du, dw = ((error(v, *nudge) - error(v, 0, 0)) / 1e-6 for nudge in [(1e-6, 0), (0, 1e-6)])
        assert keys["weights"] == near(v["u"] - v["rate"] * du, v["w"] - v["rate"] * dw)


def test_rows_are_encoded_and_measured():
    for v, keys in drawn("encode_row"):
        assert keys["beyond"] == near((v["beyond"] - v["low"]) / (v["high"] - v["low"]))
        assert keys["one-hot"] == "0" * int(v["place"] - 1) + "1" + "0" * int(
            v["kinds"] - v["place"]
        )
    for v, keys in drawn("measure_errors"):
        errors = [abs(v[f"d{i}"] - v[f"y{i}"]) for i in range(1, 7)]
        assert keys["mse"] == near(sum(e * e for e in errors) / 6)
        assert keys["counts"] == [sum(e < limit for e in errors) for limit in (0.5, 0.35)]
    for v, keys in drawn("read_confusion"):
        assert keys["found"] == near(v["found"] / (v["found"] + v["missed"]))
        assert keys["right"] == near(1 - (v["missed"] + v["alarms"]) / v["rows"])
    for v, keys in drawn("early_stopping"):
        lowest, epoch = min((v[f"v{i}"], v[f"epoch{i}"]) for i in range(1, 8))
        assert keys["keep"] == [epoch, lowest]


def test_the_bearings_worked_example():
    network, weights = Network((2, 2, 1)), [2, -1, -0.2, -1, 3, -0.9, 3, -2, -0.5]
    step = present(network, weights, [0.8, 0.4], [0], rate=0.5)
    assert np.concatenate(step.outputs).tolist() == near(0.731, 0.378, 0.719, by=5e-4)
    assert np.concatenate(step.deltas).tolist() == near(-0.086, 0.068, -0.145, by=5e-4)
    changes = (-0.034, -0.017, -0.043, 0.027, 0.014, 0.034, -0.053, -0.027, -0.073)
    assert step.change.tolist() == near(*changes, by=5e-4)
    assert network.outputs(step.weights, [[0.8, 0.4]])[0].tolist() == near(0.68, by=5e-3)


def test_xor_needs_unlike_units_and_gains_from_momentum():
    xor = {"dataset": "xor", "hidden": [2], "order": "sequential", "train_fraction": 1, "seed": 2}
    xor |= {"learning_rate": 0.5, "momentum": 0, "target_mse": 0.01, "max_epochs": 3000}
    twins = run(**xor, initial_range=0)
    assert twins.summary["train_mse"] == pytest.approx(0.17, abs=0.005)
    assert twins.model["weights"][:3] == twins.model["weights"][3:6] != [0, 0, 0]
    assert run(**xor).summary["steps"] == pytest.approx(1200, abs=50)
    assert run(**xor | {"momentum": 0.8}).summary["steps"] == pytest.approx(260, abs=10)
    assert run(**xor | {"momentum": 0.8, "seed": 1}).status == "out_of_steps"


def test_the_credit_network_overfits_as_the_lesson_says():
    credit = {"dataset": "german-credit", "momentum": 0, "train_fraction": 0.7, "target_mse": 0}
    result = run(**credit, max_epochs=300, show_data=True)
    names = ("train_accuracy", "validation_accuracy", "train_mse", "validation_mse")
    assert [result.summary[name] for name in names] == near(0.97, 0.71, 0.04, 0.23, by=0.01)
    (_, refused), (_, caught) = result.frames[-1]["confusion"]["validation"]
    assert [refused / 210, caught / 90] == near(0.2, 0.5, by=0.04)
    curve = dict(zip(result.curves["step"], result.curves["validation_mse"], strict=True))
    assert all(0.17 < error < 0.185 for epoch, error in curve.items() if 30 <= epoch <= 80)
