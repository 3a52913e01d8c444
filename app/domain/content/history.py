"""What an item said before, and the items that have been retired."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any

from sqlalchemy import select
from sqlalchemy.orm import Session

from app.accounts.models import Person
from app.domain.content.course import Course
from app.domain.content.drafts import Copy, data_of
from app.domain.content.items import Address
from app.domain.content.models import Item, Revision
from app.domain.content.store import parsed, published, stored_item
from app.domain.content.upgrade import is_edited
from app.refusal import NotFound

SHIPPED = 0  # stands for the program's own version, where a revision's number is expected


@dataclass(frozen=True)
class Version:
    number: int
    data: dict[str, Any]
    at: datetime | None = None
    author: str | None = None
    bundled: bool = True


def versions(session: Session, course: Course, address: Address) -> list[Version]:
    """The newest first. The program's version comes last, if the site's differs from it."""
    if not (stored := stored_item(session, course, address)):
        raise NotFound
    item, latest = stored
    query = select(Revision, Person).outerjoin(Person).where(Revision.item_id == item.id)
    found = [
        Version(
            r.number, data_of(address, r), r.created_at, getattr(person, "name", None), r.bundled
        )
        for r, person in session.execute(query.order_by(Revision.number.desc()))
    ]
    shipped = item.shipped and parsed(address, item.shipped)
    if shipped and is_edited(address, parsed(address, latest.data), shipped):
        found.append(Version(SHIPPED, shipped.model_dump(mode="json")))
    return found


def copy_of_version(session: Session, course: Course, address: Address, number: int) -> Copy:
    """Going back is publishing an old version anew, so it is checked like any other."""
    stored = stored_item(session, course, address)
    for version in versions(session, course, address):
        if stored and version.number == number:
            return Copy(address, stored[0].lesson, stored[1].id, version.data)
    raise NotFound


def retired(session: Session, course: Course, lesson: str | None) -> dict[Address, dict[str, Any]]:
    """A lesson's retired items or, with None, the retired lessons."""
    rows = session.execute(published(course.id).where(Item.lesson == lesson))
    return {(i.kind, i.key): r.data for i, r in rows if (i.kind, i.key) not in course.items}


def with_stale_texts(session: Session, course: Course) -> set[Address]:
    query = published(course.id).with_only_columns(Item.kind, Item.key, Revision.stale)
    return {(kind, key) for kind, key, stale in session.execute(query) if stale}
