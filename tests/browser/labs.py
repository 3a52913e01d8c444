"""Opening a lab and finding its parts. `open_lab` is a fixture, which conftest.py offers."""

import pytest
from playwright.sync_api import expect

PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "color_scheme": "dark"}


@pytest.fixture
def open_lab(campus, page_of):
    def opened(key, **options):
        page = page_of(campus.student(), **options)
        page.add_init_script("window.ran = 0; addEventListener('lab:ran', () => window.ran++)")
        page.goto(f"/labs/{key}")
        settle(page)
        return page

    return opened


def settle(page):
    expect(page.locator(".bench")).to_have_attribute("data-state", "ready")


def part(page, name):
    return page.locator(f"[data-part={name}]")


def box(page, path):
    return page.locator(f'[name="{path}"]:visible')
