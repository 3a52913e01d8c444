import html
import re

import pytest
import requests

from app.accounts.secrets import digest
from app.interface.lti import tokens
from app.interface.visit import TOKEN_COOKIE
from tests.browser.conftest import site_url  # noqa: F401 (a fixture)
from tests.lms import by_hand, running_lms


class Tab(requests.Session):
    """Follows a launch as a browser would."""

    def __init__(self, lms):
        super().__init__()
        self.lms, self.trust_env = lms, False
        self.headers.update({"Sec-Fetch-Dest": "document", "Connection": "close"})

    def form_in(self, page):
        fields = re.findall(r'type="hidden" name="(\w+)" value="([^"]*)"', page.text)
        return {name: html.unescape(value) for name, value in fields}

    def signed(self, *who, **options):
        return self.form_in(self.get(self.lms.start(*who, **options)))

    def deliver(self, form, **options):
        return self.post(f"{self.lms.tool}/lti/launch", form, **options)

    def launch(self, *who, **options):
        return self.deliver(self.signed(*who, **options))

    def open(self, path):
        return self.get(self.lms.tool + path)

    def submit(self, path, **form):
        token = digest(f"csrf:{self.cookies[TOKEN_COOKIE]}")
        return self.post(self.lms.tool + path, form | {"csrf": token})

    @property
    def me(self):
        reply = self.open("/account/data")
        return None if "/sign-in" in reply.url else reply.json()["people"][0]


@pytest.fixture
def stranger(site_url):  # noqa: F811
    """A platform that is not registered."""
    tokens._fetched.clear()  # a port may come round again
    with running_lms(site_url) as lms:
        yield lms


@pytest.fixture
def lms(stranger, campus):
    assert campus.admin.post("/platforms/new", data=by_hand(stranger)).status_code == 200
    return stranger


@pytest.fixture
def tab(stranger):
    return lambda: Tab(stranger)
