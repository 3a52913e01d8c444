"""Loading an exported model, and predicting with it."""

from collections.abc import Sequence

from fastapi import APIRouter, Response, UploadFile
from pydantic_core import to_json

from app.domain import notebook
from app.domain.datasets.models import Upload
from app.domain.datasets.preview import MARKS
from app.domain.datasets.uploads import (
    RECENT_UPLOADS,
    WEB_LIMITS,
    add_upload,
    own_upload,
    uploads_of,
)
from app.domain.runs.store import result_of
from app.domain.trained.loading import MODEL_LIMITS, load_model
from app.domain.trained.model import Model
from app.domain.trained.rows import predict, table_rows, typed_row
from app.interface.access import SIGNED_IN, Fields, RowId, Visiting, allow
from app.interface.downloads import table_download
from app.interface.languages import N_
from app.interface.notebook.figures import written
from app.interface.runs import training
from app.interface.visit import Visit
from app.refusal import NotFound, Refusal

router = APIRouter(prefix="/models")

ANSWERS = {
    "prediction": N_("Prediction"),
    "probability": N_("Its probability"),
    "winner_row": N_("Row of the winner"),
    "winner_column": N_("Column of the winner"),
    "firing": N_("Units that fire"),
    "strongest": N_("Largest net input"),
    "recalled": N_("Pattern recalled"),
    "fires": N_("Fires (1) or not (0)"),
    "net": N_("Net input"),
    "energy": N_("Energy"),
    "fitness": N_("Fitness"),
    "best_fitness": N_("Best fitness"),
}

Columns = list[tuple[str, Sequence[object]]]


@router.get("")
@allow(SIGNED_IN)
def index(visit: Visiting) -> Response:
    return _index(visit)


@router.post("", max_body_size=MODEL_LIMITS.size + 2**20)
@allow(SIGNED_IN)
@training
def upload(visit: Visiting, file: UploadFile) -> Response:
    return _load(visit, file.filename or "", file.file.read())


@router.post("/of-run/{run_id}")
@allow(SIGNED_IN)
@training
def load_from_run(visit: Visiting, run_id: RowId) -> Response:
    with visit.read() as session:
        run = notebook.ended_run(session, visit.me.id, run_id)
        result = result_of(run)
    if not (result and result.model):
        raise NotFound
    return _load(visit, run.title or f"{run.spec['kind']}-{run.id}", to_json(result.model))


@router.get("/{upload_id}")
@allow(SIGNED_IN)
@training
def model_page(visit: Visiting, upload_id: RowId) -> Response:
    return _model_page(visit, *_opened(visit, upload_id), {})


@router.post("/{upload_id}", max_body_size=2 * WEB_LIMITS.size)
@allow(SIGNED_IN)
@training
def answer(
    visit: Visiting, upload_id: RowId, typed: Fields, file: UploadFile | None = None
) -> Response:
    """For a file, or else for the pasted `rows`, or else for the row in the form."""
    upload, model = _opened(visit, upload_id)
    content = (file and file.file.read()) or typed.get("rows", "").strip("\r\n").encode()
    try:
        if content.strip():
            rows = table_rows(model, content, MARKS.get(typed.get("mark", "")))
        else:
            rows = typed_row(model, typed)
        answers = predict(model, rows)
    except Refusal as refusal:
        return _model_page(visit, upload, model, typed, refusal=refusal)
    columns = [(visit.translate(ANSWERS[key]), values) for key, values in answers.items()]
    columns += [(name or visit.translate(N_("Drawing")), v) for name, v in rows.shown.items()]
    if download := typed.get("download"):
        names, values = zip(*columns, strict=True)
        table = [names, *zip(*values, strict=True)]
        return table_download(table, "predictions", "xlsx" if download == "xlsx" else "csv")
    return _model_page(visit, upload, model, typed, columns)


@router.post("/{upload_id}/delete")
@allow(SIGNED_IN)
def delete(visit: Visiting, upload_id: RowId) -> Response:
    with visit.write() as session:
        session.delete(own_upload(session, visit.me.id, "model", upload_id))
    return visit.redirect("/models")


def _index(visit: Visit, refusal: Refusal | None = None) -> Response:
    with visit.read() as session:
        uploads = list(session.scalars(uploads_of(visit.me.id, "model")))
    context = {"uploads": uploads, "limits": MODEL_LIMITS, "recent": RECENT_UPLOADS}
    return visit.form("notebook/models.html", {}, refusal, **context)


def _load(visit: Visit, name: str, content: bytes) -> Response:
    try:
        load_model(content)
    except Refusal as refusal:
        return _index(visit, refusal)
    with visit.write() as session:
        added = add_upload(session, visit.me.id, "model", name, content, visit.now)
    return visit.redirect(f"/models/{added.id}")


def _opened(visit: Visit, upload_id: int) -> tuple[Upload, Model]:
    with visit.read() as session:
        upload = own_upload(session, visit.me.id, "model", upload_id)
        content = upload.content
    return upload, load_model(content)


def _model_page(
    visit: Visit,
    upload: Upload,
    model: Model,
    typed: dict[str, str],
    columns: Columns | None = None,
    refusal: Refusal | None = None,
) -> Response:
    return visit.render(
        "notebook/model.html",
        status=400 if refusal and not visit.is_htmx else 200,  # htmx swaps in no error page
        upload=upload,
        model=model,
        typed=typed,
        columns=columns,
        refusal=refusal,
        limits=WEB_LIMITS,
        written=written,
    )
