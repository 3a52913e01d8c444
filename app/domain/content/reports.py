"""Readers' reports of mistakes in the course."""

from datetime import datetime

from sqlalchemy import func, select
from sqlalchemy.orm import Session

from app.domain.content.course import Course
from app.domain.content.editing_models import MistakeReport
from app.domain.content.items import Address
from app.refusal import NotFound, Refusal

MOST_CHARACTERS, MOST_OPEN = 2000, 30  # of one person in one course


def add_report(session: Session, report: MistakeReport) -> None:
    report.text = report.text.replace("\r\n", "\n").strip()
    if not 0 < len(report.text) <= MOST_CHARACTERS:
        raise Refusal("Say what is wrong, in at most %(most)s characters.", most=MOST_CHARACTERS)
    theirs = select(func.count(MistakeReport.id)).filter_by(
        course_id=report.course_id, person_id=report.person_id, closed_at=None
    )
    if session.execute(theirs).scalar_one() >= MOST_OPEN:
        raise Refusal(
            "You have %(most)s reports waiting. Send more once they are read.", most=MOST_OPEN
        )
    session.add(report)


def open_reports(
    session: Session, course: Course, about: Address | None = None
) -> list[MistakeReport]:
    query = select(MistakeReport).filter_by(course_id=course.id, closed_at=None)
    if about:
        query = query.filter_by(kind=about[0], key=about[1])
    return list(session.scalars(query.order_by(MistakeReport.id)))


def close_report(session: Session, course: Course, report_id: int, now: datetime) -> None:
    report = session.get(MistakeReport, report_id)
    if report is None or report.course_id != course.id:
        raise NotFound
    report.closed_at = report.closed_at or now
