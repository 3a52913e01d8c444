"""Runs that go to the background, through the routes, with the worker in the test's thread."""

import threading
import time
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from sqlalchemy import delete, select, text, update
from sqlalchemy.exc import OperationalError

from app import jobs
from app.db import utc_now
from app.domain.content.blocks import LabTask
from app.domain.datasets.bundled import bundled_dataset
from app.domain.datasets.models import StoredDataset
from app.domain.datasets.stored import store_dataset
from app.domain.experiments.kinds import parse_spec
from app.domain.runs import claims, quota, store
from app.domain.runs.models import Run, Usage
from app.jobs import Lane, open_queues
from app.operations import running
from app.student.models import Event
from tests.tokens import with_token
from tests.workers import drain, working

BRIEF = {"kind": "backprop", "dataset": "xor"}
LONG = {"kind": "som", "iterations": 10_000_000, "grid": [50, 50]}


@pytest.fixture
def no_trial(monkeypatch):
    """Every run that has steps goes to the queue."""
    monkeypatch.setattr(running, "SMALL", 0)
    monkeypatch.setattr(running, "TRIAL", 0)
    monkeypatch.setattr(claims, "BEAT", 0.02)


@pytest.fixture
def api(campus, no_trial):
    return with_token(campus.student())


def start(api, spec=BRIEF):
    reply = api.post("/api/runs", json=spec)
    assert reply.status_code == 202, reply.text
    return reply.json()["id"]


def look(api, run_id):
    return api.get(f"/api/runs/{run_id}").json()


def until(api, run_id, condition):
    deadline = time.monotonic() + 30
    while not condition(run := look(api, run_id)):
        assert time.monotonic() < deadline, run
        time.sleep(0.03)
    return run


def column(database, query):
    with database.read() as session:
        return list(session.scalars(query))


def logged(database):
    return column(database, select(Event).where(Event.kind == "run"))


def later():
    return utc_now() + claims.STALE + timedelta(seconds=1)


def test_a_run_with_a_large_estimate_that_converges_early_needs_no_worker(campus):
    reply = with_token(campus.student()).post(
        "/api/runs", json={"kind": "backprop", "max_epochs": 1_000_000}
    )
    assert reply.json()["cost"] > running.SMALL
    assert (reply.status_code, reply.json()["status"]) == (200, "converged")


def test_a_lessons_background_run_is_graded_once_and_shown_once_on_return(campus, course, no_trial):
    lesson, task = next(
        (lesson.id, task)
        for lesson in course.lessons.values()
        for task in course.blocks(lesson)
        if isinstance(task, LabTask) and task.lab == "perceptron"
    )
    student = campus.student()
    url = f"/labs/perceptron/runs?course={course.key}&lesson={lesson}&block={task.id}"
    run = student.post(url, json={"spec": task.preset | task.goal.solution}).json()
    assert (run["state"], logged(campus.database)) == ("queued", [])
    claims.send(campus.database, column(campus.database, select(Run)))
    assert drain(campus.database) == 2
    assert [(e.lesson, e.part, e.correct) for e in logged(campus.database)] == [
        (lesson, task.id, True)
    ]

    def resumed(client, address):
        reply = client.post(address, json={"preview": True, "resume": True})
        return [each["id"] for each in reply.json()["resumed"]]

    assert resumed(campus.student(), url) == resumed(student, "/labs/perceptron/runs") == []
    assert resumed(student, url) == [run["id"]]
    assert student.get(f"/labs/perceptron/runs/{run['id']}").json()["met"] is True
    assert resumed(student, url) == []
    assert resumed(student, f"/labs/perceptron/runs?run={run['id']}") == [run["id"]]


def test_a_run_opens_for_its_owner_alone_and_in_a_lab_of_its_kind(campus, no_trial):
    student, other = campus.student(), campus.student()
    run_id = student.post("/labs/perceptron/runs", json={}).json()["id"]
    assert student.get(f"/labs/perceptron?run={run_id}").status_code == 200
    assert student.get(f"/labs/neuron?run={run_id}").status_code == 404
    assert other.get(f"/labs/perceptron?run={run_id}").status_code == 404
    assert other.get(f"/labs/perceptron/runs/{run_id}").status_code == 404
    assert other.post(f"/labs/perceptron/runs/{run_id}/cancel").status_code == 404
    assert student.get(f"/labs/perceptron/runs/{run_id}").json()["state"] == "queued"


