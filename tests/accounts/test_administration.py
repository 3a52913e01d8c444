import re

import pytest
from click.testing import CliRunner
from sqlalchemy import func, select

from app.commands.admin import admin as admin_command
from app.db import Base
from tests.people import PASSWORD
from tests.server import environment


def change(admin, client, **form):
    return admin.post(f"/people/{client.person.id}", data={"role": client.person.role} | form)


def sign_in(campus, client, password=PASSWORD):
    again = campus.visitor()
    again.post("/sign-in", data={"login": client.person.email, "password": password})
    return again


@pytest.mark.parametrize("form", [{"role": "instructor"}, {"disabled": "true"}])
def test_the_last_admin_stays(campus, form):
    change(campus.admin, campus.person("admin"), disabled="true")
    assert "only admin" in change(campus.admin, campus.admin, **form).text
    erase = {"name": campus.admin.person.name}
    assert (
        "only admin"
        in campus.admin.post(f"/people/{campus.admin.person.id}/erase", data=erase).text
    )


def test_a_disabled_account_is_out_at_once_and_can_come_back(campus):
    student = campus.student()
    change(campus.admin, student, disabled="true")
    for client in (student, sign_in(campus, student)):
        assert client.get("/account").url.path == "/sign-in"
    change(campus.admin, student)
    assert sign_in(campus, student).get("/account").url.path == "/account"


def test_a_demoted_admin_cannot_return_by_an_invitation_that_they_kept(campus):
    other = campus.person("admin", first_name="<i>Ana</i>")
    link = re.search(
        r"/link/[\w-]+", other.post("/people/invitations", data={"role": "admin"}).text
    )
    change(campus.admin, other, role="instructor")
    assert sign_in(campus, other).get("/people").status_code == 403
    assert "has been used" in campus.visitor().get(link[0]).text
    log = campus.admin.get("/people/audit").text
    assert log.index("Changed the role (Instructor)") < log.index("Made an invitation (Admin)")
    assert "&lt;i&gt;Ana" in log


def test_a_locked_out_admin_is_recovered_from_the_command_line(campus, settings):
    change(campus.person("admin"), campus.admin, disabled="true")
    email = campus.admin.person.email
    printed = CliRunner().invoke(admin_command, [email], env=environment(settings)).stdout
    campus.visitor().post(printed[printed.index("/link/") :].strip(), data={"password": "x" * 9})
    assert "The command line" in sign_in(campus, campus.admin, "x" * 9).get("/people/audit").text


def busy_student(campus):
    student = campus.student(first_name="Iñaki")
    student.post("/survey/answers", data={"item0": "b"})
    student.post("/labs/neuron/runs", json={"spec": {}})
    page = student.post("/tests/neural-networks", data={"purpose": "before"})
    form = dict(re.findall(r'name="(problem|step|answer)" value="([\w-]+)"', page.text))
    student.post(page.url.path, data=form)
    return student, form["answer"]


def test_a_person_downloads_their_own_data_without_secrets_or_a_tests_keys(campus):
    busy_student(campus)
    student, typed = busy_student(campus)
    reply = student.get("/account/data")
    data = reply.json()
    assert [len(data[name]) for name in ("people", "survey_responses", "runs")] == [1, 1, 1]
    (answer,) = (event for event in data["events"] if event["kind"] == "answer")
    assert (answer["data"], answer["correct"]) == ({"typed": [typed]}, None)
    assert "argon2" not in reply.text
    assert "offered" not in reply.text


def test_erasing_leaves_nothing_of_the_person_and_all_of_their_classmate(campus, database):
    (gone, _), (stays, _) = busy_student(campus), busy_student(campus)
    before = stays.get("/account/data").json()
    address = f"/people/{gone.person.id}/erase"
    assert "name exactly" in campus.admin.post(address, data={"name": "Iñaki"}).text
    campus.admin.post(address, data={"name": gone.person.name})
    keys = [key for table in Base.metadata.sorted_tables for key in table.foreign_keys]
    with database.read() as session:
        for key in (key for key in keys if key.column.table.name == "people"):
            assert key.ondelete in ("CASCADE", "SET NULL"), key.parent
            assert session.scalar(select(func.count()).where(key.parent == gone.person.id)) == 0
    assert stays.get("/account/data").json() == before
    assert "Erased an account" in campus.admin.get("/people/audit").text
