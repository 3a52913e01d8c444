"""How far a student has come, and where "Continue" leads."""

from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import bindparam, func, or_

from app.domain.content.blocks import Block
from app.domain.content.items import Lesson
from app.student.learner import EVENTS, Learner
from app.student.mastery import Mastery
from app.student.models import Event, EventKind
from app.tutor.approach import Approach, Teaching, begin, note_result
from app.tutor.assignments.duties import Duty, next_duty
from app.tutor.methods import Plan, plan
from app.tutor.practice import set_aside
from app.tutor.sittings import lessons_tested

TOUCHES: tuple[EventKind, ...] = ("read", "reply", "prediction", "writing", "taught")
_PLACES = (Event.lesson, Event.part, Event.kind)
_TOUCHES = (
    EVENTS.with_only_columns(*_PLACES, func.max(Event.id))
    .where(or_(*(Event.kind == kind for kind in TOUCHES)))
    .group_by(*_PLACES)
    .order_by(None)
)
_IN_LESSON = _TOUCHES.where(Event.lesson == bindparam("only"))


@dataclass(frozen=True)
class LessonProgress:
    lesson: Lesson
    plan: Plan
    read: set[str]
    skills: dict[str, Mastery]
    last_event: int  # 0 for a lesson that has not been started
    approach: Approach
    tested: bool  # has finished a self-test
    set_aside: frozenset[str]

    @property
    def mastered(self) -> bool:
        return all(state.mastered for state in self.skills.values())

    @property
    def _gone_through(self) -> bool:
        """Judged by the summary, which ends every path, so that a change of method keeps it."""
        return all(block.id in self.read for block in self.plan.path[-1:])

    @property
    def done(self) -> bool:
        return self.mastered and (self._gone_through or self.tested)

    @property
    def settled(self) -> bool:
        """Done, or as good as: the skills that it lacks have been set aside for now."""
        lacking = {key for key, state in self.skills.items() if not state.mastered}
        return self.done or (self._gone_through and lacking <= self.set_aside)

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


def course_progress(
    learner: Learner, teaching: Teaching, only: str | None = None
) -> dict[str, LessonProgress]:
    """Of every lesson, or of `only` one."""
    course, aside, tested = learner.course, set_aside(learner), lessons_tested(learner)
    approaches = {key: teaching.approach(key) for key in ([only] if only else course.lessons)}
    read: dict[str | None, set[str]] = {}
    last: dict[str | None, int] = {}
    touches = learner.session.execute(
        _IN_LESSON if only else _TOUCHES, learner.key | {"only": only}
    )
    for lesson_key, part, kind, event_id in touches:
        last[lesson_key] = max(last.get(lesson_key, 0), event_id)
        if kind == "read" and part:
            read.setdefault(lesson_key, set()).add(part)
    return {
        key: LessonProgress(
            lesson,
            plan(course.blocks(lesson), approaches[key].method),
            read.get(key, set()),
            {skill: learner.skills[skill] for skill in lesson.skills},
            last.get(key, 0),
            approaches[key],
            key in tested,
            aside,
        )
        for key, lesson in course.lessons.items()
        if key in approaches
    }


def lesson_to_continue(progress: dict[str, LessonProgress]) -> LessonProgress | None:
    """The unsettled lesson that was last worked on, or else the first. Refreshers are optional."""
    wanted = [each for each in progress.values() if each.lesson.number or each.last_event]
    unsettled = [each for each in wanted if not each.settled]
    left = unsettled or [each for each in wanted if not each.done]
    return max(left, key=lambda each: each.last_event, default=None)


def to_continue(
    progress: dict[str, LessonProgress], duties: list[Duty], now: datetime
) -> tuple[LessonProgress | None, Duty | None]:
    """The lesson to go on with, and the assignment that comes before all else, if any."""
    duty = next_duty(duties, [key for key, each in progress.items() if not each.settled], now)
    if duty and duty.assignment.kind == "lesson":
        return progress[duty.assignment.lessons[0]], duty
    return lesson_to_continue(progress), duty


def go_past(learner: Learner, lesson: Lesson, block: Block) -> Plan:
    """Note that a screen has been read. Returns the plan that says what follows it."""
    method = begin(learner, lesson.id).method
    if not learner.block_events(lesson.id, block.id, "read"):
        learner.log_block("read", lesson.id, block.id, {})
        if block.type == "summary":
            note_result(learner, lesson.id, method)
    return plan(learner.course.blocks(lesson), method)
