"""The daily backups, for admins."""

from fastapi import APIRouter, Response
from fastapi.responses import FileResponse

from app.accounts import audit
from app.interface.access import ADMIN, Visiting, allow
from app.operations import backup
from app.refusal import NotFound

router = APIRouter(prefix="/backups")


@router.get("")
@allow(ADMIN)
def backups_page(visit: Visiting) -> Response:
    files = backup.daily_backups(visit.site.settings)
    return visit.render("accounts/backups.html", files=files, kept=backup.KEPT)


@router.post("")
@allow(ADMIN)
def back_up_now(visit: Visiting) -> Response:
    backup.back_up_today(visit.site.database, visit.site.settings, visit.now)
    return visit.redirect("/backups")


@router.get("/{name}")
@allow(ADMIN)
def download(visit: Visiting, name: str) -> Response:
    for file, _ in backup.daily_backups(visit.site.settings):
        if file.name == name:
            with visit.write() as session:
                audit.record(session, visit.me, "backup", detail=name, now=visit.now)
            return FileResponse(file, media_type="application/vnd.sqlite3", filename=name)
    raise NotFound
