"""How long each report takes to open, and the memory of the DataShop log, on a large class.

    python -m benchmarks.reports [STUDENTS [ANSWERS]]

A few simulated students work through the whole course with the real tutor. Their rows are then
copied, by bulk insert, until the class has its size.
"""

import statistics
import sys
import tempfile
import time
import tracemalloc
from datetime import timedelta
from pathlib import Path
from typing import Any

from fastapi.testclient import TestClient
from sqlalchemy import Table, event, func, insert, literal, select
from sqlalchemy.orm import Session

from app.accounts import classes, sign_ins
from app.accounts.models import Class
from app.db import Base, Database, utc_now
from app.domain.content.store import all_courses
from app.evaluation.datashop import transactions
from app.interface.visit import TOKEN_COOKIE, Site
from app.interface.web import create_app
from app.operations.demo import add_simulated_class
from app.operations.simulation.term import Term, simulated_person
from app.operations.site import open_site
from app.settings import Settings
from app.student.models import Event, PosedProblem
from tests.evaluation.classes import assign_weekly

MODELS, REPEATS = 10, 5
OWN_IDS = ("problems", "sittings", "events", "survey_responses")
COPIED = (
    *("survey_responses", "profiles", "sittings", "problems", "events"),
    *("first_tries", "work_days", "skill_records", "belief_records"),
)
REPORTS = (
    *("help", "print", "misconceptions", "answers?tenth=7", "forecast", "forecast/record"),
    *("skills", "tests", "styles", "styles/students", "tutor", "tutor/gains"),
)


def copy_student(session: Session, model: int, person: int, offset: int, share: float) -> None:
    """With the answers to `share` of the problems, which thins every lesson alike."""
    for name in COPIED:
        table: Table = Base.metadata.tables[name]
        shifted = {"problem_id", "sitting_id", *(["id"] if name in OWN_IDS else [])}
        values: list[Any] = [
            literal(person) if c.name == "person_id" else c + offset if c.name in shifted else c
            for c in table.c
        ]
        query = select(*values).where(table.c.person_id == model)
        if "problem_id" in table.c:
            query = query.where(func.coalesce(table.c.problem_id, 0) * 37 % 100 < 100 * share)
        session.execute(insert(table).from_select(list(table.c), query))


def large_class(database: Database, students: int, answers: int) -> Class:
    now = utc_now()
    source = add_simulated_class(database, MODELS, now, lessons=99)
    with database.write() as session:
        course = all_courses(session)[0]
        class_ = classes.create_class(
            session, name="Large", course_id=course.id, instructor=None, now=now
        )
        models = session.scalars(classes.student_ids(source)).all()
        each = session.scalar(select(func.count()).where(Event.kind == "answer")) or 0
        step = session.scalar(select(func.max(Event.id))) or 0
        for number in range(students):
            person = simulated_person(session, "student", "Copy", f"{number:04}", now)
            classes.enrol(session, class_, person, source.created_at)
            share = 1.03 * answers / students / (each / MODELS)
            copy_student(session, models[number % MODELS], person.id, step * (number + 1), share)
        first_due = source.created_at + timedelta(weeks=3)  # so that two deadlines lie ahead
        assign_weekly(session, class_, Term(99, now).taught(course), first_due)
    return class_


def measure(settings: Settings, database: Database, class_: Class) -> None:
    with database.write() as session:
        admin = simulated_person(session, "admin", "Admin", "", utc_now())
        token, course = sign_ins.sign_in(session, admin, utc_now()), all_courses(session)[0]
        people = session.scalars(classes.student_ids(class_)).all()
        ours = Event.person_id.in_(classes.student_ids(class_)), Event.kind == "answer"
        count = session.scalar(select(func.count()).where(*ours))
        problem = session.scalar(select(func.max(PosedProblem.id)))
    print(f"{len(people):,} students, {count:,} answers, {len(course.skills)} skills")
    app, queries = create_app(None), []
    app.state.site = Site(settings, database)
    event.listen(database.engine, "before_cursor_execute", lambda *_: queries.append(1))
    client = TestClient(app, cookies={TOKEN_COOKIE: token})
    own = f"skills/{list(course.skills)[9]}", f"students/{people[0]}", f"problems/{problem}"
    for path in ("", *(f"/reports/{name}" for name in (*REPORTS, *own))):
        times = []
        for _ in range(REPEATS):
            queries.clear()
            wall, cpu = time.perf_counter(), time.process_time()
            client.get(f"/classes/{class_.id}{path}").raise_for_status()
            times.append((time.process_time() - cpu, time.perf_counter() - wall))
        cpu, wall = (1000 * statistics.median(each) for each in zip(*times, strict=True))
        print(f"{path or 'class':42} {cpu:5.0f} ms CPU {wall:5.0f} ms {len(queries):3} queries")

    start = time.process_time()
    size = sum(map(len, transactions(database, course.id, people)))
    print(f"DataShop log: {size / 1e6:.0f} MB in {time.process_time() - start:.1f} s of CPU")
    tracemalloc.start()  # it slows the export several times, and so follows a sample
    sum(map(len, transactions(database, course.id, people[: 5 * MODELS])))
    print(f"Its peak memory over 50 students: {tracemalloc.get_traced_memory()[1] / 1e6:.1f} MB")


def main(students: int = 200, answers: int | None = None) -> None:
    with tempfile.TemporaryDirectory() as folder:
        settings = Settings(data_dir=Path(folder), database_url=None)
        database = open_site(settings)
        measure(settings, database, large_class(database, students, answers or 500 * students))
        database.close()


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
