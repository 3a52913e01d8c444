"""Finding the site's studies, how each one stands, and its report."""

import json
import zlib
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import func, select, update
from sqlalchemy.orm import Session

from app.accounts.models import Person
from app.db import Database
from app.domain.runs.models import UNFINISHED, State
from app.domain.studies.batch import Results
from app.domain.studies.design import parse_study
from app.domain.studies.models import Piece, StoredStudy
from app.domain.studies.reference import findings
from app.domain.studies.report import Json, report
from app.refusal import NotFound, Refusal


@dataclass(frozen=True)
class Standing:
    study: StoredStudy
    state: State
    runs: int
    runs_done: int
    progress: float  # from 0 to 1, by estimated cost
    seconds_left: float | None  # at its pace so far
    refusal: Refusal | None  # why it failed

    @property
    def unfinished(self) -> bool:
        return self.state in UNFINISHED


def studies_of(session: Session, person: Person) -> list[StoredStudy]:
    own = select(StoredStudy).where(StoredStudy.person_id == person.id)
    return list(session.scalars(own.order_by(StoredStudy.id.desc())))


def readable_study(session: Session, person: Person, study_id: int) -> StoredStudy:
    stored = session.get(StoredStudy, study_id)
    if stored and (stored.is_reference or stored.person_id == person.id):
        return stored
    raise NotFound


def may_change(person: Person, stored: StoredStudy) -> bool:
    return person.is_staff if stored.is_reference else stored.person_id == person.id


def own_study(session: Session, person: Person, study_id: int) -> StoredStudy:
    if may_change(person, stored := readable_study(session, person, study_id)):
        return stored
    raise NotFound


def reference_studies(session: Session, now: datetime) -> tuple[Standing | None, Standing | None]:
    """The one to show, and the one under way. A trial run does not displace one with verdicts."""
    references = select(StoredStudy).where(StoredStudy.is_reference)
    ranked = references.order_by(StoredStudy.no_verdict.is_not(None), StoredStudy.id.desc())
    found = [standing_of(session, stored, now) for stored in session.scalars(ranked).all()]
    done = next((each for each in found if each.state == "done"), None)
    return done, next((each for each in found if each.unfinished), None)


def standing_of(session: Session, stored: StoredStudy, now: datetime) -> Standing:
    its = Piece.study_id == stored.id
    sums = select(Piece.state, func.sum(Piece.runs), func.sum(Piece.cost)).where(its)
    rows = session.execute(sums.group_by(Piece.state)).all()
    if not rows:  # it was deleted meanwhile
        raise NotFound
    runs = {state: count for state, count, _ in rows}
    costs = {state: cost for state, _, cost in rows}
    progress = costs.get("done", 0) / sum(costs.values())
    state, left, refusal = _state(set(runs)), None, None
    if state == "failed":
        refusal = session.scalars(select(Piece).where(its, Piece.state == state)).all()[0].refusal
    if state == "running" and progress:
        started = session.scalar(select(func.min(Piece.started_at)).where(its)) or now
        left = max((now - started).total_seconds(), 0) * (1 - progress) / progress
    return Standing(stored, state, sum(runs.values()), runs.get("done", 0), progress, left, refusal)


def _state(of_pieces: set[State]) -> State:
    for state in ("failed", "cancelled"):
        if state in of_pieces:
            return state
    return of_pieces.pop() if len(of_pieces) == 1 else "running"


def report_of(database: Database, standing: Standing) -> Json | None:
    """Worked out for its first reader, and kept."""
    if standing.state != "done":
        return None
    stored = standing.study
    with database.read() as session:
        if kept := session.scalar(select(StoredStudy.report).where(StoredStudy.id == stored.id)):
            return dict(json.loads(zlib.decompress(kept)))
        pieces = session.scalars(select(Piece.outcomes).where(Piece.study_id == stored.id)).all()
    if not pieces:  # it was deleted meanwhile
        raise NotFound
    outcomes = (outcome for piece in pieces for outcome in piece or ())
    results = Results(parse_study(stored.design).plan(), outcomes)
    found = {"title": stored.title} | report(results)
    if stored.is_reference:
        found |= findings(results, stored.no_verdict)
    packed = zlib.compress(json.dumps(found, allow_nan=False).encode())
    with database.write() as session:
        session.execute(
            update(StoredStudy).where(StoredStudy.id == stored.id).values(report=packed)
        )
    return found
