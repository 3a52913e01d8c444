"""One person in one course: their event log, and the mastery that follows from it."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import asdict, dataclass
from datetime import datetime
from functools import cached_property
from typing import Any

from sqlalchemy import Select, select
from sqlalchemy.orm import Session

from app.domain.content.course import Course
from app.domain.content.items import block_address
from app.student.mastery import Mastery, updated
from app.student.models import Event, EventKind, SkillRecord
from app.student.style import Style
from app.student.survey import style_of

# A skill that has never been tried reads as a new `Mastery`.
Skills = defaultdict[str, Mastery]


def mastery_of(
    session: Session, course: Course, people: Select[int] | list[int]
) -> defaultdict[int, Skills]:
    record = SkillRecord
    query = select(record.person_id, record.skill, record.tries, record.streak, record.mastered_at)
    found: defaultdict[int, Skills] = defaultdict(lambda: defaultdict(Mastery))
    for person_id, skill, tries, streak, mastered_at in session.execute(
        query.where(record.course_id == course.id, record.person_id.in_(people))
    ):
        found[person_id][skill] = Mastery(tries, streak, mastered_at)
    return found


@dataclass
class Learner:
    """Lives for one transaction."""

    session: Session
    person_id: int
    course: Course
    now: datetime

    @cached_property
    def style(self) -> Style | None:
        return style_of(self.session, self.person_id)

    @cached_property
    def skills(self) -> Skills:
        return mastery_of(self.session, self.course, [self.person_id])[self.person_id]

    def select_events(self, *kinds: EventKind) -> Select[Event]:
        mine = (Event.person_id == self.person_id) & (Event.course_id == self.course.id)
        return select(Event).where(mine, Event.kind.in_(kinds))

    def events(self, *kinds: EventKind) -> list[Event]:
        return list(self.session.scalars(self.select_events(*kinds).order_by(Event.id)))

    def block_events(self, lesson: str, block: str, *kinds: EventKind) -> list[Event]:
        query = self.select_events(*kinds).where(Event.lesson == lesson, Event.part == block)
        return list(self.session.scalars(query.order_by(Event.id)))

    def log(self, kind: EventKind, data: dict[str, Any], **columns: Any) -> Event:
        """`data["evidence"]` says, by skill, whether the event was an unaided success."""
        event = Event(
            person_id=self.person_id,
            course_id=self.course.id,
            kind=kind,
            at=self.now,
            data=data,
            **columns,
        )
        self.session.add(event)
        self._learn(data.get("evidence", {}))
        return event

    def log_block(
        self, kind: EventKind, lesson: str, block: str, data: dict[str, Any], **columns: Any
    ) -> Event:
        revision_id = self.course.revisions[block_address(lesson, block)]
        return self.log(kind, data, lesson=lesson, part=block, revision_id=revision_id, **columns)

    def _learn(self, evidence: Mapping[str, bool]) -> None:
        for skill, success in evidence.items():
            self.skills[skill] = state = updated(self.skills[skill], success, self.now)
            key = {"person_id": self.person_id, "course_id": self.course.id, "skill": skill}
            self.session.merge(SkillRecord(**key, **asdict(state)))
