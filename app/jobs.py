"""The queue of background work, on huey. A message names a table and a row, and nothing else.

Messages may be lost or doubled: the rows are the truth (see `app.domain.runs.claims`).
"""

import logging
import sqlite3
import threading
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

import psycopg
from huey import PostgresHuey, SqliteHuey
from huey.serializer import JSONSerializer

from app.db import Database

log = logging.getLogger(__name__)

QUEUE_ERRORS = (sqlite3.Error, psycopg.Error)
FIRST_PAUSE, LONGEST_PAUSE = 0.02, 0.1  # seconds between looks at an empty queue
PAUSE_AFTER_ERROR = 2


class Lane(StrEnum):
    """Priority does not pre-empt, so every worker has a thread for each lane."""

    SHORT = "short"
    LONG = "long"


class Message(NamedTuple):
    table: str
    id: int


class Queue:
    """One lane. It connects at its first use."""

    def __init__(self, database: Database, lane: Lane) -> None:
        url = database.engine.url
        options = {"results": False, "serializer": JSONSerializer(), "create_tables": False}
        if database.is_sqlite:
            # A file of its own, so that taking a message never holds up a student's answer.
            file = Path(str(url.database)).with_name("queue.sqlite3")
            self._huey = SqliteHuey(lane.value, filename=str(file), fsync=False, **options)
        else:
            _, address = database.engine.dialect.create_connect_args(url)
            self._huey = PostgresHuey(lane.value, blocking=False, **options, **address)
        self._task = self._huey.task(name="message")(_as_message)

    def create_tables(self) -> None:
        self._huey.storage.initialize_schema()

    def put(self, message: Message, priority: int = 0) -> None:
        self._task(*message, priority=priority)

    def take(self) -> Message | None:
        """The oldest of the highest priority."""
        task = self._huey.dequeue()
        return task and task.execute()  # type: ignore[no-any-return]

    def waiting(self) -> set[Message]:
        return {task.execute() for task in self._huey.pending()}

    def size(self) -> int:
        return int(self._huey.pending_count())

    def close(self) -> None:
        self._huey.storage.close()


def _as_message(table: str, row_id: int) -> Message:
    return Message(table, row_id)


@contextmanager
def open_queues(database: Database) -> Iterator[dict[Lane, Queue]]:
    """New connections each time, since a kept one fails once after PostgreSQL restarts."""
    queues = {lane: Queue(database, lane) for lane in Lane}
    try:
        yield queues
    finally:
        for queue in queues.values():
            queue.close()


def create_queue_tables(database: Database) -> None:
    """Call it under the migration lock."""
    Queue(database, Lane.SHORT).create_tables()


def consume(
    database: Database, lane: Lane, handle: Callable[[Message], None], stop: threading.Event
) -> None:
    """Handles one message at a time until told to stop, and outlives any error."""
    pause = FIRST_PAUSE
    with closing(Queue(database, lane)) as queue:
        while not stop.is_set():
            try:
                if message := queue.take():
                    handle(message)
                    pause = FIRST_PAUSE
                else:
                    stop.wait(pause)
                    pause = min(pause * 1.2, LONGEST_PAUSE)
            except Exception:
                log.exception("The %s lane was interrupted.", lane)
                stop.wait(PAUSE_AFTER_ERROR)
