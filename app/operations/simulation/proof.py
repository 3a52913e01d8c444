"""Each thing that is required of the tutor, measured on simulated students."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np

from app.domain.content.items import METHODS
from app.operations.simulation import extremes, links
from app.operations.simulation.campus import Campus, temporary_campus
from app.operations.simulation.cohort import Life, lives
from app.operations.simulation.effects import Effect
from app.operations.simulation.minds import Population
from app.tutor.method_rules import Finding

STUDENTS, CLASSES = 40, 100


@dataclass(frozen=True)
class Check:
    """A ratio, and the bound that it must keep to. With nothing to count, it is missed."""

    name: str
    text: str
    count: float
    of: float
    side: Literal["at most", "at least"]
    bound: float
    required: bool = True  # or else an aim

    @property
    def value(self) -> float | None:
        return self.count / self.of if self.of else None

    @property
    def met(self) -> bool:
        if self.value is None:
            return False
        return self.value <= self.bound if self.side == "at most" else self.value >= self.bound


@dataclass(frozen=True)
class Practice:
    """How one way of teaching did. The first two figures are for each student and skill."""

    exercises: float
    claimed: float
    claims: int
    false_claims: int

    @property
    def false_mastery(self) -> float:
        return self.false_claims / max(self.claims, 1)


@dataclass(frozen=True)
class Proof:
    lessons: int
    skills: int
    students: int
    checks: list[Check]
    practice: dict[str, Practice]

    @property
    def met(self) -> bool:
        return all(check.met for check in self.checks if check.required)


def prove(population: Population, *, scale: float, seed: int, tell: Callable[[str], None]) -> Proof:
    def scaled(count: int) -> int:
        return max(1, round(count * scale))

    rng, students = np.random.default_rng(seed), scaled(STUDENTS)
    with temporary_campus() as campus:
        course = campus.course
        skills = sum(bool(course.practice(skill)) for skill in course.skills)
        tell(f"{students} students through {len(course.lessons)} lessons")
        cohort = list(lives(campus, population, students, seed))
        practice = {way: practice_of(cohort, way, skills) for way in cohort[0].records}
        tell("Perfect students, copiers and guessers")
        checks = [*_extremes(campus, skills, scaled(1), rng), *cohort_checks(cohort, practice)]
        tell("Links between style and method")
        checks += _links(campus, population, scaled(CLASSES), seed)
    return Proof(len(course.lessons), skills, students, checks, practice)


def practice_of(cohort: Sequence[Life], way: str, skills: int) -> Practice:
    records, pairs = [life.records[way] for life in cohort], len(cohort) * skills
    claims = [true for record in records for true in record.claims.values()]
    problems = sum(record.problems for record in records)
    return Practice(problems / pairs, len(claims) / pairs, len(claims), claims.count(False))


def _extremes(campus: Campus, skills: int, each: int, rng: np.random.Generator) -> Iterator[Check]:
    left = [
        f"{lesson} ({method})"
        for method in METHODS
        for lesson in extremes.lessons_left_unfinished(campus, method, rng)
    ]
    paths = len(METHODS) * len(campus.course.lessons)
    text = "A perfect student finishes a lesson, under each method"
    text += f". Unfinished: {', '.join(left)}" if left else ""
    yield Check("perfect", text, paths - len(left), paths, "at least", 1)
    copied = sum(extremes.mastered_by_copying(campus, rng) for _ in range(each))
    yield Check("copier", "Skills mastered by copying answers", copied, each * skills, "at most", 0)
    guessed = sum(extremes.mastered_by_guessing(campus, rng) for _ in range(each))
    text = f"Skills mastered in {extremes.GUESSES} guesses each"
    yield Check("guesser", text, guessed, each * skills, "at most", 0.01)


def cohort_checks(cohort: Sequence[Life], practice: dict[str, Practice]) -> Iterator[Check]:
    tutor, fixed, bkt = practice["tutor"], practice["fixed"], practice["bkt"]
    text = "Mastery claims that are false"
    yield Check("false_mastery", text, tutor.false_claims, tutor.claims, "at most", 0.05)
    named = [in_time for life in cohort for in_time in life.recurring]
    text = "Planted misconceptions named within three occurrences"
    yield Check("named", text, sum(named), len(named), "at least", 0.9)
    misjudged = sum(bool(life.misjudged) for life in cohort)
    text = "Students ever named a misconception that they lack"
    yield Check("named_wrongly", text, misjudged, len(cohort), "at most", 0.05)
    text = "Exercises, against the fixed plan's"
    yield Check("practice", text, tutor.exercises, fixed.exercises, "at most", 0.5, required=False)
    text, rates = "False mastery, against BKT's", (tutor.false_mastery, bkt.false_mastery)
    yield Check("against_bkt", text, *rates, "at most", 0.5, required=False)


def _links(campus: Campus, population: Population, classes: int, seed: int) -> Iterator[Check]:
    found = links.finding_through_tutor(campus, population, Effect("style"), seed)
    text = "A planted link is found, through the tutor"
    yield Check("link", text, bool(found and found.better and found.linked), 1, "at least", 1)
    rng = np.random.default_rng([seed, 2])

    def looks(effect: Effect) -> list[list[Finding]]:
        return [list(links.findings_drawn_directly(effect, rng)) for _ in range(classes)]

    right = sum(last.better and last.linked for *_, last in looks(Effect("style")))
    text = "Classes whose planted link is found, scores drawn directly"
    yield Check("link_power", text, right, classes, "at least", 0.8, required=False)
    wrong = sum(any(f.better or f.linked for f in each) for each in looks(Effect("none")))
    text = "Classes with a false link or gain at any look, where methods are equal"
    yield Check("false_link", text, wrong, classes, "at most", 0.05)
    wrong = sum(any(f.linked for f in each) for each in looks(Effect("method")))
    text = "Classes with a false link at any look, where one method is best for all"
    yield Check("false_link_one_best", text, wrong, classes, "at most", 0.05)
