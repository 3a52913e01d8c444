"""Slows password guessing without ever shutting out a whole address, which may be a classroom."""

from datetime import datetime, timedelta

from sqlalchemy import delete, func, select
from sqlalchemy.orm import Session

from app.accounts.models import FailedSignIn, Person
from app.accounts.people import tidy_login
from app.accounts.secrets import digest
from app.refusal import Refusal

MINUTES = 10
FROM_ONE_ADDRESS = 8  # failures of one login
FROM_ANYWHERE = 40
# An address that fails this often is trying many logins, and gets fewer tries at each.
NOISY_ADDRESS = 300
FROM_A_NOISY_ADDRESS = 3


def count_attempt(session: Session, login: str, address: str, now: datetime) -> None:
    """Count a failure before the password is checked, so that parallel guesses count too."""
    session.execute(delete(FailedSignIn).where(FailedSignIn.at <= now - timedelta(minutes=MINUTES)))
    login_digest = digest(tidy_login(login))
    same_login = FailedSignIn.login_digest == login_digest
    same_address = FailedSignIn.address == address
    here, anywhere, by_address = session.execute(
        select(
            func.count().filter(same_login & same_address),
            func.count().filter(same_login),
            func.count().filter(same_address),
        ).where(same_login | same_address)
    ).one()
    allowed = FROM_A_NOISY_ADDRESS if by_address >= NOISY_ADDRESS else FROM_ONE_ADDRESS
    if here >= allowed or anywhere >= FROM_ANYWHERE:
        raise Refusal(
            "Too many tries for this account. Wait %(minutes)s minutes, or use your recovery code.",
            minutes=MINUTES,
        )
    session.add(FailedSignIn(login_digest=login_digest, address=address, at=now))


def forgive(session: Session, person: Person) -> None:
    digests = [digest(login) for login in (person.email, person.student_number) if login]
    session.execute(delete(FailedSignIn).where(FailedSignIn.login_digest.in_(digests)))
