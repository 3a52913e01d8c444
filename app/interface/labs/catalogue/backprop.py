"""Backpropagation slowed down to one pattern, and then left to run."""

from app.interface.labs import descent
from app.interface.labs.datasets import dataset_picker
from app.interface.labs.lab import Group, Lab
from app.interface.languages import N_

LAB = Lab(
    key="backprop",
    kind="backprop",
    order=9,
    title=N_("Backpropagation, step by step"),
    summary=N_("Follow one pattern forward and its error back, then let the network train."),
    button=N_("Train"),
    defaults={
        "dataset": "xor",
        "hidden": [2],
        "scaling": "none",
        "learning_rate": 0.5,
        "momentum": 0.8,
        "order": "sequential",
        "train_fraction": 1,
        "target_mse": 0.01,
        "max_epochs": 3000,
        "snapshots": 32,
        "seed": 2,
        "walk_after": 0,
    },
    groups=[
        Group(
            N_("Training"),
            [
                dataset_picker("xor", "and", "or", "circle", "moons", "quadrants"),
                descent.LEARNING_RATE,
                descent.MOMENTUM,
                descent.INITIAL_RANGE,
                descent.SEED,
            ],
            live=True,
        ),
        Group(
            N_("More settings"),
            [descent.ACTIVATION, descent.MAX_EPOCHS, descent.TARGET_MSE],
            folded=True,
            live=True,
        ),
    ],
)
