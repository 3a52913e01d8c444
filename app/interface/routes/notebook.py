"""The notebook: a person's kept runs, their exports, and the links that share them."""

import json
from typing import Annotated, Literal

from fastapi import APIRouter, Query, Response
from fastapi.responses import JSONResponse
from pydantic import Field

from app.domain import notebook
from app.domain.datasets.bundled import BUNDLED
from app.domain.datasets.stored import stored_names
from app.domain.experiments.kinds import parse_spec
from app.domain.runs.models import Run
from app.domain.runs.store import own_run, result_of, runs_of
from app.interface.access import SIGNED_IN, Fields, RowId, Visiting, allow
from app.interface.downloads import attachment, table_download
from app.interface.notebook.comparison import MOST_OVERLAID, compare
from app.interface.notebook.figures import STATUSES
from app.interface.notebook.places import lab_of
from app.interface.runs import submit, training
from app.interface.visit import Visit
from app.refusal import NotFound, Refusal

router = APIRouter(prefix="/notebook")

# A link never gives the model, which holds column names, categories and ranges.
SharedFile = Literal["spec.json", "curves.csv", "curves.xlsx"]
File = Literal[SharedFile, "model.json"]
RunIds = Annotated[list[Annotated[int, Field(ge=1, lt=2**31)]] | None, Query()]


@router.get("")
@allow(SIGNED_IN)
def index(visit: Visiting) -> Response:
    return _index(visit, [])


@router.get("/overlay")
@allow(SIGNED_IN)
def overlay(visit: Visiting, run: RunIds = None) -> Response:
    chosen = sorted(set(run or []))
    if not 2 <= len(chosen) <= MOST_OVERLAID:
        refusal = Refusal("Tick from 2 to %(most)s runs to overlay.", most=MOST_OVERLAID)
        return _index(visit, chosen, refusal)
    with visit.read() as session:
        runs = [notebook.ended_run(session, visit.me.id, run_id) for run_id in chosen]
        comparison = compare(runs, visit.language)
    return visit.render("notebook/overlay.html", runs=runs, comparison=comparison, lab_of=lab_of)


@router.get("/shared/{token}")
@allow(SIGNED_IN)
def shared_page(visit: Visiting, token: str) -> Response:
    with visit.read() as session:
        return _run_page(visit, "shared", notebook.shared_run(session, token), {})


@router.post("/shared/{token}/rerun")
@allow(SIGNED_IN)
@training
def rerun_shared(visit: Visiting, token: str, typed: Fields) -> Response:
    with visit.read() as session:
        run = notebook.shared_run(session, token)
    return _rerun(visit, run, typed)


@router.get("/shared/{token}/{file}")
@allow(SIGNED_IN)
def export_shared(visit: Visiting, token: str, file: SharedFile) -> Response:
    with visit.read() as session:
        return _export(notebook.shared_run(session, token), file)


@router.get("/{run_id}")
@allow(SIGNED_IN)
def run_page(visit: Visiting, run_id: RowId) -> Response:
    with visit.read() as session:
        run = own_run(session, visit.me.id, run_id)
        return _run_page(visit, "run", run, {"title": run.title, "note": run.note})


@router.post("/{run_id}")
@allow(SIGNED_IN)
def keep(visit: Visiting, run_id: RowId, typed: Fields) -> Response:
    with visit.write() as session:
        notebook.keep(session, visit.me.id, run_id, typed.get("title", ""), typed.get("note", ""))
    address = f"/notebook/{run_id}"
    return JSONResponse({"address": address}) if visit.wants_json else visit.redirect(address)


@router.get("/{run_id}/{file}")
@allow(SIGNED_IN)
def export(visit: Visiting, run_id: RowId, file: File) -> Response:
    with visit.read() as session:
        return _export(own_run(session, visit.me.id, run_id), file)


@router.post("/{run_id}/rerun")
@allow(SIGNED_IN)
@training
def rerun(visit: Visiting, run_id: RowId, typed: Fields) -> Response:
    with visit.read() as session:
        run = own_run(session, visit.me.id, run_id)
    return _rerun(visit, run, typed)


@router.post("/{run_id}/share")
@allow(SIGNED_IN)
def share(visit: Visiting, run_id: RowId) -> Response:
    with visit.write() as session:
        notebook.share(session, visit.me.id, run_id)
    return visit.redirect(f"/notebook/{run_id}#sharing")


@router.post("/{run_id}/revoke")
@allow(SIGNED_IN)
def revoke(visit: Visiting, run_id: RowId) -> Response:
    with visit.write() as session:
        notebook.revoke(session, visit.me.id, run_id)
    return visit.redirect(f"/notebook/{run_id}#sharing")


@router.post("/{run_id}/delete")
@allow(SIGNED_IN)
def delete(visit: Visiting, run_id: RowId) -> Response:
    with visit.write() as session:
        notebook.delete_run(session, visit.me.id, run_id)
    return visit.redirect("/notebook")


def _index(visit: Visit, chosen: list[int], refusal: Refusal | None = None) -> Response:
    with visit.read() as session:
        runs = list(session.scalars(runs_of(visit.me.id).filter_by(state="done")))
    context = {"runs": runs, "chosen": chosen, "lab_of": lab_of, "statuses": STATUSES}
    return visit.form("notebook/index.html", {}, refusal, **context)


def _run_page(visit: Visit, page: str, run: Run, typed: dict[str, str]) -> Response:
    """Call it while the run's session is open."""
    result, datasets = result_of(run), []
    if run.spec.get("dataset") not in (None, *BUNDLED):
        with visit.read() as session:
            datasets = [*stored_names(session, person_id=visit.me.id), *BUNDLED]
    return visit.form(
        f"notebook/{page}.html",
        typed,
        run=run,
        lab=lab_of(run),
        comparison=result and compare([run], visit.language),
        has_model=bool(result and result.model),
        datasets=datasets,
    )


def _rerun(visit: Visit, run: Run, typed: dict[str, str]) -> Response:
    """As a new run of the reader's, on the data that they can reach and within their quota."""
    other_data = {"dataset": typed["dataset"]} if typed.get("dataset") else {}
    spec, lab = parse_spec(run.spec | other_data), lab_of(run)
    run_id = json.loads(bytes(submit(visit, spec, lab=lab and lab.key).body))["id"]
    return visit.redirect(f"/labs/{lab.key}?run={run_id}" if lab else f"/notebook/{run_id}")


def _export(run: Run, file: File) -> Response:
    stem = f"{run.spec['kind']}-{run.id}"
    name = f"{stem}-{file}"
    if file == "spec.json":
        text = json.dumps(run.spec, ensure_ascii=False, indent=2) + "\n"
        return Response(text, 200, attachment(name), "application/json")
    result = result_of(run)
    if file == "model.json" and result and result.model:
        return JSONResponse(result.model, headers=attachment(name))
    if file != "model.json" and result and result.curves:
        rows = notebook.curve_rows(result)
        return table_download(rows, f"{stem}-curves", "xlsx" if file == "curves.xlsx" else "csv")
    raise NotFound
