"""Getting a database ready: migrated, and holding the bundled course."""

from functools import cache

from alembic import command
from alembic.config import Config
from sqlalchemy import func, select
from sqlalchemy.exc import ArgumentError, OperationalError
from sqlalchemy.orm import Session

from app.db import Database, utc_now
from app.domain.content.course import Course
from app.domain.content.files import read_course
from app.domain.content.store import load_bundled
from app.jobs import QUEUE_ERRORS, create_queue_tables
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
        database = Database(settings)
        with database.write() as session:
            if not database.is_sqlite:
                session.execute(select(func.pg_advisory_xact_lock(MIGRATION_LOCK)))
            command.upgrade(migrations(session), "head")
            create_queue_tables(database)
            load_bundled(session, course, utc_now())
    except (OSError, ArgumentError, OperationalError, *QUEUE_ERRORS) as error:
        cause = getattr(error, "orig", error)
        raise Refusal("The database could not be opened: %(cause)s", cause=cause) from error
    return database


def migrations(session: Session) -> Config:
    config = Config(attributes={"connection": session.connection()})
    config.set_main_option("script_location", str(RESOURCES / "migrations").replace("%", "%%"))
    return config
