"""A class at a glance: its styles, and who has mastered what."""

from collections import Counter
from dataclasses import dataclass

from sqlalchemy.orm import Session

from app.accounts.classes import student_ids, students
from app.accounts.models import Class, Person
from app.domain.content.course import Course
from app.student.learner import mastery_of
from app.student.state import Skills
from app.student.style import POLES, Style, strength
from app.student.survey import styles_of


@dataclass(frozen=True)
class StudentRow:
    person: Person
    style: Style | None
    skills: Skills


@dataclass(frozen=True)
class ClassReport:
    rows: list[StudentRow]

    @property
    def styles(self) -> list[Style]:
        return [row.style for row in self.rows if row.style]

    def bands(self, scale: int) -> list[int]:
        """Students in five bands, from strongly the first pole to strongly the second."""
        scores = (style[scale] for style in self.styles)
        count = Counter((strength(score), score > 0) for score in scores)
        balanced = count["balanced", True] + count["balanced", False]
        first = [count["strong", True], count["moderate", True]]
        return [*first, balanced, count["moderate", False], count["strong", False]]

    @property
    def scales(self) -> list[tuple[tuple[str, str], list[int]]]:
        return [(poles, self.bands(scale)) for scale, poles in enumerate(POLES)]

    def mastered_by(self, skill: str) -> int:
        return sum(row.skills[skill].mastered for row in self.rows)


def class_report(session: Session, class_: Class, course: Course) -> ClassReport:
    styles = styles_of(session, student_ids(class_))
    mastery = mastery_of(session, course, student_ids(class_))
    people = students(session, class_)
    return ClassReport([StudentRow(p, styles.get(p.id), mastery[p.id]) for p in people])
