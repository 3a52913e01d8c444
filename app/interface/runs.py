"""What the labs and the API share: taking a spec, and telling how its run stands."""

import asyncio
from collections.abc import Callable, Coroutine
from datetime import datetime
from functools import partial, wraps
from typing import Any
from weakref import WeakValueDictionary

from anyio import CapacityLimiter, to_thread
from fastapi import Response
from pydantic import BaseModel, Field
from pydantic_core import to_json

from app.domain.datasets.stored import site_datasets
from app.domain.experiments.spec import Result, Spec
from app.domain.runs.claims import send
from app.domain.runs.models import Run, State
from app.domain.runs.store import encoded, result_columns
from app.engine.training import Status
from app.interface.visit import Visit
from app.operations.running import add_ended, add_queued, new_run, try_at_once

# More would only take the interpreter's lock away from pages.
_TRAINING = CapacityLimiter(2)
_turns: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()


class RunReport(BaseModel):
    id: int
    state: State
    progress: float = Field(description="From 0 to 1, of the most steps that it may take.")
    seconds_left: float | None = Field(description="While it runs, if it takes all its steps.")
    cost: float = Field(description="Estimated CPU seconds.")
    spec: dict[str, Any]
    status: Status | None = Field(description="How training ended, once the state is `done`.")
    summary: dict[str, float | None] | None
    error: str | None = Field(description="Why, when the state is `failed`.")
    met: bool | None = Field(description="Whether it met the goal of its lesson's task.")
    lab: str | None
    title: str
    kept: bool
    created_at: datetime
    finished_at: datetime | None


class WholeRun(RunReport):
    result: Result | None


def training(endpoint: Callable[..., Response]) -> Callable[..., Coroutine[Any, Any, Response]]:
    """Requests that train wait here without a thread, and one person's go one at a time."""

    @wraps(endpoint, updated=())
    async def in_turn(*, visit: Visit, **arguments: Any) -> Response:
        async with _turns.setdefault(visit.me.id, asyncio.Lock()):
            call = partial(endpoint, visit=visit, **arguments)
            return await to_thread.run_sync(call, limiter=_TRAINING)

    return in_turn


def submit(visit: Visit, spec: Spec, *, course: str | None = None, **origin: Any) -> Response:
    """200 with the result, or 202 with a run to poll. With no course, the first one logs it."""
    database = visit.site.database
    datasets = site_datasets(database, person_id=visit.me.id)
    trial = try_at_once(spec, datasets)
    result = encoded(trial.result) if trial.ended else None
    columns = result_columns(trial.result, result) if result else {}
    run = new_run(visit.me, trial, visit.now, **origin, **columns)
    with visit.write() as session:
        courses = [visit.course(session, course)] if course else visit.courses(session)
        run.course_id = courses[0].id if courses else None
        if trial.ended:
            add_ended(session, run, trial)
        else:
            add_queued(session, run, visit.me, spec, datasets)
    if run.unfinished:
        send(database, [run])
    return with_result(report(visit, run), result, 202 if run.unfinished else 200)


def report(visit: Visit, run: Run) -> RunReport:
    fields = {name: getattr(run, name) for name in RunReport.model_fields if name != "error"}
    return RunReport(**fields, error=visit.explain(run.refusal) if run.refusal else None)


def with_result(fields: object, result: bytes | None, status: int = 200) -> Response:
    """A result is JSON already, and often hundreds of kilobytes, so it is not parsed again."""
    body = to_json(fields)[:-1] + b',"result":' + (result or b"null") + b"}"
    return Response(body, status, media_type="application/json")
