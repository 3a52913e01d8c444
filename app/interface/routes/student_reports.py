"""An instructor's page on one student: their record, their attempts, and comments to them."""

from functools import partial
from typing import Annotated

from fastapi import APIRouter, Query, Response

from app.accounts.classes import chosen_students
from app.accounts.models import Person
from app.evaluation import student_report
from app.interface.access import STAFF, Fields, RowId, Visiting, allow
from app.interface.classes import changing
from app.interface.notebook.figures import figure, figure_name
from app.interface.notebook.places import lab_of
from app.interface.reports import PageNumber, report_page, reporting
from app.interface.visit import Visit
from app.refusal import NotFound, Refusal
from app.student.learner import Learner
from app.student.style import POLES, strength
from app.tutor import comments
from app.tutor.approach import teaching_of
from app.tutor.sittings import sittings_of

router = APIRouter(prefix="/classes/{class_id}/reports")


@router.get("/students/{person_id}")
@allow(STAFF)
def student_page(visit: Visiting, class_id: RowId, person_id: RowId) -> Response:
    return _student_page(visit, class_id, person_id, "")


def _student_page(
    visit: Visit, class_id: int, person_id: int, typed: str, refusal: Refusal | None = None
) -> Response:
    with reporting(visit, class_id) as cohort:
        [person] = chosen_students(cohort.session, cohort.class_, [person_id])
        learner = Learner(cohort.session, person_id, cohort.course, visit.now)
        return report_page(
            visit,
            cohort,
            "student",
            status=400 if refusal else 200,
            refusal=refusal,
            typed=typed,
            person=person,
            learner=learner,
            teaching=teaching_of(learner),
            minutes=student_report.minutes_on_task(learner),
            sittings=sittings_of(learner),
            writings=student_report.writings(learner),
            runs=student_report.kept_runs(learner),
            comments=comments.comments_in(cohort.session, cohort.class_, person_id),
            most=comments.MAX_COMMENT,
            poles=POLES,
            strength=strength,
            lab_of=lab_of,
            figure=partial(figure, language=visit.language),
            figure_name=partial(figure_name, language=visit.language),
        )


@router.post("/students/{person_id}/comments")
@allow(STAFF)
def add_comment(visit: Visiting, class_id: RowId, person_id: RowId, typed: Fields) -> Response:
    text = typed.get("text", "")
    try:
        with changing(visit, class_id) as (session, class_):
            [person] = chosen_students(session, class_, [person_id])
            comments.comment(session, class_, person, visit.me, text, visit.now)
    except Refusal as refusal:
        return _student_page(visit, class_id, person_id, text, refusal)
    return visit.redirect(f"/classes/{class_id}/reports/students/{person_id}#comments")


@router.post("/students/{person_id}/comments/{comment_id}/withdraw")
@allow(STAFF)
def withdraw_comment(
    visit: Visiting, class_id: RowId, person_id: RowId, comment_id: RowId
) -> Response:
    with changing(visit, class_id) as (session, class_):
        comments.withdraw(session, class_, person_id, comment_id)
    return visit.redirect(f"/classes/{class_id}/reports/students/{person_id}#comments")


@router.get("/students/{person_id}/problems")
@allow(STAFF)
def problems_page(
    visit: Visiting,
    class_id: RowId,
    person_id: RowId,
    skill: str = "",
    sitting: Annotated[int | None, Query(ge=1, lt=2**31)] = None,
    page: PageNumber = 1,
) -> Response:
    with reporting(visit, class_id) as cohort:
        [person] = chosen_students(cohort.session, cohort.class_, [person_id])
        if skill and skill not in cohort.course.skills:
            raise NotFound
        learner = Learner(cohort.session, person_id, cohort.course, visit.now)
        problems = student_report.attempted(learner, page, skill=skill, sitting=sitting)
        return report_page(visit, cohort, "problems", person=person, skill=skill, problems=problems)


@router.get("/problems/{problem_id}")
@allow(STAFF)
def replay_page(visit: Visiting, class_id: RowId, problem_id: RowId) -> Response:
    with reporting(visit, class_id) as cohort:
        replay = student_report.replay(cohort, problem_id)
        person = cohort.session.get_one(Person, replay.work.posed.person_id)
        return report_page(visit, cohort, "replay", person=person, replay=replay)
