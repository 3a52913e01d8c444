"""A Socratic dialogue, replayed from the student's replies."""

from dataclasses import dataclass

from app.domain.content.blocks import Dialogue, Reply, Turn
from app.student.learner import Learner


@dataclass(frozen=True)
class Conversation:
    said: list[tuple[Turn, Reply]]
    turn: Turn | None  # None once it has ended


def conversation(learner: Learner, lesson: str, dialogue: Dialogue) -> Conversation:
    state = Conversation([], dialogue.turns[0])
    for event in learner.block_events(lesson, dialogue.id, "reply"):
        state = _after(state, dialogue, event.data["turn"], event.data["reply"])
    return state


def reply(
    learner: Learner, lesson: str, dialogue: Dialogue, *, said: int, index: int | None
) -> Conversation:
    """`said` is how many replies the page showed, so a repeated click is ignored.

    An `index` of None starts the dialogue again.
    """
    before = conversation(learner, lesson, dialogue)
    turn = before.turn.id if before.turn else None
    after = _after(before, dialogue, turn, index) if said == len(before.said) else before
    if after != before:
        learner.log_block("reply", lesson, dialogue.id, {"turn": turn, "reply": index})
    return after


def _after(
    state: Conversation, dialogue: Dialogue, turn: str | None, index: int | None
) -> Conversation:
    if index is None:
        return Conversation([], dialogue.turns[0])
    # A reply may no longer fit, if the dialogue has been edited since.
    if state.turn is None or state.turn.id != turn or index not in range(len(state.turn.replies)):
        return state
    chosen = state.turn.replies[index]
    return Conversation([*state.said, (state.turn, chosen)], dialogue.turn(chosen.next))
