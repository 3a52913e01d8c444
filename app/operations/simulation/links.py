"""Whether the tutor finds a link between style and method where there is one, and only there."""

from collections.abc import Iterator

import numpy as np

from app.accounts.classes import create_class, enrol, student_ids
from app.accounts.models import Person
from app.domain.content.items import METHODS, MethodTable
from app.operations.simulation.campus import START, Campus
from app.operations.simulation.effects import Effect, draw_answers
from app.operations.simulation.minds import Population, draw_mind
from app.operations.simulation.student import Student
from app.operations.simulation.term import compare_methods, take_survey
from app.student.style import score
from app.tutor import sittings
from app.tutor.approach import begin
from app.tutor.comparison import PROBABILITIES
from app.tutor.method_rules import FIRST_LOOK, Finding, find_rules, look_at
from app.tutor.survey_rows import as_row, survey_rows
from app.tutor.trials import Trial, trials_of

STUDENTS, LESSONS = 200, 8
OWN_STUDY = 8  # problems' worth
STEPS_A_TEST = 8


def finding_through_tutor(
    campus: Campus, population: Population, effect: Effect, seed: int, students: int = STUDENTS
) -> Finding | None:
    """Draws and self-tests are the tutor's. To save time, the study between them is not logged."""
    course = campus.course
    lessons = [each for each in course.lessons.values() if any(map(course.practice, each.skills))]
    with campus.database.write() as session:
        class_ = create_class(session, name="Sim", course_id=course.id, instructor=None, now=START)
        compare_methods(session, class_, START, seed)
    for number in range(students):
        rng = np.random.default_rng([seed, number, 1])
        with campus.newcomer() as learner:
            enrol(
                learner.session, class_, learner.session.get_one(Person, learner.person_id), START
            )
            student = Student(learner, draw_mind(course, population, rng))
            style = take_survey(learner, rng)
            for lesson in lessons[:LESSONS]:
                kept = effect.kept(style, begin(learner, lesson.id).method)
                for skill in lesson.skills:
                    student.mind.learn(skill, OWN_STUDY)
                student.mind.weaken(dict.fromkeys(lesson.skills, kept))
                student.sit(sittings.start_self_test(learner, lesson, rng))
    with campus.database.read() as session:
        people = student_ids(class_)
        trials, rows = trials_of(session, course.id, people), survey_rows(session, people)
    return find_rules(trials, rows, course.outline.methods)


def findings_drawn_directly(
    effect: Effect, rng: np.random.Generator, students: int = STUDENTS
) -> Iterator[Finding]:
    """Every look at one class, whose scores come from ability, difficulty, method and chance."""
    answers = [draw_answers(rng) for _ in range(students)]
    styles = [score(each) for each in answers]
    rows = dict(enumerate(map(as_row, styles, answers)))
    ability, trials = rng.beta(6, 1.5, students), []
    for lesson in range(LESSONS):
        methods = [METHODS[index] for index in rng.integers(len(METHODS), size=students)]
        chances = ability * rng.uniform(0.8, 1) * list(map(effect.kept, styles, methods))
        outcomes = rng.binomial(STEPS_A_TEST, chances) / STEPS_A_TEST
        for student, (method, outcome) in enumerate(zip(methods, outcomes.tolist(), strict=True)):
            chance = PROBABILITIES[method]
            trials.append(Trial(student, str(lesson), method, chance, styles[student], outcome))
    for look in range(look_at(len(trials))):
        if found := find_rules(trials[: FIRST_LOOK << look], rows, MethodTable()):
            yield found
