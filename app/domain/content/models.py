from datetime import datetime
from typing import Any

from sqlalchemy import ForeignKey, UniqueConstraint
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
    retired: Mapped[bool] = mapped_column(default=False)


class Revision(Base):
    """Never changed once written."""

    __tablename__ = "revisions"
    __table_args__ = (UniqueConstraint("item_id", "number"),)

    id: Mapped[int] = mapped_column(primary_key=True)
    item_id: Mapped[int] = mapped_column(ForeignKey("items.id"))
    number: Mapped[int]
    data: Mapped[dict[str, Any]]
    bundled: Mapped[bool]  # from the program's own files, and so free to follow them
    author_id: Mapped[int | None] = mapped_column(ForeignKey("people.id", ondelete="SET NULL"))
    created_at: Mapped[datetime]
