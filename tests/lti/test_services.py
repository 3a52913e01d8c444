import re
from datetime import timedelta

import jwt
import pytest

from app.accounts.classes import dropped_students, students
from app.accounts.models import Class, Person
from app.db import utc_now
from app.evaluation.grades.marking import override
from app.interface.lti import services
from app.interface.lti.syncing import queue_syncs
from app.tutor.assignments.models import Assignment
from tests.lms import INSTRUCTOR, LEARNER
from tests.workers import drain


@pytest.fixture
def rosa(lms, tab):
    rosa = tab()
    rosa.class_id = int(rosa.launch("rosa", INSTRUCTOR).url.rpartition("/")[2])
    rosa.home = f"/classes/{rosa.class_id}"
    return rosa


@pytest.fixture
def exam(rosa, database):
    exam = Assignment(class_id=rosa.class_id, kind="test", title="Parcial", points=40)
    exam.lessons, exam.problems, exam.minutes = ["perceptron"], 2, 10
    exam.due_at = utc_now() + timedelta(days=1)
    with database.write() as session:
        session.add(exam)
    return exam


@pytest.fixture
def grade(rosa, exam, tab, database):
    """Gives a student a grade out of 20 in the exam."""

    def give(user, typed, action="set"):
        student = tab()
        student.launch(user)
        with database.write() as session:
            class_, author = session.get(Class, rosa.class_id), session.get(Person, rosa.me["id"])
            form = {"action": action, "grade": typed, "reason": "Oral"}
            override(session, class_, student.me["id"], exam.id, form, author, utc_now())

    return give


def after(database, minutes):
    queue_syncs(database, utc_now() + timedelta(minutes=minutes))
    return drain(database)


def place(lms, browser, title):
    page = browser.launch("rosa", INSTRUCTOR, deep=True)
    offer = re.search(f'<option value="([^"]+)">{title}<', page.text)[1] if title else ""
    form = browser.form_in(page) | {"offer": offer}
    answer = browser.form_in(browser.post(f"{lms.tool}/lti/choose", form))
    assert browser.post(f"{lms.url}/placed", answer).text == "Placed"
    assert "already been used" in browser.post(f"{lms.tool}/lti/choose", form).text
    return jwt.decode(answer["JWT"], options={"verify_signature": False})


def test_an_instructor_places_the_course_or_a_lesson_or_cancels(lms, tab, course):
    lesson = course.lessons["perceptron"]
    for title, lands in (
        (course.outline.title["en"], "/survey"),
        (lesson.title["en"], "/perceptron"),
    ):
        browser = tab()
        message = place(lms, browser, title)
        assert (message["iss"], message["aud"]) == ("tool-1", [lms.url])
        assert message["https://purl.imsglobal.org/spec/lti-dl/claim/data"] == {"section": 3}
        assert browser.me is None
        assert tab().launch(custom=lms.placed[0]["custom"]).url.endswith(lands)
    place(lms, tab(), None)
    assert lms.placed == []


def test_a_placed_test_opens_and_its_column_gets_the_grade(lms, tab, exam, grade, database):
    place(lms, tab(), "Parcial")
    (item,) = lms.placed
    assert tab().launch(custom=item["custom"]).url.endswith(f"/assignments/{exam.id}")
    assert tab().launch(custom=item["custom"], course="c2").url.endswith("/survey")
    lms.columns.append(item["lineItem"] | {"id": f"{lms.url}/columns/0?type_id=1"})
    grade("ana", "15")
    after(database, 0)
    assert [(c["label"], c["scoreMaximum"]) for c in lms.columns] == [("Parcial", 40)]
    assert [(s["userId"], s["scoreGiven"], s["scoreMaximum"]) for s in lms.scores] == [
        ("ana", 30, 40)
    ]


def test_a_grade_goes_once_and_again_when_it_changes(campus, lms, rosa, grade, database):
    grade("ana", "15")
    after(database, 0)
    lms.asked.clear()
    assert (after(database, 6), lms.asked) == (1, [])
    grade("ana", "", "excuse")
    campus.admin.post("/platforms/keys")
    after(database, 6)
    grade("ana", "17")
    rosa.submit(f"{rosa.home}/platform/grades", sends="total")
    drain(database)
    rosa.submit(f"{rosa.home}/platform/grades", sends="total", again="true")
    drain(database)
    sent = [(s["column"], s.get("scoreGiven")) for s in lms.scores]
    assert sent == [(0, 30), (0, None), (1, 85), (1, 85)]


def test_a_failure_is_shown_and_retried_ever_later(lms, rosa, grade, database):
    grade("ana", "15")
    lms.instead["/columns/0/scores"] = 503, "", {}
    assert [after(database, minutes) for minutes in (0, 0.5, 1.1, 2.5, 3.2)] == [1, 0, 1, 0, 1]
    page = rosa.open(f"{rosa.home}/platform").text
    assert "error 503. Next try" in page
    assert "Sent: 0. Waiting: 1." in page
    lms.instead.clear()
    after(database, 8)
    page = rosa.open(f"{rosa.home}/platform").text
    assert ("Sent: 1. Waiting: 0." in page, "503." in page) == (True, False)
    assert (len(lms.scores), len(lms.columns)) == (1, 1)


def test_one_refused_grade_holds_up_no_other(lms, rosa, grade, database):
    grade("ana", "15")
    grade("beto", "10")
    lms.unknown.add("ana")
    after(database, 0)
    assert "Refused with error 403" in rosa.open(f"{rosa.home}/platform").text
    lms.unknown.clear()
    after(database, 6)
    assert [score["userId"] for score in lms.scores] == ["beto", "ana"]


def listed(name, role=LEARNER, **more):
    return {"user_id": name, "roles": [role], "given_name": name, "family_name": "Paz"} | more


def synchronise(rosa, database):
    rosa.submit(f"{rosa.home}/platform/roster")
    drain(database)
    with database.read() as session:
        class_ = session.get(Class, rosa.class_id)
        lists = students(session, class_), dropped_students(session, class_)
        return [sorted(person.first_name for person in each) for each in lists]


def test_the_roster_is_read_from_every_page(campus, lms, rosa, tab, database):
    tab().launch("gone")
    with database.read() as session:
        class_ = session.get(Class, rosa.class_id)
    campus.student(class_, first_name="Local")
    lms.members = [listed("rosa", INSTRUCTOR), listed("ana"), listed("beto", "Learner")]
    lms.members += [listed("dora", status="Inactive"), listed("eva"), listed("tío", "Mentor")]
    assert synchronise(rosa, database) == [["Local", "ana", "beto", "eva"], ["Gone Núñez"]]
    assert lms.asked.count("/members") == 3
    tab().launch("eva")
    lms.members.append(listed("gone"))
    assert synchronise(rosa, database) == [["Local", "ana", "beto", "eva", "gone"], []]


def test_a_broken_roster_drops_nobody(lms, rosa, tab, database, monkeypatch):
    tab().launch()
    monkeypatch.setattr(services, "MOST_PAGES", 3)
    endless = {"Link": f'<{lms.url}/members>; rel="next"'}
    for why, body, headers in [
        ("too long", {"members": [listed("eva")]}, endless),
        ("not understood", {"members": [{"name": "?"}]}, {}),
        ("listed nobody", {"members": []}, {}),
    ]:
        lms.instead["/members"] = 200, body, headers
        assert synchronise(rosa, database) == [["Ana Núñez"], []]
        assert why in rosa.open(f"{rosa.home}/platform").text
