"""What an instructor writes to one student, who reads it on their home page."""

from datetime import datetime

from sqlalchemy import Select, select
from sqlalchemy.orm import Session

from app.accounts.models import Class, Person
from app.refusal import NotFound, Refusal
from app.student.learner import Learner
from app.tutor.models import Comment

MAX_COMMENT = 2000


def comment(
    session: Session, class_: Class, student: Person, author: Person, text: str, now: datetime
) -> None:
    text = text.replace("\r\n", "\n").strip()
    if not text:
        raise Refusal("Write the comment first.")
    if len(text) > MAX_COMMENT:
        raise Refusal("Use at most %(most)s characters in each field.", most=MAX_COMMENT)
    key = {"class_id": class_.id, "person_id": student.id}
    session.add(Comment(**key, author_id=author.id, text=text, at=now))


def withdraw(session: Session, class_: Class, person_id: int, comment_id: int) -> None:
    found = session.get(Comment, comment_id)
    if not found or (found.class_id, found.person_id) != (class_.id, person_id):
        raise NotFound
    session.delete(found)


def _to(person_id: int) -> Select[Comment, Person]:
    query = select(Comment, Person).outerjoin(Person, Person.id == Comment.author_id)
    return query.where(Comment.person_id == person_id).order_by(Comment.id.desc())


def comments_in(session: Session, class_: Class, person_id: int) -> list[tuple[Comment, Person]]:
    """The newest first, each with its author."""
    query = _to(person_id).where(Comment.class_id == class_.id)
    return [(each, author) for each, author in session.execute(query)]


def comments_for(learner: Learner) -> list[tuple[Comment, Person]]:
    """From all their classes of this course."""
    classes = select(Class.id).filter_by(course_id=learner.course.id)
    query = _to(learner.person_id).where(Comment.class_id.in_(classes))
    return [(each, author) for each, author in learner.session.execute(query)]
