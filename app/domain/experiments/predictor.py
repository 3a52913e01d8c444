"""An adaptive linear predictor that follows a noisy sine."""

from typing import Literal

import numpy as np
from pydantic import Field

from app.domain.experiments.packing import rounded
from app.domain.experiments.spec import Datasets, Result, Spec
from app.engine.delta import predict_signal
from app.engine.training import Status, Streams, Watcher

MOST_FRAMES = 100
RECENT = 40  # samples in the running mean of the squared error


class PredictorSpec(Spec):
    kind: Literal["predictor"] = "predictor"
    samples: int = Field(default=1000, ge=10, le=5000)  # to predict
    period: float = Field(default=40.0, ge=2, le=1000)  # in samples
    later_period: float | None = Field(default=None, ge=2, le=1000)  # from halfway through
    noise: float = Field(default=0.1, ge=0, le=2)  # its standard deviation
    taps: int = Field(default=5, ge=1, le=50)
    learning_rate: float = Field(default=0.01, gt=0, le=100)

    def run(self, datasets: Datasets, watch: Watcher) -> Result:
        times = np.arange(self.taps + self.samples)
        early = times.clip(max=self.taps + self.samples // 2)
        turns = early / self.period + (times - early) / (self.later_period or self.period)
        clean = np.sin(2 * np.pi * turns)
        signal = clean + Streams.from_seed(self.seed).noise.normal(0, self.noise, len(clean))
        status, steps = predict_signal(signal, self.taps, self.learning_rate, watch)
        errors = np.array([step.error for step in steps])
        seen = slice(self.taps, self.taps + len(steps))
        spacing = -(-max(1, len(steps)) // MOST_FRAMES)
        return Result(
            status,
            {
                "steps": len(steps) + (status == Status.DIVERGED),
                "train_mse": float(np.mean(errors**2)) if steps else None,
                "final_mse": float(np.mean(errors[len(steps) * 4 // 5 :] ** 2)) if steps else None,
            },
            curves={
                "step": list(range(1, len(steps) + 1)),
                "clean": rounded(clean[seen]),
                "signal": rounded(signal[seen]),
                "prediction": rounded([step.output for step in steps]),
                "error": rounded(errors),
            },
            frames=[
                {
                    "step": t + 1,
                    "x": rounded(signal[t : t + self.taps][::-1]),
                    "desired": rounded(signal[t + self.taps]),
                    "output": rounded(steps[t].output),
                    "error": rounded(steps[t].error),
                    "recent_mse": rounded(np.mean(errors[max(0, t + 1 - RECENT) : t + 1] ** 2), 9),
                    "change": rounded(steps[t].change, 6),
                    "weights": rounded(steps[t].weights, 6),
                }
                for t in range(len(steps))
                if t % spacing == 0 or t == len(steps) - 1
            ],
            scene={"noise_mse": self.noise**2, "recent": RECENT},
            model={"kind": "predictor", "weights": steps[-1].weights.tolist()} if steps else None,
        )

    def cost(self, datasets: Datasets) -> float:
        return 0.004 + 2e-5 * self.samples
