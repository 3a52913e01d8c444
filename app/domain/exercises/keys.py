"""From a generator's arrays to the plain numbers that a variant stores."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from app.domain.exercises.variant import Solved, Variant
from app.domain.experiments.packing import rounded


def nonzero(rng: np.random.Generator, largest: int, count: int) -> NDArray[np.float64]:
    """Whole numbers of either sign."""
    return rng.choice(np.r_[-largest:0, 1 : largest + 1], count).astype(np.float64)


def numbered(name: str, values: Any) -> dict[str, Any]:
    return {f"{name}{n}": value for n, value in enumerate(values, 1)}


def key_of(
    answer: ArrayLike, wrong: Mapping[str, ArrayLike], decimals: int | None = None
) -> Solved:
    def boxes(value: ArrayLike) -> Any:
        return rounded(np.atleast_1d(value), 9)

    slips = {name: boxes(value) for name, value in wrong.items()}
    return Solved(answer=boxes(answer), wrong=slips, decimals=decimals)


def variant_of(values: Mapping[str, Any], steps: dict[str, Solved], **picture: Any) -> Variant:
    """A string among the values names one of the exercise's words."""
    plain = {name: v if isinstance(v, str) else rounded(v, 9) for name, v in values.items()}
    return Variant(values=plain, steps=steps, picture=picture)
