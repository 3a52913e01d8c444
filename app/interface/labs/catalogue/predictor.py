"""A linear unit learns to predict a noisy signal while it listens to it."""

from app.interface.labs.lab import Group, Lab, Number
from app.interface.languages import N_

LAB = Lab(
    key="predictor",
    kind="predictor",
    order=7,
    title=N_("The adaptive predictor"),
    summary=N_("One linear unit guesses the next sample of a noisy wave, and learns as it goes."),
    button=N_("Train"),
    groups=[
        Group(
            N_("The predictor"),
            [
                Number(
                    "learning_rate",
                    N_("Learning rate η"),
                    N_("A larger one adapts sooner, but also chases the noise."),
                    slider=(0.001, 0.2, 0.001),
                ),
                Number(
                    "taps",
                    N_("Past samples"),
                    N_("How many it sees. Each is an input with its own weight."),
                    slider=(1, 50, 1),
                ),
            ],
        ),
        Group(
            N_("The signal"),
            [
                Number(
                    "noise",
                    N_("Noise"),
                    N_("Its standard deviation. The wave goes from −1 to 1."),
                    slider=(0, 0.5, 0.01),
                ),
                Number("period", N_("Period"), N_("Samples in one cycle."), slider=(4, 100, 1)),
                Number(
                    "later_period",
                    N_("Period from halfway"),
                    N_("Fill it in to change the wave without warning."),
                ),
            ],
        ),
        Group(
            N_("More settings"),
            [
                Number("samples", N_("Samples"), N_("The length of the signal.")),
                Number("seed", N_("Seed"), N_("The same seed repeats the same random choices.")),
            ],
            folded=True,
        ),
    ],
)
