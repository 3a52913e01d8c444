"""A large class with a term's history: a few simulated students' work, copied many times."""

from sqlalchemy import func, insert, literal, select, update

from app.accounts.classes import student_ids
from app.accounts.models import Class, Person
from app.db import Base, Database, utc_now
from app.domain.content.store import all_courses
from app.operations.backup import reset_sequence
from app.operations.demo import add_simulated_class

ORIGINALS = 10
COPIED = (
    *("people", "enrolments", "profiles", "survey_responses"),
    *("sittings", "problems", "events", "skill_records", "belief_records"),
)


def class_with_history(database: Database, size: int) -> tuple[Class, list[int]]:
    """In a database that has no people yet. Returns the class and its students' ids."""
    with database.read() as session:
        lessons = len(all_courses(session)[0].lessons)
    class_ = add_simulated_class(database, min(size, ORIGINALS), utc_now(), lessons=lessons)
    tables = [Base.metadata.tables[name] for name in COPIED]
    with database.write() as session:
        last = {t: session.scalar(select(func.max(t.c.id))) or 0 for t in tables if "id" in t.c}
        for copy in range(1, -(-size // ORIGINALS)):
            for table in tables:
                values = []
                for column in table.c:
                    owner = next((key.column.table for key in column.foreign_keys), None)
                    shift = last.get(table if column.name == "id" else owner, 0) * copy
                    values.append(column + literal(shift) if shift else column)
                person = table.c.get("person_id", table.c.get("id"))
                originals = select(*values).where(person <= last[tables[0]])
                session.execute(insert(table).from_select(table.c.keys(), originals))
        for table in tables:
            reset_sequence(session.connection(), table)
        # The site must treat them as it does real students, refits of the model included.
        session.execute(update(Person).values(simulated=False))
        return class_, list(session.scalars(student_ids(class_).order_by(Person.id).limit(size)))
