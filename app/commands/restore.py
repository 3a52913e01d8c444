"""`dendrita restore`."""

import json
from contextlib import closing
from pathlib import Path

import click

from app.operations import backup
from app.operations.site import open_site
from app.settings import Settings


@click.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--replace", is_flag=True, help="Replace a site that is in use, after backing it up.")
@click.option("--json", "as_json", is_flag=True)
def restore(file: Path, replace: bool, as_json: bool) -> None:
    """Load a backup into this site's database, SQLite or PostgreSQL. Stop the server first."""
    settings = Settings()
    with closing(open_site(settings)) as database:
        rows = backup.restore(database, settings, file, replace=replace)
    table = "\n".join(f"{name:<24}{count:>9}" for name, count in sorted(rows.items()))
    click.echo(json.dumps({"rows": rows}, indent=2) if as_json else table)
