import numpy as np
import pytest

from app.engine.activations import Activation, activate
from app.engine.genetic.neuroevolution import error_from_fitness, fitness_from_error
from app.engine.genetic.population_error import SparseErrors, WideErrors, population_error
from app.engine.network import Network


def plain_error(network, weights, x, d):
    *hidden, last = network.layers(weights.astype(float))
    for w in hidden:
        x = activate(network.hidden, x @ w[:, :-1].T + w[:, -1])
    return np.mean((d - activate(network.output, x @ last[:, :-1].T + last[:, -1])) ** 2)


@pytest.mark.parametrize("size", [2, 30, 70])
@pytest.mark.parametrize("density", [0.2, 1])
@pytest.mark.parametrize(
    "network",
    [
        Network((42, 10, 1)),
        Network((5, 4, 7, 3), Activation.TANH),
        Network((3, 2, 1), Activation.SIGMOID, Activation.IDENTITY),
        Network((6, 2)),
    ],
)
def test_every_way_gives_the_error_of_a_plain_forward_pass(network, density, size):
    rng = np.random.default_rng(1)
    shape = (300, network.sizes[0])
    x = rng.uniform(-1, 1, shape) * (rng.random(shape) < density)
    d = rng.random((300, network.sizes[-1]))
    ways = [way(network, x, d) for way in (SparseErrors, WideErrors)]
    for errors in (*ways, population_error(network, x, d, size)):
        for spread in (1, 8):
            population = np.array([network.start(rng, spread) for _ in range(size)])
            expected = [plain_error(network, weights, x, d) for weights in population]
            assert errors(population) == pytest.approx(expected, rel=1e-4)


def test_zeros_are_skipped_only_where_there_are_many():
    network, d = Network((40, 10, 1)), np.ones((40, 1))
    assert isinstance(population_error(network, np.eye(40), d, 30), SparseErrors)
    assert not isinstance(population_error(network, np.ones((40, 40)), d, 30), SparseErrors)


def test_fitness_is_the_inverse_of_the_error_and_always_a_positive_number():
    assert fitness_from_error(np.array([0.5, 0.25])) == pytest.approx([2, 4])
    extremes = fitness_from_error(np.array([0, np.inf, np.nan]))
    assert (extremes > 0).all()
    assert error_from_fitness(extremes) == pytest.approx([0, 1e30, 1e30])
