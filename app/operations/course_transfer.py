"""Exporting a course, and importing one: first a plan to look at, then all of it or nothing."""

import hashlib
import re
import time
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import datetime
from pathlib import PurePosixPath
from typing import Any, NamedTuple

from sqlalchemy import select
from sqlalchemy.orm import Session

from app.db import Database
from app.domain.content import images, store
from app.domain.content.blocks import Figure
from app.domain.content.check import Checker, check_references
from app.domain.content.course import Course
from app.domain.content.faults import Fault
from app.domain.content.files import Files, course_in, faulty
from app.domain.content.items import KINDS, Address
from app.domain.content.models import CourseRow
from app.domain.content.structure import OUTLINE, SURVEY, listed
from app.domain.content.text import key_from
from app.domain.content.translations import stale_after
from app.domain.content.writing import files_of
from app.domain.datasets.stored import site_datasets
from app.operations.editing import SECONDS, SEEDS
from app.refusal import NotFound, Refusal

MOST_ITEMS = 10_000
MOST_SECONDS = 120  # of CPU, to check one import


class NewImage(NamedTuple):
    name: str
    content: bytes
    media_type: str


@dataclass(frozen=True)
class Plan:
    before: Course  # with no items, if the site does not have it yet
    after: Course
    images: dict[str, NewImage]
    faults: list[tuple[Address, Fault]]

    @property
    def new(self) -> list[Address]:
        return [address for address in self.after.items if address not in self.before.items]

    @property
    def changed(self) -> list[Address]:
        before = self.before.items
        return [a for a, item in self.after.items.items() if before.get(a, item) != item]

    @property
    def retired(self) -> list[Address]:
        return [address for address in self.before.items if address not in self.after.items]

    @property
    def is_empty(self) -> bool:
        return not (self.new or self.changed or self.retired or self.images)


def state_of(course: Course) -> str:
    """It changes with every publication to the course."""
    return hashlib.sha256(repr(sorted(course.revisions.values())).encode()).hexdigest()[:16]


def export_course(session: Session, course: Course) -> Files:
    """What is published, hidden lessons included, with every image."""
    files = files_of(course)
    for key, image in images.images_of(session, course).items():
        ending = image.media_type.removeprefix("image/").removesuffix("+xml")
        files[f"images/{key}.{ending}"] = image.content
    return files


def plan_import(database: Database, files: Files, key: str | None = None) -> Plan:
    """Into the course with that key, by default the files' own. It may be slow."""
    deadline = time.thread_time() + MOST_SECONDS
    incoming = course_in(files)
    if len(incoming.items) > MOST_ITEMS:
        raise Refusal("A course may have at most %(most)s items.", most=MOST_ITEMS)
    key = key or incoming.key
    if key != incoming.key and key != key_from(key, ""):
        raise Refusal("A course's id is lower-case words joined by hyphens, such as ohms-law.")
    with database.read() as session:
        before = _current(session, key)
        stored = images.images_of(session, before).keys()
        others = store.all_courses(session)
    found, keys = {}, {}
    for path in (PurePosixPath(name) for name in sorted(files) if name.startswith("images/")):
        name, content = re.sub("-[0-9a-f]{16}$", "", path.stem) + ".image", files[str(path)]
        keys[path.stem] = its_key = images.image_key(name, content)
        if its_key not in stored:
            check_clock(deadline)
            found[its_key] = NewImage(name, content, _media_type(str(path), content))
    if len(stored) + len(found) > images.MOST_IMAGES:
        raise Refusal("A course may have at most %(most)s images.", most=images.MOST_IMAGES)
    items = {SURVEY: before.survey} if before.survey else {}
    items |= {a: _with_images(a, item, keys) for a, item in incoming.items.items()}
    outline = incoming.outline.model_copy(update={"id": key})
    after = Course(listed({**items, OUTLINE: outline}))
    checker = Checker(after, site_datasets(database), SEEDS, {*stored, *found}, SECONDS)
    return Plan(before, after, found, list(_faults(checker, before, others, deadline)))


def _current(session: Session, key: str, *, lock: bool = False) -> Course:
    try:
        return store.whole_course(session, key, lock=lock)
    except NotFound:
        return Course({})


def _media_type(path: str, content: bytes) -> str:
    try:
        return images.media_type_of(content)
    except Refusal as refusal:
        raise faulty(path, refusal) from refusal


def _with_images(address: Address, item: Any, keys: dict[str, str]) -> Any:
    """The files name an image by its file. Its key differs if it was added or redrawn by hand."""
    if isinstance(item, Figure) and item.image in keys:
        item = item.model_copy(update={"image": keys[item.image]})
    written = item.model_dump_json()
    if (renamed := images.with_keys(written, keys)) == written:
        return item
    try:
        return KINDS[address[0]].validate_json(renamed)
    except ValueError as error:
        raise faulty(address[1], Refusal("This text is too long.")) from error


def _faults(
    checker: Checker, before: Course, others: list[Course], deadline: float
) -> Iterator[tuple[Address, Fault]]:
    """What some course of the site already teaches is not tried again in full."""
    for address, item in checker.course.items.items():
        check_clock(deadline)
        if before.items.get(address) == item:
            found = list(check_references(checker.course, address))
        elif any(other.items.get(address) == item for other in others):
            found = replace(checker, seeds=1).faults(address, run=False)
        else:
            found = checker.faults(address)
        yield from ((address, fault) for fault in found if fault.blocking)


def check_clock(deadline: float) -> None:
    if time.thread_time() > deadline:
        raise Refusal("Checking this takes too long. Import it in smaller parts.")


def apply_import(session: Session, plan: Plan, *, author_id: int | None, now: datetime) -> None:
    if plan.faults:
        raise Refusal("Nothing was imported: mend these faults first.")
    key = plan.after.key
    course = _current(session, key, lock=True)
    if state_of(course) != state_of(plan.before):
        raise changed_meanwhile()
    if plan.is_empty:
        return
    # Without the old items, only the imported lessons say where each item belongs.
    course = Course({}, course.id or store.add_course(session, key).id)
    for image in plan.images.values():
        images.add_image(session, course, *image)
    stale = {}
    for address in plan.changed:
        if stored := store.stored_item(session, course, address):
            data = plan.after.items[address].model_dump(mode="json")
            stale[address] = stale_after(stored[1].data, stored[1].stale, data)
    store.publish(session, course, plan.after.items, author_id=author_id, now=now, stale=stale)


def changed_meanwhile() -> Refusal:
    return Refusal("Nothing was imported: the course has changed since the preview.")


def chosen_course(session: Session, key: str | None) -> Course:
    """A site with one course needs no key."""
    keys = list(session.scalars(select(CourseRow.key).order_by(CourseRow.id)))
    if key in keys or (key is None and len(keys) == 1):
        return store.whole_course(session, key or keys[0])
    raise Refusal("Name a course with --course: %(keys)s.", keys=", ".join(keys))
