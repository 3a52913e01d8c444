"""The one rule for what counts as mastered."""

from dataclasses import dataclass
from datetime import datetime
from typing import Literal

STREAK = 3  # problems in a row, solved at the first try and without help

Level = Literal["new", "learning", "close", "mastered"]


@dataclass(frozen=True)
class Mastery:
    tries: int = 0
    streak: int = 0
    mastered_at: datetime | None = None

    @property
    def mastered(self) -> bool:
        return self.mastered_at is not None

    @property
    def progress(self) -> float:
        return 1.0 if self.mastered else self.streak / STREAK

    @property
    def level(self) -> Level:
        if self.mastered:
            return "mastered"
        return "new" if not self.tries else "close" if self.streak == STREAK - 1 else "learning"


def updated(state: Mastery, success: bool, now: datetime) -> Mastery:
    streak = state.streak + 1 if success else 0
    mastered_at = state.mastered_at or (now if streak >= STREAK else None)
    return Mastery(state.tries + 1, streak, mastered_at)
