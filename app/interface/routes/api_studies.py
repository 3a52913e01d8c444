"""The JSON API: studies. A route's docstring is its text in the document."""

from datetime import datetime
from typing import Annotated, Any

from fastapi import Body, Response
from pydantic import BaseModel, Field

from app.domain.runs.models import State
from app.domain.studies import queueing, store
from app.domain.studies.design import parse_study
from app.interface.access import SIGNED_IN, RowId, Visiting, allow
from app.interface.api import api_router
from app.interface.studies.requests import standing_for, start
from app.interface.visit import Visit
from app.refusal import NotFound

router = api_router("studies")


class StudyReport(BaseModel):
    id: int
    state: State
    progress: float = Field(description="From 0 to 1.")
    seconds_left: float | None = Field(description="While it runs, at its pace so far.")
    runs: int
    runs_done: int
    design: dict[str, Any]
    is_reference: bool
    error: str | None = Field(description="Why, when the state is `failed`.")
    created_at: datetime


class WholeStudy(StudyReport):
    result: dict[str, Any] | None = Field(description="As `dendrita study --json` prints it.")


@router.post("/studies", status_code=202)
@allow(SIGNED_IN)
def submit_study(visit: Visiting, study: Annotated[dict[str, Any], Body()]) -> StudyReport:
    """Queues a study: a `spec`, the values to `vary` and a number of `runs`. Poll it."""
    return _report(visit, standing_for(visit, start(visit, parse_study(study))))


@router.get("/studies")
@allow(SIGNED_IN)
def list_studies(visit: Visiting) -> list[StudyReport]:
    """Your studies, newest first and without results."""
    with visit.read() as session:
        own = store.studies_of(session, visit.me)
        return [_report(visit, store.standing_of(session, each, visit.now)) for each in own]


@router.get("/studies/reference")
@allow(SIGNED_IN)
def get_reference_study(visit: Visiting) -> WholeStudy:
    """The site's reference study with its findings, once staff have run it."""
    with visit.read() as session:
        shown, _ = store.reference_studies(session, visit.now)
    if shown is None:
        raise NotFound
    return _whole(visit, shown)


@router.get("/studies/{study_id}")
@allow(SIGNED_IN)
def get_study(visit: Visiting, study_id: RowId) -> WholeStudy:
    """How a study stands, with its result once it is done."""
    return _whole(visit, standing_for(visit, study_id))


@router.post("/studies/{study_id}/cancel")
@allow(SIGNED_IN)
def cancel_study(visit: Visiting, study_id: RowId) -> StudyReport:
    """Stops a study. One that has already ended stays as it is."""
    with visit.write() as session:
        queueing.cancel_study(session, store.own_study(session, visit.me, study_id))
    return _report(visit, standing_for(visit, study_id))


@router.delete("/studies/{study_id}", status_code=204)
@allow(SIGNED_IN)
def delete_study(visit: Visiting, study_id: RowId) -> Response:
    """Stops a study and deletes it with its results."""
    with visit.write() as session:
        queueing.delete_study(session, store.own_study(session, visit.me, study_id))
    return Response(status_code=204)


def _report(visit: Visit, standing: store.Standing) -> StudyReport:
    fields = vars(standing.study) | vars(standing)
    error = visit.explain(standing.refusal) if standing.refusal else None
    return StudyReport.model_validate(fields | {"error": error})


def _whole(visit: Visit, standing: store.Standing) -> WholeStudy:
    result = store.report_of(visit.site.database, standing)
    return WholeStudy(**vars(_report(visit, standing)), result=result)
