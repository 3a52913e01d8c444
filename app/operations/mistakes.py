"""A report of a mistake, from the student's screen to the editor's."""

from dataclasses import dataclass
from typing import Any

from sqlalchemy.orm import Session

from app.accounts.models import Person
from app.domain.content import reports
from app.domain.content.course import Course
from app.domain.content.editing_models import MistakeReport
from app.domain.content.items import Address
from app.domain.content.store import item_as_shown
from app.domain.content.text import Language
from app.domain.exercises.problem import Problem
from app.domain.exercises.variant import Variant
from app.refusal import NotFound
from app.student.learner import Learner
from app.student.models import PosedProblem
from app.tutor.working import work_on

SHOWN_AT_ONCE = 50


def report(learner: Learner, about: Address | int, text: str, language: Language) -> None:
    """About a block, or about one of the learner's own problems by its id."""
    seen: dict[str, Any] = {}
    if isinstance(about, int):
        posed = learner.session.get(PosedProblem, about)
        if not posed or (posed.person_id, posed.course_id) != (
            learner.person_id,
            learner.course.id,
        ):
            raise NotFound
        steps = work_on(learner, posed).steps
        answers = {at.step.id: [event.data["typed"] for event in at.attempts] for at in steps}
        address, revision_id = (posed.kind, posed.key), posed.revision_id
        seen = {"variant": posed.variant, "answers": answers}
    elif about in learner.course.items:
        address, revision_id = about, learner.course.revisions[about]
    else:
        raise NotFound
    found = MistakeReport(**learner.key, kind=address[0], key=address[1], revision_id=revision_id)
    found.text, found.language, found.seen, found.at = text, language, seen, learner.now
    reports.add_report(learner.session, found)


@dataclass(frozen=True)
class Reported:
    report: MistakeReport
    person: Person
    item: Any  # as it was shown
    problem: Problem | None


def waiting(session: Session, course: Course) -> list[Reported]:
    """The oldest first."""
    found = []
    for each in reports.open_reports(session, course)[:SHOWN_AT_ONCE]:
        item = item_as_shown(session, course, (each.kind, each.key), each.revision_id)
        problem = Problem(item, Variant.model_validate(each.seen["variant"])) if each.seen else None
        found.append(Reported(each, session.get_one(Person, each.person_id), item, problem))
    return found
