"""From an address to a lesson's screen, and back."""

from typing import TypeVar, overload

from app.domain.content.blocks import Block
from app.domain.content.course import Course
from app.domain.content.items import Lesson, block_address
from app.refusal import NotFound

B = TypeVar("B")


def screen_url(course: Course, *keys: str) -> str:
    """Of the course, one of its lessons, or a block of that."""
    return "/".join(("/learn", course.key, *keys))


def lesson_in(course: Course, key: str) -> Lesson:
    if key not in course.lessons:
        raise NotFound
    return course.lessons[key]


@overload
def block_in(course: Course, lesson: str, key: str) -> Block: ...
@overload
def block_in(course: Course, lesson: str, key: str, kind: type[B]) -> B: ...
def block_in(course: Course, lesson: str, key: str, kind: type = object) -> object:
    block = course.items.get(block_address(lesson, key))
    if key not in lesson_in(course, lesson).blocks or not isinstance(block, kind):
        raise NotFound
    return block
