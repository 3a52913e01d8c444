"""The students of a class: their groups, and who has been dropped."""

from typing import Annotated, Literal

from fastapi import APIRouter, Form, Response

from app.accounts import classes
from app.accounts.groups import group_list, groups_of, regroup
from app.accounts.roster import places
from app.accounts.roster.reading import group_names
from app.interface.access import STAFF, RowId, Visiting, allow
from app.interface.classes import Ticked, changing, viewing
from app.interface.visit import Visit
from app.refusal import Refusal

router = APIRouter(prefix="/classes/{class_id}/students")

Action = Literal["group", "ungroup", "drop", "restore", "unmatch"]


@router.get("")
@allow(STAFF)
def students_page(visit: Visiting, class_id: RowId, imported: int | None = None) -> Response:
    return _students_page(visit, class_id, imported)


def _students_page(
    visit: Visit, class_id: int, imported: int | None, refusal: Refusal | None = None
) -> Response:
    with viewing(visit, class_id) as (session, class_):
        groups, roster = groups_of(session, class_), places.places_of(session, class_)
        return visit.form(
            "evaluation/students.html",
            {},
            refusal,
            class_=class_,
            students=classes.students(session, class_),
            dropped=classes.dropped_students(session, class_),
            groups=groups,
            group_list=group_list(groups),
            places=roster,
            held={place.person_id: place for place in roster},
            has_link=places.has_link,
            imported=imported,
        )


@router.post("")
@allow(STAFF)
def change_students(
    visit: Visiting,
    class_id: RowId,
    student: Ticked,
    action: Annotated[Action, Form()],
    group: Annotated[str, Form()] = "",
) -> Response:
    try:
        with changing(visit, class_id) as (session, class_):
            if not student:
                raise Refusal("Tick at least one student.")
            if action in ("drop", "restore"):
                classes.set_dropped(session, class_, student, visit.now, dropped=action == "drop")
            elif action == "unmatch":
                places.free_places(session, class_, student)
            elif names := group_names(group):
                move = ((), names) if action == "group" else (names, ())
                chosen = classes.chosen_students(session, class_, student)
                regroup(session, class_, {person.id: move for person in chosen})
            else:
                raise Refusal("Write the name of the group.")
    except Refusal as refusal:
        return _students_page(visit, class_id, None, refusal)
    return visit.redirect(f"/classes/{class_id}/students")
