"""A term's worth of assignments, proposed week by week."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime, timedelta

from sqlalchemy.orm import Session

from app.accounts.clock import instant_of, wall_time
from app.accounts.models import Class
from app.domain.content.blocks import LabTask
from app.domain.content.course import Course
from app.domain.numbers import parse_between
from app.tutor.assignments.duties import assignments_of
from app.tutor.assignments.editing import has_fixed_test, new_assignment, save
from app.tutor.assignments.models import Assignment, Kind

WEEKS, LAST_WEEK = 16, 52
TEST_WEEKS = (8, WEEKS)
HAND_IN_WEEKS = (5, 10, 15)


@dataclass(frozen=True)
class Proposal:
    key: str
    week: int
    assignment: Assignment


def proposals(session: Session, class_: Class, course: Course) -> list[Proposal]:
    """The usual plan, less what the class already has. Refreshers are left to the student."""
    found = []

    def propose(week: int, kind: Kind, lessons: list[str], lab: str = "") -> None:
        assignment = new_assignment(class_, kind)
        assignment.lessons, assignment.lab = lessons, lab
        if kind == "test":
            assignment.problems = max(assignment.problems, len(lessons))
        found.append(Proposal("-".join([kind, *lessons[:1], lab]).rstrip("-"), week, assignment))

    graded = [
        lesson
        for lesson in course.lessons.values()
        if lesson.number and any(map(course.practice, lesson.skills))
    ]
    teaching = [week for week in range(1, WEEKS + 1) if week not in TEST_WEEKS]
    weeks = {each.id: teaching[n * len(teaching) // len(graded)] for n, each in enumerate(graded)}

    def taught(periods: tuple[int, ...]) -> list[tuple[int, list[str]]]:
        bounds = zip((0, *periods), periods, strict=False)
        return [
            (end, [k for k, week in weeks.items() if start < week <= end]) for start, end in bounds
        ]

    if has_fixed_test(course, "before"):
        propose(1, "before", [])
    for key, week in weeks.items():
        propose(week, "lesson", [key])
    for week, keys in taught(HAND_IN_WEEKS):
        blocks = (block for key in keys for block in course.blocks(course.lessons[key]))
        if labs := [block.lab for block in blocks if isinstance(block, LabTask)]:
            propose(week, "hand_in", [], labs[-1])
    for week, keys in taught(TEST_WEEKS):
        if keys:
            propose(week, "test", keys)
    if has_fixed_test(course, "after"):
        propose(WEEKS, "after", [])
    have = [_content(each) for each in assignments_of(session, class_)]
    new = {each.key: each for each in found if _content(each.assignment) not in have}
    return sorted(new.values(), key=lambda each: each.week)


def _content(assignment: Assignment) -> tuple[object, ...]:
    return assignment.kind, assignment.lessons, assignment.lab


def adopt(
    session: Session, class_: Class, course: Course, typed: Mapping[str, str], now: datetime
) -> None:
    """`typed` has the first week's deadline, and a week for each proposal that is wanted.

    Every deadline is at the same time on the wall clock, whether or not the clocks change.
    """
    zone = class_.time_zone
    first = datetime.fromisoformat(wall_time(instant_of(typed.get("first", ""), zone), zone))
    for proposal in proposals(session, class_, course):
        if not typed.get(proposal.key, "").strip():
            continue
        due = first + timedelta(weeks=parse_between(typed[proposal.key], 1, LAST_WEEK) - 1)
        assignment, dates = proposal.assignment, {"due_at": due.isoformat()}
        if assignment.kind in ("test", "after"):
            dates["opens_at"] = (due - timedelta(weeks=1)).isoformat()
        lessons, assignment.lessons = assignment.lessons, []
        save(session, class_, course, assignment, dates, lessons=lessons, labs=(), now=now)
