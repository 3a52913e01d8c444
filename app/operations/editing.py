"""Starting, checking, publishing and retiring what a course teaches."""

from collections.abc import Collection, Container, Iterable
from datetime import datetime
from itertools import count
from typing import Any

from pydantic import ValidationError
from sqlalchemy import select
from sqlalchemy.orm import Session

from app.db import Database
from app.domain.content import drafts, store, structure
from app.domain.content.check import Checker, check_references
from app.domain.content.course import Course
from app.domain.content.drafts import Copy
from app.domain.content.editing_models import Draft
from app.domain.content.faults import Fault, faults_of
from app.domain.content.images import images_of
from app.domain.content.items import Address, Exercise, Outline
from app.domain.content.models import CourseRow, Item
from app.domain.content.problem_check import misconceptions_in
from app.domain.content.starters import NAMED_BY, name_of, starter
from app.domain.content.structure import OUTLINE, member_address, short_key
from app.domain.content.text import Language, Text, key_from
from app.domain.datasets.bundled import bundled_dataset
from app.domain.datasets.stored import site_datasets
from app.refusal import NotFound, Refusal

SEEDS = 50  # variants of an exercise that are tried before it is published
SECONDS = 10  # of CPU, for the experiments of a lab task or a figure
MOST_NAME = 200


def create_course(
    session: Session, name: str, languages: list[Language], *, author_id: int, now: datetime
) -> str:
    """Returns its key. `name` is in the first of the languages."""
    title = _named(name, languages[0])
    key = _free(key_from(name, "course"), set(session.scalars(select(CourseRow.key))))
    outline = Outline(
        id=key,
        title=title,
        summary=Text(),
        lessons=[],
        languages=sorted(languages)[::-1],
        small=True,
    )
    empty = Course({}, store.add_course(session, key).id)
    store.publish(session, empty, {OUTLINE: outline}, author_id=author_id, now=now)
    return key


def new_item(
    session: Session,
    course: Course,
    lesson: str | None,
    what: tuple[str, str],
    name: str,
    language: Language,
) -> Copy:
    """`what` is a kind and its variety, as `starter` takes them."""
    kind, languages = what[0], course.outline.languages
    data = starter(course, course.lessons.get(lesson or ""), *what)
    title = _named(name, language if language in languages else languages[0])
    data[NAMED_BY.get(kind, "title")] = title.model_dump()
    return as_new(session, course, kind, None if kind == "lesson" else lesson, data)


def as_new(
    session: Session, course: Course, kind: str, lesson: str | None, data: dict[str, Any]
) -> Copy:
    """Gives the data a key that no item has had, and that no draft has."""
    queries = (
        select(table.key).where(table.course_id == course.id, table.kind == kind)
        for table in (Item, Draft)
    )
    used = {(kind, key) for query in queries for key in session.scalars(query)}
    taken = {short_key(a) for a in used if a == member_address(kind, lesson or "", short_key(a))}
    # The suffix keeps it apart from whatever later releases add to the bundled course.
    suffix = "" if course.outline.small else "-local"
    key = _free(key_from(name_of(kind, data)["es"], kind) + suffix, taken)
    return Copy(member_address(kind, lesson or "", key), lesson, None, data | {"id": key})


def _named(name: str, language: Language) -> Text:
    if not 0 < len(name := " ".join(name.split())) <= MOST_NAME:
        raise Refusal("Write a name, of at most %(most)s characters.", most=MOST_NAME)
    return Text(**{language: name})


def _free(key: str, taken: Container[str]) -> str:
    options = (f"{key}-{number}" if number > 1 else key for number in count(1))
    return next(option for option in options if option not in taken)


def content_of(copy: Copy) -> Any:
    """Raises `ValidationError` while the copy is incomplete."""
    content = store.parsed(copy.address, copy.data)
    if not isinstance(content, Exercise):
        return content
    steps = [
        step.model_copy(update={"labels": [step.working.name]})
        if step.working and not any(step.labels)
        else step
        for step in content.steps
    ]
    return content.model_copy(update={"steps": steps})