def test_a_stalled_workers_result_is_dropped(api, database):
    run_id = start(api)

    def stall_then_finish(claim):
        claims.recover(database, [Run], later())
        claims.carry_out(database, Run, run_id, lambda second: finish_in_turn(claim, second))

    def finish_in_turn(first, second):
        running.perform_run(first)
        assert (look(api, run_id)["state"], logged(database)) == ("running", [])
        running.perform_run(second)

    claims.carry_out(database, Run, run_id, stall_then_finish)
    assert (look(api, run_id)["state"], len(logged(database))) == ("done", 1)


def test_a_lost_message_is_sent_again_but_only_once(api, database):
    lost, _ = start(api), start(api)
    with open_queues(database) as queues:
        assert queues[Lane.SHORT].take().id == lost
    for _ in range(3):
        claims.recover(database, [Run], utc_now())
    assert (drain(database), len(logged(database))) == (2, 2)


def test_work_that_keeps_being_interrupted_is_retried_and_then_fails(api, database):
    def lose_the_database(claim):
        raise OperationalError("", None, Exception())

    run_id, states = start(api), []
    for _ in range(claims.MOST_ATTEMPTS):
        with pytest.raises(OperationalError):
            claims.carry_out(database, Run, run_id, lose_the_database)
        claims.recover(database, [Run], utc_now())
        assert look(api, run_id)["state"] == "running"
        claims.recover(database, [Run], later())
        states.append(look(api, run_id)["state"])
    assert states == ["queued"] * 4 + ["failed"]


def test_a_failed_run_says_why_in_its_readers_language_and_costs_nothing(api, database):
    with database.write() as session:
        store_dataset(session, "gone", bundled_dataset("xor"))
    run_id = start(api, BRIEF | {"dataset": "gone"})
    with database.write() as session:
        session.execute(delete(StoredDataset))
    drain(database)
    run = api.get(f"/api/runs/{run_id}", headers={"Accept-Language": "es"}).json()
    assert (run["state"], run["error"][:6], "gone" in run["error"]) == ("failed", "No hay", True)
    assert column(database, select(Usage.seconds)) == [pytest.approx(0, abs=1e-9)]


def test_a_short_run_overtakes_a_long_one_which_shows_progress_and_stops_when_cancelled(
    campus, api, database
):
    other = with_token(campus.student())
    long = start(api, LONG)
    with working(database):
        try:
            run = until(api, long, lambda run: run["seconds_left"])
            until(other, start(other), lambda run: run["state"] == "done")
            assert 0 < run["progress"] <= look(api, long)["progress"] < 1
        finally:
            assert api.post(f"/api/runs/{long}/cancel").json()["state"] == "cancelled"
        cancelled = time.monotonic()
    assert time.monotonic() - cancelled < run["cost"] / 4
    assert (look(api, long)["result"], len(logged(database))) == (None, 1)


def test_a_worker_carries_on_after_postgresql_drops_its_connections(api, database, monkeypatch):
    if database.is_sqlite:
        pytest.skip("SQLite has no server")
    monkeypatch.setattr(jobs, "PAUSE_AFTER_ERROR", 0.05)
    others = "FROM pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid()"
    with working(database):
        until(api, start(api), lambda run: run["state"] == "done")
        assert len(column(database, text(f"SELECT pg_terminate_backend(pid, 5000) {others}"))) >= 2
        until(api, start(api), lambda run: run["state"] == "done")
    assert len(logged(database)) == 2


