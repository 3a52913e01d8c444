"""How simulated students really learn. The tutor sees none of it, and models none of it this way.

The numbers here are invented. They define the test, so they are not to be fitted to its results.
"""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

import numpy as np

from app.domain.content.course import Course
from app.domain.exercises.problem import Problem, Step
from app.domain.exercises.variant import Answer
from app.operations.simulation.guessing import astray, blind

Kind = Literal["gradual", "sudden", "flat"]
KINDS: tuple[Kind, ...] = ("gradual", "sudden", "flat")

TRULY_MASTERED = 0.8  # strength, with no misconception about the skill
INSIGHT = 0.97  # the strength of a skill once it has dawned
READING = 1.5  # a lesson teaches as much as this many problems
SHARED_LUCK = 0.5  # how often a step succeeds or fails with the rest of its problem
CURED_BY_FEEDBACK, CURED_BY_REMEDY = 0.1, 0.6


@dataclass(frozen=True)
class Population:
    """Each pair is a range from which every student draws their own value."""

    mix: tuple[float, float, float] = (0.55, 0.35, 0.1)  # of `KINDS`
    rate: tuple[float, float] = (0.15, 0.45)  # of the gap closed, or chance of insight, a problem
    known: tuple[float, float] = (0.0, 0.4)  # the share of skills known beforehand
    slip: tuple[float, float] = (0.02, 0.08)  # a step
    half_life: tuple[float, float] = (60, 240)  # days
    conviction: tuple[float, float] = (0.6, 0.95)  # how often a misconception shows when it can


POPULATIONS = {
    "mixed": Population(),
    "slow": Population(mix=(0.7, 0.15, 0.15), rate=(0.08, 0.3), known=(0.0, 0.15)),
    "sudden": Population(mix=(0.1, 0.8, 0.1)),
    "careless": Population(rate=(0.25, 0.55), known=(0.2, 0.6), slip=(0.06, 0.15)),
}


@dataclass
class Mind:
    """A skill's strength is the chance of knowing how to do a step of it."""

    course: Course
    rng: np.random.Generator
    kind: Kind
    strength: dict[str, float]
    ease: dict[str, float] = field(default_factory=dict)  # the learning rate of each skill
    slip: float = 0.0
    half_life: float = math.inf
    conviction: float = 0.0
    misconceptions: set[str] = field(default_factory=set)
    _form: float = 0.0

    def has_mastered(self, skill: str) -> bool:
        mistaken = any(self.course.misconceptions[m].skill == skill for m in self.misconceptions)
        return self.strength[skill] >= TRULY_MASTERED and not mistaken

    def face_problem(self) -> None:
        self._form = self.rng.random()

    def attempt(self, step: Step) -> Answer | None:
        """A first try. None when they do not know how."""
        for key in sorted(self.misconceptions.intersection(step.key.wrong)):
            if self.rng.random() < self.conviction:
                return step.key.wrong[key]
        form = self._form if self.rng.random() < SHARED_LUCK else self.rng.random()
        if form >= min(self.strength[skill] for skill in step.wording.skills):
            return None
        return astray(step, self.rng) if self.rng.random() < self.slip else step.key.answer

    def learn(self, skill: str, amount: float = 1.0) -> None:
        """From `amount` problems' worth of work. A weak prerequisite slows it to 30% at worst."""
        if self.kind == "flat":
            return
        footing = min((self.strength[s] for s in self.course.skills[skill].requires), default=1)
        gain = 1 - (1 - self.ease[skill] * (0.3 + 0.7 * footing)) ** amount
        if self.kind == "gradual":
            self.strength[skill] += gain * (1 - self.strength[skill])
        elif self.rng.random() < gain:
            self.strength[skill] = INSIGHT

    def reconsider(self, misconception: str | None, chance: float) -> None:
        if misconception in self.misconceptions and self.rng.random() < chance:
            self.misconceptions.remove(misconception)

    def forget(self, days: float) -> None:
        self.weaken(dict.fromkeys(self.strength, 0.5 ** (days / self.half_life)))

    def weaken(self, kept: Mapping[str, float]) -> None:
        for skill, share in kept.items():
            self.strength[skill] *= share


class Guesser(Mind):
    def attempt(self, step: Step) -> Answer:
        return blind(step, self.rng)


def draw_mind(
    course: Course, population: Population, rng: np.random.Generator, kind: Kind | None = None
) -> Mind:
    kind = kind or KINDS[rng.choice(len(KINDS), p=population.mix)]
    known, rate = rng.uniform(*population.known), rng.uniform(*population.rate)
    most = 0.6 if kind == "flat" else 0.3
    return Mind(
        course,
        rng,
        kind,
        strength={
            skill: INSIGHT if rng.random() < known else rng.uniform(0.05, most)
            for skill in course.skills
        },
        ease={skill: min(rate * rng.lognormal(0, 0.3), 0.9) for skill in course.skills},
        slip=rng.uniform(*population.slip),
        half_life=rng.uniform(*population.half_life),
        conviction=rng.uniform(*population.conviction),
    )


def skills_of(problem: Problem) -> list[str]:
    return sorted({skill for step in problem.steps for skill in step.wording.skills})
