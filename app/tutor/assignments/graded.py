"""Graded tests: the same exercises for all, each with their own numbers and order."""

from datetime import datetime, timedelta
from itertools import chain, cycle, islice, zip_longest

import numpy as np
from sqlalchemy import bindparam, select
from sqlalchemy.orm import Session

from app.accounts.models import Class
from app.domain.content.course import Course
from app.domain.content.models import CourseRow
from app.refusal import Refusal
from app.student.learner import Learner
from app.student.models import Sitting
from app.tutor import sittings
from app.tutor.assignments.duties import LAST_MINUTE, Duty, duties_for
from app.tutor.assignments.models import Assignment, Attempt, Extension
from app.tutor.policy import Decision

_RUNNING = (
    select(CourseRow.key, Sitting.id)
    .join(CourseRow)
    .where(Sitting.person_id == bindparam("person_id"), Sitting.ends_at > bindparam("now"))
    .where(Sitting.finished_at.is_(None))
)


def blueprint(course: Course, assignment: Assignment) -> list[Decision]:
    """Lessons take turns, and so do each one's exercises.

    A concept question is the same for everyone, so only a lesson without exercises gives any.
    """
    pools = []
    for lesson in (course.lessons[key] for key in assignment.lessons if key in course.lessons):
        sources = {each: skill for skill in lesson.skills for each in course.practice(skill)}
        own = {a: s for a, s in sources.items() if a[0] == "exercise" and a[1] in lesson.exercises}
        asked = {a: s for a, s in sources.items() if a[0] == "question"}
        pools.append([Decision("test", skill, source) for source, skill in (own or asked).items()])
    once = [each for each in chain(*zip_longest(*pools)) if each]
    again = cycle(each for each in once if each.source and each.source[0] == "exercise")
    return list(islice(chain(once, again), assignment.problems))


def running_test(session: Session, person_id: int, now: datetime) -> tuple[str, int] | None:
    """The course and the sitting, while this person's clock is running."""
    row = session.execute(_RUNNING, {"person_id": person_id, "now": now}).first()
    return (row[0], row[1]) if row else None


def check_open(duty: Duty, now: datetime) -> None:
    if duty.class_.archived_at:
        raise Refusal("This class has ended.")
    if not duty.has_opened(now):
        raise Refusal("It has not opened yet.")


def start(learner: Learner, duty: Duty, rng: np.random.Generator) -> int:
    """The id of the sitting to go to, which is the running one if there is any."""
    now = learner.now
    if running := running_test(learner.session, learner.person_id, now):
        return running[1]
    check_open(duty, now)
    if duty.is_past(now):
        raise Refusal("This test has closed.")
    if len(duty.sittings) >= duty.attempts:
        raise Refusal("You have used all your attempts.")
    problems = blueprint(learner.course, duty.assignment)
    shuffled = [problems[index] for index in rng.permutation(len(problems))]
    sitting = sittings.start(learner, "graded", None, shuffled, rng)
    sitting.ends_at, sitting.score = _end(duty, sitting), 0.0
    learner.session.add(Attempt(sitting_id=sitting.id, assignment_id=duty.assignment.id))
    return sitting.id


def _end(duty: Duty, sitting: Sitting) -> datetime:
    return min(sitting.started_at + timedelta(minutes=duty.minutes), duty.closes_at)


def retime(session: Session, class_: Class, assignment: Assignment, now: datetime) -> None:
    """A new deadline or time limit reaches those who are in the middle of the test."""
    if assignment.kind == "test":
        for duty in duties_for(session, class_, assignment).values():
            for sitting in duty.sittings:
                if not sitting.is_over(now):
                    sitting.ends_at = max(now, _end(duty, sitting))


def keys_at(session: Session, sitting: Sitting) -> datetime | None:
    """When the test closes for the last of its students. None for a sitting that is not graded."""
    query = select(Assignment.due_at, Extension.due_at).select_from(Attempt).join(Assignment)
    rows = session.execute(query.outerjoin(Extension).where(Attempt.sitting_id == sitting.id))
    last = max(filter(None, chain(*rows)), default=None)
    return last and last + LAST_MINUTE
