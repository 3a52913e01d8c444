"""The controls that the labs on genetic algorithms share."""

from app.interface.labs.common import SEED
from app.interface.labs.lab import Choice, Control, Number
from app.interface.languages import N_

LANDSCAPE = Choice(
    "landscape",
    N_("Landscape"),
    N_("Its height is the fitness. The population cannot see the map."),
    options={
        "parabola": N_("Parabola: x² from 0 to 31"),
        "waves": N_("Waves: five peaks"),
        "trap": N_("Trap: a hill and a needle"),
        "hill": N_("One hill, in 2-D"),
        "ripples": N_("Many peaks, in 2-D"),
        "ridge": N_("A curved ridge, in 2-D"),
    },
)
ENCODING: list[Control] = [
    Choice(
        "encoding",
        N_("Encoding"),
        N_("How a point is written as a chromosome."),
        options={"binary": N_("Binary"), "gray": N_("Gray code"), "real": N_("Real genes")},
    ),
    Number(
        "gene_bits",
        N_("Bits for each variable"),
        N_("One more bit doubles the values that can be written."),
        slider=(2, 16, 1),
        when={"encoding": ["binary", "gray"]},
    ),
]
POPULATION = Number(
    "population", N_("Population size"), N_("Individuals in each generation."), slider=(4, 60, 2)
)
GENERATIONS = Number(
    "max_generations", N_("Generations"), N_("How many times the population is renewed.")
)
SELECTION: list[Control] = [
    Choice(
        "selection",
        N_("Selection method"),
        N_("How fitness becomes a chance of being a parent."),
        options={
            "roulette": N_("Roulette"),
            "proportional": N_("Proportional (expected copies)"),
            "rank_roulette": N_("Roulette on ranks"),
            "tournament": N_("Tournament"),
        },
    ),
    Number(
        "tournament_size",
        N_("Tournament size"),
        N_("The more contestants, the more the fittest are favoured."),
        slider=(1, 10, 1),
        when={"selection": ["tournament"]},
    ),
]
ELITE = Number("elite", N_("Elite"), N_("How many of the fittest pass on unchanged."))
CROSSOVER: list[Control] = [
    Choice(
        "crossover",
        N_("Crossover method"),
        N_("How each child's genes are shared out between its parents."),
        options={
            "one_point": N_("One-point"),
            "two_point": N_("Two-point"),
            "multi_point": N_("Multi-point"),
            "uniform": N_("Uniform"),
            "probabilistic": N_("Probabilistic"),
        },
    ),
    Number(
        "crossover_points",
        N_("Cuts"),
        N_("The child changes parent at each cut."),
        when={"crossover": ["multi_point"]},
    ),
    Number(
        "crossover_probability",
        N_("Chance of crossing"),
        N_("A couple that is not crossed is copied."),
        slider=(0, 1, 0.05),
    ),
]
RATES: list[Control] = [
    Number(
        "mutation_rates.0",
        N_("Lowest mutation rate"),
        N_("The chance that each gene mutates."),
        slider=(0, 0.5, 0.01),
    ),
    Number(
        "mutation_rates.1",
        N_("Highest mutation rate"),
        N_("Make the two equal for one fixed rate."),
        slider=(0, 0.5, 0.01),
    ),
    Choice(
        "mutation_schedule",
        N_("The rate during the run"),
        N_("How it moves between the lowest and the highest."),
        options={
            "constant": N_("Constant, halfway"),
            "rising": N_("Rising"),
            "falling": N_("Falling"),
        },
    ),
]
START: list[Control] = [
    Choice(
        "start",
        N_("First population"),
        N_("A selective start draws several populations and keeps their best individuals."),
        options={"random": N_("Drawn at random"), "selective": N_("Selective")},
    ),
    SEED,
]


def real_mutation(**when: list[str]) -> list[Control]:
    """What a mutation does to a real gene."""
    return [
        Choice(
            "mutation",
            N_("Mutation of a real gene"),
            N_("Noise takes small steps. A flipped bit may take a huge one."),
            options={"numeric": N_("Add noise"), "binary": N_("Flip a bit of its code")},
            when=when,
        ),
        Number(
            "mutation_sigma",
            N_("Size of the noise σ"),
            N_("The standard deviation of what is added."),
            slider=(0.05, 2, 0.05),
            when=when | {"mutation": ["numeric"]},
        ),
    ]
