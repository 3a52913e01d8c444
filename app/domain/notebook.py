"""The runs that a person keeps, annotates and shares."""

from sqlalchemy import func, select
from sqlalchemy.orm import Session

from app.accounts.secrets import new_token
from app.domain.experiments.spec import Result
from app.domain.runs.models import Run
from app.domain.runs.store import own_run
from app.refusal import NotFound, Refusal

MOST_KEPT, MOST_MEGABYTES = 200, 100  # of one person; results count as stored, compressed
MOST_TITLE, MOST_NOTE = 120, 5000  # characters


def ended_run(session: Session, person_id: int, run_id: int) -> Run:
    run = own_run(session, person_id, run_id)
    if run.state != "done":
        raise Refusal("That run has no result.")
    return run


def keep(session: Session, person_id: int, run_id: int, title: str, note: str) -> Run:
    """Keeping it again changes its title and note."""
    run = ended_run(session, person_id, run_id)
    title, note = " ".join(title.split()), note.replace("\r\n", "\n").strip()
    if len(title) > MOST_TITLE or len(note) > MOST_NOTE:
        raise Refusal(
            "A title takes up to %(title)s characters, and a note up to %(note)s.",
            title=MOST_TITLE,
            note=MOST_NOTE,
        )
    if not run.kept:
        _check_room(session, run)
    run.kept, run.title, run.note = True, title, note
    return run


def share(session: Session, person_id: int, run_id: int) -> None:
    """A shared run is kept, and so counts towards the notebook's limits."""
    run = ended_run(session, person_id, run_id)
    keep(session, person_id, run_id, run.title, run.note)
    run.share_token = run.share_token or new_token()


def revoke(session: Session, person_id: int, run_id: int) -> None:
    own_run(session, person_id, run_id).share_token = None


def shared_run(session: Session, token: str) -> Run:
    if run := session.scalar(select(Run).where(Run.share_token == token)):
        return run
    raise NotFound


def delete_run(session: Session, person_id: int, run_id: int) -> None:
    run = own_run(session, person_id, run_id)
    if run.unfinished:
        raise Refusal("That run is still under way. Cancel it first.")
    session.delete(run)


def curve_rows(result: Result) -> list[list[object]]:
    return [list(result.curves), *map(list, zip(*result.curves.values(), strict=True))]


def _check_room(session: Session, run: Run) -> None:
    with_it = select(func.count(), func.sum(func.length(Run.result))).where(
        Run.person_id == run.person_id, Run.kept | (Run.id == run.id)
    )
    count, size = session.execute(with_it).one()
    if count > MOST_KEPT or size > MOST_MEGABYTES * 2**20:
        raise Refusal(
            "Your notebook is full: it holds %(runs)s runs or %(megabytes)s MB. Delete one first.",
            runs=MOST_KEPT,
            megabytes=MOST_MEGABYTES,
        )
