"""Taking a test."""

from typing import Annotated, Literal

from fastapi import APIRouter, Form, Response
from numpy.random import default_rng

from app.interface.access import SIGNED_IN, RowId, Visiting, allow
from app.interface.screens import lesson_in
from app.refusal import Refusal
from app.tutor import sittings
from app.tutor.assignments import graded
from app.tutor.assignments.duties import duties_of

router = APIRouter(prefix="/tests/{course}")


@router.post("")
@allow(SIGNED_IN)
def start(
    visit: Visiting,
    course: str,
    lesson: Annotated[str, Form()] = "",
    purpose: Annotated[Literal["before", "after"] | None, Form()] = None,
) -> Response:
    with visit.write() as session:
        learner = visit.learner(session, course)
        if purpose:
            for duty in duties_of(session, visit.me, learner.course.id):
                if duty.assignment.kind == purpose:
                    graded.check_open(duty, visit.now)
            sitting = sittings.start_fixed_test(learner, purpose, default_rng())
        else:
            found = lesson_in(learner.course, lesson)
            sitting = sittings.start_self_test(learner, found, default_rng())
    return visit.redirect(f"/tests/{course}/{sitting.id}")


@router.get("/{sitting}")
@allow(SIGNED_IN)
def paper_page(visit: Visiting, course: str, sitting: RowId) -> Response:
    return _paper_page(visit, course, sitting, [])


def _paper_page(
    visit: Visiting, course: str, sitting: int, typed: list[str], refusal: Refusal | None = None
) -> Response:
    with visit.read() as session:
        learner = visit.learner(session, course)
        paper = sittings.find_paper(learner, sitting)
        keys_at = graded.keys_at(session, paper.sitting)
        return visit.render(
            "tutor/test.html",
            course=learner.course,
            skills=learner.skills,
            paper=paper,
            # The fixed tests keep their keys, since other students have yet to take them.
            with_keys=paper.sitting.purpose == "self" or bool(keys_at and keys_at <= visit.now),
            typed=typed,
            refusal=refusal,
        )


@router.post("/{sitting}")
@allow(SIGNED_IN)
def respond(
    visit: Visiting,
    course: str,
    sitting: RowId,
    problem: Annotated[int, Form()],
    step: Annotated[str, Form()],
    answer: Annotated[list[str], Form(default_factory=list)],
    blank: Annotated[bool, Form()] = False,
) -> Response:
    try:
        with visit.write() as session:
            learner = visit.learner(session, course)
            paper = sittings.find_paper(learner, sitting)
            sittings.respond(learner, paper, problem, step, None if blank else answer)
    except Refusal as refusal:
        return _paper_page(visit, course, sitting, answer, refusal)
    return visit.redirect(f"/tests/{course}/{sitting}")


@router.post("/{sitting}/finish")
@allow(SIGNED_IN)
def finish_early(visit: Visiting, course: str, sitting: RowId) -> Response:
    with visit.write() as session:
        learner = visit.learner(session, course)
        paper = sittings.find_paper(learner, sitting)
        if paper.sitting.ends_at:
            sittings.finish(learner, paper)
    return visit.redirect(f"/tests/{course}/{sitting}")
