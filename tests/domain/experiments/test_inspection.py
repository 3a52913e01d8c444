import json
from dataclasses import asdict

import numpy as np
import pytest

from app.domain.datasets.bundled import bundled_dataset
from app.domain.experiments.kinds import parse_spec, run_experiment
from app.domain.experiments.networks import predict
from app.engine.dataset import Attribute, Dataset
from app.refusal import Refusal

XOR = {"dataset": "xor", "hidden": [2], "train_fraction": 1, "order": "sequential"}


def run(datasets=bundled_dataset, **fields):
    return run_experiment(parse_spec({"kind": "backprop"} | fields), datasets)


def test_the_walk_from_the_start_is_the_first_two_epochs():
    result = run(**XOR, learning_rate=0.5, momentum=0.8, max_epochs=2, walk_after=0)
    updates = result.scene["walk"]["updates"]
    assert [update["row"] for update in updates] == [0, 1, 2, 3] * 2
    assert updates[-1]["after"] == pytest.approx(result.model["weights"], abs=1e-4)


def test_a_later_walk_starts_from_the_frame_at_or_before_it():
    result = run(**XOR, max_epochs=100, snapshots=10, walk_after=50)
    frame = [frame for frame in result.frames if frame["step"] <= 50][-1]
    assert result.scene["walk"]["after"] == frame["step"] > 0
    assert result.scene["walk"]["updates"][0]["weights"] == frame["weights"]


def test_the_probe_is_the_forward_pass_at_its_point():
    fields = {"dataset": "moons", "hidden": [3], "activation": "tanh", "scaling": "none"}
    result = run(**fields, max_epochs=5, probe=[0.4, -0.2])
    hidden, output = np.split(result.model["weights"], [9])
    h = np.tanh(hidden.reshape(3, 3) @ [0.4, -0.2, 1])
    y = 1 / (1 + np.exp(-output @ [*h, 1]))
    outputs = result.frames[-1]["probe"]["outputs"]
    assert [*outputs[1], *outputs[2]] == pytest.approx([*h, y], abs=1e-4)


def test_the_confusion_tables_count_what_the_exported_model_answers():
    result = run(dataset="iris", max_epochs=20, scaling="centred", show_data=True)
    iris, expected = bundled_dataset("iris"), np.zeros((3, 3))
    np.add.at(expected, (iris.y.astype(int), predict(result.model, iris.x).astype(int)), 1)
    tables = result.frames[-1]["confusion"]
    assert (np.add(tables["train"], tables["validation"]) == expected).all()
    assert not (expected == expected.T).all()


@pytest.mark.parametrize(
    ("scaling", "coded"),
    [("unit", [0, 0.5, 1]), ("centred", [-1, 0, 1]), ("none", [10, 20, 30])],
)
def test_rows_are_shown_as_scaled_and_a_gap_takes_the_mean(scaling, coded):
    attributes = (Attribute("depth"), Attribute("rock", ("a", "b")))
    x = np.array([[10, 0], [np.nan, 1], [30, 1]])
    data = Dataset(attributes, x, Attribute("mined", ("no", "yes")), np.array([0.0, 1, 1]))
    rows = run(lambda name: data, train_fraction=1, scaling=scaling, show_data=True).scene
    assert [row["coded"][0][0] for row in rows["encoded"]] == coded
    assert rows["encoded"][1]["values"] == [None, 1, 1]
    assert rows["encoded"][1]["coded"][1:] == [[0, 1], [1]]


def test_huge_numbers_must_be_scaled():
    data = Dataset((Attribute("x"),), np.array([[0], [1e50]]), Attribute("y"), np.array([0.0, 1]))
    with pytest.raises(Refusal, match="must be scaled"):
        run(lambda name: data, train_fraction=1, scaling="none")


def test_noise_moves_the_points_by_its_share_of_their_spread():
    fields = {"dataset": "circle", "train_fraction": 1, "max_epochs": 1}
    still, shaken = (
        np.array(run(**fields, noise=n).scene["points"]["train"]["x"]) for n in (0, 0.3)
    )
    assert (shaken - still).std() / still.std() == pytest.approx(0.3, rel=0.15)


def test_a_diverged_run_still_gives_plain_numbers():
    fields = {"dataset": "sine", "activation": "identity", "learning_rate": 100}
    result = run(**fields, probe=[1000, 0], walk_after=5)
    assert result.status == "diverged"
    assert len(result.scene["walk"]["updates"]) < 8
    json.dumps(asdict(result), allow_nan=False)
