from datetime import datetime
from typing import Any

from sqlalchemy import JSON, ForeignKey, LargeBinary
from sqlalchemy.orm import Mapped, mapped_column

from app.accounts.models import person_key
from app.db import Base
from app.domain.runs.models import Job


class StoredStudy(Base):
    """It has no state of its own: how it stands is read from its pieces."""

    __tablename__ = "studies"
    __table_args__ = ({"sqlite_autoincrement": True},)  # a deleted study's address is never reused

    id: Mapped[int] = mapped_column(primary_key=True)
    person_id: Mapped[int] = mapped_column(person_key(), index=True)
    design: Mapped[dict[str, Any]]
    is_reference: Mapped[bool]  # then everyone who has signed in may read it
    no_verdict: Mapped[str | None]  # why this reference study gets none
    report: Mapped[bytes | None] = mapped_column(LargeBinary, deferred=True)  # JSON, by zlib
    created_at: Mapped[datetime]

    @property
    def title(self) -> str:
        return str(self.design.get("title", ""))


class Piece(Job):
    __tablename__ = "study_pieces"
    __table_args__ = ({"sqlite_autoincrement": True},)

    study_id: Mapped[int] = mapped_column(ForeignKey("studies.id", ondelete="CASCADE"), index=True)
    trials: Mapped[list[list[int]]] = mapped_column(JSON)
    runs: Mapped[int]  # its trials, less the replays
    cost: Mapped[float]  # estimated CPU seconds
    outcomes: Mapped[list[Any] | None] = mapped_column(JSON)
