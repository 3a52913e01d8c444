"""Problems on decision trees: entropy, gain, thresholds, rules and pruning."""

import math

import numpy as np
from numpy.typing import ArrayLike
from pydantic import Field

from app.domain.exercises.keys import key_of, numbered, variant_of
from app.domain.exercises.variant import Generator, Solved, Variant
from app.engine.dataset import Attribute
from app.engine.trees.information import TINY, Array, entropy, score_categories
from app.engine.trees.pruning import LEEWAY, expected_errors
from app.engine.trees.settings import C45
from app.engine.trees.tree import Node, Question, Tree

DECIMALS = 3


class Entropy(Generator):
    """Of two classes, and again once one of them is told apart into two."""

    most: int = Field(default=12, ge=3, le=500)  # rows of a class

    def draw(self, rng: np.random.Generator) -> Variant:
        three = rng.integers(1, self.most + 1, 3)
        two = np.array([three[0], three[1] + three[2]])
        values = numbered("n", three) | {"bad": two[1], "total": two.sum()}
        steps = {}
        for name, counts in (("two", two), ("three", three)):
            shares = counts / counts.sum()
            terms = -shares * np.log2(shares)
            values |= numbered(name, terms) | {name: _entropy(counts)}
            slips = _entropy_slips(values[name]) | {
                "trees-logs-not-weighted": -np.log2(shares).sum()
            }
            steps[name] = _key(values[name], slips, also=terms.round(DECIMALS).sum())
        return variant_of(values, steps)


class Gain(Generator):
    """The entropies, gain and gain ratio of a test with two branches."""

    most: int = Field(default=9, ge=5, le=500)  # rows of a class in a branch

    def draw(self, rng: np.random.Generator) -> Variant:
        gain, sizes = 0.0, np.zeros(2)
        while gain < 0.05 or sizes[0] == sizes[1]:
            table = rng.integers(1, self.most + 1, (2, 2))
            (gain, split), sizes = _score(table), table.sum(axis=1)
        parent, branches = _entropy(table.sum(axis=0)), np.array([_entropy(b) for b in table])
        shares, ratio = sizes / sizes.sum(), gain / split
        values = numbered("a", table[0]) | numbered("b", table[1]) | numbered("n", sizes)
        values |= numbered("all", table.sum(axis=0)) | numbered("h", branches)
        values |= {"total": sizes.sum(), "h": parent, "gain": gain, "split": split, "ratio": ratio}
        entropies = np.array([parent, *branches])
        gain_slips = {
            "trees-children-not-weighted": parent - branches.mean(),
            "trees-remainder-as-gain": parent - gain,
        }
        short = entropies.round(DECIMALS)
        steps = {
            "entropies": _key(entropies, _entropy_slips(entropies)),
            "gain": _key(gain, gain_slips, also=short[0] - shares @ short[1:]),
            "ratio": _key(
                [split, ratio],
                {"trees-split-of-classes": [parent, gain / parent]},
                also=[split, round(gain, DECIMALS) / round(split, DECIMALS)],
            ),
        }
        return variant_of(values, steps)


class Threshold(Generator):
    """Sorted readings whose class changes twice, so that two cuts compete."""

    def draw(self, rng: np.random.Generator) -> Variant:
        (low, high), middle = rng.choice(4, 2, replace=False) + 1, rng.integers(2, 5)
        readings = rng.integers(20, 60) + rng.integers(2, 6, low + middle + high).cumsum()
        ends = [low, low + middle]
        cuts = np.array([readings[end - 1 : end + 1].mean() for end in ends])
        tables = [np.array([[low, 0], [high, middle]]), np.array([[low, middle], [high, 0]])]
        gains = np.array([_score(table)[0] for table in tables])
        mixed = np.array([_entropy([high, middle]), _entropy([low, middle])])
        parent, sizes = _entropy([low + high, middle]), np.array([high, low]) + middle
        values = numbered("cut", cuts) | numbered("gain", gains) | numbered("mixed", mixed)
        values |= numbered("size", sizes) | numbered("run", [low, middle, high])
        values |= numbered("edge", [readings[end + side] for end in ends for side in (-1, 0)])
        values |= {"bad": np.delete(readings, np.s_[low : low + middle])}
        values |= {"good": readings[low : low + middle], "total": len(readings), "h": parent}
        values |= {"best": cuts[gains.argmax()]}
        slips = {
            "trees-children-not-weighted": parent - mixed / 2,
            "trees-remainder-as-gain": parent - gains,
        }
        rough = round(parent, DECIMALS) - sizes / len(readings) * mixed.round(DECIMALS)
        steps = {
            "cuts": key_of(cuts, {}),
            "gains": _key(gains, slips, also=rough),
            "best": key_of(values["best"], {"trees-highest-entropy": cuts[gains.argmin()]}),
        }
        return variant_of(values, steps)


