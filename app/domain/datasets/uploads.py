"""The files that a person has sent lately."""

import re
from datetime import datetime

from sqlalchemy import Select, delete, select
from sqlalchemy.orm import Session

from app.domain.datasets.models import Purpose, Upload
from app.refusal import NotFound
from app.tables import Limits

# A table is read within a request, and again after each correction.
WEB_LIMITS = Limits(megabytes=5, rows=20_000, columns=500, cells=250_000, unzipped_bytes=20 * 2**20)
RECENT_UPLOADS = 5  # of a person, for each purpose


def uploads_of(person_id: int, purpose: Purpose) -> Select[Upload]:
    """The newest first."""
    return select(Upload).filter_by(person_id=person_id, purpose=purpose).order_by(Upload.id.desc())


def own_upload(session: Session, person_id: int, purpose: Purpose, upload_id: int) -> Upload:
    if upload := session.scalar(uploads_of(person_id, purpose).filter_by(id=upload_id)):
        return upload
    raise NotFound


def add_upload(
    session: Session, person_id: int, purpose: Purpose, filename: str, content: bytes, now: datetime
) -> Upload:
    """It displaces the oldest."""
    name = "".join(filter(str.isprintable, filename))[-100:].strip() or purpose
    upload = Upload(
        person_id=person_id, purpose=purpose, filename=name, content=content, created_at=now
    )
    session.add(upload)
    session.flush()
    old = uploads_of(person_id, purpose).with_only_columns(Upload.id).offset(RECENT_UPLOADS)
    stale = delete(Upload).where(Upload.id.in_(old))
    session.execute(stale.execution_options(synchronize_session=False))
    return upload


def suggested_name(filename: str) -> str:
    stem = filename.rpartition(".")[0] or filename
    return "-".join(re.findall(r"\w+", stem))[:64]
