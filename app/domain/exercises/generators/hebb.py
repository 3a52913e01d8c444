"""Problems on Hebb's rule: one presentation, a gate in one pass, and Pavlov's dog."""

from itertools import count
from typing import Annotated

import numpy as np
from numpy.typing import ArrayLike
from pydantic import Field

from app.domain.exercises.keys import key_of, nonzero, numbered, variant_of
from app.domain.exercises.variant import Generator, Variant
from app.domain.experiments.hebb import STIMULI
from app.engine.hebb import Array, condition, present, teach
from app.engine.neuron import weighted_sum, with_bias_input
from app.engine.threshold import INPUTS, TRUTH, Gate

Rates = Annotated[tuple[Annotated[float, Field(ge=0.05, le=9)], ...], Field(min_length=1)]

LEARNABLE = [gate for gate in Gate if gate not in (Gate.XOR, Gate.XNOR)]


class HebbStep(Generator):
    """The changes that one pattern makes, the new weights, and how its net input has moved."""

    rates: Rates = (0.1, 0.2, 0.3, 0.4, 0.5)

    def draw(self, rng: np.random.Generator) -> Variant:
        w, rate = nonzero(rng, 9, 3) / 10, float(rng.choice(self.rates))
        x, y = rng.permutation([*nonzero(rng, 3, 2), 0]), float(rng.choice([-2, -1, 2]))
        step = present(w, x, y, rate)
        after = weighted_sum(x, step.weights)
        values = numbered("x", x) | numbered("new", step.weights)
        values |= {"w": w, "x": x, "y": y, "rate": rate, "push": rate * y, "change": step.change}
        values |= {"new": step.weights, "v": step.net, "after": after}
        wrong_changes = {
            "hebb-rate-dropped": present(w, x, y, 1).change,
            "hebb-output-dropped": present(w, x, 1, rate).change,
            "hebb-input-dropped": present(w, np.ones(3), y, rate).change,
        }
        wrong_weights = {"hebb-change-as-weight": step.change, "hebb-subtracted": w - step.change}
        wrong_nets: dict[str, ArrayLike] = {
            "hebb-stale-weights": step.net,
            "hebb-change-as-weight": weighted_sum(x, step.change),
        }
        steps = {
            "change": key_of(step.change, wrong_changes),
            "weights": key_of(step.weights, wrong_weights),
            "net": key_of(after, wrong_nets),
        }
        return variant_of(values, steps)


class HebbGate(Generator):
    """One pass over a bipolar truth table, asked in halves, and the answer to one of its rows."""

    rates: Rates = (0.2, 0.3, 0.4, 0.5, 1.5, 2, 3)

    def draw(self, rng: np.random.Generator) -> Variant:
        rate, order = float(rng.choice(self.rates)), rng.permutation(4)
        gate = LEARNABLE[rng.integers(len(LEARNABLE))]
        x, d = 2.0 * np.array(INPUTS)[order] - 1, 2.0 * np.array(TRUTH[gate])[order] - 1
        shown = teach(x, d, rate)
        w, row = shown[-1].weights, int(rng.integers(4))
        net = weighted_sum(with_bias_input(x[row]), w)
        values = numbered("x", x) | numbered("d", d) | numbered("w", w) | numbered("p", x[row])
        values |= numbered("change", [step.change for step in shown])
        values |= {"rate": rate, "half": shown[1].weights, "end": w, "probe": x[row]}
        values |= {"v": net, "wanted": d[row]}

        def slips(start: Array, rows: slice) -> dict[str, Array]:
            added = teach(x[rows], d[rows], rate)[-1].weights
            ends = {"hebb-rate-dropped": start + added / rate, "hebb-subtracted": start - added}
            if np.ptp(d[rows]):  # or dropping y would be right, or the same as subtracting
                ends["hebb-output-dropped"] = start + teach(x[rows], [1, 1], rate)[-1].weights
            return ends

        forgetful = {"hebb-change-as-weight": shown[-1].change}
        steps = {
            "first-half": key_of(shown[1].weights, slips(np.zeros(3), slice(2))),
            "second-half": key_of(w, slips(shown[1].weights, slice(2, 4)) | forgetful),
            "recall": key_of(net, {"bias-left-out": net - w[2], "bias-subtracted": net - 2 * w[2]}),
        }
        return variant_of(values, steps)


class Conditioning(Generator):
    """Mixed trials, the pairings still needed, and the bell alone once it is enough."""

    rates: Rates = (0.1, 0.2, 0.25, 0.3, 0.4, 0.5)

    def draw(self, rng: np.random.Generator) -> Variant:
        rate, needed = float(rng.choice(self.rates)), int(rng.integers(2, 8))
        trials = rng.permutation(["food", "bell", "both", rng.choice(["food", "bell", "both"])])
        x = np.array([STIMULI[trial] for trial in trials], dtype=np.float64)
        paired, bell = int(x.prod(axis=1).sum()), int(rng.integers(0, 4)) / 10
        # Half of the time the bell lands exactly on the threshold.
        threshold = round(bell + rate * (paired + needed - rng.integers(2) / 2), 9)
        start = np.array([np.ceil(threshold), bell])
        w = condition(start, threshold, x, rate)[-1].weights
        ready = condition(w, threshold, [STIMULI["both"]] * needed, rate)[-1].weights
        rings = int(rng.integers(2, 6))
        end = condition(ready, threshold, [STIMULI["bell"]] * rings, rate)[-1].weights
        values = numbered("trial", map(str, trials)) | numbered("start", start) | numbered("w", w)
        values |= numbered("ready", ready) | numbered("end", end)
        values |= {"rate": rate, "theta": threshold, "needed": needed, "rings": rings}
        values |= {"fed": x[:, 0].sum(), "paired": paired, "missing": threshold - w[1]}
        wrong_weights = {
            "hebb-output-dropped": start + rate * x.sum(axis=0),
            "hebb-input-dropped": start + rate * x[:, 0].sum(),
        }
        passing = next(n for n in count() if round(w[1] + n * rate, 9) > threshold)
        strict = {"threshold-must-be-exceeded": passing} if passing != needed else {}
        fading = {
            "hebb-extinction": ready - [0, rings * rate],
            "hebb-needs-food": ready,
            "hebb-input-dropped": ready + rings * rate,
        }
        steps = {
            "mixed": key_of(w, wrong_weights),
            "pairings": key_of(needed, strict),
            "alone": key_of(end, fading),
        }
        return variant_of(values, steps)


GENERATORS: dict[str, type[Generator]] = {
    "hebb_step": HebbStep,
    "hebb_gate": HebbGate,
    "conditioning": Conditioning,
}
