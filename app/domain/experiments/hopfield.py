"""A Hopfield network that stores 7×9 letters and recalls one from a damaged copy."""

from typing import Any, Literal, Self

import numpy as np
from pydantic import Field, model_validator

from app.domain.experiments.drawings import Drawing, DrawnLetter
from app.domain.experiments.spec import Datasets, Result, Spec
from app.engine import hopfield, letters
from app.engine.training import Streams, Watcher
from app.refusal import Refusal

Letter = Literal["A", "B", "C", "D", "E", "J", "K"]


class HopfieldSpec(Spec):
    kind: Literal["hopfield"] = "hopfield"
    stored: tuple[Letter, ...] = Field(default=("A", "C", "J"), max_length=7)
    font: int = Field(default=2, ge=1, le=len(letters.FONTS))
    drawn: tuple[DrawnLetter, ...] = Field(default=(), max_length=20)
    probe_letter: Letter | None = None  # the first stored pattern unless given
    probe_pixels: Drawing | None = None  # takes the place of the stock letter
    noise: float = Field(default=0.2, ge=0, le=1)
    order: Literal["shuffled", "sequential"] = "shuffled"
    max_sweeps: int = Field(default=10, ge=1, le=50)

    @model_validator(mode="after")
    def _stores_something(self) -> Self:
        if not self.stored and not self.drawn:
            raise Refusal("Choose or draw at least one letter to store.")
        return self

    def run(self, datasets: Datasets, watch: Watcher) -> Result:
        streams = Streams.from_seed(self.seed)
        labels = [*self.stored, *(own.label for own in self.drawn)]
        patterns = np.array(
            [letters.small_letter(letter, self.font - 1) for letter in self.stored]
            + [letters.from_text(own.pixels) for own in self.drawn]
        )
        weights = hopfield.store(patterns)
        clean = self._clean_probe(patterns[0])
        probe = letters.flip(clean, self.noise, streams.noise)
        shuffle = streams.order if self.order == "shuffled" else None
        status, updates = hopfield.recall(weights, probe, self.max_sweeps, shuffle, watch)
        energies = [hopfield.energy(weights, probe), *(update.energy for update in updates)]
        state = updates[-1].state
        overlaps = list(zip(labels, patterns @ state / len(state), strict=True))
        matches = [label for label, overlap in overlaps if overlap == 1]
        negatives = [label for label, overlap in overlaps if overlap == -1]
        stored = [
            {
                "label": label,
                "pixels": letters.to_text(x),
                "energy": hopfield.energy(weights, x),
                "stable": hopfield.recall(weights, x, 1)[0] == "converged",
            }
            for label, x in zip(labels, patterns, strict=True)
        ]
        return Result(
            status,
            {
                "steps": len(updates),
                "flips": sum(update.flipped for update in updates),
                "energy": energies[-1],
                "wrong_pixels": int((state != clean).sum()),
                "recalled": int(bool(matches)),
                "stable_patterns": len({each["pixels"] for each in stored if each["stable"]}),
                "unstable_patterns": sum(not each["stable"] for each in stored),
            },
            curves={"step": list(range(len(energies))), "energy": energies},
            frames=[{"step": 0, "pixels": letters.to_text(probe), "energy": energies[0]}]
            + [
                _frame(n, update, weights)
                for n, update in enumerate(updates, 1)
                if update.flipped or n == len(updates)
            ],
            scene={
                "width": letters.SMALL_WIDTH,
                "height": letters.SMALL_HEIGHT,
                "patterns": stored,
                "recalled": matches[0] if matches else None,
                "negative_of": negatives[0] if negatives else None,
                "original": letters.to_text(clean),
                "shared_pixels": (patterns[:, None] == patterns).sum(axis=2).tolist(),
            },
            model={"kind": "hopfield", "weights": weights.astype(int).tolist()},
        )

    def cost(self, datasets: Datasets) -> float:
        return 0.005 + 5e-4 * (len(self.stored) + len(self.drawn))

    def _clean_probe(self, first: letters.Pixels) -> letters.Pixels:
        if self.probe_pixels:
            return letters.from_text(self.probe_pixels)
        if self.probe_letter:
            return letters.small_letter(self.probe_letter, self.font - 1)
        return first


def _frame(step: int, update: hopfield.Update, weights: hopfield.Array) -> dict[str, Any]:
    pixels = letters.to_text(update.state)
    return {
        "step": step,
        "pixels": pixels,
        "energy": update.energy,
        "unit": update.unit,
        "net": update.net,
        "flipped": update.flipped,
        "from_ink": float(weights[update.unit, update.state > 0].sum()),
        "from_paper": float(weights[update.unit, update.state < 0].sum()),
    }
