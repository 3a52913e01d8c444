"""The Statlog Australian credit set, which is not bundled: knowing it, and fetching it.

Credit: J. R. Quinlan, the StatLog project, UCI Machine Learning Repository.
"""

import http.client
import urllib.error
import urllib.request

import numpy as np

from app.engine.dataset import Attribute, Dataset
from app.engine.preparation import Matrix
from app.refusal import Refusal

NAME = "australian"
URL = "https://archive.ics.uci.edu/ml/machine-learning-databases/statlog/australian/australian.dat"
MAX_BYTES = 2**20
TIMEOUT_SECONDS = 30

ROWS, ATTRIBUTES, APPROVED = 690, 14, 307
# The file writes categories as numbers. By attribute number, from 1; no row has a 6 in the sixth.
CODES = {
    1: (0, 1),
    4: (1, 2, 3),
    5: tuple(range(1, 15)),
    6: (1, 2, 3, 4, 5, 7, 8, 9),
    8: (0, 1),
    9: (0, 1),
    11: (0, 1),
    12: (1, 2, 3),
}
WITH_DECIMALS = (2, 3, 7)  # some copies in circulation have lost their decimal points


def is_australian(data: Dataset) -> bool:
    if data.x.shape != (ROWS, ATTRIBUTES) or data.target is None:
        return False
    columns = _as_written(data)
    return (
        sorted(_numbers(data.target, data.y)) == [0] * (ROWS - APPROVED) + [1] * APPROVED
        and not np.isnan(columns).any()
        and all(np.isin(columns[a - 1], codes).all() for a, codes in CODES.items())
        and all((columns[a - 1] % 1).any() for a in WITH_DECIMALS)
    )


def with_declared_categories(data: Dataset) -> Dataset:
    """For data that pass `is_australian`. One-hot encoding then gives 42 inputs."""
    columns = _as_written(data)
    attributes = [Attribute(attribute.name) for attribute in data.attributes]
    for a, codes in CODES.items():
        attributes[a - 1] = Attribute(attributes[a - 1].name, tuple(map(str, codes)))
        columns[a - 1] = np.searchsorted(codes, columns[a - 1])
    return Dataset(tuple(attributes), columns.T.copy(), data.target, data.y)


def download() -> bytes:
    try:
        with urllib.request.urlopen(URL, timeout=TIMEOUT_SECONDS) as response:
            content: bytes = response.read(MAX_BYTES)
    except (OSError, http.client.HTTPException) as error:
        if isinstance(error, urllib.error.HTTPError):
            error.close()
        raise Refusal(
            "The download failed (%(reason)s). Get %(url)s another way and add it as a file.",
            reason=error,
            url=URL,
        ) from error
    return content


def _as_written(data: Dataset) -> Matrix:
    return np.array(list(map(_numbers, data.attributes, data.x.T)))


def _numbers(attribute: Attribute, values: Matrix) -> Matrix:
    if attribute.categories is None:
        return values
    codes = [float(c) if c.isdecimal() else np.nan for c in attribute.categories]
    return np.array([*codes, np.nan])[np.nan_to_num(values, nan=-1).astype(np.intp)]
