"""Problems drawn from a bank of statements, for skills that have nothing to compute."""

import numpy as np
from pydantic import Field

from app.domain.exercises.variant import Generator, Solved, Variant


class Sorting(Generator):
    bank: dict[str, str] = Field(min_length=2)  # the right option for each of the exercise's words
    rows: int = Field(default=4, ge=2)

    def draw(self, rng: np.random.Generator) -> Variant:
        rows = [str(word) for word in rng.choice(list(self.bank), self.rows, replace=False)]
        return self._solved(rows)

    def solve_again(self, variant: Variant) -> Variant | None:
        rows = variant.steps["sort"].rows
        return self._solved(rows) if set(rows) <= set(self.bank) else None

    def _solved(self, rows: list[str]) -> Variant:
        answer = " ".join(self.bank[word] for word in rows)
        return Variant(steps={"sort": Solved(answer=answer, rows=rows)})


class Sequence(Generator):
    order: list[str] = Field(min_length=3)  # the options, first to last
    count: int = Field(default=4, ge=3)

    def draw(self, rng: np.random.Generator) -> Variant:
        offered = [str(option) for option in rng.choice(self.order, self.count, replace=False)]
        return self._solved(offered)

    def solve_again(self, variant: Variant) -> Variant | None:
        offered = variant.steps["order"].offered
        return self._solved(offered) if set(offered) <= set(self.order) else None

    def _solved(self, offered: list[str]) -> Variant:
        answer = " ".join(sorted(offered, key=self.order.index))
        return Variant(steps={"order": Solved(answer=answer, offered=offered)})


GENERATORS = {"sorting": Sorting, "sequence": Sequence}
