"""The rules that a course has learnt from its real students, and their use for newcomers."""

from contextlib import suppress
from datetime import datetime

from sqlalchemy import bindparam, select
from sqlalchemy.exc import IntegrityError
from sqlalchemy.orm import Session

from app.accounts.models import Person
from app.db import Database
from app.domain.content.course import Course
from app.domain.content.items import Method
from app.domain.content.store import all_courses
from app.engine.trees.tree import Tree
from app.student.learner import Learner
from app.tutor.method_rules import find_rules, look_at, usable
from app.tutor.models import MethodLook
from app.tutor.survey_rows import apply, survey_rows
from app.tutor.trials import trials_of

_REAL = select(Person.id).where(Person.role == "student", ~Person.simulated)
_LATEST = select(MethodLook).filter_by(course_id=bindparam("course"))
_LATEST = _LATEST.order_by(MethodLook.number.desc()).limit(1)


def latest_look(session: Session, course_id: int) -> MethodLook | None:
    return session.scalar(_LATEST, {"course": course_id})


def learnt_method(learner: Learner) -> Method | None:
    """None unless the latest look adopted its rules and the student has taken the survey."""
    look = latest_look(learner.session, learner.course.id)
    if look is None or not look.adopted:
        return None
    rows = survey_rows(learner.session, [learner.person_id])
    return apply(Tree.from_json(look.tree), rows)[learner.person_id] if rows else None


def refit_method_rules(database: Database, now: datetime) -> None:
    with database.read() as session:
        due = [look for course in all_courses(session) if (look := _due(session, course, now))]
    for look in due:
        # Another worker may have just taken the same look, and only one may count.
        with suppress(IntegrityError), database.write() as session:
            session.add(look)


def _due(session: Session, course: Course, now: datetime) -> MethodLook | None:
    last = latest_look(session, course.id)
    trials = trials_of(session, course.id, _REAL)
    rows = survey_rows(session, _REAL, first=True) if trials else {}
    if look_at(len(usable(trials, rows))) <= (last.number if last else 0):
        return None
    found = find_rules(trials, rows, course.outline.methods)
    if found is None:
        return None
    return MethodLook(
        course_id=course.id,
        number=found.look,
        at=now,
        outcomes=found.outcomes,
        gain=vars(found.gain),
        adopted=found.better,
        tree=found.tree.to_json(),
    )
