"""`dendrita simulate`."""

import json
from functools import partial
from typing import Any

import click
from rich.console import Console
from rich.table import Table

from app.operations.simulation.minds import POPULATIONS
from app.operations.simulation.proof import Proof, prove

WAYS = {"tutor": "The tutor", "fixed": "Ten exercises a skill", "bkt": "BKT, all 0.1, to 0.95"}
CAVEAT = "These are simulations, and no evidence about real students."


@click.command()
@click.option(
    "--scale",
    type=click.FloatRange(0.01, 100),
    default=1,
    show_default=True,
    help="Multiplies the numbers of students and classes.",
)
@click.option("--population", type=click.Choice(POPULATIONS), default="mixed", show_default=True)
@click.option("--seed", type=click.IntRange(0), default=0, show_default=True)
@click.option("--json", "as_json", is_flag=True)
def simulate(scale: float, population: str, seed: int, as_json: bool) -> None:
    """Run simulated students through the real tutor, on a temporary database.

    It takes a few minutes, and fails if a requirement is missed.
    """
    if scale != scale:
        raise click.BadParameter("give a number.", param_hint="--scale")
    tell = partial(click.echo, err=True)
    proof = prove(POPULATIONS[population], scale=scale, seed=seed, tell=tell)
    if as_json:
        click.echo(json.dumps({"population": population, "seed": seed} | _figures(proof)))
    else:
        Console().print(_checks(proof), _practice(proof), CAVEAT)
    if not proof.met:
        raise click.ClickException("The tutor missed a requirement.")


def _figures(proof: Proof) -> dict[str, Any]:
    checks = [vars(check) | {"value": check.value, "met": check.met} for check in proof.checks]
    ways = {k: vars(p) | {"false_mastery": p.false_mastery} for k, p in proof.practice.items()}
    return vars(proof) | {"checks": checks, "practice": ways, "met": proof.met, "note": CAVEAT}


def _checks(proof: Proof) -> Table:
    title = f"{proof.students} students, {proof.lessons} lessons, {proof.skills} skills"
    table = Table("What", "Count", "Share", "Bound", "", title=title)
    for check in sorted(proof.checks, key=lambda check: not check.required):
        table.add_row(
            check.text,
            f"{round(check.count, 3):g} / {round(check.of, 3):g}",
            "–" if check.value is None else f"{check.value:.1%}",
            f"{'' if check.required else 'aim: '}{check.side} {check.bound:.0%}",
            "met" if check.met else "missed",
        )
    return table


def _practice(proof: Proof) -> Table:
    table = Table("Way of teaching", "Exercises a skill", "Called mastered", "False mastery")
    for way, each in proof.practice.items():
        figures = f"{each.exercises:.1f}", f"{each.claimed:.1%}", f"{each.false_mastery:.1%}"
        table.add_row(WAYS[way], *figures)
    return table
