import math
from contextlib import suppress

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.domain.exercises.formulas import read_formula
from app.domain.exercises.problem import pose
from app.refusal import Refusal

NAMES = {"V": 12.0, "R": 4.0}
KEY = "steps.0.working"


def value(text):
    return read_formula(text, NAMES).value(NAMES)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("2 * V^2 / R", 72),
        ("-2^2 + 2^3^2", 508),
        ("V × R − 1 ÷ 4", 47.75),
        ("round(2.5) + round(1.005, 2) + max(V; R)", 16.01),
        ("sqrt(R) * ln(e) * cos(pi)", -2),
        ("0.1 + 0.2 = 0.3 and 1 < R ≤ 4", 1),
        ("V if V < R else R", 4),
        *((text, None) for text in ("V / (R - 4)", "(-8)^0.5", "9^9^9^9", "exp(exp(V))", "1e999")),
    ],
)
def test_a_formula_means_what_it_would_on_a_blackboard(text, expected):
    assert value(text) == expected


@pytest.mark.parametrize(
    "text",
    [
        *("", "2V", "2(V)", "0,5 * V", "v", "sqrt", "sqrt(1, 2)", "log(2)", "V.real", "'a' * 9"),
        *("__import__(V)", "[V] * 9", "1 << 99", "lambda: 1", "1j", "True", "max(*V)", "1" * 201),
    ],
)
def test_anything_but_arithmetic_is_refused(text):
    with pytest.raises(Refusal):
        value(text)


PIECES = ["V", "9", ".", "e", "(", ")", "-", "^", "*", "/", "%", "=", "<", ", ", " not ", "round("]


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.lists(st.sampled_from(PIECES), max_size=12).map("".join) | st.text(max_size=20))
def test_any_text_is_refused_or_gives_a_finite_number_or_none(text):
    with suppress(Refusal):
        assert math.isfinite(value(text) or 0)


def test_an_exercise_gives_steps_diagnoses_and_tolerances(author):
    editor = author.exercise().add("settings.conditions").add(f"{KEY}.mistakes").add("steps")
    editor.fill({"settings.conditions.0": "V > 5 * R", f"{KEY}.mistakes.0.formula": "V * R"})
    editor.fill({f"{KEY}.mistakes.0.misconception": "Multiplies", "steps.1.working.name": "P"})
    editor.fill({"steps.1.working.formula": "I^2 * R", "steps.1.working.tolerance": "2"})
    editor.fill({"steps.1.prompt.en": "With $I = [[I]]$?", "steps.1.solution.en": "So."}).publish()
    for seed in range(20):
        problem = pose(author.course.exercises["find-it"], np.random.default_rng(seed))
        v, r = (problem.variant.values[name] for name in "VR")
        assert (v > 5 * r, 10 <= v <= 900, v % 1) == (True, True, 0)
        current, power = problem.steps
        assert current.grade([f"{v / r:.2f}".replace(".", ",")]).correct
        assert not current.grade([f"{v / r + 0.03:.2f}"]).correct
        assert current.grade([f"{v * r:.0f}"]).misconception == "multiplies"
        assert power.grade([f"{1.019 * v * v / r:.2f}"]).correct
        assert not power.grade([f"{1.03 * v * v / r:.2f}"]).correct


FAULTS = [
    (f"{KEY}.formula", "V / r", None, "is called r"),
    (f"{KEY}.formula", "sqrt(-V)", None, "has no value"),
    (f"{KEY}.formula", "R / V / 1000", f"{KEY}.decimals", "0 would pass"),
    (f"{KEY}.decimals", "", None, "not always exact"),
    (f"{KEY}.name", "R", None, "already in use"),
    (f"{KEY}.mistakes.0.formula", "V * R^-1", None, "be told from"),
    ("settings.conditions.0", "V = 17", None, "Hardly any numbers"),
    ("settings.variables.0.most", "2", None, "ends below"),
    ("settings.variables.0.step", "0", None, "more than 0"),
    ("settings.variables.0.step", "0,00001", None, "at most 4 decimals"),
    ("statement.en", "$[[W]]$", None, "no value called W"),
    ("statement.en", "$[[I]]$", None, "gives an answer away"),
]


def test_each_fault_of_an_exercise_is_shown_at_its_box(author):
    editor = author.exercise().add("settings.conditions").add(f"{KEY}.mistakes")
    editor.fill({"settings.conditions.0": "V > 0", f"{KEY}.mistakes.0.formula": "V * R"})
    editor.fill({f"{KEY}.mistakes.0.misconception": "Multiplies"})
    for box, typed, marked, message in FAULTS:
        before = editor.boxes.values[box]
        editor.fill({box: typed}).try_to_publish()
        assert (editor.boxes.invalid, message in editor.page) == ([marked or box], True), typed
        editor.fill({box: before})
    assert "Sample variants" in editor.publish().page
