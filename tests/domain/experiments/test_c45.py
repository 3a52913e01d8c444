import json
from dataclasses import asdict

import numpy as np
import pytest

from app.domain.datasets.bundled import bundled_dataset
from app.domain.experiments import c45
from app.domain.experiments.kinds import parse_spec, run_experiment
from app.engine.training import Status, unwatched
from app.engine.trees.tree import Tree
from app.refusal import Refusal


def run(watch=unwatched, **fields):
    return run_experiment(parse_spec({"kind": "c45", **fields}), bundled_dataset, watch)


def test_german_credit_gives_the_figures_that_weka_prints():
    result = run(dataset="german-credit", train_fraction=1)
    assert (result.summary["leaves"], result.summary["nodes"]) == (103, 140)
    assert result.summary["train_accuracy"] == 0.855
    assert result.summary["validation_hits"] is None
    assert {review["outcome"] for review in result.scene["pruning"]} == {"kept", "leaf", "raised"}
    json.dumps(asdict(result), allow_nan=False)


def test_the_seed_fixes_the_split():
    first, again, other = (run(dataset="votes", seed=seed) for seed in (1, 1, 2))
    assert first.model == again.model != other.model
    assert first.summary["validation_hits"] > 0.9


def test_the_exported_model_predicts():
    iris = bundled_dataset("iris")
    result = run(dataset="iris", train_fraction=1)
    tree = Tree.from_json(json.loads(json.dumps(result.model)))
    assert np.mean(tree.predict(iris.x) == iris.y) == result.summary["train_accuracy"] == 0.98


def test_frames_show_each_split_with_its_candidates():
    result = run(dataset="weather-nominal", algorithm="id3", train_fraction=1)
    assert [(f["step"], f["attribute"], f["counts"]) for f in result.frames] == [
        (1, 0, [9, 5]),
        (2, 2, [2, 3]),
        (3, 3, [3, 2]),
    ]
    gains = [candidate["gain"] for candidate in result.frames[1]["candidates"]]
    assert gains == pytest.approx([0.571, 0.971, 0.020], abs=5e-4)
    assert result.curves == {"step": [0, 1, 2, 3], "errors": [5, 4, 2, 0]}


def test_the_frames_of_a_large_tree_are_its_connected_top(monkeypatch):
    monkeypatch.setattr(c45, "MAX_SHOWN", 20)
    result = run(dataset="german-credit")
    assert len(result.frames) == 20 < result.summary["steps"]
    drawn = {0}
    for frame in result.frames:
        assert frame["node"] in drawn
        drawn |= {branch["number"] for branch in frame["branches"]}


@pytest.mark.parametrize("share", [0.5, 1])
def test_a_run_can_be_stopped_while_it_grows(share):
    result = run(lambda done, total: done < share * total, dataset="german-credit")
    assert result.status is Status.STOPPED
    assert result.summary["nodes"] == result.summary["grown_nodes"] > 1


def test_id3_can_be_pruned_on_request():
    plain, pruned = (run(dataset="votes", algorithm="id3", prune=p) for p in (None, True))
    assert pruned.summary["nodes"] < plain.summary["nodes"] == plain.summary["grown_nodes"]


@pytest.mark.parametrize("dataset", ["sine", "triangle"])
def test_data_without_classes_are_refused(dataset):
    with pytest.raises(Refusal, match="predicts a category"):
        run(dataset=dataset)
