"""What all experiments have in common."""

from abc import abstractmethod
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from pydantic import BaseModel, ConfigDict, Field

from app.engine.dataset import Dataset
from app.engine.training import Status, Watcher

# Finds a data set by name. The caller supplies it, so only the command line can reach files.
Datasets = Callable[[str], Dataset]


@dataclass(frozen=True)
class Result:
    """How a run went. Everything in it is plain JSON: lists, not arrays, and never NaN."""

    status: Status
    summary: dict[str, float | None]  # always has `steps`; `run_experiment` adds `seconds`
    curves: dict[str, list[float]] = field(default_factory=dict)  # columns; one is `step`
    frames: list[dict[str, Any]] = field(default_factory=list)  # states to play; each has `step`
    scene: dict[str, Any] = field(default_factory=dict)  # what all frames share, such as the data
    model: dict[str, Any] | None = None  # all that is needed to predict on new rows


class Spec(BaseModel):
    """Each subclass narrows `kind` to one literal and gives every other field a default."""

    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False, str_max_length=9999)

    kind: str
    seed: int = Field(default=1, ge=0, lt=2**32)

    @abstractmethod
    def run(self, datasets: Datasets, watch: Watcher) -> Result: ...

    @abstractmethod
    def cost(self, datasets: Datasets) -> float:
        """A rough estimate, in CPU seconds, of a run that uses all its steps."""
