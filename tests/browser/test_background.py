import re
import threading
from pathlib import Path

import pytest
from playwright.sync_api import expect

from app.domain.runs.claims import carry_out
from app.domain.runs.models import Run
from app.operations import running
from tests.workers import drain, working


@pytest.fixture(autouse=True)
def _every_run_is_long(monkeypatch):
    monkeypatch.setattr(running, "SMALL", 0)
    monkeypatch.setattr(running, "TRIAL", 0)


def train(page):
    with page.expect_response(lambda reply: reply.status == 202) as queued:
        page.get_by_role("button", name="Entrenar").click()
    return queued.value.json()["id"]


def opened(page, address, state="ready"):
    page.goto(address)
    expect(page.locator(".bench")).to_have_attribute("data-state", state)
    return page


def test_a_long_run_shows_progress_and_outlives_its_tab(campus, page_of, accessible):
    student = campus.student()
    page = opened(page_of(student), "/labs/perceptron")
    page.locator("[name=learning_rate]").fill("0,35")
    run_id = train(page)
    expect(page.get_by_text("Esperando su turno.")).to_be_visible()
    page.close()

    go_on = threading.Event()

    def halt_at_a_quarter(claim):
        claim.watch(1, 4)
        go_on.wait(60)
        running.perform_run(claim)

    arguments = (campus.database, Run, run_id, halt_at_a_quarter)
    worker = threading.Thread(target=carry_out, args=arguments)
    worker.start()
    try:
        page = opened(page_of(student), "/labs/perceptron", "running")
        page.evaluate("addEventListener('lab:ran', (event) => { window.ran = event.detail.id })")
        expect(page.get_by_text(re.compile(r"25\s% completado. Quedan"))).to_be_visible()
        accessible(page)
    finally:
        go_on.set()
        worker.join()
    expect(page.locator("[data-part=status]")).to_contain_text("Épocas")
    expect(page.locator(".background-run")).to_have_count(0)
    assert page.evaluate("ran") == run_id

    page = opened(page_of(student), "/labs/perceptron")  # a new tab remembers no settings
    expect(page.locator("[name=learning_rate]")).to_have_value("1")
    opened(page, f"/labs/perceptron?run={run_id}")
    expect(page.locator("[name=learning_rate]")).to_have_value("0,35")
    expect(page.locator("[data-part=status]")).to_contain_text("Épocas")


def test_one_run_is_cancelled_and_an_earlier_one_is_offered(campus, page_of):
    page = opened(page_of(campus.student()), "/labs/perceptron")
    page.locator("[name=learning_rate]").fill("0,35")
    train(page)
    page.locator("[name=learning_rate]").fill("2")
    train(page)
    page.get_by_role("button", name="Cancelar").nth(1).click()
    expect(page.get_by_text("La ejecución se canceló.")).to_be_visible()
    drain(campus.database)
    page.get_by_role("button", name="Ver su resultado").click()
    expect(page.locator("[name=learning_rate]")).to_have_value("0,35")
    expect(page.locator("[data-part=status]")).to_contain_text("Épocas")


def test_the_manuals_notebook_runs_with_a_token_from_the_page(
    campus, page_of, site_url, accessible, monkeypatch
):
    page = page_of(campus.student(), viewport={"width": 360, "height": 740})
    page.goto("/account")
    page.get_by_role("link", name="Tokens de la API").click()
    page.get_by_label("Nombre de un nuevo token").fill("mi portátil")
    page.get_by_role("button", name="Crear un token").click()
    monkeypatch.setenv("DENDRITA_TOKEN", page.get_by_label("Tu nuevo token").input_value())
    monkeypatch.setenv("DENDRITA_URL", site_url)
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    accessible(page)

    manual = (Path(__file__).parents[2] / "docs" / "api.md").read_text(encoding="utf-8")
    notebook = {}
    with working(campus.database):
        exec(re.search(r"```python\n(.*?)```", manual, re.S)[1], notebook)
    assert notebook["epochs"][0.01] > notebook["epochs"][0.1] > 0
    with pytest.raises(ValueError, match="learning_rate must be greater than 0"):
        notebook["experiment"](kind="backprop", learning_rate=0)
