"""What every training run shares: its random streams, its trace and how it ends."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from typing import Generic, TypeVar

import numpy as np

T = TypeVar("T")


class Status(StrEnum):
    CONVERGED = "converged"
    OUT_OF_STEPS = "out_of_steps"
    STOPPED = "stopped"
    DIVERGED = "diverged"


BLOWN_UP = 1e6  # a run has diverged when its error or a weight gets this large


def ending(error: float, target: float, steps: int, max_steps: int) -> Status:
    """Why a run that aims for an error is over."""
    if not error < BLOWN_UP:
        return Status.DIVERGED
    if error <= target:
        return Status.CONVERGED
    return Status.OUT_OF_STEPS if steps >= max_steps else Status.STOPPED


# Told the steps done and the most there can be; answers whether to go on.
Watcher = Callable[[int, int], bool]


def unwatched(done: int, total: int) -> bool:
    return True


@dataclass(frozen=True)
class Streams:
    """Independent random streams, so that changing one choice leaves the others as they were."""

    split: np.random.Generator
    weights: np.random.Generator
    order: np.random.Generator
    noise: np.random.Generator

    @classmethod
    def from_seed(cls, seed: int) -> "Streams":
        return cls(*np.random.default_rng(seed).spawn(4))


class Trace(Generic[T]):
    """Evenly spaced records of a run of unknown length, never more than `limit` and the last.

    When it fills up, every other record goes and the spacing doubles.
    """

    def __init__(self, limit: int) -> None:
        self.limit = limit
        self.spacing = 1
        self.records: dict[int, T] = {}

    def wants(self, step: int) -> bool:
        return step % self.spacing == 0

    def add(self, step: int, record: T) -> None:
        """Keep a record. Call it for the steps that are wanted, and for the last step."""
        self.records[step] = record
        if len(self.records) > self.limit:
            self.spacing *= 2
            self.records = {s: r for s, r in self.records.items() if self.wants(s) or s == step}
