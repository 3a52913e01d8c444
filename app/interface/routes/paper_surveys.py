"""The survey on paper: its form, a blank sheet for the answers, and the sheet's import."""

from typing import Annotated

from fastapi import APIRouter, Form, Response, UploadFile

from app.accounts.roster.reading import LIMITS
from app.domain.content.store import all_courses
from app.interface.access import STAFF, RowId, Visiting, allow
from app.interface.classes import changing, viewing
from app.interface.downloads import table_download
from app.interface.languages import N_
from app.interface.runs import training
from app.interface.visit import Visit
from app.operations.paper_surveys import Tally, blank_sheet, import_sheet, read_sheet
from app.refusal import Refusal

router = APIRouter(prefix="/classes/{class_id}/paper-survey")

HEADINGS = (N_("First name"), N_("Surname"), N_("Email"), N_("Student number"))


@router.get("")
@allow(STAFF)
def surveys_page(visit: Visiting, class_id: RowId) -> Response:
    return _surveys_page(visit, class_id)


def _surveys_page(
    visit: Visit, class_id: int, tally: Tally | None = None, refusal: Refusal | None = None
) -> Response:
    with viewing(visit, class_id) as (_, class_):
        context = {"class_": class_, "tally": tally, "limits": LIMITS}
    return visit.form("classes/paper_surveys.html", {}, refusal, **context)


@router.post("", max_body_size=2 * LIMITS.size)
@allow(STAFF)
@training
def upload(
    visit: Visiting, class_id: RowId, file: UploadFile, replace: Annotated[bool, Form()] = False
) -> Response:
    try:
        sheet = read_sheet(file.file.read())
        with changing(visit, class_id) as (session, class_):
            tally = import_sheet(session, class_, sheet, replace=replace, now=visit.now)
    except Refusal as refusal:
        return _surveys_page(visit, class_id, refusal=refusal)
    return _surveys_page(visit, class_id, tally)


@router.get("/form")
@allow(STAFF)
def paper_form(visit: Visiting, class_id: RowId) -> Response:
    with viewing(visit, class_id) as (session, class_):
        groups = all_courses(session)[0].items["survey", "survey"].groups
    return visit.render("classes/paper_form.html", class_=class_, groups=groups)


@router.get("/sheet.xlsx")
@allow(STAFF)
def sheet_to_fill(visit: Visiting, class_id: RowId) -> Response:
    with viewing(visit, class_id) as (session, class_):
        rows = blank_sheet(session, class_, list(map(visit.translate, HEADINGS)))
    return table_download(rows, "survey", "xlsx")
