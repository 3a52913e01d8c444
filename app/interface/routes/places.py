"""A student taking their place on a roster."""

from typing import Annotated

from fastapi import APIRouter, Form, Response

from app.accounts import people
from app.accounts.roster import places
from app.accounts.secrets import hash_password
from app.interface.access import ANYONE, SIGNED_IN, Fields, RowId, Visiting, allow
from app.interface.passwords import details_in, hashing, let_in, with_recovery_code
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
    try:
        hashed = None if visit.person else hash_password(typed.get("password", ""))
        with visit.write() as session:
            place, _ = places.linked_place(session, code, visit.now)
            person = visit.person or people.create_person(
                session, details_in(typed), role="student", password_hash=hashed, now=visit.now
            )
            places.take_place(session, place, person, visit.now)
            if visit.person:
                return visit.redirect("/learn")
            return with_recovery_code(visit, person, let_in(visit, session, person))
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
