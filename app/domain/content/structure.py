"""How a course's items hold and name one another.

The outline lists the lessons, and each lesson its items. An item that nothing lists is retired.
"""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from graphlib import CycleError, TopologicalSorter
from typing import Any

from app.domain.content.blocks import Figure
from app.domain.content.course import Course
from app.domain.content.items import (
    Address,
    Exercise,
    Lesson,
    Misconception,
    Option,
    Outline,
    Question,
    Skill,
    block_address,
)

OUTLINE: Address = ("outline", "outline")
SURVEY: Address = ("survey", "survey")
LESSON_KINDS = ("block", "skill", "misconception", "exercise", "question", "term")
# The fields that list other items, by the kind of item that has them.
LISTS = {"outline": ("lessons",), "lesson": tuple(f"{kind}s" for kind in LESSON_KINDS)}

Items = Mapping[Address, Any]


def short_key(address: Address) -> str:
    """As its lesson lists it."""
    return address[1].rpartition("/")[2]


def member_address(kind: str, holder: str, key: str) -> Address:
    return block_address(holder, key) if kind == "block" else (kind, key)


def members(item: Any) -> list[Address]:
    kinds = ("lesson",) if isinstance(item, Outline) else ()
    return [
        member_address(kind, item.id, key)
        for kind in (LESSON_KINDS if isinstance(item, Lesson) else kinds)
        for key in getattr(item, f"{kind}s")
    ]


def holders(items: Items) -> dict[Address, Address]:
    """What lists each item."""
    return {member: address for address, item in items.items() for member in members(item)}


def listed(items: Items) -> dict[Address, Any]:
    """All but the retired items, in teaching order."""
    addresses = [address for address in (OUTLINE, SURVEY) if address in items]
    for address in addresses:
        addresses.extend(members(items[address]))
    return {address: items[address] for address in addresses}


def with_member(holder: Any, address: Address) -> Any:
    name = f"{address[0]}s"
    return holder.model_copy(update={name: [*getattr(holder, name), short_key(address)]})


def without_member(holder: Any, address: Address) -> Any:
    name = f"{address[0]}s"
    left = [key for key in getattr(holder, name) if key != short_key(address)]
    return holder.model_copy(update={name: left})


def own_fields(kind: str, data: Mapping[str, Any]) -> dict[str, Any]:
    """What an item says, apart from what it lists."""
    return {name: value for name, value in data.items() if name not in LISTS.get(kind, ())}


def references(address: Address, item: Any) -> Iterator[tuple[str, Address]]:
    """Each item that this one names, with the path of the field that names it."""
    if isinstance(item, Figure):
        yield "beside", block_address(address[1].partition("/")[0], item.beside)
    elif isinstance(item, Skill):
        yield from (("requires", ("skill", key)) for key in item.requires)
    elif isinstance(item, Misconception):
        yield "skill", ("skill", item.skill)
    elif isinstance(item, Question):
        yield from (("skills", ("skill", key)) for key in item.skills)
        yield from _diagnoses("options", item.options)
    elif isinstance(item, Exercise):
        for index, step in enumerate(item.steps):
            yield from ((f"steps.{index}.skills", ("skill", key)) for key in step.skills)
            yield from _diagnoses(f"steps.{index}.options", step.options)
            if step.working:
                yield from _diagnoses(f"steps.{index}.working.mistakes", step.working.mistakes)


def _diagnoses(path: str, answers: list[Option] | list[Any]) -> Iterator[tuple[str, Address]]:
    for index, answer in enumerate(answers):
        if answer.misconception:
            yield f"{path}.{index}.misconception", ("misconception", answer.misconception)


def skill_cycle(items: Items) -> list[str]:
    """Skills that require each other, each one required by the next. Empty if there are none."""
    requires = {key: item.requires for (kind, key), item in items.items() if kind == "skill"}
    try:
        TopologicalSorter(requires).prepare()
    except CycleError as error:
        return list(error.args[1])
    return []


def has_screens(course: Course, lesson: Lesson) -> bool:
    return any(block.type not in ("overview", "figure") for block in course.blocks(lesson))


def taught(course: Course) -> Course:
    """What students get: no lesson that is hidden or empty, and nothing that needs its skills."""
    lessons = course.lessons.items()
    shown = [key for key, lesson in lessons if not lesson.hidden and has_screens(course, lesson)]
    outline = course.outline.model_copy(update={"lessons": shown})
    items = listed({**course.items, OUTLINE: outline})
    for address, holder in holders(items).items():
        named = (target for _, target in references(address, items[address]))
        missing = {
            key for kind, key in named if kind != "misconception" and (kind, key) not in items
        }
        if missing and address[0] == "skill":
            items[address] = _not_requiring(items[address], missing)
        elif missing:
            items[holder] = without_member(items[holder], address)
    while cycle := skill_cycle(items):  # an upgrade and a local edit can close one between them
        items["skill", cycle[1]] = _not_requiring(items["skill", cycle[1]], {cycle[0]})
    return replace(course, items=listed(items))


def _not_requiring(skill: Skill, keys: set[str]) -> Skill:
    return skill.model_copy(update={"requires": [k for k in skill.requires if k not in keys]})
