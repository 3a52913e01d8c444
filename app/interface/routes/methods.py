"""A class's comparison of methods, and what the tutor's own algorithms make of it."""

from typing import Annotated

from fastapi import APIRouter, Form, Response

from app.domain.content.store import all_courses
from app.engine.trees.rules import rules
from app.engine.trees.tree import Tree
from app.evaluation.method_findings import method_findings
from app.evaluation.style_map import FEWEST
from app.interface.access import STAFF, RowId, Visiting, allow
from app.interface.classes import changing, viewing
from app.student.style import POLES
from app.tutor.comparison import set_comparison
from app.tutor.method_rules import FEWEST_STUDENTS, FIRST_LOOK, level_at

router = APIRouter(prefix="/classes/{class_id}/methods")


@router.get("")
@allow(STAFF)
def methods_page(visit: Visiting, class_id: RowId) -> Response:
    with viewing(visit, class_id) as (session, class_):
        course = next(course for course in all_courses(session) if course.id == class_.course_id)
        found = method_findings(session, class_, course)
    return visit.render(
        "evaluation/methods.html",
        class_=class_,
        course=course,
        found=found,
        course_tree=found.course_look and Tree.from_json(found.course_look.tree),
        rules=rules,
        level_at=level_at,
        poles=POLES,
        fewest={"surveys": FEWEST, "students": FEWEST_STUDENTS, "outcomes": FIRST_LOOK},
    )


@router.post("")
@allow(STAFF)
def switch(visit: Visiting, class_id: RowId, is_on: Annotated[bool, Form()]) -> Response:
    with changing(visit, class_id) as (session, class_):
        set_comparison(session, class_, is_on=is_on, now=visit.now)
    return visit.redirect(f"/classes/{class_id}/methods")
