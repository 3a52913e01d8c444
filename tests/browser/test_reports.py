from playwright.sync_api import expect

from app.db import utc_now
from app.operations.simulation.term import Term, live_through


def test_an_instructor_follows_a_number_to_an_attempt_and_leaves_a_comment(
    campus, database, page_of, accessible
):
    live_through(database, campus.class_, 7, Term(1, utc_now()))
    page = page_of(campus.instructor, viewport={"width": 360, "height": 740})
    page.goto(f"/classes/{campus.class_.id}")
    expect(page.locator(".mastery tbody tr:not(.total)")).to_have_count(7)
    accessible(page)

    page.get_by_role("link", name="1 Adivinando").click()
    page.get_by_role("link", name="Sim 007").click()
    page.get_by_label("Un comentario").fill("Lee cada paso con calma.")
    page.get_by_role("button", name="Enviar el comentario").click()
    expect(page.locator("#comments .written")).to_have_text("Lee cada paso con calma.")
    accessible(page)

    page.get_by_role("link", name="Revisar sus intentos").click()
    page.locator("table.list tbody a").first.click()
    expect(page.get_by_text("demasiado rápido").first).to_be_visible()
