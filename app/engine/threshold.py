"""McCulloch-Pitts networks: units that fire when their net input reaches a threshold."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from app.engine.activations import Activation, activate
from app.engine.neuron import weighted_sum

INPUTS = ((0, 0), (0, 1), (1, 0), (1, 1))


class Gate(StrEnum):
    AND = "and"
    OR = "or"
    XOR = "xor"
    NAND = "nand"
    NOR = "nor"
    AND_NOT = "and_not"  # x₁ and not x₂
    XNOR = "xnor"


# A gate's output for each row of INPUTS.
TRUTH = {
    Gate.AND: (0, 0, 0, 1),
    Gate.OR: (0, 1, 1, 1),
    Gate.XOR: (0, 1, 1, 0),
    Gate.NAND: (1, 1, 1, 0),
    Gate.NOR: (1, 0, 0, 0),
    Gate.AND_NOT: (0, 0, 1, 0),
    Gate.XNOR: (1, 0, 0, 1),
}


@dataclass(frozen=True)
class Response:
    net: float
    output: int


@dataclass(frozen=True)
class Unit:
    weights: tuple[float, ...]
    threshold: float = 2.0

    def respond(self, x: Sequence[float]) -> Response:
        # Rounded so that 0.7 + 0.1 reaches a threshold of 0.8, as it does on paper.
        net = round(float(weighted_sum(x, self.weights)), 12)
        return Response(net, int(activate(Activation.STEP, net - self.threshold)))


@dataclass(frozen=True)
class Row:
    inputs: tuple[int, ...]
    hidden: tuple[Response, ...]
    output: Response


def truth_table(output: Unit, hidden: Sequence[Unit] = ()) -> list[Row]:
    """The output unit listens to the hidden units, or to the inputs if there are none."""
    rows = []
    for x in INPUTS:
        responses = tuple(unit.respond(x) for unit in hidden)
        rows.append(Row(x, responses, output.respond([r.output for r in responses] or x)))
    return rows
