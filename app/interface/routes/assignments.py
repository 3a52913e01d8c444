"""A student's assignments and grades."""

from typing import Any

from fastapi import APIRouter, Response
from numpy.random import default_rng

from app.accounts.classes import classes_attended
from app.accounts.roster.places import invitations
from app.evaluation.grades.gradebook import gradebook
from app.interface.access import SIGNED_IN, Fields, RowId, Visiting, allow
from app.interface.assignments import course_of, handed_in, naming
from app.interface.classes import Ticked
from app.interface.labs.catalogue import all_labs
from app.interface.visit import Visit
from app.refusal import NotFound, Refusal
from app.tutor import sittings
from app.tutor.assignments import graded, hand_ins
from app.tutor.assignments.duties import own_duty

router = APIRouter()


@router.get("/assignments")
@allow(SIGNED_IN)
def my_assignments(visit: Visiting) -> Response:
    if visit.me.is_staff:
        return visit.redirect("/classes")
    with visit.read() as session:
        classes = [
            naming(course_of(session, class_), visit.language)
            | {
                "class_": class_,
                "book": gradebook(session, class_, visit.now, person_id=visit.me.id),
            }
            for class_ in classes_attended(session, visit.me)
        ]
        invited = invitations(session, visit.me)
    return visit.render("assignments/mine.html", classes=classes, invitations=invited)


@router.get("/grades/{class_id}")
@allow(SIGNED_IN)
def my_grade(visit: Visiting, class_id: RowId) -> Response:
    with visit.read() as session:
        class_ = next((c for c in classes_attended(session, visit.me) if c.id == class_id), None)
        if class_ is None:
            raise NotFound
        book = gradebook(session, class_, visit.now, person_id=visit.me.id)
        names = naming(course_of(session, class_), visit.language)
    return visit.render("assignments/my_grade.html", class_=class_, book=book, **names)


@router.get("/assignments/{assignment_id}")
@allow(SIGNED_IN)
def duty_page(visit: Visiting, assignment_id: RowId) -> Response:
    return _duty_page(visit, assignment_id, {}, [])


def _duty_page(
    visit: Visit,
    assignment_id: int,
    typed: dict[str, str],
    ticked: list[int],
    refusal: Refusal | None = None,
) -> Response:
    with visit.read() as session:
        duty = own_duty(session, visit.me, assignment_id)
        class_, assignment = duty.class_, duty.assignment
        book = gradebook(session, class_, visit.now, person_id=visit.me.id, assignment=assignment)
        context: dict[str, Any] = {"class_": class_, "assignment": assignment, "book": book}
        context |= naming(course_of(session, class_), visit.language)
        if assignment.kind == "hand_in":
            context["lab"] = all_labs().get(assignment.lab)
            context["eligible"] = hand_ins.eligible_runs(session, duty)
            context["may_replace"] = hand_ins.may_replace(duty, visit.now)
        if duty.hand_in:
            context |= handed_in(session, duty.hand_in, visit.language)
            typed = {"conclusion": context["conclusion"]} | typed
            ticked = ticked or [run.id for run in context["runs"]]
    return visit.form("assignments/duty.html", typed, refusal, duty=duty, ticked=ticked, **context)


@router.post("/assignments/{assignment_id}")
@allow(SIGNED_IN)
def do_duty(visit: Visiting, assignment_id: RowId, typed: Fields, run: Ticked) -> Response:
    """Hands in the work, or starts the test."""
    try:
        with visit.write() as session:
            duty = own_duty(session, visit.me, assignment_id)
            kind, course = duty.assignment.kind, course_of(session, duty.class_)
            learner = visit.learner(session, course.key)
            if kind == "hand_in":
                hand_ins.hand_in(session, duty, run, typed.get("conclusion", ""), visit.now)
            elif kind == "test":
                sitting_id = graded.start(learner, duty, default_rng())
                return visit.redirect(f"/tests/{course.key}/{sitting_id}")
            elif kind != "lesson":
                graded.check_open(duty, visit.now)
                sitting = sittings.start_fixed_test(learner, kind, default_rng())
                return visit.redirect(f"/tests/{course.key}/{sitting.id}")
    except Refusal as refusal:
        return _duty_page(visit, assignment_id, typed, run, refusal)
    return visit.redirect(f"/assignments/{assignment_id}")
