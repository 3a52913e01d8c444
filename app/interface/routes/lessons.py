"""The course's home page, and a lesson screen by screen."""

import json
from dataclasses import asdict
from functools import lru_cache
from typing import Annotated, Any

from fastapi import APIRouter, Form, Response
from numpy.random import default_rng

from app.accounts.roster.places import invitations
from app.domain.content.blocks import Dialogue, Figure, LabTask
from app.domain.content.items import METHODS, Method
from app.domain.datasets.bundled import bundled_dataset
from app.domain.experiments.kinds import parse_spec, run_experiment
from app.interface.access import SIGNED_IN, Fields, Visiting, allow
from app.interface.assignments import title_of
from app.interface.labs.bench import bench_for
from app.interface.screens import block_in, lesson_in, screen_url
from app.refusal import NotFound
from app.student.learner import Learner
from app.tutor import approach, dialogue, lab_tasks, practice, progress, sittings, writing
from app.tutor.assignments.duties import duties_of
from app.tutor.comments import comments_for

router = APIRouter(prefix="/learn/{course}")


Side = Annotated[int, Form(ge=-1, le=1)]


def _overview(learner: Learner, only: str | None = None) -> dict[str, Any]:
    teaching = approach.teaching_of(learner)
    return {
        "course": learner.course,
        "teaching": teaching,
        "progress": progress.course_progress(learner, teaching, only),
        "screen_url": screen_url,
    }


@router.get("")
@allow(SIGNED_IN)
def home(visit: Visiting, course: str) -> Response:
    with visit.read() as session:
        learner = visit.learner(session, course)
        context = _overview(learner)
        context["invitations"] = invitations(session, visit.me)
        context["courses"] = visit.courses(session)
        context["comments"] = comments_for(learner)
        context["reviews"] = practice.reviews_waiting(learner)
        context["sittings"] = {each.purpose: each for each in sittings.sittings_of(learner)}
        duties = duties_of(session, visit.me, learner.course.id)
    current, duty = progress.to_continue(context["progress"], duties, visit.now)
    context["duty_title"] = duty and title_of(duty.assignment, learner.course, visit.language)
    return visit.render("tutor/home.html", current=current, duty=duty, **context)


@router.get("/{lesson}")
@allow(SIGNED_IN)
def lesson_page(visit: Visiting, course: str, lesson: str) -> Response:
    with visit.read() as session:
        learner = visit.learner(session, course)
        found, context = lesson_in(learner.course, lesson), _overview(learner)
    return visit.render("tutor/lesson.html", lesson=found, methods=METHODS, **context)


@router.post("/{lesson}")
@allow(SIGNED_IN)
def choose(
    visit: Visiting,
    course: str,
    lesson: str,
    method: Annotated[Method | None, Form()] = None,
    everywhere: Annotated[bool, Form()] = False,
    layout: Annotated[bool, Form()] = False,
    visual: Side = 0,
    sequential: Side = 0,
) -> Response:
    with visit.write() as session:
        learner = visit.learner(session, course)
        approach.begin(learner, lesson_in(learner.course, lesson).id)
        if layout:
            approach.choose_layout(learner, lesson, visual=visual, sequential=sequential)
        else:
            approach.choose_method(learner, lesson, method, everywhere=everywhere)
    return visit.redirect(screen_url(learner.course, lesson))


@router.get("/{lesson}/{block}")
@allow(SIGNED_IN)
def screen(visit: Visiting, course: str, lesson: str, block: str) -> Response:
    with visit.read() as session:
        learner = visit.learner(session, course)
        shown = block_in(learner.course, lesson, block)
        if shown.type in ("overview", "figure"):
            raise NotFound
        context = _overview(learner, only=lesson)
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
            context["turn"] = practice.Turn(practice.latest_work(learner, context["lesson"]))
            context["skills"] = learner.skills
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
        plan = progress.go_past(learner, learner.course.lessons[lesson], shown)
        if "test" in typed:
            test = sittings.start_self_test(learner, learner.course.lessons[lesson], default_rng())
            return visit.redirect(f"/tests/{course}/{test.id}")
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
