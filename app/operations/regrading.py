"""Grading old answers with a corrected key. The log gains corrections; nothing in it changes."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from sqlalchemy import select
from sqlalchemy.orm import Session

from app.accounts.models import Person
from app.db import Database, utc_now
from app.domain.content.course import Course
from app.domain.content.items import Address
from app.domain.exercises.grading import judged
from app.domain.exercises.problem import Problem
from app.domain.exercises.rekeying import rekeyed
from app.refusal import NotFound, Refusal
from app.student.learner import Learner
from app.student.models import Event, PosedProblem, Sitting
from app.student.snapshots import corrections
from app.student.state import Observation
from app.tutor.sittings import find_paper
from app.tutor.working import StepWork, Work, works_on

BATCH = 500  # problems read at once


@dataclass(frozen=True)
class Correction:
    posed: PosedProblem
    event: Event
    data: dict[str, Any]  # of the event to append
    was_right: bool

    @property
    def change(self) -> int:
        return bool(self.data["correct"]) - self.was_right


@dataclass(frozen=True)
class Effect:
    """On one student."""

    person: Person
    now_right: int
    now_wrong: int
    gains: list[str]  # skills that become mastered
    loses: list[str]
    scores: list[tuple[Sitting, float]]  # tests that have a result, each with its new score


def affected(
    session: Session,
    course: Course,
    address: Address,
    *,
    lenient: bool = False,
    person_id: int | None = None,
) -> dict[int, list[Correction]]:
    """By person. If `lenient`, an answer that was accepted when it was given stays right."""
    if address[0] not in ("question", "exercise") or address not in course.items:
        return {}
    its = select(PosedProblem).filter_by(course_id=course.id, kind=address[0], key=address[1])
    its = its.where(PosedProblem.revision_id != course.revisions[address])
    if person_id:
        its = its.filter_by(person_id=person_id)
    earlier = corrections(session, Event.problem_id.in_(its.with_only_columns(PosedProblem.id)))
    problems = session.scalars(its.order_by(PosedProblem.id)).all()
    reader = Learner(session, 0, course, utc_now())  # reading problems takes no one person's state
    found: dict[int, list[Correction]] = defaultdict(list)
    for start in range(0, len(problems), BATCH):
        for work in works_on(reader, problems[start : start + BATCH]):
            due = list(_corrected(work, course.items[address], earlier, lenient))
            if any(correction.change for correction in due):
                found[work.posed.person_id] += due
    return dict(found)


def _corrected(
    work: Work, source: Any, earlier: dict[int, dict[str, Any]], lenient: bool
) -> Iterator[Correction]:
    """Each event of the problem, as it would have been observed with today's key."""
    if not (variant := rekeyed(work.problem, source)):
        return
    problem = Problem(work.problem.source, variant)
    steps = [
        StepWork(step, was.given, was.one_try)
        for step, was in zip(problem.steps, work.steps, strict=True)
    ]
    again = Work(work.posed, problem, steps)
    for at, was in zip(steps, work.steps, strict=True):
        for event in was.events:
            correct: bool | None = False
            misconception = None
            if event.kind == "answer":
                grade = judged(at.step.key, event.data["answer"])
                correct = grade.correct or (lenient and bool(event.correct))
                misconception = None if correct else grade.misconception
            last = earlier.get(event.id, {"correct": event.correct})
            was_right = bool(last["correct"])
            if at.solved:  # a try that the right key would never have asked for
                seen, correct, misconception, was_right = Observation(), None, None, False
            else:
                seen = again.observation(at, bool(correct), misconception)
                seen.rapid = not correct and event.data["observed"].get("rapid", False)
                at.events.append(
                    Event(kind=event.kind, correct=correct, misconception=misconception)
                )
            data = {
                "event": event.id,
                "observed": seen.model_dump(mode="json", exclude_defaults=True),
                "correct": correct,
                "misconception": misconception,
                "key": at.step.key.model_dump(mode="json", exclude_defaults=True),
            }
            yield Correction(work.posed, event, data, was_right)


def _scores(learner: Learner, due: Sequence[Correction]) -> Iterator[tuple[Sitting, float]]:
    verdicts = {(c.posed.id, c.event.part): bool(c.data["correct"]) for c in due}
    for sitting_id in sorted({c.posed.sitting_id for c in due if c.posed.sitting_id}):
        paper = find_paper(learner, sitting_id)
        for work in paper.works:
            for at in work.steps:
                at.regraded = verdicts.get((work.posed.id, at.step.id), at.regraded)
        if paper.sitting.score is not None:
            yield paper.sitting, paper.score


def preview(
    session: Session, course: Course, address: Address, now: datetime, *, lenient: bool
) -> list[Effect]:
    if address not in course.items:
        raise NotFound
    effects = []
    for person_id, due in affected(session, course, address, lenient=lenient).items():
        learner = Learner(session, person_id, course, now)
        before, after = learner.skills, learner.replay([c.data for c in due])[1]
        moved = [key for key in course.skills if before[key].mastered != after[key].mastered]
        effect = Effect(
            person=session.get_one(Person, person_id),
            now_right=sum(correction.change > 0 for correction in due),
            now_wrong=sum(correction.change < 0 for correction in due),
            gains=[key for key in moved if after[key].mastered],
            loses=[key for key in moved if before[key].mastered],
            scores=list(_scores(learner, due)),
        )
        effects.append(effect)
    return sorted(effects, key=lambda effect: effect.person.name)


def regrade(
    database: Database,
    course: Course,
    address: Address,
    now: datetime,
    *,
    previewed: int,
    lenient: bool,
) -> int:
    """Returns how many students changed. Each has a transaction, so a class is not held up."""
    if course.revisions.get(address) != previewed:
        raise Refusal("The key has changed since that preview. Open the regrade again.")
    with database.read() as session:
        people = list(affected(session, course, address, lenient=lenient))
    for person_id in people:
        with database.write() as session:
            session.get(
                Person, person_id, with_for_update={"key_share": True}
            )  # as their own writes
            due = affected(session, course, address, lenient=lenient, person_id=person_id)
            _apply(Learner(session, person_id, course, now), due.get(person_id, []), previewed)
    return len(people)


def _apply(learner: Learner, due: list[Correction], revision_id: int) -> None:
    for sitting, score in _scores(learner, due):
        sitting.score = score
    for correction in due:
        place = {"problem_id": correction.posed.id, "part": correction.event.part}
        learner.log("correction", correction.data, revision_id=revision_id, **place)
    if due:
        learner.rebuild()
