"""The generators of lessons 17 and 18, and the figures that they and lesson 1 quote."""

import math
import statistics

import numpy as np
import pytest

from app.domain.datasets.bundled import bundled_dataset
from app.domain.exercises.generators import GENERATORS
from app.domain.experiments.kinds import parse_spec, run_experiment


def variants(name):
    for seed in range(40):
        variant = GENERATORS[name]().draw(np.random.default_rng(seed))
        yield variant.values, {step: key.answer for step, key in variant.steps.items()}


def run(**spec):
    return run_experiment(parse_spec(spec), bundled_dataset)


def test_a_summary_agrees_with_the_standard_library():
    for given, keys in variants("run_summary"):
        epochs = [given[f"x{n}"] for n in range(1, 6)]
        assert keys["mean"] == [statistics.mean(epochs)]
        assert keys["squares"] == pytest.approx([4 * statistics.variance(epochs)])
        assert keys["deviation"] == pytest.approx([statistics.stdev(epochs)])


def test_an_interval_uses_the_t_of_a_printed_table():
    table = {9: 2.31, 16: 2.13, 25: 2.06, 36: 2.03, 49: 2.01}
    for given, keys in variants("mean_interval"):
        reach = table[given["n"]] * given["s"] / given["n"] ** 0.5
        assert keys["interval"] == pytest.approx([given["mean"] - reach, given["mean"] + reach])
        assert given["s"] / keys["runs"][0] ** 0.5 == pytest.approx(
            keys["error"][0] / given["times"]
        )


def test_a_verdict_follows_from_the_savings_at_the_ends_of_the_interval():
    seen = set()
    for given, keys in variants("claimed_saving"):
        savings = [100 * (1 - given[end]) for end in ("lower", "upper")]
        inside = sum(given["least"] < saving < given["most"] for saving in savings)
        assert keys["verdict"] == ("fails", "unclear", "holds")[inside]
        assert keys["ratio"] == pytest.approx([given["new"] / given["old"]])
        seen.add(inside)
    assert seen == {0, 1, 2}


def test_an_update_adds_the_answers_information_to_the_precision():
    for given, keys in variants("belief_update"):
        variance = 1 / (1 / given["v"] + given["p"] * (1 - given["p"]))
        assert keys["variance"] == pytest.approx([variance])
        assert keys["mean"] == pytest.approx([given["m"] + variance * (given["y"] - given["p"])])


def test_lucky_guessers_have_guessed_every_step():
    for given, keys in variants("lucky_streak"):
        chance = math.prod([1 / given["options"]] * int(given["parts"] * given["streak"]))
        assert keys["lucky"] == pytest.approx([given["students"] * chance])


def test_the_learnt_rules_overtake_the_written_one_at_twenty_rocks():
    result = run(kind="expert")
    names = ("written_train_hits", "written_hits", "train_hits", "validation_hits")
    assert [round(100 * result.summary[name]) for name in names] == [78, 75, 96, 93]
    assert [round(100 * hits) for hits in result.curves["validation_hits"][:3]] == [44, 68, 83]


def test_the_examples_do_not_change_the_rocks_that_score_the_rules():
    few, many = (run(kind="expert", examples=count) for count in (20, 160))
    assert few.frames[-1] == many.frames[2]


def test_rules_for_the_north_fail_in_the_south():
    rules = [{"density": 3.8, "conductivity": 20}, {"density": 3, "conductivity": 65}]
    south = run(kind="expert", rules=rules, deposit="south").summary
    assert south["written_hits"] < 0.6
    assert south["validation_hits"] == pytest.approx(0.88, abs=0.005)


@pytest.mark.parametrize(("cap", "censored", "ratio"), [(100, 5, (1, 2)), (1200, 0, (11, 12.5))])
def test_a_cap_on_epochs_hides_the_cost_of_a_small_rate(cap, censored, ratio):
    result = run(kind="study", learning_rates=[0.02, 0.25], runs=5, max_steps=cap)
    assert result.summary["censored"] == censored
    assert ratio[0] < result.summary["work_ratio"] < ratio[1]
    quick = result.scene["configurations"][1]["each"]
    assert [each["steps"] for each in quick] == pytest.approx([58, 66, 58, 65, 66], abs=1)


def test_a_miss_after_four_successes_moves_the_belief_twice_as_far():
    curves = run(kind="belief", answers=[{}] * 4 + [{"right": False}]).curves
    assert np.diff(curves["mean"])[[0, 1, 3, 4]] == pytest.approx(
        [0.4, 0.28, 0.16, -0.34], abs=0.005
    )
    assert [round(curves["chance"][step], 2) for step in (1, 4)] == [0.59, 0.72]


def test_a_belief_without_doubt_never_moves():
    assert set(run(kind="belief", mean=1, variance=0).curves["mean"]) == {1}
