"""A class's comparison of methods: each student gets each lesson by a method drawn at random."""

from datetime import datetime

from sqlalchemy import select
from sqlalchemy.orm import Session

from app.accounts.classes import classes_attended
from app.accounts.models import Class, Person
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


def comparison_for(learner: Learner) -> Comparison | None:
    session = learner.session
    running = select(Comparison).join(Class).where(Class.course_id == learner.course.id)
    comparisons = {each.class_id: each for each in session.scalars(running)}
    if not comparisons or (person := session.get_one(Person, learner.person_id)).is_staff:
        return None
    mine = (class_.id for class_ in classes_attended(session, person))
    return next((comparisons[key] for key in mine if key in comparisons), None)


def drawn_method(comparison: Comparison, person_id: int, lesson: str) -> Method:
    """The same every time it is asked, so a page can show it before anything is logged."""
    return METHODS[int(digest(f"{comparison.seed}/{person_id}/{lesson}"), 16) % len(METHODS)]
