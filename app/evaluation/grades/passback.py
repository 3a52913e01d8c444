"""Which grades a platform should have, and which of them it has."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from fractions import Fraction
from typing import Literal

from sqlalchemy import select
from sqlalchemy.orm import Session

from app.accounts.classes import student_ids
from app.accounts.lms.models import Context, Identity, Platform, Sends
from app.accounts.models import Class, Person
from app.evaluation.grades.gradebook import Gradebook, Standing, gradebook
from app.evaluation.grades.passback_models import SentGrade
from app.tutor.assignments.models import Assignment


@dataclass(frozen=True)
class Cell:
    assignment: Assignment | None  # None for the total
    person: Person
    subject: str
    grade: Fraction | None
    last: SentGrade | None

    @property
    def exact(self) -> str | None:
        return None if self.grade is None else str(self.grade)

    @property
    def state(self) -> Literal["sent", "waiting", "refused"]:
        if self.last is None or self.last.grade != self.exact:
            return "waiting"
        return "refused" if self.last.refused_with else "sent"


def tag_of(assignment: Assignment | None) -> str:
    return f"dendrita-{assignment.id if assignment else 'total'}"


def cells_of(session: Session, context: Context, now: datetime) -> list[Cell]:
    """The grades that count, and those that were sent and have since ceased to."""
    class_ = session.get_one(Class, context.class_id)
    issuer = session.get_one(Platform, context.platform_id).issuer
    known = select(Identity).filter_by(issuer=issuer)
    known = known.where(Identity.person_id.in_(student_ids(class_)))
    subjects = {each.person_id: each.subject for each in session.scalars(known)}
    offered = session.scalars(select(SentGrade).filter_by(class_id=class_.id))
    sent = {(each.tag, each.person_id): each for each in offered}
    book, cells = gradebook(session, class_, now), []
    for row in (row for row in book.rows if row.person.id in subjects):
        for assignment, grade in _grades(book, row, context.sends):
            last = sent.get((tag_of(assignment), row.person.id))
            if last or grade is not None:
                cells.append(Cell(assignment, row.person, subjects[row.person.id], grade, last))
    return cells


def _grades(
    book: Gradebook, row: Standing, sends: Sends
) -> Iterator[tuple[Assignment | None, Fraction | None]]:
    if sends == "total":
        yield None, row.total
    for assignment in book.assignments if sends == "assignments" else ():
        mark = row.marks.get(assignment.id)
        yield assignment, mark.grade if mark and mark.counts and assignment.points else None
