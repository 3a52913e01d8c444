"""The learning styles of a class, whole and by the profile's fields."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from typing import Literal

import numpy as np
from sqlalchemy import select

from app.domain.statistics import Estimate, mean
from app.evaluation.cohort import Cohort
from app.evaluation.items import reliability
from app.student.models import Profile, SurveyResponse
from app.student.style import POLES, Style, strength
from app.student.survey import BLANK

Field = Literal["degree", "university", "entry_year", "current_year", "age", "sex"]
SMALLEST_GROUP = 5


@dataclass(frozen=True)
class Group:
    value: str | None  # None for everyone else
    size: int
    scales: list[Estimate]


def bands(styles: list[Style], scale: int) -> list[int]:
    """Students in five bands, from strongly the first pole to strongly the second."""
    count = Counter((strength(style[scale]), style[scale] > 0) for style in styles)
    balanced = count["balanced", True] + count["balanced", False]
    first = [count["strong", True], count["moderate", True]]
    return [*first, balanced, count["moderate", False], count["strong", False]]


def breakdown(cohort: Cohort, styles: dict[int, Style], field: Field) -> list[Group]:
    """Small groups and blanks are pooled. A small pool takes in the smallest group that is left,
    since it could otherwise be worked out from the whole class and the groups shown.
    """
    query = select(Profile.person_id, getattr(Profile, field))
    values = dict(cohort.rows(query.where(Profile.person_id.in_(cohort.ids))))
    members = defaultdict[str, list[Style]](list)
    for person, style in styles.items():
        members[str(values.get(person) or "").casefold()].append(style)
    spelling = {str(value).casefold(): str(value) for value in values.values()}
    large = [key for key in members if key and len(members[key]) >= SMALLEST_GROUP]
    large.sort(key=lambda key: (-len(members[key]), key))
    if 0 < len(styles) - sum(len(members[key]) for key in large) < SMALLEST_GROUP:
        large = large[:-1]
    rest = [style for key in members if key not in large for style in members[key]]
    groups = [_group(spelling[key], members[key]) for key in sorted(large)]
    return [*groups, _group(None, rest)] if groups and rest else groups


def _group(value: str | None, styles: list[Style]) -> Group:
    return Group(value, len(styles), [mean(scores) for scores in np.transpose(styles)])


def survey_reliability(cohort: Cohort) -> tuple[int, list[Estimate | None]]:
    """How many answered the items, and each scale's α on their latest answers."""
    r = SurveyResponse
    query = select(r.person_id, r.answers).where(r.person_id.in_(cohort.ids))
    query = query.where(r.finished_at.is_not(None), r.answers.is_not(None))
    latest = dict(cohort.rows(query.order_by(r.finished_at, r.id)))
    marks = np.array([[a == "a" for a in answers] for answers in latest.values()], float)
    marks = marks.reshape(-1, len(BLANK))
    return len(marks), [reliability(marks[:, start :: len(POLES)]) for start in range(len(POLES))]
