"""A small study: a few configurations, each run from several seeds."""

from app.interface.labs.datasets import dataset_picker
from app.interface.labs.lab import Choice, Group, Lab, Number, Resizer
from app.interface.languages import N_

# Each variable that can be compared: its label, and the list of its values in the spec.
VARIABLES = {
    "learning_rate": (N_("Learning rate η"), "learning_rates"),
    "momentum": (N_("Momentum β"), "momenta"),
    "hidden": (N_("Hidden units"), "hidden_sizes"),
    "initial_range": (N_("Range of the starting weights"), "initial_ranges"),
}
CHOICES = {field: label for field, (label, _) in VARIABLES.items()} | {
    "method": N_("Backpropagation or a genetic algorithm")
}

LAB = Lab(
    key="study",
    kind="study",
    order=17,
    title=N_("A small study"),
    summary=N_("Change one variable, repeat each run many times, and see what is only chance."),
    button=N_("Run the study"),
    groups=[
        Group(
            N_("Independent variable"),
            [Choice("vary", N_("What changes"), N_("All else stays fixed."), options=CHOICES)],
        ),
        *(
            Group(
                N_("Values to compare"),
                [Number(f"{values}.{i}", "ABCD"[i], when={"vary": [field]}) for i in range(4)],
                help=N_("Each value makes one configuration."),
                resizer=Resizer(values, N_("Add a value"), N_("Remove the last value")),
            )
            for field, (_, values) in VARIABLES.items()
        ),
        Group(
            N_("Repetition"),
            [
                Number(
                    "runs",
                    N_("Runs of each configuration"),
                    N_(
                        "Each run has its own seed. "
                        "Four times the runs make an interval half as wide."
                    ),
                    slider=(2, 50, 1),
                )
            ],
        ),
        Group(
            N_("Fixed variables"),
            [
                dataset_picker("iris", "votes", "moons", "circle"),
                *(
                    Number(field, label, when={"vary": [key for key in CHOICES if key != field]})
                    for field, (label, _) in VARIABLES.items()
                ),
                Number(
                    "target_mse",
                    N_("Target error (MSE)"),
                    N_("A run converges when its training error gets this low."),
                ),
                Number(
                    "max_steps",
                    N_("Most epochs or generations"),
                    N_("A run that has not converged by then is cut short."),
                ),
                Number("seed", N_("Seed"), N_("The same seed repeats the same random choices.")),
            ],
            help=N_("They are the same in every configuration."),
            folded=True,
        ),
    ],
)
