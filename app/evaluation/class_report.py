"""A class at a glance: who needs help, what to teach again, and who has mastered what."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cache, cached_property
from typing import Literal

from sqlalchemy import select

from app.accounts.models import Person
from app.evaluation import attention, progress
from app.evaluation.attention import Case, Need
from app.evaluation.cohort import Cohort, Page, paged
from app.evaluation.mistakes import holders
from app.student.mastery import Level, Mastery
from app.student.models import SkillRecord

GRID_ROWS = 200  # a page
TO_TEACH = 3

Order = Literal["name", "mastered", "time"]


@dataclass(frozen=True)
class SkillSummary:
    key: str
    mastered: int
    struggling: int  # not yet mastered, and their last problem went wrong or they are stuck
    stuck: int
    begun: int


@dataclass(frozen=True)
class ClassReport:
    cohort: Cohort

    @cached_property
    def efforts(self) -> dict[int, progress.Effort]:
        return progress.efforts(self.cohort)

    @cached_property
    def lacking(self) -> attention.Unmastered:
        return attention.unmastered(self.cohort)

    @cached_property
    def cases(self) -> list[Case]:
        return attention.cases(self.cohort, self.lacking, self.efforts)

    def cases_of(self, need: Need | None) -> list[Case]:
        return [case for case in self.cases if not need or getattr(case, need)]

    @cached_property
    def skills(self) -> dict[str, SkillSummary]:
        mastered = progress.mastered_by(self.cohort, SkillRecord.skill)
        states = defaultdict[str, list[Mastery]](list)
        for skills in self.lacking.values():
            for key, state in skills.items():
                states[key].append(state)
        return {
            key: SkillSummary(
                key,
                mastered[key],
                sum(state.stuck or state.misses > 0 for state in states[key]),
                sum(state.stuck for state in states[key]),
                mastered[key] + len(states[key]),
            )
            for key in self.cohort.course.skills
        }

    @property
    def skills_to_teach(self) -> list[SkillSummary]:
        troubled = (skill for skill in self.skills.values() if skill.struggling)
        return sorted(troubled, key=lambda skill: (-skill.struggling, -skill.stuck))[:TO_TEACH]

    @cached_property
    def mistakes_to_teach(self) -> list[tuple[str, int]]:
        held = Counter({key: len(people) for key, people in holders(self.cohort).items()})
        return held.most_common(TO_TEACH)

    @cached_property
    def weeks(self) -> list[progress.Week]:
        return progress.weeks(self.cohort)

    def grid(
        self, skills: Sequence[str], order: Order, page: int
    ) -> Page[tuple[Person, list[Level]]]:
        """In any order but by name, the least comes first."""
        cohort, people = self.cohort, list(self.cohort.students.values())
        if order != "name":
            measure = "minutes" if order == "time" else "mastered"
            people.sort(key=lambda person: getattr(self.efforts[person.id], measure))
        shown, r = paged(people, page, GRID_ROWS), SkillRecord
        levels: dict[int, dict[str, Level]] = {person.id: {} for person in shown.entries}
        query = select(r.person_id, r.skill, r.tries, r.streak, r.mastered_at.is_not(None))
        query = query.where(r.course_id == cohort.course.id, r.person_id.in_(levels))
        for person, skill, tries, streak, mastered in cohort.rows(query):
            levels[person][skill] = _level(tries, streak, mastered)
        rows = [(p, [levels[p.id].get(key, "new") for key in skills]) for p in shown.entries]
        return Page(rows, shown.number, shown.last)


@cache
def _level(tries: int, streak: int, mastered: bool) -> Level:
    some_time = datetime.fromtimestamp(0, UTC)
    return Mastery(tries, streak=streak, mastered_at=some_time if mastered else None).level
