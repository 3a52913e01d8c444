"""A function approximated by a genetic algorithm, by backpropagation and by their hybrid."""

from app.interface.labs import breeding
from app.interface.labs.datasets import dataset_picker
from app.interface.labs.lab import Group, Lab, Number
from app.interface.languages import N_

LAB = Lab(
    key="approximation",
    kind="approximation",
    order=16,
    title=N_("One function, three ways"),
    summary=N_(
        "Race a genetic algorithm, backpropagation and their hybrid, "
        "then replay the hybrid as an object network."
    ),
    button=N_("Train all three"),
    groups=[
        Group(
            N_("The problem"),
            [
                dataset_picker("sine", "noisy-sine", "bump", "ripple", stored=True),
                Number(
                    "hidden.0",
                    N_("Hidden units"),
                    N_("Each one adds three genes to the chromosome."),
                    slider=(1, 12, 1),
                ),
                Number(
                    "initial_range",
                    N_("Range of the first weights"),
                    N_("They are drawn between minus and plus this value."),
                    slider=(0.5, 10, 0.5),
                ),
            ],
        ),
        Group(
            N_("The hybrid's budget"),
            [
                Number(
                    "max_generations",
                    N_("Generations first"),
                    N_("Each costs one pass over the data for every individual."),
                ),
                Number(
                    "max_epochs",
                    N_("Then epochs"),
                    N_("Each costs two passes: one to learn, and one to measure the error."),
                ),
            ],
            help=N_("The other two methods get as many network evaluations as the hybrid."),
        ),
        Group(
            N_("The genetic algorithm"),
            [
                breeding.POPULATION,
                *breeding.SELECTION,
                breeding.ELITE,
                *breeding.CROSSOVER,
                *breeding.RATES,
                *breeding.real_mutation(),
            ],
            folded=True,
        ),
        Group(
            N_("More settings"),
            [
                Number(
                    "learning_rate",
                    N_("Learning rate η"),
                    N_("The size of backpropagation's steps."),
                    slider=(0.01, 0.5, 0.01),
                ),
                Number(
                    "target_mse", N_("Target error"), N_("A method stops on reaching this MSE.")
                ),
                *breeding.START,
            ],
            folded=True,
        ),
    ],
)
