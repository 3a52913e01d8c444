"""A person's own tables: uploading, correcting how they are read, and keeping them."""

from fastapi import APIRouter, Response, UploadFile

from app.domain.datasets import stored
from app.domain.datasets.models import Upload
from app.domain.datasets.preview import Preview, preview
from app.domain.datasets.reading import Source
from app.domain.datasets.uploads import (
    RECENT_UPLOADS,
    WEB_LIMITS,
    add_upload,
    own_upload,
    suggested_name,
    uploads_of,
)
from app.interface.access import SIGNED_IN, Fields, RowId, Visiting, allow
from app.interface.notebook.figures import written
from app.interface.notebook.places import labs_that_take
from app.interface.runs import training
from app.interface.visit import Visit
from app.refusal import Refusal

router = APIRouter(prefix="/data")

MOST_CHOICE = 100  # characters


@router.get("")
@allow(SIGNED_IN)
def index(visit: Visiting) -> Response:
    return _index(visit)


@router.post("/uploads", max_body_size=2 * WEB_LIMITS.size)
@allow(SIGNED_IN)
@training
def upload(visit: Visiting, file: UploadFile) -> Response:
    content = file.file.read()
    try:
        Source.of(content, limits=WEB_LIMITS)  # no choice on the next page could mend this
    except Refusal as refusal:
        return _index(visit, refusal)
    with visit.write() as session:
        added = add_upload(session, visit.me.id, "table", file.filename or "", content, visit.now)
    return visit.redirect(f"/data/uploads/{added.id}")


@router.get("/uploads/{upload_id}")
@allow(SIGNED_IN)
@training
def preview_page(visit: Visiting, upload_id: RowId) -> Response:
    upload, content = _opened(visit, upload_id)
    return _preview_page(visit, upload, preview(content, upload.choices))


@router.post("/uploads/{upload_id}")
@allow(SIGNED_IN)
@training
def correct(visit: Visiting, upload_id: RowId, typed: Fields) -> Response:
    """Takes the choices and, if `save` was pressed, adds the data set."""
    upload, content = _opened(visit, upload_id)
    choices = {key: text[:MOST_CHOICE] for key, text in typed.items() if text and key != "csrf"}
    saving = choices.pop("save", None)
    if choices.get("sheet") != upload.choices.get("sheet") and not saving:
        choices = {key: choices[key] for key in ("sheet", "name", "everyone") if key in choices}
    found = preview(content, choices)
    with visit.write() as session:
        upload = own_upload(session, visit.me.id, "table", upload_id)
        upload.choices = choices
    if not (saving and found.reading):
        return _preview_page(visit, upload, found)
    owner_id = None if choices.get("everyone") and visit.me.role == "admin" else visit.me.id
    name = "-".join(choices.get("name", "").split())
    try:
        with visit.write() as session:
            added = stored.store_dataset(session, name, found.reading.dataset, owner_id=owner_id)
    except Refusal as refusal:
        return _preview_page(visit, upload, found, refusal)
    return visit.redirect(f"/data/{added.id}")


@router.post("/uploads/{upload_id}/delete")
@allow(SIGNED_IN)
def delete_upload(visit: Visiting, upload_id: RowId) -> Response:
    with visit.write() as session:
        session.delete(own_upload(session, visit.me.id, "table", upload_id))
    return visit.redirect("/data")


@router.get("/{set_id}")
@allow(SIGNED_IN)
def set_page(visit: Visiting, set_id: RowId) -> Response:
    with visit.read() as session:
        found = stored.visible_set(session, visit.me.id, set_id)
        data = stored.dataset_in(found)
    return visit.render(
        "data/set.html",
        stored=found,
        data=data,
        labs=labs_that_take(data),
        may_delete=stored.may_delete(visit.me, found),
    )


@router.post("/{set_id}/delete")
@allow(SIGNED_IN)
def delete_set(visit: Visiting, set_id: RowId) -> Response:
    with visit.write() as session:
        stored.delete_set(session, visit.me, set_id)
    return visit.redirect("/data")


def _index(visit: Visit, refusal: Refusal | None = None) -> Response:
    with visit.read() as session:
        sets = stored.visible_sets(session, visit.me.id)
        uploads = list(session.scalars(uploads_of(visit.me.id, "table")))
    context = {"sets": sets, "uploads": uploads, "limits": WEB_LIMITS, "recent": RECENT_UPLOADS}
    return visit.form("data/index.html", {}, refusal, **context)


def _opened(visit: Visit, upload_id: int) -> tuple[Upload, bytes]:
    with visit.read() as session:
        upload = own_upload(session, visit.me.id, "table", upload_id)
        return upload, upload.content


def _preview_page(
    visit: Visit, upload: Upload, found: Preview, refusal: Refusal | None = None
) -> Response:
    typed = {"name": suggested_name(upload.filename)} | upload.choices
    return visit.form(
        "data/preview.html", typed, refusal, upload=upload, found=found, written=written
    )
