import csv
import html
import io
import json
import re

import pytest
from click.testing import CliRunner

from app.cli import main
from app.domain import notebook
from app.domain.runs import store
from app.interface.labs.catalogue import all_labs
from app.tables import read_table
from tests.uploads import add_set
from tests.workers import drain


def run(client, lab="perceptron", **spec):
    return client.post(f"/labs/{lab}/runs", json={"spec": spec}).json()


def keep(client, made, title="Primera", note=""):
    return client.post(f"/notebook/{made['id']}", data={"title": title, "note": note})


def share(client, made):
    return re.search(r"/notebook/shared/[\w-]+", client.post(f"/notebook/{made['id']}/share").text)[
        0
    ]


def reopened(client, page):
    """The run that a lab's page was opened on."""
    return client.get(f"{page.url.path}/runs/{page.url.params['run']}").json()


def charts(page):
    return [json.loads(props) for props in re.findall("data-props='([^']*)'", page.text)]


def test_a_kept_run_outlives_newer_ones_until_it_is_deleted(campus, monkeypatch):
    monkeypatch.setattr(store, "RECENT_SMALL", 1)
    student = campus.student()
    kept = run(student, "neuron")
    keep(student, kept, "<b>Mía</b>", "=1+1 <script>")
    passing, _ = run(student, "neuron"), run(student, "neuron")
    assert student.get(f"/notebook/{passing['id']}").status_code == 404
    for path in ("/notebook", f"/notebook/{kept['id']}", share(student, kept)):
        page = student.get(path).text
        assert "&lt;b&gt;Mía" in page
        assert "=1+1 &lt;script&gt;" in page
    assert "Mía" not in student.post(f"/notebook/{kept['id']}/delete").text


@pytest.mark.parametrize("lab", all_labs())
def test_a_run_of_every_lab_can_be_kept_and_exported(campus, lab):
    student = campus.student()
    made = run(student, lab)
    drain(campus.database)
    result = student.get(f"/labs/{lab}/runs/{made['id']}").json()["result"]
    page, address = keep(student, made), f"/notebook/{made['id']}"
    assert f"/labs/{lab}?run={made['id']}" in page.text
    assert student.get(f"{address}/spec.json").json() == made["spec"]
    curves = student.get(f"{address}/curves.csv")
    assert (curves.status_code == 200) == bool(result["curves"]) == ("curves.csv" in page.text)
    if result["curves"]:
        head, *rows = csv.reader(io.StringIO(curves.content.decode("utf-8-sig")))
        columns = [[float(c) if c else None for c in column] for column in zip(*rows, strict=True)]
        assert dict(zip(head, columns, strict=True)) == result["curves"]
    model = student.get(f"{address}/model.json")
    assert (model.json() if model.status_code == 200 else None) == result["model"]
    if result["model"]:
        assert student.post("/models", files={"file": model.content}).status_code == 200


def test_an_exported_spec_gives_the_same_result_on_the_command_line(campus, tmp_path):
    student = campus.student()
    made = run(student, seed=7, start="random", noise=0.3)
    file = tmp_path / "spec.json"
    file.write_bytes(student.get(f"/notebook/{made['id']}/spec.json").content)
    again = json.loads(CliRunner().invoke(main, ["run", str(file), "--json"]).stdout)
    assert again["summary"] | {"seconds": 0} == made["summary"] | {"seconds": 0}
    sheet = read_table(student.get(f"/notebook/{made['id']}/curves.xlsx").content)
    assert [int(row.cells[1]) for row in sheet.rows[1:]] == made["result"]["curves"]["errors"]


