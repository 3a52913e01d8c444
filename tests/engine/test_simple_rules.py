import numpy as np
import pytest
from sklearn.linear_model import SGDRegressor

from app.engine import delta, hebb


@pytest.mark.parametrize(
    ("x", "targets", "expected"),
    [
        ([[1, 1], [1, -1], [-1, 1], [-1, -1]], [1, -1, -1, -1], [2, 2, -2]),
        ([[1, 1], [1, -1], [-1, 1], [-1, -1]], [-1, 1, 1, -1], [0, 0, 0]),
        ([[1, 1], [1, 0], [0, 1], [0, 0]], [1, 0, 0, 0], [1, 1, 1]),
    ],
    ids=["bipolar and", "bipolar xor", "binary and"],
)
def test_hebbian_gates_end_with_the_weights_worked_by_hand(x, targets, expected):
    assert hebb.teach(x, targets, rate=1)[-1].weights.tolist() == expected


def test_the_bell_gains_weight_only_while_the_dog_responds():
    bell, both = (0, 1), (1, 1)
    steps = hebb.condition([1, 0], 1, [bell, both, bell, both, bell], rate=0.5)
    assert [step.y for step in steps] == [0, 1, 0, 1, 1]
    assert [step.weights[1] for step in steps] == [0, 0.5, 0.5, 1, 1.5]


def test_the_delta_rule_multiplies_rate_error_slope_and_input():
    step = delta.present([1, -0.5], [1, 2], 1, 0.4, "sigmoid")
    assert (step.net, step.output, step.error, step.slope) == (0, 0.5, 0.5, 0.25)
    assert step.change == pytest.approx([0.05, 0.1])


def test_the_predictor_ends_with_the_weights_of_scikit_learn():
    signal = np.sin(np.arange(200) / 5) + np.random.default_rng(0).normal(0, 0.1, 200)
    _, steps = delta.predict_signal(signal, 3, 0.01)
    x = np.column_stack([signal[2:-1], signal[1:-2], signal[:-3]])
    peer = SGDRegressor(
        penalty=None, fit_intercept=False, learning_rate="constant", eta0=0.01, shuffle=False
    ).partial_fit(x, signal[3:])
    assert steps[-1].weights == pytest.approx(peer.coef_)


def test_the_predictor_finds_the_recurrence_of_a_pure_sine():
    _, steps = delta.predict_signal(np.sin(np.arange(500)), 2, 0.3)
    assert steps[-1].weights == pytest.approx([2 * np.cos(1), -1])
