"""The misconceptions of a class, and its common wrong answers that match none."""

from collections import defaultdict
from dataclasses import dataclass
from typing import Any

from sqlalchemy import func, select

from app.evaluation.answers import Example, examples, once_taught
from app.evaluation.cohort import Cohort
from app.student.models import BeliefRecord, FirstTry, PosedProblem

ILLUSTRATED = 10
COMMON = 2  # students


@dataclass(frozen=True)
class Mistake:
    misconception: str | None
    holders: int  # students in whom the tutor suspects it now
    students: int  # who have ever made it
    times: int
    example: Example | None  # the latest


def holders(cohort: Cohort) -> dict[str, list[int]]:
    found = defaultdict(list)
    query = cohort.select(BeliefRecord, BeliefRecord.person_id, BeliefRecord.hypotheses)
    for person, keys in cohort.rows(query):
        for key in keys:
            found[key].append(person)
    return {key: found[key] for key in cohort.course.misconceptions if key in found}


def mistakes(cohort: Cohort) -> tuple[list[Mistake], list[Mistake]]:
    """The misconceptions, by how many hold and have made each; and the unexplained answers."""
    t, held = FirstTry, holders(cohort)
    students = func.count(t.person_id.distinct())
    counted = cohort.select(t, students, func.count(), func.max(t.problem_id))
    counted = counted.where(~t.correct, once_taught(cohort))
    query = counted.add_columns(t.misconception).where(t.misconception.is_not(None))
    made = {row[3]: row[:3] for row in cohort.rows(query.group_by(t.misconception))}
    ranked: list[tuple[Any, ...]] = sorted(
        (
            (len(held.get(key, ())), *made.get(key, (0, 0, 0)), key)
            for key in cohort.course.misconceptions
            if key in made or key in held
        ),
        reverse=True,
    )
    query = counted.add_columns(t.item, t.wrong).group_by(t.item, t.wrong)
    query = query.where(t.misconception.is_(None), t.wrong.is_not(None)).having(students >= COMMON)
    odd = cohort.rows(query.order_by(students.desc(), t.item, t.wrong).limit(ILLUSTRATED))

    shown = _wrong_tries(cohort, [row[3] for row in ranked[:ILLUSTRATED]] + [r[2] for r in odd])
    of_key = {(each.posed.id, each.first.misconception): each for each in shown}
    of_item = {(each.posed.id, each.first.item): each for each in shown}
    named = [
        Mistake(key, now, n, times, of_key.get((last, key))) for now, n, times, last, key in ranked
    ]
    return named, [
        Mistake(None, 0, n, times, of_item[last, item]) for n, times, last, item, _ in odd
    ]


def _wrong_tries(cohort: Cohort, problems: list[int]) -> list[Example]:
    owners = select(PosedProblem.person_id).where(PosedProblem.id.in_(problems))
    query = select(FirstTry).filter_by(course_id=cohort.course.id, correct=False)
    query = query.where(FirstTry.person_id.in_(owners), FirstTry.problem_id.in_(problems))
    return examples(cohort, cohort.session.scalars(query).all())
