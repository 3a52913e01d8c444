"""`dendrita data`: add data sets to the site, and list them."""

import json
from contextlib import closing
from pathlib import Path
from typing import Any, get_args

import click
from rich.console import Console
from rich.table import Table

from app.domain.datasets import australian
from app.domain.datasets.bundled import BUNDLED
from app.domain.datasets.columns import ColumnType
from app.domain.datasets.numerals import Mark
from app.domain.datasets.reading import Options, Reading, read_dataset
from app.domain.datasets.stored import check_name, site_datasets, store_dataset, stored_names
from app.engine.dataset import Dataset
from app.engine.preparation import count_inputs
from app.operations.site import open_site
from app.settings import Settings
from app.tables import read_file

as_json = click.option("--json", "as_json", is_flag=True, help="Print JSON instead of a table.")


@click.group()
def data() -> None:
    """Add data sets to the site, and list them."""


@data.command()
@click.argument("name")
@click.argument("file", required=False, type=click.Path(path_type=Path))
@click.option("--target", metavar="COLUMN", help="What to predict. The last column unless given.")
@click.option("--no-target", is_flag=True, help="There is nothing to predict.")
@click.option(
    "--type",
    "types",
    type=(str, click.Choice(get_args(ColumnType))),
    multiple=True,
    metavar="COLUMN TYPE",
    help="Read a column as number, category or exact (spellings kept apart), or ignore it.",
)
@click.option("--header/--no-header", default=None, help="Whether the columns have names.")
@click.option("--decimal-mark", type=click.Choice(get_args(Mark)), help="For values like 1.234.")
@click.option("--sheet", help="The sheet of a workbook.")
@click.option("--replace", is_flag=True, help="Replace a data set of the same name.")
@as_json
def add(
    name: str,
    file: Path | None,
    target: str | None,
    no_target: bool,
    types: list[tuple[str, ColumnType]],
    header: bool | None,
    decimal_mark: Mark | None,
    sheet: str | None,
    replace: bool,
    as_json: bool,
) -> None:
    """Add a CSV, XLSX, ARFF or space-separated FILE as NAME.

    `australian` without a file is downloaded from the UCI Machine Learning Repository.
    """
    check_name(name)
    if file is None and name != australian.NAME:
        raise click.UsageError("Give the FILE to add. Only `australian` can be downloaded.")
    if target and no_target:
        raise click.UsageError("Give either --target or --no-target.")
    options = Options(target, not no_target, dict(types), header, decimal_mark, sheet)
    reading = read_dataset(read_file(file) if file else australian.download(), options)
    with closing(open_site(Settings())) as database, database.write() as session:
        store_dataset(session, name, reading.dataset, replace=replace)

    summary, columns = _summary(name, reading.dataset), _columns(reading)
    skipped = [row.number for row in reading.skipped]
    if as_json:
        click.echo(json.dumps(summary | {"columns": columns, "skipped_rows": skipped}))
        return
    _print(columns)
    for column in reading.columns:
        for spelling, category in column.merged.items():
            click.echo(f"{column.attribute.name}: “{spelling}” was read as “{category}”.")
    if skipped:
        click.echo(f"Rows skipped as titles or notes: {', '.join(map(str, skipped))}.")
    click.echo("Added {name}: {rows} rows, {attributes} attributes.".format(**summary))


@data.command("list")
@as_json
def list_(as_json: bool) -> None:
    """List the bundled data sets and those added for everyone."""
    with closing(open_site(Settings())) as database:
        with database.read() as session:
            names = [*BUNDLED, *stored_names(session)]
        found = [
            _summary(name, site_datasets(database)(name)) | {"bundled": name in BUNDLED}
            for name in names
        ]
    if as_json:
        click.echo(json.dumps({"datasets": found}))
    else:
        _print(found)


def _summary(name: str, dataset: Dataset) -> dict[str, Any]:
    target = dataset.target
    return {
        "name": name,
        "rows": len(dataset.y),
        "attributes": len(dataset.attributes),
        "inputs": count_inputs(dataset),
        "target": target and target.name,
        "classes": len(target.categories) if target and target.categories else None,
    }


def _columns(reading: Reading) -> list[dict[str, Any]]:
    return [
        {
            "name": column.attribute.name,
            "type": column.type,
            "missing": None if column.type == "ignore" else column.missing,
            "categories": column.attribute.categories,
            "target": column.attribute == reading.dataset.target,
        }
        for column in reading.columns
    ]


def _print(records: list[dict[str, Any]]) -> None:
    table = Table(*records[0], box=None)
    for record in records:
        table.add_row(*map(_shown, record.values()))
    Console(markup=False, emoji=False, highlight=False).print(table)


def _shown(value: object) -> str:
    match value:
        case None | False:
            return ""
        case True:
            return "yes"
        case tuple():
            return ", ".join(value[:6]) + (", …" if len(value) > 6 else "")
    return str(value)
