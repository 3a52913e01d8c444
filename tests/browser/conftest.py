"""Chromium, and tabs that fail their test on any console error or request to another host."""

import os
import shutil
import socket
import threading

import pytest
import uvicorn
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect, sync_playwright

from app.interface.visit import TOKEN_COOKIE
from tests.browser.labs import open_lab  # noqa: F401 (a fixture)

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
expect.set_options(timeout=15_000)


def find_chromium():
    """None leaves it to Playwright's own download."""
    names = ("chromium", "chromium-browser", "google-chrome")
    return os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, names)), None)


# Not for the whole session: Playwright's event loop would stay in the way of other tests.
@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium(), args=QUIET)
        yield browser
        browser.close()


@pytest.fixture
def new_page(browser):
    """Call it with Playwright's context options. Set `page.faults` aside to expect an error."""
    pages = []

    def open_page(**options):
        page = browser.new_context(**{"locale": "es-PE"} | options).new_page()
        page.faults = faults = []
        page.on("console", lambda note: note.type == "error" and faults.append(note.text))
        page.on("pageerror", lambda error: faults.append(str(error)))
        ours = ("http://127.0.0.1:", "data:", "blob:")
        page.on("request", lambda sent: sent.url.startswith(ours) or faults.append(sent.url))
        pages.append(page)
        return page

    yield open_page
    for page in pages:
        page.context.close()
    assert [fault for page in pages for fault in page.faults] == []


@pytest.fixture
def site_url(campus):
    """The campus's site, served on loopback from this process."""
    listener = socket.create_server(("127.0.0.1", 0))
    server = uvicorn.Server(uvicorn.Config(campus.app, log_level="warning", ws="none"))
    thread = threading.Thread(target=server.run, args=([listener],))
    thread.start()
    yield f"http://127.0.0.1:{listener.getsockname()[1]}"
    server.should_exit = True
    thread.join()


@pytest.fixture
def page_of(site_url, new_page):
    """A tab in which one of the campus's people is signed in: `page_of(campus.student())`."""

    def signed_in(client, **options):
        page = new_page(base_url=site_url, **options)
        cookie = {"name": TOKEN_COOKIE, "value": client.cookies[TOKEN_COOKIE], "url": site_url}
        page.context.add_cookies([cookie])
        return page

    return signed_in


@pytest.fixture(scope="session")
def accessible():
    """Checks a page as it stands: its pictures drawn, no axe violation, nothing off the side."""
    axe = Axe()
    rules = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]

    def check(page):
        page.wait_for_load_state()
        expect(page.locator("[data-picture]:not([data-state=drawn])")).to_have_count(0)
        found = axe.run(page, options={"runOnly": rules, "resultTypes": ["violations"]})
        assert found.violations_count == 0, f"{page.url}\n{found.generate_report()}"
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), page.url

    return check
