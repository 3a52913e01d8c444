"""An instructor's classes and their reports."""

from typing import Annotated

from fastapi import APIRouter, Form, Response

from app.accounts import classes
from app.domain.content.store import all_courses
from app.evaluation.class_report import class_report
from app.interface.access import STAFF, Fields, RowId, Visiting, allow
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
    return visit.form("evaluation/classes.html", typed, refusal, classes=taught, courses=courses)


@router.post("")
@allow(STAFF)
def create_class(visit: Visiting, typed: Fields) -> Response:
    try:
        with visit.write() as session:
            course = visit.course(session, typed.get("course", ""))
            name = typed.get("name", "")
            class_ = classes.create_class(
                session, name=name, course_id=course.id, instructor=visit.me, now=visit.now
            )
    except Refusal as refusal:
        return _classes_page(visit, typed, refusal)
    return visit.redirect(f"/classes/{class_.id}")


@router.get("/{class_id}")
@allow(STAFF)
def class_page(visit: Visiting, class_id: RowId) -> Response:
    with visit.read() as session:
        class_ = classes.class_taught(session, visit.me, class_id)
        course = next(course for course in all_courses(session) if course.id == class_.course_id)
        report = class_report(session, class_, course)
    return visit.render("evaluation/class.html", class_=class_, course=course, report=report)


@router.get("/{class_id}/students")
@allow(STAFF)
def students_page(visit: Visiting, class_id: RowId) -> Response:
    with visit.read() as session:
        class_ = classes.class_taught(session, visit.me, class_id)
        students = classes.students(session, class_)
    return visit.render("evaluation/students.html", class_=class_, students=students)


@router.post("/{class_id}/joining")
@allow(STAFF)
def set_joining(visit: Visiting, class_id: RowId, is_open: Annotated[bool, Form()]) -> Response:
    with visit.write() as session:
        classes.set_joining(classes.class_taught(session, visit.me, class_id), is_open=is_open)
    return visit.redirect(f"/classes/{class_id}/students")
