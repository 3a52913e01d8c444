"""One generation of a genetic algorithm, operator by operator."""

from app.interface.labs import breeding
from app.interface.labs.lab import Group, Lab
from app.interface.languages import N_

LAB = Lab(
    key="variation",
    kind="genetic",
    order=15,
    title=N_("One generation, operator by operator"),
    summary=N_("Follow the chromosomes as they are chosen, crossed, mutated and replaced."),
    button=N_("Evolve"),
    defaults={
        "population": 8,
        "max_generations": 30,
        "crossover": "one_point",
        "mutation_schedule": "constant",
        "mutation_rates": [0.05, 0.05],
    },
    groups=[
        Group(N_("Crossover"), breeding.CROSSOVER),
        Group(N_("Mutation"), [*breeding.RATES, *breeding.real_mutation(encoding=["real"])]),
        Group(N_("Selection"), [*breeding.SELECTION, breeding.ELITE], folded=True),
        Group(N_("The problem"), [breeding.LANDSCAPE, *breeding.ENCODING], folded=True),
        Group(
            N_("More settings"),
            [breeding.POPULATION, breeding.GENERATIONS, *breeding.START],
            folded=True,
        ),
    ],
)
