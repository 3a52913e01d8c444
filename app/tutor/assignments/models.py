from datetime import datetime
from typing import Any, Literal

from sqlalchemy import ForeignKey, LargeBinary, String, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column

from app.accounts.models import person_key
from app.db import Base

Kind = Literal["lesson", "hand_in", "test", "before", "after"]


class Assignment(Base):
    __tablename__ = "assignments"
    __table_args__ = ({"sqlite_autoincrement": True},)  # a platform's grade column names the id

    id: Mapped[int] = mapped_column(primary_key=True)
    class_id: Mapped[int] = mapped_column(ForeignKey("classes.id"), index=True)
    kind: Mapped[Kind] = mapped_column(String)
    title: Mapped[str] = mapped_column(default="")  # empty takes one from what is assigned
    instructions: Mapped[str] = mapped_column(default="")
    group: Mapped[str] = mapped_column(default="")  # empty for the whole class
    opens_at: Mapped[datetime | None]
    due_at: Mapped[datetime]
    points: Mapped[int]  # its weight within its category
    lessons: Mapped[list[str]] = mapped_column(default=list)
    # As the lesson had them when it was assigned, so that editing the course moves no grade.
    skills: Mapped[list[str]] = mapped_column(default=list)
    lab: Mapped[str] = mapped_column(default="")  # empty for any
    problems: Mapped[int] = mapped_column(default=0)
    minutes: Mapped[int] = mapped_column(default=0)
    attempts: Mapped[int] = mapped_column(default=1)


class Extension(Base):
    __tablename__ = "extensions"

    assignment_id: Mapped[int] = mapped_column(
        ForeignKey("assignments.id", ondelete="CASCADE"), primary_key=True
    )
    person_id: Mapped[int] = mapped_column(person_key(), primary_key=True, index=True)
    due_at: Mapped[datetime | None]
    extra_minutes: Mapped[int]
    extra_attempts: Mapped[int]


class Attempt(Base):
    """Ties a sitting to the graded test that it is a go at."""

    __tablename__ = "attempts"

    sitting_id: Mapped[int] = mapped_column(
        ForeignKey("sittings.id", ondelete="CASCADE"), primary_key=True
    )
    assignment_id: Mapped[int] = mapped_column(ForeignKey("assignments.id"), index=True)


class HandIn(Base):
    __tablename__ = "hand_ins"
    __table_args__ = (UniqueConstraint("assignment_id", "person_id"),)

    id: Mapped[int] = mapped_column(primary_key=True)
    assignment_id: Mapped[int] = mapped_column(ForeignKey("assignments.id"))
    person_id: Mapped[int] = mapped_column(person_key(), index=True)
    at: Mapped[datetime]
    conclusion: Mapped[str] = mapped_column(deferred=True)
    mark: Mapped[str | None]  # an exact fraction of full marks, such as 29/40
    comment: Mapped[str] = mapped_column(default="")
    marked_by: Mapped[int | None] = mapped_column(ForeignKey("people.id", ondelete="SET NULL"))
    marked_at: Mapped[datetime | None]


class HandedRun(Base):
    """A copy, since its owner may rename or delete the run itself."""

    __tablename__ = "handed_runs"

    hand_in_id: Mapped[int] = mapped_column(
        ForeignKey("hand_ins.id", ondelete="CASCADE"), primary_key=True
    )
    run_id: Mapped[int] = mapped_column(primary_key=True)
    fields: Mapped[dict[str, Any]]
    result: Mapped[bytes | None] = mapped_column(LargeBinary)
