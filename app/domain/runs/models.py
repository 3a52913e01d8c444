from datetime import date, datetime
from typing import Any, Literal

from sqlalchemy import ForeignKey, LargeBinary, String
from sqlalchemy.orm import Mapped, mapped_column

from app.accounts.models import person_key
from app.db import Base
from app.jobs import Lane
from app.refusal import Refusal

State = Literal["queued", "running", "done", "failed", "cancelled"]
UNFINISHED = ("queued", "running")


class Job(Base):
    """The columns of any table whose rows are background work. `claims` moves them along."""

    __abstract__ = True

    id: Mapped[int] = mapped_column(primary_key=True, sort_order=-1)
    state: Mapped[State] = mapped_column(String, default="queued", index=True)
    lane: Mapped[Lane | None] = mapped_column(String)  # None for work done within its request
    priority: Mapped[int] = mapped_column(default=0)  # within its lane, the highest first
    progress: Mapped[float] = mapped_column(default=0.0)  # from 0 to 1
    claim: Mapped[str | None]  # the token of the one worker whose result counts
    attempts: Mapped[int] = mapped_column(default=0)
    failure: Mapped[dict[str, Any] | None]
    created_at: Mapped[datetime]
    started_at: Mapped[datetime | None]
    heartbeat_at: Mapped[datetime | None]
    finished_at: Mapped[datetime | None]

    @property
    def unfinished(self) -> bool:
        return self.state in UNFINISHED

    @property
    def refusal(self) -> Refusal | None:
        """Why it failed."""
        return Refusal(self.failure["message"], **self.failure["fields"]) if self.failure else None

    @property
    def seconds_left(self) -> float | None:
        """At its pace so far, and if it uses all its steps."""
        if self.state != "running" or not (self.progress and self.started_at and self.heartbeat_at):
            return None
        spent = (self.heartbeat_at - self.started_at).total_seconds()
        return spent * (1 - self.progress) / self.progress


class Run(Job):
    __tablename__ = "runs"
    __table_args__ = ({"sqlite_autoincrement": True},)  # a deleted run's address is never reused

    person_id: Mapped[int] = mapped_column(person_key(), index=True)
    spec: Mapped[dict[str, Any]]
    cost: Mapped[float]  # estimated CPU seconds
    lab: Mapped[str | None]  # None for a run that came through the API
    course_id: Mapped[int | None] = mapped_column(ForeignKey("courses.id"))
    lesson: Mapped[str | None]
    block: Mapped[str | None]
    status: Mapped[str | None]  # this and the summary repeat the result's, for lists
    summary: Mapped[dict[str, Any] | None]
    result: Mapped[bytes | None] = mapped_column(LargeBinary, deferred=True)  # JSON, by zlib
    met: Mapped[bool | None]  # its lesson's goal
    seen: Mapped[bool] = mapped_column(default=False)  # its lab has shown how it ended
    title: Mapped[str] = mapped_column(default="")
    note: Mapped[str] = mapped_column(default="")
    kept: Mapped[bool] = mapped_column(default=False)
    share_token: Mapped[str | None] = mapped_column(unique=True)


class Usage(Base):
    """A day's background CPU seconds. It is apart from the runs, which can be deleted."""

    __tablename__ = "usage"

    person_id: Mapped[int] = mapped_column(person_key(), primary_key=True)
    day: Mapped[date] = mapped_column(primary_key=True)  # UTC
    seconds: Mapped[float]
