from datetime import datetime
from typing import Any, Literal

from sqlalchemy import Index, LargeBinary, String, UniqueConstraint, text
from sqlalchemy.orm import Mapped, mapped_column

from app.accounts.models import person_key
from app.db import Base

Purpose = Literal["table", "model", "roster", "course", "bank"]

_EVERYONES = text("owner_id IS NULL")


class StoredDataset(Base):
    """A data set added to the site. It lives in the database so that every process sees it."""

    __tablename__ = "datasets"
    __table_args__ = (
        UniqueConstraint("owner_id", "name"),
        # That constraint takes no two NULLs for equal.
        Index(None, "name", unique=True, sqlite_where=_EVERYONES, postgresql_where=_EVERYONES),
        {"sqlite_autoincrement": True},
    )

    id: Mapped[int] = mapped_column(primary_key=True)
    name: Mapped[str]
    owner_id: Mapped[int | None] = mapped_column(person_key())  # None: everyone may use it
    rows: Mapped[int]
    attributes: Mapped[int]
    heading: Mapped[dict[str, Any]] = mapped_column(deferred_group="content")
    # Little-endian doubles, row by row, with the target last.
    cells: Mapped[bytes] = mapped_column(LargeBinary, deferred_group="content")
    created_at: Mapped[datetime]


class Upload(Base):
    """A file as it came, so that its owner can go on working with it without sending it again."""

    __tablename__ = "uploads"
    __table_args__ = ({"sqlite_autoincrement": True},)

    id: Mapped[int] = mapped_column(primary_key=True)
    person_id: Mapped[int] = mapped_column(person_key(), index=True)
    purpose: Mapped[Purpose] = mapped_column(String)
    filename: Mapped[str]
    content: Mapped[bytes] = mapped_column(LargeBinary, deferred=True)
    choices: Mapped[dict[str, Any]] = mapped_column(default=dict)  # its page's form, as last sent
    created_at: Mapped[datetime]
