import subprocess
import sys

import numpy as np
import pytest
from sklearn.neighbors import KNeighborsClassifier
from sklearn.svm import LinearSVC

from app.accounts.models import Person
from app.db import utc_now
from app.domain.datasets.bundled import bundled_dataset
from app.domain.datasets.local import local_datasets
from app.domain.datasets.stored import site_datasets, store_dataset, stored_names
from app.refusal import Refusal

VOTES, IRIS = bundled_dataset("votes"), bundled_dataset("iris")


@pytest.mark.parametrize(
    ("name", "attributes", "classes"),
    [
        ("iris", 4, [50, 50, 50]),
        ("weather", 4, [9, 5]),
        ("weather-nominal", 4, [9, 5]),
        ("contact-lenses", 4, [5, 4, 15]),
        ("votes", 16, [267, 168]),
        ("german-credit", 20, [700, 300]),
    ],
)
def test_public_sets_have_their_published_sizes(name, attributes, classes):
    data = bundled_dataset(name)
    assert (len(data.attributes), np.bincount(data.y.astype(int)).tolist()) == (attributes, classes)


@pytest.mark.parametrize(
    ("name", "gate"), [("and", np.logical_and), ("or", np.logical_or), ("xor", np.logical_xor)]
)
def test_gates_hold_their_truth_tables(name, gate):
    data = bundled_dataset(name)
    assert len(np.unique(data.x, axis=0)) == 4
    assert (gate(*data.x.T) == data.y).all()


@pytest.mark.parametrize("name", ["linear", "circle", "moons", "spiral", "quadrants"])
def test_every_shape_can_be_learned_but_only_one_by_a_line(name):
    data = bundled_dataset(name)
    assert KNeighborsClassifier(3).fit(data.x, data.y).score(data.x, data.y) > 0.95
    assert (LinearSVC(C=100).fit(data.x, data.y).score(data.x, data.y) == 1) == (name == "linear")


def test_the_triangle_is_filled_evenly():
    x, y = bundled_dataset("triangle").x.T
    assert (y <= 1 - np.abs(2 * x - 1) + 1e-3).all()
    assert np.mean(y > 0.5) == pytest.approx(1 / 4, abs=0.02)


def test_a_bundled_set_cannot_be_changed_by_a_caller():
    with pytest.raises(ValueError, match="read-only"):
        IRIS.x[0, 0] = 0


@pytest.mark.parametrize("original", [VOTES, bundled_dataset("triangle")])
def test_a_stored_set_comes_back_as_it_was(database, original):
    with database.write() as session:
        store_dataset(session, "copy", original)
    found = site_datasets(database)("copy")
    assert (found.attributes, found.target) == (original.attributes, original.target)
    np.testing.assert_array_equal(found.x, original.x)
    np.testing.assert_array_equal(found.y, original.y)


def test_a_name_is_reused_only_for_the_same_data_or_on_request(database):
    with database.write() as session:
        store_dataset(session, "mine", VOTES)
        store_dataset(session, "mine", VOTES)
        with pytest.raises(Refusal, match="already"):
            store_dataset(session, "mine", IRIS)
        store_dataset(session, "mine", IRIS, replace=True)
        assert stored_names(session) == ["mine"]
    assert site_datasets(database)("mine").attributes == IRIS.attributes


@pytest.mark.parametrize("name", ["iris", "australian", "", "a/b", "table.csv", "x" * 65])
def test_taken_and_malformed_names_are_refused(database, name):
    with database.write() as session, pytest.raises(Refusal):
        store_dataset(session, name, VOTES)


def test_a_personal_set_is_hidden_from_others_and_safe_from_them(database):
    with database.write() as session:
        owner, other = (
            Person(role="student", first_name=name, last_name="", created_at=utc_now())
            for name in ("Owner", "Other")
        )
        session.add_all([owner, other])
        session.flush()
        store_dataset(session, "mine", VOTES, owner_id=owner.id)
        store_dataset(session, "ours", VOTES, owner_id=owner.id)
        store_dataset(session, "ours", IRIS, owner_id=other.id, replace=True)
        store_dataset(session, "ours", bundled_dataset("triangle"))
    found = [site_datasets(database, person_id=who)("ours") for who in (owner.id, other.id, None)]
    assert [data.target for data in found] == [VOTES.target, IRIS.target, None]
    for person_id in (other.id, None):
        with pytest.raises(Refusal, match="no data set"):
            site_datasets(database, person_id=person_id)("mine")


def test_only_the_command_line_opens_files(database, tmp_path):
    file = tmp_path / "table.csv"
    file.write_text("x,y\n1,a\n2,b", encoding="utf-8")
    site = site_datasets(database)
    assert local_datasets(site)(str(file)).x.tolist() == [[1], [2]]
    for name in (str(file), file.as_uri(), "../files/iris", "a\0b"):
        with pytest.raises(Refusal, match="no data set"):
            site(name)


def test_the_command_line_finds_a_bundled_set_without_the_database():
    script = (
        "import sys; from app.commands._datasets import command_line_datasets as find;"
        "print(len(find()('iris').y), 'sqlalchemy' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", script]).split() == [b"150", b"False"]
