"""The background tasks, and the worker process that does them."""

import itertools
import logging
import os
import sys
import threading
from collections.abc import Callable
from contextlib import AbstractContextManager
from datetime import datetime
from functools import partial
from typing import Any

from app.db import Database, utc_now
from app.domain.experiments.kinds import warm_up
from app.domain.runs.claims import Claim, carry_out, hand_back, recover
from app.domain.runs.models import Job, Run
from app.domain.studies.models import Piece
from app.domain.studies.queueing import perform_piece
from app.evaluation.grades.passback_models import Sync
from app.interface.lti.launches import forget_launches
from app.interface.lti.syncing import perform_sync, queue_syncs
from app.jobs import Lane, Message, consume
from app.operations.running import perform_run
from app.settings import Settings
from app.student.models import Snapshot
from app.student.snapshots import perform_refit, schedule_refits
from app.supervisor import supervised
from app.tutor.learnt_methods import refit_method_rules

log = logging.getLogger(__name__)

# Each table of background work, and what does one row of it.
TASKS: dict[type[Job], Callable[[Claim[Any]], None]] = {
    Run: perform_run,
    Snapshot: perform_refit,
    Piece: perform_piece,
    Sync: perform_sync,
}

# What every worker looks into now and then. Each must be quick, and safe to do twice at once.
CHORES: list[Callable[[Database, datetime], None]] = [
    schedule_refits,
    refit_method_rules,
    queue_syncs,
    forget_launches,
]

RECOVER_EVERY = 2  # seconds
CHORES_EVERY = 60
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


def supervised_workers(settings: Settings) -> AbstractContextManager[None]:
    """Keeps `settings.workers` processes alive within the block. Open the site first."""
    return supervised(settings.workers, partial(_worker_process, settings), farewell=hand_back)


def _worker_process(settings: Settings, stop: threading.Event) -> None:
    _give_way_to_pages()
    warm_up()
    work(Database(settings), stop)


def _give_way_to_pages() -> None:
    if sys.platform == "win32":
        import ctypes

        kernel = ctypes.windll.kernel32
        kernel.SetPriorityClass(
            ctypes.c_void_p(kernel.GetCurrentProcess()), BELOW_NORMAL_PRIORITY_CLASS
        )
    else:
        os.nice(NICENESS)
