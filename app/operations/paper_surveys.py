"""Surveys answered on paper, and typed into a sheet with a column for each item."""

import re
from collections import Counter
from dataclasses import dataclass, field
from datetime import datetime

from sqlalchemy import select
from sqlalchemy.orm import Session

from app.accounts.classes import student_ids, students
from app.accounts.models import Class, Person
from app.accounts.roster.columns import NAMES, cell_at, guess_columns
from app.accounts.roster.importing import Index, named, person_keys, place_keys
from app.accounts.roster.places import places_of
from app.accounts.roster.reading import Entry, Problem, keys_of, open_roster, read_roster
from app.domain.content.store import all_courses
from app.refusal import Refusal
from app.student.models import Profile, SurveyResponse
from app.student.profile import meet_survey
from app.student.style import score
from app.student.survey import BLANK
from app.tables import Row, Table

ITEMS = range(1, len(BLANK) + 1)
_ITEM = re.compile(r"[^\W\d]{0,10}[ ._#-]{0,2}(\d{1,2})[.)]?")


@dataclass
class Sheet:
    answers: dict[Entry, str] = field(default_factory=dict)
    problems: list[Problem] = field(default_factory=list)


@dataclass(frozen=True)
class Tally:
    added: int
    unchanged: int
    problems: list[Problem]


def blank_sheet(session: Session, class_: Class, headings: list[str]) -> list[list[object]]:
    """The headings are for first name, surname, email and student number."""
    people = students(session, class_)
    rows: list[list[object]] = [
        [p.first_name, p.last_name, p.email, p.student_number] for p in people
    ]
    return [[*headings, *ITEMS], *rows]


def read_sheet(data: bytes) -> Sheet:
    """A row with no answers at all is a student who was away."""
    table = open_roster(data)
    header, items = _item_columns(table)
    body = [row for row in table.rows if not header or row.number > header.number]
    chosen = {r.number: [cell_at(r, n).lower().rstrip(".)") for n in items] for r in body}
    rows = [_masked(row, items) for row in body if any(chosen[row.number])]
    columns = {n: holds for n, holds in guess_columns(header, rows).items() if n not in items}
    if not set(NAMES) & set(columns.values()):  # an email or a number alone says who it is
        columns[items[0]] = "first_name"
    roster = read_roster(Table(rows, table.delimiter), header_row=0, columns=columns)
    sheet = Sheet(problems=roster.problems)
    for entry in roster.entries:
        wrong = [str(n) for n, cell in enumerate(chosen[entry.row], 1) if cell not in ("a", "b")]
        if wrong:
            reason = Refusal("These items are not a or b: %(items)s.", items=", ".join(wrong))
            sheet.problems.append(Problem(entry.row, reason))
        else:
            sheet.answers[entry] = "".join(chosen[entry.row])
    return sheet


def _masked(row: Row, items: list[int]) -> Row:
    """So that no answer is taken for a name or a number."""
    width = max(len(row.cells), max(items) + 1)
    return Row(row.number, ["x" if n in items else cell_at(row, n) for n in range(width)])


def _item_columns(table: Table) -> tuple[Row | None, list[int]]:
    """By headings numbered 1 to 44 in any order, or else by their cells, from left to right."""
    for row in table.rows:
        numbered = {
            int(m[1]): n for n, cell in enumerate(row.cells) if (m := _ITEM.fullmatch(cell))
        }
        if set(numbered) >= set(ITEMS):
            return row, [numbered[item] for item in ITEMS]
    marks = {
        row.number: [n for n, c in enumerate(row.cells) if c.lower() in ("a", "b")]
        for row in table.rows
    }
    items = sorted(Counter(n for positions in marks.values() for n in positions))
    if len(items) != len(ITEMS):
        raise Refusal(
            "The sheet needs 44 columns of a and b, headed 1 to 44. Start from the blank sheet."
        )
    first = next(number for number, positions in marks.items() if positions)
    above = [row for row in table.rows if row.number < first and cell_at(row, items[-1])]
    return (above[-1] if above else None), items


def import_sheet(
    session: Session, class_: Class, sheet: Sheet, *, replace: bool, now: datetime
) -> Tally:
    people = {person.id: person for person in students(session, class_)}
    listed = {place.person_id: place_keys(place) for place in places_of(session, class_)}
    index = Index((p, person_keys(p) + listed.get(p.id, []) + named(p)) for p in people.values())
    query = select(SurveyResponse).where(SurveyResponse.person_id.in_(student_ids(class_)))
    taken = session.scalars(query.where(SurveyResponse.finished_at.is_not(None))).all()
    known = {(each.person_id, each.answers) for each in taken}
    surveyed = {each.person_id for each in taken}
    met = set(session.scalars(select(Profile.person_id).where(Profile.person_id.in_(people))))
    revision_id = all_courses(session)[0].revisions["survey", "survey"]
    added, unchanged, problems = dict[Person, int](), 0, list(sheet.problems)
    for entry, answers in sheet.answers.items():
        try:
            person = index.find(keys_of(entry))
            if person is None:
                raise Refusal(
                    "No student of this class fits. If they have yet to join, import the sheet "
                    "again once they have."
                )
            if person in added:
                raise Refusal("It repeats the student of row %(row)s.", row=added[person])
            if (person.id, answers) in known:
                unchanged += 1
                continue
            if person.id in surveyed and not replace:
                raise Refusal("This student already has another result, which was kept.")
        except Refusal as reason:
            problems.append(Problem(entry.row, reason))
            continue
        response = SurveyResponse(person_id=person.id, revision_id=revision_id, answers=answers)
        response.scores, response.finished_at = list(score(answers)), now
        session.add(response)
        if person.id not in met:
            meet_survey(session, person.id)
        added[person] = entry.row
    return Tally(len(added), unchanged, sorted(problems, key=lambda problem: problem.row))
