"""Setting, changing and extending assignments, from what an instructor typed."""

from collections.abc import Collection, Mapping, Sequence
from datetime import datetime

from sqlalchemy import delete, select
from sqlalchemy.exc import IntegrityError
from sqlalchemy.orm import Session

from app.accounts.classes import chosen_students
from app.accounts.clock import instant_of, wall_time
from app.accounts.groups import group_list, groups_of
from app.accounts.models import Class
from app.accounts.people import tidy
from app.db import upsert
from app.domain.content.course import Course
from app.domain.numbers import parse_between
from app.refusal import Refusal
from app.tutor.assignments.duties import assignments_of
from app.tutor.assignments.graded import blueprint, retime
from app.tutor.assignments.models import Assignment, Attempt, Extension, Kind

MOST_ASSIGNMENTS = 200  # of a class
MOST_TEXT = 10_000  # characters
RANGES = {"points": (0, 1000), "problems": (1, 40), "minutes": (1, 600), "attempts": (1, 10)}


def new_assignment(class_: Class, kind: Kind) -> Assignment:
    """With the usual settings. The fixed tests measure the course, so they start at no points."""
    assignment = Assignment(class_id=class_.id, kind=kind, title="", instructions="", group="")
    assignment.lessons, assignment.skills, assignment.lab, assignment.attempts = [], [], "", 1
    assignment.points = 0 if kind in ("before", "after") else 10
    assignment.problems, assignment.minutes = (8, 45) if kind == "test" else (0, 0)
    return assignment


def as_typed(assignment: Assignment, class_: Class) -> dict[str, str]:
    names = ("title", "instructions", "group", "lab", *RANGES)
    dates = {n: wall_time(getattr(assignment, n), class_.time_zone) for n in ("opens_at", "due_at")}
    return {name: str(getattr(assignment, name)) for name in names} | dates


def save(
    session: Session,
    class_: Class,
    course: Course,
    assignment: Assignment,
    typed: Mapping[str, str],
    *,
    lessons: Sequence[str],
    labs: Collection[str],
    now: datetime,
) -> None:
    """A field that is not in `typed` stays as it is."""
    typed, zone = as_typed(assignment, class_) | dict(typed), class_.time_zone
    others = [each for each in assignments_of(session, class_) if each is not assignment]
    if len(others) >= MOST_ASSIGNMENTS:
        raise Refusal("A class has at most %(most)s assignments.", most=MOST_ASSIGNMENTS)
    if typed["group"] not in ("", assignment.group, *group_list(groups_of(session, class_))):
        raise Refusal("Choose one of the options.")
    if typed["lab"] not in ("", assignment.lab, *labs):
        raise Refusal("Choose one of the options.")
    opens_at = (
        instant_of(typed["opens_at"], zone, assignment.opens_at) if typed["opens_at"] else None
    )
    due_at = instant_of(typed["due_at"], zone, assignment.due_at)
    if opens_at and opens_at >= due_at:
        raise Refusal("It must open before it is due.")
    names = RANGES if assignment.kind == "test" else ["points"]
    numbers = {name: parse_between(typed[name], *RANGES[name]) for name in names}
    paper = assignment.lessons, assignment.problems
    for name, value in numbers.items():
        setattr(assignment, name, value)
    assignment.opens_at, assignment.due_at = opens_at, due_at
    assignment.title, assignment.instructions = (
        tidy(typed["title"]),
        long_text(typed["instructions"]),
    )
    assignment.group, assignment.lab = typed["group"], typed["lab"]
    _set_content(assignment, course, lessons, now)
    if any(map(_identity(assignment).__eq__, map(_identity, others))):
        raise Refusal("That has already been assigned.")
    sat = session.scalar(select(Attempt.sitting_id).filter_by(assignment_id=assignment.id).limit(1))
    if sat and paper != (assignment.lessons, assignment.problems):
        raise Refusal("Students have taken this test, so its lessons and length cannot change.")
    session.add(assignment)
    session.flush()
    retime(session, class_, assignment, now)


def _set_content(
    assignment: Assignment, course: Course, lessons: Sequence[str], now: datetime
) -> None:
    kind, before = assignment.kind, assignment.lessons
    if kind in ("before", "after") and not has_fixed_test(course, kind):
        raise Refusal("This test has no questions yet.")
    if kind not in ("lesson", "test"):
        return
    chosen = [key for key in course.lessons if key in (lessons or before)]
    if set(chosen) == set(before) & course.lessons.keys() != set(before):
        return  # a lesson has left the course, and the form could not show it
    if not chosen or (kind == "lesson" and len(chosen) > 1):
        raise Refusal("Choose what it covers.")
    assignment.lessons = chosen
    if kind == "test" and assignment.problems < len(chosen):
        raise Refusal("A test needs at least as many problems as it has lessons.")
    if kind == "test" and not blueprint(course, assignment):
        raise Refusal("This test has no questions yet.")
    if kind == "lesson" and (chosen != before or assignment.due_at > now):
        assignment.skills = list(filter(course.practice, course.lessons[chosen[0]].skills))
        if not assignment.skills:
            raise Refusal("That lesson has nothing to practise, so it cannot be graded.")


def has_fixed_test(course: Course, kind: Kind) -> bool:
    return any(question.use == kind for question in course.questions.values())


def _identity(assignment: Assignment) -> tuple[object, ...]:
    """A lesson or a fixed test is set once. The others may recur, on other dates."""
    what = assignment.kind, assignment.lessons, assignment.group
    if assignment.kind in ("hand_in", "test"):
        return *what, assignment.lab, assignment.title, assignment.due_at
    return what


def long_text(typed: str) -> str:
    text = typed.replace("\r\n", "\n").strip()
    if len(text) > MOST_TEXT:
        raise Refusal("Use at most %(most)s characters in each field.", most=MOST_TEXT)
    return text


def remove(session: Session, assignment: Assignment) -> None:
    session.delete(assignment)
    try:
        session.flush()
    except IntegrityError as error:
        raise Refusal(
            "It has hand-ins, attempts or overrides, so it cannot be deleted. Give it 0 points "
            "to leave it out of the grades."
        ) from error


def extend(
    session: Session,
    class_: Class,
    assignment: Assignment,
    people: Collection[int],
    typed: Mapping[str, str],
    now: datetime,
) -> None:
    """It replaces each student's earlier extension. With nothing typed, it only withdraws that."""
    if not chosen_students(session, class_, people):
        raise Refusal("Tick at least one student.")
    due_at = instant_of(typed["due_at"], class_.time_zone) if typed.get("due_at") else None
    if due_at and due_at <= assignment.due_at:
        raise Refusal("An extension must end after the deadline.")
    extras = {
        f"extra_{name}": parse_between(typed.get(f"extra_{name}") or "0", 0, RANGES[name][1])
        for name in ("minutes", "attempts")
    }
    if due_at or any(extras.values()):
        terms = {"assignment_id": assignment.id, "due_at": due_at} | extras
        upsert(session, Extension, [terms | {"person_id": key} for key in set(people)])
    else:
        theirs = delete(Extension).filter_by(assignment_id=assignment.id)
        session.execute(theirs.where(Extension.person_id.in_(people)))
    retime(session, class_, assignment, now)
