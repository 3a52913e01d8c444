import re

import pytest
from playwright.sync_api import expect

from tests.browser.labs import PHONE, box, part, settle

STILL = {"reduced_motion": "reduce"}


def run(page, button):
    page.get_by_role("button", name=button).click()
    page.wait_for_function("() => ran > 0")
    settle(page)


def numbers(text):
    found = re.findall(r"−?\d+(?:,\d+)?", text)
    return [float(each.replace(",", ".").replace("−", "-")) for each in found]


def test_each_individual_on_the_parabola_gets_its_share_of_the_wheel(open_lab, accessible):
    page = open_lab("selection", **STILL)
    box(page, "landscape").select_option('"parabola"')
    box(page, "selection").select_option('"roulette"')
    box(page, "gene_bits").fill("5")
    run(page, "Evolucionar")
    page.get_by_role("slider", name="Momento").fill("0")
    rows = [row.split("\t") for row in part(page, "census").locator("tbody tr").all_inner_texts()]
    squares = [int(row[-5], 2) ** 2 for row in rows]
    assert [numbers(row[-3])[0] for row in rows] == squares == sorted(squares, reverse=True)
    assert sum(int(row[-1]) for row in rows) == 20
    part(page, "census").get_by_role("radio").nth(3).check()
    expect(part(page, "formula")).to_contain_text(f"{squares[3]} / {sum(squares)}")
    accessible(page)


def test_children_are_their_parents_cut_and_then_mutated_where_marked(open_lab, accessible):
    page = open_lab("variation", **STILL, **PHONE)
    for rate in ("mutation_rates.0", "mutation_rates.1"):
        box(page, rate).fill("0,3")
    run(page, "Evolucionar")
    family = page.locator(".family").first
    a, b, first, second = family.locator(".genes").all_text_contents()
    cut = family.locator(".genes").nth(2).locator(".from-a").count()
    assert 0 < cut < 10
    assert (first, second) == (a[:cut] + b[cut:], b[:cut] + a[cut:])

    page.get_by_role("button", name="3. Mutación").click()
    expect(part(page, "story")).to_contain_text("80·0,3 = 24")
    rows = family.locator(".genes").all_text_contents()
    assert rows[::2] == [first, second]
    flips = sum(x != y for x, y in zip(first + second, rows[1] + rows[3], strict=True))
    assert family.locator(".hit").count() == flips > 0
    accessible(page)


def test_the_object_network_delivers_the_hybrid_of_the_comparison(open_lab, accessible):
    page = open_lab("approximation", **STILL)
    run(page, "Entrenar los tres")
    errors = part(page, "costs").locator("tbody tr").first.locator("td").all_inner_texts()
    firings = part(page, "firings").get_by_role("slider")
    page.get_by_role("button", name="Fin de la búsqueda").click()
    expect(part(page, "net").locator(".absent")).to_have_text(["Entrenador"])
    firings.press("End")
    expect(part(page, "net").locator(".absent")).to_have_count(4)
    page.get_by_role("button", name="Hasta el resultado").click()
    firings.press("End")
    expect(part(page, "firing")).to_contain_text(f"un error de {errors[2]}.")
    accessible(page)


def test_an_evolved_network_has_a_gene_for_each_weight(open_lab, accessible):
    page = open_lab("neuroevolution", **STILL)
    expect(part(page, "chromosome").locator(".genes > *")).to_have_count(3 * 4 + 5)
    box(page, "dataset").select_option('"iris"')
    run(page, "Evolucionar")
    expect(part(page, "chromosome").locator(".genes > *")).to_have_count(5 * 4 + 5 * 3)
    expect(part(page, "answer")).to_be_hidden()
    *_, error, fitness = numbers(part(page, "formula").locator("p").first.inner_text())
    assert error < 0.1
    assert fitness == pytest.approx(1 / error, rel=0.01)
    accessible(page)
