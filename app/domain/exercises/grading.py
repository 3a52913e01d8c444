"""The one grading rule."""

from collections.abc import Sequence
from dataclasses import dataclass

from app.domain.exercises.variant import Answer, Solved
from app.domain.numbers import read_number
from app.refusal import Refusal

EXACT = 1e-9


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
    return EXACT if key.decimals is None else 10.0**-key.decimals + EXACT


def grade(key: Solved, typed: Sequence[str], options: Sequence[str] = ()) -> Grade:
    """Raises a `Refusal` for what cannot be graded, which costs the student no attempt."""
    answer = _understand(key, typed, options)
    if any(same(answer, right, tolerance(key)) for right in (key.answer, *key.also)):
        return Grade(answer, True, None)
    matches = (name for name, wrong in key.wrong.items() if same(answer, wrong, tolerance(key)))
    return Grade(answer, False, next(matches, None))


def _understand(key: Solved, typed: Sequence[str], options: Sequence[str]) -> Answer:
    if isinstance(key.answer, str):
        if len(typed) != 1 or typed[0] not in options:
            raise Refusal("Choose one of the options.")
        return typed[0]
    if len(typed) != len(key.answer):
        raise Refusal("Write a number in every box.")
    readings = [read_number(text) for text in typed]
    answer = [float(reading.value) for reading in readings]
    if key.decimals is not None and not same(answer, key.answer):
        # Near or far, a coarse value gets the same reply, so that the reply reveals nothing.
        typed_decimals = (r.decimals for r in readings if r.decimals is not None)
        if min(typed_decimals, default=key.decimals) < key.decimals:
            raise Refusal("Give more decimals: at least %(count)s.", count=key.decimals)
    return answer
