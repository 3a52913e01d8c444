"""What a student does within a screen. Each route answers with the part of it that changed."""

from typing import Annotated

import numpy as np
from fastapi import APIRouter, Form, Response
from sqlalchemy.orm import Session

from app.domain.content.blocks import Dialogue, LabTask
from app.interface.access import SIGNED_IN, RowId, Visiting, allow
from app.interface.screens import block_in, screen_url
from app.refusal import Refusal
from app.student.learner import Learner
from app.tutor import dialogue, lab_tasks, practice, working, writing
from app.tutor.methods import approach_for

router = APIRouter(prefix="/learn/{course}/{lesson}/{block}")

Index = Annotated[int | None, Form()]


@router.post("/replies")
@allow(SIGNED_IN)
def reply(
    visit: Visiting,
    course: str,
    lesson: str,
    block: str,
    said: Annotated[int, Form()],
    reply: Index = None,
) -> Response:
    with visit.write() as session:
        learner = visit.learner(session, course)
        shown = block_in(learner.course, lesson, block, Dialogue)
        conversation = dialogue.reply(learner, lesson, shown, said=said, index=reply)
    url = screen_url(learner.course, lesson, block)
    return visit.render("tutor/dialogue.html", conversation=conversation, url=url)


def _task(visit: Visiting, learner: Learner, lesson: str, block: str, part: str) -> Response:
    shown = block_in(learner.course, lesson, block, LabTask)
    task = lab_tasks.task_state(learner, lesson, shown)
    url = screen_url(learner.course, lesson, block)
    return visit.render(f"tutor/task_{part}.html", block=shown, task=task, url=url)


@router.post("/prediction")
@allow(SIGNED_IN)
def predict(
    visit: Visiting, course: str, lesson: str, block: str, option: Index = None
) -> Response:
    with visit.write() as session:
        learner = visit.learner(session, course)
        lab_tasks.predict(learner, lesson, block_in(learner.course, lesson, block, LabTask), option)
        return _task(visit, learner, lesson, block, "prediction")


@router.get("/outcome")
@allow(SIGNED_IN)
def outcome(visit: Visiting, course: str, lesson: str, block: str) -> Response:
    with visit.read() as session:
        return _task(visit, visit.learner(session, course), lesson, block, "outcome")


@router.post("/explanation")
@allow(SIGNED_IN)
def explain(
    visit: Visiting, course: str, lesson: str, block: str, text: Annotated[str, Form()] = ""
) -> Response:
    with visit.write() as session:
        learner = visit.learner(session, course)
        writing.write(learner, lesson, block_in(learner.course, lesson, block, LabTask).id, text)
        return _task(visit, learner, lesson, block, "explanation")


def _practice(
    visit: Visiting,
    learner: Learner,
    block: str,
    work: working.Work,
    typed: list[str] | None = None,
    refusal: Refusal | None = None,
) -> Response:
    lesson = learner.course.lessons[work.posed.lesson]
    return visit.render(
        "tutor/practice.html",
        course=learner.course,
        skills={skill: learner.skills[skill] for skill in lesson.skills},
        url=screen_url(learner.course, lesson.id, block),
        work=work,
        typed=typed,
        refusal=refusal,
    )


def _practising(visit: Visiting, session: Session, course: str, lesson: str, block: str) -> Learner:
    learner = visit.learner(session, course)
    block_in(learner.course, lesson, block)
    learner.skills  # noqa: B018 - read now: the page is drawn after the transaction
    return learner


@router.post("/problems")
@allow(SIGNED_IN)
def next_problem(visit: Visiting, course: str, lesson: str, block: str) -> Response:
    with visit.write() as session:
        learner = _practising(visit, session, course, lesson, block)
        method, rng = approach_for(learner).method, np.random.default_rng()
        work = practice.next_work(learner, learner.course.lessons[lesson], method, rng)
    return _practice(visit, learner, block, work)


@router.post("/problems/{problem}")
@allow(SIGNED_IN)
def work_on_step(
    visit: Visiting,
    course: str,
    lesson: str,
    block: str,
    problem: RowId,
    step: Annotated[str, Form()],
    answer: Annotated[list[str], Form(default_factory=list)],
    hints_seen: Index = None,
) -> Response:
    """An answer, or with `hints_seen` a request for help."""
    refusal = None
    with visit.write() as session:
        learner = _practising(visit, session, course, lesson, block)
        work = working.find_work(learner, problem)
        try:
            if hints_seen is None:
                working.answer(learner, work, step, answer)
            else:
                working.ask_for_help(learner, work, step, seen=hints_seen)
        except Refusal as ungraded:
            refusal = ungraded
    same_step = work.current is not None and work.current.step.id == step
    return _practice(visit, learner, block, work, answer if same_step else None, refusal)