def _changes(session: Session, course: Course, copy: Copy) -> dict[Address, Any]:
    """A new or retired item also joins its lesson, and a lesson brings back its own items."""
    changes = {copy.address: (content := content_of(copy))}
    if copy.address not in course.items:
        holder = ("lesson", copy.lesson) if copy.lesson else OUTLINE
        if holder not in course.items:
            raise Refusal("This item's lesson is retired. Bring the lesson back first.")
        changes[holder] = structure.with_member(course.items[holder], copy.address)
        for member in structure.members(content):
            if stored := store.stored_item(session, course, member):
                changes[member] = store.parsed(member, stored[1].data)
    return changes


def check(
    database: Database, course: Course, copy: Copy, *, seeds: int = SEEDS, run: bool = True
) -> list[Fault]:
    """It may be slow, and so comes before the transaction that publishes."""
    with database.read() as session:
        images = images_of(session, course)
        try:
            after = Course({**course.items, **_changes(session, course, copy)})
        except ValidationError as invalid:
            return list(faults_of(invalid, skip=copy.address[0] == "block"))
    before, content = course.items.get(copy.address), after.items[copy.address]
    datasets = site_datasets(database) if copy.data.get("type") == "lab" else bundled_dataset
    run = run and _experiments(before) != _experiments(content)
    return Checker(after, datasets, seeds, images, SECONDS).faults(copy.address, run=run)


def _experiments(item: Any) -> list[object]:
    goal = getattr(item, "goal", None)
    specs = [getattr(item, name, None) for name in ("runs", "preset")]
    return [*specs, goal and (goal.conditions, goal.solution)]


def publish(
    session: Session,
    course_key: str,
    copy: Copy,
    *,
    author_id: int,
    now: datetime,
    replacing: int | None = None,
    confirmed: Collection[str] = (),
) -> None:
    """For a copy that has passed `check`.

    `replacing` is someone else's revision that the author has seen and chosen to replace.
    `confirmed` has the fingerprints of the texts whose stale translations are still right.
    """
    course = store.whole_course(session, course_key, lock=True)
    copy = drafts.caught_up(session, course, copy)
    stale = {k: code for k, code in drafts.stale_in(session, copy).items() if k not in confirmed}
    rival = drafts.rival_of(session, course, copy)
    if rival and rival.id != replacing and drafts.data_of(copy.address, rival) != copy.data:
        raise Refusal("Nothing was published: someone published another version meanwhile.")
    changes = _changes(session, course, copy)
    for fault in check_references(Course({**course.items, **changes}), copy.address):
        raise fault.reason
    store.publish(
        session, course, changes, author_id=author_id, now=now, stale={copy.address: stale}
    )
    drafts.discard(session, course, copy.address, author_id)


def users_of(course: Course, address: Address, *, draw: bool) -> list[Address]:
    """What needs it. `draw` also asks its lesson's generators what they diagnose, which is slow."""
    going = {address, *structure.members(course.items[address])}
    holder = structure.holders(course.items)
    draw = draw and address[0] == "misconception"

    def needs(user: Address, item: Any) -> Iterable[Address]:
        yield from (target for _, target in structure.references(user, item))
        if draw and isinstance(item, Exercise) and holder[user] == holder[address]:
            yield from (("misconception", key) for key in misconceptions_in(item))

    others = ((user, item) for user, item in course.items.items() if user not in going)
    return [user for user, item in others if not going.isdisjoint(needs(user, item))]


def retire(
    session: Session, course_key: str, address: Address, *, author_id: int, now: datetime
) -> None:
    """Its revisions stay, and with them all that students did."""
    course = store.whole_course(session, course_key, lock=True)
    if not (holder := structure.holders(course.items).get(address)):
        raise NotFound
    if users_of(course, address, draw=False):
        raise Refusal("It cannot be retired while other items use it.")
    without = structure.without_member(course.items[holder], address)
    store.publish(session, course, {holder: without}, author_id=author_id, now=now)
    drafts.discard(session, course, address, author_id)
