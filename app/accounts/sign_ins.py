"""Server-side sessions."""

from datetime import datetime, timedelta

from sqlalchemy import bindparam, delete, func, select
from sqlalchemy.orm import Session

from app.accounts.models import Person, SignIn
from app.accounts.secrets import digest, new_token

LIFETIME = timedelta(days=30)

_WHO = (
    select(Person)
    .join(SignIn)
    .where(SignIn.digest == bindparam("digest"), SignIn.expires_at > bindparam("now"))
    .where(~Person.disabled)
)


def sign_in(session: Session, person: Person, now: datetime) -> str:
    """The token for the browser's cookie."""
    session.execute(delete(SignIn).where(SignIn.person_id == person.id, SignIn.expires_at <= now))
    token = new_token()
    session.add(SignIn(digest=digest(token), person_id=person.id, expires_at=now + LIFETIME))
    return token


def signed_in(session: Session, token: str, now: datetime) -> Person | None:
    return session.scalar(_WHO, {"digest": digest(token), "now": now})


def sign_out(session: Session, token: str) -> None:
    session.execute(delete(SignIn).where(SignIn.digest == digest(token)))


def sign_out_others(session: Session, person: Person, token: str) -> None:
    session.execute(
        delete(SignIn).where(SignIn.person_id == person.id, SignIn.digest != digest(token))
    )


def count_sign_ins(session: Session, person: Person, now: datetime) -> int:
    query = select(func.count()).where(SignIn.person_id == person.id, SignIn.expires_at > now)
    return session.execute(query).scalar_one()
