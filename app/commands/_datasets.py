"""Where commands find their data sets."""

from contextlib import closing

from app.domain.datasets.local import local_datasets
from app.domain.experiments.spec import Datasets
from app.engine.dataset import Dataset


def command_line_datasets() -> Datasets:
    return local_datasets(_stored)


def _stored(name: str) -> Dataset:
    # Imported here so that a run on a bundled set or a file does not wait for SQLAlchemy.
    from app.domain.datasets.stored import site_datasets
    from app.operations.site import open_site
    from app.settings import Settings

    with closing(open_site(Settings())) as database:
        return site_datasets(database)(name)
