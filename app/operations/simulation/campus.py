"""A throwaway site for the proof. Its students count as real, so the tutor learns from them."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import select

from app.accounts.models import Person
from app.db import Database
from app.domain.content.course import Course
from app.domain.content.store import all_courses
from app.domain.runs.claims import carry_out
from app.operations.site import open_site
from app.settings import Settings
from app.student.learner import Learner
from app.student.models import Snapshot
from app.student.snapshots import perform_refit, schedule_refits

START = datetime(2027, 3, 1, tzinfo=UTC)


@dataclass(frozen=True)
class Campus:
    database: Database
    course: Course

    @contextmanager
    def newcomer(self) -> Iterator[Learner]:
        with self.database.write() as session:
            person = Person(role="student", first_name="Sim", last_name="", created_at=START)
            session.add(person)
            session.flush()
            with Learner(session, person.id, self.course, START).in_bulk() as learner:
                yield learner

    def refit(self) -> None:
        """What a worker would do for the knowledge model."""
        schedule_refits(self.database, START)
        with self.database.read() as session:
            waiting = session.scalars(select(Snapshot.id).filter_by(state="queued")).all()
        for snapshot_id in waiting:
            carry_out(self.database, Snapshot, snapshot_id, perform_refit)


@contextmanager
def temporary_campus() -> Iterator[Campus]:
    with TemporaryDirectory() as folder:
        database = open_site(Settings(data_dir=Path(folder), database_url=None))
        try:
            with database.read() as session:
                course = all_courses(session)[0]
            yield Campus(database, course)
        finally:
            database.close()
