"""An instructor's gradebook: its policy, marking, overrides and exports."""

from typing import Annotated

from fastapi import APIRouter, Form, Response

from app.accounts.groups import group_list, groups_of
from app.evaluation.grades import exports, marking, policy
from app.evaluation.grades.gradebook import Gradebook, gradebook
from app.interface.access import STAFF, Fields, RowId, Visiting, allow
from app.interface.assignments import course_of, handed_in, naming, title_of
from app.interface.classes import changing, viewing
from app.interface.downloads import table_download
from app.interface.languages import N_
from app.interface.visit import Visit
from app.refusal import NotFound, Refusal
from app.tutor.assignments.duties import duties_for

router = APIRouter(prefix="/classes/{class_id}/grades")

WORDS = {
    "last_name": N_("Surname"),
    "first_name": N_("First name"),
    "email": N_("Email"),
    "student_id": N_("Student number"),
    "groups": N_("Groups"),
    "total": N_("Course grade"),
    "note": N_("Note"),
    "excused": N_("excused"),
    "simulated": N_("simulated"),
}
TOTAL = "Dendrita"  # Canvas ignores a column with the name of one of its own totals


@router.get("")
@allow(STAFF)
def gradebook_page(visit: Visiting, class_id: RowId, group: str = "") -> Response:
    return _gradebook_page(visit, class_id, group, {})


def _gradebook_page(
    visit: Visit, class_id: int, group: str, typed: dict[str, str], refusal: Refusal | None = None
) -> Response:
    with viewing(visit, class_id) as (session, class_):
        book = gradebook(session, class_, visit.now, group=group)
        return visit.form(
            "assignments/gradebook.html",
            policy.as_typed(book.policy) | {"group": group} | typed,
            refusal,
            class_=class_,
            book=book,
            groups=group_list(groups_of(session, class_)),
            listed=exports.for_platform(exports.listed(session, class_, book), everyone=True),
            **naming(course_of(session, class_), visit.language),
        )


@router.post("")
@allow(STAFF)
def save_policy(visit: Visiting, class_id: RowId, typed: Fields) -> Response:
    try:
        with changing(visit, class_id) as (session, class_):
            policy.save_policy(session, class_, typed)
    except Refusal as refusal:
        return _gradebook_page(visit, class_id, "", typed, refusal)
    return visit.redirect(f"/classes/{class_id}/grades")


def _to_export(
    visit: Visit, class_id: int, group: str
) -> tuple[Gradebook, list[exports.Listed], list[str]]:
    with viewing(visit, class_id) as (session, class_):
        book, course = (
            gradebook(session, class_, visit.now, group=group),
            course_of(session, class_),
        )
        titles = [title_of(each, course, visit.language) for each in book.assignments]
        return book, exports.listed(session, class_, book), titles


@router.get("/gradebook.xlsx")
@allow(STAFF)
def export_spreadsheet(visit: Visiting, class_id: RowId, group: str = "") -> Response:
    words = {key: visit.translate(text) for key, text in WORDS.items()}
    rows = exports.spreadsheet(*_to_export(visit, class_id, group), words)
    return table_download(rows, "gradebook", "xlsx")


@router.get("/moodle.csv")
@allow(STAFF)
def export_for_moodle(
    visit: Visiting,
    class_id: RowId,
    group: str = "",
    by: exports.MatchBy = "email",
    everyone: bool = False,
) -> Response:
    book, listed, titles = _to_export(visit, class_id, group)
    students = exports.for_platform(listed, everyone=everyone)
    return table_download(exports.moodle(book, students, [*titles, TOTAL], by), "moodle", "csv")


@router.get("/canvas.csv")
@allow(STAFF)
def export_for_canvas(
    visit: Visiting, class_id: RowId, group: str = "", everyone: bool = False
) -> Response:
    book, listed, titles = _to_export(visit, class_id, group)
    students = exports.for_platform(listed, everyone=everyone)
    return table_download(exports.canvas(book, students, [*titles, TOTAL]), "canvas", "csv")


@router.get("/{person_id}")
@allow(STAFF)
def student_page(
    visit: Visiting, class_id: RowId, person_id: RowId, assignment: str = ""
) -> Response:
    return _student_page(visit, class_id, person_id, {"assignment": assignment})


def _student_page(
    visit: Visit,
    class_id: int,
    person_id: int,
    typed: dict[str, str],
    refusal: Refusal | None = None,
) -> Response:
    with viewing(visit, class_id) as (session, class_):
        return visit.form(
            "assignments/student_grade.html",
            typed,
            refusal,
            class_=class_,
            book=gradebook(session, class_, visit.now, person_id=person_id),
            log=marking.override_log(session, class_, person_id),
            **naming(course_of(session, class_), visit.language),
        )


@router.post("/{person_id}")
@allow(STAFF)
def override(
    visit: Visiting,
    class_id: RowId,
    person_id: RowId,
    typed: Fields,
    assignment: Annotated[int | None, Form(ge=1, lt=2**31)] = None,
) -> Response:
    try:
        with changing(visit, class_id) as (session, class_):
            marking.override(session, class_, person_id, assignment, typed, visit.me, visit.now)
    except Refusal as refusal:
        return _student_page(visit, class_id, person_id, typed, refusal)
    return visit.redirect(f"/classes/{class_id}/grades/{person_id}")


@router.get("/{person_id}/hand-ins/{assignment_id}")
@allow(STAFF)
def marking_page(
    visit: Visiting, class_id: RowId, person_id: RowId, assignment_id: RowId
) -> Response:
    return _marking_page(visit, class_id, person_id, assignment_id, {})


def _marking_page(
    visit: Visit,
    class_id: int,
    person_id: int,
    assignment_id: int,
    typed: dict[str, str],
    refusal: Refusal | None = None,
) -> Response:
    with viewing(visit, class_id) as (session, class_):
        duty = marking.student_duty(session, class_, assignment_id, person_id)
        if duty.hand_in is None:
            raise NotFound
        book = gradebook(
            session, class_, visit.now, person_id=person_id, assignment=duty.assignment
        )
        context = handed_in(session, duty.hand_in, visit.language) | {
            "class_": class_,
            "book": book,
        }
        context |= naming(course_of(session, class_), visit.language)
    return visit.form("assignments/marking.html", typed, refusal, duty=duty, **context)


@router.post("/{person_id}/hand-ins/{assignment_id}")
@allow(STAFF)
def mark(
    visit: Visiting, class_id: RowId, person_id: RowId, assignment_id: RowId, typed: Fields
) -> Response:
    """Leads on to the next hand-in that has no mark."""
    try:
        with changing(visit, class_id) as (session, class_):
            duty = marking.student_duty(session, class_, assignment_id, person_id)
            if duty.hand_in is None:
                raise NotFound
            marking.mark_hand_in(session, class_, duty.hand_in, typed, visit.me, visit.now)
            duties = duties_for(session, class_, duty.assignment).values()
            waiting = [d.person_id for d in duties if d.hand_in and d.hand_in.mark is None]
    except Refusal as refusal:
        return _marking_page(visit, class_id, person_id, assignment_id, typed, refusal)
    if waiting:
        return visit.redirect(f"/classes/{class_id}/grades/{waiting[0]}/hand-ins/{assignment_id}")
    return visit.redirect(f"/classes/{class_id}/assignments/{assignment_id}")
