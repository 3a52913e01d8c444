"""Getting a database ready: migrated, and holding the bundled course."""

from contextlib import ExitStack, closing
from functools import cache, partial

from sqlalchemy import func, select
from sqlalchemy.exc import ArgumentError, DatabaseError

from app.db import Database, utc_now
from app.domain.content.course import Course
from app.domain.content.files import read_course
from app.domain.content.store import load_bundled
from app.jobs import QUEUE_ERRORS, create_queue_tables
from app.operations.backup import keep_copy
from app.operations.schema import migrate
from app.refusal import Refusal
from app.settings import RESOURCES, Settings

MIGRATION_LOCK = 0x64656E64  # any number will do, as long as every server uses the same


@cache
def bundled_course() -> Course:
    return read_course(RESOURCES / "content")


def open_site(settings: Settings) -> Database:
    """Safe to call from two processes at once: one waits for the other's transaction."""
    course = bundled_course()
    try:
        with ExitStack() as on_failure:
            database = on_failure.enter_context(closing(Database(settings)))
            with database.write() as session:
                if not database.is_sqlite:
                    session.execute(select(func.pg_advisory_xact_lock(MIGRATION_LOCK)))
                migrate(session, partial(_before_migrating, database, settings))
                create_queue_tables(database)
                load_bundled(session, course, utc_now())
            on_failure.pop_all()
    except (OSError, ArgumentError, DatabaseError, *QUEUE_ERRORS) as error:
        cause = getattr(error, "orig", error)
        raise Refusal("The database could not be opened: %(cause)s", cause=cause) from error
    return database


def _before_migrating(database: Database, settings: Settings, version: str) -> None:
    if database.is_sqlite:
        keep_copy(database, settings, f"before-migration-from-{version}")
