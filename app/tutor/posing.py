"""Turning a decision into a problem that is stored as shown."""

import numpy as np
from sqlalchemy import bindparam, select

from app.domain.content.items import Address
from app.domain.exercises.problem import Problem, pose
from app.student.learner import Learner
from app.student.models import PosedProblem
from app.tutor.policy import FRESH_AFTER, Decision, Posed

REDRAWS = 6
REMEMBERED = 150  # problems

# A learner's problems, the latest first. Its parameters are `Learner.key`.
POSED = (
    select(PosedProblem)
    .filter_by(person_id=bindparam("person_id"), course_id=bindparam("course_id"))
    .order_by(PosedProblem.id.desc())
)
_RECENT = POSED.with_only_columns(*(getattr(PosedProblem, name) for name in Posed._fields))
_RECENT = _RECENT.limit(REMEMBERED)
_TWIN = POSED.with_only_columns(PosedProblem.id).order_by(None).limit(1)
_TWIN = _TWIN.where(
    PosedProblem.fingerprint == bindparam("like"), PosedProblem.at > bindparam("since")
)


def history(learner: Learner) -> list[Posed]:
    """Recent problems, the latest last."""
    return learner.once(_recent)[-REMEMBERED:]


def _recent(learner: Learner) -> list[Posed]:
    return [Posed(*row) for row in learner.session.execute(_RECENT, learner.key)][::-1]


def pose_for(
    learner: Learner,
    decision: Decision,
    rng: np.random.Generator,
    *,
    lesson: str | None,
    sitting_id: int | None = None,
) -> PosedProblem:
    assert decision.source
    problem, fresh = _draw(learner, decision.source, decision.misconception, rng)
    # An example stops short of the last step that practises its skill.
    own = (i for i, step in enumerate(problem.steps) if decision.skill in step.wording.skills)
    posed = PosedProblem(
        person_id=learner.person_id,
        course_id=learner.course.id,
        lesson=lesson,
        sitting_id=sitting_id,
        kind=decision.source[0],
        key=decision.source[1],
        revision_id=learner.course.revisions[decision.source],
        variant=problem.variant.model_dump(mode="json", exclude_defaults=True),
        given=min(decision.given, max(own, default=0)),
        skill=decision.skill,
        reason=decision.reason,
        misconception=decision.misconception,
        fingerprint=problem.fingerprint,
        fresh=fresh,
        at=learner.now,
    )
    learner.once(_recent).append(Posed(*(getattr(posed, name) for name in Posed._fields)))
    learner.session.add(posed)
    learner.session.flush()
    return posed


def _draw(
    learner: Learner, source: Address, misconception: str | None, rng: np.random.Generator
) -> tuple[Problem, bool]:
    """A variant that the student has not met lately, on which the misconception would show."""
    lately = learner.key | {"since": learner.now - FRESH_AFTER}
    for _ in range(REDRAWS if source[0] == "exercise" else 1):
        problem = pose(learner.course.items[source], rng)
        fresh = learner.session.scalar(_TWIN, lately | {"like": problem.fingerprint}) is None
        telling = not misconception or any(misconception in s.key.wrong for s in problem.steps)
        if fresh and telling:
            break
    return problem, fresh
