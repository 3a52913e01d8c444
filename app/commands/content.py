"""`dendrita content`."""

import json
from pathlib import Path

import click

from app.domain.content.check import check_course
from app.domain.content.files import read_course
from app.domain.content.text import LANGUAGES
from app.domain.datasets.bundled import bundled_dataset
from app.settings import RESOURCES


@click.group()
def content() -> None:
    """Work with a course's files."""


@content.command()
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path), required=False)
@click.option(
    "--seeds", type=click.IntRange(1), default=200, help="Variants to try of each exercise."
)
@click.option("--json", "as_json", is_flag=True)
def check(folder: Path | None, seeds: int, as_json: bool) -> None:
    """Validate a course folder, by default the bundled one."""
    course = read_course(folder or RESOURCES / "content")
    problems = check_course(course, bundled_dataset, seeds)
    counts = {
        "lessons": len(course.lessons),
        "skills": len(course.skills),
        "generators": len({exercise.generator for exercise in course.exercises.values()}),
        "misconceptions": len(course.misconceptions),
        "questions": len(course.questions),
        "survey_items": sum(len(g.items) for g in course.survey.groups) if course.survey else 0,
    }
    if as_json:
        click.echo(json.dumps(counts | {"languages": LANGUAGES, "problems": problems}, indent=2))
    else:
        click.echo("\n".join(f"{name:<16}{count:>4}" for name, count in counts.items()))
        click.echo("\n".join(problems) or "No problems found.")
    if problems:
        raise click.exceptions.Exit(1)
