"""A population on a landscape: how it is encoded, and who gets to breed."""

from app.interface.labs import breeding
from app.interface.labs.lab import Group, Lab
from app.interface.languages import N_

LAB = Lab(
    key="selection",
    kind="genetic",
    order=14,
    title=N_("A population climbs a landscape"),
    summary=N_("Choose the encoding and the selection, and see who gets to be a parent."),
    button=N_("Evolve"),
    defaults={"population": 20, "max_generations": 20, "gene_bits": 8, "crossover": "one_point"},
    groups=[
        Group(N_("The problem"), [breeding.LANDSCAPE, *breeding.ENCODING]),
        Group(N_("Selection"), [*breeding.SELECTION, breeding.POPULATION, breeding.GENERATIONS]),
        Group(
            N_("Crossover and mutation"),
            [*breeding.CROSSOVER, *breeding.RATES, *breeding.real_mutation(encoding=["real"])],
            folded=True,
        ),
        Group(N_("More settings"), [breeding.ELITE, *breeding.START], folded=True),
    ],
)
