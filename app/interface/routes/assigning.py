"""An instructor setting assignments and extensions."""

from typing import Annotated

from fastapi import APIRouter, Form, Response
from sqlalchemy.orm import Session

from app.accounts.groups import group_list, groups_of
from app.accounts.models import Class
from app.evaluation.grades.gradebook import gradebook
from app.interface.access import STAFF, Fields, RowId, Visiting, allow
from app.interface.assignments import course_of, naming
from app.interface.classes import Ticked, changing, viewing
from app.interface.labs.catalogue import all_labs
from app.interface.visit import Visit
from app.refusal import Refusal
from app.tutor.assignments import editing, plan
from app.tutor.assignments.duties import assignment_in
from app.tutor.assignments.models import Assignment, Kind

router = APIRouter(prefix="/classes/{class_id}/assignments")

Lessons = Annotated[list[str], Form(default_factory=list)]


@router.get("")
@allow(STAFF)
def assignments_page(visit: Visiting, class_id: RowId) -> Response:
    with viewing(visit, class_id) as (session, class_):
        book, names = (
            gradebook(session, class_, visit.now),
            naming(course_of(session, class_), visit.language),
        )
    return visit.render("assignments/list.html", class_=class_, book=book, **names)


@router.get("/plan")
@allow(STAFF)
def plan_page(visit: Visiting, class_id: RowId) -> Response:
    return _plan_page(visit, class_id, {})


def _plan_page(
    visit: Visit, class_id: int, typed: dict[str, str], refusal: Refusal | None = None
) -> Response:
    with viewing(visit, class_id) as (session, class_):
        course = course_of(session, class_)
        context = {"class_": class_, "proposals": plan.proposals(session, class_, course)}
    return visit.form(
        "assignments/plan.html", typed, refusal, **context, **naming(course, visit.language)
    )


@router.post("/plan")
@allow(STAFF)
def adopt_plan(visit: Visiting, class_id: RowId, typed: Fields) -> Response:
    try:
        with changing(visit, class_id) as (session, class_):
            plan.adopt(session, class_, course_of(session, class_), typed, visit.now)
    except Refusal as refusal:
        return _plan_page(visit, class_id, typed, refusal)
    return visit.redirect(f"/classes/{class_id}/assignments")


@router.get("/new/{kind}")
@allow(STAFF)
def new_page(visit: Visiting, class_id: RowId, kind: Kind) -> Response:
    return _form(visit, class_id, kind, {}, [])


@router.post("/new/{kind}")
@allow(STAFF)
def add(visit: Visiting, class_id: RowId, kind: Kind, typed: Fields, lesson: Lessons) -> Response:
    return _save(visit, class_id, kind, typed, lesson)


@router.get("/{assignment_id}/edit")
@allow(STAFF)
def edit_page(visit: Visiting, class_id: RowId, assignment_id: RowId) -> Response:
    return _form(visit, class_id, assignment_id, {}, [])


@router.post("/{assignment_id}/edit")
@allow(STAFF)
def edit(
    visit: Visiting, class_id: RowId, assignment_id: RowId, typed: Fields, lesson: Lessons
) -> Response:
    return _save(visit, class_id, assignment_id, typed, lesson)


def _subject(session: Session, class_: Class, which: int | Kind) -> Assignment:
    if isinstance(which, int):
        return assignment_in(session, class_, which)
    return editing.new_assignment(class_, which)


def _form(
    visit: Visit,
    class_id: int,
    which: int | Kind,
    typed: dict[str, str],
    lessons: list[str],
    refusal: Refusal | None = None,
) -> Response:
    with viewing(visit, class_id) as (session, class_):
        assignment = _subject(session, class_, which)
        return visit.form(
            "assignments/form.html",
            editing.as_typed(assignment, class_) | typed,
            refusal,
            class_=class_,
            assignment=assignment,
            lessons=lessons or assignment.lessons,
            groups=group_list(groups_of(session, class_) | {0: [assignment.group]}),
            labs=all_labs(),
            ranges=editing.RANGES,
            **naming(course_of(session, class_), visit.language),
        )


def _save(
    visit: Visit, class_id: int, which: int | Kind, typed: dict[str, str], lessons: list[str]
) -> Response:
    try:
        with changing(visit, class_id) as (session, class_):
            course, assignment = course_of(session, class_), _subject(session, class_, which)
            editing.save(
                session,
                class_,
                course,
                assignment,
                typed,
                lessons=lessons,
                labs=all_labs(),
                now=visit.now,
            )
    except Refusal as refusal:
        return _form(visit, class_id, which, typed, lessons, refusal)
    return visit.redirect(f"/classes/{class_id}/assignments/{assignment.id}")


@router.post("/{assignment_id}/delete")
@allow(STAFF)
def delete(visit: Visiting, class_id: RowId, assignment_id: RowId) -> Response:
    try:
        with changing(visit, class_id) as (session, class_):
            editing.remove(session, assignment_in(session, class_, assignment_id))
    except Refusal as refusal:
        return _form(visit, class_id, assignment_id, {}, [], refusal)
    return visit.redirect(f"/classes/{class_id}/assignments")


@router.get("/{assignment_id}")
@allow(STAFF)
def assignment_page(visit: Visiting, class_id: RowId, assignment_id: RowId) -> Response:
    return _assignment_page(visit, class_id, assignment_id, {}, [])


def _assignment_page(
    visit: Visit,
    class_id: int,
    assignment_id: int,
    typed: dict[str, str],
    ticked: list[int],
    refusal: Refusal | None = None,
) -> Response:
    with viewing(visit, class_id) as (session, class_):
        assignment, groups = (
            assignment_in(session, class_, assignment_id),
            groups_of(session, class_),
        )
        return visit.form(
            "assignments/progress.html",
            typed,
            refusal,
            class_=class_,
            assignment=assignment,
            book=gradebook(
                session, class_, visit.now, group=assignment.group, assignment=assignment
            ),
            groups=groups,
            group_list=group_list(groups),
            ticked=ticked,
            **naming(course_of(session, class_), visit.language),
        )


@router.post("/{assignment_id}/extensions")
@allow(STAFF)
def extend(
    visit: Visiting, class_id: RowId, assignment_id: RowId, typed: Fields, student: Ticked
) -> Response:
    try:
        with changing(visit, class_id) as (session, class_):
            assignment = assignment_in(session, class_, assignment_id)
            editing.extend(session, class_, assignment, student, typed, visit.now)
    except Refusal as refusal:
        return _assignment_page(visit, class_id, assignment_id, typed, student, refusal)
    return visit.redirect(f"/classes/{class_id}/assignments/{assignment_id}")
