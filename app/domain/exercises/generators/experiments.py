"""Problems on summing up repeated runs, solved as a study's report does."""

import math

import numpy as np
from pydantic import Field

from app.domain import statistics
from app.domain.exercises.variant import Generator, Solved, Variant


class RunSummary(Generator):
    """The mean and deviation of five runs, and how much the best one flatters."""

    largest_gap: int = Field(default=12, ge=4, le=29)  # from the mean, in epochs

    def draw(self, rng: np.random.Generator) -> Variant:
        while True:
            gaps = rng.integers(-self.largest_gap, self.largest_gap + 1, 4)
            gaps = np.append(gaps, -gaps.sum())
            if len(set(gaps)) == 5 and abs(gaps[-1]) <= self.largest_gap:
                break
        epochs = (rng.integers(30, 120) + gaps).astype(np.float64)
        sample = statistics.describe(epochs)
        mean, deviation, squares = sample.mean.value, sample.deviation or 0, float(gaps @ gaps)
        values = {f"x{n}": x for n, x in enumerate(epochs, 1)} | {"gaps": gaps.tolist()}
        values |= {"mean": mean, "total": epochs.sum(), "squares": squares, "s": deviation}
        slips = {
            "experiments-divides-by-n": [float(epochs.std())],
            "experiments-root-dropped": [deviation**2],
        }
        steps = {
            "mean": Solved(answer=[mean], wrong={"experiments-best-run": [sample.least]}),
            "squares": Solved(answer=[squares]),
            "deviation": Solved(answer=[deviation], wrong=slips, decimals=2),
        }
        return Variant(values=values, steps=steps)


class MeanInterval(Generator):
    """A mean's 95% interval, and the runs that a narrower one would take."""

    counts: tuple[int, ...] = Field(default=(9, 16, 25, 36, 49), min_length=1)

    def draw(self, rng: np.random.Generator) -> Variant:
        n, mean, s = int(rng.choice(self.counts)), int(rng.integers(60, 300)), rng.integers(5, 40)
        times = int(rng.integers(2, 6))
        t, error = _student(n), float(s) / math.sqrt(n)
        ends, spread = (mean + np.array([-t, t]) * width for width in (error, s))
        shown = mean + np.array([-t, t]) * round(error, 2)
        values = {"n": n, "mean": mean, "s": s, "t": t, "error": error, "reach": t * error}
        values |= {"low": ends[0], "high": ends[1], "times": times, "runs": n * times**2}
        steps = {
            "error": Solved(answer=[error], wrong={"experiments-no-root-n": [s / n]}, decimals=2),
            "interval": Solved(
                answer=ends.tolist(),
                wrong={"experiments-interval-as-spread": spread.tolist()},
                also=[shown.tolist()],
                decimals=1,
            ),
            "runs": Solved(answer=[n * times**2], wrong={"experiments-no-root-n": [n * times]}),
        }
        return Variant(values=values, steps=steps)


class ClaimedSaving(Generator):
    """A claimed saving as a range of ratios, against a measured ratio's interval."""

    def draw(self, rng: np.random.Generator) -> Variant:
        least = 5 * int(rng.integers(2, 10))
        most = least + 5 * int(rng.integers(3, 6))
        low, high = (100 - most) / 100, (100 - least) / 100
        # Inside the claim, astride one of its ends, or beyond it. No two ends ever coincide.
        middle = round((low + high) * 10) / 20
        ratio = round(float(rng.choice([middle, rng.choice([low, high]), high + 0.3])), 2)
        reach, old = int(rng.integers(2, 5)) / 100, 20 * int(rng.integers(2, 16))
        measured = statistics.Estimate(ratio, round(ratio - reach, 2), round(ratio + reach, 2))
        verdict = {True: "holds", False: "fails", None: "unclear"}[measured.within(low, high)]
        values = {"least": least, "most": most, "low": low, "high": high, "ratio": ratio}
        values |= {"old": old, "new": round(old * ratio, 6)}
        values |= {"lower": round(ratio - reach, 2), "upper": round(ratio + reach, 2)}
        savings = {"experiments-saving-as-ratio": [least / 100, most / 100]}
        steps = {
            "claim": Solved(answer=[low, high], wrong=savings),
            "ratio": Solved(answer=[ratio]),
            "verdict": Solved(answer=verdict),
        }
        return Variant(values={**values, "verdict": verdict}, steps=steps)


def _student(count: int) -> float:
    """Student's t as a table gives it: the interval's reach, in standard errors."""
    runs = np.arange(count)
    sample = statistics.describe(runs)
    reach = (sample.mean.high or 0) - sample.mean.value
    return round(reach * math.sqrt(count) / (sample.deviation or 1), 2)


GENERATORS = {
    "run_summary": RunSummary,
    "mean_interval": MeanInterval,
    "claimed_saving": ClaimedSaving,
}
