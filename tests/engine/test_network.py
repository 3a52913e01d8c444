import numpy as np
import pytest
from scipy.special import expit

from app.engine.network import Batch, Network, hit_rate

FUNCTIONS = {"sigmoid": expit, "tanh": np.tanh, "identity": lambda net: net}


def test_weights_are_counted_with_their_biases():
    assert Network((42, 10, 1)).weight_count == 441


def test_the_flat_vector_runs_unit_by_unit_with_the_bias_last():
    network, weights = Network((2, 2, 1), "identity", "identity"), np.arange(9.0)
    assert [layer.tolist() for layer in network.layers(weights)] == [
        [[0, 1, 2], [3, 4, 5]],
        [[6, 7, 8]],
    ]
    assert network.hidden_outputs(weights, [[1, 10]]).tolist() == [[12, 48]]
    assert network.outputs(weights, [[1, 10]]).tolist() == [[6 * 12 + 7 * 48 + 8]]


@pytest.mark.parametrize("hidden", FUNCTIONS)
@pytest.mark.parametrize("rows", [1, 64, 130])
def test_a_population_answers_as_matrix_products_do(hidden, rows):
    rng, network = np.random.default_rng(0), Network((5, 17, 3, 2), hidden)
    population = np.array([network.start(rng) for _ in range(4)])
    x, d = rng.normal(size=(rows, 5)), rng.random((rows, 2))
    y = x
    for layer, name in zip(network.layers(population), [hidden, hidden, "sigmoid"], strict=True):
        y = FUNCTIONS[name](y @ layer[..., :-1].swapaxes(1, 2) + layer[:, None, :, -1])
    assert network.outputs(population, x) == pytest.approx(y, abs=1e-5)
    errors = ((d - y) ** 2).mean(axis=(1, 2))
    assert network.errors(population, Batch.of(x, d)) == pytest.approx(errors, rel=1e-4)


def test_the_compiled_sigmoid_is_right_to_single_precision_everywhere():
    net = np.concatenate([np.linspace(-40, 40, 8001), [-1e30, 1e30]])
    y = Network((1, 1)).outputs([1, 0], net[:, None])[:, 0]
    np.testing.assert_allclose(y, expit(net), rtol=1e-5, atol=1e-12)


def test_a_nan_weight_is_not_hidden():
    assert np.isnan(Network((1, 1)).errors([np.nan, 0], Batch.of([[1]], [[1]])))


def test_a_hit_needs_every_output_within_the_margin():
    assert hit_rate([[0.66, 0.34], [0.64, 0], [1, 0.36]], [[1, 0]] * 3) == pytest.approx(1 / 3)


def test_arrays_of_the_wrong_shape_never_reach_a_kernel():
    with pytest.raises(ValueError, match="takes 3 weights"):
        Network((2, 1)).outputs([0, 0], [[1, 1]])
    with pytest.raises(ValueError, match="do not fit"):
        Network((2, 1)).outputs([0, 0, 0], [[1]])
