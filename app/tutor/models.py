from datetime import datetime

from sqlalchemy import ForeignKey
from sqlalchemy.orm import Mapped, mapped_column

from app.db import Base


class Comparison(Base):
    """While a class has this row, its students' methods are drawn at random."""

    __tablename__ = "comparisons"

    class_id: Mapped[int] = mapped_column(ForeignKey("classes.id"), primary_key=True)
    seed: Mapped[str]  # secret, so that nobody can tell an assignment in advance
    started_at: Mapped[datetime]
