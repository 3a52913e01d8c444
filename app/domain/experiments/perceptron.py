"""A perceptron that learns letters, with one output unit for each."""

from collections.abc import Iterator
from itertools import islice, product
from typing import Any, Literal, Self

import numpy as np
from pydantic import Field, model_validator

from app.domain.experiments.drawings import Drawing, DrawnLetter
from app.domain.experiments.packing import packed, rounded
from app.domain.experiments.spec import Datasets, Result, Spec
from app.engine import letters, perceptron
from app.engine.letters import FONTS, Pixels
from app.engine.perceptron import Array
from app.engine.training import Streams, Watcher
from app.refusal import Refusal

LARGE_COPIES = 6  # of each large letter, to train on
NOISY_COPIES = 10  # of each training letter, to test on
SHOWN_CORRECTIONS = {"7x9": 80, "56x72": 12}  # a large frame takes 16 KB


class PerceptronSpec(Spec):
    kind: Literal["perceptron"] = "perceptron"
    letters: Literal["7x9", "56x72"] = "7x9"
    drawn: tuple[DrawnLetter, ...] = Field(default=(), max_length=20)
    learning_rate: float = Field(default=1.0, gt=0, le=100)
    band: float = Field(default=0.0, ge=0, le=10_000)
    start: Literal["zero", "random"] = "zero"
    max_epochs: int = Field(default=100, ge=1, le=1000)
    probe_letter: str | None = None  # a stock letter; the first of the set unless given
    probe_font: int = Field(default=1, ge=1, le=len(FONTS))
    probe_pixels: Drawing | None = None  # takes the place of the stock letter
    noise: float = Field(default=0.1, ge=0, le=1)
    show_corrections: bool = False  # adds a frame for each of the first corrections

    @property
    def stock(self) -> str:
        return letters.SMALL_LETTERS if self.letters == "7x9" else letters.LARGE_LETTERS

    @model_validator(mode="after")
    def _keeps_to_one_set(self) -> Self:
        if self.letters != "7x9" and (self.drawn or self.probe_pixels):
            raise Refusal("Drawn letters work only with the 7×9 set.")
        if self.probe_letter not in (None, *self.stock):
            raise Refusal(
                "%(field)s must be one of: %(allowed)s.",
                field="probe_letter",
                allowed=", ".join(self.stock),
            )
        return self

    def run(self, datasets: Datasets, watch: Watcher) -> Result:
        streams = Streams.from_seed(self.seed)
        names, x = self._patterns(streams.split)
        labels = list(dict.fromkeys(names))
        desired = np.where(np.equal.outer(names, labels), 1.0, -1.0)
        start = np.zeros((len(labels), x.shape[1] + 1))
        if self.start == "random":
            start += streams.weights.uniform(-1, 1, start.shape)
        small = self.letters == "7x9"
        training = perceptron.train(
            start,
            x,
            desired,
            self.learning_rate,
            self.band,
            self.max_epochs,
            watch,
            snapshots=30 if small else 10,
        )
        weights, errors = training.weights, training.errors
        frames = [_frame(epoch, w, errors) for epoch, w in training.history.items()]
        if self.show_corrections:
            count = min(sum(errors), SHOWN_CORRECTIONS[self.letters])
            frames += islice(self._corrections(start, x, desired), count)
            frames.sort(key=lambda frame: (frame["step"], "correction" not in frame))
        original = self._probe(streams.split)
        probe = letters.flip(original, self.noise, streams.noise)
        nets, outputs = perceptron.respond(weights, probe, self.band)
        copies = np.repeat(np.arange(len(x)), NOISY_COPIES)
        noisy = np.array([letters.flip(x[i], self.noise, streams.noise) for i in copies])
        return Result(
            training.status,
            {
                "steps": len(errors),
                "updates": sum(errors),
                "train_hits": perceptron.hit_rate(weights, x, desired, self.band),
                "noisy_hits": perceptron.hit_rate(weights, noisy, desired[copies], self.band),
            },
            curves={"step": list(range(1, len(errors) + 1)), "errors": list(errors)},
            frames=frames,
            scene={
                "width": letters.SMALL_WIDTH if small else letters.LARGE_WIDTH,
                "height": letters.SMALL_HEIGHT if small else letters.LARGE_HEIGHT,
                "labels": labels,
                "patterns": [
                    {"label": name, "pixels": letters.to_text(pixels)}
                    for name, pixels in zip(names, x, strict=True)
                ],
                "probe": {
                    "pixels": letters.to_text(probe),
                    "original": letters.to_text(original),
                    "nets": rounded(nets),
                    "outputs": rounded(outputs),
                },
            },
            model={
                "kind": "perceptron",
                "labels": labels,
                "band": self.band,
                "weights": rounded(weights, 9),
            },
        )

    def cost(self, datasets: Datasets) -> float:
        return 0.03 + self.max_epochs * 1e-3 * (1 + len(self.drawn) / 20)

    def _corrections(self, weights: Array, x: Pixels, desired: Array) -> Iterator[dict[str, Any]]:
        """The training again, with a frame for each pattern that changes a weight."""
        number = 0
        for epoch, pattern in product(range(1, self.max_epochs + 1), range(len(x))):
            d = desired[pattern]
            step = perceptron.present(weights, x[pattern], d, self.learning_rate, self.band)
            weights = step.weights
            if step.wrong.any():
                number += 1
                correction = {
                    "number": number,
                    "pattern": pattern,
                    "nets": rounded(step.nets),
                    "outputs": rounded(step.outputs),
                    "desired": rounded(d),
                    "changes": step.change[:, -1].tolist(),  # η·d, since the bias input is 1
                }
                yield {"step": epoch, "correction": correction} | _maps(weights)

    def _patterns(self, rng: np.random.Generator) -> tuple[list[str], Pixels]:
        if self.letters == "7x9":
            fonts = range(len(FONTS))
            pairs = [(c, letters.small_letter(c, font)) for font in fonts for c in self.stock]
            pairs += [(own.label, letters.from_text(own.pixels)) for own in self.drawn]
        else:
            pairs = [(c, letters.large_letter(c, rng)) for c in self.stock * LARGE_COPIES]
        return [name for name, _ in pairs], np.array([pixels for _, pixels in pairs])

    def _probe(self, rng: np.random.Generator) -> Pixels:
        """A large probe is drawn afresh, so the perceptron has never seen it."""
        if self.probe_pixels:
            return letters.from_text(self.probe_pixels)
        letter = self.probe_letter or self.stock[0]
        if self.letters == "7x9":
            return letters.small_letter(letter, self.probe_font - 1)
        return letters.large_letter(letter, rng)


def _frame(epoch: int, weights: Array, errors: list[int]) -> dict[str, Any]:
    return {"step": epoch, "errors": errors[epoch - 1] if epoch else None} | _maps(weights)


def _maps(weights: Array) -> dict[str, Any]:
    return {"maps": [packed(unit[:-1]) for unit in weights], "biases": rounded(weights[:, -1])}
