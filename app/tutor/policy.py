"""What to practise next, and why: a pure function of the course and the student's situation."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Literal, NamedTuple

import numpy as np

from app.domain.content.course import Course
from app.domain.content.items import Address, Lesson, Method
from app.student.diagnosis import Suspicion
from app.student.mastery import Mastery

FRESH_AFTER = timedelta(days=7)
EXAMPLE_AFTER, PREREQUISITE_AFTER = 2, 3  # misses in a row
OFFER_EVERY = 4  # problems, to a student who is stuck and chooses to go on
NO_NEED_OF_EXAMPLES = 0.85  # the model's chance of a right step
QUESTION_EVERY = 3  # problems

Reason = Literal[
    "weakest",
    "first_example",
    "fading",
    "example",
    "prerequisite",
    "remedy",
    "review",
    "extra",
    "test",
    # These set no problem.
    "stuck",
    "exhausted",
    "moved_on",
    "pause",
]


class Posed(NamedTuple):
    kind: str
    key: str
    skill: str
    given: int
    reason: str
    at: datetime

    @property
    def source(self) -> Address:
        return self.kind, self.key


@dataclass(frozen=True)
class Situation:
    skills: Mapping[str, Mastery]
    hypotheses: Mapping[str, Suspicion]
    history: Sequence[Posed]  # recent problems, the latest last
    set_aside: frozenset[str]
    offered: Mapping[str, int]  # by skill, its tries when a way out was last offered
    method: Method
    has_read_principle: bool
    now: datetime


@dataclass(frozen=True)
class Decision:
    reason: Reason
    skill: str
    source: Address | None = None
    given: int = 0  # at most
    misconception: str | None = None


ALL_BUT_ONE = 99


def decide(
    course: Course, lesson: Lesson, at: Situation, rng: np.random.Generator
) -> Decision | None:
    """None if the lesson has nothing to practise."""
    taught = [skill for skill in lesson.skills if course.practice(skill)]
    if not taught:
        return None
    open_ = [s for s in taught if not at.skills[s].mastered and s not in at.set_aside]
    for skill in open_:
        state = at.skills[skill]
        if state.stuck and state.tries >= at.offered.get(skill, -OFFER_EVERY) + OFFER_EVERY:
            return Decision("stuck", skill)
    if remedy := _remedy(course, lesson, at):
        return remedy
    if not open_:
        skill = min(taught, key=lambda s: (at.skills[s].mastered, at.skills[s].tries))
        return Decision("extra", skill, source_for(course, skill, at, rng))
    ready = [s for s in open_ if not set(course.skills[s].requires).intersection(open_)]
    skill = min(ready or open_, key=lambda s: at.skills[s].estimate or 0)
    return _teach(course, skill, at, rng)


def decide_review(course: Course, at: Situation, rng: np.random.Generator) -> Decision | None:
    due = skills_due(course, at.skills, at.now)
    return Decision("review", due[0], source_for(course, due[0], at, rng)) if due else None


def skills_due(course: Course, skills: Mapping[str, Mastery], now: datetime) -> list[str]:
    """The longest overdue first."""
    due = (key for key in course.skills if skills[key].is_due(now) and course.practice(key))
    return sorted(due, key=lambda key: skills[key].due or now)


def _remedy(course: Course, lesson: Lesson, at: Situation) -> Decision | None:
    """Every other problem at most, and twice in six, so that a hypothesis never traps anyone."""
    recent = [posed.reason == "remedy" for posed in at.history[-6:]]
    if any(recent[-1:]) or sum(recent) >= 2:
        return None
    for key, suspicion in sorted(at.hypotheses.items(), key=lambda pair: -pair[1].weight):
        kind, _, source = suspicion.source.partition("/")
        if key in course.misconceptions and source in (*lesson.exercises, *lesson.questions):
            skill = course.misconceptions[key].skill
            return Decision("remedy", skill, (kind, source), misconception=key)
    return None


def _teach(course: Course, skill: str, at: Situation, rng: np.random.Generator) -> Decision:
    state, exercises = at.skills[skill], exercises_for(course, skill)
    if not exercises and not _fresh_questions(course, skill, at):
        return Decision("exhausted", skill)
    before = [key for key in course.skills[skill].requires if course.practice(key)]
    went_back = any(posed.reason == "prerequisite" for posed in at.history[-3:])
    if state.misses >= PREREQUISITE_AFTER and before and not went_back:
        weakest = min(before, key=lambda key: at.skills[key].estimate or 0)
        return Decision("prerequisite", weakest, source_for(course, weakest, at, rng))

    last = next((posed for posed in reversed(at.history) if posed.skill == skill), None)
    stepwise = [source for source in exercises if len(course.items[source].steps) > 1]
    if stepwise and state.misses >= EXAMPLE_AFTER:
        again = last.source if last and last.source in stepwise else stepwise[0]
        return Decision("example", skill, again, ALL_BUT_ONE)
    if stepwise and at.method == "worked" and last is None and not state.streak:
        return Decision("first_example", skill, stepwise[0], ALL_BUT_ONE)
    needs_example = (state.estimate or 0) < NO_NEED_OF_EXAMPLES
    if last and last.given > 1 and last.source in stepwise and needs_example:
        return Decision("fading", skill, last.source, last.given // 2)
    return Decision("weakest", skill, source_for(course, skill, at, rng))


def exercises_for(course: Course, skill: str) -> list[Address]:
    """If it can, only those that call on no skill taught later."""
    order = {key: place for place, key in enumerate(course.skills)}
    every = [source for source in course.practice(skill) if source[0] == "exercise"]

    def latest(source: Address) -> int:
        return max(order.get(key, 0) for step in course.items[source].steps for key in step.skills)

    earliest = min(map(latest, every), default=0)
    return [source for source in every if latest(source) == earliest]


def _fresh_questions(course: Course, skill: str, at: Situation) -> list[Address]:
    seen = {posed.source for posed in at.history if at.now - posed.at < FRESH_AFTER}
    return [s for s in course.practice(skill) if s[0] == "question" and s not in seen]


def source_for(course: Course, skill: str, at: Situation, rng: np.random.Generator) -> Address:
    """Exercises in turn, and a concept question now and then once the principle has been read."""
    questions, exercises = _fresh_questions(course, skill, at), exercises_for(course, skill)
    recent = [posed.kind for posed in at.history[1 - QUESTION_EVERY :]]
    if at.has_read_principle and recent == ["exercise"] * (QUESTION_EVERY - 1) and questions:
        exercises = []
    pool = exercises or questions or course.practice(skill)
    last_seen = {posed.source: place for place, posed in enumerate(at.history)}
    shuffled: list[Address] = [pool[index] for index in rng.permutation(len(pool))]
    return min(shuffled, key=lambda source: last_seen.get(source, -1))
