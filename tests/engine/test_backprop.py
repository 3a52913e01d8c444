import numpy as np
import pytest
from scipy.optimize import approx_fprime
from scipy.special import expit
from sklearn.neural_network import MLPRegressor

from app.engine import backprop, delta
from app.engine.network import Batch, Network

FUNCTIONS = {"sigmoid": expit, "tanh": np.tanh, "identity": lambda net: net}
SETTINGS = {"rate": 0.1, "momentum": 0.5, "max_epochs": 30, "target_mse": 0}


def problem(network, rows=9):
    rng = np.random.default_rng(0)
    x, d = rng.random((rows, network.sizes[0])), rng.random((rows, network.sizes[-1]))
    return network.start(rng, 0.5), x, d


def half_squared_error(weights, network, x, d):
    *hidden, output = network.layers(weights)
    for layer in hidden:
        x = FUNCTIONS[network.hidden](layer @ [*x, 1])
    return ((d - FUNCTIONS[network.output](output @ [*x, 1])) ** 2).sum() / 2


def test_one_pattern_gives_the_values_worked_by_hand():
    # Both nets are 0, so both outputs are ½ and both slopes ¼.
    step = backprop.present(Network((1, 1, 1)), [1, -2, 4, -2], [2], [1], 0.5, 0.5, [0, 0, 0, 0.25])
    assert np.ravel([step.nets, step.outputs]).tolist() == [0, 0, 0.5, 0.5]
    assert np.ravel(step.deltas).tolist() == [0.25 * 0.125 * 4, 0.25 * 0.5]
    assert step.change.tolist() == [0.125, 0.0625, 0.03125, 0.0625 + 0.125]


@pytest.mark.parametrize("output", ["sigmoid", "identity"])
@pytest.mark.parametrize("hidden", FUNCTIONS)
@pytest.mark.parametrize(
    "sizes", [(3, 2), (2, 3, 1), (15, 16, 2), (16, 17, 4, 18), (33, 2, 2, 2, 1)]
)
def test_the_change_is_minus_the_gradient_by_finite_differences(sizes, hidden, output):
    network = Network(sizes, hidden, output)
    weights, (x,), (d,) = problem(network, rows=1)
    gradient = approx_fprime(weights.astype(float), half_squared_error, 1e-7, network, x, d)
    change = backprop.present(network, weights, x, d, rate=1).change
    np.testing.assert_allclose(change, -gradient, atol=1e-5)


@pytest.mark.parametrize("batch", [False, True])
@pytest.mark.parametrize(("hidden", "name"), [("sigmoid", "logistic"), ("tanh", "tanh")])
def test_training_with_momentum_ends_with_the_weights_of_scikit_learn(hidden, name, batch):
    network = Network((4, 18, 3, 1), hidden, "identity")
    weights, x, d = problem(network)
    size = len(x) if batch else 1  # scikit-learn averages a batch's changes, and we add them
    peer = MLPRegressor(
        hidden_layer_sizes=(18, 3),
        activation=name,
        solver="sgd",
        alpha=0,
        batch_size=size,
        learning_rate_init=0.02 * size,
        momentum=0.5,
        nesterovs_momentum=False,
        shuffle=False,
    ).partial_fit(x, d.ravel())
    del peer._optimizer  # that call only made the arrays
    for layer, w, b in zip(network.layers(weights), peer.coefs_, peer.intercepts_, strict=True):
        w[:], b[:] = layer[:, :-1].T, layer[:, -1]
    for _ in range(10):
        peer.partial_fit(x, d.ravel())
    settings = SETTINGS | {"rate": 0.02, "max_epochs": 10, "batch": batch}
    ours = backprop.train(network, weights, x, d, **settings).weights
    assert np.abs(ours - weights).max() > 0.01
    for layer, w, b in zip(network.layers(ours), peer.coefs_, peer.intercepts_, strict=True):
        np.testing.assert_allclose(layer, np.column_stack([w.T, b]), atol=1e-5)


def test_stepping_through_the_patterns_is_an_epoch():
    network = Network((3, 4, 2))
    start, x, d = problem(network)
    weights, change = start, 0
    for pattern, desired in zip(x, d, strict=True):
        step = backprop.present(network, weights, pattern, desired, 0.1, 0.5, change)
        weights, change = step.weights, step.change
    run = backprop.train(network, start, x, d, **SETTINGS | {"max_epochs": 1})
    np.testing.assert_allclose(run.weights, weights, atol=1e-6)


def test_a_shuffled_epoch_takes_each_pattern_once_in_any_order():
    # Each pattern has an input of its own, whose weight depends on the patterns before it.
    network, orders = Network((3, 1), output="identity"), set()
    for seed in range(60):
        settings = {"rate": 1, "momentum": 0, "max_epochs": 1, "target_mse": 0}
        rng, d = np.random.default_rng(seed), np.array([[1.0], [10], [100]])
        run = backprop.train(network, np.zeros(4), np.eye(3), d, shuffle=rng, **settings)
        assert run.weights[:3].all()
        orders.add(tuple(run.weights))
    assert len(orders) == 6


@pytest.mark.parametrize("function", FUNCTIONS)
def test_with_no_hidden_layer_it_is_the_delta_rule(function):
    weights, x = [0.3, -0.2, 0.1], [0.5, 2]
    ours = backprop.present(Network((2, 1), output=function), weights, x, [1], rate=0.4)
    rule = delta.present(weights, [*x, 1], 1, 0.4, function)
    assert ours.change == pytest.approx(rule.change, abs=1e-6)


def test_it_stops_at_the_first_epoch_whose_weights_meet_the_target():
    network = Network((2, 3, 1))
    weights, x, d = problem(network)
    history = backprop.train(network, weights, x, d, snapshots=40, **SETTINGS).history
    errors = network.errors(list(history.values()), Batch.of(x, d))
    target = (errors[3] + errors[4]) / 2
    run = backprop.train(network, weights, x, d, **SETTINGS | {"target_mse": target})
    assert (run.status, run.epochs) == ("converged", 4)
    assert (run.weights == history[4]).all()


def test_snapshots_are_bounded_and_do_not_change_the_run():
    network = Network((2, 3, 1))
    settings = SETTINGS | {"max_epochs": 1001}
    few, many = (
        backprop.train(
            network, *problem(network), shuffle=np.random.default_rng(1), snapshots=n, **settings
        )
        for n in (0, 20)
    )
    assert (few.weights == many.weights).all()
    assert (many.status, min(many.history), max(many.history)) == ("out_of_steps", 0, 1001)
    assert 10 <= len(many.history) <= 21


@pytest.mark.parametrize("rate", [0.9, 10, 1e30])
def test_a_run_that_blows_up_says_so_and_keeps_finite_weights(rate):
    network = Network((8, 1), output="identity")
    run = backprop.train(network, *problem(network), **SETTINGS | {"rate": rate})
    assert run.status == "diverged"
    assert np.isfinite(run.weights).all()
