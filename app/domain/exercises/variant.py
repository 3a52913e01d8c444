"""What a generator draws: numbers and their solution, with no words."""

from abc import abstractmethod
from typing import Any, ClassVar

import numpy as np
from pydantic import BaseModel, ConfigDict, Field

# The numbers that go in a step's boxes. Or words, separated by spaces: a bit string for each box,
# the id of the option chosen, the options in order, or the option that goes with each row.
Answer = list[float] | str

SHOWN_DECIMALS = 4


class Solved(BaseModel):
    """The key to one step."""

    answer: Answer
    wrong: dict[str, Answer] = Field(default_factory=dict)  # what each misconception would give
    # How many decimals to ask for. None where the arithmetic is exact. It depends on the kind of
    # step and never on the value, which it would give away.
    decimals: int | None = None
    margin: float = 0  # how far off an answer may be, where that is more than its last decimal
    also: list[Answer] = Field(default_factory=list)  # got by rounding earlier steps as shown
    rows: list[str] = Field(default_factory=list)  # to match: keys of the exercise's `words`
    offered: list[str] = Field(default_factory=list)  # which options, in what order; else all

    @property
    def shown(self) -> Answer:
        """The answer as a worked step gives it."""
        if isinstance(self.answer, str):
            return self.answer
        return [round(value, max(SHOWN_DECIMALS, self.decimals or 0)) for value in self.answer]


class Variant(BaseModel):
    values: dict[str, float | list[float] | str] = Field(default_factory=dict)
    steps: dict[str, Solved]  # the exercise's steps that are missing here are not asked
    picture: dict[str, Any] = Field(default_factory=dict)  # reaches the browser: no keys in it


class Generator(BaseModel):
    """A subclass's fields are the ranges that an exercise's `settings` may change."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    draws: ClassVar[int] = 40  # at most, in search of a variant that tells all mistakes apart

    @abstractmethod
    def draw(self, rng: np.random.Generator) -> Variant:
        """Draw a problem and solve it with the engine, rightly and in each wrong way."""

    def solve_again(self, variant: Variant) -> Variant | None:
        """The same problem with today's key. Only a key that authors write can change."""
        return None
