"""`dendrita roster`: see how a class list would be read."""

import json
from dataclasses import asdict
from pathlib import Path

import click
from rich.console import Console
from rich.table import Table

from app.accounts.roster.reading import open_roster, read_roster
from app.refusal import Refusal
from app.tables import read_file

SHOWN = ("row", "first_name", "last_name", "email", "student_id")


@click.group()
def roster() -> None:
    """Work with class lists."""


@roster.command()
@click.argument("file", type=click.Path(path_type=Path))
@click.option("--sheet", help="The sheet of a workbook.")
@click.option("--digits", type=click.IntRange(0, 30), default=0, help="Restore leading zeros.")
@click.option("--json", "as_json", is_flag=True, help="Print JSON instead of a table.")
def preview(file: Path, sheet: str | None, digits: int, as_json: bool) -> None:
    """Show the students that importing a CSV or XLSX FILE would list. It changes nothing."""
    found = read_roster(open_roster(read_file(file), sheet), digits=digits)
    if not found.entries and not found.problems:
        raise found.notes[0] if found.notes else Refusal("The file lists no students.")
    if as_json:
        students = [
            {name: value if value != "" else None for name, value in asdict(entry).items()}
            for entry in found.entries
        ]
        problems = [{"row": row, "message": str(reason)} for row, reason in found.problems]
        notes = list(map(str, found.notes))
        result = {"students": students, "problems": problems, "notes": notes}
        click.echo(json.dumps(result, ensure_ascii=False))
        return
    table = Table(*SHOWN, "groups", box=None)
    for column in table.columns:
        column.overflow = "fold"
    for entry in found.entries:
        table.add_row(*(str(getattr(entry, name)) for name in SHOWN), ", ".join(entry.groups or ()))
    Console(markup=False, emoji=False, highlight=False, width=160).print(table)
    for row, reason in found.problems:
        click.echo(f"Row {row} is left out. {reason}")
    for note in found.notes:
        click.echo(note)
