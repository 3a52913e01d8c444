import re
from datetime import timedelta

import pytest
from sqlalchemy import update

from app.accounts import links
from app.accounts.models import Person
from app.db import utc_now
from app.refusal import Refusal

NEW = {"first_name": "Iñaki", "email": "inaki@example.edu", "password": "otra frase corta"}


def link_in(page):
    return re.search(r'value="http://testserver(/link/[^"]+)"', page.text)[1]


def reset(issuer, client):
    return issuer.post(f"/people/{client.person.id}/reset-link")


def test_creating_the_admin_spends_every_setup_link(campus, database):
    with database.write() as session:
        first, second = links.setup_link(session, utc_now()), links.setup_link(session, utc_now())
    admin = campus.visitor()
    admin.post(f"/link/{first}", data=NEW)
    assert admin.get("/people").url.path == "/people"
    assert "has been used" in campus.visitor().get(f"/link/{second}").text
    with database.write() as session:
        assert links.setup_link(session, utc_now()) is None


def test_an_invitation_survives_a_preview_and_a_slip_and_works_once(campus):
    link = link_in(campus.admin.post("/people/invitations", data={"role": "instructor"}))
    campus.visitor().get(link)
    invited = campus.visitor()
    assert invited.post(link, data=NEW | {"first_name": ""}).status_code == 400
    assert invited.post(link, data=NEW | {"role": "admin"}).url.path == "/classes"
    assert invited.get("/people").status_code == 403
    assert "has been used" in campus.visitor().post(link, data=NEW).text


def test_a_link_expires(database):
    with database.write() as session:
        token = links.invitation(session, "instructor", utc_now())
        with pytest.raises(Refusal, match="expired"):
            links.find_link(session, token, utc_now() + timedelta(days=7))


def test_an_instructor_resets_the_password_of_their_student(campus):
    student = campus.student(email="a@example.edu")
    campus.visitor().post(link_in(reset(campus.instructor, student)), data=NEW)
    assert student.get("/account").url.path == "/sign-in"
    form = {"login": "a@example.edu", "password": NEW["password"]}
    assert campus.visitor().post("/sign-in", data=form).status_code == 200


def test_an_instructor_resets_nobody_else(campus):
    colleague = campus.person("instructor")
    stranger = campus.student(campus.new_class(colleague))
    for staff in (campus.admin, colleague):
        staff.post(f"/join/{campus.class_.join_code}")
    for other in (stranger, colleague, campus.admin, campus.instructor):
        assert reset(campus.instructor, other).status_code == 404
    assert reset(campus.admin, colleague).status_code == 200


def test_a_students_link_does_not_open_the_account_once_it_is_staff(campus, database):
    student = campus.student()
    link = link_in(reset(campus.instructor, student))
    with database.write() as session:
        session.execute(update(Person).where(Person.id == student.person.id).values(role="admin"))
    assert "has been used" in campus.visitor().post(link, data=NEW).text
    assert reset(campus.instructor, student).status_code == 404
