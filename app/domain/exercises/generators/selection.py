"""Problems on encoding, fitness and selection. Students count individuals from 1."""

import math

import numpy as np
from numpy.typing import ArrayLike

from app.domain.exercises.keys import key_of, numbered, variant_of
from app.domain.exercises.variant import Generator, Solved, Variant
from app.engine.genetic.encoding import FixedPoint, from_bits, from_gray, to_bits, to_gray, to_text
from app.engine.genetic.selection import Selection, ranks, roulette, shares, tournament


def written(*chromosomes: ArrayLike) -> str:
    """Bit strings, as a step's answer holds them."""
    return " ".join(to_text(np.array(chromosomes, np.uint8)))


def _place_values(bits: ArrayLike) -> str:
    return " + ".join(str(2**place) for place in np.flatnonzero(np.flip(bits))[::-1])


class DecodeGene(Generator):
    """From bits to a whole number and to a value, then the bits that a finer step needs."""

    def draw(self, rng: np.random.Generator) -> Variant:
        length, low, span = (
            int(rng.integers(5, 7)),
            5 * rng.integers(2, 17),
            10 * rng.integers(2, 9),
        )
        scale = FixedPoint(float(low), float(low + span), length)
        bits = to_bits(rng.integers(5, 2**length - 1), length)
        code = from_bits(bits)
        x = scale.value(code)
        step = float(rng.choice([0.01, 0.02, 0.05, 0.1, 0.2]))
        intervals = round(span / step)
        needed = math.ceil(math.log2(intervals + 1))
        values = {"bits": written(bits), "length": length, "low": low, "high": low + span}
        values |= {"terms": _place_values(bits), "k": code, "top": 2**length - 1, "x": x}
        values |= {"span": span, "step": step, "intervals": intervals, "needed": needed}
        values |= {"enough": 2**needed - 1, "fewer": needed - 1, "short": 2 ** (needed - 1) - 1}
        misplaced = {
            "selection-codes-for-steps": low + code * span / 2**length,
            "selection-low-dropped": x - low,
        }
        steps = {
            "number": key_of(code, {"selection-bits-reversed": from_bits(bits[::-1])}),
            "value": key_of(x, misplaced, decimals=2),
            "length": key_of(needed, {"selection-bits-rounded-down": needed - 1}),
        }
        return variant_of(values, steps)


class GrayCode(Generator):
    """A number written in Gray code, and another read from it."""

    def draw(self, rng: np.random.Generator) -> Variant:
        first, second = rng.choice(np.arange(9, 64), 2, replace=False)
        binary, other = to_bits(first, 6), to_bits(second, 6)
        gray, given = to_gray(binary), to_gray(other)
        values = {"k": first, "binary": written(binary), "gray": written(gray)}
        values |= {"terms": _place_values(binary), "other_terms": _place_values(other)}
        values |= {"given": written(given), "other": written(other), "other_k": second}
        misread = {
            "selection-gray-as-binary": from_bits(given),
            "selection-gray-rules-swapped": from_bits(to_gray(given)),
        }
        steps = {
            "binary": Solved(
                answer=written(binary), wrong={"selection-bits-reversed": written(binary[::-1])}
            ),
            "gray": Solved(
                answer=written(gray),
                wrong={"selection-gray-rules-swapped": written(from_gray(binary))},
            ),
            "read": key_of(from_bits(from_gray(given)), misread),
        }
        return variant_of(values, steps)


class PenalisedFitness(Generator):
    """Two schedules: a short one that breaks rules, and a longer one that breaks none."""

    def draw(self, rng: np.random.Generator) -> Variant:
        broken, fair_penalty = rng.integers(2, 6), rng.integers(2, 9)
        hours = rng.integers(20, 50) + np.array([0, broken * fair_penalty])
        penalty = rng.choice([p for p in range(1, 11) if p != fair_penalty])
        fines = np.array([broken * penalty, 0])
        costs = hours + fines
        values = numbered("t", hours) | numbered("c", costs) | numbered("f", 100 / costs)
        values |= {"broken": broken, "penalty": penalty, "fair": fair_penalty}
        slips = {
            "selection-penalty-rewards": hours - fines,
            "selection-penalty-once": hours + np.array([penalty, 0]),
        }
        inverses = {"selection-cost-as-fitness": costs, "selection-penalty-ignored": 100 / hours}
        steps = {
            "costs": key_of(costs, slips),
            "fitness": key_of(100 / costs, inverses, decimals=2),
            "fair": key_of(fair_penalty, {"selection-penalty-once": hours[1] - hours[0]}),
        }
        return variant_of(values, steps)


