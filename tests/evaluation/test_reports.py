"""The reports, through their pages, on students who work through the real tutor."""

import csv
import html
import io
import re
from datetime import timedelta

import numpy as np
import pytest
from sqlalchemy import event, select

from app.accounts import classes
from app.accounts.models import GroupMember
from app.db import utc_now
from app.domain.runs.models import Run
from app.evaluation.class_report import ClassReport
from app.operations.simulation.term import Term, live_through
from app.student import survey
from app.student.learner import Learner
from app.student.models import Event, FirstTry, PosedProblem, WorkDay
from app.tutor import practice, sittings, writing
from tests.evaluation.acts import lesson_of, reply, sit, wrong
from tests.evaluation.classes import assign_weekly
from tests.people import COURSE

PAGES = (
    *("help", "print", "misconceptions", "answers", "forecast", "forecast/record", "skills"),
    *("tests", "styles", "styles/students", "tutor", "tutor/gains", "datashop.txt"),
)
MARKUP = "<b>x</b>"


def crawl(client, base):
    """One page of each kind that the class page leads to."""
    waiting, found = [base], {}
    while waiting:
        address = waiting.pop()
        if (kind := re.sub(r"\d+|=[^&]*|(?<=skills/).*", "", address)) not in found:
            found[kind] = page = client.get(address)
            assert page.status_code == 200, address
            waiting += map(html.unescape, re.findall(f'href="({base}/reports[^"#]*)', page.text))
    return {kind: page.text for kind, page in found.items()}


@pytest.mark.parametrize("size", [0, 1])
def test_an_empty_class_and_a_class_of_one_get_sensible_pages(campus, base, as_learner, size):
    for _ in range(size):
        with as_learner(campus.student()) as learner:
            survey.enter_scores(learner.session, learner.person_id, [1, 3, -5, 7], learner.now)
            for purpose in ("before", "after"):
                sit(learner, purpose, lambda _: True)
    pages = {path: campus.instructor.get(f"{base}/reports/{path}") for path in PAGES}
    assert {page.status_code for page in pages.values()} == {200}
    assert [p for p, page in pages.items() if re.search(r"\b(nan|inf|None)\b", page.text)] == []
    assert ("Too few to tell" if size else "Nobody has finished both") in pages["tutor"].text
    assert ("Nobody has joined" in campus.instructor.get(base).text) == (size == 0)


def test_a_comment_reaches_its_student_alone_and_answers_their_request(
    campus, base, course, question, as_learner, cohort
):
    student, other, teacher = campus.student(), campus.student(), campus.instructor
    with as_learner(student) as learner:
        reply(learner, question, wrong(question, known=False).id)
        practice.ask_instructor(learner, lesson_of(course, question), question.skills[0], "")
        survey.enter_scores(learner.session, learner.person_id, [1, 1, 1, 1], learner.now)
    address = f"{base}/reports/students/{student.person.id}/comments"
    assert teacher.post(address, data={"text": " "}).status_code == 400
    assert teacher.post(address, data={"text": "x" * 2001}).status_code == 400
    assert len(ClassReport(cohort()).cases) == 1
    page = teacher.post(address, data={"text": f"Ven a verme {MARKUP}"})
    assert f"Ven a verme {html.escape(MARKUP)}" in student.get(COURSE).text
    assert "Ven a verme" not in other.get(COURSE).text
    assert ClassReport(cohort()).cases == []
    teacher.post(re.search(r'action="([^"]*/withdraw)"', page.text)[1])
    assert "Ven a verme" not in student.get(COURSE).text


def test_another_classes_instructor_reaches_nothing(campus, base, question, as_learner):
    student, outsider = campus.student(last_name="Secreto"), campus.person("instructor")
    own = f"/classes/{campus.new_class(outsider).id}"
    with as_learner(student) as learner:
        problem = reply(learner, question, wrong(question, known=True).id)
    person = f"students/{student.person.id}"
    campus.instructor.post(f"{base}/reports/{person}/comments", data={"text": "Hola"})
    theirs = (person, f"{person}/problems", f"problems/{problem}")
    assert {campus.instructor.get(f"{base}/reports/{p}").status_code for p in theirs} == {200}
    paths = [base, *(f"{base}/reports/{p}" for p in (*PAGES, f"skills/{question.skills[0]}"))]
    replies = [outsider.get(path) for path in paths]
    for class_ in (base, own):
        replies += [outsider.get(f"{class_}/reports/{path}") for path in theirs]
        for path in ("comments", "comments/1/withdraw"):
            replies.append(outsider.post(f"{class_}/reports/{person}/{path}", data={"text": "x"}))
    assert {each.status_code for each in replies} == {404}
    assert not any("Secreto" in outsider.get(f"{own}/reports/{path}").text for path in PAGES)


