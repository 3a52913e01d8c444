"""Each student's chance of mastering an assigned lesson by its deadline.

A Bayesian logistic regression learns from the class's earlier deadlines, each seen from equally far
ahead. It reads only when each skill was mastered, so any past forecast can be made again.
"""

from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import cached_property
from typing import Any

import numpy as np

from app.domain.statistics import Estimate, Numbers
from app.evaluation.calibration import Bin, calibration
from app.evaluation.cohort import Cohort
from app.tutor.assignments.duties import assignments_of, class_duties
from app.tutor.assignments.models import Assignment

# The means of the weights before any deadline has passed, in the order of `_features`. Their
# variance is 1.
PRIOR = np.array([0.0, 2.0, 1.5, 1.0, 0.5])
LESSON_VARIANCE = 0.25  # of the log odds: lessons differ in ways that the features do not show
REACH = 1.2816  # standard deviations that hold 80%
NEWTON_STEPS = 6
AHEAD = timedelta(days=7)  # how early the forecasts that are scored were made
RECENT = timedelta(days=14)
UPCOMING = 3


@dataclass(frozen=True)
class Outlook:
    assignment: Assignment
    chances: dict[int, Estimate]  # by student; without an interval once they have mastered it

    @property
    def share(self) -> Estimate:
        """The students' ranges move together, since their doubt is mostly about the lesson."""
        rows = [(c.value, c.low or c.value, c.high or c.value) for c in self.chances.values()]
        return Estimate(*np.mean(rows, axis=0).tolist())


@dataclass(frozen=True)
class Verdict:
    """A past forecast, for the students who had not yet mastered the lesson when it was made."""

    assignment: Assignment
    chances: Numbers
    outcomes: Numbers
    average: float  # how often the class had met a deadline until then

    @property
    def error(self) -> float:
        """Brier's score."""
        return float(((self.chances - self.outcomes) ** 2).mean())

    @property
    def average_error(self) -> float:
        return float(((self.average - self.outcomes) ** 2).mean())


@dataclass(frozen=True)
class Deadlines:
    """Times are POSIX seconds, and infinite for never."""

    people: list[int]
    assignments: list[Assignment]
    closes: Numbers  # students × assignments
    mastered: list[Numbers]  # for each assignment, students × its skills

    @cached_property
    def _finished(self) -> Numbers:
        return np.column_stack([times.max(axis=1) for times in self.mastered])

    @cached_property
    def _flat(self) -> tuple[Numbers, Numbers]:
        """All the times side by side, and what turns their flags into shares of each lesson."""
        sizes = [times.shape[1] for times in self.mastered]
        return np.hstack(self.mastered), np.repeat(np.diag(1 / np.array(sizes)), sizes, axis=0)

    def _features(self, index: int, at: float) -> Numbers:
        times, shares = self._flat
        done, past = (times <= at) @ shares, self.closes <= at
        count = past.sum(axis=1) + 1
        punctual = (np.where(self._finished < self.closes, 1, -1) * past).sum(axis=1) / count
        caught_up = ((2 * done - 1) * past).sum(axis=1) / count
        recent = ((times <= at) & (times > at - RECENT.total_seconds())).any(axis=1)
        lately = np.where(recent, 1, -1 * (count > 1))
        return np.column_stack([np.ones(len(done)), done[:, index], punctual, caught_up, lately])

    def _cases(self, lead: timedelta, now: float) -> tuple[Numbers, Numbers, Numbers, Numbers]:
        """The deadlines passed by now: which, their features that long before, outcomes, times."""
        none = np.zeros(0)
        parts: list[tuple[Any, ...]] = [(none, np.zeros((0, len(PRIOR))), none, none)]
        for index, assignment in enumerate(self.assignments):
            at, closes = (assignment.due_at - lead).timestamp(), self.closes[:, index]
            finished = self._finished[:, index]
            if (open_ := (closes <= now) & (finished > at)).any():
                x, met = self._features(index, at)[open_], (finished < closes)[open_]
                parts.append((np.full(len(x), index), x, met, closes[open_]))
        which, x, met, closes = map(np.concatenate, zip(*parts, strict=True))
        return which, x, met.astype(float), closes

    def outlooks(self, now: datetime) -> list[Outlook]:
        """For the next few deadlines."""
        at, found = now.timestamp(), []
        waiting = np.isfinite(self.closes) & (self.closes > at)
        for index in np.flatnonzero(waiting.any(axis=0))[:UPCOMING]:
            assignment = self.assignments[index]
            _, x, met, _ = self._cases(assignment.due_at - now, at)
            rows = np.column_stack(_predict(x, met, self._features(index, at))).tolist()
            done = self._finished[:, index] <= at
            chances = {
                self.people[i]: Estimate(1.0) if done[i] else Estimate(*rows[i])
                for i in np.flatnonzero(waiting[:, index])
            }
            found.append(Outlook(assignment, chances))
        return found

    def verdicts(self, now: datetime) -> list[Verdict]:
        """What was forecast a week before each deadline that has passed, and what happened."""
        which, x, met, closes = self._cases(AHEAD, now.timestamp())
        found = []
        for index in np.unique(which):
            assignment, own = self.assignments[int(index)], which == index
            known = closes <= (assignment.due_at - AHEAD).timestamp()
            average = float((met[known].sum() + 0.5) / (known.sum() + 1))
            chances = _predict(x[known], met[known], x[own])[0]
            found.append(Verdict(assignment, chances, met[own], average))
        return found


