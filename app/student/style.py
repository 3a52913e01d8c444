"""A learning style on Felder's four scales."""

from typing import Literal, NamedTuple

ITEMS_A_SCALE = 11
SCORES = tuple(range(ITEMS_A_SCALE, -ITEMS_A_SCALE - 1, -2))
POLES = (
    ("active", "reflective"),
    ("sensing", "intuitive"),
    ("visual", "verbal"),
    ("sequential", "global"),
)

Strength = Literal["balanced", "moderate", "strong"]


class Style(NamedTuple):
    """Each score is positive towards the pole that names it, and negative towards the other."""

    active: int
    sensing: int
    visual: int
    sequential: int

    @property
    def poles(self) -> list[str]:
        return [pair[score < 0] for pair, score in zip(POLES, self, strict=True)]


def score(answers: str) -> Style:
    """The items take the four scales in turn, and `a` is always the first pole."""
    scales = (answers[start :: len(POLES)] for start in range(len(POLES)))
    return Style(*(scale.count("a") - scale.count("b") for scale in scales))


def strength(value: int) -> Strength:
    return "balanced" if abs(value) <= 3 else "moderate" if abs(value) <= 7 else "strong"
