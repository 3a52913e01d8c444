"""The knowledge model: an online Bayesian logistic regression on a student's history.

Every weight is a belief with a mean m and a variance v. For features x,

    z = Σ m·x      V = Σ v·x²      p = sigmoid(z / sqrt(1 + πV/8))

An answer moves only its student's weights. The shared ones are fitted on the whole log by `fit`.
"""

import math
from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from app.engine.belief import damping, predict, revise

# By name, such as `item:sum/net`, the mean and variance of each weight that has left its prior.
Weights = dict[str, tuple[float, ...]]
Features = list[tuple[str, float]]

VARIANCES = {"intercept": 1.0, "item": 0.7, "skill": 0.5, "student": 0.5, "student-skill": 0.2}
HISTORY_VARIANCE = 0.1
# What the first class relies on until its own answers have been fitted: most first tries are right,
# and successes, recent ones above all, foretell more.
MEANS = {"intercept": 0.5, "right": 0.3, "right-lately": 0.5, "wrong-lately": -0.5}
SLOW, FAST = 0.9, 0.5  # what is left of a success or failure after one more try at the skill
REGAINED = 0.002  # of a student weight's prior variance, with each answer: people change


class Attempt(NamedTuple):
    """A first try at a step. For a generated exercise the item is the exercise and the step."""

    item: str
    skills: Sequence[str]
    correct: bool


@dataclass
class Knowledge:
    """One student's part of the model."""

    weights: Weights = field(default_factory=dict)
    # Right and wrong answers decayed slowly, the same decayed fast, and `answers` at the last one.
    skills: dict[str, tuple[float, ...]] = field(default_factory=dict)
    items: dict[str, tuple[float, ...]] = field(default_factory=dict)  # right, wrong
    residual: float = 0.0  # a running mean of outcome less prediction
    answers: int = 0


def _prior(name: str) -> tuple[float, float]:
    return MEANS.get(name, 0.0), VARIANCES.get(name.partition(":")[0], HISTORY_VARIANCE)


def _features(
    student: Knowledge, item: str | None, skills: Sequence[str]
) -> tuple[Features, Features]:
    """The shared ones, and the student's own. The skills of one step share its weight equally."""
    shared: defaultdict[str, float] = defaultdict(float, intercept=1.0, residual=student.residual)
    own = [("student", 1.0)]
    share = 1 / len(skills)
    for skill in skills:
        shared[f"skill:{skill}"] += share
        own.append((f"student-skill:{skill}", share))
        if skill not in student.skills:
            shared["first-try"] += share
            continue
        *counts, last = student.skills[skill]
        names = ("right", "wrong", "right-lately", "wrong-lately", "since")
        for name, count in zip(names, (*counts, student.answers - last), strict=True):
            shared[name] += share * math.log1p(count)
    if item is not None:
        right, wrong = student.items.get(item, (0, 0))
        shared |= {f"item:{item}": 1.0, "item-right": math.log1p(right)}
        shared["item-wrong"] = math.log1p(wrong)
    return list(shared.items()), own


def _believe(*parts: tuple[Weights, Features]) -> tuple[float, float]:
    """p and V."""
    z = spread = 0.0
    for weights, features in parts:
        for name, x in features:
            m, v = weights.get(name) or _prior(name)
            z += m * x
            spread += v * x * x
    return predict(z, spread), spread


def _move(weights: Weights, features: Features, y: float, p: float, spread: float) -> None:
    h, c = damping(p, spread)
    for name, x in features:
        m, v = weights.get(name) or _prior(name)
        weights[name] = revise(m, v, x, y - p, h, c)


def chance(shared: Weights, student: Knowledge, skill: str) -> float:
    """Of getting a step of this skill right at the first try, on an item of middling difficulty."""
    common, own = _features(student, None, [skill])
    return _believe((shared, common), (student.weights, own))[0]


def learn(shared: Weights, student: Knowledge, attempt: Attempt, *, fitting: bool = False) -> float:
    """Take in one answer, and return the chance of success that the model gave it beforehand."""
    common, own = _features(student, attempt.item, attempt.skills)
    p, spread = _believe((shared, common), (student.weights, own))
    y = float(attempt.correct)
    if fitting:
        _move(shared, common, y, p, spread)
    _move(student.weights, own, y, p, spread)
    for name, _ in own:
        (m, v), most = student.weights[name], _prior(name)[1]
        student.weights[name] = m, min(v + REGAINED * most, most)

    student.answers += 1
    student.residual = SLOW * student.residual + (1 - SLOW) * (y - p)
    right, wrong = student.items.get(attempt.item, (0, 0))
    student.items[attempt.item] = right + y, wrong + 1 - y
    for skill in attempt.skills:
        before = student.skills.get(skill, (0, 0, 0, 0, 0))
        gains = ((SLOW, y), (SLOW, 1 - y), (FAST, y), (FAST, 1 - y))
        counts = (decay * old + gain for old, (decay, gain) in zip(before, gains, strict=False))
        student.skills[skill] = *counts, student.answers
    return p


def predict_log(
    shared: Weights, log: Iterable[tuple[Hashable, Attempt]], *, fitting: bool = False
) -> list[float]:
    """The chance given to each answer of each student, before seeing it."""
    students: defaultdict[Hashable, Knowledge] = defaultdict(Knowledge)
    return [learn(shared, students[who], attempt, fitting=fitting) for who, attempt in log]


def fit(log: Iterable[tuple[Hashable, Attempt]]) -> Weights:
    shared: Weights = {}
    predict_log(shared, log, fitting=True)
    return shared
