"""Data sets added to the site, and the site's way of finding a data set by name."""

import math
import re
from functools import cache
from typing import Any

import numpy as np
from sqlalchemy import ColumnElement, or_, select
from sqlalchemy.orm import Session

from app.db import Database, utc_now
from app.domain.datasets import australian
from app.domain.datasets.bundled import BUNDLED, bundled_dataset
from app.domain.datasets.models import StoredDataset
from app.domain.experiments.spec import Datasets
from app.engine.dataset import Dataset
from app.engine.preparation import attribute_from_json, attribute_to_json
from app.refusal import Refusal

_NAME = re.compile(r"\w[\w-]{0,63}")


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
    content = session.scalar(query) if _NAME.fullmatch(name) else None
    if content is None and name == australian.NAME:
        raise Refusal(
            "The Australian credit data have not been added. An administrator can add them with: "
            "dendrita data add australian"
        )
    if content is None:
        raise Refusal("There is no data set called “%(name)s”.", name=name)
    return _from_json(content)


def stored_names(session: Session, *, person_id: int | None = None) -> list[str]:
    query = select(StoredDataset.name).where(_visible(person_id)).order_by(StoredDataset.name)
    return list(session.scalars(query))


def store_dataset(
    session: Session,
    name: str,
    data: Dataset,
    *,
    owner_id: int | None = None,
    replace: bool = False,
) -> None:
    """Storing the same data again changes nothing. Only its owner's set can be replaced."""
    check_name(name)
    if name == australian.NAME and (owner_id is not None or not australian.is_australian(data)):
        raise Refusal(
            "That name is kept for the site's copy of the Australian credit data: 690 rows, 307 "
            "of them approved, with their decimal points intact."
        )
    content = _to_json(data)
    stored = session.scalar(select(StoredDataset).where(StoredDataset.name == name))
    if stored is None:
        session.add(
            StoredDataset(name=name, owner_id=owner_id, content=content, created_at=utc_now())
        )
    elif stored.owner_id == owner_id and (replace or stored.content == content):
        stored.content = content
    else:
        raise Refusal("There is already a data set called “%(name)s”.", name=name)


def check_name(name: str) -> None:
    if not _NAME.fullmatch(name):
        raise Refusal("A data set's name takes up to 64 letters, digits, hyphens and underscores.")
    if name in BUNDLED:
        raise Refusal("There is already a data set called “%(name)s”.", name=name)


def _visible(person_id: int | None) -> ColumnElement[bool]:
    return or_(StoredDataset.owner_id.is_(None), StoredDataset.owner_id == person_id)


def _to_json(data: Dataset) -> dict[str, Any]:
    rows = np.column_stack([data.x, data.y]).tolist()
    return {
        "attributes": [attribute_to_json(attribute) for attribute in data.attributes],
        "target": data.target and attribute_to_json(data.target),
        "rows": [[None if math.isnan(value) else value for value in row] for row in rows],
    }


def _from_json(content: dict[str, Any]) -> Dataset:
    attributes = tuple(map(attribute_from_json, content["attributes"]))
    target = content["target"] and attribute_from_json(content["target"])
    values = np.array(content["rows"], dtype=np.float64)
    return Dataset(attributes, values[:, :-1].copy(), target, values[:, -1].copy())
