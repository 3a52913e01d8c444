"""The student's own rules meet rules that are learnt from examples."""

from app.interface.labs.lab import Choice, Group, Lab, Number, Resizer
from app.interface.languages import N_

TITLES = (N_("Your rule 1"), N_("Your rule 2"), N_("Your rule 3"), N_("Your rule 4"))

LAB = Lab(
    key="expert",
    kind="expert",
    order=1,
    title=N_("Written rules, learnt rules"),
    summary=N_("Write rules that tell ore from waste, and see if a program learns better ones."),
    button=N_("Learn and compare"),
    groups=[
        Group(
            N_("The rules and the rocks"),
            [
                Choice(
                    "deposit",
                    N_("Deposit"),
                    N_("Each has its own kind of ore. Both are made up."),
                    options={"north": N_("North"), "south": N_("South")},
                ),
                Number(
                    "examples",
                    N_("Rocks already assayed"),
                    N_("The examples that both you and the program can see."),
                    slider=(5, 400, 5),
                ),
                Number("seed", N_("Seed"), N_("The same seed repeats the same random choices.")),
            ],
            resizer=Resizer("rules", N_("Add a rule"), N_("Remove the last rule")),
            live=True,
        ),
        *(
            Group(
                title,
                [
                    Number(f"rules.{i}.density", N_("Density above"), slider=(2.5, 4.5, 0.05)),
                    Number(f"rules.{i}.conductivity", N_("Conductivity above"), slider=(0, 100, 1)),
                ],
                help=N_("A rock that meets both conditions is ore."),
                live=True,
            )
            for i, title in enumerate(TITLES)
        ),
    ],
)
