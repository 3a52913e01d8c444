"""Lab hand-ins: runs from the notebook, with a written conclusion."""

from collections.abc import Collection
from datetime import datetime

from sqlalchemy import delete, select
from sqlalchemy.orm import Session

from app.domain.runs.models import Run
from app.domain.runs.store import runs_of
from app.refusal import NotFound, Refusal
from app.tutor.assignments.duties import Duty
from app.tutor.assignments.editing import long_text
from app.tutor.assignments.graded import check_open
from app.tutor.assignments.models import HandedRun, HandIn

MOST_RUNS = 6
_COPIED = ("spec", "lab", "status", "summary", "title", "note")


def eligible_runs(session: Session, duty: Duty) -> list[Run]:
    kept = runs_of(duty.person_id).filter_by(kept=True, state="done")
    lab = duty.assignment.lab
    return list(session.scalars(kept.filter_by(lab=lab) if lab else kept))


def may_replace(duty: Duty, now: datetime) -> bool:
    """Not once it is marked, nor after the deadline, which would turn it into late work."""
    return duty.hand_in is None or (duty.hand_in.mark is None and not duty.is_past(now))


def hand_in(
    session: Session, duty: Duty, run_ids: Collection[int], conclusion: str, now: datetime
) -> None:
    check_open(duty, now)
    if duty.hand_in:
        session.refresh(duty.hand_in, with_for_update=True)  # it may be being marked
    if not may_replace(duty, now):
        raise Refusal("Your hand-in can no longer be changed.")
    runs = [run for run in eligible_runs(session, duty) if run.id in run_ids]
    if len(runs) != len(set(run_ids)):
        raise NotFound
    if not 1 <= len(runs) <= MOST_RUNS:
        raise Refusal("Tick from 1 to %(most)s runs.", most=MOST_RUNS)
    if not (text := long_text(conclusion)):
        raise Refusal("Write your conclusion.")
    handed = duty.hand_in or HandIn(assignment_id=duty.assignment.id, person_id=duty.person_id)
    handed.at, handed.conclusion = now, text
    session.add(handed)
    session.flush()
    session.execute(delete(HandedRun).filter_by(hand_in_id=handed.id))
    for run in runs:
        fields = {name: getattr(run, name) for name in _COPIED}
        session.add(
            HandedRun(hand_in_id=handed.id, run_id=run.id, fields=fields, result=run.result)
        )


def handed_runs(session: Session, handed: HandIn) -> list[Run]:
    """As they were when handed in. They belong to no session."""
    copies = select(HandedRun).filter_by(hand_in_id=handed.id).order_by(HandedRun.run_id)
    return [
        Run(id=copy.run_id, state="done", result=copy.result, **copy.fields)
        for copy in session.scalars(copies)
    ]
