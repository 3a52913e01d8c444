"""How far a student has come, and where "Continue" leads."""

from dataclasses import dataclass

from sqlalchemy import func

from app.domain.content.blocks import Block
from app.domain.content.items import Lesson, Method
from app.student.learner import Learner
from app.student.mastery import Mastery
from app.student.models import Event, EventKind
from app.tutor.methods import Plan, plan

TOUCHES: tuple[EventKind, ...] = ("read", "reply", "prediction", "writing", "answer")


@dataclass(frozen=True)
class LessonProgress:
    lesson: Lesson
    plan: Plan
    read: set[str]
    skills: dict[str, Mastery]
    last_event: int  # 0 for a lesson that has not been started

    @property
    def mastered(self) -> bool:
        return all(state.mastered for state in self.skills.values())

    @property
    def done(self) -> bool:
        """Judged by the summary, which ends every path, so that a change of method keeps it."""
        return self.mastered and all(block.id in self.read for block in self.plan.path[-1:])

    def has_finished(self, block: Block) -> bool:
        return self.mastered if block.type == "practice" else block.id in self.read

    @property
    def fraction(self) -> float:
        """Half for going through the lesson, half for its skills."""
        if self.done:
            return 1.0
        read = sum(block.id in self.read for block in self.plan.path) / (len(self.plan.path) or 1)
        learnt = sum(state.progress for state in self.skills.values()) / (len(self.skills) or 1)
        return (read + learnt) / 2

    @property
    def next_block(self) -> Block | None:
        """The first screen not yet passed; after those, practice if a skill still needs it."""
        unread = (block for block in self.plan.path if block.id not in self.read)
        unfinished = (block for block in self.plan.path if not self.has_finished(block))
        return None if self.done else next(unread, None) or next(unfinished, None)


def course_progress(learner: Learner, method: Method) -> dict[str, LessonProgress]:
    course = learner.course
    read: dict[str | None, set[str]] = {}
    last: dict[str | None, int] = {}
    places = (Event.lesson, Event.part, Event.kind)
    query = learner.select_events(*TOUCHES).with_only_columns(*places, func.max(Event.id))
    for lesson_key, part, kind, event_id in learner.session.execute(query.group_by(*places)):
        last[lesson_key] = max(last.get(lesson_key, 0), event_id)
        if kind == "read" and part:
            read.setdefault(lesson_key, set()).add(part)
    return {
        key: LessonProgress(
            lesson,
            plan(course.blocks(lesson), method),
            read.get(key, set()),
            {skill: learner.skills[skill] for skill in lesson.skills},
            last.get(key, 0),
        )
        for key, lesson in course.lessons.items()
    }


def lesson_to_continue(progress: dict[str, LessonProgress]) -> LessonProgress | None:
    """The unfinished lesson that was last worked on, or else the first."""
    unfinished = (lesson for lesson in progress.values() if not lesson.done)
    return max(unfinished, key=lambda lesson: lesson.last_event, default=None)


def mark_read(learner: Learner, lesson: str, block: str) -> None:
    if not learner.block_events(lesson, block, "read"):
        learner.log_block("read", lesson, block, {})
