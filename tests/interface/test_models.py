import csv
import html
import io
import json
from functools import cache, reduce
from operator import getitem

import numpy as np
import pytest

from app.domain.datasets.bundled import bundled_dataset
from app.domain.experiments.kinds import parse_spec, run_experiment
from app.domain.trained.loading import load_model
from app.domain.trained.rows import Rows, predict
from app.refusal import Refusal

WHOLE = {"train_fraction": 1}
SPECS = {
    "network": {"kind": "backprop", "dataset": "votes", "max_epochs": 1} | WHOLE,
    "credit": {"kind": "backprop", "dataset": "german-credit", "max_epochs": 9} | WHOLE,
    "evolved": {"kind": "neuroevolution", "max_generations": 9} | WHOLE,
    "hybrid": {"kind": "hybrid", "max_generations": 3, "max_epochs": 9} | WHOLE,
    "line": {"kind": "delta"},
    "lvq": {"kind": "lvq", "dataset": "spiral"} | WHOLE,
    "tree": {"kind": "c45", "dataset": "votes"} | WHOLE,
    "weather": {"kind": "c45", "dataset": "weather"} | WHOLE,
    "som": {"kind": "som", "dataset": "iris", "grid": [3, 4], "iterations": 500},
    "perceptron": {"kind": "perceptron"},
    "large": {"kind": "perceptron", "letters": "56x72"},
    "hopfield": {"kind": "hopfield", "order": "sequential"},
    "hebb": {"kind": "hebb", "task": "gate", "gate": "and", "bipolar": True},
    "unscaled": {"kind": "backprop", "dataset": "german-credit", "max_epochs": 3, "scaling": "none"}
    | WHOLE,
    "predictor": {"kind": "predictor", "taps": 2, "samples": 50},
    "genetic": {"kind": "genetic", "landscape": "parabola"},
}


@cache
def trained(name):
    return run_experiment(parse_spec(SPECS[name]), bundled_dataset)


def data_of(name):
    return bundled_dataset(parse_spec(SPECS[name]).dataset)


def as_table(data):
    """With the columns in reverse, as a Spanish spreadsheet would write them."""

    def cell(attribute, value):
        if np.isnan(value):
            return ""
        return (
            attribute.categories[int(value)]
            if attribute.categories
            else repr(value).replace(".", ",")
        )

    rows = [
        [a.name for a in data.attributes],
        *(map(cell, data.attributes, x) for x in data.x.tolist()),
    ]
    return "\n".join(";".join([*list(row)[::-1], f"id{n}"]) for n, row in enumerate(rows))


@pytest.fixture
def student(campus):
    return campus.student()


def load(client, name):
    return client.post("/models", files={"file": json.dumps(trained(name).model).encode()}).url.path


def answers(client, address, table=None, **form):
    files = {"file": table.encode()} if table else None
    reply = client.post(address, data=form | {"download": "csv"}, files=files)
    assert reply.status_code == 200, reply.text
    return list(csv.DictReader(io.StringIO(reply.content.decode("utf-8-sig"))))


def column(rows, name):
    return [row[name] for row in rows]


@pytest.mark.parametrize(
    "name", ["network", "credit", "unscaled", "evolved", "hybrid", "lvq", "tree"]
)
def test_a_loaded_classifier_scores_what_it_scored_in_training(student, name):
    data = data_of(name)
    predicted = column(answers(student, load(student, name), as_table(data)), "Prediction")
    right = np.array(predicted) == np.array(data.target.categories)[data.y.astype(int)]
    assert right.mean() == trained(name).summary["train_accuracy"] < 1


def test_a_downloaded_model_predicts_as_the_run_did_for_anyone_who_loads_it(campus, student):
    made = student.post("/labs/lvq/runs", json={"spec": SPECS["lvq"]}).json()
    file = student.get(f"/notebook/{made['id']}/model.json").content
    other, table = campus.student(), as_table(data_of("lvq"))
    own = student.post(f"/models/of-run/{made['id']}").url.path
    loaded = other.post("/models", files={"file": file}).url.path
    rows = answers(other, loaded, table)
    assert rows == answers(student, own, table)
    data = data_of("lvq")
    right = [
        data.target.categories[int(y)] == row["Prediction"]
        for y, row in zip(data.y, rows, strict=True)
    ]
    assert np.mean(right) == made["summary"]["train_accuracy"]
    replies = [other.get(own), other.post(own), other.post(f"{own}/delete")]
    replies.append(student.get(own.replace("/models", "/data/uploads")))
    assert [reply.status_code for reply in replies] == [404] * 4


def test_a_loaded_regression_has_the_error_that_it_had(student):
    data = data_of("line")
    pasted = "\n".join(repr(x).replace(".", ",") for x in data.x[:, 0].tolist())
    y = np.array(column(answers(student, load(student, "line"), rows=pasted), "Prediction"), float)
    error = np.mean(((y - data.y) / np.ptp(data.y)) ** 2)
    assert error == pytest.approx(trained("line").summary["train_mse"], rel=1e-5)


