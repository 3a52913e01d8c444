"""Two simpler ways to decide when practice is over, for the same minds and the same exercises."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from itertools import cycle, islice

import numpy as np

from app.domain.content.course import Course
from app.domain.content.items import Lesson
from app.domain.content.problem_check import as_typed
from app.domain.exercises.problem import Problem, pose
from app.operations.simulation.guessing import astray
from app.operations.simulation.minds import CURED_BY_FEEDBACK, READING, Mind, skills_of
from app.operations.simulation.student import ASKS_FOR_HINT, Record
from app.tutor.policy import exercises_for

FIXED = 10
BKT, BKT_THRESHOLD = 0.1, 0.95  # prior, learning, slip and guess alike
PATIENCE = 16  # problems on one skill, about what students give the tutor before they move on
VARIANTS = 24

# From whether each problem that called on a skill was right, and how many were set for it.
Rule = Callable[[Sequence[bool], int], bool]


def fixed_plan(_: Sequence[bool], aimed: int) -> bool:
    return aimed >= FIXED


def knowledge_tracing(results: Sequence[bool], _: int) -> bool:
    known = BKT
    for right in results:
        if_known, if_not = (1 - BKT, BKT) if right else (BKT, 1 - BKT)
        known = known * if_known / (known * if_known + (1 - known) * if_not)
        known += (1 - known) * BKT
    return known >= BKT_THRESHOLD


RULES: dict[str, Rule] = {"fixed": fixed_plan, "bkt": knowledge_tracing}


def draw_workbook(course: Course, rng: np.random.Generator) -> dict[str, list[Problem]]:
    """For each skill, the tutor's exercises in turn, or else its questions."""
    sources = {s: exercises_for(course, s) or course.practice(s) for s in course.skills}
    return {
        skill: [pose(course.items[source], rng) for source in islice(cycle(its), VARIANTS)]
        for skill, its in sources.items()
    }


class Drill:
    """A student who practises each skill until a rule calls it mastered."""

    def __init__(self, mind: Mind, rule: Rule, workbook: dict[str, list[Problem]]) -> None:
        self.mind, self.rule, self.workbook, self.record = mind, rule, workbook, Record()
        self.results: defaultdict[str, list[bool]] = defaultdict(list)

    def study(self, lesson: Lesson) -> None:
        for skill in lesson.skills:
            self.mind.learn(skill, READING)
        for skill in filter(self.workbook.get, lesson.skills):
            problems, aimed = self.workbook[skill], 0
            while not (done := self.rule(self.results[skill], aimed)) and aimed < PATIENCE:
                self._solve(problems[self.mind.rng.integers(len(problems))])
                aimed += 1
            if done:
                self.record.claims[skill] = self.mind.has_mastered(skill)

    def _solve(self, problem: Problem) -> None:
        """As for the tutor, a problem is right for a skill when all that skill's steps are."""
        mind, missed, shown = self.mind, set[str](), set[str]()
        mind.face_problem()
        for step in problem.steps:
            given = mind.attempt(step)
            if given is None and mind.rng.random() >= ASKS_FOR_HINT:
                given = astray(step, mind.rng)
            grade = None if given is None else step.grade(as_typed(given, step.key))
            if not (grade and grade.correct):
                missed.update(step.wording.skills)
                shown.add((grade and grade.misconception) or "")
        for skill in skills_of(problem):
            self.results[skill].append(skill not in missed)
            mind.learn(skill)
        for key in sorted(shown):
            mind.reconsider(key, CURED_BY_FEEDBACK)
        self.record.problems += 1
