"""Times the engine beside its peers, on one core.

    python benchmarks/engine.py [--australian FILE] [NAME ...]

Each module of `benchmarks/peers` that has `comparisons(credit)` takes part under its own name. It
is given the credit data set, and yields `Comparison` and `Bound` records.
"""

import importlib
import sys
from pathlib import Path

import click

from app.commands._datasets import command_line_datasets
from app.domain.datasets import australian
from app.domain.experiments.kinds import warm_up
from benchmarks.comparison import Bound, Comparison, MissingPeer, synthetic

PEERS = sorted(path.stem for path in (Path(__file__).parent / "peers").glob("[!_]*.py"))


@click.command(help=__doc__)
@click.argument("names", nargs=-1, type=click.Choice(PEERS))
@click.option(
    "--australian",
    "file",
    type=click.Path(exists=True, dir_okay=False),
    help="The Australian credit file. Without it, synthetic rows of the same shape.",
)
def main(names: tuple[str, ...], file: str | None) -> None:
    sizes = [len(codes) for codes in australian.CODES.values()]
    stand_in = synthetic(sizes, australian.ATTRIBUTES - len(sizes), australian.ROWS)
    credit = command_line_datasets()(file) if file else stand_in
    click.echo(f"Credit data: {'Australian' if file else 'synthetic'}. CPU time on one core.")
    warm_up()
    all_met = True
    for name in names or PEERS:
        try:
            module = importlib.import_module(f"benchmarks.peers.{name}")
            for record in getattr(module, "comparisons", lambda credit: ())(credit):
                line, met = _report(record)
                click.echo(line if met else f"{line}  MISSED")
                all_met &= met
        except (MissingPeer, ModuleNotFoundError) as missing:
            click.echo(f"{name}: skipped. {missing}")
    sys.exit(0 if all_met else 1)


def _report(record: Comparison | Bound) -> tuple[str, bool]:
    if isinstance(record, Bound):
        line = f"{record.work:<52} {record.value:>10,.1f} {record.unit}"
        return f"{line}  (limit {record.limit:g})", record.value <= record.limit
    ratio = record.theirs / record.ours
    line = f"{record.work:<52} {1e6 * record.ours:>10,.2f} µs  {record.peer:<13}"
    line += f"{1e6 * record.theirs:>12,.1f} µs {ratio:>7.1f}×"
    if record.required:
        line += f"  (required {record.required:.2g}×)"
    return f"{line}  {record.note}".rstrip(), ratio >= (record.required or 0)


if __name__ == "__main__":
    main()
