"""Hebb's rule conditions a dog, or learns a logic gate."""

from app.engine.threshold import Gate
from app.interface.labs.lab import Choice, Group, Lab, Number
from app.interface.languages import N_

GATES = {"task": ["gate"]}

LAB = Lab(
    key="hebb",
    kind="hebb",
    order=5,
    title=N_("Hebb's rule"),
    summary=N_("Condition Pavlov's dog trial by trial, or teach a gate in a single pass."),
    button=N_("Train"),
    defaults={"task": "conditioning"},
    groups=[
        Group(
            N_("Training"),
            [
                Choice(
                    "task",
                    N_("What it learns"),
                    N_("The dog has no teacher. A gate is shown the desired output of each row."),
                    options={"conditioning": N_("Pavlov's dog"), "gate": N_("A logic gate")},
                ),
                Choice(
                    "gate",
                    N_("Gate to match"),
                    N_("Sets the wanted output of each row."),
                    options={gate: gate.upper().replace("_", " ") for gate in Gate},
                    when=GATES,
                ),
                Choice(
                    "bipolar",
                    N_("Signals"),
                    N_("The two values that inputs and outputs take."),
                    options={True: N_("Bipolar: −1 and +1"), False: N_("Binary: 0 and 1")},
                    when=GATES,
                ),
                Number(
                    "learning_rate",
                    N_("Learning rate η"),
                    N_("How much a weight grows when both its ends are active."),
                    slider=(0.05, 1, 0.05),
                ),
            ],
            live=True,
        )
    ],
)
