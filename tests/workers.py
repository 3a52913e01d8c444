"""Background work, done inside the test's own process."""

import threading
from contextlib import contextmanager

from app.jobs import open_queues
from app.worker import handle, work


def drain(database):
    """Does all the waiting work, and returns how many messages there were."""
    count = 0
    with open_queues(database) as queues:
        while message := next(filter(None, (queue.take() for queue in queues.values())), None):
            handle(database, message)
            count += 1
    return count


@contextmanager
def working(database):
    """A worker in threads. Let long work end, or cancel it, before the block does."""
    stop = threading.Event()
    thread = threading.Thread(target=work, args=(database, stop))
    thread.start()
    try:
        yield
    finally:
        stop.set()
        thread.join()
