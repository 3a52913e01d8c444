"""What the labs of the map, LVQ and Hopfield's network put on the page."""

import math

import numpy as np
import pytest

from app.domain.datasets.bundled import bundled_dataset
from app.domain.experiments.kinds import parse_spec, run_experiment


def run(kind, **fields):
    return run_experiment(parse_spec({"kind": kind, **fields}), bundled_dataset)


def test_topographic_error_counts_rows_whose_two_nearest_units_are_apart():
    result = run("som", dataset="moons", grid=[4, 7], iterations=500, radius=0.3)
    x = bundled_dataset("moons").x
    x = (x - x.min(axis=0)) / np.ptp(x, axis=0)
    units = {(r, c): w for r, row in enumerate(result.model["weights"]) for c, w in enumerate(row)}
    pairs = [sorted(units, key=lambda unit: math.dist(units[unit], row))[:2] for row in x]
    apart = np.mean([math.dist(*pair) > 1.5 for pair in pairs])
    assert result.summary["topographic_error"] == pytest.approx(apart) != 0


@pytest.mark.parametrize("grid", [[6, 6], [1, 9], [9, 1]])
def test_a_maps_example_follows_the_formula_shown_beside_it(grid):
    result = run("som", grid=grid, iterations=300, final_radius=1)
    schedule = zip(result.curves["learning_rate"], result.curves["radius"], strict=True)
    for frame, (rate, radius) in zip(result.frames, schedule, strict=True):
        winner, neighbour = frame["example"]["moves"]
        for move in (winner, neighbour):
            h = math.exp(-(math.dist(move["unit"], winner["unit"]) ** 2) / (2 * radius**2))
            change = rate * h * np.subtract(frame["example"]["x"], move["w"])
            assert move["change"] == pytest.approx(change, abs=1e-4)


def test_lvqs_examples_show_both_attraction_and_repulsion():
    result, signs = run("lvq", dataset="circle"), set()
    for example in (frame["example"] for frame in result.frames):
        sign = 1 if result.scene["labels"][example["winner"]] == example["class"] else -1
        change = sign * example["rate"] * np.subtract(example["x"], example["w"])
        assert example["change"] == pytest.approx(change, abs=1e-5)
        signs.add(sign)
    assert signs == {1, -1}


def test_a_letter_that_is_mostly_inverted_settles_on_its_negative():
    result = run("hopfield", noise=0.8)
    assert (result.scene["recalled"], result.scene["negative_of"]) == (None, "A")
    assert all(f["from_ink"] - f["from_paper"] == f["net"] for f in result.frames[1:])


def test_copies_of_one_drawing_count_as_one_stable_pattern():
    drawn = [{"label": name, "pixels": "#.#.#.#" * 9} for name in "pqr"]
    assert run("hopfield", stored=[], drawn=drawn).summary["stable_patterns"] == 1
