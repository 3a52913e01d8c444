"""The data sets that come with the program."""

from functools import cache
from importlib.resources import files

from app.domain.datasets.generated import GENERATED
from app.domain.datasets.reading import read_dataset
from app.engine.dataset import Dataset
from app.refusal import Refusal

# Each is an ARFF file in `files/`, which opens with its credit.
PUBLIC = ("iris", "weather", "weather-nominal", "contact-lenses", "votes", "german-credit")
BUNDLED = (*PUBLIC, *GENERATED)


@cache
def bundled_dataset(name: str) -> Dataset:
    """One copy serves every caller, so its arrays are read-only."""
    if name not in BUNDLED:
        raise Refusal("There is no data set called “%(name)s”.", name=name)
    data = GENERATED[name]() if name in GENERATED else _public(name)
    data.x.flags.writeable = data.y.flags.writeable = False
    return data


def _public(name: str) -> Dataset:
    file = files("app.domain.datasets") / "files" / f"{name}.arff"
    return read_dataset(file.read_bytes()).dataset
