"""One-time links: the first admin's, staff invitations and password resets."""

from datetime import datetime, timedelta

from sqlalchemy import delete, select
from sqlalchemy.orm import Session

from app.accounts import audit
from app.accounts.classes import may_reset, teaches_student
from app.accounts.lms.models import Identity
from app.accounts.models import Link, Person, Purpose, Role
from app.accounts.people import has_admin
from app.accounts.secrets import digest, new_token
from app.refusal import NotFound, Refusal

LIFETIME = timedelta(days=7)


def setup_link(session: Session, now: datetime) -> str | None:
    """A token that creates the admin, as long as the site has none."""
    return None if has_admin(session) else _issue(session, "setup", "admin", None, None, now)


def invitation(session: Session, role: Role, now: datetime, issuer: Person | None = None) -> str:
    audit.record(session, issuer, "invite", detail=role, now=now)
    return _issue(session, "invite", role, None, issuer, now)


def reset_link(session: Session, *, issuer: Person | None, person: Person, now: datetime) -> str:
    """Without an issuer, it comes from the command line."""
    if issuer and issuer.role != "admin" and not teaches_student(session, issuer, person):
        raise NotFound
    if issuer and issuer.role != "admin" and not may_reset(session, issuer, person):
        raise Refusal(
            "This student is also in another instructor's class, or yours is archived. They can "
            "use their recovery code, or ask an admin for a link."
        )
    # A password would outlast this class, and open the account in their later ones.
    from_platform = session.scalar(select(Identity).filter_by(person_id=person.id))
    if issuer and issuer.role != "admin" and from_platform:
        raise Refusal("This student signs in through the learning platform, and needs no password.")
    session.execute(delete(Link).where(Link.person_id == person.id))
    audit.record(session, issuer, "reset", person, now=now)
    return _issue(session, "reset", person.role, person.id, issuer, now)


def _issue(
    session: Session,
    purpose: Purpose,
    role: Role,
    person_id: int | None,
    issuer: Person | None,
    now: datetime,
) -> str:
    token = new_token()
    link = Link(digest=digest(token), purpose=purpose, role=role, person_id=person_id)
    link.issuer_id, link.expires_at = issuer.id if issuer else None, now + LIFETIME
    session.add(link)
    return token


def find_link(session: Session, token: str, now: datetime) -> Link:
    """Looking does not use a link up: chat apps open links to preview them."""
    link = session.scalar(select(Link).where(Link.digest == digest(token), Link.expires_at > now))
    # A link for a student must not open the account once it has become a staff account.
    if link is None or (
        link.person_id and session.get_one(Person, link.person_id).role != link.role
    ):
        raise _spent()
    return link


def use_link(session: Session, token: str, now: datetime) -> Link:
    link = find_link(session, token, now)
    spent = Link.purpose == "setup" if link.purpose == "setup" else Link.digest == link.digest
    if link.digest not in session.scalars(delete(Link).where(spent).returning(Link.digest)).all():
        raise _spent()  # another request got there first
    return link


def _spent() -> Refusal:
    return Refusal("This link has been used or has expired. Ask for a new one.")
