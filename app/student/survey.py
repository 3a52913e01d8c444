"""Taking the survey: saved answer by answer, and scored when the last one is in."""

from collections.abc import Mapping, Sequence
from datetime import datetime

from sqlalchemy import Select, bindparam, select
from sqlalchemy.orm import Session

from app.refusal import Refusal
from app.student.models import SurveyResponse
from app.student.style import ITEMS_A_SCALE, POLES, SCORES, Style, score

GROUP_SIZE = len(POLES)
BLANK = "-" * (GROUP_SIZE * ITEMS_A_SCALE)


def _sitting(session: Session, person_id: int) -> SurveyResponse | None:
    unfinished = SurveyResponse.finished_at.is_(None)
    return session.scalar(
        select(SurveyResponse).where(SurveyResponse.person_id == person_id, unfinished)
    )


def answers_so_far(session: Session, person_id: int) -> str:
    sitting = _sitting(session, person_id)
    return (sitting and sitting.answers) or BLANK


def first_open_group(answers: str) -> int:
    """Counting from 1. With every item answered it is the last, which has the finish button."""
    return answers.index("-") // GROUP_SIZE + 1 if "-" in answers else ITEMS_A_SCALE


def save_answers(
    session: Session, person_id: int, chosen: Mapping[int, str], *, revision_id: int
) -> str:
    """`chosen` has `a` or `b` by item, counting from 0. Returns all the answers so far."""
    sitting = _sitting(session, person_id) or SurveyResponse(person_id=person_id)
    before = sitting.answers or BLANK
    sitting.answers = "".join(chosen.get(item, old) for item, old in enumerate(before))
    sitting.revision_id = revision_id
    session.add(sitting)
    return sitting.answers


def finish(session: Session, person_id: int, now: datetime) -> bool:
    """Score the sitting if it is complete. Until then, an earlier result stays in force."""
    sitting = _sitting(session, person_id)
    if sitting is None or not sitting.answers or "-" in sitting.answers:
        return False
    sitting.scores, sitting.finished_at = list(score(sitting.answers)), now
    return True


def enter_scores(session: Session, person_id: int, scores: Sequence[int], now: datetime) -> None:
    if len(scores) != len(POLES) or not set(scores) <= set(SCORES):
        raise Refusal("Choose a score on each of the four scales.")
    session.add(SurveyResponse(person_id=person_id, scores=list(scores), finished_at=now))


def styles_of(session: Session, people: Select[int] | list[int]) -> dict[int, Style]:
    """Each person's latest result, for those who have one."""
    rows = session.execute(
        select(SurveyResponse.person_id, SurveyResponse.scores)
        .where(SurveyResponse.person_id.in_(people), SurveyResponse.finished_at.is_not(None))
        .order_by(SurveyResponse.finished_at, SurveyResponse.id)
    )
    return {person_id: Style(*scores) for person_id, scores in rows if scores}


_LATEST = (
    select(SurveyResponse.scores, SurveyResponse.finished_at)
    .where(SurveyResponse.person_id == bindparam("person"), SurveyResponse.finished_at.is_not(None))
    .order_by(SurveyResponse.finished_at.desc(), SurveyResponse.id.desc())
    .limit(1)
)


def latest_result(session: Session, person_id: int) -> tuple[Style | None, datetime | None]:
    scores, at = session.execute(_LATEST, {"person": person_id}).first() or (None, None)
    return Style(*scores) if scores else None, at


def style_of(session: Session, person_id: int) -> Style | None:
    return latest_result(session, person_id)[0]
