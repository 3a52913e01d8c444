"""What students write in their own words: reflections, and explanations of a lab."""

from app.refusal import Refusal
from app.student.learner import Learner

MAX_WRITING = 10_000


def written(learner: Learner, lesson: str, block: str) -> str:
    events = learner.block_events(lesson, block, "writing")
    return str(events[-1].data["text"]) if events else ""


def write(learner: Learner, lesson: str, block: str, text: str) -> None:
    text = text.replace("\r\n", "\n").strip()
    if len(text) > MAX_WRITING:
        raise Refusal("Use at most %(most)s characters in each field.", most=MAX_WRITING)
    if text and text != written(learner, lesson, block):
        learner.log_block("writing", lesson, block, {"text": text})
