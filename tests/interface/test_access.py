import re

import httpx2
import pytest
from fastapi import Depends, FastAPI
from fastapi.routing import iter_route_contexts
from fastapi.testclient import TestClient

from app.interface.access import guard
from app.interface.errors import add_error_pages
from app.interface.templating import static_prefix
from tests.server import serving

ADMIN = {"admin"}
STAFF = {"instructor", "admin"}
SIGNED_IN = {"student", "instructor", "admin"}
ANYONE = {"visitor", "student", "instructor", "admin"}

# Who may use each route. The first pattern that fits holds; a route that fits none fails the test.
ALLOWED = [
    (r"/(sign-in|sign-out|recover|language|healthz)", ANYONE),
    (r"/(join|link|demo)(/.*)?", ANYONE),
    (r"/static/.*", ANYONE),
    (r"/api/openapi.json", ANYONE),
    (r"/api/.*", set()),  # by token alone: see test_api.py
    (r"/", SIGNED_IN),
    (r"/(account|survey|style|learn|labs)(/.*)?", SIGNED_IN),
    (r"/(data|notebook|models)(/.*)?", SIGNED_IN),
    (r"/studies/reference/run", STAFF),
    (r"/studies/reference/(download|upload)", ADMIN),
    (r"/studies(/.*)?", SIGNED_IN),
    (r"/(practice|review|tests|model)(/.*)?", SIGNED_IN),
    (r"/(invitations|assignments|grades)(/.*)?", SIGNED_IN),
    (r"/backups(/.*)?", ADMIN),
    (r"/platforms(/.*)?", ADMIN),
    (r"/lti/.*", ANYONE),
    (r"/imports(/.*)?", ADMIN),
    (r"/(images|mistakes)/.*", SIGNED_IN),
    (r"/(glossary|search|print)/.*", SIGNED_IN),
    (r"/classes(/.*)?", STAFF),
    (r"/people/\{person_id\}/reset-link", STAFF),
    (r"/(people|edit)(/.*)?", ADMIN),
]
FROM_PLATFORMS = ("/lti/login", "/lti/launch", "/lti/choose")  # see tests/lti


def routes(app):
    found = [(m, r.path) for r in iter_route_contexts(app.routes) for m in r.methods or ()]
    assert len(found) > 40
    return found


def filled(path):
    return re.sub(r"\{[^}]+\}", "1", path)


def was_let_in(reply):
    to_sign_in = reply.headers.get("location", "").startswith("/sign-in?") or (
        reply.headers.get("location") == "/sign-in" and reply.url.path != "/sign-out"
    )
    return reply.status_code not in (401, 403) and not to_sign_in


@pytest.mark.parametrize("role", sorted(ANYONE))
def test_every_route_lets_in_its_roles_and_no_other(campus, role):
    client = campus.visitor() if role == "visitor" else campus.person(role)
    wrong = []
    for method, path in sorted(routes(campus.app), key=lambda route: route[1] == "/sign-out"):
        allowed = next((who for pattern, who in ALLOWED if re.fullmatch(pattern, path)), None)
        reply = getattr(client, method.lower())(filled(path), follow_redirects=False)
        if allowed is None or was_let_in(reply) != (role in allowed) or reply.status_code >= 500:
            wrong.append((method, path, reply.status_code))
    assert wrong == []


def test_no_post_is_taken_without_this_browsers_token(campus):
    theirs = re.search(r'name="csrf" content="(\w+)"', campus.instructor.get("/account").text)[1]
    for method, path in routes(campus.app):
        for form in (
            ({}, {"csrf": theirs}) if method == "POST" and path not in FROM_PLATFORMS else ()
        ):
            reply = campus.admin.request(method, filled(path), data=form)
            assert reply.status_code in (401, 403), path


def test_a_post_from_another_site_is_refused_even_with_the_token(campus):
    reply = campus.admin.post("/sign-out", headers={"Sec-Fetch-Site": "cross-site"})
    assert reply.status_code == 403


def test_a_route_that_names_no_role_is_closed(campus):
    app = FastAPI(dependencies=[Depends(guard)])
    app.state.site = campus.app.state.site
    app.get("/forgotten")(lambda: "open")
    add_error_pages(app)
    assert TestClient(app, cookies=campus.admin.cookies).get("/forgotten").status_code == 403


def test_the_demo_door_is_shut_on_a_real_site(campus):
    assert campus.visitor().post("/demo/admin").status_code == 404


def test_pages_carry_the_policy_and_only_static_files_are_kept(campus):
    page, sheet = map(campus.visitor().get, ("/sign-in", f"{static_prefix()}/styles/base.css"))
    assert page.headers["content-security-policy"].startswith("default-src 'self'")
    assert page.headers["cache-control"] == "no-store"
    assert "immutable" in sheet.headers["cache-control"]


@pytest.mark.parametrize(
    ("path", "status"),
    [("/nowhere", 404), ("/classes/99999999999999999999", 404), ("/people?q=%00", 400)],
)
def test_a_bad_address_gets_a_page_that_leads_home(campus, path, status):
    reply = campus.admin.get(path)
    assert (reply.status_code, "Go to the home page" in reply.text) == (status, True)


def test_a_huge_form_is_refused(campus):
    assert campus.visitor().post("/sign-in", data={"login": "x" * 2_000_000}).status_code == 413


def test_behind_an_https_proxy_cookies_are_secure_and_links_are_right(campus, settings):
    class_, cookies = campus.class_, dict(campus.instructor.cookies)
    headers = {"Host": "redes.example.edu", "X-Forwarded-Proto": "https"}
    with serving(settings) as server:
        first = httpx2.get(f"{server.url}/sign-in", headers=headers)
        page = httpx2.get(f"{server.url}/classes/{class_.id}", cookies=cookies, headers=headers)
    assert {"secure", "httponly"} <= set(first.headers["set-cookie"].lower().split("; "))
    assert f"https://redes.example.edu/join/{class_.join_code}" in page.text
