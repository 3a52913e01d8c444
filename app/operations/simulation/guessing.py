"""What a simulated student types without knowing the answer."""

import numpy as np

from app.domain.exercises.problem import Step
from app.domain.exercises.variant import Answer

STRAY = 0.1  # of wrong numbers are some wrong procedure's, from one who does not believe in it


def blind(step: Step, rng: np.random.Generator) -> Answer:
    """It has the right form and size, and so is sometimes right."""
    answer, options = step.key.answer, [option.id for option in step.options]
    if not isinstance(answer, str):
        return [_near(value, rng) for value in answer]
    if step.entry == "bits":
        return "".join(bit if bit == " " else str(rng.integers(2)) for bit in answer)
    picks = rng.choice(len(options), len(answer.split()), replace=step.entry != "order")
    return " ".join(options[pick] for pick in picks)


def astray(step: Step, rng: np.random.Generator) -> Answer:
    """After a slip, or an honest try without the skill."""
    known = list(step.key.wrong.values())
    if known and not isinstance(step.key.answer, str) and rng.random() < STRAY:
        return known[rng.integers(len(known))]
    return blind(step, rng)


def _near(value: float, rng: np.random.Generator) -> float:
    if value in (-1, 0, 1):
        return float(rng.integers(-1, 2))
    if value == round(value):
        return value + float(rng.integers(-5, 6))
    return round(value + float(rng.uniform(-1, 1)) * max(abs(value), 0.5), 4)
