"""`dendrita study`: many seeded runs of several configurations, on every core."""

import json
import sys
import time
from concurrent.futures.process import BrokenProcessPool
from contextlib import closing
from typing import Any

import click
import rich.table
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from app.commands._datasets import command_line_datasets
from app.commands._study_tables import Table, tables
from app.commands.run import INTERRUPTED
from app.domain.datasets import australian
from app.domain.experiments.spec import Datasets
from app.domain.studies import reference
from app.domain.studies.batch import Results
from app.domain.studies.cores import outcomes_on
from app.domain.studies.design import Study, parse_study
from app.domain.studies.plan import Outcome, Plan
from app.domain.studies.report import Json, report
from app.refusal import Refusal
from app.settings import Settings

LOG_EVERY = 10  # seconds between lines of progress, where there is no terminal for a bar


@click.command()
@click.argument("source", metavar="reference|STUDY.json")
@click.option("--series", multiple=True, metavar="NAME", help="Only this series. May be repeated.")
@click.option("--runs", type=int, help="Runs of each configuration.")
@click.option("--dataset", metavar="NAME|FILE", help="Other data to run on.")
@click.option("--splits", type=int, help="Repeat on this many splits (reference: the comparison).")
@click.option("--json", "as_json", is_flag=True, help="Print the whole report as JSON.")
@click.option("--markdown", is_flag=True, help="Print the tables as Markdown.")
def study(
    source: str, series: tuple[str, ...], as_json: bool, markdown: bool, **options: Any
) -> None:
    """Run the reference study, or the study that STUDY.json describes (- reads standard input)."""
    if as_json and markdown:
        raise click.UsageError("Give either --json or --markdown.")
    changes = {name: value for name, value in options.items() if value is not None}
    is_reference, datasets = source == "reference", command_line_datasets()
    design = reference.reference_study(**changes) if is_reference else _read(source, changes)
    design = design.only(*series) if series else design
    if is_reference:
        _need_data(design, datasets)
    plan, started = design.plan(), time.monotonic()
    results = Results(plan, _run(plan, datasets))
    found: Json = {"title": design.title} | report(results)
    if is_reference:
        found |= reference.findings(results, reference.why_no_verdict(design, datasets))
    found["wall_seconds"] = time.monotonic() - started
    if as_json:
        click.echo(json.dumps(found, allow_nan=False))
    elif markdown:
        click.echo("\n\n".join(table.markdown() for table in tables(found)))
    else:
        for table in tables(found):
            _print(table)
    click.echo(
        "Done in {wall_seconds:.1f} s; runs took {seconds:.1f} CPU s.".format(**found), err=True
    )


def _read(source: str, changes: dict[str, Any]) -> Study:
    try:
        with click.open_file(source, "rb") as file:
            written = parse_study(json.load(file)).written()
    except OSError as error:
        raise click.FileError(source, error.strerror) from error
    except Refusal:
        raise
    except (ValueError, RecursionError) as error:
        raise click.ClickException(f"The study is not valid JSON: {error}") from error
    dataset = {"dataset": changes.pop("dataset")} if "dataset" in changes else {}
    for part in (written, *written.get("series", {}).values()):
        part["spec"] = part.get("spec", {}) | dataset
        for name in dataset:
            part.get("vary", {}).pop(name, None)
        if "splits" in changes:
            part["splits"] = changes["splits"]
    return parse_study(written | changes)


def _need_data(design: Study, datasets: Datasets) -> None:
    try:
        datasets(design.spec["dataset"])
    except Refusal as refusal:
        if design.spec["dataset"] != australian.NAME:
            raise
        raise click.ClickException(
            "The reference study needs the Australian credit data, which are not bundled.\n"
            "  dendrita data add australian             downloads them\n"
            "  dendrita data add australian FILE        takes a copy that you have\n"
            "  dendrita study reference --dataset votes runs on other data, with no verdicts"
        ) from refusal


def _run(plan: Plan, datasets: Datasets) -> list[Outcome]:
    outcomes: list[Outcome] = []
    total, console, due = len(plan.trials), Console(stderr=True), 0.0
    columns = *Progress.get_default_columns(), MofNCompleteColumn()
    bar = Progress(*columns, console=console, transient=True, disable=not console.is_terminal)
    task = bar.add_task("Runs", total=total)
    try:
        with bar, closing(outcomes_on(max(Settings().workers, 1), plan, datasets)) as pieces:
            for piece in pieces:
                outcomes += piece
                bar.advance(task, len(piece))
                if bar.disable and time.monotonic() >= due:
                    due = time.monotonic() + LOG_EVERY
                    click.echo(f"{len(outcomes):,} of {total:,} runs and replays", err=True)
    except KeyboardInterrupt:
        click.echo(f"Stopped after {len(outcomes):,} of {total:,} runs and replays.", err=True)
        sys.exit(INTERRUPTED)
    except BrokenProcessPool as error:
        raise click.ClickException("A worker was killed, perhaps for want of memory.") from error
    return outcomes


def _print(table: Table) -> None:
    drawn = rich.table.Table(*table.head, box=None, pad_edge=False)
    for column in drawn.columns:
        column.overflow = "fold"
    for row in table.rows:
        drawn.add_row(*row)
    console = Console(markup=False, emoji=False, highlight=False)
    if not console.is_terminal:
        console.width = 160
    console.print(table.title, drawn, table.note, "", sep="\n")
