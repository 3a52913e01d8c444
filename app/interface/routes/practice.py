"""Practice and review. Each POST answers with the practice panel as it then stands."""

from typing import Annotated, Any

from fastapi import APIRouter, Form, Response
from numpy.random import default_rng

from app.interface.access import SIGNED_IN, RowId, Visiting, allow
from app.interface.screens import lesson_in
from app.refusal import Refusal
from app.student.learner import Learner
from app.tutor import practice, working
from app.tutor.policy import Decision
from app.tutor.practice import Turn

router = APIRouter()

PANEL = "tutor/practice.html"


def _panel(learner: Learner, lesson: str | None, turn: Turn) -> dict[str, Any]:
    """Gathered inside the transaction, so that the drawing can be left until after it."""
    found = learner.course.lessons.get(lesson or "")
    return {"course": learner.course, "lesson": found, "skills": learner.skills, "turn": turn}


@router.get("/review/{course}")
@allow(SIGNED_IN)
def review_page(visit: Visiting, course: str) -> Response:
    with visit.read() as session:
        learner = visit.learner(session, course)
        work = practice.latest_work(learner, None)
        panel = _panel(learner, None, Turn(work if work and work.current else None))
    return visit.render("tutor/review.html", **panel)


@router.post("/practice/{course}")
@allow(SIGNED_IN)
def next_turn(visit: Visiting, course: str, lesson: str | None = None) -> Response:
    with visit.write() as session:
        learner = visit.learner(session, course)
        found = lesson_in(learner.course, lesson) if lesson else None
        panel = _panel(learner, lesson, practice.next_turn(learner, found, default_rng()))
    return visit.render(PANEL, **panel)


@router.post("/practice/{course}/aside")
@allow(SIGNED_IN)
def leave_a_skill(
    visit: Visiting,
    course: str,
    lesson: Annotated[str, Form()],
    skill: Annotated[str, Form()],
    ask: Annotated[bool, Form()] = False,
    text: Annotated[str, Form()] = "",
) -> Response:
    with visit.write() as session:
        learner = visit.learner(session, course)
        panel = _panel(learner, lesson, Turn(word=Decision("moved_on", skill)))
        if ask:
            practice.ask_instructor(learner, lesson_in(learner.course, lesson), skill, text)
            panel["asked"] = True
        else:
            practice.move_on(learner, lesson_in(learner.course, lesson), skill)
    return visit.render(PANEL, **panel)


@router.post("/practice/{course}/{problem}")
@allow(SIGNED_IN)
def work_on_step(
    visit: Visiting,
    course: str,
    problem: RowId,
    step: Annotated[str, Form()],
    answer: Annotated[list[str], Form(default_factory=list)],
    hints_seen: Annotated[int | None, Form()] = None,
) -> Response:
    """An answer, or with `hints_seen` a request for help."""
    with visit.write() as session:
        learner = visit.learner(session, course)
        work = working.find_work(learner, problem)
        panel = _panel(learner, work.posed.lesson, Turn(work))
        try:
            if hints_seen is None:
                working.answer(learner, work, step, answer)
            else:
                working.ask_for_help(learner, work, step, seen=hints_seen)
        except Refusal as ungraded:
            panel["refusal"] = ungraded
    if work.current and work.current.step.id == step:
        panel["typed"] = answer
    return visit.render(PANEL, **panel)
