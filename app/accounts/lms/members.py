"""Turning a platform's courses and people into classes and accounts."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import delete, select, update
from sqlalchemy.orm import Session

from app.accounts.classes import create_class, enrol, set_joining
from app.accounts.lms.models import Context, Identity, Platform
from app.accounts.models import Class, Enrolment, Person
from app.accounts.people import EMAIL, MAX_NAME, find_person, tidy, tidy_login
from app.refusal import Refusal


@dataclass(frozen=True)
class Member:
    subject: str
    teaches: bool
    first_name: str
    last_name: str
    email: str


def take_turn(session: Session, platform: Platform) -> None:
    """So that two first launches at once make one class, and one account."""
    row = select(Platform.id).filter_by(id=platform.id)
    session.execute(row.with_for_update(key_share=True))


def find_context(session: Session, platform: Platform, deployment: str, key: str) -> Context | None:
    where = {"platform_id": platform.id, "deployment": deployment, "key": key}
    return session.scalar(select(Context).filter_by(**where))


def new_context(
    session: Session,
    platform: Platform,
    deployment: str,
    key: str,
    *,
    title: str,
    course_id: int,
    now: datetime,
) -> Context:
    name = _fitted(title) or platform.name
    class_ = create_class(session, name=name, course_id=course_id, instructor=None, now=now)
    set_joining(class_, is_open=False)
    context = Context(class_id=class_.id, platform_id=platform.id, deployment=deployment, key=key)
    session.add(context)
    session.flush()
    return context


def accounts_of(session: Session, platform: Platform, member: Member) -> dict[bool, Person]:
    """By whether they teach. It refuses someone whom a platform may not sign in."""
    query = select(Identity.teaches, Person).join(Person)
    query = query.where(Identity.issuer == platform.issuer, Identity.subject == member.subject)
    accounts = {row[0]: row[1] for row in session.execute(query)}
    if any(person.disabled for person in accounts.values()):
        raise Refusal("Your account here is disabled. Ask the site's admin.")
    person = accounts.get(member.teaches)
    if person and person.role != ("instructor" if member.teaches else "student"):
        raise Refusal(
            "An admin has changed your account's role, so a platform cannot sign you in to it."
        )
    return accounts


def admit(
    session: Session, platform: Platform, class_: Class, member: Member, now: datetime
) -> Person:
    """The platform has the last word on who is in its course, and in which role."""
    accounts = accounts_of(session, platform, member)
    person = accounts.get(member.teaches)
    enrolment = session.get(Enrolment, (class_.id, person.id)) if person else None
    if class_.archived_at and not member.teaches and (not enrolment or enrolment.dropped_at):
        raise Refusal("This class is archived, and takes no new students.")
    person = person or _new_account(session, platform, member, now)
    if first_name := _fitted(member.first_name):
        person.first_name, person.last_name = first_name, _fitted(member.last_name)
    if enrolment:
        enrolment.dropped_at = None
    elif member.teaches:
        session.add(Enrolment(class_id=class_.id, person_id=person.id, teaches=True, joined_at=now))
    else:
        enrol(session, class_, person, now)
    if other := accounts.get(not member.teaches):
        _remove(session, class_, [other.id], now)
    return person


def _new_account(session: Session, platform: Platform, member: Member, now: datetime) -> Person:
    """It has no password. An email that another account has is left out."""
    email = tidy_login(_fitted(member.email))
    person = Person(
        role="instructor" if member.teaches else "student",
        first_name=_fitted(member.subject),  # for a platform that withholds names
        last_name="",
        email=email if EMAIL.fullmatch(email) and not find_person(session, email) else None,
        created_at=now,
    )
    session.add(person)
    session.flush()
    known_as = {"issuer": platform.issuer, "subject": member.subject, "teaches": member.teaches}
    session.add(Identity(**known_as, person_id=person.id))
    return person


def remove_all_but(
    session: Session,
    platform: Platform,
    class_: Class,
    subjects: Collection[str],
    *,
    listed_at: datetime,
) -> None:
    """Only those who came from the platform, and before it made its list."""
    query = select(Identity).filter_by(issuer=platform.issuer)
    query = query.join(Enrolment, Enrolment.person_id == Identity.person_id)
    here = session.scalars(
        query.where(Enrolment.class_id == class_.id, Enrolment.joined_at < listed_at)
    )
    _remove(session, class_, [i.person_id for i in here if i.subject not in subjects], listed_at)


def _remove(session: Session, class_: Class, people: list[int], now: datetime) -> None:
    theirs = (Enrolment.class_id == class_.id) & Enrolment.person_id.in_(people)
    session.execute(delete(Enrolment).where(theirs, Enrolment.teaches))
    enrolled = update(Enrolment).where(theirs, Enrolment.dropped_at.is_(None))
    session.execute(enrolled.values(dropped_at=now))


def _fitted(text: str) -> str:
    return tidy(text[:MAX_NAME])
