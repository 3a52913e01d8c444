"""Getting an account or a new password: by a class's code, or by a one-time link."""

from fastapi import APIRouter, Response
from sqlalchemy.orm import Session

from app.accounts import audit, classes, links, people
from app.accounts.models import Person
from app.accounts.roster import places
from app.accounts.secrets import hash_password, tidy_code
from app.interface.access import ANYONE, Fields, Visiting, allow
from app.interface.joining import join_class
from app.interface.passwords import details_in, hashing, let_in, with_recovery_code
from app.refusal import Refusal

router = APIRouter()


@router.get("/join")
@allow(ANYONE)
def code_page(visit: Visiting, code: str = "") -> Response:
    if tidy_code(code):
        return visit.redirect(f"/join/{tidy_code(code)}")
    with visit.read() as session:
        invitations = places.invitations(session, visit.person) if visit.person else []
    return visit.form("accounts/code.html", {}, invitations=invitations)


@router.get("/join/{code}")
@allow(ANYONE)
def join_page(visit: Visiting, code: str) -> Response:
    return _join_page(visit, code, {})


def _join_page(
    visit: Visiting, code: str, typed: dict[str, str], refusal: Refusal | None = None
) -> Response:
    try:
        with visit.read() as session:
            class_ = classes.class_with_code(session, code)
    except Refusal as no_class:
        return visit.form("accounts/code.html", {"code": code}, no_class)
    return visit.form("accounts/join.html", typed, refusal, class_=class_)


@router.post("/join/{code}")
@allow(ANYONE)
@hashing
def join(visit: Visiting, code: str, typed: Fields) -> Response:
    def enter(session: Session, person: Person) -> None:
        places.admit(session, classes.class_with_code(session, code), person, visit.now)

    try:
        return join_class(visit, typed, enter)
    except Refusal as refusal:
        return _join_page(visit, code, typed, refusal)


@router.get("/link/{token}")
@allow(ANYONE)
def link_page(visit: Visiting, token: str) -> Response:
    return _link_page(visit, token, {})


def _link_page(
    visit: Visiting, token: str, typed: dict[str, str], refusal: Refusal | None = None
) -> Response:
    with visit.read() as session:
        link = links.find_link(session, token, visit.now)
        owner = session.get(Person, link.person_id) if link.person_id else None
    return visit.form("accounts/link.html", typed, refusal, link=link, owner=owner)


@router.post("/link/{token}")
@allow(ANYONE)
@hashing
def use_link(visit: Visiting, token: str, typed: Fields) -> Response:
    try:
        hashed = hash_password(typed.get("password", ""))
        with visit.write() as session:
            link = links.use_link(session, token, visit.now)
            if link.person_id:
                person = session.get_one(Person, link.person_id)
                people.set_password(session, person, hashed)
            else:
                person = people.create_person(
                    session, details_in(typed), role=link.role, password_hash=hashed, now=visit.now
                )
                audit.record(session, person, "accept", person, detail=link.role, now=visit.now)
            return with_recovery_code(visit, person, let_in(visit, session, person))
    except Refusal as refusal:
        return _link_page(visit, token, typed, refusal)
