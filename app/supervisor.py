"""Keeping child processes alive, for exactly as long as this one."""

import logging
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess

log = logging.getLogger(__name__)

SUPERVISE_EVERY = 1  # seconds
LEAVE_WITHIN = 2

Task = Callable[[threading.Event], None]  # the event is set when it should stop
Farewell = Callable[[], None] | None


@contextmanager
def supervised(count: int, task: Task, farewell: Farewell = None) -> Iterator[None]:
    """Keeps `count` processes at the task within the block. Both functions must be picklable.

    Each waits on a pipe whose other end only this process holds. The system closes that end however
    this process dies, so no child outlives it.
    """
    context = multiprocessing.get_context("spawn")
    lifeline, our_end = context.Pipe(duplex=False)
    stop = threading.Event()

    def start() -> BaseProcess:
        process = context.Process(target=_child, args=(task, farewell, lifeline), daemon=True)
        process.start()
        return process

    def replace_the_dead() -> None:
        while not stop.wait(SUPERVISE_EVERY):
            for place, process in enumerate(processes):
                if not process.is_alive():
                    log.warning("A process ended with code %s, and is replaced.", process.exitcode)
                    with suppress(OSError):  # out of memory, perhaps: the next round tries again
                        processes[place] = start()

    processes = [start() for _ in range(count)]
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


def _child(task: Task, farewell: Farewell, lifeline: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C reaches the supervisor too
    stop = threading.Event()
    threading.Thread(target=_leave, args=(lifeline, stop, farewell), daemon=True).start()
    task(stop)


def _leave(lifeline: Connection, stop: threading.Event, farewell: Farewell) -> None:
    with suppress(EOFError, OSError):
        lifeline.recv()
    stop.set()
    last_words = threading.Thread(target=farewell, daemon=True)
    last_words.start()
    last_words.join(LEAVE_WITHIN)
    os._exit(0)  # a compiled loop cannot be interrupted
