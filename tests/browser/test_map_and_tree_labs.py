import pytest
from playwright.sync_api import expect

from tests.browser.test_labs import PHONE, box, part, settle


@pytest.fixture
def lab(campus, page_of):
    def opened(key, **options):
        page = page_of(campus.student(), reduced_motion="reduce", **options)
        page.goto(f"/labs/{key}")
        settle(page)
        return page

    return opened


def choose(page, path, label):
    page.locator(f'[data-path="{path}"] select').select_option(label=label)


def run(page):
    page.locator(".bench-side button.primary").click()
    settle(page)


def seek(page, index):
    page.get_by_role("slider", name="Momento").fill(str(index))


def test_the_map_unfolds_and_iris_shows_only_its_u_matrix(lab, accessible):
    page = lab("som")
    mesh = part(page, "mesh").locator('path[stroke="var(--ink)"]')
    heap = mesh.bounding_box()["width"]
    run(page)
    expect(part(page, "status")).to_contain_text("cuantización: 0,01")
    assert mesh.bounding_box()["width"] > 4 * heap
    seek(page, 3)
    expect(page.locator(".player-position")).to_contain_text("Iteración 20 · η = 0,5 · σ = 8,33")
    expect(part(page, "formula")).to_contain_text("exp(−8² / (2·8,33²)) = 0,63")
    accessible(page)

    choose(page, "dataset", "Flores de iris")
    run(page)
    expect(part(page, "mesh")).to_be_hidden()
    expect(part(page, "u-matrix")).to_contain_text("Iris-setosa")


def test_one_prototype_a_class_cannot_tell_a_disc_from_its_ring(lab, accessible):
    page = lab("lvq", **PHONE)
    run(page)
    expect(part(page, "status")).to_contain_text("el 94,3")
    seek(page, 1)
    expect(part(page, "formula")).to_contain_text("se aleja")
    accessible(page)
    box(page, "prototypes").fill("1")
    run(page)
    expect(part(page, "status")).to_contain_text("el 50")


def test_hopfield_repairs_a_letter_until_it_stores_too_many(lab, accessible):
    page = lab("hopfield")
    run(page)
    expect(part(page, "status")).to_contain_text("Se detuvo en A. Píxeles que cambiaron: 13.")
    accessible(page)
    for letter in "BDE":
        page.get_by_role("checkbox", name=letter, exact=True).check()
    run(page)
    expect(part(page, "status")).to_contain_text("nunca se guardó")
    expect(part(page, "stable")).to_contain_text("No son estables")


def test_the_weather_tree_grows_and_the_credit_tree_is_pruned(lab, accessible):
    page = lab("c45")
    choose(page, "dataset", "Crédito alemán")
    run(page)
    dots = part(page, "tree").locator("circle:not([fill=none])")
    expect(dots).to_have_count(122)
    page.get_by_role("button", name="Paso anterior").click()
    expect(dots).to_have_count(122)  # replaying every review leads to the same tree
    seek(page, 90)
    expect(dots).to_have_count(345)

    page.locator('[data-path="dataset"] select').select_option('"weather-nominal"')
    box(page, "train_fraction").fill("1")
    run(page)
    expect(part(page, "rules").locator("li").first).to_contain_text("cielo = nublado, entonces sí")
    seek(page, 1)
    expect(part(page, "formula")).to_contain_text("(5/14·0,971 + 4/14·0 + 5/14·0,971) = 0,247")
    accessible(page)
