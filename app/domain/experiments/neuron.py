"""One neuron whose weights the student sets."""

from typing import Annotated, Literal, Self

import numpy as np
from pydantic import Field, model_validator

from app.domain.experiments.packing import rounded
from app.domain.experiments.spec import Datasets, Result, Spec
from app.engine.activations import Activation, activate, derivative
from app.engine.neuron import fire
from app.engine.training import Status, Watcher
from app.refusal import Refusal

Number = Annotated[float, Field(ge=-1000, le=1000)]


class NeuronSpec(Spec):
    kind: Literal["neuron"] = "neuron"
    inputs: tuple[Number, ...] = Field(default=(1.0, 0.5, -1.0), min_length=1, max_length=8)
    weights: tuple[Number, ...] = Field(default=(0.8, -0.4, 0.3), min_length=1, max_length=8)
    bias: Number = 0.2
    activation: Activation = Activation.SIGMOID
    bipolar: bool = False

    @model_validator(mode="after")
    def _has_a_weight_for_each_input(self) -> Self:
        if len(self.weights) != len(self.inputs):
            raise Refusal(
                "Give one weight for each input: there are %(inputs)s inputs "
                "and %(weights)s weights.",
                inputs=len(self.inputs),
                weights=len(self.weights),
            )
        return self

    def run(self, datasets: Datasets, watch: Watcher) -> Result:
        firing = fire(self.inputs, self.weights, self.bias, self.activation, self.bipolar)
        slope = float(derivative(self.activation, firing.net, self.bipolar))
        nets = np.linspace(-1, 1, 201) * max(5.0, 1.25 * abs(firing.net))
        outputs = activate(self.activation, nets, self.bipolar)
        return Result(
            Status.CONVERGED,
            {"steps": 1, "net": firing.net, "output": firing.output, "derivative": slope},
            scene={
                "inputs": list(self.inputs),
                "weights": list(self.weights),
                "bias": self.bias,
                "function": self.activation.value,
                "products": rounded(firing.products, 9),
                "activation": {"net": rounded(nets), "output": rounded(outputs)},
            },
        )

    def cost(self, datasets: Datasets) -> float:
        return 0.001
