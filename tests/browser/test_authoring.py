"""The example of docs/authoring.md: a course on Ohm's law, from nothing to a student's mastery."""

import re

from playwright.sync_api import expect

from app.accounts.classes import class_taught

FEEDBACK = "Con más resistencia debería pasar menos corriente."
REMEDY = "La resistencia se opone a la corriente, y por eso divide."
CIRCUIT = b"""<svg xmlns="http://www.w3.org/2000/svg" width="200" height="100">
<script>document.title = "ran"</script>
<rect x="9" y="9" width="180" height="80" fill="none" stroke="black"/></svg>"""


def press(where, name):
    where.get_by_role("button", name=name, exact=True).click()


def follow(page, name):
    page.get_by_role("link", name=name).first.click()


def fill(where, boxes):
    for label, text in boxes.items():
        where.get_by_label(label, exact=True).fill(text)


def group(where, name):
    return where.get_by_role("group", name=name, exact=True)


def start(page, label, name, variety=None):
    form = page.locator("form").filter(has=page.get_by_label(label))
    form.get_by_label(label).fill(name)
    if variety:
        form.get_by_label("Tipo").select_option(label=variety)
    form.get_by_role("button").click()
    page.wait_for_url(lambda url: not url.endswith("/parts") and url.count("/") > 4)


def add(where, noun):
    """Returns the list's new entry."""
    entries = where.get_by_role("button", name=f"Quitar: {noun} ")
    count = entries.count()
    press(where, f"Agregar: {noun.lower()}")
    expect(entries).to_have_count(count + 1)
    return group(where, f"{noun} {count + 1}")


def publish(page):
    press(page, "Publicar")
    expect(page.get_by_text("Publicado.")).to_be_visible()
    follow(page, "Ir al contenido de la lección")


def add_lesson(page, title, principle, skill):
    page.goto("/edit/electricidad")
    start(page, "Título de una lección nueva", title)
    publish(page)
    start(page, "Título de un bloque nuevo", "La idea", "Principio")
    fill(page, {"Texto": principle})
    expect(page.locator("#previews math")).to_be_visible()
    publish(page)
    start(page, "Título de un bloque nuevo", "Tu turno", "Práctica")
    publish(page)
    start(page, "Nombre de una habilidad nueva", skill)


def write_exercise(page, title, statement, name, formula):
    start(page, "Título de un ejercicio nuevo", title)
    fill(
        group(page, "Variable 1"),
        {"Nombre": "V", "Mínimo": "3", "Máximo": "24", "En pasos de": "1,5"},
    )
    fill(add(page, "Variable"), {"Nombre": "R", "Mínimo": "2", "Máximo": "40"})
    statement = f"Una pila de $[[V]]$ V alimenta una resistencia de $[[R]]$ Ω. {statement}"
    fill(page, {"Enunciado": statement, "Pregunta": "Calcúlala.", "Nombre del resultado": name})
    fill(page, {"Fórmula": formula, "Solución explicada": f"Resulta ${name} = [[{name}]]$."})


def build_course(page, accessible):
    page.goto("/edit")
    fill(page, {"Nombre del curso": "Electricidad"})
    press(page, "Crear el curso")
    add_lesson(page, "La ley de Ohm", "La corriente es $I = V / R$.", "Calcular la corriente")
    publish(page)
    start(page, "Nombre de un error conceptual nuevo", "Multiplica en vez de dividir")
    fill(page, {"Comentario": FEEDBACK, "Remedio": REMEDY})
    publish(page)

    write_exercise(page, "La corriente", "¿Qué corriente pasa?", "I", "V / r")
    add(page, "Condición")
    fill(page, {"Condición 1": "V != R"})
    add(page, "Pista")
    fill(page, {"Pista 1": "Despeja $I$ de $V = I R$."})
    mistake = add(page, "Error")
    fill(mistake, {"Fórmula equivocada": "V * R"})
    mistake.get_by_role("combobox").select_option(label="Multiplica en vez de dividir")
    expect(page.locator("#saving")).to_have_text("Borrador guardado")
    page.reload()
    press(page, "Publicar")
    expect(page.get_by_label("Fórmula", exact=True)).to_have_attribute("aria-invalid", "true")
    assert "400" in page.faults.pop()
    fill(page, {"Fórmula": "V / R"})
    expect(page.get_by_role("row", name="Multiplica en vez de dividir")).to_be_visible()
    accessible(page)
    publish(page)

    add_lesson(page, "La potencia", "La potencia es $P = V^2 / R$.", "Calcular la potencia")
    add(page, "Prerrequisito")
    page.get_by_label("Prerrequisito 1", exact=True).select_option(label="Calcular la corriente")
    publish(page)
    write_exercise(page, "La potencia", "¿Qué potencia disipa?", "P", "V^2 / R")
    publish(page)
    accessible(page)


