from datetime import datetime

from sqlalchemy import ForeignKey, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column

from app.accounts.models import person_key
from app.db import Base


class Place(Base):
    """One row of a roster, and the student who has taken it, if any."""

    __tablename__ = "places"
    __table_args__ = (UniqueConstraint("class_id", "person_id"),)

    id: Mapped[int] = mapped_column(primary_key=True)
    class_id: Mapped[int] = mapped_column(ForeignKey("classes.id"))
    first_name: Mapped[str]
    last_name: Mapped[str]
    email: Mapped[str]  # this and the next three are empty where the roster had none
    student_id: Mapped[str]
    username: Mapped[str]
    platform_id: Mapped[str]  # Canvas's own number for the student
    groups: Mapped[list[str]]
    person_id: Mapped[int | None] = mapped_column(person_key())
    invited_id: Mapped[int | None] = mapped_column(person_key(), index=True)
    declined: Mapped[bool] = mapped_column(default=False)
    link_digest: Mapped[str | None] = mapped_column(unique=True)
    link_expires_at: Mapped[datetime | None]

    @property
    def name(self) -> str:
        return f"{self.first_name} {self.last_name}".strip()
