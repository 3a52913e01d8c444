"""What reports read in place of the log: a row for each first try, and for each day of work."""

import json
from collections.abc import Iterable
from datetime import UTC, datetime, timedelta
from functools import cache
from typing import Any

from sqlalchemy import Executable, case
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.orm import Session

from app.student.knowledge import Attempt
from app.student.models import Event, WorkDay

BREAK = timedelta(minutes=10)  # a longer silence is not time on task
TENTHS = 10


def first_try(
    event: Event, attempt: Attempt, number: int, misconception: str | None
) -> dict[str, Any]:
    answer, prediction = event.data.get("answer"), event.prediction or 0.0
    return {
        "person_id": event.person_id,
        "course_id": event.course_id,
        "number": number,
        "problem_id": event.problem_id,
        "item": attempt.item,
        "correct": attempt.correct,
        "prediction": prediction,
        "tenth": min(int(prediction * TENTHS), TENTHS - 1),
        "wrong": None if attempt.correct or answer is None else json.dumps(answer),
        "misconception": None if attempt.correct else misconception,
    }


def count_time(session: Session, key: dict[str, Any], moments: Iterable[datetime]) -> None:
    """Each moment of work adds the time since the one before it on that day."""
    rows = [
        key | {"day": at.astimezone(UTC).date(), "seconds": 0.0, "last": at.timestamp()}
        for at in moments
    ]
    if rows:
        session.connection().execute(_counting(session.get_bind().dialect.name), rows)


@cache
def _counting(dialect: str) -> Executable:
    insert: Any = (sqlite if dialect == "sqlite" else postgresql).insert(WorkDay)
    gap = insert.excluded.last - WorkDay.last
    worked = case((gap <= BREAK.total_seconds(), gap), else_=0.0)
    statement: Executable = insert.on_conflict_do_update(
        index_elements=list(WorkDay.__table__.primary_key),
        set_={"seconds": WorkDay.seconds + worked, "last": insert.excluded.last},
        where=gap > 0,
    )
    return statement