def test_a_cancelled_run_is_never_started_and_an_ended_one_is_not_cancelled(api, database):
    cancelled, ended = start(api), start(api)
    api.post(f"/api/runs/{cancelled}/cancel")
    drain(database)
    assert api.post(f"/api/runs/{ended}/cancel").json()["state"] == "done"
    assert column(database, select(Run.attempts).order_by(Run.id)) == [0, 1]
    used = look(api, ended)["summary"]["seconds"]
    assert column(database, select(Usage.seconds)) == [pytest.approx(used)]


@pytest.mark.parametrize(
    "spec",
    [
        {"kind": "som", "grid": [100, 100], "iterations": 10_000_000, "dataset": "votes"},
        {"kind": "backprop", "hidden": [256, 256], "max_epochs": 1_000_000},
        {"kind": "neuroevolution", "dataset": "german-credit", "max_generations": 100_000},
    ],
    ids=lambda spec: spec["kind"],
)
def test_a_costly_run_is_refused_unstarted_with_a_value_that_would_do(api, monkeypatch, spec):
    monkeypatch.setattr(quota, "MOST_FOR_A_RUN", 60)
    monkeypatch.setattr(running, "run_experiment", lambda *_: pytest.fail("It was run"))
    refusal = api.post("/api/runs", json=spec).json()
    advised = int(refusal["error"].removesuffix(" or less.").split()[-1])
    assert 45 < parse_spec(spec | {refusal["field"]: advised}).cost(bundled_dataset) <= 60


def test_a_students_quota_counts_waiting_work_and_spares_staff(campus, api, monkeypatch):
    monkeypatch.setattr(quota, "DAILY_QUOTA", 1.5 * parse_spec(LONG).cost(bundled_dataset))
    first = start(api, LONG)
    refusal = api.post("/api/runs", json=LONG).json()
    assert ("left today" in refusal["error"], refusal["field"]) == (True, "iterations")
    api.post(f"/api/runs/{first}/cancel")
    start(api, LONG)

    instructor = with_token(campus.instructor)
    replies = [instructor.post("/api/runs", json=LONG) for _ in range(3)]
    assert [reply.status_code for reply in replies] == [202, 202, 422]
    assert "2 long runs" in replies[2].json()["error"]


def test_everyones_first_run_goes_before_anyones_second(campus, api, database):
    ids = [start(api), start(api), start(with_token(campus.student()))]
    with open_queues(database) as queues:
        assert [queues[Lane.SHORT].take().id for _ in ids] == [ids[0], ids[2], ids[1]]


def test_old_runs_go_unless_kept_shared_or_long(campus, api, database, monkeypatch):
    monkeypatch.setattr(store, "RECENT_SMALL", 2)

    def small(client=api):
        return client.post("/api/runs", json={"kind": "neuron"}).json()["id"]

    long, theirs, kept, shared = start(api), small(with_token(campus.student())), small(), small()
    drain(database)
    with database.write() as session:
        session.execute(update(Run).filter_by(id=kept).values(kept=True))
        session.execute(update(Run).filter_by(id=shared).values(share_token="link"))
    recent = [small() for _ in range(4)][-2:]
    assert column(database, select(Run.id).order_by(Run.id)) == [
        long,
        theirs,
        kept,
        shared,
        *recent,
    ]


def test_few_train_at_once_and_one_person_takes_one_place(campus, monkeypatch):
    busy, other, third = (with_token(campus.student()) for _ in range(3))
    entered, release, real = [], threading.Event(), running.run_experiment

    def held(spec, *rest):
        entered.append(spec.seed)
        release.wait(30)
        return real(spec, *rest)

    def ask(client, seed):
        body = {"kind": "neuron", "seed": seed}
        reply = pool.submit(server.post, "/api/runs", json=body, headers=client.headers)
        time.sleep(0.15)
        return reply

    monkeypatch.setattr(running, "run_experiment", held)
    with campus.visitor() as server, ThreadPoolExecutor(4) as pool:
        replies = [ask(busy, 1), ask(busy, 1), ask(other, 2), ask(third, 3)]
        page, at_once = server.get("/sign-in"), list(entered)
        release.set()
    assert page.status_code == 200
    assert len(set(at_once)) == len(at_once) <= 2
    assert [reply.result().status_code for reply in replies] == [200] * 4
