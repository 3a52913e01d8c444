"""Mutation: which genes change, how often, and into what."""

from dataclasses import dataclass
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from app.engine.genetic.chance import pick, pick_distinct
from app.engine.genetic.encoding import Chromosomes, FixedPoint

Genes = NDArray[Any]
Schedule = Literal["constant", "rising", "falling"]


@dataclass(frozen=True)
class Rate:
    """The chance that each gene mutates, as the run goes from its start (0) to its limit (1)."""

    low: float = 0.02
    high: float = 0.04
    schedule: Schedule = "rising"

    def at(self, progress: float) -> float:
        share = {"constant": 0.5, "rising": progress, "falling": 1 - progress}[self.schedule]
        return self.low + share * (self.high - self.low)


@dataclass(frozen=True)
class AddNoise:
    """Numeric mutation of a real gene: x + N(0, σ), held within the limits if there are any."""

    sigma: float = 0.3
    limits: tuple[float, float] | None = None

    def __call__(self, genes: Genes, rng: np.random.Generator) -> Genes:
        moved = genes + rng.normal(0, self.sigma, len(genes))
        return moved.clip(*self.limits) if self.limits else moved


@dataclass(frozen=True)
class FlipCodeBit:
    """Binary mutation of a real gene: one bit of its fixed-point code, any alike, is flipped."""

    scale: FixedPoint

    def __call__(self, genes: Genes, rng: np.random.Generator) -> Genes:
        bit = pick(self.scale.bits, len(genes), rng)
        return self.scale.value(self.scale.code(genes) ^ (1 << bit))


@dataclass(frozen=True)
class FlipBit:
    """Mutation of a gene that is itself a bit."""

    def __call__(self, genes: Genes, rng: np.random.Generator) -> Genes:
        return 1 - genes


Mutation = AddNoise | FlipCodeBit | FlipBit


def mutate(
    children: Chromosomes, rate: float, mutation: Mutation, rng: np.random.Generator
) -> tuple[Chromosomes, NDArray[np.intp]]:
    """The mutants, and the places that were hit, as child × genes + gene."""
    # Drawing how many and then which is the same as a draw for each gene, and far fewer draws.
    count = rng.binomial(children.size, rate)
    places = pick_distinct(children.size, (1, count), rng)[0]
    mutants = children.copy()
    mutants.put(places, mutation(children.take(places), rng))
    return mutants, places
