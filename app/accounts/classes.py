"""Classes, and who is in them."""

from datetime import datetime

from sqlalchemy import Select, func, select
from sqlalchemy.orm import Session

from app.accounts.models import Class, Enrolment, Person
from app.accounts.people import sort_key, tidy
from app.accounts.secrets import new_code, tidy_code
from app.refusal import NotFound, Refusal

_ENROLLED = Enrolment.dropped_at.is_(None)
# Staff may take the course, but never count as students.
_STUDENT = _ENROLLED & ~Enrolment.teaches & (Person.role == "student")


def create_class(
    session: Session, *, name: str, course_id: int, instructor: Person | None, now: datetime
) -> Class:
    if not tidy(name):
        raise Refusal("Give the class a name.")
    class_ = Class(name=tidy(name), course_id=course_id, created_at=now)
    set_joining(class_, is_open=True)
    session.add(class_)
    session.flush()
    if instructor:
        session.add(
            Enrolment(class_id=class_.id, person_id=instructor.id, teaches=True, joined_at=now)
        )
    return class_


def set_joining(class_: Class, *, is_open: bool) -> None:
    """Opening makes a new code, so that one that has leaked stays useless."""
    class_.join_code = new_code(2) if is_open else None


def class_with_code(session: Session, typed: str) -> Class:
    class_ = session.scalar(select(Class).where(Class.join_code == tidy_code(typed)))
    if class_ is None:
        raise Refusal("No open class has that code. Check it with your instructor.")
    return class_


def enrol(session: Session, class_: Class, person: Person, now: datetime) -> None:
    if not person.is_staff and session.get(Enrolment, (class_.id, person.id)) is None:
        session.add(
            Enrolment(class_id=class_.id, person_id=person.id, teaches=False, joined_at=now)
        )


def classes_attended(session: Session, person: Person) -> list[Class]:
    """The newest first."""
    query = select(Class).join(Enrolment).where(Enrolment.person_id == person.id, _ENROLLED)
    return list(session.scalars(query.order_by(Enrolment.joined_at.desc())))


def _taught_by(person: Person) -> Select[Class]:
    if person.role == "admin":
        return select(Class)
    mine = (Enrolment.person_id == person.id) & Enrolment.teaches & _ENROLLED
    return select(Class).where(Class.id.in_(select(Enrolment.class_id).where(mine)))


def classes_taught(session: Session, person: Person) -> list[tuple[Class, int]]:
    """With the number of students in each. An admin sees every class."""
    count = select(Enrolment.class_id, func.count()).join(Person).where(_STUDENT)
    sizes = {key: size for key, size in session.execute(count.group_by(Enrolment.class_id))}  # noqa: C416
    classes = session.scalars(_taught_by(person).order_by(Class.id.desc()))
    return [(class_, sizes.get(class_.id, 0)) for class_ in classes]


def class_taught(session: Session, person: Person, class_id: int) -> Class:
    class_ = session.scalar(_taught_by(person).where(Class.id == class_id))
    if class_ is None:
        raise NotFound
    return class_


def student_ids(class_: Class) -> Select[int]:
    """A subquery for reports."""
    return select(Person.id).join(Enrolment).where(Enrolment.class_id == class_.id, _STUDENT)


def students(session: Session, class_: Class) -> list[Person]:
    found = session.scalars(select(Person).where(Person.id.in_(student_ids(class_))))
    return sorted(found, key=sort_key)


def teaches_student(session: Session, instructor: Person, person: Person) -> bool:
    shared = _taught_by(instructor).join(Enrolment).join(Person)
    return session.scalar(shared.where(Person.id == person.id, _STUDENT).limit(1)) is not None
