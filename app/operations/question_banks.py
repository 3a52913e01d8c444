"""Adding a bank's questions to a lesson. Each is either added, or listed with a reason."""

import hashlib
import time
from collections.abc import Container, Sequence
from dataclasses import dataclass, field
from datetime import datetime

from sqlalchemy.orm import Session

from app.domain.banks.entries import Entry
from app.domain.banks.items import Converter
from app.domain.content import store
from app.domain.content.check import Checker
from app.domain.content.course import Course
from app.domain.content.items import Address, Exercise, Question
from app.domain.content.structure import holders, with_member
from app.domain.content.text import Language, key_from
from app.domain.datasets.bundled import bundled_dataset
from app.operations.course_transfer import changed_meanwhile, check_clock
from app.refusal import Refusal

MOST_SECONDS = 30  # of CPU, to convert and check one bank


@dataclass(frozen=True)
class Taken:
    entry: Entry
    item: Question | Exercise
    notes: list[Refusal]

    @property
    def address(self) -> Address:
        return "question" if isinstance(self.item, Question) else "exercise", self.item.id


@dataclass(frozen=True)
class BankPlan:
    skill: str
    taken: dict[Address, Taken] = field(default_factory=dict)
    left: list[tuple[Entry, Refusal]] = field(default_factory=list)


def plan_bank(
    course: Course,
    entries: Sequence[Entry],
    skill: str,
    language: Language,
    without: Container[str] = (),
) -> BankPlan:
    """`without` has the categories to leave out."""
    plan, deadline = BankPlan(skill), time.thread_time() + MOST_SECONDS
    for entry in entries:
        check_clock(deadline)
        try:
            if entry.category in without:
                raise Refusal("Its category is not ticked.")
            taken = _taken(course, entry, skill, language)
            if taken.address in course.items:
                raise Refusal("It is already in the course.")
            if taken.address in plan.taken:
                raise Refusal("The file has it twice.")
            plan.taken[taken.address] = taken
        except Refusal as refusal:
            plan.left.append((entry, refusal))
    return plan


def _taken(course: Course, entry: Entry, skill: str, language: Language) -> Taken:
    if isinstance(entry.content, Refusal):
        raise entry.content
    converter = Converter(entry.content, entry.name, skill, language)
    item = converter.item("new")
    # The same words give the same key, whatever skill they were imported for.
    words = item.model_dump_json(exclude={"skills": True, "steps": {0: {"skills"}}})
    key = f"{key_from(entry.name, 'question')}-{hashlib.sha256(words.encode()).hexdigest()[:10]}"
    taken = Taken(entry, item.model_copy(update={"id": key}), converter.notes)
    checker = Checker(Course({**course.items, taken.address: taken.item}), bundled_dataset, 1, ())
    for fault in checker.faults(taken.address):
        if fault.blocking:
            raise fault.reason
    return taken


def add_bank(
    session: Session, course_key: str, plan: BankPlan, *, author_id: int, now: datetime
) -> str:
    """To the lesson that teaches the skill, whose key it returns."""
    course = store.whole_course(session, course_key, lock=True)
    holder = holders(course.items).get(("skill", plan.skill))
    if holder is None or not plan.taken.keys().isdisjoint(course.items):
        raise changed_meanwhile()
    lesson = course.items[holder]
    for address in plan.taken:
        lesson = with_member(lesson, address)
    changes = {address: taken.item for address, taken in plan.taken.items()}
    store.publish(session, course, {**changes, holder: lesson}, author_id=author_id, now=now)
    return holder[1]
