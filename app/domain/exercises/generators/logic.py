"""Problems on McCulloch-Pitts units, the gates that they compute and their networks."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from itertools import product

import numpy as np
from pydantic import Field

from app.domain.exercises.variant import Answer, Generator, Solved, Variant
from app.engine.threshold import INPUTS, TRUTH, Gate, Unit, truth_table

ONE_UNIT_GATES = (Gate.AND, Gate.OR, Gate.NAND, Gate.NOR, Gate.AND_NOT)

# The gate that a misconception takes each gate for.
MISREAD = {
    Gate.AND: {"and-or-swapped": Gate.OR},
    Gate.OR: {"and-or-swapped": Gate.AND, "or-is-exclusive": Gate.XOR},
    Gate.NAND: {"and-or-swapped": Gate.NOR},
    Gate.NOR: {"and-or-swapped": Gate.NAND},
}

Patterns = Sequence[Sequence[float]]


def _nets(unit: Unit, patterns: Patterns = INPUTS) -> list[float]:
    return [unit.respond(x).net for x in patterns]


def _outputs(unit: Unit, patterns: Patterns = INPUTS) -> list[float]:
    return [unit.respond(x).output for x in patterns]


def _strict(unit: Unit) -> Unit:
    """The unit that fires only above the threshold, given that net inputs are whole numbers."""
    return replace(unit, threshold=unit.threshold + 1)


def _unsigned(unit: Unit) -> Unit:
    return replace(unit, weights=tuple(map(abs, unit.weights)))


def _outputs_step(unit: Unit, patterns: Patterns = INPUTS) -> Solved:
    return Solved(
        answer=_outputs(unit, patterns),
        wrong={"threshold-must-be-exceeded": _outputs(_strict(unit), patterns)},
    )


def _nets_step(unit: Unit, patterns: Patterns = INPUTS) -> Solved:
    wrong: dict[str, Answer] = {}
    if min(unit.weights) < 0:
        wrong["weight-sign-ignored"] = _nets(_unsigned(unit), patterns)
    return Solved(answer=_nets(unit, patterns), wrong=wrong)


def _option(gate: Gate) -> str:
    return gate.replace("_", "-")


def _whole_weights(limit: int) -> list[int]:
    return [weight for weight in range(-limit, limit + 1) if weight]


@cache
def _units_for(gate: Gate, limit: int) -> list[Unit]:
    """The units that compute a gate with one row exactly on the threshold."""
    pairs = product(_whole_weights(limit), repeat=2)
    units = (Unit(pair, net) for pair in pairs for net in sorted(set(_nets(Unit(pair)))))
    return [unit for unit in units if tuple(_outputs(unit)) == TRUTH[gate]]


class ThresholdUnit(Generator):
    """A unit with four inputs, one of them inhibitory, on three patterns."""

    max_weight: int = Field(default=4, ge=2, le=9)

    def draw(self, rng: np.random.Generator) -> Variant:
        candidates = [x for x in product((0.0, 1.0), repeat=4) if sum(x) in (2, 3)]
        while True:
            sizes = rng.integers(1, self.max_weight, 4, endpoint=True)
            weights = tuple((sizes * rng.permutation([1, 1, 1, -1])).tolist())
            patterns = rng.choice(candidates, 3, replace=False).tolist()
            nets = _nets(Unit(weights), patterns)
            unit = Unit(weights, float(rng.choice(nets)))
            if unit.threshold > 0 and len(set(nets)) == len(nets):
                break
        outputs = _outputs_step(unit, patterns)
        values: dict[str, float | list[float] | str] = {
            **{"w": list(weights), "theta": unit.threshold, "y": outputs.answer},
            **{"top": max(nets), "silent": max(nets) + 1},
        }
        for name, x, net in zip("abc", patterns, nets, strict=True):
            terms = "".join(f"{w:+d}" for w, active in zip(weights, x, strict=True) if active)
            values |= {name: x, f"sum_{name}": terms.removeprefix("+"), f"v_{name}": net}
        return Variant(
            values=values,
            steps={
                "nets": _nets_step(unit, patterns),
                "outputs": outputs,
                "silence": Solved(
                    answer=[max(nets) + 1], wrong={"threshold-must-be-exceeded": [max(nets)]}
                ),
            },
        )


class _GateProblem(Generator):
    max_weight: int = Field(default=5, ge=2, le=9)

    def pick(self, rng: np.random.Generator) -> tuple[Gate, Unit]:
        gate = ONE_UNIT_GATES[rng.integers(len(ONE_UNIT_GATES))]
        units = _units_for(gate, self.max_weight)
        return gate, units[rng.integers(len(units))]


def _gate_values(gate: Gate, unit: Unit) -> dict[str, float | list[float] | str]:
    return {
        **{"gate": _option(gate), "meaning": f"{_option(gate)}-meaning"},
        **{"w1": unit.weights[0], "w2": unit.weights[1], "theta": unit.threshold},
        **{"v": _nets(unit), "y": _outputs(unit)},
    }


class NameGate(_GateProblem):
    """From a unit to its truth table and the name of its gate."""

    def draw(self, rng: np.random.Generator) -> Variant:
        gate, unit = self.pick(rng)
        misread = MISREAD.get(gate, {}).items()
        return Variant(
            values=_gate_values(gate, unit),
            steps={
                "nets": _nets_step(unit),
                "outputs": _outputs_step(unit),
                "gate": Solved(
                    answer=_option(gate), wrong={name: _option(other) for name, other in misread}
                ),
            },
        )


class DesignGate(_GateProblem):
    """From a gate and two weights to every whole threshold that works."""

    def draw(self, rng: np.random.Generator) -> Variant:
        gate, unit = self.pick(rng)
        rows = list(zip(_nets(unit), TRUTH[gate], strict=True))
        off = max(net for net, desired in rows if not desired)
        on = min(net for net, desired in rows if desired)
        misread = MISREAD.get(gate, {}).items()
        return Variant(
            values=_gate_values(gate, unit) | {"off": off, "on": on, "lowest": off + 1},
            steps={
                "desired": Solved(
                    answer=list(TRUTH[gate]),
                    wrong={name: list(TRUTH[other]) for name, other in misread},
                ),
                "nets": _nets_step(unit),
                "thresholds": Solved(
                    answer=[off + 1, on], wrong={"threshold-must-be-exceeded": [off, on - 1]}
                ),
            },
        )


def _column(output: Unit, hidden: Sequence[Unit]) -> list[float]:
    return [row.output.output for row in truth_table(output, hidden)]


class ThresholdNetwork(Generator):
    """Two hidden units and an output, all with threshold 2. Only some of them compute XOR."""

    max_weight: int = Field(default=4, ge=3, le=9)
    xor_share: float = Field(default=0.3, ge=0, le=1)

    def wire(self, rng: np.random.Generator) -> tuple[Unit, list[Unit]]:
        def strong() -> int:
            return int(rng.integers(2, self.max_weight, endpoint=True))

        if rng.random() < self.xor_share:
            # Each hidden unit detects one input alone: the other pulls it below the threshold.
            first, second = strong(), strong()
            hidden = [
                Unit((first, int(rng.integers(-self.max_weight, 2 - first)))),
                Unit((int(rng.integers(-self.max_weight, 2 - second)), second)),
            ]
            return Unit((strong(), strong())), hidden[:: rng.choice([-1, 1])]
        while True:
            weights = rng.choice(_whole_weights(self.max_weight), (3, 2)).tolist()
            output, *hidden = (Unit(tuple(pair)) for pair in weights)
            if all(any(_outputs(unit)) for unit in hidden) and any(_column(output, hidden)):
                return output, hidden

    def draw(self, rng: np.random.Generator) -> Variant:
        output, hidden = self.wire(rng)
        rows = truth_table(output, hidden)
        row = rows[rng.integers(1, len(rows))]
        x = row.inputs
        nets = [response.net for response in row.hidden]
        h: list[float] = [response.output for response in row.hidden]
        column = _column(output, hidden)
        values: dict[str, float | list[float] | str] = {
            **{"x": list(x), "x1": x[0], "x2": x[1], "v1": nets[0], "v2": nets[1]},
            **{"h1": h[0], "h2": h[1], "v": row.output.net, "column": column},
            "verdict": "is-xor" if tuple(column) == TRUTH[Gate.XOR] else "is-not-xor",
            "nets": [each.output.net for each in rows],
            **{"column1": _outputs(hidden[0]), "column2": _outputs(hidden[1])},
        }
        for name, unit in zip("abc", [*hidden, output], strict=True):
            values |= {f"{name}1": unit.weights[0], f"{name}2": unit.weights[1]}
        # Left out where they cannot show, so that every row and every kind of network gets asked.
        unsigned = [_unsigned(unit).respond(x).net for unit in hidden]
        strict = [float(_strict(unit).respond(x).output) for unit in hidden]
        return Variant(
            values=values,
            picture={
                "layers": [["x₁", "x₂"], ["h₁", "h₂"], ["y"]],
                "weights": [[list(unit.weights) for unit in layer] for layer in (hidden, [output])],
            },
            steps={
                "hidden-nets": Solved(
                    answer=nets, wrong={"weight-sign-ignored": unsigned} if unsigned != nets else {}
                ),
                "hidden-outputs": Solved(
                    answer=h, wrong={"threshold-must-be-exceeded": strict} if strict != h else {}
                ),
                "output-net": Solved(
                    answer=[row.output.net],
                    wrong={
                        "net-passed-on": [output.respond(nets).net],
                        "hidden-layer-skipped": [output.respond(x).net],
                    },
                ),
                "table": Solved(answer=column, wrong={"hidden-layer-skipped": _outputs(output)}),
            },
        )


GENERATORS: dict[str, type[Generator]] = {
    "threshold_unit": ThresholdUnit,
    "name_gate": NameGate,
    "design_gate": DesignGate,
    "threshold_network": ThresholdNetwork,
}
