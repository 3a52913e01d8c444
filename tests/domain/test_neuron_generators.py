"""The keys of lessons 2 and 3, against arithmetic done here on the numbers shown."""

import math

import numpy as np
import pytest

from app.domain.exercises.generators import GENERATORS

ROWS = [(0, 0), (0, 1), (1, 0), (1, 1)]
GATES = {
    "and": lambda a, b: a and b,
    "or": lambda a, b: a or b,
    "xor": lambda a, b: a != b,
    "nand": lambda a, b: not (a and b),
    "nor": lambda a, b: not (a or b),
    "and-not": lambda a, b: a and not b,
}


def variants(name):
    for seed in range(80):
        variant = GENERATORS[name]().draw(np.random.default_rng(seed))
        yield variant.values, variant.steps


def dot(w, x):
    return sum(a * b for a, b in zip(w, x, strict=True))


def near(*values):
    return pytest.approx(list(values), abs=1e-10)


def table(gate):
    return [int(GATES[gate](a, b)) for a, b in ROWS]


def test_weighted_sum_adds_the_signed_products_and_the_bias():
    for given, steps in variants("weighted_sum"):
        w, x, b = given["w"], given["x"], given["b"]
        assert steps["products"].answer == near(w[0] * x[0], w[1] * x[1], w[2] * x[2])
        assert steps["net"].answer == near(dot(w, x) + b)
        assert steps["net"].wrong["bias-left-out"] == near(dot(w, x))
        assert steps["net"].wrong["bias-subtracted"] == near(dot(w, x) - b)
        assert steps["change"].answer == near(dot(w, x) + b + w[1] * given["rise"])


def test_firing_point_is_the_input_that_brings_the_net_input_to_zero():
    for given, steps in variants("firing_point"):
        needed = -given["b"] - given["w2"] * given["x2"]
        assert given["b"] < 0 < given["w1"]
        assert steps["threshold"].answer == near(-given["b"])
        assert steps["needed"].answer == near(needed)
        assert steps["input"].answer == near(needed / given["w1"])


def test_activation_table_follows_the_range_that_it_names():
    for given, steps in variants("activation_table"):
        nets = [given[f"v{i}"] for i in (1, 2, 3, 4)]
        low, other = (-1, 0) if given["range"] == "bipolar" else (0, -1)
        assert steps["step"].answer == [1 if v >= 0 else low for v in nets]
        assert steps["step"].wrong == {
            "range-confused": [1 if v >= 0 else other for v in nets],
            "step-silent-at-zero": [1 if v > 0 else low for v in nets],
        }
        assert steps["ramp"].answer == [min(1, max(low, v)) for v in nets]
        power = math.exp(2 * given["net"])
        assert steps["tanh"].answer == near((power - 1) / (power + 1))


def test_sigmoid_neuron_matches_the_textbook_formulas():
    for given, steps in variants("sigmoid_neuron"):
        v = dot(given["w"], given["x"]) + given["b"]
        assert steps["sigmoid"].answer == near(1 / (1 + math.exp(-v)))
        assert steps["sigmoid"].wrong["sigmoid-sign-lost"] == near(1 / (1 + math.exp(v)))
        assert steps["bipolar"].answer == near((1 - math.exp(-v)) / (1 + math.exp(-v)))


def test_threshold_unit_fires_on_reaching_its_threshold():
    for given, steps in variants("threshold_unit"):
        nets, theta = [dot(given["w"], given[name]) for name in "abc"], given["theta"]
        assert steps["nets"].answer == nets
        assert steps["outputs"].answer == [v >= theta for v in nets]
        assert steps["outputs"].wrong["threshold-must-be-exceeded"] == [v > theta for v in nets]
        assert steps["silence"].answer == [min(t for t in range(30) if all(v < t for v in nets))]


def test_name_gate_names_the_table_that_the_unit_computes():
    seen = set()
    for given, steps in variants("name_gate"):
        outputs = [dot((given["w1"], given["w2"]), x) >= given["theta"] for x in ROWS]
        assert steps["outputs"].answer == outputs == table(steps["gate"].answer)
        seen.add(steps["gate"].answer)
    assert seen == GATES.keys() - {"xor"}


def test_design_gate_finds_the_ends_of_the_thresholds_that_work():
    for given, steps in variants("design_gate"):
        nets, desired = [dot((given["w1"], given["w2"]), x) for x in ROWS], table(given["gate"])
        working = [t for t in range(-20, 20) if [v >= t for v in nets] == desired]
        strictly = [t for t in range(-20, 20) if [v > t for v in nets] == desired]
        assert steps["desired"].answer == desired
        assert steps["thresholds"].answer == [working[0], working[-1]]
        assert steps["thresholds"].wrong["threshold-must-be-exceeded"] == [
            strictly[0],
            strictly[-1],
        ]


def test_threshold_network_passes_outputs_between_layers_and_is_not_always_xor():
    verdicts = set()
    for given, steps in variants("threshold_network"):
        *hidden, output = ((given[f"{unit}1"], given[f"{unit}2"]) for unit in "abc")
        layer = {x: [dot(w, x) >= 2 for w in hidden] for x in ROWS}
        column = [dot(output, layer[x]) >= 2 for x in ROWS]
        x = tuple(given["x"])
        nets = [dot(w, x) for w in hidden]
        assert steps["hidden-nets"].answer == nets
        assert steps["hidden-outputs"].answer == layer[x]
        assert steps["output-net"].answer == [dot(output, layer[x])]
        assert steps["output-net"].wrong["net-passed-on"] == [dot(output, nets)]
        assert steps["table"].answer == column
        assert (given["verdict"] == "is-xor") == (column == table("xor"))
        verdicts.add(given["verdict"])
    assert len(verdicts) == 2
