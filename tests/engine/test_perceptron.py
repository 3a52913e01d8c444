import numpy as np
import pytest
from sklearn.linear_model import Perceptron

from app.engine import letters, perceptron

GATE_INPUTS = np.array([[1.0, 1], [1, -1], [-1, 1], [-1, -1]])
STOCK = [(letter, font) for font in range(3) for letter in letters.SMALL_LETTERS]


def test_only_the_wrong_units_change():
    step = perceptron.present([[1, 1, 0], [1, -3, 0.5]], [1, 1], [1, 1], rate=0.5)
    assert (step.nets.tolist(), step.outputs.tolist()) == ([2, -1.5], [1, -1])
    assert step.weights.tolist() == [[1, 1, 0], [1.5, -2.5, 1]]


def test_an_output_within_the_band_is_undecided_and_counts_as_wrong():
    step = perceptron.present([[0.1, 0, 0]], [1, -1], [1], rate=1, band=0.2)
    assert (step.outputs.tolist(), step.change.tolist()) == ([0], [[1, -1, 1]])


def test_and_is_learnt_as_by_hand():
    desired = np.array([[1.0], [-1], [-1], [-1]])
    run = perceptron.train(np.zeros((1, 3)), GATE_INPUTS, desired, 1, 0, 10)
    assert (run.status, run.errors, run.weights.tolist()) == ("converged", [3, 0], [[1, 1, -1]])


def test_xor_is_never_learnt():
    desired = np.array([[-1.0], [1], [1], [-1]])
    run = perceptron.train(np.zeros((1, 3)), GATE_INPUTS, desired, 1, 0, 200, snapshots=8)
    assert (run.status, len(run.errors), max(run.history)) == ("out_of_steps", 200, 200)
    assert len(run.history) <= 9


def test_letters_end_with_the_weights_of_scikit_learn():
    x = np.array([letters.small_letter(*stock) for stock in STOCK])
    labels = np.array([letter for letter, _ in STOCK])
    desired = np.where(labels[:, None] == list(letters.SMALL_LETTERS), 1.0, -1.0)
    run = perceptron.train(np.zeros((7, 64)), x, desired, 0.5, 0, 100)
    peer = Perceptron(eta0=0.5, shuffle=False, tol=None, max_iter=100).fit(x, labels)
    assert run.status == "converged"
    assert run.weights == pytest.approx(np.column_stack([peer.coef_, peer.intercept_]))


def test_the_stock_letters_all_differ_and_fill_the_grid():
    drawings = {letters.to_text(letters.small_letter(*stock)) for stock in STOCK}
    assert (len(drawings), {len(drawing) for drawing in drawings}) == (21, {63})


def test_large_letters_vary_and_only_the_o_is_hollow():
    rng = np.random.default_rng(0)
    for letter in "XOI":
        one, other = (letters.large_letter(letter, rng).reshape(72, 56) for _ in range(2))
        assert (one != other).any()
        assert (one[32:40, 24:32] > 0).any() == (letter != "O")


def test_noise_flips_exactly_its_share_of_pixels():
    clean = letters.small_letter("E")
    assert (letters.flip(clean, 1 / 3, np.random.default_rng(0)) != clean).sum() == 21
