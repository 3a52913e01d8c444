"""The score to expect of each student on their next test, and how such forecasts have fared.

A score is the class's mean, plus the student's level, plus noise. With n tests behind them, a
student's level is their own mean gap, shrunk by n·τ² / (n·τ² + σ²).
"""

from dataclasses import dataclass
from datetime import datetime

import numpy as np
from numpy.typing import NDArray

from app.domain.statistics import FLAT, Estimate, Numbers
from app.evaluation.cohort import Cohort
from app.evaluation.forecast import AHEAD, REACH
from app.evaluation.progress import MOST_WEEKS
from app.student.models import Sitting

FEWEST = 5  # students with a test, before anything is forecast


@dataclass(frozen=True)
class Record:
    count: int
    error: float  # root mean square
    average_error: float  # of the class's mean score until then
    covered: float  # the share of scores within their 80% range


@dataclass(frozen=True)
class Scores:
    """Every finished test but the starting one."""

    people: list[int]
    who: NDArray[np.intp]  # an index into `people`
    at: Numbers
    score: Numbers

    def _forecast(self, at: float) -> tuple[float, Numbers] | None:
        """The class's mean; and each student's expected score, and the ends of its range."""
        who, score = self.who[self.at <= at], self.score[self.at <= at]
        n = np.bincount(who, minlength=len(self.people))
        total, tested = len(score), np.count_nonzero(n)
        if tested < FEWEST:
            return None
        average, own = float(score.mean()), np.bincount(who, score, len(n)) / np.maximum(n, 1)
        if total - tested < FEWEST:  # too few second tests to tell level from noise
            noise = level = score.var(ddof=1) / 2
        else:  # one-way analysis of variance
            noise = ((score - own[who]) ** 2).sum() / (total - tested)
            between = (n * (own - average) ** 2).sum() / (tested - 1)
            level = max(between - noise, 0) * (tested - 1) / (total - (n**2).sum() / total)
        trust = n * level / (n * level + noise + FLAT)
        expected = average + trust * (own - average)
        reach = REACH * np.sqrt(noise + (1 - trust) * level)
        return average, np.clip(
            np.column_stack([expected, expected - reach, expected + reach]), 0, 1
        )

    def expected(self, now: datetime) -> dict[int, Estimate]:
        """For those who have taken a test."""
        forecast = self._forecast(now.timestamp())
        rows = forecast[1].tolist() if forecast else []
        return {self.people[i]: Estimate(*rows[i]) for i in np.unique(self.who) if rows}

    def record(self) -> Record | None:
        """Each week's tests, against the forecast at the start of that week."""
        week = AHEAD.total_seconds()
        starts, parts = self.at // week * week, []
        for start in np.unique(starts)[-MOST_WEEKS:]:
            if forecast := self._forecast(start - 1e-3):
                own = (starts == start) & np.isin(self.who, self.who[self.at < start])
                score, (expected, low, high) = self.score[own], forecast[1][self.who[own]].T
                parts.append(
                    [score - expected, score - forecast[0], (low <= score) & (score <= high)]
                )
        if not parts or not (found := np.hstack(parts)).size:
            return None
        error, average_error = np.sqrt((found[:2] ** 2).mean(axis=1))
        return Record(found.shape[1], float(error), float(average_error), float(found[2].mean()))


def scores(cohort: Cohort) -> Scores:
    query = cohort.select(Sitting, Sitting.person_id, Sitting.finished_at, Sitting.score)
    rows = cohort.rows(query.where(Sitting.purpose != "before", Sitting.score.is_not(None)))
    place = {person: index for index, person in enumerate(cohort.students)}
    return Scores(
        list(place),
        np.array([place[person] for person, _, _ in rows], np.intp),
        np.array([at.timestamp() for _, at, _ in rows]),
        np.array([score for _, _, score in rows]),
    )
