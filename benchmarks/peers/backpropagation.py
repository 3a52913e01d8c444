"""Backpropagation, pattern by pattern, against FANN (Debian's `libfann2`) and scikit-learn.

Our time is a whole run's, with its set-up, shuffling, error after every epoch and result.
"""

import ctypes
import ctypes.util
import tempfile
import warnings
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

import numpy as np

from app.domain.experiments.backprop import BackpropSpec
from app.domain.experiments.kinds import run_experiment
from app.domain.experiments.networks import Task
from app.engine.dataset import Dataset
from app.engine.training import Streams
from benchmarks.comparison import Comparison, MissingPeer, fastest, repeated, synthetic

REQUIRED = 4
INCREMENTAL, LINEAR_ERROR = 0, 0


class Fann:
    """The single-precision build, with its default and faster sigmoid, a piecewise-linear one."""

    def __init__(self, spec: BackpropSpec, task: Task) -> None:
        if not (name := ctypes.util.find_library("floatfann")):
            raise MissingPeer("Install Debian's libfann2.")
        self.c = c = ctypes.CDLL(name)
        c.fann_create_standard_array.restype = c.fann_read_train_from_file.restype = ctypes.c_void_p
        sizes, train = task.network.sizes, task.data.train
        layers = (ctypes.c_uint * len(sizes))(*sizes)
        self.network = ctypes.c_void_p(c.fann_create_standard_array(len(sizes), layers))
        c.fann_set_training_algorithm(self.network, INCREMENTAL)
        c.fann_set_train_error_function(self.network, LINEAR_ERROR)
        c.fann_set_learning_rate(self.network, ctypes.c_float(spec.learning_rate))
        c.fann_set_learning_momentum(self.network, ctypes.c_float(spec.momentum))
        self.spread = spec.initial_range
        with tempfile.TemporaryDirectory() as folder:
            path, header = Path(folder, "rows"), f"{len(train.x)} {sizes[0]} {sizes[-1]}"
            np.savetxt(path, np.hstack([train.x, train.d]), "%.6g", header=header, comments="")
            self.rows = ctypes.c_void_p(c.fann_read_train_from_file(bytes(path)))

    def train(self, epochs: int) -> None:
        limits = map(ctypes.c_float, (-self.spread, self.spread))
        self.c.fann_randomize_weights(self.network, *limits)
        for _ in range(epochs):
            self.c.fann_train_epoch(self.network, self.rows)

    def close(self) -> None:
        self.c.fann_destroy_train(self.rows)
        self.c.fann_destroy(self.network)


def comparisons(credit: Dataset) -> Iterator[Comparison]:
    yield _epoch("42-10-1, 448 rows", credit, 1000)
    yield _epoch("42-10-1, no momentum", credit, 1000, momentum=0)
    yield _epoch("42-10-10-1", credit, 500, hidden=(10, 10))
    yield _epoch("42-10-1, 4,485 rows", repeated(credit, 10), 100)
    yield _epoch("2-10-1", synthetic([], 2, 690), 1000)
    yield _epoch("4032-10-3", synthetic([], 4032, 690, 3), 100, initial_range=0.05)
    yield _study(credit)
    yield _scikit_learn(credit)


def _epoch(shape: str, data: Dataset, epochs: int, **fields: object) -> Comparison:
    spec, task = _set_up(data, max_epochs=epochs, target_mse=0, **fields)
    with closing(Fann(spec, task)) as fann:
        (theirs,) = fastest(lambda: fann.train(epochs), repeats=3)
    work = f"Backpropagation epoch, {shape}"
    return Comparison(work, _our_epoch(spec, data), "FANN", theirs / epochs, REQUIRED)


def _study(credit: Dataset) -> Comparison:
    """Runs to MSE 0.05, each with its own split. FANN does as many epochs, on rows made once."""
    spec, task = _set_up(credit)
    specs = [spec.model_copy(update={"seed": seed}) for seed in range(50)]

    def study() -> list[int]:
        return [int(run_experiment(s, lambda _: credit).summary["steps"] or 0) for s in specs]

    epochs = study()
    with closing(Fann(spec, task)) as fann:
        ours, theirs = fastest(study, lambda: [fann.train(n) for n in epochs], repeats=3)
    note = f"{np.mean(epochs):.0f} epochs a run"
    return Comparison(
        "Backpropagation, one run of a 50-run study", ours / 50, "FANN", theirs / 50, note=note
    )


def _scikit_learn(credit: Dataset) -> Comparison:
    from sklearn.neural_network import MLPClassifier

    spec, task = _set_up(credit, target_mse=0)
    peer = MLPClassifier(
        spec.hidden,
        activation="logistic",
        solver="sgd",
        batch_size=1,
        learning_rate_init=spec.learning_rate,
        momentum=spec.momentum,
        nesterovs_momentum=False,
        max_iter=3,
    )
    with warnings.catch_warnings(action="ignore"):
        (theirs,) = fastest(lambda: peer.fit(task.data.train.x, task.data.train.source.y))
    work = "Backpropagation epoch, 42-10-1, 448 rows"
    return Comparison(work, _our_epoch(spec, credit), "scikit-learn", theirs / peer.n_iter_)


def _set_up(data: Dataset, **fields: object) -> tuple[BackpropSpec, Task]:
    spec = BackpropSpec.model_validate({"snapshots": 0} | fields)
    return spec, spec.task(lambda _: data, Streams.from_seed(spec.seed))


def _our_epoch(spec: BackpropSpec, data: Dataset) -> float:
    summaries = [run_experiment(spec, lambda _: data).summary for _ in range(3)]
    return min((s["seconds"] or 0) / (s["steps"] or 1) for s in summaries)
