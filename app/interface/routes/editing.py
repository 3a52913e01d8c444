"""Editing a lesson's blocks."""

from typing import Annotated

from fastapi import APIRouter, Form, Response

from app.domain.content.blocks import Block
from app.domain.content.course import Course
from app.domain.content.items import block_address
from app.domain.content.text import LANGUAGES
from app.interface.access import ADMIN, Fields, Visiting, allow
from app.interface.screens import block_in, screen_url
from app.interface.templating import environment
from app.operations import editing
from app.refusal import Refusal

router = APIRouter(prefix="/edit")


@router.get("")
@allow(ADMIN)
def contents(visit: Visiting) -> Response:
    with visit.read() as session:
        return visit.render("domain/contents.html", courses=visit.courses(session))


@router.get("/{course}/{lesson}/{block}")
@allow(ADMIN)
def editor(
    visit: Visiting, course: str, lesson: str, block: str, published: bool = False
) -> Response:
    with visit.read() as session:
        found = visit.course(session, course)
    return _editor(visit, found, lesson, block_in(found, lesson, block), published=published)


def _editor(
    visit: Visiting,
    course: Course,
    lesson: str,
    block: Block,
    refusal: Refusal | None = None,
    *,
    based_on: int | None = None,
    published: bool = False,
) -> Response:
    return visit.form(
        "domain/editor.html",
        editing.text_fields(block),
        refusal,
        course=course,
        lesson=course.lessons[lesson],
        block=block,
        based_on=based_on or course.revisions[block_address(lesson, block.id)],
        faults=editing.faults(block),
        previews=_previews(course, lesson, block),
        published=published,
        screen_url=screen_url,
    )


def _previews(course: Course, lesson: str, block: Block) -> dict[str, str]:
    """Drawn wholly in each language, whichever the editor's own is."""
    context = {"block": block, "lesson_url": screen_url(course, lesson)}
    return {
        language: environment(language).get_template("domain/preview.html").render(context)
        for language in LANGUAGES
    }


@router.post("/{course}/{lesson}/{block}/preview")
@allow(ADMIN)
def preview(visit: Visiting, course: str, lesson: str, block: str, typed: Fields) -> Response:
    with visit.read() as session:
        found = visit.course(session, course)
    draft = editing.reworded(block_in(found, lesson, block), typed)
    return visit.render("domain/previews.html", previews=_previews(found, lesson, draft))


@router.post("/{course}/{lesson}/{block}")
@allow(ADMIN)
def publish(
    visit: Visiting,
    course: str,
    lesson: str,
    block: str,
    based_on: Annotated[int, Form()],
    typed: Fields,
) -> Response:
    with visit.read() as session:
        found = visit.course(session, course)
    draft = editing.reworded(block_in(found, lesson, block), typed)
    try:
        with visit.write() as session:
            editing.publish_block(
                session, found, lesson, draft, based_on=based_on, author=visit.me, now=visit.now
            )
    except Refusal as refusal:
        # The base moves on only once the author has been told of the other version.
        kept = based_on if editing.faults(draft) else None
        return _editor(visit, found, lesson, draft, refusal, based_on=kept)
    return visit.redirect(f"/edit/{course}/{lesson}/{block}?published=1")
