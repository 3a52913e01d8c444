"""Every student's marks and total, in a fixed number of queries."""

from dataclasses import dataclass
from datetime import datetime
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from sqlalchemy import select
from sqlalchemy.orm import Session

from app.accounts.classes import chosen_students, student_ids, students
from app.accounts.models import Class, Person
from app.evaluation.grades.marks import Mark, mark_of
from app.evaluation.grades.models import Override, Policy
from app.evaluation.grades.policy import CATEGORY, WEIGHTS, Category, policy_of
from app.student.learner import People
from app.tutor.assignments.duties import assignments_of, class_duties
from app.tutor.assignments.models import Assignment


class Subtotal(NamedTuple):
    earned: Fraction  # points
    points: int
    weight: int

    @property
    def grade(self) -> Fraction:
        return self.earned / self.points


@dataclass(frozen=True)
class Standing:
    person: Person
    marks: dict[int, Mark]  # by assignment; one set for another group has none
    policy: Policy
    override: Override | None  # of the total

    @cached_property
    def subtotals(self) -> dict[Category, Subtotal]:
        """Of the categories in which something counts so far."""
        sums = {name: Subtotal(Fraction(0), 0, getattr(self.policy, name)) for name in WEIGHTS}
        for mark in self.marks.values():
            if mark.counts:
                assignment = mark.duty.assignment
                name, points = CATEGORY[assignment.kind], assignment.points
                earned, before, weight = sums[name]
                sums[name] = Subtotal(earned + mark.grade * points, before + points, weight)
        return {name: each for name, each in sums.items() if each.points and each.weight}

    @property
    def calculated(self) -> Fraction | None:
        """Σ weight × grade / Σ weight."""
        parts = self.subtotals.values()
        weighted = sum((part.weight * part.grade for part in parts), Fraction(0))
        return weighted / sum(part.weight for part in parts) if parts else None

    @property
    def total(self) -> Fraction | None:
        grade = self.override.grade if self.override else None
        return self.calculated if grade is None else Fraction(grade)


@dataclass(frozen=True)
class Gradebook:
    policy: Policy
    assignments: list[Assignment]
    rows: list[Standing]


def gradebook(
    session: Session,
    class_: Class,
    now: datetime,
    *,
    group: str = "",
    person_id: int | None = None,
    assignment: Assignment | None = None,
) -> Gradebook:
    """Of the class, a group or one student. With one `assignment`, totals are of that alone."""
    people: People = [person_id] if person_id else student_ids(class_, group)
    if person_id:
        listed = chosen_students(session, class_, [person_id])
    else:
        listed = students(session, class_, group)
    now, policy = min(now, class_.archived_at or now), policy_of(session, class_)
    assignments = [assignment] if assignment else assignments_of(session, class_)
    duties = class_duties(session, class_, assignments, people)
    logged = select(Override).where(Override.class_id == class_.id, Override.person_id.in_(people))
    latest = {
        (o.person_id, o.assignment_id): o for o in session.scalars(logged.order_by(Override.id))
    }
    rows = []
    for person in listed:
        keyed = ((duty.assignment.id, duty) for duty in duties[person.id])
        marks = {
            key: mark_of(duty, policy, latest.get((person.id, key)), now) for key, duty in keyed
        }
        rows.append(Standing(person, marks, policy, latest.get((person.id, None))))
    return Gradebook(policy, assignments, rows)
