"""A person's own account."""

from dataclasses import fields

from fastapi import APIRouter, Response
from pydantic_core import to_json

from app.accounts import people, sign_ins, throttle
from app.accounts.classes import classes_attended
from app.accounts.models import Person
from app.accounts.secrets import hash_password, password_matches
from app.interface.access import SIGNED_IN, Fields, Visiting, allow
from app.interface.downloads import attachment
from app.interface.passwords import count_attempt, details_in, hashing, let_in, with_recovery_code
from app.operations.personal_data import personal_data
from app.refusal import Refusal

router = APIRouter(prefix="/account")


@router.get("")
@allow(SIGNED_IN)
def account_page(visit: Visiting, saved: bool = False) -> Response:
    return _account_page(visit, {}, saved=saved)


def _account_page(
    visit: Visiting, typed: dict[str, str], refusal: Refusal | None = None, *, saved: bool = False
) -> Response:
    current = {field.name: getattr(visit.me, field.name) or "" for field in fields(people.Details)}
    with visit.read() as session:
        devices = sign_ins.count_sign_ins(session, visit.me, visit.now)
        classes = classes_attended(session, visit.me)
    return visit.form(
        "accounts/account.html",
        current | typed,
        refusal,
        devices=devices,
        classes=classes,
        saved=saved,
    )


@router.post("")
@allow(SIGNED_IN)
@hashing
def change_account(visit: Visiting, typed: Fields) -> Response:
    """Every change asks for the password, since a session may have been left open in a lab."""
    try:
        count_attempt(visit, visit.me.email or visit.me.student_number or "")
        if not password_matches(visit.me.password_hash, typed.get("current", "")):
            raise Refusal("That is not your current password.")
        with visit.write() as session:
            throttle.forgive(session, visit.me)
        hashed = hash_password(typed["password"]) if typed.get("password") else None
        with visit.write() as session:
            person = session.get_one(Person, visit.me.id)
            people.set_details(session, person, details_in(typed))
            response = visit.redirect("/account?saved=1")
            if hashed:
                people.set_password(session, person, hashed)
                response = let_in(visit, session, person, to="/account?saved=1")
            return with_recovery_code(visit, person, response) if "recovery" in typed else response
    except Refusal as refusal:
        return _account_page(visit, typed, refusal)


@router.get("/data")
@allow(SIGNED_IN)
def download_my_data(visit: Visiting) -> Response:
    with visit.read() as session:
        body = to_json(personal_data(session, visit.me.id), indent=1)
    return Response(body, 200, attachment("dendrita-my-data.json"), "application/json")


@router.post("/sign-out-others")
@allow(SIGNED_IN)
def sign_out_others(visit: Visiting) -> Response:
    with visit.write() as session:
        sign_ins.sign_out_others(session, visit.me, visit.token)
    return visit.redirect("/account?saved=1")
