import re

import jwt
from sqlalchemy import func, select

from app.accounts.lms.models import Identity
from app.accounts.models import Class, Person
from app.interface.lti import tokens
from tests.lms import CLAIM, INSTRUCTOR, ROLE, by_hand, key_pair


def count(database, table):
    with database.read() as session:
        return session.scalar(select(func.count()).select_from(table))


def test_a_course_becomes_a_class_with_its_instructor_and_students(lms, tab, database):
    ana, again, rosa = tab(), tab(), tab()
    assert ana.launch(custom={"lesson": "perceptron"}).url.endswith("/neural-networks/perceptron")
    again.launch()
    assert ana.me == again.me
    assert ana.me["role"] == "student"
    page = rosa.launch("rosa", INSTRUCTOR)
    assert "Redes c1" in page.text
    assert "Ana Núñez" in rosa.get(f"{page.url}/students").text
    assert count(database, Class) == 1
    assert "needs no password" in rosa.submit(f"/people/{ana.me['id']}/reset-link").text
    assert "through your learning platform" in ana.open("/account").text
    assert page.headers["content-security-policy"].endswith("frame-ancestors 'none'")


def test_a_matching_email_takes_over_no_account_and_no_role_makes_an_admin(campus, lms, tab):
    admin, rosa = campus.admin.person, tab()
    roles = [INSTRUCTOR, "http://purl.imsglobal.org/vocab/lis/v2/system/person#Administrator"]
    rosa.launch("rosa", email=admin.email, claims={f"{CLAIM}roles": roles})
    assert (rosa.me["role"], rosa.me["email"]) == ("instructor", None)
    assert rosa.me["id"] != admin.id
    campus.admin.post(f"/people/{rosa.me['id']}", data={"role": "admin"})
    assert "cannot sign you in" in rosa.launch("rosa", INSTRUCTOR).text
    assert rosa.me is None


def test_teaching_one_course_gives_nothing_in_another(campus, lms, tab):
    teaching, studying = tab(), tab()
    theirs = tab().launch("rosa", INSTRUCTOR, course="c2").url
    own = teaching.launch("ana", INSTRUCTOR).url
    studying.launch("ana", course="c2")
    assert teaching.get(theirs).status_code == 404
    assert teaching.get(f"{theirs}/platform").status_code == 404
    assert teaching.open(f"/classes/{campus.class_.id}").status_code == 404
    assert (studying.me["role"], studying.get(theirs).status_code) == ("student", 403)
    assert teaching.get(own).status_code == 200
    studying.launch("ana")  # no longer its instructor
    assert teaching.get(own).status_code == 404


def test_a_disabled_account_stays_out_and_an_erased_one_is_forgotten(campus, lms, tab, database):
    ana = tab()
    ana.launch()
    address = f"/people/{ana.me['id']}"
    campus.admin.post(address, data={"role": "student", "disabled": "on"})
    assert "is disabled" in ana.launch().text
    assert "is disabled" in ana.launch("ana", INSTRUCTOR).text
    assert (ana.me, count(database, Identity)) == (None, 1)
    campus.admin.post(f"{address}/erase", data={"name": "Ana Núñez"})
    assert count(database, Identity) == 0


def test_a_wrong_launch_gets_a_page_that_says_why(campus, lms, tab, database):
    people = count(database, Person)
    for why, options in [
        ("has expired, or", {"lasts": -120}),
        ("not a complete", {"lasts": None}),
        ("another tool", {"claims": {"aud": "tool-2"}}),
        ("another tool", {"claims": {"aud": ["tool-1", "tool-2"]}}),
        ("another tool", {"claims": {"azp": "tool-2"}}),
        ("another tool", {"claims": {"iss": "https://other.example"}}),
        ("another tool", {"claims": {f"{CLAIM}target_link_uri": "https://other.example/"}}),
        ("“d2” is not registered", {"claims": {f"{CLAIM}deployment_id": "d2"}}),
        ("not a complete", {"claims": {f"{CLAIM}version": "1.1"}}),
        ("not a complete", {"claims": {f"{CLAIM}resource_link": "r1"}}),
        ("not a complete", {"claims": {"sub": ""}}),
        ("Only the students and", {"role": f"{ROLE}Mentor"}),
        ("Only the students and", {"claims": {f"{CLAIM}context": None}}),
        ("Only an instructor", {"deep": True}),
    ]:
        page = tab().launch(**options)
        assert (page.status_code, why in page.text) == (400, True), options
        assert page.headers["content-security-policy"].endswith(f"frame-ancestors {lms.url}")
    assert count(database, Person) == people
    campus.admin.post("/platforms/1", data=by_hand(lms) | {"off": "on"})
    page = tab().get(lms.start())
    assert "turned this platform off" in page.text
    assert page.headers["content-security-policy"].endswith("frame-ancestors 'none'")


def test_only_the_platforms_key_signs_and_it_may_change(lms, tab, monkeypatch):
    ana = tab()
    for key, algorithm in ((key_pair("other").get_op_key("sign"), "RS256"), (None, "none")):
        form = ana.signed()
        body = jwt.decode(form["id_token"], options={"verify_signature": False})
        form["id_token"] = jwt.encode(body, key, algorithm, {"kid": lms.signer.get_kid()})
        assert "not signed with" in ana.deliver(form).text
    assert (ana.me, lms.asked.count("/jwks")) == (None, 1)
    lms.signer.use(key_pair("other"))
    monkeypatch.setattr(tokens, "ASK_AGAIN_AFTER", 0)
    assert ana.launch().status_code == 200


def test_a_launch_works_once_and_only_in_the_browser_that_began_it(lms, tab):
    ana, other = tab(), tab()
    form = ana.signed()
    entered = ana.deliver(form).history[0].headers["location"]
    assert "already been used" in ana.deliver(form).text
    assert "already been used" in ana.open(entered).text
    assert "already been used" in other.deliver(form | {"state": other.signed()["state"]}).text
    assert "another browser" in other.deliver(ana.signed()).text
    assert other.me is None


def test_a_frame_gets_a_button_and_keeps_its_cookie(lms, tab):
    ana = tab()
    address, _, query = lms.start().partition("?")
    headers = {"Sec-Fetch-Dest": "iframe", "Sec-Fetch-Site": "cross-site"}
    headers["Content-Type"] = "application/x-www-form-urlencoded"
    page = ana.post(address, query, headers=headers)
    assert "set-cookie" not in page.headers
    button = re.search(r'href="([^"]+)" target="_blank"', page.text)[1].replace("&amp;", "&")
    assert ana.deliver(ana.form_in(ana.open(button))).url.endswith("/survey")