def test_a_loaded_map_has_the_same_winners(student):
    rows = answers(student, load(student, "som"), as_table(data_of("som")))
    units = [
        4 * int(row["Row of the winner"]) + int(row["Column of the winner"]) - 5 for row in rows
    ]
    assert np.bincount(units, minlength=12).tolist() == trained("som").scene["hits"]


@pytest.mark.parametrize("name", ["perceptron", "large"])
def test_a_loaded_perceptron_knows_its_letters(student, name):
    patterns = trained(name).scene["patterns"]
    rows = answers(student, load(student, name), rows="\n".join(column(patterns, "pixels")))
    assert column(rows, "Units that fire") == column(patterns, "label")


def test_a_loaded_hopfield_network_recalls_what_it_recalled(student):
    probe, *_, end = trained("hopfield").frames
    typed = "\r\n".join(probe["pixels"][i : i + 7] for i in range(0, 63, 7))
    [row] = answers(student, load(student, "hopfield"), rows=typed)
    assert (row["Pattern recalled"], float(row["Energy"])) == (end["pixels"], end["energy"])


def test_a_loaded_hebb_unit_computes_its_gate(student):
    rows = answers(student, load(student, "hebb"), rows="-1 -1\n-1 1\n1 -1\n1 1")
    assert column(rows, "Fires (1) or not (0)") == ["0", "0", "0", "1"]


def test_typed_rows_are_read_as_people_type_them(student):
    newest, older = trained("predictor").model["weights"]
    [row] = answers(student, load(student, "predictor"), **{"value-1": "1/2", "value-2": "−0,25"})
    assert float(row["Prediction"]) == pytest.approx(newest / 2 - older / 4)
    [row] = answers(student, load(student, "genetic"), **{"value-1": "12"})
    assert float(row["Fitness"]) == 144
    assert float(row["Best fitness"]) == trained("genetic").summary["best_fitness"]
    rows = answers(student, load(student, "weather"), rows="Sunny,70,90,false\novercast,?,,TRUE")
    assert column(rows, "Prediction") == ["no", "yes"]


@pytest.mark.parametrize(
    ("name", "rows", "message"),
    [
        ("weather", "snowy,70,90,TRUE", "does not know “snowy”"),
        ("weather", "sunny,70,90,TRUE\nsunny,70,90", "Row 2 does not fit"),
        ("weather", "sunny,warm,90,TRUE", "“warm” is not a number"),
        ("weather", "", "something to work on"),
        ("som", "1,2,3,1e99", "too far outside"),
        ("som", "1,2,3,4\n" * 5001, "up to 5000 rows"),
        ("perceptron", "###", "9 rows of 7 marks"),
        ("predictor", "1;?", "every column"),
        ("genetic", "32", "from 0 to 31"),
    ],
    ids=lambda value: value[:20],
)
def test_rows_that_do_not_fit_are_refused_with_the_reason(student, name, rows, message):
    reply = student.post(load(student, name), data={"rows": rows})
    assert (reply.status_code, message in html.unescape(reply.text)) == (400, True)


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: b"", "not a model"),
        (lambda: b'{"kind": "backprop"}', "not a model"),
        (lambda: b"[" * 100_000, "not a model"),
        (lambda: b'{"kind": "predictor", "weights": [NaN]}', "damaged at “predictor.weights.0”"),
        (lambda: b"[" + b"[]," * 300_000 + b"[]]", "too many parts"),
        (lambda: b" " * (16 * 2**20 + 1), "16 MB"),
    ],
)
def test_a_file_that_is_no_model_is_refused(student, make, message):
    reply = student.post("/models", files={"file": make()})
    assert (reply.status_code, message in html.unescape(reply.text)) == (400, True)


def places(value, path=()):
    """The path of every part, taking the two ends of each list."""
    if isinstance(value, dict | list) and value:
        for key in value if isinstance(value, dict) else {0, len(value) - 1}:
            yield (*path, key)
            yield from places(value[key], (*path, key))


@pytest.mark.parametrize(
    "name",
    [
        "evolved",
        "line",
        "lvq",
        "weather",
        "som",
        "perceptron",
        "hopfield",
        "hebb",
        "predictor",
        "genetic",
    ],
)
def test_a_model_damaged_anywhere_is_refused_or_still_answers(name):
    text, outcomes = json.dumps(trained(name).model), set()
    for *path, last in places(trained(name).model):
        for wrong in (..., None, -1, 0, 1, 99, 1e30, 1e-300, 1e308, "x", [], ["x"], [[0]]):
            damaged = json.loads(text)
            holder = reduce(getitem, path, damaged)
            if wrong is ...:
                del holder[last]
            else:
                holder[last] = wrong
            try:
                model = load_model(json.dumps(damaged).encode())
                x = np.ones((2, np.prod(model.grid or len(model.columns))))
                x[0] = [0 if a.categories else 3 for a in model.columns] or -1
                outcomes |= set(map(len, predict(model, Rows(x, {})).values()))
            except Refusal:
                outcomes.add("refused")
    assert outcomes == {"refused", 2}
