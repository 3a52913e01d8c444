"""The site's people, and the links that staff issue for them."""

from typing import Annotated, Literal

from fastapi import APIRouter, Form, Query, Response

from app.accounts import administration, audit, links
from app.accounts.models import Person, Role
from app.accounts.people import search_people
from app.interface.access import ADMIN, STAFF, RowId, Visiting, allow
from app.refusal import Refusal

router = APIRouter(prefix="/people")

SHOWN = 100


@router.get("")
@allow(ADMIN)
def people_page(visit: Visiting, q: str = "") -> Response:
    with visit.read() as session:
        found = search_people(session, q, SHOWN + 1)
    return visit.render("accounts/people.html", people=found[:SHOWN], more=len(found) > SHOWN, q=q)


@router.post("/invitations")
@allow(ADMIN)
def invite(visit: Visiting, role: Annotated[Literal["instructor", "admin"], Form()]) -> Response:
    with visit.write() as session:
        token = links.invitation(session, role, visit.now, visit.me)
    return _issued(visit, token, None)


@router.get("/audit")
@allow(ADMIN)
def audit_page(visit: Visiting, before: Annotated[int, Query(ge=0, lt=2**31)] = 0) -> Response:
    with visit.read() as session:
        entries = audit.entries(session, before)
    return visit.render("accounts/audit.html", entries=entries, more=len(entries) == audit.PAGE)


@router.get("/{person_id}")
@allow(ADMIN)
def person_page(visit: Visiting, person_id: RowId, saved: bool = False) -> Response:
    return _person_page(visit, person_id, saved=saved)


def _person_page(
    visit: Visiting, person_id: int, refusal: Refusal | None = None, *, saved: bool = False
) -> Response:
    with visit.read() as session:
        person = administration.person_with_id(session, person_id)
    return visit.form("accounts/person.html", {}, refusal, person=person, saved=saved)


@router.post("/{person_id}")
@allow(ADMIN)
def change_person(
    visit: Visiting,
    person_id: RowId,
    role: Annotated[Role, Form()],
    disabled: Annotated[bool, Form()] = False,
) -> Response:
    try:
        with visit.write() as session:
            person = administration.person_with_id(session, person_id)
            administration.set_role(session, visit.me, person, role, visit.now)
            administration.set_disabled(session, visit.me, person, disabled, visit.now)
    except Refusal as refusal:
        return _person_page(visit, person_id, refusal)
    return visit.redirect(f"/people/{person_id}?saved=1")


@router.post("/{person_id}/erase")
@allow(ADMIN)
def erase(visit: Visiting, person_id: RowId, name: Annotated[str, Form()] = "") -> Response:
    try:
        with visit.write() as session:
            person = administration.person_with_id(session, person_id)
            administration.erase(session, visit.me, person, name, visit.now)
    except Refusal as refusal:
        return _person_page(visit, person_id, refusal)
    return visit.redirect("/people")


@router.post("/{person_id}/reset-link")
@allow(STAFF)
def issue_reset_link(visit: Visiting, person_id: RowId) -> Response:
    with visit.write() as session:
        person = administration.person_with_id(session, person_id)
        token = links.reset_link(session, issuer=visit.me, person=person, now=visit.now)
    return _issued(visit, token, person)


def _issued(visit: Visiting, token: str, owner: Person | None) -> Response:
    link = visit.link(f"/link/{token}")
    return visit.render("accounts/issued.html", link=link, owner=owner, days=links.LIFETIME.days)
