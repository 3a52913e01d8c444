"""The pages that list what there is to edit, and start new courses and items."""

from typing import Annotated, Any

from fastapi import APIRouter, Form, Query, Response
from sqlalchemy.orm import Session

from app.domain.content import drafts, history, reports
from app.domain.content.course import Course
from app.domain.content.items import METHODS, Method
from app.domain.content.starters import BLOCKS
from app.domain.content.store import all_courses, whole_course
from app.domain.content.structure import has_screens, members
from app.domain.content.text import Language
from app.interface.access import ADMIN, Visiting, allow
from app.interface.editor.addresses import edit_url
from app.interface.editor.graph import skill_graph
from app.interface.editor.pages import editing_page
from app.interface.screens import lesson_in
from app.interface.visit import Visit
from app.operations import editing
from app.refusal import Refusal
from app.student.style import POLES, Style
from app.tutor.approach import Teaching
from app.tutor.methods import plan

router = APIRouter(prefix="/edit")

Name = Annotated[str, Form()]


@router.get("")
@allow(ADMIN)
def courses_page(visit: Visiting) -> Response:
    return _courses_page(visit)


def _courses_page(visit: Visit, refusal: Refusal | None = None) -> Response:
    with visit.read() as session:
        courses = all_courses(session)
        waiting = {course.key: len(reports.open_reports(session, course)) for course in courses}
    return visit.form("domain/courses.html", {}, refusal, courses=courses, waiting=waiting)


@router.post("")
@allow(ADMIN)
def create_course(
    visit: Visiting, name: Name = "", both: Annotated[bool, Form()] = False
) -> Response:
    other: Language = "en" if visit.language == "es" else "es"
    languages = [visit.language, other][: 1 + both]
    try:
        with visit.write() as session:
            key = editing.create_course(
                session, name, languages, author_id=visit.me.id, now=visit.now
            )
    except Refusal as refusal:
        return _courses_page(visit, refusal)
    return visit.redirect(f"/edit/{key}")


def _marks(visit: Visit, session: Session, course: Course) -> dict[str, Any]:
    """What a list says beside each item."""
    return {
        "drafts": drafts.drafts_of(session, course, visit.me.id),
        "behind": history.with_stale_texts(session, course),
        "reported": [(r.kind, r.key) for r in reports.open_reports(session, course)],
        "members": members,
        "has_screens": has_screens,
    }


@router.get("/{course}")
@allow(ADMIN)
def course_page(visit: Visiting, course: str) -> Response:
    with visit.read() as session:
        whole = whole_course(session, course)
        context = _marks(visit, session, whole) | {"retired": history.retired(session, whole, None)}
    return editing_page(visit, "course", whole, **context)


@router.post("/{course}")
@allow(ADMIN)
def add_item(
    visit: Visiting,
    course: str,
    kind: Name,
    name: Name = "",
    variety: Name = "",
    lesson: Annotated[str | None, Form()] = None,
) -> Response:
    with visit.write() as session:
        whole = whole_course(session, course, lock=True)
        copy = editing.new_item(session, whole, lesson, (kind, variety), name, visit.language)
        drafts.save_copy(session, whole, copy, visit.me.id, visit.now)
    return visit.redirect(edit_url(whole, copy.address))


@router.get("/{course}/_lesson/{key}/parts")
@allow(ADMIN)
def lesson_page(visit: Visiting, course: str, key: str) -> Response:
    with visit.read() as session:
        whole = whole_course(session, course)
        context = _marks(visit, session, whole) | {"retired": history.retired(session, whole, key)}
    return editing_page(
        visit, "lesson", whole, lesson=lesson_in(whole, key), types=BLOCKS, **context
    )


@router.get("/{course}/_lesson/{key}/view")
@allow(ADMIN)
def view_as(
    visit: Visiting,
    course: str,
    key: str,
    pole: Annotated[list[str], Query(default_factory=list)],
    method: str = "",
) -> Response:
    with visit.read() as session:
        whole = whole_course(session, course)
    lesson = lesson_in(whole, key)
    style = Style(*(-7 if second in pole else 7 for _, second in POLES))
    approach = Teaching(visit.me.id, whole.outline.methods, style, None, [], None, None).approach()
    chosen: Method = next((known for known in METHODS if known == method), approach.method)
    context: dict[str, Any] = {"style": style, "poles": POLES, "methods": METHODS, "asked": method}
    context |= {"approach": approach, "method": chosen, "plan": plan(whole.blocks(lesson), chosen)}
    return editing_page(visit, "view", whole, lesson=lesson, **context)


@router.get("/{course}/skills")
@allow(ADMIN)
def skills_page(visit: Visiting, course: str) -> Response:
    with visit.read() as session:
        whole = whole_course(session, course)
    return editing_page(visit, "skills", whole, graph=skill_graph(whole))


@router.get("/{course}/tests")
@allow(ADMIN)
def tests_page(visit: Visiting, course: str) -> Response:
    with visit.read() as session:
        whole = whole_course(session, course)
        return editing_page(visit, "tests", whole, **_marks(visit, session, whole))
