"""Tests: a set of problems with one try at each step, no hints, and no verdict until the end."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime

import numpy as np
from sqlalchemy import bindparam, select

from app.domain.content.items import Lesson
from app.refusal import NotFound, Refusal
from app.student.learner import Learner
from app.student.mastery import STREAK_IN_A_TEST
from app.student.models import PosedProblem, Purpose, Sitting
from app.tutor import working
from app.tutor.approach import begin
from app.tutor.policy import Decision, Posed, source_for
from app.tutor.posing import pose_for
from app.tutor.practice import situation
from app.tutor.working import Work, works_on


@dataclass(frozen=True)
class Paper:
    sitting: Sitting
    works: list[Work]
    now: datetime

    @property
    def current(self) -> Work | None:
        unanswered = (work for work in self.works if work.current)
        return None if self.sitting.is_over(self.now) else next(unanswered, None)

    @property
    def score(self) -> float:
        shares = [np.mean([step.solved for step in work.steps]) for work in self.works]
        return float(np.mean(shares))


_OWN = select(Sitting).filter_by(person_id=bindparam("person_id"), course_id=bindparam("course_id"))
_OWN = _OWN.order_by(Sitting.id)
_TESTED = _OWN.filter_by(purpose="self").where(Sitting.finished_at.is_not(None))
_TESTED_LESSONS = _TESTED.with_only_columns(Sitting.lesson)


def sittings_of(learner: Learner) -> list[Sitting]:
    return list(learner.session.scalars(_OWN, learner.key))


def lessons_tested(learner: Learner) -> set[str | None]:
    """Those with a finished self-test."""
    return set(learner.session.scalars(_TESTED_LESSONS, learner.key))


def start(
    learner: Learner,
    purpose: Purpose,
    lesson: str | None,
    problems: Sequence[Decision],
    rng: np.random.Generator,
) -> Sitting:
    if not problems:
        raise Refusal("This test has no questions yet.")
    sitting = Sitting(person_id=learner.person_id, course_id=learner.course.id, purpose=purpose)
    sitting.lesson, sitting.started_at = lesson, learner.now
    learner.session.add(sitting)
    learner.session.flush()
    for decision in problems:
        pose_for(learner, decision, rng, lesson=lesson, sitting_id=sitting.id)
    return sitting


def start_self_test(learner: Learner, lesson: Lesson, rng: np.random.Generator) -> Sitting:
    """Just long enough to master every skill of the lesson. One that is open is resumed."""
    for sitting in sittings_of(learner):
        if (sitting.purpose, sitting.lesson, sitting.finished_at) == ("self", lesson.id, None):
            return sitting
    course = learner.course
    at = situation(learner, None, begin(learner, lesson.id).method)
    covered: Counter[str] = Counter()
    problems: list[Decision] = []
    # The last skills first, since their exercises often call on the earlier ones too.
    for skill in filter(course.practice, reversed(lesson.skills)):
        while covered[skill] < (1 if at.skills[skill].mastered else STREAK_IN_A_TEST):
            source = source_for(course, skill, at, rng)
            problems.append(Decision("test", skill, source))
            at = replace(at, history=[*at.history, Posed(*source, skill, 0, "test", at.now)])
            covered.update(key for key in lesson.skills if source in course.practice(key))
    return start(learner, "self", lesson.id, problems[::-1], rng)


def start_fixed_test(learner: Learner, purpose: Purpose, rng: np.random.Generator) -> Sitting:
    """The test before the course or after it. Each is taken once."""
    for sitting in sittings_of(learner):
        if sitting.purpose == purpose:
            return sitting
    course = learner.course
    keys = (key for lesson in course.lessons.values() for key in lesson.questions)
    questions = (course.questions[key] for key in keys if course.questions[key].use == purpose)
    problems = [Decision("test", each.skills[0], ("question", each.id)) for each in questions]
    return start(learner, purpose, None, problems, rng)


def find_paper(learner: Learner, sitting_id: int) -> Paper:
    sitting = learner.session.get(Sitting, sitting_id)
    mine = (learner.person_id, learner.course.id)
    if not sitting or (sitting.person_id, sitting.course_id) != mine:
        raise NotFound
    problems = select(PosedProblem).filter_by(sitting_id=sitting.id).order_by(PosedProblem.id)
    return Paper(sitting, works_on(learner, learner.session.scalars(problems).all()), learner.now)


def respond(
    learner: Learner, paper: Paper, problem_id: int, step_id: str, typed: list[str] | None
) -> None:
    """None leaves the step blank. The last response ends the sitting."""
    work = paper.current
    if work is None or work.posed.id != problem_id:
        return
    if typed is None:
        working.ask_for_help(learner, work, step_id, seen=0)
    else:
        working.answer(learner, work, step_id, typed)
    if paper.current is None:
        finish(learner, paper)
    elif paper.sitting.ends_at:
        paper.sitting.score = paper.score


def finish(learner: Learner, paper: Paper) -> None:
    if not paper.sitting.is_over(learner.now):
        paper.sitting.finished_at, paper.sitting.score = learner.now, paper.score
