"""The site's people, and the links that staff issue for them."""

from typing import Annotated, Literal

from fastapi import APIRouter, Form, Response

from app.accounts import links
from app.accounts.models import Person
from app.accounts.people import search_people
from app.interface.access import ADMIN, STAFF, RowId, Visiting, allow
from app.refusal import NotFound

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
        token = links.invitation(session, role, visit.now)
    return _issued(visit, token, None)


@router.post("/{person_id}/reset-link")
@allow(STAFF)
def issue_reset_link(visit: Visiting, person_id: RowId) -> Response:
    with visit.write() as session:
        person = session.get(Person, person_id)
        if person is None:
            raise NotFound
        token = links.reset_link(session, issuer=visit.me, person=person, now=visit.now)
    return _issued(visit, token, person)


def _issued(visit: Visiting, token: str, owner: Person | None) -> Response:
    link = visit.link(f"/link/{token}")
    return visit.render("accounts/issued.html", link=link, owner=owner, days=links.LIFETIME.days)
