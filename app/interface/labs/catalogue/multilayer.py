"""A network that carves up the plane, with every hidden unit on show."""

from app.interface.labs import descent
from app.interface.labs.datasets import dataset_picker
from app.interface.labs.lab import Choice, Group, Lab, Number
from app.interface.languages import N_

SHAPES = ("circle", "quadrants", "moons", "spiral", "linear", "clusters")
CURVES = ("sine", "noisy-sine", "bump", "ripple")

LAB = Lab(
    key="multilayer",
    kind="backprop",
    order=8,
    title=N_("Inside a multilayer network"),
    summary=N_("Add layers and units, and see what each one contributes to the boundary."),
    button=N_("Train"),
    defaults={
        "dataset": "circle",
        "hidden": [4],
        "activation": "tanh",
        "scaling": "none",
        "learning_rate": 0.1,
        "momentum": 0.5,
        "train_fraction": 0.7,
        "target_mse": 0.004,
        "snapshots": 32,
        "seed": 3,
        "probe": [0.5, 0.25],
    },
    groups=[
        Group(
            N_("Data"),
            [
                dataset_picker(*SHAPES, *CURVES),
                Number(
                    "noise",
                    N_("Noise"),
                    N_("Shakes the points, until the classes overlap."),
                    slider=(0, 0.5, 0.05),
                ),
            ],
            live=True,
        ),
        Group(N_("Training"), [descent.ACTIVATION, descent.LEARNING_RATE], live=True),
        Group(
            N_("More settings"),
            [
                descent.MOMENTUM,
                descent.TRAIN_FRACTION,
                Choice(
                    "update",
                    N_("Update the weights"),
                    N_("A batch adds up all its rows' changes, so it needs a far smaller η."),
                    options={"pattern": N_("After every row"), "batch": N_("Once an epoch")},
                ),
                descent.MAX_EPOCHS,
                descent.TARGET_MSE,
                descent.INITIAL_RANGE,
                descent.SEED,
            ],
            folded=True,
            live=True,
        ),
        Group(
            N_("Test point"),
            [
                Number("probe.0", "x₁", slider=(-1, 1, 0.05)),
                Number("probe.1", "x₂", slider=(-1, 1, 0.05), when={"dataset": SHAPES}),
            ],
            help=N_("Move it here, or click on the plane."),
            place="probe",
            live=True,
        ),
    ],
)
