"""Problems on crossover, mutation and the loss of diversity. Students count genes from 1."""

import numpy as np

from app.domain.exercises.generators.selection import written
from app.domain.exercises.keys import key_of, nonzero, numbered, variant_of
from app.domain.exercises.variant import Generator, Solved, Variant
from app.engine.genetic.crossover import Masks, cross, cut_masks
from app.engine.genetic.encoding import Chromosomes, from_bits
from app.engine.genetic.mutation import FlipBit, Rate

GENES = 8


def _children(parents: Chromosomes, mask: Masks) -> str:
    return written(*cross(parents, np.arange(2), np.array([mask, mask])))


def _cut(parents: Chromosomes, *cuts: int) -> str:
    return _children(parents, cut_masks(np.array([cuts], np.intp), GENES)[0])


def _pieces(children: str, *cuts: int) -> list[str]:
    edges = list(zip((0, *cuts), (*cuts, GENES), strict=True))
    return ["|".join(child[start:end] for start, end in edges) for child in children.split()]


class Crossing(Generator):
    """One couple, crossed at one point, at two, and with a mask."""

    def draw(self, rng: np.random.Generator) -> Variant:
        cut, first = int(rng.integers(2, GENES - 1)), int(rng.integers(2, 5))
        second = int(rng.integers(first + 2, GENES))
        # The parents differ just before each cut, or cutting one gene early would not show.
        differ = rng.random(GENES) < 0.6
        differ[[cut - 1, first - 1, GENES - 1]] = True
        a = rng.integers(0, 2, GENES, np.uint8)
        parents = np.array([a, a ^ differ], np.uint8)
        mask = rng.permutation(GENES) < rng.integers(3, 6)
        once, twice = _cut(parents, cut), _cut(parents, first, second)
        mixed = _children(parents, mask)
        values = {"a": written(a), "b": written(parents[1]), "mask": written(mask)}
        values |= numbered("once", _pieces(once, cut)) | numbered("mixed", mixed.split())
        values |= numbered("twice", _pieces(twice, first, second))
        values |= numbered("cut", _pieces(written(*parents), cut))
        values |= numbered("cuts", _pieces(written(*parents), first, second))
        two_point_slips = {
            "variation-cut-off-by-one": _cut(parents, first - 1, second - 1),
            "variation-second-cut-ignored": _cut(parents, first),
        }
        steps = {
            "one-point": Solved(
                answer=once, wrong={"variation-cut-off-by-one": _cut(parents, cut - 1)}
            ),
            "two-point": Solved(answer=twice, wrong={**two_point_slips}),
            "uniform": Solved(
                answer=mixed, wrong={"variation-mask-reversed": _children(parents, ~mask)}
            ),
        }
        return variant_of({**values, "k": cut, "k1": first, "k2": second}, steps)


def _draws(rng: np.random.Generator, hit: Masks, rate: float) -> Chromosomes:
    """Hundredths, below the rate exactly where a gene is hit, and never equal to it."""
    edge = round(100 * rate)
    below, above = rng.integers(0, edge, len(hit)), rng.integers(edge + 1, 100, len(hit))
    return np.where(hit, below, above) / 100


class FlippingBits(Generator):
    """A mutation gene by gene, and what a rate means for a population and for one child."""

    def draw(self, rng: np.random.Generator) -> Variant:
        rate = float(rng.choice([0.05, 0.08, 0.1, 0.12]))
        child, hit = (
            rng.integers(0, 2, GENES, np.uint8),
            rng.permutation(GENES) < rng.integers(2, 4),
        )
        draws, flipped = _draws(rng, hit, rate), FlipBit()(child, rng)
        mutant = np.where(hit, flipped, child)
        count, length = 10 * rng.integers(2, 9), rng.integers(12, 41)
        small = float(rng.choice([0.01, 0.02]))
        intact = (1 - small) ** length
        values = {"child": written(child), "mutant": written(mutant), "rate": rate}
        values |= {"front": draws[:4], "back": draws[4:], "hit": np.flatnonzero(hit) + 1}
        values |= {"count": count, "length": length, "small": small, "intact": intact}
        values |= {"expected": count * length * small}
        odds = {
            "variation-rate-per-individual": 1 - small,
            "selection-chances-added": 1 - length * small,
        }
        steps = {
            "flip": Solved(
                answer=written(mutant),
                wrong={"variation-draw-reversed": written(np.where(hit, child, flipped))},
            ),
            "expected": key_of(
                count * length * small, {"variation-rate-per-individual": count * small}
            ),
            "intact": key_of(intact, odds, decimals=3),
        }
        return variant_of(values, steps)


class AddingNoise(Generator):
    """The rate that a falling schedule has reached, and a real chromosome mutated at it."""

    def draw(self, rng: np.random.Generator) -> Variant:
        low = rng.integers(2, 11) / 100
        high = low + float(rng.choice([0.1, 0.2, 0.3]))
        progress = float(rng.choice([0.1, 0.2, 0.3, 0.4, 0.6, 0.7, 0.8, 0.9]))
        rate = Rate(low, high, "falling").at(progress)
        genes, noise = rng.integers(10, 60, 3) / 10, nonzero(rng, 6, 3) / 10
        hit = rng.permutation(3) < rng.integers(1, 3)
        mutant = genes + hit * noise
        values = {"rate": rate, "genes": genes, "noise": noise, "mutant": mutant}
        values |= {"low": low, "high": high, "progress": progress, "percent": 100 * progress}
        values |= {"draws": _draws(rng, hit, rate), "added": hit * noise}
        slips = {
            "variation-noise-replaces": np.where(hit, noise, genes),
            "variation-rate-per-individual": genes + noise,
            "variation-draw-reversed": genes + ~hit * noise,
        }
        rising = Rate(low, high, "rising").at(progress)
        steps = {
            "rate": key_of(rate, {"variation-schedule-reversed": rising}),
            "noise": key_of(mutant, slips),
        }
        return variant_of(values, steps)


class LostBits(Generator):
    """What crossover alone can still reach, and the chance that mutation brings a bit back."""

    def draw(self, rng: np.random.Generator) -> Variant:
        free = int(rng.integers(3, 7))
        # In a free column some have a 1 and some a 0. Among the fixed ones, a 1 has been lost.
        columns = [rng.permutation(4) < rng.integers(1, 3) for _ in range(free)]
        columns += [np.full(4, bit) for bit in (0, *rng.integers(0, 2, GENES - free - 1))]
        population = rng.permutation(np.array(columns, np.uint8)).T
        best = population.max(axis=0)
        count, rate = rng.integers(4, 31), float(rng.choice([0.01, 0.02, 0.03]))
        back = 1 - (1 - rate) ** count
        values = numbered("c", written(*population).split()) | {"best": written(best)}
        values |= {"free": free, "reachable": 2**free, "count": count, "rate": rate, "back": back}
        beyond = {
            "variation-crossover-invents": written(np.ones(GENES)),
            "variation-best-is-ceiling": written(population[from_bits(population).argmax()]),
        }
        steps = {
            "best": Solved(answer=written(best), wrong={**beyond}),
            "reachable": key_of(2**free, {"variation-crossover-invents": 2**GENES}),
            "back": key_of(back, {"selection-chances-added": count * rate}, decimals=3),
        }
        return variant_of(values, steps)


GENERATORS = {
    "crossing": Crossing,
    "flipping_bits": FlippingBits,
    "adding_noise": AddingNoise,
    "lost_bits": LostBits,
}
