"""The knowledge model's shared weights: refitted from the log, and kept as numbered snapshots."""

import uuid
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from typing import Any

from sqlalchemy import Select, bindparam, func, select
from sqlalchemy.exc import IntegrityError
from sqlalchemy.orm import Session

from app.accounts.models import Person
from app.db import Database
from app.domain.content.models import CourseRow
from app.domain.runs.claims import Claim, send
from app.jobs import Lane
from app.student.knowledge import Attempt, Weights, fit
from app.student.models import Event, Snapshot

# A refit waits for this many new first tries, and for this share of those already fitted.
REFIT_AFTER, REFIT_GROWTH = 300, 0.15

_LATEST = (
    select(Snapshot.id, Snapshot.edition)
    .where(Snapshot.course_id == bindparam("course"), Snapshot.edition.is_not(None))
    .order_by(Snapshot.id.desc())
    .limit(1)
)
_loaded: dict[int, tuple[str | None, Weights]] = {}


def latest_weights(session: Session, course_id: int) -> tuple[int | None, Weights]:
    """With its snapshot's id. Before the first refit every weight is at its prior."""
    snapshot_id, edition = session.execute(_LATEST, {"course": course_id}).first() or (None, None)
    loaded = _loaded.get(course_id)
    if loaded is None or loaded[0] != edition:
        loaded = _loaded[course_id] = edition, weights_of(session, snapshot_id)
    return snapshot_id, loaded[1]


def weights_of(session: Session, snapshot_id: int | None) -> Weights:
    if snapshot_id is None:
        return {}
    return session.scalar(select(Snapshot.weights).where(Snapshot.id == snapshot_id)) or {}


def _first_tries(course_id: int) -> Select[int, int, dict[str, Any]]:
    """Of real students alone."""
    return (
        select(Event.id, Event.person_id, Event.data)
        .join(Person, Person.id == Event.person_id)
        .where(Event.course_id == course_id, Event.prediction.is_not(None))
        .where(Person.role == "student", ~Person.simulated)
    )


def schedule_refits(database: Database, now: datetime) -> None:
    with database.read() as session:
        due = [
            s for key in session.scalars(select(CourseRow.id)).all() if (s := _due(session, key))
        ]
    for snapshot in due:
        snapshot.lane, snapshot.priority, snapshot.created_at = Lane.LONG, -5, now
        with suppress(IntegrityError):  # another worker has just asked for the same one
            with database.write() as session:
                session.add(snapshot)
            send(database, [snapshot])


def _due(session: Session, course_id: int) -> Snapshot | None:
    last = select(Snapshot.number, Snapshot.answers, Snapshot.last_event)
    last = last.where(Snapshot.course_id == course_id).order_by(Snapshot.number.desc())
    number, fitted, last_event = session.execute(last.limit(1)).first() or (0, 0, 0)
    since = _first_tries(course_id).where(Event.id > last_event)
    new, newest = session.execute(since.with_only_columns(func.count(), func.max(Event.id))).one()
    if new < max(REFIT_AFTER, REFIT_GROWTH * fitted):
        return None
    return Snapshot(course_id=course_id, number=number + 1, answers=fitted + new, last_event=newest)


def perform_refit(claim: Claim[Snapshot]) -> None:
    with claim.database.read() as session:
        weights = fit(_log(session, claim.job))
    with claim.database.write() as session:
        claim.finish(session, weights=weights, edition=uuid.uuid4().hex)


def _log(session: Session, snapshot: Snapshot) -> Iterator[tuple[int, Attempt]]:
    corrected = corrections(session, Event.course_id == snapshot.course_id)
    query = _first_tries(snapshot.course_id).where(Event.id <= snapshot.last_event)
    rows = session.execute(query.order_by(Event.id).execution_options(yield_per=2000))
    for event_id, person_id, data in rows:
        if attempt := corrected.get(event_id, data)["observed"].get("attempt"):
            yield person_id, Attempt(*attempt)


def corrections(session: Session, *conditions: Any) -> dict[int, dict[str, Any]]:
    """The data of the latest correction to each event that has one, by that event's id."""
    query = select(Event.data).where(Event.kind == "correction", *conditions).order_by(Event.id)
    return {data["event"]: data for data in session.scalars(query)}
