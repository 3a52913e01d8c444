"""Lessons 11 to 13: their generators against plain arithmetic, and the figures in their prose."""

import math
from itertools import combinations

import numpy as np
import pytest

from app.domain.datasets.bundled import bundled_dataset
from app.domain.exercises.generators import GENERATORS
from app.domain.experiments.kinds import parse_spec, run_experiment
from app.engine.trees.pruning import expected_errors
from app.engine.trees.tree import Tree


def variants(name):
    for seed in range(40):
        variant = GENERATORS[name]().draw(np.random.default_rng(seed))
        yield variant.values, {step: key.answer for step, key in variant.steps.items()}, variant


def run(kind, **fields):
    return run_experiment(parse_spec({"kind": kind, **fields}), bundled_dataset)


def towards(w, x, share):
    return [a + share * (b - a) for a, b in zip(w, x, strict=True)]


def bits(*counts):
    return sum(n / sum(counts) * math.log2(sum(counts) / n) for n in counts if n)


def gain(*branches):
    rows = sum(map(sum, branches))
    before = bits(*map(sum, zip(*branches, strict=True)))
    return before - sum(sum(branch) / rows * bits(*branch) for branch in branches)


def test_the_nearest_unit_wins():
    for v, keys, _ in variants("som_winner"):
        distances = {n: math.dist(v["x"], v[f"w{n}"]) for n in (1, 2, 3, 4)}
        assert keys["distances"] == pytest.approx([d**2 for d in distances.values()], abs=1e-9)
        assert keys["winner"] == sorted(distances, key=distances.get)[:2]
        assert keys["error"] == pytest.approx([min(distances.values())])


def test_a_neighbour_moves_by_its_distance_on_the_grid():
    for v, keys, _ in variants("som_update"):
        apart = math.dist((v["winner1"], v["winner2"]), (v["other1"], v["other2"]))
        h = math.exp(-(apart**2) / (2 * v["radius"] ** 2))
        assert math.dist(v["x"], v["a"]) < math.dist(v["x"], v["b"])
        assert keys["winner"] == pytest.approx(towards(v["a"], v["x"], v["rate"]), abs=1e-9)
        assert keys["closeness"] == pytest.approx([h])
        assert keys["neighbour"] == pytest.approx(towards(v["b"], v["x"], v["rate"] * h), abs=1e-5)


def test_lvq_moves_only_the_winner_and_by_its_class():
    for v, keys, _ in variants("lvq_update"):
        w = {"A": v["wa"], "B": v["wb"]}
        for step, x, label in [
            ("first", v["x"], v["label"]),
            ("second", v["x_next"], v["label_next"]),
        ]:
            winner = min((math.dist(x, point), name) for name, point in w.items())[1]
            w[winner] = towards(w[winner], x, v["rate"] if winner == label else -v["rate"])
            assert step not in keys or keys[step] == pytest.approx(w["A"] + w["B"], abs=1e-9)


def test_hopfield_weights_add_up_over_the_patterns():
    for v, keys, _ in variants("hopfield_storage"):
        for step, names in (("two", ["p1", "p2"]), ("three", ["p1", "p2", "p3"])):
            assert keys[step] == [0, *(sum(v[p][0] * v[p][j] for p in names) for j in range(1, 5))]
        assert keys["count"] == [math.comb(int(v["n"]), 2)]


def test_hopfield_units_update_in_turn():
    for v, keys, _ in variants("hopfield_recall"):
        w = {(i, j): v[f"w{i}{j}"] for i, j in combinations((1, 2, 3, 4), 2)}
        s = dict(enumerate(v["s"], 1))
        assert keys["energy"] == [-sum(w[i, j] * s[i] * s[j] for i, j in w)]
        for step, unit in (("first", v["a"]), ("second", v["b"])):
            net = sum(w[pair] * s[sum(pair) - unit] for pair in w if unit in pair)
            s[unit] = math.copysign(1, net) if net else s[unit]
            assert keys[step] == [net, s[unit]]
        assert keys["end"] == [-sum(w[i, j] * s[i] * s[j] for i, j in w)] < keys["energy"]


