"""Problems on Hopfield networks small enough for paper."""

import numpy as np
from pydantic import Field

from app.domain.exercises.keys import key_of, nonzero, numbered, variant_of
from app.domain.exercises.variant import Generator, Variant
from app.engine import hopfield

UNITS = 4  # in recall
PAIRS = np.triu_indices(UNITS, 1)


class HopfieldStorage(Generator):
    """The first unit's weights for two patterns and then three, and the size of a larger net."""

    most_units: int = Field(default=60, ge=7, le=1000)

    def draw(self, rng: np.random.Generator) -> Variant:
        patterns, n = nonzero(rng, 1, 15).reshape(3, 5), int(rng.integers(6, self.most_units + 1))
        first, second, third = (hopfield.store([pattern])[0] for pattern in patterns)
        two, three = hopfield.store(patterns[:2])[0], hopfield.store(patterns)[0]
        diagonal = np.eye(5)[0]
        values = numbered("p", patterns) | numbered("share", [first, second, third])
        values |= {"two": two, "three": three, "n": n, "others": n - 1, "count": n * (n - 1) / 2}
        two_slips = {
            "hopfield-self-connection": two + 2 * diagonal,
            "hopfield-overwrites": second,
            "hopfield-disagreement-ignored": first.clip(0) + second.clip(0),
        }
        three_slips = {
            "hopfield-self-connection": three + diagonal,
            "hopfield-overwrites": third,
            "hopfield-disagreement-ignored": two + third.clip(0),
        }
        count_slips = {
            "hopfield-self-connection": n * (n + 1) / 2,
            "hopfield-pairs-counted-twice": n * (n - 1),
        }
        steps = {
            "two": key_of(two, two_slips),
            "three": key_of(three, three_slips),
            "count": key_of(values["count"], count_slips),
        }
        return variant_of(values, steps)


class HopfieldRecall(Generator):
    """The energy, a unit that flips, another unit that sees the flip, and the energy again."""

    largest_weight: int = Field(default=4, ge=2, le=9)

    def draw(self, rng: np.random.Generator) -> Variant:
        w, state, a = self._restless(rng)
        b = int(rng.choice(np.delete(np.arange(UNITS), a)))
        first = hopfield.update(w, state, a)
        second = hopfield.update(w, first.state, b)
        start = hopfield.energy(w, state)
        values = {f"w{i + 1}{j + 1}": w[i, j] for i, j in zip(*PAIRS, strict=True)}
        values |= numbered("pair", (w * np.outer(state, state))[PAIRS])
        values |= numbered("first", np.delete(w[a] * state, a))
        values |= numbered("second", np.delete(w[b] * first.state, b))
        values |= {"s": state, "a": a + 1, "b": b + 1, "start": start, "end": second.energy}
        values |= {"va": first.net, "sa": first.state[a], "once": first.state}
        values |= {"vb": second.net, "sb": second.state[b], "twice": second.state}
        values |= {"fall_a": start - first.energy, "fall_b": first.energy - second.energy}
        values |= {"verdict": "flips" if second.flipped else "stays"}
        energy_slips = {"hopfield-energy-sign": -start, "hopfield-pairs-counted-twice": 2 * start}
        stale = {"hopfield-stale-state": _turn(w[b] @ state, state[b])}
        end_slips = {
            "hopfield-energy-rises": 2 * start - second.energy,
            "hopfield-fall-halved": (start + second.energy) / 2,
        }
        steps = {
            "energy": key_of(start, energy_slips),
            "first": key_of(
                [first.net, first.state[a]],
                {"perceptron-off-as-zero": _turn(w[a] @ state.clip(0), state[a])},
            ),
            "second": key_of([second.net, second.state[b]], stale),
            "end": key_of(second.energy, end_slips),
        }
        return variant_of(values, steps)

    def _restless(self, rng: np.random.Generator) -> tuple[hopfield.Array, hopfield.Array, int]:
        """Symmetric weights, a state, and a unit that disagrees with its net input."""
        while True:
            w, state = np.zeros((UNITS, UNITS)), nonzero(rng, 1, UNITS)
            w[PAIRS] = nonzero(rng, self.largest_weight, len(PAIRS[0]))
            w = w + w.T
            if len(unhappy := np.flatnonzero(w @ state * state < 0)):
                return w, state, int(rng.choice(unhappy))


def _turn(net: float, state: float) -> list[float]:
    return [net, float(np.sign(net)) or state]


GENERATORS = {"hopfield_storage": HopfieldStorage, "hopfield_recall": HopfieldRecall}
