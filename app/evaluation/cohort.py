"""The students whom a report is about."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from typing import Any, Generic, TypeVar

from sqlalchemy import Select, select
from sqlalchemy.orm import Session

from app.accounts.classes import student_ids, students
from app.accounts.models import Class, Person
from app.domain.content.course import Course
from app.refusal import NotFound

Entry = TypeVar("Entry")


@dataclass
class Cohort:
    """A class, or one of its groups. Lives for one transaction."""

    session: Session
    class_: Class
    course: Course
    now: datetime
    group: str = ""

    @property
    def ids(self) -> Select[int]:
        return student_ids(self.class_, self.group)

    @cached_property
    def students(self) -> dict[int, Person]:
        """By surname."""
        return {person.id: person for person in students(self.session, self.class_, self.group)}

    def select(self, table: Any, *columns: Any) -> Any:
        """From these students' rows in this course."""
        ours = (table.course_id == self.course.id) & table.person_id.in_(self.ids)
        return select(*columns).select_from(table).where(ours)

    def rows(self, query: Any) -> Sequence[Any]:
        """Past the ORM, which would double the cost of each row."""
        return self.session.connection().execute(query).all()


@dataclass(frozen=True)
class Page(Generic[Entry]):
    entries: Sequence[Entry]
    number: int
    last: int


def page_bounds(count: int, number: int, size: int) -> tuple[slice, int]:
    """Which entries that page holds, and the number of the last page."""
    last = max(-(-count // size), 1)
    if not 1 <= number <= last:
        raise NotFound
    return slice((number - 1) * size, number * size), last


def paged(entries: Sequence[Entry], number: int, size: int) -> Page[Entry]:
    part, last = page_bounds(len(entries), number, size)
    return Page(entries[part], number, last)
