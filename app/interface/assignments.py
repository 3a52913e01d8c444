"""What assignments and grades are called on pages and in exports."""

from collections.abc import Callable
from fractions import Fraction
from functools import partial
from typing import Any

from sqlalchemy.orm import Session

from app.accounts.models import Class
from app.domain.content.course import Course
from app.domain.content.store import all_courses
from app.domain.content.text import Language
from app.evaluation.grades.policy import scaled
from app.interface.labs.catalogue import all_labs
from app.interface.languages import N_, translate
from app.interface.notebook.comparison import compare
from app.tutor.assignments.hand_ins import handed_runs
from app.tutor.assignments.models import Assignment, HandIn

KINDS = {
    "lesson": N_("Lesson"),
    "hand_in": N_("Lab hand-in"),
    "test": N_("Graded test"),
    "before": N_("Starting test"),
    "after": N_("Final test"),
}


def course_of(session: Session, class_: Class) -> Course:
    return next(course for course in all_courses(session) if course.id == class_.course_id)


def title_of(assignment: Assignment, course: Course, language: Language) -> str:
    """The instructor's own, or else one made from what is assigned."""
    kind, lab = translate(KINDS[assignment.kind], language), all_labs().get(assignment.lab)
    lessons = [course.lessons[key] for key in assignment.lessons if key in course.lessons]
    if assignment.title:
        return assignment.title
    if len(lessons) == 1:
        number = (
            f" {lessons[0].number}" if assignment.kind == "lesson" and lessons[0].number else ""
        )
        return f"{kind}{number}: {lessons[0].title[language]}"
    if numbers := [lesson.number for lesson in lessons if lesson.number]:
        span = translate(N_("lessons %(first)s to %(last)s"), language)
        return f"{kind}: {span % {'first': numbers[0], 'last': numbers[-1]}}"
    return f"{kind}: {translate(lab.title, language)}" if lab else kind


def number(
    language: Language, grade: Fraction | str | None, scale: int, decimals: int | None = None
) -> str:
    """To so many decimals, or else to two at most."""
    if grade is None:
        return "–"
    value = scaled(Fraction(grade), scale, 2 if decimals is None else decimals)
    text = f"{value.normalize() if decimals is None else value:f}"
    return text.replace(".", ",") if language == "es" else text


def naming(course: Course, language: Language) -> dict[str, Any]:
    """For the templates in `assignments/`."""
    title: Callable[[Assignment], str] = partial(title_of, course=course, language=language)
    return {
        "course": course,
        "title_of": title,
        "number": partial(number, language),
        "kinds": KINDS,
    }


def handed_in(session: Session, handed: HandIn, language: Language) -> dict[str, Any]:
    runs = handed_runs(session, handed)
    return {"runs": runs, "comparison": compare(runs, language), "conclusion": handed.conclusion}
