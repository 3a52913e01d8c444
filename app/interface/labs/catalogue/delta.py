"""One unit descends its error surface by the delta rule."""

from app.interface.labs.datasets import dataset_picker
from app.interface.labs.lab import Choice, Group, Lab, Number
from app.interface.languages import N_

LAB = Lab(
    key="delta",
    kind="delta",
    order=7,
    title=N_("Down the error surface"),
    summary=N_("Fit a line by the delta rule, and see the path that each learning rate takes."),
    button=N_("Train"),
    defaults={
        "dataset": "noisy-line",
        "update": "batch",
        "learning_rate": 0.02,
        "target_mse": 0.004,
        "max_epochs": 60,
        "snapshots": 64,
        "seed": 3,
    },
    groups=[
        Group(
            N_("Training"),
            [
                dataset_picker("noisy-line", "noisy-sine", stored=True),
                Number(
                    "learning_rate",
                    N_("Learning rate η"),
                    N_("Too small and it crawls; too large and it overshoots the valley."),
                    slider=(0.001, 0.04, 0.001),
                ),
                Choice(
                    "update",
                    N_("Change the weights"),
                    N_("A batch adds up the changes that all the examples ask for."),
                    options={
                        "batch": N_("Once an epoch (batch)"),
                        "pattern": N_("After every example"),
                    },
                ),
                Choice(
                    "activation",
                    N_("Activation φ"),
                    N_("A linear unit has a bowl for a surface. The others add plateaus."),
                    options={"identity": N_("Identity"), "sigmoid": N_("Sigmoid"), "tanh": "tanh"},
                ),
            ],
        ),
        Group(
            N_("More settings"),
            [
                Number("target_mse", N_("Error to reach"), N_("Training stops at this MSE.")),
                Number("max_epochs", N_("Most epochs"), N_("An epoch shows every example once.")),
                Number("seed", N_("Seed"), N_("Another seed starts from other weights.")),
            ],
            folded=True,
        ),
    ],
)
