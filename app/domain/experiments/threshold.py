"""A McCulloch-Pitts network that the student wires to match a gate."""

from typing import Literal, Self

from pydantic import BaseModel, Field, model_validator

from app.domain.experiments.neuron import Number
from app.domain.experiments.spec import Datasets, Result, Spec
from app.engine.threshold import TRUTH, Gate, Unit, truth_table
from app.engine.training import Status, Watcher
from app.refusal import Refusal


class Wiring(BaseModel):
    model_config = Spec.model_config

    weights: tuple[Number, ...] = Field(default=(1.0, 1.0), min_length=1, max_length=4)
    threshold: Number = 2.0

    def unit(self) -> Unit:
        return Unit(self.weights, self.threshold)


class ThresholdSpec(Spec):
    kind: Literal["threshold"] = "threshold"
    gate: Gate = Gate.AND
    hidden: tuple[Wiring, ...] = Field(default=(), max_length=4)
    output: Wiring = Wiring()

    @model_validator(mode="after")
    def _has_a_weight_for_each_wire(self) -> Self:
        wires = {f"hidden.{i}": (unit, 2) for i, unit in enumerate(self.hidden)}
        wires["output"] = (self.output, len(self.hidden) or 2)
        for name, (unit, count) in wires.items():
            if len(unit.weights) != count:
                raise Refusal(
                    "%(field)s needs one weight for each wire that reaches it: %(count)s in all.",
                    field=name,
                    count=count,
                )
        return self

    def run(self, datasets: Datasets, watch: Watcher) -> Result:
        rows = truth_table(self.output.unit(), [wiring.unit() for wiring in self.hidden])
        table = [
            {
                "inputs": list(row.inputs),
                "hidden": [{"net": unit.net, "output": unit.output} for unit in row.hidden],
                "net": row.output.net,
                "output": row.output.output,
                "target": target,
            }
            for row, target in zip(rows, TRUTH[self.gate], strict=True)
        ]
        right = sum(row["output"] == row["target"] for row in table)
        scene = self.model_dump(mode="json", include={"hidden", "output"}) | {"table": table}
        return Result(Status.CONVERGED, {"steps": 1, "rows_right": right}, scene=scene)

    def cost(self, datasets: Datasets) -> float:
        return 0.001
