"""A Hopfield network that repairs damaged letters."""

from app.engine.letters import SMALL_LETTERS
from app.interface.labs.common import SEED
from app.interface.labs.lab import Choice, Group, Lab, Number
from app.interface.languages import N_

LAB = Lab(
    key="hopfield",
    kind="hopfield",
    order=12,
    title=N_("A Hopfield network remembers"),
    summary=N_("Store some letters, damage one, and watch it come back pixel by pixel."),
    button=N_("Recall"),
    groups=[
        Group(
            N_("Test letter"),
            [
                Choice(
                    "probe_letter",
                    N_("Letter"),
                    N_("It need not be one that is stored."),
                    options={None: N_("The first one stored")}
                    | {each: each for each in SMALL_LETTERS},
                ),
                Number(
                    "noise",
                    N_("Noise"),
                    N_("The share of pixels that are flipped, shown in pink."),
                    slider=(0, 1, 0.01),
                ),
                Choice(
                    "font",
                    N_("Typeface"),
                    N_("For the stored letters too."),
                    options={1: N_("Thin"), 2: N_("Bold"), 3: N_("Small")},
                ),
            ],
        ),
        Group(
            N_("More settings"),
            [
                Choice(
                    "order",
                    N_("Order of the pixels"),
                    N_("They update one at a time."),
                    options={"shuffled": N_("At random"), "sequential": N_("Row by row")},
                ),
                Number("max_sweeps", N_("Most sweeps"), N_("A sweep visits every pixel once.")),
                SEED,
            ],
            folded=True,
        ),
    ],
)
