"""Whether a student holds a misconception, from the evidence of many problems.

The weight of a suspicion is a log likelihood ratio that never goes below zero: a running test of
"holds it" against "slips now and then".
"""

import math
from dataclasses import dataclass, replace

SHOWS = 0.7  # how often someone who holds it gives its value
SLIPS = 0.4  # how often someone else goes wrong, and so may land on that value by chance
LEAST_COINCIDENCE = 0.05  # a wrong procedure is also an easy slip, however odd its value
PASSED = 0.6  # taken off by a right answer
# Three matches, or more of the kind that chance hits easily. With two, among a course's hundreds
# of misconceptions, many a weak student would be named one that they do not hold.
NAMED, MOST = 6.6, 8.0
CLEAN_TO_DROP = 2


@dataclass(frozen=True)
class Suspicion:
    weight: float = 0.0
    times: int = 0
    clean: int = 0  # chances in a row to make the error, passed with a right answer
    source: str = ""  # the exercise or question where it last showed
    held: bool = False  # a hypothesis that the tutor acts on


def shown(before: Suspicion, *, guess: float, source: str) -> Suspicion:
    """`guess` is the chance that a blind answer to that step is any one value."""
    weight = min(before.weight + math.log(SHOWS / max(SLIPS * guess, LEAST_COINCIDENCE)), MOST)
    return Suspicion(weight, before.times + 1, 0, source, before.held or weight >= NAMED)


def avoided(before: Suspicion) -> Suspicion:
    clean = before.clean + 1
    if before.held and clean >= CLEAN_TO_DROP:
        return Suspicion(0.0, before.times, clean, before.source)
    return replace(before, weight=max(before.weight - PASSED, 0.0), clean=clean)


def erred_otherwise(before: Suspicion) -> Suspicion:
    """Someone who is simply lost goes wrong in many ways; someone who holds it, in one."""
    return replace(before, weight=max(before.weight + math.log(1 - SHOWS), 0.0))
