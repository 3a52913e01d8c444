from playwright.sync_api import expect

from tests.workers import drain


def four_charts(page):
    expect(page.locator(".study-chart > [role=img] > div > svg")).to_have_count(4)


def test_from_the_small_lab_to_a_study_of_ones_own(campus, page_of, accessible):
    page = page_of(campus.student(), viewport={"width": 360, "height": 740})
    page.goto("/labs/study")
    expect(page.locator("form.bench")).to_have_attribute("data-state", "ready")
    expect(page.locator("[data-part=table]")).to_be_hidden()
    page.get_by_role("button", name="Agregar un valor").click()
    page.get_by_role("textbox", name="C", exact=True).fill("1,5")
    page.get_by_role("button", name="Ejecutar el estudio").click()
    expect(page.locator("[data-part=status]")).to_contain_text("Converge antes: η 1,5.")
    four_charts(page)
    accessible(page)

    page.get_by_role("link", name="Estudios más grandes").click()
    page.get_by_role("link", name="Diseñar un estudio").click()
    expect(page.get_by_label("Población", exact=True)).to_be_hidden()
    page.get_by_label("Momento β").fill("0; 0,3; 0,6")
    page.get_by_label("Ejecuciones de cada").fill("4")
    expect(page.locator("[data-part=size]")).to_contain_text("Tasa de aprendizaje η; Momento β")
    accessible(page)
    page.get_by_role("button", name="Ejecutar el estudio").click()
    expect(page.get_by_text("0 de 36 ejecuciones")).to_be_visible()

    drain(campus.database)
    four_charts(page)
    page.get_by_label("Mostrar las curvas").select_option("β 0,6")
    expect(page.locator("[data-part=errors] .picture-legend")).to_contain_text("η 0,25 · β 0,6")
    accessible(page)
