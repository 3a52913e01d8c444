"""The lessons whose method was drawn at random, each with its outcome, analysed as assigned."""

from dataclasses import dataclass

from sqlalchemy import select
from sqlalchemy.orm import Session

from app.domain.content.items import Method
from app.student.learner import People
from app.student.models import Event, Sitting
from app.student.style import Style


@dataclass(frozen=True)
class Trial:
    student: int
    lesson: str
    method: Method  # as drawn, even if the student then switched
    probability: float  # of that draw
    style: Style | None  # at the draw
    outcome: float | None  # the score of the first self-test, from 0 to 1; None until there is one


def trials_of(
    session: Session, course_id: int, people: People, *, drawn: bool = True
) -> list[Trial]:
    """In the order drawn. Without `drawn`, it gives the lessons whose method the tutor chose."""
    tests = select(Sitting.person_id, Sitting.lesson, Sitting.score)
    tests = tests.filter_by(course_id=course_id, purpose="self")
    tests = tests.where(Sitting.person_id.in_(people)).order_by(Sitting.id.desc())
    first = {(student, lesson): score for student, lesson, score in session.execute(tests)}
    taught = select(Event.person_id, Event.lesson, Event.data)
    taught = taught.filter_by(course_id=course_id, kind="taught")
    at_random = Event.data["reason"].as_string() == "random"
    taught = taught.where(at_random if drawn else ~at_random)
    taught = taught.where(Event.person_id.in_(people)).order_by(Event.id)
    return [
        Trial(
            student,
            lesson,
            data["method"],
            data["probabilities"][data["method"]] if drawn else 1.0,
            Style(*data["style"]) if data["style"] else None,
            first.get((student, lesson)),
        )
        for student, lesson, data in session.execute(taught)
        if lesson
    ]
