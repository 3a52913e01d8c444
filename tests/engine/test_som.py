import numpy as np
import pytest
from minisom import MiniSom

from app.engine import som


def test_a_bubble_moves_the_winner_and_its_neighbours_alone():
    step = som.present([[[0], [1], [2], [3], [4]]], [1.25], rate=0.5, radius=1, bubble=True)
    assert (step.winner, step.neighbourhood.tolist()) == ((0, 1), [[1, 1, 1, 0, 0]])
    assert step.distances.tolist() == [[1.5625, 0.0625, 0.5625, 3.0625, 7.5625]]
    assert step.weights.ravel().tolist() == [0.625, 1.125, 1.625, 3, 4]


def test_of_tied_units_the_first_wins():
    step = som.present(np.zeros((3, 20, 1)), [1], rate=1, radius=0, bubble=True)
    assert np.argwhere(step.change).tolist() == [[0, 0, 0]]


@pytest.mark.parametrize("shape", [(1, 7, 1), (5, 16, 2), (9, 35, 44)])
@pytest.mark.parametrize("radius", [1.5, 12])
def test_one_iteration_is_minisoms_within_three_radii(shape, radius):
    x = np.random.default_rng(0).random(shape[2])
    peer = MiniSom(*shape, sigma=1, learning_rate=0.3, random_seed=1)
    peer._sigma = radius  # its constructor warns of a radius wider than the map
    before, winner = peer.get_weights().copy(), peer.winner(x)
    step = som.present(before, x, 0.3, radius)
    peer.update(x, winner, 0, 10)
    near = np.abs(np.indices(shape[:2]).T - winner).T.max(axis=0) <= 3 * radius
    assert step.winner == winner
    expected = np.where(near[..., None], peer.get_weights(), before)
    np.testing.assert_allclose(step.weights, expected, atol=1e-6)
    np.testing.assert_allclose(
        step.change, 0.3 * step.neighbourhood[..., None] * (x - before), atol=1e-6
    )


def trained(x, **options):
    start = np.random.default_rng(1).uniform(0.4, 0.6, (10, 10, x.shape[1]))
    schedules = som.Schedule(0.5, 0.02), som.Schedule(10 / 3, 0.3)
    return som.train(start, x, 8000, *schedules, shuffle=np.random.default_rng(2), **options)


def test_a_map_is_as_close_to_the_data_as_minisoms_and_is_untangled():
    x = np.random.default_rng(0).random((1000, 2))
    ours, peer = trained(x).weights, MiniSom(10, 10, 2, random_seed=1)
    peer.train(x, 8000, random_order=True)
    theirs, tangles = peer.quantization_error(x), peer.topographic_error(x)
    peer.get_weights()[:] = ours
    assert som.quantization_error(ours, x) == pytest.approx(peer.quantization_error(x), rel=1e-4)
    assert som.quantization_error(ours, x) < 1.05 * theirs
    assert peer.topographic_error(x) <= tangles


def test_snapshots_do_not_change_the_run():
    x = np.random.default_rng(0).random((70, 3))
    plain, watched = trained(x), trained(x, snapshots=[20, 250, 9000])
    assert list(watched.history) == [0, 20, 250, 8000]
    assert (plain.weights == watched.weights).all()


def test_in_sequence_the_patterns_come_round_in_order():
    x, whole = np.array([[1], [2], [3]]), som.Schedule(1, 1)
    run = som.train([[[0]]], x, 5, whole, whole, snapshots=range(5))
    assert [w.item() for w in run.history.values()] == [0, 1, 2, 3, 1, 2]


def test_the_u_matrix_averages_the_distances_to_adjacent_units():
    weights = [[[0, 0], [3, 4]], [[0, 1], [3, 1]]]
    assert som.u_matrix(weights).tolist() == [[3, 4], [2, 3]]
