"""An instructor's classes and their settings."""

from typing import Annotated

from fastapi import APIRouter, Form, Response

from app.accounts import classes
from app.accounts.clock import time_zones
from app.domain.content.store import all_courses
from app.interface.access import STAFF, Fields, RowId, Visiting, allow
from app.interface.classes import changing, viewing
from app.refusal import Refusal

router = APIRouter(prefix="/classes")


@router.get("")
@allow(STAFF)
def classes_page(visit: Visiting) -> Response:
    return _classes_page(visit, {})


def _classes_page(
    visit: Visiting, typed: dict[str, str], refusal: Refusal | None = None
) -> Response:
    with visit.read() as session:
        taught = classes.classes_taught(session, visit.me)
        courses = {course.id: course for course in all_courses(session)}
    return visit.form(
        "evaluation/classes.html",
        typed,
        refusal,
        classes=taught,
        courses=courses,
        zones=time_zones(),
    )


@router.post("")
@allow(STAFF)
def create_class(visit: Visiting, typed: Fields) -> Response:
    try:
        with visit.write() as session:
            course = visit.course(session, typed.get("course", ""))
            name = typed.get("name", "")
            class_ = classes.create_class(
                session,
                name=name,
                course_id=course.id,
                instructor=visit.me,
                now=visit.now,
                time_zone=typed.get("time_zone", "UTC"),
            )
    except Refusal as refusal:
        return _classes_page(visit, typed, refusal)
    return visit.redirect(f"/classes/{class_.id}")


@router.post("/{class_id}/joining")
@allow(STAFF)
def set_joining(visit: Visiting, class_id: RowId, is_open: Annotated[bool, Form()]) -> Response:
    with changing(visit, class_id) as (_, class_):
        classes.set_joining(class_, is_open=is_open)
    return visit.redirect(f"/classes/{class_id}/students")


@router.get("/{class_id}/settings")
@allow(STAFF)
def settings_page(visit: Visiting, class_id: RowId) -> Response:
    return _settings_page(visit, class_id, {})


def _settings_page(
    visit: Visiting, class_id: int, typed: dict[str, str], refusal: Refusal | None = None
) -> Response:
    with viewing(visit, class_id) as (session, class_):
        staff = classes.instructors(session, class_)
    typed = {"name": class_.name, "time_zone": class_.time_zone} | typed
    context = {"class_": class_, "instructors": staff, "zones": time_zones()}
    return visit.form("classes/settings.html", typed, refusal, **context)


@router.post("/{class_id}/settings")
@allow(STAFF)
def save_settings(visit: Visiting, class_id: RowId, typed: Fields) -> Response:
    try:
        with changing(visit, class_id) as (_, class_):
            classes.describe(
                class_, name=typed.get("name", ""), time_zone=typed.get("time_zone", "")
            )
    except Refusal as refusal:
        return _settings_page(visit, class_id, typed, refusal)
    return visit.redirect(f"/classes/{class_id}/settings")


@router.post("/{class_id}/instructors")
@allow(STAFF)
def add_instructor(visit: Visiting, class_id: RowId, typed: Fields) -> Response:
    try:
        with changing(visit, class_id) as (session, class_):
            classes.add_instructor(session, class_, typed.get("email", ""), visit.now)
    except Refusal as refusal:
        return _settings_page(visit, class_id, typed, refusal)
    return visit.redirect(f"/classes/{class_id}/settings")


@router.post("/{class_id}/instructors/{person_id}/remove")
@allow(STAFF)
def remove_instructor(visit: Visiting, class_id: RowId, person_id: RowId) -> Response:
    with changing(visit, class_id) as (session, class_):
        classes.remove_instructor(session, class_, person_id)
    has_left = person_id == visit.me.id
    return visit.redirect("/classes" if has_left else f"/classes/{class_id}/settings")


@router.post("/{class_id}/archive")
@allow(STAFF)
def set_archived(visit: Visiting, class_id: RowId, archived: Annotated[bool, Form()]) -> Response:
    with visit.write() as session:
        class_ = classes.class_taught(session, visit.me, class_id)
        classes.set_archived(class_, visit.now, archived=archived)
    return visit.redirect(f"/classes/{class_id}/settings")
