"""A class of simulated students, who do their work through the real tutor."""

from datetime import datetime

from sqlalchemy import select
from sqlalchemy.orm import Session

from app.accounts.classes import create_class, enrol
from app.accounts.models import Class, Person, Role
from app.db import Database
from app.domain.content.store import all_courses
from app.operations.simulation.effects import NO_EFFECT, Effect
from app.operations.simulation.term import Term, live_through, simulated_person
from app.tutor.comparison import set_comparison

STUDENTS = 24
LESSONS = 3  # more would keep the first start of `serve --demo` waiting
ROLES: tuple[Role, ...] = ("student", "instructor", "admin")


def prepare_demo(database: Database, now: datetime) -> None:
    """One account for each role, and a class around them. They have no passwords."""
    with database.write() as session:
        if demo_person(session, "admin"):
            return
        people = {role: simulated_person(session, role, "Demo", "", now) for role in ROLES}
        class_ = _class(session, people["instructor"], now)
        enrol(session, class_, people["student"], now)
    live_through(database, class_, STUDENTS, Term(LESSONS, now, seed=class_.id))
    with database.write() as session:  # so that a visitor's own survey decides their lessons
        set_comparison(session, class_, is_on=False, now=now)


def demo_person(session: Session, role: Role) -> Person | None:
    query = select(Person).where(Person.simulated, Person.role == role).order_by(Person.id)
    return session.scalar(query.limit(1))


def add_simulated_class(
    database: Database,
    size: int,
    now: datetime,
    *,
    lessons: int = LESSONS,
    effect: Effect = NO_EFFECT,
) -> Class:
    with database.write() as session:
        class_ = _class(session, None, now)
        class_.join_code = None  # real students must not end up among simulated ones
    live_through(database, class_, size, Term(lessons, now, effect, seed=class_.id))
    return class_


def _class(session: Session, instructor: Person | None, now: datetime) -> Class:
    course = all_courses(session)[0]
    class_ = create_class(session, name="Demo", course_id=course.id, instructor=instructor, now=now)
    class_.simulated = True
    return class_
