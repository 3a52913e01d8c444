import math

import numpy as np
import pytest

from app.engine.activations import Activation, activate, derivative
from app.engine.neuron import fire
from app.engine.threshold import Unit, truth_table


@pytest.mark.parametrize(
    ("function", "bipolar", "expected"),
    [
        ("step", False, [0, 0, 1, 1, 1]),
        ("step", True, [-1, -1, 1, 1, 1]),
        ("ramp", False, [0, 0, 0, 0.5, 1]),
        ("ramp", True, [-1, -0.5, 0, 0.5, 1]),
        ("sigmoid", False, [0.119203, 0.377541, 0.5, 0.622459, 0.880797]),
        ("sigmoid", True, [-0.761594, -0.244919, 0, 0.244919, 0.761594]),
        ("tanh", False, [-0.964028, -0.462117, 0, 0.462117, 0.964028]),
        ("identity", False, [-2, -0.5, 0, 0.5, 2]),
    ],
)
def test_activations_have_their_textbook_values(function, bipolar, expected):
    assert activate(function, [-2, -0.5, 0, 0.5, 2], bipolar) == pytest.approx(expected, abs=1e-6)


@pytest.mark.parametrize("bipolar", [False, True])
@pytest.mark.parametrize("function", Activation)
def test_derivatives_match_finite_differences(function, bipolar):
    net, h = np.array([-3, -1.2, -0.4, 0.3, 0.9, 2.5]), 1e-6
    rise = activate(function, net + h, bipolar) - activate(function, net - h, bipolar)
    assert derivative(function, net, bipolar) == pytest.approx(rise / (2 * h), abs=1e-8)


def test_a_huge_net_input_does_not_overflow():
    assert activate("sigmoid", [-1e6, 1e6]).tolist() == [0, 1]


def test_a_neuron_adds_its_bias_to_the_weighted_sum():
    firing = fire([1, 2], [0.5, -1], 0.25, "sigmoid")
    assert (firing.products.tolist(), firing.net) == ([0.5, -2], -1.25)
    assert firing.output == pytest.approx(1 / (1 + math.exp(1.25)))


@pytest.mark.parametrize(
    ("output", "hidden", "expected"),
    [
        ((1, 1), [], [0, 0, 0, 1]),
        ((2, 2), [], [0, 1, 1, 1]),
        ((2, 2), [(2, -1), (-1, 2)], [0, 1, 1, 0]),
    ],
)
def test_units_of_threshold_two_make_and_or_and_xor(output, hidden, expected):
    table = truth_table(Unit(output), [Unit(weights) for weights in hidden])
    assert [row.output.output for row in table] == expected


def test_a_threshold_that_is_reached_on_paper_is_reached():
    assert Unit((0.7, 0.1), threshold=0.8).respond((1, 1)).output == 1
