"""Controls that mean the same in several labs."""

from app.interface.labs.lab import Choice, Number
from app.interface.languages import N_

SEED = Number("seed", N_("Seed"), N_("The same seed repeats the same random choices."))
ORDER = Choice(
    "order",
    N_("Order of the rows"),
    N_("It matters most when the table is sorted."),
    options={"shuffled": N_("Shuffled on each pass"), "sequential": N_("As in the table")},
)
TRAIN_FRACTION = Number(
    "train_fraction",
    N_("Share for training"),
    N_("The other rows are held out, to test it."),
    slider=(0.1, 1, 0.05),
)
