"""One person in one course: their event log, and the state that follows from it."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, fields
from datetime import datetime
from functools import cache, cached_property, partial
from typing import Any, TypeVar

from pydantic import TypeAdapter
from sqlalchemy import Executable, Select, bindparam, delete, select
from sqlalchemy.orm import Session

from app.db import plain_rows, upsert
from app.domain.content.course import Course
from app.domain.content.items import block_address
from app.student.knowledge import Weights
from app.student.mastery import Mastery
from app.student.models import BeliefRecord, Event, EventKind, FirstTry, SkillRecord, WorkDay
from app.student.records import count_time, first_try
from app.student.snapshots import corrections, latest_weights, weights_of
from app.student.state import Beliefs, Observation, Skills, observe

OBSERVED: tuple[EventKind, ...] = ("answer", "hint", "reveal")

_BELIEFS = TypeAdapter(Beliefs)
_MASTERY = [getattr(SkillRecord, each.name) for each in fields(Mastery)]
# Building a statement costs more than running it, so those on every answer's path are built once.
EVENTS = (
    select(Event)
    .filter_by(person_id=bindparam("person_id"), course_id=bindparam("course_id"))
    .order_by(Event.id)
)
_OF_KINDS = EVENTS.where(Event.kind.in_(bindparam("kinds", expanding=True)))
_OF_BLOCK = _OF_KINDS.filter_by(lesson=bindparam("lesson"), part=bindparam("block"))
_SKILLS = select(SkillRecord.person_id, SkillRecord.skill, *_MASTERY).where(
    SkillRecord.course_id == bindparam("course_id")
)
_OWN_SKILLS = _SKILLS.where(SkillRecord.person_id == bindparam("person_id"))
_OWN_BELIEFS = select(BeliefRecord.json).filter_by(
    person_id=bindparam("person_id"), course_id=bindparam("course_id")
)

Fact = TypeVar("Fact")

People = Select[int] | list[int]


def mastery_of(session: Session, course: Course, people: People) -> defaultdict[int, Skills]:
    query = _SKILLS.where(SkillRecord.person_id.in_(people))
    return _skills_in(session, query, {"course_id": course.id})


def _skills_in(
    session: Session, query: Executable, key: dict[str, Any]
) -> defaultdict[int, Skills]:
    found: defaultdict[int, Skills] = defaultdict(lambda: defaultdict(Mastery))
    for person_id, skill, *values in plain_rows(session, query, key):
        found[person_id][skill] = Mastery(*values)
    return found


def beliefs_of(session: Session, course: Course, people: People) -> defaultdict[int, Beliefs]:
    query = select(BeliefRecord.person_id, BeliefRecord.json)
    query = query.where(BeliefRecord.course_id == course.id, BeliefRecord.person_id.in_(people))
    rows = session.execute(query)
    return defaultdict(Beliefs, {person: _BELIEFS.validate_json(json) for person, json in rows})


@dataclass
class _Unsaved:
    """What the tables derived from the log have yet to be told."""

    skills: set[str] = field(default_factory=set)
    tries: list[dict[str, Any]] = field(default_factory=list)
    moments: list[datetime] = field(default_factory=list)


@dataclass
class Learner:
    """Lives for one transaction."""

    session: Session
    person_id: int
    course: Course
    now: datetime
    _facts: dict[object, Any] = field(default_factory=dict, init=False)
    _recalled: dict[tuple[EventKind, ...], list[Event]] = field(default_factory=dict, init=False)
    _unsaved: _Unsaved | None = field(default=None, init=False)

    @contextmanager
    def in_bulk(self) -> Iterator["Learner"]:
        """For many answers in one transaction: the derived tables are written once, at its end."""
        self._unsaved = unsaved = _Unsaved()
        try:
            yield self
        finally:
            self._unsaved = None
        self._save(unsaved.skills)
        upsert(self.session, FirstTry, unsaved.tries)
        count_time(self.session, self.key, unsaved.moments)

    def once(self, look_up: Callable[["Learner"], Fact]) -> Fact:
        """For what this transaction does not change, or keeps up to date itself."""
        if look_up not in self._facts:
            self._facts[look_up] = look_up(self)
        fact: Fact = self._facts[look_up]
        return fact

    def recall(self, *kinds: EventKind) -> list[Event]:
        """Like `events`, read once. Those logged since may have no id yet."""
        if kinds not in self._recalled:
            self._recalled[kinds] = self.events(*kinds)
        return list(self._recalled[kinds])

    @cached_property
    def _weights(self) -> tuple[int | None, Weights]:
        return latest_weights(self.session, self.course.id)

    @cached_property
    def skills(self) -> Skills:
        return _skills_in(self.session, _OWN_SKILLS, self.key)[self.person_id]

    @cached_property
    def beliefs(self) -> Beliefs:
        rows = plain_rows(self.session, _OWN_BELIEFS, self.key)
        return _BELIEFS.validate_json(rows[0].json) if rows else Beliefs()

    @property
    def key(self) -> dict[str, Any]:
        return {"person_id": self.person_id, "course_id": self.course.id}

    def select_events(self, *kinds: EventKind) -> Select[Event]:
        return select(Event).filter_by(**self.key).where(Event.kind.in_(kinds))

    def events(self, *kinds: EventKind) -> list[Event]:
        return list(self.session.scalars(_OF_KINDS, self.key | {"kinds": kinds}))

    def block_events(self, lesson: str, block: str, *kinds: EventKind) -> list[Event]:
        wanted = self.key | {"kinds": kinds, "lesson": lesson, "block": block}
        return list(self.session.scalars(_OF_BLOCK, wanted))

    def log(self, kind: EventKind, data: dict[str, Any], **columns: Any) -> Event:
        event = Event(**self.key, kind=kind, at=self.now, data=data, **columns)
        self.session.add(event)
        moments = [] if kind == "correction" else [self.now]
        if self._unsaved:
            self._unsaved.moments += moments
        else:
            count_time(self.session, self.key, moments)
        for kinds, events in self._recalled.items():
            if kind in kinds:
                events.append(event)
        return event

    def log_block(
        self, kind: EventKind, lesson: str, block: str, data: dict[str, Any], **columns: Any
    ) -> Event:
        revision_id = self.course.revisions[block_address(lesson, block)]
        return self.log(kind, data, lesson=lesson, part=block, revision_id=revision_id, **columns)

    def log_observed(
        self, kind: EventKind, seen: Observation, data: dict[str, Any], **columns: Any
    ) -> Event:
        """Log an answer or a request for help, and learn from it."""
        snapshot_id, shared = self._weights
        prediction = observe(self.beliefs, self.skills, seen, shared, self.now)
        data = data | {"observed": seen.model_dump(mode="json", exclude_defaults=True)}
        event = self.log(kind, data, snapshot_id=snapshot_id, prediction=prediction, **columns)
        skills, tries = set(seen.outcomes), []
        if seen.attempt:
            number = self.beliefs.knowledge.answers
            skills.update(seen.attempt.skills)
            tries.append(first_try(event, seen.attempt, number, event.misconception))
        if self._unsaved:
            self._unsaved.skills |= skills
            self._unsaved.tries += tries
        else:
            self._save(skills)
            upsert(self.session, FirstTry, tries)
        return event

    def observations(
        self, proposed: Sequence[dict[str, Any]] = ()
    ) -> list[tuple[Event, Observation, bool]]:
        """Each answer or request for help, what it shows now, and whether it was corrected."""
        mine = (getattr(Event, name) == value for name, value in self.key.items())
        corrected = corrections(self.session, *mine) | {data["event"]: data for data in proposed}
        read = Observation.model_validate
        return [
            (event, read(corrected.get(event.id, event.data)["observed"]), event.id in corrected)
            for event in self.events(*OBSERVED)
        ]

    def replay(self, proposed: Sequence[dict[str, Any]] = ()) -> tuple[Beliefs, Skills]:
        """The state that the log leads to, with each answer as last corrected or as `proposed`."""
        beliefs, skills = Beliefs(), Skills(Mastery)
        shared = cache(partial(weights_of, self.session))
        for event, seen, _ in self.observations(proposed):
            observe(beliefs, skills, seen, shared(event.snapshot_id), event.at)
        return beliefs, skills

    def rebuild(self) -> None:
        self.beliefs, self.skills = self.replay()
        for table in (SkillRecord, FirstTry, WorkDay):
            self.session.execute(delete(table).filter_by(**self.key))
        self._save(set(self.skills))
        tries: list[dict[str, Any]] = []
        for event, seen, corrected in self.observations():
            if seen.attempt:
                misconception = seen.shown if corrected else event.misconception
                tries.append(first_try(event, seen.attempt, len(tries) + 1, misconception))
        upsert(self.session, FirstTry, tries)
        moments = EVENTS.with_only_columns(Event.at).where(Event.kind != "correction")
        count_time(self.session, self.key, self.session.scalars(moments, self.key))

    def _save(self, skills: set[str]) -> None:
        json = _BELIEFS.dump_json(self.beliefs).decode()
        flags = {"guessing": self.beliefs.guessing, "hypotheses": sorted(self.beliefs.hypotheses)}
        upsert(self.session, BeliefRecord, [self.key | flags | {"json": json}])
        rows = [self.key | {"skill": skill} | vars(self.skills[skill]) for skill in skills]
        upsert(self.session, SkillRecord, rows)