def test_the_student_page_shows_kept_runs_and_no_others(campus, base, database):
    student = campus.student()
    with database.write() as session:
        for title, kept in (("Guardada", True), ("Suelta", False)):
            run = Run(person_id=student.person.id, spec={"kind": "hebb"}, cost=0, state="done")
            run.title, run.note, run.kept, run.created_at = title, MARKUP, kept, utc_now()
            run.summary = {"steps": 417}
            session.add(run)
    page = campus.instructor.get(f"{base}/reports/students/{student.person.id}").text
    assert all(text in page for text in ("Guardada", "Steps: 417", html.escape(MARKUP)))
    assert "Suelta" not in page


def test_methods_that_were_not_drawn_are_called_only_observed(campus, base, course, as_learner):
    lesson = Term(1, utc_now()).taught(course)[0]
    with as_learner(campus.student()) as learner:
        sitting = sittings.start_self_test(learner, lesson, np.random.default_rng(0))
        sittings.finish(learner, sittings.find_paper(learner, sitting.id))
    page = campus.instructor.get(f"{base}/reports/tutor").text
    assert "Methods were not drawn at random" in page
    assert "randomised" not in page


def test_groups_and_dropped_students_narrow_a_report(campus, base, database):
    _, inside, gone = (campus.student(last_name=name) for name in ("Fuera", "Dentro", "Retirado"))
    with database.write() as session:
        session.add(GroupMember(class_id=campus.class_.id, person_id=inside.person.id, name="A"))
        classes.set_dropped(session, campus.class_, [gone.person.id], utc_now(), dropped=True)

    def named(query):
        return set(re.findall("Fuera|Dentro|Retirado", campus.instructor.get(base + query).text))

    assert (named(""), named("?group=A")) == ({"Fuera", "Dentro"}, {"Dentro"})
    for query in ("?group=B", "?page=2", "?lesson=none", "/reports/tests?test=7"):
        assert campus.instructor.get(base + query).status_code == 404


def test_a_class_at_work(campus, base, database, course, question, as_learner):
    """One test, since simulating the class is what takes the time."""
    teacher, now, queries = campus.instructor, utc_now(), []
    with database.write() as session:
        assign_weekly(session, campus.class_, Term(2, now).taught(course), now - timedelta(4))
    with as_learner(marked := campus.student(first_name=MARKUP, last_name="A")) as learner:
        reply(learner, question, wrong(question, known=True).id, times=4)
        survey.enter_scores(learner.session, learner.person_id, [1, 3, 5, 7], now)
        lesson = lesson_of(course, question)
        practice.ask_instructor(learner, lesson, question.skills[0], MARKUP)
        writing.write(learner, lesson.id, lesson.blocks[0], f"Creo que {MARKUP}")

    def query_counts():
        counts = []
        for path in (base, *(f"{base}/reports/{page}" for page in PAGES[:-1])):
            queries.clear()
            teacher.get(path)
            counts.append(len(queries))
        return np.array(counts)

    event.listen(database.engine, "before_cursor_execute", lambda *_: queries.append(1))
    alone = query_counts()
    live_through(database, campus.class_, 6, Term(2, now))
    assert (query_counts() <= alone).all()

    pages = crawl(teacher, base)
    pages["own"] = teacher.get(f"{base}/reports/students/{marked.person.id}").text
    assert len(pages) > 20
    assert [kind for kind, text in pages.items() if MARKUP in text] == []
    assert f"Creo que {html.escape(MARKUP)}" in pages["own"]
    assert "Error of the forecast" in pages["/classes//reports/forecast/record"]

    text = pages["/classes//reports/datashop.txt"]
    log = list(csv.DictReader(io.StringIO(text), delimiter="\t"))
    with database.write() as session:
        acts = session.scalars(select(Event).join(PosedProblem)).all()
        assert len(log) == len(acts)
        assert sum(row["Outcome"] == "CORRECT" for row in log) == sum(bool(e.correct) for e in acts)
        assert len({row["Anon Student Id"] for row in log}) == 7
        assert all(set(row["KC (Skill)"].split("~~")) <= set(course.skills) for row in log)
        assert not re.search("Sim|example.edu", text)

        def derived():
            return [sorted(session.execute(select(t.__table__)).all()) for t in (FirstTry, WorkDay)]

        kept = derived()
        for person in classes.students(session, campus.class_):
            Learner(session, person.id, course, now).rebuild()
        assert derived() == kept