def numbers(page):
    statement = page.locator(".problem > .prose").first
    return [float(text.replace(",", ".")) for text in statement.locator("mn").all_text_contents()]


def answer(page, value):
    page.locator(".boxes input").fill(f"{value:.2f}".replace(".", ","))
    press(page, "Comprobar")


def next_problem(page):
    page.get_by_role("button", name=re.compile("Empezar a practicar|Siguiente problema")).click()
    expect(page.locator(".step.open")).to_be_visible()
    return numbers(page)


def practise_to_mastery(page, formula):
    mastered = page.get_by_text("todas las habilidades de esta lección")
    for _ in range(10):
        answer(page, formula(*next_problem(page)))
        expect(page.locator(".step.solved")).to_be_visible()
        if mastered.count():
            break
    expect(mastered).to_be_visible()


def test_a_course_built_in_the_browser_diagnoses_a_student_who_then_masters_it(
    campus, database, page_of, accessible
):
    admin = page_of(campus.admin)
    build_course(admin, accessible)
    admin.goto("/classes")
    admin.locator("[name=name]").fill("Circuitos")
    admin.locator("[name=course]").select_option(label="Electricidad")
    admin.locator("[name=name]").press("Enter")
    admin.wait_for_url(re.compile(r"/classes/\d+"))
    with database.read() as session:
        class_id = int(re.search(r"/classes/(\d+)", admin.url)[1])
        class_ = class_taught(session, campus.admin.person, class_id)

    student = page_of(campus.student(class_))
    student.goto("/learn/electricidad/la-ley-de-ohm/tu-turno")
    v, r = next_problem(student)
    for _ in range(4):
        answer(student, v * r)
        expect(student.get_by_text(FEEDBACK)).to_be_visible()
        answer(student, v / r)
        v, r = next_problem(student)
        if student.get_by_text(REMEDY).count():
            break
    expect(student.get_by_text(REMEDY)).to_be_visible()
    student.get_by_text("Reportar un error en este problema").click()
    fill(student.locator(".problem"), {"¿Qué te parece que está mal?": "Faltan las unidades."})
    press(student.locator(".problem"), "Enviar a quienes editan el curso")
    expect(student.get_by_text("Gracias.")).to_be_visible()
    answer(student, v / r)
    practise_to_mastery(student, lambda v, r: v / r)
    student.goto("/learn/electricidad/la-potencia/tu-turno")
    practise_to_mastery(student, lambda v, r: v * v / r)

    admin.goto("/edit/electricidad/reports")
    expect(admin.get_by_text("Faltan las unidades.")).to_be_visible()
    assert admin.locator("details .prose").first.locator("mn").last.text_content() == f"{r:g}"


def test_an_uploaded_drawing_goes_into_a_text_and_never_runs_its_script(campus, page_of):
    page = page_of(campus.admin)
    page.goto("/edit/neural-networks/images")
    file = {"name": "Circuito.svg", "mimeType": "image/svg+xml", "buffer": CIRCUIT}
    page.get_by_label("Imagen").set_input_files(file)
    press(page, "Subir una imagen")
    address = page.locator(".gallery img").get_attribute("src")
    page.goto("/edit/neural-networks/perceptron/summary")
    page.get_by_label("Texto · Español").fill("Mira: ")
    page.get_by_label("Insertar una imagen").select_option(label="Circuito")
    expect(page.locator("#previews [lang=es] img")).to_have_js_property("naturalWidth", 200)
    expect(page.locator("[data-stale='body.en']").first).to_be_visible()
    with page.expect_download():
        page.evaluate("address => location.assign(address)", address)
    assert page.title() != "ran"
