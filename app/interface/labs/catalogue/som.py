"""A self-organising map that unfolds over its data."""

from app.interface.labs.common import ORDER, SEED
from app.interface.labs.datasets import dataset_picker
from app.interface.labs.lab import Choice, Group, Lab, Number
from app.interface.languages import N_

LAB = Lab(
    key="som",
    kind="som",
    order=11,
    title=N_("A map organises itself"),
    summary=N_("Watch a grid of units unfold over the data, and find groups in its U-matrix."),
    button=N_("Train"),
    groups=[
        Group(
            N_("The map"),
            [
                dataset_picker(
                    "triangle",
                    "clusters",
                    "circle",
                    "moons",
                    "spiral",
                    "iris",
                    "votes",
                    stored=True,
                ),
                Number(
                    "grid.0",
                    N_("Rows of units"),
                    N_("A single row makes a chain."),
                    slider=(1, 40, 1),
                ),
                Number(
                    "grid.1",
                    N_("Columns of units"),
                    N_("More units give finer detail."),
                    slider=(1, 40, 1),
                ),
                Number("iterations", N_("Iterations"), N_("Each one presents a single row.")),
                Number(
                    "radius",
                    N_("Starting radius σ"),
                    N_("In steps on the grid. Left blank, a third of the longer side."),
                ),
                Number(
                    "final_radius",
                    N_("Final radius"),
                    N_("The radius shrinks to this, little by little."),
                    slider=(0.1, 5, 0.1),
                ),
            ],
        ),
        Group(
            N_("More settings"),
            [
                Number(
                    "learning_rate",
                    N_("Starting rate η"),
                    N_("The share of the way to the row that the winner moves."),
                    slider=(0.01, 1, 0.01),
                ),
                Number(
                    "final_learning_rate", N_("Final rate"), N_("A small one lets the map settle.")
                ),
                Choice(
                    "neighbourhood",
                    N_("Neighbourhood"),
                    N_("How the pull fades with distance on the grid."),
                    options={
                        "gaussian": N_("Gaussian: smoothly"),
                        "bubble": N_("Bubble: all or nothing"),
                    },
                ),
                ORDER,
                SEED,
            ],
            folded=True,
        ),
    ],
)
