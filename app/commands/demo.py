"""`dendrita demo`."""

from typing import get_args

import click

from app.db import utc_now
from app.operations.demo import LESSONS, STUDENTS, add_simulated_class
from app.operations.simulation.effects import Effect, Planted
from app.operations.site import open_site
from app.settings import Settings


@click.command()
@click.option("--students", type=click.IntRange(1, 5000), default=STUDENTS, show_default=True)
@click.option(
    "--lessons",
    type=click.IntRange(1, 500),
    default=LESSONS,
    show_default=True,
    help="How far the class has come, at a lesson a week.",
)
@click.option(
    "--effect",
    type=click.Choice(get_args(Planted)),
    default="none",
    show_default=True,
    help="Make one method teach best: the same for all, or one that depends on style.",
)
def demo(students: int, lessons: int, effect: Planted) -> None:
    """Add a class of simulated students, labelled as such. Admins see it."""
    database = open_site(Settings())
    class_ = add_simulated_class(
        database, students, utc_now(), lessons=lessons, effect=Effect(effect)
    )
    database.close()
    click.echo(f"Added {students} simulated students: see /classes/{class_.id}")
