"""One student's mark for one assignment, with each term of its calculation."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from fractions import Fraction
from typing import Literal, NamedTuple

from app.evaluation.grades.models import Override, Policy
from app.evaluation.grades.policy import days_late, kept_share
from app.tutor.assignments.duties import Duty

State = Literal["counted", "not_due", "unmarked", "excused"]
_NONE, _FULL = Fraction(0), Fraction(1)


class Piece(NamedTuple):
    """A skill, a hand-in or an attempt."""

    skill: str | None
    at: datetime | None  # None for what has not been done
    score: Fraction
    days_late: int
    credit: Fraction  # the score, less the late penalty


@dataclass(frozen=True)
class Mark:
    duty: Duty
    pieces: list[Piece]
    earned: Fraction  # the mean of a lesson's pieces, and otherwise the best
    override: Override | None
    grade: Fraction  # the override's, if there is one
    state: State

    @property
    def counts(self) -> bool:
        return self.state == "counted"


def mark_of(duty: Duty, policy: Policy, override: Override | None, now: datetime) -> Mark:
    """Work recorded after `now` is not seen."""
    closes_at = duty.closes_at

    def piece(skill: str | None, at: datetime | None, score: Fraction) -> Piece:
        if at is None or at > now:
            return Piece(skill, None, _NONE, 0, _NONE)
        # A graded test cannot be answered late, so a deadline moved afterwards costs nothing.
        days = 0 if at < closes_at or duty.assignment.kind == "test" else days_late(at, closes_at)
        return Piece(skill, at, score, days, score * kept_share(policy, days) if days else score)

    pieces = [piece(*work) for work in _work(duty)]
    credits = [each.credit for each in pieces]
    if duty.assignment.kind == "lesson":
        whole = sum(credit is _FULL for credit in credits)
        part = sum(credit for credit in credits if credit is not _FULL and credit is not _NONE)
        earned = Fraction(whole + part, len(credits))
    else:
        earned = max(credits, default=_NONE)
    state: State = "counted" if duty.is_past(now) else "not_due"
    if duty.hand_in and duty.hand_in.mark is None and kept_share(policy, pieces[0].days_late):
        state = "unmarked"
    if override and override.excused:
        state = "excused"
    elif override and override.grade is not None:
        return Mark(duty, pieces, earned, override, Fraction(override.grade), "counted")
    return Mark(duty, pieces, earned, override if state == "excused" else None, earned, state)


def _work(duty: Duty) -> Iterator[tuple[str | None, datetime | None, Fraction]]:
    for skill in duty.assignment.skills:
        yield skill, duty.mastered.get(skill), _FULL
    if duty.hand_in:
        yield None, duty.hand_in.at, Fraction(duty.hand_in.mark or 0)
    for sitting in duty.sittings:
        # A score is a mean of small fractions, which a float only comes near.
        score = Fraction(sitting.score or 0).limit_denominator(10**6)
        if sitting.purpose == "graded":
            yield None, sitting.started_at, score
        elif sitting.finished_at:  # nobody is expected to know the course before taking it
            yield None, sitting.finished_at, _FULL if sitting.purpose == "before" else score
