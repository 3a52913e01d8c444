"""Simulated students' styles, and the effects of method that can be planted in a class."""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from app.domain.content.items import Method
from app.student.style import Style
from app.student.survey import BLANK

# How often a simulated class picks the first pole of each scale. Invented, to give varied reports.
LEANINGS = np.array([0.55, 0.6, 0.7, 0.5])

Planted = Literal["none", "method", "style"]


def draw_answers(rng: np.random.Generator) -> str:
    """Each student has their own leaning on each scale, which all its items follow."""
    chances = np.resize(rng.beta(3 * LEANINGS, 3 * (1 - LEANINGS)), len(BLANK))
    return "".join(np.where(rng.random(len(BLANK)) < chances, "a", "b"))


@dataclass(frozen=True)
class Effect:
    """A lesson taught by any but the student's best method loses `size` of its skills' strength."""

    planted: Planted = "none"
    size: float = 0.3

    def best(self, style: Style) -> Method | None:
        """The link is one that the default table lacks: it makes no use of the visual scale."""
        if self.planted == "style":
            return "discovery" if style.visual > 3 else "lecture"
        return "worked" if self.planted == "method" else None

    def kept(self, style: Style, method: Method) -> float:
        return 1.0 if self.best(style) in (None, method) else 1 - self.size


NO_EFFECT = Effect()
