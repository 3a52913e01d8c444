"""The labs on separability, Hebb's rule and the delta rule."""

import re

from playwright.sync_api import expect

from tests.browser.labs import box, part, settle


def centre(locator):
    frame = locator.bounding_box()
    return frame["x"] + frame["width"] / 2, frame["y"] + frame["height"] / 2


def drag(page, handle, to):
    page.mouse.move(*centre(handle))
    page.mouse.down()
    page.mouse.move(*to, steps=3)
    page.mouse.up()
    settle(page)


def test_a_dragged_line_separates_or_until_a_point_is_dragged_across(open_lab, accessible):
    page = open_lab("separability", viewport={"width": 1280, "height": 1000})
    box(page, "layout").select_option(label="OR")
    points = page.get_by_role("button", name=re.compile(r"^Punto \d"))
    expect(points).to_have_count(4)
    (left, bottom), (right, top) = centre(points.first), centre(points.last)
    drag(page, page.get_by_role("button", name="aro 1"), (left, (top + bottom) / 2))
    drag(page, page.get_by_role("button", name="aro 2"), ((left + right) / 2, bottom))
    expect(part(page, "status")).to_contain_text("Los 4 puntos están del lado correcto")
    assert box(page, "lines.0.weights.0").input_value() == "0,79"
    assert page.evaluate("ran") == 3

    drag(page, points.first, ((left + 2 * right) / 3, (bottom + 2 * top) / 3))
    expect(part(page, "status")).to_contain_text("3 de 4. Ninguna recta")
    points.first.press("ArrowLeft")
    expect(points.first).to_have_accessible_name(re.compile("en 0,61 y 0,66"))
    settle(page)
    accessible(page)


def test_the_dog_learns_from_the_trials_that_the_student_adds(open_lab, accessible):
    page = open_lab("hebb")
    page.get_by_role("button", name="Quitar todos").click()
    expect(part(page, "status")).to_contain_text("no hace salivar")
    for _ in range(4):
        page.get_by_role("button", name="Ambas a la vez").click()
    expect(part(page, "status")).to_contain_text("Tras el ensayo 4")
    expect(part(page, "formula")).to_contain_text("1,75·1 + 0,75·1")
    settle(page)
    accessible(page)

    box(page, "task").select_option(label="Una compuerta lógica")
    expect(part(page, "status")).to_contain_text("4 filas")
    box(page, "bipolar").select_option(label="Binarias: 0 y 1")
    expect(part(page, "status")).to_contain_text("1 de 4")


def test_the_descent_arrives_or_says_where_it_diverged(open_lab, accessible):
    page = open_lab("delta", reduced_motion="reduce")
    page.get_by_role("button", name="Entrenar").click()
    expect(part(page, "status")).to_contain_text("en la época 38")
    expect(part(page, "surface").locator(".footprint")).to_have_count(39)
    settle(page)
    accessible(page)

    box(page, "learning_rate").fill("10")
    page.get_by_role("button", name="Entrenar").click()
    expect(part(page, "status")).to_contain_text("Divergió en la época 2")
    assert "NaN" not in page.locator(".bench").inner_html()


def test_the_predictor_starts_from_zero_and_ends_near_the_noise(open_lab, accessible):
    page = open_lab("predictor", reduced_motion="reduce")
    box(page, "taps").fill("40")
    page.get_by_role("button", name="Entrenar").click()
    expect(part(page, "status")).to_contain_text(re.compile(r"es 0,011\d?\. .* causa 0,01\."))
    page.get_by_role("slider", name="Momento").press("Home")
    expect(part(page, "formula")).to_contain_text(re.compile(r"y = 0·.* = 0 "))
    settle(page)
    accessible(page)
