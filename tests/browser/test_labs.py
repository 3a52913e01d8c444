from playwright.sync_api import expect

from tests.browser.labs import PHONE, box, part, settle


def test_the_neuron_follows_what_is_typed_and_says_how_it_read_it(open_lab, accessible):
    page = open_lab("neuron")
    assert page.evaluate("ran") == 0
    box(page, "weights.0").fill("-3/2")
    expect(page.get_by_text("Se leyó como −1,5")).to_be_visible()
    expect(part(page, "formula")).to_contain_text("(−1,5)·1 + (−0,4)·0,5 + 0,3·(−1) + 0,2")
    expect(part(page, "status")).to_contain_text("−1,8 y la salida es 0,1419")
    assert page.evaluate("ran") == 1

    page.get_by_role("button", name="Agregar una entrada").click()
    page.get_by_role("slider", name="w₄").press("ArrowRight")
    expect(part(page, "status")).to_contain_text("−1,7")
    settle(page)
    accessible(page)

    page.get_by_role("button", name="Restablecer").click()
    expect(part(page, "status")).to_contain_text("es 0,5 y")
    expect(box(page, "weights.3")).to_have_count(0)


def test_a_held_slider_is_followed_and_counts_once_it_is_let_go(open_lab):
    page = open_lab("neuron")
    slider = page.get_by_role("slider", name="w₁")
    slider.hover()
    page.mouse.down()
    page.mouse.move(1000, slider.bounding_box()["y"], steps=5)
    expect(part(page, "status")).to_contain_text("es 2,7 y")
    assert page.evaluate("ran") == 0
    page.mouse.up()
    page.wait_for_function("() => ran === 1")


def test_trouble_is_shown_where_it_is_and_clears(open_lab):
    page = open_lab("neuron")
    box(page, "bias").fill("1/0")
    expect(box(page, "bias")).to_have_attribute("aria-invalid", "true")
    page.route("**/runs", lambda route: route.abort(), times=1)
    box(page, "bias").fill("1")
    expect(part(page, "problem")).to_contain_text("El servidor no respondió")
    page.get_by_role("button", name="Reintentar").click()
    expect(part(page, "status")).to_contain_text("es 1,3 y")
    expect(part(page, "problem")).to_be_empty()
    assert len(page.faults) == 2  # the browser's own notes of the two failed requests
    page.faults.clear()


def test_a_reply_that_a_newer_change_has_overtaken_is_not_shown(open_lab):
    page, held = open_lab("neuron"), []
    page.route("**/runs", lambda route: held.append(route))
    with page.expect_request("**/runs"):
        box(page, "activation").select_option(label="Escalón")
    box(page, "activation").select_option(label="Identidad")
    with page.expect_request("**/runs"):
        held[0].continue_()
    page.wait_for_function("() => ran === 1")
    expect(part(page, "status")).to_contain_text("la salida es 0,6225")
    held[1].continue_()
    expect(part(page, "status")).to_contain_text("la salida es 0,5.")


def test_xor_can_be_wired_on_a_phone(open_lab, accessible):
    page = open_lab("threshold", **PHONE)
    box(page, "gate").select_option(label="XOR")
    expect(part(page, "status")).to_contain_text("1 de 4")
    for _ in range(2):
        page.get_by_role("button", name="Agregar unidad oculta").tap()
    for unit, weights in {"hidden.0": (2, -1), "hidden.1": (-1, 2), "output": (2, 2)}.items():
        for index, weight in enumerate(weights):
            box(page, f"{unit}.weights.{index}").fill(str(weight))
    expect(part(page, "status")).to_contain_text("Las 4 filas son correctas")
    page.get_by_role("radio").nth(2).tap()
    expect(part(page, "network")).to_have_accessible_name(
        "La red. Con las entradas 1 y 0 responde 1."
    )
    settle(page)
    accessible(page)


def test_the_perceptron_trains_and_replays_each_correction(open_lab, accessible):
    page = open_lab("perceptron")
    position = page.locator(".player-position")
    expect(part(page, "errors")).to_be_hidden()
    page.get_by_role("button", name="Entrenar").click()
    expect(part(page, "status")).to_contain_text("Aprendió todas las letras")
    page.get_by_role("button", name="Pausar").click()
    page.get_by_role("slider", name="Momento").press("Home")
    blank = part(page, "maps").locator("canvas").first.evaluate("map => map.toDataURL()")
    page.get_by_role("button", name="Paso siguiente").click()
    expect(position).to_have_text("Época 1, corrección 1")
    expect(part(page, "formula")).to_contain_text("1·1·(−1) = −1")
    assert part(page, "maps").locator("canvas").first.evaluate("map => map.toDataURL()") != blank
    page.get_by_role("slider", name="Momento").press("End")
    expect(position).to_contain_text("Errores: 0")
    expect(part(page, "errors").locator("svg")).to_be_visible()
    accessible(page)


def test_a_letter_drawn_by_pointer_and_keyboard_is_taught_and_read(open_lab, accessible):
    page = open_lab("perceptron", reduced_motion="reduce", **PHONE)
    cells = part(page, "pad").get_by_role("button")
    box(page, "noise").fill("0")
    page.get_by_role("button", name="Borrar").click()
    cells.nth(0).drag_to(cells.nth(6))
    cells.nth(10).tap()
    cells.nth(10).focus()
    for _ in range(7):
        page.keyboard.press("ArrowDown")
        page.keyboard.press("Space")
    settle(page)
    inked = cells.evaluate_all("all => all.map((c) => c.ariaPressed === 'true' ? '#' : '.')")
    assert "".join(inked) == "#######" + "...#..." * 8

    page.get_by_label("Nombre de este dibujo").fill("<b>T</b>")
    page.keyboard.press("Enter")
    expect(part(page, "verdict")).to_have_text("La lee como <b>T</b>.")
    expect(part(page, "maps").locator("canvas")).to_have_count(8)
    accessible(page)

    box(page, "letters").select_option(index=1)
    box(page, "start").select_option(index=1)
    page.get_by_role("button", name="Entrenar").click()
    expect(part(page, "verdict")).to_have_text("La lee como X.")
    expect(part(page, "maps").locator("canvas")).to_have_count(3)
    expect(part(page, "pad")).to_be_hidden()
