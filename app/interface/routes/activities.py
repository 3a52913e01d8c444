"""What a student does within a screen. Each route answers with the part of it that changed."""

from typing import Annotated

from fastapi import APIRouter, Form, Response

from app.domain.content.blocks import Dialogue, LabTask
from app.interface.access import SIGNED_IN, Visiting, allow
from app.interface.screens import block_in, screen_url
from app.student.learner import Learner
from app.tutor import dialogue, lab_tasks, writing
from app.tutor.approach import begin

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
        begin(learner, lesson)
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
        begin(learner, lesson)
    return visit.redirect(screen_url(learner.course, lesson, block) + "#experiment")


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
