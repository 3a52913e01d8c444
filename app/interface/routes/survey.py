"""The learning-style survey and its result."""

from typing import Annotated

from fastapi import APIRouter, Form, Path, Response
from sqlalchemy.orm import Session

from app.domain.content.store import all_courses
from app.interface.access import SIGNED_IN, Fields, Visiting, allow
from app.refusal import Refusal
from app.student import profile, survey
from app.student.learner import Learner
from app.student.models import Profile
from app.student.style import ITEMS_A_SCALE, POLES, SCORES, strength
from app.tutor.approach import teaching_of

router = APIRouter()

Group = Annotated[int, Path(ge=1, le=ITEMS_A_SCALE)]


@router.get("/survey")
@allow(SIGNED_IN)
def welcome(visit: Visiting) -> Response:
    with visit.read() as session:
        answers = survey.answers_so_far(session, visit.me.id)
    return visit.render(
        "student/welcome.html",
        answered=len(answers.replace("-", "")),
        group=survey.first_open_group(answers),
    )


@router.post("/survey/later")
@allow(SIGNED_IN)
def put_off(visit: Visiting) -> Response:
    with visit.write() as session:
        profile.meet_survey(session, visit.me.id)
    return visit.redirect("/learn")


@router.get("/survey/groups/{group}")
@allow(SIGNED_IN)
def group_page(visit: Visiting, group: Group, missing: bool = False) -> Response:
    with visit.read() as session:
        return visit.render(
            "student/group.html",
            groups=all_courses(session)[0].items["survey", "survey"].groups,
            number=group,
            answers=survey.answers_so_far(session, visit.me.id),
            missing=missing,
        )


def _save(visit: Visiting, session: Session, typed: dict[str, str]) -> str:
    items = range(len(survey.BLANK))
    chosen = {
        item: typed[f"item{item}"] for item in items if typed.get(f"item{item}") in ("a", "b")
    }
    revision_id = all_courses(session)[0].revisions["survey", "survey"]
    return survey.save_answers(session, visit.me.id, chosen, revision_id=revision_id)


@router.post("/survey/answers")
@allow(SIGNED_IN)
def save_as_it_goes(visit: Visiting, typed: Fields) -> Response:
    with visit.write() as session:
        _save(visit, session, typed)
    return Response(status_code=204)


@router.post("/survey/groups/{group}")
@allow(SIGNED_IN)
def next_group(visit: Visiting, group: Group, typed: Fields) -> Response:
    with visit.write() as session:
        # A repeated click on "Finish" finds the sitting closed, and must not open another.
        if group == ITEMS_A_SCALE and survey.answers_so_far(session, visit.me.id) == survey.BLANK:
            finished = survey.style_of(session, visit.me.id)
            return visit.redirect("/survey/profile" if finished else "/survey/groups/1?missing=1")
        open_group = survey.first_open_group(_save(visit, session, typed))
        if group < ITEMS_A_SCALE:
            return visit.redirect(f"/survey/groups/{group + 1}")
        if not survey.finish(session, visit.me.id, visit.now):
            return visit.redirect(f"/survey/groups/{open_group}?missing=1")
        profile.meet_survey(session, visit.me.id)
    return visit.redirect("/survey/profile")


@router.get("/survey/profile")
@allow(SIGNED_IN)
def profile_page(visit: Visiting) -> Response:
    with visit.read() as session:
        saved = session.get(Profile, visit.me.id) or Profile()
    typed = {name: str(getattr(saved, name) or "") for name in Profile.__table__.columns.keys()}  # noqa: SIM118
    return visit.form("student/profile.html", typed)


@router.post("/survey/profile")
@allow(SIGNED_IN)
def save_profile(visit: Visiting, typed: Fields) -> Response:
    try:
        with visit.write() as session:
            profile.save_profile(session, visit.me.id, typed)
    except Refusal as refusal:
        return visit.form("student/profile.html", typed, refusal)
    return visit.redirect("/style")


@router.get("/survey/scores")
@allow(SIGNED_IN)
def scores_page(visit: Visiting) -> Response:
    return visit.render("student/scores.html", scales=POLES, scores=SCORES)


@router.post("/survey/scores")
@allow(SIGNED_IN)
def enter_scores(visit: Visiting, score: Annotated[list[int], Form()]) -> Response:
    with visit.write() as session:
        survey.enter_scores(session, visit.me.id, score, visit.now)
        profile.meet_survey(session, visit.me.id)
    return visit.redirect("/style")


@router.get("/style")
@allow(SIGNED_IN)
def style_page(visit: Visiting) -> Response:
    with visit.read() as session:
        course = (visit.courses(session) or all_courses(session))[0]
        teaching = teaching_of(Learner(session, visit.me.id, course, visit.now))
    if teaching.survey is None:
        return visit.redirect("/survey")
    return visit.render(
        "student/style.html", course=course, teaching=teaching, scales=POLES, strength=strength
    )
