"""The self-organising map against MiniSom, which starts from the same radius and rate.

Our time is a whole run's, with its snapshots, U-matrices and quantization errors.
"""

from collections.abc import Iterator

from minisom import MiniSom

from app.domain.datasets.bundled import bundled_dataset
from app.domain.experiments.kinds import run_experiment
from app.domain.experiments.som import SomSpec
from app.engine.dataset import Dataset
from app.engine.preparation import Encoder
from benchmarks.comparison import Comparison, fastest, synthetic

REQUIRED = 20
PEER_ITERATIONS = 10_000  # each of MiniSom's iterations costs the same, so fewer will do


def comparisons(credit: Dataset) -> Iterator[Comparison]:
    yield _iteration("2 inputs", bundled_dataset("triangle"))
    yield _iteration("44 inputs", synthetic([], 44, 690))


def _iteration(shape: str, data: Dataset) -> Comparison:
    spec, x = SomSpec(), Encoder.fit(data).inputs(data.x)
    peer = MiniSom(*spec.grid, x.shape[1], max(spec.grid) / 3, spec.learning_rate, random_seed=1)
    ours, theirs = fastest(
        lambda: run_experiment(spec, lambda _: data),
        lambda: peer.train(x, PEER_ITERATIONS, random_order=True),
        repeats=3,
    )
    work = f"SOM iteration, 25×25, {shape}"
    return Comparison(work, ours / spec.iterations, "MiniSom", theirs / PEER_ITERATIONS, REQUIRED)
