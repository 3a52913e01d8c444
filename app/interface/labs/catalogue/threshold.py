"""Wiring McCulloch-Pitts units to match a truth table."""

from app.engine.threshold import Gate
from app.interface.labs.lab import Choice, Group, Lab, Number, Resizer
from app.interface.languages import N_

INDICES = "₁₂₃₄"
RANGE = (-4, 4, 0.5)


def _wiring(path: str, wires: int) -> list[Number]:
    weights = [Number(f"{path}.weights.{i}", f"w{INDICES[i]}", slider=RANGE) for i in range(wires)]
    return [*weights, Number(f"{path}.threshold", "θ", slider=RANGE)]


LAB = Lab(
    key="threshold",
    kind="threshold",
    order=3,
    title=N_("Logic with threshold units"),
    summary=N_("Wire a network by hand until it matches a truth table."),
    groups=[
        Group(
            N_("The network"),
            [
                Choice(
                    "gate",
                    N_("Gate to match"),
                    N_("Sets the wanted output of each row."),
                    options={gate: gate.upper().replace("_", " ") for gate in Gate},
                )
            ],
            resizer=Resizer(
                "hidden",
                grow=N_("Add a hidden unit"),
                shrink=N_("Remove a hidden unit"),
                along="output.weights",
                first={"weights": [1, 1], "threshold": 2},
            ),
        ),
        *(
            Group(
                f"h{index}",
                _wiring(f"hidden.{i}", 2),
                help=N_("A hidden unit: its weights from x₁ and x₂, and its threshold."),
            )
            for i, index in enumerate(INDICES)
        ),
        Group(
            N_("Output unit y"),
            _wiring("output", len(INDICES)),
            help=N_(
                "One weight for each wire, from top to bottom. It fires when the sum reaches θ."
            ),
        ),
    ],
)
