"""Designing a study, following it, and reading its results."""

from typing import Annotated, Literal

from fastapi import APIRouter, Query, Response
from fastapi.responses import JSONResponse

from app.domain.studies import queueing, store, wording
from app.domain.studies.design import Study
from app.domain.studies.report import Json
from app.domain.studies.sheets import run_rows, summary_rows
from app.interface.access import SIGNED_IN, Fields, RowId, Visiting, allow
from app.interface.downloads import attachment, table_download
from app.interface.studies import form
from app.interface.studies.requests import dataset_names, page_context, standing_for, start
from app.interface.visit import Visit
from app.refusal import NotFound, Refusal

router = APIRouter(prefix="/studies")


@router.get("")
@allow(SIGNED_IN)
def my_studies(visit: Visiting) -> Response:
    with visit.read() as session:
        own = store.studies_of(session, visit.me)
        standings = [store.standing_of(session, stored, visit.now) for stored in own]
    return visit.render("studies/index.html", standings=standings, wording=wording)


@router.get("/new")
@allow(SIGNED_IN)
def design_page(
    visit: Visiting, like: Annotated[int | None, Query(ge=1, lt=2**31)] = None
) -> Response:
    design = standing_for(visit, like).study.design if like else form.FIRST_DESIGN
    return _design_page(visit, form.typed_for(Study.model_validate(design), visit.language))


def _design_page(visit: Visit, typed: dict[str, str], refusal: Refusal | None = None) -> Response:
    at_fault = form.point_at(refusal, visit.language) if refusal else None
    context = {"form": form, "wording": wording, "datasets": dataset_names(visit, visit.me.id)}
    return visit.form("studies/design.html", typed, refusal, at_fault=at_fault, **context)


@router.post("/new")
@allow(SIGNED_IN)
def start_study(visit: Visiting, typed: Fields) -> Response:
    try:
        study_id = start(visit, form.read_design(typed))
    except Refusal as refusal:
        return _design_page(visit, typed, refusal)
    return visit.redirect(f"/studies/{study_id}")


@router.get("/{study_id:int}")
@allow(SIGNED_IN)
def study_page(visit: Visiting, study_id: RowId, series: str | None = None) -> Response:
    standing = standing_for(visit, study_id)
    report = store.report_of(visit.site.database, standing)
    if report and not (series or standing.study.is_reference):
        series = report["series"][0]["name"]
    may_change = store.may_change(visit.me, standing.study)
    context = page_context(report, series)
    return visit.render("studies/study.html", standing=standing, may_change=may_change, **context)


@router.get("/{study_id:int}/progress")
@allow(SIGNED_IN)
def progress(visit: Visiting, study_id: RowId) -> Response:
    standing = standing_for(visit, study_id)
    if not standing.unfinished:
        return Response(status_code=204, headers={"HX-Refresh": "true"})
    return visit.render("studies/progress.html", standing=standing)


@router.post("/{study_id:int}/cancel")
@allow(SIGNED_IN)
def cancel(visit: Visiting, study_id: RowId) -> Response:
    with visit.write() as session:
        queueing.cancel_study(session, store.own_study(session, visit.me, study_id))
    return visit.redirect(f"/studies/{study_id}")


@router.post("/{study_id:int}/delete")
@allow(SIGNED_IN)
def delete(visit: Visiting, study_id: RowId) -> Response:
    with visit.write() as session:
        queueing.delete_study(session, store.own_study(session, visit.me, study_id))
    return visit.redirect("/studies")


@router.get("/{study_id:int}/report.json")
@allow(SIGNED_IN)
def export_report(visit: Visiting, study_id: RowId) -> Response:
    return JSONResponse(_report(visit, study_id), headers=attachment(f"study-{study_id}.json"))


@router.get("/{study_id:int}/design.json")
@allow(SIGNED_IN)
def export_design(visit: Visiting, study_id: RowId) -> Response:
    design = standing_for(visit, study_id).study.design
    return JSONResponse(design, headers=attachment(f"study-{study_id}-design.json"))


@router.get("/{study_id:int}/{sheet}.csv")
@allow(SIGNED_IN)
def export_sheet(visit: Visiting, study_id: RowId, sheet: Literal["runs", "summary"]) -> Response:
    rows = (run_rows if sheet == "runs" else summary_rows)(_report(visit, study_id))
    return table_download(rows, f"study-{study_id}-{sheet}", "csv")


def _report(visit: Visit, study_id: int) -> Json:
    if report := store.report_of(visit.site.database, standing_for(visit, study_id)):
        return report
    raise NotFound
