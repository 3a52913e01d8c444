"""`dendrita demo`."""

import click

from app.db import utc_now
from app.operations.demo import STUDENTS, add_simulated_class
from app.operations.site import open_site
from app.settings import Settings


@click.command()
@click.option("--students", type=click.IntRange(1, 5000), default=STUDENTS, show_default=True)
def demo(students: int) -> None:
    """Add a class of simulated students, labelled as such. Admins see it."""
    database = open_site(Settings())
    class_ = add_simulated_class(database, students, utc_now())
    database.close()
    click.echo(f"Added {students} simulated students: see /classes/{class_.id}")
