"""What surrounds the published course: drafts, images and students' reports."""

from datetime import datetime
from typing import Any

from sqlalchemy import ForeignKey, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column

from app.accounts.models import person_key
from app.db import Base


class Draft(Base):
    """One author's unpublished version of one item. It need not be valid."""

    __tablename__ = "drafts"
    __table_args__ = (UniqueConstraint("course_id", "kind", "key", "author_id"),)

    id: Mapped[int] = mapped_column(primary_key=True)
    course_id: Mapped[int] = mapped_column(ForeignKey("courses.id"))
    kind: Mapped[str]
    key: Mapped[str]
    author_id: Mapped[int] = mapped_column(person_key())
    lesson: Mapped[str | None]
    based_on: Mapped[int | None] = mapped_column(ForeignKey("revisions.id"))  # None: a new item
    data: Mapped[dict[str, Any]]
    saved_at: Mapped[datetime]

    @property
    def address(self) -> tuple[str, str]:
        return self.kind, self.key


class Image(Base):
    __tablename__ = "images"
    __table_args__ = (UniqueConstraint("course_id", "key"),)

    id: Mapped[int] = mapped_column(primary_key=True)
    course_id: Mapped[int] = mapped_column(ForeignKey("courses.id"))
    key: Mapped[str] = mapped_column(index=True)  # ends in a digest of the content
    name: Mapped[str]
    media_type: Mapped[str]
    content: Mapped[bytes] = mapped_column(deferred=True)


class MistakeReport(Base):
    """A reader's word that something is wrong, with what was on their screen."""

    __tablename__ = "mistake_reports"

    id: Mapped[int] = mapped_column(primary_key=True)
    course_id: Mapped[int] = mapped_column(ForeignKey("courses.id"), index=True)
    person_id: Mapped[int] = mapped_column(person_key())
    kind: Mapped[str]
    key: Mapped[str]
    revision_id: Mapped[int] = mapped_column(ForeignKey("revisions.id"))
    language: Mapped[str]
    text: Mapped[str]
    seen: Mapped[dict[str, Any]]  # of a problem: its `variant`, and the `answers` typed, by step
    at: Mapped[datetime]
    closed_at: Mapped[datetime | None]
