"""One student's record, as their instructor reads it."""

from dataclasses import dataclass

from sqlalchemy import Integer, cast, func, select

from app.domain.content.blocks import Block
from app.domain.content.items import block_address
from app.domain.runs.models import Run
from app.domain.runs.store import runs_of
from app.evaluation.cohort import Cohort, Page, page_bounds
from app.refusal import NotFound
from app.student.learner import Learner
from app.student.models import Event, FirstTry, PosedProblem, WorkDay
from app.student.snapshots import corrections
from app.student.state import Observation
from app.tutor.working import Work, work_on

PROBLEMS_A_PAGE = 20


@dataclass(frozen=True)
class Attempted:
    posed: PosedProblem
    right: int  # steps, at the first try
    steps: int


@dataclass(frozen=True)
class Replay:
    work: Work
    regraded: dict[int, Observation]  # by event

    def was_right(self, event: Event) -> bool:
        seen = self.regraded.get(event.id)
        return seen.attempt.correct if seen and seen.attempt else bool(event.correct)

    def misconception(self, event: Event) -> str | None:
        return self.regraded[event.id].shown if event.id in self.regraded else event.misconception


def attempted(learner: Learner, page: int, *, skill: str, sitting: int | None) -> Page[Attempted]:
    """The problems that they have touched, the latest first: all, a skill's or a sitting's."""
    t, session = FirstTry, learner.session
    query = select(t.problem_id, func.sum(cast(t.correct, Integer)), func.count())
    query = query.filter_by(**learner.key).group_by(t.problem_id).order_by(t.problem_id.desc())
    if skill:
        keys = [key for _, key in learner.course.practice(skill)]
        own = select(PosedProblem.id).filter_by(**learner.key).where(PosedProblem.key.in_(keys))
        query = query.where(t.problem_id.in_(own))
    if sitting:
        query = query.where(t.problem_id.in_(select(PosedProblem.id).filter_by(sitting_id=sitting)))
    marks = session.execute(query).all()
    part, last = page_bounds(len(marks), page, PROBLEMS_A_PAGE)
    shown = {key: (right, steps) for key, right, steps in marks[part]}
    problems = select(PosedProblem).where(PosedProblem.id.in_(shown))
    latest = session.scalars(problems.order_by(PosedProblem.id.desc()))
    return Page([Attempted(posed, *shown[posed.id]) for posed in latest], page, last)


def replay(cohort: Cohort, problem_id: int) -> Replay:
    query = cohort.select(PosedProblem, PosedProblem).where(PosedProblem.id == problem_id)
    posed = cohort.session.scalar(query)
    if posed is None:
        raise NotFound
    learner = Learner(cohort.session, posed.person_id, cohort.course, cohort.now)
    mine = Event.person_id == posed.person_id, Event.course_id == posed.course_id
    regraded = corrections(cohort.session, *mine).items()
    seen = {key: Observation.model_validate(data["observed"]) for key, data in regraded}
    return Replay(work_on(learner, posed), seen)


def minutes_on_task(learner: Learner) -> float:
    query = select(func.sum(WorkDay.seconds)).filter_by(**learner.key)
    return (learner.session.scalar(query) or 0) / 60


def writings(learner: Learner) -> list[tuple[Event, Block | None]]:
    """The last version of each reflection and lab explanation, with its block if that remains."""
    latest = {(e.lesson or "", e.part or ""): e for e in learner.events("writing")}
    return [(e, learner.course.items.get(block_address(*place))) for place, e in latest.items()]


def kept_runs(learner: Learner) -> list[Run]:
    """Without those made in another course's lessons."""
    here = Run.course_id.is_(None) | (Run.course_id == learner.course.id)
    return list(learner.session.scalars(runs_of(learner.person_id).where(Run.kept, here)))
