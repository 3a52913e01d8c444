"""A simulated class living through some weeks of a course, a lesson a week."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Literal

import numpy as np
from sqlalchemy.orm import Session

from app.accounts.classes import enrol
from app.accounts.models import Class, Person, Role
from app.db import Database
from app.domain.content.course import Course
from app.domain.content.items import METHODS, Lesson, Method
from app.domain.content.store import all_courses
from app.operations.simulation.effects import NO_EFFECT, Effect, draw_answers
from app.operations.simulation.minds import POPULATIONS, Guesser, draw_mind
from app.operations.simulation.student import Student
from app.student import survey
from app.student.learner import Learner
from app.student.models import Purpose
from app.student.profile import SEXES, save_profile
from app.student.style import Style, score
from app.tutor import open_model, practice, sittings
from app.tutor.approach import begin, choose_method
from app.tutor.comparison import set_comparison
from app.tutor.methods import by_table
from app.tutor.models import Comparison

Habit = Literal["steady", "struggling", "leaving", "guessing", "absent"]
# By place in each two dozen, so that even a small class has one of each.
HABITS: dict[int, Habit] = {3: "leaving", 5: "struggling", 7: "guessing", 11: "absent"}
HABITS |= {15: "leaving", 19: "leaving"}
CHOOSES, TESTS_THEMSELVES, MISTAKEN = 0.35, 0.9, 0.4
DEGREES = ("Ingeniería informática", "Ingeniería electrónica", "Ingeniería industrial")


@dataclass(frozen=True)
class Term:
    lessons: int  # the first so many, not counting refreshers
    ends: datetime
    effect: Effect = NO_EFFECT
    seed: int = 0

    def taught(self, course: Course) -> list[Lesson]:
        return [each for each in course.lessons.values() if each.number][: self.lessons]

    def begins(self, course: Course) -> datetime:
        return self.ends - timedelta(weeks=len(self.taught(course)), days=1)


def simulated_person(session: Session, role: Role, first: str, last: str, now: datetime) -> Person:
    person = Person(role=role, first_name=first, last_name=last, simulated=True, created_at=now)
    session.add(person)
    session.flush()
    return person


def compare_methods(session: Session, class_: Class, now: datetime, seed: int) -> None:
    """With draws that can be repeated."""
    set_comparison(session, class_, is_on=True, now=now)
    session.get_one(Comparison, class_.id).seed = f"simulated-{seed}"


def take_survey(learner: Learner, rng: np.random.Generator) -> Style:
    session, person_id, answers = learner.session, learner.person_id, draw_answers(rng)
    revision_id = learner.course.revisions["survey", "survey"]
    survey.save_answers(session, person_id, dict(enumerate(answers)), revision_id=revision_id)
    survey.finish(session, person_id, learner.now)
    year = int(rng.integers(2, 6))
    typed = {
        "degree": rng.choice(DEGREES),
        "university": "Universidad simulada",
        "entry_year": learner.now.year - year + 1,
        "current_year": year,
        "age": 17 + year + rng.poisson(1),
        "sex": rng.choice(SEXES, p=(0.42, 0.55, 0.03)),
    }
    save_profile(session, person_id, {name: str(value) for name, value in typed.items()})
    return score(answers)


def live_through(database: Database, class_: Class, size: int, term: Term) -> None:
    """One transaction a student, so that a running site waits only briefly."""
    with database.write() as session:
        course = next(each for each in all_courses(session) if each.id == class_.course_id)
        begins = session.get_one(Class, class_.id).created_at = term.begins(course)
        compare_methods(session, class_, begins, term.seed)
    for number in range(1, size + 1):
        rng = np.random.default_rng([term.seed, number])
        habit = HABITS.get(number % 24, "steady")
        with database.write() as session:
            person = simulated_person(session, "student", "Sim", f"{number:03}", begins)
            enrol(session, class_, person, begins)
            if habit != "absent":
                kind: Literal["flat"] | None = "flat" if habit == "struggling" else None
                mind = draw_mind(course, POPULATIONS["mixed"], rng, kind)
                with Learner(session, person.id, course, begins).in_bulk() as learner:
                    _attend(Student(learner, mind), habit, term)


def _attend(student: Student, habit: Habit, term: Term) -> None:
    learner, rng = student.learner, student.rng
    lessons, begins = term.taught(learner.course), learner.now
    student.rest(rng.uniform(0, 0.5))
    style = take_survey(learner, rng)
    _sit_fixed_test(student, "before")
    behind = int(rng.choice(3, p=(0.5, 0.3, 0.2)))
    reached = max(len(lessons) - behind, 1) if habit == "steady" else (len(lessons) + 1) // 2
    # Those who are behind have gone more slowly; those who leave kept up until they did.
    days = 7 if habit == "leaving" else 7 * len(lessons) / max(reached, 1)
    for number, lesson in enumerate(lessons[:reached], 1):
        evening = begins + timedelta(days=number * days - rng.uniform(1.5, 6))
        student.rest(max((evening - learner.now) / timedelta(days=1), 0))
        _take_lesson(student, lesson, style, term.effect)
    if habit == "guessing":
        _guess(student, lessons[min(reached, len(lessons) - 1)])
    elif habit == "steady":
        tried = [skill for lesson in lessons[:reached] for skill in lesson.skills]
        feels = {skill: 1.5 + 2.5 * student.mind.strength[skill] for skill in tried}
        rated = {s: str(int(np.clip(rng.normal(f, 0.7), 1, 4))) for s, f in feels.items()}
        open_model.rate(learner, rated)
        student.review(most=1)
        if not behind:
            _sit_fixed_test(student, "after")


def _take_lesson(student: Student, lesson: Lesson, style: Style, effect: Effect) -> None:
    learner, rng = student.learner, student.rng
    if lesson.misconceptions and rng.random() < MISTAKEN:
        # The first are the commonest, as a few errors are in any class.
        place = min(rng.geometric(0.5), len(lesson.misconceptions))
        student.mind.misconceptions.add(lesson.misconceptions[place - 1])
    begin(learner, lesson.id)
    if rng.random() < CHOOSES:
        choose_method(learner, lesson.id, _favourite(learner, style, rng), everywhere=False)
    method = student.study(lesson)
    student.mind.weaken(dict.fromkeys(lesson.skills, effect.kept(style, method)))
    student.rest(rng.uniform(0.1, 1))
    if rng.random() < TESTS_THEMSELVES and any(map(learner.course.practice, lesson.skills)):
        student.sit(sittings.start_self_test(learner, lesson, rng))


def _favourite(learner: Learner, style: Style, rng: np.random.Generator) -> Method:
    usual = by_table(style, learner.course.outline.methods)
    return usual if rng.random() < 0.8 else METHODS[rng.integers(len(METHODS))]


def _sit_fixed_test(student: Student, purpose: Purpose) -> None:
    if any(question.use == purpose for question in student.learner.course.questions.values()):
        student.sit(sittings.start_fixed_test(student.learner, purpose, student.rng))


def _guess(student: Student, lesson: Lesson) -> None:
    """Click through hints and wild answers, and walk away when the tutor asks for a pause."""
    learner, mind = student.learner, student.mind
    hasty = Student(learner, Guesser(mind.course, mind.rng, "flat", mind.strength), pace=(1, 2))
    for _ in range(10):
        work = practice.next_turn(learner, lesson, mind.rng).work
        while work and (at := work.current):
            hasty.act(work, at, None if at.events else hasty.try_step(at))
            if learner.beliefs.guessing:
                return
