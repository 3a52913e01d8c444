"""Who needs help, and why."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import Any, Literal, get_args

from sqlalchemy import select

from app.accounts.models import Enrolment, Person
from app.evaluation.cohort import Cohort
from app.evaluation.progress import Effort
from app.student.mastery import Mastery
from app.student.models import BeliefRecord, Event, SkillRecord
from app.tutor.models import Comment

Need = Literal["asked", "stuck", "guessing", "inactive"]
NEEDS: tuple[Need, ...] = get_args(Need)  # the most pressing first
LATELY = timedelta(days=7)

Unmastered = dict[int, dict[str, Mastery]]


@dataclass
class Case:
    person: Person
    asked: list[dict[str, Any]] = field(default_factory=list)  # each request's skill and text
    stuck: dict[str, Mastery] = field(default_factory=dict)
    guessing: int = 0  # spells of it
    inactive: int = 0  # days
    started: bool = True

    @property
    def needs(self) -> list[Need]:
        return [need for need in NEEDS if getattr(self, need)]


def unmastered(cohort: Cohort) -> Unmastered:
    """By student, the skills that they have tried and not yet mastered."""
    r = SkillRecord
    query = cohort.select(r, r.person_id, r.skill, r.tries, r.failures, r.streak, r.misses)
    found: Unmastered = defaultdict(dict)
    for person, skill, tries, failures, streak, misses in cohort.rows(
        query.where(r.mastered_at.is_(None), r.tries > 0)
    ):
        if skill in cohort.course.skills:
            found[person][skill] = Mastery(tries, failures, streak, misses=misses)
    return found


def cases(cohort: Cohort, lacking: Unmastered, efforts: dict[int, Effort]) -> list[Case]:
    """The most pressing first."""
    found = {key: Case(person) for key, person in cohort.students.items()}
    for person, skills in lacking.items():
        found[person].stuck = {skill: state for skill, state in skills.items() if state.stuck}
    for person, request in _open_requests(cohort):
        if request["skill"] in lacking.get(person, ()):
            found[person].asked.append(request)
    for person, spells in _guessing(cohort).items():
        found[person].guessing = spells
    for person, since in _last_seen(cohort, efforts).items():
        has_finished = efforts[person].mastered >= len(cohort.course.skills)
        if cohort.now - since >= LATELY and not has_finished and not cohort.class_.archived_at:
            found[person].inactive = (cohort.now - since).days
            found[person].started = efforts[person].last is not None
    return sorted(
        (case for case in found.values() if case.needs),
        key=lambda c: (not c.asked, -len(c.stuck), -c.guessing, -c.inactive),
    )


def _open_requests(cohort: Cohort) -> list[tuple[int, dict[str, Any]]]:
    """Any later comment to the student answers them."""
    answers = select(Comment.id).filter_by(class_id=cohort.class_.id, person_id=Event.person_id)
    query = cohort.select(Event, Event.person_id, Event.data).where(Event.kind == "request")
    query = query.where(~answers.where(Comment.at >= Event.at).exists())
    return list(cohort.rows(query.order_by(Event.id)))


def _guessing(cohort: Cohort) -> Counter[int]:
    """The tutor's pauses of the last days; or one, for a student whose last act was a guess."""
    pauses = cohort.select(Event, Event.person_id).filter_by(kind="decision", part="pause")
    still = cohort.select(BeliefRecord, BeliefRecord.person_id).where(BeliefRecord.guessing)
    recent = cohort.rows(pauses.where(Event.at > cohort.now - LATELY))
    return Counter(key for (key,) in recent) | Counter(key for (key,) in cohort.rows(still))


def _last_seen(cohort: Cohort, efforts: dict[int, Effort]) -> dict[int, datetime]:
    """Their last work, or their joining if that came later."""
    joined = select(Enrolment.person_id, Enrolment.joined_at).filter_by(class_id=cohort.class_.id)
    rows = cohort.rows(joined.where(Enrolment.person_id.in_(cohort.ids)))
    return {person: max(at, efforts[person].last or at) for person, at in rows}
