"""A student taking their place on a roster."""

from typing import Annotated

from fastapi import APIRouter, Form, Response
from sqlalchemy.orm import Session

from app.accounts import people
from app.accounts.models import Person
from app.accounts.roster import places
from app.interface.access import ANYONE, SIGNED_IN, Fields, RowId, Visiting, allow
from app.interface.joining import join_class
from app.interface.passwords import hashing
from app.refusal import Refusal

router = APIRouter()


@router.get("/join/as/{code}")
@allow(ANYONE)
def place_page(visit: Visiting, code: str) -> Response:
    return _place_page(visit, code, {})


def _place_page(
    visit: Visiting, code: str, typed: dict[str, str], refusal: Refusal | None = None
) -> Response:
    with visit.read() as session:
        place, class_ = places.linked_place(session, code, visit.now)
    listed = people.Details(place.first_name, place.last_name, place.email, place.student_id)
    return visit.form(
        "accounts/join.html", vars(listed) | typed, refusal, class_=class_, place=place
    )


@router.post("/join/as/{code}")
@allow(ANYONE)
@hashing
def take_place(visit: Visiting, code: str, typed: Fields) -> Response:
    def enter(session: Session, person: Person) -> None:
        place, _ = places.linked_place(session, code, visit.now)
        places.take_place(session, place, person, visit.now)

    try:
        return join_class(visit, typed, enter)
    except Refusal as refusal:
        return _place_page(visit, code, typed, refusal)


@router.post("/invitations/{place_id}")
@allow(SIGNED_IN)
def answer_invitation(
    visit: Visiting, place_id: RowId, accept: Annotated[bool, Form()]
) -> Response:
    with visit.write() as session:
        places.answer_invitation(session, visit.me, place_id, accept=accept, now=visit.now)
    return visit.redirect("/")
