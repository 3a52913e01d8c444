import json
import shutil
import sqlite3
import threading
from contextlib import closing
from datetime import timedelta

import pytest
from click.testing import CliRunner
from sqlalchemy import select, text

from app.commands.backup import backup as backup_command
from app.commands.restore import restore as restore_command
from app.db import Base, Database, utc_now
from app.operations import backup, schema
from app.operations.site import open_site
from app.refusal import Refusal
from app.settings import RESOURCES, Settings
from tests.people import Campus
from tests.server import environment


def contents(database):
    with database.read() as session:
        queries = {t.name: select(t).order_by(*t.primary_key) for t in Base.metadata.sorted_tables}
        return {name: session.execute(query).all() for name, query in queries.items()}


def run(command, settings, *arguments):
    return CliRunner().invoke(command, list(map(str, arguments)), env=environment(settings))


@pytest.fixture
def saved(campus, database, tmp_path):
    student = campus.student(first_name="Iñaki")
    student.post("/practice/neural-networks?lesson=perceptron")
    student.post("/survey/answers", data={"item0": "a"})
    backup.back_up(database, file := tmp_path / "copia ñ.sqlite3")
    return file


def test_a_site_moves_whole_to_sqlite_and_back_and_goes_on(
    saved, database, empty_settings, web_app, tmp_path
):
    laptop = Settings(data_dir=tmp_path / "laptop")
    rows = json.loads(run(restore_command, laptop, saved, "--json").stdout)["rows"]
    assert (rows["people"], rows["problems"]) == (2, 1)
    assert run(backup_command, laptop, tmp_path / "again").exit_code == 0
    assert run(restore_command, empty_settings, tmp_path / "again").exit_code == 0
    with closing(Database(empty_settings)) as moved:
        assert contents(moved) == contents(database)
        assert Campus(web_app, moved).admin.person.id == 3


def test_a_site_in_use_is_replaced_only_when_asked_and_is_backed_up_first(
    saved, campus, database, settings
):
    before = contents(database)
    campus.student()
    with pytest.raises(Refusal, match="--replace"):
        backup.restore(database, settings, saved, replace=False)
    backup.restore(database, settings, saved, replace=True)
    assert contents(database) == before
    (kept,) = backup.backup_folder(settings).glob("before-restore-*")
    assert backup.restore(database, settings, kept, replace=True)["people"] == 3


@pytest.mark.parametrize("damage", [lambda data: b"", lambda data: b"x" * 999, lambda d: d[:90000]])
def test_a_damaged_backup_changes_nothing(saved, database, settings, damage):
    before = contents(database)
    saved.write_bytes(damage(saved.read_bytes()))
    with pytest.raises(Refusal, match="not a whole backup"):
        backup.restore(database, settings, saved, replace=True)
    assert contents(database) == before


def test_a_backup_taken_during_writes_is_consistent(campus, database, tmp_path):
    stop = threading.Event()

    def join():  # a person and their session are one transaction
        for _ in range(500):
            campus.person("student")
            if stop.wait(0.002):
                break

    (writer := threading.Thread(target=join)).start()
    backup.back_up(database, tmp_path / "b")
    stop.set()
    writer.join()
    with closing(sqlite3.connect(tmp_path / "b")) as copy:
        counts = "SELECT (SELECT count(*) FROM people), (SELECT count(*) FROM sign_ins)"
        people, sessions = copy.execute(counts).fetchone()
    assert people == sessions


def test_daily_backups_rotate_and_the_admin_downloads_one(campus, database, settings, monkeypatch):
    monkeypatch.setattr(backup, "KEPT", 2)
    for days in (2, 1):
        backup.back_up_today(database, settings, utc_now() - timedelta(days=days))
    page = campus.admin.post("/backups").text
    newest, _ = (file for file, _ in backup.daily_backups(settings))
    assert "less than an hour old" in page
    assert newest.name == f"daily-{utc_now():%Y-%m-%d}.sqlite3"
    assert campus.admin.get(f"/backups/{newest.name}").content == newest.read_bytes()
    assert campus.admin.get("/backups/..%2Fdendrita.sqlite3").status_code == 404


def test_a_database_from_a_newer_program_is_refused(database, settings):
    with database.write() as session:
        session.execute(text("UPDATE alembic_version SET version_num = '9999'"))
    with pytest.raises(Refusal, match="newer Dendrita"):
        open_site(settings)


def test_sqlite_is_copied_before_a_migration(saved, tmp_path, monkeypatch):
    settings = Settings(data_dir=tmp_path / "old")
    settings.data_dir.mkdir()
    shutil.copy(saved, settings.data_dir / "dendrita.sqlite3")
    versions = shutil.copytree(RESOURCES / "migrations", tmp_path / "migrations") / "versions"
    last = max(versions.glob("*.py")).name[:4]
    step = f"from alembic import op\nrevision, down_revision = 'next', '{last}'\n"
    drop = "def upgrade():\n    op.execute('DELETE FROM survey_responses')\n"
    (versions / "next.py").write_text(step + drop, encoding="utf-8")
    monkeypatch.setattr(schema, "RESOURCES", tmp_path)
    open_site(settings).close()
    copy = backup.backup_folder(settings) / f"before-migration-from-{last}.sqlite3"
    for file, count in ((copy, 1), (settings.data_dir / "dendrita.sqlite3", 0)):
        with closing(sqlite3.connect(file)) as opened:
            assert opened.execute("SELECT count(*) FROM survey_responses").fetchone() == (count,)
