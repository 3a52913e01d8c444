from datetime import datetime
from typing import Literal

from sqlalchemy import ForeignKey, String, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column

from app.accounts.models import person_key
from app.db import Base
from app.domain.runs.models import Job

Errand = Literal["grades", "roster"]


class Sync(Job):
    """A class's exchange with its platform. The same row is queued again each time."""

    __tablename__ = "lms_syncs"
    __table_args__ = (UniqueConstraint("class_id", "errand"),)

    class_id: Mapped[int] = mapped_column(ForeignKey("classes.id"))
    errand: Mapped[Errand] = mapped_column(String)
    tries: Mapped[int] = mapped_column(default=0)  # since the last success
    due_at: Mapped[datetime | None]


class SentGrade(Base):
    """The last grade that was offered to a platform."""

    __tablename__ = "lms_grades"

    class_id: Mapped[int] = mapped_column(ForeignKey("classes.id"), primary_key=True)
    tag: Mapped[str] = mapped_column(primary_key=True)  # of its column
    person_id: Mapped[int] = mapped_column(person_key(), primary_key=True)
    grade: Mapped[str | None]  # an exact fraction of full marks; None empties the cell
    refused_with: Mapped[int | None]  # an HTTP status
    at: Mapped[datetime]
