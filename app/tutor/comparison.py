"""A class's comparison of methods: each student gets each lesson by a method drawn at random."""

from datetime import datetime

from sqlalchemy import bindparam, select
from sqlalchemy.orm import Session

from app.accounts.classes import STUDENT
from app.accounts.models import Class, Enrolment, Person
from app.accounts.secrets import digest, new_token
from app.domain.content.items import METHODS, Method
from app.student.learner import Learner
from app.tutor.models import Comparison

PROBABILITIES = dict.fromkeys(METHODS, 1 / len(METHODS))


def set_comparison(session: Session, class_: Class, *, is_on: bool, now: datetime) -> None:
    current = session.get(Comparison, class_.id)
    if is_on and not current:
        session.add(Comparison(class_id=class_.id, seed=new_token(), started_at=now))
    elif current and not is_on:
        session.delete(current)


_JOINED = (
    select(Comparison)
    .join(Class)
    .join(Enrolment)
    .join(Person)
    .where(Class.course_id == bindparam("course_id"), Person.id == bindparam("person_id"), STUDENT)
    .order_by(Enrolment.joined_at.desc())
    .limit(1)
)


def comparison_for(learner: Learner) -> Comparison | None:
    return learner.session.scalar(_JOINED, learner.key)


def drawn_method(comparison: Comparison, person_id: int, lesson: str) -> Method:
    """The same every time it is asked, so a page can show it before anything is logged."""
    return METHODS[int(digest(f"{comparison.seed}/{person_id}/{lesson}"), 16) % len(METHODS)]
