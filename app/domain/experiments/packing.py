"""Arrays as the small, plain JSON that a result holds."""

import base64
from typing import Any

import numpy as np
from numpy.typing import ArrayLike


def rounded(values: ArrayLike, decimals: int = 4) -> Any:
    """Nested lists of short numbers, for drawing. Adding 0 turns −0.0 into 0.0."""
    return (np.round(np.asarray(values, dtype=np.float64), decimals) + 0.0).tolist()


def packed(values: ArrayLike) -> dict[str, Any]:
    """A picture's worth of numbers at a signed byte each: value ≈ level / 127 × scale."""
    values = np.asarray(values, dtype=np.float64)
    scale = float(np.abs(values).max())
    levels = np.round(127 * values / (scale or 1.0)).astype(np.int8)
    return {"scale": scale, "levels": base64.b64encode(levels.tobytes()).decode("ascii")}
