"""Exporting a course as a zip, and importing one after a preview."""

from typing import Annotated

from fastapi import APIRouter, Form, Response, UploadFile

from app.domain.banks import reading
from app.domain.content import archives
from app.domain.content.store import whole_course
from app.domain.datasets.uploads import add_upload, own_upload
from app.interface.access import ADMIN, RowId, Visiting, allow
from app.interface.downloads import attachment
from app.interface.editor.pages import editing_page
from app.interface.runs import training
from app.interface.visit import Visit
from app.operations import course_transfer, regrading
from app.refusal import Refusal

router = APIRouter()

Text = Annotated[str, Form()]


@router.get("/edit/{course}/transfer")
@allow(ADMIN)
def transfer_page(visit: Visiting, course: str) -> Response:
    with visit.read() as session:
        whole = whole_course(session, course)
    return editing_page(visit, "transfer", whole, most=reading.MOST_BYTES // 10**6)


@router.get("/edit/{course}/export")
@allow(ADMIN)
@training
def export(visit: Visiting, course: str) -> Response:
    with visit.read() as session:
        files = course_transfer.export_course(session, whole_course(session, course))
    return Response(archives.zipped(files), 200, attachment(f"{course}.zip"), "application/zip")


@router.get("/imports")
@allow(ADMIN)
def import_page(visit: Visiting) -> Response:
    return _import_page(visit)


def _import_page(visit: Visit, refusal: Refusal | None = None) -> Response:
    return visit.form("domain/import.html", {}, refusal, most=archives.MOST_BYTES // 10**6)


@router.post("/imports", max_body_size=archives.MOST_BYTES + 10**6)
@allow(ADMIN)
@training
def upload(visit: Visiting, file: UploadFile) -> Response:
    try:
        archives.unzipped(content := file.file.read())
    except Refusal as refusal:
        return _import_page(visit, refusal)
    with visit.write() as session:
        sent = add_upload(session, visit.me.id, "course", file.filename or "", content, visit.now)
    return visit.redirect(f"/imports/{sent.id}")


@router.get("/imports/{upload_id}")
@allow(ADMIN)
@training
def preview_page(visit: Visiting, upload_id: RowId, key: str = "") -> Response:
    return _preview(visit, upload_id, key, None)


@router.post("/imports/{upload_id}")
@allow(ADMIN)
@training
def confirm(visit: Visiting, upload_id: RowId, key: Text = "", seen: Text = "") -> Response:
    return _preview(visit, upload_id, key, seen)


def _preview(visit: Visit, upload_id: int, key: str, seen: str | None) -> Response:
    """Imports, if the course is still in the state that was `seen`."""
    with visit.read() as session:
        content = own_upload(session, visit.me.id, "course", upload_id).content
    if not content:
        return visit.redirect("/edit")
    try:
        files = archives.unzipped(content)
        plan = course_transfer.plan_import(visit.site.database, files, key.strip())
    except Refusal as refusal:
        return _import_page(visit, refusal)
    context = {"plan": plan, "seen": course_transfer.state_of(plan.before)}
    if seen is None:
        return editing_page(visit, "import_preview", plan.after, **context)
    try:
        if seen != context["seen"]:
            raise course_transfer.changed_meanwhile()
        with visit.write() as session:
            course_transfer.apply_import(session, plan, author_id=visit.me.id, now=visit.now)
            own_upload(session, visit.me.id, "course", upload_id).content = b""
    except Refusal as refusal:
        return editing_page(visit, "import_preview", plan.after, refusal, **context)
    with visit.read() as session:
        whole = whole_course(session, plan.after.key)
        rekeyed = [a for a in plan.changed if regrading.affected(session, whole, a)]
    return editing_page(visit, "imported", whole, rekeyed=rekeyed, lesson=None)
