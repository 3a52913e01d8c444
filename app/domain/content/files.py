"""Reading a course from its folder. docs/content.md describes the format."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml
from pydantic import ValidationError

from app.domain.content.course import Course
from app.domain.content.items import KINDS, Address, block_address
from app.domain.content.text import LANGUAGES
from app.refusal import Refusal

_HEADING = re.compile(r"^# (.+?) \{#([a-z0-9-]+)\}[ \t]*$", re.MULTILINE)
_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)

Found = tuple[Path, Address, dict[str, Any]]


def read_course(folder: Path) -> Course:
    items: dict[Address, Any] = {}
    for path, address, data in _course_items(folder):
        where = f"{path.relative_to(folder).as_posix()}, {address[1]}"
        if address in items:
            raise Refusal("%(where)s: this id is used twice.", where=where)
        try:
            items[address] = KINDS[address[0]].validate_python(data)
        except ValidationError as error:
            first = error.errors()[0]
            raise _faulty(", ".join(map(str, (where, *first["loc"]))), first["msg"]) from error
    return Course(items)


def _course_items(folder: Path) -> Iterator[Found]:
    path = folder / "course.yaml"
    outline = _read_mapping(path)
    lessons = sorted(file.parent for file in folder.glob("lessons/*/lesson.yaml"))
    found = [item for lesson in lessons for item in _lesson_items(lesson)]
    order = [key for _, (kind, key), _ in found if kind == "lesson"]
    yield path, ("outline", "outline"), {"lessons": order, **outline}
    yield from found
    if (path := folder / "survey.yaml").exists():
        yield path, ("survey", "survey"), _read_mapping(path)


def _lesson_items(folder: Path) -> Iterator[Found]:
    path = folder / "lesson.yaml"
    lesson = _read_mapping(path)
    key = str(lesson.get("id"))
    prose = {language: _read_sections(folder / f"{language}.md") for language in LANGUAGES}
    for kind in ("block", "skill", "misconception", "exercise", "question", "term"):
        name = f"{kind}s"
        own_file = folder / f"{name}.yaml"
        source = own_file if own_file.exists() else path
        entries = _read_yaml(own_file) if source is own_file else lesson.get(name, [])
        if not isinstance(entries, list) or not all(isinstance(e, dict) for e in entries):
            where = f"{source}, {name}"
            raise Refusal("%(where)s: expected a list of items.", where=where)
        lesson[name] = [str(entry.get("id")) for entry in entries]
        for its_key, entry in zip(lesson[name], entries, strict=True):
            if kind != "block":
                yield source, (kind, its_key), entry
                continue
            parts = {language: prose[language].pop(its_key, ("", "")) for language in LANGUAGES}
            entry["title"] = {language: title for language, (title, _) in parts.items()}
            entry["body"] = {language: body for language, (_, body) in parts.items()}
            yield source, block_address(key, its_key), entry
    for language, sections in prose.items():
        if sections:
            where = f"{folder / language}.md, {', '.join(sections)}"
            raise Refusal("%(where)s: lesson.yaml has no block with this id.", where=where)
    yield path, ("lesson", key), lesson


def _read_sections(path: Path) -> dict[str, tuple[str, str]]:
    """The title and body under each `# Title {#id}` heading."""
    _, *parts = _HEADING.split(_read_text(path) if path.exists() else "")
    keys = parts[1::3]
    if twice := {key for key in keys if keys.count(key) > 1}:
        where = f"{path}, {twice.pop()}"
        raise Refusal("%(where)s: this id is used twice.", where=where)
    return dict(zip(keys, zip(parts[::3], map(str.strip, parts[2::3]), strict=True), strict=True))


def _read_mapping(path: Path) -> dict[str, Any]:
    data = _read_yaml(path)
    if not isinstance(data, dict):
        raise Refusal("%(where)s: expected names with their values.", where=path)
    return data


def _read_yaml(path: Path) -> Any:
    try:
        return yaml.load(_read_text(path), _LOADER)
    except yaml.YAMLError as error:
        raise _faulty(path, error) from error


def _read_text(path: Path) -> str:
    try:
        return path.read_text(encoding="utf-8-sig")
    except OSError as error:
        raise _faulty(path, error.strerror) from error
    except UnicodeDecodeError as error:
        raise Refusal("%(where)s: save this file as UTF-8.", where=path) from error


def _faulty(where: object, cause: object) -> Refusal:
    return Refusal("%(where)s: %(cause)s", where=where, cause=cause)
