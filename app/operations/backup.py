"""Backups. One is a SQLite file with every table in it, whichever database the site uses."""

import logging
import shutil
import sqlite3
import tempfile
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import UTC, datetime, timedelta
from pathlib import Path

from sqlalchemy import URL, Connection, Table, delete, func, insert, select
from sqlalchemy.exc import DatabaseError

from app.accounts.models import Person
from app.db import Base, Database, utc_now
from app.operations import schema
from app.refusal import Refusal
from app.settings import Settings

log = logging.getLogger(__name__)

EVERY, KEPT = timedelta(days=1), 14
LOOK_EVERY = 60  # seconds
BATCH = 1000


def backup_folder(settings: Settings) -> Path:
    return settings.data_dir / "backups"


def back_up(database: Database, file: Path) -> None:
    """The site as it stood at one instant, though it goes on serving. The file appears whole."""
    try:
        with tempfile.TemporaryDirectory(dir=file.parent, prefix=".partial-") as folder:
            partial = Path(folder, "backup.sqlite3")
            if database.is_sqlite:
                with closing(sqlite3.connect(str(database.engine.url.database))) as source:
                    source.execute("VACUUM INTO ?", [str(partial)])
            else:
                _copy_from_server(database, partial)
            partial.chmod(0o600)
            partial.replace(file)
    except (OSError, sqlite3.Error, DatabaseError) as error:
        cause = getattr(error, "orig", error)
        raise Refusal("The backup could not be written: %(cause)s", cause=cause) from error


def _copy_from_server(database: Database, file: Path) -> None:
    at_one_instant = database.engine.execution_options(isolation_level="REPEATABLE READ")
    with _opened(file) as copy, copy.write() as target, at_one_instant.connect() as source:
        schema.migrate(target)
        _copy_rows(source, target.connection())


def _opened(file: Path) -> closing[Database]:
    url = URL.create("sqlite", database=str(file)).render_as_string()
    return closing(Database(Settings(data_dir=file.parent, database_url=url)))


def _copy_rows(source: Connection, target: Connection) -> dict[str, int]:
    counts = {}
    for table in Base.metadata.sorted_tables:
        rows = select(table).order_by(*table.primary_key).execution_options(yield_per=BATCH)
        counts[table.name] = 0
        for batch in source.execute(rows).mappings().partitions():
            target.execute(insert(table), [dict(row) for row in batch])
            counts[table.name] += len(batch)
        reset_sequence(target, table)
    return counts


def reset_sequence(connection: Connection, table: Table) -> None:
    """PostgreSQL does not notice ids that it did not hand out."""
    if connection.dialect.name == "postgresql" and (key := table.autoincrement_column) is not None:
        sequence = func.pg_get_serial_sequence(table.name, key.name)
        connection.execute(
            select(func.setval(sequence, func.coalesce(func.max(key), 0) + 1, False))
        )


def restore(database: Database, settings: Settings, file: Path, *, replace: bool) -> dict[str, int]:
    """All or nothing. Returns the rows of each table. What it replaces is backed up first."""
    with database.read() as session:
        in_use = bool(session.scalar(select(func.count(Person.id))))
    if in_use and not replace:
        raise Refusal("This site already has accounts. To replace it all, add --replace.")
    with (
        tempfile.TemporaryDirectory(dir=settings.data_dir) as folder,
        # An older backup is migrated, so the work is done on a copy.
        _opened(shutil.copyfile(file, Path(folder, "copy.sqlite3"))) as copy,
    ):
        _check_and_migrate(copy)
        if in_use:
            keep_copy(database, settings, f"before-restore-{utc_now():%Y-%m-%d-%H%M%S}")
        with copy.read() as source, database.write() as target:
            for table in reversed(Base.metadata.sorted_tables):
                target.execute(delete(table))
            return _copy_rows(source.connection(), target.connection())


def _check_and_migrate(copy: Database) -> None:
    unusable = Refusal("That file is not a whole backup of Dendrita.")
    try:
        with copy.write() as session:
            sound = session.connection().exec_driver_sql("PRAGMA integrity_check").scalar() == "ok"
            if not sound or schema.version(session) is None:
                raise unusable
            schema.migrate(session)
    except DatabaseError as error:
        raise unusable from error


def keep_copy(database: Database, settings: Settings, name: str) -> None:
    backup_folder(settings).mkdir(exist_ok=True)
    back_up(database, backup_folder(settings) / f"{name}.sqlite3")


def daily_backups(settings: Settings) -> list[tuple[Path, datetime]]:
    """The newest first."""
    files = sorted(backup_folder(settings).glob("daily-*.sqlite3"), reverse=True)
    return [(file, datetime.fromtimestamp(file.stat().st_mtime, UTC)) for file in files]


def back_up_today(database: Database, settings: Settings, now: datetime) -> None:
    """Old ones go only once the new one is there."""
    keep_copy(database, settings, f"daily-{now:%Y-%m-%d}")
    for file, _ in daily_backups(settings)[KEPT:]:
        file.unlink(missing_ok=True)


@contextmanager
def backing_up_daily(database: Database, settings: Settings) -> Iterator[None]:
    stop = threading.Event()

    def watch() -> None:
        wait = LOOK_EVERY
        while not stop.wait(wait):
            try:
                if all(utc_now() - at >= EVERY for _, at in daily_backups(settings)):
                    back_up_today(database, settings, utc_now())
                wait = LOOK_EVERY
            except (OSError, Refusal) as error:
                log.error("The daily backup failed, and is tried again in an hour. %s", error)
                wait = 3600

    threading.Thread(target=watch, daemon=True).start()
    try:
        yield
    finally:
        stop.set()
