"""What a new item, or a new entry in one of its lists, starts as."""

import secrets
from typing import Any, get_args, get_origin

from pydantic import BaseModel
from pydantic_core import to_jsonable_python

from app.domain.content.blocks import Dialogue, Figure, LabTask, Prose
from app.domain.content.course import Course
from app.domain.content.items import (
    Exercise,
    Lesson,
    Misconception,
    Option,
    Outline,
    Question,
    Skill,
    StepWording,
    Survey,
    Term,
    Working,
)
from app.domain.content.text import Text
from app.domain.exercises.generators.formula import Variable
from app.refusal import NotFound

MODELS: dict[str, type[BaseModel]] = {
    "outline": Outline,
    "survey": Survey,
    "lesson": Lesson,
    "skill": Skill,
    "misconception": Misconception,
    "exercise": Exercise,
    "question": Question,
    "term": Term,
}
BLOCKS: dict[str, type[BaseModel]] = {
    **dict.fromkeys(get_args(Prose.model_fields["type"].annotation), Prose),
    **{"figure": Figure, "dialogue": Dialogue, "lab": LabTask},
}
NAMED_BY = {"question": "prompt", "term": "term"}  # any other item, by its title


def model_of(kind: str, data: dict[str, Any]) -> type[BaseModel]:
    return BLOCKS[data["type"]] if kind == "block" else MODELS[kind]


def name_of(kind: str, data: Any) -> Text:
    """Of an item, or of its data."""
    return Text.model_validate(dict(data).get(NAMED_BY.get(kind, "title"), {}))


def new_key(noun: str) -> str:
    """Never that of a removed entry, which students' answers may still name."""
    return f"{noun}-{secrets.token_hex(3)}"


def blank(annotation: Any, least: int = 0) -> Any:
    if get_origin(annotation) in (list, tuple):
        return [blank(get_args(annotation)[0]) for _ in range(least)]
    if get_origin(annotation) is dict:
        return {}
    if not (isinstance(annotation, type) and issubclass(annotation, BaseModel)):
        return "" if annotation is str else None
    data = {}
    for name, field in annotation.model_fields.items():
        least = max((getattr(rule, "min_length", 0) for rule in field.metadata), default=0)
        if name == "id":
            data[name] = new_key(annotation.__name__.lower().removesuffix("wording"))
        elif field.is_required():
            data[name] = blank(field.annotation, least)
        else:
            data[name] = to_jsonable_python(field.get_default(call_default_factory=True))
    return data


def formula_step(skills: list[str]) -> dict[str, Any]:
    fields = {"skills": [next(iter(skills), None)], "labels": [""], "working": blank(Working)}
    return {**blank(StepWording), **fields}


def starter(course: Course, lesson: Lesson | None, kind: str, variety: str) -> dict[str, Any]:
    """`variety` is a block's type, or an exercise's generator."""
    if kind == "lesson":
        number = 1 + max((other.number or 0 for other in course.lessons.values()), default=0)
        return {**blank(Lesson), "number": number, "minutes": 30}
    if lesson is None:
        raise NotFound
    skill = next(iter(lesson.skills), None)
    match kind, variety:
        case "block", _ if variety in BLOCKS:
            return {**blank(BLOCKS[variety]), "type": variety}
        case "exercise", "formula":
            settings = {"variables": [blank(Variable)], "derived": [], "conditions": []}
            return _exercise(variety, settings, formula_step(lesson.skills))
        case "exercise", "sorting":
            words = {new_key("statement"): blank(Text) for _ in range(4)}
            step = _bank_step("sort", "match", 2, skill)
            return {**_exercise(variety, {"bank": {}, "rows": 4}, step), "words": words}
        case "exercise", "sequence":
            step = _bank_step("order", "order", 4, skill)
            order = [option["id"] for option in step["options"]]
            return _exercise(variety, {"order": order, "count": 4}, step)
        case "question", _:
            return {**blank(Question), "skills": [skill]}
        case "misconception", _:
            return {**blank(Misconception), "skill": skill}
        case (("skill" | "term"), _):
            return {**blank(MODELS[kind])}
    raise NotFound


def _exercise(generator: str, settings: Any, step: dict[str, Any]) -> dict[str, Any]:
    return {**blank(Exercise), "generator": generator, "settings": settings, "steps": [step]}


def _bank_step(key: str, entry: str, options: int, skill: str | None) -> dict[str, Any]:
    offered = [blank(Option) for _ in range(options)]
    return {**blank(StepWording), "id": key, "entry": entry, "options": offered, "skills": [skill]}
