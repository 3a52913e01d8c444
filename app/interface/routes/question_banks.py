"""Importing questions from GIFT or Moodle XML, after a preview."""

from fastapi import APIRouter, Response, UploadFile

from app.domain.banks.reading import MOST_BYTES, read_bank
from app.domain.content.store import whole_course
from app.domain.datasets.uploads import add_upload, own_upload
from app.interface.access import ADMIN, Fields, RowId, Visiting, allow
from app.interface.editor.pages import editing_page
from app.interface.runs import training
from app.interface.visit import Visit
from app.operations.question_banks import add_bank, plan_bank
from app.refusal import NotFound, Refusal

router = APIRouter()


@router.post("/edit/{course}/transfer", max_body_size=2 * MOST_BYTES)
@allow(ADMIN)
@training
def upload(visit: Visiting, course: str, file: UploadFile) -> Response:
    with visit.read() as session:
        whole = whole_course(session, course)
    try:
        read_bank(content := file.file.read())
    except Refusal as refusal:
        return editing_page(visit, "transfer", whole, refusal, most=MOST_BYTES // 10**6)
    with visit.write() as session:
        sent = add_upload(session, visit.me.id, "bank", file.filename or "", content, visit.now)
    return visit.redirect(f"/imports/{sent.id}/into/{course}")


@router.get("/imports/{upload_id}/into/{course}")
@allow(ADMIN)
@training
def preview_page(visit: Visiting, upload_id: RowId, course: str) -> Response:
    return _preview(visit, upload_id, course, {})


@router.post("/imports/{upload_id}/into/{course}")
@allow(ADMIN)
@training
def choose(visit: Visiting, upload_id: RowId, course: str, typed: Fields) -> Response:
    return _preview(visit, upload_id, course, typed)


def _preview(visit: Visit, upload_id: int, course: str, typed: dict[str, str]) -> Response:
    """Imports if that button was pressed. The file stays, for its other categories."""
    with visit.read() as session:
        whole = whole_course(session, course)
        content = own_upload(session, visit.me.id, "bank", upload_id).content
    if (skill := typed.get("skill") or next(iter(whole.skills), "")) not in whole.skills:
        raise NotFound
    entries, spoken = read_bank(content), whole.outline.languages
    wanted = (typed.get("language"), visit.language)
    language = next((code for each in wanted for code in spoken if code == each), spoken[0])
    categories = list(dict.fromkeys(entry.category for entry in entries))
    without = {name for n, name in enumerate(categories) if typed and f"category-{n}" not in typed}
    plan = plan_bank(whole, entries, skill, language, without)
    if "import" in typed and plan.taken:
        with visit.write() as session:
            lesson = add_bank(session, course, plan, author_id=visit.me.id, now=visit.now)
        return editing_page(visit, "imported", whole, lesson=lesson, plan=plan, rekeyed=[])
    context = {"written_in": language, "categories": categories, "without": without}
    return editing_page(visit, "bank_preview", whole, plan=plan, **context)
