"""What every exported model has. Validating one is what makes it safe to hand to the engine."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import Annotated, Self

import numpy as np
from numpy.typing import NDArray
from pydantic import BaseModel, ConfigDict, Field, model_validator

from app.engine.dataset import Attribute
from app.engine.network import FARTHEST_INPUT
from app.engine.preparation import Encoder
from app.refusal import Refusal

Matrix = NDArray[np.float64]
Answers = dict[str, Sequence[object]]  # columns, under keys that the interface names

MOST_ROWS = 5000
MOST_HELD, MOST_PRODUCTS = 4_000_000, 400_000_000  # numbers, in one batch of rows

# Without it, a list of a million bad entries would make a million errors.
Brief = Field(min_length=1, fail_fast=True)
Weight = Annotated[float, Field(ge=-1e30, le=1e30)]  # within single precision
Weights = Annotated[list[Weight], Brief]
Name = Annotated[str, Field(max_length=2**17)]  # as long as a table's cell can be


class Part(BaseModel):
    model_config = ConfigDict(strict=True, frozen=True, allow_inf_nan=False)


class Model(Part):
    kind: str

    @property
    @abstractmethod
    def columns(self) -> tuple[Attribute, ...]:
        """What a new row holds."""

    @property
    def grid(self) -> tuple[int, int] | None:
        """Width and height, if a row is a drawing."""
        return None

    @property
    def most_rows(self) -> int:
        return MOST_ROWS

    @abstractmethod
    def answers(self, x: Matrix) -> Answers:
        """For rows as a `Dataset` holds them, or for drawings as ±1."""


def rows_within(held: int, products: int) -> int:
    """How many rows fit in a batch, if each takes that much memory and work."""
    return max(1, min(MOST_ROWS, MOST_HELD // held, MOST_PRODUCTS // products))


def require(holds: bool) -> None:
    if not holds:
        raise ValueError("its parts do not fit together")


class SavedAttribute(Part):
    name: Name
    categories: Annotated[list[Name], Brief] | None

    @property
    def attribute(self) -> Attribute:
        return Attribute(self.name, tuple(self.categories) if self.categories else None)


class SavedCoding(SavedAttribute):
    low: float
    span: float = Field(gt=0)
    mean: Annotated[list[float], Brief]

    @model_validator(mode="after")
    def _has_a_mean_for_each_input(self) -> Self:
        require(len(self.mean) == len(self.categories or [None]))
        return self


class SavedEncoder(Part):
    attributes: Annotated[list[SavedCoding], Brief] = Field(max_length=5000)
    target: SavedCoding | None

    @property
    def inputs(self) -> int:
        return sum(len(coding.mean) for coding in self.attributes)

    @property
    def classes(self) -> list[str]:
        return (self.target and self.target.categories) or []

    def check(self, x: Matrix) -> None:
        """The kernels would clip such a row, and answer for another without saying so."""
        if np.abs(Encoder.from_json(self.model_dump()).inputs(x)).max() > FARTHEST_INPUT:
            raise Refusal("A value lies too far outside those that the model was trained on.")
