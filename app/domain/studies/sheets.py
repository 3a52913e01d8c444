"""A report as flat rows, for a spreadsheet."""

from collections.abc import Iterator
from typing import Any

from app.domain.studies.report import Json


def run_rows(report: Json) -> list[list[Any]]:
    """One for each run of the first split."""
    return _table(
        {"series": each["series"], "configuration": each["name"]} | run
        for each in report["configurations"]
        for run in each["each"]
    )


def summary_rows(report: Json) -> list[list[Any]]:
    return _table(map(_summary, report["configurations"]))


def _summary(configuration: Json) -> Json:
    row = {"series": configuration["series"], "configuration": configuration["name"]}
    row |= {name: configuration[name] for name in ("kind", "runs", "converged", "diverged")}
    row |= {f"converged_{end}": configuration["share_converged"][end] for end in ("low", "high")}
    for name, sample in configuration["figures"].items():
        row |= {f"{name}_mean": sample["mean"]["value"], f"{name}_sd": sample["deviation"]}
        row |= {f"{name}_{end}": sample["mean"][end] for end in ("low", "high")}
    return row


def _table(records: Iterator[Json]) -> list[list[Any]]:
    rows = list(records)
    head = list(dict.fromkeys(name for row in rows for name in row))
    return [head, *([row.get(name) for name in head] for row in rows)]