def test_an_overlay_has_each_runs_curve_and_sets_apart_what_differs(campus):
    student = campus.student()
    runs = [run(student, start="random", learning_rate=rate) for rate in (0.01, 0.5)]
    keep(student, runs[0], "@lenta")
    page = student.get("/notebook/overlay", params={"run": [each["id"] for each in runs]})
    [chart] = charts(page)
    assert [(line["label"], line["y"]) for line in chart["series"]] == [
        ("1. @lenta", runs[0]["result"]["curves"]["errors"]),
        ("2", runs[1]["result"]["curves"]["errors"]),
    ]
    different = page.text.partition("<tbody>")[2].partition("</tbody>")[0]
    assert re.findall(r">([^<\n]+)</t", different) == ["Learning rate η", "0.01", "0.5"]
    assert "Tick from 2 to 6" in student.get(f"/notebook/overlay?run={runs[0]['id']}").text


def test_a_link_shows_a_run_and_repeats_it_until_it_is_revoked(campus):
    owner, reader = campus.student(), campus.student()
    made = run(owner, seed=5, start="random")
    link = share(owner, made)
    assert campus.visitor().get(link).url.path == "/sign-in"
    assert charts(reader.get(link))[0]["series"][0]["y"] == made["result"]["curves"]["errors"]
    again = reopened(reader, reader.post(f"{link}/rerun"))
    assert again["id"] != made["id"]
    assert again["result"]["model"] == made["result"]["model"]

    owner.post(f"/notebook/{made['id']}/revoke")
    assert share(owner, made) != link
    replies = [reader.get(link), reader.get(f"{link}/spec.json"), reader.post(f"{link}/rerun")]
    assert [reply.status_code for reply in replies] == [404] * 3


def test_a_link_to_a_run_on_private_data_gives_none_of_them_away(campus):
    owner, reader = campus.student(), campus.student()
    add_set(owner, "rocas")
    made = run(owner, "c45", dataset="rocas", train_fraction=1)
    private = re.compile("Explotable|Pozo|caliza|granito").search
    assert private(json.dumps(made))
    link = share(owner, made)
    for path in (link, f"{link}/spec.json", f"{link}/curves.csv"):
        reply = reader.get(path)
        assert (reply.status_code, private(reply.text)) == (200, None)
    assert reader.get(f"{link}/model.json").status_code == 404
    assert "no data set called “rocas”" in html.unescape(reader.post(f"{link}/rerun").text)
    again = reopened(reader, reader.post(f"{link}/rerun", data={"dataset": "iris"}))
    assert again["spec"] == made["spec"] | {"dataset": "iris"}


def test_nobody_else_reaches_a_run_by_its_number_even_when_it_is_shared(campus):
    owner = campus.student()
    made = run(owner)
    keep(owner, made, "Secreta")
    link, address = share(owner, made), f"/notebook/{made['id']}"
    for other in (campus.student(), campus.instructor, campus.admin):
        files = ("", "/spec.json", "/curves.csv", "/curves.xlsx", "/model.json")
        replies = [other.get(address + file) for file in files]
        replies += [
            other.post(address + to) for to in ("", "/rerun", "/share", "/revoke", "/delete")
        ]
        replies += [
            other.get("/notebook/overlay", params={"run": [made["id"], run(other)["id"]]}),
            other.post(f"/models/of-run/{made['id']}"),
        ]
        assert [reply.status_code for reply in replies] == [404] * 12
        assert "Secreta" not in other.get("/notebook").text
    assert "Secreta" in owner.get(link).text


@pytest.mark.parametrize(("limit", "value"), [("MOST_KEPT", 1), ("MOST_MEGABYTES", 1e-5)])
def test_a_full_notebook_takes_no_more_but_can_be_edited(campus, monkeypatch, limit, value):
    student = campus.student()
    first, second = run(student, "neuron"), run(student, "neuron")
    keep(student, first)
    monkeypatch.setattr(notebook, limit, value)
    assert "notebook is full" in keep(student, second).text
    assert "notebook is full" in student.post(f"/notebook/{second['id']}/share").text
    assert "Otro título" in keep(student, first, "Otro título").text
    assert keep(student, first, "x" * 121).status_code == 400
