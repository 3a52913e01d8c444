"""`dendrita run`: one experiment, from a file."""

import json
import signal
import sys
import time
from dataclasses import asdict
from typing import BinaryIO, Self

import click

from app.commands._datasets import command_line_datasets
from app.domain.experiments.kinds import parse_spec, run_experiment
from app.domain.experiments.networks import NetworkSpec
from app.domain.experiments.spec import Result
from app.engine.training import Status

INTERRUPTED = 130  # what a shell reports for Ctrl-C


class Progress:
    """A watcher that reports on standard error, and asks the run to stop after Ctrl-C."""

    def __enter__(self) -> Self:
        self.interrupted = self.shown = False
        self.in_place = sys.stderr.isatty()
        self.due: float | None = None
        self.previous = signal.signal(signal.SIGINT, self._interrupt)
        return self

    def __exit__(self, *error: object) -> None:
        signal.signal(signal.SIGINT, self.previous)
        if self.shown and self.in_place:
            click.echo(err=True)

    def __call__(self, done: int, total: int) -> bool:
        now = time.monotonic()
        if self.due is None and done:  # by now the kernels are loaded
            self.due = now + 0.3
        if self.due is not None and now >= self.due:
            self.due, self.shown = now + (0.2 if self.in_place else 5), True
            line = f"step {done:,} of at most {total:,}"
            click.echo(f"\r{line}" if self.in_place else line, err=True, nl=not self.in_place)
        return not self.interrupted

    def _interrupt(self, *signal_and_frame: object) -> None:
        self.interrupted = True
        signal.signal(signal.SIGINT, self.previous)  # so that a second Ctrl-C does not wait


@click.command()
@click.argument("file", metavar="SPEC.json", type=click.File("rb"))
@click.option("--json", "as_json", is_flag=True, help="Print the status and summary as JSON.")
@click.option("--full", is_flag=True, help="Print JSON with the curves, frames and model too.")
def run(file: BinaryIO, as_json: bool, full: bool) -> None:
    """Run the experiment that SPEC.json describes (- reads standard input).

    Ctrl-C stops the run and prints how far it got.
    """
    try:
        data = json.load(file)
    except (ValueError, RecursionError) as error:
        raise click.ClickException(f"The spec is not valid JSON: {error}") from error
    spec = parse_spec(data)
    if isinstance(spec, NetworkSpec) and not full:
        spec = spec.model_copy(update={"snapshots": 0})  # nothing would print them
    with Progress() as progress:
        result = run_experiment(spec, command_line_datasets(), progress)
    if as_json or full:
        shown = asdict(result) if full else {"status": result.status, "summary": result.summary}
        click.echo(json.dumps({"kind": spec.kind} | shown, allow_nan=False))
    else:
        click.echo(_table(spec.kind, result))
    if result.status == Status.DIVERGED:
        click.echo(
            f"Diverged at step {result.summary['steps']}: each update overshot more than the one "
            "before. Lower the learning rate or the momentum.",
            err=True,
        )
    if result.status == Status.STOPPED:
        sys.exit(INTERRUPTED)


def _table(kind: str, result: Result) -> str:
    rows = {"kind": kind, "status": result.status.value}
    for name, value in result.summary.items():
        if value is not None:
            rows[name] = str(value) if isinstance(value, int) else f"{value:.6g}"
    width = max(map(len, rows))
    return "\n".join(f"{name:<{width}}  {value}" for name, value in rows.items())
