"""The one grading rule."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from app.domain.exercises.variant import Answer, Solved
from app.domain.numbers import read_number
from app.refusal import Refusal

EXACT = 1e-9

Entry = Literal["numbers", "bits", "choice", "order", "match"]


@dataclass(frozen=True)
class Grade:
    answer: Answer  # as it was understood
    correct: bool
    misconception: str | None


def same(first: Answer, second: Answer, tolerance: float = EXACT) -> bool:
    if isinstance(first, str) or isinstance(second, str):
        return first == second
    return all(abs(a - b) <= tolerance for a, b in zip(first, second, strict=True))


def tolerance(key: Solved) -> float:
    """One unit of the last decimal asked for, so that cutting off passes as well as rounding."""
    return max(0 if key.decimals is None else 10.0**-key.decimals, key.margin) + EXACT


def grade(key: Solved, typed: Sequence[str], entry: Entry, options: Sequence[str] = ()) -> Grade:
    """Raises a `Refusal` for what cannot be graded, which costs the student no attempt."""
    answer: Answer
    if not isinstance(key.answer, str):
        answer = _numbers(key, typed)
    elif entry == "bits":
        answer = _bits(key.answer.split(), typed)
    else:
        answer = _options(key.answer.split(), typed, entry, options)
    return judged(key, answer)


def judged(key: Solved, answer: Answer) -> Grade:
    if any(same(answer, right, tolerance(key)) for right in (key.answer, *key.also)):
        return Grade(answer, True, None)
    matches = (name for name, wrong in key.wrong.items() if same(answer, wrong, tolerance(key)))
    return Grade(answer, False, next(matches, None))


def _options(key: list[str], typed: Sequence[str], entry: Entry, options: Sequence[str]) -> str:
    if len(typed) != len(key) or not set(typed) <= set(options):
        if entry == "choice":
            raise Refusal("Choose one of the options.")
        raise Refusal("Choose an option in every row.")
    if entry == "order" and len(set(typed)) < len(typed):
        raise Refusal("Use each option once.")
    return " ".join(typed)


def _bits(key: list[str], typed: Sequence[str]) -> str:
    strings = [re.sub(r"[\s|,;()]", "", text) for text in typed]
    if [len(bits) for bits in strings] != [len(bits) for bits in key] or "".join(strings).strip(
        "01"
    ):
        raise Refusal("Write %(count)s bits, each 0 or 1.", count=len(key[0]))
    return " ".join(strings)


def _numbers(key: Solved, typed: Sequence[str]) -> list[float]:
    if len(typed) != len(key.answer):
        raise Refusal("Write a number in every box.")
    readings = [read_number(text) for text in typed]
    answer = [float(reading.value) for reading in readings]
    exact = any(same(answer, known) for known in (key.answer, *key.wrong.values()))
    if key.decimals is not None and not exact and not key.margin:
        # Near or far, a coarse value gets the same reply, so that the reply reveals nothing.
        typed_decimals = (r.decimals for r in readings if r.decimals is not None)
        if min(typed_decimals, default=key.decimals) < key.decimals:
            raise Refusal("Give more decimals: at least %(count)s.", count=key.decimals)
    return answer
