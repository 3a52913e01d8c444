"""The refreshers' keys against plain arithmetic, and how the course's lessons fit together."""

import math
from collections import Counter

import numpy as np
import pytest

from app.domain.exercises.generators import GENERATORS
from app.domain.glossary import terms


def drawn(name):
    for seed in range(25):
        variant = GENERATORS[name]().draw(np.random.default_rng(seed))
        yield variant.values, [n for key in variant.steps.values() for n in key.answer]


def slope(f, x):
    return (f(x + 1e-5) - f(x - 1e-5)) / 2e-5


def sigmoid(v):
    return 1 / (1 + math.exp(-v))


def test_a_dot_product_adds_the_products_of_the_pairs():
    for v, keys in drawn("dot_product"):
        products = [w * x for w, x in zip(v["w"], v["x"], strict=True)]
        assert keys == [*products, sum(products), sum(products) + v["w2"] * v["rise"]]


def test_the_cosine_is_that_of_the_angle_between_the_arrows():
    for v, keys in drawn("vector_angle"):
        cosine = math.cos(math.atan2(*v["a"]) - math.atan2(*v["b"]))
        a, b = math.hypot(*v["a"]), math.hypot(*v["b"])
        assert keys == pytest.approx([a * b * cosine, a, b, cosine], abs=1e-6)


def test_a_decay_follows_the_times_in_its_statement():
    for v, keys in drawn("exponential_decay"):
        assert keys == pytest.approx([math.exp(-v[t] / v["tau"]) for t in ("t", "twice")], abs=1e-6)


def test_two_raised_to_each_logarithm_gives_its_number_back():
    for v, keys in drawn("binary_log"):
        assert [2**key for key in keys] == pytest.approx(
            [v["whole"], v["part"], v["part"] / v["whole"]]
        )


def test_a_parabolas_slope_matches_a_finite_difference():
    for v, (m, n, at_x, change) in drawn("parabola_slope"):
        measured = slope(lambda x, v=v: v["a"] * x**2 - v["b"] * x + v["c"], v["x"])
        assert [m * v["x"] + n, at_x, change / v["h"]] == pytest.approx([measured] * 3, abs=1e-5)


def test_each_link_of_the_error_matches_a_finite_difference():
    for v, keys in drawn("error_chain"):
        y = v["w"] * v["x"]
        by_y = slope(lambda y, v=v: (v["d"] - y) ** 2 / 2, y)
        by_w = slope(lambda w, v=v: (v["d"] - w * v["x"]) ** 2 / 2, v["w"])
        assert keys == pytest.approx([y, v["x"], by_y, by_w], abs=1e-5)


def test_each_link_of_the_sigmoid_matches_a_finite_difference():
    for v, keys in drawn("sigmoid_chain"):
        by_w = slope(lambda w, v=v: sigmoid(w * v["x"] + v["b"]), v["w"])
        assert keys == pytest.approx([slope(sigmoid, v["w"] * v["x"] + v["b"]), by_w], abs=1e-6)


def test_a_skill_requires_only_skills_taught_before_it(course):
    taught = set()
    for skill in course.skills.values():
        assert set(skill.requires) <= taught, skill.id
        taught.add(skill.id)


def test_every_numbered_lesson_has_a_question_before_and_after_on_the_same_skills(course):
    for lesson in (lesson for lesson in course.lessons.values() if lesson.number):
        questions = [course.questions[key] for key in lesson.questions]
        [before], [after] = ([q for q in questions if q.use == use] for use in ("before", "after"))
        assert before.skills == after.skills, lesson.id


def test_no_term_is_defined_twice(course):
    for language in course.outline.languages:
        uses = Counter(term.term[language].lower() for term in terms(course, language))
        assert [term for term, count in uses.items() if count > 1] == []
