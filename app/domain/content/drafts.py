"""Each author's unpublished work, and its relation to what is published."""

from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any

from sqlalchemy import Select, select
from sqlalchemy.orm import Session

from app.accounts.models import Person
from app.domain.content.course import Course
from app.domain.content.editing_models import Draft
from app.domain.content.items import Address
from app.domain.content.models import Revision
from app.domain.content.store import parsed, stored_item
from app.domain.content.structure import LISTS, own_fields
from app.domain.content.translations import stale_after
from app.domain.content.upgrade import is_reordered, merged
from app.refusal import NotFound


@dataclass(frozen=True)
class Copy:
    """An item in an author's hands. Its data has the item's shape, and may hold anything typed."""

    address: Address
    lesson: str | None
    based_on: int | None  # the revision that it started from; None for a new item
    data: dict[str, Any]


def data_of(address: Address, revision: Revision) -> dict[str, Any]:
    """With the fields that the format has gained since."""
    data: dict[str, Any] = parsed(address, revision.data).model_dump(mode="json")
    return data


def _drafts(course: Course, address: Address) -> Select[Draft]:
    kind, key = address
    return select(Draft).where(Draft.course_id == course.id, Draft.kind == kind, Draft.key == key)


def draft_of(session: Session, course: Course, address: Address, author_id: int) -> Draft | None:
    return session.scalar(_drafts(course, address).where(Draft.author_id == author_id))


def drafts_of(session: Session, course: Course, author_id: int) -> dict[Address, Draft]:
    query = select(Draft).where(Draft.course_id == course.id, Draft.author_id == author_id)
    return {draft.address: draft for draft in session.scalars(query.order_by(Draft.id))}


def other_authors(session: Session, course: Course, address: Address, author_id: int) -> list[str]:
    """Who else has a draft of it."""
    others = _drafts(course, address).where(Draft.author_id != author_id)
    query = select(Person).where(Person.id.in_(others.with_only_columns(Draft.author_id)))
    return [person.name for person in session.scalars(query)]


def open_copy(session: Session, course: Course, address: Address, author_id: int) -> Copy:
    """The author's draft, or else what is published."""
    if draft := draft_of(session, course, address, author_id):
        return caught_up(session, course, Copy(address, draft.lesson, draft.based_on, draft.data))
    if not (stored := stored_item(session, course, address)):
        raise NotFound
    return Copy(address, stored[0].lesson, stored[1].id, data_of(address, stored[1]))


def save_copy(session: Session, course: Course, copy: Copy, author_id: int, now: datetime) -> None:
    """A copy that says what is published leaves no draft."""
    stored = stored_item(session, course, copy.address)
    if stored and data_of(copy.address, stored[1]) == copy.data:
        discard(session, course, copy.address, author_id)
        return
    kind, key = copy.address
    draft = draft_of(session, course, copy.address, author_id)
    draft = draft or Draft(course_id=course.id, kind=kind, key=key, author_id=author_id)
    draft.lesson, draft.based_on = copy.lesson, copy.based_on
    draft.data, draft.saved_at = copy.data, now
    session.add(draft)


def discard(session: Session, course: Course, address: Address, author_id: int) -> None:
    if draft := draft_of(session, course, address, author_id):
        session.delete(draft)


def caught_up(session: Session, course: Course, copy: Copy) -> Copy:
    """Listing just what is listed now. It stays behind only if it would undo someone's change."""
    if not (stored := stored_item(session, course, copy.address)):
        return copy
    kind, latest = copy.address[0], data_of(copy.address, stored[1])
    base = base_of(session, copy)
    clash = own_fields(kind, base) != own_fields(kind, latest)
    lists = {}
    for name in LISTS.get(kind, ()):
        ours, before, theirs = copy.data[name], base.get(name, []), latest[name]
        lists[name] = theirs
        if is_reordered(ours, before):
            clash |= is_reordered(theirs, before)
            common = [key for key in ours if key in theirs]
            lists[name] = merged(common, [key for key in theirs if key in ours], theirs)
    return replace(copy, data=copy.data | lists, based_on=copy.based_on if clash else stored[1].id)


def base_of(session: Session, copy: Copy) -> dict[str, Any]:
    return data_of(copy.address, session.get_one(Revision, copy.based_on)) if copy.based_on else {}


def rival_of(session: Session, course: Course, copy: Copy) -> Revision | None:
    """What someone has published since a caught-up copy was started."""
    stored = stored_item(session, course, copy.address)
    return stored[1] if stored and stored[1].id != copy.based_on else None


def stale_in(session: Session, copy: Copy) -> dict[str, str]:
    if not copy.based_on:
        return {}
    revision = session.get_one(Revision, copy.based_on)
    return stale_after(revision.data, revision.stale, copy.data)
