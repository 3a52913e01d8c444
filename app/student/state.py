"""All that the tutor believes of a student, as a pure function of what it has observed."""

from collections import defaultdict
from dataclasses import dataclass, field
from datetime import datetime

from pydantic import BaseModel, Field

from app.student import diagnosis, knowledge, mastery
from app.student.diagnosis import Suspicion
from app.student.knowledge import Attempt, Knowledge, Weights
from app.student.mastery import Mastery, Outcome

# A skill that has never been tried reads as a new `Mastery`.
Skills = defaultdict[str, Mastery]

RAPID_SECONDS = 3  # too soon to have read the page
GUESSING_AFTER = 4  # rapid wrong answers or hints in a row


class Observation(BaseModel):
    """What one answer or request for help shows. It is kept in its event."""

    attempt: Attempt | None = None  # at the first contact with a step
    outcomes: dict[str, Outcome] = Field(default_factory=dict)  # by skill
    luck: dict[str, float] = Field(default_factory=dict)  # of each success, by guessing
    testing: bool = False
    shown: str | None = None  # a misconception
    avoided: list[str] = Field(default_factory=list)
    erred_otherwise: list[str] = Field(default_factory=list)
    guess: float = 1.0
    source: str = ""
    rapid: bool = False


@dataclass
class Beliefs:
    """The part of the state that only the tutor reads, stored as one value."""

    knowledge: Knowledge = field(default_factory=Knowledge)
    suspicions: dict[str, Suspicion] = field(default_factory=dict)
    haste: int = 0

    @property
    def guessing(self) -> bool:
        return self.haste >= GUESSING_AFTER

    @property
    def hypotheses(self) -> dict[str, Suspicion]:
        return {key: suspicion for key, suspicion in self.suspicions.items() if suspicion.held}


def observe(
    beliefs: Beliefs, skills: Skills, seen: Observation, shared: Weights, now: datetime
) -> float | None:
    """Bring both up to date. Returns what the model had predicted, for a first contact."""
    prediction = None
    if attempt := seen.attempt:
        before = {s: knowledge.chance(shared, beliefs.knowledge, s) for s in attempt.skills}
        prediction = knowledge.learn(shared, beliefs.knowledge, attempt)
        for skill in attempt.skills:
            chance = knowledge.chance(shared, beliefs.knowledge, skill)
            skills[skill] = mastery.estimated(
                skills[skill], chance, correct=attempt.correct, before=before[skill]
            )
    for skill, outcome in seen.outcomes.items():
        skills[skill] = mastery.updated(
            skills[skill], outcome, luck=seen.luck.get(skill, 1.0), testing=seen.testing, now=now
        )
    suspicions = beliefs.suspicions
    if seen.shown:
        earlier = suspicions.get(seen.shown, Suspicion())
        suspicions[seen.shown] = diagnosis.shown(earlier, guess=seen.guess, source=seen.source)
    for key in suspicions.keys() & seen.avoided:
        suspicions[key] = diagnosis.avoided(suspicions[key])
    for key in suspicions.keys() & seen.erred_otherwise:
        suspicions[key] = diagnosis.erred_otherwise(suspicions[key])
    beliefs.haste = beliefs.haste + 1 if seen.rapid else 0
    return prediction
