"""`dendrita model`."""

import csv
import gzip
import json
import zlib
from collections.abc import Iterator
from itertools import chain
from pathlib import Path

import click

from app.evaluation.calibration import auc, calibration, calibration_error
from app.refusal import Refusal
from app.student.knowledge import Attempt, fit, predict_log

COLUMNS = ("student", "item", "skill", "correct")
OUTCOMES = {"1": True, "1.0": True, "true": True, "0": False, "0.0": False, "false": False}

Log = click.Path(exists=True, dir_okay=False, path_type=Path)


@click.group()
def model() -> None:
    """Work with the knowledge model."""


@model.command()
@click.argument("train", type=Log)
@click.argument("test", type=Log)
@click.option("--predictions", type=click.Path(dir_okay=False, path_type=Path), help="One a line.")
@click.option("--json", "as_json", is_flag=True)
def evaluate(train: Path, test: Path, predictions: Path | None, as_json: bool) -> None:
    """Fit on one log, and predict each answer of another before seeing it.

    A log is CSV, gzipped or not, with the columns student, item, skill and correct, in time order.
    """
    answers = list(read_log(test))
    if not answers:
        raise Refusal("%(path)s has no answers.", path=test)
    chances = predict_log(fit(read_log(train)), answers)
    outcomes = [attempt.correct for _, attempt in answers]
    if predictions:
        with click.File("w", encoding="utf-8").convert(predictions, None, None) as file:
            file.writelines(f"{chance!r}\n" for chance in chances)
    figures = {
        "answers": len(answers),
        "auc": auc(chances, outcomes),
        "calibration_error": calibration_error(calibration(chances, outcomes)),
    }
    lines = (f"{name:<20}{'–' if x is None else round(x, 4)}" for name, x in figures.items())
    click.echo(json.dumps(figures) if as_json else "\n".join(lines))


def read_log(path: Path) -> Iterator[tuple[str, Attempt]]:
    """Streamed, since logs outgrow the limits on tables. `~~` separates an answer's skills."""
    opener = gzip.open if path.suffix == ".gz" else open
    try:
        # Names are only compared, so bytes of any other encoding may stay as they are.
        with opener(path, "rt", encoding="utf-8-sig", errors="surrogateescape", newline="") as file:
            header = file.readline()
            rows = csv.reader(chain([header], file), delimiter=max(",;\t", key=header.count))
            names = [name.strip().lower() for name in next(rows, [])]
            if missing := [name for name in COLUMNS if name not in names]:
                raise Refusal("%(path)s has no column %(name)s.", path=path, name=missing[0])
            places = [names.index(name) for name in COLUMNS]
            for row in filter(lambda row: "".join(row).strip(), rows):
                cells = [row[place].strip() if place < len(row) else "" for place in places]
                student, item, skill, outcome = cells
                if outcome.lower() not in OUTCOMES:
                    where = f"{path}, line {rows.line_num}"
                    raise Refusal("%(where)s: correct must be 0 or 1.", where=where)
                yield student, Attempt(item, skill.split("~~"), OUTCOMES[outcome.lower()])
    except (OSError, EOFError, csv.Error, zlib.error) as error:
        raise Refusal("%(path)s cannot be read: %(cause)s", path=path, cause=error) from error
