"""Practice and review: the tutor's decisions, carried out and logged."""

from dataclasses import dataclass
from datetime import timedelta

import numpy as np
from sqlalchemy import bindparam, func

from app.domain.content.items import Lesson, Method
from app.refusal import NotFound, Refusal
from app.student.learner import EVENTS, Learner
from app.student.models import Event, PosedProblem
from app.tutor import policy
from app.tutor.approach import WITHOUT_SURVEY, begin
from app.tutor.policy import Decision, Situation
from app.tutor.posing import POSED, history, pose_for
from app.tutor.working import Work, new_work, work_on

ASIDE_FOR = timedelta(days=7)
REVIEWS_A_DAY = 5
MAX_REQUEST = 2000

_LATEST = POSED.filter_by(sitting_id=None).limit(1)
_LATEST_IN_LESSON = _LATEST.filter_by(lesson=bindparam("lesson"))
_LATEST_REVIEW = _LATEST.filter_by(lesson=None)
_READ = EVENTS.filter_by(kind="read", lesson=bindparam("lesson")).with_only_columns(Event.part)


@dataclass(frozen=True)
class Turn:
    """What the tutor puts before the student: a problem, or a word instead of one."""

    work: Work | None = None
    word: Decision | None = None


def latest_work(learner: Learner, lesson: Lesson | None) -> Work | None:
    """Without a lesson, the latest review."""
    query = _LATEST_IN_LESSON if lesson else _LATEST_REVIEW
    posed = learner.session.scalar(query, learner.key | {"lesson": lesson and lesson.id})
    return work_on(learner, posed) if posed else None


def _words(learner: Learner, *reasons: policy.Reason) -> list[Event]:
    """The decisions that set no problem have their reason in `part`."""
    return [event for event in learner.recall("decision") if event.part in reasons]


def set_aside(learner: Learner) -> frozenset[str]:
    """The skills that hold nothing up for now."""
    words = _words(learner, "moved_on", "exhausted")
    return frozenset(word.data["skill"] for word in words if learner.now - word.at < ASIDE_FOR)


def situation(learner: Learner, lesson: Lesson | None, method: Method) -> Situation:
    blocks = learner.course.blocks(lesson) if lesson else []
    unread = {block.id for block in blocks if block.type == "principle"}
    if lesson and unread:
        unread -= set(learner.session.scalars(_READ, learner.key | {"lesson": lesson.id}))
    return Situation(
        skills=learner.skills,
        hypotheses=learner.beliefs.hypotheses,
        history=history(learner),
        set_aside=set_aside(learner),
        offered={word.data["skill"]: word.data["tries"] for word in _words(learner, "stuck")},
        method=method,
        has_read_principle=not unread,
        now=learner.now,
    )


def next_turn(learner: Learner, lesson: Lesson | None, rng: np.random.Generator) -> Turn:
    """In a lesson, or without one in the review. A problem that is still open comes back."""
    if (work := latest_work(learner, lesson)) and work.current:
        return Turn(work)
    course, key = learner.course, lesson.id if lesson else None
    if lesson:
        at = situation(learner, lesson, begin(learner, lesson.id).method)
        decision = policy.decide(course, lesson, at, rng)
    else:
        decision = policy.decide_review(course, situation(learner, None, WITHOUT_SURVEY), rng)
    if decision is None:
        return Turn()
    if decision.source is None:
        _log_word(learner, key, decision.reason, decision.skill)
        return Turn(word=decision)
    return Turn(new_work(learner, pose_for(learner, decision, rng, lesson=key)))


def _log_word(learner: Learner, lesson: str | None, reason: policy.Reason, skill: str) -> None:
    if skill not in learner.course.skills:
        raise NotFound
    data = {"skill": skill, "tries": learner.skills[skill].tries}
    learner.log("decision", data, lesson=lesson, part=reason)


def move_on(learner: Learner, lesson: Lesson, skill: str) -> None:
    _log_word(learner, lesson.id, "moved_on", skill)


def ask_instructor(learner: Learner, lesson: Lesson, skill: str, text: str) -> None:
    """The student goes on with other skills while they wait."""
    if len(text) > MAX_REQUEST:
        raise Refusal("Use at most %(most)s characters in each field.", most=MAX_REQUEST)
    if skill not in set_aside(learner):
        move_on(learner, lesson, skill)
        learner.log("request", {"skill": skill, "text": text.strip()}, lesson=lesson.id)


def reviews_waiting(learner: Learner) -> int:
    """How many skills to review now: a few a day, so that reviews never crowd out new work."""
    due = len(policy.skills_due(learner.course, learner.skills, learner.now))
    if not due:
        return 0
    today = POSED.order_by(None).filter_by(reason="review")
    today = today.where(PosedProblem.at > learner.now - timedelta(hours=20))
    done = learner.session.execute(
        today.with_only_columns(func.count(PosedProblem.id)), learner.key
    )
    return max(0, min(due, REVIEWS_A_DAY - done.scalar_one()))
