"""Selection: who gets to be a parent. Fitness is never negative, and more is better."""

from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from app.engine.genetic.chance import pick

Fitness = NDArray[np.float64]
SelectionMethod = Literal["proportional", "roulette", "tournament", "rank_roulette"]


def shares(fitness: Fitness) -> NDArray[np.float64]:
    """pᵢ = fᵢ / Σf, or equal shares where nobody has any fitness."""
    total = fitness.sum()
    return fitness / total if total > 0 else np.full(len(fitness), 1 / len(fitness))


def standings(fitness: Fitness) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """For each individual, how many are worse, and how many are no better (itself included)."""
    ordered = np.sort(fitness)
    return ordered.searchsorted(fitness, "left"), ordered.searchsorted(fitness, "right")


def ranks(fitness: Fitness) -> NDArray[np.float64]:
    """1 for the worst and N for the best; equals share the mean of their ranks."""
    worse, no_better = standings(fitness)
    return (worse + 1 + no_better) / 2


def roulette(chances: NDArray[np.float64], spins: NDArray[np.float64]) -> NDArray[np.intp]:
    """Each spin, in [0, 1), picks the first individual whose cumulative chance exceeds it."""
    wheel = chances.cumsum()
    return np.asarray(wheel.searchsorted(spins * wheel[-1], "right"))


def tournament(fitness: Fitness, contestants: NDArray[np.intp]) -> NDArray[np.intp]:
    """The fittest of each row of contestants; a tie goes to the one drawn first."""
    winners: NDArray[np.intp] = fitness[contestants].argmax(axis=1)
    return contestants[np.arange(len(contestants)), winners]


def whole_copies(expected: NDArray[np.float64]) -> NDArray[np.intp]:
    # Rounding can leave 0.999… where exactly one copy is due.
    return (expected + 1e-9).astype(np.intp)


class Choice(NamedTuple):
    parents: NDArray[np.intp]  # positions in the population; each two in a row are a couple
    draws: NDArray[Any]  # what chance decided: the wheel's spins, or each tournament's contestants


@dataclass(frozen=True)
class Selection:
    method: SelectionMethod = "tournament"
    tournament_size: int = 2

    def chances(self, fitness: Fitness) -> NDArray[np.float64]:
        """Each individual's chance of filling any one place among the parents."""
        match self.method:
            case "proportional" | "roulette":
                return shares(fitness)
            case "rank_roulette":
                return shares(ranks(fitness))
            case "tournament":
                # A level of fitness wins when no contestant is better and not all are worse.
                worse, no_better = standings(fitness)
                n, k = len(fitness), self.tournament_size
                return ((no_better / n) ** k - (worse / n) ** k) / (no_better - worse)

    def choose(self, fitness: Fitness, count: int, rng: np.random.Generator) -> Choice:
        match self.method:
            case "roulette" | "rank_roulette":
                spins = rng.random(count)
                return Choice(roulette(self.chances(fitness), spins), spins)
            case "tournament":
                contestants = pick(len(fitness), (count, self.tournament_size), rng)
                return Choice(tournament(fitness, contestants), contestants)
            case "proportional":
                expected = count * self.chances(fitness)
                copies = whole_copies(expected)
                assured = np.arange(len(fitness)).repeat(copies)
                spins = rng.random(count - len(assured))
                drawn = roulette(np.maximum(expected - copies, 0), spins)
                return Choice(rng.permutation(np.concatenate([assured, drawn])), spins)
