"""Sending grades and fetching rosters in the background, and when each is next due."""

import time
from contextlib import suppress
from datetime import datetime, timedelta

from sqlalchemy import ColumnElement, select
from sqlalchemy.orm import Session

from app.accounts.classes import instructors
from app.accounts.lms import members
from app.accounts.lms.models import Context, Platform
from app.accounts.lms.platforms import enabled_platform
from app.accounts.models import Class, Person
from app.db import Database, utc_now
from app.domain.runs.claims import Claim, send
from app.domain.runs.models import UNFINISHED
from app.evaluation.grades.passback import Cell, cells_of, tag_of
from app.evaluation.grades.passback_models import Errand, SentGrade, Sync
from app.interface.assignments import course_of, title_of
from app.interface.languages import N_, choose_language, translate
from app.jobs import Lane
from app.refusal import Refusal

GRADES_EVERY = timedelta(minutes=5)
LONGEST_WAIT = 60  # minutes between tries, which start at one and double
TURN = 20  # seconds of sending, after which the lane is left to others
BATCH = 25  # members in one transaction


def enlist(session: Session, context: Context, errand: Errand, now: datetime) -> Sync:
    sync = session.scalar(select(Sync).filter_by(class_id=context.class_id, errand=errand))
    if sync is None:
        sync = Sync(class_id=context.class_id, errand=errand, lane=Lane.LONG, priority=-5)
        sync.state, sync.created_at, sync.due_at = "done", now, now
        session.add(sync)
    return sync


def queue_syncs(database: Database, now: datetime) -> None:
    """A chore. The next try is booked beforehand, so that any kind of failure gets one."""
    is_due: ColumnElement[bool] = (Sync.due_at <= now) & Sync.state.not_in(UNFINISHED)
    live = select(Context.class_id).join(Platform).join(Class, Class.id == Context.class_id)
    live = live.where(Platform.enabled, Class.archived_at.is_(None))
    query = select(Sync).where(is_due, Sync.class_id.in_(live)).order_by(Sync.id)
    with database.write() as session:
        due = session.scalars(query.with_for_update()).all()
        for sync in due:
            sync.due_at = now + timedelta(minutes=min(2**sync.tries, LONGEST_WAIT))
            sync.state, sync.attempts, sync.failure = "queued", 0, None
            sync.tries += 1
    if due:
        send(database, due)


def perform_sync(claim: Claim[Sync]) -> None:
    with claim.database.read() as session:
        context = session.get_one(Context, claim.job.class_id)
        platform = enabled_platform(session, context.platform_id)
    errand = _send_grades if claim.job.errand == "grades" else _fetch_roster
    due_at = errand(claim, platform, context, utc_now())
    with claim.database.write() as session:
        claim.finish(session, tries=0, due_at=due_at)


def _send_grades(
    claim: Claim[Sync], platform: Platform, context: Context, now: datetime
) -> datetime | None:
    from app.interface.lti.services import Columns, connected

    with claim.database.read() as session:
        class_ = session.get_one(Class, context.class_id)
        unsent = [cell for cell in cells_of(session, context, now) if cell.state != "sent"]
        course, staff = course_of(session, class_), instructors(session, class_)
    if not (unsent and context.columns_url):
        return now + GRADES_EVERY
    language = choose_language(*(person.language for person in staff), accepted="es")
    total = translate(N_("Dendrita: final grade"), language)
    # Those refused before go last and take turns, so that they hold up no others.
    unsent.sort(
        key=lambda cell: cell.last.at.timestamp() if cell.last and cell.state == "refused" else 0
    )
    with connected(claim.database, platform, now) as connector:
        columns, until = Columns(connector, context.columns_url), time.monotonic() + TURN
        for done, cell in enumerate(unsent):
            if not claim.watch(done, len(unsent)) or time.monotonic() > until:
                return now
            label = title_of(cell.assignment, course, language) if cell.assignment else total
            _note(claim.database, context, cell, columns.post(cell, label))
    return now + GRADES_EVERY


def _note(database: Database, context: Context, cell: Cell, refused_with: int | None) -> None:
    key = {
        "class_id": context.class_id,
        "tag": tag_of(cell.assignment),
        "person_id": cell.person.id,
    }
    with database.write() as session:
        if session.get(Person, cell.person.id):  # unless they have just been erased
            session.merge(
                SentGrade(**key, grade=cell.exact, refused_with=refused_with, at=utc_now())
            )


def _fetch_roster(
    claim: Claim[Sync], platform: Platform, context: Context, now: datetime
) -> datetime | None:
    from app.interface.lti.services import connected, roster

    with connected(claim.database, platform, now) as connector:
        listed = roster(connector, context.members_url or "")
    if not listed:
        raise Refusal("The platform listed nobody, so the class was left as it is.")
    for start in range(0, len(listed), BATCH):
        with claim.database.write() as session:
            members.take_turn(session, platform)
            class_ = session.get_one(Class, context.class_id)
            for member in listed[start : start + BATCH]:
                with suppress(Refusal):  # whoever could not launch is not enrolled either
                    members.admit(session, platform, class_, member, now)
    with claim.database.write() as session:
        subjects = {member.subject for member in listed}
        members.remove_all_but(session, platform, class_, subjects, listed_at=now)
    return None
