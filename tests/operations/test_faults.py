"""Real processes are killed, starved and restarted while students answer."""

import glob
import os
import shutil
import socket
import subprocess
import sys
import tempfile
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager

import httpx2
import pytest

from app.db import Database, utc_now
from app.domain.content.store import all_courses
from app.interface.visit import TOKEN_COOKIE
from app.operations.site import open_site
from app.settings import Settings
from app.student.learner import Learner
from tests.crowd import Student, lost_and_doubled
from tests.people import Campus
from tests.server import serving

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="uses Linux's process controls")
PATIENCE = 60  # seconds


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        return str(taken.getsockname()[1])


class Lesson:
    """Students who keep practising, and send again whatever fails."""

    def __init__(self, campus, url):
        self.database, self.since, self.failures = campus.database, utc_now(), []
        with self.database.read() as session:
            self.course = all_courses(session)[0]
        self.clients = [campus.student() for _ in range(12)]
        self.students = [
            Student(url, client.cookies[TOKEN_COOKIE], self.database, self.course, seed)
            for seed, client in enumerate(self.clients)
        ]

    def until(self, condition):
        deadline = time.monotonic() + PATIENCE
        while not condition():
            assert time.monotonic() < deadline, self.failures[-3:]
            time.sleep(0.02)

    def answer_some(self):
        def count():
            return sum(len(student.acknowledged) for student in self.students)

        goal = count() + 25
        self.until(lambda: count() >= goal)

    @contextmanager
    def going_on(self):
        stop, deadline = threading.Event(), time.monotonic() + 2 * PATIENCE

        def practise(student):
            while not stop.wait(0.05) and time.monotonic() < deadline:
                try:
                    student.act("practise")
                except Exception as error:  # the key is read from the database, which may be down
                    self.failures.append(str(error))
            student.browser.connection.close()

        with ThreadPoolExecutor(len(self.students)) as pool:
            pool.map(practise, self.students)
            try:
                yield
            finally:
                stop.set()

    def check(self):
        assert self.failures
        assert lost_and_doubled(self.database, self.students, self.since) == (0, 0)
        with self.database.read() as session:
            for client in self.clients:
                learner = Learner(session, client.person.id, self.course, utc_now())
                assert learner.replay() == (learner.beliefs, learner.skills)


def test_no_answer_is_lost_or_doubled_when_the_server_is_killed(campus, settings):
    port = ("--port", free_port())
    with serving(settings, *port, "--processes", "2") as server:
        lesson = Lesson(campus, server.url)
        with lesson.going_on():
            lesson.answer_some()
            server.process.kill()
            server.process.communicate()  # ends once its children have closed their output too
            with serving(settings, *port):
                lesson.answer_some()
    lesson.check()


def test_a_full_disk_loses_nothing_and_service_returns_with_the_space(campus, settings):
    if settings.database_url:
        pytest.skip("the database's disk is not the server's")
    import resource

    with serving(settings) as server:
        lesson = Lesson(campus, server.url)
        with lesson.going_on():
            lesson.answer_some()
            _, most = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
            resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (1, most))
            lesson.until(lambda: len(lesson.failures) > 5)
            resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (most, most))
            lesson.answer_some()
    assert {failure[-3:] for failure in lesson.failures} == {"503"}
    lesson.check()


@pytest.fixture
def own_postgresql(settings):
    """Its URL, and a function that runs `pg_ctl` on it."""
    programs = glob.glob("/usr/lib/postgresql/*/bin")  # noqa: PTH207
    if not (settings.database_url and programs):
        pytest.skip("runs with the PostgreSQL suite, on Debian")
    user, port = "postgres" if os.geteuid() == 0 else None, free_port()
    with tempfile.TemporaryDirectory() as folder:
        shutil.chown(folder, user or os.geteuid())

        def run(program, *arguments):
            command = [f"{programs[0]}/{program}", "-D", "data", *arguments]
            subprocess.run(command, user=user, cwd=folder, check=True, stdout=subprocess.DEVNULL)

        run("initdb", "-A", "trust", "-E", "UTF8", "-U", "postgres", "--no-sync")
        run("pg_ctl", "-l", "log", "-o", f"-p {port} -h 127.0.0.1 -k {folder}", "start")
        yield f"postgresql://postgres@127.0.0.1:{port}/postgres", lambda *a: run("pg_ctl", *a)
        run("pg_ctl", "-m", "immediate", "stop")


def test_service_returns_after_postgresql_crashes_and_restarts(own_postgresql, web_app, tmp_path):
    url, pg_ctl = own_postgresql
    settings = Settings(data_dir=tmp_path, database_url=url)
    with closing(open_site(settings)) as database, serving(settings) as server:
        lesson = Lesson(Campus(web_app, database), server.url)
        with lesson.going_on():
            lesson.answer_some()
            pg_ctl("-m", "immediate", "-l", "log", "restart")
            lesson.answer_some()
        lesson.check()


def test_two_servers_start_together_on_one_empty_database(empty_settings):
    with ExitStack() as stack, ThreadPoolExecutor(2) as pool:
        servers = list(pool.map(stack.enter_context, [serving(empty_settings) for _ in "ab"]))
        assert [httpx2.get(server.setup_link).status_code for server in servers] == [200, 200]
    with closing(Database(empty_settings)) as database, database.read() as session:
        (course,) = all_courses(session)
        revisions = session.connection().exec_driver_sql("SELECT count(*) FROM revisions")
        assert revisions.scalar() == len(course.items)
