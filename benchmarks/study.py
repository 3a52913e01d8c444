"""Times the reference study on the clock. Run it on an idle machine with two cores or more.

    python -m benchmarks.study DATA [--only whole|workers] [--runs N] [--shared-runs N]

DATA is the Australian credit file, or a bundled set's name. `whole` runs `dendrita study reference`
on two cores. `workers` sends a shorter one through the site's queue, to one worker and then to two.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

import click

from app.accounts import people
from app.accounts.models import Person
from app.db import Database, utc_now
from app.domain.datasets.bundled import BUNDLED, bundled_dataset
from app.domain.datasets.local import local_datasets
from app.domain.datasets.stored import site_datasets, store_dataset
from app.domain.runs.claims import send
from app.domain.studies.design import Study
from app.domain.studies.models import StoredStudy
from app.domain.studies.queueing import add_study, order_for
from app.domain.studies.reference import RUNS, reference_study
from app.domain.studies.store import standing_of
from app.operations.site import open_site
from app.settings import Settings
from app.worker import supervised_workers

TARGET, AIM = 600, 180  # seconds for the whole study
SPEED_UP = 1.8
PATIENCE = 1800  # seconds


@click.command(help=__doc__)
@click.argument("data")
@click.option("--only", type=click.Choice(["whole", "workers"]))
@click.option("--runs", default=RUNS, show_default=True, help="For `whole`.")
@click.option("--shared-runs", default=3, show_default=True, help="For `workers`.")
def main(data: str, only: str | None, runs: int, shared_runs: int) -> None:
    met = []
    if only != "workers":
        met.append(_whole(data, runs))
    if only != "whole":
        one, two = (_through_the_queue(data, shared_runs, workers) for workers in (1, 2))
        met.append(one / two >= SPEED_UP)
        click.echo(
            f"Through the queue, {shared_runs} runs: one worker {one:.1f} s, two {two:.1f} s, "
            f"{one / two:.2f}×. The target of {SPEED_UP}× is {_word(met[-1])}."
        )
    sys.exit(0 if all(met) else 1)


def _whole(data: str, runs: int) -> bool:
    command = [sys.executable, "-m", "app", "study", "reference", "--json"]
    started = time.monotonic()
    printed = subprocess.check_output(
        [*command, "--dataset", data, "--runs", str(runs)],
        env=os.environ | {"DENDRITA_WORKERS": "2"},
        timeout=PATIENCE,
    )
    seconds, report = time.monotonic() - started, json.loads(printed)
    click.echo(
        f"Two cores, {runs} runs: {seconds:.1f} s; timed runs {report['seconds']:.1f} CPU s."
    )
    if report["no_verdict"]:
        click.echo(f"The target is for the Australian data and {RUNS} runs, so it is not judged.")
        return True
    click.echo(f"The target of {TARGET} s is {_word(seconds <= TARGET)}.")
    click.echo(f"The aim of {AIM} s is {_word(seconds <= AIM)}.")
    return seconds <= TARGET


def _through_the_queue(data: str, runs: int, workers: int) -> float:
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        settings = Settings(data_dir=Path(folder), database_url=None, workers=workers)
        with closing(open_site(settings)) as database, supervised_workers(settings):
            name = data if data in BUNDLED else "copy"
            details = people.Details(first_name="Bench", last_name="Mark", email="b@example.edu")
            with database.write() as session:
                if data not in BUNDLED:
                    store_dataset(session, name, local_datasets(bundled_dataset)(data))
                person = people.create_person(
                    session, details, role="instructor", password_hash="", now=utc_now()
                )
            # Workers load the engine as they start, which a running site has long since done.
            _time(database, person, reference_study(name, 3).only("comparison"))
            return _time(database, person, reference_study(name, runs))


def _time(database: Database, person: Person, study: Study) -> float:
    started = time.monotonic()
    order = order_for(study, site_datasets(database))
    with database.write() as session:
        pieces = add_study(session, person, order, utc_now())
    send(database, pieces)
    while (seconds := time.monotonic() - started) < PATIENCE:
        with database.read() as session:
            stored = session.get_one(StoredStudy, pieces[0].study_id)
            standing = standing_of(session, stored, utc_now())
        if standing.state == "done":
            return seconds
        if standing.refusal:
            raise click.ClickException(str(standing.refusal))
        time.sleep(0.2)
    raise click.ClickException(f"The study had not ended after {PATIENCE} s.")


def _word(met: bool) -> str:
    return "met" if met else "MISSED"


if __name__ == "__main__":
    main()
