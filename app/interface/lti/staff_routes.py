"""The admin's page of platforms, and a class's page of what it exchanges with its own."""

from collections import Counter
from typing import Annotated

from fastapi import APIRouter, Form, Response
from sqlalchemy import delete, select
from sqlalchemy.orm import Session

from app.accounts.lms import platforms
from app.accounts.lms.models import Context, Platform, Sends
from app.accounts.models import Class
from app.evaluation.grades.passback import cells_of
from app.evaluation.grades.passback_models import Errand, SentGrade, Sync
from app.interface.access import ADMIN, STAFF, Fields, RowId, Visiting, allow
from app.interface.assignments import course_of, naming
from app.interface.classes import changing, viewing
from app.interface.lti.syncing import enlist, queue_syncs
from app.interface.visit import Visit
from app.refusal import NotFound, Refusal

router = APIRouter()

SHOWN = 100  # grades that have not arrived


@router.get("/platforms")
@allow(ADMIN)
def platforms_page(visit: Visiting) -> Response:
    return _platforms_page(visit, {})


def _platforms_page(
    visit: Visit, typed: dict[str, str], refusal: Refusal | None = None, link: str = ""
) -> Response:
    from app.interface.lti.keys import current_key

    key = current_key(visit.site.database, visit.now)
    with visit.read() as session:
        found = platforms.all_platforms(session)
    context = {"platforms": found, "key_made": key.created_at, "link": link}
    days = platforms.INVITATION_LIFETIME.days
    return visit.form("lti/platforms.html", typed, refusal, days=days, **context)


@router.post("/platforms/invitations")
@allow(ADMIN)
def invite(visit: Visiting, typed: Fields) -> Response:
    try:
        with visit.write() as session:
            token = platforms.invite(session, visit.me, typed.get("addresses", ""), visit.now)
    except Refusal as refusal:
        return _platforms_page(visit, typed, refusal)
    return _platforms_page(visit, typed, link=visit.link(f"/lti/register/{token}"))


@router.post("/platforms/keys")
@allow(ADMIN)
def rotate_keys(visit: Visiting) -> Response:
    from app.interface.lti.keys import rotate

    rotate(visit.site.database, visit.now)
    return visit.redirect("/platforms")


@router.get("/platforms/new")
@allow(ADMIN)
def new_platform_page(visit: Visiting) -> Response:
    return visit.form("lti/platform.html", {})


@router.post("/platforms/new")
@allow(ADMIN)
def add_platform(visit: Visiting, typed: Fields) -> Response:
    return _save(visit, None, typed)


@router.get("/platforms/{platform_id}")
@allow(ADMIN)
def platform_page(visit: Visiting, platform_id: RowId) -> Response:
    with visit.read() as session:
        platform = platforms.platform_with_id(session, platform_id)
    off = {} if platform.enabled else {"off": "on"}
    return visit.form("lti/platform.html", platforms.as_typed(platform) | off)


@router.post("/platforms/{platform_id}")
@allow(ADMIN)
def change_platform(visit: Visiting, platform_id: RowId, typed: Fields) -> Response:
    return _save(visit, platform_id, typed)


def _save(visit: Visit, platform_id: int | None, typed: dict[str, str]) -> Response:
    try:
        with visit.write() as session:
            row = platforms.platform_with_id(session, platform_id) if platform_id else Platform()
            platforms.save_platform(session, row, typed).enabled = "off" not in typed
    except Refusal as refusal:
        return visit.form("lti/platform.html", typed, refusal)
    return visit.redirect("/platforms")


@router.get("/classes/{class_id}/platform")
@allow(STAFF)
def class_page(visit: Visiting, class_id: RowId) -> Response:
    with viewing(visit, class_id) as (session, class_):
        if (context := session.get(Context, class_id)) is None:
            return visit.render("lti/class.html", class_=class_, context=None)
        cells = cells_of(session, context, visit.now)
        syncs = session.scalars(select(Sync).filter_by(class_id=class_id))
        unsent = sorted((c for c in cells if c.state != "sent"), key=lambda cell: cell.state)
        return visit.render(
            "lti/class.html",
            class_=class_,
            context=context,
            platform=session.get_one(Platform, context.platform_id),
            syncs={sync.errand: sync for sync in syncs},
            counts=Counter(cell.state for cell in cells),
            unsent=unsent[:SHOWN],
            **naming(course_of(session, class_), visit.language),
        )


@router.post("/classes/{class_id}/platform/grades")
@allow(STAFF)
def send_grades(
    visit: Visiting,
    class_id: RowId,
    sends: Annotated[Sends, Form()],
    again: Annotated[bool, Form()] = False,
) -> Response:
    with changing(visit, class_id) as (session, class_):
        _hasten(visit, session, class_, "grades").sends = sends
        if again:  # a refused one goes again anyway
            taken = SentGrade.refused_with.is_(None)
            session.execute(delete(SentGrade).filter_by(class_id=class_id).where(taken))
    return _queued(visit, class_id)


@router.post("/classes/{class_id}/platform/roster")
@allow(STAFF)
def fetch_roster(visit: Visiting, class_id: RowId) -> Response:
    with changing(visit, class_id) as (session, class_):
        _hasten(visit, session, class_, "roster")
    return _queued(visit, class_id)


def _hasten(visit: Visit, session: Session, class_: Class, errand: Errand) -> Context:
    context = session.get(Context, class_.id)
    if not (context and (context.columns_url if errand == "grades" else context.members_url)):
        raise NotFound
    enlist(session, context, errand, visit.now).due_at = visit.now
    return context


def _queued(visit: Visit, class_id: int) -> Response:
    queue_syncs(visit.site.database, visit.now)
    return visit.redirect(f"/classes/{class_id}/platform")
