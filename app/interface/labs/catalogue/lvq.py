"""Labelled prototypes that learn where the classes meet."""

from app.interface.labs.common import ORDER, SEED, TRAIN_FRACTION
from app.interface.labs.datasets import dataset_picker
from app.interface.labs.lab import Group, Lab, Number
from app.interface.languages import N_

LAB = Lab(
    key="lvq",
    kind="lvq",
    order=11,
    title=N_("LVQ: classes from prototypes"),
    summary=N_("A few prototypes move towards their own class and away from the others."),
    button=N_("Train"),
    defaults={"dataset": "circle"},
    groups=[
        Group(
            N_("Training"),
            [
                dataset_picker(
                    "moons",
                    "circle",
                    "clusters",
                    "quadrants",
                    "spiral",
                    "iris",
                    "votes",
                    stored=True,
                ),
                Number(
                    "prototypes",
                    N_("Prototypes for each class"),
                    N_("More of them can follow a more winding border."),
                    slider=(1, 20, 1),
                ),
                Number(
                    "learning_rate",
                    N_("Starting rate η"),
                    N_("It falls towards 0 as the epochs pass."),
                    slider=(0.01, 0.5, 0.01),
                ),
                Number(
                    "epochs",
                    N_("Epochs"),
                    N_("Each one presents every training row."),
                    slider=(1, 100, 1),
                ),
            ],
        ),
        Group(N_("More settings"), [TRAIN_FRACTION, ORDER, SEED], folded=True),
    ],
)
