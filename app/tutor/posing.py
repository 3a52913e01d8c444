"""Turning a decision into a problem that is stored as shown."""

import numpy as np
from sqlalchemy import select

from app.domain.content.items import Address
from app.domain.exercises.problem import Problem, pose
from app.student.learner import Learner
from app.student.models import PosedProblem
from app.tutor.policy import FRESH_AFTER, Decision

REDRAWS = 6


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
    learner.session.add(posed)
    learner.session.flush()
    return posed


def _draw(
    learner: Learner, source: Address, misconception: str | None, rng: np.random.Generator
) -> tuple[Problem, bool]:
    """A variant that the student has not met lately, on which the misconception would show."""
    lately = select(PosedProblem.id).where(
        PosedProblem.person_id == learner.person_id,
        PosedProblem.course_id == learner.course.id,
        PosedProblem.at > learner.now - FRESH_AFTER,
    )
    for _ in range(REDRAWS if source[0] == "exercise" else 1):
        problem = pose(learner.course.items[source], rng)
        twin = lately.where(PosedProblem.fingerprint == problem.fingerprint).limit(1)
        fresh = learner.session.scalar(twin) is None
        telling = not misconception or any(misconception in s.key.wrong for s in problem.steps)
        if fresh and telling:
            break
    return problem, fresh
