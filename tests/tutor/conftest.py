import re
from datetime import timedelta

import pytest

from app.accounts import classes
from app.db import utc_now
from app.domain.content.store import all_courses, load_bundled
from app.domain.exercises.generators import GENERATORS
from app.interface import access
from app.student.learner import Learner
from tests import courses


class Clock:
    """The server's. Every request comes `pace` after the last."""

    def __init__(self):
        self.now, self.pace = utc_now(), timedelta(seconds=5)

    def __call__(self):
        self.now += self.pace / 2  # a request reads it twice
        return self.now


class Pupil:
    """A student of the tiny course, who reads each problem off the page."""

    def __init__(self, client, database, clock):
        self.client, self.database, self.clock, self.page = client, database, clock, ""

    def post(self, url, **form):
        reply = self.client.post(url, data=form, headers={"HX-Request": "true"})
        assert reply.status_code == 200, reply.text
        self.page = reply.text
        return self.page

    def next(self, lesson="sums"):
        return self.post(f"/practice/tiny?lesson={lesson}" if lesson else "/practice/tiny")

    @property
    def step(self):
        found = re.search(r'name="step" value="(\w+)"', self.page)
        return found and found[1]

    @property
    def url(self):
        return re.search(r'hx-post="(/practice/tiny/\d+)"', self.page)[1]

    def value(self, name):
        return float(re.search(rf"{name}=([\d.]+)", self.page)[1])

    @property
    def right(self):
        if self.step == "answer":
            return "a"
        if self.step == "third":
            return f"{self.value('A') / 3:.3f}"
        return (self.value("A") + self.value("B")) * (1 if self.step == "sum" else 1.5)

    def answer(self, typed):
        return self.post(self.url, step=self.step, answer=typed)

    def help(self):
        seen = re.search(r'name="hints_seen" value="(\d+)"', self.page)[1]
        return self.post(self.url, step=self.step, hints_seen=seen)

    def finish(self):
        while self.step:
            self.answer(self.right)

    def solve(self, lesson="sums", *, slip=None):
        """One problem; `slip` gives a wrong first answer."""
        opening = self.next(lesson)
        if slip and self.step:
            self.answer(slip(self))
        self.finish()
        return opening

    def ask(self, question):
        """Put a question to the learner as the database has them."""
        with self.database.read() as session:
            course = all_courses(session)[-1]
            return question(Learner(session, self.client.person.id, course, self.clock.now))

    def skill(self, key):
        return self.ask(lambda learner: learner.skills[key])

    def events(self, *kinds):
        return self.ask(lambda learner: learner.events(*kinds))


@pytest.fixture
def clock(monkeypatch):
    monkeypatch.setattr(access, "utc_now", clock := Clock())
    return clock


@pytest.fixture
def tiny_class(campus, database, monkeypatch):
    for name, generator in courses.GENERATORS.items():
        monkeypatch.setitem(GENERATORS, name, generator)
    instructor = campus.instructor.person
    with database.write() as session:
        load_bundled(session, courses.tiny_course(), utc_now())
        course_id = all_courses(session)[-1].id
        return classes.create_class(
            session, name="Tiny", course_id=course_id, instructor=instructor, now=utc_now()
        )


@pytest.fixture
def new_pupil(campus, database, clock, tiny_class):
    def enrolled(scores=(-5, 5, 5, 5)):  # by default a lecture, which gives no steps away
        client = campus.student(tiny_class)
        client.post("/survey/scores", data={"score": scores})
        return Pupil(client, database, clock)

    return enrolled


@pytest.fixture
def pupil(new_pupil):
    return new_pupil()
