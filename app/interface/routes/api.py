"""The JSON API: kinds, data sets and runs. A route's docstring is its text in the document."""

from typing import Annotated, Any

from fastapi import Body, Query, Request, Response
from pydantic import BaseModel

from app.domain.datasets.bundled import BUNDLED
from app.domain.datasets.stored import site_datasets, stored_names
from app.domain.experiments.kinds import KINDS, parse_spec
from app.domain.runs import store
from app.domain.runs.models import Run
from app.engine.preparation import attribute_to_json
from app.interface.access import ANYONE, SIGNED_IN, RowId, Visiting, allow
from app.interface.api import SPEC_BODY, api_router, openapi_document
from app.interface.runs import RunReport, WholeRun, report, submit, training, with_result
from app.refusal import NotFound, Refusal

router = api_router("experiments")

MOST_LISTED = 100


class DatasetReport(BaseModel):
    name: str
    rows: int
    attributes: list[dict[str, Any]]
    target: dict[str, Any] | None


@router.get("/openapi.json", include_in_schema=False)
@allow(ANYONE)
def document(request: Request) -> dict[str, Any]:
    return openapi_document(request.app)


@router.get("/kinds")
@allow(SIGNED_IN)
def list_kinds() -> list[str]:
    """The kinds of experiment."""
    return list(KINDS)


@router.get("/kinds/{kind}")
@allow(SIGNED_IN)
def get_kind(kind: str) -> dict[str, Any]:
    """The JSON Schema of a kind's spec, with each field's default and limits."""
    if kind not in KINDS:
        raise NotFound
    return KINDS[kind].model_json_schema()


@router.get("/datasets")
@allow(SIGNED_IN)
def list_datasets(visit: Visiting) -> list[str]:
    """The names that a spec's `dataset` may take: bundled sets, the site's and your own."""
    with visit.read() as session:
        return [*BUNDLED, *stored_names(session, person_id=visit.me.id)]


@router.get("/datasets/{name}")
@allow(SIGNED_IN)
def get_dataset(visit: Visiting, name: str) -> DatasetReport:
    """A data set's size and columns."""
    try:
        data = site_datasets(visit.site.database, person_id=visit.me.id)(name)
    except Refusal:
        raise NotFound from None
    return DatasetReport(
        name=name,
        rows=len(data.x),
        attributes=[attribute_to_json(attribute) for attribute in data.attributes],
        target=attribute_to_json(data.target) if data.target else None,
    )


@router.post(
    "/runs",
    response_model=WholeRun,
    responses={202: {"model": WholeRun, "description": "Queued: poll it"}},
    openapi_extra=SPEC_BODY,
)
@allow(SIGNED_IN)
@training
def submit_run(visit: Visiting, spec: Annotated[dict[str, Any], Body()]) -> Response:
    """Runs a spec. A small run comes back done, and a longer one queued."""
    return submit(visit, parse_spec(spec))


@router.get("/runs")
@allow(SIGNED_IN)
def list_runs(
    visit: Visiting,
    limit: Annotated[int, Query(ge=1, le=MOST_LISTED)] = 20,
    before: Annotated[int, Query(ge=1, lt=2**31)] = 2**31 - 1,
) -> list[RunReport]:
    """Your runs, newest first and without results. For the next page, give the last id."""
    query = store.runs_of(visit.me.id).where(Run.id < before).limit(limit)
    with visit.read() as session:
        return [report(visit, run) for run in session.scalars(query)]


@router.get("/runs/{run_id}", response_model=WholeRun)
@allow(SIGNED_IN)
def get_run(visit: Visiting, run_id: RowId) -> Response:
    """How a run stands, with its result once it is done."""
    with visit.read() as session:
        run = store.own_run(session, visit.me.id, run_id)
        return with_result(report(visit, run), store.result_json(run))


@router.post("/runs/{run_id}/cancel")
@allow(SIGNED_IN)
def cancel_run(visit: Visiting, run_id: RowId) -> RunReport:
    """Stops a run. One that has already ended stays as it is."""
    with visit.write() as session:
        return report(visit, store.cancel_run(session, visit.me.id, run_id))
