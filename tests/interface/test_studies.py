import csv
import io
import threading
from datetime import timedelta
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

import pytest
from sqlalchemy import delete, select

from app.db import utc_now
from app.domain.datasets import australian
from app.domain.datasets.bundled import bundled_dataset
from app.domain.datasets.models import StoredDataset
from app.domain.datasets.stored import store_dataset
from app.domain.runs import claims
from app.domain.runs.models import Usage
from app.domain.studies.design import Study
from app.domain.studies.models import Piece
from app.domain.studies.queueing import perform_piece
from app.interface.studies.form import FIRST_DESIGN, read_design, typed_for
from app.jobs import Lane, open_queues
from app.worker import handle
from tests.tokens import with_token
from tests.workers import drain

AUSTRALIAN = Path(__file__).parents[3] / "shared" / "data" / "australian.dat"
FORM = typed_for(Study(**FIRST_DESIGN), "es") | {"runs": "3", "learning_rate": "0,05; 1/4"}
# Its runs converge at once, but each is estimated at over half a piece.
IN_PIECES = {
    "spec": {"kind": "backprop", "learning_rate": 0.5, "max_epochs": 50_000},
    "runs": 4,
    "curves": 0,
}


@pytest.fixture
def api(campus):
    return with_token(campus.student())


def pieces(database):
    with database.read() as session:
        return session.scalars(select(Piece).order_by(Piece.id)).all()


def charged(database):
    with database.read() as session:
        return session.scalar(select(Usage.seconds))


def take_one(database):
    with open_queues(database) as queues:
        handle(database, queues[Lane.LONG].take())


def test_a_student_designs_follows_reads_and_deletes_a_study(campus, database):
    student = campus.student()
    page = student.post("/studies/new", data=FORM | {"title": "<b>¿Cuál?</b>"})
    address = page.url.path
    assert "0 of 6 runs" in page.text
    assert student.get(f"{address}/runs.csv").status_code == 404

    drain(database)
    assert student.get(f"{address}/progress").headers["hx-refresh"] == "true"
    page = student.get(address).text
    assert "<h1>&lt;b&gt;¿Cuál?&lt;/b&gt;</h1>" in page
    assert "Against η 0.25" in page
    assert "6 of 6 runs · finished" in student.get("/studies").text
    rows = list(csv.DictReader(io.StringIO(student.get(f"{address}/runs.csv").text)))
    first, _ = student.get(f"{address}/report.json").json()["configurations"]
    assert [row["seed"] for row in rows] == list("123123")
    assert sum(float(row["seconds"]) for row in rows[:3]) / 3 == pytest.approx(
        first["seconds_mean"]
    )
    assert 'value="0.05; 0.25"' in student.get("/studies/new?like=1").text

    for other in (campus.student(), campus.admin):
        for tail in ("", "/progress", "/report.json", "/design.json", "/summary.csv"):
            assert other.get(address + tail).status_code == 404
        assert other.get("/studies/new?like=1").status_code == 404
        assert other.post(f"{address}/delete").status_code == 404
    student.post(f"{address}/delete")
    assert (student.get(address).status_code, pieces(database)) == (404, [])


def test_the_form_reads_lists_layers_and_only_the_chosen_methods():
    typed = FORM | {"hidden": "0; 10-5, 4", "max_epochs": "1.000", "population": "nonsense"}
    study = read_design(typed)
    assert study.vary == {"hidden": [[], [10, 5], [4]], "learning_rate": [0.05, 0.25]}
    assert study.spec["max_epochs"] == 1000
    assert read_design(typed_for(study, "es")) == study


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"momentum": "0; mucho"}, "In “Momentum β”: Write one number"),
        ({"momentum": "0; 1"}, "“Momentum β” must be less than 1"),
        ({"hidden": " "}, "“Hidden units” needs a value"),
        ({"runs": "5000"}, "“Runs of each configuration” must be at most 1000"),
        ({"dataset": "../settings.py"}, "There is no data set called"),
        ({"max_epochs": "1000000"}, "One run could take about"),
        ({"max_epochs": "50000", "runs": "1000"}, "you have 1800 left today"),
        ({"max_epochs": "60000", "runs": "1000", "splits": "3"}, "the limit is 10000"),
        ({"runs": "1000", "splits": "4"}, "8000 runs and the limit is 6000"),
    ],
)
def test_a_refused_design_says_why_and_keeps_what_was_typed(campus, database, changes, message):
    page = campus.student().post("/studies/new", data=FORM | changes)
    assert page.status_code == 400
    assert message in page.text
    assert 'value="0,05; 1/4"' in page.text
    assert (pieces(database), charged(database)) == ([], None)


def test_text_in_a_sheet_stays_text_and_any_kind_has_a_page(campus, database):
    student = campus.student()
    study = {"spec": {"kind": "c45"}, "series": {"-1": {"vary": {"dataset": ["iris", "weather"]}}}}
    with_token(student).post("/api/studies", json=study | {"runs": 1})
    drain(database)
    sheet = student.get("/studies/1/summary.csv").text
    assert sheet.splitlines()[1].startswith("'-1,dataset=iris,c45,1,")
    assert "leaves" in student.get("/studies/1").text


