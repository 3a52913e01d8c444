"""A study on the cores of this machine, with no database and no queue."""

import gc
import multiprocessing
import os
import signal
import threading
from collections.abc import Generator, Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor, as_completed
from ctypes import c_bool

from app.domain.experiments.kinds import run_experiment, warm_up
from app.domain.experiments.spec import Datasets, Spec
from app.domain.studies.plan import Outcome, Plan, Trial, outcome_of
from app.engine.dataset import Dataset

_stop = c_bool(False)  # in a worker, the flag that it shares with its parent


def outcomes_on(cores: int, plan: Plan, datasets: Datasets) -> Generator[list[Outcome], None, None]:
    """Each piece's outcomes as it ends. Closing the iterator stops the runs under way."""
    pieces = [piece for piece, _ in plan.pieces(datasets)]
    names = {name for spec in plan.specs if (name := getattr(spec, "dataset", None))}
    data = {name: datasets(name) for name in names}
    tasks = [[(trial, plan.spec_of(trial)) for trial in piece] for piece in pieces]
    warm_up()  # what has to be compiled is compiled once, where Ctrl-C can stop it
    context = multiprocessing.get_context("spawn")
    stop = context.RawValue(c_bool, False)
    pool = ProcessPoolExecutor(min(cores, len(tasks)), context, _start, (stop,))
    try:
        # The first tasks start the workers, which inherit this: Ctrl-C is for the parent alone.
        handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
        try:
            futures = [pool.submit(_perform, task, data) for task in tasks[:cores]]
        finally:
            signal.signal(signal.SIGINT, handler)
        futures += [pool.submit(_perform, task, data) for task in tasks[cores:]]
        for future in as_completed(futures):
            yield future.result()
    finally:
        stop.value = True
        pool.shutdown(cancel_futures=True)


def _start(stop: c_bool) -> None:
    global _stop
    _stop = stop
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Windows does not hand it down
    threading.Thread(target=_leave_with_parent, daemon=True).start()
    warm_up()  # or the first call of a kernel would add 10 ms to its run
    gc.freeze()  # and so could a collection that went through all that was imported


def _leave_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _perform(task: Sequence[tuple[Trial, Spec]], data: Mapping[str, Dataset]) -> list[Outcome]:
    return [
        outcome_of(trial, run_experiment(spec, data.__getitem__, lambda *_: not _stop.value))
        for trial, spec in task
        if not _stop.value
    ]
