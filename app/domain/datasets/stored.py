"""Data sets added to the site, and the site's way of finding a data set by name."""

from functools import cache
from typing import Any

import numpy as np
from sqlalchemy import ColumnElement, or_, select
from sqlalchemy.orm import Session

from app.db import Database, utc_now
from app.domain.datasets.bundled import BUNDLED, bundled_dataset
from app.domain.datasets.models import StoredDataset
from app.domain.experiments.spec import Datasets
from app.engine.dataset import Attribute, Dataset
from app.refusal import Refusal


def site_datasets(database: Database, *, person_id: int | None = None) -> Datasets:
    """Bundled sets, everyone's and this person's own. A name is never opened as a path or URL."""

    @cache
    def find(name: str) -> Dataset:
        if name in BUNDLED:
            return bundled_dataset(name)
        with database.read() as session:
            return stored_dataset(session, name, person_id=person_id)

    return find


def stored_dataset(session: Session, name: str, *, person_id: int | None = None) -> Dataset:
    query = select(StoredDataset.content).where(StoredDataset.name == name, _visible(person_id))
    content = session.scalar(query)
    if content is None:
        raise Refusal("There is no data set called “%(name)s”.", name=name)
    return _from_json(content)


def store_dataset(session: Session, name: str, data: Dataset) -> None:
    session.add(StoredDataset(name=name, content=_to_json(data), created_at=utc_now()))


def _visible(person_id: int | None) -> ColumnElement[bool]:
    return or_(StoredDataset.owner_id.is_(None), StoredDataset.owner_id == person_id)


def _to_json(data: Dataset) -> dict[str, Any]:
    columns = [*data.attributes, data.target]
    values = np.column_stack([data.x, data.y])
    return {
        "columns": [c and {"name": c.name, "categories": c.categories} for c in columns],
        "rows": np.where(np.isnan(values), None, values).tolist(),  # type: ignore[call-overload]
    }


def _from_json(content: dict[str, Any]) -> Dataset:
    *attributes, target = (
        c and Attribute(c["name"], c["categories"] and tuple(c["categories"]))
        for c in content["columns"]
    )
    values = np.array(content["rows"], dtype=np.float64)
    return Dataset(tuple(attributes), values[:, :-1].copy(), target, values[:, -1].copy())