class RouletteWheel(Generator):
    """Four individuals: their slices, three spins, their expected copies, and a wheel of ranks."""

    def draw(self, rng: np.random.Generator) -> Variant:
        total = int(rng.choice([20, 25, 50, 100]))
        while True:
            edges = np.sort(rng.choice(np.arange(1, total), 3, replace=False))
            fitness = np.diff(edges, prepend=0, append=total).astype(np.float64)
            if len(set(fitness)) == len(fitness):
                break
        chances, places = shares(fitness), int(rng.choice([6, 8, 12, 30]))
        # No spin lands on an edge between slices.
        spins = rng.choice(np.setdiff1d(np.arange(1, 100), edges * 100 // total), 3, False) / 100
        chosen, by_rank = roulette(chances, spins) + 1, Selection("rank_roulette").chances(fitness)
        values = numbered("f", fitness) | numbered("p", chances) | numbered("q", chances.cumsum())
        values |= numbered("r", spins) | numbered("i", chosen) | numbered("n", places * chances)
        values |= {"total": total, "places": places, "ranks": ranks(fitness), "by_rank": by_rank}
        unscaled = {
            "selection-not-normalised": fitness,
            "selection-equal-slices": np.full(4, 0.25),
        }
        misranked = {
            "selection-ranks-reversed": shares(ranks(-fitness)),
            "selection-not-normalised": ranks(fitness),
        }
        steps = {
            "chances": key_of(chances, unscaled),
            "spins": key_of(
                chosen, {"selection-equal-slices": roulette(np.full(4, 0.25), spins) + 1}
            ),
            "copies": key_of(places * chances, {}),
            "ranks": key_of(by_rank, misranked),
        }
        return variant_of(values, steps)


class CostSelection(Generator):
    """Three costs on a wheel and in tournaments, then the pressure of a tournament's size."""

    def draw(self, rng: np.random.Generator) -> Variant:
        costs = rng.choice([2.0, 4, 5, 8, 10, 16, 20, 25, 40, 50], 3, replace=False)
        fitness = 1 / costs
        pairs = rng.permuted(rng.permutation([[0, 1], [0, 2], [1, 2]]), axis=1)
        winners = tournament(fitness, pairs) + 1
        count, size = int(rng.integers(4, 11)), int(rng.integers(2, 5))
        best = Selection("tournament", size).chances(np.arange(count, dtype=np.float64))[-1]
        values = numbered("c", costs) | numbered("f", fitness) | numbered("p", shares(fitness))
        values |= numbered("a", pairs[:, 0] + 1) | numbered("b", pairs[:, 1] + 1)
        values |= numbered("w", winners) | {"total": fitness.sum(), "count": count, "size": size}
        values |= {"others": count - 1, "best": best}
        slices = {"selection-cost-as-fitness": shares(costs), "selection-not-normalised": fitness}
        odds = {"selection-chances-added": size / count, "selection-equal-slices": 1 / count}
        steps = {
            "chances": key_of(shares(fitness), slices, decimals=2),
            "winners": key_of(winners, {"selection-cost-as-fitness": tournament(costs, pairs) + 1}),
            "pressure": key_of(best, odds, decimals=3),
        }
        return variant_of(values, steps)


GENERATORS = {
    "decode_gene": DecodeGene,
    "gray_code": GrayCode,
    "penalised_fitness": PenalisedFitness,
    "roulette_wheel": RouletteWheel,
    "cost_selection": CostSelection,
}
