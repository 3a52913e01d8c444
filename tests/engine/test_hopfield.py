import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

from app.engine import hopfield, letters


def test_storage_energy_and_one_update_as_by_hand():
    weights = hopfield.store([[1, 1, -1], [1, -1, 1]])
    assert weights.tolist() == [[0, 0, 0], [0, 0, -2], [0, -2, 0]]
    assert hopfield.energy(weights, [1, 1, 1]) == 2
    step = hopfield.update(weights, [1, 1, 1], 2)
    assert (step.net, step.state.tolist(), step.energy) == (-2, [1, 1, -1], -2)


def test_a_unit_with_no_net_input_stays_as_it_is():
    assert not hopfield.update(np.zeros((2, 2)), [-1, 1], 0).flipped


@settings(derandomize=True, max_examples=25, deadline=None)
@given(st.integers(1, 8), st.integers(2, 20), st.integers(0, 1000))
def test_every_flip_lowers_the_energy_until_no_unit_would_flip(patterns, units, seed):
    rng = np.random.default_rng(seed)
    weights, probe = (
        hopfield.store(rng.choice([-1, 1], (patterns, units))),
        rng.choice([-1, 1], units),
    )
    status, updates = hopfield.recall(weights, probe, 100, rng)
    changes = np.diff([hopfield.energy(weights, probe), *(u.energy for u in updates)])
    assert np.sign(changes).tolist() == [-u.flipped for u in updates]
    assert status == "converged"
    assert (updates[-1].state * (weights @ updates[-1].state) >= 0).all()


def test_damaged_letters_are_recalled():
    rng, stored = np.random.default_rng(0), [letters.small_letter(c, 1) for c in "ACJ"]
    for letter in stored:
        _, updates = hopfield.recall(
            hopfield.store(stored), letters.flip(letter, 0.15, rng), 9, rng
        )
        assert (updates[-1].state == letter).all()
