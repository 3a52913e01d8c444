"""A network that a genetic algorithm trains, on any data set."""

from app.interface.labs import breeding, common, descent
from app.interface.labs.datasets import dataset_picker
from app.interface.labs.lab import Group, Lab, Number
from app.interface.languages import N_

SHAPES = ("circle", "moons", "quadrants", "spiral", "clusters", "xor", "sine")
TABLES = ("iris", "votes", "german-credit")

LAB = Lab(
    key="neuroevolution",
    kind="neuroevolution",
    order=16,
    title=N_("Evolve a network"),
    summary=N_("Train a network with no derivatives, on shapes, on tables or on your own data."),
    button=N_("Evolve"),
    defaults={
        "dataset": "circle",
        "hidden": [4],
        "activation": "tanh",
        "initial_range": 3,
        "target_mse": 0.02,
        "max_generations": 400,
        "mutation_schedule": "constant",
        "mutation_rates": [0.1, 0.1],
        "mutation_sigma": 0.5,
        "snapshots": 24,
    },
    groups=[
        Group(
            N_("The problem"),
            [
                dataset_picker(*SHAPES, *TABLES, stored=True),
                Number(
                    "hidden.0",
                    N_("Hidden units"),
                    N_("More units make a longer chromosome, and a larger space to search."),
                    slider=(1, 12, 1),
                ),
                breeding.POPULATION,
                breeding.GENERATIONS,
            ],
        ),
        Group(N_("Selection"), [*breeding.SELECTION, breeding.ELITE], folded=True),
        Group(
            N_("Crossover and mutation"),
            [*breeding.CROSSOVER, *breeding.RATES, *breeding.real_mutation()],
            folded=True,
        ),
        Group(
            N_("More settings"),
            [
                descent.ACTIVATION,
                descent.INITIAL_RANGE,
                descent.TARGET_MSE,
                common.TRAIN_FRACTION,
                *breeding.START,
            ],
            folded=True,
        ),
    ],
)
