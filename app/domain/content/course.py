"""One course as it stands at one moment."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from app.domain.content.blocks import Block
from app.domain.content.items import (
    Address,
    Exercise,
    Lesson,
    Misconception,
    Outline,
    Question,
    Skill,
    Survey,
    block_address,
)


@dataclass(frozen=True, eq=False)
class Course:
    items: Mapping[Address, Any]
    # A course read from files has neither a row nor revisions.
    id: int = 0
    revisions: Mapping[Address, int] = field(default_factory=dict)

    def _of_kind(self, kind: str) -> dict[str, Any]:
        return {key: item for (its_kind, key), item in self.items.items() if its_kind == kind}

    @cached_property
    def outline(self) -> Outline:
        outline: Outline = self._of_kind("outline").popitem()[1]
        return outline

    @property
    def key(self) -> str:
        return self.outline.id

    @cached_property
    def survey(self) -> Survey | None:
        return next(iter(self._of_kind("survey").values()), None)

    @cached_property
    def lessons(self) -> dict[str, Lesson]:
        """In teaching order."""
        return {key: self.items["lesson", key] for key in self.outline.lessons}

    @cached_property
    def skills(self) -> dict[str, Skill]:
        """In teaching order."""
        lessons = self.lessons.values()
        return {key: self.items["skill", key] for lesson in lessons for key in lesson.skills}

    @cached_property
    def misconceptions(self) -> dict[str, Misconception]:
        return self._of_kind("misconception")

    @cached_property
    def exercises(self) -> dict[str, Exercise]:
        return self._of_kind("exercise")

    @cached_property
    def questions(self) -> dict[str, Question]:
        return self._of_kind("question")

    def blocks(self, lesson: Lesson) -> list[Block]:
        return [self.items[block_address(lesson.id, key)] for key in lesson.blocks]

    def prerequisites(self, lesson: Lesson) -> list[Lesson]:
        """The other lessons that teach what this one's skills require."""
        needed = {key for skill in lesson.skills for key in self.skills[skill].requires}
        others = (other for other in self.lessons.values() if other is not lesson)
        return [other for other in others if needed.intersection(other.skills)]

    def practice(self, skill: str) -> list[Address]:
        """The exercises and questions that call on a skill."""
        return self._practice.get(skill, [])

    @cached_property
    def _practice(self) -> dict[str, list[Address]]:
        found: dict[str, list[Address]] = {}
        for lesson in self.lessons.values():
            for key in lesson.exercises:
                for skill in {s for step in self.exercises[key].steps for s in step.skills}:
                    found.setdefault(skill, []).append(("exercise", key))
            for key in lesson.questions:
                question = self.questions[key]
                for skill in question.skills if question.use == "practice" else ():
                    found.setdefault(skill, []).append(("question", key))
        return found
