"""The controls that the labs on backpropagation share."""

from app.interface.labs.lab import Choice, Number
from app.interface.languages import N_

ACTIVATION = Choice(
    "activation",
    N_("Activation of the hidden units"),
    N_("The function φ that each hidden unit applies to its net input."),
    options={
        "tanh": N_("Hyperbolic tangent"),
        "sigmoid": N_("Sigmoid"),
        "identity": N_("Identity"),
    },
)
LEARNING_RATE = Number(
    "learning_rate",
    N_("Learning rate η"),
    N_("The size of each step. Too large, and the error jumps about."),
    slider=(0.01, 1, 0.01),
)
MOMENTUM = Number(
    "momentum",
    N_("Momentum β"),
    N_("The share of a weight's last change that is added to its next."),
    slider=(0, 0.95, 0.05),
)
TRAIN_FRACTION = Number(
    "train_fraction",
    N_("Share of rows for training"),
    N_("The rest validate: they are measured but never learnt from."),
    slider=(0.1, 1, 0.05),
)
MAX_EPOCHS = Number("max_epochs", N_("Most epochs"), N_("An epoch shows every training row once."))
TARGET_MSE = Number(
    "target_mse", N_("Stop at this error"), N_("The mean squared error on the training rows.")
)
INITIAL_RANGE = Number(
    "initial_range", N_("Largest starting weight"), N_("With 0, every weight starts at zero.")
)
SEED = Number("seed", N_("Seed"), N_("The same seed repeats the same random choices."))
