import re
import socket
from datetime import timedelta

import pytest

from app.accounts.lms.platforms import origin_of
from app.db import utc_now
from app.interface.lti import calls
from app.interface.lti.keys import key_set
from app.refusal import Refusal
from tests.lms import by_hand, running_lms


def register(campus, lms, tab):
    page = campus.admin.post("/platforms/invitations", data={"addresses": lms.url})
    link = re.search(r"/lti/register/[\w-]+", page.text)[0]
    link += f"?openid_configuration={lms.url}/configuration&registration_token=once"
    return link, tab().open(link)


def test_a_platform_registers_itself_once_and_can_then_launch(campus, stranger, tab):
    assert "not registered here" in tab().get(stranger.start()).text
    link, page = register(campus, stranger, tab)
    assert "Dendrita is registered" in page.text
    assert page.headers["content-security-policy"].endswith(f"frame-ancestors {stranger.url}")
    assert stranger.described["redirect_uris"] == [f"{stranger.tool}/lti/launch"]
    assert "has been used" in tab().open(link).text
    assert tab().launch().url.endswith("/survey")


@pytest.mark.parametrize("name", ["issuer", "registration_endpoint"])
def test_a_platform_cannot_register_an_address_that_the_admin_did_not_give(
    campus, stranger, tab, name
):
    with running_lms(stranger.tool) as other:
        stranger.endpoints[name] = other.endpoints[name]
        _, page = register(campus, stranger, tab)
    assert f"{other.url} is not one of" in page.text
    assert (other.asked, stranger.described) == ([], None)


def test_the_form_refuses_a_twin_and_keeps_what_was_typed(campus, lms):
    page = campus.admin.post("/platforms/new", data=by_hand(lms) | {"name": "Otro"})
    assert "already registered" in page.text
    assert 'value="Otro"' in page.text
    assert f'value="{lms.url}/token"' in campus.admin.get("/platforms/1").text


def test_only_plain_https_addresses_are_taken():
    assert origin_of("https://Campus.example.edu:443/a?b") == "https://campus.example.edu"
    for bad in ("http://a.example", "https://a.example@b.example", "https://a.example; x", "*", ""):
        with pytest.raises(Refusal):
            origin_of(bad)


def test_a_replaced_key_stays_published_for_a_day(campus, database):
    (old,) = campus.visitor().get("/lti/jwks").json()["keys"]
    assert set(old) == {"kty", "n", "e", "kid", "alg", "use"}
    campus.admin.post("/platforms/keys")
    new, kept = campus.visitor().get("/lti/jwks").json()["keys"]
    assert kept == old != new
    assert key_set(database, utc_now() + timedelta(hours=25))["keys"] == [new]


def test_calls_follow_no_redirect_and_stop_at_the_limits(stranger, monkeypatch):
    def fetch(url):
        with calls.calling([stranger.url]) as http:
            return http.get(url).json()

    with running_lms(stranger.tool) as other:
        stranger.instead["/moved"] = 302, "", {"Location": f"{other.url}/jwks"}
        with pytest.raises(Refusal, match="error 302"):
            fetch(f"{stranger.url}/moved")
        with pytest.raises(Refusal, match="not one of"):
            fetch(f"{other.url}/jwks")
    assert other.asked == []
    assert fetch(f"{stranger.url}/jwks")["keys"]
    with monkeypatch.context() as patch:
        patch.setattr(calls, "MOST_BYTES", 100)
        with pytest.raises(Refusal, match="too long"):
            fetch(f"{stranger.url}/jwks")


def test_a_silent_platform_is_given_up_on(monkeypatch):
    monkeypatch.setattr(calls, "SECONDS", 0.05)
    with socket.create_server(("127.0.0.1", 0)) as silent:
        url = f"http://127.0.0.1:{silent.getsockname()[1]}"
        with pytest.raises(Refusal, match="could not be reached"), calls.calling([url]) as http:
            http.get(url)
