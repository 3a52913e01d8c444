"""What an earlier release stored must open whole. The samples' students are simulated."""

import gzip
from contextlib import closing
from pathlib import Path

import pytest
from click.testing import CliRunner
from sqlalchemy import func, select

from app.accounts.models import Person
from app.commands.content import content
from app.db import utc_now
from app.domain.content.store import all_courses
from app.interface.visit import Site
from app.operations.backup import restore
from app.operations.site import open_site
from app.settings import Settings
from app.student.learner import Learner
from app.student.models import PosedProblem
from app.tutor.working import works_on
from tests.people import PASSWORD, Campus
from tests.server import environment

SAMPLES = Path(__file__).parents[1] / "samples" / "format-1"
PROBLEMS = 95


def unpack(name, file):
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(gzip.decompress((SAMPLES / f"{name}.gz").read_bytes()))
    return file


@pytest.mark.parametrize("kind", ["database", "backup"])
def test_a_site_opens_with_its_people_and_their_work(kind, empty_settings, web_app, tmp_path):
    settings = empty_settings if kind == "backup" else Settings(data_dir=tmp_path / "old")
    file = unpack(kind, tmp_path / "old" / "dendrita.sqlite3")
    with closing(open_site(settings)) as database:
        if kind == "backup":
            restore(database, settings, file, replace=False)
        web_app.state.site = Site(settings, database)
        admin = Campus(web_app, database).visitor()
        admin.post("/sign-in", data={"login": "admin@example.edu", "password": PASSWORD})
        assert "Sim 001" in admin.get("/classes/1").text
        with database.read() as session:
            assert session.scalar(select(func.count(PosedProblem.id))) == PROBLEMS
            for person in session.scalars(select(Person.id)).all():
                learner = Learner(session, person, all_courses(session)[0], utc_now())
                problems = session.scalars(select(PosedProblem).filter_by(person_id=person)).all()
                assert all(work.steps for work in works_on(learner, problems))
                assert learner.replay()[1].keys() == learner.skills.keys()


def test_a_course_export_imports(settings, database):
    arguments = ["import", str(SAMPLES / "course.zip")]
    result = CliRunner().invoke(content, arguments, env=environment(settings))
    assert result.exit_code == 0, result.output
    with database.read() as session:
        imported = all_courses(session)[-1]
    assert (imported.key, list(imported.lessons)) == ("sample", ["vectors", "neuron"])
