"""How a row of background work is sent, claimed, finished, cancelled and recovered.

Each change of state is one conditional UPDATE, so of two processes that race, one wins. Work may
therefore be done twice, but it is counted once.
"""

import logging
import threading
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import Any, Generic, TypeVar

from sqlalchemy import ColumnElement, Update, func, select, update
from sqlalchemy.exc import OperationalError
from sqlalchemy.orm import Session

from app.accounts.secrets import new_token
from app.db import Database, utc_now
from app.domain.runs.models import UNFINISHED, Job
from app.jobs import QUEUE_ERRORS, Lane, Message, open_queues
from app.refusal import Refusal

log = logging.getLogger(__name__)

J = TypeVar("J", bound=Job)

BEAT = 0.5  # seconds
STALE = timedelta(seconds=10)  # without a heartbeat
MOST_ATTEMPTS = 5  # work that kills its worker must not go on doing so

_WAITING = {"state": "queued", "claim": None, "progress": 0.0, "started_at": None}
_held: set["Claim[Any]"] = set()


@dataclass(eq=False)
class Claim(Generic[J]):
    database: Database
    job: J  # as it was when claimed
    progress: float = 0.0
    lost: bool = False  # it was cancelled, deleted or given to another worker
    _ended: threading.Event = field(default_factory=threading.Event)

    def watch(self, done: int, total: int) -> bool:
        """A `Watcher`. It only notes the progress, which the next heartbeat writes."""
        self.progress = min(done / total, 1.0) if total else 0.0
        return not self.lost

    def finish(self, session: Session, **columns: Any) -> bool:
        """Whether this result counts. Do all that follows from it in the same transaction."""
        return self._set(session, **_ended("done"), progress=1.0, **columns)

    def fail(self, session: Session, refusal: Refusal) -> bool:
        return self._set(session, **_failed(refusal))

    def _set(self, session: Session, **columns: Any) -> bool:
        table = type(self.job)
        mine = update(table).where(table.id == self.job.id, table.claim == self.job.claim)
        return session.scalar(mine.values(columns).returning(table.id)) is not None

    def _beat(self) -> None:
        while not (self._ended.wait(BEAT) or self.lost):
            try:
                with self.database.write() as session:
                    held = self._set(session, heartbeat_at=utc_now(), progress=self.progress)
                self.lost = not held
            except OperationalError as error:
                log.warning("A heartbeat was missed: %s", error.orig)


def send(database: Database, jobs: Iterable[Job]) -> None:
    """Call it after the commit. If it fails or is never reached, `recover` makes up for it."""
    try:
        with open_queues(database) as queues:
            for job in jobs:
                queues[Lane(str(job.lane))].put(Message(job.__tablename__, job.id), job.priority)
    except QUEUE_ERRORS as error:
        log.warning("Work will be sent later, since the queue is out of reach: %s", error)


def carry_out(
    database: Database, table: type[J], job_id: int, work: Callable[[Claim[J]], None]
) -> None:
    """Claims the row if it is still waiting, and keeps its heart beating while `work` goes on."""
    now = utc_now()
    take = update(table).where(table.id == job_id, table.state == "queued")
    take = take.values(state="running", claim=new_token(), attempts=table.attempts + 1)
    with database.write() as session:
        job = session.scalar(take.values(started_at=now, heartbeat_at=now).returning(table))
    if job is None:
        return
    claim = Claim(database, job)
    heart = threading.Thread(target=claim._beat, daemon=True)
    _held.add(claim)
    heart.start()
    try:
        _attempt(claim, work)
    finally:
        claim._ended.set()
        heart.join()
        _held.discard(claim)


def _attempt(claim: Claim[J], work: Callable[[Claim[J]], None]) -> None:
    try:
        return work(claim)
    except OperationalError:
        raise  # The database is at fault, not the work: it goes stale and is tried again.
    except Refusal as refusal:
        why = refusal
    except Exception:
        log.exception("Row %s of %s failed.", claim.job.id, claim.job.__tablename__)
        why = Refusal("The work failed because of a fault on the server.")
    with claim.database.write() as session:
        claim.fail(session, why)
    return None


def cancel(session: Session, table: type[J], *which: ColumnElement[bool]) -> Sequence[J]:
    """The rows that this call cancelled. Their workers stop at the next heartbeat."""
    unfinished = update(table).where(table.state.in_(UNFINISHED), *which)
    return session.scalars(unfinished.values(_ended("cancelled")).returning(table)).all()


def hand_back() -> None:
    """For a process that is leaving: its work need not wait to go stale, and loses no attempt."""
    for claim in list(_held):
        with claim.database.write() as session:
            claim._set(session, **_WAITING, attempts=claim.job.attempts - 1)


def recover(database: Database, tables: Sequence[type[Job]], now: datetime) -> None:
    """Requeues the work of dead workers, and sends every waiting row that has no message."""
    for table in tables:
        _requeue_stale(database, table, now)
    with database.read() as session:
        counts = (select(func.count()).where(table.state == "queued") for table in tables)
        queued = sum(session.execute(count).scalar_one() for count in counts)
    if not queued:
        return
    with open_queues(database) as queues:
        if queued <= sum(queue.size() for queue in queues.values()):
            return
        sent = set().union(*(queue.waiting() for queue in queues.values()))
        for table in tables:
            waiting = select(table.id, table.lane, table.priority).where(table.state == "queued")
            with database.read() as session:
                rows = session.execute(waiting.order_by(table.id)).all()
            for row_id, lane, priority in rows:
                if (message := Message(table.__tablename__, row_id)) not in sent:
                    queues[Lane(str(lane))].put(message, priority)


def _requeue_stale(database: Database, table: type[Job], now: datetime) -> None:
    is_stale = (table.state == "running") & (table.heartbeat_at < now - STALE)
    with database.read() as session:
        if session.scalar(select(table.id).where(is_stale).limit(1)) is None:
            return
    stale: Update = update(table).where(is_stale)
    hopeless = Refusal(
        "The work was interrupted %(times)s times, and will not be tried again.",
        times=MOST_ATTEMPTS,
    )
    with database.write() as session:
        session.execute(stale.where(table.attempts >= MOST_ATTEMPTS).values(_failed(hopeless)))
        requeued = session.scalars(stale.values(_WAITING).returning(table)).all()
    send(database, requeued)


def _ended(state: str) -> dict[str, Any]:
    return {"state": state, "claim": None, "finished_at": utc_now()}


def _failed(refusal: Refusal) -> dict[str, Any]:
    fields = {
        name: value if isinstance(value, int | float) else str(value)
        for name, value in refusal.fields.items()
    }
    return _ended("failed") | {"failure": {"message": refusal.message, "fields": fields}}
