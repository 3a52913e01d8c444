"""`dendrita backup`."""

from contextlib import closing
from pathlib import Path

import click

from app.operations.backup import back_up
from app.operations.site import open_site
from app.refusal import Refusal
from app.settings import Settings


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
def backup(file: Path) -> None:
    """Write the whole site to one file. The server may keep running."""
    with closing(open_site(Settings())) as database:
        if (
            file.exists()
            and database.is_sqlite
            and file.samefile(str(database.engine.url.database))
        ):
            raise Refusal("That file is the site's own database. Choose another.")
        back_up(database, file.resolve())
    click.echo(f"Wrote {file} ({file.stat().st_size / 1e6:.1f} MB).")
