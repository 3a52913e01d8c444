"""A network on a real table: how its rows are encoded, and how it does on rows it has not seen."""

from app.interface.labs import descent
from app.interface.labs.datasets import dataset_picker
from app.interface.labs.lab import Choice, Group, Lab, Number
from app.interface.languages import N_

LAB = Lab(
    key="generalisation",
    kind="backprop",
    order=10,
    title=N_("Real data and generalisation"),
    summary=N_("Train on loans, or on a table of your own, and catch the network overfitting."),
    button=N_("Train"),
    defaults={
        "dataset": "german-credit",
        "momentum": 0,
        "train_fraction": 0.7,
        "target_mse": 0,
        "max_epochs": 300,
        "show_data": True,
    },
    groups=[
        Group(
            N_("Data"),
            [
                dataset_picker("german-credit", "votes", "iris", "noisy-sine", stored=True),
                descent.TRAIN_FRACTION,
                Choice(
                    "scaling",
                    N_("Scale of the numeric inputs"),
                    N_("The range is measured on the training rows alone."),
                    options={
                        "unit": N_("From 0 to 1"),
                        "centred": N_("From −1 to 1"),
                        "none": N_("As they are in the table"),
                    },
                ),
            ],
        ),
        Group(
            N_("Training"),
            [
                Number(
                    "hidden.0",
                    N_("Hidden units"),
                    N_("More units can fit more detail, and more noise."),
                    slider=(1, 40, 1),
                ),
                descent.MAX_EPOCHS,
            ],
        ),
        Group(
            N_("More settings"),
            [
                descent.LEARNING_RATE,
                descent.MOMENTUM,
                descent.ACTIVATION,
                descent.TARGET_MSE,
                descent.SEED,
            ],
            folded=True,
        ),
    ],
)
