"""How each skill is learnt, and how well each question and test measures."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from sqlalchemy import func, select

from app.domain.content.course import Course
from app.domain.content.items import Exercise, Lesson, Option, Question
from app.domain.statistics import Estimate, Numbers, correlation, cronbach, share
from app.evaluation.cohort import Cohort
from app.student.mastery import Mastery
from app.student.models import FirstTry, PosedProblem, Sitting, SkillRecord
from app.tutor.assignments.models import Attempt

CURVE_LENGTH = 10  # problems
FEWEST = 5  # students, for a correlation or an α


@dataclass(frozen=True)
class Item:
    key: str
    source: Exercise | Question
    step: int  # from 1; 0 for a question
    students: int
    facility: Estimate
    discrimination: float | None
    choices: list[tuple[Option, int]]  # of a question: how many chose each option


@dataclass(frozen=True)
class TestAnalysis:
    students: int
    items: list[Item]
    alpha: Estimate | None


def skill_states(cohort: Cohort, skill: str) -> list[tuple[int, Mastery]]:
    """Of every student: the stuck first, then by misses in a row, and those who master it last."""
    r = SkillRecord
    columns = r.tries, r.failures, r.streak, r.misses, r.mastered_at, r.history
    rows = cohort.rows(cohort.select(r, r.person_id, *columns).where(r.skill == skill))
    states = dict.fromkeys(cohort.students, Mastery())
    for person, tries, failures, streak, misses, at, history in rows:
        states[person] = Mastery(
            tries, failures, streak, misses=misses, mastered_at=at, history=history
        )
    return sorted(
        states.items(), key=lambda s: (s[1].mastered, not s[1].stuck, -s[1].misses, -s[1].tries)
    )


def learning_curves(cohort: Cohort, skills: Sequence[str]) -> dict[str, list[tuple[int, int]]]:
    """At each skill's first problem, its second and so on: how many were right, of how many."""
    curves: dict[str, list[tuple[int, int]]] = {skill: [] for skill in skills}
    found = defaultdict(list)
    query = cohort.select(SkillRecord, SkillRecord.skill, SkillRecord.history)
    for skill, history in cohort.rows(query.where(SkillRecord.skill.in_(skills))):
        found[skill].append(history)
    for skill, its in found.items():
        for turn in range(CURVE_LENGTH):
            if outcomes := [history[turn] for history in its if len(history) > turn]:
                curves[skill].append((len(outcomes) - outcomes.count("m"), len(outcomes)))
    return curves


def lesson_in_hand(cohort: Cohort) -> Lesson | None:
    """The last that at least half as many have begun as the most begun one."""
    query = cohort.select(SkillRecord, SkillRecord.skill, func.count()).group_by(SkillRecord.skill)
    query = query.where(SkillRecord.tries > 0)
    begun, lessons = Counter(dict(cohort.rows(query))), list(cohort.course.lessons.values())
    least = max(begun.values(), default=1) / 2
    reached = [each for each in lessons if any(begun[skill] >= least for skill in each.skills)]
    return reached[-1] if reached else next(iter(lessons), None)


def _steps(course: Course, lessons: Iterable[Lesson]) -> dict[str, tuple[Exercise | Question, int]]:
    found: dict[str, tuple[Exercise | Question, int]] = {}
    for lesson in lessons:
        for each in (course.exercises[key] for key in lesson.exercises):
            found |= {f"{each.id}/{step.id}": (each, n) for n, step in enumerate(each.steps, 1)}
        found |= {f"{key}/answer": (course.questions[key], 0) for key in lesson.questions}
    return found


def lesson_items(cohort: Cohort, lesson: Lesson) -> list[Item]:
    steps = _steps(cohort.course, [lesson])
    practice = {k: v for k, v in steps.items() if getattr(v[0], "use", "practice") == "practice"}
    return _analyse(cohort, practice, FirstTry.item.in_(practice))[0]


def analyse_test(cohort: Cohort, test: str | int) -> TestAnalysis:
    """Each student's first sitting of the starting test, the final one, or a graded assignment."""
    firsts = cohort.select(Sitting, func.min(Sitting.id)).group_by(Sitting.person_id)
    if isinstance(test, str):
        firsts = firsts.where(Sitting.purpose == test)
    else:
        firsts = firsts.where(
            Sitting.id.in_(select(Attempt.sitting_id).filter_by(assignment_id=test))
        )
    problems = select(PosedProblem.id).where(
        PosedProblem.sitting_id.in_(firsts.where(Sitting.score.is_not(None)))
    )
    steps = _steps(cohort.course, cohort.course.lessons.values())
    items, marks = _analyse(cohort, steps, FirstTry.problem_id.in_(problems))
    # The steps of a problem hang together, so α counts problems. One that was not reached gets 0.
    sources = np.array([item.source.id for item in items])
    parts = (marks[:, sources == source] for source in np.unique(sources))
    means = [np.nansum(part, 1) / np.maximum(np.isfinite(part).sum(1), 1) for part in parts]
    return TestAnalysis(len(marks), items, reliability(np.transpose(means)))


def reliability(marks: Numbers) -> Estimate | None:
    return cronbach(marks) if len(marks) >= FEWEST else None


def _analyse(
    cohort: Cohort, steps: dict[str, tuple[Exercise | Question, int]], condition: Any
) -> tuple[list[Item], Numbers]:
    """From each student's first meeting with each step. Also the marks, NaN where they met none."""
    t = FirstTry
    query = cohort.select(t, t.person_id, t.item, t.correct, t.wrong).where(condition)
    firsts = defaultdict[str, dict[int, tuple[bool, str | None]]](dict)
    for person, item, correct, wrong in cohort.rows(query.order_by(t.person_id, t.number)):
        firsts[item].setdefault(person, (correct, wrong))
    keys = [key for key in steps if key in firsts]
    place = {person: i for i, person in enumerate({p for key in keys for p in firsts[key]})}
    marks = np.full((len(place), len(keys)), np.nan)
    for column, key in enumerate(keys):
        marks[[place[p] for p in firsts[key]], column] = [mark for mark, _ in firsts[key].values()]
    total, met = np.nansum(marks, axis=1), np.isfinite(marks).sum(axis=1)
    items = []
    for key, own in zip(keys, marks.T, strict=True):
        (source, step), count, right = steps[key], len(firsts[key]), int(np.nansum(own))
        both = np.isfinite(own) & (met > 1)
        rest = (total - own)[both] / (met[both] - 1)
        discrimination = correlation(own[both], rest) if both.sum() >= FEWEST else None
        choices = _choices(source, right, Counter(wrong for _, wrong in firsts[key].values()))
        items.append(Item(key, source, step, count, share(right, count), discrimination, choices))
    return items, marks


def _choices(
    source: Exercise | Question, right: int, wrong: Counter[str | None]
) -> list[tuple[Option, int]]:
    if isinstance(source, Exercise):
        return []
    return [
        (o, right if o.id == source.answer else wrong[json.dumps(o.id)]) for o in source.options
    ]
