"""The record of who did what to whose account. It holds ids, so erasing a person unnames them."""

from datetime import datetime

from sqlalchemy import select
from sqlalchemy.orm import Session, aliased

from app.accounts.models import Action, AuditEntry, Person

PAGE = 100


def record(
    session: Session,
    actor: Person | None,
    action: Action,
    subject: Person | None = None,
    *,
    detail: str = "",
    now: datetime,
) -> None:
    """Without an actor, it was done from the command line."""
    entry = AuditEntry(at=now, action=action, detail=detail, from_console=actor is None)
    entry.actor_id = actor.id if actor else None
    entry.subject_id = subject.id if subject else None
    session.add(entry)


def entries(
    session: Session, before: int | None
) -> list[tuple[AuditEntry, Person | None, Person | None]]:
    """One page, the newest first, each with its actor and its subject."""
    actor, subject = aliased(Person), aliased(Person)
    query = (
        select(AuditEntry, actor, subject)
        .outerjoin(actor, actor.id == AuditEntry.actor_id)
        .outerjoin(subject, subject.id == AuditEntry.subject_id)
        .order_by(AuditEntry.id.desc())
        .limit(PAGE)
    )
    rows = session.execute(query.where(AuditEntry.id < before) if before else query)
    return [(entry, who, whom) for entry, who, whom in rows]
