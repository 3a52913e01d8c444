import re
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from sqlalchemy import select, update

from app.accounts import throttle
from app.accounts.models import Person, SignIn
from app.db import utc_now
from app.interface.visit import TOKEN_COOKIE
from app.refusal import Refusal
from tests.people import PASSWORD

MARIA = {
    "first_name": "María José",
    "last_name": "Núñez Peña",
    "email": "MJ.Nunez@example.edu ",
    "student_number": "007341",
    "password": PASSWORD,
}


def join(campus, **changes):
    client = campus.visitor()
    return client, client.post(f"/join/{campus.class_.join_code}", data=MARIA | changes)


def sign_in(campus, login, password=PASSWORD, **fields):
    return campus.visitor().post("/sign-in", data={"login": login, "password": password} | fields)


def is_signed_in(client):
    return client.get("/account").url.path == "/account"


def test_a_new_student_lands_on_the_survey_and_sees_the_recovery_code_once(campus):
    client, page = join(campus)
    assert page.url.path == "/survey"
    assert "Your recovery code" in page.text
    assert "Your recovery code" not in client.get("/survey").text


def test_a_class_code_works_however_it_is_typed(campus):
    typed = campus.class_.join_code.lower().replace("-", " ")
    assert "Join Redes 2027-I" in campus.visitor().get("/join", params={"code": typed}).text


def test_a_closed_class_takes_nobody(campus):
    campus.instructor.post(f"/classes/{campus.class_.id}/joining", data={"is_open": "false"})
    assert "No open class has that code" in join(campus)[1].text


@pytest.mark.parametrize("login", ["mj.nunez@example.edu", " MJ.NUNEZ@example.edu", "007341"])
def test_a_student_signs_in_by_email_or_number(campus, login):
    join(campus)
    assert sign_in(campus, login).url.path == "/survey"


def test_a_wrong_password_and_an_unknown_account_get_the_same_message(campus):
    join(campus)
    for page in (sign_in(campus, "007341", "not the password"), sign_in(campus, "7341")):
        assert "do not match" in page.text


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"student_number": "1"}, "already has that email"),
        ({"email": "", "student_number": ""}, "Give an email or a student number"),
        ({"email": "mj.nunez"}, "does not look like an email"),
        ({"password": "corta"}, "A password needs"),
    ],
)
def test_a_refused_form_says_why_and_keeps_the_name(campus, changes, message):
    join(campus)
    _, page = join(campus, **changes)
    assert message in page.text
    assert 'value="Núñez Peña"' in page.text


def test_neither_password_nor_cookie_is_stored(campus, database):
    client, _ = join(campus)
    with database.read() as session:
        person = session.scalar(select(Person).where(Person.role == "student"))
        digests = session.scalars(select(SignIn.digest)).all()
    assert person.password_hash.startswith("$argon2id$")
    assert client.cookies[TOKEN_COOKIE] not in digests


def test_signing_out_ends_the_session_on_the_server(campus):
    student = campus.student()
    copy = campus.visitor(cookies={TOKEN_COOKIE: student.cookies[TOKEN_COOKIE]})
    assert is_signed_in(copy)
    student.post("/sign-out")
    assert not is_signed_in(copy)


def test_other_devices_can_be_signed_out(campus):
    laptop, _ = join(campus)
    phone = campus.visitor()
    phone.post("/sign-in", data={"login": "007341", "password": PASSWORD})
    phone.post("/account/sign-out-others")
    assert (is_signed_in(phone), is_signed_in(laptop)) == (True, False)


def test_changing_the_password_needs_the_current_one(campus):
    client, _ = join(campus)
    change = MARIA | {"password": "otra frase corta"}
    assert "not your current" in client.post("/account", data=change | {"current": "x"}).text
    assert "Saved." in client.post("/account", data=change | {"current": PASSWORD}).text
    assert sign_in(campus, "007341").status_code == 400
    assert sign_in(campus, "007341", "otra frase corta").status_code == 200


def test_an_expired_session_leads_to_sign_in_and_back(campus, database):
    student = campus.student(email="a@example.edu")
    with database.write() as session:
        session.execute(update(SignIn).values(expires_at=utc_now()))
    assert student.get("/labs").url.params["next"] == "/labs"
    assert sign_in(campus, "a@example.edu", next="/labs").url.path == "/labs"


@pytest.mark.parametrize("target", ["//example.com", "https://example.com", "/\\example.com"])
def test_signing_in_never_leads_to_another_site(campus, target):
    join(campus)
    assert sign_in(campus, "007341", next=target).history[0].headers["location"] == "/"


def test_a_recovery_code_works_once_and_ends_other_sessions(campus):
    old, page = join(campus)
    code = re.search(r'class="code">([\w-]+)<', page.text)[1]
    form = {"login": "007341", "code": code.lower(), "password": "otra frase corta"}
    assert "Your recovery code" in campus.visitor().post("/recover", data=form).text
    assert not is_signed_in(old)
    assert "does not belong" in campus.visitor().post("/recover", data=form).text


def test_guessing_one_password_is_stopped_and_classmates_are_not(campus):
    join(campus)
    campus.student(email="a@example.edu")
    for _ in range(throttle.FROM_ONE_ADDRESS):
        sign_in(campus, "007341", "a wrong guess")
    assert "Too many tries" in sign_in(campus, "007341").text
    assert sign_in(campus, "a@example.edu").status_code == 200


def test_a_class_that_mistypes_from_one_address_is_not_locked_out(database):
    with database.write() as session:
        for student in range(200):
            for _ in range(3):  # two slips and the right password
                throttle.count_attempt(session, f"{student}", "classroom", utc_now())
        with pytest.raises(Refusal, match="Too many"):
            throttle.count_attempt(session, "199", "classroom", utc_now())
        throttle.count_attempt(session, "199", "classroom", utc_now() + timedelta(minutes=10))


def test_two_people_cannot_take_one_email_at_the_same_time(campus):
    assert campus.class_
    with ThreadPoolExecutor(4) as pool:
        statuses = sorted(pool.map(lambda _: join(campus)[1].status_code, range(4)))
    assert statuses == [200, 400, 400, 400]
