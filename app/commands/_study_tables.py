"""A study's report as tables, for a terminal or as Markdown."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from app.domain.studies.reference import RUNS, verdict_name
from app.domain.studies.report import Json
from app.domain.studies.wording import number, p_value, percent

NO_VERDICT = {
    "other_data": "No verdicts: the report is about the Australian credit data.",
    "fewer_runs": f"No verdicts: the report is about {RUNS} runs of each configuration.",
}
COLUMNS = {
    "evaluations": "Evaluations",
    "train_hits": "Training hits",
    "validation_hits": "Validation hits",
}


class Table(NamedTuple):
    title: str
    head: Sequence[str]
    rows: Sequence[Sequence[str]]
    note: str = ""

    def markdown(self) -> str:
        head, *rows = (
            "| " + " | ".join(cell.replace("|", "\\|") for cell in row) + " |"
            for row in (self.head, *self.rows)
        )
        table = "\n".join([head, "|---" * len(self.head) + "|", *rows])
        return "\n\n".join(filter(None, [f"### {self.title}", table, self.note]))


def tables(report: Json) -> Iterator[Table]:
    for series in report["series"]:
        own = [each for each in report["configurations"] if each["series"] == series["name"]]
        yield _results(series, own)
        if series["splits"]:
            yield _splits(series, own)
    if report.get("findings"):
        yield _findings(report)


def _results(series: Json, configurations: list[Json]) -> Table:
    figures = dict.fromkeys(name for each in configurations for name in each["figures"])
    shown = [name for name in figures if name != "seconds"]
    if "train_hits" in figures:
        shown = [name for name in COLUMNS if name in figures]
    elif "train_mse" in figures:
        shown = [name for name in shown if name == "evaluations" or name.endswith("mse")]
    head = ["Configuration", "Converged", "CPU s, mean ± SD", "Best s"]
    rows = [
        [
            each["label"]["en"],
            f"{each['converged']}/{each['runs']}",
            f"{_written(each['seconds_mean'])} ± {_written(each['seconds_sd'])}",
            _written(each["fastest"] and each["fastest"]["seconds"]),
            *(_mean(each["figures"].get(name), name) for name in shown),
        ]
        for each in configurations
    ]
    head += [COLUMNS.get(name, name) for name in shown]
    return Table(series["name"], head, rows, _test(series["test"], configurations))


def _test(test: Json | None, configurations: list[Json]) -> str:
    if not test:
        return ""
    opening = f"Log-rank {p_value(test['p'], 'en')}, {test['censored']} censored"
    if not test["differ"]:
        return f"{opening}: no difference in time to converge is shown."
    beaten = sum(rival["slower"] is True for rival in test["rivals"])
    leader = configurations[test["leader"]]["label"]["en"]
    return f"{opening}: {leader} leads, and clearly beats {beaten} of {len(test['rivals'])}."


def _splits(series: Json, configurations: list[Json]) -> Table:
    splits = series["splits"]
    names = [name for name in ("seconds", "validation_hits") if name in splits]
    rows = [
        [
            each["label"]["en"],
            *(
                _interval(splits[name][part][place], name)
                for name in names
                for part in ("mean", "less_first")
            ),
        ]
        for place, each in enumerate(configurations)
    ]
    head = [title for name in names for title in (COLUMNS.get(name, "CPU s"), "less the first")]
    title = f"{series['name']}, across {splits['count']} splits"
    return Table(title, ["Configuration", *head], rows, "Brackets hold 95% intervals.")


def _findings(report: Json) -> Table:
    head = ["Series", "The report found", "Verdict", "Measured", "Our assumption"]
    rows = [
        [
            finding["series"],
            finding["reported"]["en"],
            verdict_name(finding["verdict"], "en"),
            ". ".join(_capital(measure["text"]["en"]) for measure in finding["measured"]),
            finding["assumption"]["en"],
        ]
        for finding in report["findings"]
    ]
    note = "Brackets hold 95% intervals. Of several comparisons, the least favourable is shown."
    return Table(
        "Findings", head, rows, f"{note} {NO_VERDICT.get(report['no_verdict'], '')}".strip()
    )


def _capital(text: str) -> str:
    return text[0].upper() + text[1:]


def _mean(sample: Json | None, name: str) -> str:
    return _written(sample and sample["mean"]["value"], name)


def _interval(estimate: Json, name: str) -> str:
    return "{} [{}; {}]".format(*(_written(value, name) for value in estimate.values()))


def _written(value: float | Json | None, name: str = "") -> str:
    if not isinstance(value, int | float):
        return "–"
    return percent(value, "en") if name.endswith(("hits", "accuracy")) else number(value, "en")
