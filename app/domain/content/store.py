"""Courses in the database: reading what is published, and adding revisions."""

import uuid
from datetime import datetime
from typing import Any

from pydantic import BaseModel
from sqlalchemy import Select, select
from sqlalchemy.orm import Session

from app.domain.content.course import Course
from app.domain.content.items import KINDS, Address
from app.domain.content.models import CourseRow, Item, Revision
from app.refusal import Refusal

_EDITIONS = select(CourseRow.id, CourseRow.edition).order_by(CourseRow.id)
_loaded: dict[int, tuple[str, Course]] = {}


def all_courses(session: Session) -> list[Course]:
    """The oldest first, which is the bundled one. One small query unless something has changed."""
    return [_course(session, key, edition) for key, edition in session.execute(_EDITIONS).all()]


def _course(session: Session, course_id: int, edition: str) -> Course:
    loaded_edition, course = _loaded.get(course_id, (None, None))
    if course is None or loaded_edition != edition:
        rows = session.execute(_published(course_id).where(~Item.retired)).all()
        course = Course(
            items={(i.kind, i.key): KINDS[i.kind].validate_python(r.data) for i, r in rows},
            id=course_id,
            revisions={(item.kind, item.key): revision.id for item, revision in rows},
        )
        _loaded[course_id] = edition, course
    return course


def _published(course_id: int) -> Select[Item, Revision]:
    current = (Revision.item_id == Item.id) & (Revision.number == Item.number)
    return select(Item, Revision).join(Revision, current).where(Item.course_id == course_id)


def item_as_shown(session: Session, course: Course, address: Address, revision_id: int) -> Any:
    """An item as one revision had it, whatever has been published since."""
    if course.revisions.get(address) == revision_id:
        return course.items[address]
    return KINDS[address[0]].validate_python(session.get_one(Revision, revision_id).data)


def load_bundled(session: Session, course: Course, now: datetime) -> None:
    """Bring the database up to the program's files, leaving alone what was edited on the site."""
    row = session.scalar(select(CourseRow).where(CourseRow.key == course.key))
    if row is None:
        session.add(row := CourseRow(key=course.key, edition=""))
        session.flush()
    stored = {(i.kind, i.key): (i, r) for i, r in session.execute(_published(row.id))}
    new = {a: Item(course_id=row.id, kind=a[0], key=a[1], number=0) for a in course.items}
    session.add_all(item for address, item in new.items() if address not in stored)
    session.flush()
    for address, content in course.items.items():
        item, revision = stored.pop(address, (new[address], None))
        item.retired = False
        data = content.model_dump(mode="json")
        if revision is None or (revision.bundled and revision.data != data):
            _revise(session, item, data, author_id=None, now=now)
    for item, revision in stored.values():
        item.retired = item.retired or revision.bundled
    if session.new or any(session.is_modified(changed) for changed in session.dirty):
        row.edition = uuid.uuid4().hex


def publish(
    session: Session,
    course: Course,
    address: Address,
    content: BaseModel,
    *,
    based_on: int,
    author_id: int,
    now: datetime,
) -> None:
    """`based_on` is the revision that the author started from."""
    row = session.get_one(CourseRow, course.id, with_for_update={"key_share": True})
    this_item = _published(course.id).where(Item.kind == address[0], Item.key == address[1])
    item, revision = session.execute(this_item).one()
    data = content.model_dump(mode="json")
    if revision.data == data:
        return
    if revision.id != based_on:
        raise Refusal(
            "Someone published another version while you were editing. Yours is still below: "
            "compare it with the lesson, and publish again to replace theirs."
        )
    _revise(session, item, data, author_id=author_id, now=now)
    row.edition = uuid.uuid4().hex


def _revise(
    session: Session, item: Item, data: dict[str, Any], *, author_id: int | None, now: datetime
) -> None:
    item.number += 1
    session.add(
        Revision(
            item_id=item.id,
            number=item.number,
            data=data,
            bundled=author_id is None,
            author_id=author_id,
            created_at=now,
        )
    )
