"""Mastery and time on task, by student, by skill and by week."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta
from typing import Any

from sqlalchemy import Date, func

from app.evaluation.cohort import Cohort
from app.student.models import SkillRecord, WorkDay

MOST_WEEKS = 52


@dataclass
class Effort:
    mastered: int = 0
    minutes: float = 0.0
    last: datetime | None = None


@dataclass(frozen=True)
class Week:
    monday: date
    mastered: float  # skills a student, by its end
    minutes: float  # a student


def efforts(cohort: Cohort) -> defaultdict[int, Effort]:
    found = defaultdict[int, Effort](Effort)
    columns = WorkDay.person_id, func.sum(WorkDay.seconds), func.max(WorkDay.last)
    for person, seconds, last in cohort.rows(cohort.select(WorkDay, *columns).group_by(columns[0])):
        found[person] = Effort(0, seconds / 60, datetime.fromtimestamp(last, UTC))
    for person, count in mastered_by(cohort, SkillRecord.person_id).items():
        found[person].mastered = count
    return found


def mastered_by(cohort: Cohort, column: Any) -> Counter[Any]:
    """How many masteries there are for each value of a column, of skills that the course has."""
    query = cohort.select(SkillRecord, column, func.count()).group_by(column)
    # Joined to nothing, the skill stops being a key, which SQLite would seek once for each.
    taught = (SkillRecord.skill + "").in_(cohort.course.skills)
    query = query.where(SkillRecord.mastered_at.is_not(None), taught)
    return Counter(dict(cohort.rows(query)))


def weeks(cohort: Cohort) -> list[Week]:
    """From the first with any work to the last, in UTC."""
    time = cohort.select(WorkDay, WorkDay.day, func.sum(WorkDay.seconds)).group_by(WorkDay.day)
    seconds = defaultdict[date, float](float)
    for day, spent in cohort.rows(time):
        seconds[day - timedelta(day.weekday())] += spent
    if not seconds:
        return []
    days = mastered_by(cohort, func.date(SkillRecord.mastered_at, type_=Date))
    count, size = min((max(seconds) - min(seconds)).days // 7 + 1, MOST_WEEKS), len(cohort.students)
    return [
        Week(
            monday,
            sum(n for day, n in days.items() if day < monday + timedelta(weeks=1)) / size,
            seconds[monday] / 60 / size,
        )
        for monday in (max(seconds) - timedelta(weeks=back) for back in reversed(range(count)))
    ]
