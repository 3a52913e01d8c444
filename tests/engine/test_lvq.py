import numpy as np
import pytest
from sklearn.neighbors import KNeighborsClassifier

from app.engine import lvq


@pytest.mark.parametrize(("label", "moved"), [(1, [3.5, 0.5]), (0, [4.5, -0.5])])
def test_the_winner_moves_towards_its_own_class_and_away_from_another(label, moved):
    step = lvq.present([[0, 0], [4, 0]], [0, 1], [3, 1], label, rate=0.5)
    assert (step.distances.tolist(), step.winner, step.right) == ([10, 2], 1, label == 1)
    assert step.prototypes.tolist() == [[0, 0], moved]


def test_it_classifies_as_the_nearest_neighbour_does():
    rng = np.random.default_rng(0)
    prototypes, classes, x = rng.random((9, 4)), np.arange(9) % 3, rng.random((200, 4))
    expected = KNeighborsClassifier(1).fit(prototypes, classes).predict(x)
    assert (lvq.classify(prototypes, classes, x) == expected).all()


def test_prototypes_settle_at_the_centres_of_separate_classes():
    rng, y = np.random.default_rng(0), np.arange(200) % 2
    x = rng.normal(size=(200, 2)) + 20 * y[:, None]
    run = lvq.train(*lvq.start(x, y, 1, rng), x, y, rate=0.02, epochs=40, shuffle=rng)
    np.testing.assert_allclose(
        run.prototypes, [x[::2].mean(axis=0), x[1::2].mean(axis=0)], atol=0.03
    )


def test_a_prototype_that_is_only_ever_pushed_away_diverges():
    x, y = np.zeros((50, 1)), np.ones(50, np.int64)
    run = lvq.train(np.ones((1, 1)), np.zeros(1, np.int64), x, y, rate=1, epochs=5)
    assert (run.status, run.epochs, run.prototypes.tolist()) == ("diverged", 1, [[1]])
