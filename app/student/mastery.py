"""The one rule each for mastered, stuck and due for review."""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import Any, Literal, cast

from fsrs import Card, Rating, Scheduler

# What one problem said about one skill. It is assisted when all was right but nothing is proved:
# the tutor had worked some steps, or the student had met that very problem lately.
Outcome = Literal["success", "assisted", "miss"]
Level = Literal["new", "learning", "close", "mastered"]

# Successes in a row that mastery takes, by the model's chance that the next step will be right.
STREAKS = ((0.94, 2), (0.87, 3), (0.8, 4), (0.0, 5))
STREAK_IN_A_TEST = 3
# The streak must also be too lucky for guessing. Each miss starts a new chance to be lucky, so the
# bar after k misses is LUCK / (k + 1); over 100 problems those add up to 1%.
LUCK = 0.002
STUCK_MISSES, STUCK_TRIES = 4, 12

_REVIEWS = Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)
_RATINGS = {"success": Rating.Good, "assisted": Rating.Hard, "miss": Rating.Again}


@dataclass(frozen=True)
class Mastery:
    tries: int = 0
    failures: int = 0
    streak: int = 0  # successes since the last miss
    luck: float = 1.0  # the chance of that streak by guessing
    misses: int = 0  # in a row
    estimate: float | None = None  # the model's chance of a right step; a wrong one never raises it
    mastered_at: datetime | None = None  # the first time; it never moves
    due: datetime | None = None
    card: dict[str, Any] | None = None
    history: str = ""  # the first letter of each problem's outcome

    @property
    def mastered(self) -> bool:
        return self.mastered_at is not None

    @property
    def stuck(self) -> bool:
        return not self.mastered and (self.misses >= STUCK_MISSES or self.tries >= STUCK_TRIES)

    @property
    def streak_needed(self) -> int:
        return next(streak for least, streak in STREAKS if (self.estimate or 0) >= least)

    @property
    def progress(self) -> float:
        if self.mastered:
            return 1.0
        return self.streak / max(self.streak_needed, self.streak + 1)

    @property
    def level(self) -> Level:
        if self.mastered:
            return "mastered"
        return "close" if self.streak else "learning" if self.tries else "new"

    def is_due(self, now: datetime) -> bool:
        return self.due is not None and self.due <= now


def estimated(state: Mastery, chance: float, *, correct: bool, before: float) -> Mastery:
    """Practice teaches, so the model may expect more after a failure. What is shown does not."""
    shown = before if state.estimate is None else state.estimate
    return replace(state, estimate=chance if correct else min(chance, shown))


def updated(
    state: Mastery, outcome: Outcome, *, luck: float, testing: bool, now: datetime
) -> Mastery:
    state = replace(state, tries=state.tries + 1, history=state.history + outcome[0])
    if outcome == "miss":
        state = replace(state, failures=state.failures + 1, misses=state.misses + 1)
        state = replace(state, streak=0, luck=1.0)
    elif outcome == "assisted":
        state = replace(state, misses=0)
    else:
        state = replace(state, misses=0, streak=state.streak + 1, luck=state.luck * luck)
        needed = min(state.streak_needed, STREAK_IN_A_TEST) if testing else state.streak_needed
        if state.streak >= needed and state.luck <= LUCK / (state.failures + 1):
            state = replace(state, mastered_at=state.mastered_at or now)
    return _reviewed(state, outcome, now) if state.mastered else state


def _reviewed(state: Mastery, outcome: Outcome, now: datetime) -> Mastery:
    """One card a mastered skill, rated once a day at most."""
    card = Card.from_dict(cast(Any, state.card)) if state.card else Card(card_id=0, due=now)
    if card.last_review and now - card.last_review < timedelta(days=1):
        return state
    card, _ = _REVIEWS.review_card(card, _RATINGS[outcome], now)
    return replace(state, card=dict(card.to_dict()), due=card.due)
