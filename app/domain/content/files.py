"""Reading a course from its files. docs/content.md describes the format."""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from app.domain.content.bounded_yaml import YamlReader
from app.domain.content.course import Course
from app.domain.content.items import KINDS, Address, block_address
from app.domain.content.structure import LESSON_KINDS
from app.domain.content.text import LANGUAGES
from app.refusal import Refusal

TEXT_FILES = ("*.yaml", "lessons/*/*.yaml", "lessons/*/*.md")

_HEADING = re.compile(r"^# (.+?) \{#([a-z0-9-]+)\}[ \t]*$", re.MULTILINE)

Files = Mapping[str, bytes]  # by path within the course's folder, with forward slashes
Found = tuple[str, Address, dict[str, Any]]


def read_course(folder: Path) -> Course:
    paths = (path for pattern in TEXT_FILES for path in folder.glob(pattern))
    try:
        return course_in({path.relative_to(folder).as_posix(): path.read_bytes() for path in paths})
    except OSError as error:
        raise faulty(error.filename, error.strerror) from error


def course_in(files: Files) -> Course:
    items: dict[Address, Any] = {}
    for path, address, data in _Reader(files).course_items():
        where = f"{path}, {address[1]}"
        if address in items:
            raise _twice(where)
        try:
            items[address] = KINDS[address[0]].validate_python(data)
        except ValidationError as error:
            first = error.errors()[0]
            raise faulty(", ".join(map(str, (where, *first["loc"]))), first["msg"]) from error
    course = Course(items)
    if sorted(course.outline.lessons) != sorted(key for kind, key in items if kind == "lesson"):
        raise Refusal("course.yaml must list every lesson once, or have no list of lessons.")
    return course


class _Reader:
    def __init__(self, files: Files) -> None:
        self._files, self._yaml = files, YamlReader()

    def course_items(self) -> Iterator[Found]:
        if "course.yaml" not in self._files:
            raise Refusal("This is not a course: it has no course.yaml.")
        outline = self._mapping("course.yaml")
        named = (re.fullmatch(r"(lessons/[^/]+)/lesson\.yaml", path) for path in self._files)
        folders = sorted(match[1] for match in named if match)
        found = [item for folder in folders for item in self._lesson_items(folder)]
        order = [key for _, (kind, key), _ in found if kind == "lesson"]
        yield "course.yaml", ("outline", "outline"), {"lessons": order, **outline}
        yield from found
        if "survey.yaml" in self._files:
            yield "survey.yaml", ("survey", "survey"), self._mapping("survey.yaml")

    def _lesson_items(self, folder: str) -> Iterator[Found]:
        path = f"{folder}/lesson.yaml"
        lesson = self._mapping(path)
        key = str(lesson.get("id"))
        prose = {
            code: sections_in(self._text(at := f"{folder}/{code}.md"), at) for code in LANGUAGES
        }
        for kind in LESSON_KINDS:
            name = f"{kind}s"
            source = own if (own := f"{folder}/{name}.yaml") in self._files else path
            entries = self._data(own) if source == own else lesson.get(name, [])
            if not isinstance(entries, list) or not all(isinstance(e, dict) for e in entries):
                where = f"{source}, {name}"
                raise Refusal("%(where)s: expected a list of items.", where=where)
            lesson[name] = [str(entry.get("id")) for entry in entries]
            for its_key, entry in zip(lesson[name], entries, strict=True):
                if kind != "block":
                    yield source, (kind, its_key), entry
                    continue
                parts = {code: prose[code].pop(its_key, ("", "")) for code in LANGUAGES}
                if entry.keys() & {"title", "body"} and any(map(any, parts.values())):
                    raise _twice(f"{source}, {its_key}")
                entry.setdefault("title", {code: title for code, (title, _) in parts.items()})
                entry.setdefault("body", {code: body for code, (_, body) in parts.items()})
                yield source, block_address(key, its_key), entry
        for language, sections in prose.items():
            if sections:
                where = f"{folder}/{language}.md, {next(iter(sections))}"
                raise Refusal("%(where)s: lesson.yaml has no block with this id.", where=where)
        yield path, ("lesson", key), lesson

    def _mapping(self, path: str) -> dict[str, Any]:
        data = self._data(path)
        if not isinstance(data, dict):
            raise Refusal("%(where)s: expected names with their values.", where=path)
        return data

    def _data(self, path: str) -> Any:
        text = self._text(path)
        try:
            return self._yaml.load(text)
        except Refusal as refusal:
            raise faulty(path, refusal) from refusal

    def _text(self, path: str) -> str:
        try:
            return self._files.get(path, b"").decode("utf-8-sig")
        except UnicodeDecodeError as error:
            raise Refusal("%(where)s: save this file as UTF-8.", where=path) from error


def sections_in(markdown: str, path: str = "") -> dict[str, tuple[str, str]]:
    """The title and body under each `# Title {#id}` heading."""
    _, *parts = _HEADING.split(re.sub(r"\r\n?", "\n", markdown))
    sections: dict[str, tuple[str, str]] = {}
    for title, key, body in zip(parts[::3], parts[1::3], parts[2::3], strict=True):
        if key in sections:
            raise _twice(f"{path}, {key}")
        sections[key] = title, body.strip()
    return sections


def _twice(where: str) -> Refusal:
    return Refusal("%(where)s: this id is used twice.", where=where)


def faulty(where: object, cause: object) -> Refusal:
    return Refusal("%(where)s: %(cause)s", where=where, cause=cause)
