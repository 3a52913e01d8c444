"""`dendrita content`."""

import json
from contextlib import closing
from pathlib import Path

import click

from app.db import utc_now
from app.domain.content.archives import read_files, write_files
from app.domain.content.check import check_course
from app.domain.content.files import read_course
from app.domain.content.text import LANGUAGES
from app.domain.datasets.bundled import bundled_dataset
from app.operations import course_transfer
from app.operations.site import open_site
from app.refusal import Refusal
from app.settings import RESOURCES, Settings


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


@content.command()
@click.argument("target", type=click.Path(path_type=Path))
@click.option("--course", "key", help="Its id, where the site has several.")
def export(target: Path, key: str | None) -> None:
    """Write a course of the site to a new folder, or to a zip if TARGET ends in .zip."""
    with closing(open_site(Settings())) as database, database.read() as session:
        files = course_transfer.export_course(session, course_transfer.chosen_course(session, key))
    write_files(files, target)
    click.echo(f"Wrote {len(files)} files to {target}.")


@content.command("import")
@click.argument("source", type=click.Path(path_type=Path))
@click.option("--course", "key", help="The id to import it as. By default, that in course.yaml.")
@click.option("--dry-run", is_flag=True, help="Only show what would change.")
def import_(source: Path, key: str | None, dry_run: bool) -> None:
    """Publish the course in a folder or a zip. What the files lack is retired."""
    files = read_files(source)
    with closing(open_site(Settings())) as database:
        plan = course_transfer.plan_import(database, files, key)
        for (kind, name), fault in plan.faults:
            click.echo(f"{kind} {name}: {fault}")
        if plan.faults:
            raise Refusal("Nothing was imported: mend these faults first.")
        if not dry_run:
            with database.write() as session:
                course_transfer.apply_import(session, plan, author_id=None, now=utc_now())
    new = [*plan.new, *(("image", name) for name in plan.images)]
    groups = {"new": new, "changed": plan.changed, "retired": plan.retired}
    for change, addresses in groups.items():
        for kind, name in addresses:
            click.echo(f"{change:<9}{kind} {name}")
    counts = ", ".join(f"{len(addresses)} {change}" for change, addresses in groups.items())
    click.echo(f"{'Would import' if dry_run else 'Imported'} {plan.after.key}: {counts}.")
