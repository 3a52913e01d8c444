"""How a student is taught each lesson, and why."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from typing import Any, Literal

from app.domain.content.items import Method, MethodTable
from app.student import drift
from app.student.learner import OBSERVED, Learner
from app.student.models import Event
from app.student.style import Style, strength
from app.student.survey import latest_result
from app.tutor.comparison import PROBABILITIES, comparison_for, drawn_method
from app.tutor.learnt_methods import learnt_method
from app.tutor.methods import by_table
from app.tutor.models import Comparison

# Of the four, it has the best record with beginners.
WITHOUT_SURVEY: Method = "worked"
FEWEST_TRIES = 5  # for a lesson's result to say anything

Reason = Literal["chosen", "random", "style", "slight", "learnt", "drift", "no_survey"]


@dataclass(frozen=True)
class Approach:
    method: Method
    reason: Reason
    figure_first: bool
    overview_first: bool


def by_style(
    survey: Style | None, style: Style | None, table: MethodTable
) -> tuple[Method, Reason]:
    if style is None or style[:2] == (0, 0):
        return WITHOUT_SURVEY, "no_survey"
    method = by_table(style, table)
    if survey is None or survey.poles[:2] != style.poles[:2]:
        return method, "drift"
    slight = strength(style.active) == strength(style.sensing) == "balanced"
    return method, "slight" if slight else "style"


@dataclass(frozen=True)
class Teaching:
    """All that bears on one student's methods."""

    person_id: int
    table: MethodTable
    survey: Style | None
    surveyed_at: datetime | None
    events: list[Event]
    comparison: Comparison | None
    learnt: Method | None  # by rules from earlier students, which stand in for the table

    def _since_survey(self, event: Event) -> bool:
        return self.surveyed_at is None or event.at >= self.surveyed_at

    @cached_property
    def shifts(self) -> list[drift.Shift]:
        return drift.drift(self.survey, filter(self._since_survey, self.events), self.table)

    @property
    def style(self) -> Style | None:
        return self.shifts[-1].style if self.shifts else self.survey

    @cached_property
    def _by_kind(self) -> dict[str, dict[str | None, Event]]:
        """The latest of each lesson. One that holds everywhere replaces them all, under None."""
        found: defaultdict[str, dict[str | None, Event]] = defaultdict(dict)
        for event in self.events:
            if event.data.get("everywhere"):
                found[event.kind] = {None: event}
            else:
                found[event.kind][event.lesson] = event
        return found

    def latest(self, kind: str, lesson: str | None = None) -> Event | None:
        """A choice made for every lesson is found under any."""
        events = self._by_kind[kind]
        return events.get(lesson) or events.get(None)

    def offered(self, lesson: str | None) -> tuple[Method, Reason]:
        """What the tutor would pick. A lesson under way keeps its method until a new survey."""
        taught = self.latest("taught", lesson)
        if taught and (taught.data["reason"] == "random" or self._since_survey(taught)):
            return taught.data["method"], taught.data["reason"]
        if self.comparison and lesson and not taught:
            return drawn_method(self.comparison, self.person_id, lesson), "random"
        method, reason = by_style(self.survey, self.style, self.table)
        return (self.learnt, "learnt") if self.learnt and reason != "drift" else (method, reason)

    def approach(self, lesson: str | None = None) -> Approach:
        """The student's own choice always wins. Without a lesson, it is for one not yet begun."""
        choice, layout = self.latest("method", lesson), self.latest("layout", lesson)
        method, reason = self.offered(lesson)
        if choice and choice.data["method"]:
            method, reason = choice.data["method"], "chosen"
        _, _, visual, sequential = self.style or (0, 0, 0, 0)
        if layout:
            visual = layout.data["visual"] or visual
            sequential = layout.data["sequential"] or sequential
        return Approach(method, reason, figure_first=visual >= 0, overview_first=sequential < 0)


def _survey(learner: Learner) -> tuple[Style | None, datetime | None]:
    return latest_result(learner.session, learner.person_id)


def teaching_of(learner: Learner) -> Teaching:
    return Teaching(
        learner.person_id,
        learner.course.outline.methods,
        *learner.once(_survey),
        learner.recall("taught", *drift.KINDS),
        learner.once(comparison_for),
        learner.once(learnt_method),
    )


def begin(learner: Learner, lesson: str) -> Approach:
    """Call it with any work on a lesson. The first time, it logs the method that was assigned."""
    teaching = teaching_of(learner)
    if not teaching.latest("taught", lesson):
        method, reason = teaching.offered(lesson)
        data: dict[str, Any] = {"method": method, "reason": reason, "style": teaching.style}
        if teaching.comparison:
            data |= {"class": teaching.comparison.class_id, "probabilities": PROBABILITIES}
        learner.log("taught", data, lesson=lesson)
    return teaching.approach(lesson)


def choose_method(
    learner: Learner, lesson: str, method: Method | None, *, everywhere: bool
) -> None:
    """None hands the choice back to the tutor."""
    learner.log("method", {"method": method, "everywhere": everywhere}, lesson=lesson)


def choose_layout(learner: Learner, lesson: str, *, visual: int, sequential: int) -> None:
    """Each is 1 for the first pole, −1 for the second, or 0 to leave it to the tutor."""
    data = {"visual": visual, "sequential": sequential, "everywhere": True}
    learner.log("layout", data, lesson=lesson)


def note_result(learner: Learner, lesson: str, method: Method) -> None:
    """At a lesson's end: how its first tries went, against what the model expected."""
    tries = learner.select_events(*OBSERVED).with_only_columns(Event.correct, Event.prediction)
    tries = tries.where(Event.lesson == lesson, Event.prediction.is_not(None))
    gaps = [bool(correct) - (chance or 0) for correct, chance in learner.session.execute(tries)]
    if len(gaps) >= FEWEST_TRIES:
        learner.log("result", {"method": method, "surprise": sum(gaps) / len(gaps)}, lesson=lesson)
