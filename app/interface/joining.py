"""Entering a class, with the account that is signed in or with a new one."""

from collections.abc import Callable

from fastapi import Response
from sqlalchemy.orm import Session

from app.accounts.models import Person
from app.accounts.people import create_person
from app.accounts.secrets import hash_password
from app.interface.passwords import details_in, let_in, with_recovery_code
from app.interface.visit import Visit


def join_class(
    visit: Visit, typed: dict[str, str], enter: Callable[[Session, Person], None]
) -> Response:
    """If `enter` refuses, no account is made."""
    hashed = None if visit.person else hash_password(typed.get("password", ""))
    with visit.write() as session:
        person = visit.person or create_person(
            session, details_in(typed), role="student", password_hash=hashed, now=visit.now
        )
        enter(session, person)
        if visit.person:
            return visit.redirect("/learn")
        return with_recovery_code(visit, person, let_in(visit, session, person))
