from sqlalchemy import event

from app.accounts.classes import students
from app.accounts.sign_ins import sign_in
from app.db import utc_now
from app.interface.visit import TOKEN_COOKIE
from app.operations.demo import add_simulated_class
from tests.people import COURSE

PAGES = [
    *(COURSE + path for path in ("", "/neuron", "/perceptron/summary")),
    *("/model/neural-networks", "/style", "/account", "/labs", "/notebook"),
]


def test_a_students_pages_need_no_more_queries_as_their_history_grows(campus, database):
    counts = []
    for lessons in (1, 4):
        class_ = add_simulated_class(database, 2, utc_now(), lessons=lessons)
        with database.write() as session:
            token = sign_in(session, students(session, class_)[0], utc_now())
        client, queries = campus.visitor(cookies={TOKEN_COOKIE: token}), []

        def count(*_, queries=queries):
            queries[-1] += 1

        event.listen(database.engine, "before_cursor_execute", count)
        for page in PAGES:
            queries.append(0)
            assert client.get(page).status_code == 200
        event.remove(database.engine, "before_cursor_execute", count)
        counts.append(queries)
    # A page may look up one thing more, such as today's reviews, but never one for each row.
    assert all(0 < more <= fewer + 1 for fewer, more in zip(*counts, strict=True)), counts
