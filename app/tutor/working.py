"""Working through one problem: answers, hints and what they say about each skill."""

from dataclasses import dataclass, field
from typing import Any

from sqlalchemy import select

from app.domain.content.store import item_as_shown
from app.domain.exercises.grading import same
from app.domain.exercises.problem import Problem, Step
from app.domain.exercises.variant import Variant
from app.refusal import NotFound, Refusal
from app.student.learner import Learner
from app.student.models import Event, EventKind, PosedProblem


@dataclass
class StepWork:
    step: Step
    given: bool  # came already worked, as part of a fading example
    events: list[Event] = field(default_factory=list)

    @property
    def attempts(self) -> list[Event]:
        return [event for event in self.events if event.kind == "answer"]

    @property
    def hints(self) -> int:
        return sum(event.kind == "hint" for event in self.events)

    @property
    def solved(self) -> bool:
        return any(event.correct for event in self.events)

    @property
    def closed(self) -> bool:
        return self.given or self.solved or any(event.kind == "reveal" for event in self.events)

    @property
    def slipped(self) -> bool:
        """Has had a wrong answer or help."""
        return any(not event.correct for event in self.events)


@dataclass
class Work:
    posed: PosedProblem
    problem: Problem
    steps: list[StepWork]

    @property
    def current(self) -> StepWork | None:
        """None once the problem is finished."""
        return next((step for step in self.steps if not step.closed), None)

    def evidence(self, at: StepWork, success: bool) -> dict[str, bool]:
        """A problem speaks once for each skill: at its first slip, or when its last step is right.

        One with steps given is partly the tutor's work, and can only show a slip.
        """
        found = {}
        for skill in at.step.wording.skills:
            its_steps = [step for step in self.steps if skill in step.step.wording.skills]
            if any(step.slipped for step in its_steps):
                continue
            if not success or (at is its_steps[-1] and not self.posed.given):
                found[skill] = success
        return found


def work_on(learner: Learner, posed: PosedProblem) -> Work:
    source = item_as_shown(
        learner.session, learner.course, (posed.kind, posed.key), posed.revision_id
    )
    problem = Problem(source, Variant.model_validate(posed.variant))
    steps = {s.id: StepWork(s, index < posed.given) for index, s in enumerate(problem.steps)}
    events = select(Event).where(Event.problem_id == posed.id).order_by(Event.id)
    for event in learner.session.scalars(events):
        steps[str(event.part)].events.append(event)
    return Work(posed, problem, list(steps.values()))


def find_work(learner: Learner, problem_id: int) -> Work:
    posed = learner.session.get(PosedProblem, problem_id)
    if not posed or (posed.person_id, posed.course_id) != (learner.person_id, learner.course.id):
        raise NotFound
    return work_on(learner, posed)


def answer(learner: Learner, work: Work, step_id: str, typed: list[str]) -> None:
    """An answer to a step that has closed, as from a second tab, changes nothing."""
    at = work.current
    if at is None or at.step.id != step_id:
        return
    grade = at.step.grade(typed)
    if any(same(grade.answer, attempt.data["answer"]) for attempt in at.attempts):
        raise Refusal("You have already tried that answer.")
    data = {"typed": typed, "answer": grade.answer}
    _log(learner, work, at, "answer", data, grade.correct, grade.misconception)


def ask_for_help(learner: Learner, work: Work, step_id: str, *, seen: int) -> None:
    """Open the next hint, or after the last the worked step. `seen` hints were on the page."""
    at = work.current
    if at and at.step.id == step_id and at.hints == seen:
        _log(learner, work, at, "hint" if seen < len(at.step.wording.hints) else "reveal", {})


def _log(
    learner: Learner,
    work: Work,
    at: StepWork,
    kind: EventKind,
    data: dict[str, Any],
    correct: bool | None = None,
    misconception: str | None = None,
) -> None:
    event = learner.log(
        kind,
        data | {"evidence": work.evidence(at, bool(correct))},
        lesson=work.posed.lesson,
        part=at.step.id,
        revision_id=work.posed.revision_id,
        problem_id=work.posed.id,
        correct=correct,
        misconception=misconception,
    )
    at.events.append(event)
