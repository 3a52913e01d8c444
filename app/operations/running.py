"""A run's way from a person's request to their event log: at once, or through a worker."""

import time
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from functools import cache
from typing import Any

from sqlalchemy import func, select
from sqlalchemy.orm import Session

from app.accounts.models import Person
from app.db import utc_now
from app.domain.content.store import all_courses
from app.domain.datasets.stored import site_datasets
from app.domain.experiments.kinds import parse_spec, run_experiment, warm_up
from app.domain.experiments.spec import Datasets, Result, Spec
from app.domain.runs import quota
from app.domain.runs.claims import Claim
from app.domain.runs.models import UNFINISHED, Run
from app.domain.runs.store import encoded, prune, result_columns
from app.engine.training import Status
from app.jobs import Lane
from app.refusal import NotFound, Refusal
from app.student.learner import Learner
from app.tutor.lab_tasks import record_run

# Estimated CPU seconds.
SMALL = 1  # runs whole within its request
SHORT = 10  # takes the lane that long runs and studies never enter
# An estimate assumes that every step is used, and most runs converge long before.
TRIAL = 0.5  # CPU seconds in which a larger run may end within its request
MOST_UNFINISHED = 2  # background runs of one person

_warm_up_once = cache(warm_up)


@dataclass(frozen=True)
class Trial:
    """What a run came to within its request."""

    spec: Spec
    cost: float
    result: Result

    @property
    def ended(self) -> bool:
        return self.result.status != Status.STOPPED


def try_at_once(spec: Spec, datasets: Datasets) -> Trial:
    cost = quota.checked_cost(spec, datasets)
    if cost <= SMALL:
        return Trial(spec, cost, run_experiment(spec, datasets))
    _warm_up_once()
    deadline = time.thread_time() + TRIAL
    result = run_experiment(spec, datasets, lambda done, total: time.thread_time() < deadline)
    return Trial(spec, cost, result)


def new_run(person: Person, trial: Trial, now: datetime, **columns: Any) -> Run:
    spec = trial.spec.model_dump(mode="json")
    return Run(person_id=person.id, spec=spec, cost=trial.cost, created_at=now, **columns)


def add_ended(session: Session, run: Run, trial: Trial) -> None:
    run.state, run.progress, run.seen = "done", 1.0, True
    run.started_at = run.finished_at = run.created_at
    run.met = _record(session, run, trial.spec, trial.result, run.created_at)
    session.add(run)
    prune(session, run)


def add_queued(session: Session, run: Run, person: Person, spec: Spec, datasets: Datasets) -> None:
    """Send it once the transaction is committed."""
    unfinished = select(func.count()).where(Run.person_id == person.id, Run.state.in_(UNFINISHED))
    others = session.execute(unfinished).scalar_one()
    if others >= MOST_UNFINISHED:
        raise Refusal(
            "You already have %(count)s long runs under way. Wait for one to end, or cancel it.",
            count=others,
        )
    if run.cost > (left := quota.quota_left(session, person, run.created_at)):
        raise quota.over_quota(spec, datasets, left)
    quota.charge(session, person, run.cost, run.created_at)
    run.lane = Lane.SHORT if run.cost <= SHORT else Lane.LONG
    run.priority = -others  # everyone's first run goes before anyone's second
    session.add(run)
    prune(session, run)


def perform_run(claim: Claim[Run]) -> None:
    run = claim.job
    try:
        spec = parse_spec(run.spec)
        datasets = site_datasets(claim.database, person_id=run.person_id)
        result = run_experiment(spec, datasets, claim.watch)
    except Refusal as refusal:
        with claim.database.write() as session:
            if claim.fail(session, refusal):
                quota.refund(session, run.person_id, run.cost, run.created_at)
        return
    columns = result_columns(result, encoded(result))
    with claim.database.write() as session:
        if claim.finish(session, **columns):
            unused = run.cost - (result.summary["seconds"] or 0)
            quota.refund(session, run.person_id, unused, run.created_at)
            with suppress(NotFound):  # the task was taken out of its lesson meanwhile
                session.get_one(Run, run.id).met = _record(session, run, spec, result, utc_now())


def _record(session: Session, run: Run, spec: Spec, result: Result, now: datetime) -> bool | None:
    """Without a course there is no log."""
    for course in all_courses(session):
        if course.id == run.course_id:
            learner = Learner(session, run.person_id, course, now)
            return record_run(learner, spec, result, lesson=run.lesson, block=run.block)
    return None
