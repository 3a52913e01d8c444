"""A whole course online: a real server on loopback, and students who each act every 5 s.

    python -m benchmarks.classroom [--students N] [--seconds S] [--json]

The students read, answer, ask for hints and run labs, on a database that holds a term's history.
They run on the same cores as the server. Set DENDRITA_DATABASE_URL to an empty PostgreSQL database
to measure that. It needs the `test` extra.
"""

import json
import sys
import tempfile
import time
from collections import Counter, defaultdict
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from pathlib import Path

import click
import numpy as np
from sqlalchemy import String, cast, func, select, update

from app.accounts.models import Person
from app.accounts.secrets import hash_password, new_token
from app.accounts.sign_ins import sign_in
from app.db import Database, utc_now
from app.domain.content.store import all_courses
from app.operations.backup import back_up_today
from app.operations.site import open_site
from app.settings import Settings
from app.student.models import Event
from benchmarks.history import class_with_history
from tests.crowd import Browser, Student, lost_and_doubled
from tests.server import serving

EVERY = 5  # seconds
TARGET_MS = 150
WARM_UP = 25  # seconds in which the students arrive, which are not timed
SIGNING_IN = 200
PASSWORD = "only for this benchmark"


@click.command(help=__doc__)
@click.option("--students", type=click.IntRange(1, 3000), default=1000, show_default=True)
@click.option("--seconds", type=click.IntRange(5, 900), default=60, show_default=True)
@click.option("--processes", type=click.IntRange(1, 16), help="Web processes, if not the default.")
@click.option("--study", is_flag=True, help="Keep the workers busy with a study meanwhile.")
@click.option("--sign-in", "signing_in", is_flag=True, help="Then time 200 sign-ins at once.")
@click.option("--json", "as_json", is_flag=True)
def main(
    students: int, seconds: int, processes: int | None, study: bool, signing_in: bool, as_json: bool
) -> None:
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True)))
        settings = Settings(data_dir=folder)
        database = stack.enter_context(closing(open_site(settings)))
        tokens, history = _prepare(database, students)
        back_up_today(database, settings, utc_now())  # or the day's would fall inside the run
        options = ["--processes", str(processes)] if processes else []
        url = stack.enter_context(serving(settings, *options, workers=settings.workers)).url
        if study:
            _start_study(database, url)
        figures = {"students": students, "history_answers": history}
        figures |= _drive(database, url, tokens, seconds)
        if signing_in:
            figures["sign_in_seconds"] = _sign_in_together(database, url)
    lines = (f"{name:<22}{value}" for name, value in figures.items())
    click.echo(json.dumps(figures) if as_json else "\n".join(lines))
    sys.exit(bool(figures["p95_ms"] > TARGET_MS or figures["errors"] or figures["lost"]))


def _prepare(database: Database, size: int) -> tuple[list[str], int]:
    """Each student's cookie, and how many answers the history has."""
    with database.read() as session:
        if session.scalar(select(func.count(Person.id))):
            raise click.ClickException("That database is in use. Give an empty one.")
    _, people = class_with_history(database, size)
    with database.write() as session:
        tokens = [sign_in(session, session.get_one(Person, key), utc_now()) for key in people]
        return tokens, session.scalar(select(func.count()).where(Event.kind == "answer"))


def _drive(database: Database, url: str, tokens: list[str], seconds: int) -> dict[str, object]:
    with database.read() as session:
        course = all_courses(session)[0]
    crowd = [Student(url, token, database, course, seed) for seed, token in enumerate(tokens)]
    times, errors = defaultdict(list), []
    since, start = utc_now(), time.monotonic() + WARM_UP

    def attend(student: Student) -> None:
        # The timetable is fixed: time spent waiting behind a slow reply counts against the server.
        first = student.random.uniform(0, EVERY) - EVERY * student.random.randint(
            2, WARM_UP // EVERY
        )
        for due in np.arange(first, seconds, EVERY) + start:
            late = time.monotonic() - due
            if late > seconds and due > start + EVERY:  # hopelessly behind, so the run ends
                break
            time.sleep(max(0, -late))
            try:
                name, took = student.act()
                if due >= start:
                    times[name].append(1000 * (took + max(0, late)))
            except OSError as error:
                errors.append(str(error))
        student.browser.connection.close()

    with ThreadPoolExecutor(len(crowd)) as pool:
        list(pool.map(attend, crowd))
    elapsed, every = max(seconds, time.monotonic() - start), np.concatenate(list(times.values()))
    for error, count in Counter(errors).most_common(5):
        click.echo(f"{count} × {error}", err=True)
    lost, doubled = lost_and_doubled(database, crowd, since)
    return {
        "requests_per_second": round(len(every) / elapsed, 1),
        "median_ms": round(np.median(every), 1),
        "p95_ms": round(np.percentile(every, 95), 1),
        "p95_ms_by_action": {name: round(np.percentile(ms, 95)) for name, ms in times.items()},
        "errors": len(errors),
        "answers": sum(len(student.acknowledged) for student in crowd),
        "lost": lost,
        "doubled": doubled,
    }


def _start_study(database: Database, url: str) -> None:
    with database.write() as session:
        admin = Person(role="admin", first_name="Benchmark", last_name="", created_at=utc_now())
        session.add(admin)
        session.flush()
        token = sign_in(session, admin, utc_now())
    Browser(url, token).send(
        "/studies/reference/run", {"dataset": "german-credit", "runs": 20, "splits": 1}
    )


def _sign_in_together(database: Database, url: str) -> float:
    """From one address."""
    known = {"student_number": cast(Person.id, String), "password_hash": hash_password(PASSWORD)}
    with database.write() as session:
        session.execute(update(Person).values(known))
        numbers = session.scalars(select(Person.student_number).limit(SIGNING_IN)).all()

    def enter(number: str) -> None:
        browser = Browser(url, new_token())
        browser.connection.timeout = 120
        browser.send("/sign-in", {"login": number, "password": PASSWORD})

    started = time.monotonic()
    with ThreadPoolExecutor(len(numbers)) as pool:
        list(pool.map(enter, numbers))
    return round(time.monotonic() - started, 1)


if __name__ == "__main__":
    main()
