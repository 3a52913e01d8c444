"""The data sets that come with the program."""

from functools import cache
from importlib.resources import files

from app.domain.datasets.arff import read_arff
from app.domain.datasets.generated import GENERATED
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
    data = GENERATED[name]() if name in GENERATED else read_arff(_source(name))
    data.x.flags.writeable = data.y.flags.writeable = False
    return data


def _source(name: str) -> str:
    return (files("app.domain.datasets") / "files" / f"{name}.arff").read_text(encoding="utf-8")
