"""Problems that an author defines with ranges and formulas."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Annotated, ClassVar

import numpy as np
from pydantic import AfterValidator, ConfigDict, Field

from app.domain.content.items import Working
from app.domain.content.text import Part
from app.domain.exercises.formulas import Formula, check_name, read_formula
from app.domain.exercises.variant import SHOWN_DECIMALS, Answer, Generator, Solved, Variant
from app.refusal import Refusal

LARGEST = 1e9
MOST_IN_ALL = 2000  # characters, over all of an exercise's formulas
# With one candidate in 20 fit to ask, a draw fails once in 10¹¹.
TRIES, LEAST_FIT = 500, 25


def _as_shown(value: float) -> float:
    if round(value, SHOWN_DECIMALS) != value:
        raise Refusal("Use at most %(count)s decimals.", count=SHOWN_DECIMALS)
    return value


Shown = Annotated[float, Field(ge=-LARGEST, le=LARGEST), AfterValidator(_as_shown)]


class Variable(Part):
    model_config = ConfigDict(allow_inf_nan=False)

    name: str
    least: Shown
    most: Shown
    step: Annotated[Shown, Field(gt=0)] = 1

    def draw(self, rng: np.random.Generator) -> float:
        steps = int(round((self.most - self.least) / self.step, 6))
        return round(self.least + self.step * int(rng.integers(steps + 1)), SHOWN_DECIMALS)


class Derived(Part):
    """Rounded as it is shown, so that the key starts from what the student reads."""

    name: str
    formula: str


class Formulas(Generator):
    draws: ClassVar[int] = 10

    variables: list[Variable] = Field(min_length=1, max_length=12)
    derived: list[Derived] = Field(default_factory=list, max_length=12)
    conditions: list[str] = Field(default_factory=list, max_length=12)
    steps: dict[str, Working] = Field(default_factory=dict, max_length=12)  # from the wording

    def _written(self) -> Iterator[tuple[str, str, str]]:
        """Each formula and new name in turn: its path in the exercise, which it is, its text."""
        for index, variable in enumerate(self.variables):
            yield f"settings.variables.{index}.name", "name", variable.name
        for index, derived in enumerate(self.derived):
            yield f"settings.derived.{index}.formula", "formula", derived.formula
            yield f"settings.derived.{index}.name", "name", derived.name
        for index, step in enumerate(self.steps.values()):
            place = f"steps.{index}.working"
            yield f"{place}.formula", "formula", step.formula
            for number, mistake in enumerate(step.mistakes):
                yield f"{place}.mistakes.{number}.formula", "formula", mistake.formula
            yield f"{place}.name", "name", step.name
        for index, condition in enumerate(self.conditions):
            yield f"settings.conditions.{index}", "formula", condition

    @cached_property
    def _read(self) -> tuple[dict[str, Formula], dict[str, Refusal]]:
        formulas, faults, length = {}, {}, 0
        names: set[str] = set()
        for path, role, text in self._written():
            try:
                if role == "name":
                    check_name(text, names)
                    names.add(text)
                elif (length := length + len(text)) > MOST_IN_ALL:
                    raise Refusal(
                        "An exercise's formulas may have %(most)s characters in all.",
                        most=MOST_IN_ALL,
                    )
                else:
                    formulas[text] = read_formula(text, names)
            except Refusal as refusal:
                faults[path] = refusal
        for index, variable in enumerate(self.variables):
            if variable.most < variable.least:
                faults[f"settings.variables.{index}.most"] = Refusal(
                    "The range ends below where it starts."
                )
        return formulas, faults

    def faults(self) -> dict[str, Refusal]:
        """By path in the exercise. With none, it can be drawn."""
        if unread := self._read[1]:
            return unread
        rng, fit, failures = np.random.default_rng(0), 0, []
        for _ in range(TRIES):
            found = self._values(self._drawn(rng))
            if isinstance(found, str):
                failures.append(found)
            elif (fit := fit + 1) == LEAST_FIT:
                return {}
        path = max(dict.fromkeys(failures), key=failures.count)
        if path.startswith("settings.conditions"):
            return {path: Refusal("Hardly any numbers meet this. Loosen it, or change the ranges.")}
        return {
            path: Refusal(
                "With these ranges this has no value, or one beyond ±1e9. "
                "Look for a division by zero or the root of a negative number."
            )
        }

    def draw(self, rng: np.random.Generator) -> Variant:
        for _ in range(0 if self._read[1] else TRIES):
            values = self._values(self._drawn(rng))
            if isinstance(values, dict) and (variant := self._solved(values)):
                return variant
        raise Refusal("No numbers were found for this exercise.")

    def solve_again(self, variant: Variant) -> Variant | None:
        given = [entry.name for entry in self.variables] + [entry.name for entry in self.derived]
        values = {k: v for k, v in variant.values.items() if k in given and isinstance(v, float)}
        return self._solved(values) if len(values) == len(given) else None

    def _drawn(self, rng: np.random.Generator) -> dict[str, float]:
        return {variable.name: variable.draw(rng) for variable in self.variables}

    def _value(self, formula: str, values: Mapping[str, float]) -> float | None:
        value = self._read[0][formula].value(values)
        return value if value is not None and abs(value) <= LARGEST else None

    def _values(self, values: dict[str, float]) -> dict[str, float] | str:
        """All that follows from the variables, or the path of the formula that rules them out."""
        for index, derived in enumerate(self.derived):
            if (value := self._value(derived.formula, values)) is None:
                return f"settings.derived.{index}.formula"
            values[derived.name] = round(value, SHOWN_DECIMALS)
        for index, step in enumerate(self.steps.values()):
            if (value := self._value(step.formula, values)) is None:
                return f"steps.{index}.working.formula"
            values[step.name] = value
        unmet = (i for i, text in enumerate(self.conditions) if not self._value(text, values))
        return next((f"settings.conditions.{index}" for index in unmet), values)

    def _solved(self, given: dict[str, float]) -> Variant | None:
        # A student may carry on from each result in full, as the page shows it, or as they typed.
        exact, shown, typed = dict(given), dict(given), dict(given)
        keys = {}
        for key, step in self.steps.items():
            if (answer := self._value(step.formula, exact)) is None:
                return None
            carried = [self._value(step.formula, values) for values in (shown, typed)]
            slips = {m.misconception: self._value(m.formula, exact) for m in step.mistakes}
            wrong: dict[str, Answer] = {m: [v] for m, v in slips.items() if v is not None}
            keys[key] = Solved(
                answer=[answer],
                wrong=wrong,
                decimals=step.decimals,
                margin=abs(answer) * step.tolerance / 100,
                also=[[value] for value in dict.fromkeys(carried) if value not in (None, answer)],
            )
            exact[step.name], shown[step.name] = answer, round(answer, SHOWN_DECIMALS)
            typed[step.name] = round(
                answer if carried[1] is None else carried[1], step.decimals or 6
            )
        return Variant(values=dict(exact), steps=keys)


GENERATORS = {"formula": Formulas}
