"""What all the editing pages are drawn with."""

from functools import partial
from typing import Any

from fastapi import Response

from app.domain.content.course import Course
from app.domain.content.starters import name_of
from app.interface.editor.addresses import edit_url, parts_url
from app.interface.visit import Visit
from app.refusal import Refusal


def editing_page(
    visit: Visit, name: str, course: Course, refusal: Refusal | None = None, /, **context: Any
) -> Response:
    links = {"edit_url": partial(edit_url, course), "parts_url": partial(parts_url, course)}
    return visit.form(
        f"domain/{name}.html", {}, refusal, course=course, name_of=name_of, **links | context
    )
