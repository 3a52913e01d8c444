"""A decision tree, grown split by split and then pruned."""

from app.interface.labs.common import SEED, TRAIN_FRACTION
from app.interface.labs.datasets import dataset_picker
from app.interface.labs.lab import Choice, Group, Lab, Number, Switch
from app.interface.languages import N_

LAB = Lab(
    key="c45",
    kind="c45",
    order=13,
    title=N_("Grow a decision tree"),
    summary=N_("Follow each split and its gain, prune the tree, and read it as rules."),
    button=N_("Grow"),
    groups=[
        Group(
            N_("Growing"),
            [
                dataset_picker(
                    *("iris", "weather-nominal", "weather", "contact-lenses", "votes"),
                    *("german-credit", "moons", "xor"),
                    stored=True,
                ),
                TRAIN_FRACTION,
                Choice(
                    "algorithm",
                    N_("Algorithm"),
                    N_("What decides the question at each node."),
                    options={"c45": N_("C4.5: gain ratio"), "id3": N_("ID3: gain")},
                ),
                Number(
                    "min_leaf",
                    N_("Fewest rows in a branch"),
                    N_("A split needs two this large. Left blank, 2 for C4.5 and 1 for ID3."),
                ),
            ],
        ),
        Group(
            N_("Pruning"),
            [
                Choice(
                    "prune",
                    N_("Prune the tree"),
                    N_("Cuts the branches that are not expected to help on new rows."),
                    options={None: N_("Only with C4.5"), True: N_("Always"), False: N_("Never")},
                ),
                Number(
                    "confidence",
                    N_("Confidence factor"),
                    N_("The lower it is, the more is pruned."),
                    slider=(0.01, 0.5, 0.01),
                    when={"prune": [None, True]},
                ),
            ],
        ),
        Group(
            N_("More settings"),
            [
                Switch(
                    "subtree_raising",
                    N_("Raise subtrees"),
                    N_("Pruning may put a node's largest branch in its place."),
                    when={"prune": [None, True]},
                ),
                SEED,
            ],
            folded=True,
        ),
    ],
)
