"""The database: SQLite in the data folder, or PostgreSQL by URL."""

import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext
from datetime import UTC, datetime
from functools import cache
from typing import Any, ClassVar

from sqlalchemy import (
    JSON,
    URL,
    Connection,
    DateTime,
    Dialect,
    Executable,
    MetaData,
    TypeDecorator,
    create_engine,
    event,
    make_url,
)
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.orm import DeclarativeBase, Session

from app.settings import Settings


def utc_now() -> datetime:
    return datetime.now(UTC)


class UtcTime(TypeDecorator[datetime]):
    """Stored without a zone and always UTC, since SQLite keeps no zones."""

    impl = DateTime
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.astimezone(UTC).replace(tzinfo=None)

    def process_result_value(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.replace(tzinfo=UTC)


_JSON = JSON(none_as_null=True)


class Base(DeclarativeBase):
    metadata = MetaData(
        naming_convention={
            "ix": "ix_%(table_name)s_%(column_0_N_name)s",
            "uq": "uq_%(table_name)s_%(column_0_N_name)s",
            "fk": "fk_%(table_name)s_%(column_0_name)s",
            "pk": "pk_%(table_name)s",
        }
    )
    type_annotation_map: ClassVar[dict[Any, Any]] = {
        datetime: UtcTime,
        dict[str, Any]: _JSON,
        list[str]: _JSON,
        list[int]: _JSON,
    }


class Database:
    def __init__(self, settings: Settings) -> None:
        settings.data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
        if settings.database_url:
            url = make_url(settings.database_url)
        else:
            url = URL.create("sqlite", database=str(settings.data_dir / "dendrita.sqlite3"))
        if url.drivername in ("postgres", "postgresql"):
            url = url.set(drivername="postgresql+psycopg")
        self.is_sqlite = url.get_backend_name() == "sqlite"
        # No cap on connections: a thread that waited for one could starve the thread holding it.
        self.engine = create_engine(
            url,
            pool_size=10,
            max_overflow=-1,
            pool_pre_ping=not self.is_sqlite,
            hide_parameters=True,
        )
        if self.is_sqlite:
            event.listen(self.engine, "connect", _configure_sqlite)
            event.listen(self.engine, "begin", _begin_sqlite)
        self._writer = self.engine.execution_options(writes=True)
        # SQLite takes one writer at a time, and queueing here is far quicker than its back-off.
        self._turn = threading.Lock() if self.is_sqlite else nullcontext()

    def read(self) -> Session:
        """A session that is never committed."""
        return Session(self.engine, autoflush=False)

    @contextmanager
    def write(self) -> Iterator[Session]:
        """One transaction, committed when the block ends without an error.

        Enter and leave it on one thread, and do nothing slow inside: no training and no hashing.
        """
        with self._turn, Session(self._writer, expire_on_commit=False) as session, session.begin():
            yield session

    def close(self) -> None:
        self.engine.dispose()


def plain_rows(session: Session, query: Executable, values: dict[str, Any]) -> Sequence[Any]:
    """Columns, read past the ORM and so without flushing. For prebuilt queries on busy paths."""
    return session.connection().execute(query, values).all()


def upsert(session: Session, table: type[Base], rows: list[dict[str, Any]]) -> None:
    """Insert whole rows, or replace those that have the same primary key."""
    if rows:
        session.connection().execute(_upsert(session.get_bind().dialect.name, table), rows)


@cache
def _upsert(dialect: str, table: type[Base]) -> Executable:
    statement: Any = (sqlite if dialect == "sqlite" else postgresql).insert(table)
    others = (column.name for column in table.__table__.columns if not column.primary_key)
    replace: Executable = statement.on_conflict_do_update(
        index_elements=list(table.__table__.primary_key),
        set_={name: statement.excluded[name] for name in others},
    )
    return replace


def _configure_sqlite(connection: Any, _record: object) -> None:
    connection.isolation_level = None
    for pragma in ("busy_timeout=30000", "journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON"):
        connection.execute(f"PRAGMA {pragma}")


def _begin_sqlite(connection: Connection) -> None:
    # A writer takes the lock up front: upgrading a read transaction fails instead of waiting.
    writes = connection.get_execution_options().get("writes")
    connection.exec_driver_sql("BEGIN IMMEDIATE" if writes else "BEGIN")
