"""The random draws that the operators share, each made in as few calls to the generator as can be.

A generation takes a fraction of a millisecond, and NumPy's own `choice` would take a tenth of it.
"""

import numpy as np
from numpy.typing import NDArray

from app.engine.compiled import kernel, rehearsal


def pick(options: int, shape: int | tuple[int, int], rng: np.random.Generator) -> NDArray[np.intp]:
    """Whole numbers from 0 to `options` − 1, which may repeat."""
    return (rng.random(shape) * options).astype(np.intp)


def pick_distinct(
    options: int, shape: tuple[int, int], rng: np.random.Generator
) -> NDArray[np.intp]:
    """As `pick`, with no repeat within a row and every set equally likely."""
    if shape[1] > options:
        raise ValueError(f"{options} options are too few for {shape[1]} different picks")
    picks = np.empty(shape, np.intp)
    _floyd(rng.random(shape), np.zeros(options, np.bool_), picks)
    return picks


def toss_fair(shape: tuple[int, int], rng: np.random.Generator) -> NDArray[np.bool_]:
    count = shape[0] * shape[1]
    octets = rng.bit_generator.random_raw(count // 64 + 1).view(np.uint8)
    return np.unpackbits(octets, count=count).view(np.bool_).reshape(shape)


def toss(chances: NDArray[np.float64], times: int, rng: np.random.Generator) -> NDArray[np.bool_]:
    """A row for each chance, which is kept to 16 bits: each toss is true with that chance."""
    count = len(chances) * times
    draws = rng.bit_generator.random_raw(count // 4 + 1).view(np.uint16)[:count]
    thresholds = (chances * 2**16).astype(np.float32)
    return draws.reshape(-1, times).astype(np.float32) < thresholds[:, None]


@kernel
def _floyd(draws: NDArray[np.float64], taken: NDArray[np.bool_], picks: NDArray[np.intp]) -> None:
    """Floyd's sampling: draw from a range that grows by one, and on a repeat take its newest."""
    rows, count = draws.shape
    for row in range(rows):
        for k in range(count):
            newest = len(taken) - count + k
            drawn = int(draws[row, k] * (newest + 1))
            picks[row, k] = newest if taken[drawn] else drawn
            taken[picks[row, k]] = True
        for k in range(count):
            taken[picks[row, k]] = False


@rehearsal
def _pick_once() -> None:
    pick_distinct(2, (1, 1), np.random.default_rng(0))