class Rules(Generator):
    """Two cases to follow down a tree, one of them on a threshold, and the tree's errors."""

    def draw(self, rng: np.random.Generator) -> Variant:
        first, second = int(rng.integers(3, 9)), 5 * int(rng.integers(10, 17))
        majorities = rng.choice(np.arange(8, 30), 3, replace=False)
        counts = np.column_stack([majorities, rng.integers(1, 5, 3)]).astype(np.float64)
        counts[2] = counts[2, ::-1]
        leaves = [Node(number, each) for number, each in enumerate(counts.tolist(), 2)]
        inner = Node(1, counts[1:].sum(axis=0).tolist(), Question(1, second), leaves[1:])
        root = Node(0, counts.sum(axis=0).tolist(), Question(0, first), [leaves[0], inner])
        tree = Tree((Attribute("x₁"), Attribute("x₂")), Attribute("y", ("A", "B")), root)

        above = np.array([first, second]) + rng.integers(1, 4, 2) * [1, 5]
        plain, side = int(rng.integers(3)), int(rng.integers(2))
        case = [above - [5, 0], above - [0, 20], above][plain].clip(1)
        border = np.where(np.arange(2) == side, [first, second], above)
        rules = np.array([[leaf.weight, leaf.errors] for leaf in leaves])
        errors = rules[:, 1].sum()

        values = numbered("a", counts[:, 0]) | numbered("b", counts[:, 1])
        values |= {"first": first, "second": second, "errors": errors} | numbered("e", rules[:, 1])
        for name, x, leaf in (("case", case, plain), ("border", border, side)):
            values |= numbered(name, x) | {f"{name}_path": f"path-{leaf + 1}"}
            values |= {f"{name}_rows": rules[leaf, 0], f"{name}_errors": rules[leaf, 1]}
        steps = {
            "case": key_of(
                rules[plain], {"trees-cover-without-errors": [majorities[plain], rules[plain, 1]]}
            ),
            "border": key_of(rules[side], {"trees-threshold-goes-right": rules[2]}),
            "errors": key_of(errors, {"trees-one-class-as-errors": counts[:, 1].sum()}),
        }
        return variant_of(values, steps, model=tree.to_json())


class Pruning(Generator):
    """A split that corrects one training error or two, against the leaf that could replace it."""

    def draw(self, rng: np.random.Generator) -> Variant:
        minority = int(rng.integers(0, 4))
        large = np.array([rng.integers(5, 16), rng.integers(1, 4)])
        small = np.array([minority, minority + rng.integers(1, 3)])
        nodes = [Node(0, counts.tolist()) for counts in (large, small, large + small)]
        rows, errors = np.array([[node.weight, node.errors] for node in nodes]).T
        expected = [
            expected_errors(n, e, C45.confidence) for n, e in zip(rows, errors, strict=True)
        ]
        limits = (np.array(expected) / rows).round(2)
        ones, other, leaf = rows * limits
        values = numbered("n", rows) | numbered("e", errors) | numbered("u", limits)
        values |= numbered("large", large) | numbered("small", small)
        values |= numbered("all", large + small) | {"kept": ones + other, "leaf": leaf}
        seen = [errors[:2].sum(), errors[2]]
        values |= {"seen": seen[0], "saving": ones + other - leaf}
        values |= {"verdict": "prune" if values["saving"] > -LEEWAY - TINY else "keep"}
        slips = {
            "trees-prunes-by-training": seen,
            "trees-rates-as-errors": [limits[:2].sum(), limits[2]],
        }
        steps = {"seen": key_of(seen, {}), "expected": key_of([ones + other, leaf], slips)}
        return variant_of(values, steps)


def _entropy(counts: ArrayLike) -> float:
    return entropy(np.array(counts, np.float64))


def _score(table: ArrayLike) -> tuple[float, float]:
    """Gain and split information, for two branches that each have a count of two classes."""
    branches, classes = np.repeat([0.0, 1.0], 2), np.tile(np.arange(2, dtype=np.intp), 2)
    counts = np.array(table, np.float64).ravel()
    return score_categories(branches, classes, counts, 2, 2, 1.0)[:2]


def _entropy_slips(bits: float | Array) -> dict[str, ArrayLike]:
    return {
        "trees-natural-log": bits * math.log(2),
        "trees-decimal-log": bits * math.log10(2),
        "trees-entropy-negative": -bits,
    }


def _key(answer: ArrayLike, slips: dict[str, ArrayLike], also: ArrayLike | None = None) -> Solved:
    key = key_of(answer, slips, DECIMALS)
    if also is not None:
        key.also = [key_of(also, {}).answer]
    return key


GENERATORS = {
    "tree_entropy": Entropy,
    "tree_gain": Gain,
    "tree_threshold": Threshold,
    "tree_rules": Rules,
    "tree_pruning": Pruning,
}
