"""The grades that an instructor gives by hand."""

from collections.abc import Mapping
from datetime import datetime

from sqlalchemy import select
from sqlalchemy.orm import Session

from app.accounts.classes import chosen_students
from app.accounts.models import Class, Person
from app.evaluation.grades.models import Override
from app.evaluation.grades.policy import policy_of, read_grade
from app.refusal import NotFound, Refusal
from app.tutor.assignments.duties import Duty, assignment_in, class_duties
from app.tutor.assignments.editing import long_text
from app.tutor.assignments.models import HandIn


def student_duty(session: Session, class_: Class, assignment_id: int, person_id: int) -> Duty:
    chosen_students(session, class_, [person_id])
    assignments = [assignment_in(session, class_, assignment_id)]
    for duty in class_duties(session, class_, assignments, [person_id])[person_id]:
        return duty
    raise NotFound


def mark_hand_in(
    session: Session,
    class_: Class,
    handed: HandIn,
    typed: Mapping[str, str],
    author: Person,
    now: datetime,
) -> None:
    """`typed["seen"]` is the time of the version that the instructor read."""
    session.refresh(handed, with_for_update=True)
    if typed.get("seen") != handed.at.isoformat():
        raise Refusal("The student has handed in a new version. Read it, and mark it again.")
    handed.mark = str(read_grade(policy_of(session, class_), typed.get("mark", "")))
    handed.comment = long_text(typed.get("comment", ""))
    handed.marked_by, handed.marked_at = author.id, now


def override(
    session: Session,
    class_: Class,
    person_id: int,
    assignment_id: int | None,
    typed: Mapping[str, str],
    author: Person,
    now: datetime,
) -> None:
    """`typed["action"]` is `set`, `excuse` or `withdraw`."""
    chosen_students(session, class_, [person_id])
    if assignment_id:
        student_duty(session, class_, assignment_id, person_id)
    action, reason = typed.get("action", "set"), long_text(typed.get("reason", ""))
    if action not in ("set", "excuse", "withdraw"):
        raise Refusal("Choose one of the options.")
    if action == "excuse" and not assignment_id:
        raise Refusal("A student can be excused from an assignment, but not from the total.")
    if not reason:
        raise Refusal("Give the reason. It is kept, and the student sees it.")
    policy = policy_of(session, class_)
    grade = str(read_grade(policy, typed.get("grade", ""))) if action == "set" else None
    entry = {"grade": grade, "excused": action == "excuse", "reason": reason}
    log = override_log(session, class_, person_id)
    last = next((each for each, _ in log if each.assignment_id == assignment_id), None)
    if last is None or any(getattr(last, name) != value for name, value in entry.items()):
        about = {"class_id": class_.id, "person_id": person_id, "assignment_id": assignment_id}
        session.add(Override(**about, **entry, author_id=author.id, at=now))


def override_log(
    session: Session, class_: Class, person_id: int
) -> list[tuple[Override, Person | None]]:
    """With each one's author, the latest first."""
    query = select(Override, Person).outerjoin(Person, Person.id == Override.author_id)
    query = query.where(Override.class_id == class_.id, Override.person_id == person_id)
    return [
        (entry, author) for entry, author in session.execute(query.order_by(Override.id.desc()))
    ]
