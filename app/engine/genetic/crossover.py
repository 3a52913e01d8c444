"""Crossover. Every method is a way to draw masks, and `cross` applies them.

Parents 0 and 1 are a couple, then 2 and 3, and so on. Child c takes parent c's gene where its mask
is 1, and that of the other parent where it is 0.
"""

from dataclasses import dataclass
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from app.engine.compiled import kernel, rehearsal
from app.engine.genetic.chance import pick_distinct, toss, toss_fair
from app.engine.genetic.encoding import Chromosomes
from app.engine.genetic.selection import Fitness

Masks = NDArray[np.bool_]
CrossoverMethod = Literal["one_point", "two_point", "multi_point", "uniform", "probabilistic"]


def cross(population: Chromosomes, parents: NDArray[np.intp], masks: Masks) -> Chromosomes:
    if masks.shape != (len(parents), population.shape[1]) or len(parents) % 2:
        raise ValueError("parents come in couples, and each needs a mask as long as a chromosome")
    children = population.take(parents, axis=0)
    _exchange(children, masks)
    return children


@kernel
def _exchange(children: Chromosomes, masks: Masks) -> None:
    """The children start as copies of their parents."""
    for c in range(0, len(children), 2):
        for g in range(children.shape[1]):
            first, second = children[c, g], children[c + 1, g]
            children[c, g] = first if masks[c, g] else second
            children[c + 1, g] = second if masks[c + 1, g] else first


def cut_masks(cuts: NDArray[np.intp], genes: int) -> Masks:
    """A mask for each row of cuts: 1 up to the first, 0 up to the second, and so on.

    A cut at k falls after gene k, counting from 1.
    """
    masks = np.ones((len(cuts), genes), np.bool_)
    _invert_tails(masks, cuts)
    return masks


@kernel
def _invert_tails(masks: Masks, cuts: NDArray[np.intp]) -> None:
    for row in range(len(cuts)):
        for cut in cuts[row]:
            tail = masks[row, cut:]
            for g in range(len(tail)):
                tail[g] = not tail[g]


@dataclass(frozen=True)
class Crossover:
    method: CrossoverMethod = "uniform"
    probability: float = 1.0  # that a couple is crossed; otherwise its children are copies
    points: int = 4  # the cuts of multi-point crossover

    def masks(self, fitness: Fitness, genes: int, rng: np.random.Generator) -> Masks:
        """One mask a child, given the fitness of each parent."""
        couples = len(fitness) // 2
        match self.method:
            case "probabilistic":
                # Both children lean to the fitter parent, so each has a mask of its own.
                total = (fitness[::2] + fitness[1::2]).repeat(2)
                even = np.full(len(fitness), 0.5)
                masks = toss(np.divide(fitness, total, out=even, where=total > 0), genes, rng)
            case "uniform":
                masks = toss_fair((couples, genes), rng).repeat(2, axis=0)
            case _:
                points = {"one_point": 1, "two_point": 2, "multi_point": self.points}[self.method]
                gaps = genes - 1
                cuts = 1 + pick_distinct(gaps, (couples, min(points, gaps)), rng)
                masks = cut_masks(cuts, genes).repeat(2, axis=0)
        if self.probability < 1:
            masks[(rng.random(couples) >= self.probability).repeat(2)] = True
        return masks


@rehearsal
def _cross_every_type_of_gene() -> None:
    masks = cut_masks(np.ones((2, 1), np.intp), 2)
    for gene in (np.uint8, np.float32, np.float64):
        cross(np.zeros((2, 2), gene), np.arange(2), masks)
