"""The front door, the language switch and the health check."""

from datetime import timedelta
from typing import Annotated

from fastapi import APIRouter, Form, Response
from fastapi.responses import JSONResponse
from sqlalchemy import select

from app.accounts.models import Person
from app.domain.content.text import Language
from app.interface.access import ANYONE, SIGNED_IN, Visiting, allow
from app.interface.languages import messages
from app.interface.templating import static_prefix
from app.interface.visit import LANGUAGE_COOKIE, local_path
from app.student.profile import has_met_survey

router = APIRouter()


@router.get("/")
@allow(SIGNED_IN)
def front(visit: Visiting) -> Response:
    return visit.redirect("/classes") if visit.me.is_staff else learn(visit)


@router.get("/learn")
@allow(SIGNED_IN)
def learn(visit: Visiting) -> Response:
    with visit.read() as session:
        courses = visit.courses(session)
        if not courses:
            return visit.redirect("/join")
        if not visit.me.is_staff and not has_met_survey(session, visit.me.id):
            return visit.redirect("/survey")
    return visit.redirect(f"/learn/{courses[0].key}")


@router.post("/language")
@allow(ANYONE)
def switch_language(
    visit: Visiting, language: Annotated[Language, Form()], back: Annotated[str, Form()] = "/"
) -> Response:
    if visit.person:
        with visit.write() as session:
            session.get_one(Person, visit.person.id).language = language
    response = visit.redirect(local_path(back))
    visit.set_cookie(response, LANGUAGE_COOKIE, language, timedelta(days=365))
    return response


@router.get(static_prefix() + "/messages/{language}.json")
@allow(ANYONE)
def script_messages(language: Language) -> Response:
    return JSONResponse(messages(language, "browser"))


@router.get("/healthz")
@allow(ANYONE)
def health(visit: Visiting) -> Response:
    with visit.read() as session:
        session.execute(select(1))
    return JSONResponse({"status": "ok"})
