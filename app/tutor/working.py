"""Working through one problem: answers, hints, and what each of them shows.

Every step starts from the right result of the one before, so a slip is never paid for twice.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from sqlalchemy import bindparam, select

from app.domain.content.store import item_as_shown
from app.domain.exercises.grading import same
from app.domain.exercises.problem import Problem, Step
from app.domain.exercises.variant import Solved, Variant
from app.refusal import NotFound, Refusal
from app.student.knowledge import Attempt
from app.student.learner import OBSERVED, Learner
from app.student.mastery import Outcome
from app.student.models import Event, EventKind, PosedProblem
from app.student.state import RAPID_SECONDS, Observation

PAUSE_SECONDS = 10  # between tries, for a student who is guessing

_EVENTS = select(Event).where(Event.problem_id.in_(bindparam("problems", expanding=True)))
_EVENTS = _EVENTS.order_by(Event.id)


@dataclass
class StepWork:
    step: Step
    given: bool  # came already worked, as part of a fading example
    one_try: bool
    events: list[Event] = field(default_factory=list)
    regraded: bool | None = None  # in a test: the verdict of a corrected key

    @property
    def attempts(self) -> list[Event]:
        return [event for event in self.events if event.kind == "answer"]

    @property
    def hints(self) -> int:
        return sum(event.kind == "hint" for event in self.events)

    @property
    def solved(self) -> bool:
        return any(e.correct for e in self.events) if self.regraded is None else self.regraded

    @property
    def closed(self) -> bool:
        ended = (self.one_try or event.correct or event.kind == "reveal" for event in self.events)
        return self.given or any(ended)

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

    @property
    def events(self) -> list[Event]:
        return [event for step in self.steps for event in step.events]

    def observation(self, at: StepWork, correct: bool, misconception: str | None) -> Observation:
        """What the next event on this step shows, given the events so far."""
        posed, step = self.posed, at.step
        seen = Observation(testing=at.one_try)
        if not at.events:
            seen.attempt = Attempt(f"{posed.key}/{step.id}", step.wording.skills, correct)
        if getattr(self.problem.source, "use", "practice") != "practice":
            return seen  # a fixed test measures the course, and the tutor does not act on it
        # A misconception counts once a problem, however many steps it spoils or passes.
        already = {event.misconception for event in self.events}
        if misconception and misconception not in already and not at.attempts:
            seen.shown, seen.guess = misconception, step.guess
            seen.source = f"{posed.kind}/{posed.key}"
        if not at.events and not (correct and posed.given):
            later = self.steps[self.steps.index(at) + 1 :]
            already.update(key for other in later for key in other.step.key.wrong)
            unseen = [key for key in step.key.wrong if key not in {*already, misconception}]
            seen.avoided, seen.erred_otherwise = (unseen, []) if correct else ([], unseen)
        for skill in step.wording.skills:
            its_steps = [each for each in self.steps if skill in each.step.wording.skills]
            if outcome := self._outcome(its_steps, at, correct):
                seen.outcomes[skill] = outcome
            if outcome == "success":
                seen.luck[skill] = math.prod(each.step.guess for each in its_steps)
        return seen

    def _outcome(self, steps: list[StepWork], at: StepWork, correct: bool) -> Outcome | None:
        """A problem speaks once for a skill: at its first slip, or when its last step is right."""
        if any(step.slipped for step in steps):
            return None
        if not correct:
            return "miss"
        if at is not steps[-1]:
            return None
        return "success" if self.posed.fresh and not self.posed.given else "assisted"


def new_work(learner: Learner, posed: PosedProblem) -> Work:
    """As it was before any answer."""
    source = item_as_shown(
        learner.session, learner.course, (posed.kind, posed.key), posed.revision_id
    )
    problem, one_try = Problem(source, Variant.model_validate(posed.variant)), posed.sitting_id
    steps = [StepWork(s, i < posed.given, bool(one_try)) for i, s in enumerate(problem.steps)]
    return Work(posed, problem, steps)


def works_on(learner: Learner, problems: Sequence[PosedProblem]) -> list[Work]:
    works = {posed.id: new_work(learner, posed) for posed in problems}
    events = learner.session.scalars(_EVENTS, {"problems": list(works)})
    for event in (event for event in events if event.kind in (*OBSERVED, "correction")):
        at = next(each for each in works[event.problem_id or 0].steps if each.step.id == event.part)
        if event.kind != "correction":
            at.events.append(event)
        elif at.one_try:  # in practice, a changed verdict would reopen a finished problem
            at.regraded = bool(event.data["correct"])
            at.step = Step(at.step.wording, Solved.model_validate(event.data["key"]))
    return list(works.values())


def work_on(learner: Learner, posed: PosedProblem) -> Work:
    return works_on(learner, [posed])[0]


def find_work(learner: Learner, problem_id: int) -> Work:
    """A problem of this student's practice, and never one of a test."""
    posed = learner.session.get(PosedProblem, problem_id)
    mine = (learner.person_id, learner.course.id, None)
    if not posed or (posed.person_id, posed.course_id, posed.sitting_id) != mine:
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
    """Open the next hint, or after the last the worked step. `seen` hints were on the page.

    In a test there are no hints, and this gives the step up.
    """
    at = work.current
    if at and at.step.id == step_id and at.hints == seen:
        has_more = seen < len(at.step.wording.hints) and not at.one_try
        _log(learner, work, at, "hint" if has_more else "reveal", {})


def _log(
    learner: Learner,
    work: Work,
    at: StepWork,
    kind: EventKind,
    data: dict[str, Any],
    correct: bool | None = None,
    misconception: str | None = None,
) -> None:
    posed, was_guessing = work.posed, learner.beliefs.guessing
    seconds = (learner.now - max([posed.at, *(event.at for event in work.events)])).total_seconds()
    if was_guessing and seconds < PAUSE_SECONDS and not at.one_try:
        raise Refusal(
            "That was very quick. Read the step again and work it out: you can go on in "
            "%(seconds)s s.",
            seconds=math.ceil(PAUSE_SECONDS - seconds),
        )
    seen = work.observation(at, bool(correct), misconception)
    seen.rapid = not correct and not at.one_try and seconds < RAPID_SECONDS
    event = learner.log_observed(
        kind,
        seen,
        data,
        lesson=posed.lesson,
        part=at.step.id,
        revision_id=posed.revision_id,
        problem_id=posed.id,
        correct=correct,
        misconception=misconception,
        seconds=seconds,
    )
    at.events.append(event)
    if learner.beliefs.guessing and not was_guessing:
        learner.log("decision", {"skill": posed.skill}, lesson=posed.lesson, part="pause")
