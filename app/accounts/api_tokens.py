"""Personal tokens for the JSON API."""

from datetime import datetime, timedelta

from sqlalchemy import delete, select, update
from sqlalchemy.orm import Session

from app.accounts.models import ApiToken, Person
from app.accounts.people import tidy
from app.accounts.secrets import digest, new_token
from app.db import Database
from app.refusal import Refusal

MOST_TOKENS = 10
PREFIX = "dendrita_"  # lets a person, or a scanner of secrets, recognise one in a notebook
USE_NOTED_EVERY = timedelta(hours=1)


def tokens_of(session: Session, person: Person) -> list[ApiToken]:
    query = select(ApiToken).where(ApiToken.person_id == person.id).order_by(ApiToken.id)
    return list(session.scalars(query))


def create_token(session: Session, person: Person, name: str, now: datetime) -> str:
    if not (name := tidy(name)):
        raise Refusal("Give the token a name, so that you can tell it from the others.")
    if len(tokens_of(session, person)) >= MOST_TOKENS:
        raise Refusal("You can have %(most)s tokens. Revoke one first.", most=MOST_TOKENS)
    token = PREFIX + new_token()
    session.add(ApiToken(digest=digest(token), person_id=person.id, name=name, created_at=now))
    return token


def revoke_token(session: Session, person: Person, token_id: int) -> None:
    mine = (ApiToken.id == token_id) & (ApiToken.person_id == person.id)
    session.execute(delete(ApiToken).where(mine))


def bearer(database: Database, token: str, now: datetime) -> Person | None:
    """Whose token it is."""
    this = ApiToken.digest == digest(token)
    query = select(Person, ApiToken.used_at).join(ApiToken).where(this, ~Person.disabled)
    with database.read() as session:
        found = session.execute(query).first()
    if found is None:
        return None
    person, used_at = found
    if used_at is None or now - used_at > USE_NOTED_EVERY:
        with database.write() as session:
            session.execute(update(ApiToken).where(this).values(used_at=now))
    return person
