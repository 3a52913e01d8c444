from datetime import datetime
from typing import Any, Literal

from sqlalchemy import ForeignKey, Index, String
from sqlalchemy.orm import Mapped, mapped_column

from app.accounts.models import person_key
from app.db import Base

EventKind = Literal[
    "method", "read", "reply", "prediction", "run", "writing", "answer", "hint", "reveal"
]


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
    data: Mapped[dict[str, Any]]


class PosedProblem(Base):
    """Kept as it was shown, since generators and random streams change between releases."""

    __tablename__ = "problems"
    __table_args__ = (Index(None, "person_id", "course_id", "lesson"),)

    id: Mapped[int] = mapped_column(primary_key=True)
    person_id: Mapped[int] = mapped_column(person_key())
    course_id: Mapped[int] = mapped_column(ForeignKey("courses.id"))
    lesson: Mapped[str]
    kind: Mapped[str]
    key: Mapped[str]
    revision_id: Mapped[int] = mapped_column(ForeignKey("revisions.id"))
    variant: Mapped[dict[str, Any]]
    given: Mapped[int]  # how many steps came already worked
    skill: Mapped[str]  # the one that the tutor was aiming at
    at: Mapped[datetime]


class SkillRecord(Base):
    """Derived from the events, and kept so that a class's grid is one query."""

    __tablename__ = "skill_records"

    person_id: Mapped[int] = mapped_column(person_key(), primary_key=True)
    course_id: Mapped[int] = mapped_column(ForeignKey("courses.id"), primary_key=True)
    skill: Mapped[str] = mapped_column(primary_key=True)
    tries: Mapped[int]
    streak: Mapped[int]
    mastered_at: Mapped[datetime | None]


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
