from datetime import timedelta

import numpy as np
import pytest
from sqlalchemy import select, update

from app.accounts.classes import enrol, student_ids
from app.accounts.models import Person
from app.db import utc_now
from app.domain.content.items import METHODS, MethodTable
from app.domain.content.store import all_courses
from app.evaluation.method_findings import choice_rules
from app.evaluation.style_map import style_map
from app.operations.simulation.effects import Effect, draw_answers
from app.operations.simulation.links import findings_drawn_directly
from app.student.models import Event, Sitting, SurveyResponse
from app.student.style import Style, score
from app.tutor.comparison import PROBABILITIES
from app.tutor.learnt_methods import refit_method_rules
from app.tutor.method_rules import find_rules, level_at, look_at
from app.tutor.models import MethodLook
from app.tutor.survey_rows import as_row
from app.tutor.trials import Trial, trials_of

LEARNT = "earlier students who answered the survey much as you did"


def best(style):
    return "discovery" if style.visual > 0 else "socratic"


@pytest.fixture
def graduates(database, tiny_class):
    """Eighty students who score 0.9 under their best method, and 0.5 under any other."""
    rng, now = np.random.default_rng(0), utc_now() - timedelta(days=1)
    with database.write() as session:
        for _ in range(80):
            person = Person(role="student", first_name="Ana", last_name="Secreta", created_at=now)
            session.add(person)
            session.flush()
            enrol(session, tiny_class, person, now)
            style = score(answers := draw_answers(rng))
            session.add(
                SurveyResponse(
                    person_id=person.id, answers=answers, scores=list(style), finished_at=now
                )
            )
            for lesson, method in enumerate(map(str, rng.permutation(METHODS))):
                key = {
                    "person_id": person.id,
                    "course_id": tiny_class.course_id,
                    "lesson": str(lesson),
                }
                data = {
                    "method": method,
                    "reason": "random",
                    "style": style,
                    "probabilities": PROBABILITIES,
                }
                session.add(Event(**key, kind="taught", at=now, data=data))
                session.add(Event(**key, kind="method", at=now, data={"method": "worked"}))
                for mark in (0.9 if method == best(style) else 0.5, 1.0):
                    session.add(
                        Sitting(**key, purpose="self", started_at=now, finished_at=now, score=mark)
                    )


def looks(database):
    refit_method_rules(database, utc_now())
    with database.read() as session:
        return [look.adopted for look in session.scalars(select(MethodLook))]


def test_a_trial_is_the_method_drawn_and_the_first_self_test(graduates, database, tiny_class):
    with database.read() as session:
        trials = trials_of(session, all_courses(session)[-1].id, student_ids(tiny_class))
    assert len(trials) == 320
    assert all(t.outcome == (0.9 if t.method == best(t.style) else 0.5) for t in trials)


def test_rules_that_gain_replace_the_table_and_say_so(
    graduates, database, new_pupil, campus, tiny_class
):
    pupil = new_pupil((-5, 5, 9, 5))
    assert LEARNT not in pupil.client.get("/learn/tiny/sums").text
    assert looks(database) == looks(database) == [True]
    assert LEARNT in pupil.client.get("/learn/tiny/sums").text
    pupil.next()
    assert pupil.events("taught")[0].data["method"] == "discovery"
    page = campus.instructor.get(f"/classes/{tiny_class.id}/methods").text
    assert "the best method depends on the survey" in page
    assert "have replaced the default table" in page
    assert "Secreta" not in page


def test_simulated_students_teach_the_tutor_nothing(graduates, database):
    with database.write() as session:
        session.execute(update(Person).values(simulated=True))
    assert looks(database) == []


def test_rules_that_gain_nothing_leave_the_table(graduates, database, pupil):
    with database.write() as session:
        session.execute(update(Sitting).values(score=(Sitting.id * 7 % 11) / 10.0))
    assert looks(database) == [False]
    assert LEARNT not in pupil.client.get("/learn/tiny/sums").text


def test_the_gain_allows_for_unequal_chances():
    rng, chances, style = np.random.default_rng(1), (0.1, 0.5, 0.2, 0.2), Style(-5, 5, 1, 1)
    marks = {"lecture": 0.5, "socratic": 0.8, "worked": 0.3, "discovery": 0.3}
    trials = [
        Trial(student, str(lesson), METHODS[drawn], chances[drawn], style, marks[METHODS[drawn]])
        for student in range(400)
        for lesson, drawn in enumerate(rng.choice(4, 10, p=chances))
    ]
    found = find_rules(trials, dict.fromkeys(range(400), as_row(style, None)), MethodTable())
    assert found.gain.value == pytest.approx(0.8 - 0.5, abs=0.02)
    assert (found.better, found.linked) == (True, False)


def test_all_looks_together_risk_five_per_cent():
    assert [look_at(count) for count in (99, 100, 199, 200, 400)] == [0, 1, 1, 2, 3]
    assert sum(1 - level_at(look) for look in range(1, 1000)) == pytest.approx(0.05, abs=1e-4)


def test_a_planted_link_is_found_and_a_false_one_seldom():
    rng = np.random.default_rng(3)
    assert list(findings_drawn_directly(Effect("style"), rng, 400))[-1].linked
    classes = [list(findings_drawn_directly(Effect(), rng, 60)) for _ in range(60)]
    assert all(classes)
    assert sum(any(f.better or f.linked for f in each) for each in classes) <= 3


def test_the_map_parts_two_kinds_of_student_and_hides_a_small_group():
    kinds = ["a" * 44] * 12 + ["b" * 44] * 9 + ["ab" * 22] * 3
    found = style_map([as_row(score(answers), answers) for answers in kinds])
    assert [(group.students, group.scores[0]) for group in found.groups] == [(12, 11), (9, -11)]
    assert found.hidden == 3


def test_choices_that_follow_one_item_are_traced_to_it():
    rng = np.random.default_rng(2)
    answers = dict(enumerate(draw_answers(rng) for _ in range(60)))
    chosen = {s: "lecture" if its[6] == "a" else "worked" for s, its in answers.items()}
    found = choice_rules({s: as_row(score(its), its) for s, its in answers.items()}, chosen)
    assert (found.tree.attributes[found.tree.root.question.attribute].name, found.hits) == ("7", 60)


def test_an_instructor_switches_the_comparison_and_a_small_class_tells_nothing(
    campus, tiny_class, pupil
):
    url, told = f"/classes/{tiny_class.id}/methods", "Your class is comparing"
    assert campus.instructor.post(url, data={"is_on": True}).text.count("Too few students") == 3
    assert told in pupil.client.get("/learn/tiny").text
    assert campus.person("instructor").post(url, data={"is_on": False}).status_code == 404
    campus.instructor.post(url, data={"is_on": False})
    assert told not in pupil.client.get("/learn/tiny").text
