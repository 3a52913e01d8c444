"""Finding, packing and pruning a person's runs."""

import json
import zlib
from typing import Any

from pydantic_core import to_json
from sqlalchemy import Select, delete, select, update
from sqlalchemy.orm import Session

from app.domain.experiments.spec import Result
from app.domain.runs import claims
from app.domain.runs.models import UNFINISHED, Run
from app.domain.runs.quota import refund
from app.engine.training import Status
from app.refusal import NotFound

# Of the runs that a person has neither kept nor shared. They are counted apart, so that a minute
# of moving sliders does not push out a run that was long in the making.
RECENT_SMALL, RECENT_BACKGROUND = 20, 10


def runs_of(person_id: int) -> Select[Run]:
    """The newest first."""
    return select(Run).where(Run.person_id == person_id).order_by(Run.id.desc())


def own_run(session: Session, person_id: int, run_id: int) -> Run:
    if run := session.scalar(runs_of(person_id).where(Run.id == run_id)):
        return run
    raise NotFound


def unseen_runs(
    session: Session, person_id: int, lab: str, lesson: str | None, block: str | None
) -> list[Run]:
    """Those that were under way when the person left this lab or task, the oldest first."""
    here = runs_of(person_id).filter_by(lab=lab, lesson=lesson, block=block, seen=False)
    return list(session.scalars(here))[::-1]


def mark_seen(session: Session, run_id: int) -> None:
    session.execute(update(Run).where(Run.id == run_id).values(seen=True))


def encoded(result: Result) -> bytes:
    return to_json(vars(result))


def result_columns(result: Result, as_json: bytes) -> dict[str, Any]:
    """Too slow for a write transaction."""
    return {"status": result.status, "summary": result.summary, "result": zlib.compress(as_json, 1)}


def result_json(run: Run) -> bytes | None:
    """Call it while the run's session is open."""
    return zlib.decompress(run.result) if run.state == "done" and run.result else None


def result_of(run: Run) -> Result | None:
    if as_json := result_json(run):
        fields = json.loads(as_json)
        return Result(**fields | {"status": Status(fields["status"])})
    return None


def cancel_run(session: Session, person_id: int, run_id: int) -> Run:
    """A run that has already ended stays as it is."""
    for run in claims.cancel(session, Run, Run.id == run_id, Run.person_id == person_id):
        refund(session, person_id, run.cost * (1 - run.progress), run.created_at)
    return own_run(session, person_id, run_id)


def prune(session: Session, newest: Run) -> None:
    """Deletes the old runs that a new one displaces."""
    alike = Run.lane.is_not(None) if newest.lane else Run.lane.is_(None)
    spare = select(Run.id).where(
        Run.person_id == newest.person_id,
        alike,
        ~Run.kept,
        Run.share_token.is_(None),
        Run.state.not_in(UNFINISHED),
    )
    old = spare.order_by(Run.id.desc()).offset(RECENT_BACKGROUND if newest.lane else RECENT_SMALL)
    session.execute(delete(Run).where(Run.id.in_(old)).execution_options(synchronize_session=False))
