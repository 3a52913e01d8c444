import json
from dataclasses import replace

import numpy as np
import pytest
from sklearn.impute import SimpleImputer
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import MinMaxScaler

from app.domain.datasets.bundled import BUNDLED, bundled_dataset
from app.engine.dataset import Attribute, Dataset
from app.engine.preparation import Encoder, count_inputs, count_outputs, prepare, split, split_rows


def rng(seed=1):
    return np.random.default_rng(seed)


def with_class_sizes(*sizes):
    y = np.repeat(np.arange(len(sizes), dtype=float), sizes)
    target = Attribute("class", tuple("abcde"[: len(sizes)]))
    return Dataset((Attribute("row"),), np.arange(len(y), dtype=float)[:, None], target, y)


@pytest.mark.parametrize(
    ("sizes", "fraction", "expected"),
    [
        ((383, 307), 0.65, 448),
        ((383, 307), 0.8, 552),
        ((50, 50), 0.29, 29),
        ((1, 1, 0, 30), 0.5, 16),
        ((2, 2), 0.01, 1),
        ((5, 4), 1, 9),
    ],
)
def test_the_split_keeps_every_row_and_the_class_proportions(sizes, fraction, expected):
    data = with_class_sizes(*sizes)
    train, validation = split(data, fraction, rng())
    assert len(train.y) == expected
    assert sorted([*train.x[:, 0], *validation.x[:, 0]]) == list(range(sum(sizes)))
    counts = np.bincount(train.y.astype(int), minlength=len(sizes))
    assert np.abs(counts - np.array(sizes) * expected / sum(sizes)).max() < 1


def test_the_generator_decides_the_split():
    first, again, other = (split_rows(with_class_sizes(20, 20), 0.5, rng(s))[0] for s in (1, 1, 2))
    assert first.tolist() == again.tolist() != other.tolist()


def test_rows_without_a_target_go_to_neither_side():
    data = with_class_sizes(3, 3)
    data.y[[0, 5]] = np.nan
    assert sorted(np.concatenate(split_rows(data, 0.5, rng()))) == [1, 2, 3, 4]


def test_scaling_and_missing_values_come_from_the_training_rows_as_in_scikit_learn():
    iris = bundled_dataset("iris")
    gaps = replace(iris, x=np.where(rng().random(iris.x.shape) < 0.2, np.nan, iris.x))
    prepared = prepare(gaps, 0.2, rng())
    oracle = make_pipeline(SimpleImputer(), MinMaxScaler()).fit(prepared.train.source.x)
    assert prepared.validation.x == pytest.approx(oracle.transform(prepared.validation.source.x))
    assert prepared.validation.x.max() > 1


def test_every_declared_category_gets_an_input_and_a_missing_one_takes_the_training_shares():
    colour = Attribute("colour", ("red", "green", "blue"))
    encoder = Encoder.fit(Dataset((colour,), np.array([[0.0], [0], [0], [1]]), None, np.zeros(4)))
    assert encoder.input_names == ["colour=red", "colour=green", "colour=blue"]
    assert encoder.inputs(np.array([[2], [np.nan]])).tolist() == [[0, 0, 1], [0.75, 0.25, 0]]


def test_constant_and_empty_columns_become_zeros():
    x = np.array([[7, np.nan], [7, np.nan]])
    encoder = Encoder.fit(Dataset((Attribute("a"), Attribute("b")), x, None, np.zeros(2)))
    assert encoder.inputs(x).tolist() == [[0, 0], [0, 0]]


@pytest.mark.parametrize(("name", "outputs"), [("votes", 1), ("iris", 3), ("sine", 1)])
def test_targets_lie_between_0_and_1_and_decode_to_what_they_were(name, outputs):
    data = bundled_dataset(name)
    encoder = Encoder.fit(data)
    d = encoder.targets(data.y)
    assert (d.shape[1], d.min(), d.max()) == (outputs, 0, 1)
    assert encoder.decode(d) == pytest.approx(data.y)


@pytest.mark.parametrize("name", BUNDLED)
def test_an_encoder_survives_json_and_has_the_predicted_shape(name):
    data = bundled_dataset(name)
    prepared = prepare(data, 1, rng())
    saved = json.dumps(prepared.encoder.to_json(), allow_nan=False)
    assert Encoder.from_json(json.loads(saved)) == prepared.encoder
    assert prepared.validation.x.shape == (0, count_inputs(data))
    assert prepared.train.d.shape == (len(data.y), count_outputs(data))
