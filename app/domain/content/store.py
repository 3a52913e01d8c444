"""Courses in the database: reading what is published, and adding revisions."""

import uuid
from collections.abc import Mapping
from datetime import datetime
from typing import Any, NamedTuple

from sqlalchemy import Select, select
from sqlalchemy.orm import Session, undefer

from app.domain.content.course import Course
from app.domain.content.items import KINDS, Address
from app.domain.content.models import CourseRow, Item, Revision
from app.domain.content.structure import Items, holders, listed, taught
from app.domain.content.translations import Stale
from app.domain.content.upgrade import upgraded
from app.refusal import NotFound


class _Loaded(NamedTuple):
    edition: str
    whole: Course
    taught: Course


_EDITIONS = select(CourseRow.id, CourseRow.edition).order_by(CourseRow.id)
_loaded: dict[int, _Loaded] = {}


def all_courses(session: Session) -> list[Course]:
    """As students get them, the bundled one first. One small query unless something has changed."""
    return [_load(session, *row).taught for row in session.execute(_EDITIONS).all()]


def whole_course(session: Session, key: str, *, lock: bool = False) -> Course:
    """With its hidden and empty lessons. Take the lock before publishing to it."""
    query = _EDITIONS.where(CourseRow.key == key)
    row = session.execute(query.with_for_update(key_share=True) if lock else query).one_or_none()
    if row is None:
        raise NotFound
    return _load(session, *row).whole


def _load(session: Session, course_id: int, edition: str) -> _Loaded:
    loaded = _loaded.get(course_id)
    if loaded is None or loaded.edition != edition:
        rows = {(i.kind, i.key): r for i, r in session.execute(published(course_id))}
        items = listed({a: parsed(a, revision.data) for a, revision in rows.items()})
        whole = Course(items, course_id, {address: rows[address].id for address in items})
        loaded = _loaded[course_id] = _Loaded(edition, whole, taught(whole))
    return loaded


def parsed(address: Address, data: Mapping[str, Any]) -> Any:
    return KINDS[address[0]].validate_python(data)


def published(course_id: int) -> Select[Item, Revision]:
    """Each item with its latest revision, the retired ones too."""
    current = (Revision.item_id == Item.id) & (Revision.number == Item.number)
    return select(Item, Revision).join(Revision, current).where(Item.course_id == course_id)


def stored_item(session: Session, course: Course, address: Address) -> tuple[Item, Revision] | None:
    query = published(course.id).where(Item.kind == address[0], Item.key == address[1])
    row = session.execute(query).one_or_none()
    return (row[0], row[1]) if row else None


def item_as_shown(session: Session, course: Course, address: Address, revision_id: int) -> Any:
    """An item as one revision had it, whatever has been published since."""
    if address in course.items and course.revisions.get(address) == revision_id:
        return course.items[address]
    return parsed(address, session.get_one(Revision, revision_id).data)


def add_course(session: Session, key: str) -> CourseRow:
    """Publish its outline in the same transaction."""
    session.add(row := CourseRow(key=key, edition=""))
    session.flush()
    return row


def load_bundled(session: Session, course: Course, now: datetime) -> None:
    """Bring the database up to the program's files, leaving alone what was edited on the site."""
    query = select(CourseRow).where(CourseRow.key == course.key).with_for_update(key_share=True)
    row = session.scalar(query) or add_course(session, course.key)
    found = session.execute(published(row.id).options(undefer(Item.shipped))).all()
    rows = {(item.kind, item.key): item for item, _ in found}
    files = {address: item.model_dump(mode="json") for address, item in course.items.items()}
    if all(a in rows and rows[a].shipped == data for a, data in files.items()):
        return
    stored = {(i.kind, i.key): parsed((i.kind, i.key), revision.data) for i, revision in found}
    shipped = {a: parsed(a, item.shipped) for a, item in rows.items() if item.shipped}
    new = {a: Item(course_id=row.id, kind=a[0], key=a[1], number=0) for a in files if a not in rows}
    holder = holders(course.items)
    for address, item in (rows := rows | new).items():
        if address in files:
            item.shipped, item.lesson = files[address], _lesson(holder.get(address))
    session.add_all(new.values())
    session.flush()
    marks = {(item.kind, item.key): revision.stale for item, revision in found}
    for address, content in upgraded(stored, shipped, course.items).items():
        if content != stored.get(address):
            _revise(
                session, rows[address], content, marks.get(address, {}), None, now, bundled=True
            )
    row.edition = uuid.uuid4().hex


def publish(
    session: Session,
    course: Course,
    changes: Items,
    *,
    author_id: int | None,
    now: datetime,
    stale: Mapping[Address, Stale] | None = None,
) -> None:
    """Add a revision of each item that differs. The caller holds the lock, and has checked them."""
    holder = holders({**course.items, **changes})
    for address, content in changes.items():
        item, revision = stored_item(session, course, address) or (None, None)
        if item is None:
            item = Item(course_id=course.id, kind=address[0], key=address[1], number=0)
            session.add(item)
            session.flush()
        if address in holder:
            item.lesson = _lesson(holder[address])
        before = (parsed(address, revision.data), revision.stale) if revision else (None, {})
        marks = (stale or {}).get(address, before[1])
        if (content, marks) != before:
            _revise(session, item, content, marks, author_id, now)
            session.get_one(CourseRow, course.id).edition = uuid.uuid4().hex


def _lesson(holder: Address | None) -> str | None:
    return holder[1] if holder and holder[0] == "lesson" else None


def _revise(
    session: Session,
    item: Item,
    content: Any,
    stale: Stale,
    author_id: int | None,
    now: datetime,
    *,
    bundled: bool = False,
) -> None:
    item.number += 1
    session.add(
        Revision(
            item_id=item.id,
            number=item.number,
            data=content.model_dump(mode="json"),
            bundled=bundled,
            stale=dict(stale),
            author_id=author_id,
            created_at=now,
        )
    )
