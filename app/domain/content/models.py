from datetime import datetime
from typing import Any

from sqlalchemy import JSON, ForeignKey, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column

from app.db import Base


class CourseRow(Base):
    __tablename__ = "courses"

    id: Mapped[int] = mapped_column(primary_key=True)
    key: Mapped[str] = mapped_column(unique=True)
    edition: Mapped[str]  # drawn anew with each change, so every process knows to reload


class Item(Base):
    """A lesson, block, skill, exercise…: one identity across its revisions and languages."""

    __tablename__ = "items"
    __table_args__ = (UniqueConstraint("course_id", "kind", "key"),)

    id: Mapped[int] = mapped_column(primary_key=True)
    course_id: Mapped[int] = mapped_column(ForeignKey("courses.id"))
    kind: Mapped[str]
    key: Mapped[str]
    number: Mapped[int]  # of the published revision
    lesson: Mapped[str | None]  # the one that lists it, or did until it was retired
    # What the program's files last said. The item follows them for as long as it says the same.
    shipped: Mapped[dict[str, Any] | None] = mapped_column(JSON(none_as_null=True), deferred=True)


class Revision(Base):
    """Never changed once written."""

    __tablename__ = "revisions"
    __table_args__ = (UniqueConstraint("item_id", "number"),)

    id: Mapped[int] = mapped_column(primary_key=True)
    item_id: Mapped[int] = mapped_column(ForeignKey("items.id"))
    number: Mapped[int]
    data: Mapped[dict[str, Any]]
    bundled: Mapped[bool]  # made by loading the program's own files
    stale: Mapped[dict[str, Any]]  # its translations that have fallen behind
    author_id: Mapped[int | None] = mapped_column(ForeignKey("people.id", ondelete="SET NULL"))
    created_at: Mapped[datetime]
