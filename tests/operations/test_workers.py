"""Real servers and workers, killed in the middle of a run."""

import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
from sqlalchemy import func, select, update

from app.db import utc_now
from app.domain.datasets.bundled import bundled_dataset
from app.domain.experiments.kinds import parse_spec, run_experiment
from app.domain.runs.claims import STALE
from app.domain.runs.models import Run
from app.operations import running
from app.student.models import Event
from tests.server import environment, serving
from tests.tokens import with_token

SPEC = {"kind": "som", "iterations": 2_500_000}


def eventually(find):
    deadline = time.monotonic() + 120
    while not (found := find()):
        assert time.monotonic() < deadline
        time.sleep(0.05)
    return found


def worker_of(process):
    children = [
        int(pid)
        for listing in Path(f"/proc/{process.pid}/task").glob("*/children")
        for pid in listing.read_text(encoding="ascii").split()
    ]
    (worker,) = (pid for pid in children if b"spawn_main" in command_of(pid))
    return worker


def command_of(pid):
    """Empty once the process has ended."""
    try:
        return Path(f"/proc/{pid}/cmdline").read_bytes()
    except OSError:
        return b""


@pytest.mark.skipif(sys.platform != "linux", reason="It finds the workers in /proc")
def test_a_run_outlives_its_worker_and_its_server_and_counts_once(campus, settings, monkeypatch):
    database = campus.database
    monkeypatch.setattr(running, "TRIAL", 0)
    api = with_token(campus.student())
    run_id = api.post("/api/runs", json=SPEC).json()["id"]

    def stands(state, attempts):
        with database.read() as session:
            return session.scalar(select(Run.id).filter_by(state=state, attempts=attempts))

    with serving(settings, workers=1) as server:
        eventually(lambda: stands("running", 1))
        first = worker_of(server.process)
        os.kill(first, signal.SIGKILL)
        eventually(lambda: not command_of(first))
        with database.write() as session:  # in place of waiting for it to go stale
            session.execute(update(Run).values(heartbeat_at=utc_now() - STALE))

        eventually(lambda: stands("running", 2))
        second = worker_of(server.process)
        server.process.kill()
        eventually(lambda: not command_of(second))
        assert stands("queued", 1)

    command = [sys.executable, "-m", "app", "worker"]
    with subprocess.Popen(command, env=environment(settings, 1)) as process:
        try:
            eventually(lambda: stands("done", 2))
            third = worker_of(process)
        finally:
            process.terminate()
    assert (process.returncode, command_of(third)) == (0, b"")

    undisturbed = run_experiment(parse_spec(SPEC), bundled_dataset).summary
    summary = api.get(f"/api/runs/{run_id}").json()["summary"]
    assert summary | {"seconds": 0} == undisturbed | {"seconds": 0}
    with database.read() as session:
        assert session.scalar(select(func.count()).where(Event.kind == "run")) == 1
