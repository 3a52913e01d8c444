from dataclasses import replace

import pytest

from app.domain.datasets.bundled import BUNDLED, bundled_dataset
from app.domain.datasets.stored import store_dataset
from app.interface.labs.catalogue import all_labs
from app.interface.labs.datasets import DESCRIPTIONS, dataset_picker
from app.interface.labs.lab import Group


def test_every_bundled_set_is_described():
    assert set(DESCRIPTIONS) == set(BUNDLED)


@pytest.mark.parametrize("stored", [True, False])
def test_it_offers_the_sites_sets_and_ones_own_but_nobody_elses(campus, monkeypatch, stored):
    groups = [Group("Data", [dataset_picker("iris", stored=stored)])]
    monkeypatch.setitem(all_labs(), "neuron", replace(all_labs()["neuron"], groups=groups))
    me, other = campus.student(), campus.student()
    with campus.database.write() as session:
        for name, owner in [("ores", None), ("mine", me.person.id), ("theirs", other.person.id)]:
            store_dataset(session, name, bundled_dataset("xor"), owner_id=owner)
    page = me.get("/labs/neuron").text
    assert "Fisher" in page
    offered = [name for name in ("ores", "mine", "theirs") if f">{name}</option>" in page]
    assert offered == (["ores", "mine"] if stored else [])
