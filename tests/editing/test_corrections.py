"""Reports of mistakes, and the regrade that may follow."""

import re
from datetime import timedelta
from itertools import count

import pytest
from sqlalchemy import select

from app.db import utc_now
from app.interface import access
from app.student.learner import Learner
from app.student.models import Event, Sitting


@pytest.fixture(autouse=True)
def _unhurried(monkeypatch):
    """Nobody is taken for a guesser."""
    start, ticks = utc_now(), count()
    monkeypatch.setattr(access, "utc_now", lambda: start + timedelta(seconds=6 * next(ticks)))


class Student:
    def __init__(self, author, class_):
        self.author, self.client = author, author.campus.student(class_)
        self.client.post(f"/learn/{author.key}/law", data={"method": "lecture"})

    def next(self):
        self.page = self.client.post(f"/practice/{self.author.key}?lesson=law").text
        self.url = re.search(r'hx-post="(/practice/\w+/\d+)"', self.page)[1]
        return [float(value) for value in re.search(r"V=(\d+) R=(\d+)", self.page).groups()]

    def answer(self, value):
        step = re.search(r'name="step" value="([^"]+)"', self.page)[1]
        self.page = self.client.post(self.url, data={"step": step, "answer": f"{value:.2f}"}).text

    @property
    def mastery(self):
        with self.author.campus.database.read() as session:
            learner = Learner(session, self.client.person.id, self.author.course, utc_now())
            return learner.skills["current"]


def regrade(author, path, **options):
    """Returns the preview's rows."""
    url = f"{author.url}/{path}/regrade"
    page = author.client.get(url, params=options).text
    if revision := re.search(r'name="revision" value="(\d+)"', page):
        assert author.client.post(url, data={"revision": revision[1]} | options).status_code == 200
    rows = re.findall(r"<tr>(.*?)</tr>", page.partition("<tbody>")[2], re.DOTALL)
    return [" ".join(re.sub("<[^>]+>", " ", row).split()[2:]) for row in rows]


def log(database):
    with database.read() as session:
        events = session.scalars(select(Event).order_by(Event.id))
        return [(event.kind, event.correct, event.data) for event in events]


@pytest.fixture
def wronged(author):
    """Under a key that multiplies: one student divided first, and one went along with it."""
    editor, class_ = author.exercise("V * R").publish(), author.new_class()
    right, lucky = Student(author, class_), Student(author, class_)
    for _ in range(4):
        v, r = lucky.next()
        lucky.answer(v * r)
    for _ in range(3):
        v, r = right.next()
        right.answer(v / r)
        right.answer(v * r)
    assert "graded differently" in editor.fill({"steps.0.working.formula": "V / R"}).publish().page
    assert (right.mastery.failures, lucky.mastery.mastered) == (3, True)
    return right, lucky


def test_a_regrade_does_what_it_previews_and_only_adds_to_the_log(author, wronged, database):
    before, (right, lucky) = log(database), wronged
    rows = regrade(author, "_exercise/find-it")
    assert rows == [f"3 0 {'Current' if right.mastery.mastered else '–'} – –", "0 4 – Current –"]
    assert (right.mastery.tries, right.mastery.streak, right.mastery.failures) == (3, 3, 0)
    assert (lucky.mastery.mastered, lucky.mastery.failures) == (False, 4)
    after = log(database)
    assert after[: len(before)] == before
    assert {kind for kind, *_ in after[len(before) :]} == {"correction"}
    assert (regrade(author, "_exercise/find-it"), log(database)) == ([], after)


def test_a_lenient_regrade_takes_nothing_away_and_can_follow_a_strict_one(author, wronged):
    right, lucky = wronged
    regrade(author, "_exercise/find-it")
    assert regrade(author, "_exercise/find-it", lenient=True) == ["4 0 Current – –"]
    assert (right.mastery.streak, lucky.mastery.mastered) == (3, True)


def test_a_step_that_followed_from_a_wrong_key_stays_right(author):
    editor = author.exercise("V * R").add("steps")
    editor.fill({"steps.1.working.name": "D", "steps.1.working.formula": "2 * I"})
    editor.fill({"steps.1.prompt.en": "Double it.", "steps.1.solution.en": "So."}).publish()
    student = Student(author, author.new_class())
    v, r = student.next()
    for value in (v / r, v * r, 2 * v * r):
        student.answer(value)
    editor.fill({"steps.0.working.formula": "V / R"}).publish()
    assert regrade(author, "_exercise/find-it") == ["1 0 – – –"]
    assert (student.mastery.streak, student.mastery.failures) == (1, 0)


def test_a_corrected_question_changes_the_result_of_a_test(author, campus, database):
    editor = author.question(use="In the test after the course").publish()
    student = campus.student(author.new_class())
    page = student.post(f"/tests/{author.key}", data={"purpose": "after"})
    form = dict(re.findall(r'name="(problem|step)" value="(\w+)"', page.text))
    student.post(page.url, data=form | {"answer": editor.boxes.options["answer"]["Option 2"]})
    stale = author.course.revisions["question", "unit"]
    editor.fill({"answer": "Option 2"}).publish()
    assert author.client.post(f"{editor.url}/regrade", data={"revision": stale}).status_code == 400
    assert regrade(author, "_question/unit")[0].endswith("0 % → 100 %")
    with database.read() as session:
        assert session.scalar(select(Sitting.score)) == 1


def test_a_report_reaches_the_editor_with_the_variant_shown_even_after_retirement(author):
    editor, class_ = author.exercise().publish(), author.new_class()
    student, other = Student(author, class_), Student(author, class_)
    v, r = student.next()
    student.answer(-7.25)
    report = {"problem": student.url.rpartition("/")[2], "remark": "<b>Odd</b>"}
    assert other.client.post(f"/mistakes/{author.key}", data=report).status_code == 404
    assert "Thank you" in student.client.post(f"/mistakes/{author.key}", data=report).text
    editor.fill({"statement.en": "Reworded"}).publish()
    author.client.post(f"{editor.url}/retire")
    student.answer(v / r)
    assert "Right:" in student.page
    page = author.client.get(f"{author.url}/reports").text
    assert all(text in page for text in (f"V={v:.0f} R={r:.0f}", "-7.25", "&lt;b&gt;Odd"))
    closing = {"report": re.search(r'name="report" value="(\d+)"', page)[1]}
    assert (
        "No reports are waiting" in author.client.post(f"{author.url}/reports", data=closing).text
    )


def test_reports_on_a_block_are_bounded(author, campus):
    student = campus.student(author.new_class())
    assert (
        'name="block" value="law/practice"' in student.get(f"/learn/{author.key}/law/practice").text
    )

    def send(remark, block="law/practice"):
        return student.post(
            f"/mistakes/{author.key}", data={"block": block, "remark": remark}
        ).status_code

    assert [send(" "), send("x" * 2001), send("x", "law/none")] == [400, 400, 404]
    assert [send("Typo") for _ in range(31)] == [200] * 30 + [400]
    assert "mistake reported" in author.client.get(author.url).text
