"""Mistakes in the course: reporting them, reading the reports, and regrading after a fix."""

from typing import Annotated

from fastapi import APIRouter, Form, Response

from app.domain.content import reports
from app.domain.content.store import whole_course
from app.interface.access import ADMIN, SIGNED_IN, Visiting, allow
from app.interface.editor.addresses import address_at, edit_url
from app.interface.editor.pages import editing_page
from app.operations import mistakes, regrading

router = APIRouter()

Id = Annotated[int, Form(ge=0, lt=2**31)]


@router.post("/mistakes/{course}")
@allow(SIGNED_IN)
def report(
    visit: Visiting,
    course: str,
    remark: Annotated[str, Form()] = "",
    block: Annotated[str, Form()] = "",
    problem: Id = 0,
) -> Response:
    with visit.write() as session:
        learner = visit.learner(session, course)
        mistakes.report(learner, problem or ("block", block), remark, visit.language)
    return visit.render("domain/reported.html")


@router.get("/edit/{course}/reports")
@allow(ADMIN)
def reports_page(visit: Visiting, course: str) -> Response:
    with visit.read() as session:
        whole = whole_course(session, course)
        return editing_page(visit, "reports", whole, waiting=mistakes.waiting(session, whole))


@router.post("/edit/{course}/reports")
@allow(ADMIN)
def close(visit: Visiting, course: str, report: Id) -> Response:
    with visit.write() as session:
        reports.close_report(session, whole_course(session, course), report, visit.now)
    return visit.redirect(f"/edit/{course}/reports")


@router.get("/edit/{course}/{place}/{key}/regrade")
@allow(ADMIN)
def regrade_page(
    visit: Visiting,
    course: str,
    place: str,
    key: str,
    lenient: bool = False,
    done: int | None = None,
) -> Response:
    address = address_at(place, key)
    with visit.read() as session:
        whole = whole_course(session, course)
        effects = regrading.preview(session, whole, address, visit.now, lenient=lenient)
    context = {"address": address, "effects": effects, "lenient": lenient, "done": done}
    return editing_page(visit, "regrade", whole, **context)


@router.post("/edit/{course}/{place}/{key}/regrade")
@allow(ADMIN)
def regrade(
    visit: Visiting,
    course: str,
    place: str,
    key: str,
    revision: Id,
    lenient: Annotated[bool, Form()] = False,
) -> Response:
    address = address_at(place, key)
    with visit.read() as session:
        whole = whole_course(session, course)
    done = regrading.regrade(
        visit.site.database, whole, address, visit.now, previewed=revision, lenient=lenient
    )
    return visit.redirect(f"{edit_url(whole, address)}/regrade?done={done}&lenient={lenient}")
