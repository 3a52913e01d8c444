"""The course's home page, and a lesson screen by screen."""

import json
from dataclasses import asdict
from functools import lru_cache
from typing import Annotated, Any

from fastapi import APIRouter, Form, Response

from app.domain.content.blocks import Dialogue, Figure, LabTask
from app.domain.content.items import METHODS, Method
from app.domain.datasets.bundled import bundled_dataset
from app.domain.experiments.kinds import parse_spec, run_experiment
from app.interface.access import SIGNED_IN, Fields, Visiting, allow
from app.interface.labs.bench import bench_for
from app.interface.screens import block_in, lesson_in, screen_url
from app.refusal import NotFound
from app.student.learner import Learner
from app.tutor import dialogue, lab_tasks, methods, practice, progress, writing

router = APIRouter(prefix="/learn/{course}")


def _overview(learner: Learner) -> dict[str, Any]:
    approach = methods.approach_for(learner)
    return {
        "course": learner.course,
        "style": learner.style,
        "approach": approach,
        "progress": progress.course_progress(learner, approach.method),
        "screen_url": screen_url,
    }


@router.get("")
@allow(SIGNED_IN)
def home(visit: Visiting, course: str) -> Response:
    with visit.read() as session:
        context = _overview(visit.learner(session, course))
        courses = visit.courses(session)
    current = progress.lesson_to_continue(context["progress"])
    return visit.render("tutor/home.html", current=current, courses=courses, **context)


@router.get("/{lesson}")
@allow(SIGNED_IN)
def lesson_page(visit: Visiting, course: str, lesson: str) -> Response:
    with visit.read() as session:
        learner = visit.learner(session, course)
        found, context = lesson_in(learner.course, lesson), _overview(learner)
    return visit.render("tutor/lesson.html", lesson=found, methods=METHODS, **context)


@router.post("/{lesson}")
@allow(SIGNED_IN)
def choose_method(
    visit: Visiting, course: str, lesson: str, method: Annotated[Method | None, Form()] = None
) -> Response:
    with visit.write() as session:
        learner = visit.learner(session, course)
        methods.choose_method(learner, lesson_in(learner.course, lesson).id, method)
    return visit.redirect(screen_url(learner.course, lesson))


@router.get("/{lesson}/{block}")
@allow(SIGNED_IN)
def screen(visit: Visiting, course: str, lesson: str, block: str) -> Response:
    with visit.read() as session:
        learner = visit.learner(session, course)
        shown = block_in(learner.course, lesson, block)
        if shown.type in ("overview", "figure"):
            raise NotFound
        context = _overview(learner)
        context |= {"lesson": learner.course.lessons[lesson], "block": shown}
        if isinstance(shown, Dialogue):
            context["conversation"] = dialogue.conversation(learner, lesson, shown)
        elif isinstance(shown, LabTask):
            action = f"/labs/{shown.lab}/runs?course={course}&lesson={lesson}&block={block}"
            context["bench"] = bench_for(shown.lab, shown.preset, action)
            context["task"] = lab_tasks.task_state(learner, lesson, shown)
        elif shown.type == "reflection":
            context["written"] = writing.written(learner, lesson, block)
        elif shown.type == "practice":
            context["work"] = practice.latest_work(learner, context["lesson"])
            context["skills"] = context["progress"][lesson].skills
    return visit.render(
        "tutor/screen.html", url=screen_url(learner.course, lesson, block), **context
    )


@router.post("/{lesson}/{block}")
@allow(SIGNED_IN)
def go_on(visit: Visiting, course: str, lesson: str, block: str, typed: Fields) -> Response:
    with visit.write() as session:
        learner = visit.learner(session, course)
        shown = block_in(learner.course, lesson, block)
        if shown.type in ("reflection", "lab"):
            writing.write(learner, lesson, block, typed.get("text", ""))
        progress.mark_read(learner, lesson, block)
        blocks = learner.course.blocks(learner.course.lessons[lesson])
        plan = methods.plan(blocks, methods.approach_for(learner).method)
    if following := plan.after(shown):
        return visit.redirect(screen_url(learner.course, lesson, following.id))
    return visit.redirect(screen_url(learner.course, *([] if shown in plan.path else [lesson])))


@router.get("/{lesson}/{block}/runs")
@allow(SIGNED_IN)
def figure_runs(visit: Visiting, course: str, lesson: str, block: str) -> Response:
    with visit.read() as session:
        figure = block_in(visit.course(session, course), lesson, block, Figure)
    return Response(_results(json.dumps(figure.runs)), media_type="application/json")


@lru_cache(maxsize=256)
def _results(specs: str) -> str:
    """A seed fixes a run, so each figure is computed once."""
    runs = {
        name: asdict(run_experiment(parse_spec(spec), bundled_dataset))
        for name, spec in json.loads(specs).items()
    }
    return json.dumps(runs, separators=(",", ":"))
