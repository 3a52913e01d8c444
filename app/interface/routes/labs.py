"""The laboratory's pages, and the runs that they and the lessons ask for."""

from typing import Annotated

from fastapi import APIRouter, Query, Response
from fastapi.responses import JSONResponse
from sqlalchemy.orm import Session

from app.domain.datasets.stored import site_datasets
from app.domain.runs import store
from app.domain.runs.models import Run
from app.interface.access import SIGNED_IN, RowId, Visiting, allow
from app.interface.labs.bench import bench_for
from app.interface.labs.catalogue import all_labs, lab_named
from app.interface.labs.form import RunRequest, read_spec
from app.interface.labs.lab import Lab
from app.interface.runs import RunReport, report, submit, training, with_result
from app.interface.visit import Visit
from app.operations.running import try_at_once
from app.refusal import NotFound, Refusal

router = APIRouter(prefix="/labs")

RunQuery = Annotated[int | None, Query(ge=1, lt=2**31)]


@router.get("")
@allow(SIGNED_IN)
def index(visit: Visiting) -> Response:
    return visit.render("labs/index.html", labs=all_labs().values())


@router.get("/{lab}")
@allow(SIGNED_IN)
def open_lab(visit: Visiting, lab: str, run: RunQuery = None, dataset: str = "") -> Response:
    action = f"/labs/{lab}/runs"
    if run:
        with visit.read() as session:
            _run_in(session, visit, lab_named(lab), run)
        action += f"?run={run}"
    preset = {"dataset": dataset} if dataset else {}
    return visit.render("labs/page.html", bench=bench_for(lab, preset, action))


@router.post("/{lab}/runs")
@allow(SIGNED_IN)
@training
def start_run(
    visit: Visiting,
    lab: str,
    request: RunRequest,
    course: str | None = None,
    lesson: str | None = None,
    block: str | None = None,
    run: RunQuery = None,
) -> Response:
    declared = lab_named(lab)
    try:
        spec = read_spec(declared, request)
        if not request.preview:
            return submit(visit, spec, lab=lab, course=course, lesson=lesson, block=block)
        trial = try_at_once(spec, site_datasets(visit.site.database, person_id=visit.me.id))
    except Refusal as refusal:
        return _refused(visit, declared, refusal)
    preview: dict[str, object] = {"spec": spec.model_dump(mode="json"), "met": None}
    if request.resume:
        with visit.read() as session:
            unseen = store.unseen_runs(session, visit.me.id, lab, lesson, block)
            asked = [_run_in(session, visit, declared, run)] if run else []
            runs = [each for each in unseen if each not in asked] + asked
            preview["resumed"] = [report(visit, each) for each in runs]
    return with_result(preview, store.encoded(trial.result))


@router.get("/{lab}/runs/{run_id}")
@allow(SIGNED_IN)
def follow_run(visit: Visiting, lab: str, run_id: RowId) -> Response:
    with visit.read() as session:
        run = _run_in(session, visit, lab_named(lab), run_id)
        response = with_result(report(visit, run), store.result_json(run))
    if not (run.unfinished or run.seen):
        with visit.write() as session:
            store.mark_seen(session, run_id)
    return response


@router.post("/{lab}/runs/{run_id}/cancel")
@allow(SIGNED_IN)
def cancel_run(visit: Visiting, lab: str, run_id: RowId) -> RunReport:
    with visit.write() as session:
        return report(visit, store.cancel_run(session, visit.me.id, run_id))


def _run_in(session: Session, visit: Visit, lab: Lab, run_id: int) -> Run:
    """One of this person's runs that the lab can draw."""
    run = store.own_run(session, visit.me.id, run_id)
    if run.spec["kind"] != lab.kind:
        raise NotFound
    return run


def _refused(visit: Visit, lab: Lab, refusal: Refusal) -> Response:
    """Names the field as its control does, and says which control that is."""
    control = lab.controls.get(str(refusal.fields.get("field")))
    if control:
        refusal.fields["field"] = visit.translate(control.label)
    return JSONResponse({"error": visit.explain(refusal), "path": control and control.path}, 422)
