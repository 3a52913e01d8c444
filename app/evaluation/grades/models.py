from datetime import datetime

from sqlalchemy import ForeignKey
from sqlalchemy.orm import Mapped, mapped_column

from app.accounts.models import person_key
from app.db import Base


class Policy(Base):
    """A class has a row once its instructor has changed the usual one."""

    __tablename__ = "grade_policies"

    class_id: Mapped[int] = mapped_column(ForeignKey("classes.id"), primary_key=True)
    scale: Mapped[int]
    decimals: Mapped[int]
    lessons: Mapped[int]  # this and the next two are the categories' weights, in per cent
    hand_ins: Mapped[int]
    tests: Mapped[int]
    late_days: Mapped[int]
    late_percent: Mapped[int]  # lost for each day begun


class Override(Base):
    """Rows are only ever added. The latest for a student and an assignment is in force."""

    __tablename__ = "overrides"

    id: Mapped[int] = mapped_column(primary_key=True)
    class_id: Mapped[int] = mapped_column(ForeignKey("classes.id"), index=True)
    person_id: Mapped[int] = mapped_column(person_key())
    assignment_id: Mapped[int | None] = mapped_column(ForeignKey("assignments.id"))  # None: total
    grade: Mapped[str | None]  # an exact fraction of full marks; None withdraws, unless excused
    excused: Mapped[bool]
    reason: Mapped[str]
    author_id: Mapped[int | None] = mapped_column(ForeignKey("people.id", ondelete="SET NULL"))
    at: Mapped[datetime]
