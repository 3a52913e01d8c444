"""Signing in and out, and getting back in with a recovery code."""

from fastapi import APIRouter, Response

from app.accounts import people, sign_ins
from app.accounts.models import Person, Role
from app.accounts.secrets import hash_password, password_matches
from app.interface.access import ANYONE, Fields, Visiting, allow
from app.interface.passwords import count_attempt, hashing, let_in, with_recovery_code
from app.interface.visit import TOKEN_COOKIE
from app.operations.demo import ROLES, demo_person
from app.refusal import NotFound, Refusal

router = APIRouter()


@router.get("/sign-in")
@allow(ANYONE)
def sign_in_page(visit: Visiting, next: str = "/") -> Response:
    return _sign_in_page(visit, {"next": next})


def _sign_in_page(
    visit: Visiting, typed: dict[str, str], refusal: Refusal | None = None
) -> Response:
    with visit.read() as session:
        is_set_up = people.has_admin(session)
    return visit.form(
        "accounts/sign_in.html", typed, refusal, is_set_up=is_set_up, demo_roles=ROLES
    )


@router.post("/sign-in")
@allow(ANYONE)
@hashing
def sign_in(visit: Visiting, typed: Fields) -> Response:
    login = typed.get("login", "")
    try:
        count_attempt(visit, login)
        with visit.read() as session:
            person = people.find_person(session, login)
        hashed = person.password_hash if person else None
        if not password_matches(hashed, typed.get("password", "")) or not person or person.disabled:
            raise Refusal("That email or student number and that password do not match.")
    except Refusal as refusal:
        return _sign_in_page(visit, typed, refusal)
    with visit.write() as session:
        return let_in(visit, session, person, to=typed.get("next", "/"), remember="keep" in typed)


@router.post("/demo/{role}")
@allow(ANYONE)
def enter_demo(visit: Visiting, role: Role) -> Response:
    with visit.write() as session:
        person = demo_person(session, role) if visit.site.demo else None
        if person is None:
            raise NotFound
        return let_in(visit, session, person)


@router.post("/sign-out")
@allow(ANYONE)
def sign_out(visit: Visiting) -> Response:
    with visit.write() as session:
        sign_ins.sign_out(session, visit.token)
    response = visit.redirect("/sign-in")
    response.delete_cookie(TOKEN_COOKIE)
    return response


@router.get("/recover")
@allow(ANYONE)
def recover_page(visit: Visiting) -> Response:
    return visit.form("accounts/recover.html", {})


@router.post("/recover")
@allow(ANYONE)
@hashing
def recover(visit: Visiting, typed: Fields) -> Response:
    """Not throttled: the code is too long to guess, and it is the way out of a lock-out."""
    try:
        hashed = hash_password(typed.get("password", ""))
        with visit.write() as session:
            person: Person | None = people.find_person(session, typed.get("login", ""))
            if not person or not people.recovery_code_matches(person, typed.get("code", "")):
                raise Refusal("That recovery code does not belong to that account.")
            people.set_password(session, person, hashed)
            return with_recovery_code(visit, person, let_in(visit, session, person))
    except Refusal as refusal:
        return visit.form("accounts/recover.html", typed, refusal)
