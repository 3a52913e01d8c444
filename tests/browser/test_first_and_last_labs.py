from playwright.sync_api import expect

from tests.browser.labs import PHONE, box, part, settle


def test_a_second_written_rule_overtakes_the_learnt_ones(open_lab, accessible):
    page = open_lab("expert", reduced_motion="reduce")
    expect(part(page, "learnt")).to_be_hidden()
    page.get_by_role("button", name="Aprender y comparar").click()
    expect(part(page, "status")).to_contain_text("74,7")
    expect(part(page, "readout")).to_contain_text("densidad > 3,8 y conductividad > 22")
    page.get_by_role("button", name="Agregar una regla").click()
    for rule, bounds in enumerate([("3,8", "20"), ("3", "65")]):
        for name, bound in zip(("density", "conductivity"), bounds, strict=True):
            box(page, f"rules.{rule}.{name}").fill(bound)
            box(page, f"rules.{rule}.{name}").press("Enter")
            settle(page)
    expect(part(page, "status")).to_contain_text("aciertan el 95")
    expect(part(page, "written").locator("polygon")).to_have_count(2)
    accessible(page)


def test_an_answer_moves_the_belief_as_the_formula_says(open_lab, accessible):
    page = open_lab("belief", reduced_motion="reduce", **PHONE)
    part(page, "clear").click()
    expect(part(page, "answers").locator("li")).to_have_count(0)
    page.get_by_role("button", name="Medio, error").click()
    # p, h, c = 1 / (1 + ¼), m = −½·c and v = 1 − ¼·c
    results = ["0,5", "0,25", "0,8", "−0,4", "0,8"]
    expect(part(page, "formula").locator(".equation b")).to_have_text(results)
    accessible(page)
