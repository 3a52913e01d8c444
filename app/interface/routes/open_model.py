"""A student's view of the tutor's model of them."""

from fastapi import APIRouter, Response

from app.interface.access import SIGNED_IN, Fields, Visiting, allow
from app.student.style import Style
from app.tutor import open_model

router = APIRouter(prefix="/model")


@router.get("")
@allow(SIGNED_IN)
def first_course(visit: Visiting) -> Response:
    with visit.read() as session:
        courses = visit.courses(session)
    return visit.redirect(f"/model/{courses[0].key}" if courses else "/join")


@router.get("/{course}")
@allow(SIGNED_IN)
def model_page(visit: Visiting, course: str, saved: bool = False) -> Response:
    with visit.read() as session:
        learner = visit.learner(session, course)
        return visit.render(
            "tutor/model.html",
            course=learner.course,
            skills=learner.skills,
            hypotheses=learner.beliefs.hypotheses,
            outcomes=open_model.outcomes(learner),
            ratings=open_model.ratings(learner),
            decisions=open_model.decisions(learner),
            as_style=Style._make,
            saved=saved,
        )


@router.post("/{course}")
@allow(SIGNED_IN)
def rate(visit: Visiting, course: str, typed: Fields) -> Response:
    with visit.write() as session:
        open_model.rate(visit.learner(session, course), typed)
    return visit.redirect(f"/model/{course}?saved=1")
