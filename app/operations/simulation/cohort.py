"""Ordinary students through the whole course: under the tutor, and under each baseline."""

from collections.abc import Iterator
from dataclasses import dataclass, field

import numpy as np

from app.domain.content.course import Course
from app.operations.simulation.baselines import RULES, Drill, draw_workbook
from app.operations.simulation.campus import Campus
from app.operations.simulation.minds import Mind, Population, draw_mind
from app.operations.simulation.student import Record, Student
from app.operations.simulation.term import take_survey
from app.tutor.sittings import start_self_test

MISTAKEN = 0.25  # the chance of bringing one of its misconceptions to a lesson
TRIES_THE_TEST = 0.5  # on leaving a lesson unmastered: the other way to a false claim
DAYS_A_LESSON = 4
NAMED_WITHIN = 3  # occurrences


@dataclass
class Life:
    """One student's course, by each way of teaching it."""

    planted: set[str]
    records: dict[str, Record] = field(default_factory=dict)

    @property
    def recurring(self) -> list[bool]:
        """For each planted misconception that had its chance to be named in time: was it?"""
        record = self.records["tutor"]
        in_time = {key for key, times in record.named.items() if times <= NAMED_WITHIN}
        recurred = {key for key, times in record.occurrences.items() if times >= NAMED_WITHIN}
        return [key in in_time for key in sorted(self.planted & recurred)]

    @property
    def misjudged(self) -> set[str]:
        return self.records["tutor"].named.keys() - self.planted


def lives(campus: Campus, population: Population, students: int, seed: int) -> Iterator[Life]:
    """One after another, so the first meets a knowledge model that has never been fitted."""
    course = campus.course
    workbook = draw_workbook(course, np.random.default_rng([seed, 0]))
    for number in range(1, students + 1):
        mind = _mind(course, population, seed, number)
        life = Life(set(mind.misconceptions))
        with campus.newcomer() as learner:
            student = Student(learner, mind)
            take_survey(learner, mind.rng)
            for lesson in course.lessons.values():
                student.study(lesson)
                lacking = (s for s in lesson.skills if not learner.skills[s].mastered)
                if any(map(course.practice, lacking)) and mind.rng.random() < TRIES_THE_TEST:
                    student.sit(start_self_test(learner, lesson, mind.rng))
                student.rest(DAYS_A_LESSON)
        life.records["tutor"] = student.record
        if number & (number - 1) == 0:  # each time that the log has doubled
            campus.refit()
        for name, rule in RULES.items():
            drill = Drill(_mind(course, population, seed, number), rule, workbook)
            for lesson in course.lessons.values():
                drill.study(lesson)
                drill.mind.forget(DAYS_A_LESSON)
            life.records[name] = drill.record
        yield life


def _mind(course: Course, population: Population, seed: int, number: int) -> Mind:
    rng = np.random.default_rng([seed, number])
    mind = draw_mind(course, population, rng)
    for lesson in course.lessons.values():
        if lesson.misconceptions and rng.random() < MISTAKEN:
            mind.misconceptions.add(str(rng.choice(lesson.misconceptions)))
    return mind
