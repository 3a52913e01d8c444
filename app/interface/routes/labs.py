"""The laboratory's pages, and the runs that they and the lessons ask for."""

from fastapi import APIRouter, Response
from fastapi.responses import JSONResponse

from app.domain.datasets.stored import site_datasets
from app.domain.experiments.kinds import run_experiment
from app.domain.experiments.spec import Result, Spec
from app.interface.access import SIGNED_IN, Visiting, allow
from app.interface.labs.bench import bench_for
from app.interface.labs.catalogue import all_labs, lab_named
from app.interface.labs.form import RunRequest, check_cost, read_spec
from app.interface.labs.lab import Lab
from app.interface.visit import Visit
from app.refusal import Refusal
from app.tutor.lab_tasks import record_run

router = APIRouter(prefix="/labs")


@router.get("")
@allow(SIGNED_IN)
def index(visit: Visiting) -> Response:
    return visit.render("labs/index.html", labs=all_labs().values())


@router.get("/{lab}")
@allow(SIGNED_IN)
def open_lab(visit: Visiting, lab: str) -> Response:
    return visit.render("labs/page.html", bench=bench_for(lab, {}, f"/labs/{lab}/runs"))


@router.post("/{lab}/runs")
@allow(SIGNED_IN)
def run(
    visit: Visiting,
    lab: str,
    request: RunRequest,
    course: str | None = None,
    lesson: str | None = None,
    block: str | None = None,
) -> Response:
    declared = lab_named(lab)
    datasets = site_datasets(visit.site.database, person_id=visit.me.id)
    try:
        spec = read_spec(declared, request)
        check_cost(spec, datasets)
        result = run_experiment(spec, datasets)
    except Refusal as refusal:
        return _refused(visit, declared, refusal)
    met = None if request.preview else _record(visit, spec, result, course, lesson, block)
    return JSONResponse({"spec": spec.model_dump(mode="json"), "result": vars(result), "met": met})


def _record(
    visit: Visit,
    spec: Spec,
    result: Result,
    course: str | None,
    lesson: str | None,
    block: str | None,
) -> bool | None:
    """A free run goes in the log of the person's first course. Without a course there is no log."""
    with visit.write() as session:
        course = course or next((each.key for each in visit.courses(session)), None)
        if course is None:
            return None
        return record_run(visit.learner(session, course), spec, result, lesson=lesson, block=block)


def _refused(visit: Visit, lab: Lab, refusal: Refusal) -> Response:
    """Names the field as its control does, and says which control that is."""
    control = lab.controls.get(str(refusal.fields.get("field")))
    if control:
        refusal.fields["field"] = visit.translate(control.label)
    return JSONResponse({"error": visit.explain(refusal), "path": control and control.path}, 422)
