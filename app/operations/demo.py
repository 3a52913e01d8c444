"""A class of simulated students, who do their work through the real tutor."""

from datetime import datetime, timedelta

import numpy as np
from sqlalchemy import select
from sqlalchemy.orm import Session

from app.accounts.classes import create_class, enrol
from app.accounts.models import Class, Person, Role
from app.db import Database
from app.domain.content.check import as_typed
from app.domain.content.course import Course
from app.domain.content.items import Lesson
from app.domain.content.store import all_courses
from app.domain.exercises.variant import Answer
from app.student import survey
from app.student.learner import Learner
from app.tutor.approach import begin
from app.tutor.methods import plan
from app.tutor.practice import next_turn
from app.tutor.progress import go_past
from app.tutor.working import Work, answer, ask_for_help

STUDENTS = 24
ROLES: tuple[Role, ...] = ("student", "instructor", "admin")
# How often a simulated class picks the first pole of each scale. Invented, to give varied reports.
LEANINGS = np.array([0.55, 0.6, 0.7, 0.5])


def prepare_demo(database: Database, now: datetime) -> None:
    """One account for each role, and a class around them. They have no passwords."""
    with database.write() as session:
        if demo_person(session, "admin"):
            return
        people = {role: _person(session, role, "Demo", "", now) for role in ROLES}
        class_ = _class(session, people["instructor"], now)
        enrol(session, class_, people["student"], now)
    _fill(database, class_, STUDENTS, now)


def demo_person(session: Session, role: Role) -> Person | None:
    query = select(Person).where(Person.simulated, Person.role == role).order_by(Person.id)
    return session.scalar(query.limit(1))


def add_simulated_class(database: Database, size: int, now: datetime) -> Class:
    with database.write() as session:
        class_ = _class(session, None, now)
        class_.join_code = None  # real students must not end up among simulated ones
    _fill(database, class_, size, now)
    return class_


def _class(session: Session, instructor: Person | None, now: datetime) -> Class:
    course = all_courses(session)[0]
    class_ = create_class(session, name="Demo", course_id=course.id, instructor=instructor, now=now)
    class_.simulated = True
    return class_


def _person(session: Session, role: Role, first: str, last: str, now: datetime) -> Person:
    person = Person(role=role, first_name=first, last_name=last, simulated=True, created_at=now)
    session.add(person)
    session.flush()
    return person


def _fill(database: Database, class_: Class, size: int, now: datetime) -> None:
    for number in range(1, size + 1):
        rng = np.random.default_rng([class_.id, number])
        with database.write() as session:
            person = _person(session, "student", "Sim", f"{number:03}", now)
            enrol(session, class_, person, now)
            start = now - timedelta(days=float(rng.uniform(1, 14)))
            learner = Learner(session, person.id, all_courses(session)[0], start)
            _take_survey(learner, learner.course, rng)
            _study(learner, rng)


def _take_survey(learner: Learner, course: Course, rng: np.random.Generator) -> None:
    chances = np.resize(rng.beta(4 * LEANINGS, 4 * (1 - LEANINGS)), len(survey.BLANK))
    chosen = {item: "a" if rng.random() < chance else "b" for item, chance in enumerate(chances)}
    revision_id = course.revisions["survey", "survey"]
    survey.save_answers(learner.session, learner.person_id, chosen, revision_id=revision_id)
    survey.finish(learner.session, learner.person_id, learner.now)


def _study(learner: Learner, rng: np.random.Generator) -> None:
    """Each student has a chance of getting a step right, and patience for so many problems."""
    ability, patience = rng.uniform(0.7, 0.98), int(rng.integers(4, 55))
    for lesson in learner.course.lessons.values():
        method = begin(learner, lesson.id).method
        for block in plan(learner.course.blocks(lesson), method).path:
            while block.type == "practice" and not _has_mastered(learner, lesson):
                if (patience := patience - 1) < 0:
                    return
                if work := next_turn(learner, lesson, rng).work:
                    _solve(learner, work, ability, rng)
            go_past(learner, lesson, block)


def _has_mastered(learner: Learner, lesson: Lesson) -> bool:
    return all(learner.skills[skill].mastered for skill in lesson.skills)


def _solve(learner: Learner, work: Work, ability: float, rng: np.random.Generator) -> None:
    while at := work.current:
        learner.now += timedelta(seconds=float(rng.uniform(15, 90)))
        key = at.step.key
        given: Answer = key.answer
        if not at.events and rng.random() > ability:
            mistakes = list(key.wrong.values())
            if not mistakes:
                ask_for_help(learner, work, at.step.id, seen=0)
                continue
            given = mistakes[rng.integers(len(mistakes))]
        answer(learner, work, at.step.id, as_typed(given, key))
