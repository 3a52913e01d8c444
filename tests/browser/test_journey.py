"""From an empty data folder to an admin's edit, on a real server, in Spanish."""

import re

import pytest
from playwright.sync_api import expect
from sqlalchemy import select, update

from app.accounts.models import SignIn
from app.db import Database, utc_now
from app.domain.content.check import as_typed
from app.domain.exercises.variant import Variant
from app.student.models import PosedProblem
from tests.browser.labs import PHONE, settle
from tests.people import COURSE, PASSWORD
from tests.server import serving


def press(page, name):
    page.locator("main").locator("button, a").get_by_text(name, exact=True).click()


def sign_up(page, **fields):
    for label, value in (fields | {"Contraseña": PASSWORD}).items():
        page.get_by_label(label.replace("_", " "), exact=True).fill(value)
    press(page, "Crear mi cuenta")


def key_of_open_step(page, settings):
    """The page never has it, so it comes from the database."""
    step = page.locator("[name=step]").input_value()
    database = Database(settings)
    with database.read() as session:
        variant = session.scalar(select(PosedProblem.variant).order_by(PosedProblem.id.desc()))
    database.close()
    key = Variant.model_validate(variant).steps[step]
    return as_typed(key.answer, key)


def answer(page, values):
    for box, value in zip(page.locator(".boxes input").all(), values, strict=True):
        box.fill(value)
    press(page, "Comprobar")


def test_the_whole_way(empty_settings, new_page, accessible):
    with serving(empty_settings) as server:
        admin = new_page(base_url=server.url)
        admin.goto(server.setup_link)
        accessible(admin)
        sign_up(admin, Nombres="Iñaki", Correo="inaki@example.edu")
        admin.get_by_label("Nombre de la clase").fill("Redes <b>2027</b>")
        accessible(admin)
        press(admin, "Crear la clase")
        code = admin.locator(".code.large").inner_text()
        report = admin.url
        accessible(admin)

        student = new_page(base_url=server.url)
        student.goto("/")
        press(student, "Unirse a una clase")
        student.get_by_label("Código de la clase").fill(code.lower())
        press(student, "Continuar")
        expect(student.locator("h1")).to_have_text("Únete a Redes <b>2027</b>")
        sign_up(student, Nombres="María José", Código_de_estudiante="007341")
        expect(student.get_by_text("Tu clave de recuperación")).to_be_visible()
        accessible(student)

        press(student, "Empezar la encuesta")
        accessible(student)
        for group in range(1, 12):
            expect(student.locator(".kicker")).to_have_text(f"Encuesta · {group} de 11")
            for item, pole in zip(student.locator("fieldset").all(), "baaa", strict=True):
                item.locator(f"[value={pole}]").check()
            press(student, "Siguiente" if group < 11 else "Terminar")
        press(student, "Ver mi resultado")
        expect(student.get_by_text("Reflexivo, 11 de 11")).to_be_visible()
        accessible(student)
        press(student, "Ir al curso")
        accessible(student)

        student.locator(".map").get_by_role("link", name="El perceptrón").click()
        expect(student.locator(".method h2")).to_have_text("Método: Clase magistral")
        accessible(student)
        press(student, "Empezar")
        accessible(student)
        while not student.url.endswith("/practice"):
            with student.expect_navigation():
                press(student, "Continuar")
        press(student, "Empezar a practicar")
        key = key_of_open_step(student, empty_settings)
        answer(student, ["777"] * len(key))
        expect(student.locator(".step .wrong")).to_contain_text("Todavía no")
        press(student, "Pista")
        expect(student.locator(".step .hint")).to_contain_text("Pista 1")
        answer(student, [value.replace(".", ",") for value in key])
        expect(student.locator(".step .right")).to_contain_text("Correcto")
        accessible(student)

        press(student, "Continuar")
        student.locator("#prediction button").first.click()
        settle(student)
        student.locator(".bench-buttons .primary").click()
        expect(student.locator("#outcome")).to_contain_text("Sobre tu predicción")
        accessible(student)

        admin.goto(report)
        row = admin.locator(".mastery tr", has_text="María José")
        expect(row.get_by_title("En proceso")).to_have_count(1)
        accessible(admin)

        admin.goto("/edit/neural-networks/perceptron/summary")
        admin.locator('[name="body.es"]').fill("Corrige **solo** si falla: $y \\ne d$.")
        expect(admin.locator("#previews [lang=es]")).to_contain_text("Corrige solo si falla")
        accessible(admin)
        press(admin, "Publicar")
        expect(admin.get_by_text("Publicado.")).to_be_visible()
        student.goto(f"{COURSE}/perceptron/summary")
        expect(student.locator(".prose strong")).to_have_text("solo")


@pytest.mark.parametrize("where", ["survey", "answer"])
def test_nothing_is_typed_again_when_the_sign_in_expires(campus, database, page_of, where):
    page = page_of(campus.student(email="a@example.edu"), **PHONE)
    if where == "survey":
        page.goto("/survey/groups/10")
        field = page.locator("[name=item39][value=b]")
    else:
        page.goto(f"{COURSE}/perceptron/practice")
        press(page, "Empezar a practicar")
        (field := page.locator(".boxes input").first).fill("0,125")
    with database.write() as session:
        session.execute(update(SignIn).values(expires_at=utc_now()))
    field.click() if where == "survey" else press(page, "Comprobar")
    page.get_by_label("Correo o código").fill("a@example.edu")
    page.get_by_label("Contraseña").fill(PASSWORD)
    page.keyboard.press("Enter")
    expect(field).to_be_checked() if where == "survey" else expect(field).to_have_value("0,125")


def test_a_phone_has_a_sign_key_and_a_calculator(campus, page_of, accessible):
    page = page_of(campus.student(), **PHONE)
    page.goto(f"{COURSE}/perceptron/practice")
    press(page, "Empezar a practicar")
    box = page.locator(".boxes input").first
    page.get_by_text("Calculadora").click()
    for expression, value in (("−2^2 + 3×(1,5 − 1)", "-2,500000"), ("1/(1+exp(-2", "0,880797")):
        page.get_by_label("Expresión").fill(expression)
        page.keyboard.press("Enter")
        expect(box).to_have_value(value)
    page.get_by_label("Cambiar el signo").tap()
    expect(box).to_have_value(re.compile("^−0,88"))
    accessible(page)


def test_an_answer_that_could_not_be_sent_is_kept_and_sent_again(campus, page_of):
    page = page_of(campus.student())
    page.goto(f"{COURSE}/perceptron/practice")
    press(page, "Empezar a practicar")
    expect(page.locator(".boxes")).to_be_visible()
    page.context.set_offline(True)
    answer(page, ["777"] * page.locator(".boxes input").count())
    expect(page.locator("#trouble")).to_contain_text("Aún no se envió")
    page.context.set_offline(False)
    expect(page.locator(".step .wrong")).to_contain_text("777")
    expect(page.locator("#trouble")).to_be_empty()
    page.faults.clear()
