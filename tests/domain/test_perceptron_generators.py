"""The perceptron's problems, against the same arithmetic done in fractions."""

from fractions import Fraction

import numpy as np
import pytest

from app.domain.exercises.generators import GENERATORS

SEEDS = range(60)


def variants(name, **settings):
    generator = GENERATORS[name].model_validate(settings)
    for seed in SEEDS:
        variant = generator.draw(np.random.default_rng(seed))
        yield {key: exact(value) for key, value in variant.values.items()}, variant.steps


def exact(value):
    if isinstance(value, list):
        return [exact(part) for part in value]
    return value if isinstance(value, str) else Fraction(str(value))


def net(weights, x):
    return sum(w * value for w, value in zip(weights, [*x, 1], strict=True))


def train(weights, examples, rate, slip=None):
    start = weights
    for x, d in examples:
        v = net(start if slip == "stale-weights" else weights, x)
        passes = d * v > 0 or (v == 0 and slip == "undecided-accepted")
        if passes and slip != "update-on-right":
            continue
        step = {"sign-reversed": -rate, "rate-dropped": 1, "error-doubled": 2 * rate if v else rate}
        inputs = [1] * len(x) if slip == "input-dropped" else x
        inputs = [*inputs, 0 if slip == "bias-not-updated" else 1]
        weights = [w + step.get(slip, rate) * d * i for w, i in zip(weights, inputs, strict=True)]
    return weights


SLIPS = (
    *("bias-not-updated", "sign-reversed", "rate-dropped", "input-dropped", "error-doubled"),
    *("update-on-right", "undecided-accepted", "stale-weights"),
)


def wrong_answers(key):
    return {name.removeprefix("perceptron-"): exact(answer) for name, answer in key.wrong.items()}


def check_training(key, weights, examples, rate):
    right = train(weights, examples, rate)
    ends = {slip: train(weights, examples, rate, slip) for slip in SLIPS}
    assert exact(key.answer) == right
    assert wrong_answers(key) == {slip: end for slip, end in ends.items() if end != right}
    return right


def check_net(key, weights, x):
    v, bias = net(weights, x), weights[-1]
    assert exact(key.answer) == [v]
    assert wrong_answers(key) == {
        "bias-left-out": [v - bias],
        "bias-subtracted": [v - 2 * bias],
        "off-as-zero": [net(weights, [max(value, 0) for value in x])],
    }
    return v


def test_outputs_follow_the_net_inputs_and_the_band():
    for given, steps in variants("perceptron_output"):
        weights, x, k = [*given["w"], given["b"]], given["x"], int(given["k"]) - 1
        inverted, removed = ([*x[:k], value, *x[k + 1 :]] for value in (-x[k], 0))
        nets = [check_net(steps["net"], weights, x), net(weights, inverted), given["v_third"]]
        outputs = [(v > given["band"]) - (v < -given["band"]) for v in nets]
        assert exact(steps["inverted"].answer) == [nets[1]]
        assert wrong_answers(steps["inverted"]) == {"inversion-halved": [net(weights, removed)]}
        assert steps["outputs"].answer == outputs
        assert wrong_answers(steps["outputs"]) == {
            "band-ignored": [(v > 0) - (v < 0) for v in nets],
            "binary-output": [y == 1 for y in outputs],
        }


def test_a_pattern_is_corrected_once_and_again_only_if_still_wrong():
    verdicts = set()
    for given, steps in variants("perceptron_update"):
        weights, x, d = [*given["w"], given["b"]], given["x"], given["d"]
        assert d * check_net(steps["net"], weights, x) <= 0
        once = check_training(steps["correct"], weights, [(x, d)], given["rate"])
        v = check_net(steps["net-again"], once, x)
        check_training(steps["repeat"], once, [(x, d)], given["rate"])
        assert given["gain"] == 4 * given["rate"] * d
        assert (given["verdict"] == "right") == (d * v > 0)
        verdicts.add(given["verdict"])
    assert {"right", "wrong"} <= verdicts


@pytest.mark.parametrize("settings", [{}, {"rates": [0.1], "largest_weight": 2}])
def test_each_stretch_of_training_starts_where_the_last_ended(settings):
    for given, steps in variants("perceptron_epochs", **settings):
        examples = [(given[f"x{n}"], given[f"d{n}"]) for n in range(1, 5)]
        start, rate = given["state0"], given["rate"]
        half = check_training(steps["first-half"], start, examples[:2], rate)
        whole = check_training(steps["second-half"], half, examples[2:], rate)
        check_training(steps["second-epoch"], whole, examples, rate)
        assert start != half != whole
        assert (given["ending"] == "stops") == all(d * net(whole, x) > 0 for x, d in examples)


def test_most_runs_expose_a_student_who_keeps_to_the_old_weights():
    exposing = [
        any("stale-weights" in wrong_answers(key) for key in steps.values())
        for _, steps in variants("perceptron_epochs")
    ]
    assert np.mean(exposing) > 0.8


def test_the_worked_trace_shows_every_presentation():
    for given, _ in variants("perceptron_epochs"):
        for n in range(1, 9):
            row = (n - 1) % 4 + 1
            before, x, d = given[f"state{n - 1}"], given[f"x{row}"], given[f"d{row}"]
            assert given[f"v{n}"] == net(before, x)
            assert given[f"state{n}"] == train(before, [(x, d)], given["rate"])


def test_the_range_holds_just_the_biases_that_fit_and_they_disagree_on_the_new_pattern():
    for given, steps in variants("perceptron_solutions"):
        w, examples = given["w"], [(given[f"x{n}"], given[f"d{n}"]) for n in range(1, 5)]
        (low, high), (tipping,) = steps["range"].answer, steps["tipping"].answer
        biases = [halves / 2 for halves in range(-50, 51)]
        fitting = [b for b in biases if all(d * net([*w, b], x) > 0 for x, d in examples)]
        assert steps["sums"].answer == [net([*w, 0], x) for x, _ in examples]
        assert fitting == [b for b in biases if low < b < high]
        assert net([*w, tipping], given["new"]) == 0
        assert low < tipping < high
        assert steps["range"].wrong["bias-subtracted"] == [-high, -low]
