"""Importing a class's roster, and handing out its one-time links."""

from typing import Any, get_args

from fastapi import APIRouter, Response, UploadFile

from app.accounts.roster import places
from app.accounts.roster.columns import Columns, Holds
from app.accounts.roster.importing import import_roster, plan_import
from app.accounts.roster.reading import LIMITS, Roster, open_roster, read_roster
from app.domain.datasets.uploads import add_upload, own_upload
from app.interface.access import STAFF, Fields, RowId, Visiting, allow
from app.interface.classes import Ticked, changing, viewing
from app.interface.runs import training
from app.interface.visit import Visit
from app.refusal import Refusal

router = APIRouter(prefix="/classes/{class_id}/roster")


@router.get("")
@allow(STAFF)
def roster_page(visit: Visiting, class_id: RowId) -> Response:
    return _roster_page(visit, class_id)


def _roster_page(visit: Visit, class_id: int, refusal: Refusal | None = None) -> Response:
    with viewing(visit, class_id) as (_, class_):
        return visit.form("classes/roster.html", {}, refusal, class_=class_, limits=LIMITS)


@router.post("", max_body_size=2 * LIMITS.size)
@allow(STAFF)
@training
def upload(visit: Visiting, class_id: RowId, file: UploadFile) -> Response:
    content = file.file.read()
    try:
        open_roster(content)
        with changing(visit, class_id) as (session, _):
            sent = add_upload(
                session, visit.me.id, "roster", file.filename or "", content, visit.now
            )
    except Refusal as refusal:
        return _roster_page(visit, class_id, refusal)
    return visit.redirect(f"/classes/{class_id}/roster/files/{sent.id}")


@router.get("/files/{upload_id}")
@allow(STAFF)
@training
def preview_page(visit: Visiting, class_id: RowId, upload_id: RowId) -> Response:
    return _preview(visit, class_id, upload_id, {})


@router.post("/files/{upload_id}")
@allow(STAFF)
@training
def correct(visit: Visiting, class_id: RowId, upload_id: RowId, typed: Fields) -> Response:
    return _preview(visit, class_id, upload_id, typed)


def _preview(visit: Visit, class_id: int, upload_id: int, typed: dict[str, str]) -> Response:
    """Imports if that button was pressed. The file is then emptied, since it is full of names."""
    with viewing(visit, class_id) as (session, _):
        content = own_upload(session, visit.me.id, "roster", upload_id).content
    if not content:
        return visit.redirect(f"/classes/{class_id}/students")
    roster = _as_chosen(content, typed)
    if "import" in typed and roster.entries:
        with changing(visit, class_id) as (session, class_):
            plan = import_roster(session, class_, roster.entries)
            own_upload(session, visit.me.id, "roster", upload_id).content = b""
        return visit.redirect(f"/classes/{class_id}/students?imported={plan.changes}")
    with viewing(visit, class_id) as (session, class_):
        plan = plan_import(session, class_, roster.entries)
    shown = {f"column-{n}": holds for n, holds in roster.columns.items()} | _layout(roster)
    return visit.form(
        "classes/preview.html",
        shown | {"digits": typed.get("digits", "")},
        class_=class_,
        roster=roster,
        plan=plan,
        problems=sorted(roster.problems + plan.problems, key=lambda problem: problem.row),
    )


def _layout(roster: Roster) -> dict[str, str]:
    header = str(roster.header.number if roster.header else 0)
    return {"sheet": roster.table.sheet or "", "header": header}


def _as_chosen(content: bytes, typed: dict[str, str]) -> Roster:
    """The columns are guessed afresh after a change of sheet or header."""

    def whole(name: str, most: int) -> int | None:
        return next((n for n in range(most + 1) if str(n) == typed.get(name, "").strip()), None)

    table = open_roster(content, typed.get("sheet") or None)
    choices: dict[str, Any] = {"digits": whole("digits", 30) or 0}
    if typed.get("sheet", "") == typed.get("shown-sheet"):
        choices["header_row"] = whole("header", table.rows[-1].number)
        if typed.get("header") == typed.get("shown-header"):
            kinds = {holds: holds for holds in get_args(Holds)}
            picked = {n: kinds.get(typed.get(f"column-{n}")) for n in range(LIMITS.columns)}
            columns: Columns = {n: holds for n, holds in picked.items() if holds}
            choices["columns"] = columns
    return read_roster(table, **choices)


@router.post("/links")
@allow(STAFF)
def print_links(visit: Visiting, class_id: RowId, place: Ticked) -> Response:
    with changing(visit, class_id) as (session, class_):
        issued = places.issue_links(session, class_, place, visit.now)
    days = places.LINK_LIFETIME.days
    return visit.render("classes/links.html", class_=class_, issued=issued, days=days)


@router.post("/remove")
@allow(STAFF)
def remove(visit: Visiting, class_id: RowId, place: Ticked) -> Response:
    with changing(visit, class_id) as (session, class_):
        places.remove_places(session, class_, place)
    return visit.redirect(f"/classes/{class_id}/students")