def test_a_piece_that_is_done_twice_counts_once(api, database):
    assert api.post("/api/studies", json=IN_PIECES).status_code == 202
    first, *rest = pieces(database)
    assert len(rest) == 3

    def stall(claim):
        """Its row goes stale, another worker does everything, and then it wakes up."""
        claims.recover(database, [Piece], utc_now() + timedelta(minutes=1))
        drain(database)
        settled = charged(database), pieces(database)[0].outcomes
        perform_piece(claim)
        assert (charged(database), pieces(database)[0].outcomes) == settled
        woke.append(claim)

    woke = []
    claims.carry_out(database, Piece, first.id, stall)
    study = api.get("/api/studies/1").json()
    assert (len(woke), study["state"], study["runs_done"]) == (1, "done", 4)
    assert [run["seed"] for run in study["result"]["configurations"][0]["each"]] == [1, 2, 3, 4]
    assert charged(database) == pytest.approx(study["result"]["seconds"])


def test_progress_cancelling_and_the_refund(api, database):
    assert api.post("/api/studies", json=IN_PIECES).json()["state"] == "queued"
    take_one(database)
    study = api.get("/api/studies/1").json()
    assert (study["state"], study["runs_done"], study["result"]) == ("running", 1, None)
    assert (study["progress"], study["seconds_left"] > 0) == (pytest.approx(0.25), True)
    for _ in range(2):
        assert api.post("/api/studies/1/cancel").json()["state"] == "cancelled"
    drain(database)
    first, *rest = pieces(database)
    assert [piece.outcomes for piece in rest] == [None] * 3
    assert charged(database) == pytest.approx(first.outcomes[0]["summary"]["seconds"])
    assert api.delete("/api/studies/1").status_code == 204
    assert api.get("/api/studies").json() == []


def test_a_small_study_does_not_wait_for_a_large_one_and_a_third_is_refused(api, database):
    api.post("/api/studies", json=IN_PIECES)
    api.post("/api/studies", json=IN_PIECES | {"runs": 1})
    third = api.post("/api/studies", json=IN_PIECES)
    assert (third.status_code, "2 studies under way" in third.json()["error"]) == (422, True)
    take_one(database)
    take_one(database)
    assert [study["state"] for study in api.get("/api/studies").json()] == ["done", "running"]


def test_a_failed_piece_ends_its_study_with_the_reason(api, database):
    with database.write() as session:
        store_dataset(session, "flowers", bundled_dataset("iris"))
    api.post("/api/studies", json=IN_PIECES | {"spec": IN_PIECES["spec"] | {"dataset": "flowers"}})
    with database.write() as session:
        session.execute(delete(StoredDataset))
    drain(database)
    assert "no data set called “flowers”" in api.get("/api/studies/1").json()["error"]
    assert [piece.state for piece in pieces(database)] == ["failed", *["cancelled"] * 3]


def test_staff_run_the_reference_study_and_students_read_it(campus, database):
    student, instructor = campus.student(), campus.instructor
    assert "has not been run on this site" in student.get("/studies/reference").text
    page = instructor.get("/studies/reference").text
    assert "An administrator can add them" in page
    assert "selected>German credit" in page

    typed = {"dataset": "and", "runs": "1", "splits": "2"}
    address = instructor.post("/studies/reference/run", data=typed).url.path
    assert "already under way" in campus.admin.post("/studies/reference/run", data=typed).text
    assert "0 of 54 runs" in student.get("/studies/reference").text
    assert student.post(f"{address}/cancel").status_code == 404
    drain(database)

    page = student.get("/studies/reference").text
    assert page.count("Our assumption") == 22
    assert "get no verdict" in page
    assert "Across 2 splits" in student.get("/studies/reference?series=comparison").text
    assert student.get("/studies/reference?series=other").status_code == 404
    result = with_token(student).get("/api/studies/reference").json()["result"]
    assert {finding["verdict"] for finding in result["findings"]} == {None}


@pytest.fixture
def mirror(monkeypatch):
    """A server on loopback, in place of the repository."""

    class Handler(BaseHTTPRequestHandler):
        content = b""

        def do_GET(self):
            self.send_response(200)
            self.end_headers()
            self.wfile.write(Handler.content)

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        monkeypatch.setattr(australian, "URL", f"http://127.0.0.1:{server.server_port}/")
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield Handler
        server.shutdown()


@pytest.mark.parametrize("way", ["download", "upload"])
@pytest.mark.parametrize("genuine", [False, True])
def test_an_admin_adds_the_australian_data_and_no_other(campus, mirror, way, genuine):
    if genuine and not AUSTRALIAN.exists():
        pytest.skip("needs the Australian credit data")
    mirror.content = AUSTRALIAN.read_bytes() if genuine else b"1 2 0\n3 4 1\n5 6 0\n"
    files = {"file": ("copy.dat", mirror.content)} if way == "upload" else None
    page = campus.admin.post(f"/studies/reference/{way}", files=files).text
    assert ("selected>australian" in page) is genuine
    assert ("690 rows" in page) is not genuine