def _predict(x: Numbers, met: Numbers, new: Numbers) -> tuple[Numbers, Numbers, Numbers]:
    """The chances and their 80% ranges, by Laplace's approximation."""
    weights = PRIOR
    for _ in range(NEWTON_STEPS):
        p = _sigmoid(x @ weights)
        # No case curves the loss by less than this, which keeps a step from overshooting.
        curvature = np.eye(len(PRIOR)) + (x.T * np.maximum(p * (1 - p), 0.05)) @ x
        weights = weights + np.linalg.solve(curvature, x.T @ (met - p) - (weights - PRIOR))
    z = new @ weights
    variance = ((new @ np.linalg.inv(curvature)) * new).sum(axis=1) + LESSON_VARIANCE
    reach = REACH * np.sqrt(variance)
    return _sigmoid(z / np.sqrt(1 + np.pi * variance / 8)), _sigmoid(z - reach), _sigmoid(z + reach)


def _sigmoid(z: Numbers) -> Numbers:
    chances: Numbers = (1 + np.tanh(z / 2)) / 2
    return chances


def deadlines(cohort: Cohort) -> Deadlines:
    every = assignments_of(cohort.session, cohort.class_)
    lessons = [each for each in every if each.kind == "lesson" and each.skills]
    duties = class_duties(cohort.session, cohort.class_, lessons, cohort.ids)
    people, place = list(cohort.students), {each.id: i for i, each in enumerate(lessons)}
    closes = np.full((len(people), len(lessons)), np.inf)
    mastered = [np.full((len(people), len(each.skills)), np.inf) for each in lessons]
    for row, person in enumerate(people):
        for duty in duties[person]:
            index, times = place[duty.assignment.id], duty.mastered.values()
            closes[row, index] = duty.closes_at.timestamp()
            mastered[index][row, : len(times)] = [at.timestamp() for at in times]
    return Deadlines(people, lessons, closes, mastered)


def most_at_risk(
    people: list[int], outlooks: list[Outlook], scores: dict[int, Estimate]
) -> list[int]:
    """By their chance at their next deadline, and then by their expected score."""

    def risk(person: int) -> list[float]:
        chances = [each.chances[person].value for each in outlooks if person in each.chances]
        return [next(iter(chances), 1.0), scores[person].value if person in scores else 0.0]

    return sorted(people, key=risk)


def by_tenths(verdicts: list[Verdict]) -> list[Bin]:
    if not verdicts:
        return []
    chances, outcomes = [each.chances for each in verdicts], [each.outcomes for each in verdicts]
    return calibration(np.concatenate(chances), np.concatenate(outcomes))
