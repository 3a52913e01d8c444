"""What a student may see of the tutor's model of them, with the evidence and the decisions."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from sqlalchemy import select

from app.refusal import Refusal
from app.student.learner import OBSERVED, Learner
from app.student.mastery import Outcome
from app.student.models import Event, PosedProblem
from app.student.snapshots import corrections

RATINGS = (1, 2, 3, 4)  # from "not at all" to "I could teach it"
DECISIONS_SHOWN, OUTCOMES_SHOWN = 15, 12


@dataclass(frozen=True)
class Entry:
    at: datetime
    reason: str
    skill: str | None = None
    misconception: str | None = None
    lesson: str | None = None
    taught: dict[str, Any] | None = None


def outcomes(learner: Learner) -> dict[str, list[Outcome]]:
    """The latest for each skill, oldest first."""
    corrected = corrections(learner.session, Event.person_id == learner.person_id)
    query = learner.select_events(*OBSERVED).where(Event.prediction.is_not(None))
    rows = learner.session.execute(query.with_only_columns(Event.id, Event.data).order_by(Event.id))
    found: defaultdict[str, list[Outcome]] = defaultdict(list)
    for event_id, data in rows:
        for skill, outcome in corrected.get(event_id, data)["observed"].get("outcomes", {}).items():
            found[skill].append(outcome)
    return {skill: its[-OUTCOMES_SHOWN:] for skill, its in found.items()}


def ratings(learner: Learner) -> dict[str, int]:
    return {key: r for event in learner.events("rating") for key, r in event.data.items()}


def rate(learner: Learner, chosen: dict[str, str]) -> None:
    """`chosen` has the student's own rating by skill, and may hold other things."""
    given = {key: text for key, text in chosen.items() if key in learner.course.skills and text}
    if not set(given.values()) <= set(map(str, RATINGS)):
        raise Refusal("Choose one of the options.")
    before = ratings(learner)
    if changed := {key: int(text) for key, text in given.items() if before.get(key) != int(text)}:
        learner.log("rating", changed)


def decisions(learner: Learner) -> list[Entry]:
    """The latest first: each problem set, each word said instead, and each lesson's method."""
    problems = select(PosedProblem).filter_by(
        person_id=learner.person_id, course_id=learner.course.id, sitting_id=None
    )
    problems = problems.order_by(PosedProblem.id.desc()).limit(DECISIONS_SHOWN)
    events = learner.select_events("decision", "taught").order_by(Event.id.desc())
    entries = [
        Entry(each.at, each.reason, each.skill, each.misconception)
        for each in learner.session.scalars(problems)
    ]
    for event in learner.session.scalars(events.limit(DECISIONS_SHOWN)):
        if event.kind == "taught":
            entries.append(Entry(event.at, "taught", lesson=event.lesson, taught=event.data))
        else:
            entries.append(Entry(event.at, str(event.part), event.data["skill"]))
    return sorted(entries, key=lambda entry: entry.at, reverse=True)[:DECISIONS_SHOWN]
