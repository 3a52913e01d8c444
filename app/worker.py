"""The background tasks, the worker process that does them, and its supervisor."""

import itertools
import logging
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from functools import partial
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import Any

from app.db import Database, utc_now
from app.domain.experiments.kinds import warm_up
from app.domain.runs.claims import Claim, carry_out, hand_back, recover
from app.domain.runs.models import Job, Run
from app.domain.studies.models import Piece
from app.domain.studies.queueing import perform_piece
from app.jobs import Lane, Message, consume
from app.operations.running import perform_run
from app.settings import Settings
from app.student.models import Snapshot
from app.student.snapshots import perform_refit, schedule_refits
from app.tutor.learnt_methods import refit_method_rules

log = logging.getLogger(__name__)

# Each table of background work, and what does one row of it.
TASKS: dict[type[Job], Callable[[Claim[Any]], None]] = {
    Run: perform_run,
    Snapshot: perform_refit,
    Piece: perform_piece,
}

# What every worker looks into now and then. Each must be quick, and safe to do twice at once.
CHORES: list[Callable[[Database, datetime], None]] = [
    schedule_refits,
    refit_method_rules,
]

RECOVER_EVERY = 2  # seconds
CHORES_EVERY = 60
SUPERVISE_EVERY = 1
LEAVE_WITHIN = 2
NICENESS = 10
BELOW_NORMAL_PRIORITY_CLASS = 0x4000


def handle(database: Database, message: Message) -> None:
    for table, work in TASKS.items():
        if table.__tablename__ == message.table:
            carry_out(database, table, message.id, work)


def _recover(database: Database, now: datetime) -> None:
    recover(database, list(TASKS), now)


def work(database: Database, stop: threading.Event) -> None:
    """Takes work from both lanes, and recovers that of dead workers, until told to stop."""
    lanes = [
        threading.Thread(target=consume, args=(database, lane, partial(handle, database), stop))
        for lane in Lane
    ]
    for lane in lanes:
        lane.start()
    for turn in itertools.count():
        chores = CHORES if turn % (CHORES_EVERY // RECOVER_EVERY) == 0 else []
        for chore in (_recover, *chores):
            try:
                chore(database, utc_now())
            except Exception:
                log.exception("%s failed, and will be tried again.", chore.__name__)
        if stop.wait(RECOVER_EVERY):
            break
    for lane in lanes:
        lane.join()


@contextmanager
def supervised_workers(settings: Settings) -> Iterator[None]:
    """Keeps `settings.workers` processes alive within the block. Open the site first.

    Each waits on a pipe whose other end only this process holds. The system closes that end however
    this process dies, so no worker outlives it.
    """
    context = multiprocessing.get_context("spawn")
    lifeline, our_end = context.Pipe(duplex=False)
    stop = threading.Event()

    def start() -> BaseProcess:
        process = context.Process(target=_worker_process, args=(settings, lifeline), daemon=True)
        process.start()
        return process

    def replace_the_dead() -> None:
        while not stop.wait(SUPERVISE_EVERY):
            for place, process in enumerate(processes):
                if not process.is_alive():
                    log.warning("A worker ended with code %s, and is replaced.", process.exitcode)
                    with suppress(OSError):  # out of memory, perhaps: the next round tries again
                        processes[place] = start()

    processes = [start() for _ in range(settings.workers)]
    supervisor = threading.Thread(target=replace_the_dead, daemon=True)
    supervisor.start()
    try:
        yield
    finally:
        stop.set()
        supervisor.join()
        our_end.close()
        for process in processes:
            process.join(LEAVE_WITHIN)
            process.kill()
            process.join()
        lifeline.close()


def _worker_process(settings: Settings, lifeline: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C reaches the supervisor too
    _give_way_to_pages()
    stop = threading.Event()
    threading.Thread(target=_leave_with_supervisor, args=(lifeline, stop), daemon=True).start()
    warm_up()
    work(Database(settings), stop)


def _leave_with_supervisor(lifeline: Connection, stop: threading.Event) -> None:
    with suppress(EOFError, OSError):
        lifeline.recv()
    stop.set()
    farewell = threading.Thread(target=hand_back, daemon=True)
    farewell.start()
    farewell.join(LEAVE_WITHIN)
    os._exit(0)  # a compiled loop cannot be interrupted


def _give_way_to_pages() -> None:
    if sys.platform == "win32":
        import ctypes

        kernel = ctypes.windll.kernel32
        kernel.SetPriorityClass(
            ctypes.c_void_p(kernel.GetCurrentProcess()), BELOW_NORMAL_PRIORITY_CLASS
        )
    else:
        os.nice(NICENESS)
