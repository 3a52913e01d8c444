"""Invented results of whole classes, drawn without the tutor so that hundreds are quick."""

from datetime import UTC, datetime, timedelta

import numpy as np

from app.domain.content.items import METHODS
from app.evaluation.expected_scores import Scores
from app.evaluation.forecast import Deadlines
from app.student.style import SCORES, Style
from app.tutor.assignments.editing import new_assignment
from app.tutor.assignments.models import Assignment
from app.tutor.trials import Trial

START, WEEK = datetime(2027, 3, 1, tzinfo=UTC), timedelta(weeks=1)


def assign_weekly(session, class_, lessons, first_due):
    for week, lesson in enumerate(lessons):
        assignment = new_assignment(class_, "lesson")
        assignment.lessons, assignment.skills = [lesson.id], lesson.skills
        assignment.due_at = first_due + week * WEEK
        session.add(assignment)


def trials(rng, students=60, lessons=6, bonus=lambda style, method: 0.0):
    """Students and lessons differ, and scores stop at full marks."""
    ease, found = rng.normal(0.7, 0.1, lessons), []
    for student in range(students):
        style, level = Style(*rng.choice(SCORES, 4)), rng.normal(0, 0.15)
        for lesson, index in enumerate(rng.integers(4, size=lessons)):
            score = ease[lesson] + level + bonus(style, METHODS[index]) + rng.normal(0, 0.12)
            found.append(Trial(student, str(lesson), METHODS[index], 0.25, style, min(score, 1)))
    return found


def deadlines(rng, students=60, lessons=10):
    """Each student has a habit of being early or late, and some leave."""
    dues = [START + WEEK * (n + 1) for n in range(lessons)]
    closes = np.tile([due.timestamp() for due in dues], (students, 1))
    days = rng.normal(-2, 3, (students, 1)) + rng.normal(0, 2, closes.shape)
    days[np.arange(lessons) >= rng.geometric(0.03, (students, 1))] = np.inf
    ends = closes + 86400 * days
    mastered = [ends[:, [n]] - rng.uniform(0, 86400, (students, 3)) for n in range(lessons)]
    return Deadlines(list(range(students)), [Assignment(due_at=d) for d in dues], closes, mastered)


def scores(rng, students=60, weeks=10):
    who, week = np.indices((students, weeks)).reshape(2, -1)
    score = 0.6 + rng.normal(0, 0.12, students)[who] + rng.normal(0, 0.1, len(who))
    at = START.timestamp() + week * WEEK.total_seconds()
    return Scores(list(range(students)), who, at, score.clip(0, 1))
