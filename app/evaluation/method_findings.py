"""What the tutor's own algorithms find in one class's surveys, choices and randomised lessons."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass

from sqlalchemy import select
from sqlalchemy.orm import Session

from app.accounts.classes import student_ids
from app.accounts.models import Class
from app.domain.content.course import Course
from app.domain.content.items import Method
from app.engine.trees.tree import Tree
from app.evaluation.style_map import FEWEST, StyleMap, style_map
from app.student.learner import People
from app.student.models import Event
from app.tutor.learnt_methods import latest_look
from app.tutor.method_rules import Finding, find_rules, usable
from app.tutor.models import Comparison, MethodLook
from app.tutor.survey_rows import Row, apply, induce, survey_rows
from app.tutor.trials import trials_of

FOLDS = 5


@dataclass(frozen=True)
class Choices:
    tree: Tree
    hits: int  # students whose choice is foretold by rules induced without them
    commonest: int  # students who chose the most popular method


@dataclass(frozen=True)
class MethodFindings:
    """Each part is None while there are too few students to tell."""

    comparison: Comparison | None
    map: StyleMap | None
    choosers: int
    choices: Choices | None
    outcomes: int
    tested: int  # students with an outcome
    worked: Finding | None
    course_look: MethodLook | None


def method_findings(session: Session, class_: Class, course: Course) -> MethodFindings:
    people = student_ids(class_)
    rows = survey_rows(session, people, first=True)
    chosen = {s: method for s, method in _favourites(session, course, people).items() if s in rows}
    trials = usable(trials_of(session, course.id, people), rows)
    return MethodFindings(
        session.get(Comparison, class_.id),
        style_map(rows.values()),
        len(chosen),
        choice_rules(rows, chosen),
        len(trials),
        len({trial.student for trial in trials}),
        find_rules(trials, rows, course.outline.methods),
        latest_look(session, course.id),
    )


def _favourites(session: Session, course: Course, people: People) -> dict[int, Method]:
    """The method that each student chose most often; of several, the latest."""
    query = select(Event.person_id, Event.data).filter_by(course_id=course.id, kind="method")
    query = query.where(Event.person_id.in_(people)).order_by(Event.id.desc())
    counts: defaultdict[int, Counter[Method]] = defaultdict(Counter)
    for student, data in session.execute(query):
        if data["method"]:
            counts[student][data["method"]] += 1
    return {student: its.most_common(1)[0][0] for student, its in counts.items()}


def choice_rules(rows: Mapping[int, Row], chosen: Mapping[int, Method]) -> Choices | None:
    if len(chosen) < FEWEST:
        return None
    hits = 0
    for fold in range(FOLDS):
        apart = {student: rows[student] for student in sorted(chosen)[fold::FOLDS]}
        tree = induce(rows, {s: method for s, method in chosen.items() if s not in apart})
        hits += sum(method == chosen[s] for s, method in apply(tree, apart).items())
    return Choices(induce(rows, chosen), hits, max(Counter(chosen.values()).values()))
