"""What an admin does to an account. The site always keeps an admin who can sign in."""

from datetime import datetime

from sqlalchemy import delete, select
from sqlalchemy.orm import Session

from app.accounts import audit
from app.accounts.models import Link, Person, Role, SignIn
from app.accounts.people import tidy
from app.refusal import NotFound, Refusal


def person_with_id(session: Session, person_id: int) -> Person:
    person = session.get(Person, person_id)
    if person is None:
        raise NotFound
    return person


def _take_powers(session: Session, person: Person) -> None:
    """Their sessions end, and so does every link that they may have kept for themselves."""
    admins = select(Person.id).where(Person.role == "admin", ~Person.disabled).order_by(Person.id)
    # Locked, or two admins could each remove the other at once.
    if session.scalars(admins.with_for_update(key_share=True)).all() == [person.id]:
        raise Refusal("This is the only admin. Make someone else an admin first.")
    session.execute(delete(SignIn).where(SignIn.person_id == person.id))
    theirs = (Link.issuer_id == person.id) | (Link.person_id == person.id)
    session.execute(delete(Link).where(theirs))


def set_role(
    session: Session, admin: Person | None, person: Person, role: Role, now: datetime
) -> None:
    if role != person.role:
        _take_powers(session, person)
        person.role = role
        audit.record(session, admin, "role", person, detail=role, now=now)


def set_disabled(
    session: Session, admin: Person | None, person: Person, disabled: bool, now: datetime
) -> None:
    if disabled != person.disabled:
        if disabled:
            _take_powers(session, person)
        person.disabled = disabled
        audit.record(session, admin, "disable" if disabled else "enable", person, now=now)


def erase(session: Session, admin: Person, person: Person, typed_name: str, now: datetime) -> None:
    """The only deletion of students' work. The foreign keys take all that was theirs."""
    if tidy(typed_name).casefold() != person.name.casefold():
        raise Refusal("Type the person's name exactly, to show that you mean this account.")
    _take_powers(session, person)
    audit.record(session, admin, "erase", detail=person.role, now=now)
    session.flush()
    session.delete(person)
