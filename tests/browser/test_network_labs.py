import math
import re

from playwright.sync_api import expect

from tests.browser.labs import PHONE, box, part, settle


def train(page):
    page.get_by_role("button", name="Entrenar").click()
    settle(page)


def results(place):
    """The last side of each equation."""
    texts = place.locator(".equation b").all_text_contents()
    return [float(text.replace("−", "-").replace(",", ".")) for text in texts]


def test_hidden_units_can_be_added_enlarged_and_probed(open_lab, accessible):
    page = open_lab("multilayer", reduced_motion="reduce")
    page.get_by_role("button", name="Agregar una unidad a la capa 1").click()
    expect(part(page, "status")).to_contain_text("Pesos y sesgos: 21.")
    expect(page.locator("[data-unit]")).to_have_count(6)

    boundary = part(page, "answer").locator(".boundary")
    whole = boundary.get_attribute("d")
    page.locator("[data-unit=h₁]").click()
    page.mouse.move(0, 0)
    expect(part(page, "unit")).to_have_value("h₁")
    expect(boundary).not_to_have_attribute("d", whole)

    part(page, "answer").locator("rect[cursor]").click()
    expect(box(page, "probe.0")).to_have_value(re.compile(r"^−?0(,0\d)?$"))
    settle(page)
    *_, net, output = results(part(page, "forward"))
    assert output < 0.1
    assert math.isclose(output, 1 / (1 + math.exp(-net)), abs_tol=1e-4)
    assert page.evaluate("ran") == 1
    accessible(page)

    box(page, "dataset").select_option(label="Una onda seno")
    expect(part(page, "answer").locator(".curve")).to_have_count(1)


def test_a_pattern_is_followed_forward_and_back(open_lab, accessible):
    page = open_lab("backprop", reduced_motion="reduce", **PHONE)
    for _ in range(2):
        part(page, "forward").click()
    y = results(part(page, "working"))[-1]
    part(page, "forward").click()
    expect(page.locator("[aria-current=step]")).to_have_text("Hacia atrás")
    assert math.isclose(*results(part(page, "working")), (0 - y) * y * (1 - y), abs_tol=1e-4)

    train(page)
    expect(part(page, "scores")).to_contain_text("100")
    epoch = int(page.locator(".player-position").inner_text().split()[-1])
    part(page, "walk-here").click()
    expect(part(page, "pattern")).to_contain_text(f"Época {epoch + 1}, fila 1")
    settle(page)
    accessible(page)


def test_unscaled_loans_are_all_called_good(open_lab, accessible):
    page = open_lab("generalisation", reduced_motion="reduce")
    expect(part(page, "sizes")).to_contain_text("Entradas: 63")
    expect(part(page, "row").locator("tbody tr")).to_have_count(21)
    box(page, "scaling").select_option(label="Tal como están en la tabla")
    train(page)
    expect(page.locator(".tally")).to_have_text(["210", "0", "90", "0"])
    expect(part(page, "baseline")).to_contain_text("70")
    accessible(page)

    box(page, "train_fraction").fill("1")
    train(page)
    expect(page.locator(".tally")).to_have_text(["700", "0", "300", "0"])
