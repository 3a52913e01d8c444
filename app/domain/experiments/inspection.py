"""A close look inside a trained network: single passes, encoded rows and confused classes."""

from typing import Any

import numpy as np

from app.domain.experiments import plane
from app.domain.experiments.networks import Task
from app.domain.experiments.packing import rounded
from app.engine import backprop
from app.engine.lanes import Floats
from app.engine.training import BLOWN_UP

MOST_FOLLOWED_WEIGHTS = 250
WALKED_UPDATES = 8
MOST_CONFUSED_CLASSES = 12
ENCODED_ROWS, MOST_ENCODED_INPUTS = 8, 300


def forward_pass(task: Task, weights: Floats, point: tuple[float, ...]) -> dict[str, Any] | None:
    """Every unit's net input and output at a point of the drawn plane, or of the drawn line."""
    network = task.network
    if task.extent is None or network.weight_count > MOST_FOLLOWED_WEIGHTS:
        return None
    x = task.data.encoder.inputs(np.array([point[: len(task.extent)]]))[0]
    if np.abs(x).max() > BLOWN_UP:
        return None
    seen = backprop.present(network, weights, x, np.zeros(network.sizes[-1]), rate=0)
    if not _sound(*seen.nets):
        return None
    return {"nets": _layers(seen.nets, 4), "outputs": _layers([x, *seen.outputs], 4)}


def walk(task: Task, weights: Floats, rate: float, momentum: float) -> list[dict[str, Any]]:
    """The updates that the first training rows make in turn. The first inherits no momentum."""
    network, train = task.network, task.data.train
    if network.weight_count > MOST_FOLLOWED_WEIGHTS:
        return []
    updates, last_change = [], np.zeros_like(weights)
    for turn in range(WALKED_UPDATES):
        row = turn % len(train.x)
        x, d = train.x[row], train.d[row]
        seen = backprop.present(network, weights, x, d, rate, momentum, last_change)
        if not _sound(*seen.nets, *seen.deltas, seen.weights):
            break
        updates.append(
            {
                "row": row,
                "d": rounded(d),
                "nets": _layers(seen.nets, 4),
                "outputs": _layers([x, *seen.outputs], 4),
                "deltas": _layers(seen.deltas, 6),
                "weights": rounded(weights),
                "last_change": rounded(last_change, 6),
                "change": rounded(seen.change, 6),
                "after": rounded(seen.weights),
            }
        )
        weights, last_change = seen.weights, seen.change
    return updates


def confusion(task: Task, weights: Floats) -> dict[str, list[list[int]]] | None:
    """For each side of the split, counts by true class and then by the class answered."""
    encoder = task.data.encoder
    classes = len(encoder.classes)
    if not 0 < classes <= MOST_CONFUSED_CLASSES:
        return None
    tables = {}
    for side, patterns in task.sides.items():
        answered = encoder.decode(task.network.outputs(weights, patterns.x))
        cells = (patterns.source.y * classes + answered).astype(np.intp)
        tables[side] = np.bincount(cells, minlength=classes**2).reshape(classes, -1).tolist()
    return tables


def encoded_rows(task: Task) -> list[dict[str, Any]]:
    """Some training rows as the table holds them and as the network gets them, target last.

    A wide table gives only its first attributes. A missing value is None.
    """
    encoder, train = task.data.encoder, task.data.train
    ends = np.cumsum([len(coding.input_names) for coding in encoder.codings])
    shown = int((ends <= MOST_ENCODED_INPUTS).sum())
    rows = []
    for row in plane.sample(len(train.x), ENCODED_ROWS):
        values = [*train.source.x[row, :shown].tolist(), float(train.source.y[row])]
        inputs = np.split(train.x[row], ends)[:shown]
        rows.append(
            {
                "values": [None if np.isnan(value) else value for value in values],
                "coded": _layers([*inputs, train.d[row]], 3),
            }
        )
    return rows


def _layers(layers: list[Any], decimals: int) -> list[list[float]]:
    return [rounded(layer, decimals) for layer in layers]


def _sound(*arrays: Floats) -> bool:
    return all((np.abs(array) < BLOWN_UP).all() for array in arrays)
