"""The tutor's belief about a student, answer by answer."""

from app.interface.labs.lab import Group, Lab, Number
from app.interface.languages import N_

LAB = Lab(
    key="belief",
    kind="belief",
    order=18,
    title=N_("The tutor's belief"),
    summary=N_("Play a student who gets steps right or wrong, and watch the tutor's belief move."),
    button=N_("Update the belief"),
    groups=[
        Group(
            N_("Before any answer"),
            [
                Number(
                    "mean",
                    N_("Expected level m"),
                    N_("At 0, a step of middling difficulty is an even bet."),
                    slider=(-3, 3, 0.1),
                ),
                Number(
                    "variance",
                    N_("Doubt v"),
                    N_("The variance of the belief. At 0, no answer can change it."),
                    slider=(0, 4, 0.1),
                ),
            ],
            live=True,
        )
    ],
)
