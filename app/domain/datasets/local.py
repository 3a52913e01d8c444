"""The command line's way of finding a data set, which alone may open a file."""

import os
from functools import cache
from pathlib import Path

from app.domain.datasets.bundled import BUNDLED, bundled_dataset
from app.domain.datasets.reading import read_dataset
from app.domain.experiments.spec import Datasets
from app.engine.dataset import Dataset
from app.tables import read_file


def local_datasets(stored: Datasets) -> Datasets:
    """Bundled sets, then files. `stored` is asked only for a name that is neither."""

    @cache
    def find(name: str) -> Dataset:
        if name in BUNDLED:
            return bundled_dataset(name)
        if os.path.isfile(name):  # noqa: PTH113 (Path.is_file raises on a name that is too long)
            return read_dataset(read_file(Path(name))).dataset
        return stored(name)

    return find
