"""A course as the files that `files.py` reads back. The same course always gives the same bytes."""

from collections.abc import Iterator
from typing import Any

import yaml

from app.domain.content.blocks import Block
from app.domain.content.course import Course
from app.domain.content.files import sections_in
from app.domain.content.items import Lesson
from app.domain.content.structure import member_address, own_fields
from app.domain.content.text import LANGUAGES, Language
from app.refusal import Refusal

_DUMPER: Any = getattr(yaml, "CSafeDumper", yaml.SafeDumper)


class _Dumper(_DUMPER):  # type: ignore[misc]
    def ignore_aliases(self, data: object) -> bool:
        return True

    def represent_text(self, text: str) -> Any:
        """Only double quotes keep Unicode's other line breaks, and control characters."""
        plain = text.replace("\n", "").isprintable()
        style = '"' if not plain else "|" if "\n" in text else None
        return self.represent_scalar("tag:yaml.org,2002:str", text, style)


_Dumper.add_representer(str, _Dumper.represent_text)


def files_of(course: Course) -> dict[str, bytes]:
    texts = {"course.yaml": _yaml(own_fields("outline", _data(course.outline)))}
    if course.survey:
        texts["survey.yaml"] = _yaml(_data(course.survey))
    digits = max(2, len(str(len(course.lessons))))
    for place, lesson in enumerate(course.lessons.values()):
        for name, text in _lesson_files(course, lesson):
            texts[f"lessons/{place:0{digits}}-{lesson.id}/{name}"] = text
    return {path: text.encode() for path, text in texts.items()}


def _lesson_files(course: Course, lesson: Lesson) -> Iterator[tuple[str, str]]:
    def entries(kind: str) -> list[dict[str, Any]]:
        keys = getattr(lesson, f"{kind}s")
        return [_data(course.items[member_address(kind, lesson.id, key)]) for key in keys]

    blocks = course.blocks(lesson)
    in_markdown = {block.id: block for block in blocks if _fits_markdown(block)}
    listed = [_data(b, *(("title", "body") if b.id in in_markdown else ())) for b in blocks]
    lists = {"skills": entries("skill"), "blocks": listed}
    yield "lesson.yaml", _yaml(own_fields("lesson", _data(lesson)) | lists)
    for code in LANGUAGES:
        if sections := [text for b in in_markdown.values() if (text := _section(b, code))]:
            yield f"{code}.md", "\n".join(sections)
    for kind in ("misconception", "exercise", "question", "term"):
        if found := entries(kind):
            yield f"{kind}s.yaml", _yaml(found)


def _section(block: Block, language: Language) -> str:
    title, body = getattr(block.title, language), getattr(block.body, language)
    heading = f"# {title} {{#{block.id}}}\n"
    return f"{heading}\n{body}\n" if body else heading if title else ""


def _fits_markdown(block: Block) -> bool:
    """A text that would be read back as something else stays in the YAML, which keeps any."""
    for code in LANGUAGES:
        written = getattr(block.title, code), getattr(block.body, code)
        try:
            if any(written) and sections_in(_section(block, code)) != {block.id: written}:
                return False
        except Refusal:
            return False
    return True


def _data(item: Any, *without: str) -> dict[str, Any]:
    data: dict[str, Any] = item.model_dump(mode="json", exclude_defaults=True, exclude=set(without))
    return data


def _yaml(data: object) -> str:
    return str(yaml.dump(data, Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=100))
