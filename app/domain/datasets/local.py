"""The command line's way of finding a data set, which alone may open a file."""

from functools import cache
from pathlib import Path

from app.domain.datasets.arff import read_arff
from app.domain.datasets.bundled import BUNDLED, bundled_dataset
from app.domain.experiments.spec import Datasets
from app.engine.dataset import Dataset


def local_datasets(stored: Datasets) -> Datasets:
    """Bundled sets, then files. `stored` is asked only for a name that is neither."""

    @cache
    def find(name: str) -> Dataset:
        if name in BUNDLED:
            return bundled_dataset(name)
        path = Path(name)
        return read_arff(path.read_text(encoding="utf-8")) if path.is_file() else stored(name)

    return find
