"""Whether the reports' findings and forecasts can be believed, on classes whose truth is known."""

from dataclasses import replace

import numpy as np
import pytest
from numpy.random import default_rng

from app.evaluation.effects import compare_methods, gain
from tests.evaluation import classes
from tests.evaluation.classes import START, WEEK


def findings(trials):
    contrasts = compare_methods(trials, randomised=True).contrasts
    return {(c.method, c.scale, c.finding) for c in contrasts if c.finding in ("higher", "lower")}


def test_with_no_effect_few_classes_get_any_finding_about_methods():
    claims = [bool(findings(classes.trials(default_rng(seed), 40, 5))) for seed in range(120)]
    assert np.mean(claims) <= 0.08


def test_with_no_gain_one_class_in_twenty_gets_one():
    drawn = default_rng(0).binomial(
        12, default_rng(1).uniform(0.2, 0.8, (400, 30, 1)), (400, 30, 2)
    )
    gains = (gain({i: {"before": a, "after": b} for i, (a, b) in enumerate(c)}) for c in drawn / 12)
    assert 0.02 < np.mean([each.finding != "unclear" for each in gains]) < 0.08


def test_a_planted_method_and_a_planted_link_to_style_are_found():
    better = classes.trials(default_rng(1), bonus=lambda _, method: 0.12 * (method == "worked"))
    assert ("worked", None, "higher") in findings(better)
    linked = classes.trials(
        default_rng(1), 120, bonus=lambda s, m: -0.2 * (m == "lecture" and s.visual > 0)
    )
    assert ("lecture", 2, "lower") in findings(linked)


def test_a_few_students_are_too_few_however_many_lessons_they_take():
    few = classes.trials(default_rng(1), 6, 40, lambda _, method: 0.3 * (method == "worked"))
    assert {c.finding for c in compare_methods(few, randomised=True).contrasts} == {"few"}


def test_deadline_forecasts_beat_the_class_average_even_known_in_hindsight():
    verdicts = classes.deadlines(default_rng(1)).verdicts(START + 11 * WEEK)
    error = np.mean([each.error for each in verdicts])
    assert error < 0.85 * np.mean([each.average_error for each in verdicts])
    assert error < np.mean([each.outcomes.var() for each in verdicts])


def test_the_forecast_that_is_scored_is_the_one_that_was_shown():
    whole, then = classes.deadlines(default_rng(2)), START + 5 * WEEK
    known = [np.where(times <= then.timestamp(), times, np.inf) for times in whole.mastered]
    shown = replace(whole, mastered=known).outlooks(then)[0]
    scored = whole.verdicts(START + 11 * WEEK)[5]
    assert scored.assignment is shown.assignment
    open_ = [chance.value for chance in shown.chances.values() if chance.low is not None]
    assert scored.chances == pytest.approx(open_)


def test_expected_scores_beat_the_class_average_and_their_ranges_hold():
    record = classes.scores(default_rng(3)).record()
    assert record.error < 0.85 * record.average_error
    assert 0.75 < record.covered < 0.86
