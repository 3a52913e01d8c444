"""The survey as a table for the engine: four scores and 44 answers, but not who gave them."""

from collections.abc import Mapping

import numpy as np
from numpy.typing import NDArray
from sqlalchemy import select
from sqlalchemy.orm import Session

from app.domain.content.items import METHODS, Method
from app.engine.dataset import Attribute, Dataset
from app.engine.trees.learning import learn
from app.engine.trees.settings import Settings
from app.engine.trees.tree import Tree
from app.student.learner import People
from app.student.models import SurveyResponse
from app.student.style import POLES, Style
from app.student.survey import BLANK

SMALLEST_GROUP = 5  # students: anything said of fewer could point at one of them
MOST_LEAVES = 5

Row = NDArray[np.float64]
SCALES = len(POLES)
ATTRIBUTES = (
    *(Attribute(name) for name in Style._fields),
    *(Attribute(str(item), ("a", "b")) for item in range(1, len(BLANK) + 1)),
)


def as_row(style: Style, answers: str | None) -> Row:
    """Someone who entered their scores has every answer missing."""
    codes = {"a": 0, "b": 1}
    return np.array([*style, *(codes.get(letter, np.nan) for letter in answers or BLANK)], float)


def style_in(row: Row) -> Style:
    return Style(*map(int, row[:SCALES]))


def survey_rows(session: Session, people: People, *, first: bool = False) -> dict[int, Row]:
    """Each person's latest survey, or their first, which no lesson can have swayed."""
    query = select(SurveyResponse.person_id, SurveyResponse.scores, SurveyResponse.answers)
    query = query.where(
        SurveyResponse.person_id.in_(people), SurveyResponse.finished_at.is_not(None)
    )
    found = session.execute(query.order_by(SurveyResponse.finished_at, SurveyResponse.id)).all()
    return {
        person: as_row(Style(*scores), answers)
        for person, scores, answers in (reversed(found) if first else found)
        if scores
    }


def induce(rows: Mapping[int, Row], methods: Mapping[int, Method]) -> Tree:
    """C4.5, from each student's survey to their method. Large leaves keep the rules few."""
    x = np.array([rows[student] for student in methods])
    y = np.array([METHODS.index(method) for method in methods.values()], float)
    settings = Settings(min_leaf=max(SMALLEST_GROUP, len(y) // MOST_LEAVES))
    return learn(Dataset(ATTRIBUTES, x, Attribute("method", METHODS), y), settings)


def apply(tree: Tree, rows: Mapping[int, Row]) -> dict[int, Method]:
    labels = tree.predict(np.array(list(rows.values())))
    return {student: METHODS[label] for student, label in zip(rows, labels, strict=True)}
