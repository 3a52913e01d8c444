"""Students at the extremes: one who knows everything, one who copies and one who guesses."""

from collections import defaultdict

import numpy as np

from app.domain.content.items import Method
from app.operations.simulation.campus import Campus
from app.operations.simulation.minds import Guesser, Mind
from app.operations.simulation.student import Copier, Student
from app.tutor import sittings
from app.tutor.approach import choose_method, teaching_of
from app.tutor.policy import FRESH_AFTER
from app.tutor.progress import course_progress

COPIES, GUESSES = 10, 100  # problems a skill


def lessons_left_unfinished(campus: Campus, method: Method, rng: np.random.Generator) -> list[str]:
    """By a student who never errs, going once through the course at a single sitting."""
    course = campus.course
    with campus.newcomer() as learner:
        student = Student(learner, Mind(course, rng, "flat", dict.fromkeys(course.skills, 1.0)))
        choose_method(learner, next(iter(course.lessons)), method, everywhere=True)
        for lesson in course.lessons.values():
            student.study(lesson)
        progress = course_progress(learner, teaching_of(learner))
    return [key for key, lesson in progress.items() if not lesson.done]


def mastered_by_copying(campus: Campus, rng: np.random.Generator, copies: int = COPIES) -> int:
    with campus.newcomer() as learner:
        return _persist(
            Copier(learner, Mind(campus.course, rng, "flat", defaultdict(float))),
            copies,
            tests=False,
        )


def mastered_by_guessing(campus: Campus, rng: np.random.Generator, guesses: int = GUESSES) -> int:
    with campus.newcomer() as learner:
        return _persist(
            Student(learner, Guesser(campus.course, rng, "flat", defaultdict(float))),
            guesses,
            tests=True,
        )


def _persist(student: Student, tries: int, *, tests: bool) -> int:
    """Come back whenever the questions are fresh again, until each skill has had its tries."""
    learner, course = student.learner, student.learner.course
    for lesson in course.lessons.values():
        skills = list(filter(course.practice, lesson.skills))
        for _ in range(tries):
            if all(learner.skills[s].mastered or learner.skills[s].tries >= tries for s in skills):
                break
            student.practise(lesson)
            if tests:
                student.sit(sittings.start_self_test(learner, lesson, student.rng))
            learner.now += FRESH_AFTER
    return sum(state.mastered for state in learner.skills.values())
