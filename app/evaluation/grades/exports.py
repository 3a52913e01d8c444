"""The gradebook as rows: for a spreadsheet, for Moodle and for Canvas."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from sqlalchemy.orm import Session

from app.accounts.groups import groups_of
from app.accounts.models import Class
from app.accounts.roster.places import places_of
from app.evaluation.grades.gradebook import Gradebook, Standing
from app.evaluation.grades.policy import scaled

MatchBy = Literal["email", "student_id", "username"]
Rows = Iterator[list[object]]

MOODLE_HEADINGS = {"email": "Email address", "student_id": "ID number", "username": "Username"}


@dataclass(frozen=True)
class Listed:
    """A student as the university knows them: by the roster, which they cannot edit, if it can."""

    standing: Standing
    first_name: str
    last_name: str
    email: str
    student_id: str
    username: str
    platform_id: str
    groups: str
    on_roster: bool


def listed(session: Session, class_: Class, book: Gradebook) -> list[Listed]:
    places = {place.person_id: place for place in places_of(session, class_)}
    groups, found = groups_of(session, class_), []
    for row in book.rows:
        person, place = row.person, places.get(row.person.id)
        named = place or person
        found.append(
            Listed(
                row,
                named.first_name,
                named.last_name,
                email=(place and place.email) or person.email or "",
                student_id=(place and place.student_id) or person.student_number or "",
                username=place.username if place else "",
                platform_id=place.platform_id if place else "",
                groups=", ".join(groups[person.id]),
                on_roster=place is not None or not places,
            )
        )
    return found


def for_platform(students: Sequence[Listed], *, everyone: bool) -> list[Listed]:
    """One unknown user aborts an import, so those missing from a roster go only on request."""
    real = (each for each in students if not each.standing.person.simulated)
    return [each for each in real if each.on_roster or everyone]


def spreadsheet(
    book: Gradebook, students: Sequence[Listed], titles: Sequence[str], words: Mapping[str, str]
) -> Rows:
    """On the class's scale. `words` has the headings and labels in the reader's language."""
    policy, about = book.policy, ("last_name", "first_name", "email", "student_id", "groups")
    yield [*map(words.get, about), *_distinct(titles), words["total"], words["note"]]
    for each in students:
        *marks, _ = _cells(book, each.standing, policy.scale, None, words["excused"])
        total = each.standing.total
        rounded = None if total is None else float(scaled(total, policy.scale, policy.decimals))
        note = words["simulated"] if each.standing.person.simulated else None
        yield [*(getattr(each, name) for name in about), *marks, rounded, note]


def moodle(book: Gradebook, students: Sequence[Listed], titles: Sequence[str], by: MatchBy) -> Rows:
    """The last title is the total's. A student without that identifier is left out."""
    yield [MOODLE_HEADINGS[by], *_distinct(titles)]
    for each in students:
        if key := getattr(each, by):
            yield [key, *_cells(book, each.standing, 100, "-", "-")]


def canvas(book: Gradebook, students: Sequence[Listed], titles: Sequence[str]) -> Rows:
    """The last title is the total's."""
    # Canvas takes a number in brackets for the id of one of its own assignments.
    names = _distinct([title.replace("(", "[").replace(")", "]") for title in titles])
    yield ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", *names]
    yield ["Points Possible", None, None, None, None, *[100] * len(titles)]
    for each in students:
        name = ", ".join(filter(None, (each.last_name, each.first_name)))
        who = [name, each.platform_id, each.student_id, each.username or each.email, each.groups]
        yield [*who, *_cells(book, each.standing, 100, None, "EX")]


def _cells(
    book: Gradebook, row: Standing, scale: int, blank: str | None, excused: str
) -> Iterator[object]:
    def number(grade: Fraction | None) -> object:
        return blank if grade is None else float(scaled(grade, scale, 2))

    for mark in (row.marks.get(assignment.id) for assignment in book.assignments):
        is_excused = mark and mark.state == "excused"
        yield excused if is_excused else number(mark.grade if mark and mark.counts else None)
    yield number(row.total)


def _distinct(titles: Sequence[str]) -> Iterator[str]:
    """A platform matches columns by name."""
    seen = Counter[str]()
    for title in titles:
        seen[title] += 1
        yield title if seen[title] == 1 else f"{title} #{seen[title]}"
