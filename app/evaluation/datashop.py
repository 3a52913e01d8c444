"""A class's answers and hints as DataShop transactions, under pseudonyms."""

import csv
import io
import secrets
from collections.abc import Iterable, Iterator
from typing import Any

from sqlalchemy import select
from sqlalchemy.orm import Session

from app.db import Database
from app.student.learner import OBSERVED
from app.student.models import Event, PosedProblem
from app.student.snapshots import corrections

HEADER = (
    *("Anon Student Id", "Session Id", "Time", "Time Zone", "Level (Lesson)", "Problem Name"),
    *("Problem View", "Step Name", "Selection", "Action", "Input", "Outcome", "KC (Skill)"),
)


def transactions(database: Database, course_id: int, people: Iterable[int]) -> Iterator[str]:
    """A student at a time, holding no connection in between.

    The pseudonyms are drawn afresh and kept nowhere, and they set the order of the students.
    """
    yield _lines([HEADER])
    for alias, person_id in sorted((f"S{secrets.token_hex(8)}", key) for key in people):
        with database.read() as session:
            text = _lines(_rows(session, course_id, person_id, alias))
        yield text


def _lines(rows: Iterable[Iterable[Any]]) -> str:
    text = io.StringIO()
    csv.writer(text, delimiter="\t", lineterminator="\n").writerows(rows)
    return text.getvalue()


def _rows(session: Session, course_id: int, person_id: int, alias: str) -> Iterator[Iterable[Any]]:
    mine = Event.person_id == person_id, Event.course_id == course_id
    corrected = corrections(session, *mine)
    columns = Event.id, Event.kind, Event.at, Event.part, Event.correct, Event.data
    query = select(*columns, PosedProblem.id, PosedProblem.key, PosedProblem.lesson)
    query = query.join(PosedProblem).where(*mine, Event.kind.in_(OBSERVED)).order_by(Event.id)
    skills: dict[tuple[int, str | None], list[str]] = {}
    views: dict[str, dict[int, int]] = {}
    for event, kind, at, step, correct, data, problem, key, lesson in session.execute(query):
        if attempt := corrected.get(event, data)["observed"].get("attempt"):
            _, skills[problem, step], correct = attempt
        seen = views.setdefault(key, {})
        # As it was understood: what was typed could be anything.
        answer = data.get("answer", "")
        yield (
            *(alias, f"{alias}-{at:%Y%m%d}", f"{at:%Y-%m-%d %H:%M:%S}", "UTC"),
            *(lesson or "review-or-test", key, seen.setdefault(problem, len(seen) + 1)),
            *(step, step, kind, answer if isinstance(answer, str) else " ".join(map(str, answer))),
            "HINT" if kind != "answer" else "CORRECT" if correct else "INCORRECT",
            "~~".join(skills.get((problem, step), ())),
        )
