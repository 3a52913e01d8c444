"""What every experiment with a genetic algorithm shares: the choice of its operators."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from app.domain.experiments.spec import Spec
from app.engine.genetic.crossover import Crossover, CrossoverMethod
from app.engine.genetic.evolution import Operators, Plan
from app.engine.genetic.mutation import Mutation, Rate, Schedule
from app.engine.genetic.selection import Selection, SelectionMethod
from app.refusal import Refusal

Chance = Annotated[float, Field(ge=0, le=1)]
Generations = Annotated[int, Field(ge=1, le=1_000_000)]
GeneBits = Annotated[int, Field(ge=2, le=24)]


class BreedingSpec(Spec):
    """The defaults are those that the reference study found best."""

    population: int = Field(default=30, ge=2, le=200)
    max_generations: Generations = 5000
    start: Literal["random", "selective"] = "random"
    start_draws: int = Field(default=5, ge=2, le=50)  # populations that a selective start draws
    selection: SelectionMethod = "tournament"
    tournament_size: int = Field(default=2, ge=1, le=20)
    crossover: CrossoverMethod = "uniform"
    crossover_probability: Chance = 1.0
    crossover_points: int = Field(default=4, ge=1, le=50)  # the cuts of multi-point crossover
    mutation: Literal["numeric", "binary"] = "numeric"
    mutation_schedule: Schedule = "rising"
    mutation_rates: tuple[Chance, Chance] = (0.02, 0.04)  # lowest and highest, for each gene
    mutation_sigma: float = Field(default=0.3, gt=0, le=100)
    gene_bits: GeneBits = 16
    elite: int = Field(default=0, ge=0)

    @model_validator(mode="after")
    def _can_breed(self) -> Self:
        if self.elite >= self.population:
            raise Refusal(
                "The elite must be smaller than the population, which is %(population)s.",
                population=self.population,
            )
        if self.mutation_rates[0] > self.mutation_rates[1]:
            raise Refusal("Give the lower mutation rate first, even for a falling rate.")
        return self

    @property
    def draws(self) -> int:
        return self.start_draws if self.start == "selective" else 1

    def plan(self, mutation: Mutation) -> Plan:
        operators = Operators(
            Selection(self.selection, self.tournament_size),
            Crossover(self.crossover, self.crossover_probability, self.crossover_points),
            mutation,
            Rate(*self.mutation_rates, self.mutation_schedule),
            self.elite,
        )
        return Plan(self.population, self.max_generations, self.draws, operators)

    def breeding_cost(self, genes: int) -> float:
        """CPU seconds for the operators of one generation."""
        return 5e-5 + self.population * genes * (1.5e-9 + 4e-8 * self.mutation_rates[1])
