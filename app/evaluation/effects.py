"""The tutor as a teaching method: what students gained, and whether the method mattered."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal

import numpy as np
from sqlalchemy import Integer, cast, func

from app.domain import statistics
from app.domain.content.items import METHODS, Method
from app.domain.statistics import ALPHA, Estimate, Numbers, Tested
from app.evaluation.calibration import Bin, calibration_error
from app.evaluation.cohort import Cohort
from app.student.models import FirstTry, Sitting
from app.student.style import POLES
from app.tutor.trials import Trial, trials_of

FEWEST = 10  # students on each side of a comparison

Finding = Literal["few", "unclear", "higher", "lower"]


@dataclass(frozen=True)
class Gain:
    students: int
    only_before: int
    before: Estimate
    after: Estimate
    tested: Tested | None
    size: Estimate | None  # Cohen's d_z

    @property
    def finding(self) -> Finding:
        return _finding(self.tested, self.tested.p if self.tested else 1)


@dataclass(frozen=True)
class Contrast:
    """A method against the other three. With a scale: that gap at one pole less the other."""

    method: Method
    scale: int | None
    students: int  # who had the method
    tested: Tested | None
    adjusted: float  # its p, by Holm's method over every contrast

    @property
    def finding(self) -> Finding:
        return _finding(self.tested, self.adjusted)


@dataclass(frozen=True)
class MethodResults:
    randomised: bool
    lessons: int  # with an outcome
    untested: dict[Method, int]  # lessons without one
    means: dict[Method, float]
    contrasts: list[Contrast]


@dataclass(frozen=True)
class Calibration:
    bins: list[tuple[Bin, Estimate]]
    students: int

    @property
    def error(self) -> float:
        return calibration_error([each for each, _ in self.bins])


def _finding(tested: Tested | None, p: float) -> Finding:
    if tested is None:
        return "few"
    return "unclear" if p >= ALPHA else "higher" if tested.estimate.value > 0 else "lower"


def fixed_scores(cohort: Cohort) -> dict[int, dict[str, float]]:
    """By student, their scores on the starting test and the final one."""
    query = cohort.select(Sitting, Sitting.person_id, Sitting.purpose, Sitting.score)
    query = query.where(Sitting.purpose.in_(("before", "after")), Sitting.score.is_not(None))
    found = defaultdict[int, dict[str, float]](dict)
    for person, purpose, score in cohort.rows(query):
        found[person][purpose] = score
    return dict(found)


def gain(scores: dict[int, dict[str, float]]) -> Gain | None:
    pairs = [(each["before"], each["after"]) for each in scores.values() if len(each) == 2]
    if not pairs:
        return None
    before, after = np.transpose(pairs)
    test = statistics.paired(after - before) if len(pairs) >= FEWEST else None
    left = sum("after" not in each for each in scores.values())
    means = statistics.mean(before), statistics.mean(after)
    return Gain(len(pairs), left, *means, *(test or (None, None)))


def method_results(cohort: Cohort) -> MethodResults:
    """From the lessons whose method was drawn or, if none has an outcome, from the others."""
    trials = trials_of(cohort.session, cohort.course.id, cohort.ids)
    if all(trial.outcome is None for trial in trials):
        observed = trials_of(cohort.session, cohort.course.id, cohort.ids, drawn=False)
        if any(trial.outcome is not None for trial in observed):
            return compare_methods(observed, randomised=False)
    return compare_methods(trials, randomised=True)


def compare_methods(trials: Sequence[Trial], *, randomised: bool) -> MethodResults:
    done = [trial for trial in trials if trial.outcome is not None]
    student, score = np.array([t.student for t in done]), np.array([t.outcome for t in done], float)
    method = np.array([METHODS.index(t.method) for t in done])
    lesson = np.unique([t.lesson for t in done], return_inverse=True)[1]
    # Lessons differ in difficulty, so a score counts from its lesson's mean.
    gap = score - (np.bincount(lesson, score) / np.bincount(lesson))[lesson]
    unknown = (0,) * len(POLES)
    sides = np.sign([t.style or unknown for t in done]).reshape(-1, len(POLES))
    found: list[tuple[Method, int | None, int, Tested | None]] = []
    for index, name in enumerate(METHODS):
        had = method == index
        count = len(np.unique(student[had]))
        found.append((name, None, count, _test(gap, student, [had], [had, ~had])))
        for scale, side in enumerate(sides.T):
            first, own = side[side != 0] > 0, had[side != 0]
            cells = [a & b for a in (own, ~own) for b in (first, ~first)]
            tested = _test(gap[side != 0], student[side != 0], [own, first, own & first], cells)
            found.append((name, scale, count, tested))
    adjusted = iter(statistics.holm([tested.p for *_, tested in found if tested]))
    missing = Counter(trial.method for trial in trials if trial.outcome is None)
    means = {m: float(score[method == i].mean()) for i, m in enumerate(METHODS) if i in method}
    contrasts = [Contrast(*each, next(adjusted) if each[3] else 1.0) for each in found]
    return MethodResults(randomised, len(done), missing, means, contrasts)


def _test(gap: Numbers, student: Any, columns: list[Any], cells: list[Any]) -> Tested | None:
    if min(len(np.unique(student[cell])) for cell in cells) < FEWEST:
        return None
    return statistics.clustered(gap, columns, student)


def model_calibration(cohort: Cohort) -> Calibration | None:
    """Of the predictions that the model made before each first try."""
    t = FirstTry
    sums = func.count(), func.sum(t.prediction), func.sum(cast(t.correct, Integer))
    query = cohort.select(t, t.person_id, t.tenth, *sums).group_by(t.person_id, t.tenth)
    rows = np.array([tuple(row) for row in cohort.rows(query)], float)
    if not rows.size:
        return None
    bins = []
    for tenth in np.unique(rows[:, 1]):
        count, predicted, right = rows[rows[:, 1] == tenth, 2:].T
        observed = statistics.clustered_share(right, count)
        if len(count) < FEWEST:
            observed = Estimate(observed.value)
        chance = float(predicted.sum() / count.sum())
        bins.append((Bin(int(count.sum()), chance, observed.value), observed))
    return Calibration(bins, len(np.unique(rows[:, 0])))
