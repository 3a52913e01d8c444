"""One neuron with live weights."""

from app.engine.activations import Activation
from app.interface.labs.lab import Choice, Group, Lab, Number, Resizer, Switch
from app.interface.languages import N_

INDICES = list(enumerate("₁₂₃₄₅₆₇₈"))

LAB = Lab(
    key="neuron",
    kind="neuron",
    order=2,
    title=N_("One neuron"),
    summary=N_("Move the inputs, the weights and the bias, and watch the output follow."),
    groups=[
        Group(
            N_("Weights and bias"),
            [
                *(Number(f"weights.{i}", f"w{index}", slider=(-3, 3, 0.1)) for i, index in INDICES),
                Number("bias", "b", slider=(-3, 3, 0.1)),
            ],
            help=N_(
                "A positive weight excites and a negative one inhibits. The bias b is always added."
            ),
        ),
        Group(
            N_("Inputs"),
            [Number(f"inputs.{i}", f"x{index}", slider=(-2, 2, 0.1)) for i, index in INDICES],
            help=N_("The signals that reach the neuron."),
            resizer=Resizer(
                "inputs", grow=N_("Add an input"), shrink=N_("Remove an input"), along="weights"
            ),
        ),
        Group(
            N_("Activation"),
            [
                Choice(
                    "activation",
                    N_("Function"),
                    N_("Turns the net input into the output."),
                    options={
                        Activation.STEP: N_("Step function"),
                        Activation.RAMP: N_("Ramp"),
                        Activation.SIGMOID: N_("Sigmoid"),
                        Activation.TANH: N_("Hyperbolic tangent"),
                        Activation.IDENTITY: N_("Identity"),
                    },
                ),
                Switch(
                    "bipolar",
                    N_("Bipolar"),
                    N_("The output goes from −1 to 1, instead of from 0 to 1."),
                    when={"activation": [Activation.STEP, Activation.RAMP, Activation.SIGMOID]},
                ),
            ],
        ),
    ],
)
