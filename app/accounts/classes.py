"""Classes, and who is in them."""

from collections.abc import Collection
from datetime import datetime

from sqlalchemy import Select, bindparam, delete, func, select, update
from sqlalchemy.orm import Session

from app.accounts.clock import checked_zone
from app.accounts.models import Class, Enrolment, GroupMember, Link, Person
from app.accounts.people import find_person, sort_key, tidy
from app.accounts.secrets import new_code, tidy_code
from app.db import plain_rows
from app.refusal import NotFound, Refusal

_ENROLLED = Enrolment.dropped_at.is_(None)
# Staff may take the course, but never count as students.
STUDENT = _ENROLLED & ~Enrolment.teaches & (Person.role == "student")


def create_class(
    session: Session,
    *,
    name: str,
    course_id: int,
    instructor: Person | None,
    now: datetime,
    time_zone: str = "UTC",
) -> Class:
    class_ = Class(course_id=course_id, created_at=now)
    describe(class_, name=name, time_zone=time_zone)
    set_joining(class_, is_open=True)
    session.add(class_)
    session.flush()
    if instructor:
        session.add(
            Enrolment(class_id=class_.id, person_id=instructor.id, teaches=True, joined_at=now)
        )
    return class_


def describe(class_: Class, *, name: str, time_zone: str) -> None:
    """Deadlines are instants, so a new time zone changes only how they read."""
    if not tidy(name):
        raise Refusal("Give the class a name.")
    class_.name, class_.time_zone = tidy(name), checked_zone(time_zone)


def set_archived(class_: Class, now: datetime, *, archived: bool) -> None:
    class_.archived_at = (class_.archived_at or now) if archived else None
    if archived:
        set_joining(class_, is_open=False)


def set_joining(class_: Class, *, is_open: bool) -> None:
    """Opening makes a new code, so that one that has leaked stays useless."""
    class_.join_code = new_code(2) if is_open else None


def class_with_code(session: Session, typed: str) -> Class:
    class_ = session.scalar(select(Class).where(Class.join_code == tidy_code(typed)))
    if class_ is None:
        raise Refusal("No open class has that code. Check it with your instructor.")
    return class_


def enrol(session: Session, class_: Class, person: Person, now: datetime) -> None:
    if person.is_staff:
        return
    enrolment = session.get(Enrolment, (class_.id, person.id))
    if enrolment and enrolment.dropped_at:
        raise Refusal("You were dropped from this class. Ask your instructor to restore you.")
    if enrolment is None:
        session.add(
            Enrolment(class_id=class_.id, person_id=person.id, teaches=False, joined_at=now)
        )
        # A reset link from another class's instructor must not open this class too.
        session.execute(delete(Link).where(Link.person_id == person.id))


def set_dropped(
    session: Session, class_: Class, people: Collection[int], now: datetime, *, dropped: bool
) -> None:
    """Their work, groups and grades are kept, and come back with them."""
    here = (Enrolment.class_id == class_.id) & ~Enrolment.teaches & Enrolment.person_id.in_(people)
    change = update(Enrolment).where(here).values(dropped_at=now if dropped else None)
    if len(session.scalars(change.returning(Enrolment.person_id)).all()) != len(set(people)):
        raise NotFound


def dropped_students(session: Session, class_: Class) -> list[Person]:
    query = select(Person).join(Enrolment).where(Enrolment.class_id == class_.id, ~_ENROLLED)
    return sorted(session.scalars(query), key=sort_key)


def instructors(session: Session, class_: Class) -> list[Person]:
    query = select(Person).join(Enrolment).where(Enrolment.class_id == class_.id, Enrolment.teaches)
    return sorted(session.scalars(query), key=sort_key)


def add_instructor(session: Session, class_: Class, email: str, now: datetime) -> None:
    person = find_person(session, email)
    if person is None or not person.is_staff or person.disabled:
        raise Refusal("No instructor has that email. An admin can invite them to the site.")
    key = {"class_id": class_.id, "person_id": person.id}
    session.merge(Enrolment(**key, teaches=True, joined_at=now, dropped_at=None))


