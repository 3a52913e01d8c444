"""The first tries behind any number in a report, each with the problem as it was shown."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from sqlalchemy import func, select

from app.accounts.models import Person
from app.domain.exercises.problem import Problem, Step
from app.domain.exercises.variant import Answer
from app.evaluation.cohort import Cohort, Page, page_bounds
from app.student.learner import Learner
from app.student.models import FirstTry, PosedProblem
from app.tutor.working import new_work

ANSWERS_A_PAGE = 40


@dataclass(frozen=True)
class Example:
    person: Person
    first: FirstTry
    posed: PosedProblem
    problem: Problem
    step: Step

    @property
    def answer(self) -> Answer | None:
        """If it was wrong."""
        answer: Answer | None = json.loads(self.first.wrong or "null")
        return answer


def once_taught(cohort: Cohort) -> Any:
    """Leaves out the starting test, whose wrong answers are mostly guesses."""
    questions = cohort.course.questions.values()
    return FirstTry.item.not_in([f"{each.id}/answer" for each in questions if each.use == "before"])


def examples(cohort: Cohort, tries: Sequence[FirstTry]) -> list[Example]:
    wanted = select(PosedProblem).where(PosedProblem.id.in_({each.problem_id for each in tries}))
    problems = {posed.id: posed for posed in cohort.session.scalars(wanted)}
    found = []
    for first in tries:
        posed = problems[first.problem_id or 0]
        learner = Learner(cohort.session, first.person_id, cohort.course, cohort.now)
        problem = new_work(learner, posed).problem
        step = next(step for step in problem.steps if f"{posed.key}/{step.id}" == first.item)
        found.append(Example(cohort.students[first.person_id], first, posed, problem, step))
    return found


def answers(cohort: Cohort, page: int, **wanted: Any) -> Page[Example]:
    """Those with the wanted value in each named column, the latest first."""
    query = cohort.select(FirstTry, FirstTry).filter_by(**wanted)
    if "misconception" in wanted:
        query = query.where(once_taught(cohort))
    count = cohort.session.scalar(query.with_only_columns(func.count()))
    part, last = page_bounds(count, page, ANSWERS_A_PAGE)
    query = query.order_by(FirstTry.problem_id.desc(), FirstTry.number).slice(part.start, part.stop)
    return Page(examples(cohort, cohort.session.scalars(query).all()), page, last)
