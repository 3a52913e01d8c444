"""How a point is written as a chromosome: in binary, in Gray code or with real genes."""

from dataclasses import dataclass
from typing import Any, Literal

import numpy as np
from numpy.typing import ArrayLike, NDArray

Chromosomes = NDArray[Any]  # individuals × genes: bits as uint8, or real numbers
Alphabet = Literal["binary", "gray", "real"]


def to_bits(numbers: ArrayLike, length: int) -> NDArray[np.uint8]:
    """The most significant bit comes first."""
    shifts = np.arange(length)[::-1]
    return np.asarray((np.asarray(numbers)[..., None] >> shifts) & 1, np.uint8)


def from_bits(bits: NDArray[np.uint8]) -> NDArray[np.int64]:
    place_values = 2 ** np.arange(bits.shape[-1], dtype=np.int64)[::-1]
    return np.asarray(bits @ place_values)


def to_text(rows: NDArray[np.uint8] | NDArray[np.bool_]) -> list[str]:
    """Rows of bits as they are written on a blackboard."""
    return [row.tobytes().decode("ascii") for row in rows.astype(np.uint8) + ord("0")]


def to_gray(binary: NDArray[np.uint8]) -> NDArray[np.uint8]:
    """g₁ = b₁ and gᵢ = bᵢ₋₁ ⊕ bᵢ, so that consecutive numbers differ in one bit."""
    gray = binary.copy()
    gray[..., 1:] ^= binary[..., :-1]
    return gray


def from_gray(gray: NDArray[np.uint8]) -> NDArray[np.uint8]:
    """bᵢ = g₁ ⊕ … ⊕ gᵢ"""
    return np.bitwise_xor.accumulate(gray, axis=-1)


@dataclass(frozen=True)
class FixedPoint:
    """2^bits evenly spaced values, from `low` (code 0) to `high` (all ones)."""

    low: float
    high: float
    bits: int

    @property
    def resolution(self) -> float:
        return (self.high - self.low) / ((1 << self.bits) - 1)

    def code(self, values: ArrayLike) -> NDArray[np.int64]:
        """The nearest code; a value out of range takes that of the nearer end."""
        inside = np.asarray(values, np.float64).clip(self.low, self.high)
        return np.asarray(np.rint((inside - self.low) / self.resolution), np.int64)

    def value(self, codes: NDArray[np.int64]) -> NDArray[np.float64]:
        return self.low + codes * self.resolution


@dataclass(frozen=True)
class Encoding:
    """Each coordinate is one real gene, or `scale.bits` genes of one bit."""

    alphabet: Alphabet
    scale: FixedPoint

    def encode(self, points: NDArray[np.float64]) -> Chromosomes:
        if self.alphabet == "real":
            return points
        bits = to_bits(self.scale.code(points), self.scale.bits)
        return (to_gray(bits) if self.alphabet == "gray" else bits).reshape(len(points), -1)

    def decode(self, chromosomes: Chromosomes) -> NDArray[np.float64]:
        if self.alphabet == "real":
            return chromosomes
        bits = chromosomes.reshape(len(chromosomes), -1, self.scale.bits)
        return self.scale.value(from_bits(from_gray(bits) if self.alphabet == "gray" else bits))

    def random(self, count: int, dimensions: int, rng: np.random.Generator) -> Chromosomes:
        """Drawn as points, so that a seed starts all alphabets within a step of the same places."""
        # Half a step beyond each end, or the two end codes would be half as likely as the rest.
        low, high, margin = self.scale.low, self.scale.high, self.scale.resolution / 2
        if self.alphabet == "real":
            margin = 0
        return self.encode(rng.uniform(low - margin, high + margin, (count, dimensions)))
