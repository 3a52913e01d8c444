import re
from collections import Counter

import pytest
from scipy.stats import chisquare

from app.db import utc_now
from app.domain.content.items import METHODS
from app.tutor.comparison import drawn_method, set_comparison
from app.tutor.methods import plan
from app.tutor.models import Comparison
from tests.people import COURSE


def method_of(client, lesson):
    return re.search(r"Method: ([\w ]+)", client.get(lesson).text)[1]


def with_style(campus, *scores):
    student = campus.student()
    student.post("/survey/scores", data={"score": scores})
    return student


@pytest.mark.parametrize(
    ("active", "sensing", "method", "opening"),
    [
        (-7, 7, "Lecture", "Principle"),
        (-7, -7, "Socratic dialogue", "Dialogue"),
        (7, 7, "Worked examples", "Case"),
        (7, -7, "Discovery", "Lab"),
    ],
)
def test_the_survey_picks_the_method(campus, active, sensing, method, opening):
    student = with_style(campus, active, sensing, 1, 1)
    assert method_of(student, f"{COURSE}/perceptron") == method
    page = student.get(f"{COURSE}/perceptron").text
    assert re.search(r'<ol class="steps">.*?<small>(\w+)', page, re.S)[1] == opening


def test_no_method_loses_a_block(course):
    for lesson in course.lessons.values():
        for method in METHODS:
            made = plan(course.blocks(lesson), method)
            figures = [figure for its in made.figures.values() for figure in its]
            shown = [*made.overview, *made.path, *made.extras, *figures]
            assert sorted(block.id for block in shown) == sorted(lesson.blocks)


@pytest.mark.parametrize("language", ["es", "en"])
def test_every_screen_of_every_lesson_opens(campus, course, language):
    student = campus.student()
    for lesson in course.lessons.values():
        made = plan(course.blocks(lesson), "lecture")
        for path in ("", *(f"/{block.id}" for block in made.path + made.extras)):
            page = student.get(f"{COURSE}/{lesson.id}{path}", headers={"Accept-Language": language})
            assert (page.status_code, 'class="broken"' in page.text) == (200, False), page.url


def test_opposite_styles_get_opposite_orders(campus):
    def order(student, path, *marks):
        return sorted(marks, key=student.get(f"{COURSE}/perceptron{path}").text.index)

    one, other = with_style(campus, 9, 9, 9, 9), with_style(campus, -9, -9, -9, -9)
    for path, *marks in (("", 'id="steps"', 'id="overview"'), ("/ore", "<figure", 'class="prose"')):
        assert order(one, path, *marks) == marks == order(other, path, *marks)[::-1]


def test_a_choice_wins_in_its_lesson_and_choices_move_the_style(new_pupil):
    client = new_pupil((-5, 5, 5, 5)).client
    client.post("/learn/tiny/sums", data={"method": "discovery"})
    assert [method_of(client, f"/learn/tiny/{key}") for key in ("sums", "thirds")] == [
        "Discovery",
        "Lecture",
    ]
    client.post("/learn/tiny/thirds", data={"method": "discovery"})
    assert method_of(client, "/learn/tiny/facts") == "Discovery"
    assert "in the survey: Reflective, 5" in client.get("/style").text
    client.post("/learn/tiny/sums", data={"method": "socratic", "everywhere": True})
    assert method_of(client, "/learn/tiny/thirds") == "Socratic dialogue"


def test_a_lesson_that_goes_well_moves_the_style_towards_its_method(pupil):
    for _ in range(3):
        pupil.solve()
    pupil.client.post("/learn/tiny/sums/summary")
    assert "Reflective, 6 of 11" in pupil.client.get("/style").text


def test_a_comparison_tells_students_and_logs_the_draw_as_assigned(pupil, database, tiny_class):
    with database.write() as session:
        set_comparison(session, tiny_class, is_on=True, now=utc_now())
    assert "comparing teaching methods" in pupil.client.get("/learn/tiny").text
    shown = method_of(pupil.client, "/learn/tiny/sums")
    pupil.client.post("/learn/tiny/sums", data={"method": "socratic"})
    (taught,) = pupil.events("taught")
    assert shown.lower().startswith(taught.data["method"])
    assert (taught.data["reason"], sum(taught.data["probabilities"].values())) == ("random", 1)


def test_the_draw_is_even():
    draws = (drawn_method(Comparison(seed="s"), n, f"l{n % 7}") for n in range(2000))
    assert chisquare(list(Counter(draws).values())).pvalue > 0.01
