from datetime import date, datetime
from typing import Any, Literal

from sqlalchemy import ForeignKey, Index, String
from sqlalchemy.orm import Mapped, mapped_column

from app.accounts.models import person_key
from app.db import Base
from app.domain.runs.models import Job

# docs/teaching.md says what each kind's data holds.
EventKind = Literal[
    "answer",
    "hint",
    "reveal",
    "correction",
    "read",
    "reply",
    "prediction",
    "run",
    "writing",
    "method",
    "layout",
    "taught",
    "result",
    "decision",
    "request",
    "rating",
]
Purpose = Literal["self", "before", "after", "graded"]


class Event(Base):
    """One thing that a student did. Rows are only ever added."""

    __tablename__ = "events"
    __table_args__ = (Index(None, "person_id", "course_id", "kind", "lesson"),)

    id: Mapped[int] = mapped_column(primary_key=True)
    person_id: Mapped[int] = mapped_column(person_key())
    course_id: Mapped[int] = mapped_column(ForeignKey("courses.id"))
    kind: Mapped[EventKind] = mapped_column(String)
    at: Mapped[datetime]
    lesson: Mapped[str | None]
    part: Mapped[str | None]  # the block, or the problem's step
    revision_id: Mapped[int | None] = mapped_column(ForeignKey("revisions.id"))
    problem_id: Mapped[int | None] = mapped_column(
        ForeignKey("problems.id", ondelete="CASCADE"), index=True
    )
    correct: Mapped[bool | None]
    misconception: Mapped[str | None]
    seconds: Mapped[float | None]  # since the problem was shown or last touched
    # For the first contact with a step: the model's chance of success, and the weights behind it.
    prediction: Mapped[float | None]
    snapshot_id: Mapped[int | None] = mapped_column(ForeignKey("snapshots.id"))
    data: Mapped[dict[str, Any]]


class PosedProblem(Base):
    """Kept as it was shown, since generators and random streams change between releases."""

    __tablename__ = "problems"
    __table_args__ = (
        Index(None, "person_id", "course_id", "lesson"),
        Index(None, "person_id", "course_id", "id"),
        Index(None, "person_id", "fingerprint"),
    )

    id: Mapped[int] = mapped_column(primary_key=True)
    person_id: Mapped[int] = mapped_column(person_key())
    course_id: Mapped[int] = mapped_column(ForeignKey("courses.id"))
    lesson: Mapped[str | None]  # None in a review, or a test of several lessons
    sitting_id: Mapped[int | None] = mapped_column(
        ForeignKey("sittings.id", ondelete="CASCADE"), index=True
    )
    kind: Mapped[str]
    key: Mapped[str]
    revision_id: Mapped[int] = mapped_column(ForeignKey("revisions.id"))
    variant: Mapped[dict[str, Any]]
    given: Mapped[int]  # how many steps came already worked
    skill: Mapped[str]  # the one that the tutor was aiming at
    reason: Mapped[str]
    misconception: Mapped[str | None]  # the one that it checks for
    fingerprint: Mapped[str]  # the same for the same question, or exercise with the same numbers
    fresh: Mapped[bool]
    at: Mapped[datetime]


class Sitting(Base):
    """One go at a test: a set of problems, with one try at each step and no hints."""

    __tablename__ = "sittings"

    id: Mapped[int] = mapped_column(primary_key=True)
    person_id: Mapped[int] = mapped_column(person_key(), index=True)
    course_id: Mapped[int] = mapped_column(ForeignKey("courses.id"))
    purpose: Mapped[Purpose] = mapped_column(String)
    lesson: Mapped[str | None]
    started_at: Mapped[datetime]
    finished_at: Mapped[datetime | None]
    ends_at: Mapped[datetime | None]  # where there is a time limit
    # From 0 to 1; every problem weighs the same. Under a time limit it is kept up at each answer.
    score: Mapped[float | None]

    def is_over(self, now: datetime) -> bool:
        return bool(self.finished_at or (self.ends_at and self.ends_at <= now))


