from datetime import datetime
from typing import Any

from sqlalchemy import ForeignKey
from sqlalchemy.orm import Mapped, mapped_column

from app.accounts.models import person_key
from app.db import Base


class Comparison(Base):
    """While a class has this row, its students' methods are drawn at random."""

    __tablename__ = "comparisons"

    class_id: Mapped[int] = mapped_column(ForeignKey("classes.id"), primary_key=True)
    seed: Mapped[str]  # secret, so that nobody can tell an assignment in advance
    started_at: Mapped[datetime]


class MethodLook(Base):
    """One test of the rules that a course's randomised lessons suggest. The latest one decides."""

    __tablename__ = "method_looks"

    course_id: Mapped[int] = mapped_column(ForeignKey("courses.id"), primary_key=True)
    number: Mapped[int] = mapped_column(primary_key=True)
    at: Mapped[datetime]
    outcomes: Mapped[int]
    gain: Mapped[dict[str, Any]]  # an `Estimate`
    adopted: Mapped[bool]
    tree: Mapped[dict[str, Any]]


class Comment(Base):
    """From an instructor to one student."""

    __tablename__ = "comments"

    id: Mapped[int] = mapped_column(primary_key=True)
    class_id: Mapped[int] = mapped_column(ForeignKey("classes.id"))
    person_id: Mapped[int] = mapped_column(person_key(), index=True)
    author_id: Mapped[int | None] = mapped_column(ForeignKey("people.id", ondelete="SET NULL"))
    text: Mapped[str]
    at: Mapped[datetime]
