"""A study on the site: checked, cut into pieces, and shared among the workers."""

from dataclasses import dataclass
from datetime import datetime
from math import ceil, floor

from sqlalchemy import func, select
from sqlalchemy.orm import Session

from app.accounts.models import Person
from app.domain.datasets.stored import site_datasets
from app.domain.experiments.kinds import run_experiment
from app.domain.experiments.spec import Datasets
from app.domain.runs import claims, quota
from app.domain.runs.models import UNFINISHED
from app.domain.studies.design import Study, parse_study
from app.domain.studies.models import Piece, StoredStudy
from app.domain.studies.plan import Trial, outcome_of
from app.domain.studies.reference import why_no_verdict
from app.jobs import Lane
from app.refusal import Refusal

# Estimated CPU seconds.
MOST_FOR_A_STUDY = 10_000
MOST_FOR_ONE_RUN = 5  # a run cannot be cut, and holds its worker's lane until it ends

MOST_RUNS = 6000
MOST_UNFINISHED = 2  # studies of one person
MOST_KEPT = 30
PRIORITY = -10


@dataclass(frozen=True)
class Order:
    """A study that is within the limits, ready to be queued."""

    study: Study
    pieces: list[tuple[list[Trial], float]]
    is_reference: bool
    no_verdict: str | None

    @property
    def cost(self) -> float:
        return sum(cost for _, cost in self.pieces)


def order_for(study: Study, datasets: Datasets, *, is_reference: bool = False) -> Order:
    """It loads data, so call it before the transaction."""
    plan = study.plan()
    if (count := sum(not trial.replay for trial in plan.trials)) > MOST_RUNS:
        raise Refusal(
            "That makes %(count)s runs and the limit is %(limit)s. Ask for fewer.",
            count=count,
            limit=MOST_RUNS,
        )
    if (longest := max(plan.costs(datasets))) > MOST_FOR_ONE_RUN:
        raise Refusal(
            "One run could take about %(seconds)s seconds, and in a study the limit is %(limit)s. "
            "Ask for fewer epochs or generations, or for a smaller network.",
            seconds=ceil(longest),
            limit=MOST_FOR_ONE_RUN,
        )
    no_verdict = why_no_verdict(study, datasets) if is_reference else None
    order = Order(study, list(plan.pieces(datasets)), is_reference, no_verdict)
    if order.cost > MOST_FOR_A_STUDY:
        raise Refusal(
            "This study could take about %(seconds)s seconds, and the limit is %(limit)s. "
            "Ask for fewer runs, values or splits.",
            seconds=ceil(order.cost),
            limit=MOST_FOR_A_STUDY,
        )
    return order


def add_study(session: Session, person: Person, order: Order, now: datetime) -> list[Piece]:
    """Send the pieces once the transaction is committed."""
    _check_room(session, person, order)
    if order.cost > (left := quota.quota_left(session, person, now)):
        raise Refusal(
            "This study could take about %(seconds)s seconds, and you have %(left)s left today. "
            "Ask for fewer runs, values or steps, or try again tomorrow.",
            seconds=ceil(order.cost),
            left=floor(left),
        )
    quota.charge(session, person, order.cost, now)
    stored = StoredStudy(
        person_id=person.id,
        design=order.study.written(),
        is_reference=order.is_reference,
        no_verdict=order.no_verdict,
        created_at=now,
    )
    session.add(stored)
    session.flush()
    pieces = [
        Piece(
            study_id=stored.id,
            trials=trials,
            runs=sum(not trial.replay for trial in trials),
            cost=cost,
            lane=Lane.LONG,
            priority=PRIORITY - place,  # so a small study does not wait for the end of a large one
            created_at=now,
        )
        for place, (trials, cost) in enumerate(order.pieces)
    ]
    session.add_all(pieces)
    return pieces


def _check_room(session: Session, person: Person, order: Order) -> None:
    under_way = StoredStudy.id.in_(select(Piece.study_id).where(Piece.state.in_(UNFINISHED)))
    studies = select(func.count()).select_from(StoredStudy)
    if order.is_reference and session.scalar(studies.where(StoredStudy.is_reference, under_way)):
        raise Refusal("The reference study is already under way.")
    own = studies.where(StoredStudy.person_id == person.id)
    if (count := session.execute(own.where(under_way)).scalar_one()) >= MOST_UNFINISHED:
        raise Refusal(
            "You already have %(count)s studies under way. Wait for one to end, or cancel it.",
            count=count,
        )
    if (count := session.execute(own).scalar_one()) >= MOST_KEPT:
        raise Refusal("You already have %(count)s studies. Delete one first.", count=count)


def perform_piece(claim: claims.Claim[Piece]) -> None:
    piece = claim.job
    with claim.database.read() as session:
        stored = session.get(StoredStudy, piece.study_id)
        failed = select(Piece.id).where(Piece.state == "failed", Piece.study_id == piece.study_id)
        is_lost = session.scalar(failed.limit(1)) is not None
    if stored is None:
        return
    if is_lost:
        with claim.database.write() as session:
            cancel_study(session, stored)
        return
    plan = parse_study(stored.design).plan()
    datasets = site_datasets(claim.database, person_id=stored.person_id)
    outcomes, used = [], 0.0
    for trial in map(Trial._make, piece.trials):
        result = run_experiment(plan.spec_of(trial), datasets, claim.watch)
        if claim.lost:
            return
        outcomes.append(outcome_of(trial, result))
        used += result.summary["seconds"] or 0
    with claim.database.write() as session:
        if claim.finish(session, outcomes=outcomes):
            quota.refund(session, stored.person_id, piece.cost - used, piece.created_at)


def cancel_study(session: Session, stored: StoredStudy) -> None:
    """A study that has already ended stays as it is."""
    cancelled = claims.cancel(session, Piece, Piece.study_id == stored.id)
    quota.refund(session, stored.person_id, sum(p.cost for p in cancelled), stored.created_at)


def delete_study(session: Session, stored: StoredStudy) -> None:
    cancel_study(session, stored)
    session.delete(stored)
