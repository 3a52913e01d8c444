from contextlib import contextmanager
from datetime import timedelta

import pytest

from app.db import utc_now
from app.evaluation.cohort import Cohort
from app.student.learner import Learner


@pytest.fixture
def base(campus):
    return f"/classes/{campus.class_.id}"


@pytest.fixture
def question(course):
    """One with a misconception behind a wrong option, and another wrong option without."""
    return next(
        each
        for each in course.questions.values()
        if each.use == "practice"
        and len(each.skills) == 1
        and {bool(o.misconception) for o in each.options if o.id != each.answer} == {True, False}
    )


@pytest.fixture
def as_learner(database, course):
    @contextmanager
    def opened(client, days_ago=0.1):
        with database.write() as session:
            yield Learner(session, client.person.id, course, utc_now() - timedelta(days_ago))

    return opened


@pytest.fixture
def cohort(campus, database, course):
    """Each call reads the class afresh."""
    sessions = []

    def read():
        sessions.append(database.read())
        return Cohort(sessions[-1], class_, course, utc_now())

    class_ = campus.class_
    yield read
    for session in sessions:
        session.close()
