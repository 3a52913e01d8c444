"""An assignment as it stands for one student, and which one to do next."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta

from sqlalchemy import select
from sqlalchemy.orm import Session

from app.accounts.classes import classes_attended, student_ids
from app.accounts.models import Class, GroupMember, Person
from app.refusal import NotFound
from app.student.learner import People
from app.student.models import Sitting, SkillRecord
from app.tutor.assignments.models import Assignment, Attempt, Extension, HandIn

SOON = timedelta(days=7)
LAST_MINUTE = timedelta(minutes=1)  # work due at 23:59 is on time at 23:59:59


@dataclass(frozen=True)
class Duty:
    assignment: Assignment
    class_: Class
    person_id: int
    extension: Extension | None
    mastered: dict[str, datetime] = field(default_factory=dict)  # of the assignment's skills
    hand_in: HandIn | None = None
    sittings: Sequence[Sitting] = ()

    @property
    def due_at(self) -> datetime:
        """An extension never brings a deadline forward."""
        extended = self.extension and self.extension.due_at
        return max(self.assignment.due_at, extended or self.assignment.due_at)

    @property
    def closes_at(self) -> datetime:
        return self.due_at + LAST_MINUTE

    @property
    def minutes(self) -> int:
        return self.assignment.minutes + (self.extension.extra_minutes if self.extension else 0)

    @property
    def attempts(self) -> int:
        return self.assignment.attempts + (self.extension.extra_attempts if self.extension else 0)

    def has_opened(self, now: datetime) -> bool:
        return self.assignment.opens_at is None or self.assignment.opens_at <= now

    def is_past(self, now: datetime) -> bool:
        return now >= self.closes_at

    def is_done(self, now: datetime) -> bool:
        if self.assignment.kind == "lesson":
            return len(self.mastered) == len(self.assignment.skills)
        return bool(self.hand_in) or any(sitting.is_over(now) for sitting in self.sittings)

    def is_pending(self, now: datetime) -> bool:
        """Anything but a graded test can still be done late."""
        return not self.is_done(now) and not (self.assignment.kind == "test" and self.is_past(now))


def assignments_of(session: Session, class_: Class) -> list[Assignment]:
    query = select(Assignment).filter_by(class_id=class_.id)
    return list(session.scalars(query.order_by(Assignment.due_at, Assignment.id)))


def assignment_in(session: Session, class_: Class, assignment_id: int) -> Assignment:
    assignment = session.get(Assignment, assignment_id)
    if assignment is None or assignment.class_id != class_.id:
        raise NotFound
    return assignment


def class_duties(
    session: Session, class_: Class, assignments: Sequence[Assignment], people: People
) -> defaultdict[int, list[Duty]]:
    """By student, in the order of `assignments`. It takes seven queries at most."""
    duties = defaultdict[int, list[Duty]](list)
    if not assignments:
        return duties
    ids, kinds = [each.id for each in assignments], {each.kind for each in assignments}
    extended = select(Extension).where(Extension.assignment_id.in_(ids))
    extensions = {
        (each.assignment_id, each.person_id): each
        for each in session.scalars(extended.where(Extension.person_id.in_(people)))
    }
    handed = select(HandIn).where(HandIn.assignment_id.in_(ids), HandIn.person_id.in_(people))
    hand_ins = {
        (each.assignment_id, each.person_id): each
        for each in (session.scalars(handed) if "hand_in" in kinds else ())
    }
    grouped = select(GroupMember.name, GroupMember.person_id).filter_by(class_id=class_.id)
    grouped = grouped.where(GroupMember.person_id.in_(people))
    by_group = any(each.group for each in assignments)
    members = {(name, key) for name, key in (session.execute(grouped) if by_group else ())}
    mastered, sittings = _mastered(session, class_, people), _sittings(session, class_, people)
    for person_id in people if isinstance(people, list) else session.scalars(people).all():
        dates = mastered[person_id]
        for each in assignments:
            if each.group and (each.group, person_id) not in members:
                continue
            key = each.id, person_id
            skills = {skill: dates[skill] for skill in each.skills if skill in dates}
            sat = sittings.get((each.id if each.kind == "test" else each.kind, person_id), ())
            duty = Duty(
                each, class_, person_id, extensions.get(key), skills, hand_ins.get(key), sat
            )
            duties[person_id].append(duty)
    return duties


def _mastered(
    session: Session, class_: Class, people: People
) -> defaultdict[int, dict[str, datetime]]:
    found = defaultdict[int, dict[str, datetime]](dict)
    query = select(SkillRecord.person_id, SkillRecord.skill, SkillRecord.mastered_at)
    query = query.where(
        SkillRecord.course_id == class_.course_id, SkillRecord.person_id.in_(people)
    )
    for person_id, skill, at in session.execute(query):
        if at:
            found[person_id][skill] = at
    return found


def _sittings(
    session: Session, class_: Class, people: People
) -> Mapping[tuple[int | str, int], list[Sitting]]:
    """By student and graded test or, for the two fixed tests, by student and purpose."""
    found = defaultdict[tuple[int | str, int], list[Sitting]](list)
    query = select(Sitting, Attempt.assignment_id).outerjoin(Attempt).order_by(Sitting.id)
    query = query.where(Sitting.course_id == class_.course_id, Sitting.person_id.in_(people))
    for sitting, assignment_id in session.execute(query.where(Sitting.purpose != "self")):
        found[assignment_id or sitting.purpose, sitting.person_id].append(sitting)
    return found


def duties_for(session: Session, class_: Class, assignment: Assignment) -> dict[int, Duty]:
    """Of each student who has it."""
    found = class_duties(session, class_, [assignment], student_ids(class_))
    return {person_id: duty for person_id, [duty] in found.items()}


def duties_of(session: Session, person: Person, course_id: int | None = None) -> list[Duty]:
    """In all the student's current classes, by deadline."""
    duties = []
    for class_ in [] if person.is_staff else classes_attended(session, person):
        if not class_.archived_at and course_id in (None, class_.course_id):
            assignments = assignments_of(session, class_)
            duties += class_duties(session, class_, assignments, [person.id])[person.id]
    return sorted(duties, key=lambda duty: duty.due_at)


def own_duty(session: Session, person: Person, assignment_id: int) -> Duty:
    """Also in an archived class, whose work can still be read."""
    assignment = session.get(Assignment, assignment_id)
    for class_ in [] if person.is_staff else classes_attended(session, person):
        if assignment and assignment.class_id == class_.id:
            for duty in class_duties(session, class_, [assignment], [person.id])[person.id]:
                return duty
    raise NotFound


def next_duty(duties: Sequence[Duty], unsettled: Collection[str], now: datetime) -> Duty | None:
    """The nearest deadline of the coming week; then what is overdue; then the weeks after."""

    def can_be_done(duty: Duty) -> bool:
        if duty.assignment.kind == "lesson" and duty.assignment.lessons[0] not in unsettled:
            return False
        return duty.has_opened(now) and duty.is_pending(now)

    def urgency(duty: Duty) -> tuple[int, datetime]:
        return 1 if duty.is_past(now) else 0 if duty.due_at - now <= SOON else 2, duty.due_at

    return min(filter(can_be_done, duties), key=urgency, default=None)
