"""A simulated student at the keyboard. Every action is a call that a route makes."""

from collections import Counter
from dataclasses import dataclass, field
from datetime import timedelta

import numpy as np

from app.domain.content.blocks import Block, Dialogue, LabTask
from app.domain.content.items import Lesson, Method
from app.domain.content.problem_check import as_typed
from app.domain.exercises.variant import Answer
from app.operations.simulation.guessing import astray
from app.operations.simulation.minds import (
    CURED_BY_FEEDBACK,
    CURED_BY_REMEDY,
    READING,
    Mind,
    skills_of,
)
from app.student.learner import Learner
from app.student.models import Sitting
from app.tutor import dialogue, lab_tasks, practice, sittings, working, writing
from app.tutor.approach import begin
from app.tutor.methods import plan
from app.tutor.progress import go_past
from app.tutor.working import StepWork, Work

ASKS_FOR_HINT, TAKES_THE_HINT, MOVES_ON, ASKS_INSTRUCTOR = 0.3, 0.6, 0.5, 0.3
MOST_TURNS = 40  # a skill, at one sitting: a tutor that loops must not hang the simulation
REFLECTION = "[Simulado · Simulated] Texto de relleno · Placeholder text."
REQUEST = "[Simulado · Simulated] No me sale · I cannot get this right."


@dataclass
class Record:
    """What happened to one student, beside the truth."""

    problems: int = 0  # of practice
    claims: dict[str, bool] = field(default_factory=dict)  # by skill: was it truly mastered then?
    occurrences: Counter[str] = field(default_factory=Counter)  # problems spoilt, by misconception
    named: dict[str, int] = field(default_factory=dict)  # its occurrences when first a hypothesis


@dataclass
class Student:
    learner: Learner
    mind: Mind
    record: Record = field(default_factory=Record)
    pace: tuple[float, float] = (15, 90)  # seconds an action

    @property
    def rng(self) -> np.random.Generator:
        return self.mind.rng

    def rest(self, days: float) -> None:
        self.learner.now += timedelta(days=days)
        self.mind.forget(days)

    def study(self, lesson: Lesson) -> Method:
        """Follow the lesson's path to its end."""
        method = begin(self.learner, lesson.id).method
        for block in plan(self.learner.course.blocks(lesson), method).path:
            if block.type == "practice":
                for skill in lesson.skills:
                    self.mind.learn(skill, READING)
                self.practise(lesson)
            else:
                self._read(lesson, block)
            go_past(self.learner, lesson, block)
        return method

    def _read(self, lesson: Lesson, block: Block) -> None:
        learner, rng = self.learner, self.rng
        learner.now += timedelta(minutes=rng.uniform(1, 4))
        if isinstance(block, Dialogue):
            index = int(rng.integers(len(block.turns[0].replies)))
            dialogue.reply(learner, lesson.id, block, said=0, index=index)
        elif isinstance(block, LabTask):
            option = int(rng.integers(len(block.predict.options)))
            lab_tasks.predict(learner, lesson.id, block, option)
        elif block.type == "reflection":
            writing.write(learner, lesson.id, block.id, REFLECTION)

    def practise(self, lesson: Lesson) -> None:
        """Until every skill is mastered or set aside."""
        learner = self.learner
        wanted = set(filter(learner.course.practice, lesson.skills)) - practice.set_aside(learner)
        for _ in range(MOST_TURNS * len(wanted)):
            if all(learner.skills[skill].mastered for skill in wanted):
                return
            turn = practice.next_turn(learner, lesson, self.rng)
            if turn.work:
                self.solve(turn.work)
            elif turn.word and (
                turn.word.reason != "stuck" or self._leaves(lesson, turn.word.skill)
            ):
                wanted.discard(turn.word.skill)

    def _leaves(self, lesson: Lesson, skill: str) -> bool:
        if self.rng.random() >= MOVES_ON:
            return False
        if self.rng.random() < ASKS_INSTRUCTOR:
            practice.ask_instructor(self.learner, lesson, skill, REQUEST)
        else:
            practice.move_on(self.learner, lesson, skill)
        return True

    def review(self, most: int) -> None:
        for _ in range(min(most, practice.reviews_waiting(self.learner))):
            if work := practice.next_turn(self.learner, None, self.rng).work:
                self.solve(work)

    def solve(self, work: Work) -> None:
        mind = self.mind
        mind.reconsider(work.posed.misconception, CURED_BY_REMEDY)
        mind.face_problem()
        while at := work.current:
            self.act(work, at, self.try_step(at))
        for skill in skills_of(work.problem):
            mind.learn(skill)
        self.record.problems += 1
        self._note(work)
        for key in sorted({event.misconception or "" for event in work.events}):
            mind.reconsider(key, CURED_BY_FEEDBACK)

    def act(self, work: Work, at: StepWork, given: Answer | None) -> None:
        self.learner.now += timedelta(seconds=self.rng.uniform(*self.pace))
        if given is None:
            working.ask_for_help(self.learner, work, at.step.id, seen=at.hints)
        else:
            working.answer(self.learner, work, at.step.id, as_typed(given, at.step.key))

    def try_step(self, at: StepWork) -> Answer | None:
        """None asks for help."""
        if at.events:
            return at.step.key.answer if self.rng.random() < TAKES_THE_HINT else None
        given = self.mind.attempt(at.step)
        if given is None and (at.one_try or self.rng.random() >= ASKS_FOR_HINT):
            return astray(at.step, self.rng)
        return given

    def sit(self, sitting: Sitting) -> None:
        paper = sittings.find_paper(self.learner, sitting.id)
        while work := paper.current:
            self.mind.face_problem()
            while at := work.current:
                self.learner.now += timedelta(seconds=self.rng.uniform(*self.pace))
                given = self.try_step(at)
                typed = None if given is None else as_typed(given, at.step.key)
                sittings.respond(self.learner, paper, work.posed.id, at.step.id, typed)
            self._note(work)

    def _note(self, work: Work) -> None:
        record = self.record
        record.occurrences.update({e.misconception for e in work.events if e.misconception})
        for key in self.learner.beliefs.hypotheses:
            record.named.setdefault(key, record.occurrences[key])
        for skill in skills_of(work.problem):
            if self.learner.skills[skill].mastered:
                record.claims.setdefault(skill, self.mind.has_mastered(skill))


class Copier(Student):
    """Opens every hint that stops short of closing the step, and then types the right answer."""

    def try_step(self, at: StepWork) -> Answer | None:
        has_read_all = at.hints and at.hints == len(at.step.wording.hints)
        return at.step.key.answer if has_read_all and self.rng.random() < 0.5 else None
