"""The course as a book: its glossary, a search, and a whole lesson on one page to print."""

from fastapi import APIRouter, Response

from app.domain.glossary import terms
from app.domain.search import search
from app.interface.access import SIGNED_IN, Visiting, allow
from app.interface.screens import lesson_in, screen_url
from app.tutor.methods import plan

router = APIRouter()


@router.get("/glossary/{course}")
@allow(SIGNED_IN)
def glossary(visit: Visiting, course: str) -> Response:
    with visit.read() as session:
        found = visit.course(session, course)
    lessons = {key: lesson for lesson in found.lessons.values() for key in lesson.terms}
    return visit.render(
        "domain/glossary.html", course=found, terms=terms(found, visit.language), lessons=lessons
    )


@router.get("/search/{course}")
@allow(SIGNED_IN)
def search_page(visit: Visiting, course: str, q: str = "") -> Response:
    with visit.read() as session:
        found = visit.course(session, course)
    hits = search(found, visit.language, q)
    return visit.render("domain/search.html", course=found, q=q, hits=hits, screen_url=screen_url)


@router.get("/print/{course}/{lesson}")
@allow(SIGNED_IN)
def printable(visit: Visiting, course: str, lesson: str) -> Response:
    with visit.read() as session:
        found = visit.course(session, course)
    shown = lesson_in(found, lesson)
    return visit.render(
        "domain/printable.html",
        course=found,
        lesson=shown,
        figures=plan(found.blocks(shown), "lecture").figures,
        lesson_url=screen_url(found, lesson),
    )
