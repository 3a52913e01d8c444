"""The three ways to take a place: its one-time link, an invitation, or the class's code."""

from collections.abc import Collection
from contextlib import suppress
from datetime import datetime, timedelta

from sqlalchemy import delete, select, update
from sqlalchemy.orm import Session

from app.accounts.classes import enrol
from app.accounts.groups import regroup
from app.accounts.models import Class, Person
from app.accounts.people import sort_key
from app.accounts.roster.importing import Index, named, person_keys, place_keys
from app.accounts.roster.models import Place
from app.accounts.secrets import digest, new_code, tidy_code
from app.refusal import NotFound, Refusal

LINK_LIFETIME = timedelta(days=30)

_OPEN = (
    select(Place, Class).join(Class).where(Place.person_id.is_(None), Class.archived_at.is_(None))
)


def places_of(session: Session, class_: Class) -> list[Place]:
    return sorted(session.scalars(select(Place).filter_by(class_id=class_.id)), key=sort_key)


def remove_places(session: Session, class_: Class, ids: Collection[int]) -> None:
    session.execute(delete(Place).where(Place.class_id == class_.id, Place.id.in_(ids)))


def free_places(session: Session, class_: Class, people: Collection[int]) -> None:
    """For when the wrong person has taken a place. They stay in the class."""
    theirs = update(Place).where(Place.class_id == class_.id, Place.person_id.in_(people))
    session.execute(theirs.values(person_id=None))


def has_link(place: Place, now: datetime) -> bool:
    return bool(place.link_digest and place.link_expires_at and place.link_expires_at > now)


def issue_links(
    session: Session, class_: Class, chosen: Collection[int], now: datetime
) -> list[tuple[Place, str]]:
    """Codes for the places chosen or, with none chosen, for those with no way in yet."""
    issued = []
    for place in places_of(session, class_):
        is_due = place.id in chosen if chosen else not (place.invited_id or has_link(place, now))
        if is_due and place.person_id is None:
            code = new_code(3)  # 59 bits, and short enough to type from paper
            place.link_digest, place.link_expires_at = digest(code), now + LINK_LIFETIME
            issued.append((place, code))
    return issued


def linked_place(session: Session, code: str, now: datetime) -> tuple[Place, Class]:
    """Looking does not use the link up."""
    query = _OPEN.where(Place.link_digest == digest(tidy_code(code)), Place.link_expires_at > now)
    found = session.execute(query.with_for_update(of=Place)).one_or_none()
    if found is None:
        raise Refusal("This link has been used or has expired. Ask for a new one.")
    return found[0], found[1]


def take_place(session: Session, place: Place, person: Person, now: datetime) -> None:
    if person.is_staff:
        raise Refusal("That is a staff account, which cannot be a student.")
    if _has_place(session, place.class_id, person):
        raise Refusal("You are already on this class's list. The link is someone else's.")
    class_ = session.get_one(Class, place.class_id)
    enrol(session, class_, person, now)
    place.person_id, place.invited_id, place.link_digest = person.id, None, None
    regroup(session, class_, {person.id: ([], place.groups)})


def admit(session: Session, class_: Class, person: Person, now: datetime) -> None:
    """Enrol someone who came without a link, and give them the open place that is theirs."""
    enrol(session, class_, person, now)
    if person.is_staff or _has_place(session, class_.id, person):
        return
    free = list(session.scalars(select(Place).filter_by(class_id=class_.id, person_id=None)))
    index = Index((place, place_keys(place) or named(place)) for place in free)
    with suppress(Refusal):  # with two that fit, the instructor hands over the right one's link
        if place := index.find(person_keys(person) + named(person)):
            take_place(session, place, person, now)


def invitations(session: Session, person: Person) -> list[tuple[Place, Class]]:
    query = _OPEN.where(Place.invited_id == person.id, ~Place.declined).order_by(Place.id)
    return [(place, class_) for place, class_ in session.execute(query)]


def answer_invitation(
    session: Session, person: Person, place_id: int, *, accept: bool, now: datetime
) -> None:
    place = session.get(Place, place_id)
    if place and place.person_id == person.id:
        return  # a second click
    if place is None or place not in dict(invitations(session, person)):
        raise NotFound
    if accept:
        take_place(session, place, person, now)
    else:
        place.declined = True


def _has_place(session: Session, class_id: int, person: Person) -> bool:
    query = select(Place.id).filter_by(class_id=class_id, person_id=person.id)
    return session.scalar(query) is not None
