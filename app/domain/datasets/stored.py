"""Data sets added to the site, and the site's way of finding a data set by name."""

import re
from functools import cache
from typing import Any

import numpy as np
from sqlalchemy import ColumnElement, func, or_, select
from sqlalchemy.orm import Session, undefer_group

from app.accounts.models import Person
from app.db import Database, utc_now
from app.domain.datasets import australian
from app.domain.datasets.bundled import BUNDLED, bundled_dataset
from app.domain.datasets.models import StoredDataset
from app.domain.experiments.spec import Datasets
from app.engine.dataset import Dataset
from app.engine.preparation import attribute_from_json, attribute_to_json
from app.refusal import NotFound, Refusal

MOST_SETS, MOST_CELLS = 20, 1_000_000  # of one person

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
    """A person's own set comes before one that the site was later given under the same name."""
    query = select(StoredDataset).where(StoredDataset.name == name, _visible(person_id))
    query = query.order_by(StoredDataset.owner_id.is_(None)).options(undefer_group("content"))
    stored = session.scalar(query.limit(1)) if _NAME.fullmatch(name) else None
    if stored is None and name == australian.NAME:
        raise Refusal(
            "The Australian credit data have not been added. An administrator can add them with: "
            "dendrita data add australian"
        )
    if stored is None:
        raise Refusal("There is no data set called “%(name)s”.", name=name)
    return dataset_in(stored)


def stored_names(session: Session, *, person_id: int | None = None) -> list[str]:
    query = select(StoredDataset.name).where(_visible(person_id)).order_by(StoredDataset.name)
    return list(session.scalars(query.distinct()))


def visible_sets(session: Session, person_id: int) -> list[StoredDataset]:
    query = select(StoredDataset).where(_visible(person_id)).order_by(StoredDataset.name)
    return list(session.scalars(query))


def visible_set(session: Session, person_id: int, set_id: int) -> StoredDataset:
    query = select(StoredDataset).where(StoredDataset.id == set_id, _visible(person_id))
    if stored := session.scalar(query):
        return stored
    raise NotFound


def may_delete(person: Person, stored: StoredDataset) -> bool:
    return person.role == "admin" if stored.owner_id is None else stored.owner_id == person.id


def delete_set(session: Session, person: Person, set_id: int) -> None:
    stored = visible_set(session, person.id, set_id)
    if not may_delete(person, stored):
        raise Refusal("Only an administrator can delete a data set that everyone uses.")
    session.delete(stored)


def store_dataset(
    session: Session,
    name: str,
    data: Dataset,
    *,
    owner_id: int | None = None,
    replace: bool = False,
) -> StoredDataset:
    """Storing the same data again changes nothing. A person cannot take a name of the site's."""
    check_name(name)
    if name == australian.NAME and (owner_id is not None or not australian.is_australian(data)):
        raise Refusal(
            "That name is kept for the site's copy of the Australian credit data: 690 rows, 307 "
            "of them approved, with their decimal points intact."
        )
    content = _content(data)
    named = select(StoredDataset).where(StoredDataset.name == name, _visible(owner_id))
    stored = session.scalar(named.order_by(StoredDataset.owner_id.is_(None)).limit(1))
    if stored is None:
        stored = StoredDataset(name=name, owner_id=owner_id, created_at=utc_now())
        if owner_id is not None:
            _check_quota(session, owner_id, data.x.size + data.y.size)
    elif stored.owner_id != owner_id or not (replace or (stored.heading, stored.cells) == content):
        raise Refusal("There is already a data set called “%(name)s”.", name=name)
    stored.heading, stored.cells = content
    stored.rows, stored.attributes = data.x.shape
    session.add(stored)
    session.flush()
    return stored


def check_name(name: str) -> None:
    if not _NAME.fullmatch(name):
        raise Refusal("A data set's name takes up to 64 letters, digits, hyphens and underscores.")
    if name in BUNDLED:
        raise Refusal("There is already a data set called “%(name)s”.", name=name)


def _visible(person_id: int | None) -> ColumnElement[bool]:
    return or_(StoredDataset.owner_id.is_(None), StoredDataset.owner_id == person_id)


def _check_quota(session: Session, owner_id: int, cells: int) -> None:
    sizes = func.coalesce(func.sum(StoredDataset.rows * (StoredDataset.attributes + 1)), 0)
    query = select(func.count(), sizes).where(StoredDataset.owner_id == owner_id)
    sets, used = session.execute(query).one()
    if sets >= MOST_SETS or used + cells > MOST_CELLS:
        raise Refusal(
            "You can have %(sets)s data sets, with %(cells)s cells in all. Delete one first.",
            sets=MOST_SETS,
            cells=MOST_CELLS,
        )


def _content(data: Dataset) -> tuple[dict[str, Any], bytes]:
    heading = {
        "attributes": [attribute_to_json(attribute) for attribute in data.attributes],
        "target": data.target and attribute_to_json(data.target),
    }
    return heading, np.column_stack([data.x, data.y]).astype("<f8").tobytes()


def dataset_in(stored: StoredDataset) -> Dataset:
    """Call it while the set's session is open."""
    attributes = tuple(map(attribute_from_json, stored.heading["attributes"]))
    target = stored.heading["target"] and attribute_from_json(stored.heading["target"])
    values = np.frombuffer(stored.cells, "<f8").reshape(stored.rows, -1)
    return Dataset(attributes, values[:, :-1].copy(), target, values[:, -1].copy())
