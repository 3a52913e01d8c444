"""A course's images: uploading them, and serving them so that none can act as a page."""

from typing import Annotated

from fastapi import APIRouter, Form, Response, UploadFile

from app.domain.content import images
from app.domain.content.store import whole_course
from app.interface.access import ADMIN, SIGNED_IN, Visiting, allow
from app.interface.editor.pages import editing_page
from app.interface.visit import Visit
from app.refusal import Refusal

router = APIRouter()

# Inside <img> an SVG never runs scripts. These hold for one that is opened by its address.
INERT = "sandbox; default-src 'none'; style-src 'unsafe-inline'; img-src data:"


@router.get("/images/{key}")
@allow(SIGNED_IN)
def image(visit: Visiting, key: str) -> Response:
    with visit.read() as session:
        found = images.find_image(session, visit.courses(session), key)
    headers = {"Content-Security-Policy": INERT, "Cache-Control": "private, max-age=31536000"}
    if found.media_type == images.SVG:
        headers["Content-Disposition"] = f'attachment; filename="{found.key}.svg"'
    return Response(found.content, media_type=found.media_type, headers=headers)


@router.get("/edit/{course}/images")
@allow(ADMIN)
def images_page(visit: Visiting, course: str) -> Response:
    return _images_page(visit, course)


def _images_page(visit: Visit, course: str, refusal: Refusal | None = None) -> Response:
    with visit.read() as session:
        whole = whole_course(session, course)
        found = images.images_of(session, whole)
    context = {"images": found, "uses": images.uses(whole), "most": images.MOST_BYTES // 10**6}
    return editing_page(visit, "images", whole, refusal, **context)


@router.post("/edit/{course}/images", max_body_size=2 * images.MOST_BYTES)
@allow(ADMIN)
def change(
    visit: Visiting,
    course: str,
    file: UploadFile | None = None,
    delete: Annotated[str, Form()] = "",
) -> Response:
    try:
        if delete:
            with visit.write() as session:
                images.delete_image(session, whole_course(session, course, lock=True), delete)
        elif file:
            media_type = images.media_type_of(content := file.file.read())
            with visit.write() as session:
                whole = whole_course(session, course, lock=True)
                images.add_image(session, whole, file.filename or "", content, media_type)
    except Refusal as refusal:
        return _images_page(visit, course, refusal)
    return visit.redirect(f"/edit/{course}/images")