def test_entropy_gain_and_ratio():
    for v, keys, _ in variants("tree_entropy"):
        assert keys["two"] == pytest.approx([bits(v["n1"], v["bad"])])
        assert keys["three"] == pytest.approx([bits(v["n1"], v["n2"], v["n3"])])
    for v, keys, _ in variants("tree_gain"):
        a, b = (v["a1"], v["a2"]), (v["b1"], v["b2"])
        split = bits(sum(a), sum(b))
        assert keys["entropies"] == pytest.approx([bits(v["all1"], v["all2"]), bits(*a), bits(*b)])
        assert keys["gain"] + keys["ratio"] == pytest.approx(
            [gain(a, b), split, gain(a, b) / split]
        )


def test_the_threshold_is_the_best_of_all_midpoints():
    for v, keys, _ in variants("tree_threshold"):
        readings, gains = sorted(v["good"] + v["bad"]), {}
        for cut in np.convolve(readings, [0.5, 0.5], "valid"):
            below = [sum(x < cut for x in v[name]) for name in ("good", "bad")]
            gains[cut] = gain(below, [len(v["good"]) - below[0], len(v["bad"]) - below[1]])
        assert keys["gains"] == pytest.approx([gains[cut] for cut in keys["cuts"]])
        assert keys["best"] == [max(gains, key=gains.get)]


def test_a_case_reaches_the_leaf_that_the_pictured_tree_sends_it_to():
    for v, keys, variant in variants("tree_rules"):
        tree = Tree.from_json(variant.picture["model"])
        for step in ("case", "border"):
            shares = tree.probabilities(np.array([[v[f"{step}1"], v[f"{step}2"]]]))
            rows, errors = keys[step]
            assert errors / rows == pytest.approx(shares.min())
        assert keys["errors"] == [sum(min(v[f"a{n}"], v[f"b{n}"]) for n in (1, 2, 3))]


def test_pruning_weighs_each_rate_by_its_rows():
    for v, keys, _ in variants("tree_pruning"):
        leaves = [(v[f"{name}1"], v[f"{name}2"]) for name in ("large", "small", "all")]
        one, other, merged = (sum(leaf) * v[f"u{n}"] for n, leaf in enumerate(leaves, 1))
        assert keys["seen"] == [min(leaves[0]) + min(leaves[1]), min(leaves[2])]
        assert keys["expected"] == pytest.approx([one + other, merged])


def test_the_numbers_that_the_lesson_on_maps_quotes():
    errors = run("som").curves["quantization_error"]
    assert [errors[0], errors[-1]] == pytest.approx([0.20, 0.01], abs=0.005)
    small = {"grid": [12, 12], "iterations": 10_000}
    assert run("som", **small, radius=0.5).summary["topographic_error"] > 0.3
    for first, last, error in ((2, 2, 0.045), (4, 0.3, 0.024)):
        summary = run("som", **small, radius=first, final_radius=last).summary
        assert summary["quantization_error"] == pytest.approx(error, abs=0.001)
    hits = [run("lvq", dataset="circle", prototypes=n).summary for n in (2, 6)]
    assert [round(summary["validation_accuracy"], 2) for summary in hits] == [0.77, 1]


def test_the_numbers_that_the_lesson_on_memory_quotes():
    frames = run("hopfield").frames
    assert (frames[0]["energy"], frames[13]["energy"], frames[13]["step"]) == (-619, -1975, 63)
    crowded = run("hopfield", stored=list("ABCDE"), noise=0)
    assert (crowded.summary["flips"], crowded.summary["stable_patterns"]) == (15, 0)
    assert crowded.scene["shared_pixels"][0] == [63, 44, 38, 48, 33]


def test_the_numbers_that_the_lesson_on_trees_quotes():
    for fields, quoted in [
        ({"algorithm": "id3"}, [302, 1, 0.69]),
        ({}, [58, 0.86, 0.71]),
        ({"min_leaf": 30}, [14, 0.78, 0.74]),
    ]:
        result = run("c45", dataset="german-credit", seed=7, **fields)
        names = ("leaves", "train_accuracy", "validation_hits")
        assert [round(result.summary[name], 2) for name in names] == quoted
    widest = result.scene["rules"][0]
    assert (widest["text"], widest["rows"], widest["errors"]) == (
        "checking_status = no checking → good",
        258,
        33,
    )
    rates = [round(expected_errors(n, e, 0.25) / n, 2) for n, e in ((9, 1), (3, 1), (12, 3))]
    assert rates == [0.27, 0.68, 0.39]
