"""Dividing two classes of points with lines that the student drags."""

from app.domain.experiments.separability import MOST_LINES
from app.interface.labs.lab import Choice, Group, Lab, Number, Resizer
from app.interface.languages import N_

RANGE = (-3, 3, 0.05)
TITLES = (N_("Line 1"), N_("Line 2"), N_("Line 3"))

LAB = Lab(
    key="separability",
    kind="separability",
    order=4,
    title=N_("Lines that separate"),
    summary=N_("Drag a line and the points, and find out when one line is not enough."),
    groups=[
        Group(
            N_("Points and lines"),
            [
                Choice(
                    "layout",
                    N_("Arrangement"),
                    N_("Where the points start. You can drag them anywhere."),
                    options={
                        "ore": N_("Ore and waste"),
                        "band": N_("A band"),
                        "island": N_("An island"),
                        "and": "AND",
                        "or": "OR",
                        "xor": "XOR",
                    },
                ),
                Choice(
                    "combine",
                    N_("The output fires when"),
                    N_("Each line is a hidden unit, and the output unit joins their answers."),
                    options={
                        "all": N_("All the units fire (AND)"),
                        "any": N_("Any unit fires (OR)"),
                    },
                    when={"lines.length": list(range(2, MOST_LINES + 1))},
                ),
            ],
            resizer=Resizer("lines", grow=N_("Add a line"), shrink=N_("Remove a line")),
        ),
        *(
            Group(
                title,
                [
                    Number(f"lines.{i}.weights.0", "w₁", slider=RANGE),
                    Number(f"lines.{i}.weights.1", "w₂", slider=RANGE),
                    Number(f"lines.{i}.bias", "b", slider=RANGE),
                ],
                help=N_("The weights turn the line, and the bias slides it."),
            )
            for i, title in enumerate(TITLES)
        ),
    ],
)
