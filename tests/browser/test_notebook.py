import re
import struct
from xml.etree import ElementTree

from playwright.sync_api import expect

from tests.people import PASSWORD
from tests.uploads import ROCKS


def settle(page):
    expect(page.locator(".bench")).to_have_attribute("data-state", "ready")


def downloaded(page, role, name):
    with page.expect_download() as download:
        page.get_by_role(role, name=name).click()
    return download.value.path().read_bytes()


def test_a_student_goes_from_their_own_table_to_a_prediction(campus, page_of, accessible):
    student = campus.student()
    page = page_of(student)
    page.goto("/labs/c45")
    page.get_by_role("link", name="Subir tus propios datos").click()
    table = {"name": "rocas.csv", "mimeType": "text/csv", "buffer": ROCKS.encode("cp1252")}
    page.get_by_label("Tu tabla").set_input_files(table)
    page.get_by_role("button", name="Subir y revisar").click()
    page.get_by_label("Pozo", exact=True).select_option("ignore")
    expect(page.get_by_role("status")).to_contain_text("Atributos: 2")
    accessible(page)
    page.get_by_role("button", name="Guardar el conjunto").click()
    page.locator('a[href^="/labs/c45"]').click()
    settle(page)

    share = page.locator("[name=train_fraction]")
    share.fill("6/6")
    page.reload()
    settle(page)
    expect(share).to_have_value("6/6")
    share.fill("3/3")
    page.context.clear_cookies()
    share.press("Enter")
    page.locator("[name=login]").fill(student.person.email)
    page.locator("[name=password]").fill(PASSWORD)
    page.locator("[name=password]").press("Enter")
    settle(page)
    page.faults[:] = [fault for fault in page.faults if "401" not in fault]
    expect(share).to_have_value("3/3")
    share.press("Enter")
    page.get_by_text("Guardar o descargar").click()
    page.get_by_label("Título").fill("<b>Rocas</b>")
    page.get_by_role("button", name="Guardar en mi cuaderno").click()
    expect(page.get_by_text("Está en tu cuaderno")).to_be_visible()
    model = downloaded(page, "link", "Modelo (JSON)")

    text = downloaded(page, "button", "SVG").decode()
    picture = ElementTree.fromstring(text)
    assert "Sí" in "".join(picture.itertext())
    assert not re.search(r"var\(|class=", text)
    assert len(set(re.findall(r'fill="(rgb[^"]+)"', text))) > 3
    size = struct.unpack(">II", downloaded(page, "button", "PNG")[16:24])
    assert size == (2 * int(picture.get("width")), 2 * int(picture.get("height")))

    page.get_by_role("link", name="Ábrela").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("<b>Rocas</b>")
    accessible(page)

    page.get_by_role("link", name="Modelos").click()
    file = {"name": "m.json", "mimeType": "application/json", "buffer": model}
    page.get_by_label("Modelo (JSON)").set_input_files(file)
    page.get_by_role("button", name="Cargar").click()
    for rock, answer in (("caliza", "No"), ("granito", "Sí")):
        page.get_by_label("Roca").select_option(rock)
        page.get_by_label("Ley").press("Enter")
        expect(page.get_by_role("cell").first).to_have_text(answer)
