"""What the modules of `benchmarks/peers` report, and how they take times."""

import time
from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np

from app.engine.dataset import Attribute, Dataset


@dataclass(frozen=True)
class Comparison:
    """The same work done by both, in CPU seconds."""

    work: str
    ours: float
    peer: str
    theirs: float
    required: float | None = None  # the least that theirs / ours may be
    note: str = ""


@dataclass(frozen=True)
class Bound:
    """A figure with no peer, which must stay under a limit."""

    work: str
    value: float
    limit: float
    unit: str


class MissingPeer(Exception):
    """The message says what to install."""


def fastest(*jobs: Callable[[], object], repeats: int = 5) -> list[float]:
    """The least CPU time of each job. They take turns, so that other load falls on all alike."""
    times = np.empty((repeats, len(jobs)))
    for repeat, job in np.ndindex(times.shape):
        start = time.thread_time()
        jobs[job]()
        times[repeat, job] = time.thread_time() - start
    return [float(least) for least in times.min(axis=0)]


def synthetic(categories: list[int], numbers: int, rows: int, classes: int = 2) -> Dataset:
    """Random rows whose class follows a noisy linear rule. `categories` has each one's size."""
    rng = np.random.default_rng(0)
    attributes = [Attribute(f"c{i}", tuple(map(str, range(n)))) for i, n in enumerate(categories)]
    attributes += [Attribute(f"x{i}") for i in range(numbers)]
    x = np.column_stack(
        [*(rng.integers(0, n, rows) for n in categories), rng.random((rows, numbers))]
    )
    standard = (x - x.mean(axis=0)) / x.std(axis=0)
    score = standard @ rng.normal(size=x.shape[1]) + rng.normal(0, 0.4 * x.shape[1] ** 0.5, rows)
    y = np.floor(score.argsort().argsort() * classes / rows)
    return Dataset(tuple(attributes), x, Attribute("class", tuple(map(str, range(classes)))), y)


def repeated(data: Dataset, times: int) -> Dataset:
    return replace(data, x=np.tile(data.x, (times, 1)), y=np.tile(data.y, times))