def remove_instructor(session: Session, class_: Class, person_id: int) -> None:
    staff = [person.id for person in instructors(session, class_)]
    if person_id not in staff:
        raise NotFound
    if len(staff) == 1:
        raise Refusal("A class needs an instructor. Add another one first.")
    session.delete(session.get_one(Enrolment, (class_.id, person_id)))


def classes_attended(session: Session, person: Person) -> list[Class]:
    """The newest first."""
    query = select(Class).join(Enrolment).where(Enrolment.person_id == person.id, _ENROLLED)
    return list(session.scalars(query.order_by(Enrolment.joined_at.desc())))


_COURSES = (
    select(Class.course_id)
    .join(Enrolment)
    .where(Enrolment.person_id == bindparam("person"), _ENROLLED)
    .order_by(Enrolment.joined_at.desc())
)


def courses_attended(session: Session, person: Person) -> list[int]:
    """Their ids, that of the newest class first."""
    rows = plain_rows(session, _COURSES, {"person": person.id})
    return list(dict.fromkeys(row.course_id for row in rows))


def _taught_by(person: Person) -> Select[Class]:
    if person.role == "admin":
        return select(Class)
    mine = (Enrolment.person_id == person.id) & Enrolment.teaches & _ENROLLED
    return select(Class).where(Class.id.in_(select(Enrolment.class_id).where(mine)))


def classes_taught(session: Session, person: Person) -> list[tuple[Class, int]]:
    """With the number of students in each, and the archived last. An admin sees every class."""
    count = select(Enrolment.class_id, func.count()).join(Person).where(STUDENT)
    sizes = {key: size for key, size in session.execute(count.group_by(Enrolment.class_id))}  # noqa: C416
    classes = session.scalars(
        _taught_by(person).order_by(Class.archived_at.is_not(None), Class.id.desc())
    )
    return [(class_, sizes.get(class_.id, 0)) for class_ in classes]


def class_taught(session: Session, person: Person, class_id: int) -> Class:
    class_ = session.scalar(_taught_by(person).where(Class.id == class_id))
    if class_ is None:
        raise NotFound
    return class_


def class_to_change(session: Session, person: Person, class_id: int) -> Class:
    """Locks it, so that two instructors' changes take turns."""
    class_ = class_taught(session, person, class_id)
    session.refresh(class_, with_for_update={"key_share": True})
    if class_.archived_at:
        raise Refusal("This class is archived. Reopen it in its settings to change it.")
    return class_


def student_ids(class_: Class, group: str = "") -> Select[int]:
    """A subquery for reports."""
    query = select(Person.id).join(Enrolment).where(Enrolment.class_id == class_.id, STUDENT)
    members = select(GroupMember.person_id).filter_by(class_id=class_.id, name=group)
    return query.where(Person.id.in_(members)) if group else query


def students(session: Session, class_: Class, group: str = "") -> list[Person]:
    found = session.scalars(select(Person).where(Person.id.in_(student_ids(class_, group))))
    return sorted(found, key=sort_key)


def chosen_students(session: Session, class_: Class, ids: Collection[int]) -> list[Person]:
    """Anyone who is not a student of the class is as good as unknown."""
    query = select(Person).where(Person.id.in_(student_ids(class_)), Person.id.in_(ids))
    found = list(session.scalars(query))
    if len(found) != len(set(ids)):
        raise NotFound
    return found


def may_reset(session: Session, instructor: Person, person: Person) -> bool:
    """A reset opens the whole account, so it takes teaching every current class of the student."""
    current = select(Class.id).join(Enrolment).join(Person).where(Class.archived_at.is_(None))
    theirs = set(session.scalars(current.where(Person.id == person.id, STUDENT)))
    return bool(theirs) and theirs <= {
        class_.id for class_ in session.scalars(_taught_by(instructor))
    }


def teaches_student(session: Session, instructor: Person, person: Person) -> bool:
    shared = _taught_by(instructor).join(Enrolment).join(Person)
    return session.scalar(shared.where(Person.id == person.id, STUDENT).limit(1)) is not None