class Snapshot(Job):
    """One fit of the knowledge model's shared weights. It never changes once it has them."""

    __tablename__ = "snapshots"

    course_id: Mapped[int] = mapped_column(ForeignKey("courses.id"))
    number: Mapped[int]
    answers: Mapped[int]
    last_event: Mapped[int]
    edition: Mapped[str | None]  # tells processes' caches apart
    weights: Mapped[dict[str, Any] | None] = mapped_column(deferred=True)


Index("ix_snapshots_number", Snapshot.course_id, Snapshot.number, unique=True)


class BeliefRecord(Base):
    """Derived from the events: `app.student.state.Beliefs`."""

    __tablename__ = "belief_records"

    person_id: Mapped[int] = mapped_column(person_key(), primary_key=True)
    course_id: Mapped[int] = mapped_column(ForeignKey("courses.id"), primary_key=True)
    # These two repeat what `json` holds, so that a class's page need not read it.
    guessing: Mapped[bool]
    hypotheses: Mapped[list[str]]
    json: Mapped[str]


class SkillRecord(Base):
    """Derived from the events, and kept so that a class's grid is one query."""

    __tablename__ = "skill_records"

    person_id: Mapped[int] = mapped_column(person_key(), primary_key=True)
    course_id: Mapped[int] = mapped_column(ForeignKey("courses.id"), primary_key=True)
    skill: Mapped[str] = mapped_column(primary_key=True)
    tries: Mapped[int]
    failures: Mapped[int]
    streak: Mapped[int]
    luck: Mapped[float]
    misses: Mapped[int]
    estimate: Mapped[float | None]
    mastered_at: Mapped[datetime | None]
    due: Mapped[datetime | None]
    card: Mapped[dict[str, Any] | None]
    history: Mapped[str]


class FirstTry(Base):
    """Derived from the events: the first contact with a step, as last corrected."""

    __tablename__ = "first_tries"
    __table_args__ = ({"sqlite_with_rowid": False},)  # a student's rows lie together

    person_id: Mapped[int] = mapped_column(person_key(), primary_key=True)
    course_id: Mapped[int] = mapped_column(ForeignKey("courses.id"), primary_key=True)
    number: Mapped[int] = mapped_column(primary_key=True)
    problem_id: Mapped[int | None]
    item: Mapped[str]  # `exercise/step`, or `question/answer`
    correct: Mapped[bool]
    prediction: Mapped[float]
    tenth: Mapped[int]  # of the prediction, from 0 to 9
    wrong: Mapped[str | None]  # a wrong answer, as JSON; None also for a hint or a blank
    misconception: Mapped[str | None]


class WorkDay(Base):
    """Derived from the events: one student's time on task in one UTC day."""

    __tablename__ = "work_days"
    __table_args__ = ({"sqlite_with_rowid": False},)

    person_id: Mapped[int] = mapped_column(person_key(), primary_key=True)
    course_id: Mapped[int] = mapped_column(ForeignKey("courses.id"), primary_key=True)
    day: Mapped[date] = mapped_column(primary_key=True)
    seconds: Mapped[float]
    last: Mapped[float]  # the POSIX time of the day's last event


class SurveyResponse(Base):
    """One sitting of the survey, or four scores brought from Felder's own questionnaire."""

    __tablename__ = "survey_responses"

    id: Mapped[int] = mapped_column(primary_key=True)
    person_id: Mapped[int] = mapped_column(person_key(), index=True)
    revision_id: Mapped[int | None] = mapped_column(ForeignKey("revisions.id"))
    answers: Mapped[str | None]  # a, b or - for each item; None where scores were entered
    scores: Mapped[list[int] | None]
    finished_at: Mapped[datetime | None]


class Profile(Base):
    """The survey's optional fields. It has a row once the student has met the survey."""

    __tablename__ = "profiles"

    person_id: Mapped[int] = mapped_column(person_key(), primary_key=True)
    degree: Mapped[str | None]
    university: Mapped[str | None]
    entry_year: Mapped[int | None]
    current_year: Mapped[int | None]
    age: Mapped[int | None]
    sex: Mapped[str | None]
