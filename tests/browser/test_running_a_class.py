from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from playwright.sync_api import expect

ROSTER = "Nombre;Apellidos;Ficha;Grupo\nEva;Paz Ríos;0071;G1\nLeo;Gil;0082;G2\n".encode("cp1252")


def test_from_a_roster_to_a_graded_test(campus, page_of, new_page, accessible):
    page = page_of(campus.instructor, timezone_id="America/Santiago")
    page.goto("/classes")
    expect(page.get_by_label("Zona horaria")).to_have_value("America/Santiago")
    page.get_by_label("Nombre de la clase").fill("Redes")
    page.get_by_role("button", name="Crear la clase").click()
    page.get_by_role("link", name="Estudiantes", exact=True).click()
    page.get_by_role("link", name="Importar una lista").click()
    page.get_by_label("La lista").set_input_files(
        {"name": "l.csv", "mimeType": "text/csv", "buffer": ROSTER}
    )
    page.get_by_role("button", name="Subir").click()
    page.get_by_label("Ficha").select_option("student_id")
    expect(page.get_by_role("cell", name="0071")).to_be_visible()
    accessible(page)
    page.get_by_role("button", name="Importar la lista").click()
    page.get_by_role("button", name="Crear enlaces").click()
    link = page.get_by_role("listitem").filter(has_text="Eva").locator("code").inner_text()

    eva = new_page(viewport={"width": 360, "height": 740})
    eva.goto(link)
    eva.get_by_label("Contraseña").fill("una frase corta")
    eva.get_by_role("button", name="Crear mi cuenta").click()
    eva.wait_for_url("**/survey")

    page.get_by_role("link", name="Tareas").click()
    page.get_by_role("link", name="Prueba calificada").click()
    page.get_by_label("Lección 2:").check()
    tomorrow = datetime.now(ZoneInfo("America/Santiago")) + timedelta(days=1)
    page.get_by_label("Plazo").fill(f"{tomorrow:%Y-%m-%d}T18:00")
    page.get_by_role("button", name="Guardar").click()
    page.get_by_role("button", name="G1").click()
    page.get_by_label("Minutos adicionales").fill("15")
    page.get_by_role("button", name="Guardar la prórroga").click()
    expect(page.get_by_role("cell", name="Minutos: 60")).to_be_visible()

    eva.get_by_role("link", name="Tareas").click()
    eva.get_by_role("link", name="Prueba calificada").click()
    eva.get_by_role("button", name="Empezar la prueba").click()
    expect(eva.get_by_role("timer")).to_contain_text("59:")
    eva.get_by_role("link", name="Laboratorios").click()
    expect(eva.get_by_role("timer")).to_be_visible()
    accessible(eva)
    eva.get_by_text("Terminar ahora").click()
    eva.get_by_role("button", name="Terminar la prueba").click()
    expect(eva.get_by_text("cuando la prueba haya cerrado")).to_be_visible()

    page.get_by_role("link", name="Tareas").click()
    expect(page.get_by_role("cell", name="1 / 1")).to_be_visible()
