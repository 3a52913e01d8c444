"""The survey is a prior: a student's choices and results move their style."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from app.domain.content.items import Method, MethodTable
from app.student.models import Event, EventKind
from app.student.style import ITEMS_A_SCALE, Style

KINDS: tuple[EventKind, ...] = ("method", "layout", "result")
CHOICE, RESULT = 3, 1  # points on a scale that runs from −11 to 11
NOTABLE = 0.05  # how far a lesson's first tries must be from what the model expected

Cause = Literal["method", "layout", "better", "worse"]


@dataclass(frozen=True)
class Shift:
    at: datetime
    lesson: str | None
    cause: Cause
    method: Method | None
    style: Style  # afterwards


def _poles(method: Method, table: MethodTable) -> tuple[int, int]:
    """Which way the method leans on the first two scales, by whom it is first offered to."""
    pairs = [name for name, offered in table if offered == method]
    active = sum(1 if name.startswith("active") else -1 for name in pairs)
    sensing = sum(1 if name.endswith("sensing") else -1 for name in pairs)
    return (active > 0) - (active < 0), (sensing > 0) - (sensing < 0)


def _push(event: Event, table: MethodTable) -> tuple[Cause, list[int]]:
    data = event.data
    if event.kind == "layout":
        return "layout", [0, 0, CHOICE * data["visual"], CHOICE * data["sequential"]]
    cause: Cause = "method"
    size = CHOICE if data["method"] else 0
    if event.kind == "result":
        cause, size = ("better", RESULT) if data["surprise"] > 0 else ("worse", -RESULT)
        size *= abs(data["surprise"]) > NOTABLE
    return cause, [*(size * side for side in _poles(data["method"], table)), 0, 0]


def drift(survey: Style | None, events: Iterable[Event], table: MethodTable) -> list[Shift]:
    """`events` are those since the survey. In one lesson, only the last of each kind counts."""
    latest = {(event.kind, event.lesson): event for event in events if event.kind in KINDS}
    style, shifts = survey or Style(0, 0, 0, 0), []
    for event in sorted(latest.values(), key=lambda event: event.at):
        cause, push = _push(event, table)
        if any(push):
            moved = (score + step for score, step in zip(style, push, strict=True))
            style = Style(*(max(-ITEMS_A_SCALE, min(ITEMS_A_SCALE, score)) for score in moved))
            shifts.append(Shift(event.at, event.lesson, cause, event.data.get("method"), style))
    return shifts
